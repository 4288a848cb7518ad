"""Where everything in the middle of the chip table lies. Only suits that have been started take room."""

from dataclasses import dataclass, field
from itertools import chain

from pygame import FRect

from assets.deck import ASPECT
from game.cards import SUITS, Card, Cards
from game.chips.view import ChipView, Row
from game.phrases import amount
from scenes.paint.canvas import Point, around
from scenes.table.slots import Pose
from scenes.table.spread import Spread, area_of

_TALLEST, _TALLEST_POT, _TALLEST_ROW, _SMALL = 136, 170, 84, 62  # heights
_PUT_BY, _WIDEST_BOODLE, _COUNT, _DEAD_HAND = 196, 96, 66, 100  # widths
_HEADING, _PUT_BY_ROW = 28, 63
_SLIP_STRIPS = 2  # shows as much of itself as this many cards do


@dataclass
class Places:
    area: FRect
    pot: FRect  # or the boodle’s tray
    boodle: list[Pose] = field(default_factory=list)
    cards: dict[Card, Pose] = field(default_factory=dict)  # from the bottom up
    buried: set[Card] = field(default_factory=set)
    ghosts: dict[Card | None, Pose] = field(default_factory=dict)  # the cards needed, with None for a lead
    stops: dict[Card, Pose] = field(default_factory=dict)  # the card that the latest run stopped for
    put_by: dict[str, FRect] = field(default_factory=dict)  # the rows of runs that are over, by suit
    captions: list[tuple[str, Point]] = field(default_factory=list)
    slips: dict[Card, FRect] = field(default_factory=dict)  # the cards that earlier runs stopped for
    dead_hand: Pose | None = None

    def place(self, card: Card) -> Pose:
        """Where a card that can be played would go."""
        return self.ghosts.get(card) or self.ghosts[None]

    @property
    def stock(self) -> Pose:
        height = round(self.area.height * 0.42)
        return Pose(self.area.centerx, self.area.bottom - height / 2 - 4, height)


def places_in(area: FRect, view: ChipView) -> Places:
    if view.boodle:
        return _runs_with_stops(area, view)
    return _one_suit_in_play(area, view) if view.one_suit_at_a_time else _every_suit_in_play(area, view)


def _started(view: ChipView) -> list[Row]:
    by_suit = {row.suit: row for row in view.rows}
    return [by_suit[suit] for suit in dict.fromkeys(card.suit for card in view.played)]


def _halves(area: FRect) -> tuple[FRect, FRect]:
    """For the stakes and what has been put by, and below them for the cards in play."""
    upper = FRect(area.topleft, (area.width, round(area.height * 0.54)))
    return upper, FRect(area.left, upper.bottom + 12, area.width, area.height - upper.height - 20)


def _one_suit_in_play(area: FRect, view: ChipView) -> Places:
    upper, lower = _halves(area)
    tall = min(_TALLEST_POT, upper.height - 10)
    places, done = Places(area, around(upper.center, tall * 1.9, tall)), _started(view)
    run = done.pop().played if done and (view.wanted or view.turn is None) else ()
    room = FRect(upper.topleft, (places.pot.left - upper.left - 10, upper.height))
    height = round(min(72, room.height - 30, room.width / 3.2 / ASPECT))
    for row, x in zip(done, _across(room.centerx, len(done), height * ASPECT + 4), strict=True):
        _square_up(places, row.played, Pose(x, room.centery + 8, height))
    if done:
        places.captions.append(
            (f"{amount(len(done), 'suit')} done".upper(), (room.centerx, room.centery - height / 2 - 4))
        )
    _lay_run(places, lower, view, run)
    return places


def _runs_with_stops(area: FRect, view: ChipView) -> Places:
    """The boodle lies where a pot would, between the runs that are over and the dead hand."""
    upper, lower = _halves(area)
    dead = _DEAD_HAND * bool(view.dead)
    step = min((upper.height - 48) * ASPECT + 10, _WIDEST_BOODLE, (upper.width - dead) * 0.13)
    tray = around(upper.center, max(step, _COUNT) * len(view.boodle) + 14, upper.height - 4)
    tray.left = min(max(tray.left, upper.left + _PUT_BY), upper.right - dead - tray.width)
    places, height = Places(area, tray), round((step - 10) / ASPECT)
    for x in _across(tray.centerx, len(view.boodle), max(step, _COUNT)):
        places.boodle.append(Pose(x, tray.centery + 2, height))
    places.captions.append(("BOODLE", (tray.centerx, (tray.top + tray.centery - height / 2) / 2 + 3)))
    if view.dead and view.round:
        x, small = min(tray.right + dead * 0.75, upper.right - dead / 2 + 4), min(_SMALL, height)
        places.dead_hand = Pose(x, upper.top + _HEADING + small / 2, small)
    *over, run = view.runs(view.played) or [()]
    _put_by(places, FRect(area.topleft, (tray.left - area.left - 10, area.height)), view, tuple(chain(*over)))
    _lay_run(places, FRect(tray.left, lower.top, lower.right - tray.left, lower.height), view, run)
    return places


def _across(centre: float, count: int, step: float) -> list[float]:
    return [centre + step * (number - (count - 1) / 2) for number in range(count)]


def _square_up(places: Places, cards: Cards, pose: Pose) -> None:
    places.cards |= dict.fromkeys(cards, pose)
    places.buried.update(cards[:-1])


def _put_by(places: Places, area: FRect, view: ChipView, over: Cards) -> None:
    """A row for each suit, from low to high, with a slip wherever it stopped."""
    rows: dict[str, list[Card]] = {card.suit: [] for card in over}
    for run in view.runs(view.in_order(over)):
        rows[run[0].suit] += (*run, stop) if (stop := view.stop_after(run[-1])) else run
    if not rows:
        return
    down = min(_PUT_BY_ROW, (area.height - _HEADING) / len(SUITS))
    places.captions.append(("PLAYED", (area.left + 32, area.top + _HEADING - 12)))
    for number, (suit, row) in enumerate(rows.items()):
        strips = [1 if card in over else _SLIP_STRIPS for card in row]
        spread = Spread.fitting([1 + sum(strips[:-1])], area.width, down - 5, 0.44)
        x, y = area.left + spread.height * ASPECT / 2, area.top + _HEADING + down * (number + 0.5)
        poses = [Pose(x + spread.step * sum(strips[:at]), y, spread.height) for at in range(len(row))]
        places.put_by[suit] = area_of(poses)
        for card, pose in zip(row, poses, strict=True):
            if card in over:
                places.cards[card] = pose
            else:
                slip = pose.area
                places.slips[card] = (
                    slip if card == row[-1] else slip.move_to(width=spread.step * _SLIP_STRIPS)
                )


def _lay_run(places: Places, area: FRect, view: ChipView, run: Cards) -> None:
    """The cards in play, any card that they stopped for, and the place for the next: under the stakes."""
    stops = [stop] if run and (stop := view.stop_after(run[-1])) else []
    needed = () if view.turn is None else view.wanted or (None,)
    sizes = [size for size in (len(run), len(stops), len(needed)) if size]
    spread = Spread.fitting(sizes, area.width, min(_TALLEST, area.height), 0.4)
    centre = max(places.pot.centerx, area.left + spread.width_of(sizes) / 2)
    poses = chain(*spread.poses(sizes, centre, area.centery - spread.height / 2))
    places.cards |= zip(run, poses, strict=False)
    places.stops |= zip(stops, poses, strict=False)
    places.ghosts |= zip(needed, poses, strict=True)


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
