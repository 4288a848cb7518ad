"""JSON as people type it, read as the game's own types, or refused in a player's words."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, inspect

from game.core.errors import BadInput
from game.text.lists import any_of
from game.text.messages import Message, Text, capitalized, context_msg, msg, sentences

T = TypeVar("T")

# The name of something, such as a felt, that is chosen from a list which may grow.
Identifier = Annotated[str, Meta(pattern=r"^(?!\s)[^A-Z]*(?<!\s)$")]
Timestamp = Annotated[datetime, Meta(tz=True)]

_Place = tuple[str | int, ...]
_TWICE = object()  # the value of a key that was given two different ones
_WORDS = {"true": True, "false": False, "null": None}
_SECTION = msg("a {{ }} section")
_DESCRIPTIONS: dict[type[inspect.Type], Text] = {
    inspect.NoneType: "null",
    inspect.StrType: msg("text in quotation marks"),
    inspect.StructType: _SECTION,
    inspect.DateType: msg('a date such as "2026-03-01"'),
    inspect.DateTimeType: msg('a date and time such as "2026-03-01T19:00:00Z"'),
}


class BrokenJson(BadInput):
    """Text that is not JSON from start to end. Its start may still be of use."""


def parse(written: str) -> object:
    """Keys come out in small letters, with _ between their words. Raises BadInput."""
    try:
        parsed = json.loads(written, object_pairs_hook=_fields)
        if "\\ud" in written.lower():
            msgspec.json.encode(parsed, enc_hook=str)  # half of a surrogate pair could never be saved
    except json.JSONDecodeError as error:
        raise BrokenJson(_json_fault(error)) from None
    except RecursionError:
        raise BadInput(msg("It is nested more than a file of this kind can be.")) from None
    except ValueError:
        raise BadInput(msg("It holds a number or a letter that cannot be read.")) from None
    return parsed


def convert(value: object, kind: type[T]) -> T:
    """Choices match in any letter case. Raises BadInput, naming the key and what it may hold."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return msgspec.convert(_as_meant(value, inspect.type_info(kind), ()), kind)


def nearest(key: str, known: Iterable[str]) -> str | None:
    """The known key that `key` looks like a slip for."""
    alike = get_close_matches(key[:40], [each for each in known if each[0] == key[:1]], 1, 0.75)
    return next(iter(alike), None)


def quoted(value: object) -> Text:
    if isinstance(value, list | tuple):
        return msg("a list of {length}", length=len(value))
    return _SECTION if isinstance(value, dict) else json.dumps(value, ensure_ascii=False)[:40]


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for written, value in pairs:
        key = _folded(written, "_")
        fields[key] = value if fields.get(key, value) == value else _TWICE
    return fields


def _folded(word: str, between: str) -> str:
    return between.join(word.lower().replace("-", " ").replace("_", " ").split())


def _json_fault(error: json.JSONDecodeError) -> Text:
    rest = error.doc[error.pos :].rstrip("\0 \t\n")
    if "\n" not in rest and (error.msg.startswith("Unterminated") or not error.doc.rstrip().endswith("}")):
        return msg("It is cut short.")
    if rest.startswith(("“", "”", "'", "‘")):
        advice = msg('Write straight double quotation marks, as in "name".')
    elif rest.startswith(("}", "]", ",")):
        advice = msg("A value is missing, or there is a comma too many.")
    elif error.msg.startswith("Expecting value"):
        advice = msg("Words need quotation marks, except true, false and null in small letters.")
    else:
        advice = msg("A comma, colon, bracket or quotation mark is missing or out of place.")
    if "\n" in error.doc:
        where = msg(
            "It is not valid JSON at line {line}, column {column}.", line=error.lineno, column=error.colno
        )
    else:
        where = msg("It is not valid JSON at column {column}.", column=error.colno)
    return sentences(where, advice)


def _as_meant(value: object, kind: inspect.Type, place: _Place) -> object:
    if value is _TWICE:
        raise BadInput(msg("{key} is given twice, with different values.", key=_named(place)))
    ways = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    structs = [way for way in ways if isinstance(way, inspect.StructType)]
    if structs and isinstance(value, dict):
        return _section(value, structs, place)
    for way in ways:
        if isinstance(value, list | tuple) and (items := _item_types(way, len(value))) is not None:
            return [_as_meant(*pair, (*place, n)) for n, pair in enumerate(zip(value, items, strict=True), 1)]
        for meant in _meanings(value, way):
            return meant
    choices = dict.fromkeys(choice for way in ways for choice in _choices(way))
    raise BadInput(
        msg(
            "{key} should be {allowed}, not {value}.",
            key=_named(place),
            allowed=any_of(list(choices)),
            value=quoted(value),
        )
    )


def _section(fields: dict[str, Any], kinds: list[inspect.StructType], place: _Place) -> dict[str, object]:
    kind, meant = kinds[0], {}
    if tag := kind.tag_field:
        tags = inspect.LiteralType(tuple(str(each.tag) for each in kinds))
        if tag not in fields:
            raise BadInput(
                msg(
                    "{key} is missing; it is {allowed}.",
                    key=_named((*place, tag)),
                    allowed=any_of(_choices(tags)),
                )
            )
        meant[tag] = _as_meant(fields[tag], tags, (*place, tag))
        kind = next(each for each in kinds if each.tag == meant[tag])
    known = [field.name for field in kind.fields]
    for key in fields if kind.forbid_unknown_fields else ():
        if key != tag and key not in known:
            named = _named((*place, key))
            if near := nearest(key, known):
                raise BadInput(msg("There is no {key}; did you mean {near}?", key=named, near=quoted(near)))
            raise BadInput(msg("There is no {key}; choose from {known}.", key=named, known=", ".join(known)))
    for field in kind.fields:
        if field.name in fields:
            meant[field.name] = _as_meant(fields[field.name], field.type, (*place, field.name))
        elif field.required:
            raise BadInput(msg("{key} is missing.", key=_named((*place, field.name))))
    return meant


def _item_types(kind: inspect.Type, count: int) -> list[inspect.Type] | None:
    """What each item should be, if `kind` is a list that can have so many."""
    if isinstance(kind, inspect.TupleType) and count == len(kind.item_types):
        return list(kind.item_types)
    if isinstance(kind, inspect.CollectionType) and _within(count, kind.min_length, kind.max_length):
        return [kind.item_type] * count
    return None


def _meanings(value: object, kind: inspect.Type) -> list[object]:
    """What a single value means as that kind: one thing, or nothing."""
    word = _folded(value, "-") if isinstance(value, str) else ""
    plain = _WORDS.get(word, value)
    if re.fullmatch(r"\s*[-+]?[0-9]{1,12}(\.0)?\s*", str(value)):
        plain = int(float(str(value)))
    match kind, plain:
        case inspect.LiteralType(values=values), _:
            return [each for each in values if each == word]
        case (inspect.BoolType(), bool()) | (inspect.NoneType(), None):
            return [plain]
        case inspect.IntType() | inspect.FloatType() as number, int() if not isinstance(plain, bool):
            return [plain] if _within(plain, number.ge, number.le) else []
        case inspect.FloatType(ge=least, le=most), float():
            return [plain] if _within(plain, least, most) else []
        case inspect.StrType(pattern=pattern), _ if isinstance(value, str):
            return [value.strip().lower() if pattern else value]
        case inspect.DateTimeType() | inspect.DateType(), _:
            with suppress(msgspec.ValidationError):
                return [msgspec.convert(value, date if isinstance(kind, inspect.DateType) else Timestamp)]
    return []


def _within(number: float, least: float | None, most: float | None) -> bool:
    return (least is None or number >= least) and (most is None or number <= most)


def _choices(kind: inspect.Type) -> list[Text]:
    match kind:
        case inspect.LiteralType(values=values):
            return [quoted(each) for each in values]
        case inspect.BoolType():
            return ["true", "false"]
        case inspect.IntType(ge=None):
            return [msg("a whole number")]
        case inspect.IntType(ge=least, le=most):
            return [msg("a whole number from {least} to {most}", least=str(least), most=str(most))]
        case inspect.FloatType(ge=None):
            return [msg("a number")]
        case inspect.FloatType(ge=lowest, le=highest):
            return [msg("a number from {least} to {most}", least=str(lowest), most=str(highest))]
        case inspect.TupleType(item_types=items):
            return [msg("a list of {length}", length=len(items))]
        case inspect.CollectionType(min_length=least, max_length=most) if most:
            if least == most:
                return [msg("a list of {length}", length=str(most))]
            return [msg("a list of at most {length}", length=str(most))]
        case inspect.CollectionType():
            return [msg("a list in [ ]")]
    return [_DESCRIPTIONS[type(kind)]]


def _named(place: _Place) -> Message:
    """Such as `"level" under item 2 under "players"`."""
    parts = [
        msg("item {number}", number=part) if isinstance(part, int) else quoted(part) for part in place[-3:]
    ]
    named = parts[0] if parts else context_msg("the whole of a file", "it")
    for part in parts[1:]:
        named = context_msg("place in a file", "{key} under {section}", key=part, section=named)
    return capitalized(named)
