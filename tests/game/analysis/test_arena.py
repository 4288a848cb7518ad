import pytest

from game.analysis.arena import Contest, Outcome, outcomes, play_deal, rotations, standings
from game.core.errors import BadSetup
from game.rummy.rules import RummyRules


def contest(*bots, deals=3):
    return Contest(title="Short", rules=RummyRules(last_hand=4), bots=bots, deals=deals, seed=9)


def test_every_player_sits_once_in_every_seat_of_the_same_deal():
    starts, orders = zip(*rotations(contest("greedy", "random", "casual"), 0), strict=True)
    assert len({start.seed for start in starts}) == 1
    assert all(sorted(seat) == [0, 1, 2] for seat in zip(*orders, strict=True))


def test_equal_players_share_a_deal_equally():
    outcome = play_deal(contest("greedy", "greedy", "greedy"), 0)
    assert outcome.wins == pytest.approx([1 / 3] * 3)
    assert outcome.scores == pytest.approx([outcome.scores[0]] * 3)


def test_workers_give_the_same_outcomes_as_one_process():
    short = contest("greedy", "random")
    assert list(outcomes(short)) == [play_deal(short, deal) for deal in range(3)]


def test_the_interval_counts_a_deal_as_one_sample():
    played = [Outcome((won, 1 - won), (10, 30), ()) for won in [1.0, 0.0] * 200]
    first, second = standings(["a", "b"], played)
    assert (first.win_rate, first.mean_score, second.mean_score) == (0.5, 10, 30)
    assert first.ci95 == pytest.approx((0.451, 0.549), abs=0.001)


def test_a_few_wins_in_a_row_are_not_called_certain():
    low, high = standings(["a"], [Outcome((1.0,), (0,), ())] * 3)[0].ci95
    assert low < 0.6 and high == 1.0


def test_seats_that_cannot_be_dealt_to_are_refused():
    with pytest.raises(BadSetup, match="2 to 8"):
        next(outcomes(contest("greedy")))
