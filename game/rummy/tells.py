"""What anyone at the table could count of how each seat plays."""

from collections.abc import Iterator

from game.core.advice import Tell
from game.rummy.events import Called, Discarded, Drew, Melded, Scored, Took
from game.rummy.view import RummyView

_LOWEST_HIGH_CARD, _HIGH_SCORE = 8, 20


def tells(view: RummyView) -> Iterator[Tell]:
    """Of a round that is over. A last turn leaves little room for style, and only its melds are counted."""
    thrown: list[set[int]] = [set() for _ in range(view.seats)]
    called = False
    for event in view.history:
        match event:
            case Drew(seat) | Took(seat) if not called:
                yield Tell(seat, "takes", isinstance(event, Took))
            case Discarded(seat, card) if not called:
                if not thrown[seat]:
                    yield Tell(seat, "opens high", card.rank >= _LOWEST_HIGH_CARD)
                if theirs := thrown[view.left_of(seat)]:
                    yield Tell(seat, "echoes", card.rank in theirs)
                thrown[seat].add(card.rank)
            case Called():
                called = True
            case Melded(seat, meld):
                yield Tell(seat, "runs", meld.kind == "run")
            case Scored(seat, _, points) if seat != view.caller:
                yield Tell(seat, "pays dearly", points >= _HIGH_SCORE)
