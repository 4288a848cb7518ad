from importlib import import_module

import pytest

from game.ai.rummy.expert import weigh_piles
from game.ai.rummy.habits import typical_points
from game.ai.rummy.network import fitted_weights
from game.core.chance import Chance
from tests.game.rummy.rigged import dealt
from tools.self_play import Apprentices, Practice

np = pytest.importorskip("numpy", reason="numpy is not installed on Windows")
fit_expert, regression = import_module("tools.fit_expert"), import_module("tools.regression")


def played(state, moves):
    """What apprentices note over that many moves, and the state after them."""
    practice = Practice([], [], [], [])
    apprentices = Apprentices(fitted_weights(), practice)
    states = [state]
    for _ in range(moves):
        view = states[-1].view(states[-1].public.turn)
        states.append(states[-1].apply(apprentices(view, Chance(1)))[0])
    return practice, states


def deal(stock):
    return dealt("AC 3C 5D 7S 9H JS", "4H 8D TC AS KS 7H", up="QD", stock=stock, decks=1)


def test_a_learnt_network_follows_a_bend_in_inputs_of_any_scale():
    x = np.linspace(100, 300, 500)
    inputs = fit_expert.numbers([1, each, 7] for each in x)
    network = regression.fit(inputs, fit_expert.numbers(abs(x - 200) / 100), 8, 6).network()
    assert [network([1, each, 7]) for each in (120, 200, 250)] == pytest.approx([0.8, 0, 0.5], abs=0.05)


def test_a_hand_noted_before_a_draw_gives_no_clue_to_the_card():
    plain, wild = (played(deal(stock), 2)[0].draws[0] for stock in ("KH", "JK"))
    assert plain.before == wild.before
    assert plain.kind != wild.kind


def test_the_fitting_values_a_turn_as_expert_does():
    practice, states = played(deal("KH QC JH"), 5)
    view, weights = states[4].view(states[4].public.turn), fitted_weights()

    def on_rows(network):
        return lambda rows: fit_expert.numbers(map(network, rows.tolist()))

    [best] = fit_expert.Choices([practice.waits[0].then]).best(
        on_rows(weights.outlook), on_rows(weights.draw)
    )
    piles = weigh_piles(view, weights)
    assert best * typical_points(view.round_rules) == pytest.approx(min(piles.take, piles.draw), abs=0.01)
