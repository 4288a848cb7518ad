"""The wordmark and the application's icon."""

import pygame

from assets.fonts import font
from assets.inks import BLACK, CREAM, DEEP_GOLD, GOLD, INK, PALE_GOLD, PAPER, RED
from assets.suits import pip_at
from assets.vector import around, at, circle, gradient, group, line, mirrored, path, render, rounded, star

_BOX = (780, 300)
_PLAQUE = (
    "M-306-100H306Q310-70 340-66V-24Q344-8 358 0Q344 8 340 24V66Q310 70 306 100H190C120 100 90 114 0 114"
    "C-90 114-120 100-190 100H-306Q-310 70-340 66V24Q-344 8-358 0Q-344-8-340-24V-66Q-310-70-306-100Z"
)
_LEAF = "M0 0C6-8 16-8 24 0C16 8 6 8 0 0Z"


def logo(width: int) -> pygame.Surface:
    """The name in raised gold on a plaque, 2.6 times as wide as it is high."""
    scale = width / _BOX[0]
    lid = render(at(390, 177, _plaque()), (width, round(_BOX[1] * scale)), _BOX)
    _emboss(lid, scale)
    return lid


def _plaque() -> str:
    paints = gradient("gilt", (0, -120), (0, 120), PALE_GOLD, GOLD, DEEP_GOLD, GOLD, DEEP_GOLD)
    plaque = at(0, 5, path(_PLAQUE, BLACK, opacity=0.3)) + path(_PLAQUE, "#0b2118", "url(#gilt)", 5)
    rule = group(line(_PLAQUE, GOLD, 1.3), "scale(0.97 0.905)")
    tip = circle(369, 0, 4.5, GOLD) + circle(381, 0, 2.4, GOLD) + at(312, 0, path(star(13, 4, 4), GOLD))
    fan = zip("CDSH", (-30, -10, 10, 30), strict=True)
    cards = "".join(at(0, -18, at(0, -110, _card(suit)), turn=turn) for suit, turn in fan)
    return paints + mirrored(_vine()) + cards + plaque + rule + mirrored(tip)


def _vine() -> str:
    stem = line("M90-118C124-140 150-108 190-113C220-117 220-143 202-143C191-143 189-130 199-129", GOLD, 3)
    sprigs = ((126, -126, 1, -42), (150, -119, 0.8, -40), (213, -116, 1.1, -6), (245, -115, 0.75, 0))
    leaves = "".join(at(x, y, path(_LEAF, GOLD), size, turn) for x, y, size, turn in sprigs)
    return stem + leaves + circle(272, -115, 2.6, GOLD)


def _card(suit: str) -> str:
    blank = path(rounded(-31, -44, 62, 88, 7), PAPER, DEEP_GOLD, 1.6)
    return blank + pip_at(suit, 0 if suit == "H" else -10, -21, 28, RED if suit in "HD" else INK)


def _emboss(lid: pygame.Surface, scale: float) -> None:
    """Stamp the words: their sides, a lit upper edge, then a face of graded gold."""
    words = font("serif-bold", round(166 * scale)).render("Pay Me", True, "#ffffff")
    words = words.subsurface(words.get_bounding_rect())
    place = words.get_rect(midtop=(lid.width // 2, round(111 * scale)))

    def tinted(colour: str) -> pygame.Surface:
        layer = words.copy()
        tint = pygame.Surface(words.size, pygame.SRCALPHA)
        tint.fill(colour)
        layer.blit(tint, special_flags=pygame.BLEND_RGBA_MULT)
        return layer

    side, bevel = tinted("#7a5216"), max(1, round(1.3 * scale))
    for depth in range(max(1, round(6 * scale)), 0, -1):
        lid.blit(side, place.move(depth // 2, depth))
    lid.blit(tinted("#fffbe8"), place.move(0, -bevel))
    gilt = gradient("face", (0, 0), (0, 100), "#fdefbd", "#f3d17a", "#dca63e", "#ecc463", "#c48d2c")
    sheen = render(gilt + path("M-9-9H109V109H-9Z", "url(#face)"), (1, words.height), (100, 100))
    words.blit(pygame.transform.scale(sheen, words.size), special_flags=pygame.BLEND_RGBA_MULT)
    lid.blit(words, place)


def app_icon(size: int) -> pygame.Surface:
    """Cards and a gold chip on a square of felt. Small sizes keep only the cards."""
    small = size < 40
    margin = 0 if small else 5
    felt = gradient("felt", (0, 0), (0, 100), "#28784d", "#0c3321")
    tile = path(rounded(margin, margin, 100 - 2 * margin, 100 - 2 * margin, 20), "url(#felt)")
    rim = line(rounded(8.5, 8.5, 83, 83, 16.5), GOLD, 1.2)

    def card(x: float, turn: float, drawing: str) -> str:
        blank = rounded(-20, -28, 40, 56, 4.5)
        shadow = at(-0.8, 1.2, path(blank, BLACK, opacity=0.3), 1.02)
        return at(x, 49, shadow + path(blank, PAPER) + drawing, 1.25 if small else 1, turn)

    cards = card(40, -14, pip_at("S", -9, -15, 15, INK)) + card(59, 10, pip_at("H", 0, 0, 29, RED))
    spots = around(path("M-2.6-14.2h5.2v4h-5.2Z", CREAM), 8)
    chip = (
        circle(0, 1.4, 15.4, BLACK, opacity=0.3)
        + circle(0, 0, 14.6, GOLD, DEEP_GOLD, 1)
        + spots
        + circle(0, 0, 8.6, DEEP_GOLD)
        + path(star(7, 3), CREAM)
    )
    return render(
        felt + tile + (cards if small else rim + cards + at(35, 70, chip)), (size, size), (100, 100)
    )
