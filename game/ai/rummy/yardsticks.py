"""The fixed players that strength is measured against. They are never tuned."""

from game.ai.rummy.blind import lightest_discard
from game.core.cards import Card
from game.core.chance import Chance
from game.core.interface import Move
from game.rummy.moves import DRAW, TAKE, Discard
from game.rummy.solver import solve, solve_with_discard, weight_after_each_discard
from game.rummy.view import RummyView


def random_player(view: RummyView, chance: Chance) -> Move:
    """Any legal move, except that it calls when it can and lays down its best."""
    return view.best_ending() or chance.choice(view.legal_moves())


def greedy(view: RummyView, chance: Chance) -> Move:
    """Always the move that leaves the fewest points now."""
    if ending := view.best_ending():
        return ending
    if not view.has_drawn:
        return TAKE if view.can_take and (not view.can_draw or _wants(view, view.pile[-1])) else DRAW
    if view.phase == "blind discard":
        return Discard(lightest_discard(view))
    points = weight_after_each_discard(view.hand, view.round_rules)
    cards = [card for card in view.discards() if not view.round_rules.is_wild(card)] or view.discards()
    least = min(points[card] for card in cards)
    return Discard(chance.choice([card for card in cards if points[card] == least]))


def _wants(view: RummyView, card: Card) -> bool:
    rules, table, hand = view.round_rules, view.open_melds, (*view.hand, card)
    if rules.is_wild(card):
        return True
    now = solve(view.hand, rules, table).points
    best = solve_with_discard(hand, rules, table)
    if 0 < best.points < now and not view.is_last_turn and best.discard and rules.is_wild(best.discard):
        # It would not make that discard, so it is judged by those it would.
        points = weight_after_each_discard(hand, rules)
        return any(after < now for thrown, after in points.items() if not rules.is_wild(thrown))
    return best.points < now
