"""The control that changes one setting of a game."""

from collections.abc import Callable

from pygame import FRect

from game.core.interface import Rules
from game.core.rule_schema import Setting, SettingOption
from scenes.core.ui import Ui
from scenes.widgets.choices import segmented
from scenes.widgets.digits import Digits
from scenes.widgets.ranges import Steps, slider, stepper

_MOST_FOR_STEPPER = 50


def setting_control(
    ui: Ui, area: FRect, setting: Setting, rules: Rules, change: Callable[[Rules], object], digits: Digits
) -> None:
    """Its targets are named after `setting.key`."""
    value, pointer = setting.value(rules), ui.app.pointer.at
    options = [each for each in setting.options if each.value == value or _on_stride(each, setting.stride)]

    def choose(chosen: object) -> None:
        change(setting.set_to(rules, chosen))

    if len(options) == 2:
        segmented(ui, setting.key, area, options, value, choose, about=setting.title)
        return
    at = [option.value for option in options].index(value)
    steps = Steps(len(options), at, setting.label(rules), lambda to: choose(options[to].value), setting.title)
    (stepper if len(options) <= _MOST_FOR_STEPPER else slider)(ui, setting.key, area, steps)
    pointed_at = ui.device == "mouse" and pointer and area.inflate(0, 24).collidepoint(pointer)
    if setting.numbers and (pointed_at or (ui.app.scene.focus == setting.key and not ui.typing)):
        digits.offer(ui, setting.key, area, setting.numbers, choose, lambda: change(rules))


def _on_stride(option: SettingOption, stride: int) -> bool:
    return not isinstance(option.value, int) or option.value % stride == 0
