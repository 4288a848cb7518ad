"""Processes that are really killed, and copies of the game that really run at once."""

import errno
import os

import pytest

from game.core.errors import GameError
from game.storage import disk, journal, record
from game.storage.save import Save
from tests.game.storage.files import another_process, id_of, saved, set_aside
from tools.sample_matches import played, start

PLAYING = """
import os, sys, time
from pathlib import Path
from game.storage.data_folder import DataFolder
from tools.sample_matches import onward, start

if sys.argv[2] == "stuck":
    os.fsync = lambda _: time.sleep(600)
first, sitting = start("full-cycle")
save = DataFolder(Path(sys.argv[1])).new_save()
for match in onward(first):
    print(match.moves_made, flush=True)
    save.keep(match, sitting)
    if match.moves_made == 500:
        input()
"""
BUSY_EVENING = """
import sys
from pathlib import Path
from game.catalog import GAMES
from game.storage.data_folder import DataFolder
from game.storage.rule_sets import RuleSet
from tests.game.storage.files import id_of, saved

home, setting = DataFolder(Path(sys.argv[1])), sys.argv[2]
print(home.settings.volume, flush=True)
input()
for number in range(8):
    home.change_settings(**{setting: f"{setting} {number}"})
    home.keep_rule_set(RuleSet(f"{setting} {number % 2}", GAMES[0].rules))
    saved(home, None if number % 2 else 9, seats=2, seed=number)
    home.matches().finished, home.unfinished()
home.close()
print(home.notices())
"""


def killed_after(folder, moves, disk):
    """Returns how many moves had been made, the last of them perhaps not yet saved."""
    with another_process(PLAYING, folder, disk) as game:
        made = [game.stdout.readline() for _ in range(moves)]
        game.kill()
        return int([*made, *game.stdout][-1])


@pytest.mark.parametrize(("moves", "disk"), [(2, "fine"), (47, "fine"), (230, "fine"), (120, "stuck")])
def test_killing_the_game_at_full_speed_loses_one_move_at_most(home, moves, disk):
    made = killed_after(home.folder, moves, disk)
    [waiting] = home.unfinished()
    _, match, _ = home.open(waiting.id)
    assert made - 1 <= match.moves_made <= made
    assert match.state == played(start("full-cycle")[0], match.moves_made).state
    home.close()
    assert not home.notices()
    assert list(home.folder.glob("matches/*")) == [home.folder / waiting.id]


def test_a_crash_loses_nothing_more_when_the_disk_is_then_full(home, break_disk):
    made = killed_after(home.folder, 20, "stuck")
    [left] = home.folder.glob("matches/*.journal")
    break_disk(errno.ENOSPC)
    assert home.open(id_of(left))[1].moves_made >= made - 1


def journal_of(path, moments, sitting):
    written, last = journal.Journal(path), None
    for match in moments:
        written.add(last := record.record_of(match, sitting, last))
    kept = path.read_bytes()
    written.remove()
    path.write_bytes(kept)


def test_a_journal_follows_take_backs_and_ignores_a_half_written_line(tmp_path):
    first, sitting = start()
    steps = played(first, 9).steps()
    path = tmp_path / "journal"
    journal_of(path, [*steps, steps[4], steps[5], steps[6]], sitting)
    path.write_bytes(path.read_bytes()[:-3])
    assert list(journal.last_record(path).moves) == steps[5].entries()


def test_after_a_power_cut_a_journal_that_is_behind_does_not_undo_the_record(home, tmp_path):
    first, sitting = start()
    save, match = home.new_save(), played(first, 30)
    save.keep(played(first, 3), sitting)
    path = (home.folder / save.id).with_suffix(".journal")
    behind = path.read_bytes()
    save.keep(match, sitting)
    save.close()
    path.write_bytes(behind)
    assert [home.open(each.id)[1].state for each in home.unfinished()] == [match.state]


def test_a_match_open_in_one_copy_cannot_be_resumed_or_given_up_in_another(home):
    with another_process(PLAYING, home.folder, "fine") as game:
        try:
            assert [game.stdout.readline() for _ in range(2)] == ["1\n", "2\n"]
            [open_there] = home.folder.glob("matches/*.journal")
            for attempt in (home.open, home.give_up):
                with pytest.raises(GameError, match="open in another"):
                    attempt(id_of(open_there))
        finally:
            game.kill()
    assert home.open(home.unfinished()[0].id)[1].moves_made >= 1


def test_a_match_played_on_in_both_copies_becomes_two_matches(launch):
    here, there = launch(), launch()
    path, _ = saved(here)
    mine, match, sitting = here.open(id_of(path))
    mine.close()
    theirs, _, _ = there.open(id_of(path))
    theirs.keep(played(match, 9), sitting)
    theirs.close()
    mine.keep(match.finish_early(), sitting)
    assert sorted(here.open(each.id)[1].moves_made for each in here.unfinished()) == [30, 39]


def test_two_copies_at_once_keep_all_of_each_others_matches_settings_and_rules(home):
    copies = [another_process(BUSY_EVENING, home.folder, setting) for setting in ("felt", "back")]
    for copy in copies:
        assert copy.stdout.readline() == "70\n"
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [copy.communicate()[0] for copy in copies] == ["[]\n", "[]\n"]
    assert (home.settings.felt, home.settings.back) == ("felt 7", "back 7")
    assert (len(home.matches().finished), len(home.unfinished()), len(home.rule_sets())) == (8, 8, 4)
    assert home.notices() == set_aside(home) == []


def test_a_match_that_another_copy_closes_while_it_is_being_listed_is_not_written_twice(launch, monkeypatch):
    here, there = launch(), launch()
    match, sitting = start()
    theirs, claim = there.new_save(), Save.claim
    theirs.keep(match := played(match, 9), sitting)

    def claim_just_after_they_finish(save):
        monkeypatch.setattr(Save, "claim", claim)
        theirs.keep(played(match, None), sitting)
        theirs.close()
        claim(save)

    monkeypatch.setattr(Save, "claim", claim_just_after_they_finish)
    assert (len(here.matches().finished), here.unfinished(), here.notices()) == (1, [], [])
    assert list(here.folder.glob("matches/*")) == []


def test_what_a_killed_game_half_wrote_is_cleared_from_every_folder(home):
    folders = [home.folder / name for name in (".", "matches", "history", "puzzles", "rules", "set-aside")]
    for folder in folders:
        folder.mkdir(exist_ok=True)
        (folder / ".person-0123456789ab.0a1b2c3d.tmp").write_text('{"form')
        (folder / "notes.tmp").write_text("Not the game’s")
    home.unfinished()
    assert sorted(home.folder.rglob("*.tmp")) == sorted(folder / "notes.tmp" for folder in folders)


def test_a_copy_that_opens_while_another_is_saving_costs_it_nothing(home, launch, monkeypatch):
    opening, sync = [launch()], os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: opening.pop().unfinished() if opening else sync(file))
    disk.write(home.folder / "history.index", b"whole")
    assert (opening, (home.folder / "history.index").read_bytes()) == ([], b"whole")
