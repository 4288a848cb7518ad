"""Brings each translation up to date with the messages in the source, and says what it still lacks.

python -m tools.catalogue [TAG]

A new TAG, such as `de`, starts a language.
"""

import argparse
import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

import polib

from game.text.languages import CATALOGUES, TAGS

ROOT = Path(__file__).parents[1]
_PACKAGES = ("assets", "game", "payme", "phones", "scenes")
# What the first arguments of each function are.
_ARGUMENTS = {"msg": ("msgid",), "plural_msg": ("msgid", "msgid_plural"), "context_msg": ("msgctxt", "msgid")}
_NO_WRAPPING = 0  # so that a message can be searched for


def source_files() -> list[Path]:
    return sorted(path for package in _PACKAGES for path in (ROOT / package).rglob("*.py"))


def _messages_in(path: Path) -> Iterator[polib.POEntry]:
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        if isinstance(call.func, ast.Name) and call.func.id in _ARGUMENTS:
            entry = polib.POEntry(flags=["python-brace-format"])
            for name, literal in zip(_ARGUMENTS[call.func.id], call.args, strict=False):
                setattr(entry, name, ast.literal_eval(literal))
            yield entry


@cache
def extract() -> list[polib.POEntry]:
    """Each message once, with the first file that uses it."""
    found: dict[tuple[str | None, str], polib.POEntry] = {}
    for path in source_files():
        for entry in _messages_in(path):
            entry.occurrences = [(path.relative_to(ROOT).as_posix(), "")]
            found.setdefault((entry.msgctxt, entry.msgid), entry)
    return list(found.values())


def new_catalogue(tag: str) -> polib.POFile:
    catalogue = polib.POFile(wrapwidth=_NO_WRAPPING)
    catalogue.metadata = {
        "Language": tag,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
        "X-Language-Name": tag,
    }
    return catalogue


def updated(old: polib.POFile, messages: list[polib.POEntry]) -> polib.POFile:
    """The translations of those messages, in their order. One that has none yet is left blank."""
    known = {(each.msgctxt, each.msgid, each.msgid_plural): each for each in old}
    catalogue = polib.POFile(wrapwidth=_NO_WRAPPING)
    catalogue.header, catalogue.metadata = old.header, old.metadata
    forms = range(int(re.findall(r"\d+", old.metadata["Plural-Forms"])[0]))
    for message in messages:
        entry = known.get((message.msgctxt, message.msgid, message.msgid_plural)) or polib.POEntry(
            msgctxt=message.msgctxt,
            msgid=message.msgid,
            msgid_plural=message.msgid_plural,
            flags=message.flags,
        )
        if message.msgid_plural:
            entry.msgstr_plural = {form: entry.msgstr_plural.get(form, "") for form in forms}
        entry.occurrences = message.occurrences
        catalogue.append(entry)
    return catalogue


def _placeholders(text: str) -> set[str]:
    """The named values, and the keys in angle brackets. Raises ValueError for a stray brace."""
    values = {f"{name}{form}" for _, name, form, _ in Formatter().parse(text) if name is not None}
    return values | set(re.findall("<.+?>", text))


def faults(catalogue: polib.POFile) -> Iterator[str]:
    for entry in catalogue:
        if not entry.translated():
            yield f"missing: {entry.msgid!r}"
            continue
        wanted = _placeholders(entry.msgid) | _placeholders(entry.msgid_plural)
        for form, text in entry.msgstr_plural.items() or [(0, entry.msgstr)]:
            optional = {"count"} if entry.msgid_plural else set()  # "one card" needs no figure
            if form == 0:
                optional |= wanted - _placeholders(entry.msgid)
            try:
                is_right = _placeholders(text) | optional == wanted | optional
            except ValueError:
                is_right = False
            if not is_right:
                yield f"wrong placeholder: {text!r}, for {entry.msgid!r}"


def path_of(tag: str) -> Path:
    return Path(str(CATALOGUES / f"{tag}.po"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tag", nargs="?")
    asked, messages = parser.parse_args().tag, extract()
    for tag in [asked] if asked else TAGS[1:]:
        path = path_of(tag)
        catalogue = updated(polib.pofile(path) if path.exists() else new_catalogue(tag), messages)
        catalogue.save(str(path), newline="\n")
        found = list(faults(catalogue))
        print(*found, f"{path.name}: {len(messages)} messages, and {len(found)} to put right.", sep="\n")


if __name__ == "__main__":
    main()
