"""The menu over a table, and the dialog in which seats change hands."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.asking import Answer
from game.host import AnyHost
from game.levels import LEVELS
from game.sitting import HUMAN, Sharing
from scenes import theme
from scenes.app import App, Scene
from scenes.controls.targets import Do
from scenes.options.rules_in_force import RulesInForce
from scenes.options.settings import SettingsDialog
from scenes.options.sharing import SHARING_HEIGHT, sharing_choice
from scenes.rules.book import Rulebook
from scenes.ui import Ui
from scenes.widgets.buttons import Kind, button
from scenes.widgets.choices import segmented
from scenes.widgets.panels import dialog
from scenes.widgets.question import Question
from scenes.words import level_title

_ENTRY, _SEAT = 50, 44


class _Entry(NamedTuple):
    key: str
    label: str
    icon: str
    press: Do


class Pause(Scene):
    overlay = True

    def __init__(self, app: App, host: AnyHost, finished: Do) -> None:
        super().__init__(app)
        self.host, self._finished = host, finished
        self._saved = self._saving()

    def update(self, seconds: float) -> None:
        if (saved := self._saving()) != self._saved:
            self._saved = saved
            self.app.refresh()

    def draw(self, ui: Ui) -> None:
        entries, notes = list(self._entries()), list(self._notes())
        room = dialog(ui, "Paused", 330, _ENTRY * len(entries) + 22 * len(notes) - 4)
        ui.shortcut(("pad start",), "Resume", self.back)
        for index, (key, label, icon, press) in enumerate(entries):
            place = FRect(room.left, room.top + _ENTRY * index, room.width, _ENTRY - 8)
            kind: Kind = "primary" if index == 0 else "plain"
            button(ui, place, label, press, kind, key=key, icon=icon, default=index == 0)
        for index, note in enumerate(notes):
            y = room.top + _ENTRY * len(entries) + 22 * index + 8
            ui.text(note, (room.centerx, y), theme.NOTE, "centre", room.width + 20)

    def _entries(self) -> Iterator[_Entry]:
        app, public, title = self.app, self.host.public, self.host.sitting.title
        yield _Entry("resume", "Resume", "play", self.back)
        yield _Entry(
            "rules", "Rules in pictures", "book", lambda: app.push(Rulebook(app, public.rules, title))
        )
        yield _Entry("in force", "Rules in force", "star", lambda: app.push(RulesInForce(app, public.rules)))
        yield _Entry(
            "settings", "Settings", "gear", lambda: app.push(SettingsDialog(app, self.host.sitting.hot_seat))
        )
        if not public.finished and any(player.level == HUMAN for player in self.host.sitting.players):
            yield _Entry("players", "Players", "person", lambda: app.push(Seats(app, self.host)))
        if not public.finished and public.round not in (0, public.rules.rounds(public.seats)):
            yield self._finishing()
        yield _Entry("leave", "Leave the table", "left", partial(app.switch, None))

    def _finishing(self) -> _Entry:
        public = self.host.public
        if public.ends_after:
            return _Entry("finish", "Play the whole match", "undo", partial(self._finish, False))
        if public.turn is None:
            return _Entry("finish", "Finish the match now", "clock", self._ask_to_finish)
        return _Entry("finish", f"Finish after this {public.rules.round_word}", "clock", self._finish)

    def _notes(self) -> Iterator[str]:
        public = self.host.public
        if public.ends_after and not public.finished:
            yield f"This {public.rules.round_word} is the last."
        if self.host.save:
            yield self._saved

    def _saving(self) -> str:
        save, unsaved = self.host.save, self.app.data.unsaved
        if save and not save.is_written:
            return f"The match is not saved: {unsaved.cause}." if unsaved else "Saving the match…"
        finished = self.host.public.finished
        return "The match is saved in History." if finished else "The match is saved. Continue returns here."

    def _finish(self, wanted: bool = True) -> None:
        self.host.finish_early(wanted)
        if self.host.public.finished:
            self._finished()

    def _ask_to_finish(self) -> None:
        text = "History will list the scores as they stand, and count no win. This can’t be taken back."
        answers = [Answer("finish", "Finish now", self._finish), Answer("play", "Play on")]
        self.app.push(Question(self.app, "Finish the match now?", text, answers))


class Seats(Scene):
    """A computer player minds the seat of someone who has to leave, until they take it back."""

    overlay = True

    def __init__(self, app: App, host: AnyHost) -> None:
        super().__init__(app)
        self.host = host

    def draw(self, ui: Ui) -> None:
        people = [
            (seat, player) for seat, player in enumerate(self.host.sitting.players) if player.level == HUMAN
        ]
        shared = len(people) > 1
        room = dialog(ui, "Players", 700, 34 + _SEAT * len(people) + (SHARING_HEIGHT + 22) * shared)
        line = "Someone has to go? A computer player can mind their seat. The match then counts as assisted."
        ui.text(line, (room.centerx, room.top + 6), theme.NOTE, "centre", room.width)
        options = [(None, "Playing"), *((level, level_title(level)) for level in LEVELS)]
        for index, (seat, player) in enumerate(people):
            place = FRect(room.right - 400, room.top + 34 + _SEAT * index, 400, _SEAT - 6)
            ui.emblem(player.emblem, (room.left + 18, place.centery), 36)
            ui.text(player.name, (room.left + 46, place.centery), theme.PROMPT, width=216)
            ui.icon(
                "computer" if player.stand_in else "person", (place.left - 20, place.centery), 18, theme.MUTED
            )
            segmented(ui, f"seat {seat}", place, options, player.stand_in, partial(self.host.hand_over, seat))
        if shared:
            place = FRect(room.centerx - 250, room.bottom - SHARING_HEIGHT + 4, 500, SHARING_HEIGHT)
            ui.rule(room.left, room.right, place.top - 16)
            sitting = self.host.sitting
            if sitting.opens_at_next_deal:
                sharing_choice(ui, place, "open", self._share, "Hands stay hidden until the next deal.")
            else:
                sharing_choice(ui, place, sitting.sharing, self._share)

    def _share(self, way: Sharing) -> None:
        sitting = self.host.sitting
        if way != "open":
            self.host.share(way)
        elif sitting.sharing != "open" and not sitting.opens_at_next_deal:
            text = "From the next deal, everyone will see everyone’s cards. The hands in play stay hidden."
            answers = [
                Answer("open", "Open them", partial(self.host.share, way)),
                Answer("keep", "Keep them hidden"),
            ]
            self.app.push(Question(self.app, "Play with open hands?", text, answers))
