"""The named computer players: one who plays each level plainly, and the rivals.

A rival has a style in the rummies, and plays the chip games at its level.
"""

from typing import NamedTuple

from game.players.levels import Level
from game.text.messages import Message, msg


class Rival(NamedTuple):
    key: str  # for the command line, and the name of its portrait
    name: str  # a proper name, the same in every language
    level: Level  # the nearest in strength, which History counts it as
    style: Message
    habit: Message
    tip: Message


_WEAKEST_FIRST = (
    Rival(
        "pip",
        "Page Pip",
        Level.CASUAL,
        msg("Snatches discards"),
        msg("He takes any discard that goes with a card he holds."),
        msg("You can see most of his hand, so throw him nothing that finishes it."),
    ),
    Rival(
        "otto",
        "Baron Otto",
        Level.CASUAL,
        msg("Hoards the riches"),
        msg("He clings to wilds and high cards, and throws the low ones."),
        msg("Call as soon as you can: he is caught with a fortune in his hand."),
    ),
    Rival(
        "prue",
        "Aunt Prue",
        Level.CASUAL,
        msg("Sheds early"),
        msg("She throws her highest loose card, even from a pair, and snaps up low ones."),
        msg("Hold on to high pairs: she is likely to throw you the third."),
    ),
    Rival(
        "robin",
        "Sir Robin",
        Level.REGULAR,
        msg("Chases runs"),
        msg("He saves cards that lie near each other in a suit, and breaks up pairs."),
        msg("Keep the neighbours of what he takes. They will lay off on his runs."),
    ),
    Rival(
        "hazel",
        "Dame Hazel",
        Level.REGULAR,
        msg("Collects sets"),
        msg("She saves pairs, and lets the makings of a run go."),
        msg("Never throw a rank that she has taken. Her sets leave little to lay off on."),
    ),
    Rival(
        "silas",
        "Old Silas",
        Level.EXPERT,
        msg("Gives nothing away"),
        msg("He leaves the discards alone, unless one is too good to miss."),
        msg("Throw what you like early on. When he does take a card, he is nearly out."),
    ),
    Rival(
        "vera",
        "Queen Vera",
        Level.EXPERT,
        msg("Watches your discards"),
        msg("She keeps what you could use, and throws the ranks that you have thrown."),
        msg("Bait her: throw a card of the rank that your run needs."),
    ),
)
RIVALS = {rival.key: rival for rival in _WEAKEST_FIRST}


class Opponent(NamedTuple):
    portrait: str
    name: str
    level: Level
    habit: Message


_PLAIN = (
    Opponent("finn", "Squire Finn", Level.CASUAL, msg("He is easy-going, and misses chances.")),
    Opponent("nell", "Lady Nell", Level.REGULAR, msg("She plays a sound game, with no habits to learn.")),
    Opponent("hugo", "Duke Hugo", Level.EXPERT, msg("He counts cards and thinks ahead.")),
    Opponent("aldo", "King Aldo", Level.MASTER, msg("He thinks longest. In the chip games he is an Expert.")),
)
_BY_BOT = {str(each.level): each for each in _PLAIN} | {
    each.key: Opponent(each.key, each.name, each.level, each.habit) for each in _WEAKEST_FIRST
}
_BY_STRENGTH = "casual pip otto prue robin regular hazel silas expert vera master"  # by the lead over Regular
OPPONENTS = {bot: _BY_BOT[bot] for bot in _BY_STRENGTH.split()}  # each under its level, or its key as a rival
