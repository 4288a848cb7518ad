"""Playing cards, and how they are written and read.

A card is only its rank and suit. Twins from different decks are equal, so nobody can follow one
through a shuffle or a hidden hand.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.core.card_names import CARD_NAMES, JOKER_NAME, RANK_NAMES, RANK_PLURALS
from game.core.errors import BadInput
from game.text.messages import Message, Text, context_msg, joined, msg

ACE, TWO, JACK, QUEEN, KING, HIGH_ACE = 1, 2, 11, 12, 13, 14
RANKS = range(ACE, KING + 1)
SUITS = ("S", "H", "C", "D")
SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}

_LETTERS = " A23456789TJQKA"
_JOKER_LABEL = context_msg("card", "Joker")
# The notation is English, whatever language the game is shown in.
_TYPED_RANKS = {
    word: rank
    for words in (
        "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING",
        "ACES TWOS THREES FOURS FIVES SIXES SEVENS EIGHTS NINES TENS JACKS QUEENS KINGS",
    )
    for rank, word in enumerate(words.split(), ACE)
}
_SIGNS_AS_LETTERS = str.maketrans("♠♥♣♦♤♡♧♢", "SHCDSHCD", "\ufe0e\ufe0f\ufeff\u200b")


class Card(NamedTuple):
    """`str(card)` is its notation, such as TH; `card.label` is what a player reads, such as 10♥."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return _LETTERS[self.rank] + self.suit if self.rank else "JK"

    def __repr__(self) -> str:
        return str(self)

    @property
    def label(self) -> Text:
        return rank_label(self.rank) + SUIT_SIGNS[self.suit] if self.rank else _JOKER_LABEL

    @property
    def name(self) -> Message:
        """In full, such as "seven of hearts"."""
        return CARD_NAMES[self.suit][self.rank - 1] if self.rank else JOKER_NAME


Cards = tuple[Card, ...]

JOKER = Card(0, "")
DECK: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def rank_letter(rank: int) -> str:
    return _LETTERS[rank]


def rank_label(rank: int) -> str:
    return "10" if rank == 10 else _LETTERS[rank]


def rank_name(rank: int) -> Message:
    return RANK_NAMES[ACE if rank == HIGH_ACE else rank]


def rank_plural(rank: int) -> Message:
    return RANK_PLURALS[ACE if rank == HIGH_ACE else rank]


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def label_cards(cards: Iterable[Card]) -> Text:
    return joined(" ", [card.label for card in cards])


def the_card(card: Card) -> Message:
    """As a sentence mentions it: "the 7♥", or "a joker"."""
    if card == JOKER:
        return context_msg("card in a sentence", "a joker")
    return context_msg("card in a sentence", "the {card}", card=card.label)


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """`cards` in their order, less one copy for each card in `gone` that they hold."""
    to_remove = Counter(gone)
    kept = []
    for card in cards:
        if to_remove[card]:
            to_remove[card] -= 1
        else:
            kept.append(card)
    return tuple(kept)


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SIGNS_AS_LETTERS).strip().upper()


def _rank_of(word: str) -> int | None:
    word = "T" if word == "10" else word
    return _LETTERS.index(word) if len(word) == 1 and word in _LETTERS[1:] else None


def read_rank(text: str) -> int:
    """A rank as people type it: 7, 10, t, Q, queen or queens."""
    word = _tidy(text)
    rank = _rank_of(word) or _TYPED_RANKS.get(word)
    if rank is None:
        raise BadInput(msg("{text} is not a rank; write A, 2 to 10, J, Q or K.", text=repr(text[:20])))
    return rank


def read_card(text: str) -> Card:
    """A card as people type it: 10h, Th, 10♥, JK or joker, in any letter case."""
    word = _tidy(text)
    if word in ("JK", "JOKER", "🃏"):
        return JOKER
    rank, suit = _rank_of(word[:-1]), word[-1:]
    if rank is None or suit not in SUITS:
        raise BadInput(
            msg(
                "{text} is not a card; write a rank and a suit, such as 7H or 10♠, or JK.",
                text=repr(text[:20]),
            )
        )
    return Card(rank, suit)


def read_cards(text: str, most: int = len(DECK)) -> Cards:
    """Cards separated by spaces or commas. More than `most` are refused without reading on."""
    cards: list[Card] = []
    for word in re.finditer(r"[^\s,，]+", text):
        if len(cards) == most:
            raise BadInput(msg("That is too many cards; the most is {most}.", most=most))
        cards.append(read_card(word.group()))
    return tuple(cards)
