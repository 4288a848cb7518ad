"""What advice may say of a position. Each fact holds its own figures, and gives its words and its marks."""

from msgspec import Struct

from game.core.card_names import SUIT_NAMES
from game.core.cards import Card, Cards, label_cards, rank_name
from game.rummy.melds import LayOff, Meld
from game.rummy.moves import LayDown
from game.text.phrases import amount, figure, listed, points

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Fact(Struct, frozen=True):
    @property
    def words(self) -> str:
        raise NotImplementedError

    @property
    def lit(self) -> Cards:
        """The cards in the hand that it speaks of."""
        return ()

    @property
    def hopes(self) -> Cards:
        """The unseen cards that it counts, with every copy."""
        return ()


class Situation(Fact, frozen=True):
    """One that the rules settle, with no figure in it."""

    text: str

    @property
    def words(self) -> str:
        return self.text


class Leaves(Fact, frozen=True):
    """The least that the hand costs without `discard`."""

    discard: Card
    cost: int
    all_meld: bool
    is_least: bool  # no other discard leaves less

    @property
    def words(self) -> str:
        if self.all_meld:
            return "the rest all meld"
        return f"the rest leave {points(self.cost)}" + ", which no other discard beats" * self.is_least


class Hopes(Fact, frozen=True):
    """The unseen cards that would let `hand` go out, or else would go into its best melds."""

    hand: Cards
    cards: Cards
    among: int  # all the unseen cards
    go_out: bool
    after_discard: bool = False

    @property
    def words(self) -> str:
        count = f"{len(self.cards)} of the {amount(self.among, 'unseen card')}"
        return f"{'without it, ' * self.after_discard}{count} would {self.do}"

    @property
    def do(self) -> str:
        return "let you go out" if self.go_out else "go into your melds"

    @property
    def hopes(self) -> Cards:
        return self.cards


class MoreHopes(Fact, frozen=True):
    """Holding `card` gives more hopes than holding another in its place."""

    card: Card
    with_it: Hopes
    otherwise: Hopes

    @property
    def words(self) -> str:
        count, fewer = amount(len(self.with_it.cards), "unseen card"), len(self.otherwise.cards)
        return f"with the {self.card.label} in hand, {count} would {self.with_it.do}, instead of {fewer}"

    @property
    def lit(self) -> Cards:
        return (self.card,)

    @property
    def hopes(self) -> Cards:
        return self.with_it.cards


class Wanted(Fact, frozen=True):
    card: Card
    taken: Card

    @property
    def words(self) -> str:
        return f"the next player took the {self.taken.label}, and may want your {self.card.label}"

    @property
    def lit(self) -> Cards:
        return (self.card,)


class CouldMeld(Fact, frozen=True):
    """The hand holds a meld of `card` with `partners`."""

    card: Card
    partners: Cards
    kind: str

    @property
    def words(self) -> str:
        return f"it could make a {self.kind} with the {listed([str(each.label) for each in self.partners])}"

    @property
    def lit(self) -> Cards:
        return self.partners


class Twin(Fact, frozen=True):
    card: Card

    @property
    def words(self) -> str:
        return "you hold another"


class Alone(Fact, frozen=True):
    """The hand has no other card of its rank, and none of its suit within two ranks."""

    card: Card
    cost: int

    @property
    def words(self) -> str:
        rank, suit = rank_name(self.card.rank), SUIT_NAMES[self.card.suit]
        return f"it costs {self.cost}, and you hold no other {rank} and no {suit} near it"


class Needs(Fact, frozen=True):
    """Besides wilds, the unseen cards that would meld `card` with one of `partners`."""

    card: Card
    cost: int
    partners: Cards
    cards: Cards

    @property
    def words(self) -> str:
        others = f" or {_number(len(self.cards), 'other unseen card')}" * bool(self.cards)
        return f"it costs {self.cost}, and only a wild{others} would meld it"

    @property
    def lit(self) -> Cards:
        return self.partners

    @property
    def hopes(self) -> Cards:
        return self.cards


class Cuts(Fact, frozen=True):
    """The hand's cost now, and the least after taking `card` and throwing another."""

    card: Card
    before: int
    after: int
    is_taken: bool

    @property
    def words(self) -> str:
        it = "it" if self.is_taken else f"the {self.card.label}"
        if self.after >= self.before:
            return f"{it} would not cut your points"
        return f"{it} can cut your points from {self.before} to {self.after}"


class Edge(Fact, frozen=True):
    """How much better Expert expects the round to go than after the other choice."""

    by: float
    other: str

    @property
    def words(self) -> str:
        if not self.by:
            return f"Expert finds little to choose between this and {self.other}"
        return f"Expert rates this {points(self.by)} better than {self.other}"


class LastDraw(Fact, frozen=True):
    card: Card
    taking: int
    drawing: float  # on average

    @property
    def words(self) -> str:
        average = figure(self.drawing)
        return f"the {self.card.label} leaves {points(self.taking)}, and the stock {average} on average"


class LaidOut(Fact, frozen=True):
    """No last turn costs less than `plan`."""

    plan: LayDown
    cost: int
    all_placed: bool

    @property
    def words(self) -> str:
        melds, laid_off = len(self.plan.melds), sum(len(each.cards) for each in self.plan.lay_offs)
        done = [f"{_number(melds, 'meld')} made"] * bool(melds)
        done += [f"{_number(laid_off, 'card')} laid off"] * bool(laid_off)
        result = "nothing is left" if self.all_placed else f"{points(self.cost)} is your best"
        return f"with {listed(done)}, {result}" if done else result


class Missed(Fact, frozen=True):
    """A part of the best last turn that uses a card which the player left loose."""

    part: Meld | LayOff

    @property
    def words(self) -> str:
        cards, alone = label_cards(self.part.cards), len(self.part.cards) == 1
        if isinstance(self.part, Meld):
            return f"{cards} make a {self.part.kind}"
        return f"the {cards} lays off" if alone else f"{cards} lay off"

    @property
    def lit(self) -> Cards:
        return self.part.cards


def _number(count: int, thing: str) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {thing}{'s' * (count != 1)}"
