from itertools import islice, repeat

import pytest
from msgspec.structs import replace

from game.ai.chips import fan_tan, michigan, play_or_pay
from game.ai.chips.unseen import Guess, guesses, mask, number, ruled_out
from game.catalog import engine_for
from game.chips.moves import Play
from game.chips.rules import FanTanRules, MichiganRules, PlayOrPayRules
from game.core.cards import DECK, read_card, read_cards
from game.core.chance import Chance
from tests.game.chips.tables import after, in_turn, table
from tools.checks import play_checked

every_game = pytest.mark.parametrize("kind", [PlayOrPayRules, FanTanRules, MichiganRules])


def choices_of(level, state):
    bot = engine_for(state.public.rules).computer_players().bots[level]
    return {str(bot(in_turn(state), Chance(seed)).card) for seed in range(30)}


def choices_in(rules, seats, seed=2):
    match, _ = play_checked(rules, ["random"] * seats, seed)
    return [step for step in match.steps() if len(step.legal_moves()) > 1]


@pytest.mark.parametrize(
    ("kind", "hand", "cards"),
    [
        (PlayOrPayRules, "2H 5H 6H 9H 3C 4C 5C", {"5H"}),
        (PlayOrPayRules, "KH AH 2H 5H 6H", {"KH"}),
        (PlayOrPayRules, "2H 9H 4C 5C", {"2H", "9H", "4C"}),
        (FanTanRules, "7H 2H KH 7C 8C", {"7H"}),
        (FanTanRules, "7H 2H 7C 8C 7D", {"7H", "7C"}),
        (MichiganRules, "AH 9H 4H 2C KC", {"4H"}),
    ],
)
def test_greedy_is_the_fixed_yardstick_with_ties_at_random(kind, hand, cards):
    assert choices_of("greedy", table(kind(), hand, "2S", "3S")) == cards


def test_random_tries_every_card():
    assert choices_of("random", table(PlayOrPayRules(), "2H 5H 6H", "2S")) == {"2H", "5H", "6H"}


def test_regular_starts_its_last_suit_where_its_cards_go_soonest():
    assert choices_of("regular", table(PlayOrPayRules(), "2H 3H QH", "2S 3S 4S")) == {"QH"}


def test_regular_keeps_the_next_start_when_a_rival_is_nearly_out():
    assert choices_of("regular", table(PlayOrPayRules(), "5H 6H 9C", "2S 3S 4S")) == {"5H"}
    assert choices_of("regular", table(PlayOrPayRules(), "5H 6H 9C", "2S")) == {"6H"}


def test_regular_holds_back_a_card_that_only_helps_the_others():
    state = table(FanTanRules(), "7H 7C KC", "2S 3S 4S", "2D 3D 4D")
    assert choices_of("regular", state) == {"7C"}


def test_regular_leads_toward_its_own_boodle_card():
    state = table(MichiganRules(), "2C 5C 8C 9D QD", "2S 3S 4S", "2H 3H 4H")
    assert choices_of("regular", state) == {"9D"}


def test_a_payment_shows_that_the_payer_holds_no_card_that_fits():
    view = in_turn(after(table(FanTanRules(), "7H 2C", "2S", "8H 3S"), "7H pay"))
    assert ruled_out(view) == [0, mask(view, read_cards("7S 6H 8H 7C 7D")), 0, 0]


def test_a_lead_a_stop_and_a_passed_lead_each_show_something():
    view = in_turn(after(table(MichiganRules(), "4H 9H", "JH", "2C 2S", dead="5H"), "4H"))
    may_hold = [{c for c in DECK if not cards >> number(view, c) & 1} for cards in ruled_out(view)]
    assert may_hold[0] == set(read_cards("4H 6H 7H 8H 9H TH JH QH KH AH"))
    assert [read_card("5H") in cards for cards in may_hold] == [False, False, False, True]


@every_game
@pytest.mark.parametrize("seats", [3, 8])
def test_the_true_deal_and_every_guess_agree_with_what_the_play_has_shown(kind, seats):
    for step in choices_in(kind(hands=3), seats):
        view = in_turn(step.state)
        lacks = ruled_out(view)
        truth = [mask(view, hand) for hand in step.state.hands]
        for hands in (truth, *(guess.hands for guess in islice(guesses(view, Chance(1)), 3))):
            assert tuple(hand.bit_count() for hand in hands) == view.counts
            assert hands[view.seat] == truth[view.seat]
            assert not any(hand & (lacks[at] | mask(view, view.played)) for at, hand in enumerate(hands))


def test_an_unseen_card_is_guessed_evenly_among_those_who_may_hold_it():
    view = in_turn(choices_in(PlayOrPayRules(hands=1), 4)[0].state)
    card = number(view, next(card for card in DECK if card not in view.hand))
    holders = [guess.holders[card] for guess in islice(guesses(view, Chance(1)), 1500)]
    assert all(430 < holders.count(seat) < 570 for seat in range(4) if seat != view.seat)


@pytest.mark.parametrize(
    ("player", "rules"),
    [
        (play_or_pay, PlayOrPayRules(hands=12)),
        (play_or_pay, PlayOrPayRules(hands=12, pay_per_card=True)),
        (fan_tan, FanTanRules(hands=12)),
        (michigan, MichiganRules(hands=12)),
    ],
)
def test_given_the_true_deal_a_playout_gains_what_the_engine_pays(player, rules, monkeypatch):
    """Checked wherever all that follows a choice is forced, so that no player's habits come into it."""
    compared = 0
    for step in choices_in(rules, 3):
        view, truth = in_turn(step.state), step.state.hands
        holders = [view.seats] * len(DECK)
        for seat, hand in enumerate(truth):
            for card in hand:
                holders[number(view, card)] = seat
        guess = Guess(holders, [mask(view, hand) for hand in truth])
        monkeypatch.setattr(player, "guesses", lambda *_, guess=guess: repeat(guess))
        for outlook in player.STRATEGY.weigh(view, Chance(1)):
            state, _ = step.state.apply(Play(outlook.card))
            while state.public.turn is not None and (move := in_turn(state).forced):
                state, _ = state.apply(move)
            if state.public.turn is None:
                compared += 1
                assert outlook.chips[0] == state.public.scores[view.seat] - view.scores[view.seat]
                assert outlook.went_out[0] == (state.public.out == view.seat)
    assert compared >= 5


def test_expert_starts_the_last_suit_so_as_to_go_out_first():
    state = table(PlayOrPayRules(), "QH AH", "2H 3H 4H 5H 6H", "7H 8H 9H TH JH KH")
    state = state.with_public(played=tuple(card for card in DECK if card.suit != "H"))
    advice = engine_for(state.public.rules).computer_players().advise(in_turn(state), Chance(1))
    assert advice.move == Play(read_card("QH"))
    assert str(advice.reason) == "Lead the Q♥. You are more likely to go out first than with the A♥."
    assert str(advice.more).startswith("You go out first about 99% of the time, against 0%")


@every_game
def test_advice_names_its_card_in_one_short_sentence(kind):
    for step in choices_in(kind(hands=1), 4):
        advice = step.engine.computer_players().advise(in_turn(step.state), step.chance())
        assert advice.move.card.label in str(advice.reason)
        assert len(str(advice.reason)) <= 95


def test_expert_still_chooses_when_the_match_is_long_lost():
    view = replace(in_turn(choices_in(MichiganRules(hands=1), 3)[0].state), piles=(-9000, 0, 9150))
    for piles in (view.piles, view.piles[::-1]):
        move = michigan.STRATEGY.bots()["expert"](replace(view, piles=piles), Chance(1))
        assert move in view.legal_moves()


def test_a_hint_ranks_the_other_cards_under_more():
    advise = engine_for(MichiganRules()).computer_players().advise
    for step in choices_in(MichiganRules(hands=1), 3)[:6]:
        advice = advise(in_turn(step.state), Chance(1))
        costs = {str(card): cost for card, cost in advice.others}
        others = {f"the {card.label}" for card in in_turn(step.state).playable if card != advice.move.card}
        assert set(costs) <= others and len(costs) == min(4, len(others))
        assert "Next best, with the chips given away: the " in str(advice.more)
        assert "%" not in str(advice.reason)


def test_michigans_hint_tells_of_a_boodle_card_that_a_lead_is_sure_to_reach():
    state = table(MichiganRules(), "QH KH AH 2C", "3C 4S 5S 9D", "6S 7S 8D TD")
    view = state.view(0)
    advice = michigan.STRATEGY.advise(view, Chance(1))
    assert str(advice.reason).startswith(
        "Lead the Q♥. You hold every card from it up to the A♥, which wins the"
    )
