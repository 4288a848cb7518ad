"""The control that changes one setting of a game."""

from collections.abc import Callable

from pygame import FRect

from game.interface import Rules
from game.wording import Setting
from scenes.ui import Ui
from scenes.widgets.choices import segmented
from scenes.widgets.ranges import Steps, slider, stepper

_MOST_FOR_STEPPER = 50


def setting_control(
    ui: Ui, area: FRect, setting: Setting, rules: Rules, change: Callable[[Rules], object]
) -> None:
    """Its targets are named after `setting.key`."""
    options, value = setting.options, setting.value(rules)
    at = next((place for place, option in enumerate(options) if option.value == value), None)

    def choose(chosen: object) -> None:
        change(setting.set_to(rules, chosen))

    if len(options) == 2 or at is None:
        segmented(ui, setting.key, area, options, value, choose)
    else:
        steps = Steps(len(options), at, setting.label(rules), lambda to: choose(options[to].value))
        (stepper if len(options) <= _MOST_FOR_STEPPER else slider)(ui, setting.key, area, steps)
