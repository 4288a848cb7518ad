"""What the server hands out: the page, two fonts, and the game's own pictures."""

import gzip
import html
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from string import Template
from typing import NamedTuple

import msgspec

from assets import backs, deck, emblems, fonts
from assets.courts.portraits import PORTRAITS
from game.core.cards import DECK, JOKER
from game.text.messages import ENGLISH, Language
from phones.page_text import PAGE_TEXT

_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript"}


class File(NamedTuple):
    kind: str
    read: Callable[[], bytes]


def page_files(deck_name: str, back_name: str, language: Language = ENGLISH) -> dict[str, File]:
    """By path. Nothing is read or drawn until it is asked for."""
    served = {
        f"/{each.name}": File(f"{kind}; charset=utf-8", each.read_bytes)
        for each in (files("phones") / "page").iterdir()
        if (kind := _KINDS.get(each.name.rpartition(".")[2]))
    }
    template = served.pop("/index.html")
    return served | {
        "/": File(template.kind, lambda: _worded(template.read(), language)),
        "/sans.ttf": File("font/ttf", partial(fonts.font_file, "semibold")),
        "/serif.ttf": File("font/ttf", partial(fonts.font_file, "serif-bold")),
        "/art.json": File("application/json", partial(_art, deck_name, back_name)),
    }


def _worded(template: bytes, language: Language) -> bytes:
    words = {name: html.escape(language.word(text)) for name, text in PAGE_TEXT.items()}
    return Template(template.decode()).substitute(words).encode()


@cache
def packed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


@cache
def _art(deck_name: str, back_name: str) -> bytes:
    chosen = next((each for each in deck.DECKS if each == deck_name), deck.DECKS[0])
    return msgspec.json.encode(
        {
            **{str(card): deck.face_document(*card, chosen) for card in (*DECK, JOKER)},
            **{f"index {card}": deck.index_document(*card, chosen) for card in (*DECK, JOKER)},
            **{name: emblems.emblem_document(name) for name in (*emblems.EMBLEMS, *PORTRAITS)},
            "unknown emblem": emblems.emblem_document(emblems.known_emblem("")),
            "wild": deck.wild_document(chosen),
            "back": backs.back_document(back_name if back_name in backs.BACKS else backs.BACKS[0]),
        }
    )
