"""Asking for a deal number."""

from collections.abc import Callable

from game.core.chance import read_seed
from game.text.messages import msg
from scenes.core.app import App
from scenes.widgets.keypad import Keypad


class DealNumber(Keypad):
    """`then` gets the number, or None for a fresh shuffle."""

    title, without = msg("Replay a deal"), msg("Shuffle afresh")
    about = msg(
        "Enter the number that a finished match shows, and the same rules and seats get the same cards. "
        "History keeps a replay apart."
    )

    def __init__(self, app: App, seed: int | None, then: Callable[[int | None], object]) -> None:
        super().__init__(app, "" if seed is None else str(seed), msg("None: a fresh shuffle"))
        self.then = then

    def use(self, text: str) -> None:
        seed = read_seed(text) if text else None
        self.app.pop()
        self.then(seed)

    def go_without(self) -> None:
        self.use("")
