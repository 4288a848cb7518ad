"""The end of a round: each hand is counted beside the standings, and then all of them lie in that order."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from pygame import FRect

from game.core.cards import Card, Cards
from game.core.coins import coins_phrase
from game.hosting.snapshot import Snapshot
from game.text.messages import Text, context_msg, joined, msg
from game.text.numbers import figure
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.table import bands
from scenes.table.coins import draw_payment
from scenes.table.count import Count
from scenes.table.laid_hand import LaidMeld, card_height, group_poses
from scenes.table.layout import grid
from scenes.table.slots import SMALL_CARD, Pose, Slot, tagged
from scenes.table.spread import area_of
from scenes.table.sprites import Sprites
from scenes.table.standing import Standing, draw_standing, standing_height
from scenes.widgets.text_layout import display_size

_STANDINGS, _WIDEST_STANDING, _GAP = 280, 330, 8
_HEAD, _TALLY, _TALLEST, _UNDERLINE = 64, 62, 200, 5
_LEAST_CARD = 52  # the notes go before cards get smaller than this, and then the labels
_MOST_ROWS = _MOST_COLUMNS = 4
_SIZE_STEP = 8  # each size of card is drawn afresh
_NOTE = theme.BODY.tinted(theme.CREAM)
_LOOSE = context_msg("cards", "Loose")


class FinalHand(NamedTuple):
    """What one seat has to show for the round."""

    left: Cards  # to be turned up and counted
    melds: Sequence[LaidMeld] = ()
    costs: Sequence[int] = ()  # of each card that is left, if those make the score
    notes: Sequence[Text] = ()  # whatever else explains the score
    shout: Text = ""  # in place of cards

    @property
    def sizes(self) -> list[int]:
        return [len(cards) for cards in (*(meld.cards for meld in self.melds), self.left) if cards]


class RoundEnd:
    """For one frame."""

    def __init__(
        self,
        ui: Ui,
        room: FRect,
        snapshot: Snapshot[Any],
        count: Count,
        hands: Sequence[FinalHand],
        is_wild: Callable[[Card], bool],
    ) -> None:
        self.ui, self.room, self.snapshot, self.count, self.is_wild = ui, room, snapshot, count, is_wild
        self.view = snapshot.view
        self.hands = [self._with_coins(seat, hand) for seat, hand in enumerate(hands)]
        self.totals = count.so_far(self.view)
        self.places = self.view.places_by(self.totals)
        self.order = sorted(range(self.view.seats), key=self.places.__getitem__)
        self.foot = bands.height(ui) if any(hand.melds or hand.costs for hand in hands) else 0
        self.names: dict[int, FRect] = {}  # where each seat's standing lies
        self._poses: dict[int, list[list[Pose]]] = {}  # of the hands that are showing, by group

    def draw(self, sprites: Sprites, winner: int | None) -> None:
        ui, count = self.ui, self.count
        if count.seat is None:
            self._lay_all()
        else:
            self._lay_one(count.seat)
        for seat in self.order:
            ui.animate(partial(self._draw_standing, seat))
        under_the_ledge = Pose(self.room.centerx, ui.area.bottom + _TALLEST / 2, _TALLEST / 2)
        slots = [slot for seat in self._poses for slot in self._slots(seat)]
        # All the hands at once are too many cards to have in the air.
        source, seconds = (None, theme.LAYING_OUT) if count.done else (under_the_ledge, theme.LONGEST_STAGGER)
        labels = partial(ui.animate, partial(self._draw_labels, sprites))
        sprites.draw(ui, slots, source, labels, seconds)
        for seat, coins in enumerate(self.view.paid):
            if coins and winner is not None and count.written(seat):
                draw_payment(
                    ui, coins, self.names[seat].center, self.names[winner].center, count.written_at(seat)
                )

    def _with_coins(self, seat: int, hand: FinalHand) -> FinalHand:
        paid = self.view.paid
        if paid and paid[seat]:
            coins = msg("Pays {coins}", coins=coins_phrase(paid[seat], self.view.coin_worth))
        elif hand.shout and sum(paid):
            coins = msg("Wins {coins}", coins=coins_phrase(sum(paid), self.view.coin_worth))
        else:
            return hand
        return hand._replace(notes=(*hand.notes, coins))

    def _lay_one(self, seat: int) -> None:
        ui, room, hand = self.ui, self.room, self.hands[seat]
        step = min(standing_height(ui, large=True) + _GAP, (room.height + _GAP) / self.view.seats)
        top = room.centery - (step * self.view.seats - _GAP) / 2
        for number, each in enumerate(self.order):
            self.names[each] = FRect(room.right - _STANDINGS, top + step * number, _STANDINGS, step - _GAP)
        area = FRect(room.topleft, (room.width - _STANDINGS - 26, room.height))
        ui.lamplight(area)
        player = self.snapshot.sitting.players[seat]
        name = theme.BANNER.sized(44)
        name = name if ui.fits(player.shown_name, name, area.width - 80) else theme.TITLE
        width = min(ui.text_width(player.shown_name, name), area.width - 80)
        left, y = area.centerx - (width + 72) / 2, area.top + _HEAD / 2
        ui.emblem(player.emblem, (left + 30, y), 60, self.view.mood(seat))
        ui.text(player.shown_name, (left + 72, y), name, width=width + 1)
        cards = FRect(area.left, area.top + _HEAD + _GAP, area.width, area.height - _HEAD - _GAP - _TALLY)
        style = theme.Style("semibold", 21)
        notes = self._notes_area(hand, area, style)
        cards.height -= notes.height
        self._lay(seat, cards, _TALLEST)
        self._draw_tally(seat, (area.centerx, cards.bottom + _TALLY / 2))
        if self.count.written(seat):
            ui.paragraph(self._notes(hand, area.width, style), notes, style, "centre")

    def _draw_tally(self, seat: int, at: Point) -> None:
        points = self.view.sheet[-1][seat]
        if not self.count.written(seat):
            points = sum(self.hands[seat].costs[: self.count.turned(seat)])
        if points or self.count.written(seat):
            is_good = points <= 0 if self.view.rules.lowest_wins else points > 0
            style = theme.BANNER.tinted(theme.GOOD if is_good else theme.IVORY)
            self.ui.text(figure(points, signed=True), at, style, "centre")

    def _lay_all(self) -> None:
        ui, seats = self.ui, self.view.seats
        columns = range(math.ceil(seats / _MOST_ROWS), min(seats, _MOST_COLUMNS) + 1)
        cells = max((grid(self.room, seats, each, _GAP) for each in columns), key=self._grid_score)
        has_notes = self._card_height(cells, has_notes=True) >= _LEAST_CARD
        if self._card_height(cells, has_notes) < _LEAST_CARD:
            self.foot = min(self.foot, _UNDERLINE)
        height = self._card_height(cells, has_notes)
        for seat, cell in zip(self.order, cells, strict=True):
            ui.box(cell, theme.STRIPE, edge=theme.PRINT_LINE)
            name, cards, notes = self._parts(seat, cell, has_notes)
            self.names[seat] = name
            self._lay(seat, cards, height)
            if notes:
                ui.paragraph(self._notes(self.hands[seat], notes.width, _NOTE), notes, _NOTE, "centre")

    def _grid_score(self, cells: Sequence[FRect]) -> float:
        """Large cards, but a tall and narrow cell leaves them far from their name."""
        is_narrow = cells[0].height > 1.5 * cells[0].width
        return self._card_height(cells, has_notes=True) * (0.8 if is_narrow else 1)

    def _parts(self, seat: int, cell: FRect, has_notes: bool) -> tuple[FRect, FRect, FRect]:
        """Where a seat's standing, cards and notes go."""
        inside = cell.inflate(-10, -10)
        tall = standing_height(self.ui, large=cell.width > _WIDEST_STANDING and self.view.seats <= 3)
        name = around(inside.center, min(_WIDEST_STANDING, inside.width), tall).move_to(top=inside.top)
        notes = self._notes_area(self.hands[seat], inside, _NOTE) if has_notes else FRect()
        cards = FRect(inside.left, name.bottom + 6, inside.width, inside.height - tall - 6 - notes.height)
        return name, cards, notes

    def _notes(self, hand: FinalHand, width: float, style: theme.Style) -> Text:
        """In lines that break only between notes."""
        lines: list[Text] = []
        for note in hand.notes:
            if lines and self.ui.text_width(longer := joined(" · ", [lines[-1], note]), style) <= width:
                lines[-1] = longer
            else:
                lines.append(note)
        return joined("\n", lines)

    def _notes_area(self, hand: FinalHand, room: FRect, style: theme.Style) -> FRect:
        tall = (
            self.ui.paragraph_height(self._notes(hand, room.width, style), room.width, style) + 1
            if hand.notes
            else 0
        )
        return FRect(room.left, room.bottom - tall, room.width, tall)

    def _card_height(self, cells: Sequence[FRect], has_notes: bool) -> float:
        """One for all the hands."""
        height = min(
            card_height(sizes, self._parts(seat, cell, has_notes)[1], _TALLEST, self.foot)
            for seat, cell in zip(self.order, cells, strict=True)
            if (sizes := self.hands[seat].sizes)
        )
        return height - height % (_SIZE_STEP if height > SMALL_CARD else 2)

    def _lay(self, seat: int, room: FRect, tallest: float) -> None:
        hand = self.hands[seat]
        if hand.sizes:
            self._poses[seat] = group_poses(hand.sizes, room, tallest, self.foot)
        else:
            style = theme.BANNER.sized(min(110, room.height * 0.7, room.width / 4))
            style = display_size(self.ui, hand.shout, style, room.width)
            self.ui.text(hand.shout, room.center, style, "centre", room.width)

    def _slots(self, seat: int) -> list[Slot]:
        hand, slots = self.hands[seat], list[Slot]()
        turned = len(hand.left) if seat == self.view.seat else self.count.turned(seat)
        melded = [card for meld in hand.melds for card in meld.cards]
        cards = [*melded, *hand.left[:turned], *[None] * len(hand.left[turned:])]
        for number, (card, pose) in enumerate(zip(cards, chain(*self._poses[seat]), strict=True)):
            wild = card is not None and self.is_wild(card)
            order = self.order.index(seat) + number / len(cards)
            slots.append(
                Slot(
                    ("count", seat, number),
                    card,
                    pose,
                    seat,
                    order,
                    wild,
                    large_index=pose.height < SMALL_CARD,
                )
            )
        return tagged(slots, [tag for meld in hand.melds for tag in meld.stand_ins])

    def _draw_labels(self, sprites: Sprites) -> None:
        ui, players = self.ui, self.snapshot.sitting.players
        with ui.faded(ui.progress(sprites.landed_by, theme.QUICK)):
            for seat, groups in self._poses.items():
                hand = self.hands[seat]
                for meld, poses in zip(hand.melds, groups, strict=False):
                    if self.foot > _UNDERLINE:
                        bands.draw_foot(ui, area_of(poses), meld.label, meld.brief, theme.GREEN_PAPER)
                    for place, by in meld.laid_off:
                        bands.draw_credit(ui, poses[place], players[by])
                if hand.costs:
                    self._mark_loose(area_of(groups[-1]))

    def _mark_loose(self, cards: FRect) -> None:
        if self.foot > _UNDERLINE and self.ui.fits(_LOOSE, theme.STRONG, cards.width):
            bands.draw_foot(self.ui, cards, _LOOSE, _LOOSE, theme.PINK_PAPER)
        else:
            self.ui.box(FRect(cards.left, cards.bottom + 1, cards.width, _UNDERLINE), theme.BAD, 2)

    def _draw_standing(self, seat: int) -> None:
        ui, view, count, name = self.ui, self.view, self.count, self.names[seat]
        x, y = (
            ui.glide(f"standing {view.round} {count.done} {seat} {n}", name.center[n], theme.OVERTAKE)
            for n in (0, 1)
        )
        standing = Standing(
            self.snapshot.sitting.players[seat],
            view.mood(seat) if count.written(seat) else "calm",
            self.places[seat],
            self.totals[seat],
            view.sheet[-1][seat] if count.written(seat) else None,
            count.seat in (seat, None),
            dict(self.snapshot.waiting.reactions).get(seat, ""),
            view.rules.round_word,
        )
        draw_standing(ui, name.move_to(center=(x, y)), standing)
