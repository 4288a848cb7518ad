"""Draws the hand: its cards, the band across each group, and the place that starts a new one."""

import math
from functools import partial

from pygame import FRect

from game.seat.description import Pile, ShownCard
from game.seat.rummy.hand import Group, Hand
from game.seat.spoken import card_name, group_name
from game.text.messages import context_msg, msg, plural_msg
from scenes import theme
from scenes.controls.targets import Drag, Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.easing import mix
from scenes.paint.reuse import reused
from scenes.rummy.frame import Frame
from scenes.rummy.hand_row import MARGIN, HandRow
from scenes.table import bands
from scenes.table.buttons import button_width, draw_described
from scenes.table.slots import Pose, Slot
from scenes.table.spread import area_of

_HOVER_LIFT, _SELECTED_LIFT = 7, 14


class HandView:
    """For one frame."""

    def __init__(self, ui: Ui, frame: Frame, hand: Hand) -> None:
        self.ui, self.frame, self.hand, self.drag = ui, frame, hand, frame.drag
        self.row = self.drag.row if self.drag else HandRow.fitting(frame.layout.hand, hand.shape)
        self.poses = self.row.poses(self.drag.shape if self.drag else hand.shape)
        self.groups = list(zip(hand.groups, frame.description.hand, strict=True))

    def slots(self) -> list[Slot]:
        """Draws what is under the cards."""
        self._draw_new_group()
        slots: list[Slot] = []
        for group, shown in self.groups:
            self._click_together(group)
            slots += map(self._slot, group.numbers, shown.cards)
        return slots

    def draw_labels(self) -> None:
        for group, shown in self.groups:
            cards = area_of([self.poses[number] for number in group.numbers])
            tall = bands.height(self.ui)
            x, y = round(cards.centerx), min(self.row.area.bottom, round(cards.bottom) + 12) - 10 + tall / 2
            with self.ui.sliding(f"band {min(group.numbers)}", x):
                self._draw_band(around((x, y), round(cards.width) + 2, tall), group, shown)
        place = FRect(round(self.row.area.left) - MARGIN - 2, self.row.area.bottom - 62, MARGIN - 10, 62)
        if (loose := self.frame.description.loose_points) is not None:
            with self.ui.sliding("loose", place.x):
                _draw_loose_total(self.ui, place, loose)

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
        if not ui.before(since, 0.3 * theme.MELD_CLICK):
            return
        for number in group.numbers:
            pose = self.poses[number]
            self.poses[number] = pose._replace(x=mix(pose.x, area.centerx, 0.4), y=pose.y - 5)

    def _slot(self, number: int, shown: ShownCard) -> Slot:
        ui, frame, drag, key = self.ui, self.frame, self.drag, shown.key
        pose, seat = self.poses[number], frame.view.seat
        held = drag is not None and number in drag.numbers
        selected, focused = number in frame.selected, ui.focused(key)
        reach = pose.area.union(pose.area.move(0, -_SELECTED_LIFT if selected else -_HOVER_LIFT))
        reach.height = self.row.area.bottom - 10 - reach.top
        press, double = partial(frame.press_card, key), partial(frame.double_click, key)
        pick_up, default = partial(self._pick_up, number, key), shown.mark == "new"
        ui.add(
            Target(
                key, reach, press, pick_up, ring=None, default=default, double=double, label=card_name(shown)
            )
        )
        if drag and held:
            x, y = drag.centre
            pose = Pose(x + self.row.spread.step * drag.numbers.index(number), y, pose.height)
        elif selected or focused or shown.mark == "hinted":
            pose = pose._replace(y=pose.y - (_SELECTED_LIFT if selected else _HOVER_LIFT), angle=0)
        elif ui.hovered(key):
            pose = pose._replace(y=pose.y - _HOVER_LIFT)
        is_tab_hidden = shown.mark == "new" and focused  # a lifted card's tab would run into the prompt
        return Slot(
            ("hand", seat, number),
            shown.card,
            pose,
            seat,
            order=number + 0.5,
            wild=shown.wild,
            private=True,
            held=held,
            mark=None if is_tab_hidden else shown.mark or None,
            focused=focused,
            stands_for=shown.stands_for,
        )

    def _pick_up(self, number: int, key: str, at: Point) -> Drag:
        selected, pose = self.frame.selected, self.poses[number]
        place = selected.index(number) if number in selected else 0
        grip = (pose.x - at[0] - self.row.spread.step * place, pose.y - at[1] - _HOVER_LIFT)
        return self.frame.pick_up(key, grip)

    def _pick_up_group(self, group: Group, key: str, at: Point) -> Drag:
        first = self.poses[group.numbers[0]]
        return self.frame.pick_up(key, (first.x - at[0], first.y - at[1]))

    def _draw_new_group(self) -> None:
        """Only while there are cards to put in it."""
        ui, area, press = self.ui, self.row.new_group, partial(self.frame.press, "group")
        if (shown := self.frame.description.button("group")) is None:
            return
        ui.shortcut(("g",), msg("Group the chosen cards"), press, key="group")
        if shown.refusal and not self.drag:
            return
        if ui.hovered("group") or (self.drag and self.drag.target and self.drag.target.place == "new"):
            ui.box(area, theme.GOLD_WASH, edge=theme.GOLD, width=3)
        else:
            ui.dashed_box(area, theme.GOLD)
        ui.icon("plus", (area.centerx, area.centery - 16), 20, theme.PALE_GOLD)
        words = FRect(area.left + 1, area.centery, area.width - 2, 40)
        ui.paragraph(shown.label, words, theme.SMALL.tinted(theme.PALE_GOLD), "centre")
        ui.add(Target("group", area, press, label=shown.label))
        if ui.device == "keyboard":
            ui.key_caps.append(("g", (area.right - 4, area.top)))

    def _draw_band(self, area: FRect, group: Group, shown: Pile) -> None:
        ui, key = self.ui, shown.key
        if shown.accepts and ui.lit(key) and not self.drag:
            bands.draw_band(ui, area, shown.accepts, "plus", theme.PALE_GOLD, True)
        elif shown.look == "meld":
            self._draw_meld_band(area, shown)
        elif shown.look == "objection":
            self._draw_objection(area, shown)
        else:
            bands.draw_band(ui, area, context_msg("cards", "Loose"), "", theme.BUFF, ui.hovered(key))
        press, pick_up = partial(self.frame.press, key), partial(self._pick_up_group, group, key)
        ui.add(Target(key, area, press, pick_up, ring=3, label=group_name(shown)))

    def _draw_meld_band(self, area: FRect, shown: Pile) -> None:
        """One with a `detail` can be read another way."""
        ui, label, icon = self.ui, shown.label, "check"
        if shown.detail:
            offer = msg("{meld} (change)", meld=label)
            label, icon = (offer, "") if bands.holds(ui, area, offer) else (label, "pencil")
        bands.draw_band(ui, area, label, icon, theme.GREEN_PAPER, ui.hovered(shown.key))

    def _draw_objection(self, band: FRect, shown: Pile) -> None:
        area = bands.draw_objection(self.ui, band, shown.label, self.ui.hovered(shown.key))
        if shown.button and not self.drag:
            size = button_width(self.ui, shown.button.label, style=theme.SMALL), band.height + 1
            place = FRect((0, 0), size).move_to(bottomright=(area.right, area.top - 2))
            draw_described(self.ui, place, shown.button, self.frame.press, style=theme.SMALL)


@reused
def _draw_loose_total(ui: Ui, area: FRect, cost: int) -> None:
    """From the foot of `area` upwards."""
    colour, words = theme.CREAM if cost else theme.GOOD, plural_msg("point\nloose", "points\nloose", cost)
    tall = 2 * ui.type_size(theme.PRINTED) * theme.LINE_SPACING
    place = FRect(area.left - 4, area.bottom - tall, area.width + 8, tall)
    ui.text(str(cost), (area.centerx, place.top - 15), theme.TITLE.tinted(colour), "centre")
    ui.paragraph(words, place, theme.PRINTED.tinted(colour), "centre")
