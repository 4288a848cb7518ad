"""The moves of a chip game, and their notation: `play 7H` and `pay`."""

from game.core.cards import Card, read_card
from game.core.errors import BadInput
from game.core.interface import Move
from game.text.messages import msg


class Play(Move, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


class Pay(Move, frozen=True):
    """Pay one chip to the pot, for want of a card to play."""

    def __str__(self) -> str:
        return "pay"


PAY = Pay()


def read_move(text: str) -> Move:
    """The move that `str(move)` wrote. Raises BadInput."""
    match text.lower().split():
        case ["pay"]:
            return PAY
        case ["play", card]:
            return Play(read_card(card))
    raise BadInput(msg("{text} is not a move in this game; write 'play 7H' or 'pay'.", text=repr(text[:40])))
