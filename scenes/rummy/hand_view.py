"""Draws the hand: its cards, the label under each group, and the empty slot that starts a new one."""

import math
from functools import partial

from pygame import FRect

from game.cards import Card
from game.hands.arranging import Arranging
from game.hands.layout import Group, Hand
from game.hands.lifted import Lifted
from game.hands.rummy_turn import offer_house_rule
from game.interface import Move
from game.phrases import points
from game.rummy.moves import Call, Discard
from scenes import theme
from scenes.controls.targets import Target
from scenes.motion import mix
from scenes.paint.canvas import Point, around
from scenes.rummy.dragging import CardDrag
from scenes.rummy.frame import Frame
from scenes.rummy.hand_row import HandRow
from scenes.rummy.words import stand_in_labels
from scenes.table.slots import Pose, Slot
from scenes.table.spread import area_of
from scenes.ui import Ui
from scenes.widgets.buttons import button

_HOVER_LIFT, _SELECTED_LIFT = 8, 19
_LABEL, _TALL_LABEL = 24, 33
_LARGEST_LIKELY_MELD = 5


class HandView:
    """For one frame."""

    def __init__(self, ui: Ui, frame: Frame, cards: Arranging) -> None:
        self.ui, self.frame, self.cards, self.drag = ui, frame, cards, frame.drag
        self.hand = self.drag.hand if self.drag else cards.hand
        self.shape = self.drag.shape if self.drag else self.hand.shape
        self.row = self.drag.row if self.drag else HandRow.fitting(frame.layout.hand, self.shape)
        self.poses = self.row.poses(self.shape)

    def draw(self) -> list[Slot]:
        """Draws all but the cards, whose slots are returned."""
        self._draw_new_group()
        slots, index = [], 0
        hinted = self._hinted()
        for numbers in self.shape:
            known = tuple(number for number in numbers if number in self.hand.cards)
            if not known:
                continue
            group = self.hand.reshaped([known]).groups[0]
            self._draw_label(group, index, area_of([self.poses[number] for number in numbers]))
            self._click_together(group)
            labels = _stand_ins(self.hand, group)
            slots += [self._slot(number, labels.get(number, ""), number == hinted) for number in known]
            index += 1
        return slots

    def _hinted(self) -> int | None:
        """The card that a hint says to throw."""
        advice = self.frame.snapshot.advice
        card = card_to_throw(advice.move) if advice else None
        return self.cards.number_of(card) if card else None

    def _click_together(self, group: Group) -> None:
        """The cards of a new meld close up, flash, and spring back."""
        if self.drag or group.meld not in self.frame.just_melded:
            return
        progress = self.ui.progress(self.frame.just_melded[group.meld], theme.MELD_CLICK)
        area = area_of([self.poses[number] for number in group.numbers])
        if progress < 1:
            with self.ui.faded(math.sin(math.pi * progress)):
                self.ui.glow(area, theme.GOOD, 18)
        for number in group.numbers if progress < 0.3 else ():
            pose = self.poses[number]
            self.poses[number] = pose._replace(x=mix(pose.x, area.centerx, 0.4), y=pose.y - 5)

    def _slot(self, number: int, stands_for: str, hinted: bool) -> Slot:
        ui, cards, drag, key = self.ui, self.cards, self.drag, f"card {number}"
        card, pose, seat = self.hand.cards[number], self.poses[number], cards.view.seat
        held = drag is not None and number in drag.numbers
        selected = number in cards.selected
        newest = number == cards.newest
        reach = pose.area.union(pose.area.move(0, -_SELECTED_LIFT if selected else -_HOVER_LIFT))
        press, pick_up = partial(self.frame.select, number), partial(self._pick_up, number)
        ui.add(Target(key, reach, press, pick_up, ring=None, default=newest))
        if drag and held:
            x, y = drag.centre
            pose = Pose(x + self.row.spread.step * drag.numbers.index(number), y, pose.height)
        elif selected:
            pose = pose._replace(y=pose.y - _SELECTED_LIFT)
        elif hinted or ui.lit(key):
            pose = pose._replace(y=pose.y - _HOVER_LIFT)
        return Slot(
            ("hand", seat, number),
            card,
            pose,
            seat,
            order=number + 0.5,
            wild=self.hand.rules.is_wild(card),
            private=True,
            held=held,
            outline=_outline(ui.focused(key), selected, hinted),
            stands_for=stands_for,
            badge=_badge(hinted, newest),
            badge_below=selected,
        )

    def _pick_up(self, number: int, at: Point) -> CardDrag:
        numbers = self.cards.chosen if number in self.cards.selected else (number,)
        pose = self.poses[number]
        grip = (pose.x - at[0] - self.row.spread.step * numbers.index(number), pose.y - at[1] - _HOVER_LIFT)
        return self.frame.pick_up(Lifted(self.cards, self.hand, numbers), grip)

    def _pick_up_group(self, group: Group, at: Point) -> CardDrag:
        first = self.poses[group.numbers[0]]
        grip = (first.x - at[0], first.y - at[1])
        return self.frame.pick_up(Lifted(self.cards, self.hand, group.numbers, whole_group=True), grip)

    def _draw_new_group(self) -> None:
        ui, area, chosen = self.ui, self.row.new_group, self.cards.chosen
        aimed = bool(self.drag and self.drag.aim and self.drag.aim.place == "new")
        inviting = bool(self.drag or chosen)
        if aimed or (inviting and ui.hovered("new group")):
            ui.box(area, theme.GOLD_WASH, edge=theme.GOLD, width=3)
        else:
            ui.dashed_box(area, theme.GOLD if inviting else theme.OUTLINE)
        colour = theme.PALE_GOLD if inviting else theme.MUTED
        ui.icon("plus", (area.centerx, area.centery - 16), 20, colour)
        ui.paragraph(
            "New group",
            FRect(area.left + 3, area.centery, area.width - 6, 34),
            theme.SMALL.tinted(colour),
            "centre",
        )
        ui.add(Target("new group", area, self.frame.doing(self.cards.group_chosen)))

    def _draw_label(self, group: Group, index: int, cards: FRect) -> None:
        ui, key = self.ui, f"group {index}"
        cards.centerx = ui.glide(f"{key} {min(group.numbers)}", cards.centerx, theme.SLIDE)
        width = cards.width + min(8, self.row.spread.gap - 4)
        area = FRect(0, cards.bottom + 6, width, _LABEL).move_to(centerx=cards.centerx)
        joining = any(number not in group.numbers for number in self.cards.selected) and not self.drag
        edge = theme.GOLD if ui.hovered(key) else theme.CLEAR
        if joining and ui.lit(key):
            self._draw_tag(area, "Move here", "plus", theme.PALE_GOLD, theme.GOLD)
        elif group.meld:
            more = " ›" if len(self.hand.readings(group)) > 1 else ""
            edge = theme.GOLD if ui.hovered(key) else theme.GOOD
            self._draw_tag(area, group.meld.label + more, "check", theme.GOOD, edge)
        elif group.objection:
            area = self._draw_objection(area, group, key, edge)
        else:
            ui.box(area, theme.WELL, area.height / 2, edge)
            cost = self.hand.rules.cost(self.hand.faces(group.numbers))
            ui.text(points(cost), area.center, theme.SMALL, "centre", area.width - 8)
        press, pick_up = (
            self.frame.doing(partial(self.cards.press_group, index)),
            partial(self._pick_up_group, group),
        )
        ui.add(Target(key, area, press, pick_up, ring=12))

    def _draw_tag(self, area: FRect, text: str, icon: str, colour: str, edge: str) -> None:
        ui = self.ui
        ui.box(area, theme.PLATE, area.height / 2, edge)
        words = ui.text(
            text, (area.centerx + 9, area.centery), theme.LABEL.tinted(colour), "centre", area.width - 34
        )
        ui.icon(icon, (words.left - 11, area.centery), 14, colour)

    def _draw_objection(self, area: FRect, group: Group, key: str, edge: str) -> FRect:
        ui, objection = self.ui, group.objection
        assert objection
        style = theme.SMALL.tinted(theme.BAD if objection.changes else theme.MUTED)
        cost = points(self.hand.rules.cost(self.hand.faces(group.numbers)))
        reason = objection.reason if objection.changes else f"{cost}. {objection.reason}"
        as_dealt = len(self.shape) == 1 and len(group.numbers) > _LARGEST_LIKELY_MELD
        if as_dealt and not objection.changes:
            reason += " Drag cards into groups, or press Arrange."
        tall = FRect(area.topleft, (area.width, _TALL_LABEL))
        under_remark = bool(self.frame.remark and self.frame.remark.colliderect(tall))
        if ui.text_width(reason, style) > area.width - 16:
            area, reason = (area, cost) if under_remark else (tall, reason)
        ui.box(area, theme.PLATE if objection.changes else theme.WELL, _LABEL / 2, edge)
        ui.paragraph(reason, area.inflate(-12, -1), style, "centre", middle=True)
        if objection.changes and self.frame.snapshot.allows_changes and not (self.drag or under_remark):
            place = around((area.centerx, area.bottom + 11), min(area.width, 116), 20)
            offer = self.frame.doing(partial(offer_house_rule, self.cards, objection))
            button(ui, place, "We allow that", offer, key=f"allow {key}", style=theme.SMALL)
        return area


def card_to_throw(move: Move) -> Card | None:
    """A lay-down names none: it is one press, whatever the player has staged."""
    if isinstance(move, Call):
        return move.discard
    return move.card if isinstance(move, Discard) else None


def _outline(focused: bool, selected: bool, hinted: bool) -> str | None:
    if focused:
        return theme.FOCUS
    if selected:
        return theme.GOLD
    return theme.SKY if hinted else None


def _badge(hinted: bool, newest: bool) -> str:
    if hinted:
        return "HINT"
    return "NEW" if newest else ""


def _stand_ins(hand: Hand, group: Group) -> dict[int, str]:
    if not group.meld:
        return {}
    numbers = group.numbers if hand.faces(group.numbers) == group.meld.cards else group.numbers[::-1]
    return dict(zip(numbers, stand_in_labels(group.meld, hand.rules), strict=True))
