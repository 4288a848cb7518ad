"""A face for each reaction, drawn about the origin within a radius of 48. They differ in shape alone."""

import pygame

from assets.inks import INK
from assets.vector import at, circle, gradient, line, mirrored, oval, path, render, star

_RED, _TEAR = "#d22b3a", "#58b8f0"
_SMILING_EYES = mirrored(line("M9 -9Q17 -21 25 -9", INK, 5))
_SMILE = line("M-19 15Q0 33 19 15", INK, 5)
_GRIN = path("M-25 9H25Q22 35 0 35Q-22 35 -25 9Z", INK) + path("M-20 12H20L18 19H-18Z", "#ffffff")
_HEART = "M0 14C-22 -1 -13 -19 0 -8C13 -19 22 -1 0 14Z"
_FEATURES = {
    "bravo": mirrored(at(18, -12, path(star(16, 7), _RED))) + _GRIN,
    "laugh": _SMILING_EYES
    + _GRIN
    + mirrored(path("M29 -6Q49 -2 47 11Q44 19 36 15Q30 10 29 -6Z", _TEAR, INK, 2)),
    "wow": mirrored(
        circle(17, -9, 10, "#ffffff", INK, 2.5)
        + circle(17, -9, 4.5, INK)
        + line("M9 -27Q17 -33 26 -26", INK, 4)
    )
    + path(oval(0, 23, 10, 13), INK),
    "ouch": mirrored(line("M26 -20L10 -11L26 -3", INK, 5))
    + path("M-22 31Q-20 10 0 10Q20 10 22 31Q0 23 -22 31Z", INK),
    "thanks": mirrored(at(18, -10, path(_HEART, _RED))) + _SMILE,
    "thinking": circle(-14, -7, 5.5, INK)
    + circle(18, -9, 5.5, INK)
    + line("M-25 -19H-8M9 -24Q18 -33 28 -25M-13 24L16 17", INK, 5),
}


def reaction(key: str, size: int) -> pygame.Surface:
    skin = gradient("skin", (0, -45), (0, 45), "#ffe9a8", "#f5b84a")
    face = circle(0, 0, 46, "url(#skin)", INK, 3) + _FEATURES[key]
    return render(skin + at(50, 50, face), (size, size), (100, 100))
