"""Putting the pad's questions, and telling its refusals."""

from functools import partial

from game.core.errors import GameError
from game.seat.question import Ask
from scenes.controls.targets import Do
from scenes.core.app import App
from scenes.widgets.question import Question


def attempt(app: App, action: Do) -> None:
    """It may raise GameError, or return an Ask, whose answers may do either too."""
    try:
        ask = action()
    except GameError as error:
        app.scene.refuse(error.message)
        return
    if isinstance(ask, Ask):
        answers = [each._replace(then=each.then and partial(attempt, app, each.then)) for each in ask.answers]
        app.push(Question(app, ask.title, ask.text, answers))
