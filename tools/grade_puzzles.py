"""Lists the puzzle numbers that deserve their tier, in game/solo/offered.json. Each run adds to them."""

import argparse
import json
from itertools import count
from pathlib import Path

from game.ai.rummy.expert import decide
from game.solo import supply
from game.solo.grading import graded
from game.solo.tiers import OFFERED_FILE, TIERS, Tier, kind_of, place_of

PATH = Path(supply.__file__).with_name(OFFERED_FILE)


def deserves(key: str, tier: Tier) -> bool:
    """A draw is also left out if Expert would do otherwise, since it would teach a bad habit."""
    puzzle = graded(key)
    if puzzle.kind == "draw" and decide(puzzle.mode().start.view(puzzle.seat)).move != puzzle.answer.move:
        return False
    return puzzle.grade == tier.number


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("each", type=int, help="how many of each kind a tier is to have")
    parser.add_argument("--tiers", type=int, nargs="+", default=[tier.number for tier in TIERS])
    arguments = parser.parse_args()
    listed: dict[str, str] = json.loads(PATH.read_text(encoding="utf-8")) if PATH.exists() else {}
    for tier in (TIERS[number - 1] for number in arguments.tiers):
        for kind in tier.kinds:
            found, tried = listed.get(name := f"{tier.number} {kind}", "").split(), 0
            places = count(place_of(found[-1]) + 1 if found else 1)
            numbers = (tier.puzzle(place, tier.is_composed or kind == "draw") for place in places)
            keys = (key for key in numbers if kind_of(key) == kind)
            while len(found) < arguments.each:
                tried += 1
                if deserves(key := next(keys), tier):
                    found.append(key)
                    listed[name] = " ".join(found)
                    PATH.write_text(json.dumps(listed, indent=2, sort_keys=True) + "\n", encoding="utf-8")
            print(f"{name}: {len(found)}, after trying {tried} more", flush=True)


if __name__ == "__main__":
    main()
