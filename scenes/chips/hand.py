"""The near side of the table: the hand, or at a shared screen the one card or chip that is on offer."""

from functools import partial

from pygame import FRect

from assets.deck import ASPECT
from game.cards import Card, Cards
from scenes import theme
from scenes.chips.frame import Frame, card_key
from scenes.chips.stacks import draw_stack
from scenes.controls.targets import Target
from scenes.paint.canvas import around
from scenes.table.slots import Pose, Slot
from scenes.ui import Ui

_LIFT = 5
_HEADROOM = 6


def hand_poses(cards: Cards, area: FRect) -> list[Pose]:
    """Side by side, with the suits a little apart."""
    height = round(area.height - _HEADROOM)
    width, breaks = height * ASPECT, len({card.suit for card in cards}) - 1
    step = min(width * 0.72, (area.width - width) / max(1, len(cards) - 1 + breaks * 0.6))
    x = area.centerx - step * (len(cards) - 1 + breaks * 0.6) / 2
    poses = []
    for number, card in enumerate(cards):
        if number and card.suit != cards[number - 1].suit:
            x += step * 0.6
        poses.append(Pose(x + step * number, area.bottom - height / 2, height))
    return poses


def draw_hand(ui: Ui, frame: Frame, area: FRect) -> list[Slot]:
    """Draws all but the cards, whose slots are returned."""
    view, turn = frame.view, frame.turn
    if view.seat is not None:
        seat, cards = view.seat, view.in_order(view.hand)
    elif turn and view.turn is not None:
        seat, cards = view.turn, frame.playable
        _draw_offer(ui, frame, area, seat)
    else:
        dealt = not frame.dealing
        if dealt and view.turn is not None and not frame.curtained:
            _draw_waiting(ui, frame, area, view.turn)
        return []
    poses = hand_poses(cards, area)
    for number, (card, pose) in enumerate(zip(cards, poses, strict=True)):
        _add_target(ui, frame, card, pose, poses[number + 1].area.left if card != cards[-1] else area.right)
    return [
        _slot(ui, frame, seat, card, pose)._replace(order=number + 0.5)
        for number, (card, pose) in enumerate(zip(cards, poses, strict=True))
    ]


def _add_target(ui: Ui, frame: Frame, card: Card, pose: Pose, covered_from: float) -> None:
    key, area = card_key(card), pose.area.union(pose.area.move(0, -2 * _LIFT))
    area.width = min(area.width, covered_from - area.left)
    press, pick_up = partial(frame.press_card, card), partial(frame.pick_up, card, pose.centre)
    ui.add(Target(key, area, press, pick_up, ring=None, default=key == frame.first_key))


def _slot(ui: Ui, frame: Frame, seat: int, card: Card, pose: Pose) -> Slot:
    drag, key = frame.drag, card_key(card)
    playable, hinted, selected = card in frame.playable, card == frame.hinted, card == frame.selected
    # When any card will do, marking them all would say nothing. A selected card stands alone.
    marked = playable and (frame.forced is not None or len(frame.playable) < len(frame.view.hand))
    marked = marked and frame.selected is None
    held = drag is not None and drag.card == card
    if drag and held:
        pose = Pose(*drag.centre, pose.height)
    else:
        # A hinted card keeps room for its tag, and an offered one stays on its plate.
        stands_out = marked and not hinted and frame.snapshot.my_turn
        pose = pose._replace(y=pose.y - _lift(selected, stands_out, ui.lit(key)))
    if ui.focused(key):
        cap = "pad a" if ui.device == "gamepad" else "enter"
        ui.key_caps.append((cap, (pose.area.left + 20, pose.y + 30)))
    return Slot(
        ("hand", seat),
        card,
        pose,
        seat,
        private=True,
        held=held,
        dim=len(frame.playable) > 1 and not playable,
        outline=_outline(ui.focused(key), hinted, marked or selected),
        badge="HINT" if hinted else "",
    )


def _lift(selected: bool, stands_out: bool, lit: bool) -> float:
    if selected:
        return 3 * _LIFT
    if stands_out:
        return 2 * _LIFT
    return _LIFT if lit else 0


def _outline(focused: bool, hinted: bool, marked: bool) -> str | None:
    if focused:
        return theme.FOCUS
    if hinted:
        return theme.SKY
    return theme.GOLD if marked else None


def _draw_offer(ui: Ui, frame: Frame, area: FRect, seat: int) -> None:
    plate = _draw_plate(ui, frame, area, seat)
    text = "No choice, so the hand stays hidden."
    ui.paragraph(text, FRect(plate.centerx + 62, plate.top, 170, plate.height), theme.NOTE, middle=True)
    if not frame.playable:
        place = around(plate.center, 80, 80)
        ui.add(Target("chip", place, frame.press_pot, default=True, ring=40))
        ui.box(place, theme.GOLD_WASH, 40, theme.GOLD, 4 if ui.hovered("chip") else 2)
        draw_stack(ui, place.center, 58)


def _draw_waiting(ui: Ui, frame: Frame, area: FRect, seat: int) -> None:
    plate = _draw_plate(ui, frame, area, seat)
    ui.icon("computer", plate.center, 34, theme.MUTED)


def _draw_plate(ui: Ui, frame: Frame, area: FRect, seat: int) -> FRect:
    player, plate = frame.snapshot.sitting.players[seat], around(area.center, 500, area.height + 4).move(0, 2)
    ui.box(plate, theme.WELL, theme.PANEL_RADIUS, theme.LINE)
    ui.emblem(player.emblem, (plate.left + 42, plate.centery), 56)
    ui.text(player.name, (plate.left + 78, plate.centery), theme.HEADING, width=126)
    return plate
