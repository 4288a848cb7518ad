import io
import json

import pytest

from payme.main import main
from tests.game.rummy.test_solver import KNOWN_HANDS


@pytest.fixture
def solve(capsys):
    def run(*words, status=0):
        assert main(["solve", *words]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_json_gives_the_melds_the_lay_offs_and_what_is_left(solve):
    printed = solve("--wild", "4", "--table", "5S 6S 7S", "--json", "5H", "JK", "7H", "8S", "AC")
    assert json.loads(printed) == {
        "points": 5,
        "melds": [["5H", "JK", "7H"]],
        "lay_offs": [{"onto": 0, "cards": ["8S"]}],
        "left": ["AC"],
    }


def test_cards_are_read_as_people_type_them(solve):
    printed = solve("--wild", "seven", "10h,", "J♥ joker", "ac")
    assert printed.splitlines() == ["Run 10–Q: 10♥ J♥ Joker", "Left over: A♣", "Points: 5"]


def test_a_table_meld_that_reads_two_ways_needs_its_reading(solve):
    assert "'set 2:' or 'set 7:'" in solve("--wild", "7", "--table", "7C 7D 2H 2S", "AC", status=2)
    assert "Points: 5" in solve("--wild", "7", "--table", "set 7: 7C 7D 2H 2S", "AC")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_batch_gives_a_line_for_each_hand_however_it_was_saved(solve, tmp_path, encoding):
    lines = KNOWN_HANDS.read_text(encoding="utf-8").splitlines()
    path = tmp_path / "hands.jsonl"
    path.write_bytes("\r\n".join([*lines, "", ""]).encode(encoding))
    printed = solve("--batch", str(path)).splitlines()
    assert [json.loads(line)["points"] for line in printed] == [json.loads(line)["points"] for line in lines]


@pytest.mark.parametrize("line", ["{", "[]", '{"wild": "7"}', '{"hand": "ZZ", "wild": 7}', '{"hand": "AC"}'])
def test_a_bad_line_of_a_batch_is_named(solve, monkeypatch, line):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO(b'{"wild": 7, "hand": "AC"}\n' + line.encode()))
    )
    assert "Line 2: " in solve("--batch", "-", status=2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["AC"], "which rank is wild"),
        (["--wild", "7"], "Name the cards"),
        (["--wild", "7", *["AC"] * 17], "the most is 16"),
        (["--wild", "7", "1X"], "not a card"),
        (["--wild", "7", "--table", "6H 5H 4H", "AC"], "from low to high: 4H 5H 6H"),
        (["--wild", "7", "--table", "5H JK JK", "AC"], "more wilds than naturals"),
        (["--wild", "7", "--table", "run 5H: 5H 6H 9H", "AC"], "out of place"),
        (["--game", "three-thirteen", "--wild", "7", "JK"], "without jokers"),
        (["--game", "fan-tan", "--wild", "7", "AC"], "has no melds"),
        (["--batch", "no-such-file"], "no-such-file"),
    ],
)
def test_bad_input_is_refused_with_the_cause(solve, words, cause):
    assert cause in solve(*words, status=2)


@pytest.fixture
def batch(tmp_path, capsys):
    def run(*lines):
        (tmp_path / "batch").write_text("\n".join(lines), encoding="utf-8")
        status = main(["solve", "--batch", str(tmp_path / "batch")])
        printed = capsys.readouterr()
        return status, [json.loads(line)["points"] for line in printed.out.splitlines()], printed.err

    return run


def test_a_batchs_keys_match_in_any_letter_case_and_others_are_ignored(batch):
    line = '{"HAND": "8S", "wild": 7, "Table": ["5S 6S 7S"], "Game": "Pay Me", "name": "x", "id": 1, "ID": 2}'
    assert batch(line) == (0, [0], "")


@pytest.mark.parametrize(
    ("key", "advice"), [("tabel", '"table"'), ("tables", '"table"'), ("ace_high", "--rules")]
)
def test_a_key_that_may_have_been_meant_gets_one_warning(batch, key, advice):
    status, points, warned = batch(*[f'{{"hand": "8S", "wild": 7, "{key}": ["5S 6S 7S"]}}'] * 2)
    assert (status, points, warned.count("\n")) == (0, [10, 10], 1)
    assert f'Line 1: "{key}" is ignored' in warned
    assert advice in warned


@pytest.mark.parametrize(
    ("hand", "cause"),
    [('""', "hand is empty"), ("[]", "hand is empty"), ('" , "', "hand is empty"), ("5", "text in")],
)
def test_a_batch_line_with_no_cards_is_refused(batch, hand, cause):
    status, _, said = batch(f'{{"hand": {hand}, "wild": 7}}')
    assert (status, cause in said) == (2, True)


def test_sixteen_cards_are_solved_for_the_round_of_twos(solve):
    hand = ["AS", "2S", "3S", "4H", "5H", "6H", "7C", "7D", "2C", "9S", "TS", "JS", "QD", "QH", "QC", "KD"]
    assert solve("--wild", "2", "--game", "three-thirteen", *hand).endswith("Left over: K♦\nPoints: 10\n")


@pytest.mark.parametrize("written_as", [1, 2])
def test_a_rule_set_written_by_hand_can_allow_swaps(solve, tmp_path, written_as):
    rules = {"game": "rummy", "swap_wilds": True, "stake": "round", "coin_worth": 5, "last_hand": 15}
    (path := tmp_path / "ours.json").write_text(
        json.dumps({"format": written_as, "name": "Ours", "rules": rules})
    )
    words = ("--rules", str(path), "--wild", "9", "--table", "5H JK 7H", "6H KC KD")
    assert solve(*words).splitlines()[0] == "Swap in 5♥ Joker 7♥: 6♥ for Joker"
    found = json.loads(solve(*words, "--json"))
    assert (found["points"], found["swaps"]) == (0, [{"onto": 0, "card": "6H", "wild": "JK"}])
