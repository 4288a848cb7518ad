"""Whether a move is legal, judged from the mover's view alone, and if not, why not."""

from game.chips.moves import Pay, Play
from game.chips.view import ChipView
from game.core.errors import IllegalMove
from game.core.interface import NOT_YOUR_TURN, Move
from game.text.messages import Message, msg


def check(view: ChipView, move: Move) -> None:
    """Raise IllegalMove unless the seat that has `view` may make `move`."""
    if not view.is_my_turn:
        raise IllegalMove(NOT_YOUR_TURN)
    match move:
        case Play(card):
            if card not in view.hand:
                raise IllegalMove(msg("You do not hold the {card}.", card=card.label))
            if card not in view.playable:
                raise IllegalMove(view.why_not(card))
        case Pay():
            if view.playable:
                raise IllegalMove(_why_not_pay(view))
        case _:
            raise IllegalMove(msg("That is not a move in this game."))


def _why_not_pay(view: ChipView) -> Message:
    if not view.wanted:
        return msg("There is nothing to pay: it is your lead.")
    if len(view.playable) == 1:
        return msg("You hold the {card}, so you must play it.", card=view.playable[0].label)
    return msg("You hold cards that fit, so you must play one.")
