"""The jester, who juggles the four suits."""

from assets.courts import heads
from assets.courts.pen import bead, cord, fine, shape
from assets.inks import DEEP_GOLD, GOLD, GREEN, INK, PALE_GOLD, PLUM, RED, WHITE
from assets.suits import Deck, pip_at, suit_colour
from assets.vector import at, circle, flipped, mirrored, oval, path, polar, polygon

_SKIN = "#fde6cf"
_VIOLET = "#7b3fa0"


def cap_sign(x: float, y: float, height: float) -> str:
    """The cap alone, which stands in a joker's corner where other cards have a suit."""
    horn = path("M0 30V8C8-26 46-36 47 0C36-12 27-2 29 30Z", PLUM) + circle(46, 13, 10, DEEP_GOLD)
    middle = path("M-13 10C-18-20-10-44 12-44C4-32 14-14 13 10V30H-13Z", PLUM) + circle(
        22, -42, 10, DEEP_GOLD
    )
    return at(x, y, mirrored(horn) + middle + path("M-31 36H31V49H-31Z", PLUM), height / 100)


def jester(deck: Deck) -> str:
    """The whole figure, about 170 wide and 300 high, with the origin at its chest."""
    balls = "".join(
        bead(x, y, 14, WHITE) + pip_at(suit, x, y, 17, suit_colour(suit, deck))
        for suit, (x, y) in zip("SHCD", ((87, -72), (83, -110), (58, -141), (22, -156)), strict=True)
    )
    return _backdrop() + _legs() + _tunic() + at(0, -50, _head(), 0.98, 5) + balls


def _backdrop() -> str:
    rays = "".join(polygon([(0, 0), polar(80, turn), polar(80, turn + 10)]) for turn in range(0, 360, 20))
    return at(0, 8, circle(0, 0, 80, "#eadff0") + path(rays, "#f6eff2") + circle(0, 0, 80, "", GOLD, 2))


def _legs() -> str:
    shoe = shape("M-7-6H7L8 8H-16C-27 8-31-2-26-9C-24-1-14-1-7-6Z", GOLD) + bead(-26, -11, 3.4, RED)
    standing = cord("M-12 52L-17 94L-13 132", RED, 14) + at(-13, 136, shoe)
    kicking = cord("M12 52L44 78L20 108", _VIOLET, 14) + at(17, 112, flipped(shoe), turn=48)
    return path(oval(-8, 145, 40, 4), "#e3d8c4") + kicking + standing


def _tunic() -> str:
    hand = shape(
        "M-5 4L-13-7Q-12-12-8-9L-5-6L-6-18Q-4-22-2-18Q0-24 3-19Q7-22 7-16Q11-18 11-13Q10-2 5 4Z", _SKIN
    )
    hand += fine("M-2-18L-1-10M3-19V-10M7-16L6.5-9")
    raised = cord("M22 0L54 14L72-16", RED, 14) + at(76, -25, hand, 1, 16) + cord("M67-22L80-15", WHITE, 4)
    lowered = cord("M-22 0L-54 22L-35 38", _VIOLET, 14) + bead(-30, 42, 7, _SKIN)
    left = shape("M0-12H-26L-22 42L-36 72L-19 62L-13 79L0 64Z", RED)
    right = shape("M0-12H26L22 42L36 72L19 62L13 79L0 64Z", _VIOLET)
    lozenges = mirrored(path("M11 14l6 9l-6 9l-6-9ZM13 49l4 6l-4 6l-4-6Z", PALE_GOLD))
    belt = cord("M-22 41H22", GOLD, 5) + bead(0, 41, 5.5, GREEN)
    return raised + lowered + left + right + lozenges + belt + mirrored(bead(37, 74, 4) + bead(13, 81, 4))


def _head() -> str:
    collar = shape("M-16 28L-44 46L-23 48L-24 68L-8 55L0 72L8 55L24 68L23 48L44 46L18 26Z", GOLD)
    hood = shape(oval(0, 4, 31, 36), GREEN)
    grin = path("M-13 20Q-3 24 9 19Q6 32-3 32Q-11 32-13 20Z", "#7d1626", INK, 1.4) + path(
        "M-11 21.5Q-3 25 7 20.5L6 24Q-3 27.5-10 24.5Z", WHITE
    )
    side = "M0-26C8-58 48-68 62-28C50-42 34-36 28-16Z"
    horns = (
        shape("M-16-28C-20-54-8-76 18-80C6-68 16-48 16-28Z", GREEN)
        + shape(side, RED)
        + flipped(shape(side, _VIOLET))
    )
    band = shape("M-29-14L-28-27Q0-35 28-27L29-14L19-20L10-15L0-22L-10-15L-19-20Z", GOLD)
    bells = "".join(
        at(x, y, bead(0, 0, 5.5) + fine("M0 1V5M-5-1H5")) for x, y in ((63, -23), (-63, -23), (23, -80))
    )
    return collar + hood + heads.man(_SKIN) + grin + horns + band + bells
