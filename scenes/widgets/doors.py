"""Large pictured tiles that lead somewhere."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.text.messages import Text, joined
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.ui import Ui
from scenes.paint.canvas import Point
from scenes.widgets.choices import clicking, columns, lift, tile

_PADDING, _SMALLEST_PICTURE, _LARGEST_PICTURE = 10, 76, 124


class Door(NamedTuple):
    key: str
    label: Text
    detail: Text
    picture: Callable[[Ui, Point, float], None]  # given its centre and its height
    press: Do
    keys: tuple[str, ...] = ()


def draw_doors(ui: Ui, area: FRect, doors: Sequence[Door], default: str = "") -> None:
    """Side by side. Their details are left out if they would crowd out the pictures."""
    places, heading = columns(area, len(doors), 14), theme.HEADING.sized(24).tinted(theme.IVORY)
    width = places[0].width - 2 * _PADDING
    label = max(ui.paragraph_height(door.label, width, heading) for door in doors)
    detail = max(ui.paragraph_height(door.detail, width, theme.BODY) for door in doors)
    free = area.height - 3 * _PADDING - label
    if free - detail < _SMALLEST_PICTURE:
        detail = 0
    picture = min(free - detail - _PADDING, width * 0.43, _LARGEST_PICTURE)
    top = area.centery + (picture + 1.5 * _PADDING - label - detail) / 2 + 2
    for door, place in zip(doors, places, strict=True):
        tile(
            ui,
            door.key,
            place,
            door.press,
            default=door.key == default,
            label=joined(". ", [door.label, door.detail]),
        )
        if door.keys:
            ui.shortcut(door.keys, door.label, clicking(ui, door.press), key=door.key)
        raised = lift(ui, door.key, 4)
        door.picture(ui, (place.centerx, top - 1.5 * _PADDING - picture / 2 - raised), picture)
        words = FRect(place.left + _PADDING, top, width, label)
        ui.paragraph(door.label, words, heading, "centre", middle=True)
        if detail:
            below = FRect(words.bottomleft, (width, detail))
            ui.paragraph(door.detail, below, theme.BODY.tinted(theme.MUTED), "centre")
