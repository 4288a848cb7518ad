import errno
import os
import threading
import time
from datetime import datetime

import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.core.errors import GameError
from game.players.sitting import Player
from game.storage import disk, record
from game.storage.data_folder import DataFolder
from tests.game.storage.files import RESAVED, edit, id_of, saved, set_aside
from tools.sample_matches import onward, played, start


def test_a_new_home_is_empty_and_writes_nothing(tmp_path):
    home = DataFolder(tmp_path / "new")
    home.new_save()
    assert (home.matches(), home.rule_sets(), home.unsaved) == (([], [], []), [], None)
    home.close()
    assert not home.notices()
    assert not home.folder.exists()


def test_payme_home_replaces_the_usual_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("PAYME_HOME", str(tmp_path))
    assert DataFolder.default().folder == tmp_path
    monkeypatch.delenv("PAYME_HOME")
    assert DataFolder.default().folder.name == "Pay Me"


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_a_resumed_match_goes_on_exactly_as_an_unbroken_one(launch, game):
    path, match = saved(launch(), game=game)
    _, resumed, _ = launch().open(id_of(path))
    assert played(resumed, 20).state == played(match, 20).state


def test_each_players_hand_order_and_a_stand_in_are_kept(home, launch):
    match, sitting = start(seats=2)
    save = home.new_save()
    save.keep(match, sitting)
    away = Player("../Ada", "star", stand_in="casual")
    sitting = replace(sitting, hands=(("7H JK", "2C"), ()), players=(away, sitting.players[1]))
    save.keep(match, sitting)
    home.close()
    assert launch().open(save.id)[2] == sitting
    assert not list(home.folder.rglob("*Ada*"))


def test_unfinished_matches_wait_side_by_side_newest_first_and_keep_their_deal_number_secret(home):
    older, _ = saved(home, 1)
    newer, _ = saved(home, 1, game="michigan", seats=4)
    listed = [(s.id, s.game, len(s.players), s.round, s.round_word, s.seed) for s in home.unfinished()]
    assert listed == [
        (id_of(newer), "michigan", 4, 1, "hand", None),
        (id_of(older), "quick-pay-me", 3, 1, "round", None),
    ]
    assert home.unfinished()


def test_a_finished_match_moves_into_history_and_leaves_nothing_behind(home):
    first, sitting = start(seed=77)
    save = home.new_save()
    for match in onward(first):
        save.keep(match, sitting)
    assert not home.unfinished()
    assert [(s.id, s.seed, s.scores) for s in home.matches().finished] == [(save.id, 77, match.public.scores)]
    assert home.open(save.id)[1].state == match.state
    home.close()
    assert list(home.folder.glob("matches/*")) == set_aside(home) == []


def test_taking_back_the_last_move_brings_a_match_out_of_history(home):
    match, sitting = start()
    match, save = played(match), home.new_save()
    save.keep(match, sitting)
    assert len(home.matches().finished) == 1
    save.keep(match.previous, sitting)
    assert (len(home.matches().finished), len(home.unfinished())) == (0, 1)


def test_an_old_copy_put_back_among_the_saves_does_not_destroy_the_finished_match(home):
    path, match = saved(home)
    backup = path.read_bytes()
    save, match, sitting = home.open(id_of(path))
    save.keep(played(match), sitting)
    save.close()
    path.write_bytes(backup)
    save, match, sitting = home.open(id_of(path))
    save.keep(played(match, 1), sitting)
    save.close()
    assert [len(listed) for listed in home.matches()] == [1, 0, 0]
    assert [record.read(data)[0].public.finished for data in set_aside(home)] == [False]


def test_saving_does_not_wait_for_a_slow_disk(home, monkeypatch):
    first, sitting = start()
    spun_up, waited_in_vain = threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: spun_up.wait(5) or waited_in_vain.append(True))
    save = home.new_save()
    for match in played(first, 20).steps():
        save.keep(match, sitting)
    spun_up.set()
    assert home.open(save.id)[1].moves_made == 20
    assert not waited_in_vain


def test_a_match_that_is_given_up_is_set_aside(home):
    path, _ = saved(home)
    data = path.read_bytes()
    home.give_up(id_of(path))
    assert (home.unfinished(), set_aside(home)) == ([], [data])
    with pytest.raises(GameError, match="no longer there"):
        home.open(id_of(path))


def test_a_record_mailed_from_a_relative_can_be_dropped_in_under_any_name(home):
    path, match = saved(home)
    path.with_name("From Zoë v1.2.json").write_bytes(RESAVED["UTF-16"](path.read_text(encoding="utf-8")))
    path.unlink()
    assert home.open(home.unfinished()[0].id)[1].state == match.state
    assert not home.notices()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"\0" * 99, "empty"), (b'{"format": 1, "ru', "cut short")],
)
def test_a_save_that_cannot_be_read_is_set_aside_with_its_cause(home, data, cause):
    good, _ = saved(home)
    good.with_name("bad.json").write_bytes(data)
    assert [summary.id for summary in home.unfinished()] == [id_of(good)]
    [notice] = map(str, home.notices())
    assert cause in str(notice)
    assert (home.folder / notice.split()[-1].rstrip(".")).read_bytes() == data


def test_the_moves_before_an_illegal_one_are_resumed_and_the_original_is_set_aside(home, launch):
    path, match = saved(home)
    original = edit(path, "moves", 11, to="deal")
    assert home.open(id_of(path))[1].entries() == match.entries()[:11]
    [notice] = map(str, home.notices())
    assert "Move 12" in str(notice)
    assert "first 11 moves" in str(notice)
    home.close()
    later = launch()
    assert later.open(id_of(path))[1].moves_made == 11
    assert (later.notices(), set_aside(home)) == ([], [original])


def test_a_save_cut_short_among_its_moves_is_resumed_from_the_last_whole_one(home):
    path, match = saved(home)
    original = path.read_bytes()[:-10]
    path.write_bytes(original)
    assert home.open(home.unfinished()[0].id)[1].entries() == match.entries()[:-1]
    assert "cut short" in str(home.notices()[0])
    assert set_aside(home) == [original]


def test_a_newer_versions_file_that_appears_under_an_open_match_is_not_written_over(home):
    path, _ = saved(home)
    save, match, sitting = home.open(id_of(path))
    newer = edit(path, "format", to=99)
    save.keep(played(match, 1), sitting)
    save.close()
    assert (path.read_bytes(), set_aside(home)) == (newer, [])
    assert home.open(home.unfinished()[0].id)[1].moves_made == 31


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "is full"), (errno.EROFS, "is read-only")])
def test_a_disk_that_refuses_is_named_and_leaving_saves_once_it_can(home, break_disk, code, cause):
    path, _ = saved(home)
    before = path.read_bytes()
    cure = break_disk(code)
    save, match, sitting = home.open(id_of(path))
    for _ in range(5):
        match = played(match, 1)
        save.keep(match, sitting)
        assert len(home.unfinished()) == 1
    assert (cause in str(home.unsaved.cause), save.is_written) == (True, False)
    assert path.read_bytes() == before
    cure()
    home.close()
    assert record.read(path.read_bytes())[0].moves_made == 35
    assert list(path.parent.iterdir()) == [path]


def test_a_damaged_save_on_a_read_only_disk_still_resumes(home, break_disk):
    path, _ = saved(home)
    original = edit(path, "moves", 11, to="deal")
    break_disk(errno.EROFS)
    assert home.open(id_of(path))[1].moves_made == 11
    assert path.read_bytes() == original


def test_the_game_plays_on_when_its_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").write_text("in the way")
    home = DataFolder(tmp_path / "file" / "home")
    saved(home)
    home.change_settings(volume=5)
    assert (len(home.unfinished()), home.settings.volume) == (1, 5)
    home.close()
    assert (
        str(home.unsaved.message)
        == "Pay Me cannot save a match and the settings. A file is in the way of the folder."
    )


def test_a_match_finished_and_left_on_a_full_disk_is_saved_whole_by_itself(home, break_disk, monkeypatch):
    path, _ = saved(home, 9)
    save, match, sitting = home.open(id_of(path))
    cure = break_disk(errno.ENOSPC)
    monkeypatch.setattr(disk, "RETRY_SECONDS", 0.01)
    for moment in onward(match):
        save.keep(moment, sitting)
    save.close()
    assert [len(listed) for listed in home.matches()] == [1, 0, 0]
    cure()
    deadline = time.monotonic() + 20
    while home.unsaved and time.monotonic() < deadline:
        time.sleep(0.01)
    [filed] = home.folder.rglob("*.json")
    assert record.read(filed.read_bytes())[0].state == moment.state


def test_a_match_that_was_never_written_can_be_left_and_continued(home, break_disk):
    cure = break_disk(errno.EROFS)
    _, match = saved(home)
    [waiting] = home.unfinished()
    with pytest.raises(GameError, match=r"cannot be given up now\. The disk is read-only"):
        home.give_up(waiting.id)
    save, resumed, sitting = home.open(waiting.id)
    assert resumed.state == match.state
    cure()
    save.keep(played(resumed, 1), sitting)
    home.close()
    assert [record.read(path.read_bytes())[0].moves_made for path in home.folder.glob("matches/*")] == [31]


@pytest.mark.parametrize("year", [1, 1970, 3000, 9999])
def test_a_wrong_clock_still_writes_records_that_open_and_are_told_apart(home, monkeypatch, year):
    class WrongClock(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone).replace(year=year, day=2)

    monkeypatch.setattr(record, "datetime", WrongClock)
    saved(home), saved(home)
    assert [1971 <= each.saved.year < 3000 for each in home.unfinished()] == [True, True]
    assert not home.notices()


def test_a_record_that_was_saved_under_a_wrong_clock_opens(home):
    path, match = saved(home)
    for field in ("started", "saved"):
        edit(path, "about", field, to="1970-01-01T00:00:07Z")
    assert home.open(home.unfinished()[0].id)[1].state == match.state
