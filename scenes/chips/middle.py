"""The middle of the table: the four rows, and the pot or the boodle cards. Drawn from a view alone."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from assets.deck import ASPECT
from assets.suits import pip
from game.cards import RANKS, SUITS, Card
from game.chips.events import Stopped, chips
from game.chips.view import ChipView
from scenes import theme
from scenes.chips.stacks import draw_heap, draw_stack
from scenes.paint.cache import cached
from scenes.paint.canvas import Point, around
from scenes.paint.reuse import reused
from scenes.table.seats import draw_note
from scenes.table.slots import Pose, Slot
from scenes.ui import Ui

_NARROWEST_SIDE, _WIDEST_SIDE = 136, 210
_SIGN, _GAP = 26, 3
_DEAD_HAND = 58
_TALLEST_STAKE = 12
_pip = cached(pip)


class Middle(NamedTuple):
    """Where everything in the middle lies."""

    rows: FRect
    places: tuple[tuple[Pose, ...], ...]
    left: FRect  # free for words, under the dead hand if there is one
    right: FRect
    dead_hand: FRect

    def row(self, number: int) -> FRect:
        first = self.places[number][0]
        return around((self.rows.centerx, first.y), self.rows.width, first.height + 2)

    def place(self, view: ChipView, card: Card) -> Pose:
        row, place = view.place_of(card)
        return self.places[row][place]

    @property
    def pot(self) -> FRect:
        width = min(150, self.right.width - 8)
        return around((self.right.centerx, self.right.centery - 16), width, width)

    def boodle(self, number: int) -> Pose:
        height = round(min((self.right.width / 2 - 8) / ASPECT, (self.right.height - 20) / 2 - 28))
        x = self.right.centerx + (number % 2 - 0.5) * (height * ASPECT + 10)
        return Pose(x, self.right.centery - 3 + (number // 2 - 0.5) * (height + 28), height)

    def stake(self, number: int) -> Point:
        pose = self.boodle(number)
        return pose.x + pose.height * 0.12, pose.y + pose.height * 0.33

    @property
    def stock(self) -> Pose:
        return Pose(*self.rows.center, round(self.rows.height * 0.4))


def middle_of(area: FRect, view: ChipView) -> Middle:
    return _middle((area.x, area.y, area.w, area.h), bool(view.dead))


@lru_cache(maxsize=4)
def _middle(room: tuple[float, float, float, float], dead_hand: bool) -> Middle:
    area = FRect(room)
    widest = (area.width - 2 * _NARROWEST_SIDE - _SIGN - 16) / len(RANKS) - _GAP
    height = int(min(area.height / len(SUITS) - 4, widest / ASPECT))
    step, down = height * ASPECT + _GAP, min(area.height / len(SUITS), height + 12)
    rows = around(area.center, _SIGN + step * len(RANKS), down * len(SUITS))
    places = tuple(
        tuple(
            Pose(rows.left + _SIGN + step * (place + 0.5), rows.top + down * (row + 0.5), height)
            for place in range(len(RANKS))
        )
        for row in range(len(SUITS))
    )
    side = min(_WIDEST_SIDE, rows.left - area.left - 8)
    left, right = (
        FRect(x, rows.top + 1, side, rows.height - 2) for x in (rows.left - 8 - side, rows.right + 8)
    )
    dead = FRect(left.topleft, (side, _DEAD_HAND * dead_hand))
    return Middle(rows, places, FRect(left.left, dead.bottom, side, left.height - dead.height), right, dead)


def card_slots(middle: Middle, view: ChipView) -> list[Slot]:
    """The dead hand, and the cards in the rows with the latest outlined."""
    area = middle.dead_hand
    slots = [
        Slot(("dead", n), None, Pose(area.left + 17 + 20 * n / view.dead, area.top + 24, 44), order=n)
        for n in range(view.dead)
    ]
    poses = {
        card: pose
        for row, line in zip(view.rows, middle.places, strict=True)
        for card, pose in zip(row.places, line, strict=True)
    }
    return slots + [
        Slot(
            "row",
            card,
            poses[card],
            outline=theme.SKY if card == view.played[-1] else None,  # gold is for where a card can go
            large_index=True,
        )
        for card in view.played
    ]


def draw_places(ui: Ui, middle: Middle, view: ChipView) -> None:
    """All but the cards that were dealt."""
    for number, suit in enumerate(SUITS):
        _draw_row(ui, middle.row(number), suit, middle.places[number])
    for event in view.history:
        if isinstance(event, Stopped) and event.missing:
            _draw_stop(ui, middle.place(view, event.missing), event.missing)
    for card in view.wanted:
        draw_ghost(ui, middle.place(view, card), card.label)
    if view.has_pot:
        _draw_pot(ui, middle.pot, view.pot)
    if view.boodle:
        _draw_boodle(ui, middle, view)
    if view.dead:
        area = middle.dead_hand
        ui.text("Dead hand", (area.left + 60, area.top + 15), theme.LABEL, width=area.width - 60)
        ui.text(f"{view.dead} cards", (area.left + 60, area.top + 33), theme.SMALL, width=area.width - 60)


@reused
def _draw_row(ui: Ui, area: FRect, suit: str, places: tuple[Pose, ...]) -> None:
    ui.box(area, theme.WELL, 6)
    colour = theme.RED_SUIT if suit in "HD" else theme.MUTED
    ui.image(_pip(suit, ui.px(16), colour), (area.left + _SIGN / 2 + 1, area.centery))
    for pose in places:
        ui.box(pose.area.inflate(-2, -4), theme.STRIPE, 3)


@reused
def draw_ghost(ui: Ui, pose: Pose, label: str, dashed: bool = True) -> None:
    """The outline of a card that could go here."""
    ui.box(pose.area, theme.PANEL, 4)
    if dashed:
        ui.dashed_box(pose.area, theme.CREAM, 4)
    ui.text(label, pose.centre, theme.FIGURE, "centre", pose.area.width - 6)


@reused
def _draw_stop(ui: Ui, pose: Pose, missing: Card) -> None:
    ui.box(pose.area.inflate(-2, -4), theme.VELVET[0], 4, theme.OUTLINE)
    width = pose.area.width - 5
    ui.text(missing.label, (pose.x, pose.y - 9), theme.LABEL, "centre", width)
    ui.text("Stop", (pose.x, pose.y + 10), theme.SMALL.tinted(theme.BAD), "centre", width)


@reused
def _draw_pot(ui: Ui, area: FRect, amount: int) -> None:
    ui.box(area, theme.WELL, area.width / 2, theme.GOLD_LINE, 2)
    ui.box(area.inflate(-12, -12), theme.WELL, area.width / 2 - 6, theme.LINE)
    draw_heap(ui, (area.centerx, area.centery + area.height * 0.1), area.width * 0.26, amount)
    ui.text("Pot", (area.centerx, area.bottom + 16), theme.SECTION, "centre")
    ui.text(chips(amount), (area.centerx, area.bottom + 37), theme.STRONG, "centre")


def _draw_boodle(ui: Ui, middle: Middle, view: ChipView) -> None:
    ui.text("Boodle", (middle.right.centerx, middle.boodle(0).area.top - 13), theme.SECTION, "centre")
    for number, stake in enumerate(view.boodle):
        pose, taken = middle.boodle(number), not stake.chips and stake.card in view.played
        ui.card(stake.card, pose.centre, pose.height, dim=taken)
        draw_stack(ui, middle.stake(number), pose.height * 0.38, min(_TALLEST_STAKE, stake.chips))
        text = "Won" if taken else chips(stake.chips)
        draw_note(ui, (pose.x, pose.area.bottom + 13), text, pose.area.width + 8)
