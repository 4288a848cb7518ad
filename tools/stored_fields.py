"""List every field that the game's files can hold, with its choices, limits and usual value.

python -m tools.stored_fields > tests/game/storage/fields/format-N.txt    (N is FORMAT in document.py)
"""

import json

import msgspec

from game.players.levels import Level
from game.players.rivals import RIVALS
from game.storage.journal import NewMoves, WholeRecord
from game.storage.people_file import PeopleList
from game.storage.progress import Progress
from game.storage.record import Record
from game.storage.rule_sets import RuleSet
from game.storage.settings import Settings


def stored_fields(
    kinds: tuple[type, ...] = (Record, RuleSet, Settings, PeopleList, Progress, WholeRecord, NewMoves),
) -> list[str]:
    _, structs = msgspec.json.schema_components(kinds)
    fields = [
        f"{struct}.{name}: {json.dumps(schema, sort_keys=True).replace('#/$defs/', '')}"
        for struct, described in structs.items()
        for name, schema in described["properties"].items()
    ]
    return [*sorted(fields), f"levels: {' '.join(sorted(Level))}", f"rivals: {' '.join(sorted(RIVALS))}"]


if __name__ == "__main__":
    print("\n".join(stored_fields()))
