"""Swapping a natural for the wild that stands for it in a run on the table."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.core.cards import Card, Cards, without
from game.rummy.melds import Meld


class Swap(Struct, frozen=True):
    """`natural` goes into the table's meld number `onto`, and `wild` comes out of it into the hand."""

    onto: int
    natural: Card
    wild: Card

    def __str__(self) -> str:
        return f"swap {self.onto}: {self.natural} for {self.wild}"

    def place_in(self, run: Meld) -> int:
        return next(place for place in range(len(run.cards)) if run.stands_for(place) == self.natural)

    def made_in(self, run: Meld) -> Meld:
        place = self.place_in(run)
        return replace(run, cards=(*run.cards[:place], self.natural, *run.cards[place + 1 :]))


def swaps_in(meld: Meld, onto: int) -> list[Swap]:
    """One for each wild that stands for another card. In a set none stands for any one card."""
    if meld.kind == "set":
        return []
    places = ((meld.stands_for(place), card) for place, card in enumerate(meld.cards))
    return [Swap(onto, natural, card) for natural, card in places if card != natural]


def hand_after(swaps: Iterable[Swap], hand: Cards) -> Cards:
    """In order, since a freed wild may be the natural of a later swap."""
    for swap in swaps:
        hand = (*without(hand, [swap.natural]), swap.wild)
    return hand


def table_after(swaps: Iterable[Swap], table: tuple[Meld, ...]) -> tuple[Meld, ...]:
    melds = list(table)
    for swap in swaps:
        melds[swap.onto] = swap.made_in(melds[swap.onto])
    return tuple(melds)
