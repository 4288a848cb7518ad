"""The ways in to a tutorial: the question on the first launch, and the choice of one later."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.core.cards import JOKER, read_cards
from game.seat.spoken import in_sentences
from game.storage.settings import WELCOMED
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.core.app import Scene
from scenes.core.ui import Ui
from scenes.menus.family_quiz import FamilyQuiz
from scenes.paint.canvas import Point
from scenes.rules.choosing import Rulebooks
from scenes.tutorial.lessons import start_course
from scenes.tutorial.tips import Tips
from scenes.widgets import pictures
from scenes.widgets.buttons import Entry, foot
from scenes.widgets.choices import columns, lift, tile
from scenes.widgets.panels import dialog
from scenes.widgets.text_layout import Column

_TILE_WIDTH, _TILE_HEIGHT = 340, 290
_HEIGHT = _TILE_HEIGHT + 16 + theme.BUTTON_HEIGHT


def _draw_tiles(ui: Ui, room: FRect, entries: Sequence[Entry]) -> list[Point]:
    """Returns the centre of each one's picture."""
    centres = []
    for entry, area in zip(
        entries, columns(room.move_to(height=_TILE_HEIGHT), len(entries), 14), strict=True
    ):
        name = in_sentences([entry.label, entry.detail])
        tile(ui, entry.key, area, entry.press, default=entry is entries[0], label=name)
        column = Column(ui, area.inflate(-24, -24), "centre")
        note = column.take_last(max(column.height_of(each.detail, theme.NOTE) for each in entries), 2)
        ui.paragraph(entry.detail, note, theme.NOTE, "centre")
        column.write_last(entry.label, theme.HEADING.tinted(theme.IVORY), 8)
        centres.append((area.centerx, column.rest.centery - lift(ui, entry.key, 5)))
    return centres


class Tutorials(Scene):
    overlay = True

    def draw(self, ui: Ui) -> None:
        courses = [(game, game.course) for game in GAMES if game.course]
        room = dialog(ui, msg("Learn to play"), min(ui.area.width - 100, _TILE_WIDTH * len(courses)), _HEIGHT)
        entries = [
            Entry(
                f"learn:{game.name}",
                game.title,
                partial(start_course, self.app, game, course),
                detail=course.blurb,
            )
            for game, course in courses
        ]
        for centre, (game, _) in zip(_draw_tiles(ui, room, entries), courses, strict=True):
            pictures.cover(ui, game.engine.schema, centre, 108)
        rules = Entry("rules", msg("Rules in pictures"), self.app.opens(Rulebooks), "book", width=280)
        tips = Entry(
            "tips on the controls", msg("Tips on the controls"), self.app.opens(Tips), "bulb", width=280
        )
        foot(ui, room, rules, tips, last="plain")


class WelcomeDialog(Scene):
    """Asked until it is answered. Going back is an answer, and closing the window is not."""

    overlay = True

    def draw(self, ui: Ui) -> None:
        game = GAMES[0]
        room = dialog(
            ui, msg("Welcome! Do you know {game}?", game=game.title), 2 * _TILE_WIDTH, _HEIGHT, closes=False
        )
        no = Entry(
            "learn", msg("No, teach me"), self._learn, detail=msg("Learn by playing, in about five minutes.")
        )
        yes = Entry("known", msg("Yes, I know it"), self._ask, detail=msg("Tell us how your family plays."))
        backs, faces = _draw_tiles(ui, room, (no, yes))
        pictures.fan(ui, (None,) * 4, backs, 108)
        pictures.fan(ui, read_cards(game.engine.schema.cover), faces, 108, (JOKER,))
        foot(ui, room, Entry("skip", context_msg("button", "Skip"), self.back, width=160), last="quiet")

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
