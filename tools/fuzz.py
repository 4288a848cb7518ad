"""Feeds damaged copies of good input to every parser. Only GameError may come out.

python -m tools.fuzz [--tries N] [--seed N]
"""

import argparse
import json
import sys
import traceback
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.cards import read_cards, read_rank
from game.catalog import GAMES
from game.chance import Chance, read_seed
from game.errors import GameError
from game.match import AnyMatch
from game.storage import document, record, rule_sets, settings
from game.storage.rule_sets import RuleSet
from game.storage.settings import Settings
from tools.sample_matches import played, start

SPLINTERS = (
    *'"\\{}[],:;*#-. \n\0',
    *("JK", "10", "AS", "onto 99:", "run AS:", "set 2:", "discard ", "rule ", "rule wild_limit ", "null"),
    *("\\ud800", "\ud800", "\ufeff", "\xa0", "♥", "٣", "²", "ß", "İ", "1e999", "9" * 5000, "[" * 3000),
)
ODD_VALUES: tuple[object, ...] = (None, True, 0, -1, 1, 9, 15, 2**70, 0.5, "", "x" * 500, "rummy", [[]], {})
ODD_DATES = ("0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "2024-02-30T00:00:00Z")


class Target(NamedTuple):
    parse: Callable[[bytes], object]
    sample: bytes


def targets() -> dict[str, list[Target]]:
    """For each parser, good input that it accepts."""
    games = {game.engine.rules_type: game for game in GAMES[::-1]}.values()
    starts = [start(game.name) for game in games]
    records = [record.encode(played(match, 25), sitting) for match, sitting in starts]
    ours = [RuleSet(game.title, game.rules) for game in games]
    chosen = Settings(window=(960, 600), lineup=starts[0][1].players, game=ours[0])
    steps = [step for match, _ in starts for step in _one_of_each_move(played(match))]
    return {
        "record": [Target(record.read, each) for each in records],
        "record cut short": [Target(record.decode_start, each[:-30]) for each in records],
        "settings": [Target(settings.decode, document.encode(chosen))],
        "rule set": [Target(rule_sets.decode, document.encode(each)) for each in ours],
        "move": [_typed(step.previous.enter, step.entry) for step in steps if step.previous],
        "cards": [_typed(read_cards, "10h, Q♠ joker 2C"), _typed(read_rank, "sevens")],
        "deal number": [_typed(read_seed, "#1,234,567")],
    }


def escapes(cases: list[Target], tries: int, chance: Chance) -> Iterator[tuple[bytes, str]]:
    """Each input that raised anything but GameError, with its traceback."""
    for _ in range(tries):
        parse, sample = chance.choice(cases)
        data = _with_odd_value(sample, chance) if sample.endswith(b"}\n") and chance.below(2) else sample
        for _ in range(chance.below(3) + (data == sample)):
            data = _damaged(data, chance)
        try:
            parse(data)
        except GameError:
            pass
        except Exception:
            yield data, traceback.format_exc()


def _typed(parse: Callable[[str], object], sample: str) -> Target:
    return Target(lambda data: parse(data.decode(errors="surrogateescape")), sample.encode())


def _one_of_each_move(match: AnyMatch) -> list[AnyMatch]:
    steps = match.steps()[1:]
    for setting in match.rules.negotiable:
        steps.append(steps[0].change_rule(setting, getattr(match.rules, setting)))
    return list({(step.entry[:4], "onto" in step.entry): step for step in sorted(steps, key=_size)}.values())


def _size(step: AnyMatch) -> tuple[int, str]:
    return len(step.entry), step.entry


def _damaged(data: bytes, chance: Chance) -> bytes:
    at, other = chance.below(len(data) + 1), chance.below(len(data) + 1)
    head, tail = data[:at], data[at:]
    choices = (
        head,
        head + tail[1 + chance.below(8) :],
        head + bytes([chance.below(256)]) + tail[1:],
        head + str(chance.below(10)).encode() + tail[1:],
        head + data[other : other + chance.below(40)] + tail,
        head + chance.choice(SPLINTERS).encode(errors="surrogatepass") + tail[chance.below(3) :],
        data.decode(errors="replace").encode(chance.choice(("utf-16", "utf-16-be", "cp1252")), "replace"),
    )
    return chance.choice(choices)


def _with_odd_value(data: bytes, chance: Chance) -> bytes:
    """Still JSON, with one value changed or taken out."""
    whole = json.loads(data)
    holder, key = chance.choice(list(_places(whole)))
    if chance.below(8):
        holder[key] = chance.choice(ODD_VALUES + ODD_DATES)
    else:
        del holder[key]
    return json.dumps(whole).encode()


def _places(value: object) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield value, key
            yield from _places(inner)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=20_000, help="for each parser")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    failed = False
    for name, cases in targets().items():
        found = list(escapes(cases, arguments.tries, Chance(arguments.seed, name)))
        print(f"{name}: {len(found)} escaped in {arguments.tries} tries")
        for data, trace in found[:3]:
            print(f"{data[:2000]!r}\n{trace}")
        failed = failed or bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
