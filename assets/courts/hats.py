"""Crowns and caps, in the same measure as the heads they sit on."""

from assets.courts.pen import Palette, along, bead, braid, cord, fine, shape
from assets.inks import DEEP_GOLD, GOLD, INK, PALE_GOLD, RED, WHITE
from assets.suits import OUTLINES
from assets.vector import at, circle, line, mirrored, oval, path, star

_LOZENGE = "M-4 0L0-3L4 0L0 3Z"


def _jewel(suit: str, x: float, y: float, height: float, colour: str) -> str:
    return at(x, y, path(OUTLINES[suit], colour, INK, 130 / height), height / 100)


def _band(palette: Palette) -> str:
    band = shape("M-30-29Q0-35 30-29L29-19Q0-25-29-19Z", PALE_GOLD)
    curve = ((-30, -24), (0, -30), (30, -24))
    return band + along(curve, 5, path(oval(0, 0, 3.6, 2.6), palette.contrast))


def _circlet() -> str:
    curve = ((-28, -24), (0, -32), (28, -24))
    return cord("M-26-24Q0-32 26-24", GOLD, 5) + along(curve, 7, circle(0, 0, 2.7, WHITE, INK, 1))


def spired_crown(palette: Palette) -> str:
    cap = shape("M-30-28C-34-54 34-54 30-28Z", palette.contrast)
    spires = shape("M-29-27L-38-52L-24-39L-18-54L-9-39L0-57L9-39L18-54L24-39L38-52L29-27Z", GOLD)
    facets = path("M0-55L8-39L6-31H0ZM18-52L23-39L21-30H16ZM-18-52L-10-39L-11-31H-16Z", DEEP_GOLD)
    pearls = mirrored(bead(38, -53, 3, WHITE) + bead(18, -55, 3, WHITE)) + bead(0, -57, 3.4, WHITE)
    return cap + spires + facets + pearls + _band(palette)


def arched_crown(palette: Palette) -> str:
    lobe = "M0-46C12-58 42-56 30-28"
    cap = shape(lobe + "H0Z", palette.main) + braid(
        ((4, -48), (44, -62), (29, -29)), GOLD, 5, 6, circle(0, 0, 1.5, INK)
    )
    strap = shape("M-6-30L-5-49H5L6-30Z", GOLD) + circle(0, -39, 2.6, palette.contrast)
    return mirrored(cap) + strap + _jewel("H", 0, -53, 15, GOLD) + _band(palette)


def battlement_crown(palette: Palette) -> str:
    wall = shape("M-29-27L-37-56H-24L-21-46H-9L-8-59H8L9-46H21L24-56H37L29-27Z", GOLD)
    stones = _jewel("D", 0, -45, 20, palette.main) + mirrored(_jewel("D", 27, -40, 11, palette.contrast))
    return wall + mirrored(fine("M12-41L11-34M16-41L15-34", DEEP_GOLD)) + stones + _band(palette)


def trefoil_crown(palette: Palette) -> str:
    cap = shape("M-28-28C-30-56 30-56 28-28Z", palette.main)
    leaves = _jewel("C", 0, -50, 21, GOLD) + mirrored(at(32, -47, _jewel("C", 0, 0, 18, GOLD), turn=18))
    scallops = shape("M-29-27L-32-41Q-16-28-3-43H3Q16-28 32-41L29-27Z", GOLD)
    return cap + leaves + scallops + _band(palette)


def gable_crown(palette: Palette) -> str:
    gable = shape("M-27-24L-33-42Q-14-42 0-60Q14-42 33-42L27-24Z", GOLD)
    inlay = path("M-24-27L-27-37Q-11-39 0-52Q11-39 27-37L24-27Z", palette.deep)
    return gable + inlay + _jewel("S", 0, -40, 14, WHITE) + mirrored(bead(33, -44, 3.2, WHITE)) + _circlet()


def heart_tiara(palette: Palette) -> str:
    points = shape("M-26-24L-32-45Q-22-36-17-38L-15-47Q-8-36 0-44Q8-36 15-47L17-38Q22-36 32-45L26-24Z", GOLD)
    pearls = mirrored(bead(32, -46, 3.2, WHITE) + bead(16, -49, 2.8, WHITE))
    return points + pearls + _jewel("H", 0, -49, 18, palette.main) + _circlet()


def sun_tiara(palette: Palette) -> str:
    ray = shape("M-6-22L-7.5-41L0-53L7.5-41L6-22Z", GOLD) + path("M0-47L3.5-40L0-33L-3.5-40Z", palette.main)
    rays = "".join(
        at(0, -6, ray, scale, turn)
        for scale, turn in ((0.9, -42), (0.9, 42), (0.95, -21), (0.95, 21), (1, 0))
    )
    return rays + _circlet()


def petal_crown(palette: Palette) -> str:
    petal = shape("M-7 0C-13-12-5-20 0-26C5-20 13-12 7 0Z", GOLD) + path(
        "M0-17Q5-10 0-4Q-5-10 0-17Z", palette.contrast
    )
    return (
        mirrored(at(21, -25, petal, 0.9, 24))
        + mirrored(bead(13, -45, 2.8, WHITE))
        + at(0, -28, petal, 1.22)
        + _circlet()
    )


def _plume(colour: str) -> str:
    feather = shape(
        "M0 0C-4-20 14-32 36-24Q44-20 46-11L38-15L37-8L30-13L27-5L21-11L17-2L12-7Q7 0 0 0Z", colour
    )
    return feather + fine("M1-1C6-18 22-24 38-20")


def helmet(palette: Palette) -> str:
    dome = shape("M-26-20C-28-56 32-56 33-18Z", palette.main) + line("M-15-30Q-12-41 0-43", WHITE, 2.4, 0.6)
    brim = shape("M-36-24Q-4-30 34-25L42-12Q0-21-26-16Z", GOLD)
    rivets = along(((-24, -21.5), (4, -25), (34, -19)), 6, circle(0, 0, 1.5, INK))
    return at(2, -40, _plume(palette.contrast), 0.85, 12) + dome + brim + rivets


def beret(palette: Palette) -> str:
    puff = shape("M-26-24C-52-30-40-52-4-51C28-51 46-36 28-22Z", palette.main)
    slashes = path(
        "M-22-29Q-33-37-24-45Q-26-37-22-29ZM-8-30Q-16-40-7-48Q-9-39-8-30ZM6-30Q4-40 10-47Q12-38 6-30Z",
        PALE_GOLD,
    )
    band = braid(((-26, -22), (0, -28), (28, -21)), GOLD, 7, 6, path(_LOZENGE, palette.deep))
    return puff + slashes + at(19, -28, _plume(WHITE), 0.85, -28) + band + _jewel("H", 20, -27, 14, RED)


def tall_cap(palette: Palette) -> str:
    cap = shape("M-25-26L-29-53Q0-62 29-53L26-26Z", palette.contrast)
    stripes = line("M-15-55L-13-30M0-56V-30M15-55L13-30", GOLD, 2.6)
    brim = shape(
        "M-28-18L-35-38H-21L-18-32L-12-41H-1L2-33L8-41H19L21-32L26-38H36L29-18Q0-24-28-18Z", palette.main
    )
    return (
        cap + stripes + brim + along(((-28, -26), (0, -30), (29, -26)), 5, path(star(4, 1.8, 4), PALE_GOLD))
    )


def hunting_cap(palette: Palette) -> str:
    cap = shape("M-26-23C-16-42 2-56 16-55C26-46 30-34 30-20Z", palette.main)
    brim = shape("M-42-19Q-8-26 35-40L34-16Q0-22-42-19Z", GOLD) + fine("M-10-23Q10-27 30-34", DEEP_GOLD)
    feather = shape("M0 0C-8-14-2-30 12-38C15-22 12-8 0 0Z", palette.contrast) + fine("M0 0Q3-18 9-30", WHITE)
    return cap + at(20, -27, feather, 1, 12) + brim + _jewel("C", 24, -27, 11, palette.deep)
