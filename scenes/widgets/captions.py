"""Phrases that the menus and the tables share."""

from collections.abc import Sequence
from datetime import datetime

from game.core.interface import View
from game.players.levels import Level
from game.players.sitting import HUMAN, Aid, Player
from game.storage.summary import Summary
from game.text.phrases import day_phrase, listed, local

_ASSISTS = {
    "take-back": "a take-back",
    "hint": "a hint",
    "deal-number": "a known deal",
    "stand-in": "a stand-in",
    "second-ending": "playing it out a second time",
}
_NUMBERS = ("a", "two", "three", "four", "five", "six", "seven", "eight")


def level_title(level: str) -> str:
    return {HUMAN: "Person", Level.GREEDY: "House"}.get(level, level.capitalize())


def player_title(player: Player) -> str:
    return "Rival" if player.rival else level_title(player.level)


def lineup_phrase(players: Sequence[Player]) -> str:
    """Such as "Zoë against two Regulars"."""
    people = [player.name for player in players if player.level == HUMAN]
    levels = [player.level for player in players if player.level != HUMAN]
    rivals = [player.name for player in players if player.rival]
    kind = level_title(levels[0]) if len(set(levels)) == 1 and not rivals else "computer player"
    kind = "rival" if len(rivals) == len(levels) else kind
    number = "an" if len(levels) == 1 and kind[0] in "AEIOU" else _NUMBERS[len(levels) - 1]
    computers = [f"{number} {kind}{'s' * (len(levels) > 1)}"] * bool(levels)
    if len(rivals) == len(levels) <= 2:
        computers = rivals
    if len(people) == 1 and computers:
        return f"{people[0]} against {listed(computers)}"
    return listed((people if len(people) <= 3 else [f"{_NUMBERS[len(people) - 1]} people"]) + computers)


def date_phrase(moment: datetime, with_time: bool = True) -> str:
    return f"{day_phrase(moment)}, {local(moment):%H:%M}" if with_time else day_phrase(moment)


def deal_phrase(seed: int) -> str:
    return f"Deal {seed:,}".replace(",", " ")


def assists_phrase(assists: Sequence[Aid]) -> str:
    return f"Assisted by {listed([_ASSISTS[assist] for assist in assists])}"


def round_phrase(round_word: str, number: int, rounds: int | None) -> str:
    """Such as "Round 3 of 11", or "Hand 3" in a match of no fixed length."""
    phrase = f"{round_word.capitalize()} {number}"
    return f"{phrase} of {rounds}" if rounds else phrase


def round_title(view: View) -> str:
    return round_phrase(view.rules.round_word, view.round, view.rounds)


def progress_phrase(match: Summary) -> str:
    return round_phrase(match.round_word, match.round, match.rounds) if match.round else "Not dealt yet"


def waiting_phrase(match: Summary) -> str:
    return f"{match.title}, {progress_phrase(match).lower()}: {lineup_phrase(match.players)}"
