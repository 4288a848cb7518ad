"""The languages that the game speaks: English, and one for each file in `catalogues`."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from importlib.resources import files
from io import BytesIO

from game.text.messages import ENGLISH, Language, Text, context_msg

CATALOGUES = files("game.text") / "catalogues"
TAGS = (ENGLISH.tag, *sorted(each.name[:-3] for each in CATALOGUES.iterdir() if each.name.endswith(".po")))


def compiled(catalogue: str) -> Language:
    """From the text of a `.po` file."""
    import polib  # English needs none

    return Language(GNUTranslations(BytesIO(polib.pofile(catalogue).to_binary())))


def _catalogue(tag: str) -> str:
    return (CATALOGUES / f"{tag}.po").read_text(encoding="utf-8")


@cache
def language(tag: str) -> Language:
    return ENGLISH if tag == ENGLISH.tag else compiled(_catalogue(tag))


@cache
def language_name(tag: str) -> str:
    """As its own speakers write it. Only the catalogue's header is read."""
    return ENGLISH.name if tag == ENGLISH.tag else compiled(_catalogue(tag).partition("\n\n")[0]).name


def language_choices() -> list[tuple[str, Text]]:
    """Each tag with its name, after the empty one that leaves it to the computer or phone."""
    return [("", context_msg("language", "Automatic")), *((tag, language_name(tag)) for tag in TAGS)]


def bare_tag(locale: str) -> str:
    """Such as "fr", from "fr_CA.UTF-8" or "fr-CA;q=0.9"."""
    return re.split("[^a-z]", locale.strip().lower())[0]


def first_known(locales: Iterable[str]) -> str:
    """The tag of the first that the game speaks, or else English."""
    return next((tag for tag in map(bare_tag, locales) if tag in TAGS), ENGLISH.tag)
