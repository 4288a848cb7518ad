"""The faces of the cards. Whatever tells one card from another is in the left 30% of its width."""

from typing import NamedTuple

import pygame

from assets.ace import ace
from assets.card import ASPECT, CORNER, HEIGHT, WIDTH, both_ways, card_document, double_headed, inset, printed
from assets.courts.figures import court
from assets.courts.jester import cap_sign, jester
from assets.inks import PALE_GOLD, PLUM
from assets.lettering import letter
from assets.suits import Deck, pip_at, suit_colour
from assets.vector import Point, at, document, line, path, render, rounded, star

__all__ = [
    "ASPECT",
    "CORNER",
    "DECKS",
    "Deck",
    "face",
    "face_document",
    "index_document",
    "star_top",
    "wild_document",
]

DECKS: tuple[Deck, ...] = ("classic", "four-colour", "large-index")


class _Index(NamedTuple):
    """The measures of a corner: its centre line, and the heights of its sign and its pip."""

    x: float
    sign: float
    pip: float

    @property
    def pip_y(self) -> float:
        return 31 + self.sign * 1.05 + self.pip / 2


_USUAL = _Index(x=37, sign=51, pip=46)
_LARGE = _Index(x=41, sign=72, pip=60)
_SIGNS = ("JK", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

_LEFT, _MIDDLE, _RIGHT = 98, 125, 152
_CORNERS: list[Point] = [(x, y) for x in (_LEFT, _RIGHT) for y in (70, 280)]
_SIX: list[Point] = [*_CORNERS, (_LEFT, 175), (_RIGHT, 175)]
_EIGHT: list[Point] = [(x, y) for x in (_LEFT, _RIGHT) for y in (47, 130, 220, 303)]
_PIPS: dict[int, list[Point]] = {
    2: [(_MIDDLE, 88), (_MIDDLE, 262)],
    3: [(_MIDDLE, 72), (_MIDDLE, 175), (_MIDDLE, 278)],
    4: _CORNERS,
    5: [*_CORNERS, (_MIDDLE, 175)],
    6: _SIX,
    7: [*_SIX, (_MIDDLE, 122)],
    8: [*_SIX, (_MIDDLE, 122), (_MIDDLE, 228)],
    9: [*_EIGHT, (_MIDDLE, 175)],
    10: [*_EIGHT, (_MIDDLE, 89), (_MIDDLE, 261)],
}


def face(rank: int, suit: str, height: int, deck: Deck = "classic", wild: bool = False) -> pygame.Surface:
    """A card's face. Ranks run from 1 (ace) to 13 (king); a joker is rank 0 and suit ""."""
    card = (double_headed if rank > 10 else printed)(_drawing(rank, suit, deck, small=height < 100), height)
    if wild:
        card.blit(render(_wild_mark(deck), card.get_size(), (WIDTH, HEIGHT)))
    return card


def face_document(rank: int, suit: str, deck: Deck) -> str:
    return card_document(_drawing(rank, suit, deck, small=True), double=rank > 10)


def index_document(rank: int, suit: str, deck: Deck) -> str:
    """The corner alone, for a card that is too small to be read from its face."""
    return document(at(0, -8, _corner(rank, suit, deck, _USUAL, weight=10.5)), (74, 132))


def wild_document(deck: Deck) -> str:
    """To be laid over a face."""
    return document(_wild_mark(deck), (WIDTH, HEIGHT))


def star_top(deck: Deck) -> float:
    """Where a wild's star begins, as a share of the card's height."""
    index = _index(deck)
    return (index.pip_y + index.pip / 2 + 12) / HEIGHT


def _index(deck: Deck) -> _Index:
    return _LARGE if deck == "large-index" else _USUAL


def _drawing(rank: int, suit: str, deck: Deck, small: bool) -> str:
    corner = _corner(rank, suit, deck, _index(deck), weight=10.5 if small else 9.2)
    if rank > 10:
        return court(rank, suit, deck) + corner
    if rank == 0:
        return at(146, HEIGHT / 2 + 10, jester(deck), 0.94) + corner
    return (_ace(suit, deck) if rank == 1 else _pips(rank, suit, deck)) + both_ways(corner)


def _corner(rank: int, suit: str, deck: Deck, index: _Index, weight: float) -> str:
    ink = suit_colour(suit, deck) if rank else PLUM
    sign = letter(_SIGNS[rank], index.x, 20, index.sign, ink, weight)
    return sign + (
        pip_at(suit, index.x, index.pip_y, index.pip, ink)
        if rank
        else cap_sign(index.x, index.pip_y, index.pip)
    )


def _ace(suit: str, deck: Deck) -> str:
    emblem = ace(suit, suit_colour(suit, deck))
    return at(
        WIDTH / 2, HEIGHT / 2 + (4 if suit == "S" else 0), emblem, 0.68 if deck == "large-index" else 0.93
    )


def _pips(rank: int, suit: str, deck: Deck) -> str:
    # The panel keeps the corners' pips from being counted with the rest.
    panel = path(rounded(68, 13, 114, 324, 8), "#f8f0da", "#d2b574", 1.4)
    ink, size = suit_colour(suit, deck), 70 if rank <= 3 else 47 if rank <= 8 else 43
    field = panel + "".join(
        pip_at(suit, x, y, size, ink, 180 if y > HEIGHT / 2 else 0) for x, y in _PIPS[rank]
    )
    scale = 0.8 if deck == "large-index" else 1
    return at(WIDTH / 2 * (1 - scale), HEIGHT / 2 * (1 - scale), field, scale)


def _wild_mark(deck: Deck) -> str:
    """A plum edge, and a star on a plum tab under the index."""
    tab = path("M3 0H40A31 31 0 0 1 40 62H3Z", PLUM, PLUM, 4) + at(37, 32.5, path(star(25, 11), PALE_GOLD))
    return line(inset(5.5, 12.5), PLUM, 6) + at(0, star_top(deck) * HEIGHT, tab)
