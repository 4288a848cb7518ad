"""Where everything in the middle of the chip table lies. Only suits that have been started take room."""

from dataclasses import dataclass, field
from itertools import groupby

from pygame import FRect

from assets.deck import ASPECT
from game.cards import Card
from game.chips.events import Played, Stopped
from game.chips.view import ChipView, Row
from game.phrases import amount
from scenes.paint.canvas import Point, around
from scenes.table.slots import Pose
from scenes.table.spread import Spread

_TALLEST, _TALLEST_POT, _DEAD_HAND, _BOODLE, _TALLEST_ROW = 136, 170, 76, 140, 96


@dataclass
class Places:
    area: FRect
    pot: FRect
    boodle: list[Pose] = field(default_factory=list)
    cards: dict[Card, Pose] = field(default_factory=dict)  # from the bottom up
    buried: set[Card] = field(default_factory=set)
    ghosts: dict[Card | None, Pose] = field(default_factory=dict)  # the cards needed, with None for a lead
    stop: tuple[Card, Pose] | None = None  # the card that nobody holds
    packed: dict[str, FRect] = field(default_factory=dict)  # the suits that have been put by
    stops: dict[Card, Pose] = field(default_factory=dict)  # the cards at which they broke off
    gaps: dict[Card, Pose] = field(default_factory=dict)  # and those that may still come
    captions: list[tuple[str, Point]] = field(default_factory=list)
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
    """The stakes and the suits that have been put by above, and the suit in play below them."""
    upper = FRect(area.topleft, (area.width, round(area.height * 0.54)))
    lower = FRect(area.left, upper.bottom + 12, area.width, area.height - upper.height - 20)
    tall = min(_TALLEST_POT, upper.height - 10)
    places = Places(area, around(upper.center, tall * 1.9, tall))
    suit = view.played[-1].suit if view.played and (view.wanted or view.boodle or view.turn is None) else None
    by_suit = {row.suit: row for row in view.rows}
    put_by = [by_suit[each] for each in dict.fromkeys(card.suit for card in view.played) if each != suit]
    if view.boodle:
        corner = FRect(area.right - _BOODLE, area.top + 16, _BOODLE, area.height - 24)
        _lay_boodle(places, corner, len(view.boodle))
        suits = FRect(area.left, area.top + 2, area.width - _BOODLE - 22, area.height * 0.56)
        _lay_earlier_suits(places, suits, put_by, view)
        lower = FRect(suits.left + _DEAD_HAND, suits.bottom + 6, suits.width - _DEAD_HAND, 0)
        lower.height = area.bottom - lower.top - 8
        if view.round:
            places.dead_hand = FRect(area.left - 4, lower.top, _DEAD_HAND, lower.height)
    else:
        _square_up(places, FRect(upper.topleft, (places.pot.left - upper.left - 10, upper.height)), put_by)
    _lay_suit(places, lower, view, by_suit.get(suit or ""))
    return places


def _lay_boodle(places: Places, area: FRect, count: int) -> None:
    height = round(min(area.height / 2 - 16, (area.width / 2 - 8) / ASPECT))
    for number in range(count):
        x = area.centerx + area.width / 4 * (1 if number % 2 else -1)
        places.boodle.append(Pose(x, area.top + height / 2 + (height + 18) * (number // 2), height))
    places.captions.append(("BOODLE", (area.centerx, area.top - 10)))


def _lay_earlier_suits(places: Places, area: FRect, rows: list[Row], view: ChipView) -> None:
    """Each card where its rank belongs, so that the gaps show. The latest suit is nearest."""
    across = (area.width - 8) / len(view.ranks)
    height = round(min(area.height / max(1, len(rows)) - 5, (across - 1) / ASPECT))
    missing = _stops(view)
    for number, row in enumerate(reversed(rows)):
        y = area.bottom - 4 - (height + 3) * (number + 0.5)
        places.packed[row.suit] = FRect(area.left, y - height / 2, area.width, height)
        for place, card in enumerate(row.places):
            laid = places.cards if card in row.played else places.stops if card in missing else places.gaps
            laid[card] = Pose(area.left + 4 + across * (place + 0.5), y, height)


def _square_up(places: Places, area: FRect, rows: list[Row]) -> None:
    """A whole suit has nothing more to tell."""
    height = round(min(72, area.height - 30, area.width / 3.2 / ASPECT))
    for number, row in enumerate(rows):
        x = area.centerx + (height * ASPECT + 4) * (number - (len(rows) - 1) / 2)
        places.cards |= dict.fromkeys(row.played, Pose(x, area.centery + 8, height))
        places.buried.update(row.played[:-1])
    places.captions += [
        (f"{amount(len(rows), 'suit')} done".upper(), (area.centerx, area.centery - height / 2 - 4))
    ] * bool(rows)


def _lay_suit(places: Places, area: FRect, view: ChipView, row: Row | None) -> None:
    """Each unbroken run is a group, and so is the place for the next card."""
    last = next((event for event in reversed(view.history) if isinstance(event, Played | Stopped)), None)
    missing = last.missing if isinstance(last, Stopped) and view.turn is not None else None
    stops = _stops(view)
    apart = {*stops, *view.wanted}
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
            elif card in stops:
                places.stops[card] = pose._replace(height=round(pose.height * 0.8))
            else:
                places.cards[card] = pose


def _stops(view: ChipView) -> set[Card | None]:
    return {event.missing for event in view.history if isinstance(event, Stopped)}


def _every_suit_in_play(area: FRect, view: ChipView) -> Places:
    """A row to a suit, with the sevens in a column, so that a card keeps its place as its row grows."""
    pot = round(min(area.height * 0.5, area.width * 0.15))
    down = min(_TALLEST_ROW, (area.height - 8) / len(view.rows))
    across = min(down * ASPECT, (area.width - pot - 12) / len(view.ranks))
    height = round(min(down - 4, (across - 1) / ASPECT))
    left = area.centerx - (across * len(view.ranks) + pot + 12) / 2
    places = Places(area, around((2 * area.centerx - left - pot / 2, area.centery - 6), pot, pot))
    for number, row in enumerate(view.rows):
        y = area.centery - 3 + down * (number - (len(view.rows) - 1) / 2)
        for place, card in enumerate(row.places):
            pose = Pose(left + across * (place + 0.5), y, height)
            if card in row.played:
                places.cards[card] = pose
            elif card in view.wanted:
                places.ghosts[card] = pose
    return places
