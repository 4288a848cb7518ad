import subprocess
import sys

import pytest

from assets.fonts import FILES, covers, font


def test_each_face_is_a_different_font_and_grows_with_its_size():
    assert len({(font(face, 40).name, font(face, 40).style_name) for face in FILES}) == len(FILES)
    assert font("sans", 40).size("Pay Me")[0] > 1.8 * font("sans", 20).size("Pay Me")[0]


@pytest.mark.parametrize("character", "aZ9 '-éñŁßếЖΩ")
def test_latin_greek_and_cyrillic_names_can_be_shown(character):
    assert covers(character)


@pytest.mark.parametrize("character", ["中", "😀", "ש", "\0", "\n", "\u200b", "\ud800"])
def test_a_character_that_would_print_as_a_box_or_as_nothing_is_not_covered(character):
    assert not covers(character)


def test_fonts_still_work_after_pygame_is_restarted():
    # In a process of its own, so that other tests keep their fonts.
    program = (
        "import pygame\nfrom assets.fonts import font\n"
        "for _ in range(3):\n pygame.font.init(); print(font('sans', 20).size('Pay Me')); pygame.quit()"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines()[-3:] == [str(font("sans", 20).size("Pay Me"))] * 3
