"""The middle of the table: the suits, and the pot or the boodle cards. Drawn from a view alone."""

from collections.abc import Sequence

from pygame import FRect

from game.cards import SUIT_NAMES, rank_label
from game.chips.events import Played, chips
from game.chips.view import ChipView
from game.sitting import Player
from scenes import theme
from scenes.chips.places import Places
from scenes.chips.stacks import draw_heap, draw_stack
from scenes.paint.canvas import Point
from scenes.paint.reuse import reused
from scenes.table.close_up import Exhibit
from scenes.table.seats import draw_note
from scenes.table.slots import Pose, Slot
from scenes.ui import Ui

_TALLEST_STAKE, _DEAD_SHOWN, _WIDEST_NOTE = 12, 4, 68


def card_slots(places: Places, view: ChipView) -> list[Slot]:
    """The dead hand, and the cards that have been played."""
    slots = []
    if area := places.dead_hand:
        poses = (
            Pose(area.left + 22 + 2 * n, area.centery, round(area.height - 4)) for n in range(_DEAD_SHOWN)
        )
        slots = [Slot(("dead", n), None, pose, order=n) for n, pose in enumerate(poses)]
    shown = (card for card in places.cards if card not in places.buried)
    return slots + [
        Slot("row", card, places.cards[card], large_index=places.cards[card].height < 84) for card in shown
    ]


def exhibits(places: Places, view: ChipView) -> dict[str, Exhibit]:
    """The suits that have been started."""
    room = places.area.inflate(0, -places.area.height / 2).move_to(bottom=places.area.bottom + 24)
    return {
        f"suit {row.suit}": Exhibit(
            f"The {SUIT_NAMES[row.suit]} played so far", [view.in_order(row.played)], room.inflate(0, 24)
        )
        for row in view.rows
        if row.suit in places.lanes
    }


def stake_at(pose: Pose) -> Point:
    """Where chips stand on a boodle card."""
    return pose.x + pose.height * 0.1, pose.y + pose.height * 0.2


def draw_stakes(ui: Ui, places: Places, view: ChipView) -> None:
    if places.lanes:
        first, *rest = places.lanes.values()
        ui.box(first.unionall(rest).inflate(10, 12), theme.WELL, 7, theme.PRINT_LINE)
    for card, pose in places.gaps.items():
        ui.text(rank_label(card.rank), pose.centre, theme.PRINTED.tinted(theme.MUTED), "centre")
    if view.has_pot:
        _draw_pot(ui, places.pot, view.pot)
    for pose, stake in zip(places.boodle, view.boodle, strict=True):
        taken = not stake.chips and stake.card in view.played
        ui.card(stake.card, pose.centre, pose.height, dim=taken)
        draw_stack(ui, stake_at(pose), pose.height * 0.42, min(_TALLEST_STAKE, stake.chips))
        draw_note(ui, (pose.x, pose.area.bottom + 3), "Won" if taken else chips(stake.chips), _WIDEST_NOTE)
    if area := places.dead_hand:
        words = FRect(area.left + 54, area.centery - 18, area.width - 54, 36)
        ui.paragraph(f"Dead hand\n{view.dead} cards", words, theme.SMALL.tinted(theme.PRINT))
    for card, pose in places.stops.items():
        ui.box(pose.area, theme.WELL, 4, theme.BAD)
        ui.text(card.label, (pose.x, pose.y - 8), theme.LABEL, "centre", pose.area.width + 4)
        ui.text("Stop", (pose.x, pose.y + 9), theme.SMALL.tinted(theme.BAD), "centre", pose.area.width + 4)
    for text, at in places.captions:
        ui.text(text, at, theme.PRINTED, "centre")


def draw_places(ui: Ui, places: Places) -> None:
    """Where the next cards go."""
    for card, pose in places.ghosts.items():
        draw_ghost(ui, pose, card.label if card else "Lead", theme.PRINT)


def draw_last_player(ui: Ui, places: Places, view: ChipView, players: Sequence[Player]) -> None:
    """The latest card wears its player's face, for whoever has just looked up."""
    last = next((event for event in reversed(view.history) if isinstance(event, Played)), None)
    if last and (pose := places.cards.get(last.card)):
        ui.emblem(players[last.seat].emblem, pose.point(0.24, 0.86), round(min(24, pose.height * 0.34)))


@reused
def draw_ghost(ui: Ui, pose: Pose, label: str, colour: str) -> None:
    """The outline of a card that could go here."""
    ui.dashed_box(pose.area, theme.PRINT_LINE, 5)
    style = theme.Style("serif", 21 if pose.height > 74 else 17, colour)
    ui.text(label, pose.centre, style, "centre", pose.area.width - 2)


@reused
def _draw_pot(ui: Ui, area: FRect, amount: int) -> None:
    ui.box(area, theme.WELL, area.height / 2, theme.PRINT_LINE, 2)
    ui.box(area.inflate(-10, -10), theme.CLEAR, area.height / 2 - 5, theme.PRINT_LINE)
    if wide := area.width > area.height * 1.4:
        heap, words = (area.centerx - area.width * 0.13, area.centery + area.height * 0.13), area.width * 0.3
        x, y = area.centerx + words, area.centery
        ui.text("POT", (x, y - 20), theme.PRINTED, "centre")
        ui.text(str(amount), (x, y + 8), theme.TITLE, "centre")
    else:
        heap = (area.centerx, area.centery + area.height * 0.08)
        ui.text("POT", (area.centerx, area.top - 13), theme.PRINTED, "centre")
        ui.text(str(amount), (area.centerx, area.bottom + 18), theme.TITLE, "centre")
    draw_heap(ui, heap, round(area.height * (0.31 if wide else 0.28)), amount)
