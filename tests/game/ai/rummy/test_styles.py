import pytest

from game.ai.rummy import BOTS
from game.analysis.arena import Contest, play_deal, standings
from game.core.chance import Chance
from game.players.rivals import RIVALS
from game.rummy.moves import read_move
from game.solo import ladder
from tests.game.rummy.rigged import dealt


def after(*moves, hand, other="AC AD 3C 4D JH QD KC", **deal):
    state = dealt(hand, other, **deal)
    for move in moves:
        state = state.apply(read_move(move))[0]
    return state


def chosen(state, *names):
    return [str(BOTS[name](state.view(state.public.turn), Chance())) for name in names]


def test_hazel_keeps_the_pair_and_robin_the_neighbours():
    state = after("draw", hand="4S 4H 4C 9C 9D JH QH", stock="4D", other="AC AD 3C 5D 6H QD KC")
    hazel, robin = chosen(state, "hazel", "robin")
    assert hazel in ("discard JH", "discard QH") and robin in ("discard 9C", "discard 9D")


def test_prue_throws_her_highest_even_from_a_pair_and_otto_his_lowest():
    state = after("draw", hand="4S 5S 6S KH KD 9C AH", stock="JS")
    prue, otto = chosen(state, "prue", "otto")
    assert prue in ("discard KH", "discard KD") and otto == "discard AH"


def test_pip_snatches_a_card_that_regular_and_silas_leave():
    state = after(hand="4S 5S 6S KH 3D 9C AH", up="KS")
    assert chosen(state, "pip", "regular", "silas") == ["take", "draw", "draw"]


def test_no_rival_passes_over_a_wild():
    state = after(hand="4S 5S 6S 2H 3D 4C AH", up="JK")
    assert chosen(state, *RIVALS) == ["take"] * len(RIVALS)


def test_vera_throws_the_rank_that_was_thrown_to_her():
    for bait, echo in (("KC", "KH"), ("9S", "9C")):
        moves = ("draw", f"discard {bait}", "draw")
        state = after(*moves, hand="AC AD 3C 4D 9S QD KC", other="4S 5S 6S KH 3D 9C AH", stock="6D JD")
        assert chosen(state, "vera") == [f"discard {echo}"]


@pytest.mark.parametrize("key", RIVALS)
def test_a_rival_leaves_nothing_to_chance(key):
    state = after("draw", hand="4S 5S 6S KH QD 9C TS", stock="8D")
    assert len({BOTS[key](state.view(0), Chance(seed)) for seed in range(8)}) == 1


def test_the_arena_counts_each_players_habits():
    contest = Contest(title="", rules=ladder.RULES, bots=("prue", "otto"), deals=2, seed=1)
    prue, otto = standings(contest.bots, [play_deal(contest, deal) for deal in range(2)])
    assert prue.habits["opens high"] > 0.7 > 0.4 > otto.habits["opens high"]


def test_a_face_follows_what_everyone_has_seen_and_nothing_else():
    def faces(*moves, stock="8D JS"):
        public = after(*moves, hand="4S 5S 6S 9C 9D 9H KH", up="9S", stock=stock).public
        return public.mood(0), public.mood(1)

    assert faces() == faces("draw") == faces("draw", stock="JK") == ("thinking", "calm")
    assert faces("take") == ("sly", "calm")
    call = ("take", "call run 4S: 4S 5S 6S; set 9: 9C 9D 9H 9S; discard KH")
    assert faces(*call) == ("glad", "startled")
    assert faces(*call, "draw", "lay down discard KC") == ("glad", "glum")
