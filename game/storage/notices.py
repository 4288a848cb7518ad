"""What a player is told when a file cannot be read or written."""

import errno
from typing import Literal, NamedTuple

from game.text.lists import listed
from game.text.messages import Message, Text, context_msg, msg, sentences

FileKind = Literal["match", "settings", "rules", "puzzles", "people"]

NEWER_FILES = msg(
    "Some files were saved by a newer version of Pay Me. They are left as they are, for it to open."
)
UNREADABLE: dict[FileKind, Message] = {
    "match": msg("A saved match could not be read."),
    "settings": msg("The settings could not be read."),
    "rules": msg("A rule set could not be read."),
    "puzzles": msg("A list of puzzles could not be read."),
    "people": msg("The list of people could not be read."),
}
_NAMES: dict[FileKind, Message] = {
    "match": context_msg("cannot be saved", "a match"),
    "settings": context_msg("cannot be saved", "the settings"),
    "rules": context_msg("cannot be saved", "house rules"),
    "puzzles": context_msg("cannot be saved", "puzzles"),
    "people": context_msg("cannot be saved", "the list of people"),
}
_CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), msg("The disk is full.")),
    errno.EROFS: msg("The disk is read-only."),
    **dict.fromkeys((errno.EACCES, errno.EPERM), msg("The folder is read-only.")),
    **dict.fromkeys((errno.ENOTDIR, errno.EEXIST), msg("A file is in the way of the folder.")),
    errno.EBUSY: msg("Another program, or another copy of the game, is using its files."),
}


class Unsaved(NamedTuple):
    """What the disk has refused."""

    kinds: tuple[FileKind, ...]
    cause: Message  # a whole sentence

    @property
    def message(self) -> Text:
        names = listed([_NAMES[kind] for kind in self.kinds])
        return sentences(msg("Pay Me cannot save {things}.", things=names), self.cause)


def cause_of(error: OSError) -> Message:
    """Why a write failed."""
    return _CAUSES.get(error.errno or 0) or _system_error(error)


def not_opened(kind: FileKind, file: str, error: OSError) -> Text:
    opening = {
        "match": msg("A saved match could not be opened ({file}).", file=file),
        "settings": msg("The settings could not be opened ({file}).", file=file),
        "rules": msg("A rule set could not be opened ({file}).", file=file),
        "puzzles": msg("A list of puzzles could not be opened ({file}).", file=file),
        "people": msg("The list of people could not be opened ({file}).", file=file),
    }
    return sentences(opening[kind], _system_error(error))


def _system_error(error: OSError) -> Message:
    return msg("The system says: {error}.", error=error.strerror or str(error))
