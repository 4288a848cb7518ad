from statistics import fmean

import pytest

from game.ai.rummy.review import judge
from game.ai.worker import Worker
from game.analysis.review import Analysis, decisions, finished_rounds
from game.core.interface import DEAL
from game.players.sitting import Player, Sitting
from game.rummy.luck import wilds_seen
from tests.game.careless import careless
from tools.sample_matches import played


class CountingThinker(Worker):
    def __init__(self):
        super().__init__(use_worker=False)
        self.asked = []

    def think(self, work, *arguments):
        self.asked += arguments[0]
        return super().think(work, *arguments)


def people(match, seats):
    levels = ("human" if seat in seats else "regular" for seat in range(match.public.seats))
    return Sitting("Test", tuple(Player("Ada", "", level) for level in levels))


def analysed(match, seats=(0,), worker=None, first=0):
    worker = worker or CountingThinker()
    analysis = Analysis(match, people(match, seats), worker)
    while not analysis.done:
        analysis.update(first)
        worker.wait()
    return analysis


def verdicts(analysis):
    return [[each.verdict for each in analysis.judged(number)] for number in range(len(analysis.rounds))]


def test_the_round_in_play_is_never_reviewed():
    match = played(careless()[0], 3)
    assert match.public.round == 3
    rounds = finished_rounds(match, people(match, (0,)))
    assert [(positions[0].move, positions[-1].public.turn) for positions in rounds] == [(DEAL, None)] * 2
    assert [{step.public.round for step in positions} for positions in rounds] == [{1}, {2}]


def test_a_changed_rule_is_a_moment_but_no_decision():
    match = careless()[0].play(DEAL).change_rule("big_sets", True).finish_early()
    positions = finished_rounds(played(match), people(match, (0, 1)))[2]
    assert [step.events[0].setting for step in positions if step.move is None] == ["big_sets"]
    found = decisions(positions)
    assert len(found) == len(positions) - 2
    assert all(positions[each.place + 1].move == each.move for each in found)


def test_the_judge_is_told_only_what_the_people_could_see_when_they_moved():
    worker = CountingThinker()
    match = careless(seats=3)[0]
    analysed(match, (1,), worker)
    assert [view for view, _ in worker.asked] == [s.view(1) for s in match.steps() if s.public.turn == 1]


def test_the_verdicts_are_the_same_in_any_order_and_in_a_worker_process():
    match, worker = careless()[0], Worker()
    try:
        assert verdicts(analysed(match, worker=worker, first=1)) == verdicts(analysed(match))
    finally:
        worker.close()


def test_the_round_being_looked_at_is_judged_first():
    analysis = Analysis(*careless(), CountingThinker())
    while analysis.judged(1) is None:
        analysis.update(1)
    assert analysis.judged(0) is None
    assert 0 < analysis.progress < 1


def test_the_three_costliest_mistakes_are_marked_in_the_order_played():
    analysis = analysed(careless(rounds=7)[0])
    mistakes = [sorted(each.cost for each in found if each.is_clearly_worse) for found in verdicts(analysis)]
    costs = max(mistakes, key=len)
    marked = analysis.costliest(mistakes.index(costs), 0)
    assert len(costs) > 3
    assert sorted(each.verdict.cost for each in marked) == costs[-3:]
    assert marked == sorted(marked, key=lambda each: each.decision.place)


def test_each_person_is_shown_their_own_mistakes_alone():
    analysis = analysed(careless(seats=4, rounds=4, people=3)[0], (0, 1, 2))
    for number in range(4):
        wrong = {each.decision.seat for each in analysis.judged(number) if each.verdict.is_clearly_worse}
        for seat in range(3):
            assert {each.decision.seat for each in analysis.costliest(number, seat)} == wrong & {seat}


def test_a_close_call_is_not_marked():
    analysis = analysed(careless(rounds=5, level="casual")[0])
    close = [
        each
        for n in range(5)
        for each in analysis.judged(n)
        if each.verdict.cost and not each.verdict.is_clearly_worse
    ]
    assert close
    assert not [each for n in range(5) for each in analysis.costliest(n, 0) if each in close]


def test_points_given_away_are_a_mean_over_real_choices():
    match = careless()[0]
    steps = [step for step in match.steps()[1:] if step.previous.public.turn == 0]
    found = [judge(step.previous.view(0), step.move, step.previous.chance()) for step in steps]
    mean = fmean(verdict.cost for verdict in found if verdict)
    assert analysed(match).given_away() == (pytest.approx(mean, abs=0.001), None)


def test_a_chip_game_has_nothing_to_judge():
    assert Analysis(*careless("fan-tan", 3, 1), CountingThinker()).done


def test_fair_play_gives_each_seat_its_wilds_beside_the_expected_number():
    match = careless()[0]
    for line, count in zip(match.engine.fair_play(match.states()), wilds_seen(match.states()), strict=True):
        assert (
            str(line) == f"Wilds: {count.dealt} dealt and {count.drew} drawn; {count.expected:.1f} expected"
        )


def test_a_stand_ins_moves_are_not_the_persons_decisions():
    match, sitting = careless()
    made = [each.before.moves_made for each in decisions(finished_rounds(match, sitting)[0])]
    away = sitting.handed_over(0, "expert", made[1]).minded_until(0, made[3]).handed_over(0, None, made[3])
    assert [each.before.moves_made for each in decisions(finished_rounds(match, away)[0])] == [
        made[0],
        *made[3:],
    ]
