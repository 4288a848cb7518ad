from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from game.ai.worker import Worker
from game.catalog import new_match
from game.core.cards import write_cards
from game.core.chance import Chance
from game.core.errors import BadInput, IllegalMove
from game.core.interface import DEAL
from game.hosting.host import choose, host_new, host_saved
from game.players.rivals import RIVALS
from game.players.sitting import Player
from game.rummy.moves import DRAW
from game.solo import daily, ladder
from game.storage import record
from game.storage.data_folder import DataFolder
from tests.game.storage.files import edit

DAY, ZOE = date(2026, 12, 26), Player("Zoë", "fox")


@pytest.fixture
def data(tmp_path):
    folder = DataFolder(tmp_path)
    yield folder
    folder.close()


def begin(data, day=DAY, person=ZOE, **changes):
    sitting = replace(daily.sitting_for(day, person), **changes)
    return host_new(daily.RULES, sitting, daily.seed_for(day), data, Worker(use_worker=False))


def play(host, level="greedy", until=lambda view: view.finished):
    """`level` may depend on the round."""
    while not until(host.public):
        shot = host.snapshot(0)
        if shot.view.turn is None:
            host.deal()
        elif shot.my_turn:
            bot = level(shot.view.round) if callable(level) else level
            host.move(0, choose(bot, shot.view, Chance(shot.view.turns)), shot.position)
        else:
            host.update()
    return host


def results(data, name="Zoë"):
    return daily.DailyResults(data.matches().challenges, name)


@pytest.mark.parametrize(
    ("day", "seed", "hand"),
    [
        (date(2026, 1, 1), 861643035, "9D 7S 8D JS 5C 4D"),
        (date(2026, 12, 26), 412519558, "5S 7D 6C QS 6D QD"),
        (date(2028, 2, 29), 983140067, "3H 4D 4H JK JC 2H"),
    ],
)
def test_a_date_is_the_same_cards_in_every_release(day, seed, hand):
    assert daily.seed_for(day) == seed
    assert write_cards(new_match(daily.RULES, 3, seed).play(DEAL).view(0).hand) == hand


def test_the_other_seats_play_a_day_alike_in_every_release(data):
    assert play(begin(data)).public.sheet == ((0, 15, 10), (20, 0, 5), (25, 0, 10), (5, 5, 0))


def test_someone_who_plays_as_expert_does_is_level_and_never_parts(data):
    host = play(begin(data), "expert")
    assert daily.compare(host._save.record) == [(row[0], row[0], None) for row in host.public.sheet]


def test_experts_score_in_a_round_is_what_it_makes_there_whatever_was_done_in_the_others(data):
    experts = [row[0] for row in play(begin(data), "expert").public.sheet]
    careless = play(begin(data), "random")
    rounds = daily.compare(careless._save.record)
    assert [each.experts for each in rounds] == experts
    assert [each.ours for each in rounds] == [row[0] for row in careless.public.sheet] != experts
    for each in filter(None, (each.difference for each in rounds)):
        assert each.ours != each.experts == choose("expert", each.view, Chance())


def test_the_result_to_send_names_no_card_and_no_rounds_score():
    rounds = [daily.Compared(ours, experts, None) for ours, experts in ((0, 15), (5, 5), (35, 10), (0, 0))]
    text = "Pay Me daily deal, 26 Dec 2026\n🟩🟨🟥🟨 Scored 40: 10 points worse than Expert"
    assert str(daily.to_share(DAY, rounds)) == text


def test_a_daily_deal_takes_no_hint_no_take_back_and_no_new_rule_even_after_a_resume(data):
    host = play(begin(data), until=lambda view: view.turn == 0)
    host.move(0, DRAW, host.snapshot(0).position)
    host.close()
    host = host_saved(results(data).first[DAY].id, data, Worker(use_worker=False))
    position = host.snapshot(0).position
    for refused in (
        lambda: host.ask_for_hint(0, position),
        lambda: host.undo(0, position),
        lambda: host.propose(0, replace(host.public.rules, ace_high=True)),
        lambda: host.hand_over(0, "expert"),
        host.finish_early,
    ):
        with pytest.raises(IllegalMove):
            refused()
    assert data.unfinished() == data.matches().unfinished == []  # so it cannot be given up, either


def test_the_first_try_counts_and_belongs_to_its_person(data):
    first = play(begin(data), "random")
    play(begin(data, assists=("deal-number",)), "expert").close()
    first.close()
    assert results(data, " zoë ").first[DAY].scores == first.public.scores
    assert not results(data, "Bo").first and not data.matches().finished


def test_a_streak_can_be_caught_up_and_outlasts_a_wrong_clock(data):
    for day in (DAY, DAY - timedelta(2), date(2099, 1, 1)):
        play(begin(data, day)).close()
    assert results(data).streak(DAY) == results(data).streak(DAY + timedelta(1)) == 1
    play(begin(data, DAY - timedelta(1))).close()
    days = results(data)
    assert (days.streak(DAY), days.streak(DAY + timedelta(2))) == (3, 0)
    assert (days.today(DAY), days.today(date(1970, 1, 1))) == (DAY, date(2099, 1, 1))
    assert results(data, "Bo").today(date(1970, 1, 1)) == daily.FIRST_DAY


def test_its_record_names_its_day(data):
    written = play(begin(data), until=lambda view: view.round)._save.record.encoded()
    assert record.decode(written).about.sitting.daily == DAY
    with pytest.raises(BadInput, match=r'"daily".*should be a date such as'):
        record.decode(written.replace(b'"2026-12-26",', b'"soon",'))


def test_each_win_opens_the_next_rung_and_an_assisted_one_does_not(data):
    def standing():
        return [rung[1:5] for rung in ladder.rungs(data.matches().challenges, "Zoë")[:3]]

    def meet(level, **changes):
        sitting = replace(ladder.sitting_for(RIVALS["pip"], ZOE), **changes)
        host = play(host_new(ladder.RULES, sitting, 3, data, Worker(use_worker=False)), level)
        host.close()
        return host.public.places

    assert (meet("random"), meet("expert", assists=("deal-number",))) == ((2, 1), (1, 2))
    assert standing() == [(0, 1, 0, True), (0, 0, 0, False), (0, 0, 0, False)]
    meet("expert")
    assert standing() == [(1, 1, 0, True), (0, 0, 0, True), (0, 0, 0, False)]


def opened(data, match_id):
    return host_saved(match_id, data, Worker(use_worker=False))


BEGINNINGS = {
    "daily": lambda data: daily.try_at(DAY, ZOE, data),
    "ladder": lambda data: ladder.match_against(RIVALS["pip"], ZOE, 3, data),
}


@pytest.mark.parametrize("begun", BEGINNINGS.values(), ids=BEGINNINGS)
def test_two_copies_of_the_game_have_one_match_between_them_which_cannot_be_given_up(launch, begun):
    here, there = launch(), launch()
    host = opened(here, match_id := begun(here))
    with pytest.raises(BadInput, match="open in another"):
        opened(there, begun(there))
    host.close()
    with pytest.raises(BadInput, match="cannot be given up"):
        there.give_up(match_id)
    assert [each.id for each in there.matches().challenges] == [begun(there)] == [match_id]


def test_a_day_that_another_copy_has_finished_is_not_begun_again(launch):
    here, there = launch(), launch()
    play(opened(here, daily.try_at(DAY, ZOE, here))).close()
    assert opened(there, daily.try_at(DAY, ZOE, there)).public.finished
    assert opened(there, daily.try_at(DAY, ZOE, there, practice=True)).sitting.assists == ("deal-number",)


@pytest.mark.parametrize("begun", BEGINNINGS.values(), ids=BEGINNINGS)
@pytest.mark.parametrize(
    ("keys", "value"),
    [(("rules", "last_hand"), 6), (("rules", "ace_high"), True), (("moves",), ["rule joker_points 0"])],
)
def test_a_record_with_its_rules_edited_neither_counts_nor_stands_in_the_way(data, begun, keys, value):
    edit(data.folder / (match_id := begun(data)), *keys, to=value)
    assert begun(data) != match_id
    play(opened(data, match_id), "expert").close()
    rung = ladder.rungs(data.matches().challenges, "Zoë")[0]
    assert (results(data).is_done(DAY), rung.won, rung.lost) == (False, 0, 0)


def test_a_day_against_other_house_players_does_not_count(data):
    edit(data.folder / daily.try_at(DAY, ZOE, data), "about", "sitting", "players", 1, "level", to="random")
    assert not results(data).first


def test_a_lost_ladder_match_is_not_played_again_from_a_restored_copy(data):
    host = play(opened(data, BEGINNINGS["ladder"](data)), "expert", until=lambda view: view.round == 2)
    host.close()
    copy = (path := data.folder / host._save.id).read_bytes()
    edit(path, "moves", to=["deal"])
    play(opened(data, host._save.id), "random").close()
    path.write_bytes(copy)
    rung = ladder.rungs(data.matches().challenges, "Zoë")[0]
    assert (path.exists(), rung.lost, rung.waiting) == (True, 1, None)


def test_no_match_is_begun_on_a_rung_that_has_not_been_reached(data):
    with pytest.raises(BadInput, match="has not reached Queen Vera"):
        ladder.match_against(RIVALS["vera"], ZOE, 3, data)
