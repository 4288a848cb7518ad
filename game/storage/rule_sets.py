"""A family's own house rules under a name. Each is one file, which is also what --rules takes."""

import threading
import unicodedata
from pathlib import Path

from msgspec import Struct

from game.core.errors import BadInput, BadSetup
from game.storage import document
from game.storage.disk import Disk, files_in, free_path, write
from game.storage.document import AnyRules

LONGEST_TITLE = 60


class RuleSet(Struct, frozen=True):
    name: str
    rules: AnyRules


def decode(data: bytes) -> RuleSet:
    """Raises GameError unless this is a rule set that some number of people can play."""
    rule_set = document.decode(data, RuleSet)
    if not rule_set.name.strip() or len(rule_set.name) > LONGEST_TITLE:
        raise BadInput(f"A rule set needs a name of 1 to {LONGEST_TITLE} characters.")
    try:
        rule_set.rules.check(rule_set.rules.fewest_seats)
    except BadSetup as error:
        raise BadInput(f"These rules cannot be played. {error}") from None
    return rule_set


def load_rule_set(path: Path) -> RuleSet:
    """Read a file that the player named, and leave it as it is. Raises GameError or OSError."""
    with document.naming(path):
        return decode(document.read_bytes(path))


def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing or how their accents were typed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class RuleSets:
    """The folder of rule sets, with any changes that the disk has not yet taken."""

    what = "house rules"

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.folder / "rules"
        self._changes: dict[str, RuleSet | None] = {}  # None for one that is forgotten
        self._guard = threading.Lock()

    def all(self) -> list[RuleSet]:
        with self._guard:
            by_name = {key: found for key, (_, found) in self._files().items()} | self._changes
        return [rule_set for _, rule_set in sorted(by_name.items()) if rule_set]

    def keep(self, rule_set: RuleSet) -> None:
        decode(document.encode(rule_set))
        self._change(rule_set.name, rule_set)

    def forget(self, name: str) -> None:
        self._change(name, None)

    def write(self) -> None:
        with self._guard:
            files = self._files()
            for key, rule_set in list(self._changes.items()):
                if rule_set:
                    path = files[key][0] if key in files else free_path(self._folder, "rules", key)
                    write(path, document.encode(rule_set))
                elif key in files:
                    self._disk.set_aside(files[key][0])
                del self._changes[key]

    def _change(self, name: str, rule_set: RuleSet | None) -> None:
        with self._guard:
            self._changes[name_key(name)] = rule_set
        self._disk.save(self)
        self._disk.flush()

    def _files(self) -> dict[str, tuple[Path, RuleSet]]:
        """Different rules under one name, as a sync program leaves them, are told apart by a number."""
        files: dict[str, tuple[Path, RuleSet]] = {}
        for path in sorted(files_in(self._folder), key=lambda path: len(path.name)):
            if found := self._disk.read(path, decode, "A rule set"):
                name, number = found.name, 1
                while (taken := files.get(name_key(name))) and taken[1].rules != found.rules:
                    number += 1
                    name = f"{found.name[: LONGEST_TITLE - 6]} ({number})"
                if taken:
                    self._disk.reject(path, f"There was a spare copy of the rule set “{name}”.")
                else:
                    files[name_key(name)] = path, RuleSet(name, found.rules)
        return files
