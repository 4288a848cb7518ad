import pytest
from msgspec.structs import replace

from game.ai.rummy.review import judge
from game.analysis.arena import play_out
from game.analysis.report import luck_against_average, luck_headline, report_on
from game.catalog import game_named, new_match
from game.core.advice import Luck
from game.core.cards import read_card
from game.core.chance import Chance
from game.players.sitting import Player, Sitting
from game.rummy.luck import luck_in_points
from game.rummy.moves import DRAW, Discard
from tests.game.careless import careless, close_call
from tests.game.rummy.rigged import dealt


def test_better_play_earns_a_better_grade():
    game, levels = game_named("pay-me"), ("random", "casual", "expert")
    bots = [game.engine.computer_players().bots[level] for level in levels]
    match = play_out(new_match(replace(game.rules, last_hand=8), 3, 1), bots)
    report = report_on(match, Sitting("Test", tuple(Player(level, "fox", level) for level in levels)))
    assert [str(report.grade(seat).title) for seat in range(3)] == ["Learning", "Easy-going", "Masterly"]
    costs = [each.verdict.cost for each in report.costliest(0)]
    assert costs == sorted((each.verdict.cost for each in report.choices(0)), reverse=True)[:3]


def test_a_draw_is_as_lucky_as_it_is_better_than_the_rest_of_the_stock():
    state = dealt("5H 6H KS", "4C 6D JS", stock="7H QC QD QH", then_nothing=True)
    [luck, other] = luck_in_points([(state, ()), state.apply(DRAW)])
    assert (luck.draws, other) == (15, Luck())  # it leaves 0, and each of the three queens 20


def test_luck_is_put_in_plain_words():
    assert [str(luck_against_average(saved, game_named("pay-me").rules)) for saved in (0.3, -1.2)] == [
        "about average",
        "1 point worse than average",
    ]


@pytest.mark.parametrize(
    ("deals", "draws", "headline"),
    [
        (2.9, -28.5, "The cards ran below average"),
        (37.9, -2.3, "The cards ran above average"),
        (4.4, -3, "The cards ran about evenly"),
        (30, 20, "The cards ran well"),
        (-60, -40, "The cards ran very badly"),
        (-12.1, 12, "Good draws offset poor deals"),
        (30, -28, "Good deals offset poor draws"),
        (130, -28, "Good deals beat poor draws"),
        (10, -28, "Poor draws beat good deals"),
        (-10, 28, "Good draws beat poor deals"),
        (-40, 28, "Poor deals beat good draws"),
    ],
)
def test_the_headline_on_luck_is_true_of_both_figures(deals, draws, headline):
    assert str(luck_headline(Luck(deals, draws, 2000))) == headline


def test_luck_too_small_to_show_is_never_called_great():
    assert str(luck_headline(Luck(0.4, 0.4, 0.01))) == "The cards ran about evenly"


def test_choices_that_cost_two_points_are_inaccuracies_with_reasons_and_add_up_to_the_total():
    report = report_on(*close_call())
    worst = report.costliest(0)
    found = [(each.decision.number, each.verdict.cost, each.verdict.grade) for each in worst]
    assert found == [(45, 2.5, "inaccuracy"), (40, 2.4, "inaccuracy")]
    assert all(each.verdict.reason for each in worst)
    assert report.given_away(0) == 4.9


def test_the_top_grade_is_not_given_beside_a_clearly_worse_choice(monkeypatch):
    report = report_on(*close_call())
    [worst, _], best = report.costliest(0), report.graded(0, "best")
    monkeypatch.setattr(report, "choices", lambda seat: [worst, *best * 10])
    assert report.error_rate(0) < 0.003 and str(report.grade(0).title) == "Sharp"


def test_luck_in_a_chip_game_is_what_each_deal_was_worth_against_the_others():
    luck = report_on(*careless("fan-tan", 3, 1)).luck
    assert sum(each.deals for each in luck) == pytest.approx(0) and max(each.deals for each in luck) > 1
    assert str(luck_against_average(3, game_named("fan-tan").rules)) == "3 chips better than average"


def test_no_close_call_costs_a_point_even_in_a_round_that_counts_double():
    rules = replace(game_named("pay-me").rules, last_hand=7, double_from=2)
    match = play_out(
        new_match(rules, 2, 2), [game_named("pay-me").engine.computer_players().bots["casual"]] * 2
    )
    report = report_on(match, careless()[1])
    assert 0 < max(each.verdict.cost for seat in (0, 1) for each in report.graded(seat, "good")) < 1


@pytest.mark.parametrize(
    ("hand", "thrown", "fault"),
    [
        ("5H 6H 7H", "7H", "You could have called."),
        ("9H 2C KS", "2C", "The 2♣ was wild."),
        ("KH KC KS 4D 8S", "KS", "The K♠ was part of a meld."),
    ],
)
def test_a_blunder_is_named_before_experts_move_is_explained(hand, thrown, fault):
    other = " ".join(["4C", "6D", "JS", "9D", "AC"][: len(hand.split())])
    view = dealt(hand, other, stock="QC QD").apply(DRAW)[0].view(0)
    assert str(judge(view, Discard(read_card(thrown)), Chance()).reason).startswith(fault)
