"""A person's turn: what each press or drop comes to, and what is asked first."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.cards import Card
from game.errors import IllegalMove
from game.phrases import points
from game.rummy.finishing import call_keeping, why_no_call
from game.rummy.legality import DRAW_FIRST, check_discard, why_closed
from game.rummy.moves import DRAW, TAKE, Call, Discard, Draw, LayDown, Take
from game.rummy.readings import Objection, lay_off_objection
from game.rummy.solver import solve
from scenes.controls.targets import Do
from scenes.rummy.arranging import Arranging
from scenes.rummy.exhibit import preview
from scenes.rummy.hand import Numbers
from scenes.widgets.question import Answer, Question

if TYPE_CHECKING:
    from scenes.rummy.table import Table


class Turn:
    """Made afresh for each position in which the person looking is to move."""

    def __init__(self, table: "Table", cards: Arranging) -> None:
        self.table, self.cards, self.view = table, cards, table.view

    @cached_property
    def no_call(self) -> str | None:
        """Why the player cannot call, or None if they can."""
        return why_no_call(self.view)

    @property
    def can_call(self) -> bool:
        return self.no_call is None

    @cached_property
    def best(self) -> LayDown | None:
        return self.view.best_lay_down()

    @cached_property
    def least_cost(self) -> int:
        """What the best last turn costs. Before the draw it is a ceiling: the card drawn can be thrown."""
        view = self.view
        if self.best:
            return view.cost_of(self.best)
        return solve(view.hand, view.round_rules, view.open_melds).points

    @property
    def nothing_to_discard(self) -> bool:
        """Whether this last turn can end as the player has laid it out, with no discard."""
        view = self.view
        return view.is_last_turn and view.may_end_without_discard(self.cards.hand.loose)

    def draw(self, move: Draw | Take, shape: tuple[Numbers, ...] | None = None) -> None:
        """`shape` is where a dragged card was dropped, with the number that it is about to get."""
        cards = self.cards
        if not self.table.attempt(move):
            return
        if shape:
            cards.change(cards.hand.reshaped(shape), undoable=False)
        elif self.table.arranges_itself and not cards.hand.staged:
            cards.arrange()
        self.table.focus = f"card {cards.newest}"

    def no_discard(self, numbers: Numbers) -> str | None:
        """What must be done before a discard can be tried, or None if nothing."""
        if not self.view.has_drawn:
            return DRAW_FIRST
        return None if numbers else "Choose a card to discard first."

    def discard(self, numbers: Numbers) -> None:
        if reason := self.no_discard(numbers):
            self.table.refuse(reason)
        elif len(numbers) > 1:
            self.table.refuse("Only one card is discarded.")
        elif self.view.is_last_turn:
            self._discard_last(numbers[0])
        else:
            self._discard(numbers[0])

    def call(self) -> None:
        chosen, melds = self.cards.hand.faces(self.cards.chosen), self.cards.hand.melds
        call = call_keeping(self.view, melds, chosen[0]) if len(chosen) == 1 else None
        if call := call or call_keeping(self.view, melds):
            self._offer_call(call, "Everyone else gets one last turn.", Answer("Not yet"))
        else:
            self.table.refuse(self.no_call or "")

    def lay_down_best(self) -> None:
        if self.best:
            self.table.attempt(self.best)
        elif self.table.attempt(DRAW if self.view.can_draw else TAKE) and self.table.turn:
            self.table.turn.lay_down_best()

    def lay_down(self) -> None:
        self._confirm(self._as_laid(None))

    def lay_off(self, onto: int, numbers: Numbers, low_end: bool = False) -> None:
        cards = self.cards
        if reason := why_closed(self.view, onto):
            self.table.refuse(reason)
        elif not numbers:
            self.table.refuse("Choose a card first, or drag one here.")
        elif not cards.lay_off(onto, numbers, low_end):
            together = cards.hand.faces(dict.fromkeys(cards.hand.staged_on(onto) + numbers))
            objection = lay_off_objection(together, self.view.open_melds[onto], self.view.round_rules)
            self.table.refuse(objection.reason)
            if objection.changes and self.table.may_change_rules:
                offer_house_rule(self.table, objection, partial(cards.lay_off, onto, numbers, low_end))

    def _discard(self, number: int) -> None:
        card = self.cards.hand.cards[number]
        self.cards.leaving, throw = number, partial(self.table.attempt, Discard(card))
        if call := call_keeping(self.view, self.cards.hand.melds, card):
            text = f"Without the {card.label}, every card is in a meld."
            self._offer_call(call, text, Answer("Just discard", throw))
        elif self.view.round_rules.is_wild(card) and self.view.may_discard(card):
            text = f"The {card.label} is wild, and the next player can take it."
            answers = [Answer("Just discard", throw), Answer("Keep it")]
            self.table.app.push(Question(self.table.app, "Throw a wild away?", text, answers))
        else:
            throw()

    def _discard_last(self, number: int) -> None:
        card = self.cards.hand.cards[number]
        try:
            check_discard(self.view, card)
        except IllegalMove as refusal:
            self.table.refuse(str(refusal))
        else:
            self._confirm(self._as_laid(card, number))

    def _as_laid(self, discard: Card | None, number: int | None = None) -> LayDown:
        hand = self.cards.hand if number is None else self.cards.hand.less(number)
        return LayDown(hand.melds, tuple(each.lay_off for each in hand.staged), discard)

    def _confirm(self, move: LayDown) -> None:
        """Lay down at once, unless that would give points away."""
        cost = self.view.cost_of(move)
        if cost <= self.least_cost:
            self.table.attempt(move)
            return
        text = f"As you have laid them, your cards cost {points(cost)}. They could cost {self.least_cost}."
        mine = Answer(f"Lay down for {cost}", partial(self.table.attempt, move))
        answers = [Answer("Keep trying"), mine, Answer("Lay down my best", self.lay_down_best)]
        self.table.app.push(
            Question(self.table.app, "There is a better way", text, answers, preview(self.view, move))
        )

    def _offer_call(self, call: Call, text: str, otherwise: Answer) -> None:
        answers = [otherwise, Answer("Pay Me!", partial(self.table.attempt, call))]
        self.table.app.push(Question(self.table.app, "Call Pay Me?", text, answers, preview(self.view, call)))


def offer_house_rule(table: "Table", objection: Objection, then: Do | None = None) -> None:
    """Families find their differences in mid-match, so a refusal can become a change of rule."""

    def allow() -> None:
        for setting, value in objection.changes:
            table.go_to(table.play.match.change_rule(setting, value))
        if then:
            then()

    text = f"{objection.reason}\nIf your family plays otherwise, change it for everyone from now on."
    answers = [Answer("We allow that", allow), Answer("Keep the rule")]
    table.app.push(Question(table.app, "That is a house rule", text, answers))
