import json
import re
from collections import Counter

import pytest

from game.catalog import GAMES, new_match
from game.rummy.rules import RummyRules
from game.storage import record
from payme.main import main
from tests.game.careless import careless
from tests.game.storage.files import FORMAT_1, FORMAT_2, edited
from tools.checks import next_move
from tools.sample_matches import played, start

GOOD = (FORMAT_1 / "pay-me.json").read_bytes()


@pytest.fixture
def replay(tmp_path, capsys):
    """Replays these bytes, and checks that the file is left alone."""

    def run(data, *options, status=0):
        path = tmp_path / "match.json"
        path.write_bytes(data)
        assert main(["replay", *options, str(path)]) == status
        assert [each.read_bytes() for each in tmp_path.iterdir()] == [data]
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_an_unfinished_match_of_any_game_is_printed_in_words_and_as_json(replay, game):
    match, sitting = start(game)
    match = played(match, 30)
    data = record.encode(match, sitting)
    report = json.loads(replay(data, "--json"))
    assert (report["game"], report["finished"], report["scores"]) == (game, False, list(match.public.scores))
    dealt = next(event for event in report["events"] if event["event"] == "deal")
    assert dealt["hands"] == [list(map(str, hand)) for hand in match.steps()[1].state.hands]
    assert "Unfinished, in" in replay(data)


def test_the_story_runs_from_the_cut_to_the_final_scores(replay):
    lines = replay(GOOD).splitlines()
    assert "won the cut" in lines[2]
    assert [line for line in lines if line.startswith("Round")] == [f"Round {n}" for n in range(1, 6)]
    assert {"  New house rule. Aces: low or high.", "  The table agreed to play on."} <= set(lines)
    assert (lines[-4], lines[-3][:5]) == ("Final scores", "  1. ")


def test_the_events_are_enough_for_another_program_to_check_every_hand_and_score(replay):
    report = json.loads(replay(GOOD, "--json"))
    totals = [0, 0, 0]
    for event in report["events"]:
        kind = event["event"]
        if kind == "deal":
            hands = [Counter(hand) for hand in event["hands"]]
        elif kind in ("draw", "take", "discard"):
            hands[event["seat"]][event["card"]] += -1 if kind == "discard" else 1
        elif kind in ("meld", "lay-off"):
            hands[event["seat"]].subtract(event.get("cards") or event["meld"]["cards"])
        elif kind == "score":
            assert hands[event["seat"]] == Counter(event["left"])
            totals[event["seat"]] += event["points"]
    assert (report["finished"], report["scores"]) == (True, totals)
    assert any(totals)


def test_an_illegal_move_is_named_by_its_number(replay):
    assert "match.json: Move 3, 'draw'" in replay(edited(GOOD, "moves", 2, to="draw"), status=2)


def test_a_record_that_is_cut_short_is_refused(replay):
    assert "cut short" in replay(GOOD[:-40], status=2)


def test_a_name_cannot_steer_the_terminal(replay):
    assert "\x1b" not in replay(edited(GOOD, "about", "sitting", "players", 0, "name", to="\x1b[2J"))


def test_a_review_names_each_mistake_by_its_place_among_the_records_moves(replay):
    match, sitting = careless(rounds=1)
    match = match.change_rule("ace_high", True)
    while len(match.public.sheet) < 2:
        match = match.play(next_move(match, ["random", "greedy"]))
    data = record.encode(match, sitting)
    moves, mistakes = json.loads(data)["moves"], json.loads(replay(data, "--review", "--json"))["review"]
    assert mistakes[-1]["move"] > moves.index(next(each for each in moves if "ace_high" in each))
    assert all(
        moves[each["move"]] == each["played"] != each["better"] and each["cost"] > 0 for each in mistakes
    )
    assert replay(data, "--review").count(": deals ") == 2
    assert "review" not in json.loads(replay(data, "--json"))


@pytest.mark.parametrize("game", ["quick-pay-me", "fan-tan"])
def test_a_review_lists_every_choice_with_its_cost_and_grade(replay, game):
    data = record.encode(*careless(game, 3, 1))
    moves, found = json.loads(data)["moves"], json.loads(replay(data, "--review", "--json"))
    choices = found["choices"]
    assert {each["seat"] for each in choices} == {0, 1, 2}
    assert all(list(each) == ["move", "seat", "played", "best", "cost", "grade"] for each in choices)
    assert all(moves[each["move"]] == each["played"] for each in choices)
    assert all((each["grade"] == "best") == (each["cost"] == 0) for each in choices)
    mistakes = [each["move"] for each in choices if each["grade"] == "mistake"]
    assert [each["move"] for each in found["review"]] == (mistakes if game == "quick-pay-me" else [])


def test_a_match_that_a_change_of_rule_cut_short_is_said_to_have_ended_early(capsys):
    path = str(FORMAT_2 / "history/last-hand-lowered.json")
    main(["replay", path])
    assert "Ended early, so it is nobody’s win." in capsys.readouterr().out
    main(["replay", path, "--json"])
    assert json.loads(capsys.readouterr().out)["ended_early"] is True


def test_swaps_and_money_are_told(replay):
    rules = RummyRules(first_hand=13, last_hand=15, swap_wilds=True, stake="round", coin_worth=5)
    data = record.encode(played(new_match(rules, 3, 2)), start()[1])
    story = replay(data)
    assert re.search(r"swapped the \S+ for ", story) and "1 coin (0.05)." in story
    assert re.search(r"pays \w+ \d coins? \(0\.\d\d\)\n$", story)
    swap = next(event for event in json.loads(replay(data, "--json"))["events"] if event["event"] == "swap")
    assert swap["natural"] in swap["meld"]["cards"]
