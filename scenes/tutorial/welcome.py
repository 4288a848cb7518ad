"""The question on the first launch."""

from pygame import FRect

from game.cards import JOKER, read_cards
from game.catalog import GAMES
from scenes import theme
from scenes.menus.family_quiz import FamilyQuiz
from scenes.menus.title import WELCOMED
from scenes.scene import Scene
from scenes.tutorial.menu import TILE_HEIGHT, TILE_WIDTH, draw_caption, start_course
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
            ("No, teach me", "Learn by playing, in about five minutes.", (None,) * 4, self._learn),
            (
                "Yes, I know it",
                "Tell us how your family plays.",
                read_cards(game.engine.wording.cover),
                self._ask,
            ),
        )
        places = columns(FRect(room.topleft, (room.width, TILE_HEIGHT)), len(answers), 14)
        for (title, blurb, cards, press), place in zip(answers, places, strict=True):
            tile(ui, title, place, press, default=place is places[0])
            centre = (place.centerx, place.top + 82 - 5 * ui.glide(title, ui.lit(title)))
            pictures.fan(ui, cards, centre, 108, (JOKER,))
            draw_caption(ui, place, title, blurb)
        (place,) = row(room.centerx, room.bottom - theme.BUTTON_HEIGHT, [160])
        button(ui, place, "Skip", self.back, "quiet")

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
