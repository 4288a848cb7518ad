"""What a press or a drop means. A forced move takes one press, and a choice two."""

from typing import TYPE_CHECKING

from game.cards import Card, Cards
from game.chips.legality import check
from game.chips.moves import PAY, Play
from game.chips.view import ChipView
from game.errors import IllegalMove
from game.interface import NOT_YOUR_TURN, Move
from scenes import theme
from scenes.paint.canvas import Point
from scenes.table.carrying import Carried
from scenes.table.privacy import LOOK_FIRST

if TYPE_CHECKING:
    from scenes.chips.table import Table


def card_key(card: Card) -> str:
    return f"card {card}"


class Turn:
    """The controls in one position. `view` is that of a person who may move now, if there is one.

    With no hand showing, only its forced move is taken from it.
    """

    def __init__(self, table: "Table", view: ChipView | None, since: float) -> None:
        self.table, self.view = table, view
        self.forced: Move | None = view.forced if view else None
        self.playable: Cards = view.playable if view else ()
        self.selected: Card | None = None
        self._since = since

    @property
    def chosen(self) -> Card | None:
        return self.forced.card if isinstance(self.forced, Play) else self.selected

    @property
    def first_key(self) -> str:
        """The target that the turn starts on."""
        if self.playable:
            return card_key(self.playable[0])
        if self.view is None:
            return "wait"
        return "pot" if self.table.my_turn else "chip"

    @property
    def ready(self) -> bool:
        """Whether a press now is meant as a move, and not as one more attempt to hurry the others."""
        table = self.table
        if table.app.controls.device != "mouse":
            return self.forced is not None or not table.pacer.hurrying
        return not table.pacer.hurrying and table.app.now - self._since >= theme.TOO_SOON

    def why_not_pay(self) -> str | None:
        try:
            if self.view:
                check(self.view, PAY)
        except IllegalMove as refusal:
            return str(refusal)
        return None

    def press_card(self, card: Card) -> None:
        if not self._meant():
            return
        if card in self.playable and card != self.chosen:
            self.selected = card
            self.table.app.play_sound("pick")
            self.table.announcer.clear_banner()
            self.table.announcer.clear_remark()
        else:
            self.table.attempt(Play(card))

    def press_pot(self) -> None:
        if self._meant():
            self.table.attempt(PAY)

    def press_row(self, suit: str) -> None:
        if not self._meant():
            return
        if self.chosen and self.chosen.suit == suit:
            self.table.attempt(Play(self.chosen))
        elif self.chosen:
            self.table.refuse(f"The {self.chosen.label} goes in its own suit’s row.")

    def press_play(self) -> None:
        """The forced move, the selected card, or the one that the keyboard or gamepad is on."""
        if not self._meant():
            return
        table = self.table
        card = self.selected
        if table.app.controls.device != "mouse":
            card = next((each for each in table.view.hand if card_key(each) == table.focus), card)
        if move := self.forced or (card and Play(card)):
            table.attempt(move)
        else:
            table.refuse("Choose a card to play first.")

    def _meant(self) -> bool:
        if self.view and self.ready:
            return True
        if self.view is None and self.table.privacy.waiting_for is not None:
            self.table.refuse(LOOK_FIRST)
        elif self.view is None or self.table.pacer.hurrying:
            self.table.hurry()
        return False


class CardDrag(Carried):
    def __init__(self, table: "Table", card: Card, centre: Point, at: Point) -> None:
        super().__init__(table, (centre[0] - at[0], centre[1] - at[1]))
        self.table, self.card, self.pointer = table, card, at
        table.drag = self

    @property
    def out_of_hand(self) -> bool:
        return self.centre[1] < self.table.places.table.hand.top

    @property
    def over_rows(self) -> bool:
        """Any row will do, since a card has only one place to go."""
        near = self.table.middle.rows.inflate(2 * theme.DROP_REACH, 2 * theme.DROP_REACH)
        return self.out_of_hand and (near.collidepoint(self.centre) or near.collidepoint(self.pointer))

    def cancel(self) -> None:
        self.table.drag = None

    def drop(self) -> None:
        self.cancel()
        if not self.out_of_hand:
            return
        if self.table.turn.view is None:
            self.table.refuse(NOT_YOUR_TURN)
        elif self.over_rows:
            self.table.attempt(Play(self.card))
        else:
            self.table.refuse("Drop a card on the rows to play it.")
