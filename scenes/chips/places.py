"""Where everything in the middle of the chip table lies. Only suits that have been started take room."""

from dataclasses import dataclass, field
from itertools import chain, pairwise

from pygame import FRect

from assets.deck import ASPECT
from game.cards import Card
from game.chips.events import Stopped
from game.chips.view import ChipView, Row
from game.phrases import amount
from scenes.paint.canvas import Point, around
from scenes.table.slots import Pose
from scenes.table.spread import STRIP, Spread

_TALLEST, _TALLEST_POT, _DEAD_HAND, _BOODLE, _TALLEST_ROW = 136, 170, 58, 140, 84
_ROW_GAP = 5


@dataclass
class Places:
    area: FRect
    pot: FRect
    boodle: list[Pose] = field(default_factory=list)
    cards: dict[Card, Pose] = field(default_factory=dict)  # from the bottom up
    buried: set[Card] = field(default_factory=set)
    ghosts: dict[Card | None, Pose] = field(default_factory=dict)  # the cards needed, with None for a lead
    lanes: dict[str, FRect] = field(default_factory=dict)  # for each suit, where runs can break off
    stops: dict[Card, Pose] = field(default_factory=dict)  # the cards at which they did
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
    if view.boodle:
        return _suits_with_stops(area, view)
    return _one_suit_in_play(area, view) if view.one_suit_at_a_time else _every_suit_in_play(area, view)


def _started(view: ChipView) -> list[Row]:
    by_suit = {row.suit: row for row in view.rows}
    return [by_suit[suit] for suit in dict.fromkeys(card.suit for card in view.played)]


def _one_suit_in_play(area: FRect, view: ChipView) -> Places:
    """The pot and the suits that are done above, and the suit in play below them."""
    upper = FRect(area.topleft, (area.width, round(area.height * 0.54)))
    lower = FRect(area.left, upper.bottom + 12, area.width, area.height - upper.height - 20)
    tall = min(_TALLEST_POT, upper.height - 10)
    places, done = Places(area, around(upper.center, tall * 1.9, tall)), _started(view)
    run = done.pop().played if done and (view.wanted or view.turn is None) else ()
    _square_up(places, FRect(upper.topleft, (places.pot.left - upper.left - 10, upper.height)), done)
    needed = () if view.turn is None else view.wanted or (None,)
    sizes = [size for size in (len(run), len(needed)) if size]
    spread = Spread.fitting(sizes, lower.width, min(_TALLEST, lower.height), 0.4)
    poses = list(chain(*spread.poses(sizes, lower.centerx, lower.centery - spread.height / 2)))
    places.cards |= dict(zip(run, poses, strict=False))
    places.ghosts |= dict(zip(needed, poses[len(run) :], strict=True))
    return places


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


def _suits_with_stops(area: FRect, view: ChipView) -> Places:
    """A row for each suit that has been started, from low to high, with the suit in play largest."""
    places, rows = Places(area, around(area.center, 0, 0)), _started(view)
    side = FRect(area.right - _BOODLE, area.top + 16, _BOODLE, area.height - 20)
    _lay_boodle(places, side.inflate(0, -_DEAD_HAND).move_to(top=side.top), len(view.boodle))
    if view.round:
        places.dead_hand = FRect(side.left, side.bottom - _DEAD_HAND + 6, side.width, _DEAD_HAND - 6)
    room = FRect(area.left + 6, area.top + 8, area.width - _BOODLE - 26, area.height - 20)
    tall = min(_TALLEST_ROW, room.height * 1.5 / (len(rows) + 0.5))
    short = min(
        room.width / len(view.ranks) / ASPECT - 1, (room.height - tall) / max(1, len(rows) - 1) - _ROW_GAP
    )
    top = room.centery - (tall + (short + _ROW_GAP) * (len(rows) - 1)) / 2
    leads = view.turn is not None and not view.wanted
    for row in rows:
        in_play = row.suit == view.played[-1].suit
        lane = FRect(room.left, top, room.width, round(tall if in_play else short))
        _lay_row(places, lane, view, row, leads and in_play)
        places.lanes[row.suit], top = lane, lane.bottom + _ROW_GAP
    if leads and not rows:
        places.ghosts[None] = Pose(*room.center, round(tall))
    return places


def _lay_boodle(places: Places, area: FRect, count: int) -> None:
    height = round(min(area.height / 2 - 16, (area.width / 2 - 8) / ASPECT))
    for number in range(count):
        x = area.centerx + area.width / 4 * (1 if number % 2 else -1)
        places.boodle.append(Pose(x, area.top + height / 2 + (height + 16) * (number // 2), height))
    places.captions.append(("BOODLE", (area.centerx, area.top - 10)))


def _lay_row(places: Places, lane: FRect, view: ChipView, row: Row, leads: bool) -> None:
    """Each rank under its fellows, but for giving way to what is seen whole: a run's end, a stop, a place."""
    stops = {event.missing for event in view.history if isinstance(event, Stopped)}
    cells: list[Card | None] = [*row.places, *[None] * leads]
    ends = {
        card for card, above in pairwise([*cells, None]) if card in row.played and above not in row.played
    }
    whole = [card is None or card in ends or card in stops or card in view.wanted for card in cells]
    column = lane.width / len(row.places)
    width = min(lane.height * ASPECT, lane.width / sum(1 if each else STRIP for each in whole) - _ROW_GAP)
    needs = [
        STRIP * width if not seen else min(column, width) if card in stops else width + 3 * (width > column)
        for card, seen in zip(cells, whole, strict=True)
    ]
    lefts = _made_room([lane.left + column * place for place in range(len(cells))], needs, lane.right)
    for card, left, right in zip(cells, lefts, [*lefts[1:], lane.right], strict=True):
        pose = Pose(left + max(column, width) / 2, lane.centery, round(width / ASPECT))
        between = pose._replace(x=(left + right) / 2, height=min(pose.height, (column - 1) / ASPECT))
        if card is None or card in view.wanted:
            places.ghosts[card] = pose
        elif card in row.played:
            places.cards[card] = pose
        elif card in stops:
            places.stops[card] = between
        else:
            places.gaps[card] = between


def _made_room(lefts: list[float], widths: list[float], limit: float) -> list[float]:
    """The same left edges, moved just enough that each thing has its width, and the last ends by `limit`."""
    moved = list(lefts)
    for at in range(1, len(moved)):
        moved[at] = max(moved[at], moved[at - 1] + widths[at - 1])
    for at in reversed(range(len(moved))):
        limit = moved[at] = min(moved[at], limit - widths[at])
    return moved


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
