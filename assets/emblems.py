"""The medallions that stand for the players. Each figure is drawn about the origin, within a radius of 38."""

from collections.abc import Callable

import pygame

from assets.courts.portraits import PORTRAITS, portrait, portrait_colour
from assets.inks import CREAM, DEEP_GOLD, GOLD, INK, PALE_GOLD
from assets.vector import (
    around,
    at,
    circle,
    document,
    gradient,
    line,
    mirrored,
    mix,
    oval,
    path,
    render,
    star,
)


def emblem(name: str, size: int, mood: str = "calm") -> pygame.Surface:
    """A round medallion that fills a square of `size`. Only a portrait has a `mood`."""
    return render(_medallion(name, size >= 64, mood), (size, size), (100, 100))


def emblem_document(name: str) -> str:
    return document(_medallion(name, fine=False), (100, 100))


def _medallion(name: str, fine: bool, mood: str = "calm") -> str:
    paints = gradient("rim", (-30, -45), (30, 45), PALE_GOLD, GOLD, DEEP_GOLD)
    if name in PORTRAITS:
        return paints + at(50, 50, circle(0, 0, 49.5, "url(#rim)") + portrait(name, mood))
    colour, ground, figure = _EMBLEMS[name]
    paints += gradient("enamel", (0, -45), (0, 45), mix(ground, colour, 0.16), ground, mix(ground, INK, 0.4))
    medal = circle(0, 0, 49.5, "url(#rim)") + circle(0, 0, 45.5, "url(#enamel)", mix(ground, INK, 0.6), 1)
    if fine:
        medal += circle(0, 0, 42, "", colour, 0.6, 0.5)
    return paints + at(50, 50, medal + figure(colour))


def emblem_colour(name: str) -> str:
    """The emblem's own colour, light enough to draw with on a dark ground."""
    return portrait_colour(name) if name in PORTRAITS else _EMBLEMS[name][0]


def _shade(colour: str) -> str:
    return mix(colour, INK, 0.3)


def _fox(colour: str) -> str:
    ears = mirrored(path("M6-14L25-31Q30-17 26-3Z", colour) + path("M14-14L23-23Q25-16 23-9Z", INK))
    ruff = path("M-33 5L0-10L33 5Q20 20 0 31Q-20 20-33 5Z", CREAM)
    mask = path("M0-18Q20-18 26-5L33 5C16 2 6 12 4 27H-4C-6 12-16 2-33 5L-26-5Q-20-18 0-18Z", colour)
    eyes = mirrored(path("M8 4Q10-3 18-3Q17 4 8 4Z", INK))
    return ears + ruff + mask + eyes + path("M-5.5 24Q0 21.5 5.5 24Q4 31 0 31.5Q-4 31-5.5 24Z", INK)


def _owl(colour: str) -> str:
    body = path(
        "M-23-30L-11-24Q0-27 11-24L23-30Q27-4 24 10C22 26 10 33 0 33C-10 33-22 26-24 10Q-27-4-23-30Z", colour
    )
    wing = path("M24.5 0Q26 21 13 29Q10 12 24.5 0Z", _shade(colour))
    eye = circle(10.5, -9, 11, CREAM) + circle(10, -9, 5.4, INK) + circle(8.4, -11, 1.6, CREAM)
    breast = line("M-9 13l3 3l3-3M3 13l3 3l3-3M-3 21l3 3l3-3", _shade(colour), 2)
    return body + mirrored(wing + eye) + breast + path("M0-5L4.5 1L0 9L-4.5 1Z", GOLD)


def _anchor(colour: str) -> str:
    arm = (
        line("M0 28C12 27 22 21 25 9", colour, 6)
        + path("M28-1L32 16L17 11Z", colour)
        + circle(14, -11, 4, CREAM)
    )
    shank = line("M0-18V28", colour, 7) + path("M-7 29L0 36L7 29Z", colour)
    return shank + mirrored(arm) + line("M-13-11H13", CREAM, 5) + circle(0, -26, 6.5, "", colour, 4.5)


def _acorn(colour: str) -> str:
    nut = path("M-19-4C-21 16-10 27-3 30L0 35L3 30C10 27 21 16 19-4Z", colour) + line(
        "M-12 5Q-11 15-6 20", CREAM, 2.6
    )
    cap = path("M-25-3C-26-30 26-30 25-3Q0 4-25-3Z", "#c58c50") + line("M0-22Q0-29 6-33", "#c58c50", 5)
    scales = line(
        "M-19-8q5 6 9.5 0q5 6 9.5 0q5 6 9.5 0q5 6 9.5 0M-14-15q5 5 9.3 0q5 5 9.3 0q5 5 9.3 0", "#74471f", 1.7
    )
    return at(0, 0, nut + cap + scales, turn=14)


def _moon(colour: str) -> str:
    crescent = path("M4-31A31 31 0 1 0 28 14A26 26 0 0 1 4-31Z", colour)
    craters = circle(-20, 4, 3.4, _shade(colour), opacity=0.5) + circle(
        -8, 20, 4.4, _shade(colour), opacity=0.5
    )
    return (
        crescent
        + craters
        + at(17, -9, path(star(11, 4.6), CREAM))
        + at(19, -26, path(star(4.5, 1.5, 4), CREAM))
    )


def _crown(colour: str) -> str:
    points = path("M-23 13L-29-14L-13-2L0-23L13-2L29-14L23 13Z", colour) + path(
        "M0-23L13-2L29-14L23 13H0Z", _shade(colour), opacity=0.4
    )
    pearls = mirrored(circle(29, -16, 4.2, CREAM)) + circle(0, -26, 4.6, CREAM)
    return points + pearls + line("M-21 20H21", CREAM, 6.5) + path("M0-5L5 2L0 9L-5 2Z", CREAM)


def _fish(colour: str) -> str:
    fins = path(
        "M-9-14Q2-30 15-22L11-7ZM-4 14Q2 26 11 22L9 7ZM15 0Q24-14 35-15Q28 0 35 15Q24 14 15 0Z", CREAM
    )
    body = path("M-34 1C-22-22 8-22 22 0C8 22-22 22-34 1Z", colour)
    scales = line("M-15-11Q-8 0-15 12M-3-9q5 4 0 9q5 4 0 9M6-4q5 4 0 8", _shade(colour), 1.9)
    return fins + body + scales + circle(-22, -2.5, 2.8, INK) + circle(-24, -21, 3, "", CREAM, 1.4)


def _bee(colour: str) -> str:
    wings = path("M5-8C16-24 38-22 35-9C33-1 18-2 5-8ZM6-4C20-3 33 4 28 11C23 16 12 8 6-4Z", CREAM)
    feeler = line("M3-24Q5-32 11-32", colour, 2)
    body = path("M0-5C18-3 17 22 0 35C-17 22-18-3 0-5Z", colour)
    stripes = path("M-11.5 3Q0 6 11.5 3L13 9Q0 12-13 9ZM-12.4 15Q0 18 12.4 15L10 21Q0 24-10 21Z", INK)
    return (
        mirrored(wings + feeler) + body + stripes + circle(0, -9, 9, "#d29f22") + circle(0, -21, 6.5, colour)
    )


def _cat(colour: str) -> str:
    head = path(
        "M-24-28L-9-17Q0-19 9-17L24-28Q28-14 26-6C36 18 14 28 0 28C-14 28-36 18-26-6Q-28-14-24-28Z", colour
    )
    eye = path("M6 2Q10-8 20-4Q18 6 6 2Z", CREAM) + path(oval(12.5, -1, 2, 4), INK)
    half = path("M14-15L22-21L22.5-10Z", _shade(colour)) + eye + line("M0 13Q2 19 8 16", INK, 1.6)
    return (
        head
        + mirrored(half + line("M17 11L35 8M17 15L33 19", CREAM, 1.4))
        + path("M-4 8H4L0 13.5Z", INK, INK, 1)
    )


def _pine(colour: str) -> str:
    half = "M0-35L15-14H8L22 4H13L27 22H0Z"
    return (
        path("M-4.5 20h9V34h-9Z", "#c58c50")
        + mirrored(path(half, colour, colour, 1))
        + path(half, _shade(colour), opacity=0.6)
    )


def _key(colour: str) -> str:
    bow = at(0, -16, at(0, 0, around(circle(0, -9, 6.6, "", colour, 4.6), 4)))
    shank = (
        line("M0 1V33", colour, 6) + path("M0 17H15V22H10V26H15V31H0Z", colour) + line("M-5 7H5", CREAM, 3.4)
    )
    return at(0, 0, bow + shank + circle(0, -16, 3.4, CREAM), turn=40)


def _boat(colour: str) -> str:
    sails = path("M0-34Q20-18 25 9H0Z", colour) + path("M-4-25Q-12-4-25 9H-4Z", CREAM)
    return (
        sails
        + path("M-29 13H29Q25 22 18 25H-18Q-25 22-29 13Z", "#e8734f")
        + line("M-18 31q4.5-4 9 0t9 0t9 0t9 0", colour, 2.2)
    )


# The figure's colour, the enamel behind it, and how it is drawn.
_EMBLEMS: dict[str, tuple[str, str, Callable[[str], str]]] = {
    "fox": ("#f7954a", "#702c16", _fox),
    "owl": ("#c49cf2", "#46256f", _owl),
    "anchor": ("#6db4f5", "#16407a", _anchor),
    "acorn": ("#bcd664", "#3f4f17", _acorn),
    "moon": ("#d9dcff", "#262a66", _moon),
    "crown": ("#fa7f7f", "#781628", _crown),
    "fish": ("#4fd8d2", "#0d4f5c", _fish),
    "bee": ("#f9d63f", "#5e4510", _bee),
    "cat": ("#f9a3d0", "#70214f", _cat),
    "pine": ("#62d68a", "#124a31", _pine),
    "key": ("#dcbb92", "#46352c", _key),
    "boat": ("#a9c6d4", "#31485a", _boat),
}
EMBLEMS = tuple(_EMBLEMS)


def known_emblem(name: str) -> str:
    """`name`, or the first emblem in place of one that a file names and this version lacks."""
    return name if name in EMBLEMS or name in PORTRAITS else EMBLEMS[0]
