"""The game's own errors. Each holds a message that says why, for a player."""

from game.text.messages import Text


class GameError(Exception):
    """Anything refused for a reason that a player can act on. `str` gives that in English."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message


class BadInput(GameError):
    """Text or a file that cannot be read."""


class BadSetup(GameError):
    """Rules and seats that cannot be played together."""


class IllegalMove(GameError):
    """A move that the rules do not allow here. Nothing has changed."""
