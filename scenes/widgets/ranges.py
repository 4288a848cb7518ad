"""Ways to choose from an ordered list. Left and right step through it, and so do the buttons at its ends."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.text.messages import Text, context_msg
from scenes import theme
from scenes.controls.targets import DIRECTIONS, Drag, Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.easing import clamp, mix
from scenes.widgets.buttons import button

_READING = 0.4  # the share of a slider that shows its value


class Steps(NamedTuple):
    """A number of places, of which `at` is chosen and reads as `label`."""

    places: int
    at: int
    label: Text
    choose: Callable[[int], object]
    about: Text = ""  # what is being chosen, for a screen reader


class Slide(Drag):
    """A drag that takes effect as it goes, so there is nothing to do at its end."""

    def __init__(self, follow: Callable[[Point], object]) -> None:
        self._follow = follow

    def move(self, to: Point) -> None:
        self._follow(to)


def sideways(go: Callable[[int], object]) -> Callable[[str], bool]:
    """Steering in which left and right each `go` a step, and up and down move the focus."""

    def steer(direction: str) -> bool:
        if step := DIRECTIONS[direction][0]:
            go(step)
        return bool(step)

    return steer


def stepper(ui: Ui, key: str, area: FRect, steps: Steps) -> None:
    """For a short list. Pressing it goes on to the next place, and round again."""
    middle = _frame(ui, key, area, steps, ("left", "right"))
    ui.text(steps.label, middle.center, theme.LABEL, "centre", middle.width)


def slider(ui: Ui, key: str, area: FRect, steps: Steps) -> None:
    """For a long list. Its track, the target "KEY:track", can be clicked or dragged along."""
    middle = _frame(ui, key, area, steps, ("minus", "plus"))
    reading = middle.width * _READING
    track = FRect(middle.left + 10, middle.centery - 2, middle.width - reading - 22, 4)

    def follow(to: Point | None) -> None:
        if to:
            steps.choose(round(clamp((to[0] - track.left) / track.width) * (steps.places - 1)))

    pointer, reach = ui.app.pointer, track.inflate(20, area.height - 4)
    ui.add(
        Target(f"{key}:track", reach, lambda: follow(pointer.at), lambda _: Slide(follow), focusable=False)
    )
    x = mix(track.left, track.right, steps.at / (steps.places - 1))
    ui.box(track, theme.OUTLINE, 2)
    ui.box(FRect(track.left, track.top, x - track.left, track.height), theme.IVORY, 2)
    knob = theme.GOLD if ui.hovered(f"{key}:track") else theme.IVORY
    ui.box(around((x, track.centery), 16, 16), knob, 8, theme.INK)
    ui.text(steps.label, (middle.right - reading / 2, middle.centery), theme.LABEL, "centre", reading)


def _frame(ui: Ui, key: str, area: FRect, steps: Steps, icons: tuple[str, str]) -> FRect:
    """Adds the targets KEY, "KEY:less" and "KEY:more". Returns the room between the last two."""

    def go(to: int) -> None:
        if 0 <= to < steps.places:
            steps.choose(to)
            ui.app.play_sound("tick")

    cycles = icons[0] == "left"
    press = (lambda: go((steps.at + 1) % steps.places)) if cycles else None
    steer = sideways(lambda step: go(steps.at + step))
    ui.add(
        Target(
            key, area, press, steer=steer, repeats=True, label=steps.about, role="range", value=steps.label
        )
    )
    ui.box(area, theme.WELL, edge=theme.OUTLINE)
    inside = area.inflate(-6, -6)
    side = inside.height
    for name, icon, left, to in (
        ("less", icons[0], inside.left, steps.at - 1),
        ("more", icons[1], inside.right - side, steps.at + 1),
    ):
        button(
            ui,
            FRect(left, inside.top, side, side),
            "",
            partial(steps.choose, to),
            "quiet",
            key=f"{key}:{name}",
            icon=icon,
            refusal=None if 0 <= to < steps.places else "",
            repeats=True,
            style=theme.LABEL,
        )
        ui.targets[-1].focusable = False
    return inside.inflate(-2 * side - 4, 0)


def progress_bar(ui: Ui, area: FRect, doing: Text, share: float) -> None:
    label = context_msg("progress", "{task} {percent}%", task=doing, percent=round(100 * share))
    ui.speak(doing)
    with ui.unspoken():
        at = (area.centerx, area.centery - ui.type_size(theme.SMALL) * 0.56)
        ui.text(label, at, theme.SMALL, "centre", area.width)
    track = FRect(area.left, area.centery + 6, area.width, 6)
    ui.box(track, theme.LINE, 3)
    ui.box(FRect(track.topleft, (max(track.height, track.width * share), track.height)), theme.IVORY, 3)
