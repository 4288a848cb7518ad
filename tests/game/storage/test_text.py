from contextlib import suppress

import pytest

from game.storage.text import decode, printable
from tests.game.storage.files import RESAVED


@pytest.mark.parametrize("how", list(RESAVED)[:7])
def test_text_reads_the_same_however_an_editor_saved_it(how):
    assert decode(RESAVED[how]("Zoë’s rules\nline two\n")) == "Zoë’s rules\nline two\n"


@pytest.mark.parametrize(
    "opening", ['{"format":1,', '{\n  "format": 1,', '{\n\t"game": 1,', '{ "hand": 1,', "\n{"]
)
@pytest.mark.parametrize("name", ["é", "ÀÉÎÕÜ", "Zoë’s", "ŕ⌾", "8♠ 9♠ 10♠", "李小龙", "coding: latin-1"])
@pytest.mark.parametrize("how", list(RESAVED)[:7])
def test_an_unusual_name_is_not_taken_for_another_encoding(opening, name, how):
    for written in (f'{opening}"name": "{name}"}}', f'{opening}"name": "{name}"}}\n'):
        assert decode(written.encode()) == written
        with suppress(UnicodeEncodeError):
            assert decode(RESAVED[how](written)) == written


def test_a_last_letter_in_windows_1252_is_not_taken_for_a_cut():
    assert decode("Zoë".encode("cp1252")) == "Zoë"


def test_printed_text_cannot_break_a_line_or_steer_the_terminal():
    assert printable("A\x1b[2J\nB\u2028ë") == "A [2J B ë"


def test_a_byte_that_windows_1252_lacks_spoils_only_its_own_letter():
    assert decode(b'{"format": 1, "name": "Fran\x8dois"}').endswith('ois"}')
