"""Phrases that the menus and the tables share."""

from collections.abc import Sequence
from datetime import datetime

from game.players.levels import Level
from game.players.sitting import HUMAN, Aid, Player
from game.storage.summary import Summary
from game.text.dates import day_phrase, local
from game.text.lists import listed
from game.text.messages import Message, Text, context_msg, msg, plural_msg, sentences
from game.text.numbers import round_phrase

_ASSISTS = {
    "take-back": msg("A turn was taken back."),
    "hint": msg("A hint was used."),
    "deal-number": msg("The cards were chosen by their deal number."),
    "stand-in": msg("A computer player minded a seat."),
    "second-ending": msg("The match was played out a second time."),
}
_LEVELS = {
    HUMAN: context_msg("level", "Person"),
    Level.CASUAL: context_msg("level", "Casual"),
    Level.REGULAR: context_msg("level", "Regular"),
    Level.EXPERT: context_msg("level", "Expert"),
    Level.MASTER: context_msg("level", "Master"),
    Level.GREEDY: context_msg("level", "House"),
    Level.RANDOM: context_msg("level", "Random"),
}
_NUMBERS = {
    2: context_msg("number of players", "two"),
    3: context_msg("number of players", "three"),
    4: context_msg("number of players", "four"),
    5: context_msg("number of players", "five"),
    6: context_msg("number of players", "six"),
    7: context_msg("number of players", "seven"),
    8: context_msg("number of players", "eight"),
}
EMBLEM_NAMES = {
    "fox": context_msg("emblem", "Fox"),
    "owl": context_msg("emblem", "Owl"),
    "anchor": context_msg("emblem", "Anchor"),
    "acorn": context_msg("emblem", "Acorn"),
    "moon": context_msg("emblem", "Moon"),
    "crown": context_msg("emblem", "Crown"),
    "fish": context_msg("emblem", "Fish"),
    "bee": context_msg("emblem", "Bee"),
    "cat": context_msg("emblem", "Cat"),
    "pine": context_msg("emblem", "Pine"),
    "key": context_msg("emblem", "Key"),
    "boat": context_msg("emblem", "Boat"),
}
_MOST_NAMED_PEOPLE, _MOST_NAMED_COMPUTERS = 3, 2


def level_title(level: str) -> Message:
    return _LEVELS[level]


def lineup_phrase(players: Sequence[Player]) -> Text:
    """Such as "Zoë against Sir Robin"."""
    people: list[Text] = [player.shown_name for player in players if player.level == HUMAN]
    computers = _computers([player for player in players if player.level != HUMAN])
    if len(people) == 1 and computers:
        return msg("{name} against {opponents}", name=people[0], opponents=listed(computers))
    if len(people) > _MOST_NAMED_PEOPLE:
        people = [plural_msg("a person", "{number} people", len(people), number=_NUMBERS[len(people)])]
    return listed(people + computers)


def _computers(players: Sequence[Player]) -> list[Text]:
    """A few by name, or else how many there are."""
    if (count := len(players)) <= _MOST_NAMED_COMPUTERS:
        return [player.shown_name for player in players]
    return [plural_msg("a computer player", "{number} computer players", count, number=_NUMBERS[count])]


def date_phrase(moment: datetime) -> Message:
    return context_msg(
        "date and time", "{day}, {time}", day=day_phrase(moment), time=f"{local(moment):%H:%M}"
    )


def deal_phrase(seed: int) -> Message:
    return context_msg("deal number", "Deal {number}", number=f"{seed:,}".replace(",", " "))


def deal_sentence(seed: int) -> Message:
    number = f"{seed:,}".replace(",", " ")
    return msg("To be dealt these cards again, give the deal number {number} at setup.", number=number)


def assists_phrase(assists: Sequence[Aid]) -> Text:
    """A sentence for each."""
    return sentences(*(_ASSISTS[assist] for assist in assists))


def progress_phrase(match: Summary) -> Message:
    return round_phrase(match.round_word, match.round, match.rounds) if match.round else msg("Not dealt yet")


def waiting_phrase(match: Summary) -> Message:
    """Such as "Pay Me, round 3 of 11: Zoë against Sir Robin"."""
    game, players, number, total = match.shown_title, lineup_phrase(match.players), match.round, match.rounds
    if not number:
        return msg("{game}, not dealt yet: {players}", game=game, players=players)
    if match.round_word == "hand":
        if total:
            return msg(
                "{game}, hand {number} of {total}: {players}",
                game=game,
                number=number,
                total=total,
                players=players,
            )
        return msg("{game}, hand {number}: {players}", game=game, number=number, players=players)
    if total:
        return msg(
            "{game}, round {number} of {total}: {players}",
            game=game,
            number=number,
            total=total,
            players=players,
        )
    return msg("{game}, round {number}: {players}", game=game, number=number, players=players)
