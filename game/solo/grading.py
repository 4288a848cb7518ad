"""How hard a puzzle is, by which ordinary methods fail on it."""

from itertools import combinations

from msgspec.structs import replace

from game.ai.rummy.habits import after_taking
from game.core.cards import Card, Cards
from game.core.interface import Move
from game.rummy.find_melds import possible_melds
from game.rummy.moves import TAKE, Discard
from game.rummy.solver import solve_with_discard
from game.rummy.view import RummyView
from game.solo.methods import Layout, Methods
from game.solo.puzzle import Puzzle
from game.solo.supply import numbered

_NEAR = 2  # ranks


def graded(key: str) -> Puzzle:
    puzzle = numbered(key)
    return replace(puzzle, grade=_grade(puzzle))


def _grade(puzzle: Puzzle) -> int:
    """1 if none fails, 2 if one does, 3 if more do, 4 if all do, and 5 if breaking up a meld is no help."""
    view, answer = puzzle.mode().start.view(puzzle.seat), puzzle.answer.move
    held = after_taking(view) if puzzle.kind == "draw" else view
    rules, keep = held.round_rules, view.pile[-1] if puzzle.kind == "draw" else None
    methods = Methods(held.hand, rules, held.open_melds)
    least = solve_with_discard(held.hand, rules, held.open_melds, keep).points

    def works(layout: Layout) -> bool:
        if puzzle.kind == "ways":
            return any(answer == Discard(card) for card in methods.loose(layout))
        if not set(layout.rest) - {keep}:  # nothing is left to throw, but a long meld can spare a card
            return not layout.rest and not least
        return solve_with_discard(layout.rest, rules, layout.table + layout.melds, keep).points <= least

    worked = [any(map(works, layouts)) for layouts in methods.layouts.values()]
    if puzzle.kind == "draw":
        worked.append(_melds_at_a_glance(view) == (answer == TAKE))
    elif puzzle.kind == "ways":
        worked += _rules_of_thumb(view, methods, answer)
    if any(worked):
        return 1 + min(2, worked.count(False))
    return 4 if any(map(works, methods.second_looks())) else 5


def _melds_at_a_glance(view: RummyView) -> bool:
    plain = [card for card in view.hand if not view.round_rules.is_wild(card)]
    return any(possible_melds((view.pile[-1], *pair), view.round_rules) for pair in combinations(plain, 2))


def _rules_of_thumb(view: RummyView, methods: Methods, answer: Move) -> list[bool]:
    """Whether it is right to throw the dearest loose card, and the one with the fewest neighbours."""
    sorted_hands = methods.layouts["by suit"] | methods.layouts["by rank"]
    leftovers = [loose for loose in map(methods.loose, sorted_hands) if loose]

    def dearest(loose: Cards) -> Card:
        return max(loose, key=lambda card: (view.round_rules.points(card), card))

    def loneliest(loose: Cards) -> Card:
        return min(sorted(loose, reverse=True), key=lambda card: sum(_is_near(card, x) for x in view.hand))

    return [any(Discard(pick(loose)) == answer for loose in leftovers) for pick in (dearest, loneliest)]


def _is_near(card: Card, other: Card) -> bool:
    return card.rank == other.rank or (card.suit == other.suit and abs(card.rank - other.rank) <= _NEAR)
