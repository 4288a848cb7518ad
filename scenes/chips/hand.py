"""The near side of the table: the hand, or at a shared screen the one card or chip that is on offer."""

from functools import partial

from pygame import FRect

from assets.deck import ASPECT
from game.core.cards import Card, Cards
from scenes import theme
from scenes.chips.frame import Frame, card_key
from scenes.chips.stacks import draw_stack
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.table.slots import Mark, Pose, Slot
from scenes.table.spread import STRIP, curved

_LIFT, _BETWEEN_SUITS, _FEW = 5, 0.5, 7
_HEIGHTS = (1, 0.9, 0.8, 0.5)  # few, since each size is drawn afresh


def hand_poses(cards: Cards, area: FRect) -> list[Pose]:
    """With the suits apart, if there is room. A few cards lie clear of each other."""
    breaks, room = len({card.suit for card in cards}) - 1, area.width - 24
    steps = len(cards) - 1 + breaks * _BETWEEN_SUITS
    height = next(each for each in _HEIGHTS if area.height * each * ASPECT * (1 + STRIP * steps) <= room)
    height = round((area.height - 6) * height)
    width = height * ASPECT
    step = min(width * (1.08 if len(cards) <= _FEW else 0.6), (room - width) / max(1, steps))
    gap = max(0, min(width * 1.14 - step, (room - width - step * (len(cards) - 1)) / max(1, breaks)))
    x, poses = area.centerx - (step * (len(cards) - 1) + gap * breaks) / 2, []
    for number, card in enumerate(cards):
        if number and card.suit != cards[number - 1].suit:
            x += gap
        poses.append(curved(Pose(x + step * number, area.bottom - 4 - height / 2, height), area.centerx))
    return poses


def draw_hand(ui: Ui, frame: Frame, area: FRect) -> list[Slot]:
    """Draws all but the cards, whose slots are returned."""
    view, turn = frame.view, frame.turn
    if view.seat is not None and view.turn is not None:
        seat, cards = view.seat, view.in_order(view.hand)
    elif turn and view.turn is not None and not frame.dealing:
        seat, cards = view.turn, frame.playable
        _draw_offer(ui, frame, area)
    else:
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
    marked = marked and frame.selected is None and not frame.dealing
    held = drag is not None and drag.card == card
    if drag and held:
        pose = Pose(*drag.centre, pose.height)
    else:
        pose = pose._replace(y=pose.y - _lift(selected, marked, ui.lit(key)))
    mark: Mark | None = "hinted" if hinted else "selected" if selected else "playable" if marked else None
    if mark or ui.focused(key):
        pose = pose._replace(angle=0)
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
        dim=len(frame.playable) > 1 and not playable and not frame.dealing,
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
    words = FRect(area.centerx + 80, area.top, 170, area.height)
    style = theme.Style("italic", 16, theme.PRINT)
    ui.paragraph("No choice, so the hand stays hidden.", words, style, middle=True)
    if not frame.playable:
        place = around(area.center, 100, 100)
        ui.add(Target("chip", place, frame.press_pot, default=True, ring=50))
        ui.box(place, theme.GOLD_WASH, 50, theme.GOLD, 4 if ui.hovered("chip") else 2)
        draw_stack(ui, place.center, 76)
