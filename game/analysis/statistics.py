"""Each person's record over the matches that were played to their end."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from statistics import fmean

from msgspec import Struct

from game.catalog import engine_for
from game.core.interface import Rules
from game.core.rule_schema import Setting
from game.players.levels import LEVELS
from game.players.names import name_key
from game.storage.summary import Summary
from game.text.messages import Text

PEOPLE = "people"
OPPONENTS = (PEOPLE, *LEVELS)


class Tally(Struct, frozen=True, kw_only=True):
    """One person's matches of one game, scored alike, against one kind of opponent, assisted or not."""

    person: str  # their id
    name: str
    title: str  # as it is stored
    shown_title: Text
    rules: Rules  # of one of the matches
    seats: int  # the same
    opponent: str  # the strongest computer player at the table, or PEOPLE if there was none
    assisted: bool
    matches: int
    wins: int  # shared wins included
    calls: int
    average: float | None  # None, as is the best, for matches in which the card values changed
    best: int | None

    def settings_unlike(self, others: Iterable["Tally"]) -> list[Setting]:
        """Those that keep its scores apart from the scores of `others` with the same title."""
        rules, scoring = self.rules, self.rules.scoring(self.seats)
        namesakes = [
            each.rules
            for each in others
            if each.title == self.title and type(each.rules) is type(rules) and each.best is not None
        ]
        return [
            setting
            for setting in engine_for(rules).schema.settings
            if any(
                setting.set_to(rules, setting.value(each)).scoring(self.seats) != scoring
                for each in namesakes
            )
        ]


def tallies(history: Iterable[Summary]) -> list[Tally]:
    """By name, game and opponent. A person is named as in the first match given."""
    spellings: dict[str, str] = {}
    groups: defaultdict[tuple[str, str, int, bool, Hashable], list[tuple[Summary, int]]] = defaultdict(list)
    for match in history:
        if not match.finished or match.ended_early:
            continue
        strongest = max((OPPONENTS.index(p.level) for p in match.players if p.level in LEVELS), default=0)
        for person, seat in match.seats_by_person.items():
            assisted = bool(match.assists) or seat in match.latecomers
            spellings.setdefault(person, match.players[seat].name)
            kind = (match.ladder, match.scoring)  # a family may name its own rules "Ladder"
            groups[person, match.title, strongest, assisted, kind].append((match, seat))
    return [
        _tally(person, spellings[person], OPPONENTS[strongest], assisted, played)
        for (person, _, strongest, assisted, _), played in sorted(
            groups.items(), key=lambda each: (name_key(spellings[each[0][0]]), each[0][:4])
        )
    ]


def _tally(person: str, name: str, opponent: str, assisted: bool, played: list[tuple[Summary, int]]) -> Tally:
    first = played[0][0]
    scores = [match.scores[seat] for match, seat in played]
    best = min if first.rules.lowest_wins else max
    return Tally(
        person=person,
        name=name,
        title=first.title,
        shown_title=first.shown_title,
        rules=first.rules,
        seats=len(first.players),
        opponent=opponent,
        assisted=assisted,
        matches=len(played),
        wins=sum(match.places[seat] == 1 for match, seat in played),
        calls=sum(match.calls[seat] for match, seat in played),
        average=None if first.values_changed else fmean(scores),
        best=None if first.values_changed else best(scores),
    )
