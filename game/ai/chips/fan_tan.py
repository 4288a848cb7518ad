"""Choosing a card in Fan Tan: open the way to one's own cards, and keep the others' shut."""

from functools import cache
from heapq import heappop, heappush

from game.ai.chips.players import Strategy, best_of, rival_is_nearly_out
from game.ai.chips.search import Outlook, PlayoutResult, preferring, settle, weigh
from game.ai.chips.unseen import Guess, guesses, mask, number
from game.chips.fan_tan import FanTanView, is_beyond, opened_by
from game.core.cards import DECK, Card
from game.core.chance import Chance

_PLAYOUTS = 1400
_SWING = 9.0


@cache
def _opens() -> list[tuple[int, ...]]:
    return [tuple(map(DECK.index, opened_by(card))) for card in DECK]


@cache
def _beyond() -> list[int]:
    """For each card, a mask of those that must wait for it."""
    return [sum(1 << at for at, card in enumerate(DECK) if is_beyond(card, gate)) for gate in DECK]


def _urgency(card: int, hand: int) -> int:
    """How much the holder of `hand` wants `card` down.

    In each direction that it opens, the cards up to the holder's farthest count for it, their own
    double, and the cards past that, which only help the others, count against it.
    """
    opens, merit = _opens(), 0
    for step in opens[card]:
        line = [step]
        while opens[line[-1]]:
            line += opens[line[-1]]
        reaches = [reach for reach, each in enumerate(line, 1) if hand >> each & 1]
        farthest = max(reaches, default=0)
        merit += farthest + len(reaches) - (len(line) - farthest)
    return merit


def _greedy(view: FanTanView, chance: Chance) -> Card:
    return best_of(view.playable, lambda gate: sum(is_beyond(card, gate) for card in view.hand), chance)


def _regular(view: FanTanView, chance: Chance) -> Card:
    """Play toward one's own cards, and when a rival is nearly out, free as few of the others' as can be."""
    hand, caution = mask(view, view.hand), 1.0 if rival_is_nearly_out(view) else 0.1

    def merit(card: Card) -> float:
        waiting = _beyond()[number(view, card)]
        return (waiting & hand).bit_count() - caution * (waiting & ~hand).bit_count()

    return best_of(view.playable, merit, chance)


def _weigh(view: FanTanView, chance: Chance) -> list[Outlook]:
    assert view.seat is not None
    me, seats, opens, beyond = view.seat, view.seats, _opens(), _beyond()
    hand, wanted = mask(view, view.hand), [number(view, card) for card in view.wanted]
    own_order = sorted((number(view, card) for card in view.hand), key=lambda card: -_urgency(card, hand))
    unseen = [at for at, card in enumerate(DECK) if card not in view.hand and card not in view.played]
    lefts, charged = [view.left_of(seat) for seat in range(seats)], view.rules.cards_left_cost

    def prepare(guess: Guess) -> tuple[list[int], list[int]]:
        """Give each card its place in its holder's queue, which cannot change before it is played."""
        holders, hands = guess
        keys, luck = [0] * len(DECK), chance.below(64)
        for card in unseen:
            own_beyond = (hands[holders[card]] & beyond[card]).bit_count()
            keys[card] = (-own_beyond << 6 | (card * 27 + luck) & 63) << 6 | card
        for place, card in enumerate(own_order):
            keys[card] = place << 6 | card
        return holders, keys

    def play_out(deal: tuple[list[int], list[int]], card: int) -> PlayoutResult:
        holders, keys = deal
        queues: list[list[int]] = [[] for _ in lefts]
        for other in wanted:
            if other != card:
                heappush(queues[holders[other]], keys[other])
        counts, gains, seat = list(view.counts), [0] * seats, me
        while True:
            counts[seat] -= 1
            if not counts[seat]:
                return settle(gains, seat, view.pot - sum(gains), counts if charged else [])
            for other in opens[card]:
                heappush(queues[holders[other]], keys[other])
            seat = lefts[seat]
            while not queues[seat]:
                gains[seat] -= 1
                seat = lefts[seat]
            card = heappop(queues[seat]) & 63

    outlooks = weigh(view, map(prepare, guesses(view, chance)), play_out, _PLAYOUTS, _SWING)
    # Most choices here are too close for playouts to tell apart, and urgency is a sound guide.
    return preferring(max(view.playable, key=lambda card: _urgency(number(view, card), hand)), outlooks)


STRATEGY = Strategy(greedy=_greedy, regular=_regular, weigh=_weigh)
