"""Choosing which card starts a suit in Play or Pay.

Once a suit is started the rest of it is forced, so it is played out by arithmetic: between one card and
the next, each seat that is passed over pays a chip.
"""

from functools import cache
from itertools import chain, islice

from game.ai.chips.players import Strategy, best_of, rival_is_nearly_out, suit_length
from game.ai.chips.search import Outlook, PlayoutResult, settle, weigh
from game.ai.chips.unseen import SUIT_SIZE, Guess, guesses, mask, suit_of
from game.chips.play_or_pay import PlayOrPayView
from game.core.cards import SUITS, Card
from game.core.chance import Chance

_PLAYOUTS = 2400
_PLANNING_DEALS = 64
_SWING_PER_SEAT = 5.5
_BITS_A_SEAT = 8  # what every seat pays is packed into one number; no seat pays 256 in a hand

_Finish = tuple[int, int, int]  # who goes out, the packed payments, and a mask of the cards never played


@cache
def _sequence_bottoms(held: int) -> tuple[int, ...]:
    """Where the longest sequences of one suit's cards begin. A sequence may turn from king to ace."""
    twice = held | held << SUIT_SIZE
    lengths = [(~(twice >> low) & (twice >> low) + 1).bit_length() - 1 for low in range(SUIT_SIZE)]
    lengths = [min(length, SUIT_SIZE) for length in lengths]
    return tuple(low for low, length in enumerate(lengths) if length == max(lengths))


def _start_longest_sequence(view: PlayOrPayView, chance: Chance) -> Card:
    suit = best_of(SUITS, lambda suit: suit_length(view, suit), chance)
    held = suit_of(mask(view, view.hand), SUITS.index(suit))
    return Card(chance.choice(_sequence_bottoms(held)) + 1, suit)


def _regular(view: PlayOrPayView, chance: Chance) -> Card:
    def wait_for_last(start: Card) -> int:
        return max((card.rank - start.rank) % SUIT_SIZE for card in view.hand)

    if len({card.suit for card in view.hand}) == 1:
        return best_of(view.playable, lambda card: -wait_for_last(card), chance)
    # Starting just above a card of one's own finishes the suit too, and so keeps the next start.
    keeping = [
        card for card in view.playable if Card((card.rank - 2) % SUIT_SIZE + 1, card.suit) in view.hand
    ]
    if keeping and rival_is_nearly_out(view):
        return best_of(keeping, lambda card: suit_length(view, card.suit), chance)
    return _start_longest_sequence(view, chance)


@cache
def _tolls(seats: int) -> list[list[int]]:
    """The packed payments between a card from one seat and the next card from another, or the same."""

    def toll(last: int, then: int) -> int:
        passed_over = range(last + 1, last + 1 + (then - last - 1) % seats)
        return sum(1 << seat % seats * _BITS_A_SEAT for seat in passed_over)

    return [[toll(last, then) for then in range(seats)] for last in range(seats)]


class _Sample:
    """One guessed deal. A set of suits is a mask of four bits."""

    def __init__(self, guess: Guess, suits: int, me: int, plan: dict[int, int], luck: int) -> None:
        self.holders, self.hands = guess
        self.me, self.plan, self.luck = me, plan, luck
        self.tolls = tolls = _tolls(len(self.hands))
        self.held = [[suit_of(hand, suit) for suit in range(len(SUITS))] for hand in self.hands]
        self.suits_held = [(a > 0) | (b > 0) << 1 | (c > 0) << 2 | (d > 0) << 3 for a, b, c, d in self.held]
        self.circuits = {}
        for suit in _members(suits):
            ring = self.holders[suit * SUIT_SIZE : (suit + 1) * SUIT_SIZE]
            self.circuits[suit] = sum([tolls[ring[rank - 1]][ring[rank]] for rank in range(SUIT_SIZE)])
        self.known: dict[tuple[int, int], _Finish] = {}

    def finish(self, suits: int, start: int) -> _Finish:
        """How the hand ends if `start` is played with `suits` still to come, its own among them."""
        suit, rank = divmod(start, SUIT_SIZE)
        later = suits ^ 1 << suit
        for held in self.suits_held:
            if not held & later:
                return self._last_suit(later, start)
        leader = self.holders[start - 1 if rank else start + SUIT_SIZE - 1]
        rest = self.known.get((later, leader))
        if rest is None:
            rest = self.known[later, leader] = self.finish(later, self._start_by(leader, later))
        return rest[0], rest[1] + self.circuits[suit] - self.tolls[leader][self.holders[start]], rest[2]

    def _start_by(self, seat: int, suits: int) -> int:
        if seat == self.me:
            return self.plan[suits]
        held, order = self.held[seat], _members(suits)
        suit = max(order if self.luck & 1 else order[::-1], key=lambda suit: held[suit].bit_count())
        bottoms = _sequence_bottoms(held[suit])
        return suit * SUIT_SIZE + bottoms[(self.luck >> 1) % len(bottoms)]

    def _last_suit(self, later: int, start: int) -> _Finish:
        holders, hands, tolls = self.holders, self.hands, self.tolls
        low = start - start % SUIT_SIZE
        unplayed, paid, last = _cards_of(later | 1 << start // SUIT_SIZE), 0, holders[start]
        unplayed ^= 1 << start
        for card in chain(range(start + 1, low + SUIT_SIZE), range(low, start)):
            if not hands[last] & unplayed:
                break
            seat = holders[card]
            paid += tolls[last][seat]
            unplayed ^= 1 << card
            last = seat
        return last, paid, unplayed


@cache
def _members(suits: int) -> tuple[int, ...]:
    return tuple(suit for suit in range(len(SUITS)) if suits >> suit & 1)


@cache
def _cards_of(suits: int) -> int:
    return sum((1 << SUIT_SIZE) - 1 << suit * SUIT_SIZE for suit in _members(suits))


def _make_plan(plan: dict[int, int], suits: int, own: int, me: int, deals: list[_Sample]) -> None:
    """Choose this seat's start for each smaller set of suits that may be left, the smallest sets first.

    One start serves for every deal, so the playouts never act on cards that the seat could not see.
    """
    for left in range(1, suits):
        starts = [card for card in range(own.bit_length()) if (own & _cards_of(left)) >> card & 1]
        if left & ~suits or not starts:
            continue
        live = [deal for deal in deals if all(held & left for held in deal.suits_held)]
        wins = [sum([deal.finish(left, start)[0] == me for deal in live]) for start in starts]
        plan[left] = starts[wins.index(max(wins))]


def _weigh(view: PlayOrPayView, chance: Chance) -> list[Outlook]:
    assert view.seat is not None
    me, charged = view.seat, view.rules.cards_left_cost
    suits = sum(1 << at for at, row in enumerate(view.rows) if not row.played)
    shifts = range(0, view.seats * _BITS_A_SEAT, _BITS_A_SEAT)
    plan: dict[int, int] = {}
    deals = (_Sample(guess, suits, me, plan, chance.below(120)) for guess in guesses(view, chance))
    if suits.bit_count() > 1:
        _make_plan(plan, suits, mask(view, view.hand), me, list(islice(deals, _PLANNING_DEALS)))

    def play_out(deal: _Sample, card: int) -> PlayoutResult:
        out, paid, unplayed = deal.finish(suits, card)
        gains = [-(paid >> shift & 255) for shift in shifts]
        left = [(hand & unplayed).bit_count() for hand in deal.hands] if charged else []
        return settle(gains, out, view.pot - sum(gains), left)

    return weigh(view, deals, play_out, _PLAYOUTS, _SWING_PER_SEAT * view.seats)


STRATEGY = Strategy(greedy=_start_longest_sequence, regular=_regular, weigh=_weigh)
