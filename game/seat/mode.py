"""Where a seat is being shown, and what for."""

from game.core.interface import Move
from game.players.sitting import Help
from game.text.messages import Text


class SeatMode:
    """As it stands, an ordinary match in the window. A tutorial, a puzzle or a phone changes what it must."""

    on_phone = False
    own_seat: int | None = None  # the screen is this seat's alone, whoever else sits at the table
    help: Help | None = None  # in place of each person's own
    hint: Text | None = None  # what Hint says, in place of Expert's advice
    prompt: Text | None = None  # in place of the seat's own
    allows_auto = True
    is_over = False  # the cards can still be handled, but nothing is asked for
    confirms = True  # a move that ends a hand is asked about first

    def invites(self, move: Move) -> bool:
        """Whether the place of a legal move is lit."""
        return True


class PhoneMode(SeatMode):
    on_phone = True
