"""Choosing whose rules to read."""

from functools import partial

from pygame import FRect

from game.catalog import GAMES, nearest_game
from game.storage.rule_sets import RuleSet
from scenes import theme
from scenes.menus import pictures
from scenes.menus.lineup import last_game
from scenes.rules.book import Rulebook
from scenes.scene import Scene
from scenes.ui import Ui
from scenes.widgets.choices import columns, tile
from scenes.widgets.panels import page

_GAP, _TALLEST = 12, 220


class Shelf(Scene):
    """Every game, after the house rules that Play uses if there are any."""

    def draw(self, ui: Ui) -> None:
        room, last = page(ui, "Rules"), last_game(self.app.settings)
        books = [(RuleSet(game.title, game.rules), game.blurb) for game in GAMES]
        if all(game.rules != last.rules for game in GAMES):
            books.insert(0, (last, f"{nearest_game(last.rules).title}, with your house rules."))
        across = -(-len(books) // 2) if len(books) <= 8 else -(-len(books) // 3)
        rows = -(-len(books) // across)
        tall = min(_TALLEST, (room.height - _GAP * rows) / rows)
        top = room.centery - (tall + _GAP) * rows / 2
        for number, (book, blurb) in enumerate(books):
            line = FRect(room.left, top + (tall + _GAP) * (number // across), room.width, tall)
            key, place = f"book {number}", columns(line, across, _GAP)[number % across]
            tile(ui, key, place, partial(self._open, book), default=book.rules == last.rules)
            height = (tall - 84) * 0.72
            centre = (place.centerx, place.top + (tall - 76) / 2 - 4 * ui.glide(key, ui.lit(key)))
            pictures.cover(ui, nearest_game(book.rules).engine.wording, centre, height)
            heading = theme.HEADING.tinted(theme.GOLD)
            ui.text(book.name, (place.centerx, place.bottom - 60), heading, "centre", place.width - 20)
            ui.paragraph(
                blurb,
                FRect(place.left + 10, place.bottom - 45, place.width - 20, 40),
                theme.CAPTION,
                "centre",
            )

    def _open(self, book: RuleSet) -> None:
        self.app.push(Rulebook(self.app, book.rules, book.name))
