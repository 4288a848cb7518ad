"""The blank card that faces and backs are printed on."""

import pygame

from assets.inks import PAPER
from assets.vector import group, path, render, rounded

WIDTH, HEIGHT = 250, 350
ASPECT = WIDTH / HEIGHT
CORNER = 0.05


def both_ways(drawing: str) -> str:
    """The drawing, and the same again for someone holding the card upside down."""
    return group(drawing, f"rotate(180 {WIDTH / 2} {HEIGHT / 2})") + drawing


def inset(margin: float, radius: float) -> str:
    """The outline of a panel `margin` inside the card's edge."""
    return rounded(margin, margin, WIDTH - 2 * margin, HEIGHT - 2 * margin, radius)


def printed(drawing: str, height: int) -> pygame.Surface:
    """A card `height` pixels high with the drawing on it."""
    # The edge is never thinner than a pixel, so that overlapping cards stay apart at any size.
    edge = max(1.3, HEIGHT / max(height, 20))
    blank = path(inset(edge / 2, CORNER * HEIGHT - edge / 2), PAPER, "#a39a84", edge)
    return render(blank + drawing, (round(height * ASPECT), height), (WIDTH, HEIGHT))
