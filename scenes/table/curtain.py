"""The curtain that stands where the hand would be, between one person and the next."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from assets.felt import BRASS
from game.core.interface import View
from game.core.log import LogLine, since_turn_of, story
from game.hosting.snapshot import Snapshot
from game.players.sitting import Player, Sitting
from game.seat.spoken import titled
from game.text.lists import listed
from game.text.messages import Text, context_msg, msg, plural_msg
from scenes import theme
from scenes.controls.key_labels import GamepadModel, cap_text
from scenes.controls.targets import Device, Do, Target
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.table.buttons import HURRY, button_width, icon_if_room
from scenes.table.seats import Seats
from scenes.table.spread import area_of
from scenes.widgets.buttons import Entry, button, row
from scenes.widgets.choices import clicking
from scenes.widgets.panels import draw_note

LIFT_KEYS = ("v", "pad lt")  # they do nothing else at a table
_NEXT = context_msg("heading over a name", "Next to play")
_PASS = context_msg("heading over a name", "Pass to")
_WIDEST = 900
_FACE = 25


class Curtain:
    """Which seat's snapshot this screen asks for, and what it takes to change that."""

    def __init__(
        self,
        app: App,
        own_seat: int | None,
        looked: Callable[[int], None],
        changed: Do,
        advise: Callable[[Text], None],
    ) -> None:
        """`looked` tells the host who has seen their hand, and `changed` takes a new snapshot."""
        self.app, self._own_seat = app, own_seat
        self._looked, self._changed, self._advise = looked, changed, advise
        self.viewer: int | None = None
        self.waiting_for: int | None = None  # the person who is to lift it next, while it is down
        self.queue: list[int] = []  # those who are being offered a look out of turn
        self.browsing = False  # the person who is looking is not in turn
        self.in_use = False
        self._lifted: int | None = None
        self._since = self._lifted_at = app.now

    @property
    def looker(self) -> int | None:
        """Who is having a look out of turn, or being offered one."""
        return self._lifted if self.browsing else next(iter(self.queue), None)

    @property
    def holds_up_play(self) -> bool:
        return self.looker is not None

    def follow(self, sitting: Sitting, turn: int | None) -> None:
        """It falls when the turn passes, unless only one person is left at the screen."""
        people, alone = sitting.at_screen, sitting.people == (self._lifted,) and sitting.phones is None
        mover, shared = turn if turn in people else None, sitting.is_shared and self._own_seat is None
        self.browsing = self.browsing and turn is not None and self._lifted in set(people) - {mover}
        if self._lifted != mover and not (alone or self.browsing):
            self.lower()
        self.in_use = shared and not sitting.plays_open
        if shared:
            self.viewer = self._lifted if self.in_use else mover
        else:
            self.viewer = next(iter(sitting.owners), None) if self._own_seat is None else self._own_seat
        self.queue = [seat for seat in self.queue if seat in people and self.in_use and turn is not None]
        self.waiting_for = next(iter(self.queue), mover) if self.viewer is None else None

    def unsettle(self) -> None:
        """It has just come into sight, so the next press may have been meant for something else."""
        self._since = self.app.now

    def _lift(self) -> None:
        """Show the waiting person their hand, unless the curtain has only just come into sight."""
        if self.app.now - self._since >= theme.CURTAIN_SETTLE:
            self._lifted, self._lifted_at = self.waiting_for, self.app.now
            self.browsing, self.queue = bool(self.queue), self.queue[1:]
        if self._lifted is not None:
            self._looked(self._lifted)
            self._changed()

    def lower(self) -> None:
        self._lifted, self.browsing = None, False

    def hide(self) -> None:
        self.lower()
        self._changed()

    def _stop_peeking(self) -> None:
        """A peek that has lasted longer than a tap ends with its key."""
        if self._lifted is not None and self.app.now - self._lifted_at > theme.HOLD:
            self.hide()

    def put_down(self) -> None:
        """For a moment, so whoever is looking out of turn is also the next to lift the curtain."""
        if self.browsing and self.viewer is not None:
            self.line_up((self.viewer, *self.queue))
        self.hide()

    def line_up(self, seats: Iterable[int]) -> None:
        self.queue = list(seats)
        self.lower()
        self.unsettle()

    def offer(self, *seats: int) -> None:
        """A look out of turn to each, or with none, back to the game."""
        self.line_up(seats)
        self._changed()

    def why_not_pressed(self) -> Text | None:
        """Only a click that was aimed at its button counts, and never the key that presses any other."""
        if self.app.device != "mouse":
            key = _lift_key(self.app.device, self.app.pad)
            return msg("Press {key} to see your cards.", key=key)
        repeating = self.app.pointer.repeating
        return msg("To see your cards, wait a moment and click once, or press V.") if repeating else None

    def _press(self) -> None:
        if reason := self.why_not_pressed():
            self._advise(reason)
        else:
            self._lift()

    def draw(self, ui: Ui, hand: FRect, snapshot: Snapshot[Any], is_needed: bool, hurry: Do | None) -> None:
        """During the deal it has no button, and a press there is a `hurry`."""
        view, sitting = snapshot.view, snapshot.sitting
        turn, queue, waiting = view.turn, self.queue, self.waiting_for is not None
        if view.seat is not None or not self.in_use or turn is None or not sitting.at_screen:
            return
        if not (queue or is_needed):
            return
        seat = queue[0] if queue else min(sitting.at_screen, key=lambda person: (person - turn) % view.seats)
        area = FRect(0, hand.top - 7, min(_WIDEST, hand.width), hand.height + 11).move_to(
            centerx=hand.centerx
        )
        lift = self._press if waiting and not hurry else None
        beside = _draw_drape(ui, area, sitting.players[seat], lift)
        if not queue:
            _draw_news(ui, beside, view, sitting, seat)
        elif lift:
            _draw_queue(ui, beside, self, sitting.shown_names)
        if waiting and not lift:
            ui.add(Target("lift", area, hurry, default=True, enabled=False, ring=None, label=HURRY))
        if waiting:
            ui.shortcut(LIFT_KEYS, msg("Show my cards, or hold to peek"), self._lift, self._stop_peeking)

    def draw_hide(self, ui: Ui, start: FRect) -> float:
        """Returns where the button ends."""
        hide = Entry("hide", msg("Hide"), self.hide, icon_if_room(ui, "eye"), ("b", "pad ls"))
        area = start.move_to(width=button_width(ui, hide.label, icon=hide.icon))
        hide.draw(ui, area, "primary" if self.browsing else "plain")
        return area.right

    def draw_looks(self, ui: Ui, seating: Seats, row: FRect | None) -> None:
        """A person's cards can be pressed, and say so when pointed at. A `row` has room for a button."""
        holding = [seat for seat in seating.snapshot.sitting.at_screen if seating.seats[seat].backs]
        if self.queue or not holding:
            return
        others = [seat for seat in holding if seat != self.waiting_for] or holding
        ui.shortcut(("o",), msg("Offer the others a look at their cards"), partial(self.offer, *others))
        if row:
            label = msg("Have a look")
            place = row.move_to(width=button_width(ui, label)).move_to(right=row.right)
            button(ui, place, label, partial(self.offer, *others), key="look")
        for seat in holding:
            cards = area_of(seating.poses(seat))
            name = titled(seating.snapshot.names[seat], [msg("Have a look")])
            look = clicking(ui, partial(self.offer, seat))
            ui.add(Target(key := f"look {seat}", cards, look, ring=6, label=name))
            if ui.lit(key):
                draw_note(
                    ui, (cards.centerx, cards.top + 14), msg("Yours? Have a look"), 220, theme.PALE_GOLD
                )


def _lift_key(device: Device, pad: GamepadModel) -> Text:
    key, button = LIFT_KEYS
    return cap_text(button if device == "gamepad" else key, pad)


def _draw_drape(ui: Ui, area: FRect, player: Player, lift: Do | None) -> FRect:
    """With no `lift`, that person's turn is still to come. Returns the room that is left beside them."""
    ui.drape(area)
    ui.box(area, theme.CLEAR, theme.PANEL_RADIUS, BRASS, 1.5)
    left = FRect(area.left + 24, area.top, area.width * 0.44, area.height)
    ui.emblem(player.emblem, (left.left + 46, left.centery), 92)
    x, width = left.left + 110, left.width - 110
    lead = _PASS if lift else _NEXT
    y = left.centery - (14 if lift else -12)
    ui.text(lead, (x, y - 19 - ui.type_size(theme.PROMPT) / 2), theme.PROMPT, width=width)
    ui.text(
        player.shown_name,
        (x, y),
        theme.TITLE if ui.fits(player.shown_name, theme.TITLE, width) else theme.HEADING,
        width=width,
    )
    if lift:
        label, icon = msg("Show my cards"), icon_if_room(ui, "eye")
        place = FRect(x, left.centery + 9, max(170, button_width(ui, label, icon=icon)), 42)
        key = _lift_key(ui.device, ui.pad)
        name = titled(player.shown_name, [msg("Press {key} to see your cards.", key=key)])
        button(ui, place, label, lift, "primary", key="lift", icon=icon, default=True, name=name)
        ui.text(msg("or press {key}", key=key), (place.right + 10, place.centery), theme.SMALL)
    return FRect(left.right + 16, area.top + 9, area.right - left.right - 28, area.height - 18)


def _draw_queue(ui: Ui, area: FRect, curtain: Curtain, names: Sequence[Text]) -> None:
    later = curtain.queue[1:]
    text = (
        plural_msg(
            "Then {names} can look.",
            "Then {names} can look.",
            len(later),
            names=listed([names[seat] for seat in later]),
        )
        if later
        else msg("Hide your cards when you have seen them.")
    )
    ui.paragraph(text, FRect(area.left, area.top, area.width, area.height - 46), theme.BODY, "centre", True)
    *first, last = row(area.centerx, area.bottom - 42, [150, 150] if later else [150])
    for place in first:
        button(ui, place, msg("Skip me"), partial(curtain.offer, *later), key="skip look")
    button(ui, last, msg("Play on"), curtain.offer, key="play on")


def _draw_news(ui: Ui, area: FRect, public: View, sitting: Sitting, seat: int) -> None:
    """Any call, and as many of the latest turns as the slip holds, each by its player's face."""
    room = area.inflate(-24, -12)
    is_mid_turn = seat == public.turn and public.is_mid_turn
    events = public.history[-1:] if is_mid_turn else since_turn_of(seat, public.history)
    told = story(events, sitting.shown_names, sentences_per_line=2)
    lines, width = list(told) or [LogLine(None, msg("Nothing has happened."))], room.width - _FACE

    def height(line: LogLine) -> float:
        return ui.paragraph_height(line.text, width, theme.BODY) + 3

    head = ui.type_size(theme.LABEL) + 8
    while lines[1:] and sum(map(height, lines)) > room.height - head:
        lines.remove(min(lines, key=lambda line: line.is_call))
    spare = max(0, room.height - head - sum(map(height, lines)))
    ui.slip(area.inflate(0, -spare))
    y = room.top + spare / 2 + head
    with ui.on_paper():
        heading = msg("Your turn so far") if is_mid_turn else msg("Since your last turn")
        if len(lines) < len(told):
            heading = msg("Since your last turn (the log has the rest)")
        ui.text(heading, (room.left, y - head / 2 - 2), theme.LABEL.tinted(theme.IVORY), width=room.width)
        for line in lines:
            if line.seat is not None:
                ui.emblem(
                    sitting.players[line.seat].emblem,
                    (room.left + 9, y + ui.type_size(theme.BODY) * 0.62),
                    19,
                )
            ui.paragraph(line.text, FRect(room.left + _FACE, y, width, room.bottom - y + 3), theme.BODY)
            y += height(line)
