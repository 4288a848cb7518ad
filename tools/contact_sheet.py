"""Lay out the art on contact sheets, to be looked at: python -m tools.contact_sheet FOLDER [SHEET ...]"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import get_args

import pygame

from assets import backs, chips, deck, emblems, felt, icons, logo
from assets.courts.portraits import PORTRAITS
from assets.inks import CREAM
from game.core.interface import Mood

Rows = list[list[pygame.Surface]]
SUITS = "SHDC"
GAP = 14


def sheet(rows: Rows) -> pygame.Surface:
    """The pictures in their rows, on felt."""
    heights = [max(picture.height for picture in row) + GAP for row in rows]
    width = max(sum(picture.width + GAP for picture in row) for row in rows)
    page = felt.felt(felt.FELTS[0], (width + GAP, sum(heights) + GAP))
    for number, row in enumerate(rows):
        x = GAP
        for picture in row:
            page.blit(picture, (x, GAP + sum(heights[:number])))
            x += picture.width + GAP
    return page


def _whole_deck(style: deck.Deck) -> Rows:
    rows = [[deck.face(rank, suit, 200, style) for rank in range(1, 14)] for suit in SUITS]
    wilds = [
        deck.face(rank, suit, 200, style, wild=True)
        for rank, suit in ((0, ""), (2, "H"), (10, "C"), (13, "S"))
    ]
    return [*rows, [deck.face(0, "", 200, style), *wilds, *(backs.back(name, 200) for name in backs.BACKS)]]


def _courts() -> Rows:
    return [[deck.face(rank, suit, 480) for suit in SUITS] for rank in (13, 12, 11)]


def _fan(height: int, style: deck.Deck) -> pygame.Surface:
    cards = [
        deck.face(rank, SUITS[rank % 4] if rank else "", height, style, rank in (0, 2, 12))
        for rank in range(14)
    ]
    step = round(cards[0].width * 0.3)
    fan = pygame.Surface((step * 13 + cards[0].width, height), pygame.SRCALPHA)
    fan.blits([(card, (step * place, 0)) for place, card in enumerate(cards)])
    return fan


def _fans() -> Rows:
    rows = [[_fan(height, style) for style in deck.DECKS] for height in (56, 70, 130)]
    rows += [[deck.face(rank, suit, 70) for suit in "SH" for rank in range(1, 14)]]
    return rows + [[pygame.transform.grayscale(picture) for picture in row] for row in rows]


def _backs() -> Rows:
    large = [backs.back(name, 480) for name in backs.BACKS]
    return [large, [backs.back(name, height) for height in (160, 70, 40) for name in backs.BACKS]]


def _stack(width: int, colour: chips.Colour) -> pygame.Surface:
    chip, step = chips.chip(width, colour), round(width * chips.THICKNESS)
    stack = pygame.Surface((width, chip.height + 4 * step), pygame.SRCALPHA)
    stack.blits([(chip, (0, step * (4 - level))) for level in range(5)])
    return stack


def _pieces() -> Rows:
    return [
        [emblems.emblem(name, 220) for name in emblems.EMBLEMS[:6]],
        [emblems.emblem(name, 220) for name in emblems.EMBLEMS[6:]],
        [emblems.emblem(name, 180) for name in PORTRAITS],
        [emblems.emblem(name, 100, mood) for name in PORTRAITS[:2] for mood in get_args(Mood)],
        [emblems.emblem(name, size) for size in (56, 20) for name in emblems.EMBLEMS],
        [icons.icon(name, 64, CREAM) for name in icons.ICONS[:17]],
        [icons.icon(name, 64, CREAM) for name in icons.ICONS[17:]],
        [icons.icon(name, 16, CREAM) for name in icons.ICONS],
        [_stack(width, colour) for width in (140, 40) for colour in chips.COLOURS],
    ]


def _title() -> Rows:
    return [[logo.logo(1000), logo.logo(300)], [logo.app_icon(size) for size in (512, 128, 64, 32, 16)]]


def _felts() -> Rows:
    tables = [felt.felt(name, (960, 600), rail=10) for name in felt.FELTS]
    return [tables[:2], tables[2:]]


SHEETS: dict[str, Callable[[], Rows]] = {
    "classic": lambda: _whole_deck("classic"),
    "four-colour": lambda: _whole_deck("four-colour"),
    "large-index": lambda: _whole_deck("large-index"),
    "courts": _courts,
    "fans": _fans,
    "backs": _backs,
    "pieces": _pieces,
    "title": _title,
    "felts": _felts,
}


TIMED: dict[str, Callable[[], pygame.Surface]] = {
    "ten, 220 px": lambda: deck.face(10, "C", 220),
    "wild ten, 220 px": lambda: deck.face(10, "C", 220, wild=True),
    "king, 220 px": lambda: deck.face(13, "H", 220),
    "queen, 220 px": lambda: deck.face(12, "D", 220),
    "joker, 220 px": lambda: deck.face(0, "", 220),
    "back, 220 px": lambda: backs.back(backs.BACKS[0], 220),
    "logo, 800 px": lambda: logo.logo(800),
    "felt and rail, 1080p": lambda: felt.felt(felt.FELTS[0], (1920, 1080), 16),
    "felt and rail, 4K": lambda: felt.felt(felt.FELTS[0], (3840, 2160), 32),
}


def print_times(repeats: int = 20) -> None:
    for name, draw in TIMED.items():
        start = time.process_time()
        for _ in range(repeats):
            draw()
        print(f"{name:22}{1000 * (time.process_time() - start) / repeats:6.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sheets", nargs="*", metavar="sheet", help=f"any of: {', '.join(SHEETS)}")
    parser.add_argument("--time", action="store_true", help="also print the CPU time each picture takes")
    options = parser.parse_args()
    if unknown := [name for name in options.sheets if name not in SHEETS]:
        parser.error(f"there is no sheet called {unknown[0]}; choose from {', '.join(SHEETS)}")
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.sheets or SHEETS:
        pygame.image.save(sheet(SHEETS[name]()), options.folder / f"{name}.png")
    if options.time:
        print_times()


if __name__ == "__main__":
    main()
