"""The title to show for a match or a rule set.

A file holds either a fixed title that the game gave it, which is shown in the reader's language, or a
family's own name for their rules, which is shown as they typed it.
"""

from game.catalog import GAMES
from game.core.engine import Game
from game.players.sitting import LADDER_PRACTICE, Sitting
from game.text.dates import day_phrase
from game.text.messages import Message, Text, context_msg, msg


def house_rules_title(game: Game) -> str:
    """The title to store for changed rules that have been given no name."""
    return f"{game.stored_title}, house rules"


_SHOWN: dict[str, Message] = {
    **{game.stored_title: game.title for game in GAMES},
    **{house_rules_title(game): msg("{game}, house rules", game=game.title) for game in GAMES},
    LADDER_PRACTICE: msg("Ladder practice"),
}


def shown_title(stored: str) -> Text:
    return _SHOWN.get(stored, stored)


def match_title(sitting: Sitting) -> Text:
    if sitting.daily:
        return msg("Daily deal, {day}", day=day_phrase(sitting.daily))
    return context_msg("match title", "Ladder") if sitting.ladder else shown_title(sitting.title)
