import json

import pytest
from msgspec.structs import replace

from game.catalog import GAMES, new_match
from game.chips.rules import PlayOrPayRules
from game.core.errors import GameError
from game.core.match import MOST_MOVES
from game.players.sitting import Player
from game.storage import record
from game.storage.document import LARGEST_FILE
from tests.game.storage.files import FORMAT_1, RESAVED, edited
from tools.sample_matches import onward, played, start

GOOD = (FORMAT_1 / "pay-me.json").read_bytes()
FINAL_SCORES = {
    "pay-me": (0, 5, 90),
    "play-or-pay": (2, 53, 5),
    "fan-tan": (71, 37, 42),
    "michigan": (57, 42, 39),
}


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_a_record_of_any_game_reads_back_as_the_same_position(game):
    match, sitting = start(game)
    match = played(match, 40)
    again, seated = record.read(record.encode(match, sitting))
    assert (again.state, again.entries(), seated) == (match.state, match.entries(), sitting)


@pytest.mark.parametrize("game", FINAL_SCORES)
def test_a_record_of_format_1_still_plays_to_the_same_scores(game):
    match, _ = record.read((FORMAT_1 / f"{game}.json").read_bytes())
    assert match.public.finished
    assert match.public.scores == FINAL_SCORES[game]


def test_a_record_holds_its_rules_in_full_and_one_move_a_line():
    match, sitting = start()
    match = played(match, 10)
    data = record.encode(match, sitting)
    assert set(json.loads(data)["rules"]) == {"game", *match.rules.__struct_fields__}
    assert [line.strip(' ",') for line in data.decode().splitlines()[-12:-2]] == match.entries()


@pytest.mark.parametrize("how", RESAVED)
def test_a_record_that_went_through_an_editor_or_the_mail_reads_the_same(how):
    assert record.decode(RESAVED[how](GOOD.decode())) == record.decode(GOOD)


@pytest.mark.parametrize(
    "name", ["../../x", "CON", '"moves": [', "{0} %s", "李小龙 👩‍👩‍👧", "a\nb", "x" * 20]
)
def test_a_name_is_any_text(name):
    match, sitting = start(seats=2)
    sitting = replace(sitting, players=(Player(name, "star"), sitting.players[1]))
    data = record.encode(played(match, 5), sitting)
    assert record.read(data)[1] == sitting
    assert record.decode_start(data[:-8]).about.sitting == sitting


@pytest.mark.parametrize(
    ("keys", "value"),
    [(("format",), 1.0), (("format",), "1"), (("about", "sitting", "players", 0, "level"), " Human ")],
)
def test_a_format_or_a_choice_reads_as_it_was_meant(keys, value):
    assert record.decode(edited(GOOD, *keys, to=value)) == record.decode(GOOD)


REFUSED = {
    "is empty": b" \r\n",
    "is cut short": GOOD[:200],
    "not valid JSON at line 2": GOOD.replace(b'"format":', b'"format"'),
    "does not start with": b"Dear Ada,",
    'has no "format"': b'{"name": "package"}',
    "should be a whole number": edited(GOOD, "format", to="one"),
    "newer version": b'{"format": 99, "all": "different"}',
    r"newer version of Pay Me \(format 98": edited(GOOD, "format", to="98"),
    "larger than 20 MB": GOOD + b" " * 20_000_000,
    "nested more than 16": b'{"format": 1, "x": ' + b"[" * 16 + b"]" * 16 + b"}",
    "nested more than": b"[" * 1_000_000,
    '"seed" should be a whole number from 0 to 999999999, not -1': edited(GOOD, "seed", to=-1),
    '"wild_limit" under "rules" should be "half", .* or "two-naturals", not "most"': edited(
        GOOD, "rules", "wild_limit", to="most"
    ),
    'no "wild_limits" under "rules"; did you mean "wild_limit"': edited(
        GOOD, "rules", "wild_limits", to="none"
    ),
    'should be "rummy", "play-or-pay", "fan-tan" or "michigan", not "bridge"': edited(
        GOOD, "rules", "game", to="bridge"
    ),
    "2 to 8 players": edited(GOOD, "seats", to=10**9),
    "4 seats, but the file lists 3 under .players.": edited(GOOD, "seats", to=4),
    "lists 1 under .scores.": edited(GOOD, "about", "result", "scores", to=[0]),
    "longer than 20": edited(GOOD, "about", "sitting", "players", 0, "name", to="x" * 21),
    "no computer player called 'wizard'": edited(
        GOOD, "about", "sitting", "players", 0, "stand_in", to="wizard"
    ),
    "should be a date and time": edited(GOOD, "about", "saved", to="yesterday"),
    "belongs under": edited(GOOD, "ace_high", to=True),
    "Move 2, 'discard 7H', cannot be played. Draw a card first": edited(GOOD, "moves", 1, to="discard 7H"),
    "'shout' is not a move": edited(GOOD, "moves", 1, to="shout"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_record_is_refused_with_its_cause(cause):
    with pytest.raises(GameError, match=cause):
        record.read(REFUSED[cause])


def test_a_record_cut_anywhere_among_its_moves_keeps_every_whole_move():
    moves = record.decode(GOOD).moves
    first = GOOD.index(b'"moves": [') + len(b'"moves": [')
    for end in range(first, first + 300):
        assert record.decode_start(GOOD[:end]).moves == moves[: GOOD[first:end].count(b'"') // 2]


def test_a_record_built_on_the_last_one_is_the_same_as_one_built_afresh():
    first, sitting = start()
    moments = list(onward(first))
    last = (None, None)
    for match in [first, *moments[:60], moments[59], moments[20], *moments[25::7]]:
        last = match, record.record_of(match, sitting, last[1], last[0])
        afresh = record.record_of(match, sitting)
        assert (last[1].moves, last[1].about.result) == (tuple(match.entries()), afresh.about.result)
    assert sum(last[1].about.result.calls) == sum(entry.startswith("call") for entry in match.entries()) > 0


@pytest.mark.parametrize("zeros", [0, 1, 2, 3001, 3004])
def test_a_record_cut_at_any_byte_or_ending_in_zeros_keeps_its_first_moves(zeros):
    for end in range(len(GOOD) - 204, len(GOOD) - 200):
        assert record.decode_start(GOOD[:end] + b"\0" * zeros).moves[:50] == record.decode(GOOD).moves[:50]


def test_a_long_record_reads_back_and_the_longest_fits_in_a_file():
    long = replace(record.decode(GOOD), moves=("pay",) * 50_001)
    assert record.decode(long.encoded()) == long
    assert len(replace(long, moves=("play 7H",) * MOST_MOVES).encoded()) < LARGEST_FILE


def test_a_match_ends_with_the_hand_in_play_before_its_record_can_outgrow_the_limit(monkeypatch):
    monkeypatch.setattr("game.core.match._LAST_DEAL_BY", 100)
    match = played(new_match(PlayOrPayRules(chips=200, hands="until-broke"), 2, 1))
    assert (match.public.round, match.public.ended_early) == (2, True)
    assert record.read(record.encode(match, start(seats=2)[1]))[0].state == match.state
