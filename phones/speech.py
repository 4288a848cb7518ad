"""What a phone's screen reader is given: full names for cards and piles, and a log of the news."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from game.hosting.snapshot import Snapshot
from game.seat import spoken
from game.seat.description import Description, Pile
from game.seat.seat import Seat
from game.text.messages import Text

_KEPT = 6  # for a phone that has missed some pictures


def with_spoken_names(table: Description) -> Description:
    def named(piles: Sequence[Pile], name: Callable[[Pile], Text]) -> list[Pile]:
        return [
            replace(
                pile,
                spoken=name(pile),
                cards=[replace(card, name=spoken.card_name(card)) for card in pile.cards],
            )
            for pile in piles
        ]

    question = table.question
    return replace(
        table,
        places=named(table.places, spoken.pile_name),
        hand=named(table.hand, spoken.group_name),
        question=question and replace(question, shows=named(question.shows, spoken.pile_name)),
    )


class SpokenLog:
    def __init__(self, snapshot: Snapshot[Any]) -> None:
        self.lines: deque[Text] = deque(maxlen=_KEPT)
        self.count = 0
        self._before = snapshot
        self._prompt: Text = ""
        self._remark: Text = ""

    def forget_remark(self) -> None:
        """A second refusal is said again, though its words are the same."""
        self._remark = ""

    def follow(self, seat: Seat[Any], table: Description, remark: Text) -> None:
        before, after = self._before, seat.snapshot
        news = [*spoken.news(before, after), *spoken.reactions(before, after)]
        if after.view.round != before.view.round and after.view.hand:
            news.append(spoken.hand(table))
        news += [spoken.round_score(after, at) for _, at in sorted(_counted(after) - _counted(before))]
        # Whose turn it is would only talk over the others' moves.
        is_waiting = after.view.turn not in (None, table.seat) and not seat.why_no_move
        prompt = table.advice or ("" if is_waiting else table.prompt)
        news += [prompt if prompt != self._prompt else "", remark if remark != self._remark else ""]
        self._before, self._prompt, self._remark = after, prompt, remark
        if any(news):
            self.lines.append(spoken.aloud(spoken.in_sentences(news)))
            self.count += 1


def _counted(snapshot: Snapshot[Any]) -> set[tuple[int, int]]:
    """The round and the seat of each score that the big screen has got to. A score pad has no count."""
    view = snapshot.view
    if view.turn is not None or not view.sheet or snapshot.sitting.real_cards:
        return set()
    return {(len(view.sheet), seat) for seat in range(view.seats) if seat not in snapshot.waiting.uncounted}
