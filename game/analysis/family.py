"""How some people have done against each other. Computer players at their table are left out."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations, groupby, permutations
from pathlib import Path
from typing import NamedTuple

from game.core.errors import GameError
from game.players.sitting import Player
from game.storage import document, record
from game.storage.summary import Summary

Group = frozenset[str]  # some people, by their ids
Sheet = tuple[tuple[int, ...], ...]


class WinRecord(NamedTuple):
    person: Player
    matches: int
    wins: int  # finished ahead of the other people, or level with the best
    streak: int  # of wins, up to their latest match
    longest_streak: int


class Pair(NamedTuple):
    """How often each finished ahead of the other. The one who leads comes first."""

    people: tuple[Player, Player]
    ahead: tuple[int, int]
    ties: int


class RoundScore(NamedTuple):
    """One person's round."""

    match: Summary
    seat: int
    number: int
    points: int
    others: int  # what the rest of the table scored between them


def _seats(match: Summary, assisted: bool = True) -> dict[str, int]:
    """A latecomer's match was begun for them, and so is an assisted one."""
    return {
        key: seat for key, seat in match.seats_by_person.items() if assisted or seat not in match.latecomers
    }


def groups(history: Iterable[Summary]) -> list[Group]:
    """Each set of people that has played a whole match, in the order given, and then all of them together."""
    met = [frozenset(seats) for each in history if not each.ended_early and len(seats := _seats(each)) > 1]
    return list(dict.fromkeys([*met, frozenset().union(*met)])) if met else []


class GroupHistory:
    """Of the whole matches in which at least two of a group met. `history` is newest first."""

    def __init__(self, history: Iterable[Summary], group: Group, assisted: bool) -> None:
        self.met: list[tuple[Summary, dict[str, int]]] = []
        self.people: dict[str, Player] = {}
        for match in history:
            seats = {key: seat for key, seat in _seats(match, assisted).items() if key in group}
            if len(seats) > 1 and (match.counts or (assisted and not match.ended_early)):
                self.met.append((match, seats))
                self.people = {key: match.players[seat] for key, seat in seats.items()} | self.people

    def standings(self) -> list[WinRecord]:
        """The leader first."""
        standings = []
        for key, person in self.people.items():
            won = [
                match.places[seats[key]] == min(match.places[seat] for seat in seats.values())
                for match, seats in self.met
                if key in seats
            ]
            runs = [sum(run) for _, run in groupby(won)]
            standings.append(WinRecord(person, len(won), sum(won), runs[0], max(runs)))
        return sorted(standings, key=lambda each: (-each.wins, each.matches, each.person.name))

    def pairs(self) -> list[Pair]:
        """Those who have met most often first."""
        met: Counter[tuple[str, str]] = Counter()
        ahead: Counter[tuple[str, str]] = Counter()  # how often the first finished ahead of the second
        for match, seats in self.met:
            met.update(combinations(sorted(seats), 2))
            for one, other in permutations(seats, 2):
                if match.places[seats[one]] < match.places[seats[other]]:
                    ahead[one, other] += 1
        pairs = []
        for one, other in sorted(met, key=lambda pair: (-met[pair], pair)):
            first, second = (one, other) if ahead[one, other] >= ahead[other, one] else (other, one)
            wins = ahead[first, second], ahead[second, first]
            pairs.append(Pair((self.people[first], self.people[second]), wins, met[one, other] - sum(wins)))
        return pairs

    def best_and_worst(self, sheets: Sequence[Sheet]) -> list[tuple[RoundScore, RoundScore]]:
        """For games of points, and then for games of chips. `sheets` are those of the latest matches.

        Many rounds cost nothing, so the best of them is the one that cost the others most.
        """
        found = []
        if rounds := self._round_scores(sheets, lowest_wins=True):
            best = max(rounds, key=lambda each: (each.points <= 0, each.others - each.points))
            found.append((best, max(rounds, key=lambda each: each.points)))
        if hands := self._round_scores(sheets, lowest_wins=False):
            found.append((max(hands, key=lambda each: each.points), min(hands, key=lambda each: each.points)))
        return found

    def _round_scores(self, sheets: Sequence[Sheet], lowest_wins: bool) -> list[RoundScore]:
        """From the matches with the rounds and card values that were played most often, or else last."""
        alike: defaultdict[Hashable, list[list[RoundScore]]] = defaultdict(list)
        for (match, seats), sheet in zip(self.met, sheets, strict=False):
            has_gaps = match.real_cards and bool(match.latecomers)
            if sheet and match.rules.lowest_wins == lowest_wins and not (match.values_changed or has_gaps):
                rows = enumerate(sheet, 1)
                alike[match.scoring].append(
                    [
                        RoundScore(match, seat, number, row[seat], sum(row) - row[seat])
                        for number, row in rows
                        for seat in seats.values()
                    ]
                )
        return [score for scores in max(alike.values(), key=len, default=[]) for score in scores]


def sheets_in(paths: Sequence[Path]) -> list[Sheet]:
    """Each record's rounds, which takes playing it through. One that cannot be read has none."""
    sheets: list[Sheet] = []
    for path in paths:
        try:
            sheets.append(record.read(document.read_bytes(path))[0].public.sheet)
        except (OSError, GameError):
            sheets.append(())
    return sheets
