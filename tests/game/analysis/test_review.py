import pytest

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


def test_each_persons_choices_are_listed_alone_in_the_order_played():
    analysis = analysed(careless(seats=4, rounds=2, people=3)[0], (0, 1, 2))
    for seat in range(3):
        places = [(each.decision.seat, each.decision.place) for each in analysis.choices(1, seat)]
        assert places == sorted(places) and {each for each, _ in places} == {seat}


@pytest.mark.parametrize("game", ["fan-tan", "michigan", "play-or-pay"])
def test_in_a_chip_game_only_a_real_choice_is_judged_and_a_bad_one_is_explained(game):
    judged = analysed(match := careless(game, 3, 1)[0]).choices(0, 0)
    assert len(judged) == sum(step.public.turn == 0 and not step.view(0).forced for step in match.steps())
    assert all(bool(each.verdict.reason) == each.verdict.is_clearly_worse for each in judged)
    assert all(each.verdict.grade == "best" for each in judged if each.decision.move == each.verdict.better)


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
