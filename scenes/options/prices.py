"""The editor's page for what cards cost: a range of cards and a number."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.interface import Rules
from game.core.rule_schema import Chapter, Setting
from game.seat.spoken import titled
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.widgets.choices import clicking, columns
from scenes.widgets.digits import Digits
from scenes.widgets.ranges import Slide, Steps, slider
from scenes.widgets.text_layout import Column

_HOW = msg("Choose a card, or the first and last of a range, and set the price.")
_STRIP, _WILDS_APART = 124, 14


class Prices:
    """Kept by the editor from frame to frame."""

    def __init__(self, chapter: Chapter, change: Callable[[Rules], object]) -> None:
        self.chapter, self._change, self._digits = chapter, change, Digits()
        self._first = self._last = 0
        self._open = False  # the next card to be chosen ends the range

    def draw(self, ui: Ui, area: FRect, rules: Rules) -> None:
        column = Column(ui, area, "centre")
        column.centre((_HOW, theme.BODY), extra=_STRIP + 114)
        column.write(_HOW, theme.BODY, 36)
        priced = [each for each in self.chapter.settings if each.examples and each.applies(rules)]
        low, high = sorted(min(end, len(priced) - 1) for end in (self._first, self._last))
        strip = column.take(_STRIP).move_to(width=area.width - _WILDS_APART)
        cells = [
            cell.move(_WILDS_APART, 0) if each.place is None else cell
            for cell, each in zip(columns(strip, len(priced), 0), priced, strict=True)
        ]
        ui.box(cells[low].union(cells[high]), theme.CHOSEN_WASH, 7, theme.CHOSEN_EDGE, 2)
        for number, (setting, cell) in enumerate(zip(priced, cells, strict=True)):
            press, drag = clicking(ui, partial(self._choose, number)), partial(self._drag, cells, number)
            name, is_chosen = titled(setting.title, [setting.label(rules)]), low <= number <= high
            ui.add(
                Target(setting.key, cell, press, drag, repeats=True, label=name, role="choice", on=is_chosen)
            )
            _draw_price(ui, cell, setting, rules)
        wilds = [cell for cell, each in zip(cells, priced, strict=True) if each.place is None]
        if wilds:
            above = wilds[0].union(wilds[-1]).move(0, -16).midtop
            ui.text(context_msg("house rule", "Wilds"), above, theme.LABEL, "centre")
        self._draw_control(
            ui, around((area.centerx, strip.bottom + 50), 800, 46), priced[low : high + 1], rules
        )

    def _draw_control(self, ui: Ui, area: FRect, chosen: list[Setting], rules: Rules) -> None:
        first, values = chosen[0], {each.value(rules) for each in chosen}
        options = min((each.options for each in chosen), key=len)

        def choose(value: object) -> None:
            changed, self._open = rules, False
            for setting in chosen:
                changed = setting.set_to(changed, value)
            self._change(changed)

        last = chosen[-1]
        name = (
            first.title
            if first is last
            else context_msg("range of cards", "{first} to {last}", first=first.title, last=last.title)
        )
        control = FRect(area.right - 460, area.top, 400, area.height)
        ui.text(name, (control.left - 16, area.centery), theme.PROMPT, "right", area.width - 460)
        at = next((place for place, option in enumerate(options) if option.value == first.value(rules)), 0)
        label = context_msg("price", "Various") if len(values) > 1 else first.label(rules)
        slider(
            ui, "price", control, Steps(len(options), at, label, lambda to: choose(options[to].value), name)
        )
        self._digits.offer(
            ui, f"{first.key}-{last.key}", control, first.numbers, choose, partial(self._change, rules)
        )

    def _choose(self, number: int) -> None:
        if not self._open:
            self._first = number
        self._last, self._open = number, not self._open

    def _drag(self, cells: list[FRect], number: int, _: Point) -> Slide:
        def follow(to: Point) -> None:
            nearest = min(range(len(cells)), key=lambda each: abs(cells[each].centerx - to[0]))
            if nearest != number or dragged:
                dragged.append(nearest)
                self._first, self._last, self._open = number, nearest, False

        dragged: list[int] = []
        return Slide(follow)


def _draw_price(ui: Ui, cell: FRect, setting: Setting, rules: Rules) -> None:
    assert setting.examples
    (example,), price = setting.examples(rules), setting.value(rules)
    ui.card(example.cards[0], (cell.centerx, cell.top + 42), 66, bool(example.wilds))
    style = theme.NOTE if price is None else theme.FIGURE
    label = context_msg("priced by its rank", "rank") if price is None else str(price)
    ui.text(label, (cell.centerx, cell.top + 100), style, "centre")
