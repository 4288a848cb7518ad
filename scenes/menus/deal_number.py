"""Asking for a deal number."""

from collections.abc import Callable

from game.core.chance import read_seed
from game.text.messages import msg
from scenes.core.app import App
from scenes.widgets.keypad import Keypad


class DealNumber(Keypad):
    """`then` gets the number, or None for a fresh shuffle."""

    title, without = msg("Deal number"), msg("Shuffle afresh")
    about = msg(
        "A finished match shows its deal number. With the same rules and as many players, it deals the same "
        "cards again. Such a match counts as assisted."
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
