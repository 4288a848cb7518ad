"""Buttons."""

from typing import Literal, NamedTuple

from pygame import FRect

from game.text.messages import Text
from scenes import theme
from scenes.controls.targets import Do, Target
from scenes.core.ui import Ui
from scenes.paint.reuse import reused
from scenes.theme import Finish, Style
from scenes.widgets.focus import keys_for

Emphasis = Literal["primary", "plain", "quiet"]

_SMALLEST_LABEL = 12
_FINISHES = {
    "primary": (theme.PRIMARY, theme.PRIMARY_LIT),
    "plain": (theme.PLAIN, theme.PLAIN_LIT),
    "quiet": (theme.QUIET, theme.QUIET_LIT),
}


class Entry(NamedTuple):
    """One button of a row or a column."""

    key: str
    label: Text
    press: Do
    icon: str = ""
    keys: tuple[str, ...] = ()
    width: float = 160  # at the foot of a dialog
    detail: Text = ""

    def draw(self, ui: Ui, area: FRect, kind: Emphasis = "plain") -> None:
        """The primary one is where the focus starts."""
        key, label, press, icon, keys, _, detail = self
        button(
            ui,
            area,
            label,
            press,
            kind,
            key=key,
            icon=icon,
            keys=keys,
            detail=detail,
            default=kind == "primary",
        )


def button(
    ui: Ui,
    area: FRect,
    label: Text,
    press: Do,
    kind: Emphasis = "plain",
    *,
    key: str,
    icon: str = "",
    keys: tuple[str, ...] = (),
    refusal: Text | None = None,
    default: bool = False,
    repeats: bool = False,
    style: Style = theme.STRONG,
    detail: Text = "",
    name: Text = "",
) -> None:
    """A button, known by its `key`. With a `refusal` it is disabled, and a press says that.

    One that shows only an icon goes by `name` in the list of keys, and to a screen reader.
    """
    enabled = refusal is None

    def act() -> None:
        if enabled:
            ui.app.play_sound("click")
            press()
        elif refusal:
            ui.app.scene.refuse(refusal)

    ui.add(
        Target(
            key,
            area,
            act,
            default=default,
            repeats=repeats,
            enabled=enabled,
            label=name or label,
            value=detail,
        )
    )
    if keys:
        ui.shortcut(keys, label or name, act, key=key)
    usual, lit = _FINISHES[kind]
    if enabled:
        finish = lit if ui.lit(key) else usual
    else:
        finish = theme.QUIET._replace(ink=theme.DISABLED.ink) if kind == "quiet" else theme.DISABLED
    pressed = enabled and ui.pressed(key)
    if pressed:
        area = area.move(0, 1.5)
    _draw_face(ui, area, finish, enabled and not pressed and kind != "quiet", label, icon, style, detail)
    if enabled and (shown := keys_for(ui.device, keys)):
        ui.key_caps.append((shown[0], (area.right - 8, area.top - 1)))


@reused
def _draw_face(
    ui: Ui, area: FRect, finish: Finish, raised: bool, label: Text, icon: str, style: Style, detail: Text
) -> None:
    if raised:
        ui.glow(area.move(0, 2), theme.CARD_SHADOW, 4)
    ui.button_face(area, finish)
    small = theme.SMALL.tinted(finish.ink).sized(11.5)
    if detail:
        ui.text(
            detail,
            (area.centerx, area.centery + ui.type_size(style) / 2 + 2),
            small,
            "centre",
            area.width - 14,
        )
    _draw_label(
        ui, area.move(0, -ui.type_size(small) / 2 - 2 if detail else 0), label, icon, style.tinted(finish.ink)
    )


def _draw_label(ui: Ui, area: FRect, label: Text, icon: str, style: Style) -> None:
    size = style.size + 2
    gap = 6 if label else 0
    icon_room = size + gap if icon else 0
    room = area.width - 14 - icon_room
    while label and style.size > _SMALLEST_LABEL and not ui.fits(label, style, room):
        style = style.sized(style.size - 1)  # smaller type is better than a word cut short
    width = min(ui.text_width(label, style), room) if label else 0
    left = area.centerx - (width + icon_room) / 2
    if icon:
        ui.icon(icon, (left + size / 2, area.centery), size, style.colour)
    if label:
        ui.text(label, (left + icon_room + width / 2, area.centery), style, "centre", width + 1)


def button_width(ui: Ui, label: Text, icon: str = "", style: Style = theme.STRONG) -> float:
    """Enough for its label, at the player's size of text."""
    return ui.text_width(label, style) + (style.size + 40 if icon else 32)


def row(centre: float, top: float, widths: list[float], height: float = theme.BUTTON_HEIGHT) -> list[FRect]:
    """Areas of those widths, side by side about `centre`."""
    left = centre - (sum(widths) + theme.GAP * (len(widths) - 1)) / 2
    return [FRect(left + sum(widths[:i]) + theme.GAP * i, top, w, height) for i, w in enumerate(widths)]


def foot(ui: Ui, room: FRect, *entries: Entry, last: Emphasis = "primary") -> None:
    """Along the bottom of a dialog."""
    places = row(room.centerx, room.bottom - theme.BUTTON_HEIGHT, [entry.width for entry in entries])
    for entry, place in zip(entries, places, strict=True):
        entry.draw(ui, place, last if entry is entries[-1] else "plain")
