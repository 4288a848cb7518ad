"""The menu over the pad."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from game.analysis.spreadsheet import pad_csv
from game.catalog.titles import match_title
from game.hosting.host import Host
from game.score_pad.dates import read_day
from game.score_pad.view import PadView
from game.storage.rule_sets import RuleSet
from game.text.dates import day_phrase
from game.text.messages import msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.house_rules import HouseRules
from scenes.options.settings import SettingsDialog
from scenes.rules.book import Rulebook
from scenes.score_pad.asking import attempt
from scenes.score_pad.people import PadPeople
from scenes.widgets.buttons import Entry
from scenes.widgets.choices import columns
from scenes.widgets.keypad import Keypad
from scenes.widgets.panels import dialog
from scenes.widgets.question import ask_to_finish
from scenes.widgets.spreadsheet import SAVE_CSV, save_spreadsheet
from scenes.widgets.text_layout import Column

_ENTRY = 46


class PadMenu(Scene):
    overlay = is_menu = True

    def __init__(self, app: App, host: Host[PadView], finish: Do, open_phones: Do) -> None:
        super().__init__(app)
        self.host, self._finish, self._open_phones = host, finish, open_phones

    def draw(self, ui: Ui) -> None:
        entries = list(self._entries())
        lines = [entries[at : at + 2] for at in range(0, len(entries), 2)]
        column = Column(ui, dialog(ui, msg("Score pad"), 660, (_ENTRY + 8) * len(lines) + 30), "centre")
        ui.shortcut(("pad start",), msg("Resume"), self.back)
        for line in lines:
            for entry, place in zip(line, columns(column.take(_ENTRY, 8), 2), strict=False):
                entry.draw(ui, place, "primary" if entry is entries[0] else "plain")
        if not self.app.data.unsaved:
            column.write(msg("Each entry is saved. Continue returns here."), theme.NOTE)

    def _entries(self) -> Iterator[Entry]:
        app, host = self.app, self.host
        pad, sitting = host.public, host.sitting
        yield Entry("resume", msg("Resume"), self.back, "play")
        yield Entry(
            "players", msg("Join, leave or deal"), self._instead(app.opens(PadPeople, host)), "person"
        )
        yield Entry(
            "rules", msg("Rules in pictures"), app.opens(Rulebook, pad.rules, match_title(sitting)), "book"
        )
        yield Entry("change rules", msg("Change the rules"), self._edit_rules, "pencil")
        yield Entry("phones", msg("Phones"), self._instead(self._open_phones), "phone")
        yield Entry("date", msg("Date: {day}", day=day_phrase(self._day)), app.opens(PlayedOn, host), "clock")
        yield Entry("csv", SAVE_CSV, partial(save_pad, app, host, self._day), "chart")
        yield Entry("settings", msg("Settings"), app.opens(SettingsDialog), "gear")
        if pad.sheet and not pad.has_no_more_rounds:
            yield Entry(
                "finish",
                msg("Finish the match now"),
                partial(ask_to_finish, self.app, self._finish),
                "trophy",
            )
        yield Entry("leave", msg("Put the pad away"), partial(app.switch, None), "left")

    @property
    def _day(self) -> date:
        return self.host.sitting.played_on or self.app.today()

    def _instead(self, show: Do) -> Do:
        """It leads back to the pad, and not to this menu."""

        def press() -> None:
            self.back()
            show()

        return press

    def _edit_rules(self) -> None:
        def change(now: RuleSet) -> None:
            attempt(self.app, partial(self.host.write_rules, now.rules))

        pad = self.host.public
        self.app.push(HouseRules(self.app, RuleSet("", pad.rules), pad.seats, change, pad))


class PlayedOn(Keypad):
    title = msg("When was it played?")
    about = msg("For a paper sheet from another day. Write the year first, as in 2025-12-26 or 20251226.")
    accept, without = msg("Use this date"), msg("Today")

    def __init__(self, app: App, host: Host[PadView]) -> None:
        super().__init__(app, (host.sitting.played_on or app.today()).isoformat(), msg("Date"))
        self.host = host

    def use(self, text: str) -> None:
        day = read_day(text, self.app.today())
        self.host.write_date(None if day == self.app.today() else day)
        self.app.pop()

    def go_without(self) -> None:
        self.host.write_date(None)
        self.app.pop()


def save_pad(app: App, host: Host[PadView], day: date) -> None:
    save_spreadsheet(app, "scores", day, pad_csv(host.public, host.sitting.shown_names, app.language))
