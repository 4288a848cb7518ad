"""Cards in pixels, with their shadows baked in."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from assets import backs, deck
from game.core.cards import Card
from scenes import theme
from scenes.paint import shapes
from scenes.paint.ahead import DrawAhead
from scenes.paint.cache import CARDS

_SHADOW_REACH = 0.045
_MARGIN = _SHADOW_REACH * 1.4  # how far a picture reaches beyond its card on each side, for a height of 1
_FLIGHT_STEP = 1.04


class Look(NamedTuple):
    """The designs that the player has chosen."""

    deck: deck.Deck
    back: str


class Design(NamedTuple):
    """A card's face, or with None its back."""

    card: Card | None
    height: int
    look: Look
    wild: bool = False


def _draw(design: Design) -> Surface:
    card, height, look, wild = design
    art = backs.back(look.back, height) if card is None else deck.face(*card, height, look.deck, wild)
    edge, reach = max(2, round(height * _MARGIN)), max(1, round(height * _SHADOW_REACH))
    image = Surface((art.width + 2 * edge, art.height + 2 * edge), pygame.SRCALPHA)
    shadow = shapes.soft_box(art.size, round(height * deck.CORNER), reach, theme.CARD_SHADOW)
    image.blit(shadow, (edge - reach, 2 * (edge - reach)))
    image.blit(art, (edge, edge))
    return image


painter = DrawAhead(_draw, CARDS)


@CARDS.cached
def dimmed(design: Design) -> Surface:
    image = painter.picture(design).copy()
    image.fill(theme.DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return image


@CARDS.cached
def turned(design: Design, degrees: int, dim: bool) -> Surface:
    return pygame.transform.rotozoom(dimmed(design) if dim else painter.picture(design), -degrees, 1)


def in_flight(design: Design, height: int, facing: float) -> Surface:
    """Stretched to `height` and narrowed to `facing`, as it changes too fast to be drawn afresh."""
    if design.card is None and facing == 1:
        # A deal has dozens of backs in the air, which can share a few sizes.
        return _stretched_back(design, _FLIGHT_STEP ** round(math.log(height / design.height, _FLIGHT_STEP)))
    return _stretched(design, height / design.height, facing)


def _stretched(design: Design, size: float, facing: float = 1) -> Surface:
    image = painter.picture(design)
    if size == facing == 1:
        return image
    return pygame.transform.scale(
        image, (max(1, round(image.width * size * facing)), round(image.height * size))
    )


_stretched_back = CARDS.cached(_stretched)
