"""Whether a move is legal, judged from the mover's view alone, and if not, why not."""

from game.chips.moves import Pay, Play
from game.chips.view import ChipView
from game.core.errors import IllegalMove
from game.core.interface import NOT_YOUR_TURN, Move


def check(view: ChipView, move: Move) -> None:
    """Raise IllegalMove unless the seat that has `view` may make `move`."""
    if not view.is_my_turn:
        raise IllegalMove(NOT_YOUR_TURN)
    match move:
        case Play(card):
            if card not in view.hand:
                raise IllegalMove(f"You do not hold the {card.label}.")
            if card not in view.playable:
                raise IllegalMove(view.why_not(card))
        case Pay():
            if view.playable:
                raise IllegalMove(_why_not_pay(view))
        case _:
            raise IllegalMove("That is not a move in this game.")


def _why_not_pay(view: ChipView) -> str:
    if not view.wanted:
        return "There is nothing to pay: it is your lead."
    if len(view.playable) == 1:
        return f"You hold the {view.playable[0].label}, so you must play it."
    return "You hold cards that fit, so you must play one."
