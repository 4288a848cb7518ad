"""A seat at the table: its plaque, and the cards in front of it."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import FRect

from assets.deck import ASPECT
from game.cards import Card, Cards
from game.sitting import Player
from scenes import theme
from scenes.paint.canvas import Point, around
from scenes.paint.reuse import reused
from scenes.table.slots import Pose, Slot
from scenes.ui import Ui

_Area = tuple[float, float, float, float]  # a rectangle that can be a key

STRIP = 0.31  # the share of a card's width that must show for it to be read
_FAN_DEGREES = 26
_ROOMY = 130


@reused
def draw_plaque(ui: Ui, area: FRect, player: Player, score: str, in_turn: bool, dealer: bool) -> None:
    radius = area.height / 2
    if in_turn:
        ui.glow(area, theme.GOLD_LINE, 10, radius)
        ui.button_face(area, theme.PRIMARY, radius)
    else:
        ui.box(area, theme.PLATE, radius, theme.LINE)
    ui.emblem(player.emblem, (area.left + radius, area.centery), area.height - 6)
    x, width = area.left + area.height + 2, area.width - area.height - 10
    ink, quiet = (theme.INK, theme.INK) if in_turn else (theme.CREAM, theme.MUTED)
    ui.text(player.name, (x, area.centery - 8.5), theme.LABEL.tinted(ink), width=width)
    if player.bot and area.width > _ROOMY:
        score += f" · {player.bot.capitalize()}"
    ui.text(score, (x, area.centery + 8.5), theme.SMALL.tinted(quiet), width=width)
    if player.stand_in:
        _draw_token(ui, (area.left + 5, area.bottom - 6), lambda at: ui.icon("computer", at, 12, theme.INK))
    if dealer:
        style = theme.Style("serif-bold", 11, theme.INK)
        _draw_token(ui, (area.left + 4, area.top + 5), lambda at: ui.text("D", at, style, "centre"))


def _draw_token(ui: Ui, centre: Point, draw_mark: Callable[[Point], object]) -> None:
    ui.box(around(centre, 18, 18), theme.CREAM, 9, theme.INK)
    draw_mark(centre)


@reused
def draw_note(ui: Ui, centre: Point, text: str, width: float, colour: str = theme.CREAM) -> None:
    """A few words on a dark pill, readable over cards or felt."""
    area = around(centre, min(width, ui.text_width(text, theme.SMALL) + 16), 19)
    ui.box(area, theme.PANEL, area.height / 2, theme.LINE)
    ui.text(text, area.center, theme.SMALL.tinted(colour), "centre", area.width - 10)


def fan_of_backs(seat: int, count: int, area: FRect, order: float) -> tuple[Slot, ...]:
    """`order`, from 0 to 1, is this seat's place in each circuit of the deal."""
    return _fan(seat, count, (area.centerx, area.top, area.width, area.height), order)


@lru_cache(maxsize=32)
def _fan(seat: int, count: int, area: _Area, order: float) -> tuple[Slot, ...]:
    x, top, width, room = area
    height = round(min(room - 17, width * 0.42))
    step = min(height * 0.26, (width - height * (ASPECT + 0.3)) / max(1, count - 1))
    turn = min(5, _FAN_DEGREES / max(1, count - 1))
    slots = []
    for number in range(count):
        aside = number - (count - 1) / 2
        droop = abs(aside * step * aside * turn) * 0.0087
        pose = Pose(x + aside * step, top + height / 2 + 1 + droop, height, round(aside * turn))
        slots.append(Slot(("back", seat, number), None, pose, seat, number + order))
    return tuple(slots)


def face_up(
    seat: int, groups: Sequence[Cards], area: FRect, is_wild: Callable[[Card], bool], dim_last: bool = False
) -> list[Slot]:
    """A hand that everyone may see, in as few rows as keep it readable, with its groups a little apart."""
    wilds = frozenset(card for group in groups for card in group if is_wild(card))
    return list(_face_up(seat, tuple(groups), (area.x, area.y, area.w, area.h), wilds, dim_last))


@lru_cache(maxsize=16)
def _face_up(
    seat: int, groups: tuple[Cards, ...], room: _Area, wilds: frozenset[Card], dim_last: bool
) -> tuple[Slot, ...]:
    area = FRect(room)
    cards = [(card, group) for group, held in enumerate(groups) for card in held]
    rows, height = 1, round(area.height - 8)
    while (per_row := -(-len(cards) // rows)) and height * ASPECT * (1 + STRIP * (per_row - 1)) > area.width:
        rows += 1
        height = round(area.height / (1 + 0.42 * (rows - 1)))
    slots = []
    for row in range(rows):
        line = cards[row * per_row : (row + 1) * per_row]
        width = height * ASPECT
        breaks = len({group for _, group in line}) - 1
        step = min(width * 0.42, (area.width - width) / max(1, len(line) - 1 + breaks * 0.3))
        step = max(step, min(width * STRIP, (area.width - width) / max(1, len(line) - 1)))
        gap = min(width * 0.7, (area.width - width - step * (len(line) - 1)) / max(1, breaks))
        x = area.centerx - (step * (len(line) - 1) + gap * breaks) / 2
        for number, (card, group) in enumerate(line):
            pose = Pose(
                x + number * step + gap * (group - line[0][1]), area.top + height * (0.5 + 0.42 * row), height
            )
            place = row * per_row + number
            twin = sum(other == card for other, _ in cards[:place])
            dim = dim_last and group == len(groups) - 1
            slots.append(Slot(("shown", seat, twin), card, pose, seat, place, card in wilds, dim=dim))
    return tuple(slots)
