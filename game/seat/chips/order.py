"""The order in which a person holds their cards. A chip game has one pack, so no two cards are alike."""

from collections.abc import Sequence
from itertools import groupby

from game.chips.view import ChipView
from game.core.cards import Card, Cards, read_cards
from game.core.errors import BadInput


def held_order(layout: Sequence[str], view: ChipView, held: Cards) -> Cards:
    """By suit until it is arranged. Played cards keep their places, in case a move is taken back."""
    try:
        arranged = read_cards(" ".join(layout))
    except BadInput:
        arranged = ()
    return tuple(dict.fromkeys((*arranged, *view.in_order(held))))


def moved(order: Cards, card: Card, beside: Card | None, right: bool) -> Cards:
    """With `card` next to another, or with None at the end."""
    if card == beside:
        return order
    rest = [each for each in order if each != card]
    if beside is None:
        return (*rest, card)
    rest.insert(rest.index(beside) + (1 if right else 0), card)
    return tuple(rest)


def in_groups(cards: Cards) -> list[Cards]:
    """The suits lie apart for as long as each is in one piece."""
    suits = [tuple(suit) for _, suit in groupby(cards, lambda card: card.suit)]
    return suits if len(suits) == len({card.suit for card in cards}) else [cards]
