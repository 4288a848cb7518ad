"""A person's turn in a chip game. A forced move takes one press, and a choice two."""

from functools import partial

from game.chips.legality import check
from game.chips.moves import PAY, Play
from game.chips.view import ChipView
from game.core.cards import Card
from game.core.errors import IllegalMove
from game.core.interface import Move
from game.hosting.host import Host
from game.seat.question import Answer, Ask


class ChipTurn:
    """Made afresh for each position. `view` is the mover's, or their offer. A refusal raises IllegalMove."""

    def __init__(self, host: Host[ChipView], view: ChipView, position: int) -> None:
        self.view, self.forced, self.playable = view, view.forced, view.playable
        self.selected: Card | None = None
        self._host, self._position = host, position

    @property
    def chosen(self) -> Card | None:
        return self.forced.card if isinstance(self.forced, Play) else self.selected

    def why_not_pay(self) -> str | None:
        try:
            check(self.view, PAY)
        except IllegalMove as refusal:
            return str(refusal)
        return None

    def move(self, move: Move) -> None:
        assert self.view.seat is not None
        self._host.move(self.view.seat, move, self._position)

    def press_card(self, card: Card) -> None:
        if card in self.playable and card != self.chosen:
            self.selected = card
        else:
            self.move(Play(card))

    def flick(self, card: Card) -> Ask | None:
        """It may be a slip, so a choice that Undo cannot take back is asked about first."""
        check(self.view, move := Play(card))
        if self.view.reveals(move) and not self.forced:
            answers = [Answer("wait", "Not yet"), Answer("lead", "Lead it", partial(self.move, move))]
            return Ask(f"Lead the {card.label}?", "A lead cannot be taken back.", answers)
        self.move(move)
        return None

    def press_play(self, pointed_at: Card | None = None) -> None:
        """The forced move, the card that a keyboard or gamepad is on, or the selected one."""
        card = pointed_at or self.selected
        if not (move := self.forced or (card and Play(card))):
            raise IllegalMove("Choose a card to play first.")
        self.move(move)
