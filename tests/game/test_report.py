from msgspec.structs import replace

from game.arena import play_out
from game.catalog import game_named, new_match
from game.interface import Luck
from game.report import beside_average, how_it_ran, report_on
from game.rummy.luck import luck_in_points
from game.rummy.moves import DRAW
from game.sitting import Player, Sitting
from tests.game.rummy.rigged import dealt


def test_better_play_earns_a_better_grade():
    game, levels = game_named("pay-me"), ("random", "casual", "expert")
    bots = [game.engine.minds().bots[level] for level in levels]
    match = play_out(new_match(replace(game.rules, last_hand=8), 3, 1), bots)
    report = report_on(match, Sitting("Test", tuple(Player(level, "fox", level) for level in levels)))
    assert [report.grade(seat) for seat in range(3)] == ["Learning", "Easy-going", "Masterly"]
    costs = [each.verdict.cost for each in report.costliest(0)]
    assert costs == sorted((each.verdict.cost for each in report.choices(0)), reverse=True)[:3]


def test_a_draw_is_as_lucky_as_it_is_better_than_the_rest_of_the_stock():
    state = dealt("5H 6H KS", "4C 6D JS", stock="7H QC QD QH", then_nothing=True)
    [luck, other] = luck_in_points([(state, ()), state.apply(DRAW)])
    assert (luck.draws, other) == (15, Luck())  # it leaves 0, and each of the three queens 20


def test_luck_is_put_in_plain_words():
    assert how_it_ran(Luck(-30, -20, 400)) == "The cards ran very badly"
    assert how_it_ran(Luck(10, 5, 400)) == "The cards ran about evenly"
    assert [beside_average(saved) for saved in (0.3, -1.2)] == ["about average", "1 point worse than average"]
