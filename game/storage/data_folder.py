"""Everything that the game keeps between evenings, behind one object."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

import platformdirs
from msgspec.structs import replace

from game.core.errors import BadInput, GameError
from game.core.match import AnyMatch
from game.players.people import People
from game.players.seating import identified, sitting_up_to_date
from game.players.sitting import Player, Sitting
from game.storage import archive, journal, spreadsheets
from game.storage.archive import Archive
from game.storage.disk import SET_ASIDE, Busy, Disk, files_in, locked, remove_temporary_files, unique_name
from game.storage.document import FromNewerVersion
from game.storage.listing import Listing
from game.storage.notices import Unsaved, cause_of
from game.storage.people_file import PeopleFile
from game.storage.progress import Progress
from game.storage.progress_files import ProgressFiles
from game.storage.record import replay
from game.storage.rule_set_files import RuleSetFiles
from game.storage.rule_sets import RuleSet
from game.storage.save import Save
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.storage.summary import Summary, newest_first, summarise, with_people
from game.text.messages import Message, msg, sentences

T = TypeVar("T")

_OPEN_ELSEWHERE = msg("That match is open in another Pay Me window.")
_CANNOT_GIVE_UP = msg("The match cannot be given up now.")
_FOLDERS = (".", "matches", "history", "puzzles", "rules", SET_ASIDE)

_LATEST_FEW = 5


class Matches(NamedTuple):
    """Each newest first."""

    finished: list[Summary]
    unfinished: list[Summary]
    challenges: list[Summary]  # the daily deals, which are listed nowhere else, and the ladder matches


class DataFolder:
    """For use from one thread. Trouble with the disk never raises OSError: see `unsaved` and `notices`.

    What the disk has refused is still listed and can be opened, for as long as the game runs.
    """

    def __init__(self, folder: Path, exports: Path | None = None) -> None:
        """Touches no file."""
        self.folder, self._spreadsheets = folder, exports or folder / "spreadsheets"
        self._disk = Disk(folder)
        self._people = PeopleFile(self._disk)
        self._settings = SettingsFile(self._disk, self._people)
        self._rule_sets = RuleSetFiles(self._disk)
        self._progress = ProgressFiles(self._disk)
        self._archive = Archive(self._disk)
        self._listing = Listing(self._archive)
        self._reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="listing")
        self.latest_listing: Future[Any] | None = None
        self._saves: list[Save] = []
        self._may_hold_temporary_files = True

    @classmethod
    def default(cls) -> Self:
        """The folder that PAYME_HOME names, or else the system's place for this user's data."""
        chosen = os.environ.get("PAYME_HOME")
        if chosen:
            return cls(Path(os.path.expanduser(chosen)).absolute())  # noqa: PTH111 - Path's own can raise
        return cls(
            platformdirs.user_data_path("Pay Me", appauthor=False),
            platformdirs.user_documents_path() / "Pay Me",
        )

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def change_settings(self, **changes: object) -> None:
        """Takes effect at once, and is written in the background."""
        self._settings.change(changes)

    @property
    def people(self) -> People:
        """The same object until something in it changes."""
        self._adopt_former_people()
        return self._people.current

    def change_people(self, change: Callable[[People], People]) -> None:
        """Takes effect at once, and is written in the background. Raises whatever `change` does."""
        self._adopt_former_people()
        self._people.change(change)

    def change_person(self, player: Player, **changes: object) -> None:
        self.change_people(lambda people: people.with_changes(player, **changes))

    def new_sitting(self, sitting: Sitting) -> Sitting:
        """For a match that is about to begin: it says who each person is, and has no two names alike."""
        return replace(sitting, players=identified(sitting.players, self._latest_people()))

    def rule_sets(self) -> list[RuleSet]:
        """In order of name."""
        return self._rule_sets.all()

    def keep_rule_set(self, rule_set: RuleSet) -> None:
        """Replaces one of the same name. Raises GameError for a bad name, or rules nobody can play."""
        self._rule_sets.keep(rule_set)

    def forget_rule_set(self, name: str) -> None:
        self._rule_sets.forget(name)

    def progress(self, person_id: str) -> Progress:
        """With that of everyone who has been merged into them."""
        others = (self._progress.of(each.id) for each in self.people.merged_with(person_id))
        return reduce(Progress.plus, others, self._progress.of(self.people.get(person_id).id))

    def add_progress(self, more: Progress) -> None:
        """Takes effect at once, and is written in the background."""
        self._progress.add(more)

    def save_spreadsheet(self, stem: str, data: bytes) -> Path:
        """Returns where it went. Raises GameError."""
        return spreadsheets.save(self._spreadsheets, stem, data)

    def new_save(self) -> Save:
        return self._save_named(unique_name())

    def challenge(
        self,
        begun: Callable[[list[Summary]], Summary | None],
        start: Callable[[], AnyMatch],
        sitting: Sitting,
    ) -> str:
        """The id of the challenge that `begun` finds, or else of a new one. Raises GameError.

        The folder is read afresh and the new match is saved at once, so two copies of the game begin one.
        """
        try:
            with locked(self.folder / "challenges.lock"):
                if found := begun(self.matches().challenges):
                    return found.id
                save = self.new_save()
                save.keep(start(), self.new_sitting(sitting))
                save.close()
                return save.id
        except Busy:
            raise BadInput(msg("Another Pay Me window is starting a match. Try again in a moment.")) from None

    def matches(self) -> Matches:
        return self.list_matches().result()

    def list_matches(self) -> Future[Matches]:
        """On another thread, since thousands of records take seconds. See `listing_progress`."""
        unwritten, people = self._catch_up(), self._latest_people()

        def read_all() -> Matches:
            every = with_people(_combined(unwritten, self._listing.everything()), people)
            return Matches(
                [each for each in every if each.finished and not each.daily],
                [each for each in every if each.waits_for_continue],
                [each for each in every if each.daily or each.ladder],
            )

        return self.after_listing(read_all)

    def after_listing(self, work: Callable[[], T]) -> Future[T]:
        """On the thread that lists the matches, for whatever has to go through all of them."""
        self.latest_listing = future = self._reader.submit(work)
        return future

    @property
    def listing_progress(self) -> float:
        return self._listing.progress

    def unfinished(self, most: int | None = None) -> list[Summary]:
        """Newest first, without waiting for History. Given `most`, it is quick however many there are."""
        unwritten, people = self._catch_up(), self._latest_people()
        waiting = islice((each for each in self._listing.waiting() if each.waits_for_continue), most)
        every = with_people(_combined(unwritten, self._listing.each_once(waiting)), people)
        return [each for each in every if each.waits_for_continue]

    def waiting_challenge(self) -> Summary | None:
        """A daily deal or ladder match that is among the last few left unfinished."""
        latest = _combined(self._catch_up(), list(islice(self._listing.waiting(), _LATEST_FEW)))
        return next((each for each in latest if not (each.finished or each.waits_for_continue)), None)

    def open(self, match_id: str) -> tuple[Save, AnyMatch, Sitting]:
        """A damaged match opens at its last good move, with a notice. Raises GameError."""
        save, people = self._claim(match_id), self._latest_people()
        try:
            if save.record:
                return save, replay(save.record), sitting_up_to_date(save.record.about.sitting, people)
            match, filed = self._archive.load(self._archive.path_of(match_id))
        except GameError:
            save.close()
            raise
        save.start_from(filed, match)
        return save, match, sitting_up_to_date(filed.record.about.sitting, people)

    def path_of(self, match_id: str) -> Path:
        """For a job in the worker process, which reads the record itself."""
        return self._archive.path_of(match_id)

    def give_up(self, match_id: str) -> None:
        """Set an unfinished match's file aside. Raises GameError."""
        save = self._claim(match_id)
        path = self._archive.path_of(match_id)
        try:
            if cause := self._disk.refused().get(save):
                raise GameError(sentences(_CANNOT_GIVE_UP, cause))
            if (filed := archive.read(path)) and filed.record.about.sitting.is_challenge:
                raise BadInput(msg("A daily deal or a ladder match cannot be given up."))
            with suppress(FileNotFoundError):
                self._disk.set_aside(path)
        except OSError as error:
            raise GameError(sentences(_CANNOT_GIVE_UP, cause_of(error))) from None
        finally:
            save.close()

    def notices(self) -> list[Message]:
        """Sentences to show the player. Each is given once."""
        return self._disk.notices()

    @property
    def unsaved(self) -> Unsaved | None:
        """What the disk has refused. It is tried again every few seconds, and on `flush`."""
        refused = self._disk.refused()
        kinds = tuple(dict.fromkeys(saver.kind for saver in refused))
        return Unsaved(kinds, next(iter(refused.values()))) if refused else None

    def flush(self) -> None:
        """Wait until everything is written, or has been refused once more."""
        self._disk.flush()

    def close(self) -> None:
        self._listing.stopping.set()
        self._reader.submit(self._listing.stopping.clear).result()
        for save in self._saves:
            save.close()
        self._disk.flush()
        self._disk.stop_retrying()

    def _adopt_former_people(self) -> None:
        """Earlier releases kept people among the settings, and reading those hands them to the list."""
        _ = self.settings

    def _latest_people(self) -> People:
        self._adopt_former_people()
        return self._people.read_again()

    def _save_named(self, name: str) -> Save:
        self._saves = [save for save in self._saves if save.is_open or save.is_held]
        self._saves.append(Save(self._archive, name))
        return self._saves[-1]

    def _claim(self, match_id: str) -> Save:
        """A save that has the match's lock. It has a record only if that is not on disk."""
        self._catch_up()
        for save in self._saves:
            if save.id == match_id:
                save.close()
                if not save.is_written:
                    save.is_open = True
                    return save
        save = self._save_named(Path(match_id).stem)
        try:
            save.claim()
        except Busy:
            save.close()
            raise BadInput(_OPEN_ELSEWHERE) from None
        return save

    def _catch_up(self) -> list[Summary]:
        """Write all that can be written. Returns the matches that cannot."""
        self._disk.flush()
        for save in self._saves:
            if not save.is_open:
                save.close()  # one that was refused may have been written since
        held = {save.name for save in self._saves if save.is_held}
        for path in files_in(self._archive.waiting, ".journal"):
            if path.stem not in held:
                with suppress(OSError, FromNewerVersion):
                    self._recover(path)
        if self._may_hold_temporary_files:
            self._may_hold_temporary_files = False
            for name in _FOLDERS:
                remove_temporary_files(self.folder / name)
        return [
            summarise(save.id, save.record) for save in self._saves if save.record and not save.is_written
        ]

    def _recover(self, path: Path) -> None:
        """Bring a match that a crash left open up to date from its journal."""
        folders = (self._archive.waiting, self._archive.history)
        save = self._save_named(path.stem)
        save.is_open = False
        save.claim()  # before reading, or another copy of the game may still be writing
        try:
            filed = [each for folder in folders if (each := archive.read(folder / f"{path.stem}.json"))]
            latest = journal.last_record(path)
        except (OSError, FromNewerVersion):
            save.unlock()
            raise
        if latest is None and path.stat().st_size:
            self._disk.reject(path, msg("What a crash left of a match could not be read."))
        same = [each for each in filed if latest and each.record.identity == latest.identity]
        # After a power cut it is the journal that may be behind.
        if latest and all(each.record.about.saved < latest.about.saved for each in same):
            save.start_from(next((each for each in same if not each.record.about.result.finished), None))
            save.keep_record(latest)
        self._may_hold_temporary_files = True
        save.close()


def _combined(unwritten: list[Summary], on_disk: list[Summary]) -> list[Summary]:
    """Newest first. What is still to be written takes the place of its file."""
    return newest_first(list({each.id: each for each in (*on_disk, *unwritten)}.values()))
