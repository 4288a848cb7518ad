"""Feeds damaged copies of good input to every reader of it. Only GameError may come out.

python -m tools.fuzz [--tries N] [--seed N] [--only WORDS]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from game.core.chance import Chance
from scenes.selftest.rig import driven_game
from tools.fuzz import commands, phones, readers, screens
from tools.fuzz.damage import escapes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=20_000, help="for each reader; slow ones have a share")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", metavar="WORDS", help="the readers whose names have these")
    arguments = parser.parse_args()
    failed = False
    with tempfile.TemporaryDirectory() as folder, driven_game((home := Path(folder)) / "game") as driver:
        groups = (
            (readers.targets(home), 1),
            (phones.targets(home), 1),
            (commands.targets(home), 10),
            (screens.targets(driver, home), 200),
        )
        for targets, slowness in groups:
            for name in (name for name in targets if arguments.only in name):
                tries = max(1, arguments.tries // slowness)
                found = list(escapes(targets[name], tries, Chance(arguments.seed, name)))
                print(f"{name}: {len(found)} escaped in {tries} tries", flush=True)
                # One of each, by where it was raised.
                for data, trace in {_place(trace): (data, trace) for data, trace in found}.values():
                    print(f"{data[:2000]!r}\n{trace}")
                failed = failed or bool(found)
    return int(failed)


def _place(trace: str) -> str:
    return trace.rpartition('  File "')[2].partition("\n")[0]


if __name__ == "__main__":
    sys.exit(main())
