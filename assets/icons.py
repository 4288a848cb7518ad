"""Single-colour icons for buttons and labels, drawn on a grid of 24."""

import pygame

from assets.vector import line, oval, path, polar, polygon, render, rounded


def icon(name: str, size: int, colour: str) -> pygame.Surface:
    """A square icon; `name` is one of ICONS."""
    strokes, solids = _shapes(name)
    # Strokes a whole number of pixels wide stay crisp when small.
    weight = max(1.5, round(size * 0.095)) * 24 / max(1, size)
    drawing = line(strokes, colour, weight) + path(solids, colour, colour, 1)
    return render(drawing, (size, size), (24, 24))


def _centred(points: list[tuple[float, float]], y: float = 12) -> str:
    return polygon([(12 + across, y + down) for across, down in points])


def _shapes(name: str) -> tuple[str, str]:
    if name == "star":
        return "", _centred([polar(4.6 if step % 2 else 10.6, 36 * step) for step in range(10)], 12.9)
    if name == "gear":
        tooth = ((7.4, -15), (10.2, -9), (10.2, 9), (7.4, 15))
        teeth = [polar(radius, 45 * step + turn) for step in range(8) for radius, turn in tooth]
        return "", _centred(teeth) + oval(12, 12, 3.9, 3.9)
    return _DRAWN[name]


_RING = "M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0Z"

# What is stroked, and what is filled.
_DRAWN = {
    "check": ("M4.5 12.5L9.5 18L19.5 6.5", ""),
    "cross": ("M6 6L18 18M18 6L6 18", ""),
    "plus": ("M12 4.5V19.5M4.5 12H19.5", ""),
    "minus": ("M4.5 12H19.5", ""),
    "left": ("M15 5L8 12L15 19", ""),
    "right": ("M9 5L16 12L9 19", ""),
    "down": ("M5 9L12 16L19 9", ""),
    "lock": ("M8 11V7.5A4 4 0 0 1 16 7.5V11", rounded(5, 11, 14, 10, 1.5) + oval(12, 16, 2.1, 2.1)),
    "eye": ("M2 12C6.5 3.5 17.5 3.5 22 12C17.5 20.5 6.5 20.5 2 12Z", oval(12, 12, 2.8, 2.8)),
    "undo": ("M8.5 4L3.5 9L8.5 14M4 9H14.5A5.5 5.5 0 0 1 14.5 20H10", ""),
    "bulb": ("M9 17C9 14 5.5 13 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13 15 14 15 17ZM10 21H14", ""),
    "menu": ("M4 6H20M4 12H20M4 18H20", ""),
    "book": (
        "M12 7C10 4.5 6 4.5 2.5 5V18C6 17.5 10 17.5 12 20C14 17.5 18 17.5 21.5 18V5C18 4.5 14 4.5 12 7V20",
        "",
    ),
    "chart": ("M3.5 4V20H21M8 15L12 10L15 13L20 6.5", ""),
    "clock": (_RING + "M12 7V12L15.5 14.5", ""),
    "person": ("", oval(12, 7.2, 4, 4) + "M4 21C4 11.5 20 11.5 20 21Z"),
    "computer": (rounded(3, 4, 18, 12, 1.5) + "M12 16V20M7.5 20H16.5", ""),
    "keyboard": (rounded(1.5, 5.5, 21, 13, 2) + "M6 10H6.5M10 10H10.5M13.5 10H14M17.5 10H18M8 14.5H16", ""),
    "phone": (rounded(6.5, 2.5, 11, 19, 2.2) + "M10.5 18H13.5", ""),
    "pencil": ("M3.5 20.5L4.5 15.5L16.5 3.5L20.5 7.5L8.5 19.5ZM14 6.5L17.5 10", ""),
    "trash": ("M4 7H20M9 6.5V3.5H15V6.5M6 7L7 21H17L18 7M12 11.5V16.5", ""),
    "trophy": (
        "M7 5.5H3C3 10 5 11.5 8 12M17 5.5H21C21 10 19 11.5 16 12M12 14V20M8 20.5H16",
        "M7 3H17V9.5A5 5 0 0 1 7 9.5Z",
    ),
    "sparkle": (
        "",
        "M10 5Q11 12.5 18.5 13.5Q11 14.5 10 22Q9 14.5 1.5 13.5Q9 12.5 10 5Z"
        "M18.5 2Q19 5 22 5.5Q19 6 18.5 9Q18 6 15 5.5Q18 5 18.5 2Z",
    ),
    "play": ("", "M7 4.5L20 12L7 19.5Z"),
    "pause": ("", "M6.5 5H9.5V19H6.5ZM14.5 5H17.5V19H14.5Z"),
    "first": ("M6 5.5V18.5", "M19 5L9 12L19 19Z"),
    "last": ("M18 5.5V18.5", "M5 5L15 12L5 19Z"),
    "warning": ("M12 3L22 20.5H2ZM12 10V13.5", oval(12, 17, 0.8, 0.8)),
    "question": (_RING + "M9 9.5C9 6 15 6 15 9.5C15 11.5 12 11.5 12 13.5", oval(12, 17.2, 0.8, 0.8)),
    "tail up": ("", "M5 1L22 20H6Z"),
    "tail down": ("", "M5 23L22 4H6Z"),
    "tail left": ("", "M1 12L20 4V20Z"),
    "tail right": ("", "M23 12L4 4V20Z"),
    "burst": ("", _centred([polar(8.6 if step % 2 else 11.4, 11.25 * step) for step in range(32)])),
    "pointer": ("", "M8.5 2H15.5V11H21L12 22L3 11H8.5Z"),
}
ICONS = (*_DRAWN, "star", "gear")
