"""The marks that all the court figures are made of: flat colour inside one dark outline."""

import math
from typing import NamedTuple

from assets.inks import GOLD, INK
from assets.vector import Point, at, circle, line, path

OUTLINE = 1.7

Curve = tuple[Point, Point, Point]
"""A quadratic curve: its start, the point it bends towards, and its end."""


class Palette(NamedTuple):
    """The colours that one suit's court wears."""

    main: str
    deep: str
    contrast: str
    wall: str


def shape(outline: str, fill: str) -> str:
    return path(outline, fill, INK, OUTLINE)


def bead(x: float, y: float, radius: float, fill: str = GOLD) -> str:
    return circle(x, y, radius, fill, INK, OUTLINE * 0.8)


def fine(course: str, colour: str = INK) -> str:
    return line(course, colour, 1.2)


def cord(course: str, colour: str, width: float) -> str:
    """An outlined stroke: a stem, a staff or a ribbon."""
    return line(course, INK, width + 2 * OUTLINE) + line(course, colour, width)


def course_of(curve: Curve) -> str:
    (x0, y0), (x1, y1), (x2, y2) = curve
    return f"M{x0} {y0}Q{x1} {y1} {x2} {y2}"


def along(curve: Curve, count: int, motif: str) -> str:
    """Copies of a motif spread along a curve, each turned so that its x axis follows it."""
    start, bend, end = (complex(*point) for point in curve)
    copies = []
    for step in range(count):
        t = (step + 0.5) / count
        place = (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t * t * end
        heading = (1 - t) * (bend - start) + t * (end - bend)
        copies.append(
            at(place.real, place.imag, motif, turn=math.degrees(math.atan2(heading.imag, heading.real)))
        )
    return "".join(copies)


def braid(curve: Curve, colour: str, width: float, count: int, motif: str) -> str:
    """A band of cloth with a motif repeated along it."""
    return cord(course_of(curve), colour, width) + along(curve, count, motif)
