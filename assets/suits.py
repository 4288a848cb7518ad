"""The four suits: their shapes and their inks."""

from typing import Literal

import pygame

from assets.inks import INK, RED
from assets.vector import at, path, render

Deck = Literal["classic", "four-colour", "large-index"]

OUTLINES = {
    "S": "M0-50C9-31 44-13 44 13C44 27 35 35 24 35C15 35 8 31 4 23C5 36 9 44 18 50H-18C-9 44-5 36-4 23"
    "C-8 31-15 35-24 35C-35 35-44 27-44 13C-44-13-9-31 0-50Z",
    "H": "M0 49C9 28 46 5 46-22C46-38 36-47 24-47C12-47 3-39 0-27C-3-39-12-47-24-47C-36-47-46-38-46-22"
    "C-46 5-9 28 0 49Z",
    "D": "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    "C": "M0-49C13-49 22-39 22-28C22-20 17-13 10-6C16-9 21-11 27-11C39-11 48-1 48 11C48 24 39 33 27 33"
    "C17 33 9 28 4 18C4 34 9 44 18 50H-18C-9 44-4 34-4 18C-9 28-17 33-27 33C-39 33-48 24-48 11"
    "C-48-1-39-11-27-11C-21-11-16-9-10-6C-17-13-22-20-22-28C-22-39-13-49 0-49Z",
}
"""Each suit's shape, 100 high about the origin."""

_TWO_COLOURS = {"S": INK, "H": RED, "D": RED, "C": INK}
_FOUR_COLOURS = {"S": INK, "H": RED, "D": "#1859bd", "C": "#13733a"}


def suit_colour(suit: str, deck: Deck) -> str:
    """The ink this deck prints the suit in, for use on cream."""
    return (_FOUR_COLOURS if deck == "four-colour" else _TWO_COLOURS)[suit]


def pip_at(suit: str, x: float, y: float, height: float, colour: str, turn: float = 0) -> str:
    """A pip as part of a drawing, centred on (x, y)."""
    return at(x, y, path(OUTLINES[suit], colour), height / 100, turn)


def pip(suit: str, height: int, colour: str) -> pygame.Surface:
    """A pip that fills the height of a square surface."""
    return render(pip_at(suit, 50, 50, 100, colour), (height, height), (100, 100))
