from itertools import combinations

import pygame
import pytest

from assets.backs import BACKS, back
from assets.deck import ASPECT, DECKS, face
from assets.inks import CREAM, PAPER
from assets.suits import pip, suit_colour
from tests.assets.looking import contrast, difference, greys, pixels

CARDS = [(0, ""), *((rank, suit) for rank in range(1, 14) for suit in "SHDC")]


def strip(card, top=0.0, bottom=0.8):
    """What a tight fan leaves showing."""
    return card.subsurface(0, card.height * top, round(card.width * 0.3), card.height * (bottom - top))


@pytest.mark.parametrize("height", [40, 57, 70, 221, 480])
def test_faces_and_backs_are_solid_cards_of_the_size_asked_with_round_corners(height):
    cards = [face(rank, suit, height) for rank, suit in ((0, ""), (1, "S"), (10, "H"), (12, "D"))]
    for card in [*cards, face(13, "C", height, wild=True), *(back(name, height) for name in BACKS)]:
        assert card.size == (round(height * ASPECT), height)
        assert card.get_at((0, 0)).a < 128
        assert card.get_at((card.width - 1, height - 1)).a < 128
        assert min(pixels(card.subsurface(card.get_rect().inflate(-height // 9, -height // 9)))[3::4]) > 250


@pytest.mark.parametrize("deck", DECKS)
def test_every_card_differs_from_every_other_in_a_small_grey_fan(deck):
    corners = {card: greys(strip(face(*card, 56, deck), bottom=0.45)) for card in CARDS}
    for one, other in combinations(CARDS, 2):
        apart = sum(abs(a - b) > 60 for a, b in zip(corners[one], corners[other], strict=True))
        assert apart >= 5, (one, other)


@pytest.mark.parametrize("deck", DECKS)
def test_the_ten_fits_the_strip_that_a_fan_leaves_showing(deck):
    card = face(10, "S", 350, deck)
    assert min(greys(card.subsurface(50, 15, 20, 60))) < 60
    assert min(greys(card.subsurface(73, 15, 2, 60))) > 150


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("card", [(0, ""), (2, "H"), (10, "C"), (13, "S")])
def test_a_wild_card_shows_in_a_grey_fan_and_keeps_its_index(deck, card):
    plain, wild = face(*card, 70, deck), face(*card, 70, deck, wild=True)
    assert difference(strip(plain, 0.4, 0.7), strip(wild, 0.4, 0.7)) > 0.15
    index = (3, 3, 12, 24)
    assert difference(plain.subsurface(index), wild.subsurface(index)) == 0


@pytest.mark.parametrize("height", [140, 141])
def test_a_court_card_is_the_same_either_way_up(height):
    card = face(11, "H", height)
    assert difference(card, pygame.transform.flip(card, True, True)) < 0.005


def test_the_twelve_courts_have_different_heads():
    heads = [face(rank, suit, 140).subsurface(32, 8, 36, 44) for rank in (11, 12, 13) for suit in "SHDC"]
    assert min(difference(one, other) for one, other in combinations(heads, 2)) > 0.15


@pytest.mark.parametrize("rank", range(2, 11))
@pytest.mark.parametrize("suit", "SHDC")
def test_a_number_card_has_as_many_pips_as_it_says(rank, suit):
    panel = face(rank, suit, 350).subsurface(70, 15, 110, 320)
    ink = pygame.mask.from_threshold(panel, suit_colour(suit, "classic"), (60, 60, 60, 255))
    assert len(ink.connected_components(100)) == rank


def test_suit_inks_read_on_cream_and_the_four_colour_deck_has_four():
    inks = {deck: {suit_colour(suit, deck) for suit in "SHDC"} for deck in DECKS}
    assert [len(inks[deck]) for deck in DECKS] == [2, 4, 2]
    assert (
        min(contrast(ink, paper) for deck in DECKS for ink in inks[deck] for paper in (CREAM, PAPER)) >= 4.5
    )


def test_pips_differ_in_shape_at_the_size_of_small_text():
    shapes = [pygame.mask.from_surface(pip(suit, 10, "#000000")) for suit in "SHDC"]
    for one, other in combinations(shapes, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) >= 6


def test_no_two_backs_look_alike():
    assert len(BACKS) >= 3
    assert min(difference(back(a, 70), back(b, 70)) for a, b in combinations(BACKS, 2)) > 0.05
