"""The title screen."""

from concurrent.futures import Future
from functools import partial

from pygame import FRect

from assets.logo import logo
from game.catalog.titles import shown_title
from game.core.advice import ChoiceKind
from game.core.errors import BadSetup
from game.players.sitting import Player, Sitting
from game.storage.data_folder import Matches
from game.storage.settings import WELCOMED
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.lineup import is_family, last_game, last_lineup, remember_person, uses_phones, with_phones
from scenes.paint.cache import cached
from scenes.paint.canvas import around
from scenes.widgets import pictures
from scenes.widgets.buttons import Entry, button, button_width, row
from scenes.widgets.captions import lineup_phrase, waiting_phrase
from scenes.widgets.doors import Door, draw_doors
from scenes.widgets.panels import page_area

_FAMILY, _RIVALS = ("owl", "fox", "cat"), ("otto", "vera", "hazel")
_PLAY, _WIDEST_DOOR, _STAGE = (290, 60), 340, 286
_GOLD_BUTTON = theme.HEADING.sized(30)
_logo = cached(logo)


class Title(Scene):
    def __init__(self, app: App, welcomes: bool = False) -> None:
        """If it `welcomes`, someone who has never been asked is asked whether they know the game."""
        super().__init__(app)
        self._to_welcome = welcomes and WELCOMED not in app.settings.seen
        self._waiting, self._challenge = app.data.unfinished(2), app.data.waiting_challenge()
        # Only History can tell whether a waiting match is an old copy of a finished one.
        self._unchecked = bool(self._waiting)
        self._check: Future[Matches] | None = None

    def update(self, seconds: float) -> None:
        if self._to_welcome and seconds:  # no time has passed in the first frame, which waits for nothing
            self._to_welcome = False
            self._welcome()
        if self._unchecked and seconds:
            self._unchecked, self._check = False, self.app.data.list_matches()
        if self._check and self._check.done():
            self._check = None
            self.uncovered()
            self.app.refresh()

    def uncovered(self) -> None:
        self._waiting, self._challenge = self.app.data.unfinished(2), self.app.data.waiting_challenge()

    def back(self) -> None:
        """There is nothing behind the title screen."""

    def draw(self, ui: Ui) -> None:
        area, doors, ui.title = page_area(ui), self._doors(), msg("Pay Me")
        foot = area.bottom - theme.BUTTON_HEIGHT
        top = area.top + (area.height - theme.SMALLEST[1] + 2 * theme.MARGIN) / 3
        ui.image(_logo(ui.px(404)), (area.centerx, top + 74))
        self._draw_play(ui, around((area.centerx, top + 196), *_PLAY), area.width)
        width = min(area.width, _WIDEST_DOOR * len(doors))
        room = FRect(area.centerx - width / 2, top + _STAGE, width, foot - 14 - top - _STAGE)
        draw_doors(ui, room, doors)
        entries = (
            Entry("learn", context_msg("button", "Learn"), self._learn, "bulb"),
            Entry("history", msg("History"), self._open_history, "trophy"),
            Entry("settings", msg("Settings"), self._open_settings, "gear"),
            Entry("quit", msg("Quit"), self.app.quit, "cross"),
        )
        widths = [button_width(ui, entry.label, entry.icon) + 16 for entry in entries]
        for entry, place in zip(entries, row(area.centerx, foot, widths), strict=True):
            entry.draw(ui, place, "quiet")

    def _doors(self) -> list[Door]:
        alone = msg("Rivals and puzzles")
        if self._challenge:  # which Continue does not lead to
            alone = msg("A daily deal is waiting") if self._challenge.daily else msg("A rival is waiting")
        return [
            Door(
                "together",
                msg("Play together"),
                msg("With family and friends"),
                partial(pictures.faces, _FAMILY),
                self._play_together,
            ),
            Door(
                "alone",
                msg("Play alone"),
                alone,
                partial(pictures.faces, _RIVALS),
                self._play_alone,
            ),
            Door(
                "keep score",
                msg("Keep score"),
                msg("For nights with real cards"),
                pictures.score_pad,
                self._keep_score,
            ),
        ]

    def _draw_play(self, ui: Ui, area: FRect, width: float) -> None:
        """The gold button is Continue while a match is waiting, and otherwise Play."""
        ui.glow(area, theme.GOLD_LINE, 14)
        key, label, press = (
            ("continue", context_msg("button", "Continue"), self._continue)
            if self._waiting
            else ("play", context_msg("start a match", "Play"), self._play)
        )
        button(ui, area, label, press, "primary", key=key, icon="play", default=True, style=_GOLD_BUTTON)
        if waiting := self._waiting:
            line = msg("Several matches are waiting") if waiting[1:] else waiting_phrase(waiting[0])
            ui.shortcut(("n", "pad y"), msg("A new match like the last"), self._play)
            label = msg("Saved matches")
            saved = FRect(area.right + 20, area.centery - 19, button_width(ui, label), theme.BUTTON_HEIGHT)
            button(ui, saved, label, self._list_unfinished, "quiet", key="unfinished")
        else:
            game = last_game(self.app.settings)
            players = lineup_phrase(last_lineup(self.app, game.rules))
            line = msg("{game}: {players}", game=shown_title(game.name), players=players)
        below = around((area.centerx, area.bottom + 30), width, 60)
        ui.paragraph(line, below, theme.BODY.sized(15), "centre", middle=True)

    # The tables take longer to import than this screen takes to open, so what leads to one is imported late.

    def _play(self) -> None:
        from scenes.match.launch import start_match
        from scenes.menus.setup import Setup

        settings = self.app.settings
        game = last_game(settings)
        players = last_lineup(self.app, game.rules)
        sitting = with_phones(
            Sitting(game.name, tuple(players), settings.sharing), uses_phones(settings, players)
        )
        try:
            start_match(self.app, game.rules, sitting)
        except BadSetup:
            self.app.push(Setup(self.app, game, is_family(players)))  # which says what is wrong

    def _play_together(self) -> None:
        from scenes.menus.ways_to_play import PlayTogether

        self.app.push(PlayTogether(self.app))

    def _play_alone(self) -> None:
        from scenes.menus.ways_to_play import PlayAlone
        from scenes.solo.calendar import Calendar
        from scenes.solo.ladder import Ladder
        from scenes.solo.puzzles import Puzzles

        app = self.app
        app.push(PlayAlone(app, app.opens(Calendar), app.opens(Ladder), app.opens(Puzzles)))

    def _keep_score(self) -> None:
        from scenes.menus.pad_setup import PadSetup

        self.app.push(PadSetup(self.app))

    def _continue(self) -> None:
        from scenes.menus.unfinished import carry_on

        carry_on(self.app)
        self.uncovered()

    def _list_unfinished(self) -> None:
        from scenes.menus.unfinished import Unfinished

        self.app.push(Unfinished(self.app))

    def _welcome(self) -> None:
        from scenes.tutorial.welcome import WelcomeDialog

        self.app.push(WelcomeDialog(self.app))

    def _learn(self) -> None:
        from scenes.tutorial.welcome import Tutorials

        self.app.push(Tutorials(self.app))

    def _open_history(self) -> None:
        from scenes.menus.history import History

        self.app.push(History(self.app, self._practise))

    def _practise(self, person: Player, kind: ChoiceKind) -> None:
        from scenes.solo.puzzles import practise

        remember_person(self.app, person)
        practise(self.app, kind)

    def _open_settings(self) -> None:
        from scenes.options.settings import SettingsDialog

        self.app.push(SettingsDialog(self.app))
