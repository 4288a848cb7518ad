"""Every game in the project. A new game is one more line in GAMES."""

from typing import Any

from game.catalog import chip_games, rummies, score_pad
from game.core.engine import Engine, Game
from game.core.errors import BadInput, BadSetup
from game.core.interface import Rules
from game.core.match import AnyMatch, Match
from game.text.messages import msg

GAMES: tuple[Game, ...] = (
    rummies.PAY_ME,
    rummies.QUICK_PAY_ME,
    rummies.FULL_CYCLE,
    rummies.FULL_CYCLE_22,
    rummies.THREE_THIRTEEN,
    chip_games.PLAY_OR_PAY,
    chip_games.FAN_TAN,
    chip_games.MICHIGAN,
)


def families() -> list[Game]:
    """The first game on each engine. The others are its variants."""
    return [game for game in GAMES if presets_like(game.rules)[0] is game]


def game_named(name: str) -> Game:
    """The game called `name`, however it is capitalised or spaced."""
    wanted = "-".join(name.lower().replace("_", " ").split())
    for game in GAMES:
        if game.name == wanted:
            return game
    raise BadInput(
        msg(
            "There is no game called {name}; choose from {games}.",
            name=repr(name[:40]),
            games=", ".join(game.name for game in GAMES),
        )
    )


def game_of(rules: Rules) -> Game:
    """The game that has exactly these rules, or else the first that is played on their engine."""
    kin = presets_like(rules)
    return next((game for game in kin if game.rules == rules), kin[0])


def presets_like(rules: Rules) -> list[Game]:
    """The games that are played on the same engine as these rules."""
    return [game for game in GAMES if type(game.rules) is type(rules)]


def nearest_game(rules: Rules) -> Game:
    """The game from which these rules differ in the fewest settings."""
    return min(presets_like(rules), key=lambda game: len(game.engine.schema.differences(rules, game.rules)))


def engine_for(rules: Rules) -> Engine[Any, Any]:
    return game_of(rules).engine


def new_match(rules: Rules, seats: int, seed: int, real_cards: bool = False) -> AnyMatch:
    """Cut for, but not dealt. Raises BadSetup if it cannot be played."""
    engine = score_pad.ENGINE if real_cards else engine_for(rules)
    if not isinstance(rules, engine.rules_type):
        raise BadSetup(msg("The score pad is only for the rummies."))
    return Match.start(engine, rules, seats, seed)
