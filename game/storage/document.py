"""What all of the game's files share: JSON with a format version, and limits on size and nesting."""

import functools
import operator
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from game.catalog import GAMES
from game.errors import BadInput, GameError
from game.interface import Rules
from game.storage import text

T = TypeVar("T")

FORMAT = 1
LARGEST_FILE = 5_000_000
DEEPEST_NESTING = 16

if TYPE_CHECKING:
    AnyRules = Rules
else:
    # A field of this type is read as whichever engine's rules its tag names.
    AnyRules = functools.reduce(operator.or_, dict.fromkeys(game.engine.rules_type for game in GAMES))


class BrokenJson(BadInput):
    """A file that is not JSON from start to end. Its start may still be of use."""


def encode(content: object) -> bytes:
    """A struct or dict as an indented file that starts with the format version."""
    fields = {"format": FORMAT, **msgspec.to_builtins(content)}
    return msgspec.json.format(msgspec.json.encode(fields), indent=2) + b"\n"


def read_bytes(path: Path) -> bytes:
    """The file, or enough of it to show that it is too large."""
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def decode(data: bytes, kind: type[T]) -> T:
    """Raises BadInput, naming the cause."""
    return convert(fields_of(data), kind)


def fields_of(data: bytes) -> dict[str, Any]:
    """The top-level fields of a file of this format, without the version. Raises BadInput."""
    if len(data) > LARGEST_FILE:
        raise BadInput(f"The file is larger than {LARGEST_FILE // 1_000_000} MB.")
    fields = _parse(text.decode(data))
    if not isinstance(fields, dict) or "format" not in fields:
        raise BadInput('This is not a Pay Me file: it has no "format".')
    version = fields.pop("format")
    if type(version) is not int or version < 1:
        raise BadInput(f'The "format" of the file should be a whole number, such as {FORMAT}.')
    if version > FORMAT:
        raise BadInput(f"The file was written by a newer version of Pay Me (format {version}).")
    return fields


def convert(fields: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$.")
        where = f" at {place.rstrip('`')[:80]}" if place else ""
        raise BadInput(f"The file has a mistake{where}: {text.printable(problem[:120])}.") from None


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name in front of any refusal."""
    try:
        yield
    except GameError as error:
        raise BadInput(f"{path}: {error}") from None


def _parse(written: str) -> object:
    if not written.strip("\0 \t\n"):
        raise BadInput("The file is empty.")
    if "\xa0" in written:  # mail programs indent with no-break spaces
        written = re.sub(r"(?m)^[ \t\xa0]+", "", written)
    too_deep = BadInput(f"The file is nested more than {DEEPEST_NESTING} levels deep.")
    try:
        parsed = msgspec.json.decode(written)
    except RecursionError:
        raise too_deep from None
    except msgspec.DecodeError as error:
        raise BrokenJson(_json_fault(written, str(error))) from None
    level = [parsed]
    for _ in range(DEEPEST_NESTING):
        inside = (
            each.values() if type(each) is dict else each for each in level if type(each) in (dict, list)
        )
        level = [each for values in inside for each in values if type(each) in (dict, list)]
    if level:
        raise too_deep
    return parsed


def _json_fault(written: str, message: str) -> str:
    if not written.lstrip().startswith("{"):
        return "This is not a Pay Me file: it does not start with {."
    if "truncated" in message or written.endswith(("\0", "\ufffd")):
        return "The file is cut short."
    problem, _, place = message.removeprefix("JSON is malformed: ").partition(" (byte ")
    if not place:
        return f"The file is not valid JSON: {problem}."
    line = written.encode()[: int(place.rstrip(")"))].count(b"\n") + 1
    return f"The file is not valid JSON at line {line}: {problem}."
