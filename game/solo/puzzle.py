"""A puzzle: a position, what is asked of it, and its answer."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.ai.rummy.coach import advise, explain
from game.ai.rummy.facts import Situation
from game.ai.rummy.reasons import Reasons
from game.ai.rummy.review import judge
from game.catalog import new_match
from game.core.advice import Advice
from game.core.cards import Card, Cards
from game.core.chance import Chance
from game.core.interface import Move, Rules
from game.core.match import Match
from game.hosting.modes import OneDecision
from game.rummy.moves import DRAW, TAKE, Call, Discard, Draw, LayDown, Take
from game.rummy.view import RummyView
from game.solo.proofs import least_points, points_by_taking
from game.text.messages import Message, Text, msg, plural_msg, sentences
from game.text.numbers import points

PuzzleKind = Literal["call", "nothing", "least", "ways", "draw", "discard"]


class Task(NamedTuple):
    title: Message
    prompt: Message


TASKS: dict[PuzzleKind, Task] = {
    "call": Task(msg("Can you call?"), msg("If every card but one melds, call. If not, discard")),
    "nothing": Task(msg("Leave nothing"), msg("Meld or lay off every card but your discard")),
    "least": Task(msg("Leave the least"), msg("Meld, lay off and discard for the fewest points")),
    "ways": Task(msg("Best discard"), msg("Discard so that the most draws would let you call")),
    "draw": Task(msg("Take or draw?"), msg("Take the discard if it can cut your points. If not, draw")),
    "discard": Task(msg("Best discard"), msg("Find a better discard than you did then")),
}


class Puzzle(Struct, frozen=True, kw_only=True):
    """It holds a record, and not a match, so that it can come from the worker process."""

    key: str
    kind: PuzzleKind
    rules: Rules
    seats: int
    seed: int
    moves: tuple[str, ...]
    seat: int
    answer: Advice
    wrong: dict[Move, Message]  # what is wrong with each draw or discard that is
    explanation: Text  # for whoever solves it
    pack: Cards = ()  # if it is composed, in place of the seed's deal
    grade: int = 0  # the tier that a numbered one deserves, once it has been graded

    def mode(self) -> OneDecision[RummyView]:
        match, moves = new_match(self.rules, self.seats, self.seed), self.moves
        if self.pack:
            match, moves = match.deal_from(self.pack), moves[1:]
        return OneDecision(match.enter_all(moves), self.answer)

    def fault(self, view: RummyView, move: Move) -> Message | None:
        """What is wrong with a legal move, or None if it solves the puzzle."""
        if isinstance(move, LayDown) and isinstance(self.answer.move, LayDown):
            cost = view.cost_of(move)
            return (
                msg("That leaves {points}, which can be beaten.", points=points(cost))
                if cost > view.cost_of(self.answer.move)
                else None
            )
        return self.wrong.get(move) if isinstance(move, Discard | Draw | Take) else None


def _puzzle(
    key: str,
    kind: PuzzleKind,
    match: Match[RummyView],
    answer: Advice,
    wrong: dict[Move, Message],
    explanation: Text,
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
        explanation=explanation,
    )


def of_last_turn(key: str, match: Match[RummyView]) -> Puzzle:
    view = match.view(match.public.turn)
    best = view.best_lay_down()
    assert best
    answer = Advice(best, explain(view, best, Reasons(view).for_lay_down(best)))
    if least := view.cost_of(best):
        return _puzzle(
            key, "least", match, answer, {}, msg("No way leaves less than {points}.", points=points(least))
        )
    return _puzzle(key, "nothing", match, answer, {}, msg("Not a point is left."))


def of_calling(key: str, match: Match[RummyView]) -> Puzzle:
    view = match.view(match.public.turn)
    answer = advise(view, Chance())
    if isinstance(answer.move, Call):
        wrong: dict[Move, Message] = dict.fromkeys(map(Discard, view.hand), msg("You could have called."))
        explanation = msg("Every card that you keep is in a meld.")
        return _puzzle(
            key,
            "call",
            match,
            Advice(answer.move, explain(view, answer.move, [Situation(explanation)])),
            wrong,
            explanation,
        )
    explanation = msg(
        "There is no call. However the cards are melded, they leave {points} at least.",
        points=points(least_points(view)),
    )
    return _puzzle(key, "call", match, Advice(answer.move, explanation), {}, explanation)


def of_ways(key: str, match: Match[RummyView], ways: dict[Card, Cards]) -> Puzzle:
    """`ways` has the cards that would bring a call after each discard, for those discards that have any."""
    best, second = sorted(
        match.view(match.public.turn).discards(), key=lambda card: -len(ways.get(card, ()))
    )[:2]
    explanation = sentences(
        plural_msg(
            "Without the {card}, {count} unseen card would let you call.",
            "Without the {card}, {count} unseen cards would let you call.",
            len(ways[best]),
            card=best.label,
        ),
        msg("No other discard leaves more than {number}.", number=len(ways[second]))
        if ways.get(second)
        else msg("No other discard leaves any."),
    )
    wrong: dict[Move, Message] = {
        Discard(card): _too_few(card, len(ways.get(card, ())))
        for card in match.view(match.public.turn).discards()
        if card != best
    }
    answer = Advice(
        Discard(best), sentences(msg("Throw the {card}.", card=best.label), explanation), outs=ways[best]
    )
    return _puzzle(key, "ways", match, answer, wrong, explanation)


def _too_few(discard: Card, outs: int) -> Message:
    if not outs:
        return msg("Without the {card}, no card would let you call.", card=discard.label)
    return plural_msg(
        "Without the {card}, only {count} card would let you call.",
        "Without the {card}, only {count} cards would let you call.",
        outs,
        card=discard.label,
    )


def of_drawing(key: str, match: Match[RummyView]) -> Puzzle:
    view = match.view(match.public.turn)
    card, (before, after) = view.pile[-1].label, points_by_taking(view)
    if after < before:
        right: Move = TAKE
        other: Move = DRAW
        opening = msg("Take the {card}.", card=card)
        why = msg(
            "The {card} can cut your points from {before} to {after}.", card=card, before=before, after=after
        )
    else:
        right, other = DRAW, TAKE
        opening, why = msg("Draw from the stock."), msg("The {card} would not cut your points.", card=card)
    return _puzzle(key, "draw", match, Advice(right, sentences(opening, why)), {other: why}, why)


def of_mistake(key: str, match: Match[RummyView]) -> Puzzle:
    """Where the solver has no one answer, any discard will do that Expert does not rate clearly worse."""
    view = match.view(match.public.turn)
    if view.lays_down:
        return of_last_turn(key, match)
    if view.best_call():
        return of_calling(key, match)
    verdicts = {card: judge(view, Discard(card), Chance()) for card in view.discards()}
    wrong: dict[Move, Message] = {
        Discard(card): msg(
            "By Expert’s reckoning, throwing the {card} gives away {points}.",
            card=card.label,
            points=points(verdict.cost),
        )
        for card, verdict in verdicts.items()
        if verdict and verdict.is_clearly_worse
    }
    answer = advise(view, Chance())
    return _puzzle(key, "discard", match, answer, wrong, msg("Expert says: “{advice}”", advice=answer.reason))
