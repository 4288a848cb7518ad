"""The title screen."""

from concurrent.futures import Future
from functools import partial

from pygame import FRect

from assets.logo import logo
from game.catalog import families
from game.catalog.titles import shown_title
from game.core.cards import read_cards
from game.core.engine import Game
from game.core.errors import BadSetup
from game.players.sitting import Sitting
from game.storage.data_folder import Matches
from game.storage.rule_sets import RuleSet
from game.storage.settings import WELCOMED
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.lineup import last_game, last_like, last_lineup, uses_phones, with_phones
from scenes.paint.cache import cached
from scenes.paint.canvas import around
from scenes.paint.easing import clamp, ease_out
from scenes.widgets import pictures
from scenes.widgets.buttons import Entry, button, row
from scenes.widgets.captions import lineup_phrase, waiting_phrase
from scenes.widgets.choices import clicking, columns, tile
from scenes.widgets.panels import page_area

_HAND = read_cards("TS JS QS KS AS")
_RIVALS = (("vera", 0, -22, 124), ("otto", -54, 50, 108), ("hazel", 54, 50, 108))
_BUTTON_WIDTH, _GAME_HEIGHT, _CARD_HEIGHT = 270, 152, 120
_GOLD_BUTTON = theme.HEADING.sized(26)
_logo = cached(logo)


class Title(Scene):
    def __init__(self, app: App, welcomes: bool = False) -> None:
        """If it `welcomes`, someone who has never been asked is asked whether they know the game."""
        super().__init__(app)
        self._to_welcome = welcomes and WELCOMED not in app.settings.seen
        self._opened_at = app.now
        self._waiting = app.data.unfinished(2)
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
        self._waiting = self.app.data.unfinished(2)

    def back(self) -> None:
        """There is nothing behind the title screen."""

    def draw(self, ui: Ui) -> None:
        area = page_area(ui)
        foot = area.bottom - theme.BUTTON_HEIGHT
        games = FRect(area.left, foot - 12 - _GAME_HEIGHT, area.width, _GAME_HEIGHT)
        stage = around((area.centerx, (area.top + games.top - 12) / 2), area.width, 330)
        self._draw_sides(ui, stage)
        top = stage.top if self._waiting else stage.top + 22
        ui.image(_logo(ui.px(404)), (stage.centerx, top + 80))
        self._draw_play(ui, FRect(stage.centerx - _BUTTON_WIDTH / 2, top + 186, _BUTTON_WIDTH, 56))
        shown = families()
        for game, place in zip(shown, columns(games, len(shown), 12), strict=True):
            self._draw_game(ui, game, place)
        entries = (
            Entry("tutorial", msg("Tutorial"), self._choose_tutorial, "bulb"),
            Entry("puzzles", msg("Puzzles"), self._open_puzzles, "sparkle"),
            Entry("rules", msg("Rules"), self._choose_rulebook, "book"),
            Entry("history", msg("History"), self._open_history, "trophy"),
            Entry("settings", msg("Settings"), self._open_settings, "gear"),
            Entry("about", context_msg("button", "About"), self._open_about, "star"),
            Entry("quit", msg("Quit"), self.app.quit, "cross"),
        )
        for entry, place in zip(entries, row(area.centerx, foot, [116] * len(entries)), strict=True):
            entry.draw(ui, place, "quiet")

    def _draw_sides(self, ui: Ui, stage: FRect) -> None:
        """The daily deal at the left and the ladder at the right, dealt from behind the logo."""
        dealt, y = ui.progress(self._opened_at, theme.DEAL * 0.7), stage.top + 124
        left, right = (stage.centerx + side * stage.width * 0.36 for side in (-1, 1))
        places = pictures.fan_places(len(_HAND), (left - 2, y + 6), _CARD_HEIGHT, 10, -4)
        for index, (card, ((x, top), angle)) in enumerate(zip(_HAND, places, strict=True)):
            # What has not set off is not drawn, so that the first frame does not wait for it.
            if arrived := ease_out(clamp(dealt * 2 - index / len(_HAND))):
                with ui.faded(clamp(arrived * 2)):
                    ui.card(
                        card, (x + 150 * (1 - arrived), top - 50 * (1 - arrived)), _CARD_HEIGHT, angle=angle
                    )
        if dealt:
            with ui.faded(dealt):
                pictures.calendar_leaf(ui, self.app.today(), (left - 56, y + 70), 72)
                for key, across, down, size in _RIVALS:
                    ui.emblem(key, (right + across, y + down), size, "sly" if ui.lit("ladder") else "calm")
        for x, key, label, keys, press in (
            (left, "daily", msg("Daily deal"), ("d", "pad lb"), self._open_calendar),
            (right, "ladder", msg("Rivals’ ladder"), ("l", "pad rb"), self._open_ladder),
        ):
            ui.add(
                Target(f"{key} picture", around((x, y + 16), 210, 190), clicking(ui, press), focusable=False)
            )
            button(ui, around((x, y + 140), 170, 42), label, press, key=key, keys=keys, style=theme.PROMPT)

    def _draw_play(self, ui: Ui, area: FRect) -> None:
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
            new, saved = row(area.centerx, area.bottom + 48, [140, 140])
            button(ui, new, msg("New match"), self._play, key="play", keys=("n", "pad y"))
            button(ui, saved, msg("Saved matches"), self._list_unfinished, key="unfinished")
        else:
            game = last_game(self.app.settings)
            players = lineup_phrase(last_lineup(self.app, game.rules))
            line = msg("{game}: {players}", game=shown_title(game.name), players=players)
        below = around((area.centerx, area.bottom + 24), 410, 42)
        ui.paragraph(line, below, theme.NOTE.tinted(theme.CREAM), "centre", middle=True)

    def _draw_game(self, ui: Ui, game: Game, area: FRect) -> None:
        key = f"game:{game.name}"
        tile(ui, key, area, partial(self._set_up, last_like(self.app.settings, game)))
        lift = 4 * ui.glide(key, ui.lit(key))
        pictures.cover(ui, game.engine.schema, (area.centerx, area.top + 40 - lift), 58)
        heading = theme.HEADING.tinted(theme.IVORY)
        ui.text(game.title, (area.centerx, area.top + 92), heading, "centre", area.width - 20)
        blurb = FRect(area.left + 10, area.top + 107, area.width - 20, 40)
        ui.paragraph(game.blurb, blurb, theme.CAPTION, "centre")

    # The tables take longer to import than this screen takes to open, so what leads to one is imported late.

    def _play(self) -> None:
        from scenes.match.launch import start_match

        settings = self.app.settings
        game = last_game(settings)
        players = last_lineup(self.app, game.rules)
        sitting = with_phones(
            Sitting(game.name, tuple(players), settings.sharing), uses_phones(settings, players)
        )
        try:
            start_match(self.app, game.rules, sitting)
        except BadSetup:
            self._set_up(game)  # which says what is wrong

    def _set_up(self, game: RuleSet) -> None:
        from scenes.menus.setup import Setup

        self.app.push(Setup(self.app, game))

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

    def _choose_tutorial(self) -> None:
        from scenes.tutorial.welcome import Tutorials

        self.app.push(Tutorials(self.app))

    def _choose_rulebook(self) -> None:
        from scenes.rules.choosing import Rulebooks

        self.app.push(Rulebooks(self.app))

    def _open_history(self) -> None:
        from scenes.menus.history import History

        self.app.push(History(self.app))

    def _open_calendar(self) -> None:
        from scenes.solo.calendar import Calendar

        self.app.push(Calendar(self.app))

    def _open_ladder(self) -> None:
        from scenes.solo.ladder import Ladder

        self.app.push(Ladder(self.app))

    def _open_puzzles(self) -> None:
        from scenes.solo.puzzles import Puzzles

        self.app.push(Puzzles(self.app))

    def _open_settings(self) -> None:
        from scenes.options.settings import SettingsDialog

        self.app.push(SettingsDialog(self.app))

    def _open_about(self) -> None:
        from scenes.menus.about import AboutDialog

        self.app.push(AboutDialog(self.app))
