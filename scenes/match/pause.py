"""The menu over a table."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.catalog.titles import match_title
from game.core.errors import IllegalMove
from game.core.interface import Rules
from game.hosting.host import AnyHost
from game.storage.rule_sets import RuleSet
from game.text.messages import Text, msg, sentences
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.players import Players
from scenes.match.vote import WhoAsks
from scenes.options.house_rules import HouseRules
from scenes.options.rules_in_force import RulesInForce
from scenes.options.settings import SettingsDialog
from scenes.rules.book import Rulebook
from scenes.widgets.buttons import Entry, button_width, row
from scenes.widgets.panels import dialog
from scenes.widgets.question import ask_to_finish

_ENTRY, _NARROWEST, _WIDEST = 58, 360, 860


class Pause(Scene):
    overlay = is_menu = True

    def __init__(self, app: App, host: AnyHost, finished: Do, open_phones: Do, ask_about_request: Do) -> None:
        super().__init__(app)
        self.host, self._finished, self._open_phones = host, finished, open_phones
        self._ask_about_request, self._saved = ask_about_request, self._saving()

    def update(self, seconds: float) -> None:
        if (saved := self._saving()) != self._saved:
            self._saved = saved
            self.app.refresh()
        self._ask_about_request()  # a table is often paused for the very person whose phone is asking

    def draw(self, ui: Ui) -> None:
        entries, quiet, note = list(self._entries()), list(self._quiet_entries()), sentences(*self._notes())
        widths = [button_width(ui, entry.label, entry.icon) for entry in quiet]
        width = min(_WIDEST, max(_NARROWEST * ui.pen.text_scale, sum(widths) + theme.GAP * len(widths)))
        under = ui.paragraph_height(note, width, theme.NOTE) + 14
        room = dialog(ui, msg("Paused"), width, _ENTRY * len(entries) + under + 10 + theme.BUTTON_HEIGHT)
        ui.shortcut(("pad start",), msg("Resume"), self.back)
        for index, entry in enumerate(entries):
            place = FRect(room.left, room.top + _ENTRY * index, room.width, _ENTRY - 10)
            entry.draw(ui, place, "plain" if index else "primary")
        ui.paragraph(
            note, FRect(room.left, room.top + _ENTRY * len(entries), width, under), theme.NOTE, "centre"
        )
        foot = room.bottom - theme.BUTTON_HEIGHT
        ui.rule(room.left, room.right, foot - 10)
        for entry, place in zip(quiet, row(room.centerx, foot, widths), strict=True):
            entry.draw(ui, place, "quiet")

    @property
    def _is_open_to_change(self) -> bool:
        return not (self.host.public.finished or self.host.sitting.is_challenge)

    def _entries(self) -> Iterator[Entry]:
        """What the state of the match calls for."""
        public = self.host.public
        yield Entry("resume", msg("Resume"), self.back, "play")
        if not public.finished and self.host.sitting.phones is not None:
            yield Entry("phones", msg("Phones"), self._open_phones, "phone")
        if self._is_open_to_change and public.turn is None:
            yield Entry("change rules", msg("Change the rules"), self._edit_rules, "pencil")
        if self._is_open_to_change and public.round not in (0, public.rules.rounds(public.seats)):
            yield self._finishing()
        yield Entry("leave", msg("Leave the table"), partial(self.app.switch, None), "left")

    def _quiet_entries(self) -> Iterator[Entry]:
        app, host = self.app, self.host
        rulebook = app.opens(Rulebook, host.public.rules, match_title(host.sitting))
        yield Entry("rules", msg("Rules"), rulebook, "book")
        if all(game.rules != host.public.rules for game in GAMES):
            yield Entry("in force", msg("House rules"), app.opens(RulesInForce, host.public.rules), "star")
        if self._is_open_to_change:
            yield Entry("players", msg("Players"), app.opens(Players, host, self._open_phones), "person")
        yield Entry("settings", msg("Settings"), app.opens(SettingsDialog), "gear")

    def _finishing(self) -> Entry:
        public = self.host.public
        if public.ends_after:
            return Entry("finish", msg("Play the whole match"), partial(self._finish, False), "undo")
        if public.turn is None:
            return Entry(
                "finish", msg("Finish the match now"), partial(ask_to_finish, self.app, self._finish), "clock"
            )
        by_hands = public.rules.round_word == "hand"
        label = msg("Finish after this hand") if by_hands else msg("Finish after this round")
        return Entry("finish", label, self._finish, "clock")

    def _notes(self) -> Iterator[Text]:
        public = self.host.public
        if public.ends_after and not public.finished:
            yield (
                msg("This hand is the last.")
                if public.rules.round_word == "hand"
                else msg("This round is the last.")
            )
        if self.host.has_save:
            yield self._saved

    def _saving(self) -> Text:
        unsaved = self.app.data.unsaved
        if not self.host.is_saved:
            return (
                sentences(msg("The match is not saved."), unsaved.cause)
                if unsaved
                else msg("Saving the match…")
            )
        if self.host.sitting.ladder:
            return msg("It is saved, and the ladder has it.")
        if self.host.sitting.is_challenge:
            return msg("It is saved, and the calendar has it.")
        finished = self.host.public.finished
        return (
            msg("The match is saved in History.")
            if finished
            else msg("The match is saved. Continue returns here.")
        )

    def _edit_rules(self) -> None:
        def change(now: RuleSet) -> None:
            if now.rules == public.rules:
                return
            if len(sitting.people) > 1:
                self.app.push(WhoAsks(self.app, sitting, partial(self._propose, now.rules)))
            else:
                self._propose(now.rules, next(iter(sitting.people or sitting.owners), 0))

        public, sitting = self.host.public, self.host.sitting
        self.app.push(HouseRules(self.app, RuleSet("", public.rules), public.seats, change, public))

    def _propose(self, rules: Rules, asker: int) -> None:
        sitting = self.host.sitting
        try:
            self.host.propose(
                asker, rules, in_person=not (sitting.has_several_people and asker in sitting.on_phones)
            )
        except IllegalMove as refusal:
            self.refuse(sentences(msg("The rules are unchanged."), refusal.message))
            return
        if self.host.public.rules == rules:
            self.app.say(
                msg("The new rules start with the next hand.")
                if rules.round_word == "hand"
                else msg("The new rules start with the next round.")
            )
        else:
            self.back()  # to the table, where the others are asked

    def _finish(self, wanted: bool = True) -> None:
        self.host.finish_early(wanted)
        if self.host.public.finished:
            self._finished()
