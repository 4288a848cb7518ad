"""Showdowns, calls from the deal, doubling, an early end, stakes and free cards."""

import pytest
from msgspec.structs import replace

from game.catalog import new_match
from game.core.cards import read_cards
from game.core.chance import Chance
from game.core.coins import coins_phrase, who_pays_whom, winnings_rows
from game.core.errors import IllegalMove
from game.hosting.undo import undo_freely
from game.players.sitting import Player, Sitting
from game.rummy.rules import RummyRules
from game.rummy.solver import solve
from game.storage import document, record, rule_sets
from game.storage.rule_sets import RuleSet
from tests.game.rummy.rigged import after, dealt, offered, points, refusal
from tests.game.rummy.test_last_turns import JUNK, RUN, called
from tools.checks import any_house_rules, check_replays, next_move, play_checked
from tools.onlooker import cards_in

FREE_WILDS = {"joker_points": 0, "round_wild_points": 0, "wild_two_points": 0}


def test_in_a_showdown_everyone_draws_and_discards_before_anyone_sees_the_melds():
    state = called(RUN, "8H AC QS", "4H 9D JS", showdown=True)
    for move in ("draw", "discard KS", "draw"):
        assert not set(read_cards("5H 6H 7H")) & {c for s in (1, 2) for c in cards_in(state.view(s))}
        assert "melds are shown" in refusal(state, "lay down")
        state = after(state, move)
    state = after(state, "discard KC")
    assert offered(state) == ["lay down onto 0: * 8H"]
    assert "over" in refusal(state, "draw") and "over" in refusal(state, "lay down discard QS")
    assert after(state, "lay down onto 0: * 8H", "lay down onto 0: 4H *").public.sheet == ((0, 15, 20),)


def test_only_a_hand_whose_own_melds_hold_every_card_may_stand():
    assert offered(called(RUN, "9C 9D 9S", showdown=True)) == ["draw", "stand"]
    assert "own melds" in refusal(called(RUN, "8H 9H 4H", showdown=True), "stand")
    assert offered(called(RUN, "9C 9D 9S", showdown=True, last_turn_shortcut=False)) == ["draw"]
    assert "showdown" in refusal(called(RUN, "9C 9D 9S"), "stand")
    assert "stand" in offered(after(called(RUN, "KH KD 2S", showdown=True), "draw"))


@pytest.mark.parametrize(
    ("showdown", "ending", "phases"),
    [
        (False, "lay down discard", ["last draw", "last discard"] * 2),
        (True, "discard", ["blind draw", "blind discard"] * 2 + ["show"] * 2),
    ],
)
def test_the_turns_after_a_call_go_through_their_phases(showdown, ending, phases):
    state, seen = called(RUN, JUNK, JUNK, showdown=showdown), []
    while (seat := state.public.turn) is not None:
        seen.append(state.public.phase)
        throw = f"{ending} {state.hands[seat][0]}"
        state = after(state, "lay down" if seen[-1] == "show" else throw if "discard" in seen[-1] else "draw")
    assert seen == phases


def test_the_discard_that_brings_on_the_showdown_cannot_be_taken_back():
    state = called(RUN, JUNK, JUNK, showdown=True)
    match = replace_state(state).enter_all(["draw", "discard KS"])
    assert undo_freely(match)
    assert undo_freely(match.enter_all(["draw", "discard KC"])) is None


def replace_state(state):
    match = new_match(state.public.rules, state.public.seats, 1)
    return type(match)(match.rules, match.engine, state, ())


def test_a_dealt_hand_calls_at_once_only_where_the_house_allows():
    call = f"call {RUN}"
    assert "Draw" in refusal(dealt("5H 6H 7H", JUNK), call)
    assert after(dealt("5H 6H 7H", JUNK, dealt_call=True), call).public.caller == 0
    assert "everyone" in refusal(dealt("5H 6H 7H", JUNK, dealt_call=True, first_turn_call=False), call)
    assert "Draw" in refusal(dealt("5H 6H 7H 8H", "AC 6D QS 9D", dealt_call=True), f"{call}; discard 8H")
    drawn = after(dealt("5H 6H 7H", JUNK, up="8H", dealt_call=True), "take")
    assert "must discard" in refusal(drawn, f"{call} 8H")


def test_a_doubled_round_doubles_the_bonus_and_the_coins_for_points_but_not_those_for_cards():
    def ended(stake):
        state = called(RUN, JUNK, "9C 9D 9S", double_from=1, caller_points=-5, stake=stake)
        return after(state, "draw", "lay down discard KS", "lay down set 9: 9C 9D 9S").public

    assert ended("none").sheet == ((-10, 40, 0),)
    assert [ended(stake).coins for stake in ("none", "card", "point")] == [(), (3, -3, 0), (40, -40, 0)]
    assert points(after(called(RUN, JUNK, double_from=2), "draw", "lay down discard KS")) == [0, 20]


@pytest.mark.parametrize(("limit", "finished"), [(25, True), (26, False)])
def test_the_match_ends_whole_when_a_total_reaches_the_limit(limit, finished):
    state = after(called(RUN, "AC QD JS", last_hand=5, ends_at=limit), "draw", "lay down discard KS")
    assert (state.public.finished, state.public.ended_early) == (finished, False)


def test_a_card_that_costs_nothing_still_stops_a_call_and_is_melded_if_it_can_be():
    state = after(dealt("JK 2S 3C", JUNK, **FREE_WILDS), "take")
    assert not [move for move in offered(state) if move.startswith("call")]
    assert offered(called(RUN, "JK JK 2S", lay_offs="none", **FREE_WILDS)) == ["draw"]
    rules = RummyRules(**FREE_WILDS).for_hand_size(9)
    assert solve(read_cards("AS KH JK"), rules).points == 15
    assert solve(read_cards("4C 5C 6C JK"), rules).left == ()


@pytest.mark.parametrize("number", range(12))
def test_every_level_is_advised_and_judged_under_any_mix_of_these_rules(number):
    chance = Chance("family", number)
    prices = tuple(chance.choice((0, 0, 5, 10)) * (number > 0) for _ in range(13))
    rules = any_house_rules(RummyRules, 3, chance)
    rules = replace(rules, first_hand=3, last_hand=4, and_back=False, rank_points=prices, **FREE_WILDS)
    match = new_match(rules, 3, number)
    while not match.public.finished:
        if (turn := match.public.turn) is not None and match.public.turns < 15:
            view = match.view(turn)
            match.play(match.engine.computer_players().advise(view, chance).move)
            verdict = match.engine.computer_players().judge(view, chance.choice(view.legal_moves()), chance)
            assert verdict is None or verdict.cost >= 0
        match = match.play(next_move(match, ["expert", "regular", "casual"]))


def after_rounds(count, **rules):
    match = new_match(RummyRules(**rules), 2, 3)
    while len(match.public.sheet) < count:
        match = match.play(next_move(match, ["greedy"] * 2))
    return match


def stored(match):
    return record.encode(match, Sitting("Test", (Player("A", "fox"), Player("B", "owl"))))


def test_rules_change_between_rounds_and_the_record_replays():
    before = after_rounds(2)
    wanted = RummyRules(
        last_hand=5, and_back=True, rank_points=(0,) * 13, wild_two_points=None, double_from=3
    )
    match = before.change_rules(wanted).enter("deal")
    assert (match.public.rules, match.public.sheet, match.public.rounds) == (wanted, before.public.sheet, 5)
    assert record.read(stored(match))[0].state == match.state
    with pytest.raises(IllegalMove, match="cannot be changed now"):
        match.change_rule("stake", "card")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"first_hand": 4}, "size of a hand"),
        ({"last_hand": 5}, "no round to play"),
        ({"double_from": 3}, "counts double"),
        ({"ends_at": 25}, "already reached"),
    ],
)
def test_no_change_reaches_back_into_a_round_that_was_played(change, reason):
    with pytest.raises(IllegalMove, match=reason):
        after_rounds(3, rank_points=(30,) * 13).change_rules(RummyRules(**change))


@pytest.mark.parametrize("rules", [{}, {"stake": "card"}, {"showdown": True}, FREE_WILDS])
def test_a_rule_set_reads_back_as_it_was_kept(rules):
    kept = RuleSet("Ours", RummyRules(**rules))
    assert rule_sets.decode(document.encode(kept)) == kept


@pytest.mark.parametrize(
    ("winnings", "payments"), [((), 0), ((0, 0), 0), ((50, -30, -20), 2), ((-7, 9, 7, -4, -5), 3)]
)
def test_a_few_payments_settle_everyone_up(winnings, payments):
    debts, left = who_pays_whom(winnings), list(winnings)
    for payer, payee, coins in debts:
        left[payer] += coins
        left[payee] -= coins
    assert (len(debts), any(left)) == (payments, False)


def test_a_stake_by_the_round_costs_one_coin_whatever_is_left():
    state = dealt("4H 5H 6H", "9C 9D 9S", "KC QD 8S", stock="QS 8C", stake="round", coin_worth=5)
    call, whole = "call run 4H: 4H 5H 6H; discard QS", "lay down set 9: 9C 9D 9S"
    end = after(state, "draw", call, whole, "draw", "lay down discard KC").public
    assert (end.paid, end.coins, end.sheet) == ((0, 1, 1), (2, -1, -1), ((0, 0, 30),))
    assert str(end.history[-1].tell(["Ada", "Bo", "Cy"])) == "Cy paid Ada 1 coin (0.05)."


@pytest.mark.parametrize(
    ("count", "worth", "phrase"),
    [
        (3, None, "3 coins"),
        (3, 5, "3 coins (0.15)"),
        (-3, 5, "−3 coins (−0.15)"),
        (0, 5, "0 coins"),
        (29, 1000, "29 coins (290.00)"),
    ],
)
def test_coins_with_a_worth_are_also_shown_as_money(count, worth, phrase):
    assert str(coins_phrase(count, worth)) == phrase


def test_a_sheet_has_a_row_of_money_only_where_a_coin_has_a_worth():
    def rows(winnings, worth):
        return [list(map(str, sums)) for _, sums in winnings_rows(winnings, worth)]

    assert rows((3, -3), 5) == [["+3", "−3"], ["0.15", "−0.15"]]
    assert (rows((3, -3), None), rows((), 5)) == ([["+3", "−3"]], [])


@pytest.mark.parametrize(("twos_wild", "price"), [(True, 20), (False, 30)])
def test_twos_are_wild_with_fifteen_cards_which_adds_nothing_if_they_always_are(twos_wild, price):
    house = RummyRules(last_hand=15, twos_wild=twos_wild, wild_two_points=20, round_wild_points=30)
    rules = house.for_round(13)
    assert (rules.wild_ranks, rules.cost(read_cards("2S"))) == ((2, 0), price)


@pytest.mark.parametrize("bot", ["casual", "regular", "expert", "master"])
def test_a_round_of_fifteen_with_swaps_and_a_stake_is_played_out_and_replays(bot):
    rules = RummyRules(first_hand=15, last_hand=15, swap_wilds=True, stake="round", coin_worth=25)
    match, _ = play_checked(rules, [bot, "greedy", "greedy"], seed=1)
    check_replays(match, [bot, "greedy", "greedy"])
    assert sorted(match.public.coins) == [-1, -1, 2]
