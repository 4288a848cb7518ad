"""The near side of the table: the hand, or at a shared screen the one card or chip that is on offer."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from pygame import FRect

from assets.deck import ASPECT
from game.core.cards import Card
from game.seat.description import ShownCard
from game.seat.spoken import card_name
from game.text.messages import msg
from scenes import theme
from scenes.chips.frame import Frame
from scenes.chips.stacks import draw_stack
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.table.slots import Pose, Slot
from scenes.table.spread import STRIP, curved

_LIFT, _BETWEEN_GROUPS, _FEW = 5, 0.5, 7
_HEIGHTS = (1, 0.9, 0.8, 0.5)  # few, since each size is drawn afresh


def hand_poses(sizes: Sequence[int], area: FRect) -> list[Pose]:
    """With groups of those sizes apart, if there is room. A few cards lie clear of each other."""
    count, breaks, room = sum(sizes), len(sizes) - 1, area.width - 24
    steps = count - 1 + breaks * _BETWEEN_GROUPS
    height = next(each for each in _HEIGHTS if area.height * each * ASPECT * (1 + STRIP * steps) <= room)
    height = round((area.height - 6) * height)
    width = height * ASPECT
    step = min(width * (1.08 if count <= _FEW else 0.6), (room - width) / max(1, steps))
    gap = max(0, min(width * 1.14 - step, (room - width - step * (count - 1)) / max(1, breaks)))
    x, poses = area.centerx - (step * (count - 1) + gap * breaks) / 2, []
    for number in range(count):
        if number in accumulate(sizes):
            x += gap
        poses.append(curved(Pose(x + step * number, area.bottom - 4 - height / 2, height), area.centerx))
    return poses


def draw_hand(ui: Ui, frame: Frame, area: FRect) -> list[Slot]:
    """Draws all but the cards, whose slots are returned."""
    view, shown = frame.view, [card for suit in frame.description.hand for card in suit.cards]
    seat = view.turn if view.seat is None else view.seat
    if view.seat is None and (frame.dealing or not frame.may_move):
        return []
    if view.seat is None:
        _draw_offer(ui, frame, area)
    cards = tuple(each.card for each in shown if each.card)
    poses, slots = hand_poses([len(group.cards) for group in frame.description.hand], area), []
    covered_from = [*(pose.area.left for pose in poses[1:]), area.right]
    for number, (card, pose) in enumerate(zip(cards, poses, strict=True)):
        _add_target(ui, frame, card, shown[number], pose, covered_from[number])
        slots.append(_slot(ui, frame, seat, shown[number], pose)._replace(order=number + 0.5))
    return slots


def _add_target(ui: Ui, frame: Frame, card: Card, shown: ShownCard, pose: Pose, covered_from: float) -> None:
    key, area = shown.key, pose.area.union(pose.area.move(0, -2 * _LIFT))
    area.width = min(area.width, covered_from - area.left)
    press, pick_up = partial(frame.press_move, key), partial(frame.pick_up, card, pose.centre)
    ui.add(
        Target(key, area, press, pick_up, ring=None, default=key == frame.first_key, label=card_name(shown))
    )


def _slot(ui: Ui, frame: Frame, seat: int | None, shown: ShownCard, pose: Pose) -> Slot:
    drag, key, mark = frame.drag, shown.key, None if frame.dealing else shown.mark or None
    held = drag is not None and drag.card == shown.card
    if drag and held:
        pose = Pose(*drag.centre, pose.height)
    else:
        pose = pose._replace(y=pose.y - _lift(mark == "selected", mark is not None, ui.lit(key)))
    if mark or ui.focused(key):
        pose = pose._replace(angle=0)
    if ui.focused(key):
        cap = "pad a" if ui.device == "gamepad" else "enter"
        ui.key_caps.append((cap, (pose.area.left + 24, pose.area.bottom - 4)))
    dim = shown.dim and not frame.dealing
    return Slot(
        ("hand", seat),
        shown.card,
        pose,
        seat,
        private=True,
        held=held,
        dim=dim,
        mark=mark,
        focused=ui.focused(key),
    )


def _lift(selected: bool, stands_out: bool, lit: bool) -> float:
    if selected:
        return 2.5 * _LIFT
    if stands_out:
        return 2 * _LIFT
    return _LIFT if lit else 0


def _draw_offer(ui: Ui, frame: Frame, area: FRect) -> None:
    words = FRect(area.centerx + 80, area.top, 170 * ui.pen.text_scale, area.height)
    style = theme.Style("italic", 16, theme.PRINT)
    ui.paragraph(msg("No choice, so the hand stays hidden."), words, style, middle=True)
    if not frame.playable:
        place = around(area.center, 100, 100)
        ui.add(
            Target("chip", place, partial(frame.press_move, "pot"), default=True, ring=50, label=msg("Pay 1"))
        )
        ui.box(place, theme.GOLD_WASH, 50, theme.GOLD, 4 if ui.hovered("chip") else 2)
        draw_stack(ui, place.center, 76)
