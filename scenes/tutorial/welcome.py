"""The question on the first launch."""

from pygame import FRect

from game.cards import JOKER, read_cards
from game.catalog import GAMES
from game.storage.settings import WELCOMED
from scenes import theme
from scenes.app import Scene
from scenes.menus.family_quiz import FamilyQuiz
from scenes.tutorial.course import start_course
from scenes.tutorial.menu import TILE_HEIGHT, TILE_WIDTH, draw_caption
from scenes.tutorial.tips import Tips
from scenes.ui import Ui
from scenes.widgets import pictures
from scenes.widgets.buttons import button, row
from scenes.widgets.choices import columns, tile
from scenes.widgets.panels import dialog


class Welcome(Scene):
    """Asked until it is answered. Going back is an answer, and closing the window is not."""

    overlay = True

    def draw(self, ui: Ui) -> None:
        game = GAMES[0]
        room = dialog(
            ui,
            f"Welcome! Do you know {game.title}?",
            2 * TILE_WIDTH,
            TILE_HEIGHT + 16 + theme.BUTTON_HEIGHT,
            False,
        )
        answers = (
            ("learn", "No, teach me", "Learn by playing, in about five minutes.", (None,) * 4, self._learn),
            (
                "known",
                "Yes, I know it",
                "Tell us how your family plays.",
                read_cards(game.engine.wording.cover),
                self._ask,
            ),
        )
        places = columns(FRect(room.topleft, (room.width, TILE_HEIGHT)), len(answers), 14)
        for (key, title, blurb, cards, press), place in zip(answers, places, strict=True):
            tile(ui, key, place, press, default=place is places[0])
            centre = (place.centerx, place.top + 82 - 5 * ui.glide(key, ui.lit(key)))
            pictures.fan(ui, cards, centre, 108, (JOKER,))
            draw_caption(ui, place, title, blurb)
        (place,) = row(room.centerx, room.bottom - theme.BUTTON_HEIGHT, [160])
        button(ui, place, "Skip", self.back, "quiet", key="skip")

    def back(self) -> None:
        self._answered()
        super().back()

    def _learn(self) -> None:
        game = GAMES[0]
        assert game.course
        self._answered()
        start_course(self.app, game, game.course)

    def _ask(self) -> None:
        self._answered()
        self.app.push(FamilyQuiz(self.app, lambda _: self.app.switch(Tips(self.app))))

    def _answered(self) -> None:
        self.app.mark_seen(WELCOMED)
