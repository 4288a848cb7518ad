import pytest

from game.core.chance import Chance
from game.core.errors import IllegalMove
from scenes.selftest.rig import driven_game
from tools.checks import Fault
from tools.fuzz import commands, phones, readers, screens
from tools.fuzz.damage import Target, escapes


def refuse(*_):
    raise IllegalMove("No.")


@pytest.mark.parametrize(("group", "tries"), [(readers, 150), (phones, 150), (commands, 20)])
def test_damaged_input_only_ever_raises_the_games_own_errors(tmp_path, group, tries):
    for name, cases in group.targets(tmp_path).items():
        for case in cases:
            case.parse(case.sample)
        assert list(escapes(cases, tries, Chance(1, name))) == []


def test_the_fuzzer_catches_a_parser_that_lets_another_error_out():
    assert list(escapes([Target(int, b"1234")], 50, Chance(1)))


def test_a_damaged_message_reaches_the_phones_hand_and_a_refusal_must_stop_there(tmp_path, monkeypatch):
    cases = phones.targets(tmp_path)["phone playing"]
    monkeypatch.setattr(
        "game.seat.rummy.seat.RummySeat.land", lambda seat, drop, position: int(drop.key[5:] or 0)
    )
    assert any("ValueError" in trace for _, trace in escapes(cases, 2000, Chance(1)))
    monkeypatch.setattr("phones.phone.Phone.take", refuse)
    with pytest.raises(Fault, match="not sent to the phone"):
        cases[0].parse(cases[0].sample)


def test_a_file_is_followed_to_its_screens_where_even_a_refusal_is_a_fault(tmp_path, monkeypatch):
    with driven_game(tmp_path / "game") as driver:
        (case,) = screens.targets(driver, tmp_path)["journal on screen"]
        assert case.parse(case.sample) == []
        monkeypatch.setattr("scenes.match.pause.Pause.draw", refuse)
        with pytest.raises(Fault, match="not shown"):
            case.parse(case.sample)
