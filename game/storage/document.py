"""What all of the game's files share: JSON with a format version, and limits on size and nesting."""

import functools
import operator
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.catalog import GAMES
from game.core import typed_json
from game.core.errors import BadInput, GameError
from game.core.interface import Rules
from game.storage import text
from game.text.messages import joined, msg

S = TypeVar("S", bound=Struct)

FORMAT = 3  # of every file. Any new field or choice raises it, so that earlier releases leave the file alone
LARGEST_FILE = 20_000_000
DEEPEST_NESTING = 16
RULE_NAMES = {"game", *(name for game in GAMES for name in game.rules.__struct_fields__)}

if TYPE_CHECKING:
    AnyRules = Rules
else:
    # A field of this type is read as whichever engine's rules its tag names.
    AnyRules = functools.reduce(operator.or_, dict.fromkeys(game.engine.rules_type for game in GAMES))


class FromNewerVersion(BadInput):
    """A file that is not damaged, and that a later release will want back as it is."""


class _Heading(Struct):
    format: Annotated[int, Meta(ge=1, le=999_999_999)]


def encode(content: object) -> bytes:
    """A struct or dict as an indented file."""
    fields = {"format": FORMAT, **msgspec.to_builtins(content)}
    return msgspec.json.format(msgspec.json.encode(fields), indent=2) + b"\n"


def read_bytes(path: Path) -> bytes:
    """The file, or enough of it to show that it is too large."""
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def decode(data: bytes, kind: type[S]) -> S:
    """A file that has a section of rules. Raises BadInput, naming the cause."""
    fields = fields_of(data)
    for key in fields:
        if key not in kind.__struct_fields__ and (rule := typed_json.nearest(key, RULE_NAMES)):
            raise BadInput(
                msg('"{rule}" is a rule, so it belongs under "rules", inside its {{ }}.', rule=rule)
            )
    return typed_json.convert(fields, kind)


def fields_of(data: bytes) -> dict[str, Any]:
    """The top-level fields of a file, without its format. Raises BadInput."""
    # A later format may have other limits, so its number is looked at before they are.
    if opening := re.match(rb'\s*\{\s*"format"\s*:\s*([0-9]{1,9})', data):
        check_age(int(opening[1]))
    if len(data) > LARGEST_FILE:
        raise BadInput(msg("It is larger than {size} MB.", size=LARGEST_FILE // 1_000_000))
    fields = _parse(text.decode(data))
    if not isinstance(fields, dict) or "format" not in fields:
        raise BadInput(msg('It is not a Pay Me file: it has no "format".'))
    check_age(typed_json.convert({"format": fields.pop("format")}, _Heading).format)
    _check_nesting(fields)
    return fields


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name in front of any refusal."""
    try:
        yield
    except GameError as error:
        raise BadInput(joined(": ", [str(path), error.message])) from None


def check_age(version: int) -> None:
    """Raises FromNewerVersion."""
    if version > FORMAT:
        raise FromNewerVersion(
            msg("It was written by a newer version of Pay Me (format {version}).", version=version)
        )


def _parse(written: str) -> object:
    if not written.strip():
        raise BadInput(msg("It is empty."))
    if not written.lstrip().startswith(("{", "[")):
        raise BadInput(msg("It is not a Pay Me file: it does not start with {{."))
    if "\xa0" in written:  # mail programs indent with no-break spaces
        written = re.sub(r"(?m)^[ \t\xa0]+", "", written)
    return typed_json.parse(written)


def _check_nesting(fields: dict[str, Any]) -> None:
    level: list[Any] = [fields]
    for _ in range(DEEPEST_NESTING):
        inside = (each.values() if type(each) is dict else each for each in level)
        level = [each for values in inside for each in values if type(each) in (dict, list)]
    if level:
        raise BadInput(msg("It is nested more than {depth} levels deep.", depth=DEEPEST_NESTING))
