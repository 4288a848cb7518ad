"""Ways to choose among a few things. What is chosen shows by shape and brightness, not only by colour."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.controls.targets import Do, Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.easing import mix
from scenes.platform.screen_reader import Role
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


def tile(
    ui: Ui,
    key: str,
    area: FRect,
    press: Do,
    chosen: bool | None = None,
    default: bool = False,
    label: Text = "",
) -> None:
    """A plate that can be pressed, for the caller to draw on. The chosen one is ticked at its corner.

    It needs a `label` only if nothing is written on it.
    """
    role: Role = "button" if chosen is None else "choice"
    ui.add(Target(key, area, clicking(ui, press), default=default, label=label, role=role, on=chosen))
    ui.button_face(area, theme.TILE_LIT if ui.lit(key) else theme.TILE)
    if chosen:
        ui.box(area, theme.CHOSEN_WASH, edge=theme.CHOSEN_EDGE, width=2)
        badge(ui, (area.right - 6, area.top + 6), size=18)


def pressable_slip(ui: Ui, key: str, area: FRect) -> None:
    """Paper that lights up while the target `key` is pointed at."""
    if ui.lit(key):
        ui.slip(area, theme.IVORY, theme.GOLD)
    else:
        ui.slip(area)


def lift(ui: Ui, key: str, height: float) -> float:
    """How far a tile's picture has risen, as it does while the tile is pointed at."""
    return ui.glide(key, height if ui.lit(key) else 0)


def option_finish(ui: Ui, key: str, chosen: bool) -> theme.Finish:
    if chosen:
        return theme.CHOSEN
    return theme.QUIET_LIT if ui.lit(key) else theme.QUIET


def name_and_note(ui: Ui, area: FRect, name: Text, note: Text, style: Style = theme.PROMPT) -> None:
    """About the middle of `area`. The note is left out if the name needs the room."""
    above = ui.paragraph_height(name, area.width, style)
    below = ui.paragraph_height(note, area.width, theme.NOTE)
    if not note or above + below > area.height:
        ui.paragraph(name, area, style, middle=True)
        return
    top = area.centery - (above + below) / 2
    ui.paragraph(name, FRect(area.left, top, area.width, above), style)
    ui.paragraph(note, FRect(area.left, top + above, area.width, below), theme.NOTE)


def segmented(
    ui: Ui,
    key: str,
    area: FRect,
    options: Sequence[tuple[T, Text]],
    chosen: T,
    choose: Callable[[T], object],
    style: Style = theme.LABEL,
    about: Text = "",
) -> None:
    """Values and their labels, side by side. Each is the target "KEY:VALUE", and is heard after `about`."""
    ui.box(area, theme.WELL, edge=theme.OUTLINE)
    needed = [ui.text_width(label, style) + 12 for _, label in options]
    for (value, label), part in zip(options, _parts(area.inflate(-6, -6), needed), strict=True):
        name = f"{key}:{value}"
        press, on = clicking(ui, partial(choose, value)), value == chosen
        ui.add(
            Target(name, part, press, ring=theme.RADIUS - 3, label=label, about=about, role="choice", on=on)
        )
        finish = option_finish(ui, name, on)
        ui.button_face(part, finish, theme.RADIUS - 3)
        ui.text(label, part.center, style.tinted(finish.ink), "centre", part.width - 10)


def _parts(area: FRect, needed: Sequence[float]) -> list[FRect]:
    """Of equal width if that is enough for each, and otherwise in proportion to their needs."""
    equal = columns(area, len(needed), 2)
    if max(needed) <= equal[0].width:
        return equal
    scale = area.width / sum(needed)
    return [
        FRect(area.left + sum(needed[:index]) * scale, area.top, width * scale, area.height)
        for index, width in enumerate(needed)
    ]


def tabs(ui: Ui, area: FRect, titles: Sequence[Text], shown: int, show: Callable[[int], object]) -> None:
    """The pages of a screen, which the shoulder buttons also turn."""
    segmented(
        ui,
        "tab",
        area,
        list(enumerate(titles)),
        shown,
        show,
        theme.STRONG,
        context_msg("one of a screen’s tabs", "Page"),
    )
    ui.shortcut(
        ("ctrl+shift+tab", "[", "pad lb"), msg("Previous page"), lambda: show((shown - 1) % len(titles))
    )
    ui.shortcut(("ctrl+tab", "]", "pad rb"), msg("Next page"), lambda: show((shown + 1) % len(titles)))


def toggle(
    ui: Ui, key: str, area: FRect, label: Text, on: bool, change: Callable[[bool], object], note: Text = ""
) -> None:
    """A whole row that switches something on and off."""
    ui.add(Target(key, area, clicking(ui, lambda: change(not on)), repeats=True, role="switch", on=on))
    if ui.lit(key):
        ui.box(area, theme.STRIPE)
    words = FRect(area.left + 8, area.top, area.width - _SWITCH[0] - 26, area.height)
    if note:
        name_and_note(ui, words, label, note, theme.STRONG)
    else:
        ui.text(label, words.midleft, theme.STRONG, width=words.width)
    track = around((area.right - 8 - _SWITCH[0] / 2, area.centery), *_SWITCH)
    ui.box(track, theme.GREEN_PAPER if on else theme.WELL, track.height / 2, theme.OUTLINE)
    knob = (mix(track.left + 12, track.right - 12, ui.glide(key, 1 if on else 0)), track.centery)
    ui.box(around(knob, 18, 18), theme.GREEN_INK if on else theme.BUFF, 9)
    ui.icon("check" if on else "cross", knob, 11, theme.PAPER if on else theme.INK)
