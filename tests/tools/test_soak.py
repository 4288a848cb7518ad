from dataclasses import replace as altered

import pytest

from game.catalog import GAMES
from game.catalog.chip_games import FAN_TAN, MICHIGAN
from game.chips.moves import PAY
from game.core.chance import Chance
from tools import checks, soak
from tools.checks import Fault, any_house_rules, check_conserved, check_replays, play_checked

BOTS = ["greedy"] * 3


@pytest.fixture(scope="module")
def match():
    return play_checked(FAN_TAN.rules, BOTS, seed=1, most_rounds=1)[0]


def test_a_lost_card_is_found(match):
    with pytest.raises(Fault, match="cards lost"):
        check_conserved(altered(match, state=match.state.with_public(played=match.public.played[1:])))


def test_a_chip_from_nowhere_is_found(match):
    with pytest.raises(Fault, match="151 chips"):
        check_conserved(altered(match, state=match.state.with_public(pot=1)))


def test_a_record_that_replays_differently_is_found(match):
    with pytest.raises(Fault, match="different state"):
        check_replays(altered(match, state=match.state.with_public(pot=1)), BOTS)


def test_a_refused_move_is_found(monkeypatch):
    monkeypatch.setitem(MICHIGAN.engine.computer_players().bots, "greedy", lambda view, chance: PAY)
    with pytest.raises(Fault, match="'pay', was refused"):
        play_checked(MICHIGAN.rules, BOTS, seed=1)


def test_a_round_that_goes_on_too_long_fails_the_soak_and_names_its_match(monkeypatch, capsys):
    monkeypatch.setattr(checks, "MOST_MOVES_IN_A_ROUND", 0)
    assert soak.main(["--matches", "1"]) == 1
    assert "Match 0: Round 1 does not end.\n  deal number" in capsys.readouterr().out


def test_moves_that_grow_slower_are_measured():
    assert soak.slowdown([1, 1, 2, 2, 3, 3]) == 3


def test_a_rival_can_be_seated(match):
    check_replays(match, ["pip", "vera", "greedy"])


@pytest.mark.parametrize("kind", dict.fromkeys(game.engine.rules_type for game in GAMES))
def test_random_house_rules_vary_every_setting(kind):
    drawn = [any_house_rules(kind, 4, Chance(seed)) for seed in range(20)]
    for setting in kind.__struct_fields__:
        assert len({getattr(rules, setting) for rules in drawn}) > 1
