"""Where puzzles come from. A numbered one is the first position to suit it in rounds of seeded play.

The players are the `greedy` yardstick and each test is exact, so no release changes a number's cards.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.ai.rummy.memory import Memory
from game.ai.rummy.yardsticks import greedy
from game.catalog import new_match
from game.core.cards import Card, Cards
from game.core.chance import LARGEST_SEED, Chance
from game.core.errors import GameError
from game.core.interface import DEAL
from game.core.match import Match
from game.rummy.rules import RummyRules
from game.rummy.solver import solve_with_discard, weight_after_each_discard
from game.rummy.view import RummyView
from game.solo.proofs import false_starts, least_points, near_a_call, ways_to_call
from game.solo.puzzle import Puzzle, of_calling, of_last_turn, of_mistake, of_ways
from game.solo.tiers import Tier, tier_of
from game.storage import document, record

_ONE_CHEAP_CARD = 5  # points
_MOST_LEFT = 25
_CLEAR_LEAD = 2  # cards
_NO_CALL_ONE_IN = 3


def numbered(key: str) -> Puzzle:
    """A tier's puzzles take the four kinds in turn."""
    tier, place, chance = tier_of(key), int(key[1:]), Chance("puzzle", key)
    calling = _just_short if place > 1 and not chance.below(_NO_CALL_ONE_IN) else _can_call
    suits: Callable[[RummyView], bool] = (_one_draw_short, calling, _leaves_nothing, _leaves_something)[
        place % 4
    ]
    positions = _positions(tier, chance)
    while True:
        match = next(positions)
        view = match.view(match.public.turn)
        if not (suits(view) and false_starts(view) in tier.false_starts):
            continue
        if suits is calling:
            return of_calling(key, match)
        if view.lays_down:
            return of_last_turn(key, match)
        if ways := _clearly_best_discard(view):
            return of_ways(key, match, ways)


def from_record(key: str, path: Path, move: int) -> Puzzle | None:
    """The position before that move, or None if the file no longer has one that can be set."""
    try:
        whole = record.read(document.read_bytes(path))[0]
    except (OSError, GameError):
        return None
    match = next((step for step in whole.backwards() if step.moves_made == move), whole)
    view = match.view(match.public.turn)
    if isinstance(view, RummyView) and view.turn is not None and (view.has_drawn or view.best_lay_down()):
        return of_mistake(key, match)
    return None


def _positions(tier: Tier, chance: Chance) -> Iterator[Match[RummyView]]:
    """Without end, each just after a draw."""
    while True:
        size = chance.choice(tier.deals)
        match = new_match(RummyRules(first_hand=size, last_hand=size), 2, chance.below(LARGEST_SEED)).play(
            DEAL
        )
        while (seat := match.public.turn) is not None:
            if match.public.has_drawn:
                yield match
            match = match.play(greedy(match.view(seat), match.chance()))


def _can_call(view: RummyView) -> bool:
    return not view.is_last_turn and not least_points(view)


def _just_short(view: RummyView) -> bool:
    return not view.is_last_turn and least_points(view) == _ONE_CHEAP_CARD


def _one_draw_short(view: RummyView) -> bool:
    return not view.is_last_turn and 0 < least_points(view) <= 3 * _ONE_CHEAP_CARD


def _leaves_nothing(view: RummyView) -> bool:
    return view.is_last_turn and not least_points(view) and _needs_a_lay_off(view)


def _leaves_something(view: RummyView) -> bool:
    return view.is_last_turn and 0 < least_points(view) <= _MOST_LEFT and _needs_a_lay_off(view)


def _needs_a_lay_off(view: RummyView) -> bool:
    return least_points(view) < solve_with_discard(view.hand, view.round_rules).points


def _clearly_best_discard(view: RummyView) -> dict[Card, Cards] | None:
    """One of several leaves clearly more ways to call, at the price of a cheap card at most."""
    near, unseen = near_a_call(view), Memory(view).unseen
    if len(near) < 2:
        return None
    ways = {card: ways_to_call(view, card, unseen) for card in near}
    best, second = sorted(near, key=lambda card: -len(ways[card]))[:2]
    price = weight_after_each_discard(view.hand, view.round_rules)[best] - least_points(view)
    is_clear = ways[second] and len(ways[best]) >= len(ways[second]) + _CLEAR_LEAD
    return ways if is_clear and price <= _ONE_CHEAP_CARD and not view.round_rules.is_wild(best) else None
