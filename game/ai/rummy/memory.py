"""What an attentive player remembers of a round: the cards seen, and what each player took and let go."""

from collections import Counter
from dataclasses import dataclass, field

from game.ai.rummy.odds import Odds
from game.core.cards import Card
from game.rummy.events import Dealt, Discarded, Drew, Reshuffled, Scored, Took
from game.rummy.view import RummyView


@dataclass(slots=True)
class Opponent:
    holds: list[Card] = field(default_factory=list)  # taken from the pile, and not thrown since
    threw: list[Card] = field(default_factory=list)
    passed: list[Card] = field(default_factory=list)  # left on the pile for a draw from the stock
    takes: int = 0


class Memory:
    def __init__(self, view: RummyView) -> None:
        self.players = [Opponent() for _ in range(view.seats)]
        restocked = self._follow(view)
        seat = view.seat or 0
        self.opponents = self.players[seat + 1 :] + self.players[:seat]  # in order of play
        seen = [*view.hand, *view.pile, *(card for meld in view.melds for card in meld.cards)]
        seen += [card for shown in view.shown if shown for card in shown.left]
        seen += [card for opponent in self.opponents for card in opponent.holds]
        self.unseen = Counter(view.rules.pack(view.seats)) - Counter(seen)
        if view.stock:  # after a reshuffle it holds nothing but old discards
            coming = self.unseen & Counter(restocked) or self.unseen
        else:
            coming = Counter(view.pile if view.has_drawn else view.pile[:-1])
        self.odds = Odds(coming, view.round_rules)

    def _follow(self, view: RummyView) -> tuple[Card, ...]:
        """Go through the round, and return the cards of its last reshuffle."""
        top: list[Card] = []
        restocked: tuple[Card, ...] = ()
        for event in view.history:
            match event:
                case Discarded(seat, card):
                    top = [card]
                    self.players[seat].threw.append(card)
                    if card in self.players[seat].holds:
                        self.players[seat].holds.remove(card)
                case Drew(seat):
                    self.players[seat].passed += top
                case Took(seat, card):
                    self.players[seat].holds.append(card)
                    self.players[seat].takes += 1
                case Dealt():
                    top = [event.upcard]
                case Reshuffled(cards):
                    restocked = cards
                case Scored(seat):
                    self.players[seat].holds.clear()
        return restocked
