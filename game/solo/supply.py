"""Where puzzles come from. A numbered one is the first position to suit it in rounds of seeded play,
or is composed.

The players are the `greedy` yardstick and each test is exact, so no release changes a number's cards.
"""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.ai.rummy.habits import after_taking
from game.ai.rummy.memory import Memory
from game.ai.rummy.yardsticks import greedy
from game.catalog import new_match
from game.core.cards import Card, Cards
from game.core.chance import LARGEST_SEED, Chance
from game.core.errors import GameError
from game.core.interface import DEAL
from game.core.match import Match
from game.rummy.moves import DRAW
from game.rummy.rules import RummyRules
from game.rummy.solver import solve, solve_with_discard, weight_after_each_discard
from game.rummy.view import RummyView
from game.solo.composing import composed_pack
from game.solo.proofs import false_starts, least_points, near_a_call, points_by_taking, ways_to_call
from game.solo.puzzle import Puzzle, of_calling, of_drawing, of_last_turn, of_mistake, of_ways
from game.solo.tiers import Tier, in_second_series, kind_of, place_of, tier_of
from game.storage import document, record

_ONE_CHEAP_CARD = 5  # points
_MOST_LEFT = 25
_CLEAR_CUT = 10
_CLEAR_LEAD = 2  # cards
_NO_CALL_ONE_IN = 3


def numbered(key: str) -> Puzzle:
    tier, kind, chance = tier_of(key), kind_of(key), Chance("puzzle", key)
    if kind == "draw":
        return _take_or_draw(key, tier, chance)
    if in_second_series(key):
        return _composed(key, tier, chance)
    calling = _just_short if place_of(key) > 1 and not chance.below(_NO_CALL_ONE_IN) else _can_call
    suits = {"ways": _one_draw_short, "call": calling, "nothing": _leaves_nothing}.get(
        kind, _leaves_something
    )
    positions = (match for match in _positions(tier, chance) if match.public.has_drawn)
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
    """Without end."""
    while True:
        size = chance.choice(tier.deals)
        rules = RummyRules(first_hand=size, last_hand=size)
        match = new_match(rules, 2, chance.below(LARGEST_SEED)).play(DEAL)
        while (seat := match.public.turn) is not None:
            yield match
            match = match.play(greedy(match.view(seat), match.chance()))


def _take_or_draw(key: str, tier: Tier, chance: Chance) -> Puzzle:
    is_to_take = chance.below(2)

    def suits(view: RummyView) -> bool:
        if view.is_last_turn or not view.can_take or view.round_rules.is_wild(view.pile[-1]):
            return False
        if any(map(view.round_rules.is_wild, solve(view.hand, view.round_rules).left)):
            return False  # or the sum would count on throwing a wild away
        before, after = points_by_taking(view)
        is_clear = before - after >= _CLEAR_CUT if is_to_take else 0 < before <= after
        return is_clear and false_starts(after_taking(view)) in tier.false_starts

    return of_drawing(
        key, next(each for each in _positions(tier, chance) if suits(each.view(each.public.turn)))
    )


def _composed(key: str, tier: Tier, chance: Chance) -> Puzzle:
    size, is_last_turn = chance.choice(tier.deals[-2:]), kind_of(key) != "call"
    rules = RummyRules(first_hand=size, last_hand=size)
    pack = composed_pack(rules.for_hand_size(size), size, is_last_turn, chance)
    match = new_match(rules, 2, chance.below(LARGEST_SEED)).deal_from(pack).play(DRAW)
    if is_last_turn:
        match = match.play(greedy(match.view(match.public.turn), chance)).play(DRAW)
    return replace((of_last_turn if is_last_turn else of_calling)(key, match), pack=pack)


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
