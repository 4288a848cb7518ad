"""What the figures hold. The origin is the middle of the fist, and things reach up to y = -120."""

from assets.courts.pen import Palette, bead, cord, fine, shape
from assets.inks import DEEP_GOLD, GOLD, GREEN, INK, PALE_GOLD, STEEL, WHITE, WINE
from assets.suits import OUTLINES, pip_at
from assets.vector import around, at, circle, flipped, line, mirrored, oval, path, rounded, star

_WOOD = "#a86a38"
_STEEL_SHADE = "#9fb0c2"
_LEAF = shape("M0 0C2-12 10-19 20-20C20-9 12-1 0 0Z", "#3f9b6c") + fine("M1-1L14-14")


def fist(skin: str, palette: Palette) -> str:
    cuff = shape("M5-8L17-12Q23 2 16 15L4 9Z", WHITE) + line("M15-9Q19 2 14 12", palette.main, 2.4)
    hand = shape("M-4-10Q6-13 10-6V7Q6 12-3 11Z", skin)
    fingers = "".join(path(rounded(-10, y, 14, 5.4, 2.7), skin, INK, 1.3) for y in (5.6, 0.4, -4.8, -10))
    return cuff + hand + fingers


def _staff(top: float, colour: str) -> str:
    return cord(f"M0 20V{top}", colour, 4)


def sword(palette: Palette) -> str:
    blade = shape("M-7-18V-104L0-121L7-104V-18Z", STEEL) + path("M0-118L6-104V-18H0Z", _STEEL_SHADE)
    guard = (
        cord("M-17-21Q0-12 17-21", GOLD, 5)
        + mirrored(bead(18, -22, 3.6))
        + bead(0, -17, 4.6, palette.contrast)
    )
    return _staff(-14, palette.deep) + blade + guard + bead(0, 19, 5.5)


def sceptre(palette: Palette) -> str:
    rings = "".join(shape(oval(0, y, 6, 3.2), GOLD) for y in (-24, -52, -76))
    twist = fine("".join(f"M-2 {y}l4-3" for y in range(-28, -74, -6)))
    rays = at(
        0, -98, shape(star(21, 15, 12), GOLD) + bead(0, 0, 13, WHITE) + pip_at("H", 0, 1, 16, palette.main)
    )
    return _staff(-80, GOLD) + twist + rings + rays


def axe(palette: Palette) -> str:
    blade = shape("M2-96Q12-98 16-110C29-96 29-76 16-62Q12-74 2-76Z", STEEL)
    edge = path("M16-107C27-95 27-77 16-65C21-78 21-94 16-107Z", WHITE)
    spikes = shape("M-2-92L-17-86L-2-80ZM-4-100L0-120L4-100Z", STEEL)
    socket = shape(rounded(-5, -100, 10, 28, 2), GOLD) + pip_at("D", 0, -86, 10, palette.main)
    return (
        _staff(-90, palette.deep)
        + line("M-2-30h4M-2-42h4M-2-54h4", GOLD, 2)
        + at(-3, 0, blade + edge)
        + spikes
        + socket
    )


def orb(palette: Palette) -> str:
    globe = bead(0, -84, 16, palette.contrast) + cord("M-15-83Q0-77 15-83M0-80V-99", GOLD, 3.4)
    finial = at(0, -110, path(OUTLINES["C"], GOLD, INK, 8), 0.19)
    cup = shape("M-9-69H9L3-58H-3Z", GOLD) + shape(oval(0, -26, 6, 3.2), GOLD)
    return _staff(-66, GOLD) + globe + finial + cup + line("M-10-89Q-9-93-6-95", WHITE, 2, 0.7)


def _stem(top: float) -> str:
    return cord(f"M0 18Q-3-30 0 {top}", GREEN, 2.4) + at(-1, -26, _LEAF) + at(-2, -42, flipped(_LEAF), 0.85)


def tulip(palette: Palette) -> str:
    heart = shape("M-9-88Q-8-104 0-113Q8-104 9-88Z", GOLD)
    petals = shape("M0-72C16-72 20-88 17-107C4-102-4-88 0-72Z", palette.main)
    return (
        _stem(-74) + heart + petals + shape("M2-72C-16-70-20-88-17-107C-2-102 7-88 2-72Z", palette.contrast)
    )


def rose(palette: Palette) -> str:
    sepals = at(0, 0, around(shape("M-5-14L0-24L5-14Z", "#3f9b6c"), 5), turn=36)
    petal = "M0 0L-11-12C-13-22-3-23 0-20C3-23 13-22 11-12Z"
    bloom = (
        sepals + around(shape(petal, palette.main), 5) + at(0, 0, around(shape(petal, WHITE), 5), 0.58, 36)
    )
    return _stem(-74) + at(0, -90, bloom + bead(0, 0, 4.4))


def mirror(palette: Palette) -> str:
    frame = shape(oval(0, -76, 19, 26), GOLD) + shape(oval(0, -76, 13, 20), "#bfe0ee")
    glints = line("M-7-76L4-89M-5-67L7-81", WHITE, 2.4)
    crest = at(0, -108, path(OUTLINES["D"], palette.main, INK, 8), 0.18)
    return _staff(-50, GOLD) + shape("M0-30L-7-46L0-54L7-46Z", GOLD) + frame + glints + crest


def daisy(palette: Palette) -> str:
    petals = around(path(oval(0, -14, 4.6, 8), WHITE, INK, 1.3), 10)
    return _stem(-74) + at(0, -90, petals + bead(0, 0, 8) + circle(0, 0, 3.4, palette.contrast))


def spear(palette: Palette) -> str:
    head = shape("M0-124L10-96L4-88L13-86L3-78H-3L-13-86L-4-88L-10-96Z", STEEL)
    shade = path("M0-121L9-96L3-88L2-79H0Z", _STEEL_SHADE)
    tassel = shape("M-4-74H4L11-52H-11Z", palette.contrast) + fine("M-2-70L-4-53M2-70L4-53")
    return _staff(-80, _WOOD) + head + shade + tassel + shape(oval(0, -77, 8, 4), GOLD)


def lute(palette: Palette) -> str:
    pegs = mirrored(cord("M4-112h6M4-103h6", GOLD, 2))
    neck = shape("M-4-60V-98L-6-118H6L4-98V-60Z", palette.deep)
    belly = shape("M0-76C8-66 21-50 21-34C21-8-21-8-21-34C-21-50-8-66 0-76Z", GOLD)
    sound_hole = pip_at("H", 0, -43, 14, WINE) + line("M-7-25H7", INK, 3)
    return pegs + neck + belly + sound_hole + line("M-1.6-26V-98M1.6-26V-98", PALE_GOLD, 0.8)


def banner(palette: Palette) -> str:
    flag = shape("M-22-102H22V-46L0-58L-22-46Z", palette.main) + line(
        "M-18-97H18V-53L0-63L-18-53Z", PALE_GOLD, 1.4
    )
    top = shape("M0-122L5-112L0-104L-5-112Z", GOLD) + cord("M-23-102H23", GOLD, 3)
    return _staff(-104, _WOOD) + flag + pip_at("D", 0, -81, 25, PALE_GOLD) + top


def arrow(palette: Palette) -> str:
    head = shape("M0-121L12-94L0-100L-12-94Z", STEEL) + path("M0-118L10-96L0-101Z", _STEEL_SHADE)
    vane = shape("M2-60L12-48V-22L2-32Z", palette.contrast) + fine("M3-50L11-41M3-41L11-32", WHITE)
    return _staff(-100, GOLD) + head + mirrored(vane) + line("M-2-90h4M-2-85h4", DEEP_GOLD, 2)
