import pygame
import pytest

from assets import system_fonts
from assets.system_fonts import SystemFont, can_show, system_font_for
from game.players.names import why_undrawable
from scenes.paint import fallback_fonts, lettering

SARA, COHEN, DAN = "שרה", "כהן", "דן"


def forget():
    for remembering in (system_font_for, fallback_fonts.runs, lettering.width_of):
        remembering.cache_clear()


@pytest.fixture
def hebrew(monkeypatch):
    """A computer with a font for Hebrew, and for nothing else."""
    system_font = SystemFont("any", "Hebr", True)
    monkeypatch.setattr(
        fallback_fonts, "system_font_for", lambda letter: system_font if "א" <= letter <= "ת" else None
    )
    forget()
    yield
    forget()


def needs_a_font_for(name):
    if why_undrawable(name, can_show):
        pytest.skip(f"this computer has no font for {name}")


def pixels(text):
    return pygame.image.tobytes(lettering.line(text, "sans", 30, "white"), "RGBA")


def ink(text):
    return pygame.mask.from_surface(lettering.line(text, "sans", 60, "white"))


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        (f"{SARA} {COHEN} scored 5.", [COHEN, " ", SARA, " scored 5."]),
        (f"Pass to {SARA}-{COHEN}", ["Pass to ", COHEN, "-", SARA]),
        (f"{SARA}, {DAN} and Bo", [SARA, ", ", DAN, " and Bo"]),
        (f"Bo paid {SARA}. {DAN} won.", ["Bo paid ", SARA, ". ", DAN, " won."]),
        (f"{SARA} {COHEN}…", ["…", COHEN, " ", SARA]),
        (f"{SARA} 25", [SARA, " 25"]),
        ("Bo 中\n", ["Bo □□"]),
    ],
)
def test_a_name_runs_leftward_inside_a_sentence_that_does_not(hebrew, line, from_the_left):
    assert [run.text for run in fallback_fonts.runs(line)] == from_the_left


@pytest.mark.parametrize("name", ["王小明", "さくら", "김민준", "محمد", "שרה"])
def test_a_name_is_set_in_a_font_of_the_computers(name):
    needs_a_font_for(name)
    assert len({pixels(each) for each in (name, name[::-1], "□" * len(name))}) == 3


def test_arabic_letters_are_joined():
    needs_a_font_for("محمد")
    assert len(ink("محمد").connected_components()) == 1


def test_hebrew_starts_at_the_right():
    needs_a_font_for("לי")
    left, right = sorted(ink("לי").get_bounding_rects(), key=lambda letter: letter.left)
    assert right.height > left.height  # the tall lamed is written first


def test_the_caret_moves_leftward_through_hebrew():
    needs_a_font_for(SARA)
    name = f"{SARA} {COHEN}"
    places = [lettering.caret_at(name, place, "sans", 30) for place in range(len(name) + 1)]
    assert places == sorted(set(places), reverse=True)
    assert (places[0], places[-1]) == (lettering.width_of(name, "sans", 30), 0)


def test_a_damaged_font_is_passed_over(monkeypatch, tmp_path):
    (tmp_path / "font.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(system_fonts, "installed", lambda: frozenset({"brokenhebrew"}))
    monkeypatch.setattr(pygame.font, "match_font", lambda *_: str(tmp_path / "font.ttf"))
    forget()
    assert fallback_fonts.runs(SARA)[0].text == "□□□"
    forget()
