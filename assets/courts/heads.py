"""Faces, hair and beards. A head looks left, with the origin between its eyes and its chin at y = 37."""

from pygame import Color

from assets.courts.pen import along, bead, cord, course_of, fine, shape
from assets.inks import GOLD, INK, RED, WHITE, WINE
from assets.vector import at, circle, group, line, mirrored, mix, oval, path

_FACE = "M-25-27H25V5C25 23 11 37-3 37C-15 37-25 23-25 5Z"
_SLIM_FACE = "M-24-27H24V3C24 20 8 35-3 35C-12 35-24 20-24 3Z"
_PROFILE = (
    "M-20-27C-23-18-24-10-22-3L-31 12Q-30 16-23 16L-24 21L-22 24L-23 27Q-21 29-22 32"
    "Q-22 38-13 38C2 37 22 28 24 8V-27Z"
)


def neck(skin: str) -> str:
    return shape("M-11 24V46Q0 58 13 46V20Z", mix(skin, WINE, 0.16))


def _eye(gaze: float, lashes: bool) -> str:
    """An eye with its outer corner to the right."""
    white = path("M-7 1Q0-7 7.5 0Q1 6-7 1Z", WHITE, INK, 0.9)
    lid = line("M-7 1Q0-7 7.5 0" + ("L10-2" if lashes else ""), INK, 2.1)
    return white + circle(0.8 * gaze, -0.2, 3.2, INK) + circle(1.8 * gaze, -1.2, 0.9, WHITE) + lid


def _eyes(lashes: bool) -> str:
    return group(_eye(1, lashes), "translate(-15 0) scale(-0.85 0.96)") + at(9, 0, _eye(-1, lashes))


def _cheeks(skin: str) -> str:
    blush = mix(skin, RED, 0.26)
    return circle(12, 13, 6, blush) + path(oval(-17.5, 12, 4, 5.2), blush)


def bare(skin: str, slim: bool) -> str:
    """With no features."""
    return shape(_SLIM_FACE if slim else _FACE, skin) + _cheeks(skin)


def man(skin: str) -> str:
    shade = path("M19-26H24V5C24 22 11 36-3 36C10 31 19 19 19 4Z", mix(skin, WINE, 0.14))
    brows = line("M-22-8Q-15-12.5-8-8.5M2-8.5Q10-13 18-7.5", INK, 2.4)
    nose = line("M-8-8.5Q-5-5-6.5 2L-10 13Q-6 17 0 14.5", INK, 1.6)
    mouth = path("M-9 24Q-3 31 4 24Z", RED) + line("M-11 23Q-3 26.5 6.5 22", INK, 1.6)
    return shape(_FACE, skin) + shade + _cheeks(skin) + _eyes(lashes=False) + brows + nose + mouth


def woman(skin: str) -> str:
    shade = path("M19-26H23V3C23 19 8 34-3 34C8 29 19 17 19 2Z", mix(skin, WINE, 0.12))
    brows = line("M-21-9Q-15-13.5-9-9.5Q-5.5-6-6.5 2L-8.5 12Q-5.5 15-1.5 13.5M2-9Q10-14.5 18-8", INK, 1.4)
    lips = path("M-10.5 22L-5.5 19L-3.5 20.2L-1.5 19L5 21.5Q2 27.5-3.5 27.5Q-8 27.5-10.5 22Z", RED)
    smile = line("M-10.5 22Q-3.5 24.5 5 21.5", "#5c0f1b", 1.1)
    return shape(_SLIM_FACE, skin) + shade + _cheeks(skin) + _eyes(lashes=True) + brows + lips + smile


def profile(skin: str) -> str:
    eye = path("M-17 0Q-11-6-3 0Q-10 4.5-16 3Z", WHITE, INK, 0.9) + path(oval(-13, 0, 2.6, 3.2), INK)
    lines = line("M-18-1Q-11-6-3 0", INK, 2.1) + line("M-20-8.5Q-10-12.5-1-7", INK, 2.4)
    lips = path("M-23.5 21L-15 23L-22.5 27L-21.5 24Z", RED) + fine(
        "M-22 24Q-17 24.5-13.5 22M-23 15Q-19 15-20 11"
    )
    return shape(_PROFILE, skin) + circle(-5, 14, 6.5, mix(skin, RED, 0.26)) + eye + lines + lips


def _strands(course: str, hair: str) -> str:
    return fine(course, mix(hair, WHITE, 0.4) if Color(hair).grayscale().r < 70 else mix(hair, INK, 0.55))


def _curl(x: float, y: float, hair: str, scale: float = 1) -> str:
    spiral = _strands("M0 0a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1-7 0a4.5 4.5 0 0 1 5-4.5", hair)
    return at(x, y, bead(0, 0, 8, hair) + spiral, scale)


def rolled_hair(hair: str) -> str:
    """Straight to the jaw, where it turns up in a roll."""
    fall = shape("M0-28H29C35-12 33 8 38 26L20 36H0Z", hair) + _strands("M28-16C31-4 29 10 33 24", hair)
    return mirrored(fall + _curl(34, 29, hair, 1.15))


def curly_hair(hair: str) -> str:
    curls = "".join(_curl(x, y, hair) for x, y in ((25, 32), (35, 24), (31, 11), (32, -2), (29, -14)))
    return mirrored(curls)


def wavy_hair(hair: str) -> str:
    fall = shape("M0-30H26C38-20 33-8 38 2C44 14 37 20 42 30C47 42 40 54 26 52L0 40Z", hair)
    return mirrored(
        fall
        + _strands(
            "M28-16C31-8 29-2 33 6C37 16 31 22 36 32Q39 42 33 47"
            "M26 14C29 24 25 28 29 36Q31 42 27 46M20 28Q23 36 20 44",
            hair,
        )
    )


def plaits(hair: str) -> str:
    link = shape("M-7 0Q-3-9 7-6Q5-1 1 0Q5 1 7 6Q-3 9-7 0Z", hair)
    curve = ((33, 62), (34, 25), (25, -8))
    return mirrored(cord(course_of(curve), hair, 7) + along(curve, 8, link) + bead(33, 64, 4.5))


def netted_hair(hair: str) -> str:
    """Coiled over each ear, in a net of gold."""
    net = line("M22-9L41 10M20 4L34 18M30-13L43 0M22 14L41-6M21 1L34-12M30 18L43 4", GOLD, 1.3)
    return mirrored(
        shape(oval(30, 2.5, 14, 17), hair)
        + net
        + line(oval(30, 2.5, 14, 17), INK, 1.7)
        + bead(29, 25, 3.6, WHITE)
    )


def veil(cloth: str) -> str:
    fall = shape("M0-30H28C40-10 42 20 52 48L0 54Z", cloth)
    hem = cord("M28-24C38-6 40 20 49 47", GOLD, 4)
    return mirrored(fall + fine("M27 10Q30 30 37 48M20 28Q23 38 26 50", mix(cloth, INK, 0.4)) + hem)


def parting(hair: str) -> str:
    """Hair swept to each side of the forehead."""
    left = shape("M-3-28C-5-17-16-13-22-12Q-24-4-24 6C-30-6-30-20-25-28Z", hair)
    right = shape("M-3-28C0-17 12-14 19-11Q23-4 23 8C31-4 31-20 25-28Z", hair)
    return left + right + _strands("M-10-24Q-16-18-24-17M5-24Q14-18 23-16", hair)


def fringe(hair: str) -> str:
    locks = "M-27-28V-17Q-22-12-17-17Q-12-12-7-17Q-2-12 3-17Q8-12 13-17Q18-12 21-14Q21-2 25 6L29-28Z"
    return shape(locks, hair)


def side_hair(hair: str) -> str:
    """The hair of a head in profile, which covers the ear."""
    fall = shape("M-23-28V-18Q-8-13 4-17C9-4 6 12 10 28H36C40 8 38-14 29-28Z", hair)
    strands = _strands("M11-16C16-2 13 10 16 24M18-16C23-2 21 10 23 24M25-17C31-4 30 10 30 24", hair)
    return fall + strands + _curl(32, 29, hair) + _curl(17, 30, hair)


def moustache(hair: str) -> str:
    half = shape("M0 17C6 13 10 20 15 19Q19 18 20 14C22 23 15 26 9 25Q3 24 0 21Z", hair)
    return at(-4, 0, mirrored(half))


def _beard(hem: str, strands: str, hair: str) -> str:
    """`hem` runs from the right cheek round to the left one."""
    beard = shape(f"M-26 4Q-21 21-12 21H4Q20 21 26 2{hem}Z", hair) + _strands(strands, hair)
    return beard + path("M-13 22H5Q3 28.5-4 28.5Q-11 28.5-13 22Z", "#d4645c", INK, 1.2) + moustache(hair)


def forked_beard(hair: str) -> str:
    hem = "C30 26 22 46 9 62Q0 58-4 48Q-8 58-16 62C-26 46-30 26-26 4"
    return _beard(
        hem,
        "M-4 35V48M4 33Q5 46 8 54M12 30Q14 38 12 46"
        "M20 24Q21 32 18 39M-12 33Q-13 46-15 53M-20 28Q-21 36-19 43",
        hair,
    )


def pointed_beard(hair: str) -> str:
    hem = "C30 30 14 48-5 63C-20 48-30 30-26 4"
    return _beard(
        hem,
        "M-4 35V55M4 33Q4 44 0 51M12 30Q12 38 7 45M20 24Q19 32 15 37M-11 33Q-12 42-9 50M-19 29Q-19 36-16 41",
        hair,
    )


def curly_beard(hair: str) -> str:
    curls = "".join(_curl(x, y, hair, 0.9) for x, y in ((19, 33), (-22, 34), (10, 43), (-15, 44), (-3, 48)))
    return curls + _beard(
        "C28 28 14 42-4 42C-20 42-28 28-26 4", "M-4 34V39M5 31L7 36M14 28L16 31M-13 31L-15 35", hair
    )


def side_beard(hair: str) -> str:
    """The beard of a head in profile."""
    beard = shape("M8 2C4 18-6 24-14 25L-23 29C-28 38-27 50-31 59C-8 58 14 44 16 20Z", hair)
    strands = _strands("M-18 33Q-19 44-23 53M-10 31Q-10 42-15 51M-2 28Q-1 38-6 47M6 22Q7 32 3 40", hair)
    return beard + strands + shape("M-23 16C-16 15-12 21-3 19C-6 28-18 26-26 22Z", hair)
