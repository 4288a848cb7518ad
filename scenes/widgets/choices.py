"""Ways to choose among a few things. What is chosen shows by shape and brightness, not only by colour."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.text.messages import Text, msg
from scenes import theme
from scenes.controls.targets import Do, Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.easing import mix
from scenes.theme import Style

T = TypeVar("T")

_SWITCH = (46, 24)


def clicking(ui: Ui, press: Do) -> Do:
    """`press`, with the sound of a button."""

    def act() -> None:
        ui.app.play_sound("click")
        press()

    return act


def columns(area: FRect, count: int, gap: float = theme.GAP) -> list[FRect]:
    width = (area.width - gap * (count - 1)) / count
    return [FRect(area.left + (width + gap) * index, area.top, width, area.height) for index in range(count)]


def badge(ui: Ui, centre: Point, icon: str = "check", colour: str = theme.PAPER, size: float = 20) -> None:
    ui.box(around(centre, size, size), colour, size / 2, theme.INK)
    ui.icon(icon, centre, size * 0.66, theme.INK)


def tile(ui: Ui, key: str, area: FRect, press: Do, chosen: bool = False, default: bool = False) -> None:
    """A plate that can be pressed, for the caller to draw on. The chosen one is ticked at its corner."""
    ui.add(Target(key, area, clicking(ui, press), default=default))
    ui.button_face(area, theme.TILE_LIT if ui.lit(key) else theme.TILE)
    if chosen:
        ui.box(area, theme.CHOSEN_WASH, edge=theme.CHOSEN_EDGE, width=2)
        badge(ui, (area.right - 6, area.top + 6), size=18)


def segmented(
    ui: Ui,
    key: str,
    area: FRect,
    options: Sequence[tuple[T, Text]],
    chosen: T,
    choose: Callable[[T], object],
    style: Style = theme.LABEL,
) -> None:
    """Values and their labels, side by side. Each is the target "KEY:VALUE"."""
    ui.box(area, theme.WELL, edge=theme.OUTLINE)
    for (value, label), part in zip(options, columns(area.inflate(-6, -6), len(options), 2), strict=True):
        name = f"{key}:{value}"
        ui.add(Target(name, part, clicking(ui, partial(choose, value)), ring=theme.RADIUS - 3, label=label))
        finish = theme.CHOSEN if value == chosen else theme.QUIET_LIT if ui.lit(name) else theme.QUIET
        ui.button_face(part, finish, theme.RADIUS - 3)
        ui.text(label, part.center, style.tinted(finish.ink), "centre", part.width - 10)


def tabs(ui: Ui, area: FRect, titles: Sequence[Text], shown: int, show: Callable[[int], object]) -> None:
    """The pages of a screen, which the shoulder buttons also turn."""
    segmented(ui, "tab", area, list(enumerate(titles)), shown, show, theme.STRONG)
    ui.shortcut(
        ("ctrl+shift+tab", "[", "pad lb"), msg("Previous page"), lambda: show((shown - 1) % len(titles))
    )
    ui.shortcut(("ctrl+tab", "]", "pad rb"), msg("Next page"), lambda: show((shown + 1) % len(titles)))


def toggle(
    ui: Ui, key: str, area: FRect, label: Text, on: bool, change: Callable[[bool], object], note: Text = ""
) -> None:
    """A whole row that switches something on and off."""
    ui.add(Target(key, area, clicking(ui, lambda: change(not on)), repeats=True))
    if ui.lit(key):
        ui.box(area, theme.STRIPE)
    left, width = area.left + 8, area.width - _SWITCH[0] - 26
    ui.text(label, (left, area.centery - 9 if note else area.centery), theme.STRONG, width=width)
    if note:
        ui.text(note, (left, area.centery + 11), theme.CAPTION, width=width)
    track = around((area.right - 8 - _SWITCH[0] / 2, area.centery), *_SWITCH)
    ui.box(track, theme.GREEN_PAPER if on else theme.WELL, track.height / 2, theme.OUTLINE)
    knob = (mix(track.left + 12, track.right - 12, ui.glide(key, on)), track.centery)
    ui.box(around(knob, 18, 18), theme.GREEN_INK if on else theme.BUFF, 9)
    ui.icon("check" if on else "cross", knob, 11, theme.PAPER if on else theme.INK)
