"""Files from each release, and what keeps this release's files safe from the next house rule."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import asdict, replace

from game.players.sitting import Player
from game.rummy.rules import RummyRules
from game.solo import daily, ladder
from game.solo.tiers import mistakes_of
from game.storage import record
from game.storage.data_folder import DataFolder
from game.storage.document import FORMAT
from game.storage.migration import FORMER_SETTINGS
from game.storage.progress import Progress
from game.storage.rule_sets import RuleSet
from tests.game.storage.files import FORMAT_1, FORMAT_2, edited, saved, set_aside
from tools.sample_matches import played, start
from tools.stored_fields import stored_fields

HOUSE = RummyRules(
    last_hand=5, showdown=True, dealt_call=True, double_from=2, ends_at=300, stake="point", joker_points=0
)
SCORES = {
    "history/house-rules.json": (110, 0),
    "history/master.json": (0, 15),
    "history/daily.json": (45, 15, 15),
    "history/ladder.json": (0, 110),
    "history/last-hand-lowered.json": (0, 15),
    "history/hands-lowered.json": (48, 38, 64),
    "matches/ladder-practice.json": (0, 15),
    "matches/phones.json": (0, 10, 15),
}


class NextRules(RummyRules, frozen=True, kw_only=True, tag="rummy"):
    """As a later release might have them."""

    trial: bool = False


@pytest.fixture
def released(home):
    """A folder as the release with format 2 left it."""
    # The default way to copy calls a function that wine 8 lacks.
    shutil.copytree(FORMAT_2, home.folder, dirs_exist_ok=True, copy_function=shutil.copy)
    yield home
    assert (home.notices(), set_aside(home)) == ([], [])


def test_the_format_is_raised_whenever_what_a_file_can_hold_changes():
    listed = Path(__file__).parent / "fields" / f"format-{FORMAT}.txt"
    assert stored_fields() == listed.read_text("utf-8").splitlines(), (
        f"If format {FORMAT} has been released, raise FORMAT. Then list its fields with tools.stored_fields."
    )


def test_a_new_setting_shows_among_the_stored_fields():
    added = set(stored_fields((NextRules,))) - set(stored_fields())
    assert 'NextRules.trial: {"default": false, "type": "boolean"}' in added


def test_every_kind_of_file_is_written_in_the_one_format(home):
    saved(home)
    saved(home, None)
    home.change_settings(muted=True)
    home.keep_rule_set(RuleSet("Ours", RummyRules()))
    home.add_progress(Progress("Ada", ("101",)))
    home.close()
    assert [json.loads(path.read_bytes())["format"] for path in home.folder.rglob("*.json")] == [FORMAT] * 5


@pytest.mark.parametrize("match_id", SCORES)
def test_a_record_of_format_2_plays_to_the_same_scores(released, match_id):
    assert released.open(match_id)[1].public.scores == SCORES[match_id]


@pytest.mark.parametrize("name", ["history/house-rules", "history/daily", "history/master", "matches/phones"])
def test_a_record_of_format_2_loses_nothing_when_it_is_written_again(name):
    data = (FORMAT_2 / f"{name}.json").read_bytes()
    again, first = json.loads(record.decode(data).encoded()), json.loads(data)
    assert holds(again, first | {"format": FORMAT})


def holds(later, earlier):
    if isinstance(earlier, dict):
        return all(holds(later[key], value) for key, value in earlier.items())
    if isinstance(earlier, list):
        return all(holds(*pair) for pair in zip(later, earlier, strict=True))
    return later == earlier


def test_settings_and_rule_sets_of_format_2_are_whole_before_and_after_a_change(released):
    assert released.rule_sets() == [released.settings.game] == [RuleSet("Ours", HOUSE)]
    assert released.settings.lineup[1] == Player("Cy", "owl", "master")
    released.change_settings(volume=10)
    released.close()
    first, again = (json.loads((each / "settings.json").read_bytes()) for each in (FORMAT_2, released.folder))
    first = {key: value for key, value in first.items() if key not in FORMER_SETTINGS}
    assert holds(again, first | {"format": FORMAT, "volume": 10})


@pytest.mark.parametrize(
    ("release", "switches", "levels"),
    [
        (FORMAT_1, {}, {"Ada": "some"}),
        (FORMAT_1, {"hints": False}, {"Ada": "none"}),
        (FORMAT_1, {"hints": False, "auto_arrange": True}, {"Ada": "all"}),
        (FORMAT_1, {"hints": False, "lineup": [], "known_people": []}, {"Player 1": "none"}),
        (FORMAT_2, {}, {"Ada": "all", "Zoë": "none"}),
        (FORMAT_2, {"hints": False, "help": [["ada", "some"]]}, {"Ada": "some", "Zoë": "none"}),
        (FORMAT_2, {"auto_arrange": True, "help": [["zoë", "none"]]}, {"Ada": "all", "Zoë": "none"}),
    ],
)
def test_the_help_switches_of_earlier_releases_become_each_persons_help(home, release, switches, levels):
    path = home.folder / "settings.json"
    home.folder.mkdir(exist_ok=True)
    path.write_text(json.dumps(json.loads((release / "settings.json").read_bytes()) | switches))
    assert {name: home.people.called(name).help for name in levels} == levels
    home.change_settings(volume=10)
    home.close()
    assert not FORMER_SETTINGS & json.loads(path.read_bytes()).keys()
    assert DataFolder(home.folder).settings == home.settings
    assert {name: DataFolder(home.folder).people.called(name).help for name in levels} == levels
    assert not home.notices()


def test_the_calendar_and_the_ladder_of_format_2_stand_and_practice_leaves_the_rung(released):
    matches = released.matches()
    assert [each.scores[0] for each in daily.DailyResults(matches.challenges, "Ada").first.values()] == [45]
    rung = ladder.rungs(matches.challenges, "Ada")[0]
    assert (rung.won, rung.waiting) == (1, None)
    assert {each.title for each in matches.unfinished} == {"Ladder practice", "Pay Me, house rules"}


def test_a_mistake_that_was_put_right_in_format_2_stays_so(released):
    progress, mistakes = released.progress("Ada"), mistakes_of("Ada", released.matches().finished)
    assert progress.first_time >= {"101"}
    assert [each.is_among(progress.solved) for each in mistakes] == [True, False, False]
    assert [each.is_among(progress.missed) for each in mistakes] == [False, True, False]


def test_history_is_right_about_stored_matches_that_were_cut_short_and_changes_no_file(released, launch):
    for home in (released, launch()):  # the second reads the index
        early = {each.id for each in home.matches().finished if each.ended_early}
        assert early == {"history/last-hand-lowered.json", "history/hands-lowered.json"}
    assert all((released.folder / name).read_bytes() == (FORMAT_2 / name).read_bytes() for name in SCORES)


def test_a_matchs_identity_is_the_same_in_every_release():
    stored = record.decode((FORMAT_2 / "history/house-rules.json").read_bytes())
    later = NextRules(**asdict(stored.rules))
    assert stored.identity == replace(stored, rules=later).identity == "a77356802d4bde5e6648"
    assert stored.identity != replace(stored, rules=replace(later, trial=True)).identity


@pytest.mark.parametrize("path", [FORMAT_1 / "pay-me.json", FORMAT_2 / "history/master.json"])
def test_a_synced_copy_from_an_earlier_release_counts_once(home, path):
    (folder := home.folder / "history").mkdir()
    (folder / "theirs.json").write_bytes(path.read_bytes())
    (folder / "ours.json").write_bytes(record.decode(path.read_bytes()).encoded())
    assert (len(home.matches().finished), len(set_aside(home))) == (1, 1)


def test_a_journal_that_a_later_release_left_is_untouched(home):
    match, sitting = start()
    whole = msgspec.json.encode({"type": "whole", "record": record.record_of(played(match, 3), sitting)})
    line = json.loads(edited(whole, "record", "rules", "trial", to=True)) | {"format": FORMAT + 1}
    (path := home.folder / "matches" / "a.journal").parent.mkdir()
    path.write_text(json.dumps(line))
    assert (home.unfinished(), json.loads(path.read_text()), set_aside(home)) == ([], line, [])
