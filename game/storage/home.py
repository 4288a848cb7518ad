"""Everything that the game keeps between evenings, behind one object."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Self

import platformdirs
from msgspec.structs import replace

from game.errors import BadInput, GameError
from game.match import Match
from game.sitting import Sitting
from game.storage.archive import Archive
from game.storage.disk import Disk, json_files, unique_name
from game.storage.index import finished_matches
from game.storage.locks import Busy, Lock
from game.storage.rule_sets import RuleSet, RuleShelf
from game.storage.settings import Settings, SettingsFile
from game.storage.slot import Slot
from game.storage.summary import Summary, newest_first, summarise


class Home:
    """For use from one thread. Trouble with the disk never raises OSError: it becomes one of `notices`."""

    def __init__(self, folder: Path) -> None:
        """Touches no file."""
        self.folder = folder
        self._disk = Disk(folder)
        self._settings = SettingsFile(self._disk)
        self._rule_shelf = RuleShelf(self._disk)
        self._archive = Archive(self._disk)
        self._open_slots: set[Slot] = set()

    @classmethod
    def default(cls) -> Self:
        """The folder that PAYME_HOME names, or else the system's place for this user's data."""
        chosen = os.environ.get("PAYME_HOME")
        if chosen:
            return cls(Path(os.path.expanduser(chosen)).absolute())  # noqa: PTH111 - Path's own can raise
        return cls(platformdirs.user_data_path("Pay Me", appauthor=False))

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def change_settings(self, **changes: object) -> None:
        """Takes effect at once, and is written in the background."""
        self._settings.change(changes)

    def rule_sets(self) -> list[RuleSet]:
        """In order of name."""
        return self._rule_shelf.all()

    def keep_rule_set(self, rule_set: RuleSet) -> None:
        """Replaces one of the same name. Raises GameError for a bad name, or rules nobody can play."""
        self._rule_shelf.keep(rule_set)

    def forget_rule_set(self, name: str) -> None:
        self._rule_shelf.forget(name)

    def new_slot(self) -> Slot:
        return Slot(self._archive, self._open_slots, unique_name())

    def unfinished(self) -> list[Summary]:
        """Newest first."""
        return newest_first(list(self._waiting()))

    def has_unfinished(self) -> bool:
        return bool(self.some_unfinished(1))

    def some_unfinished(self, most: int) -> list[Summary]:
        """In no order, and quick however many there are."""
        return list(islice(self._waiting(), most))

    def resume(self, match_id: str) -> tuple[Slot, Match, Sitting]:
        """A damaged match resumes from its last good move, with a notice. Raises GameError."""
        lock = self._claim(match_id)
        try:
            match, record = self._archive.reopen(match_id)
        except GameError:
            if lock:
                lock.release()
            raise
        slot = Slot(self._archive, self._open_slots, match_id, lock, (match, record))
        return slot, match, record.about.sitting

    def discard(self, match_id: str) -> None:
        """Give an unfinished match up. Its file is set aside. Raises GameError if another copy has it."""
        lock = self._claim(match_id)
        with self._disk.noting_failure(), suppress(FileNotFoundError):
            self._archive.recover(match_id)
            self._disk.set_aside(self._archive.path(match_id))
        if lock:
            lock.release()

    def history(self) -> list[Summary]:
        """The finished matches, newest first."""
        self._catch_up()
        return newest_first(finished_matches(self._archive))

    def open_finished(self, match_id: str) -> tuple[Match, Sitting]:
        """Raises GameError. What is left of a damaged match goes back among the unfinished."""
        self._catch_up()
        match, record = self._archive.load(self._archive.path(match_id, finished=True))
        if not match.public.finished:
            raise BadInput("That match's record stops before the end, so it is now with the unfinished ones.")
        return match, record.about.sitting

    def note_review(self, match_id: str, given_away: tuple[float | None, ...]) -> None:
        """Keep with a finished match the mean points that each seat gave away at a decision."""
        path = self._archive.path(match_id, finished=True)
        self._disk.later(path, partial(self._write_review, path, given_away))

    def notices(self) -> list[str]:
        """Sentences to show the player. Each is given once."""
        return self._disk.notices()

    def close(self) -> None:
        """Close every slot, and wait until all is written."""
        for slot in list(self._open_slots):
            slot.close()
        self._disk.flush()

    def _catch_up(self) -> None:
        self._disk.flush()
        self._archive.recover_all()

    def _waiting(self) -> Iterator[Summary]:
        self._catch_up()
        for path in json_files(self._archive.waiting):
            if record := self._archive.peek(path):
                yield summarise(path.stem, record)

    def _claim(self, match_id: str) -> Lock | None:
        for slot in [slot for slot in self._open_slots if slot.id == match_id]:
            slot.close()
        try:
            return self._archive.lock_if_writable(match_id)
        except Busy:
            raise GameError("That match is open in another Pay Me window.") from None

    def _write_review(self, path: Path, given_away: tuple[float | None, ...]) -> None:
        record = self._archive.peek(path)
        if record and len(given_away) == record.seats:
            self._archive.file(path.stem, replace(record, about=replace(record.about, given_away=given_away)))
