"""All that the engines tell a player can be translated."""

from datetime import date

import pytest

from game.catalog import GAMES, families, new_match
from game.catalog.titles import house_rules_title, match_title, shown_title
from game.core.cards import DECK, JOKER, read_card
from game.core.chance import Chance
from game.core.log import story
from game.players.sitting import Player, Sitting, placeholder_name
from tests.game.core.test_rulebooks import any_rules
from tests.game.text.shouting import SHOUTING

each_family = pytest.mark.parametrize("game", families(), ids=lambda game: game.name)


def left_in_english(texts):
    return {worded for worded in map(SHOUTING.word, texts) if worded != worded.upper()}


def test_every_card_has_a_name_of_its_own():
    names = [card.name for card in (*DECK, JOKER)]
    assert len(set(map(str, names))) == 53 and not left_in_english(names)
    assert [str(read_card(card).name) for card in ("7H", "AS", "KD", "JK")] == [
        "seven of hearts",
        "ace of spades",
        "king of diamonds",
        "joker",
    ]


@each_family
def test_the_rulebook_and_the_house_rules(game):
    schema, texts = game.engine.schema, []
    settings = [setting for chapter in schema.chapters for setting in chapter.settings]
    for rules in (game.rules, *(any_rules(game, seed) for seed in range(60))):
        for page in game.engine.rulebook(rules):
            texts += [page.title, page.note, *(each.text for each in page.paragraphs)]
            texts += [text for each in page.diagrams for text in (each.caption, *each.labels)]
        texts += [setting.label(rules) for setting in settings]
    for setting in settings:
        texts += [setting.title, setting.note, *(option.label for option in setting.options)]
        texts += setting.needs[1:] if setting.needs else ()
    for question in schema.quiz:
        texts += [question.text, *(text for each in question.replies for text in (each.label, each.detail))]
    assert not left_in_english([*texts, *(chapter.title for chapter in schema.chapters)])


@pytest.mark.parametrize("course", [game.course for game in GAMES if game.course])
def test_the_tutorials(course):
    texts = [course.blurb, course.farewell]
    for lesson in course.lessons:
        texts += [
            lesson.title,
            lesson.moral,
            *(text for step in lesson.steps for text in (step.say, step.why)),
        ]
    assert not left_in_english(texts)


@each_family
def test_the_log_of_a_round(game):
    match, chance = new_match(game.rules, 3, 1).enter("deal"), Chance("log")
    while match.public.turn is not None:
        match = match.play(chance.choice(match.legal_moves()))
    assert not left_in_english(line.text for line in story(match.public.history, ["A", "B", "C"]))


def test_a_title_that_the_game_gave_is_translated_and_a_familys_own_is_not():
    assert not left_in_english(shown_title(game.stored_title) for game in GAMES)
    assert SHOUTING.word(shown_title(house_rules_title(GAMES[0]))) == "PAY ME, HOUSE RULES"
    ladder = Sitting("Ladder", (), ladder=True)
    sittings = (Sitting("Ladder", ()), ladder, ladder.for_practice(), Sitting("", (), daily=date(2026, 3, 1)))
    assert [SHOUTING.word(match_title(each)) for each in sittings] == [
        "Ladder",
        "LADDER",
        "LADDER PRACTICE",
        "DAILY DEAL, 1 MAR 2026",
    ]


def test_the_titles_that_released_files_hold_are_never_reworded():
    released = {
        "Pay Me",
        "Quick Pay Me",
        "Full Cycle",
        "Full Cycle 22",
        "Three Thirteen",
        "Play or Pay",
        "Fan Tan",
        "Michigan",
    }
    assert released <= {game.stored_title for game in GAMES}


def test_a_placeholder_name_is_translated_and_a_typed_one_is_not():
    players = [Player(name, "") for name in (placeholder_name(2), "Player Two")]
    assert [SHOUTING.word(each.shown_name) for each in players] == ["PLAYER 2", "Player Two"]
    assert [each.has_placeholder_name for each in players] == [True, False]
