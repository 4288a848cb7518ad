"""Cards that a rummy player has picked up: where they could go, and what letting go comes to."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.core.errors import IllegalMove
from game.core.interface import NOT_YOUR_TURN
from game.rummy.moves import Draw, Take
from game.seat.question import Ask
from game.seat.rummy.arranging import Arranging
from game.seat.rummy.hand import Grouping, Hand, Numbers
from game.seat.rummy.neighbours import melded, put
from game.seat.rummy.turn import RummyTurn
from game.text.messages import msg


class DropTarget(NamedTuple):
    """Where the cards would go: "hand" and "new" come with a shape, and "meld" with the meld's number."""

    place: Literal["hand", "new", "pile", "meld"]
    shape: Grouping = ()
    onto: int = 0


class DraggedCards(NamedTuple):
    """Cards from `hand`, or with `drawing` the top card of a pile, which has the hand's next number."""

    cards: Arranging
    hand: Hand
    numbers: Numbers
    whole_group: bool = False
    drawing: Draw | Take | None = None

    def shapes(self) -> Iterator[Grouping]:
        """Every way that the hand could lie with the cards put back in it."""
        numbers = self.numbers
        if self.whole_group:
            others = [group for group in self.hand.shape if group != numbers]
            yield from ((*others[:index], numbers, *others[index:]) for index in range(len(others) + 1))
            return
        rest = self.hand.lifted(numbers) or [()]
        for index, group in enumerate(rest):
            for place in range(len(group) + 1):
                joined = group[:place] + numbers + group[place:]
                yield tuple(filter(None, (*rest[:index], joined, *rest[index + 1 :])))

    def target_at(self, key: str, right: bool) -> DropTarget:
        """For a drop on whatever has that key, and to the `right` of its middle or else the left."""
        kind, _, digits = key.partition(" ")
        number = int(digits) if digits.isdecimal() else None
        if kind == "meld" and number is not None:
            return DropTarget("meld", onto=number)
        if key in ("pile", "table"):
            return DropTarget("pile")
        if kind == "card" and number in self.numbers:
            return DropTarget("hand", self.hand.shape)
        rest = tuple(filter(None, self.hand.lifted(self.numbers)))
        for index, group in enumerate(rest):
            if kind == "card" and number in group:
                place = group.index(number) + (1 if right else 0)
                grown = group[:place] + self.numbers + group[place:]
                return DropTarget("hand", (*rest[:index], grown, *rest[index + 1 :]))
        return DropTarget("new" if key == "new" else "hand", (*rest, self.numbers))

    @property
    def may_be_thrown(self) -> bool:
        return self.cards.snapshot.my_turn and self.cards.view.has_drawn and self.hand is self.cards.hand

    def fits(self, aim: DropTarget) -> bool:
        """Whether a drop on the pile or on a meld would be a legal one."""
        view = self.cards.view
        if self.drawing or not self.cards.snapshot.my_turn:
            return False
        if aim.place == "pile":
            return len(self.numbers) == 1 and view.may_discard(self.hand.cards[self.numbers[0]])
        return aim.onto < len(view.open_melds) and self.cards.goes_on(aim.onto, self.numbers, self.hand)

    def drop(self, aim: DropTarget | None, low_end: bool = False, may_be_a_slip: bool = False) -> Ask | None:
        """A flick `may_be_a_slip`, and so may a drop beside the pile. Raises IllegalMove."""
        cards, turn = self.cards, RummyTurn(self.cards)
        if aim is None:
            if cards.view.open_melds and not self.drawing:
                raise IllegalMove(msg("Drop a card on the discard pile, a meld, or in your hand."))
            if not self.drawing:
                raise IllegalMove(msg("Drop a card on the discard pile or in your hand."))
        elif aim.place == "new" and not self.drawing:
            cards.change(melded(self.hand.grouped(self.numbers, None)))
        elif aim.shape and not self.drawing:
            cards.change(put(self.hand, self.numbers, aim.shape))
        elif not cards.snapshot.my_turn:
            raise IllegalMove(NOT_YOUR_TURN)
        elif self.drawing:
            turn.draw(self.drawing, aim.shape)
        else:
            if self.hand is not cards.hand:
                cards.change(self.hand)  # the card came off a meld on the table
            return (
                turn.discard(self.numbers, may_be_a_slip)
                if aim.place == "pile"
                else turn.lay_off(aim.onto, self.numbers, low_end)
            )
        return None
