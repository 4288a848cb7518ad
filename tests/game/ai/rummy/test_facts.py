"""Every fact in a hint is checked against the solver, and every plan is carried out from an untidy hand."""

from collections import Counter
from functools import lru_cache
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.ai.rummy import BOTS, coach, facts
from game.ai.rummy.coach import explain
from game.ai.worker import Worker
from game.analysis.arena import play_out
from game.catalog import game_named, new_match
from game.core.cards import without
from game.core.chance import Chance
from game.core.errors import BadSetup
from game.hosting.host import Host
from game.hosting.modes import Mode
from game.players.sitting import Player, Sitting
from game.rummy.events import Discarded, Took
from game.rummy.find_melds import possible_melds
from game.rummy.moves import DRAW, STAND, TAKE, Call, Discard, card_to_throw
from game.rummy.solver import solve, solve_with_discard
from game.seat.rummy.arranging import Arranging
from game.seat.rummy.turn import RummyTurn
from tests.game.core.test_rulebooks import any_rules
from tools.checks import match_of


def positions(seed):
    """A round of a random size under random house rules, played by the quickest player."""
    chance = Chance("facts", seed)
    size, seats = 3 + chance.below(11), 2 + chance.below(2)
    rules = any_rules(game_named("pay-me"), seed) if seed % 3 else game_named("pay-me").rules
    rules = replace(rules, first_hand=size, last_hand=size, and_back=False, ends_at=None)
    try:
        match = play_out(new_match(rules, seats, seed), [BOTS["greedy"]] * seats)
    except BadSetup:
        return []
    return [step for step in match.steps() if step.public.turn is not None][-24:]


def unseen(view):
    """Counted from the table and the log, as a player would."""
    held = Counter()
    for event in view.history:
        if isinstance(event, Took) and event.seat != view.seat:
            held[event.seat, event.card] += 1
        elif isinstance(event, Discarded) and held[event.seat, event.card]:
            held[event.seat, event.card] -= 1
    return without(
        view.rules.pack(view.seats), [*view.hand, *view.pile, *(card for _, card in held.elements())]
    )


def check_outs(view, fact):
    rules, hidden = view.round_rules, unseen(view)
    now = solve(fact.hand, rules).points
    assert len(fact.hand) == view.hand_size and not without(fact.hand, view.hand + view.pile[-1:])
    assert not without(fact.cards, hidden) and fact.among == len(hidden)
    for card in set(hidden):
        hand = (*fact.hand, card)
        if fact.go_out:
            calls = replace(view, hand=hand, phase="discard", turns=view.turns + view.seats * view.has_drawn)
            assert bool(calls.best_call()) == (card in fact.cards)
        elif card in fact.cards:
            assert solve(hand, rules).left.count(card) < hand.count(card)
        else:
            assert solve(hand, rules).points == now + rules.points(card)
        assert fact.cards.count(card) in (0, hidden.count(card))


def least_after_drawing(view, card, keep=None):
    hand, rules = (*view.hand, card), view.round_rules
    if view.may_end_without_discard(solve(hand, rules, view.open_melds).left) and not view.nothing_to_draw:
        return 0
    return solve_with_discard(hand, rules, view.open_melds, keep).points


def melds_with(card, hand, rules):
    kin = [x for x in without(hand, [card]) if rules.is_wild(x) or card.rank == x.rank or card.suit == x.suit]
    return any(possible_melds((card, *group), rules) for size in (2, 3) for group in combinations(kin, size))


def check(view, move, fact):
    rules, thrown = view.round_rules, card_to_throw(move)
    assert not without(set(fact.lit), view.hand + view.pile[-1:])
    match fact:
        case facts.Leaves():
            rest = solve(without(view.hand, [thrown]), rules)
            least = min(solve(without(view.hand, [card]), rules).points for card in view.discards())
            assert (fact.cost, fact.all_meld, fact.is_least) == (
                rest.points,
                not rest.left,
                rest.points == least,
            )
        case facts.Outs():
            assert sorted(fact.hand) == sorted(without(view.hand, [thrown] * bool(thrown)))
            check_outs(view, fact)
        case facts.MoreOuts(card, with_it, otherwise):
            assert (
                with_it.hand.count(card) > otherwise.hand.count(card) and with_it.go_out == otherwise.go_out
            )
            assert len(with_it.cards) > len(otherwise.cards)
            check_outs(view, with_it)
            check_outs(view, otherwise)
        case facts.Wanted(card, taken):
            assert Took(view.left_of(view.seat), taken) in view.history
            assert taken.rank == card.rank or taken.suit == card.suit
        case facts.CouldMeld(card, partners, kind):
            assert card == thrown and not without((card, *partners), view.hand)
            assert kind in [meld.kind for meld in possible_melds((card, *partners), rules)]
        case facts.Duplicate(card):
            assert card == thrown and view.hand.count(card) > 1
        case facts.Alone(card, cost):
            assert (card, cost) == (thrown, rules.points(thrown))
            for other in without(view.hand, [card]):
                assert other.rank != card.rank and (
                    other.suit != card.suit or abs(other.rank - card.rank) > 2
                )
        case facts.Needs(card, cost, _, cards):
            assert (card, cost) == (thrown, rules.points(thrown)) and not melds_with(card, view.hand, rules)
            for other in set(hidden := unseen(view)):
                helps = melds_with(card, (*view.hand, other), rules)
                assert helps == (rules.is_wild(other) or other in cards)
                assert rules.is_wild(other) or cards.count(other) == hidden.count(other) * helps
        case _:
            check_beyond_a_discard(view, move, fact)


def check_beyond_a_discard(view, move, fact):
    rules = view.round_rules
    match fact:
        case facts.CutsPoints(card, before, after, thrown, is_taken):
            assert (card, before) == (view.pile[-1], solve(view.hand, rules).points)
            assert after == solve(without((*view.hand, card), [thrown]), rules).points
            plain = [other for other in view.hand if other != card and not rules.is_wild(other)]
            swaps = (solve(without((*view.hand, card), [other]), rules).points for other in plain)
            assert is_taken or not plain or (thrown in plain and after == min(swaps))
        case facts.LastDraw(card, taking, drawing):
            assert taking == least_after_drawing(view, card, None if view.rules.throw_back else card)
            costs = [least_after_drawing(view, each) for each in set(view.rules.pack(view.seats))]
            assert min(costs) <= drawing <= max(costs)
        case facts.LaidOut(plan, cost, all_placed):
            assert plan == move and cost == view.cost_of(view.best_lay_down())
            assert not (all_placed and cost)
        case facts.Swaps(swaps):
            assert swaps == move.swaps and view.rules.swap_wilds
        case facts.Advantage(by):
            assert by >= 0
        case _:
            assert isinstance(fact, facts.Situation)


def untidy(cards, chance):
    """Shuffled into groups, with whatever lays off laid off."""
    numbers = chance.shuffled(cards.hand.cards)
    cards.change(cards.hand.reshaped(tuple(numbers[at : at + 3]) for at in range(0, len(numbers), 3)))
    for onto in range(len(cards.view.open_melds)):
        for number in cards.hand.loose_numbers[:3]:
            if number in cards.hand.loose_numbers:
                cards.lay_off(onto, (number,))


def follow_to_the_letter(step, move, promised):
    seat, players = step.public.turn, tuple(Player(f"P{n}", "fox") for n in range(step.public.seats))
    host = Host(Mode(step), Sitting("Test", players), Worker(use_worker=False))
    cards = Arranging(host, seat, "some")
    untidy(cards, step.chance())
    host.ask_for_hint(seat, cards.snapshot.position)
    host.update()
    cards.follow()
    turn = RummyTurn(cards)
    if isinstance(move, Discard):
        rest = without(cards.hand.loose, [move.card])
        assert (
            cards.hand.rules.cost(rest)
            == solve(without(cards.view.hand, [move.card]), cards.hand.rules).points
        )
        assert cards.hand.faces(cards.chosen) == (move.card,)
    elif move in (DRAW, TAKE):
        assert cards.hand.rules.cost(cards.hand.loose) == solve(cards.view.hand, cards.hand.rules).points
    elif isinstance(move, Call):
        assert turn.call(confirm=False) is None
        assert match_of(host).move == move
    else:
        assert (turn.discard(cards.chosen) if card_to_throw(move) else turn.lay_down()) is None
        assert move == STAND or host.public.shown[seat].points == promised


@pytest.mark.parametrize("batch", range(12))
def test_every_fact_is_true_and_every_plan_costs_what_it_promises(batch, monkeypatch):
    # Both the advice and the hint that is followed need these again.
    decide, explanation_of = lru_cache(maxsize=1)(coach.decide), coach.explanation_of
    explained = lru_cache(maxsize=1)(lambda view: explanation_of(view, decide(view)))
    monkeypatch.setattr(coach, "decide", decide)
    monkeypatch.setattr(coach, "explanation_of", lambda view, _: explained(view))
    kinds = set()
    for step in (step for seed in range(batch * 11, batch * 11 + 11) for step in positions(seed)):
        view = step.view(step.public.turn)
        move, found, others = explained(view)
        assert len(str(explain(view, move, found))) <= 150
        assert step.moves_made % 5 or move == BOTS["expert"](view, step.chance())
        assert [cost for _, cost in others] == sorted(max(0, cost) for _, cost in others)
        reason = str(coach.advise(view, step.chance()).reason)
        assert len(reason) <= 110 and not any(odds in reason for odds in ("unseen", "average", "Expert"))
        for fact in found:
            if isinstance(move, Discard) and isinstance(fact, facts.MoreOuts | facts.Wanted):
                assert not view.round_rules.is_wild(fact.card)
            check(view, move, fact)
            kinds.add(type(fact))
        if move not in (DRAW, TAKE) or not (view.is_last_turn or step.moves_made % 3):
            follow_to_the_letter(step, move, getattr(found[-1], "cost", None))
    assert len(kinds) >= 7
