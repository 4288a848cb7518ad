"""Taking moves back. Whatever the table has agreed on meanwhile, such as a house rule, still stands."""

from typing import Generic, NamedTuple

from game.core.interface import V
from game.core.match import Match
from game.hosting.modes import Mode
from game.players.sitting import Sitting


class Undo(NamedTuple):
    seat: int  # whose move it takes back
    is_free: bool  # or else it is a whole turn, and makes the match assisted
    was_forced: bool = False  # everyone could see that there was no other move


class UndoPolicy(Generic[V]):
    """A move stands once another player has answered it, or another person has been shown what it leads to.

    Among people, nothing here depends on a hidden card, since everyone can see whether Undo is offered.
    """

    def __init__(self, mode: Mode[V], sitting: Sitting) -> None:
        self._mode = mode
        # So many moves from the start cannot be undone.
        self._final_moves = mode.start.moves_made if sitting.has_several_people else 0

    def undoing(self, match: Match[V], sitting: Sitting) -> tuple[Undo, Match[V]] | None:
        """Whatever revealed nothing can be taken back. Alone against the computer, so can a whole turn."""
        people, mover = sitting.people, last_mover(match)
        if not (people and self._mode.forgives_slips):
            return None
        is_open = mover is not None and mover in people and match.moves_made > self._final_moves
        if mover is not None and is_open and (free := undo_freely(match)):
            return Undo(mover, True, _is_plainly_forced(free)), free
        alone = self._mode.allows_changes and not sitting.has_several_people
        if alone and (earlier := undo_turn(match, people[0])):
            return Undo(people[0], False), earlier
        return None

    def holds_back_turn(self, match: Match[V], sitting: Sitting) -> bool:
        """Whether the next person is to be shown their turn only after a moment in which to undo."""
        return _next_person_needs_no_curtain(match, sitting) and self.undoing(match, sitting) is not None

    def moved(self, before: Match[V], after: Match[V], sitting: Sitting) -> None:
        mover = before.public.turn
        if mover != last_mover(before):
            self.make_final(before)
        shows_at_once = _is_plainly_forced(before) and _next_person_needs_no_curtain(after, sitting)
        if shows_at_once or mover not in sitting.people:
            self.make_final(after)

    def make_final(self, match: Match[V]) -> None:
        """No move made so far can be undone."""
        self._final_moves = match.moves_made


def _is_plainly_forced(match: Match[V]) -> bool:
    return match.view(match.public.turn).in_the_open() is not None


def _next_person_needs_no_curtain(match: Match[V], sitting: Sitting) -> bool:
    """Whether the turn has passed to another person, who need not lift a curtain to be shown it."""
    turn = match.public.turn
    if not sitting.has_several_people or turn not in sitting.people or turn == last_mover(match):
        return False
    return turn in sitting.on_phones or (match.public.moves_in_the_open and not sitting.plays_open)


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
