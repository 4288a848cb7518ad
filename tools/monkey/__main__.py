"""Plays at random and by habit, in every scene, game and mode, at the big screen and from phones.

python -m tools.monkey --events 1000000

No frame, and nothing sent to a phone, may show a private card. From time to time the monkey stops, to check
that the table comes to rest with every card in its place, and that Esc leads out of whatever screen it is on.
"""

import argparse
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from scenes.selftest.rig import driven_game
from tools.monkey.starts import STARTS
from tools.monkey.visit import Monkey

_EVENTS_A_VISIT = 1500


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1, help="of the first visit; each visit has its own")
    parser.add_argument("--start", choices=STARTS, help="of every visit (default: each in turn)")
    arguments = parser.parse_args()
    events, faults, seed, scenes = 0, 0, arguments.seed, Counter[str]()
    while events < arguments.events:
        print(f"{events} events; visit {seed}", file=sys.stderr, end="\r")
        with tempfile.TemporaryDirectory() as home, driven_game(Path(home)) as driver:
            monkey = Monkey(driver, seed)
            try:
                monkey.visit(_EVENTS_A_VISIT, arguments.start)
            except Exception:  # a crash is a finding too, and needs its visit named
                faults += 1
                print(f"Visit {seed}, after {monkey.events} events:\n{traceback.format_exc()}", flush=True)
        events, seed, scenes = events + max(monkey.events, 1), seed + 1, scenes + monkey.scenes
    print(f"{events} events, {faults} faults. Acts by scene: {dict(scenes.most_common())}")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
