from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from game.analysis.statistics import tallies
from game.catalog import game_named, new_match
from game.chips.rules import PlayOrPayRules
from game.players.sitting import Player
from game.storage import archive, document
from game.storage.record import Losses
from game.storage.summary import Summary
from tests.game.storage.files import edit, id_of, saved, set_aside
from tools.sample_matches import played, start


@pytest.fixture
def two_finished(launch):
    home = launch()
    paths = [saved(home, None, seats=2, seed=seed)[0] for seed in (1, 2)]
    assert [summary.seed for summary in home.matches().finished] == [2, 1]
    home.close()
    return paths


def test_history_opens_no_record_that_the_index_already_has(two_finished, home, monkeypatch):
    opened, read = [], document.read_bytes
    new, _ = saved(home, None, seats=2, seed=3)
    monkeypatch.setattr(archive, "read_bytes", lambda path: opened.append(path) or read(path))
    assert len(home.matches().finished) == 3
    assert opened == [new]


@pytest.mark.parametrize(
    "damage",
    [lambda _: None, lambda _: b"", lambda data: data[:99], lambda data: data.replace(b"Ada", b"Eve")],
)
def test_an_index_that_is_missing_or_damaged_is_rebuilt_without_fuss(two_finished, home, damage):
    before, index = home.matches().finished, home.folder / "history.index"
    good = index.read_bytes()
    index.unlink()
    if damage(good) is not None:
        index.write_bytes(damage(good))
    assert home.matches().finished == before
    home.close()
    assert (index.read_bytes(), home.notices()) == (good, [])


def test_history_follows_records_that_were_edited_or_removed(two_finished, home):
    two_finished[0].unlink()
    edit(two_finished[1], "about", "sitting", "title", to="Christmas")
    assert [summary.title for summary in home.matches().finished] == ["Christmas"]


def test_a_finished_match_edited_into_an_illegal_move_goes_back_among_the_unfinished(two_finished, home):
    original = edit(two_finished[0], "moves", 11, to="deal")
    home.open(id_of(two_finished[0]))[0].close()
    assert home.open(home.unfinished()[0].id)[1].moves_made == 11
    assert (len(home.matches().finished), set_aside(home)) == (1, [original])


def test_the_moves_overrule_a_score_that_was_edited(two_finished, home):
    edit(two_finished[1], "about", "result", "scores", to=[-5, 999])
    _, match, _ = home.open(id_of(two_finished[1]))
    assert home.matches().finished[0].scores == match.public.scores != (-5, 999)


def test_a_finished_record_dropped_among_the_saves_finds_its_way_to_history(two_finished, home):
    two_finished[0].rename(home.folder / "matches" / "mailed.json")
    assert (home.unfinished(), len(home.matches().finished)) == ([], 2)


def test_a_review_is_kept_in_the_record_through_later_saves_and_a_lost_index(home, launch):
    match, sitting = start(seats=2)
    match, save = played(match), home.new_save()
    save.keep(match, sitting)
    assert home.matches().finished[0].losses is None
    save.note_review((), losses := (Losses(0, "draw", 4, 1, 0.5),))
    save.keep(match, replace(sitting, assists=("hint",)))
    home.close()
    (home.folder / "history.index").unlink()
    assert [(s.losses, s.assists) for s in launch().matches().finished] == [(losses, ("hint",))]


def test_a_match_finished_early_says_so(home):
    match, sitting = start()
    home.new_save().keep(played(played(match, 1).finish_early()), sitting)
    assert [(s.round, s.rounds, s.ended_early) for s in home.matches().finished] == [(1, 1, True)]


def result(seats, scores, places, game="pay-me", **more):
    players = tuple(
        Player(name, "", name if name in ("casual", "expert") else "human") for name in seats.split()
    )
    return Summary(
        id="",
        identity="",
        title=game,
        game=game,
        rules=game_named(game).rules,
        players=players,
        round=1,
        rounds=1,
        round_word="round",
        scores=scores,
        places=places,
        calls=(2,) * len(players),
        finished=True,
        saved=datetime.now(UTC),
        seed=1,
        **more,
    )


def test_each_person_has_matches_wins_average_best_and_calls():
    ada, bo = tallies([result("Ada Bo", (10, 30), (1, 2)), result("Bo ada", (40, 40), (1, 1))])
    assert (ada.name, ada.matches, ada.wins, ada.average, ada.best, ada.calls) == ("Ada", 2, 2, 25, 10, 4)
    assert (bo.name, bo.opponent, bo.wins, bo.best) == ("Bo", "people", 1, 30)


def test_games_the_strongest_opponent_and_assisted_matches_are_counted_apart():
    history = [
        result("Ada expert casual", (1, 2, 3), (1, 2, 3)),
        result("Ada casual", (1, 2), (1, 2)),
        result("Ada casual", (1, 2), (1, 2), assists=("hint",)),
        result("Ada casual", (1, 2), (1, 2), game="full-cycle"),
    ]
    assert [(each.title, each.opponent, each.assisted) for each in tallies(history)] == [
        ("full-cycle", "casual", False),
        ("pay-me", "casual", False),
        ("pay-me", "casual", True),
        ("pay-me", "expert", False),
    ]


def test_in_a_chip_game_the_best_score_is_the_highest():
    [ada] = tallies([result("Ada casual", (chips, 0), (1, 2), game="play-or-pay") for chips in (30, 70)])
    assert ada.best == 70


def test_a_match_finished_early_is_no_match_and_no_win():
    early = result("Ada casual", (0, 5), (1, 2), ended_early=True)
    [ada] = tallies([early, result("Ada casual", (80, 90), (1, 2))])
    assert (ada.matches, ada.wins, ada.average, ada.best) == (1, 1, 80, 80)


def test_a_match_in_which_someone_goes_broke_is_whole_even_if_that_hand_was_to_be_the_last():
    match = new_match(PlayOrPayRules(chips=10, hands="until-broke"), 4, 1)
    public = played(played(match, 1).finish_early()).public
    assert (min(public.scores) <= 0, public.ended_early) == (True, False)
