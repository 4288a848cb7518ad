"""Deals of the unseen cards that agree with everything a seat has been shown.

For speed a card is a number here, thirteen to a suit from low to high, and a hand is a mask of bits.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.chips.events import LeadPassed, Paid, Played, Stopped
from game.chips.michigan import MichiganView
from game.chips.view import ChipView
from game.core.cards import DECK, SUITS, Card
from game.core.chance import Chance

SUIT_SIZE = 13
WHOLE_SUIT = (1 << SUIT_SIZE) - 1
_WARM_UP_SWEEPS = 6


class Guess(NamedTuple):
    """One way the cards may lie. The holder after the last seat has the dead and the played cards."""

    holders: list[int]  # by card
    hands: list[int]  # by seat


def number(view: ChipView, card: Card) -> int:
    return SUITS.index(card.suit) * SUIT_SIZE + view.ranks.index(card.rank)


def mask(view: ChipView, cards: Iterable[Card]) -> int:
    return sum(1 << number(view, card) for card in cards)


def suit_of(hand: int, suit: int) -> int:
    """The thirteen bits of one suit."""
    return hand >> suit * SUIT_SIZE & WHOLE_SUIT


def ruled_out(view: ChipView) -> list[int]:
    """For each seat, and then the dead hand, the cards that the play has shown it cannot hold."""
    lacks = [0] * (view.seats + 1)
    for event in view.history:
        match event:
            case Paid(source=int(seat)):
                lacks[seat] |= mask(view, event.lacking)
            case Played(seat, card, True) if isinstance(view, MichiganView):
                lacks[seat] |= mask(view, view.places_in(card.suit)[: view.ranks.index(card.rank)])
            case LeadPassed(seat, suit):
                lacks[seat] |= ~mask(view, view.places_in(suit))
            case Stopped(missing=Card() as card):
                lacks[:-1] = [cards | mask(view, [card]) for cards in lacks[:-1]]
    return lacks


def guesses(view: ChipView, chance: Chance) -> Iterator[Guess]:
    """Endless deals that fit the view.

    They come from random swaps between hands, starting from one deal that fits. Unlike dealing afresh
    until a deal fits, that takes the same work however much is known.
    """
    assert view.seat is not None
    sizes = [0 if seat == view.seat else size for seat, size in enumerate((*view.counts, view.dead))]
    slots = [holder for holder, size in enumerate(sizes) for _ in range(size)]
    lacks = ruled_out(view)
    barred = [lacks[holder] for holder in slots]
    seen = {*view.hand, *view.played}
    cards = _first_fit(chance.shuffled(number(view, card) for card in DECK if card not in seen), barred)
    known = [view.seats] * len(DECK)
    for card in view.hand:
        known[number(view, card)] = view.seat
    own = mask(view, view.hand)
    for _ in range(_WARM_UP_SWEEPS):
        _sweep(cards, barred, chance)
    while True:
        _sweep(cards, barred, chance)
        holders, hands = known[:], [0] * len(sizes)
        for holder, held in zip(slots, cards, strict=True):
            holders[held] = holder
            hands[holder] |= 1 << held
        hands[view.seat] = own
        yield Guess(holders, hands[:-1])


def _sweep(cards: list[int], barred: list[int], chance: Chance) -> None:
    random, size = chance.random, len(cards)
    for here in range(size):
        there = int(random() * size)
        mine, theirs = cards[here], cards[there]
        if not (barred[here] >> theirs & 1 or barred[there] >> mine & 1):
            cards[here], cards[there] = theirs, mine


def _first_fit(cards: list[int], barred: list[int]) -> list[int]:
    """A card for each slot that does not bar it, found by augmenting paths. The true deal is one."""
    placed: dict[int, int] = {}

    def place(card: int, tried: set[int]) -> bool:
        allowed = [slot for slot, bars in enumerate(barred) if not bars >> card & 1]
        for slot in sorted(allowed, key=placed.__contains__):
            if slot not in tried:
                tried.add(slot)
                if slot not in placed or place(placed[slot], tried):
                    placed[slot] = card
                    return True
        return False

    for card in cards:
        place(card, set())
    return [placed[slot] for slot in range(len(barred))]
