import pytest
from msgspec.structs import replace

from game.ai.rummy import BOTS, advise
from game.ai.rummy.review import judge
from game.analysis.arena import play_out
from game.catalog import game_named, new_match
from game.core.cards import read_cards
from game.core.chance import Chance
from game.core.interface import DEAL
from game.rummy.moves import TAKE, Discard, read_move
from tests.game.rummy.rigged import after, dealt

PAY_ME = game_named("pay-me").rules
CALLED = ("draw", "call set 9: 9H 9S 9C; discard KH")


def reason(state):
    return str(advise(state.view(state.public.turn), Chance(1)).reason)


def verdict(state, move):
    return judge(state.view(state.public.turn), read_move(move), Chance(1))


@pytest.mark.parametrize("name", ["pay-me", "three-thirteen"])
def test_every_hint_is_experts_move_with_a_short_reason_and_is_never_a_mistake(name):
    rules = replace(game_named(name).rules, last_hand=9)
    for step in play_out(new_match(rules, 2, 4), [BOTS["casual"]] * 2).steps():
        if (seat := step.public.turn) is not None:
            view = step.view(seat)
            advice = advise(view, step.chance())
            assert advice.move == BOTS["expert"](view, step.chance())
            assert len(words := str(advice.reason)) <= 140 and words.count(". ") <= 2
            assert all(sentence[0].isupper() for sentence in words.split(". "))
            found = judge(view, advice.move, step.chance())
            assert found is None or (found.cost, found.grade) == (0.0, "best")


def test_a_hint_throws_a_card_that_fits_nowhere():
    state = after(dealt("5H 7S 9C AC KD", "4C 6D JS 8H 9H", up="9S", stock="AS"), "draw")
    assert reason(state) == "Throw the K♦. You hold no other king, and no diamonds near it."


def test_a_hint_counts_and_shows_the_unseen_cards_that_would_help():
    state = after(
        dealt("5H 6H KD", "4C 6D JS", up="9C", stock="QS", decks=1, jokers=False, twos_wild=False), "draw"
    )
    state = after(state, "discard QS", "draw", "discard 4C", "draw")
    advice = advise(state.view(0), Chance(1))
    assert str(advice.reason) == "Throw the K♦. Then you are one good card from going out."
    assert "Without it, 6 of the 45 unseen cards would let you go out. Next best" in str(advice.more)
    assert sorted(advice.outs) == sorted(read_cards("7H 4H 3H 3S 3C 3D"))


def test_casual_never_throws_back_the_card_that_it_has_just_taken():
    matches = (
        play_out(new_match(replace(PAY_ME, last_hand=8), 2, seed), [BOTS["casual"]] * 2) for seed in range(4)
    )
    takes = [step for match in matches for step in match.steps()[2:] if step.previous.move == TAKE]
    assert len(takes) > 50
    assert not [step for step in takes if step.move == Discard(step.previous.public.taken)]


def test_a_hint_sees_a_call_coming_and_then_makes_it():
    state = dealt("4H 4S AC", "5C 6D JS", up="4D")
    assert reason(state) == "Take the 4♦. It lets you call Pay Me."
    assert reason(after(state, "take")) == "Throw the A♣ and call Pay Me. Every card you keep is in a meld."


def test_a_hint_leads_through_a_last_turn():
    state = after(dealt("9H 9S 9C", "9D KS 4D", stock="KH 5C"), *CALLED)
    assert reason(state) == "Draw from the stock. The discard pile is frozen."
    assert reason(after(state, "draw")) == "Throw the K♠. Laid like this, your cards cost the least."


def test_a_forced_move_is_not_judged():
    state = after(dealt("9H 9S 9C", "9D KS 4D", stock="KH 5C"), *CALLED)
    assert verdict(state, "draw") is None
    assert judge(new_match(game_named("pay-me").rules, 2, 1).view(0), DEAL, Chance(1)) is None


def test_a_missed_lay_off_costs_exactly_its_points():
    state = after(dealt("9H 9S 9C", "9D KS 4D", stock="KH 5C"), *CALLED, "draw")
    found = verdict(state, "lay down discard KS")
    assert (found.cost, found.grade) == (10.0, "mistake")
    assert str(found.better) == "lay down onto 0: * 9D; discard KS"


def test_throwing_a_wild_away_is_a_mistake():
    state = after(dealt("JK 4H 9S AC KD 7C", "5C 5D JS 3S 7H TD", up="3D", stock="JH"), "draw")
    assert verdict(state, "discard JK").grade == "mistake"


def test_passing_up_a_call_is_a_mistake():
    state = dealt("KH KS AC", "5C 6D JS", up="KD")
    assert verdict(state, "draw").grade == "mistake"
    assert verdict(after(state, "take"), "discard KH").grade == "mistake"
    assert verdict(after(state, "take"), "discard AC").grade == "mistake"


def test_a_close_call_is_not_a_mistake():
    state = after(dealt("5H 6H KD", "4C 6D JS", up="AC", stock="QS"), "draw")
    assert [verdict(state, f"discard {card}").is_clearly_worse for card in ("KD", "QS")] == [False, False]
