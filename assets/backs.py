"""The backs of the cards."""

import pygame

from assets.card import inset, printed
from assets.inks import GOLD, NAVY, PLUM, WINE
from assets.vector import at, line, path, star

_COLOURS = {"ruby": WINE, "midnight": NAVY, "peacock": "#12606b", "deco": PLUM}
BACKS = tuple(_COLOURS)


def back(name: str, height: int) -> pygame.Surface:
    """The back of a card, the same size as its face."""
    panel = path(inset(13, 8), _COLOURS[name]) + line(inset(22, 4), GOLD, 3)
    return printed(panel + at(125, 175, path(star(60, 30, 8), GOLD)), height)
