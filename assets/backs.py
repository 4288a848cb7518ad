"""The backs of the cards: a pattern and a medallion, inside a beaded border."""

import math

import pygame

from assets.card import HEIGHT, WIDTH, card_document, double_headed, inset
from assets.inks import CREAM, GOLD, PALE_GOLD, PAPER
from assets.vector import around, at, circle, line, mirrored, mix, oval, path, polar, polygon, star

_GROUNDS = {"ruby": "#921b2d", "midnight": "#1c2f5e", "peacock": "#0e5866", "amethyst": "#4a2466"}
BACKS = tuple(_GROUNDS)

# Below this height fine lines turn to mud, so the pattern is drawn coarser.
_FINE_FROM = 110


def back(name: str, height: int) -> pygame.Surface:
    """The back of a card, the same size as its face."""
    return double_headed(_drawing(name, fine=height >= _FINE_FROM), height)


def back_document(name: str) -> str:
    return card_document(_drawing(name, fine=True), double=True)


def _drawing(name: str, fine: bool) -> str:
    ground = _GROUNDS[name]
    design = {"ruby": _trellis, "midnight": _stars, "peacock": _feathers, "amethyst": _sunburst}[name]
    field = path(inset(20, 4), ground) + at(WIDTH / 2, HEIGHT / 2, design(ground, fine))
    return field + _border(ground, fine)


def _border(ground: str, fine: bool) -> str:
    """Drawn last, over the ragged edge of the pattern."""
    margin = path(inset(5, 13) + inset(20, 4), PAPER)
    if not fine:
        return margin + line(inset(21, 4), ground, 12) + line(inset(27, 2), GOLD, 4)
    places = [(x, 21.5) for x in range(35, 216, 10)] + [
        (x, y) for x in (21.5, 228.5) for y in range(35, 176, 10)
    ]
    beads = path(
        "".join(polygon([(x - 3, y), (x, y - 3), (x + 3, y), (x, y + 3)]) for x, y in places), PALE_GOLD
    )
    band = path(inset(12, 8) + inset(28, 1), mix(ground, "#000000", 0.22))
    rules = line(inset(15.5, 5), GOLD, 1) + line(inset(28, 1), GOLD, 1.8)
    return margin + band + rules + beads + circle(22, 22, 3.6, GOLD) + circle(228, 22, 3.6, GOLD)


def _knots(step: float) -> list[tuple[float, float]]:
    """A staggered grid over the top half of the field."""
    half = step / 2
    columns, rows = range(-int(101 / half), int(101 / half) + 1), range(int(153 / half) + 1)
    return [(column * half, -row * half) for row in rows for column in columns if (row + column) % 2 == 0]


def _sparks(step: float, size: float) -> str:
    """The outline of a four-pointed star at every knot, `size` of a step in radius."""
    spark = [polar(step * size * (0.3 if turn % 90 else 1), turn) for turn in range(0, 360, 45)]
    return "".join(polygon([(x + across, y + down) for across, down in spark]) for x, y in _knots(step))


def _corner_fans(ground: str) -> str:
    ribs = "".join("M0 0L{:.1f} {:.1f}".format(*polar(31, turn)) for turn in range(195, 270, 15))
    fan = path("M0 0V38A38 38 0 0 1-38 0Z", ground, GOLD, 2) + line(ribs, GOLD, 1.6)
    return mirrored(at(97, -147, fan + path("M0 0V13A13 13 0 0 1-13 0Z", GOLD)))


def _trellis(ground: str, fine: bool) -> str:
    step = 25 if fine else 50
    half = step / 2
    cells = "".join(f"M{x - half} {y}l{half} {-half}l{half} {half}" for x, y in _knots(step))
    flowers = _sparks(step, 0.2)
    pattern = line(cells, mix(ground, GOLD, 0.5), step / 20) + path(flowers, mix(ground, CREAM, 0.7))
    shield = "M0-112C14-80 74-64 74 0C74 64 14 80 0 112C-14 80-74 64-74 0C-74-64-14-80 0-112Z"
    dark = mix(ground, "#000000", 0.3)
    cartouche = path(shield, dark, GOLD, 3 if fine else 5)
    petals = around(path("M0-14C13-26 11-40 0-52C-11-40-13-26 0-14Z", GOLD, dark, 1.5), 8)
    rose = (
        at(0, 0, petals, 0.9, 22.5).replace(GOLD, CREAM)
        + petals
        + circle(0, 0, 13, ground, GOLD, 3)
        + circle(0, 0, 5, CREAM)
    )
    if fine:
        cartouche += at(0, 0, line(shield, GOLD, 1), 0.92) + around(circle(0, -59, 1.6, PALE_GOLD), 40)
        cartouche += path("M0-92Q8-78 0-66Q-8-78 0-92Z", GOLD) + mirrored(
            path("M3-66Q8-76 18-73Q13-65 3-66Z", GOLD)
        )
    return pattern + _corner_fans(dark) + cartouche + rose


def _stars(ground: str, fine: bool) -> str:
    sky = path(_sparks(32 if fine else 64, 0.25), mix(ground, "#b9cdf5", 0.55))
    dark = mix(ground, "#000000", 0.3)
    dial = circle(0, 0, 72, dark, GOLD, 3 if fine else 5)
    if fine:
        dial += circle(0, 0, 61, "", GOLD, 1) + line(
            "".join(
                "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*polar(61, turn), *polar(68, turn))
                for turn in range(-90, 91, 6)
            ),
            GOLD,
            1,
        )
    point = path("M0 0L-13-13L0-60Z", PALE_GOLD) + path("M0 0L13-13L0-60Z", "#c8952f")
    compass = (
        at(0, 0, around(point, 4), 0.78, 45)
        + at(0, 0, around(point, 4), 1.14)
        + circle(0, 0, 7, dark, GOLD, 2)
    )
    moon = circle(0, -110, 24, dark, GOLD, 2) + path(
        "M-12-121A16 16 0 1 0 12-121A12.6 12.6 0 1 1-12-121Z", PALE_GOLD
    )
    return sky + _corner_fans(dark) + moon + dial + compass


def _feathers(ground: str, fine: bool) -> str:
    dark = mix(ground, "#000000", 0.35)
    vane = path("M-20 0A20 20 0 0 1 20 0Q20 14 0 24Q-20 14-20 0Z", ground, GOLD, 1.4)
    eye = path(oval(0, -6, 9, 10), "#35a8a0") + circle(0, -4.5, 5.6, "#15275c") + circle(0, -4, 2.2, GOLD)
    # Each row hides the quills of the one above. The side feathers stop short of the card's edge.
    rows = [(y, range(-80 + 20 * (row % 2), 81, 40)) for row, y in enumerate(range(-140, 21, 20))]
    tail = "".join(at(x, y, vane + eye) for y, columns in rows for x in columns)
    band = path("M-100-11H100V11H-100Z", dark, GOLD, 2) + mirrored(
        path("M62 0l6-5l6 5l-6 5ZM79 0l6-5l6 5l-6 5Z", GOLD)
    )
    plume = path("M0-10C9-20 10-34 0-45C-10-34-9-20 0-10Z", GOLD) + circle(0, -30, 3.6, dark)
    return (
        tail
        + band
        + circle(0, 0, 52, dark, GOLD, 3 if fine else 5)
        + around(plume, 10)
        + circle(0, 0, 7, CREAM)
    )


def _sunburst(ground: str, fine: bool) -> str:
    def edge(turn: float) -> tuple[float, float]:
        across, up = abs(math.sin(math.radians(turn))), abs(math.cos(math.radians(turn)))
        return polar(1 / max(across / 106, up / 156), turn)

    step = 10 if fine else 20
    wedges = "".join(
        polygon([(0, 0), edge(turn - step / 4), edge(turn + step / 4)]) for turn in range(-100, 101, step)
    )
    rays = path(wedges, mix(ground, "#c79be8", 0.25)) + line(wedges, mix(ground, GOLD, 0.6), 0.8)
    dark = mix(ground, "#000000", 0.3)
    lozenge = "M0-118L78 0L0 118L-78 0Z"
    frames = path(lozenge, dark, GOLD, 3 if fine else 5) + at(0, 0, line(lozenge, GOLD, 1.4), 0.88)
    facet = (
        path("M0 0V-80L-14-20Z", PALE_GOLD)
        + path("M0 0V-80L14-20Z", "#c8952f")
        + mirrored(path("M0 0L14-20L54 0Z", GOLD))
    )
    return (
        rays
        + _corner_fans(dark)
        + frames
        + path(star(46, 16, 12), mix(ground, CREAM, 0.5))
        + facet
        + circle(0, 0, 10, dark, PALE_GOLD, 2.4)
    )
