"""A folder that has been synced, restored, or shared with a newer version."""

import errno
import shutil

import pytest

from tests.game.storage.files import RESAVED, edit, id_of, saved, set_aside
from tools.sample_matches import played


def counts(home):
    matches = home.matches()
    return [len(matches.finished), len(matches.unfinished)]


def files(home):
    return {path: path.read_bytes() for path in home.folder.rglob("*") if path.is_file()}


def finish(home, path, first=lambda match: match):
    save, match, sitting = home.open(id_of(path))
    save.keep(played(first(match)), sitting)
    save.close()
    return home.folder / save.id


def test_a_newer_versions_files_are_left_untouched_with_one_notice(launch):
    newer = launch()
    for moves in (None, None, 5):
        edit(saved(newer, moves)[0], "format", to=99)
    [waiting] = newer.folder.glob("matches/*")
    waiting.with_suffix(".journal").write_text("something else")
    (newer.folder / "rules").mkdir()
    for name in ("settings.json", "rules/ours.json"):
        (newer.folder / name).write_text('{"format": 99, "cut sh')
    before, home = files(newer), launch()
    home.change_settings(muted=True)
    saved(home, None)
    assert (counts(home), home.rule_sets()) == ([1, 0], [])
    home.close()
    assert before.items() <= files(home).items()
    assert ["newer version" in str(notice) for notice in home.notices()] == [True]


@pytest.mark.parametrize("folder", ["matches", "history"])
@pytest.mark.parametrize("name", ["{}.json", "{} (Ada's conflicted copy).json", "copy\u202f2.JSON"])
def test_an_old_copy_never_displaces_the_finished_match(home, folder, name):
    path, _ = saved(home)
    old = path.read_bytes()
    finished = finish(home, path)
    whole, copy = finished.read_bytes(), home.folder / folder / name.format(path.stem)
    if copy == finished:
        finished = finished.rename(finished.with_stem("conflicted copy"))
    copy.write_bytes(old)
    assert counts(home) == [1, 0]
    assert (finished.read_bytes(), len(set_aside(home)), home.unfinished()) == (whole, 1, [])
    assert ["older copy" in str(notice) for notice in home.notices()] == [True]


def test_copies_of_a_win_count_once_and_the_one_that_knows_most_is_kept(home):
    path, _ = saved(home, None)
    path.with_stem("b").write_bytes(RESAVED["UTF-16"](path.read_text(encoding="utf-8")))
    edit(shutil.copy(path, path.with_stem("a conflicted copy")), "about", "sitting", "assists", to=["hint"])
    assert [each.assists for each in home.matches().finished] == [("hint",)]
    assert ["and 1 other" in str(notice) for notice in home.notices()] == [True]


def test_copies_count_once_on_a_disk_that_cannot_move_them(home, break_disk):
    path, _ = saved(home)
    old = path.read_bytes()
    finish(home, path)
    path.write_bytes(old)
    break_disk(errno.EROFS)
    assert (counts(home), home.unfinished()) == ([1, 0], [])
    assert "passed over" in str(home.notices()[0])


def test_two_matches_of_the_same_cards_under_one_file_name_both_stay(home):
    finished, _ = saved(home, None)
    other, _ = saved(home)
    finish(home, other.rename(other.with_name(finished.name)))
    assert (counts(home), set_aside(home), home.notices()) == ([2, 0], [], [])


def test_a_match_finished_a_second_time_is_listed_but_not_earned_twice(home):
    path, _ = saved(home)
    old = path.read_bytes()
    finish(home, path)
    path.write_bytes(old)
    finish(home, path, lambda match: match.change_rule("ace_high", True))
    assert [each.counts for each in home.matches().finished] == [False, True]
    assert "two different endings" in str(home.notices()[0])


def test_a_take_back_is_not_undone_by_the_copy_from_before_it(home):
    path, _ = saved(home)
    old = path.read_bytes()
    save, match, sitting = home.open(id_of(path))
    save.keep(match.previous, sitting)
    save.close()
    path.with_stem("old").write_bytes(old)
    assert [home.open(each.id)[1].moves_made for each in home.unfinished()] == [29, 30]
