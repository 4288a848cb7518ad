"""Robes and collars. The origin is the middle of the card, where the two ends of a figure meet.

Only what lies above y = 0 is printed, and the wall behind the figure trims the robe to its shoulders.
"""

from assets.courts.pen import Palette, along, bead, braid, cord, course_of, fine, shape
from assets.inks import DEEP_GOLD, GOLD, INK, PALE_GOLD, WHITE
from assets.vector import around, at, circle, flipped, line, mirrored, oval, path, polar, polygon, star

_CLOTH = "M-110-66H110V3H-110Z"
_ERMINE = path("M-3 0Q1-1 4-3.6L3.4-1L6 0L3.4 1L4 3.6Q1 1-3 0Z", INK) + circle(-4.4, 0, 1.4, INK)
_TRIMS = {
    "S": "M-4-4L2 0L-4 4L-1 4L5 0L-1-4Z",
    "H": oval(0, 0, 2.7, 2.7),
    "D": "M-5.5 0L0-4L5.5 0L0 4Z",
    "C": star(5, 2, 4),
}


def _weave(suit: str, left: int, right: int, colour: str) -> str:
    """Each suit's own cloth, between two upright edges: chevrons, scales, harlequin or dotted trellis."""
    knots = [(x + 8 * (row % 2), -8 * row) for row in range(9) for x in range(left, right, 16)]
    if suit == "S":
        return line("".join(f"M{x} {y}l8-7l8 7" for x, y in knots if y % 16 == 0), colour, 2.6)
    if suit == "H":
        return line("".join(f"M{x - 8} {y - 4}a8 8 0 0 0 16 0" for x, y in knots), colour, 1.4)
    if suit == "D":
        return path("".join(f"M{x} {y - 5}l4 5l-4 5l-4-5Z" for x, y in knots), colour)
    return path("".join(f"M{x - 4} {y}l3-1l1-3l1 3l3 1l-3 1l-1 3l-1-3Z" for x, y in knots), colour)


def mantle(suit: str, palette: Palette) -> str:
    """A king's: ermine down the front, over a woven tunic, and a chain of office."""
    cloth = path(_CLOTH, palette.main) + _weave(suit, 64, 112, GOLD) + flipped(_weave(suit, 64, 112, GOLD))
    tunic = path("M-44-66H44V3H-44Z", palette.contrast) + line(
        "".join(f"M{x} -60V3" for x in range(-32, 33, 8)), palette.deep, 2
    )
    chain = along(((-36, -50), (0, -2), (36, -50)), 9, bead(0, 0, 3.6))
    facing = braid(((44, -70), (63, -36), (63, 0)), GOLD, 11, 6, path(_TRIMS[suit], palette.deep))
    ermine = braid(((26, -66), (47, -36), (47, 0)), WHITE, 18, 4, _ERMINE)
    return cloth + tunic + chain + mirrored(facing + ermine)


def gown(suit: str, palette: Palette) -> str:
    """A queen's: pleats that fan from the waist, and a woven bodice between crossed stoles."""
    pleats = "".join(polygon([(0, 0), polar(116, turn), polar(116, turn + 6)]) for turn in range(57, 90, 12))
    cloth = path(_CLOTH, palette.deep) + mirrored(path(pleats, palette.main))
    bodice = path("M-50-66H50L20 3H-20Z", palette.contrast) + _weave(suit, -40, 40, PALE_GOLD)
    sleeve = braid(((74, -48), (86, -24), (86, 0)), GOLD, 8, 5, circle(0, 0, 2, palette.deep))
    lining = braid(((66, -58), (60, -22), (22, 10)), WHITE, 10, 7, path("M-4-5L0 4L4-5Z", palette.main))
    stole = braid(((52, -62), (46, -26), (0, 0)), GOLD, 12, 7, path(_TRIMS[suit], palette.deep))
    return cloth + bodice + mirrored(sleeve + lining + stole)


def doublet(suit: str, palette: Palette) -> str:
    """A jack's: parti-coloured, with slashed sleeves and a sash."""
    body = path(_CLOTH, palette.main) + _weave(suit, -56, 56, PALE_GOLD)
    slashes = "".join(f"M{x - 16} -60Q{x} -34 {x} 3" for x in (74, 87, 100))
    sleeve = path("M44-66H110V3H60Q60-36 44-66Z", palette.contrast) + cord(slashes, GOLD, 3.4)
    seam = braid(((40, -66), (58, -36), (58, 0)), palette.deep, 10, 7, circle(0, 0, 2.2, WHITE))
    curve = ((-62, -56), (0, 0), (62, 56))
    sash = cord(course_of(curve), WHITE, 25) + braid(curve, palette.deep, 14, 13, path(_TRIMS[suit], GOLD))
    return body + mirrored(sleeve + seam) + sash


def clasp(palette: Palette) -> str:
    """Round, so that nobody takes it for a pip."""
    return bead(0, 0, 15) + around(circle(0, -11, 1.7, palette.deep), 10) + bead(0, 0, 7, palette.contrast)


def ruff(colour: str = WHITE) -> str:
    """A pleated collar. Like the other collars, it is measured from the head."""
    curve = ((-36, 33), (0, 58), (36, 33))
    return along(curve, 9, shape(oval(0, 0, 5, 8.5), colour))


def pointed_collar(palette: Palette) -> str:
    points = "M-17 30L-38 44L-22 46L-22 61L-8 53L0 66L8 53L22 61L22 46L38 44L19 28Q0 46-17 30Z"
    return (
        shape(points, GOLD)
        + fine("M-13 41L-20 56M0 45V60M13 41L20 56", DEEP_GOLD)
        + cord("M-14 35Q0 47 15 34", palette.contrast, 4)
    )


def neckline(skin: str, palette: Palette) -> str:
    throat = shape("M-11 28V38Q-16 42-26 43Q0 78 26 43Q16 42 12 38V24Z", skin)
    lace = braid(((-27, 44), (0, 80), (27, 44)), WHITE, 5, 9, circle(0, 0, 1.3, palette.deep))
    pearls = along(((-14, 39), (0, 53), (14, 39)), 6, circle(0, 0, 2.4, WHITE, INK, 1))
    return throat + lace + pearls + at(0, 52, path(star(4.6, 3.2, 2), palette.main, INK, 1))
