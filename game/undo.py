"""Taking moves back. Whatever the table has agreed on meanwhile, such as a house rule, still stands."""

from game.interface import V
from game.match import Match


def last_mover(match: Match[V]) -> int | None:
    """The seat that made the latest move, unless that was a deal."""
    step = _latest_move(match)
    return step.previous.public.turn if step and step.previous else None


def undo_freely(match: Match[V]) -> Match[V] | None:
    """The match without its latest move, if that revealed nothing and did not end the round."""
    step = _latest_move(match)
    if not (step and step.move and step.previous) or match.public.turn is None:
        return None
    before = step.previous
    if before.view(before.public.turn).reveals(step.move) or any(event.reveals for event in step.events):
        return None
    return _rewound(match, before)


def undo_turn(match: Match[V], seat: int) -> Match[V] | None:
    """The match as it was when `seat` began the latest turn that it has moved in, within this round."""
    start = None
    for step in match.backwards():
        turn = step.public.turn
        if turn is None or (start and turn != seat):
            break
        if turn == seat and step.moves_made < match.moves_made:
            start = step
    return _rewound(match, start) if start else None


def _latest_move(match: Match[V]) -> Match[V] | None:
    return next((step for step in match.backwards() if step.move is not None), None)


def _rewound(match: Match[V], to: Match[V]) -> Match[V]:
    agreed = []
    for step in match.backwards():
        if step is to:
            break
        if step.move is None:
            agreed.append(step.entry)
    return to.enter_all(reversed(agreed))
