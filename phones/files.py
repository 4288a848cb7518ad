"""What the server hands out: the page, two fonts, and the game's own pictures."""

import gzip
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from typing import NamedTuple

import msgspec

from assets import backs, deck, emblems, fonts
from assets.courts.portraits import PORTRAITS
from game.core.cards import DECK, JOKER

_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript"}


class File(NamedTuple):
    kind: str
    read: Callable[[], bytes]


def page_files(deck_name: str, back_name: str) -> dict[str, File]:
    """By path. Nothing is read or drawn until it is asked for."""
    served = {
        f"/{each.name}": File(f"{kind}; charset=utf-8", each.read_bytes)
        for each in (files("phones") / "page").iterdir()
        if (kind := _KINDS.get(each.name.rpartition(".")[2]))
    }
    return served | {
        "/": served["/index.html"],
        "/sans.ttf": File("font/ttf", partial(fonts.font_file, "semibold")),
        "/serif.ttf": File("font/ttf", partial(fonts.font_file, "serif-bold")),
        "/art.json": File("application/json", partial(_art, deck_name, back_name)),
    }


@cache
def packed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


@cache
def _art(deck_name: str, back_name: str) -> bytes:
    chosen = next((each for each in deck.DECKS if each == deck_name), deck.DECKS[0])
    return msgspec.json.encode(
        {
            **{str(card): deck.face_document(*card, chosen) for card in (*DECK, JOKER)},
            **{name: emblems.emblem_document(name) for name in (*emblems.EMBLEMS, *PORTRAITS)},
            "wild": deck.wild_document(chosen),
            "back": backs.back_document(back_name if back_name in backs.BACKS else backs.BACKS[0]),
        }
    )
