"""What one person does with their own cards between moves: selecting, grouping, swapping and laying off."""

from itertools import combinations

from game.core.advice import Advice
from game.core.cards import Card, Cards, without
from game.core.errors import IllegalMove
from game.core.interface import Move
from game.hosting.host import Host
from game.players.sitting import Help
from game.rummy.arrange import arrange
from game.rummy.find_melds import ways_to_lay_off
from game.rummy.melds import LayOff, Meld, fault
from game.rummy.moves import STAND, Call, LayDown, card_to_throw
from game.rummy.solver import solve
from game.rummy.swaps import Swap, swaps_in, table_after
from game.rummy.view import RummyView
from game.seat.rummy.hand import Grouping, Hand, Numbers, StagedSwap
from game.seat.rummy.neighbours import melded, put
from game.text.messages import msg

NO_HELP = msg("Your help is set to None. Choose Help to change that.")
_MOST_UNDOS = 50


class Arranging:
    """For one seat in one round. The host keeps every change, and gives it back after a resume."""

    def __init__(self, host: Host[RummyView], seat: int, helped: Help, by_suit: bool = False) -> None:
        """A hand arrives sorted, or for someone who has all the help, arranged."""
        self.host, self.seat, self.help = host, seat, helped
        self.snapshot = host.snapshot(seat)
        self.selected: set[int] = set()
        self._suggested: int | None = None  # the discard that a hint or a best lay-down selected
        self.leaving: int | None = None  # the card being discarded, which only this can tell from its twin
        view, saved = self.view, Hand.read(self.snapshot.layout, self.view)
        self.hand = saved or Hand(view.round_rules).holding(view.hand, view.round_rules)
        self.by_suit = by_suit  # how it was last sorted
        self._fitting: tuple[Hand, dict[int, Cards]] = (self.hand, {})
        self._advised: tuple[Advice | None, Hand] = (None, self.hand)
        self._earlier: list[Hand] = []
        self._before_move: dict[int, Hand] = {}  # by the number of moves made
        if not saved:
            self.hand = self.arranged() if helped == "all" else self._sorted(by_suit)

    @property
    def view(self) -> RummyView:
        return self.snapshot.view

    @property
    def advice(self) -> Advice | None:
        """A hint is true of the melds that it laid out, and so is withdrawn once they change."""
        hand, laid = self.hand, self._advised[1]
        as_laid = (set(hand.melds), hand.staged, hand.swaps) == (set(laid.melds), laid.staged, laid.swaps)
        return self.snapshot.advice if as_laid else None

    @property
    def hinted(self) -> int | None:
        """The card that a hint says to throw."""
        card = card_to_throw(self.advice.move) if self.advice else None
        return self.number_of(card) if card else None

    @property
    def is_suggested(self) -> bool:
        """Whether the selection was made for the player."""
        return self.selected == {self._suggested}

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def chosen(self) -> Numbers:
        return self.hand.in_order(self.selected)

    @property
    def newest(self) -> int | None:
        """The card drawn in this turn."""
        view = self.view
        if view.turn != view.seat or not view.has_drawn:
            return None
        return max(number for number in self._twins(view.hand[-1]) if number not in self.hand.freed)

    def number_of(self, card: Card) -> int:
        """Of twins, one that is loose, and then the later to come."""
        return max(self._twins(card), key=lambda number: (number in self.hand.loose_numbers, number))

    def numbers_of(self, cards: Cards) -> Numbers:
        """For a hint's cards, of which one may be the top of the pile."""
        return tuple(self.number_of(card) for card in cards if card in self.view.hand)

    def _twins(self, card: Card) -> list[int]:
        return [number for number, held in self.hand.cards.items() if held == card]

    def follow(self) -> None:
        """Catch up with the host. After an undo, the hand lies as it did before that move."""
        self.snapshot = self.host.snapshot(self.seat)
        made, before = self.snapshot.moves_made, self.hand
        self._before_move = {then: hand for then, hand in self._before_move.items() if then <= made}
        restored = self._before_move.pop(made, None)
        hand = (restored or before).holding(self.view.hand, self.view.round_rules, self.leaving)
        if self.view.turn != self.seat or not self.view.open_melds:
            hand = hand.taken_back()
        if restored or (hand.cards, hand.rules, hand.staged) != (before.cards, before.rules, before.staged):
            self._earlier.clear()
            self.change(hand if restored else melded(hand), undoable=False)
        if (advice := self.snapshot.advice) and advice is not self._advised[0]:
            self.lay_out(advice.move)
            self._advised = advice, self.hand

    def set_help(self, level: Help) -> None:
        was, self.help = self.help, level
        if level == "all" and was != "all":
            self.arrange()

    def move(self, move: Move) -> bool:
        """Returns whether the match has gone on. Raises IllegalMove."""
        before, hand = self.snapshot, self.hand
        self.host.move(self.seat, move, before.position)
        self.follow()
        if went_on := self.snapshot.position != before.position:
            self._before_move[before.moves_made] = hand
        return went_on

    def change(self, hand: Hand, undoable: bool = True) -> None:
        before, self.hand = self.hand, hand
        self.selected.clear()
        if hand != before:
            if undoable:
                self._earlier = [*self._earlier[-_MOST_UNDOS:], before]
            self.host.keep_layout(self.seat, hand.written())

    def put(self, numbers: Numbers, shape: Grouping) -> None:
        self.change(put(self.hand, numbers, shape))

    def group_chosen(self) -> None:
        if not self.selected:
            raise IllegalMove(msg("Choose some cards first, or drag one here."))
        self.change(melded(self.hand.grouped(self.chosen, None)))

    def press_group(self, index: int) -> None:
        """Chosen cards join it. With none, it is read another way if it has one, or else chosen."""
        group = self.hand.groups[index]
        if self.is_suggested:
            self.selected.clear()
        if self.selected - set(group.numbers) or (self.selected and not group.meld):
            self.change(melded(self.hand.grouped(self.chosen, index)))
        elif len(self.hand.readings(group)) > 1:
            self.change(self.hand.next_reading(index))
        else:
            self.selected = set() if self.selected else set(group.numbers)

    def undo(self) -> None:
        self.change(self._earlier.pop(), undoable=False)

    def toggle(self, number: int) -> None:
        if self.is_suggested and number not in self.selected:
            self.selected.clear()
        self.selected, self._suggested = self.selected ^ {number}, None

    def arranged(self) -> Hand:
        """The player's own melds stay, unless others would leave less."""
        hand, rules = self.hand, self.hand.rules
        best = hand.rearranged(arrange(hand.faces(hand.in_order(hand.cards)), rules))
        own = hand.rearranged([*(meld.cards for meld in hand.melds), *arrange(hand.loose, rules)])
        return min(own, best, key=lambda each: (rules.cost(each.loose), len(each.loose)))

    def arrange(self) -> None:
        if self.help == "none":
            raise IllegalMove(NO_HELP)
        self.change(self.arranged())

    def lay_out(self, plan: Move) -> None:
        """Lay the cards out as it has them and select its discard, so that one press carries it out."""
        card = card_to_throw(plan)
        if isinstance(plan, Call | LayDown):
            self.change(self.hand.laid_as(plan.melds, plan.lay_offs, plan.swaps))
        elif card and self._hides(card):
            rest = without(self.hand.faces(self.hand.in_order(self.hand.cards)), [card])
            self.change(self.hand.rearranged([*arrange(rest, self.hand.rules), (card,)]))
        elif (plan == STAND or not (card or self.view.is_last_turn)) and self._hides(None):
            self.change(self.arranged())  # a hint's figures are those of the best melds
        if card:
            self._suggested = self.number_of(card)
            self.selected = {self._suggested}

    def _hides(self, discard: Card | None) -> bool:
        """Whether the hand as it lies would cost more than it need, after any `discard`."""
        hand, gone = self.hand, [discard] if discard else []
        least = solve(without(hand.cards.values(), gone), hand.rules).points
        return bool(without(gone, hand.loose)) or hand.rules.cost(without(hand.loose, gone)) > least

    def sort(self) -> None:
        self.by_suit = self.sorts_by_suit_next
        self.change(self._sorted(self.by_suit))

    def _sorted(self, by_suit: bool) -> Hand:
        return melded(self.hand.in_sorted_order(by_suit))

    @property
    def sorts_by_suit_next(self) -> bool:
        """The same way as last time, or the other if the loose cards already lie so."""
        hand = self.hand
        is_sorted = hand.in_sorted_order(self.by_suit).loose == hand.loose
        return not self.by_suit if is_sorted else self.by_suit

    def open_meld(self, onto: int, hand: Hand | None = None) -> Meld:
        """As the swaps that are staged would leave it."""
        return table_after((hand or self.hand).swaps, self.view.open_melds)[onto]

    def swap_for(self, onto: int, numbers: Numbers, hand: Hand | None = None) -> Swap | None:
        """The swap that one card would make in a meld on the table, if it has one."""
        if not self.view.rules.swap_wilds:
            return None
        cards = (hand or self.hand).faces(numbers)
        return next(
            (each for each in swaps_in(self.open_meld(onto, hand), onto) if (each.natural,) == cards), None
        )

    def goes_on(self, onto: int, numbers: Numbers, hand: Hand | None = None) -> bool:
        return bool(self.swap_for(onto, numbers, hand) or self.ways_onto(onto, numbers))

    def ways_onto(self, onto: int, numbers: Numbers) -> list[LayOff]:
        """The ways to add `numbers` to a meld on the table, with whatever is already staged there."""
        together = dict.fromkeys(self.hand.staged_on(onto).numbers + numbers)
        return ways_to_lay_off(self.hand.faces(together), onto, self.open_meld(onto), self.hand.rules)

    def fitting(self, onto: int) -> Cards:
        """The loose cards that could each be laid off on a meld, or swapped into it."""
        if self.help == "none":
            return ()
        if self._fitting[0] is not self.hand:
            self._fitting = self.hand, {}
        known = self._fitting[1]
        if onto not in known:
            numbers = (number for number in self.hand.loose_numbers if self.goes_on(onto, (number,)))
            known[onto] = tuple(dict.fromkeys(self.hand.faces(numbers)))
        return known[onto]

    def lay_off(self, onto: int, numbers: Numbers, low_end: bool = False) -> bool:
        """Stage `numbers` on a meld. A card that fits only with one more from the hand takes that along."""
        if swap := self.swap_for(onto, numbers):
            self.change(melded(self.hand.swapping(swap, *numbers)))
            return True
        loose = [(number,) for number in self.hand.loose_numbers]
        partners = [each for each in loose if each[0] not in numbers and not self.ways_onto(onto, each)]
        for extra in [()] if self.help == "none" else [(), *partners]:
            if ways := self.ways_onto(onto, numbers + extra):
                way = (max if low_end else min)(ways, key=lambda way: len(way.below))
                self.change(self.hand.laying_off(way, self.hand.staged_on(onto).numbers + numbers + extra))
                return True
        return False

    def taking_back(self, number: int) -> Hand:
        """The hand with a staged card back in it, and with it any other that cannot stay without it."""
        swap = next((each for each in self.hand.swapped if each.natural == number), None)
        return self._without_swap(swap) if swap else self._without_lay_off(number)

    def _without_swap(self, swap: StagedSwap) -> Hand:
        hand = self.hand.unswapped(swap)
        for lay_off, numbers in self.hand.staged:
            meld = lay_off.added_to(self.open_meld(lay_off.onto, hand))
            if hand.cards.keys() >= set(numbers) and not fault(meld, hand.rules):
                hand = hand.laying_off(lay_off, numbers)
        return hand

    def _without_lay_off(self, number: int) -> Hand:
        onto = next(each.lay_off.onto for each in self.hand.staged if number in each.numbers)
        rest = [other for other in self.hand.staged_on(onto).numbers if other != number]
        hand, meld = self.hand.pulled_back(onto), self.open_meld(onto)
        for count in range(len(rest), 0, -1):
            for staying in combinations(rest, count):
                if ways := ways_to_lay_off(hand.faces(staying), onto, meld, hand.rules):
                    return hand.laying_off(ways[0], staying)
        return hand
