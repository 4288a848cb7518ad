"""When something unexpected goes wrong: a log for whoever fixes it, and plain words for the player."""

import os
import sys
import tempfile
import textwrap
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.storage.data_folder import DataFolder
from game.storage.text import printable
from game.text.messages import ENGLISH, Language, Text, joined, msg, sentences

LOG_NAME = "errors.log"
LARGEST_LOG = 200_000  # bytes of earlier errors that are kept
_LONGEST_CAUSE = 200
_BOX_COLUMNS = 72
_ERROR_ICON_IN_FRONT = 0x10 | 0x10000 | 0x40000


class Crash(Exception):
    """Marks its `__cause__` as unexpected, whatever its kind. `saved` is what to say about the match."""

    def __init__(self, saved: Text, language: Language) -> None:
        super().__init__()
        self.saved, self.language = saved, language


def report(error: BaseException, in_box: bool) -> str:
    """Log the error, tell the player in a message box if asked to, and return one line for a terminal."""
    saved: Text = ""
    language = ENGLISH
    if isinstance(error, Crash) and error.__cause__:
        saved, language, error = error.saved, error.language, error.__cause__
    log = _write_log(error)
    cause = printable(f"{type(error).__name__}: {error}").removesuffix(": ")[:_LONGEST_CAUSE]
    if in_box:
        paragraphs = [
            msg("Sorry, something went wrong, and Pay Me has to close."),
            saved,
            msg("What happened:\n{cause}", cause=cause),
            msg("The details are in this file:\n{file}", file=str(log))
            if log
            else msg("The details could not be written to a file."),
        ]
        show_box(language.word(joined("\n\n", paragraphs)))
    return f"Something went wrong ({cause})." + (f" The details are in {log}" if log else "")


def what_is_saved(home: DataFolder) -> Text:
    """Asked of the disk, so that Continue is never promised in vain."""
    with suppress(Exception):
        waiting = home.unfinished(1)
        if unsaved := home.unsaved:
            return sentences(msg("The latest changes could not be saved."), unsaved.cause)
        if waiting:
            return msg("Your match is saved. Start Pay Me again and press Continue to resume it.")
    return ""


def show_box(message: str) -> None:
    """Wait for OK in the system's message box. Does nothing where there is nobody to see one."""
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return
    message = message.encode(errors="replace").decode()  # a path need not be valid Unicode
    with suppress(Exception):  # whatever failed may be what a box needs
        if sys.platform == "win32":
            import ctypes

            # Windows' own box needs no pygame, which an antivirus program may have taken away.
            ctypes.windll.user32.MessageBoxW(None, message, "Pay Me", _ERROR_ICON_IN_FRONT)
        else:
            import pygame

            # X11's box may have Latin letters only, and a user's name can be in any.
            message = message.replace(f"\n{Path.home()}/", "\n~/")
            lines = (
                textwrap.fill(line, _BOX_COLUMNS, break_on_hyphens=False) for line in message.split("\n")
            )
            pygame.display.message_box("Pay Me", "\n".join(lines), "error")


def _write_log(error: BaseException) -> Path | None:
    import platform
    import traceback

    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}  Pay Me {__version__}"
    system = f"Python {platform.python_version()}, {platform.system()} {platform.release()}"
    entry = f"{heading}, {system}\n{''.join(traceback.format_exception(error))}\n".encode(errors="replace")
    with suppress(OSError):
        return _append(DataFolder.default().folder / LOG_NAME, entry)
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(prefix="payme-", suffix=".log", delete=False) as spare,
    ):
        spare.write(entry)
        spare.flush()
        return Path(spare.name)
    return None


def _append(log: Path, entry: bytes) -> Path:
    log.parent.mkdir(parents=True, exist_ok=True)
    earlier = log.read_bytes()[-LARGEST_LOG:] if log.exists() else b""
    log.write_bytes(earlier + entry)
    return log
