"""The medallions that stand for the players."""

import pygame

from assets.inks import CREAM, GOLD
from assets.vector import at, circle, path, render, star

_COLOURS = {
    "fox": "#f59a52",
    "owl": "#c4a2f0",
    "anchor": "#6db4f5",
    "acorn": "#b5d165",
    "moon": "#a9b4ff",
    "crown": "#f77d7d",
    "fish": "#55d6d0",
    "bee": "#f7d74f",
    "cat": "#f79ccb",
    "pine": "#6fd694",
    "key": "#d9bb96",
    "boat": "#cfe3ea",
}
EMBLEMS = tuple(_COLOURS)


def emblem_colour(name: str) -> str:
    return _COLOURS[name]


def emblem(name: str, size: int) -> pygame.Surface:
    drawing = circle(0, 0, 47, _COLOURS[name], GOLD, 5) + path(star(30, 13), CREAM)
    return render(at(50, 50, drawing), (size, size), (100, 100))
