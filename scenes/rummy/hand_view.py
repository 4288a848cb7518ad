"""Draws the hand: its cards, the band across each group, and the place that starts a new one."""

import math
from functools import partial

from pygame import FRect

from game.seat.rummy.arranging import Arranging
from game.seat.rummy.drag import DraggedCards
from game.seat.rummy.hand import Group
from game.seat.rummy.turn import offer_house_rule
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.easing import mix
from scenes.rummy import bands
from scenes.rummy.drag import CardDrag
from scenes.rummy.frame import Frame
from scenes.rummy.hand_row import MARGIN, HandRow
from scenes.table.slots import Mark, Pose, Slot
from scenes.table.spread import area_of
from scenes.widgets.buttons import button

_HOVER_LIFT, _SELECTED_LIFT = 7, 14


class HandView:
    """For one frame."""

    def __init__(self, ui: Ui, frame: Frame, cards: Arranging) -> None:
        self.ui, self.frame, self.cards, self.drag = ui, frame, cards, frame.drag
        self.hand = self.drag.hand if self.drag else cards.hand
        shape = self.drag.shape if self.drag else self.hand.shape
        self.row = self.drag.row if self.drag else HandRow.fitting(frame.layout.hand, shape)
        self.poses = self.row.poses(shape)
        known = (tuple(number for number in numbers if number in self.hand.cards) for numbers in shape)
        self.groups = self.hand.reshaped(known).groups

    def slots(self) -> list[Slot]:
        """Draws what is under the cards."""
        self._draw_new_group()
        slots, hinted, advice = [], self.cards.hinted, self.cards.advice
        lit = self.cards.numbers_of(advice.lit) if advice else ()
        for group in self.groups:
            self._click_together(group)
            labels = self.hand.stand_ins(group)
            slots += [
                self._slot(number, labels.get(number, ""), number == hinted, number in lit)
                for number in group.numbers
            ]
        return slots

    def draw_labels(self) -> None:
        for index, group in enumerate(self.groups):
            cards = area_of([self.poses[number] for number in group.numbers])
            x, y = round(cards.centerx), min(self.row.area.bottom, round(cards.bottom) + 12) + 0.5
            with self.ui.sliding(f"band {min(group.numbers)}", x):
                self._draw_band(around((x, y), round(cards.width) + 2, bands.HEIGHT), group, index)
        place = FRect(round(self.row.area.left) - MARGIN - 2, self.row.area.bottom - 62, MARGIN - 10, 62)
        with self.ui.sliding("loose", place.x):
            bands.draw_loose_total(self.ui, place, self.hand.rules.cost(self.hand.loose))

    def _click_together(self, group: Group) -> None:
        """The cards of a new meld close up, flash, and spring back."""
        if self.drag or group.meld not in self.frame.just_melded:
            return
        ui, since = self.ui, self.frame.just_melded[group.meld]
        area = area_of([self.poses[number] for number in group.numbers])

        def flash() -> None:
            if (progress := ui.progress(since, theme.MELD_CLICK)) < 1:
                with ui.faded(math.sin(math.pi * progress)):
                    ui.glow(area, theme.GOOD, 18)

        ui.animate(flash)
        for number in group.numbers if ui.before(since, 0.3 * theme.MELD_CLICK) else ():
            pose = self.poses[number]
            self.poses[number] = pose._replace(x=mix(pose.x, area.centerx, 0.4), y=pose.y - 5)

    def _slot(self, number: int, stands_for: str, hinted: bool, lit: bool) -> Slot:
        ui, frame, cards, drag, key = self.ui, self.frame, self.cards, self.drag, f"card {number}"
        card, pose, seat = self.hand.cards[number], self.poses[number], cards.view.seat
        held = drag is not None and number in drag.numbers
        selected, newest, focused = number in cards.selected, number == cards.newest, ui.focused(key)
        reach = pose.area.union(pose.area.move(0, -_SELECTED_LIFT if selected else -_HOVER_LIFT))
        reach.height = self.row.area.bottom - bands.HEIGHT / 2 - reach.top
        press, pick_up = partial(frame.select, number), partial(self._pick_up, number)
        ui.add(
            Target(key, reach, press, pick_up, ring=None, default=newest, double=partial(frame.throw, number))
        )
        if drag and held:
            x, y = drag.centre
            pose = Pose(x + self.row.spread.step * drag.numbers.index(number), y, pose.height)
        elif selected or hinted or focused:
            pose = pose._replace(y=pose.y - (_SELECTED_LIFT if selected else _HOVER_LIFT), angle=0)
        elif ui.hovered(key):
            pose = pose._replace(y=pose.y - _HOVER_LIFT)
        tabbed = newest and not focused  # it stays lifted, where its tab would run into the prompt
        marks: dict[Mark, bool] = {"hinted": hinted, "selected": selected, "meant": lit, "new": tabbed}
        mark = next((name for name, applies in marks.items() if applies), None)
        return Slot(
            ("hand", seat, number),
            card,
            pose,
            seat,
            order=number + 0.5,
            wild=self.hand.rules.is_wild(card),
            private=True,
            held=held,
            mark=mark,
            focused=focused,
            stands_for=stands_for,
        )

    def _pick_up(self, number: int, at: Point) -> CardDrag:
        numbers = self.cards.chosen if number in self.cards.selected else (number,)
        pose = self.poses[number]
        grip = (pose.x - at[0] - self.row.spread.step * numbers.index(number), pose.y - at[1] - _HOVER_LIFT)
        return self.frame.pick_up(DraggedCards(self.cards, self.hand, numbers), grip)

    def _pick_up_group(self, group: Group, at: Point) -> CardDrag:
        first = self.poses[group.numbers[0]]
        grip = (first.x - at[0], first.y - at[1])
        return self.frame.pick_up(DraggedCards(self.cards, self.hand, group.numbers, whole_group=True), grip)

    def _draw_new_group(self) -> None:
        """Only while there are cards to put in it."""
        ui, area, press = self.ui, self.row.new_group, self.frame.doing(self.cards.group_chosen)
        ui.shortcut(("g",), "Group the chosen cards", press, key="group")
        if not (self.drag or self.cards.selected):
            return
        if ui.hovered("group") or (self.drag and self.drag.aim and self.drag.aim.place == "new"):
            ui.box(area, theme.GOLD_WASH, edge=theme.GOLD, width=3)
        else:
            ui.dashed_box(area, theme.GOLD)
        ui.icon("plus", (area.centerx, area.centery - 16), 20, theme.PALE_GOLD)
        words = FRect(area.left + 3, area.centery, area.width - 6, 40)
        ui.paragraph("New group", words, theme.SMALL.tinted(theme.PALE_GOLD), "centre")
        ui.add(Target("group", area, press, label="New group"))
        if ui.device == "keyboard":
            ui.key_caps.append(("g", (area.right - 4, area.top)))

    def _draw_band(self, area: FRect, group: Group, index: int) -> None:
        ui, key, rules = self.ui, f"group {index}", self.hand.rules
        joining = any(number not in group.numbers for number in self.cards.selected) and not self.drag
        if joining and ui.lit(key):
            bands.draw_band(ui, area, "Move here", "plus", theme.PALE_GOLD, True)
        elif group.meld:
            more = " ›" if len(self.hand.readings(group)) > 1 else ""
            bands.draw_band(
                ui, area, str(group.meld.label) + more, "check", theme.GREEN_PAPER, ui.hovered(key)
            )
        elif group.objection:
            self._draw_objection(area, group, key)
        else:
            held = self.drag.numbers if self.drag else ()
            costs = tuple(None if n in held else rules.points(self.hand.cards[n]) for n in group.numbers)
            bands.draw_costs(ui, area, costs, self.row.spread.step, ui.hovered(key))
        press = self.frame.doing(self.cards.press_group, index)
        ui.add(Target(key, area, press, partial(self._pick_up_group, group), ring=3))

    def _draw_objection(self, band: FRect, group: Group, key: str) -> None:
        ui, objection = self.ui, group.objection
        assert objection
        area = bands.draw_objection(ui, band, str(objection.reason), ui.hovered(key))
        if objection.changes and self.frame.snapshot.allows_changes and not self.drag:
            place = FRect(0, area.top - 24, min(area.width, 104), 22).move_to(right=area.right)
            offer = self.frame.doing(offer_house_rule, self.cards, objection)
            button(ui, place, "We allow that", offer, key=f"allow {key}", style=theme.SMALL)
