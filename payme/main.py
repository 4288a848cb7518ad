"""The command line: finds the command, runs it, and turns whatever goes wrong into one line."""

import argparse
import codecs
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.core import system
from game.core.cards import SUIT_SIGNS
from game.core.errors import BadInput, GameError
from game.storage.text import printable
from payme.loading import without_collecting

PLAY = "play"
# Each is a module of this package with add_arguments(parser) and run(arguments).
COMMANDS = {
    "solve": "arrange a hand so that it leaves the fewest points",
    "arena": "play computer players against each other",
    "replay": "check a saved match move by move, and print it",
    "history": "list the saved matches, and each person's wins",
    "selftest": "play a whole match through the real screens",
}
REFUSED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

_PLAINLY = "payme-plainly"
_PLAIN = {sign: letter for letter, sign in SUIT_SIGNS.items()} | {"–": "-", "−": "-", "’": "'", "…": "..."}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message.rstrip('.')}. See '{self.prog} --help'.")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    windowed = hasattr(sys, "frozen") and sys.stderr is None
    _prepare_streams()
    try:
        status = _run(words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except GameError as error:
        return _refuse(str(error), in_box=windowed)
    except OSError as error:
        _drop_output()
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        cause = f"{error.strerror or error}."
        return _refuse(f"{error.filename}: {cause}" if error.filename else cause, in_box=windowed)
    except Exception as error:
        from payme.crash import report

        return _refuse(report(error, in_box=windowed or _command_name(words) is None))
    return status


def _command_name(words: list[str]) -> str | None:
    """None for the game itself."""
    return words[0] if words and not words[0].startswith("-") else None


def _run(words: list[str]) -> int:
    name = _command_name(words)
    if name is not None and name not in COMMANDS:
        raise BadInput(f"There is no command {name[:40]!r}; choose from {', '.join(COMMANDS)}.")
    parser = Parser(prog=f"payme {name}", description=COMMANDS[name]) if name else _main_parser()
    parser.add_argument("--version", action="version", version=f"payme {__version__}")
    with without_collecting():
        command = import_module(f"payme.{name or PLAY}")
    command.add_arguments(parser)
    try:
        arguments = parser.parse_intermixed_args(words[1:] if name else words)
    except SystemExit:  # --help or --version has been printed
        return 0
    status: int = command.run(arguments)
    return status


def _main_parser() -> Parser:
    listed = "\n".join(f"  {name:<10}{purpose}" for name, purpose in COMMANDS.items())
    return Parser(
        prog="payme",
        usage="payme [options]\n       payme COMMAND [options]",
        description="Pay Me and its relatives. With no command, the game opens.",
        epilog=f"commands:\n{listed}\n\nEach command has its own --help.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )


def _prepare_streams() -> None:
    """A windowed executable has no streams, and some consoles have no ♥."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != _PLAINLY:
            codecs.register_error(_PLAINLY, _spell_plainly)
            stream.reconfigure(errors=_PLAINLY)


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_PLAIN.get(sign, "?") for sign in error.object[error.start : error.end]), error.end


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_puts_it = system.NAME == "win32" and error.errno == errno.EINVAL and not error.filename
    return as_windows_puts_it or isinstance(error, BrokenPipeError)


def _drop_output() -> None:
    """Write what can be written. The rest must not fail a second time, as Python exits."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())


def _refuse(message: str, in_box: bool = False) -> int:
    if in_box:
        from payme.crash import show_box

        show_box(printable(message))
    with suppress(OSError):
        print(f"payme: {printable(message)}", file=sys.stderr)
    return REFUSED
