import re
from pathlib import Path

import pytest

from game.catalog import GAMES, game_named, game_of
from game.core.errors import BadInput
from game.players.levels import Level
from game.players.rivals import RIVALS
from game.rummy.rules import RummyRules


def test_every_game_is_found_by_its_name_its_title_and_its_rules():
    for game in GAMES:
        assert game_named(game.name) is game_named(game.stored_title) is game_of(game.rules) is game


def test_a_familys_own_rules_belong_to_the_first_game_on_their_engine():
    assert game_of(RummyRules(ace_high=True)).name == "pay-me"


def test_an_unknown_game_is_refused_with_the_choices():
    with pytest.raises(BadInput, match="no game called 'bridge'; choose from pay-me, "):
        game_named("bridge")


def test_shared_code_reaches_a_game_only_through_the_catalog_and_the_list_of_screens():
    root, tables = Path(__file__).parents[2], {"rummy", "chips"}
    naming_a_game = re.compile(
        rf"^\s*(from|import) (game|game\.ai|scenes)\.({'|'.join(tables)})\b", re.MULTILINE
    )
    shared = [
        path.relative_to(root)
        for package in ("game", "scenes")
        for path in (root / package).rglob("*.py")
        if {*tables, "score_pad", "seat", "solo", "catalog", "selftest"}.isdisjoint(
            path.relative_to(root).with_suffix("").parts
        )
    ]
    found = [path.as_posix() for path in shared if naming_a_game.search((root / path).read_text("utf-8"))]
    assert found == ["scenes/games.py"]


def test_every_game_has_every_computer_player():
    assert all(set(game.engine.computer_players().bots) == {*Level, *RIVALS} for game in GAMES)
