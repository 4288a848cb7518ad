"""The game's own errors. Each message is a sentence that can be shown to a player as it is."""


class GameError(Exception):
    """Anything refused for a reason that a player can act on."""


class BadInput(GameError):
    """Text or a file that cannot be read."""


class BadSetup(GameError):
    """Rules and seats that cannot be played together."""


class IllegalMove(GameError):
    """A move that the rules do not allow here. Nothing has changed."""
