import pytest

from game.ai.worker import Worker
from game.analysis.statistics import tallies
from game.catalog import new_match
from game.chips.rules import FanTanRules
from game.core.errors import BadSetup, GameError
from game.hosting.host import host_new, host_saved
from game.players.sitting import Player, Sitting
from game.rummy.rules import RummyRules
from game.score_pad.entries import Call, Finish, Join, Score
from game.seat.standings import margin
from game.storage import record
from game.storage.data_folder import DataFolder
from tools.fuzz.samples import TODAY, score_pad

PEOPLE = (Player("Ada", "fox"), Player("Bo", "owl"), Player("Cy", "bee"))


def pad(*rounds, seats=3, **rules):
    """Each round is a score a seat, with "call" for the caller and None for nothing."""
    return written(new_match(RummyRules(**rules), seats, 1, real_cards=True).enter("deal"), *rounds)


def written(match, *rounds):
    for scores in rounds:
        number = match.public.round
        for seat, score in enumerate(scores):
            if score is not None:
                match = match.play(Call(seat, number) if score == "call" else Score(seat, number, score))
    return match


def test_a_full_row_leads_to_the_next_deal_and_a_blank_is_not_zero():
    view = pad(("call", 0, None)).public
    assert (view.round, view.first_blank) == (1, (1, 2))
    view = pad(("call", 0, 0)).public
    assert (view.round, view.hand_size, view.dealer, view.round_rules.wild_rank) == (2, 4, 1, 4)


def test_doubling_and_the_callers_bonus_follow_the_rules_but_an_adjustment_is_not_doubled():
    match = pad(("call", 5, 10), (15, "call", 0), double_from=2, caller_points=-10)
    assert match.enter("round 2 seat 2 adjust 50 for false call").public.sheet == (
        (-10, 5, 10),
        (30, -20, 50),
    )


@pytest.mark.parametrize(
    ("stake", "coins"), [("none", ()), ("point", (50, -50, 0)), ("card", (3, -3, 0)), ("round", (2, -1, -1))]
)
def test_the_stake_is_paid_to_the_caller(stake, coins):
    entries = ["round 1 seat 0 calls", "round 1 seat 1 scores 25 cards 3", "round 1 seat 2 scores 0 cards 0"]
    assert pad(stake=stake, double_from=1).enter_all(entries).public.coins == coins


def test_a_correction_can_end_the_match_or_let_it_go_on():
    match = pad(("call", 30, 5), ends_at=30)
    assert match.public.has_no_more_rounds and not match.public.finished
    match = match.play(Score(1, 1, 20))
    assert match.public.round == 2 and not match.public.has_no_more_rounds
    view = match.play(Score(2, 1, 35)).play(Finish()).public
    assert (view.round, view.finished, view.ended_early) == (1, True, False)


def test_another_caller_leaves_the_first_a_blank_which_stops_the_finish():
    match = pad(("call", 5, 5), first_hand=3, last_hand=3).play(Call(1, 1))
    assert match.public.calls == (0, 1, 0)
    with pytest.raises(GameError, match="Round 1 still has a blank"):
        match.play(Finish())


def test_whoever_leaves_is_passed_over_in_the_deal_and_cannot_win():
    match = written(pad((10, "call", 10)).enter("seat 1 leaves"), ("call", None, 5))
    assert pad((10, "call", 10)).enter("seat 1 leaves").public.dealer == 2
    view = match.play(Finish()).public
    assert (view.scores, view.places, view.ended_early) == ((10, 0, 15), (1, 3, 2), True)


def test_a_rule_that_is_changed_leaves_the_rounds_before_it_alone():
    match = pad(("call", 5, 5)).change_rules(RummyRules(caller_points=-5, double_from=2, last_hand=4))
    view = written(match, ("call", 5, 5)).play(Finish()).public
    assert view.sheet == ((0, 5, 5), (-10, 10, 10)) and view.ended_early


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("round 3 seat 0 calls", "from 1 to 2, not 3"),
        ("round 1 seat 3 calls", "from 0 to 2, not 3"),
        ("round 1 seat 1 scores -5", "from 0 to 1"),
        ("round 1 seat 1 adjust 5 for " + "x" * 25, "up to 24 characters"),
        ("seat 1 joins with 0", "already playing"),
        ("deal", "already open"),
        ("draw", "not an entry on a score pad"),
    ],
)
def test_a_wrong_entry_is_refused_with_its_cause(entry, why):
    with pytest.raises(GameError, match=why):
        pad(("call", 5, 5)).enter(entry)


def test_only_a_rummy_has_a_pad():
    with pytest.raises(BadSetup, match="only for the rummies"):
        new_match(FanTanRules(), 3, 1, real_cards=True)


def test_a_record_replays_with_its_reasons_as_they_were_typed():
    kept = score_pad()
    match, _ = record.read(kept.encoded())
    assert match.entries() == list(kept.moves) and "round 1 seat 1 adjust 50 for Peeked" in kept.moves
    assert match.public.scores == (20, 65, 65)


def test_a_latecomer_sits_between_the_others_and_the_match_continues_into_history(tmp_path):
    data, worker = DataFolder(tmp_path), Worker(use_worker=False)
    host = host_new(RummyRules(last_hand=4), Sitting("Pay Me", PEOPLE[:2], real_cards=True), 1, data, worker)
    host.deal()
    for entry in (Call(1, 1), Call(0, 1), Score(1, 1, 25)):
        host.write(entry)
    (before,) = data.unfinished()
    host.add_to_pad(PEOPLE[2], Join(1, host.public.catch_up()))
    host.write_date(TODAY)
    host.close()
    (waiting,) = data.unfinished()
    assert waiting.identity == before.identity and waiting.scores == (0, 25, 25)
    host = host_saved(waiting.id, data, worker)
    assert host.sitting.names[host.public.dealer] == "Cy"
    for entry in (Call(0, 2), Score(1, 2, 5), Score(2, 2, 10), Finish()):
        host.write(entry)
    data.close()
    (match,) = DataFolder(tmp_path).matches().finished
    assert (match.real_cards, match.seed, match.saved.date(), match.calls) == (True, None, TODAY, (2, 0, 0))
    records = {each.name: (each.wins, each.assisted) for each in tallies([match])}
    assert records == {"Ada": (1, False), "Bo": (0, False), "Cy": (0, True)}


def test_the_margin_is_not_measured_against_someone_who_left():
    match = written(pad(("call", 10, 30)).enter("seat 2 leaves"), (10, "call", None))
    assert match.public.winners == (0, 1) and margin(match.public) is None
