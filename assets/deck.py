"""The faces of the cards."""

import pygame

from assets.card import ASPECT, CORNER, HEIGHT, WIDTH, both_ways, inset, printed
from assets.inks import DEEP_GOLD, GOLD, PALE_GOLD, PLUM
from assets.lettering import letter
from assets.suits import Deck, pip_at, suit_colour
from assets.vector import Point, at, line, path, star

__all__ = ["ASPECT", "CORNER", "DECKS", "Deck", "face"]

DECKS: tuple[Deck, ...] = ("classic", "four-colour", "large-index")

_SIGNS = ("JK", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_LEFT, _MIDDLE, _RIGHT = 90, 125, 160
_CORNERS: list[Point] = [(x, y) for x in (_LEFT, _RIGHT) for y in (68, 282)]
_SIX: list[Point] = [*_CORNERS, (_LEFT, 175), (_RIGHT, 175)]
_EIGHT: list[Point] = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (139, 211))]
_PIPS: dict[int, list[Point]] = {
    2: [(_MIDDLE, 78), (_MIDDLE, 272)],
    3: [(_MIDDLE, 78), (_MIDDLE, 175), (_MIDDLE, 272)],
    4: _CORNERS,
    5: [*_CORNERS, (_MIDDLE, 175)],
    6: _SIX,
    7: [*_SIX, (_MIDDLE, 121)],
    8: [*_SIX, (_MIDDLE, 121), (_MIDDLE, 229)],
    9: [*_EIGHT, (_MIDDLE, 175)],
    10: [*_EIGHT, (_MIDDLE, 103), (_MIDDLE, 247)],
}


def face(rank: int, suit: str, height: int, deck: Deck = "classic", wild: bool = False) -> pygame.Surface:
    """A card's face. Ranks run from 1 (ace) to 13 (king); a joker is rank 0 and suit ""."""
    ink = suit_colour(suit, deck) if rank else PLUM
    index = letter(_SIGNS[rank], 36, 21, 52, ink) + (pip_at(suit, 36, 110, 46, ink) if rank else "")
    if rank in _PIPS:
        middle = "".join(pip_at(suit, x, y, 52, ink, 180 * (y > HEIGHT / 2)) for x, y in _PIPS[rank])
    else:
        middle = pip_at(suit, WIDTH / 2, HEIGHT / 2, 120, ink) if rank else ""
    return printed(middle + both_ways(index) + (_wild_mark() if wild else ""), height)


def _wild_mark() -> str:
    tab = path("M2 144H40A31 31 0 0 1 40 206H2Z", PLUM, DEEP_GOLD, 2.5)
    return line(inset(5, 13), GOLD, 5) + tab + at(37, 177, path(star(25, 11), PALE_GOLD))
