"""Where on the desktop the window opens, and how large."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from scenes import theme

Pair = tuple[int, int]

_FIRST_SHARE = 0.9
_WIDEST_FIRST = 16 / 9
_EDGE, _TITLE_BAR, _TASKBAR = 8, 40, 48


class Place(NamedTuple):
    """Its size and top left corner are those that it has when it is not maximised."""

    size: Pair
    corner: Pair | None = None  # None leaves it to the system
    maximised: bool = False


def room_on(work_area: Rect, knows_panels: bool = True) -> Rect:
    """The most that the inside of a window can take of a display."""
    untold = 0 if knows_panels else _TASKBAR
    size = work_area.width - 2 * _EDGE, work_area.height - _TITLE_BAR - untold
    return Rect((work_area.left + _EDGE, work_area.top + _TITLE_BAR - _EDGE), size)


def smallest_size(rooms: Sequence[Rect]) -> Pair:
    """On a small desktop the table is drawn smaller, rather than lose its edges."""
    width, height = theme.SMALLEST
    return min(width, *(room.width for room in rooms)), min(height, *(room.height for room in rooms))


def opening_place(rooms: Sequence[Rect], size: Pair | None, corner: Pair | None) -> Place:
    """As it was left, or most of the main display; and always wholly on a display that is there now."""
    left = Rect(corner or (0, 0), size or (0, 0))
    room = max(rooms, key=lambda room: (shared := room.clip(left)).width * shared.height)
    if not (corner and room.colliderect(left)):
        room, corner = rooms[0], None
    height = round(room.height * _FIRST_SHARE)
    wanted = size or (round(min(room.width * _FIRST_SHARE, height * _WIDEST_FIRST)), height)
    width, height = (
        min(most, max(least, want))
        for want, least, most in zip(wanted, theme.SMALLEST, room.size, strict=True)
    )
    area = Rect(corner or (0, 0), (width, height))
    if corner is None or area.size != size:
        area.center = room.center
    # The room allows for a taller title bar than most, so a window at the very edge is a little outside it.
    return Place(area.size, area.clamp(room.inflate(2 * _EDGE, 2 * _EDGE)).topleft)
