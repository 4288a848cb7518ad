"""Which language the window is in."""

import pygame
import pytest

from game.catalog import GAMES, new_match
from game.players.sitting import Player, Sitting
from game.rummy.rules import RummyRules
from payme.main import main
from scenes.match.launch import open_table, start_match
from scenes.options.lineup import players_for
from scenes.runtime.loop import Loop
from scenes.selftest.rig import driven_game
from tests.scenes.tables import hosted
from tests.scenes.visits import go, screen


@pytest.fixture
def system(monkeypatch):
    def set_to(*preferred, **variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
            monkeypatch.setenv(name, variables.get(name, ""))
        monkeypatch.setattr(
            pygame.system, "get_pref_locales", lambda: [{"language": tag} for tag in preferred]
        )

    return set_to


@pytest.mark.parametrize(
    "preferred, variables, word",
    [
        (["xx", "es", "fr"], {}, "Ajustes"),
        (["xx"], {}, "Settings"),
        (["es"], {"LC_ALL": "fr_CA.UTF-8"}, "Réglages"),
        (["en"], {"LANGUAGE": "xx:es", "LC_ALL": "fr_FR"}, "Ajustes"),
    ],
)
def test_it_follows_the_system(driver, system, preferred, variables, word):
    system(*preferred, **variables)
    driver.app.choose_language("")
    assert word in driver.words()


def test_the_setting_changes_it_at_once_and_is_kept(tmp_path):
    with driven_game(tmp_path) as driver:
        go(driver, "settings", "tab:2", "language:fr")
        assert "Cet écran" in driver.words()
    with driven_game(tmp_path) as driver:
        assert "Réglages" in driver.words()


@pytest.mark.parametrize("option, word", [([], "Réglages"), (["--language", "ES-mx"], "Ajustes")])
def test_the_command_line_comes_before_the_setting_and_leaves_it_alone(tmp_path, monkeypatch, option, word):
    with driven_game(tmp_path) as driver:
        driver.app.choose_language("fr")
    seen = []

    def one_frame(app):
        app.step(0, [])
        seen.extend([app.settings.language, *(text for text, _ in app.ui.words)])

    monkeypatch.setenv("PAYME_HOME", str(tmp_path))
    monkeypatch.setattr(Loop, "run", one_frame)
    assert main(option) == 0
    assert seen[0] == "fr" and word in seen


def test_an_unknown_language_is_refused_with_the_choices(capsys):
    assert main(["--language", "klingon"]) == 2
    assert "choose from en, " in capsys.readouterr().err


def test_behind_the_curtain_a_person_reads_their_own(driver):
    players = (Player("Zoé", "fox"), Player("Iker", "owl"))
    for player in players:
        driver.app.data.change_person(player, language="fr")
    open_table(driver.app, hosted(driver.app, new_match(RummyRules(), 2, 1), Sitting("Test", players)))
    driver.wait_until(lambda: driver.has("lift"))
    driver.lift_curtain()
    assert "Manche 1 sur 11" in driver.words()
    driver.app.switch(None)
    assert "Settings" in driver.words()


def test_the_rules_at_a_table_have_their_title_in_the_screens_language(driver):
    driver.app.choose_language("fr")
    game = next(each for each in GAMES if driver.app.language.word(each.title) != each.stored_title)
    driver.app.mark_seen(game.name)
    start_match(
        driver.app, game.rules, Sitting(game.stored_title, players_for(["human", "casual", "casual"]))
    )
    driver.stroke("f1")
    ui = driver.app.current_ui()
    assert screen(driver) == "Rulebook" and ui.word(ui.title) == ui.word(game.title)
