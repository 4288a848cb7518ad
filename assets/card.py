"""The blank card that faces and backs are printed on."""

import pygame

from assets.inks import PAPER
from assets.vector import document, group, path, render, rounded

WIDTH, HEIGHT = 250, 350
ASPECT = WIDTH / HEIGHT
CORNER = 0.05
"""The radius of a card's corners, as a fraction of its height."""


def both_ways(drawing: str) -> str:
    """The drawing, and the same again for someone holding the card upside down."""
    return group(drawing, f"rotate(180 {WIDTH / 2} {HEIGHT / 2})") + drawing


def inset(margin: float, radius: float) -> str:
    """The outline of a panel `margin` inside the card's edge."""
    return rounded(margin, margin, WIDTH - 2 * margin, HEIGHT - 2 * margin, radius)


def printed(drawing: str, height: int) -> pygame.Surface:
    """A card `height` pixels high with the drawing on it."""
    return render(_on_paper(drawing, height), _size(height), (WIDTH, HEIGHT))


def double_headed(drawing: str, height: int) -> pygame.Surface:
    """A card with the drawing's top half at both ends, for half the work of drawing it twice."""
    width, height = _size(height)
    half = (height + 1) // 2
    top = render(_on_paper(drawing, height), (width, half), (WIDTH, HEIGHT * half / height))
    rows = pygame.image.tobytes(top, "BGRA")
    turned = pygame.image.tobytes(pygame.transform.flip(top, True, True), "BGRA")
    # With an odd height, the two halves share the middle row.
    return pygame.image.frombytes(rows + turned[4 * width * (height % 2) :], (width, height), "BGRA")


def card_document(drawing: str, double: bool) -> str:
    """For a browser. With `double`, the drawing's top half is at both ends."""
    whole = _on_paper(drawing, HEIGHT // 2)
    if double:
        half = f'<svg id="half" width="{WIDTH}" height="{HEIGHT / 2 + 1}">{whole}</svg>'
        whole = half + group('<use href="#half"/>', f"rotate(180 {WIDTH / 2} {HEIGHT / 2})")
    return document(whole, (WIDTH, HEIGHT))


def _size(height: int) -> tuple[int, int]:
    return max(1, round(height * ASPECT)), max(1, height)


def _on_paper(drawing: str, height: int) -> str:
    # The edge is never thinner than a pixel, so that overlapping cards stay apart at any size.
    edge = max(1.3, HEIGHT / max(height, 20))
    return path(inset(edge / 2, CORNER * HEIGHT - edge / 2), PAPER, "#a39a84", edge) + drawing
