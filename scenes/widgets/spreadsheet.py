"""Saving a spreadsheet, and saying where it went."""

from contextlib import suppress
from datetime import date

import pygame

from game.core.errors import GameError
from game.seat.question import Answer
from game.text.messages import joined, msg
from scenes.core.app import App
from scenes.widgets.question import Question

SAVE_CSV = msg("Save as CSV")


def save_spreadsheet(app: App, kind: str, day: date, data: bytes) -> None:
    """`kind` is a word of the file's name."""
    done = Answer("done", msg("Done"))
    try:
        path = app.data.save_spreadsheet(f"pay-me-{kind}-{day.isoformat()}", data)
    except GameError as error:
        app.push(Question(app, msg("It could not be saved"), error.message, [done]))
        return

    def copy() -> None:
        with suppress(pygame.error):
            pygame.scrap.put_text(str(path))

    text = joined("\n", [msg("{file} is in this folder:", file=path.name), str(path.parent)])
    app.push(
        Question(
            app, msg("Saved for a spreadsheet"), text, [Answer("copy", msg("Copy its path"), copy), done]
        )
    )
