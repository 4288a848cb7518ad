"""One list of people, and all that follows it."""

import errno
import json
import shutil
from datetime import date

import pytest
from msgspec.structs import replace

from game.analysis.family import GroupHistory, groups
from game.analysis.statistics import tallies
from game.core.errors import BadInput
from game.players.rivals import RIVALS
from game.players.sitting import PhoneSeat, Player
from game.solo import daily, ladder
from game.storage.data_folder import DataFolder
from game.storage.document import FORMAT
from game.storage.progress import Progress
from tests.game.storage.files import FORMAT_1, FORMAT_2, RESAVED, edit, set_aside
from tools.sample_matches import played, start

NNA, NAN, JO = Player("Nna", "fox"), Player("Nan", "cat"), Player("Jo", "bee")
BOT = Player("Bo", "owl", "regular")
DAY = date(2026, 3, 1)


def play(home, *players, moves=None, seed=1, **more):
    match, sitting = start("quick-pay-me", len(players), seed)
    sitting = home.new_sitting(replace(sitting, players=players, **more))
    home.change_people(lambda people: people.seated(sitting.players))
    save = home.new_save()
    save.keep(played(match, moves), sitting)
    save.close()
    return save.id


def finish(home, match_id):
    save, match, sitting = home.open(match_id)
    save.keep(played(match), sitting)
    save.close()


def rename(home, player, name):
    home.change_people(lambda people: people.renamed(player, name))


def merge(home, player, into):
    home.change_people(lambda people: people.merged(player, into))


def counts(home):
    found = {}
    for tally in tallies(home.matches().finished):
        found[tally.name] = found.get(tally.name, 0) + tally.matches
    return found


def names(home):
    return [each.name for each in home.people.known]


def test_a_renamed_person_keeps_everything_and_no_record_changes(home, launch):
    path = home.folder / play(home, NNA, JO)
    finish(home, daily.try_at(DAY, NNA, home))
    finish(home, ladder.match_against(RIVALS["pip"], NNA, 1, home))
    home.add_progress(Progress(NNA.person_id, ("101",)))
    home.change_person(NNA, help="all")
    before = path.read_bytes()
    rename(home, NNA, "Nan")
    home.close()
    again = launch()
    nan, matches = again.people.called("Nan"), again.matches()
    assert (nan.help, nan.earlier_names, again.progress(nan.id).solved) == ("all", ("Nna",), ("101",))
    assert daily.DailyResults(matches.challenges, nan.id).streak(DAY) == 1
    assert sum(ladder.rungs(matches.challenges, nan.id)[0][1:4]) == 1
    save, match, sitting = again.open(f"history/{path.name}")
    save.keep(match, sitting)
    save.close()
    assert sitting.names == ["Nan", "Jo"] and path.read_bytes() == before
    play(again, Player("Nan", "fox"), JO, seed=2)
    assert counts(again) == {"Nan": 3, "Jo": 2}
    assert len(groups(again.matches().finished)) == 1


@pytest.mark.parametrize("name", ["Nna", "Player 1"])
def test_a_name_that_was_given_up_is_someone_elses_who_inherits_nothing(home, name):
    first = Player(name, "fox")
    play(home, first, BOT)
    home.add_progress(Progress(first.person_id, ("101",)))
    rename(home, first, "Nan")
    play(home, first, BOT, seed=2)
    play(home, first, home.people.called("Nan").player, seed=3)
    play(home, first, BOT, seed=4)
    assert counts(home) == {"Nan": 2, name: 3}
    assert not home.progress(home.people.called(name).id).tried


def test_two_people_can_swap_names(home):
    play(home, NAN, JO)
    play(home, NAN, BOT, seed=2)
    for player, name in ((NAN, "X"), (JO, "Nan"), (NAN, "Jo")):
        rename(home, player, name)
    play(home, JO, BOT, seed=3)
    assert counts(home) == {"Jo": 3, "Nan": 1}


@pytest.mark.parametrize(("name", "reason"), [("JO", "already"), ("player 2", "no name"), ("", "1 to 20")])
def test_a_rename_is_refused_with_the_cause(home, name, reason):
    play(home, NAN, JO)
    with pytest.raises(BadInput, match=reason):
        rename(home, NAN, name)


def test_a_phone_keeps_its_seat_in_an_unfinished_match(home):
    match_id = play(home, NNA, JO, BOT, moves=3, phones=(PhoneSeat("Nna", "0" * 64),))
    rename(home, NNA, "Bo")
    sitting = home.open(match_id)[2]
    assert (sitting.names, sitting.on_phones) == (["Bo", "Jo", "Bo 2"], (0,))
    assert home.unfinished()[0].players == sitting.players


def test_a_merge_adds_up_and_parting_gives_each_their_own_back(home):
    for seed, player in enumerate((NNA, NAN, NAN)):
        play(home, player, BOT, seed=seed)
        home.add_progress(Progress(player.person_id, (f"10{seed + 1}",)))
    merge(home, NNA, NAN)
    home.add_progress(Progress("nan", ("104",)))
    assert (counts(home), names(home), len(home.progress("nan").solved)) == ({"Nan": 3}, ["Nan"], 4)
    home.change_people(lambda people: people.parted("nna"))
    assert counts(home) == {"Nan": 2, "Nna": 1}
    assert (home.progress("nna").tried, home.progress("nan").tried) == ({"101"}, {"102", "103", "104"})


def test_a_match_that_both_played_counts_once_for_the_one_who_stayed(home):
    play(home, NNA, NAN, JO)
    merge(home, NNA, NAN)
    (match,) = history = home.matches().finished
    assert [each.name for each in match.players] == ["Nna", "Nan", "Jo"]
    assert [(each.name, each.best) for each in tallies(history)] == [
        ("Jo", match.scores[2]),
        ("Nan", match.scores[1]),
    ]
    assert len(GroupHistory(history, groups(history)[0], True).pairs()) == 1


def test_of_two_tries_at_one_day_the_first_to_end_counts(home):
    for player in (NNA, NAN):
        finish(home, daily.try_at(DAY, player, home))
    first = daily.DailyResults(home.matches().challenges, "nna").first[DAY].id
    merge(home, NNA, NAN)
    assert daily.try_at(DAY, NAN, home) == first


def test_a_hidden_person_leaves_the_lists_until_they_play_again(home):
    play(home, NAN, JO)
    home.change_person(JO, hidden=True)
    assert (counts(home), names(home), groups(home.matches().finished)) == ({"Nan": 1}, ["Nan"], [])
    play(home, JO, BOT, seed=2)
    assert (counts(home), names(home)) == ({"Nan": 1, "Jo": 2}, ["Jo", "Nan"])


def test_a_person_named_like_the_computer_player_is_the_only_one_of_that_name(home):
    match_id = ladder.match_against(RIVALS["pip"], Player("Page Pip", "fox"), 1, home)
    assert home.open(match_id)[2].names == ["Page Pip", "Page Pip 2"]
    assert ladder.rungs(home.matches().challenges, "page pip")[0].waiting
    assert home.open(daily.try_at(DAY, Player("west", "fox"), home))[2].names == ["west", "West 2", "East"]


def test_two_copies_keep_each_others_changes_even_to_one_person(launch):
    here, there = launch(), launch()
    play(here, NNA, JO)
    assert names(there) == ["Nna", "Jo"]
    rename(here, NNA, "Nan")
    there.change_person(NNA, help="none")
    here.change_person(JO, sort_by_suit=True)
    here.close()
    there.close()
    people = launch().people
    assert (people.called("Nan").help, people.called("Jo").sort_by_suit) == ("none", True)


@pytest.fixture
def synced(home, launch, tmp_path_factory):
    """Makes a change on each of two computers, and opens the folder with the conflicting copy in it."""

    def sync(ours, theirs):
        play(home, NNA, JO)
        other = DataFolder(tmp_path_factory.mktemp("other"))
        shutil.copy(home.folder / "people.json", other.folder)
        for copy, change in ((home, ours), (other, theirs)):
            copy.change_people(change)
            copy.close()
        shutil.copy(other.folder / "people.json", home.folder / "people (conflicted copy).json")
        return launch()

    return sync


def test_a_sync_programs_conflicting_copy_is_combined_and_then_set_aside(synced, launch):
    home = synced(
        lambda people: people.seated([Player("Al", "key")]).with_changes(NNA, help="all"),
        lambda people: people.renamed(NNA, "Nan"),
    )
    home.change_person(JO, hidden=True)
    home.close()
    assert (names(launch()), launch().people.called("Nan").help) == (["Al", "Nan"], "all")
    assert len(set_aside(home)) == len(home.notices()) == 1


def test_two_computers_that_merge_opposite_ways_make_one_person_who_can_be_parted(synced):
    home = synced(lambda people: people.merged(NNA, JO), lambda people: people.merged(JO, NNA))
    assert names(home) == ["Jo"]
    home.change_people(lambda people: people.parted("nna"))
    assert counts(home) == {"Nna": 1, "Jo": 1}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=list(RESAVED))
def test_a_list_written_by_hand_needs_only_names(home, resave):
    people = [{"name": " Zoë\0", "help": "All"}, {"id": "Nna", "name": "Nan", "merged_into": "nobody"}]
    (home.folder / "people.json").write_bytes(resave(json.dumps({"format": 3, "people": people}, indent=2)))
    assert (names(home), home.people.get("zoë").help, home.people.of(NNA).name) == (
        ["Zoë", "Nan"],
        "all",
        "Nan",
    )
    assert not home.notices()


@pytest.mark.parametrize(("key", "value"), [("help", "lots"), ("hidden", 7), ("changed", [["name", -1]])])
def test_one_wrong_value_loses_nothing_else(home, launch, key, value):
    play(home, NNA, JO)
    rename(home, NNA, "Nan")
    home.close()
    damaged = edit(home.folder / "people.json", "people", 0, key, to=value)
    again = launch()
    assert names(again) == ["Nan", "Jo"] and "list of people could not be read" in str(again.notices()[0])
    again.close()
    assert (names(launch()), set_aside(home)) == (["Nan", "Jo"], [damaged])


@pytest.mark.parametrize(
    ("damage", "kept"),
    [(lambda data: data[:-40], ["Nan"]), (lambda data: data.replace(b"},", b"}"), ["Nan", "Jo"])],
    ids=["cut short", "a comma lost"],
)
def test_a_broken_list_keeps_everyone_who_is_whole(home, launch, damage, kept):
    play(home, NNA, JO)
    rename(home, NNA, "Nan")
    home.close()
    path = home.folder / "people.json"
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert (names(launch()), set_aside(home)) == (kept, [damaged])


def test_without_the_list_the_records_still_say_who_is_who(home, launch):
    play(home, NNA, BOT)
    rename(home, NNA, "Nan")
    play(home, NAN, BOT, seed=2)
    home.close()
    (home.folder / "people.json").write_bytes(b"\0")
    assert counts(launch()) == {"Nan": 2}


def test_a_newer_versions_list_is_left_alone(home, launch):
    (path := home.folder / "people.json").write_text(newer := json.dumps({"format": FORMAT + 1}))
    play(home, NAN, JO)
    assert (names(launch()), path.read_text()) == (["Nan", "Jo"], newer)


@pytest.mark.parametrize("release", [FORMAT_1, FORMAT_2])
def test_a_releases_people_move_out_of_the_settings_and_survive_a_full_disk(
    home, launch, break_disk, release
):
    stored = json.loads((release / "settings.json").read_bytes())
    shutil.copy(release / "settings.json", home.folder)
    cure = break_disk(errno.ENOSPC)
    home.change_settings(volume=3)
    home.flush()
    cure()
    home.close()
    people = launch().people
    assert [each.player for each in people.known] == [Player(**each) for each in stored["known_people"]]
    assert [each.name for each in people.known if each.sort_by_suit] == stored.get("sort_by_suit", [])
    assert "known_people" not in json.loads((home.folder / "settings.json").read_bytes())
