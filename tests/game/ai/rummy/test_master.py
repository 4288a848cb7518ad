import pytest

from game.ai.rummy import BOTS
from game.catalog import new_match
from game.core.chance import Chance
from game.core.interface import DEAL
from game.rummy.rules import RummyRules


def after_experts(seed, moves):
    match = new_match(RummyRules(first_hand=6, last_hand=6), 2, seed).play(DEAL)
    while match.moves_made < moves:
        match = match.play(BOTS["expert"](match.view(match.public.turn), Chance()))
    return match.view(match.public.turn)


@pytest.mark.parametrize(
    ("seed", "moves", "experts", "masters"), [(8, 2, "discard 4S", "discard 9H"), (34, 3, "take", "draw")]
)
def test_a_second_look_can_overturn_a_close_choice(seed, moves, experts, masters):
    view = after_experts(seed, moves)
    assert [str(BOTS[level](view, Chance(1))) for level in ("expert", "master")] == [experts, masters]
