"""Extracts every message in the source, as the template that a translation starts from.

python -m tools.catalogue FILE.pot
"""

import argparse
import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from game import __version__

ROOT = Path(__file__).parents[1]
_PACKAGES = ("assets", "game", "payme", "phones", "scenes")
# Which arguments of each function are its context, its text and its plural.
_KEYWORDS: dict[str, Any] = {"msg": (1,), "plural_msg": (1, 2), "context_msg": ((1, "c"), 2)}


def source_files() -> list[Path]:
    return sorted(path for package in _PACKAGES for path in (ROOT / package).rglob("*.py"))


def _find_calls(file: Any, *_: Any, **__: Any) -> Iterator[Any]:
    """In place of Babel's reader of Python, which warns of every f-string that is given as a value."""
    for node in ast.walk(ast.parse(file.read())):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _KEYWORDS:
            literals = tuple(each.value if isinstance(each, ast.Constant) else None for each in node.args)
            yield node.lineno, node.func.id, literals, []


def extract() -> Catalog:
    catalogue = Catalog(project="Pay Me", version=__version__, header_comment="# Pay Me's messages.")
    for path in source_files():
        for line, text, _, context in extract_from_file(_find_calls, path, _KEYWORDS):
            place = (path.relative_to(ROOT).as_posix(), line)
            message = catalogue.add(text, locations=[place], context=context)
            # With this flag, `msgfmt --check-format` refuses a translation that misspells a placeholder.
            # Babel's own guess would take a percent sign for the other kind of format.
            message.flags = {"python-brace-format"}
    return catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    path, catalogue = parser.parse_args().file, extract()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue)
    print(f"{len(catalogue)} messages are in {path}.")


if __name__ == "__main__":
    main()
