import pygame
from pygame import FRect

from game.storage.settings import Settings
from scenes import theme
from scenes.paint import lettering
from scenes.paint.canvas import Canvas


def test_two_centred_lines_leave_no_word_alone():
    canvas, text = Canvas(theme.SMALLEST, Settings()), "Play the next card, or pay a chip to the pot."
    canvas.paragraph(text, FRect(0, 0, canvas.text_width(text, theme.BODY) - 5, 60), theme.BODY, "centre")
    assert [line for line, _ in canvas.words] == ["Play the next card, or", "pay a chip to the pot."]


def test_a_last_word_takes_its_neighbour_down_with_it():
    canvas, text = Canvas(theme.SMALLEST, Settings()), "Bo has no 7♥ and pays 1."
    canvas.paragraph(text, FRect(0, 0, canvas.text_width(text, theme.BODY) - 5, 60), theme.BODY)
    assert [line for line, _ in canvas.words] == ["Bo has no 7♥ and", "pays 1."]


def test_a_no_break_space_looks_like_any_other_but_keeps_its_words_together():
    french, plain = "Qui joue\N{NO-BREAK SPACE}?", "Qui joue ?"
    lines = (lettering.line(each, "sans", 16, "white") for each in (french, plain))
    assert len({pygame.image.tobytes(line, "RGBA") for line in lines}) == 1
    width = lettering.width_of("Qui joue", "sans", 16)
    assert lettering.wrapped(french, "sans", 16, width) == ("Qui", french[4:])


def test_a_name_that_the_italic_lacks_is_set_upright_and_not_as_boxes():
    def drawn(text, face):
        return pygame.image.tobytes(lettering.line(text, face, 16, "white"), "RGBA")

    assert drawn("Иван", "italic") == drawn("Иван", "sans")
    assert drawn("Zoé", "italic") != drawn("Zoé", "sans")
