"""The ways in which good input is damaged."""

import json
import traceback
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.core.chance import Chance
from game.core.errors import GameError

SPLINTERS = (
    *'"\\{}[],:;*#-. \n\0',
    *("JK", "10", "AS", "onto 99:", "run AS:", "set 2:", "discard ", "rule ", "rule wild_limit ", "null"),
    *("\\ud800", "\ud800", "\ufeff", "\xa0", "♥", "٣", "²", "ß", "İ", "1e999", "9" * 5000, "[" * 3000),
)
ODD_VALUES: tuple[object, ...] = (None, True, 0, -1, 1, 9, 15, 2**70, 0.5, "", "x" * 500, "rummy", [[]], {})
ODD_DATES = ("0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "2024-02-30T00:00:00Z")
ODD_DAYS = ("0001-01-01", "2025-12-31", "2026-03-28", "2999-12-31", "9999-12-31")
ODD_WORDS = ("human", "expert", "pip", "²", "card ²", "card ٣", "meld 99", "101", "1", "\0", " ", "\ud800")


class Target(NamedTuple):
    parse: Callable[[bytes], object]
    sample: bytes
    stays_json: bool = False  # for what lies behind a reader, which broken JSON would never reach


def typed(parse: Callable[[str], object], sample: str) -> Target:
    return Target(lambda data: parse(data.decode(errors="surrogateescape")), sample.encode())


def escapes(cases: list[Target], tries: int, chance: Chance) -> Iterator[tuple[bytes, str]]:
    """Each input that raised anything but GameError, with its traceback."""
    for _ in range(tries):
        parse, sample, stays_json = chance.choice(cases)
        is_odd = stays_json or (sample.endswith(b"}\n") and chance.below(2))
        data = _with_odd_value(sample, chance) if is_odd else sample
        fewest = 1 if data == sample else 0
        for _ in range(0 if stays_json else fewest + chance.below(3)):
            data = _damaged(data, chance)
        try:
            parse(data)
        except GameError:
            pass
        except Exception:
            yield data, traceback.format_exc()


def _damaged(data: bytes, chance: Chance) -> bytes:
    at, other = chance.below(len(data) + 1), chance.below(len(data) + 1)
    head, tail = data[:at], data[at:]
    choices = (
        head,
        head + tail[1 + chance.below(8) :],
        head + bytes([chance.below(256)]) + tail[1:],
        head + str(chance.below(10)).encode() + tail[1:],
        head + data[other : other + chance.below(40)] + tail,
        head + chance.choice(SPLINTERS).encode(errors="surrogatepass") + tail[chance.below(3) :],
        data.decode(errors="replace").encode(chance.choice(("utf-16", "utf-16-be", "cp1252")), "replace"),
    )
    return chance.choice(choices)


def _with_odd_value(data: bytes, chance: Chance) -> bytes:
    """Still JSON, with one value changed or taken out. A long list is no likelier than any other field."""
    whole = json.loads(data)
    fields: dict[str, list[tuple[Any, Any]]] = {}
    for path, holder, key in _places(whole):
        fields.setdefault(path, []).append((holder, key))
    holder, key = chance.choice(chance.choice(list(fields.values())))
    if not chance.below(8):
        del holder[key]
    elif chance.below(4):
        holder[key] = chance.choice(_like(holder[key]))
    else:
        holder[key] = chance.choice(ODD_VALUES + ODD_DATES + ODD_DAYS)
    return json.dumps(whole).encode()


def _like(value: object) -> tuple[object, ...]:
    """Others of its own type, which get past the check of types."""
    match value:
        case bool():
            return (not value,)
        case int() | float():
            return (0, -1, value + 1, value - 1, 9, 10**6)
        case str() if value[:4].isdecimal() and value[4:5] == "-":
            return ODD_DATES if "T" in value else ODD_DAYS
        case str():
            return ("", value * 2, value[1:], *ODD_WORDS)
        case list():
            return ([], value[1:], value[:-1], value[: len(value) // 2], value[::-1], value * 2)
    return (*ODD_VALUES, [], *ODD_DAYS)


def _places(value: object, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            inner_path = f"{path}/{key if isinstance(value, dict) else ''}"
            yield inner_path, value, key
            yield from _places(inner, inner_path)
