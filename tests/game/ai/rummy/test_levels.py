import pytest
from msgspec.structs import replace

from game.ai.rummy import BOTS
from game.analysis.arena import play_out
from game.catalog import new_match
from game.core.cards import read_card
from game.core.chance import Chance
from game.players.levels import LEVELS
from game.rummy.events import Called
from game.rummy.moves import DRAW, TAKE, Call, Discard
from game.rummy.rules import RummyRules
from tests.game.rummy.rigged import after, dealt
from tools.random_hands import any_rules

each_level = pytest.mark.parametrize("level", LEVELS)
each_bot = pytest.mark.parametrize("level", BOTS)


def move(level, state, seed=1):
    return BOTS[level](state.view(state.public.turn), Chance(seed))


def thrown(level, state):
    return {str(move(level, state, seed).card) for seed in range(2 if level == "master" else 12)}


@each_bot
def test_every_player_calls_when_it_can(level):
    call = move(level, after(dealt("9H 9S KC", "4C 6D JS", stock="9D"), "draw"))
    assert isinstance(call, Call)
    assert call.discard == read_card("KC")


@each_level
def test_a_level_takes_the_card_that_lets_it_call(level):
    assert move(level, dealt("4H 4S AC", "5C 6D JS", up="4D")) == TAKE


@each_level
def test_a_level_takes_a_wild_and_leaves_a_useless_king(level):
    hands = "4H 9S AC 6D 8C JH", "5C 5D JS 3S 7H TD"
    assert move(level, dealt(*hands, up="JK")) == TAKE
    assert move(level, dealt(*hands, up="KD")) == DRAW


@each_level
def test_a_level_keeps_a_wild_it_could_use_though_it_costs_most(level):
    state = after(dealt("JK 4H 9S AC KD 7C", "5C 5D JS 3S 7H TD", up="3D", stock="JH"), "draw")
    assert "JK" not in thrown(level, state)


@pytest.mark.parametrize("level", ["casual", "regular"])
def test_a_surplus_wild_is_let_go_in_the_five_card_round(level):
    state = after(dealt("JK JK 2C 5D 9H", "AC 4D JS 3S 7H", up="3D", stock="JH"), "draw")
    assert thrown(level, state) <= {"JK", "2C", "5D"}


@pytest.mark.parametrize("level", ["casual", "regular"])
def test_a_four_card_set_is_broken_up_when_the_five_card_round_drags_on(level):
    state = after(dealt("AH AS AC AD 3H", "KC 4D JS 8S 7H", stock="4H").with_public(turns=40), "draw")
    assert thrown(level, state) <= {"AS", "AC", "AD"}


@each_level
def test_a_complete_hand_is_kept_whole_until_it_may_call(level):
    state = after(dealt("KH KS KC", "4C 6D JS", stock="AD", first_turn_call=False), "draw")
    assert move(level, state) == Discard(read_card("AD"))


@each_level
def test_a_last_turn_takes_from_an_open_pile_to_meld_everything(level):
    state = dealt("9H 9S 9C", "KC KS 4D", stock="KH", frozen_pile=False)
    assert move(level, after(state, "draw", "call set 9: 9H 9S 9C; discard KH")) == TAKE


def test_greedy_takes_whatever_lowers_its_points_and_nothing_else():
    assert move("greedy", dealt("KH 9S 5C", "4C 6D JS", up="AD")) == TAKE
    assert move("greedy", dealt("KH 9S 5C", "4C 6D JS", up="KD")) == DRAW


def test_greedy_breaks_ties_at_random_and_never_throws_a_wild_it_need_not():
    assert thrown("greedy", after(dealt("KH 9S JK", "4C 6D JS", stock="5C"), "draw")) == {"KH", "9S"}


@pytest.mark.parametrize("seed", range(12))
def test_every_player_finishes_a_round_under_any_house_rules(seed):
    chance = Chance("house", seed)
    size = 3 + seed
    switches = ("throw_back", "first_turn_call", "caller_discards", "frozen_pile", "last_turn_shortcut")
    rules = replace(
        any_rules(chance).house,
        first_hand=size,
        last_hand=size,
        lay_offs=chance.choice(("caller", "any", "none")),
        **{name: chance.random() < 0.5 for name in switches},
    )
    players = list(BOTS.values())[seed % 2 :: 2]  # there are more of them than seats
    match = play_out(new_match(rules, len(players), seed), players)
    assert any(isinstance(event, Called) for event in match.public.history)


@each_level
def test_a_level_plays_on_when_the_stock_is_a_single_card(level):
    match = play_out(new_match(RummyRules(first_hand=13, decks=1), 4, 5), [BOTS[level]] * 4)
    assert len(match.public.sheet) == 1
