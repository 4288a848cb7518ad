"""A puzzle: a position, what is asked of it, and its answer."""

from typing import Literal

from msgspec import Struct

from game.ai.rummy.coach import advise
from game.ai.rummy.review import judge
from game.catalog import new_match
from game.core.advice import Advice
from game.core.cards import Card, Cards
from game.core.chance import Chance
from game.core.interface import Move, Rules
from game.core.match import Match
from game.hosting.modes import OneDecision
from game.rummy.moves import Call, Discard, LayDown
from game.rummy.view import RummyView
from game.solo.proofs import least_points
from game.text.phrases import amount, points

Kind = Literal["call", "nothing", "least", "ways", "discard"]

TASKS: dict[Kind, tuple[str, str]] = {
    "call": ("Can you call?", "If every card but one melds, call. If not, discard"),
    "nothing": ("Leave nothing", "Meld or lay off every card but your discard"),
    "least": ("Leave the least", "Meld, lay off and discard for the fewest points"),
    "ways": ("Best discard", "Discard so that the most draws would let you call"),
    "discard": ("Best discard", "Find a better discard than you did then"),
}


class Puzzle(Struct, frozen=True, kw_only=True):
    """It holds a record, and not a match, so that it can come from the worker process."""

    key: str
    kind: Kind
    rules: Rules
    seats: int
    seed: int
    moves: tuple[str, ...]
    seat: int
    answer: Advice
    wrong: dict[Card, str]  # what is wrong with each discard that is
    moral: str  # for whoever solves it

    def mode(self) -> OneDecision[RummyView]:
        return OneDecision(new_match(self.rules, self.seats, self.seed).enter_all(self.moves), self.answer)

    def fault(self, view: RummyView, move: Move) -> str | None:
        """What is wrong with a legal move, or None if it solves the puzzle."""
        if isinstance(move, LayDown) and isinstance(self.answer.move, LayDown):
            cost = view.cost_of(move)
            return (
                f"That leaves {points(cost)}. You can do better."
                if cost > view.cost_of(self.answer.move)
                else None
            )
        return self.wrong.get(move.card) if isinstance(move, Discard) else None


def _puzzle(
    key: str, kind: Kind, match: Match[RummyView], answer: Advice, wrong: dict[Card, str], moral: str
) -> Puzzle:
    return Puzzle(
        key=key,
        kind=kind,
        rules=match.rules,
        seats=match.public.seats,
        seed=match.seed,
        moves=tuple(match.entries()),
        seat=match.public.turn or 0,
        answer=answer,
        wrong=wrong,
        moral=moral,
    )


def of_last_turn(key: str, match: Match[RummyView]) -> Puzzle:
    view = match.view(match.public.turn)
    answer = advise(view, Chance())
    assert isinstance(answer.move, LayDown)
    if least := view.cost_of(answer.move):
        return _puzzle(key, "least", match, answer, {}, f"No way leaves less than {points(least)}.")
    return _puzzle(key, "nothing", match, answer, {}, "Not a point is left.")


def of_calling(key: str, match: Match[RummyView]) -> Puzzle:
    view = match.view(match.public.turn)
    answer = advise(view, Chance())
    if isinstance(answer.move, Call):
        wrong = dict.fromkeys(view.hand, "There is a way to call. Lay out the melds, and press Pay Me!")
        moral = "Every card that you keep is in a meld."
        return _puzzle(key, "call", match, Advice(answer.move, f"Press Pay Me! {moral}"), wrong, moral)
    moral = (
        f"There is no call. However the cards are melded, they leave {points(least_points(view))} at least."
    )
    return _puzzle(key, "call", match, Advice(answer.move, moral), {}, moral)


def of_ways(key: str, match: Match[RummyView], ways: dict[Card, Cards]) -> Puzzle:
    """`ways` has the cards that would bring a call after each discard, for those discards that have any."""
    best, second = sorted(
        match.view(match.public.turn).discards(), key=lambda card: -len(ways.get(card, ()))
    )[:2]
    others = f"leaves more than {len(ways[second])}" if ways.get(second) else "leaves any"
    moral = f"{amount(len(ways[best]), 'unseen card')} would then let you call. No other discard {others}."
    wrong = {
        card: f"Without the {card.label}, {_so_many(ways.get(card, ()))} would let you call. Look for more."
        for card in match.view(match.public.turn).discards()
        if card != best
    }
    answer = Advice(Discard(best), f"Throw the {best.label}: {moral}", outs=ways[best])
    return _puzzle(key, "ways", match, answer, wrong, moral)


def _so_many(cards: Cards) -> str:
    return amount(len(cards), "card") if cards else "no card"


def of_mistake(key: str, match: Match[RummyView]) -> Puzzle:
    """Where the solver has no one answer, any discard will do that Expert does not rate clearly worse."""
    view = match.view(match.public.turn)
    if view.lays_down:
        return of_last_turn(key, match)
    if view.best_call():
        return of_calling(key, match)
    verdicts = {card: judge(view, Discard(card), Chance()) for card in view.discards()}
    wrong = {
        card: f"By Expert’s reckoning, throwing the {card.label} gives away {points(verdict.cost)}."
        for card, verdict in verdicts.items()
        if verdict and verdict.is_clearly_worse
    }
    answer = advise(view, Chance())
    return _puzzle(key, "discard", match, answer, wrong, f"Expert says: “{answer.reason}”")
