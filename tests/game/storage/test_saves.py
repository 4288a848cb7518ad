import errno
import os
import threading

import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.errors import GameError
from game.sitting import Player
from game.storage import record
from game.storage.home import Home
from tests.game.storage.files import RESAVED, edit, saved, set_aside
from tools.sample_matches import onward, played, start


def test_a_new_home_is_empty_and_writes_nothing(tmp_path):
    home = Home(tmp_path / "new")
    home.new_slot()
    assert (home.unfinished(), home.history(), home.rule_sets(), home.has_unfinished()) == ([], [], [], False)
    home.close()
    assert not home.notices()
    assert not home.folder.exists()


def test_payme_home_replaces_the_usual_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("PAYME_HOME", str(tmp_path))
    assert Home.default().folder == tmp_path
    monkeypatch.delenv("PAYME_HOME")
    assert Home.default().folder.name == "Pay Me"


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_a_resumed_match_goes_on_exactly_as_an_unbroken_one(launch, game):
    path, match = saved(launch(), game=game)
    _, resumed, _ = launch().resume(path.stem)
    assert played(resumed, 20).state == played(match, 20).state


def test_each_players_hand_order_and_a_stand_in_are_kept(home, launch):
    match, sitting = start(seats=2)
    slot = home.new_slot()
    slot.save(match, sitting)
    away = Player("../Ada", "star", stand_in="casual")
    sitting = replace(sitting, hands=(("7H JK", "2C"), ()), players=(away, sitting.players[1]))
    slot.save(match, sitting)
    home.close()
    assert launch().resume(slot.id)[2] == sitting
    assert not list(home.folder.rglob("*Ada*"))


def test_unfinished_matches_wait_side_by_side_newest_first_and_keep_their_deal_number_secret(home):
    older, _ = saved(home, 1)
    newer, _ = saved(home, 1, game="michigan", seats=4)
    listed = [(s.id, s.game, len(s.players), s.round, s.round_word, s.seed) for s in home.unfinished()]
    assert listed == [
        (newer.stem, "michigan", 4, 1, "hand", None),
        (older.stem, "quick-pay-me", 3, 1, "round", None),
    ]
    assert home.has_unfinished()


def test_a_finished_match_moves_into_history_and_leaves_nothing_behind(home):
    first, sitting = start(seed=77)
    slot = home.new_slot()
    for match in onward(first):
        slot.save(match, sitting)
    assert not home.has_unfinished()
    assert [(s.id, s.seed, s.scores) for s in home.history()] == [(slot.id, 77, match.public.scores)]
    assert home.open_finished(slot.id)[0].state == match.state
    home.close()
    assert list(home.folder.glob("matches/*")) == set_aside(home) == []


def test_taking_back_the_last_move_brings_a_match_out_of_history(home):
    match, sitting = start()
    match, slot = played(match), home.new_slot()
    slot.save(match, sitting)
    assert len(home.history()) == 1
    slot.save(match.previous, sitting)
    assert (len(home.history()), len(home.unfinished())) == (0, 1)


def test_an_old_copy_put_back_among_the_saves_does_not_destroy_the_finished_match(home):
    path, match = saved(home)
    backup = path.read_bytes()
    slot, match, sitting = home.resume(path.stem)
    slot.save(played(match), sitting)
    slot.close()
    path.write_bytes(backup)
    slot, match, sitting = home.resume(path.stem)
    slot.save(played(match, 1), sitting)
    slot.close()
    assert [record.read(data)[0].public.finished for data in set_aside(home)] == [True]


def test_saving_does_not_wait_for_a_slow_disk(home, monkeypatch):
    first, sitting = start()
    spun_up, waited_in_vain = threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: spun_up.wait(5) or waited_in_vain.append(True))
    slot = home.new_slot()
    for match in played(first, 20).steps():
        slot.save(match, sitting)
    spun_up.set()
    assert home.resume(slot.id)[1].moves_made == 20
    assert not waited_in_vain


def test_a_match_that_is_given_up_is_set_aside(home):
    path, _ = saved(home)
    data = path.read_bytes()
    home.discard(path.stem)
    assert (home.unfinished(), set_aside(home)) == ([], [data])
    with pytest.raises(GameError, match="no longer there"):
        home.resume(path.stem)


def test_an_id_never_leads_out_of_the_folder(home):
    with pytest.raises(GameError, match="no such match"):
        home.resume("../settings")


def test_a_record_mailed_from_a_relative_can_be_dropped_in_under_any_name(home):
    path, match = saved(home)
    path.with_name("From Zoë v1.2.json").write_bytes(RESAVED["UTF-16"](path.read_text(encoding="utf-8")))
    path.unlink()
    assert home.resume(home.unfinished()[0].id)[1].state == match.state
    assert not home.notices()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"\0" * 99, "empty"), (b'{"format": 1, "ru', "cut short"), (b'{"format": 2}', "newer")],
)
def test_a_save_that_cannot_be_read_is_set_aside_with_its_cause(home, data, cause):
    good, _ = saved(home)
    good.with_name("bad.json").write_bytes(data)
    assert [summary.id for summary in home.unfinished()] == [good.stem]
    [notice] = home.notices()
    assert cause in notice
    assert (home.folder / notice.split()[-1].rstrip(".")).read_bytes() == data


def test_the_moves_before_an_illegal_one_are_resumed_and_the_original_is_set_aside(home, launch):
    path, match = saved(home)
    original = edit(path, "moves", 11, to="deal")
    assert home.resume(path.stem)[1].entries() == match.entries()[:11]
    [notice] = home.notices()
    assert "Move 12" in notice
    assert "first 11 moves" in notice
    home.close()
    later = launch()
    assert later.resume(path.stem)[1].moves_made == 11
    assert (later.notices(), set_aside(home)) == ([], [original])


def test_a_save_cut_short_among_its_moves_is_resumed_from_the_last_whole_one(home):
    path, match = saved(home)
    original = path.read_bytes()[:-10]
    path.write_bytes(original)
    assert home.resume(home.unfinished()[0].id)[1].entries() == match.entries()[:-1]
    assert "cut short" in home.notices()[0]
    assert set_aside(home) == [original]


def test_a_newer_versions_file_that_appears_under_an_open_match_is_not_written_over(home):
    path, _ = saved(home)
    slot, match, sitting = home.resume(path.stem)
    newer = edit(path, "format", to=2)
    slot.save(played(match, 1), sitting)
    slot.close()
    assert set_aside(home) == [newer]
    assert record.read(path.read_bytes())[0].moves_made == 31


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "is full"), (errno.EROFS, "is read-only")])
def test_a_disk_that_refuses_is_mentioned_once_and_saving_picks_up_when_it_can(home, break_disk, code, cause):
    path, _ = saved(home)
    before = path.read_bytes()
    cure = break_disk(code)
    slot, match, sitting = home.resume(path.stem)
    notices = []
    for _ in range(5):
        match = played(match, 1)
        slot.save(match, sitting)
        assert len(home.unfinished()) == 1
        notices += home.notices()
    assert [cause in notice for notice in notices] == [True]
    assert path.read_bytes() == before
    cure()
    slot.save(match, sitting)
    home.close()
    assert record.read(path.read_bytes())[0].moves_made == 35
    assert list(path.parent.iterdir()) == [path]


def test_a_damaged_save_on_a_read_only_disk_still_resumes(home, break_disk):
    path, _ = saved(home)
    original = edit(path, "moves", 11, to="deal")
    break_disk(errno.EROFS)
    assert home.resume(path.stem)[1].moves_made == 11
    assert path.read_bytes() == original


def test_the_game_plays_on_when_its_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").write_text("in the way")
    home = Home(tmp_path / "file" / "home")
    saved(home)
    home.change_settings(volume=5)
    assert (home.unfinished(), home.history(), home.settings.volume) == ([], [], 5)
    home.close()
    assert "cannot save" in home.notices()[0]
