"""Sitting down at a table."""

from collections.abc import Sequence
from importlib import import_module

from assets.emblems import EMBLEMS
from game.interface import Rules
from game.match import Match
from game.sitting import HUMAN, Player, Sharing, Sitting
from game.storage.rule_sets import name_key
from scenes.app import App
from scenes.table.play import Play

COMPUTER_NAMES = ("Ada", "Bo", "Cy", "Dot", "Eli", "Fay", "Gus", "Hal")


def next_player(level: str, seated: Sequence[Player]) -> Player:
    """A player with a name and an emblem that nobody seated has."""
    names = (
        [f"Player {number + 1}" for number in range(len(seated) + 1)] if level == HUMAN else COMPUTER_NAMES
    )
    name = next(name for name in names if all(name_key(p.name) != name_key(name) for p in seated))
    emblem = next(emblem for emblem in EMBLEMS if all(player.emblem != emblem for player in seated))
    return Player(name, emblem, level)


def players_for(levels: Sequence[str]) -> tuple[Player, ...]:
    players: list[Player] = []
    for level in levels:
        players.append(next_player(level, players))
    return tuple(players)


def start_match(
    app: App,
    title: str,
    rules: Rules,
    players: Sequence[Player],
    sharing: Sharing = "pass",
    seed: int | None = None,
) -> None:
    """A `seed` is a deal number that was typed in, so the match counts as assisted. Raises BadSetup."""
    match = Match.start(rules, len(players), app.new_seed() if seed is None else seed)
    sitting = Sitting(title, tuple(players), sharing, assists=() if seed is None else ("deal-number",))
    open_table(app, Play(match, sitting, app.home.new_save()))


def resume_match(app: App, match_id: str) -> None:
    """Raises GameError."""
    save, match, sitting = app.home.open(match_id)
    open_table(app, Play(match, sitting, save))


def open_table(app: App, play: Play) -> None:
    """An engine names its table, which is the class `Table` in scenes/NAME/table.py."""
    app.switch(import_module(f"scenes.{play.match.engine.table}.table").Table(app, play))
