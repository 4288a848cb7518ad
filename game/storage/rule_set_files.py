"""Reads and writes the folder of rule sets."""

import threading
from pathlib import Path

from game.players.names import name_key
from game.storage import document
from game.storage.disk import Disk, files_in, free_path, write
from game.storage.notices import FileKind
from game.storage.rule_sets import LONGEST_TITLE, RuleSet, decode
from game.text.messages import msg


class RuleSetFiles:
    """The folder of rule sets, with any changes that the disk has not yet taken."""

    kind: FileKind = "rules"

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
            if found := self._disk.read(path, decode, self.kind):
                name, number = found.name, 1
                while (taken := files.get(name_key(name))) and taken[1].rules != found.rules:
                    number += 1
                    name = f"{found.name[: LONGEST_TITLE - 6]} ({number})"
                if taken:
                    self._disk.reject(
                        path, msg("There was a spare copy of the rule set “{name}”.", name=name)
                    )
                else:
                    files[name_key(name)] = path, RuleSet(name, found.rules)
        return files
