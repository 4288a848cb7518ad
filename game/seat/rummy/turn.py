"""A person's turn: what each press or drop comes to, and what is asked first."""

from collections.abc import Callable
from functools import cached_property, partial

from msgspec.structs import replace

from game.core.cards import Card
from game.core.errors import IllegalMove
from game.rummy.find_melds import Objection, lay_off_objection
from game.rummy.finishing import call_keeping, why_no_call
from game.rummy.legality import DRAW_FIRST, FACE_DOWN, ONLY_LAY_DOWN, check, check_discard, why_closed
from game.rummy.moves import STAND, TAKE, Call, Discard, Draw, LayDown, Take, left_by
from game.rummy.solver import solve
from game.seat.question import Answer, Ask
from game.seat.rummy.arranging import NO_HELP, Arranging
from game.seat.rummy.hand import Grouping, Numbers
from game.seat.rummy.neighbours import put
from game.text.messages import Text, joined, msg
from game.text.numbers import points


class RummyTurn:
    """Made afresh for each position in which that person is to move. A refusal raises IllegalMove."""

    def __init__(self, cards: Arranging) -> None:
        self.cards, self.view = cards, cards.view

    @property
    def helps(self) -> bool:
        return self.cards.help != "none"

    @property
    def no_best(self) -> Text:
        return FACE_DOWN if self.view.face_down else DRAW_FIRST

    @cached_property
    def no_call(self) -> Text | None:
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
        """Whether a turn after the call can end as the player has laid it out, with no discard."""
        view = self.view
        return view.is_last_turn and view.may_end_without_discard(self.cards.hand.loose)

    def can_finish(self, glows: bool) -> bool:
        """As far as this player wants telling."""
        if self.view.face_down or not self.helps:
            return self.nothing_to_discard
        return bool(self.best) if self.view.lays_down else self.can_call and glows

    def draw(self, move: Draw | Take, shape: Grouping = ()) -> None:
        """`shape` is where a dragged card was dropped, with the number that it is about to get."""
        cards, drawn = self.cards, (self.cards.hand.next_number,)
        if not cards.move(move):
            return
        if cards.help == "all" and (best := cards.view.best_lay_down()):
            cards.lay_out(best)
        elif cards.help == "all" and not shape:
            cards.arrange()
        else:
            cards.change(put(cards.hand, drawn, shape or cards.hand.shape), undoable=False)

    def press_pile(self, move: Draw | Take) -> Ask | None:
        if move == TAKE and self.view.has_drawn:
            return self.discard(self.cards.chosen)
        self.draw(move)
        return None

    def no_discard(self, numbers: Numbers) -> Text | None:
        """What must be done before a discard can be tried, or None if nothing."""
        if not self.view.has_drawn:
            return ONLY_LAY_DOWN if self.view.phase == "show" else DRAW_FIRST
        return None if numbers else msg("Choose a card to discard first.")

    def discard(self, numbers: Numbers, may_be_a_slip: bool = False) -> Ask | None:
        """If the gesture `may_be_a_slip`, a discard that Undo might not take back is asked about first."""
        if reason := self.no_discard(numbers):
            raise IllegalMove(reason)
        if len(numbers) > 1:
            raise IllegalMove(msg("Only one card is discarded."))
        card = self.cards.hand.cards[numbers[0]]
        if self.view.lays_down:
            check_discard(self.view, card, self.cards.hand.swaps)
            return self._confirm(self._as_laid(card, numbers[0]), may_be_a_slip)
        self.cards.leaving = numbers[0]
        throw = Answer("discard", msg("Just discard"), partial(self.cards.move, Discard(card)))
        if self.helps and (call := self._call_without(numbers[0])):
            return self._offer_call(
                call, msg("Without the {card}, every card is in a meld.", card=card.label), throw
            )
        if self._gives_a_wild(card):
            text = msg("The {card} is wild, and the next player can take it.", card=card.label)
            return Ask(msg("Throw a wild away?"), text, [throw, Answer("keep", msg("Keep it"))])
        if may_be_a_slip and self.view.is_final_turn:
            check_discard(self.view, card)
            answers = [Answer("wait", msg("Not yet")), Answer("discard", msg("Discard it"), throw.then)]
            return Ask(
                msg("Discard the {card}?", card=card.label),
                msg("This ends your last turn of the round."),
                answers,
            )
        self.cards.move(Discard(card))
        return None

    def call(self, confirm: bool = True) -> Ask | None:
        chosen = self.cards.chosen
        call = self._call_without(chosen[0]) if len(chosen) == 1 else None
        if not (call := call or self._any_call()):
            raise IllegalMove(self.no_call or "")
        if confirm:
            return self._offer_call(
                call, msg("Everyone else gets one last turn."), Answer("wait", msg("Not yet"))
            )
        self.cards.move(call)
        return None

    def offer_best(self) -> Ask:
        """It ends the turn, and so shows what it would do first."""
        if not self.helps:
            raise IllegalMove(NO_HELP)
        if not self.best:
            raise IllegalMove(self.no_best)
        return self._ask_to_lay_down(self.best, "best")

    def _ask_to_lay_down(self, move: LayDown, key: str) -> Ask:
        loose = left_by(move, self.view.hand)
        text = msg("This ends your last turn, and leaves nothing loose.")
        if loose:
            text = msg(
                "This ends your last turn, and costs {points}.", points=points(self.view.cost_of(move))
            )
        answers = [
            Answer("wait", msg("Not yet")),
            Answer(key, msg("Lay down"), partial(self.cards.move, move)),
        ]
        return Ask(msg("Lay these down?"), text, answers, move)

    def lay_down(self) -> Ask | None:
        """Or stand, while the caller's melds are face down."""
        if self.view.face_down:
            self.cards.move(STAND)
            return None
        return self._confirm(self._as_laid(None))

    def _gives_a_wild(self, card: Card) -> bool:
        """A wild that the next player could take, unless a hint said to throw it."""
        view, advice = self.view, self.cards.snapshot.advice
        hinted = advice is not None and advice.move == Discard(card)
        gift = view.round_rules.is_wild(card) and view.may_discard(card) and not view.pile_is_frozen
        return gift and self.helps and not hinted

    def lay_off(self, onto: int, numbers: Numbers, low_end: bool = False) -> Ask | None:
        cards = self.cards
        if reason := why_closed(self.view, onto):
            raise IllegalMove(reason)
        if not numbers:
            raise IllegalMove(msg("Choose a card first, or drag one here."))
        if cards.lay_off(onto, numbers, low_end):
            return None
        hand, meld = cards.hand, cards.open_meld(onto)
        staged, already = hand.staged_on(onto)
        more = hand.faces(number for number in numbers if number not in already)
        objection = lay_off_objection(more, meld, hand.rules, staged)
        if not (objection.changes and cards.snapshot.allows_changes):
            raise IllegalMove(objection.reason)
        return offer_house_rule(cards, objection, partial(cards.lay_off, onto, numbers, low_end))

    def press_laid_off(self, onto: int, number: int) -> Ask | None:
        """Chosen cards go on that meld too. With none, the card comes back."""
        if self.cards.chosen and not self.cards.is_suggested:
            return self.lay_off(onto, self.cards.chosen)
        self.cards.change(self.cards.taking_back(number))
        return None

    def _call_without(self, number: int) -> Call | None:
        card, rest = self.cards.hand.cards[number], self.cards.hand.less(number)
        if self.helps:
            return call_keeping(self.view, rest.melds, card)
        is_due = self.view.time_to_call and self.view.has_drawn
        return Call(rest.melds, card) if is_due and not rest.loose else None

    def _any_call(self) -> Call | None:
        """With no help, it is the melds as they lie or nothing."""
        hand = self.cards.hand
        if self.helps:
            return call_keeping(self.view, hand.melds)
        if call := next(filter(None, map(self._call_without, hand.loose_numbers or hand.cards)), None):
            return call
        spare = max(hand.loose, key=hand.rules.points, default=None) if self.view.has_drawn else None
        check(self.view, call := Call(hand.melds, spare))
        return call

    def _as_laid(self, discard: Card | None, number: int | None = None) -> LayDown:
        hand = self.cards.hand if number is None else self.cards.hand.less(number)
        return LayDown(hand.melds, tuple(each.lay_off for each in hand.staged), discard, hand.swaps)

    def _confirm(self, move: LayDown, may_be_a_slip: bool = False) -> Ask | None:
        """Lay down at once, unless that would give points away or may not be meant."""
        cost = self.view.cost_of(move)
        if cost <= self.least_cost or not self.helps:
            if may_be_a_slip:
                return self._ask_to_lay_down(move, "as laid")
            self.cards.move(move)
            return None
        text = msg(
            "As you have laid them, your cards cost {points}. Like this, they cost {least}.",
            points=points(cost),
            least=self.least_cost,
        )
        answers = [
            Answer("wait", msg("Keep trying")),
            Answer("as laid", msg("Lay down for {points}", points=cost), partial(self.cards.move, move)),
        ]
        if self.best:
            answers.append(Answer("best", msg("Lay down my best"), partial(self.cards.move, self.best)))
        return Ask(msg("There is a better way"), text, answers, self.best)

    def _offer_call(self, call: Call, text: Text, otherwise: Answer) -> Ask:
        return Ask(
            msg("Call Pay Me?"),
            text,
            [otherwise, Answer("call", msg("Pay Me!"), partial(self.cards.move, call))],
            call,
        )


def offer_house_rule(
    cards: Arranging, objection: Objection, then: Callable[[], object] = lambda: None
) -> Ask:
    """Families find their differences in mid-match, so a refusal can become a change of rule."""

    rules = replace(cards.view.rules, **dict(objection.changes))

    def allow() -> None:
        cards.host.propose(cards.seat, rules)
        cards.follow()
        if cards.view.rules == rules:
            then()

    if set(cards.snapshot.sitting.people) <= {cards.seat}:
        offer, label = msg("If your family plays otherwise, change it from now on."), msg("We allow that")
    else:
        offer = msg("If your family plays otherwise, it changes once everyone agrees.")
        label = msg("Ask the others")
    answers = [Answer("allow", label, allow), Answer("keep", msg("Keep the rule"))]
    return Ask(msg("That is a house rule"), joined("\n", [objection.reason, offer]), answers)
