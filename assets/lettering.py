"""The deck's own letters and figures: narrow, heavy and slab-serifed, to read in a corner."""

from assets.vector import group

HEIGHT = 50
"""From the middle of a letter's top stroke to the middle of its bottom one."""

_STROKES = {
    "A": "M-17 50H-9M-13 47L-2 0H2L13 47M-8 35H8M9 50H17",
    "2": "M-14 13C-14 4-8 0 0 0C8 0 14 5 14 13C14 27-14 33-14 50H14V44",
    "3": "M-13 5V0H13L-2 19C8 18 15 24 15 34C15 44 9 50 0 50C-7 50-12 47-14 43",
    "4": "M8 50V0H6L-17 33V35H17M2 50H14",
    "5": "M12 0H-11L-13 22C-9 19-5 18 0 18C9 18 15 24 15 34C15 44 9 50 0 50C-7 50-12 47-14 43",
    "6": "M8 0C-6 1-15 13-15 33C-15 44-9 50 0 50C9 50 15 44 15 35C15 26 9 20 0 20C-6 20-10 23-12 27",
    "7": "M-14 6V0H15V2C5 16-2 31-3 50",
    "8": "M0 23C-8 23-13 19-13 11.5C-13 4-8 0 0 0C8 0 13 4 13 11.5C13 19 8 23 0 23C-9 23-15 28-15 36.5"
    "C-15 45-9 50 0 50C9 50 15 45 15 36.5C15 28 9 23 0 23Z",
    "9": "M-8 50C6 49 15 37 15 17C15 6 9 0 0 0C-9 0-15 6-15 15C-15 24-9 30 0 30C6 30 10 27 12 23",
    "10": "M-21 0H-16V50M0 12C0 4 4 0 10.5 0C17 0 21 4 21 12V38C21 46 17 50 10.5 50C4 50 0 46 0 38Z",
    "J": "M1 0H16M9 0V37C9 46 5 50-2 50C-9 50-13 46-13 38",
    "Q": "M-15 15C-15 5-9 0 0 0C9 0 15 5 15 15V35C15 45 9 50 0 50C-9 50-15 45-15 35ZM0 35C7 38 7 53 19 54",
    "K": "M-11 0V50M-16 0H-7M-16 50H-7M11 3L-8 28M1 23L12 47M8 0H17M8 50H18",
    "JK": "M-11 0V39C-11 47-14 50-18 50H-21M3 0V50M22 0H20L9 25L20 50H22",
}


def letter(name: str, x: float, top: float, height: float, colour: str, weight: float) -> str:
    """A rank's sign ("A", "2" to "10", "J", "Q", "K" or "JK"), centred on `x`."""
    strokes = (
        f'<path d="{_STROKES[name]}" fill="none" stroke="{colour}" stroke-width="{weight}" '
        'stroke-linecap="square" stroke-linejoin="miter" stroke-miterlimit="2"/>'
    )
    scale = height / HEIGHT
    # Tall signs grow narrower, so that they stay inside the strip that a fan leaves showing.
    across = min(scale, 1.18 if len(name) > 1 else 1.36)
    return group(strokes, f"translate({x} {top}) scale({across:.3f} {scale:.3f})")
