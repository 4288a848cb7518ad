"""Each person's record over the matches that were played to their end."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean

from msgspec import Struct

from game.catalog import game_named
from game.levels import LEVELS
from game.sitting import HUMAN
from game.storage.rule_sets import name_key
from game.storage.summary import Summary

PEOPLE = "people"
OPPONENTS = (PEOPLE, *LEVELS)


class Tally(Struct, frozen=True, kw_only=True):
    """One person's matches of one game against one kind of opponent, assisted or not."""

    name: str
    title: str
    opponent: str  # the strongest computer player at the table, or PEOPLE if there was none
    assisted: bool
    matches: int
    wins: int  # shared wins included
    calls: int
    average: float
    best: int


def tallies(history: Iterable[Summary]) -> list[Tally]:
    """By name, game and opponent. "Ada" and "ada" are one person, spelled as in the first match given."""
    spellings: dict[str, str] = {}
    groups: defaultdict[tuple[str, str, int, bool], list[tuple[Summary, int]]] = defaultdict(list)
    for match in history:
        strongest = max((OPPONENTS.index(p.level) for p in match.players if p.level in LEVELS), default=0)
        for seat, player in enumerate(match.players):
            if match.finished and not match.ended_early and player.level == HUMAN:
                person = name_key(player.name)
                spellings.setdefault(person, player.name)
                groups[
                    person, match.title, strongest, bool(match.assists) or seat in match.latecomers
                ].append((match, seat))
    return [
        _tally(spellings[person], title, OPPONENTS[strongest], assisted, played)
        for (person, title, strongest, assisted), played in sorted(groups.items())
    ]


def _tally(name: str, title: str, opponent: str, assisted: bool, played: list[tuple[Summary, int]]) -> Tally:
    scores = [match.scores[seat] for match, seat in played]
    best = min if game_named(played[0][0].game).rules.lowest_wins else max
    return Tally(
        name=name,
        title=title,
        opponent=opponent,
        assisted=assisted,
        matches=len(played),
        wins=sum(match.places[seat] == 1 for match, seat in played),
        calls=sum(match.calls[seat] for match, seat in played),
        average=fmean(scores),
        best=best(scores),
    )
