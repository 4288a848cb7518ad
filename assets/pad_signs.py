"""The four shapes on a PlayStation pad, which no font here has, for running text."""

import pygame

from assets.vector import line, oval, render

CROSS, CIRCLE, SQUARE, TRIANGLE = "✕◯◻△"
OUTLINES = {
    CROSS: "M14 14L86 86M86 14L14 86",
    CIRCLE: oval(50, 50, 41, 41),
    SQUARE: "M12 12H88V88H12Z",
    TRIANGLE: "M50 11L92 84H8Z",
}


def pad_sign(sign: str, height: int, colour: str) -> pygame.Surface:
    """One that fills a square surface."""
    return render(line(OUTLINES[sign], colour, 15), (height, height), (100, 100))
