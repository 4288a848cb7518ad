import errno

import pytest

from game.catalog import GAMES
from game.players.sitting import Player
from game.storage import settings_file
from game.storage.rule_sets import RuleSet
from game.storage.settings import Settings
from tests.game.storage.files import FORMAT_1, RESAVED, edited, set_aside

GOOD = (FORMAT_1 / "settings.json").read_bytes()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_settings_are_remembered_with_the_last_game_of_any_kind(home, launch, game):
    chosen = {"volume": 0, "window": (1000, 700), "lineup": (Player("Zoë", "moon"),)}
    home.change_settings(**chosen)
    home.change_settings(game=RuleSet("Ours", game.rules))
    home.close()
    assert launch().settings == home.settings == Settings(**chosen, game=RuleSet("Ours", game.rules))


def test_settings_of_format_1_still_read(home, path):
    path.write_bytes(GOOD)
    read = home.settings
    assert (read.speed, read.volume, read.lineup[2].name, read.game.rules.ace_high) == (
        "brisk",
        40,
        "Zoë",
        True,
    )


def test_a_setting_that_is_missing_takes_its_default():
    assert settings_file.decode(b'{"format": 1, "muted": true}') == Settings(muted=True)


@pytest.mark.parametrize("how", RESAVED)
def test_settings_that_went_through_an_editor_read_the_same(how):
    assert settings_file.decode(RESAVED[how](GOOD.decode())) == settings_file.decode(GOOD)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (GOOD[:80], "cut short")],
)
def test_settings_that_cannot_be_read_are_set_aside_and_never_written_over(home, path, data, cause):
    path.write_bytes(data)
    assert home.settings == Settings()
    home.change_settings(muted=True)
    home.close()
    assert [cause in str(notice) for notice in home.notices()] == [True]
    assert set_aside(home) == [data]


def test_one_wrong_setting_does_not_cost_the_others(home, launch, path):
    path.write_bytes(edited(GOOD, "volume", to=400))
    assert (home.settings.volume, home.settings.speed) == (70, "brisk")
    assert "volume" in str(home.notices()[0])
    home.close()
    assert launch().settings == home.settings


def test_a_newer_versions_settings_stay_as_they_are_and_ours_are_kept_beside_them(home, launch, path):
    home.change_settings(muted=True)
    home.close()
    path.write_bytes(b'{"format": 99}')
    home.change_settings(volume=1)
    home.close()
    assert (path.read_bytes(), set_aside(home)) == (b'{"format": 99}', [])
    assert launch().settings == Settings(muted=True, volume=1)


def test_a_setting_that_only_a_later_version_knows_is_kept(home, path):
    path.write_bytes(b'{"format": 1, "Felt": "Blue", "SPEED": "Brisk", "confetti": false}')
    home.change_settings(muted=True)
    home.close()
    assert (home.settings.felt, home.settings.speed) == ("blue", "brisk")
    assert b'"confetti": false' in path.read_bytes()


def test_two_copies_keep_each_others_changes(launch):
    here, there = launch(), launch()
    assert here.settings == there.settings
    here.change_settings(volume=1)
    here.close()
    there.change_settings(muted=True)
    there.close()
    assert launch().settings == Settings(volume=1, muted=True)


ADA, BO, CY = (Player(name, "fox") for name in ("Ada", "Bo", "Cy"))
RUMMY, FAN_TAN, MICHIGAN = (RuleSet(GAMES[at].stored_title, GAMES[at].rules) for at in (0, -2, -1))


@pytest.mark.parametrize(
    ("name", "before", "ours", "theirs", "both"),
    [
        ("seen", (), ("welcome",), ("tips",), {"welcome", "tips"}),
        ("other_games", (RUMMY,), (FAN_TAN, RUMMY), (MICHIGAN, RUMMY), {RUMMY, FAN_TAN, MICHIGAN}),
    ],
)
def test_two_copies_keep_each_others_changes_to_one_list(launch, name, before, ours, theirs, both):
    (first := launch()).change_settings(**{name: before})
    first.close()
    here, there = launch(), launch()
    assert here.settings == there.settings
    for copy, value in ((here, ours), (there, theirs)):
        copy.change_settings(**{name: value})
        copy.close()
    here.change_settings(muted=True)  # it still has only its own list
    here.close()
    kept = getattr(launch().settings, name)
    assert (set(kept), len(kept)) == (both, len(both))


def test_a_setting_given_the_value_that_it_had_does_not_undo_another_copys_change(launch):
    here, there = launch(), launch()
    assert here.settings == there.settings
    here.change_settings(other_lineup=(ADA, BO))
    here.close()
    there.change_settings(lineup=(CY,), other_lineup=())
    there.close()
    assert launch().settings == Settings(lineup=(CY,), other_lineup=(ADA, BO))


def test_on_a_read_only_disk_a_change_holds_and_is_saved_on_quitting(home, launch, break_disk):
    cure = break_disk(errno.EROFS)
    home.change_settings(volume=1)
    home.close()
    assert home.settings.volume == 1
    assert "read-only" in str(home.unsaved.cause)
    cure()
    home.close()
    assert (launch().settings, home.unsaved) == (Settings(volume=1), None)
