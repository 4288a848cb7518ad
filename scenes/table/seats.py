"""Everyone round the table: the light, their name cards, and the cards in front of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from pygame import FRect

from game.core.cards import Card, Cards
from game.core.interface import Mood
from game.hosting.snapshot import Snapshot
from game.players.sitting import Player
from game.text.messages import Text, context_msg, joined, msg
from scenes import theme
from scenes.controls.targets import Do, Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.easing import ease_out
from scenes.paint.reuse import reused
from scenes.table.close_up import CloseUpCards
from scenes.table.coins import draw_payment
from scenes.table.count import Count
from scenes.table.layout import FAN, Layout, SeatPlace
from scenes.table.seat_cards import Laid, face_up, fan_of_backs, lie_apart
from scenes.table.slots import TAGGED, Pose, Slot
from scenes.table.spread import area_of
from scenes.widgets.captions import level_title
from scenes.widgets.panels import draw_note

_LAMP, _NARROW_LAMP = (300, 210), (250, 160)  # at a crowded table it must not light the neighbours
ROOMY, _ROOM_FOR_FANS = 4, 6  # seats
_CROWDED = 0.28  # how much narrower the backs are then held, to leave felt between neighbours
_NAME = theme.Style("bold", 15, theme.INK)
_USUAL_HEIGHT, _PORTRAIT = 38, 14


class AtSeat(NamedTuple):
    """What a game has to show at one seat."""

    about: tuple[Text, ...]  # on its name card, as far as they fit
    backs: int  # the cards that it holds unseen
    note: Text = ""
    open_hand: Sequence[Cards] = ()  # in place of the backs
    melds: Sequence[Cards] = ()  # laid down in front of it
    left: Cards = ()  # laid down too, to be turned up and counted
    stand_ins: Sequence[Text] = ()  # what each card of those melds stands for, if it is a wild
    tally: Text = ""  # what those that have been turned up come to
    shout: Text = ""
    account: Text = ""  # for its close-up
    beside: float = 0  # the room at the left of its cards that the game has a use for


@dataclass(slots=True)
class Seats:
    snapshot: Snapshot[Any]
    layout: Layout
    lit: int | None  # whom the table is watching
    turned: tuple[int, ...]  # how many of each seat's leftover cards have been counted
    seats: Sequence[AtSeat]
    winner: int | None
    shouts: bool  # or else a ribbon or the pad is where the winner's words would be
    won_at: float
    is_wild: Callable[[Card], bool]
    _known_slots: dict[int, Sequence[Slot]] = field(default_factory=dict, compare=False)

    def place(self, seat: int) -> SeatPlace:
        if seat not in self.layout.seats:
            return SeatPlace(self.layout.own_name, self.layout.hand.inflate(-140, 0))
        place, beside = self.layout.seats[seat], self.seats[seat].beside
        cards = place.close_by if beside else place.cards
        return SeatPlace(
            place.name, FRect(cards.left + beside, cards.top, cards.width - beside, cards.height)
        )

    def draw_under(self, ui: Ui) -> None:
        """The lamp is on whoever the table is watching, and the room dims once someone has gone out."""
        layout, lit = self.layout, self.lit
        if self.winner is not None:
            ui.darken(theme.AFTER_CALL)
        if lit is not None and lit in layout.seats:
            size = _LAMP if len(self.seats) <= ROOMY else _NARROW_LAMP
            ui.lamplight(around(self._extent(lit).center, *size))

    def draw_places(self, ui: Ui) -> None:
        """At the count, each name and the cards that it has laid down share one place on the cloth."""
        for seat, shown in enumerate(self.seats):
            if shown.tally:
                draw_place(ui, self._extent(seat))

    def _extent(self, seat: int) -> FRect:
        return self.place(seat).name.unionall([pose.area for pose in self.poses(seat)])

    def slots(self) -> list[Slot]:
        return [slot for seat in range(len(self.seats)) for slot in self._slots(seat)]

    def poses(self, seat: int) -> list[Pose]:
        return [slot.pose for slot in self._slots(seat)]

    def group_areas(self, seat: int) -> list[FRect]:
        """Where each group that the seat has laid down lies."""
        poses = iter(self.poses(seat))
        groups = ([pose.area for pose in islice(poses, len(group))] for group in self._lying(seat) if group)
        return [first.unionall(rest) for first, *rest in groups]

    def has_room(self, seat: int) -> bool:
        """Whether each group that the seat has laid down can lie clear of the others, with its name."""
        return seat not in self.layout.seats or (
            len(self.seats) <= ROOMY and lie_apart(self._laid(seat), self.place(seat).cards)
        )

    def draw_over(self, ui: Ui) -> None:
        """The wooden bar that the hand dips behind, the name cards, and what lies on the cards."""
        ui.wood(self.layout.button_bar)
        for seat, shown in enumerate(self.seats):
            name, room = self.place(seat)
            name = name.move_to(
                center=[ui.glide(f"name {seat} {n}", name.center[n], theme.SLIDE) for n in (0, 1)]
            )
            player = self.snapshot.sitting.players[seat]
            mood: Mood = self.snapshot.view.mood(seat) if player.rival else "calm"
            deals = seat == self.snapshot.view.dealer and not shown.shout
            _draw_name_card(ui, name, player, mood, shown.about, seat == self.lit, deals)
            if seat in self.snapshot.waiting.away:
                draw_note(ui, (name.right - 26, name.bottom), msg("Away"), 52, theme.PINK_PAPER)
            if shown.shout:
                grown = ease_out(ui.progress(self.won_at, theme.TRAVEL))
                _draw_shout(
                    ui, name, room, player, shown.shout if self.shouts and not shown.melds else "", grown
                )
                if shown.melds:
                    draw_note(ui, (name.right - 30, name.top - 3), shown.shout, 70, theme.IVORY)
            elif shown.note and seat in self.layout.seats and not (shown.open_hand or self._looks(seat)):
                fan = area_of(poses) if (poses := self.poses(seat)) else room
                draw_note(ui, (fan.centerx, min(fan.bottom, room.bottom) - 9), shown.note, name.width)

    def draw_coins(self, ui: Ui, count: Count) -> None:
        for seat, coins in enumerate(self.snapshot.view.paid):
            if coins and self.winner is not None and count.written(seat):
                start, end = (self.place(each).name.center for each in (seat, self.winner))
                draw_payment(ui, coins, start, end, count.written_at(seat))

    def close_ups(self, ui: Ui, press: Do) -> dict[str, CloseUpCards]:
        """Offers a close look at each seat that has cards face up."""
        found = {}
        for seat, place in self.layout.seats.items():
            groups, account = self._laid(seat), self.seats[seat].account
            if any(card for group in groups for card in group):
                ui.add(Target(f"seat {seat}", place.area, press, repeats=True))
                caption = joined(": ", [self.snapshot.names[seat], account])
                found[f"seat {seat}"] = CloseUpCards(caption, groups, self.layout.middle.inflate(0, 4))
        return found

    def _looks(self, seat: int) -> bool:
        """Its cards are then in the near place."""
        return seat == self.snapshot.view.seat and bool(self.snapshot.view.hand)

    def _laid(self, seat: int) -> Laid:
        shown, view = self.seats[seat], self.snapshot.view
        known = seat == view.seat or self.snapshot.open_hands
        turned = len(shown.left) if known else self.turned[seat]
        left = (*shown.left[:turned], *[None] * len(shown.left[turned:]))
        return shown.open_hand or [*shown.melds, left]

    def _lying(self, seat: int) -> Laid:
        """At a crowded seat the melds are gathered in for the count, which leaves the cards that cost."""
        laid = self._laid(seat)
        return laid[-1:] if self.seats[seat].tally and not self.has_room(seat) else laid

    def _slots(self, seat: int) -> Sequence[Slot]:
        if seat not in self._known_slots:
            self._known_slots[seat] = self._lay_out(seat)
        return self._known_slots[seat]

    def _lay_out(self, seat: int) -> Sequence[Slot]:
        view, shown, area = self.snapshot.view, self.seats[seat], self.place(seat).cards
        if view.round == 0:
            return self._cut(seat)
        if not any(self._laid(seat)):
            area = (
                FRect(area.topleft, (min(area.width, FAN), area.height))
                if self.place(seat).in_a_row
                else area
            )
            if view.seats > _ROOM_FOR_FANS and not shown.beside:
                area = area.inflate(-_CROWDED * area.width, 0).move_to(
                    height=area.height * (1 - _CROWDED / 2)
                )
            order = (seat - view.dealer - 1) % view.seats / view.seats
            return fan_of_backs(seat, shown.backs, area, order) if seat != view.seat else ()
        slots = self._face_up(seat, self._lying(seat))
        if shown.open_hand:
            return [slot._replace(private=True) for slot in slots]  # the table may stop playing open
        tags = iter(shown.stand_ins if self._lying(seat)[1:] and slots[0].pose.height >= TAGGED else ())
        return [slot._replace(stands_for=next(tags, "")) for slot in slots]

    def _face_up(self, seat: int, groups: Laid) -> Sequence[Slot]:
        place, near = self.place(seat), seat not in self.layout.seats
        is_wild = self.is_wild if self.snapshot.view.round else lambda _: False
        return face_up(
            seat,
            groups,
            place.cards,
            is_wild,
            place.cards.height if near else self.layout.tallest,
            place.in_a_row,
        )

    def _cut(self, seat: int) -> list[Slot]:
        view = self.snapshot.view
        draws = {number: card for number, (by, card) in enumerate(view.cut.draws) if by == seat}
        laid = self._face_up(seat, [tuple(draws.values())])
        slots = [slot._replace(order=number) for slot, number in zip(laid, draws, strict=True)]
        return [*slots[:-1], slots[-1]._replace(mark="selected" if seat == view.dealer else None)]


@reused
def _draw_name_card(
    ui: Ui, area: FRect, player: Player, mood: Mood, about: tuple[Text, ...], lit: bool, dealer: bool
) -> None:
    """A long name takes the second line as well."""
    card = FRect(area.left + 14, area.top + 1, area.width - 14, area.height - 2)
    if lit:
        ui.glow(card, theme.IVORY + "c0", 12, 4)
    ui.slip(card, theme.IVORY if lit else theme.BUFF)
    roomy = ui.fits(player.shown_name, _NAME, area.width - area.height - 9)
    face = area.height if roomy else min(area.height, _USUAL_HEIGHT)
    larger = _PORTRAIT if player.rival else 0  # so that its expression can be read
    ui.emblem(
        player.emblem,
        (area.left + (face - larger) / 2 - 1, area.centery),
        face + max(larger, 10 if lit else 0),
        mood,
    )
    words = FRect(area.left + face + 6, area.top, area.width - face - 9, area.height)
    grown = area.height / _USUAL_HEIGHT
    name = _NAME.sized(round(_NAME.size * grown))
    name = name if ui.fits(player.shown_name, name, words.width) else _NAME
    if ui.fits(player.shown_name, name, words.width):
        ui.text(player.shown_name, (words.left, area.centery - 8 * grown), name, width=words.width)
        style = theme.SMALL.sized(theme.SMALL.size * grown).tinted(theme.SOFT_PENCIL)
        facts = [*about, level_title(player.bot)] if player.bot and not player.rival else list(about)
        while facts[1:] and not ui.fits(joined(" · ", facts), style, words.width):
            facts.pop()
        if ui.fits(facts[0], style, words.width):
            ui.text(joined(" · ", facts), (words.left, area.centery + 9 * grown), style, width=words.width)
    else:
        ui.paragraph(player.shown_name, words, _NAME, middle=True)
    if player.stand_in:
        _draw_token(ui, (area.left + 2, area.bottom - 4), lambda at: ui.icon("computer", at, 12, theme.INK))
    if dealer:
        style = theme.Style("serif-bold", 11, theme.INK)
        _draw_token(
            ui,
            (area.left + 2 - larger, area.top + 3),
            lambda at: ui.text(context_msg("the dealer’s token", "D"), at, style, "centre"),
        )


def draw_place(ui: Ui, area: FRect) -> None:
    """Round a name and the cards that are its, with the labels at their feet."""
    ui.box(area.inflate(14, 28).move(0, 9), theme.CHOSEN_WASH)


def _draw_token(ui: Ui, centre: Point, draw_mark: Callable[[Point], object]) -> None:
    ui.box(around(centre, 18, 18), theme.PAPER, 9, theme.INK)
    draw_mark(centre)


@reused
def _draw_shout(ui: Ui, name: FRect, room: FRect, player: Player, text: Text, grown: float) -> None:
    """The face on the name card leaps out in a ring of sparks, with its words where its cards were."""
    size = name.height + _PORTRAIT if player.rival else name.height
    face = (name.left + name.height - size / 2 - 5, name.centery)
    ui.icon("burst", face, size + 4 * round(1 + 3 * grown), theme.RIBBON[0])
    ui.emblem(player.emblem, face, size, "glad")
    if not text:
        return
    style = theme.TITLE.sized(27).tinted(theme.RED_INK)
    bubble = FRect(name.left, 0, ui.text_width(text, style) + 30, 46)
    if SeatPlace(name, room).in_a_row:
        bubble.midleft = room.left + 12, name.centery
        tail, tip = "tail left", (bubble.left - 4, bubble.centery)
    elif room.top < name.top:
        bubble.bottom = name.top - 30
        tail, tip = "tail down", (bubble.left + 24, bubble.bottom + 4)
    else:
        bubble.topleft = max(name.left + 12, room.left + 8), name.bottom + 18
        tail, tip = "tail up", (bubble.left + 24, bubble.top - 4)
    with ui.faded(grown):
        ui.glow(bubble.move(0, 2), theme.CARD_SHADOW, 5, 18)
        ui.box(bubble, theme.IVORY, 18)
        ui.icon(tail, tip, 20, theme.IVORY)
        ui.text(text, bubble.center, style, "centre")
