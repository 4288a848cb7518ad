"""Where everything on the chip table lies. Only suits that have been started take room."""

from dataclasses import dataclass, field
from itertools import pairwise, product

from pygame import FRect

from assets.deck import ASPECT
from game.chips.view import ChipView, Row
from game.core.cards import SUITS, Card
from game.text.messages import Text, msg, plural_msg
from scenes.paint.canvas import Point, around
from scenes.table.layout import Layout, SeatPlace
from scenes.table.slots import Pose

_TALLEST_NEEDED, _TALLEST_ROW, _TALLEST_RUN, _TALLEST_BOODLE, _SET_ASIDE = 260, 84, 140, 110, 72
_RUN_SHOWN = 3
_COUNT, _HEADING, _NOTE = 68, 28, 20  # the room for a boodle card's count, and above and below the card
_IN_PLAY = 1.4  # how much taller the suit in play is than the others
_LEAD = 84
_SHOWING = (1, 0.6, 0.5, 0.4)  # of a card's width in a run, as room runs short
SIGN = 22  # the room for its suit at the head of a row
_GAP = 10  # the least that missing ranks leave
_NAME, _HOLDING, _APART = 150, 154, 40  # for two far seats in a row: the holding is chips and backs
_LAST_MOVE, _DEAD_HAND = 196, 76
_FAR_HEIGHT, _LOW_HEIGHT = 62, 126


@dataclass
class Places:
    area: FRect
    pot: FRect  # or the boodle’s tray
    boodle: list[Pose] = field(default_factory=list)
    cards: dict[Card, Pose] = field(default_factory=dict)  # from the bottom up
    buried: set[Card] = field(default_factory=set)
    ghosts: dict[Card | None, Pose] = field(default_factory=dict)  # the cards needed, with None for a lead
    stops: dict[Card, Pose] = field(default_factory=dict)  # the cards that runs stopped for
    lanes: dict[str, FRect] = field(default_factory=dict)  # marked out on the cloth, by suit
    set_aside: dict[str, FRect] = field(default_factory=dict)  # the rows that are not in play, by suit
    captions: list[tuple[Text, Point]] = field(default_factory=list)

    def place(self, card: Card) -> Pose:
        """Where a card that can be played would go."""
        return self.ghosts.get(card) or self.ghosts[None]

    @property
    def stock(self) -> Pose:
        height = round(self.area.height * 0.42)
        return Pose(self.area.centerx, self.area.bottom - height / 2 - 4, height)


def places_in(area: FRect, view: ChipView, aside: FRect | None = None) -> Places:
    """The stakes stand `aside`, if there is such room, and leave the whole `area` to the rows."""
    if view.boodle:
        return _runs_with_stops(area, view, aside)
    if view.one_suit_at_a_time:
        return _one_suit_in_play(area, view)
    return _every_suit_in_play(area, view, aside)


def _started(view: ChipView) -> list[Row]:
    by_suit = {row.suit: row for row in view.rows}
    return [by_suit[suit] for suit in dict.fromkeys(card.suit for card in view.played)]


def _one_suit_in_play(area: FRect, view: ChipView) -> Places:
    """The pot over the suits that are done, the last few cards played, and largest of all the next."""
    left = area.move_to(width=min(230, area.width * 0.3))
    pot = round(min(left.width * 0.62, area.height * 0.6 - 26))
    places = Places(area, around((left.centerx, area.centery - pot / 2 - 8), left.width - 8, pot))
    done = _started(view)
    run = done.pop().played if done and (view.wanted or view.turn is None) else ()
    room = FRect(left.left, places.pot.bottom + 32, left.width, area.bottom - places.pot.bottom - 36)
    height = round(min(80, room.height, room.width / 3.2 / ASPECT))
    for row, x in zip(done, _across(room.centerx, len(done), height * ASPECT + 4), strict=True):
        places.cards |= dict.fromkeys(row.played, Pose(x, room.top + height / 2, height))
        places.buried.update(row.played[:-1])
    if done:
        caption = plural_msg("{count} SUIT DONE", "{count} SUITS DONE", len(done))
        places.captions.append((caption, (room.centerx, room.top - 14)))
    rest = FRect(left.right + 14, area.top, area.right - left.right - 14, area.height)
    tall = round(min(_TALLEST_NEEDED, area.height - 22, rest.width / 2.5 / ASPECT))
    height = round(tall * 0.72)
    step, run_width = height * ASPECT * 0.36, height * ASPECT * (1 + 0.36 * (_RUN_SHOWN - 1))
    x = rest.centerx + (run_width - tall * ASPECT) / 2  # between the two
    for number, card in enumerate(run):
        back = min(_RUN_SHOWN, len(run) - number) - 1
        places.cards[card] = Pose(x - 8 - height * ASPECT / 2 - step * back, area.centery, height)
    places.buried.update(run[:-_RUN_SHOWN])
    places.ghosts |= dict.fromkeys(_needed(view), Pose(x + 8 + tall * ASPECT / 2, area.centery, tall))
    return places


def _needed(view: ChipView) -> tuple[Card | None, ...]:
    return () if view.turn is None else view.wanted or (None,)


def _across(centre: float, count: int, step: float) -> list[float]:
    return [centre + step * (number - (count - 1) / 2) for number in range(count)]


def _runs_with_stops(area: FRect, view: ChipView, aside: FRect | None) -> Places:
    """The boodle, two by two, and beside it a row for each suit. The suit in play is large."""
    height = round(min(_TALLEST_BOODLE, (area.height - 8 - _HEADING) / 2 - _NOTE))
    across = max(_COUNT, height * ASPECT + 8)
    tray = around(area.center, 2 * across + 18, _HEADING + 2 * (height + _NOTE) + 2)
    tray.left = aside.centerx - tray.width / 2 if aside else area.left
    places = Places(area, tray, captions=[(msg("BOODLE"), (tray.centerx, tray.top + _HEADING / 2 + 3))])
    for y in _across(tray.centery + (_HEADING - _NOTE) / 2 - 1, 2, height + _NOTE):
        places.boodle += [Pose(x, y, height) for x in _across(tray.centerx, 2, across)]
    suits = [row.suit for row in view.rows if row.played]
    left = max(area.left + 10, tray.right + 10)
    room = FRect(left, area.top + 3, area.right - left - (10 if aside else 0), area.height - 7)
    small = min(_SET_ASIDE, room.height / (len(SUITS) - 1 + _IN_PLAY))
    large = min(_TALLEST_RUN, room.height - small * len(suits[1:]))
    top = room.centery - (large + small * len(suits[1:])) / 2
    if suits and _needed(view) == (None,):  # beside all the rows, so that it points to no suit
        tall = min(_LEAD, room.height * 0.4)
        places.ghosts[None] = Pose(room.right - tall * ASPECT / 2, room.centery, tall)
        room.width -= tall * ASPECT + 10
    column = (room.width - SIGN - 5) / len(view.ranks)
    for suit in suits:
        in_play = suit == view.played[-1].suit
        lane = FRect(room.left, top + 1.5, room.width, (large if in_play else small) - 3)
        top = lane.bottom + 1.5
        places.lanes[suit] = lane
        if not in_play:
            places.set_aside[suit] = lane
        _lay_suit(places, lane.inflate(-SIGN - 3, -3).move((SIGN - 3) / 2, 0), view, suit, column)
    if not suits and _needed(view):
        places.ghosts[None] = Pose(*room.center, large)
    return places


def _lay_suit(places: Places, row: FRect, view: ChipView, suit: str, column: float) -> None:
    """Each card, stop and place for a card in its rank's column, or as near to it as the others allow."""
    played = tuple(card for card in view.played if card.suit == suit)
    stops = tuple(filter(None, map(view.stop_after, played)))
    wanted = tuple(card for card in view.wanted if card.suit == suit)
    cards = view.in_order((*played, *stops, *wanted))
    ranks = [view.ranks.index(card.rank) for card in cards]
    for height, showing in product(range(round(row.height), 0, -4), _SHOWING):
        width = height * ASPECT
        widths = [width + 2] * len(cards)
        for at, (card, after) in enumerate(pairwise(cards)):
            if ranks[at + 1] > ranks[at] + 1:
                widths[at] += _GAP
            elif card in played and after in played:
                widths[at] = min(width * showing, max(column, width * _SHOWING[-1]))
        if sum(widths) <= row.width:
            break
    # Large cards shift left, so that a stop or the card that they need has its own column.
    shift = min(SIGN - 4, max(0, width + 2 - column))
    left = (
        row.left if suit in places.set_aside else row.left - shift
    )  # a row that is set aside shows its sign
    for at, card in enumerate(cards):
        usual = row.left + column * ranks[at] - (shift if card in played else 0)
        left = max(left, min(usual, row.right - sum(widths[at:])))
        kind = places.cards if card in played else places.stops if card in stops else places.ghosts
        kind[card] = Pose(left + width / 2, row.centery, height)
        left += widths[at]


def _every_suit_in_play(area: FRect, view: ChipView, aside: FRect | None) -> Places:
    """A row to a suit, with the sevens in a column, so that a card keeps its place as its row grows."""
    pot = round(min(area.height * 0.5, area.width * 0.15))
    down = min(_TALLEST_ROW, (area.height - 8) / len(view.rows))
    beside = 0 if aside else pot + 12
    across = min(down * ASPECT + (3 if aside else 0), (area.width - beside) / len(view.ranks))
    height = round(min(down - 4, (across - 1) / ASPECT))
    left = area.centerx - (across * len(view.ranks) - beside) / 2
    # At the left, where no seat's own chips stand next to it.
    places = Places(area, around((left - 12 - pot / 2, area.centery - 6), pot, pot))
    for number, row in enumerate(view.rows):
        y = area.centery - 3 + down * (number - (len(view.rows) - 1) / 2)
        for place, card in enumerate(row.places):
            pose = Pose(left + across * (place + 0.5), y, height)
            if card in row.played:
                places.cards[card] = pose
            elif card in view.wanted:
                places.ghosts[card] = pose
    return places


def _is_far(place: SeatPlace, layout: Layout) -> bool:
    return layout.piles.left < place.name.centerx < layout.piles.right


def beside_last_move(layout: Layout, view: ChipView, is_shown: bool) -> Layout:
    """On the television the last move has the left of the middle, above any dead hand."""
    middle = layout.middle
    column = middle.move_to(width=_LAST_MOVE)
    corner = column.move_to(height=_DEAD_HAND).move_to(bottom=column.bottom + 6)
    last_move = column.move_to(height=corner.top - column.top) if view.boodle else column
    rest = FRect(column.right + 14, middle.top, middle.right - column.right - 14, middle.height)
    if not is_shown and not view.boodle:
        return layout
    return layout.with_middle(rest)._replace(corner=corner, last_move=last_move if is_shown else None)


def sides_lowered(layout: Layout) -> Layout:
    """A seat alone at each side moves down beside the hand."""
    middle, hand = layout.middle, layout.hand
    sides = {seat: at for seat, at in layout.seats.items() if not _is_far(at, layout)}
    if len(sides) != 2 or len(layout.seats) == 2:  # three players have long hands, and room to spare
        return layout
    seats = dict(layout.seats)
    for seat, (name, cards) in sides.items():
        lower = name.move_to(top=hand.bottom - _LOW_HEIGHT)
        top = lower.bottom + 5
        seats[seat] = SeatPlace(lower, FRect(cards.left, top, cards.width, hand.bottom - top))
    aside = FRect(hand.left + 6, middle.top, middle.left - hand.left - 14, middle.height)
    hand, prompt = (each.inflate(middle.width - each.width, 0) for each in (hand, layout.prompt))
    return layout._replace(seats=seats, hand=hand, prompt=prompt, aside=aside)


def far_seats_in_a_row(layout: Layout) -> Layout:
    """Two of them, with their backs beside their names, if the table is wide enough."""
    piles = layout.piles
    far = {seat: at for seat, at in layout.seats.items() if _is_far(at, layout)}
    if len(far) != 2 or piles.width < 2 * (_NAME + _HOLDING) + _APART:
        return layout
    seats, left = dict(layout.seats), piles.centerx - _APART / 2 - _NAME - _HOLDING
    for seat, at in far.items():
        row = FRect(left, at.name.top, _NAME + _HOLDING, _FAR_HEIGHT)
        name = FRect(0, 0, _NAME, at.name.height).move_to(midleft=row.midleft)
        seats[seat] = SeatPlace(name, FRect(name.right + 8, row.top + 4, _HOLDING, row.height - 4))
        left = row.right + _APART
    top = row.bottom + 7
    return layout._replace(seats=seats, piles=FRect(piles.left, top, piles.width, piles.bottom - top))
