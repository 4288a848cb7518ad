"""Choosing whose rules to read."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.catalog import GAMES, families, nearest_game
from game.catalog.titles import shown_title
from game.core.engine import Game
from game.core.interface import Rules
from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.core.app import Scene
from scenes.core.ui import Ui
from scenes.options.lineup import last_game
from scenes.paint.canvas import around
from scenes.rules.book import Rulebook
from scenes.widgets import pictures
from scenes.widgets.choices import columns, lift, tile
from scenes.widgets.panels import page
from scenes.widgets.text_layout import Column, line_height

_GAP, _GAME, _HEADING, _VARIANT, _PICTURE = 12, 280, 54, 150, 136


class _Book(NamedTuple):
    key: str
    title: Text
    blurb: Text
    rules: Rules


def _book_of(game: Game) -> _Book:
    return _Book(f"book:{game.name}", game.title, game.blurb, game.rules)


class Rulebooks(Scene):
    """The games, and under them their variants and the house rules that Play uses."""

    def draw(self, ui: Ui) -> None:
        room, last = page(ui, context_msg("screen title", "Rules")), last_game(self.app.settings)
        stage = around(room.center, room.width, _GAME + _HEADING + _VARIANT)
        games = families()
        places = columns(FRect(stage.topleft, (stage.width, _GAME)), len(games), _GAP)
        for game, place in zip(games, places, strict=True):
            book = _book_of(game)
            self._draw_book(ui, place, book, _PICTURE)
            centre = (place.centerx, place.top + 72 - lift(ui, book.key, 4))
            pictures.cover(ui, game.engine.schema, centre, int(min(96, place.width * 0.38)))
        variants = [_book_of(game) for game in GAMES if game not in games]
        if all(game.rules != last.rules for game in GAMES):
            blurb = msg("{game}, by your house rules.", game=nearest_game(last.rules).title)
            variants.insert(0, _Book("our book", shown_title(last.name), blurb, last.rules))
        line = FRect(stage.left, stage.bottom - _VARIANT, stage.width, _VARIANT)
        ui.text(
            msg("Other ways to play"),
            (line.centerx, line.top - 20),
            theme.SECTION.tinted(theme.CREAM),
            "centre",
        )
        for variant, place in zip(variants, columns(line, len(variants), _GAP), strict=True):
            self._draw_book(ui, place, variant)

    def _draw_book(self, ui: Ui, area: FRect, book: _Book, above: float = 0) -> None:
        in_use = book.rules == last_game(self.app.settings).rules
        tile(ui, book.key, area, partial(self._open, book), default=in_use)
        column, heading = Column(ui, area.inflate(-16, -12), "centre"), theme.HEADING.tinted(theme.IVORY)
        column.take(above)
        has_room = ui.pen.text_scale == 1  # in large print, the title is enough
        blurb = book.blurb if has_room else ""
        column.centre((book.title, heading), extra=line_height(ui, theme.NOTE) * 3 if has_room else 0)
        column.write(book.title, heading, 4)
        column.write(blurb, theme.NOTE)

    def _open(self, book: _Book) -> None:
        self.app.push(Rulebook(self.app, book.rules, book.title))
