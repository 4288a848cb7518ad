"""What every level of player has in common."""

from functools import lru_cache
from statistics import fmean

from msgspec.structs import replace

from game.ai.rummy.prospects import Prospects
from game.core.cards import DECK, Card
from game.rummy.melds import FEWEST_NATURALS
from game.rummy.rules import RoundRules
from game.rummy.view import RummyView


@lru_cache(maxsize=64)
def typical_points(rules: RoundRules) -> float:
    """What a plain card costs on average. Weights are in this unit, so they suit any card values."""
    return fmean(rules.weight(card) for card in DECK if not rules.is_wild(card))


def after_taking(view: RummyView) -> RummyView:
    """The view as it would be with the top of the pile in hand."""
    card = view.pile[-1]
    return replace(view.after_drawing(card), pile=view.pile[:-1], taken=card)


def sensible_discards(view: RummyView, prospects: Prospects) -> list[Card]:
    """The legal discards, without any wild that the hand could use.

    A hand that is complete but may not call yet stays complete.
    """
    rules, cards = view.round_rules, view.discards()
    cards = [card for card in cards if not prospects.points(card)] or cards
    plain = [card for card in cards if not rules.is_wild(card)]
    if len(plain) == len(cards):
        return cards
    if prospects.holding.wilds <= _most_stand_ins(view) and not all(map(prospects.sets_back, plain)):
        return plain
    return [card for card in cards if card in plain or not prospects.sets_back(card)] or cards


def _most_stand_ins(view: RummyView) -> int:
    size, limit = view.hand_size, view.rules.wild_limit
    if limit == "half":
        return size // 2
    return size - FEWEST_NATURALS[limit]
