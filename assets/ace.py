"""The aces: one large pip in a wreath, and the ornamental ace of spades."""

from assets.inks import DEEP_GOLD, GOLD, INK, PALE_GOLD, PAPER
from assets.suits import OUTLINES, pip_at
from assets.vector import around, at, circle, line, mirrored, path, star

_LEAF = "M0 0C-5-5-4-12 0-17C4-12 5-5 0 0Z"


def ace(suit: str, ink: str) -> str:
    """The ace's emblem, about the origin."""
    if suit == "S":
        return _grand_spade()
    wreath = around(
        path("M0-80L3-74L0-68L-3-74Z", DEEP_GOLD) + at(0, 0, circle(0, -73, 1.5, GOLD), turn=9), 20
    )
    return wreath + circle(0, 0, 64, "", GOLD, 1.4) + pip_at(suit, 0, {"H": 4, "C": -2}.get(suit, 0), 92, ink)


def _grand_spade() -> str:
    spade = at(0, 0, path(OUTLINES["S"], INK, PAPER, 5), 1.72)
    rule = line("M0-72C16-44 68-20 68 22C68 42 56 53 41 53C26 53 12 45 0 22", GOLD, 1.8)
    scrolls = line(
        "M0 18C8 8 20-6 38-4C58 0 62 30 46 39C34 45 22 34 27 23C31 15 43 17 42 26"
        "M0-12C4-22 14-32 24-26C31-20 25-11 19-15",
        PALE_GOLD,
        2.2,
    )
    places = ((20, 2, 25, 0.8), (33, -4, 30, 0.7), (18, 8, 150, 0.8), (36, 10, 100, 0.6), (3, -28, 28, 0.8))
    leaves = "".join(at(x, y, path(_LEAF, GOLD), scale, turn) for x, y, turn, scale in places)
    buds = circle(41, 27, 3.4, PALE_GOLD) + circle(19, -16, 2.6, PALE_GOLD)
    middle = (
        at(0, -32, path(_LEAF, PALE_GOLD), 1.3)
        + at(0, 0, path(star(13, 4, 4), PALE_GOLD))
        + path("M0 56L4 68L0 78L-4 68Z", GOLD)
    )
    flourish = line("M6 99C22 92 34 106 48 100C58 95 54 84 46 87", DEEP_GOLD, 2) + circle(
        46, 88, 2.8, DEEP_GOLD
    )
    crown = path("M-16-94L-21-114L-9-105L0-120L9-105L21-114L16-94Z", GOLD, DEEP_GOLD, 1.6)
    pearls = mirrored(circle(21, -116, 2.8, DEEP_GOLD)) + circle(0, -123, 3, DEEP_GOLD)
    foot = mirrored(flourish) + at(0, 101, path(star(9, 3.4, 4), DEEP_GOLD))
    return spade + mirrored(rule + scrolls + leaves + buds) + middle + crown + pearls + foot
