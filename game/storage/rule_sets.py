"""A family's own house rules under a name. Each is one file, which is also what --rules takes."""

import hashlib
import unicodedata
from pathlib import Path

from msgspec import Struct

from game.errors import BadInput, BadSetup
from game.storage import document
from game.storage.disk import Disk, json_files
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


class RuleShelf:
    """The folder of rule sets. What cannot be written is remembered until the game closes."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.folder / "rules"
        self._unsaved: dict[str, RuleSet | None] = {}

    def all(self) -> list[RuleSet]:
        by_name = {name_key(found.name): found for found in self._files().values()} | self._unsaved
        return [rule_set for _, rule_set in sorted(by_name.items()) if rule_set]

    def keep(self, rule_set: RuleSet) -> None:
        data = document.encode(rule_set)
        decode(data)
        key = name_key(rule_set.name)
        self._unsaved[key] = rule_set
        with self._disk.noting_failure():
            path, *copies = self._files_named(key) or [self._free_path(key)]
            self._disk.write(path, data)
            for copy in copies:
                self._disk.set_aside(copy)
            del self._unsaved[key]

    def forget(self, name: str) -> None:
        key = name_key(name)
        self._unsaved[key] = None
        with self._disk.noting_failure():
            for path in self._files_named(key):
                self._disk.set_aside(path)
            del self._unsaved[key]

    def _files(self) -> dict[Path, RuleSet]:
        found = {path: self._disk.read(path, decode, "A rule set") for path in json_files(self._folder)}
        return {path: rule_set for path, rule_set in found.items() if rule_set}

    def _files_named(self, key: str) -> list[Path]:
        return [path for path, found in self._files().items() if name_key(found.name) == key]

    def _free_path(self, key: str) -> Path:
        """Made from a hash, so that nothing a player types reaches a path."""
        digest = hashlib.sha256(key.encode()).hexdigest()[:12]
        while (path := self._folder / f"rules-{digest}.json").exists():
            digest = hashlib.sha256(digest.encode()).hexdigest()[:12]
        return path
