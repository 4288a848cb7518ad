import pytest

from game.storage.text import decode, printable
from tests.game.storage.files import RESAVED


@pytest.mark.parametrize("how", list(RESAVED)[:7])
def test_text_reads_the_same_however_an_editor_saved_it(how):
    assert decode(RESAVED[how]("Zoë’s rules\nline two\n")) == "Zoë’s rules\nline two\n"


def test_utf_8_that_is_cut_in_the_middle_of_a_letter_keeps_its_other_letters():
    assert decode("Zoë 7♥".encode()[:-1]).startswith("Zoë 7")


def test_a_last_letter_in_windows_1252_is_not_taken_for_a_cut():
    assert decode("Zoë".encode("cp1252")) == "Zoë"


def test_printed_text_cannot_break_a_line_or_steer_the_terminal():
    assert printable("A\x1b[2J\nB\u2028ë") == "A [2J B ë"
