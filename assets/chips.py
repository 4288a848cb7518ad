"""A poker chip seen from a low angle, made to be stacked."""

from typing import Literal

import pygame

from assets.inks import BLACK, CREAM, GOLD, NAVY, WHITE
from assets.vector import (
    Point,
    at,
    circle,
    gradient,
    group,
    line,
    mix,
    oval,
    path,
    polar,
    polygon,
    render,
    star,
)

Colour = Literal["red", "blue", "white", "black"]

THICKNESS = 0.12
"""How far to step up for each chip in a stack, as a fraction of its width."""

_CLAYS: dict[Colour, tuple[str, str]] = {
    "red": ("#c92f36", CREAM),
    "blue": ("#2c66b8", CREAM),
    "white": ("#efe8d6", NAVY),
    "black": ("#2d2e36", GOLD),
}
COLOURS = tuple(_CLAYS)
_RADIUS, _SQUASH, _DEPTH = 49, 0.52, 100 * THICKNESS
_BOX = (100, 2 * _RADIUS * _SQUASH + _DEPTH + 2)
_SPOTS = range(15, 375, 60)


def chip(width: int, colour: Colour) -> pygame.Surface:
    """One chip, about two thirds as high as it is wide."""
    clay, spot = _CLAYS[colour]
    top = group(_top(clay, spot), f"scale(1 {_SQUASH})")
    drawing = at(50, 1 + _RADIUS * _SQUASH, _side(clay, spot) + top)
    return render(drawing, (width, round(width * _BOX[1] / 100)), _BOX)


def _arc(radius: float, start: float, end: float) -> list[Point]:
    return [polar(radius, start + (end - start) * step / 4) for step in range(5)]


def _side(clay: str, spot: str) -> str:
    curve = f"A{_RADIUS} {_RADIUS * _SQUASH} 0 0"
    wall = f"M{-_RADIUS} 0V{_DEPTH}{curve} 0 {_RADIUS} {_DEPTH}V0Z"
    shades = (mix(clay, BLACK, amount) for amount in (0.45, 0.14, 0.2, 0.36, 0.6))
    drawing = gradient("wall", (-_RADIUS, 0), (_RADIUS, 0), *shades) + path(wall, "url(#wall)")
    for bearing in (bearing for bearing in _SPOTS if 100 < bearing < 260):
        rim = [(x, y * _SQUASH) for x, y in _arc(_RADIUS, bearing - 11, bearing + 11)]
        shade = mix(spot, BLACK, 0.12 + abs(bearing - 205) / 350)
        drawing += path(polygon(rim + [(x, y + _DEPTH) for x, y in reversed(rim)]), shade)
    return drawing + line(wall, mix(clay, BLACK, 0.75), 1.8)


def _top(clay: str, spot: str) -> str:
    drawing = circle(0, 0, _RADIUS, clay)
    for bearing in _SPOTS:
        rim = _arc(_RADIUS, bearing - 11, bearing + 11) + _arc(37, bearing + 11, bearing - 11)
        drawing += path(polygon(rim), spot)
    drawing += circle(0, 0, 28, mix(clay, BLACK, 0.14), spot, 2.6) + path(star(18, 7, 4), spot)
    return drawing + line(oval(0, 0, _RADIUS - 0.6, _RADIUS - 0.6), WHITE, 1.4, 0.3)
