"""Where everything in the middle of the chip table lies. Only suits that have been started take room."""

from dataclasses import dataclass, field
from itertools import groupby

from pygame import FRect

from assets.deck import ASPECT
from game.cards import Card, Cards
from game.chips.events import Played, Stopped
from game.chips.view import ChipView, Row
from scenes.paint.canvas import around
from scenes.table.slots import Pose
from scenes.table.spread import Spread

_TALLEST, _TALLEST_POT = 136, 170


@dataclass
class Places:
    area: FRect
    pot: FRect
    boodle: list[Pose] = field(default_factory=list)
    cards: dict[Card, Pose] = field(default_factory=dict)  # from the bottom up
    buried: set[Card] = field(default_factory=set)
    ghosts: dict[Card | None, Pose] = field(default_factory=dict)  # the cards needed, with None for a lead
    stop: tuple[Card, Pose] | None = None  # the card that nobody holds
    packed: dict[str, FRect] = field(default_factory=dict)  # the suits that are too close together to read
    dead_hand: FRect | None = None

    def place(self, card: Card) -> Pose:
        """Where a card that can be played would go."""
        return self.ghosts.get(card) or self.ghosts[None]

    @property
    def stock(self) -> Pose:
        height = round(self.area.height * 0.42)
        return Pose(self.area.centerx, self.area.bottom - height / 2 - 4, height)


def places_in(area: FRect, view: ChipView) -> Places:
    return _one_suit_in_play(area, view) if view.one_suit_at_a_time else _every_suit_in_play(area, view)


def _one_suit_in_play(area: FRect, view: ChipView) -> Places:
    """The stakes above, the suit in play below them, and the other suits put by at the sides."""
    upper = FRect(area.topleft, (area.width, round(area.height * 0.52)))
    lower = FRect(area.left, upper.bottom + 5, area.width, area.height - upper.height - 9)
    tall = min(_TALLEST_POT, upper.height - 2)
    places = Places(area, around(upper.center, tall * 1.9, tall))
    height = round(min(tall - 14, area.width * 0.17))
    step = height * ASPECT + 9
    places.boodle = [
        Pose(upper.centerx + step * (n - 1.5), upper.centery - 6, height) for n in range(len(view.boodle))
    ]
    suit = view.played[-1].suit if view.played and (view.wanted or view.boodle or view.turn is None) else None
    _lay_suit(places, lower, view, next((row for row in view.rows if row.suit == suit), None))

    side = (upper.width - (4 * step if view.boodle else places.pot.width)) / 2 - 8
    cells = [
        FRect(x, upper.top + upper.height / 2 * row, side, upper.height / 2 - 4)
        for x in (upper.right - side, upper.left)
        for row in (0, 1)
    ]
    places.dead_hand = cells.pop(2) if view.dead else None
    by_suit = {row.suit: row for row in view.rows}
    started = dict.fromkeys(card.suit for card in view.played if card.suit != suit)
    for each, cell in zip(started, cells, strict=False):
        _pack(places, cell, by_suit[each], whole=not view.boodle)
    return places


def _lay_suit(places: Places, area: FRect, view: ChipView, row: Row | None) -> None:
    """Each unbroken run is a group, and so is the place for the next card."""
    last = next((event for event in reversed(view.history) if isinstance(event, Played | Stopped)), None)
    missing = last.missing if isinstance(last, Stopped) and view.turn is not None else None
    apart = {missing, *view.wanted}
    shown = [card for card in row.places if card in row.played or card in apart] if row else []
    runs = groupby(enumerate(shown), lambda at: (row and row.places.index(at[1]) - at[0], at[1] in apart))
    groups: list[tuple[Card | None, ...]] = [tuple(card for _, card in run) for _, run in runs]
    groups += [(None,)] * (view.turn is not None and not view.wanted)
    sizes = [len(group) for group in groups]
    spread = Spread.fitting(sizes, area.width, min(_TALLEST, area.height), 0.4)
    for group, poses in zip(
        groups, spread.poses(sizes, area.centerx, area.centery - spread.height / 2), strict=True
    ):
        for card, pose in zip(group, poses, strict=True):
            if card is None or card in view.wanted:
                places.ghosts[card] = pose
            elif card == missing:
                places.stop = card, pose
            else:
                places.cards[card] = pose


def _pack(places: Places, cell: FRect, row: Row, whole: bool) -> None:
    """A `whole` suit has nothing more to tell, so it is squared up."""
    cards = [card for card in row.places if card in row.played]
    height = round(min(cell.height, 72))
    step = min(
        1.2 if whole else height * ASPECT * 0.36, (cell.width - height * ASPECT) / max(1, len(cards) - 1)
    )
    for number, card in enumerate(cards):
        places.cards[card] = Pose(cell.centerx + step * (number - (len(cards) - 1) / 2), cell.centery, height)
    if whole:
        places.buried.update(card for number, card in enumerate(cards) if number % 4)
    else:
        places.packed[row.suit] = cell


def _every_suit_in_play(area: FRect, view: ChipView) -> Places:
    """A suit at each corner of the pot, showing the card that started it and its two ends."""
    places = Places(area, around(area.center, area.width * 0.21, min(area.height * 0.62, area.width * 0.21)))
    wide = (area.width - places.pot.width) / 2 - 6
    height = round(min(area.height / 2 - 10, wide / 3.55 / ASPECT))
    card_width = height * ASPECT
    for number, row in enumerate(view.rows):
        x = area.centerx + (area.width - wide) / 2 * (1 if number % 2 else -1)
        y = area.centery + min(area.height / 4, height * 0.62) * (1 if number // 2 else -1)
        ends = _ends(row)
        step = card_width * 0.36
        left = x - step * (len(ends) - 1) / 2
        for card in (card for card in row.places if card in row.played):
            nearest = min(ends, key=lambda end: abs(end.rank - card.rank))
            places.cards[card] = Pose(left + step * ends.index(nearest), y, height)
        places.buried.update(set(row.played) - set(ends))
        for card in (card for card in view.wanted if card.suit == row.suit):
            side = (1 if card.rank > ends[-1].rank else -1) if ends else 0
            places.ghosts[card] = Pose(
                x + side * (x - left + card_width * 0.86 + 3), y, round(height * 0.8) if ends else height
            )
    return places


def _ends(row: Row) -> Cards:
    return tuple(sorted({min(row.played), row.played[0], max(row.played)})) if row.played else ()
