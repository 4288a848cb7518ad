"""Options that several commands share."""

import argparse
from collections.abc import Collection
from pathlib import Path

from game.catalog import GAMES, game_named
from game.core.chance import read_seed
from game.core.errors import BadInput
from game.core.interface import MOST_SEATS, Rules
from game.storage.rule_sets import load_rule_set
from game.text.languages import TAGS, bare_tag

DEFAULT_GAME = "pay-me"
DEFAULT_SEATS = "human,hazel,robin"


def add_game_options(parser: argparse.ArgumentParser) -> None:
    """Add --game and --rules. Each is None unless it is given."""
    either = parser.add_mutually_exclusive_group()
    names = ", ".join(game.name for game in GAMES)
    either.add_argument("--game", metavar="NAME", help=f"one of {names} (default: {DEFAULT_GAME})")
    either.add_argument("--rules", metavar="FILE", type=Path, help="house rules, as the game saves them")


def add_language_option(parser: argparse.ArgumentParser, default: str) -> None:
    purpose = f"the window's language: one of {', '.join(TAGS)} (default: {default})"
    parser.add_argument("--language", metavar="TAG", type=_language_tag, help=purpose)


def _language_tag(text: str) -> str:
    if bare_tag(text) not in TAGS:
        raise argparse.ArgumentTypeError(f"there is no language {text[:40]!r}; choose from {', '.join(TAGS)}")
    return bare_tag(text)


def chosen_game(arguments: argparse.Namespace) -> tuple[str, Rules]:
    """The title and the rules that --game or --rules asks for."""
    if arguments.rules is not None:
        rule_set = load_rule_set(arguments.rules)
        return rule_set.name, rule_set.rules
    game = game_named(DEFAULT_GAME if arguments.game is None else arguments.game)
    return game.stored_title, game.rules


def read_seats(text: str, allowed: Collection[str]) -> list[str]:
    """Who plays each seat, from a list such as `human, Regular`. The rules judge whether they are enough."""
    seats = text.lower().replace(",", " ").split()
    if not 0 < len(seats) <= MOST_SEATS:
        raise BadInput(f"List up to {MOST_SEATS} seats, such as {DEFAULT_SEATS}; this list has {len(seats)}.")
    for seat in seats:
        if seat not in allowed:
            raise BadInput(f"There is no player called {seat[:40]!r}; choose from {', '.join(allowed)}.")
    return seats


def seed_number(text: str) -> int:
    """The argparse type of a deal number."""
    try:
        return read_seed(text)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None
