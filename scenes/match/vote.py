"""The dialogs in which the people at a table agree to a change of rules."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.hosting.host import AnyHost
from game.hosting.waiting import Proposal
from game.players.sitting import Player, Sitting
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.buttons import Entry, button, foot
from scenes.widgets.panels import dialog
from scenes.widgets.scroll import Scroll

_WIDTH, _ROW, _BUTTON, _CHANGE = 800, 42, 130, 36
_MOST_LINES = 10  # of changes and people together


class WhoAsks(Scene):
    """The shared screen cannot tell whose hand is on the mouse."""

    overlay = True

    def __init__(self, app: App, sitting: Sitting, then: Callable[[int], None]) -> None:
        super().__init__(app)
        self._sitting, self._then = sitting, then

    def draw(self, ui: Ui) -> None:
        people = self._sitting.people
        room = dialog(ui, msg("Who is asking?"), _WIDTH, 40 + _ROW * len(people))
        text = msg("The rules change once everyone else agrees.")
        ui.text(text, (room.centerx, room.top + 8), theme.BODY, "centre", room.width)
        for row, seat in enumerate(people):
            line = _draw_person(ui, room, room.top + 40 + _ROW * row, self._sitting.players[seat])
            place = FRect(line.right - _BUTTON, line.top, _BUTTON, line.height)
            button(
                ui,
                place,
                context_msg("who is asking", "I am"),
                partial(self._choose, seat),
                key=f"asker {seat}",
                name=self._sitting.shown_names[seat],
            )

    def _choose(self, seat: int) -> None:
        self.app.pop()
        self._then(seat)


class Vote(Scene):
    """People with phones answer there. Enter keeps the rules, so that a stray press agrees to nothing."""

    overlay = True
    fades_in = False

    def __init__(self, app: App, host: AnyHost) -> None:
        super().__init__(app)
        self._host, self._changes = host, Scroll("changes")

    @property
    def _proposal(self) -> Proposal | None:
        return self._host.snapshot(None).waiting.proposal

    def update(self, seconds: float) -> None:
        if self._proposal is None:
            self.app.pop()

    def back(self) -> None:
        if proposal := self._proposal:
            self._answer(None, proposal, False)

    def draw(self, ui: Ui) -> None:
        if (proposal := self._proposal) is None:
            return
        sitting = self._host.sitting
        listing = _CHANGE * min(len(proposal.changes), _MOST_LINES - len(sitting.people))
        height = listing + 12 + _ROW * len(sitting.people) + 10 + theme.BUTTON_HEIGHT
        room = dialog(ui, proposal.title(sitting.shown_names), _WIDTH, height, closes=False)
        area = FRect(room.left, room.top, room.width, listing)

        def draw_change(row: int, line: FRect) -> None:
            ui.text(proposal.changes[row], line.center, theme.PROMPT, "centre", line.width)

        self._changes.draw(ui, area, len(proposal.changes), _CHANGE, draw_change)
        for row, seat in enumerate(sitting.people):
            line = _draw_person(ui, room, area.bottom + 12 + _ROW * row, sitting.players[seat])
            with ui.about(sitting.shown_names[seat]):
                self._draw_answer(ui, line, proposal, seat)
        foot(ui, room, Entry("keep", msg("Keep the rules as they are"), self.back, width=360))

    def _draw_answer(self, ui: Ui, line: FRect, proposal: Proposal, seat: int) -> None:
        if seat not in proposal.undecided:
            words = context_msg("vote", "Asks") if seat == proposal.asker else context_msg("vote", "Agrees")
            ui.icon("check", (line.right - 10, line.centery), 18, theme.GOOD)
            ui.text(words, (line.right - 28, line.centery), theme.BODY, "right")
        elif seat in self._host.sitting.on_phones:
            ui.icon("phone", (line.right - 10, line.centery), 18, theme.MUTED)
            ui.text(msg("To answer on their phone"), (line.right - 28, line.centery), theme.NOTE, "right")
        else:
            place = FRect(line.right - _BUTTON, line.top, _BUTTON, line.height)
            button(
                ui, place, msg("I agree"), partial(self._answer, seat, proposal, True), key=f"agree {seat}"
            )

    def _answer(self, seat: int | None, proposal: Proposal, agrees: bool) -> None:
        """Unless the press may have been meant for what was there before."""
        if self._proposal == proposal and self.app.now - self.shown_at >= theme.CURTAIN_SETTLE:
            self._host.answer(seat, agrees)


def _draw_person(ui: Ui, room: FRect, top: float, player: Player) -> FRect:
    line = FRect(room.left, top, room.width, _ROW - 6)
    ui.emblem(player.emblem, (line.left + 17, line.centery), 34)
    ui.text(player.shown_name, (line.left + 44, line.centery), theme.PROMPT, width=_WIDTH / 2)
    return line
