import json
import shutil
import time

import pytest

from game.players.sitting import Player
from game.text.dates import day_phrase
from payme.main import main
from tests.game.storage.files import FORMAT_1, FORMAT_2, edit, saved


@pytest.fixture
def history(home, monkeypatch, capsys):
    monkeypatch.setenv("PAYME_HOME", str(home.folder))

    def run(*words):
        assert main(["history", *words]) == 0
        return capsys.readouterr()

    return run


def test_an_empty_folder_lists_nothing(history):
    assert json.loads(history("--json").out) == {"finished": [], "unfinished": [], "people": []}


def test_people_are_counted_in_whole_unassisted_matches_only(home, history):
    matches = [
        saved(home, None, seats=2, seed=seed, game=game)
        for seed, game in enumerate(["pay-me", "play-or-pay"])
    ]
    saved(home, 5)
    for name in ("stand-in-win.json", "one-round-win.json"):
        shutil.copy(FORMAT_1 / name, home.folder / "history")
    shutil.copy(matches[0][0], home.folder / "history" / "conflicted copy.json")
    printed = history("--json")
    listed = json.loads(printed.out)
    assert listed["people"] == [
        {"name": "Ada", "matches": 2, "wins": sum(0 in m.public.winners for _, m in matches)}
    ]
    assert (len(listed["finished"]), len(listed["unfinished"])) == (4, 1)
    common = {"title": "Pay Me", "players": ["Player 1", "Ada"], "real_cards": False}
    assert {**common, "scores": [20, 25], "assisted": True, "ended_early": False} in listed["finished"]
    assert {**common, "scores": [0, 15], "assisted": False, "ended_early": True} in listed["finished"]
    assert "copy" in printed.err
    assert "Pay Me: Player 1 0, Ada 15 (ended early)" in history().out


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change its time zone for one process")
def test_a_date_is_the_day_that_it_was_here(home, monkeypatch, capsys):
    path, _ = saved(home, None)
    edit(path, "about", "saved", to="2026-02-18T03:30:00Z")
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("PAYME_HOME", str(home.folder))
        elsewhere.setenv("TZ", "PST8")
        time.tzset()
        main(["history"])
        in_the_game = str(day_phrase(home.matches().finished[0].saved))
    time.tzset()
    assert ("2026-02-17" in capsys.readouterr().out, in_the_game) == (True, "17 Feb 2026")


def test_a_folder_of_format_2_has_the_same_people_once_they_are_moved_and_follows_a_rename(home, history):
    shutil.copytree(FORMAT_2, home.folder, dirs_exist_ok=True, copy_function=shutil.copy)
    before = history("--json").out
    assert json.loads(before)["people"] == [{"name": "Ada", "matches": 3, "wins": 2}]
    home.change_settings(volume=1)
    home.flush()
    assert (home.folder / "people.json").exists() and history("--json").out == before
    home.change_people(lambda people: people.renamed(Player("Ada", "fox"), "Nan"))
    home.flush()
    assert history("--json").out == before.replace("Ada", "Nan")


def test_a_folder_of_format_1_has_the_same_people_once_they_are_moved(home, history):
    (home.folder / "history").mkdir()
    shutil.copy(FORMAT_1 / "settings.json", home.folder)
    for name in ("pay-me.json", "fan-tan.json", "stand-in-win.json"):
        shutil.copy(FORMAT_1 / name, home.folder / "history")
    before = history("--json").out
    names = {tuple(match["players"]) for match in json.loads(before)["finished"]}
    assert names == {("Ada", "Bo", "Zoë"), ("Player 1", "Ada")}
    home.change_settings(volume=1)
    home.flush()
    assert (home.folder / "people.json").exists() and history("--json").out == before
