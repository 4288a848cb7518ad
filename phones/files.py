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
from game.text.languages import TAGS, language
from phones.page_text import CARD_NAMES, PAGE_TEXT

_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript"}


class File(NamedTuple):
    kind: str
    read: Callable[[], bytes]


def page_files(deck_name: str, back_name: str) -> dict[str, File]:
    """By path, with the page as "/TAG" in each language. Nothing is read or drawn until it is asked for."""
    served = {
        f"/{each.name}": File(f"{kind}; charset=utf-8", each.read_bytes)
        for each in (files("phones") / "page").iterdir()
        if (kind := _KINDS.get(each.name.rpartition(".")[2]))
    }
    template = served.pop("/index.html")
    for tag in TAGS:
        served[f"/{tag}"] = File(template.kind, partial(_page, template, tag))
        served[f"/{tag}.json"] = File("application/json", partial(_words_file, tag))
    return served | {
        "/sans.ttf": File("font/ttf", partial(fonts.font_file, "semibold")),
        "/serif.ttf": File("font/ttf", partial(fonts.font_file, "serif-bold")),
        "/art.json": File("application/json", partial(_art, deck_name, back_name)),
    }


def _words(tag: str) -> dict[str, str]:
    return {name: language(tag).word(text) for name, text in (PAGE_TEXT | CARD_NAMES).items()}


def _words_file(tag: str) -> bytes:
    return msgspec.json.encode(_words(tag))


def _page(template: File, tag: str) -> bytes:
    words = {name: html.escape(text) for name, text in _words(tag).items()}
    return Template(template.read().decode()).substitute(words, language=tag).encode()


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
