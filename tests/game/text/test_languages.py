"""Each language's own grammar, numbers and dates."""

from datetime import date

import pytest

from game.text.dates import day_phrase
from game.text.languages import first_known, language, language_choices
from game.text.lists import any_of, listed
from game.text.messages import msg
from game.text.numbers import figure, money, points


def turn_of(name):
    return msg("{name}’s turn.", name=name)


def throw(card):
    return msg("Throw the {card}", card=card)


@pytest.mark.parametrize(
    "tag, text, words",
    [
        ("fr", turn_of("Ada"), "Au tour d’Ada."),
        ("fr", turn_of("Émile"), "Au tour d’Émile."),
        ("fr", turn_of("Yves"), "Au tour d’Yves."),
        ("fr", turn_of("Yann"), "Au tour de Yann."),
        ("fr", turn_of("Claude Ada"), "Au tour de Claude Ada."),
        ("fr", throw("7♠"), "Jeter le 7♠"),
        ("fr", throw("Q♠"), "Jeter la Q♠"),
        ("fr", throw("A♠"), "Jeter l’A♠"),
        ("fr", throw("Quentin"), "Jeter le Quentin"),
        ("fr", msg("The {card} is about as good.", card="Q♥"), "La Q♥ vaut à peu près autant."),
        ("es", throw("K♠"), "Tirar el K♠"),
        ("es", throw("J♠"), "Tirar la J♠"),
        ("es", throw("Quique"), "Tirar el Quique"),
        ("fr", listed(["Ada", "Bo", "Isabel"]), "Ada, Bo et Isabel"),
        ("es", listed(["Ada", "Bo", "Quique"]), "Ada, Bo y Quique"),
        ("es", listed(["Ada", "Isabel"]), "Ada e Isabel"),
        ("es", listed(["Ada", "Hierro"]), "Ada y Hierro"),
        ("es", any_of(["7♠", "8♠"]), "7♠ u 8♠"),
        ("fr", figure(-2.5), "−2,5"),
        ("es", money(1205), "12,05"),
        ("en", day_phrase(date(2026, 8, 1)), "1 Aug 2026"),
        ("fr", day_phrase(date(2026, 8, 1)), "1er août 2026"),
        ("fr", day_phrase(date(2026, 8, 21)), "21 août 2026"),
        ("es", day_phrase(date(2026, 8, 1)), "1 ago 2026"),
    ],
)
def test_words_agree_with_their_values(tag, text, words):
    assert language(tag).word(text) == words


@pytest.mark.parametrize(
    "tag, words",
    [
        ("en", ["0 points", "1 point", "1.5 points", "2 points"]),
        ("fr", ["0 point", "1 point", "1,5 point", "2 points"]),
        ("es", ["0 puntos", "1 punto", "1,5 puntos", "2 puntos"]),
    ],
)
def test_plurals(tag, words):
    assert [language(tag).word(points(count)) for count in (0, 1, 1.5, 2)] == words


@pytest.mark.parametrize(
    "locales, tag",
    [(["fr_CA.UTF-8"], "fr"), (["xx-XX", " ES-419;q=0.9", "en"], "es"), (["C"], "en"), ([], "en")],
)
def test_the_first_language_that_the_game_speaks_is_taken(locales, tag):
    assert first_known(locales) == tag


def test_each_language_is_offered_by_its_own_name():
    assert {("en", "English"), ("es", "Español"), ("fr", "Français")} <= set(language_choices())
