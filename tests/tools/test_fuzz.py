from game.chance import Chance
from tools.fuzz import Target, escapes, targets


def test_damaged_input_only_ever_raises_the_games_own_errors():
    for name, cases in targets().items():
        for parse, sample in cases:
            parse(sample)
        assert list(escapes(cases, 400, Chance(1, name))) == []


def test_the_fuzzer_catches_a_parser_that_lets_another_error_out():
    assert list(escapes([Target(int, b"1234")], 50, Chance(1)))
