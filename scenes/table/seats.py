"""Everyone round the table: the light, their name cards, and the cards in front of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pygame import FRect

from game.core.cards import Card, Cards
from game.core.interface import Mood
from game.hosting.snapshot import Snapshot
from game.seat.spoken import titled
from game.text.messages import Text, msg
from scenes import theme
from scenes.controls.targets import Do, Target
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.paint.easing import ease_out
from scenes.paint.reuse import reused
from scenes.table.close_up import CloseUpCards
from scenes.table.layout import FAN, Layout, SeatPlace
from scenes.table.name_card import FACE_BELOW, NameCard, draw_name_card, is_narrow
from scenes.table.reactions import draw_reaction
from scenes.table.seat_cards import Laid, face_up, fan_of_backs
from scenes.table.slots import Pose, Slot, tagged
from scenes.table.spread import area_of
from scenes.widgets.panels import draw_note

_LAMP, _NARROW_LAMP = (300, 210), (250, 160)  # at a crowded table it must not light the neighbours
_ROOMY, _ROOM_FOR_FANS = 4, 6  # seats
_CROWDED = 0.28  # how much narrower the backs are then held, to leave felt between neighbours
_LOW = 44  # room for cards that has none to spare
_TALLEST, _TALLEST_CUT = 84, 150  # of the cards that lie face up at a seat


class AtSeat(NamedTuple):
    """What a game has to show at one seat."""

    about: tuple[Text, ...]  # on its name card, as far as they fit
    backs: int  # the cards that it holds unseen
    note: Text = ""
    open_hand: Sequence[Cards] = ()  # in place of the backs
    melds: Sequence[Cards] = ()  # laid down in front of it
    left: Cards = ()  # laid down too, and face down until the count
    stand_ins: Sequence[Text] = ()  # what each card of those melds stands for, if it is a wild
    shout: Text = ""
    beside: float = 0  # the room at the left of its cards that the game has a use for


@dataclass(slots=True)
class Seats:
    snapshot: Snapshot[Any]
    layout: Layout
    seats: Sequence[AtSeat]
    winner: int | None
    shouts: bool  # or else a ribbon is where the winner's words would be
    won_at: float
    is_wild: Callable[[Card], bool]
    _known_slots: dict[int, Sequence[Slot]] = field(default_factory=dict, compare=False)

    def place(self, seat: int) -> SeatPlace:
        if seat not in self.layout.seats:
            return SeatPlace(self.layout.own_name, self.layout.hand.inflate(-140, 0))
        place, beside = self.layout.seats[seat], self.seats[seat].beside
        cards = place.close_by if beside else place.cards
        if self.layout.television and is_narrow(place.name):
            cards, beside = place.cards, FACE_BELOW
        return SeatPlace(
            place.name, FRect(cards.left + beside, cards.top, cards.width - beside, cards.height)
        )

    def draw_under(self, ui: Ui) -> None:
        """The lamp is on whoever the table is watching, and the room dims once someone has gone out."""
        layout, lit = self.layout, self.snapshot.view.turn
        if self.winner is not None:
            ui.darken(theme.AFTER_CALL)
        if lit is not None and lit in layout.seats:
            size = _LAMP if len(self.seats) <= _ROOMY else _NARROW_LAMP
            ui.lamplight(around(self._extent(lit).center, *size))

    def _extent(self, seat: int) -> FRect:
        return self.place(seat).name.unionall([pose.area for pose in self.poses(seat)])

    def slots(self) -> list[Slot]:
        return [slot for seat in range(len(self.seats)) for slot in self._slots(seat)]

    def poses(self, seat: int) -> list[Pose]:
        return [slot.pose for slot in self._slots(seat)]

    def draw_over(self, ui: Ui, ledge: FRect) -> None:
        """The name cards, and what lies on the cards. The near seat's is on the `ledge`, if that has room."""
        for seat, shown in enumerate(self.seats):
            name, room = self.place(seat)
            if seat not in self.layout.seats:
                if name.width > ledge.width - 10:
                    continue
                name = name.move_to(centerx=name.clamp(ledge.inflate(-10, 0)).centerx)
            name = name.move_to(
                center=[ui.glide(f"name {seat} {n}", name.center[n], theme.SLIDE) for n in (0, 1)]
            )
            player = self.snapshot.sitting.players[seat]
            mood: Mood = self.snapshot.view.mood(seat) if player.has_portrait else "calm"
            deals = seat == self.snapshot.view.dealer and not shown.shout
            lit = seat == self.snapshot.view.turn
            draw_name_card(
                ui,
                name,
                NameCard(player, mood, shown.about, lit, deals, bool(shown.shout)),
                self.layout.television,
            )
            if seat in self.snapshot.waiting.away:
                draw_note(ui, room.center, msg("Away"), name.width, theme.PINK_PAPER)
            elif shown.shout and self.shouts:
                _draw_shout(
                    ui,
                    name,
                    room,
                    shown.shout,
                    self.layout.television,
                    ease_out(ui.progress(self.won_at, theme.TRAVEL)),
                )
            elif shown.note and seat in self.layout.seats and not (shown.open_hand or self._looks(seat)):
                self._draw_note(ui, seat, shown.note)

    def _draw_note(self, ui: Ui, seat: int, note: Text) -> None:
        """On the seat's cards, unless something is being said there."""
        name, room = self.place(seat)
        fan = area_of(poses) if (poses := self.poses(seat)) else room
        x, y = fan.centerx, min(fan.bottom, room.bottom) - 9
        if self.layout.television and ui.text_width(note, theme.SMALL) > room.width:
            x, y = name.centerx, room.bottom
        if not self.layout.prompt.colliderect(around((x, y), name.width, ui.type_size(theme.SMALL))):
            draw_note(ui, (x, y), note, name.width)

    def draw_reactions(self, ui: Ui, since: Mapping[int, float]) -> None:
        for seat, key in self.snapshot.waiting.reactions:
            arrived = ease_out(ui.progress(since[seat], theme.ENTRANCE))
            with ui.faded(arrived, -12 * (1 - arrived)):
                draw_reaction(ui, key, self.place(seat).name)

    def close_ups(self, ui: Ui, press: Do) -> dict[str, CloseUpCards]:
        """Offers a close look at each seat that has cards face up."""
        found = {}
        for seat, place in self.layout.seats.items():
            groups = self._laid(seat)
            if any(card for group in groups for card in group):
                caption = self.snapshot.names[seat]
                label = titled(caption, [card.name for group in groups for card in group if card])
                ui.add(Target(f"seat {seat}", place.area, press, repeats=True, label=label))
                found[f"seat {seat}"] = CloseUpCards(
                    caption, groups, self.layout.middle.inflate(0, 4), self.seats[seat].stand_ins
                )
        return found

    def _looks(self, seat: int) -> bool:
        """Its cards are then in the near place."""
        return seat == self.snapshot.view.seat and bool(self.snapshot.view.hand)

    def _laid(self, seat: int) -> Laid:
        shown, view = self.seats[seat], self.snapshot.view
        known = seat == view.seat or self.snapshot.open_hands
        return shown.open_hand or [*shown.melds, shown.left if known else (None,) * len(shown.left)]

    def _slots(self, seat: int) -> Sequence[Slot]:
        if seat not in self._known_slots:
            self._known_slots[seat] = self._lay_out(seat)
        return self._known_slots[seat]

    def _lay_out(self, seat: int) -> Sequence[Slot]:
        view, shown, area = self.snapshot.view, self.seats[seat], self.place(seat).cards
        if view.round == 0:
            return self._cut(seat)
        if self.layout.television and seat in self.layout.seats:
            held = shown.backs + len(shown.left) + sum(map(len, shown.melds))
            return fan_of_backs(seat, held, area, seat / view.seats) if seat != view.seat else ()
        if not any(self._laid(seat)):
            area = (
                FRect(area.topleft, (min(area.width, FAN), area.height))
                if self.place(seat).in_a_row
                else area
            )
            if view.seats > _ROOM_FOR_FANS and not shown.beside and area.height > _LOW:
                area = area.inflate(-_CROWDED * area.width, 0).move_to(
                    height=area.height * (1 - _CROWDED / 2)
                )
            order = (seat - view.dealer - 1) % view.seats / view.seats
            return fan_of_backs(seat, shown.backs, area, order) if seat != view.seat else ()
        slots = self._face_up(seat, self._laid(seat))
        if shown.open_hand:
            slots = [slot._replace(private=True) for slot in slots]  # the table may stop playing open
        return tagged(slots, shown.stand_ins)

    def _face_up(self, seat: int, groups: Laid) -> Sequence[Slot]:
        place, near = self.place(seat), seat not in self.layout.seats
        is_wild = self.is_wild if self.snapshot.view.round else lambda _: False
        room, tallest = place.cards, place.cards.height if near else _TALLEST
        if self.layout.television:  # only for the cut
            room = FRect(place.name.left, room.bottom + 8, place.name.width, 2 * _TALLEST_CUT)
            tallest = _TALLEST_CUT
        return face_up(seat, groups, room, is_wild, tallest, place.in_a_row)

    def _cut(self, seat: int) -> list[Slot]:
        view = self.snapshot.view
        draws = {number: card for number, (by, card) in enumerate(view.cut.draws) if by == seat}
        laid = self._face_up(seat, [tuple(draws.values())])
        slots = [slot._replace(order=number) for slot, number in zip(laid, draws, strict=True)]
        return [*slots[:-1], slots[-1]._replace(mark="selected" if seat == view.dealer else None)]


@reused
def _draw_shout(ui: Ui, name: FRect, room: FRect, text: Text, television: bool, grown: float) -> None:
    """Where the cards were."""
    is_small = television and is_narrow(name)
    style = theme.TITLE.sized(19 if is_small else 27).tinted(theme.RED_INK)
    bubble = FRect(name.left, 0, room.width if is_small else ui.text_width(text, style) + 30, 42)
    if is_small:
        bubble.topleft = room.left + 2, room.top + 4
        tail, tip = "tail left", (bubble.left, bubble.centery)
    elif SeatPlace(name, room).in_a_row:
        bubble.midleft = room.left + 12, name.centery
        tail, tip = "tail left", (bubble.left - 4, bubble.centery)
    elif room.top < name.top:
        bubble.bottom = name.top - 30
        tail, tip = "tail down", (bubble.left + 24, bubble.bottom + 4)
    else:
        bubble.midtop = max(name.centerx, room.left + bubble.width / 2), name.bottom + 13
        tail, tip = "tail up", (bubble.left + 24, bubble.top - 3)
    with ui.faded(grown):
        ui.glow(bubble.move(0, 2), theme.CARD_SHADOW, 5, 18)
        ui.box(bubble, theme.IVORY, 18)
        ui.icon(tail, tip, 20, theme.IVORY)
        ui.text(text, bubble.center, style, "centre", bubble.width - 2)
