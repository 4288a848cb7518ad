"""The computer players' portraits: court figures with faces that move. Each fills a circle of radius 46."""

from collections.abc import Callable
from typing import NamedTuple

from assets.courts import hats, heads, robes
from assets.courts.pen import Palette, cord, fine, shape
from assets.inks import BLUE, GOLD, GREEN, INK, NAVY, PALE_GOLD, PLUM, RED, WHITE, WINE
from assets.vector import at, circle, flipped, line, mirrored, mix, oval, path

_FAIR, _PEACH, _OLIVE, _BROWN = "#fde6cf", "#f9d4b0", "#ebbd8f", "#c98f60"
_SILVER, _BLOND, _GINGER, _CHESTNUT, _RAVEN = "#eceef2", "#f0c65e", "#cf6a2c", "#8a4f2b", "#33303f"
_THROAT = "#6b1220"
_SHOULDERS = "M-33 31.5Q-20 23 0 23Q20 23 33 31.5A45.5 45.5 0 0 1-33 31.5Z"


class _Face(NamedTuple):
    """Brows and lids are those of the eye on the right, and the mouth is about its own middle."""

    brow: str
    lid: float  # how far it has come down, from 0 for a stare to 1 for shut
    gaze: tuple[float, float]
    mouth: str
    is_open: bool = False


_FACES = {
    "calm": _Face("M-8-9Q0-13 8-8", 0.3, (-1, 0), "M-8-1Q0 4 8-1"),
    "thinking": _Face("M-8-12Q0-15 8-10", 0.3, (2.6, -2.2), "M-6 2L6-1"),
    "sly": _Face("M-8-6Q1-10 8-12", 0.62, (-3, 0.8), "M-9 1Q3 6 11-5"),
    "glad": _Face("M-8-11Q0-16 8-10", 1, (0, 0), "M-10-2Q0 1 10-2Q7 7 0 7Q-7 7-10-2Z", True),
    "startled": _Face("M-8-14Q0-20 8-13", 0, (0, 0), oval(0, 2.5, 4.2, 5.4), True),
    "glum": _Face("M-8-14Q-2-8 9-6", 0.5, (0, 2), "M-9 5Q0-4 9 5"),
}


def _eye(face: _Face, side: int, skin: str) -> str:
    brow = line(face.brow, INK, 2.8)
    if face.lid == 1:
        return brow + line("M-7 2Q0-7 7 2", INK, 2.8)
    x, y = face.gaze[0] * side, face.gaze[1]
    if not face.lid:
        return brow + circle(0, -1, 7, WHITE, INK, 1.8) + circle(0, -1, 2.6, INK)
    top = -13 + 16 * face.lid
    ball = path("M-7.5 0Q0-13 7.5 0Q0 9-7.5 0Z", WHITE, INK, 1) + circle(x, y, 3.6, INK)
    lid = path(f"M-8.5 0Q0 {top} 8.5 0L7-7H-7Z", skin) + line(f"M-7.5 0Q0 {top} 7.5 0L9.5-1", INK, 2.4)
    return ball + lid + brow


def _features(face: _Face, skin: str, lips: str, whiskers: str) -> str:
    eyes = "".join(at(-2 + 12 * side, 0, _turned(_eye(face, side, skin), side)) for side in (-1, 1))
    nose = line("M-4 2L-7.5 12Q-4 15.5 1 13.5", INK, 1.7)
    mouth = path(face.mouth, _THROAT, lips, 2) if face.is_open else line(face.mouth, lips, 2.8)
    return eyes + nose + whiskers + at(-2.5, 25 if whiskers else 23, mouth)


def _turned(drawing: str, side: int) -> str:
    return drawing if side > 0 else flipped(drawing)


class _Portrait(NamedTuple):
    palette: Palette
    skin: str
    behind: str
    hat: Callable[[Palette], str]
    front: str = ""  # hair and spectacles
    whiskers: str = ""
    lips: str = INK


def _coif(palette: Palette) -> str:
    """A mob cap, with a ribbon."""
    frill = "".join(shape(oval(x, -22 - 6 + abs(x) / 4, 6.5, 6), WHITE) for x in range(-28, 29, 8))
    return (
        shape("M-31-24C-42-58 42-58 31-24Z", WHITE) + cord("M-30-31Q0-42 30-31", palette.contrast, 5) + frill
    )


def _hood(palette: Palette) -> str:
    peak = "M-38 22C-42-20-22-46 0-54C22-46 42-20 38 22L27 8C27-12 16-22 0-25C-16-22-27-12-27 8Z"
    return shape(peak, palette.main) + line("M-31 10C-31-14-18-26 0-30C18-26 31-14 31 10", GOLD, 2.2)


def _beard(hem: str, hair: str) -> str:
    return shape(f"M-26 6Q-20 19-10 17H6Q20 19 26 4{hem}Z", hair)


_SPECTACLES = at(-2, 0, mirrored(circle(12, 0, 10, "", "#8a6218", 1.8)) + line("M-2-1H2", "#8a6218", 1.8))
_FRECKLES = at(-2, 11, mirrored(circle(13, 0, 1, _CHESTNUT) + circle(17, 2.5, 1, _CHESTNUT)))
_LINCOLN = Palette(GREEN, "#143f3c", RED, "#dcecc4")
_SITTERS = {
    "pip": _Portrait(
        Palette("#d9542b", "#92261f", "#17697c", "#faebc4"),
        _FAIR,
        heads.rolled_hair(_GINGER) + robes.ruff(),
        hats.beret,
        heads.fringe(_GINGER) + _FRECKLES,
    ),
    "otto": _Portrait(
        Palette(RED, WINE, NAVY, "#f8d9cc"),
        _PEACH,
        heads.curly_hair(_BLOND) + robes.ruff(PALE_GOLD),
        hats.arched_crown,
        whiskers=at(0, -1, heads.moustache(_BLOND), 0.9),
    ),
    "prue": _Portrait(
        Palette("#8a6bb0", PLUM, "#8a6bb0", "#d9c8ec"),
        _FAIR,
        heads.curly_hair(_SILVER) + robes.ruff(),
        _coif,
        _SPECTACLES,
        lips=RED,
    ),
    "hazel": _Portrait(
        Palette("#17697c", NAVY, RED, "#c9e8ea"),
        _BROWN,
        heads.netted_hair(_RAVEN) + heads.neck(_BROWN),
        hats.petal_crown,
        heads.parting(_RAVEN),
        lips=WINE,
    ),
    "robin": _Portrait(
        _LINCOLN,
        _OLIVE,
        heads.rolled_hair(_CHESTNUT) + heads.neck(_OLIVE) + robes.pointed_collar(_LINCOLN),
        hats.hunting_cap,
        whiskers=shape("M-9 34Q-3 32 4 34Q2 44-3 48Q-8 44-9 34Z", _CHESTNUT),
    ),
    "silas": _Portrait(
        Palette("#484b61", "#24253a", RED, "#d5d8e0"),
        _OLIVE,
        "",
        _hood,
        whiskers=_beard("C30 30 14 50-3 60C-20 50-30 30-26 6", _SILVER)
        + fine("M-3 40V53M7 37L4 48M-13 37L-10 48", mix(_SILVER, INK, 0.5)),
    ),
    "vera": _Portrait(
        Palette(BLUE, NAVY, RED, "#cfe0f5"),
        _FAIR,
        heads.wavy_hair(_RAVEN) + heads.neck(_FAIR),
        hats.spired_crown,
        heads.parting(_RAVEN),
        lips=RED,
    ),
    "finn": _Portrait(
        Palette("#b07a2a", "#6e4516", GREEN, "#fbe9b8"),
        _BROWN,
        heads.curly_hair(_RAVEN) + heads.neck(_BROWN),
        hats.tall_cap,
        heads.fringe(_RAVEN),
    ),
    "nell": _Portrait(
        Palette("#c2477a", WINE, GREEN, "#f9dbe6"),
        _PEACH,
        heads.wavy_hair(_GINGER) + heads.neck(_PEACH),
        hats.heart_tiara,
        heads.parting(_GINGER),
        lips=RED,
    ),
    "hugo": _Portrait(
        Palette(NAVY, INK, RED, "#e4ecd0"),
        _PEACH,
        heads.rolled_hair(_RAVEN) + robes.ruff(),
        hats.helmet,
        whiskers=at(0, -1, heads.moustache(_RAVEN), 0.9),
    ),
    "aldo": _Portrait(
        Palette(PLUM, INK, RED, "#f3dc9a"),
        _BROWN,
        heads.rolled_hair(_SILVER),
        hats.trefoil_crown,
        whiskers=_beard("C30 34 16 47-2 48C-20 47-30 34-26 6", _SILVER),
    ),
}
PORTRAITS = tuple(_SITTERS)


def portrait(name: str, mood: str) -> str:
    palette, skin, behind, hat, front, whiskers, lips = _SITTERS[name]
    face = heads.bare(skin, slim=lips != INK) + _features(_FACES[mood], skin, lips, whiskers)
    head = behind + face + front + hat(palette)
    return circle(0, 0, 45.5, palette.wall) + shape(_SHOULDERS, palette.main) + at(1, 1, head, 0.8)


def portrait_colour(name: str) -> str:
    return mix(_SITTERS[name].palette.main, WHITE, 0.35)
