"""Cards in pixels, with their shadows baked in."""

from typing import NamedTuple

import pygame
from pygame import Surface

from assets import backs, deck
from game.cards import Card
from scenes import theme
from scenes.paint import shapes
from scenes.paint.cache import cached

_SHADOW_REACH = 0.045


class Look(NamedTuple):
    """The designs that the player has chosen."""

    deck: deck.Deck
    back: str


def margin(height: int) -> int:
    """How far a card's picture reaches beyond the card on each side."""
    return max(2, round(height * _SHADOW_REACH * 1.4))


@cached
def card_image(card: Card | None, height: int, look: Look, wild: bool = False, dim: bool = False) -> Surface:
    """A card's face, or with None its back."""
    art = backs.back(look.back, height) if card is None else deck.face(*card, height, look.deck, wild)
    if dim:
        art.fill(theme.DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    edge, reach = margin(height), max(1, round(height * _SHADOW_REACH))
    image = Surface((art.width + 2 * edge, art.height + 2 * edge), pygame.SRCALPHA)
    shadow = shapes.halo(art.size, round(height * deck.CORNER), reach, theme.CARD_SHADOW)
    image.blit(shadow, (edge - reach, 2 * (edge - reach)))
    image.blit(art, (edge, edge))
    return image


@cached
def turned_card(card: Card | None, height: int, look: Look, wild: bool, degrees: int) -> Surface:
    return pygame.transform.rotozoom(card_image(card, height, look, wild, False), -degrees, 1)


def squeezed(image: Surface, across: float, down: float) -> Surface:
    """For a card in flight, which changes size too fast to be drawn afresh or seen sharply."""
    return pygame.transform.scale(image, (max(1, round(image.width * across)), round(image.height * down)))
