"""A round played out quickly, again and again, on deals that fit what one seat has seen."""

from math import log
from statistics import fmean
from typing import NamedTuple

from game.ai.rummy.memory import Memory, Opponent
from game.ai.rummy.parts import bit, neighbours
from game.core.cards import Card, Cards, without
from game.core.chance import Chance
from game.rummy.melds import Meld
from game.rummy.solver import solve, solve_with_discard
from game.rummy.view import RummyView

# The budget of work, in hands solved. A large hand takes longer.
_SOLVES, _SOLVES_IF_LARGE, _LARGE = 2200, 1300, 9
_MOST_DEALS, _MOST_TURNS, _LAST_DRAWS = 400, 8, 2
# How much likelier a card is to be held: beside one that was taken, or let go; and a wild, for each turn.
_WANTED, _PASSED_UP, _WILDS_STAY = 3.0, 0.5, 0.12
_PAIR = 0.8  # what a loose card's neighbour is worth, in typical cards


class _Turn(NamedTuple):
    """What comes of a hand that has drawn."""

    hand: Cards
    discard: Card
    loose: int
    melds: tuple[Meld, ...]


class Playouts:
    def __init__(self, view: RummyView, memory: Memory, unit: float, chance: Chance) -> None:
        self._view, self._rules, self._memory, self._chance = view, view.round_rules, memory, chance
        pack = set(view.rules.pack(view.seats))
        self._wild = set(filter(self._rules.is_wild, pack))
        self._points = {card: self._rules.points(card) / unit for card in pack}
        self._near = {card: neighbours([card]) for card in pack}
        self._turns: dict[Cards, _Turn] = {}
        self._loose: dict[Cards, int] = {}
        self._solved = 0

    def saving(self, usual: Card, other: Card) -> float:
        """The mean points that discarding `other` saves, with both tried on the same deals."""
        budget = _SOLVES if self._view.hand_size < _LARGE else _SOLVES_IF_LARGE
        savings: list[float] = []
        while self._solved < budget and len(savings) < _MOST_DEALS:
            hands, stock = self._deal()
            savings.append(self._play(usual, hands, stock) - self._play(other, hands, stock))
        return fmean(savings)

    def _deal(self) -> tuple[list[Cards], list[Card]]:
        stock, hands = list(self._memory.unseen.elements()), []
        for opponent in self._memory.opponents:
            hand, stock = self._hand_for(opponent, stock)
            hands.append(hand)
        return hands, stock

    def _hand_for(self, opponent: Opponent, unseen: list[Card]) -> tuple[Cards, list[Card]]:
        """One that has improved with their turns, and has not yet let them call."""
        chance, hidden = self._chance, self._view.hand_size - len(opponent.holds)
        shunned = neighbours(opponent.threw + opponent.passed)
        wanted = neighbours(card for card in opponent.holds if card not in self._wild)

        def sort_key(card: Card) -> float:
            plain = (_PASSED_UP if shunned & bit(card) else 1) * (_WANTED if wanted & bit(card) else 1)
            likely = 1 + _WILDS_STAY * len(opponent.threw) if card in self._wild else plain
            return -log(1 - chance.random()) / likely

        for _ in range(5):
            cards = sorted(unseen, key=sort_key)
            hand, stock = (*opponent.holds, *cards[:hidden]), chance.shuffled(cards[hidden:])
            for thrown in opponent.threw[-3:] if stock else ():
                if chance.random() < (0.9 if self._points[thrown] < 1 else 0.4):
                    turn = self._turn((*hand, stock[-1]))
                    if turn.loose and turn.discard not in opponent.holds:
                        hand, stock = turn.hand, stock[:-1]
                        stock.insert(chance.below(len(stock) + 1), turn.discard)
            if self._count_loose(hand):
                break
        return hand, stock

    def _play(self, discard: Card, others: list[Cards], stock: list[Card]) -> float:
        """This seat's points, less the others' mean. Each turn owns a card of the stock, taken or not."""
        hands, top = [without(self._view.hand, [discard]), *others], discard
        loose = [self._count_loose(hand) for hand in hands]
        for at in range(min(_MOST_TURNS * len(hands), len(stock) - 1)):
            who = (at + 1) % len(hands)
            turn = self._turn((*hands[who], top if self._takes(hands[who], loose[who], top) else stock[at]))
            if not turn.loose:
                paid = [
                    self._last_turn(hand, turn.melds, stock, at + seat)
                    if seat != who
                    else self._rules.caller_points
                    for seat, hand in enumerate(hands)
                ]
                return paid[0] - fmean(paid[1:])
            hands[who], top, loose[who] = turn.hand, turn.discard, turn.loose
        return 0.0

    def _takes(self, hand: Cards, loose: int, top: Card) -> bool:
        if top in self._wild:
            return True
        if not any(
            card.rank == top.rank or (card.suit == top.suit and abs(card.rank - top.rank) < 3)
            for card in hand
        ):
            return False
        turn = self._turn((*hand, top))
        return turn.discard != top and turn.loose < max(1, loose)

    def _turn(self, drawn: Cards) -> _Turn:
        """The dearest loose card goes, unless it has neighbours."""
        if (hand := tuple(sorted(drawn))) not in self._turns:
            self._solved += 1
            best = solve_with_discard(hand, self._rules)
            assert best.discard
            plain = [card for card in (*best.left, best.discard) if card not in self._wild and best.left]

            def keeping_cost(card: Card) -> tuple[float, Card]:
                pairs = sum(bool(self._near[card] & bit(other)) for other in plain if other != card)
                return self._points[card] - _PAIR * min(2, pairs), card

            discard = max(plain, key=keeping_cost, default=best.discard)
            self._turns[hand] = _Turn(without(hand, [discard]), discard, len(best.left), best.melds)
        return self._turns[hand]

    def _count_loose(self, cards: Cards) -> int:
        if (hand := tuple(sorted(cards))) not in self._loose:
            self._solved += 1
            self._loose[hand] = len(solve(hand, self._rules).left)
        return self._loose[hand]

    def _last_turn(self, hand: Cards, melds: tuple[Meld, ...], stock: list[Card], at: int) -> float:
        self._solved += _LAST_DRAWS
        draws = (stock[(at + 1 + 7 * each) % len(stock)] for each in range(_LAST_DRAWS))
        return fmean(solve_with_discard((*hand, card), self._rules, melds).points for card in draws)
