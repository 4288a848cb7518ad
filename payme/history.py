"""`payme history`: what History and Continue would list."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from game.analysis.statistics import tallies
from game.storage.data_folder import DataFolder, Matches
from game.storage.summary import Summary
from game.storage.text import printable
from game.text.dates import local
from payme.output import counted


class Person(NamedTuple):
    name: str
    matches: int
    wins: int


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the lists as JSON")


def run(arguments: argparse.Namespace) -> int:
    with closing(DataFolder.default()) as home:
        matches = home.matches()
        for notice in home.notices():
            print(f"payme: {notice}", file=sys.stderr)
    people = _people(matches.finished)
    if arguments.json:
        finished, unfinished = (list(map(_as_json, each)) for each in (matches.finished, matches.unfinished))
        counts = [person._asdict() for person in people]
        print(json.dumps({"finished": finished, "unfinished": unfinished, "people": counts}))
    else:
        print("\n".join(map(printable, _in_words(matches, people))))
    return 0


def _people(finished: Sequence[Summary]) -> list[Person]:
    people: dict[str, Person] = {}
    for tally in (tally for tally in tallies(finished) if not tally.assisted):
        _, matches, wins = people.get(tally.person, ("", 0, 0))
        people[tally.person] = Person(tally.name, matches + tally.matches, wins + tally.wins)
    return list(people.values())


def _as_json(match: Summary) -> dict[str, object]:
    return {
        "title": match.title,
        "players": [player.name for player in match.players],
        "scores": match.scores,
        "assisted": bool(match.assists),
        "ended_early": match.ended_early,
        "real_cards": match.real_cards,
    }


def _in_words(matches: Matches, people: Sequence[Person]) -> Iterator[str]:
    sections = {
        "Finished": list(map(_line, matches.finished)),
        "Unfinished": list(map(_line, matches.unfinished)),
        "People, in whole and unassisted matches": [
            f"{name}: {counted(wins, 'win')} out of {played}" for name, played, wins in people
        ],
    }
    for heading, lines in sections.items():
        yield heading
        yield from (f"  {line}" for line in lines or ["None"])


def _line(match: Summary) -> str:
    scores = ", ".join(
        f"{player.name} {score}" for player, score in zip(match.players, match.scores, strict=True)
    )
    notes = (" (assisted)" if match.assists else "") + (" (ended early)" if match.ended_early else "")
    notes += " (real cards)" if match.real_cards else ""
    return f"{local(match.saved).date()}  {match.title}: {scores}{notes}"
