"""What a hint may say of a position. Each fact holds its figures, its sentence and the cards to highlight."""

from msgspec import Struct

from game.core.card_names import SUIT_NAMES
from game.core.cards import Card, Cards, label_cards, rank_name
from game.core.interface import Move
from game.rummy.melds import LayOff, Meld, MeldKind
from game.rummy.moves import DRAW, Discard, LayDown
from game.rummy.swaps import Swap
from game.text.lists import listed
from game.text.messages import Message, msg, plural_msg
from game.text.numbers import points

CLOSE_CALL = 0.5  # points
_BEATS_THE_STOCK = msg("It is a better bet than a new card.")
_BEATS_THE_DISCARD = msg("A new card is a better bet than the discard.")


class Fact(Struct, frozen=True):
    @property
    def brief(self) -> Message:
        """With no odds, for a child to read. If that is not the `message`, the message goes under More."""
        return self.message

    @property
    def message(self) -> Message:
        raise NotImplementedError

    @property
    def is_against(self) -> bool:
        """Whether it tells against the move. Its sentence then names the move too."""
        return False

    @property
    def lit(self) -> Cards:
        """The cards in the hand that it speaks of."""
        return ()

    @property
    def outs(self) -> Cards:
        """The unseen cards that it counts, with every copy."""
        return ()


class Situation(Fact, frozen=True):
    """One that the rules settle, with no figure in it."""

    sentence: Message

    @property
    def message(self) -> Message:
        return self.sentence


class Leaves(Fact, frozen=True):
    """The least that the hand costs without `discard`."""

    discard: Card
    cost: int
    all_meld: bool
    is_least: bool  # no other discard leaves less

    @property
    def brief(self) -> Message:
        if self.all_meld:
            return self.message
        if self.is_least:
            return msg("That leaves you the fewest points.")
        return msg("Your other cards are more worth keeping.")

    @property
    def message(self) -> Message:
        if self.all_meld:
            return msg("The rest all meld.")
        if self.is_least:
            return msg("The rest leave {points}, which no other discard beats.", points=points(self.cost))
        return msg("The rest leave {points}.", points=points(self.cost))


class Outs(Fact, frozen=True):
    """The unseen cards that would let `hand` go out, or else would go into its best melds."""

    hand: Cards
    cards: Cards
    among: int  # all the unseen cards
    go_out: bool
    after_discard: bool = False

    @property
    def brief(self) -> Message:
        if self.go_out:
            return msg("Then you are one good card from going out.")
        return msg("A new card may go into a meld.")

    @property
    def message(self) -> Message:
        number = len(self.cards)
        if not self.go_out:
            return plural_msg(
                "Of the {count} unseen card, {number} would go into your melds.",
                "Of the {count} unseen cards, {number} would go into your melds.",
                self.among,
                number=number,
            )
        if self.after_discard:
            return plural_msg(
                "Without it, {number} of the {count} unseen card would let you go out.",
                "Without it, {number} of the {count} unseen cards would let you go out.",
                self.among,
                number=number,
            )
        return plural_msg(
            "Of the {count} unseen card, {number} would let you go out.",
            "Of the {count} unseen cards, {number} would let you go out.",
            self.among,
            number=number,
        )

    @property
    def outs(self) -> Cards:
        return self.cards


class MoreOuts(Fact, frozen=True):
    """Holding `card` gives more outs than holding another in its place."""

    card: Card
    with_it: Outs
    otherwise: Outs

    @property
    def brief(self) -> Message:
        if self.with_it.go_out:
            return msg("With the {card} in hand, you have more ways to go out.", card=self.card.label)
        return msg("With the {card} in hand, you have more ways to meld.", card=self.card.label)

    @property
    def message(self) -> Message:
        count, card, fewer = len(self.with_it.cards), self.card.label, len(self.otherwise.cards)
        if self.with_it.go_out:
            return plural_msg(
                "With the {card} in hand, {count} unseen card would let you go out, not {fewer}.",
                "With the {card} in hand, {count} unseen cards would let you go out, not {fewer}.",
                count,
                card=card,
                fewer=fewer,
            )
        return plural_msg(
            "With the {card} in hand, {count} unseen card would go into your melds, not {fewer}.",
            "With the {card} in hand, {count} unseen cards would go into your melds, not {fewer}.",
            count,
            card=card,
            fewer=fewer,
        )

    @property
    def lit(self) -> Cards:
        return (self.card,)

    @property
    def outs(self) -> Cards:
        return self.with_it.cards


class Wanted(Fact, frozen=True):
    card: Card
    taken: Card

    @property
    def message(self) -> Message:
        return msg(
            "The next player took the {taken}, and may want your {card}.",
            taken=self.taken.label,
            card=self.card.label,
        )

    @property
    def lit(self) -> Cards:
        return (self.card,)


class CouldMeld(Fact, frozen=True):
    """The hand holds a meld of `card`, which is to be thrown, with `partners`."""

    card: Card
    partners: Cards
    kind: MeldKind

    @property
    def message(self) -> Message:
        card, others = self.card.label, listed([each.label for each in self.partners])
        if self.kind == "set":
            return msg(
                "Throw the {card}, though it could make a set with the {others}.", card=card, others=others
            )
        return msg(
            "Throw the {card}, though it could make a run with the {others}.", card=card, others=others
        )

    @property
    def is_against(self) -> bool:
        return True

    @property
    def lit(self) -> Cards:
        return self.partners


class Duplicate(Fact, frozen=True):
    card: Card

    @property
    def message(self) -> Message:
        return msg("You hold another.")


class Alone(Fact, frozen=True):
    """The hand has no other card of its rank, and none of its suit within two ranks."""

    card: Card
    cost: int

    @property
    def brief(self) -> Message:
        rank, suit = rank_name(self.card.rank), SUIT_NAMES[self.card.suit]
        return msg("You hold no other {rank}, and no {suit} near it.", rank=rank, suit=suit)

    @property
    def message(self) -> Message:
        return msg(
            "It costs {cost}, and you hold no other {rank} and no {suit} near it.",
            cost=self.cost,
            rank=rank_name(self.card.rank),
            suit=SUIT_NAMES[self.card.suit],
        )


class Needs(Fact, frozen=True):
    """Besides wilds, the unseen cards that would meld `card` with one of `partners`."""

    card: Card
    cost: int
    partners: Cards
    cards: Cards

    @property
    def brief(self) -> Message:
        return msg("It does not make a meld with your other cards.")

    @property
    def message(self) -> Message:
        if not self.cards:
            return msg("It costs {cost}, and only a wild would meld it.", cost=self.cost)
        return plural_msg(
            "It costs {cost}, and only a wild or one other unseen card would meld it.",
            "It costs {cost}, and only a wild or {count} other unseen cards would meld it.",
            len(self.cards),
            cost=self.cost,
        )

    @property
    def lit(self) -> Cards:
        return self.partners

    @property
    def outs(self) -> Cards:
        return self.cards


class CutsPoints(Fact, frozen=True):
    """The hand's cost now, and after taking `card` and throwing `thrown`."""

    card: Card
    before: int
    after: int
    thrown: Card
    is_taken: bool

    @property
    def brief(self) -> Message:
        card = self.card.label
        if self.after >= self.before:
            return self.message
        if self.is_taken:
            return msg("It cuts your points, once you throw the {card}.", card=self.thrown.label)
        return msg("The {card} would help, but a new card is a better bet.", card=card)

    @property
    def message(self) -> Message:
        if self.after >= self.before:
            return msg("The {card} would not cut your points.", card=self.card.label)
        return msg(
            "Taking the {card} and throwing the {other} cuts your points from {before} to {after}.",
            card=self.card.label,
            other=self.thrown.label,
            before=self.before,
            after=self.after,
        )

    @property
    def lit(self) -> Cards:
        return (self.thrown,) if self.is_taken else ()


class Advantage(Fact, frozen=True):
    """How much better Expert expects the round to go than after the `other` move: a discard, draw or take."""

    by: float
    other: Move

    @property
    def brief(self) -> Message:
        is_close = self.by < CLOSE_CALL
        if isinstance(self.other, Discard):
            card = self.other.card.label
            if is_close:
                return msg("Throwing the {card} is about as good.", card=card)
            return msg("The {card} is more worth keeping.", card=card)
        if is_close:
            return msg("Either pile is about as good.")
        return _BEATS_THE_STOCK if self.other == DRAW else _BEATS_THE_DISCARD

    @property
    def message(self) -> Message:
        by = points(self.by)
        if isinstance(self.other, Discard):
            card = self.other.card.label
            if self.by:
                return msg(
                    "Expert rates this {points} better than throwing the {card}.", points=by, card=card
                )
            return msg("Expert finds little to choose between this and throwing the {card}.", card=card)
        if self.other == DRAW:
            if self.by:
                return msg("Expert rates this {points} better than a draw.", points=by)
            return msg("Expert finds little to choose between this and a draw.")
        if self.by:
            return msg("Expert rates this {points} better than taking it.", points=by)
        return msg("Expert finds little to choose between this and taking it.")


class LastDraw(Fact, frozen=True):
    card: Card
    taking: int
    drawing: float  # on average

    @property
    def brief(self) -> Message:
        if self.taking == self.drawing:
            return msg("Either pile is about as good.")
        return _BEATS_THE_STOCK if self.taking < self.drawing else _BEATS_THE_DISCARD

    @property
    def message(self) -> Message:
        return msg(
            "The {card} leaves {points}, and the stock {average} on average.",
            card=self.card.label,
            points=points(self.taking),
            average=self.drawing,
        )


class Swaps(Fact, frozen=True):
    """Those of the best last turn."""

    swaps: tuple[Swap, ...]

    @property
    def message(self) -> Message:
        first, *others = self.swaps
        if not others:
            return msg("Swap the {card} for the {wild}.", card=first.natural.label, wild=first.wild.label)
        return msg("Swap {cards} for wilds.", cards=label_cards(tuple(swap.natural for swap in self.swaps)))


class LaidOut(Fact, frozen=True):
    """No last turn costs less than `plan`."""

    plan: LayDown
    cost: int
    all_placed: bool

    @property
    def brief(self) -> Message:
        if self.all_placed:
            return msg("Laid like this, nothing is left.")
        return msg("Laid like this, your cards cost the least.")

    @property
    def message(self) -> Message:
        made, laid_off = len(self.plan.melds), sum(len(each.cards) for each in self.plan.lay_offs)
        melds, cards = (
            plural_msg("one meld", "{count} melds", made),
            plural_msg("one card", "{count} cards", laid_off),
        )
        if self.all_placed:
            if made and laid_off:
                return msg(
                    "With {melds} made and {cards} laid off, nothing is left.", melds=melds, cards=cards
                )
            if made:
                return msg("With {melds} made, nothing is left.", melds=melds)
            return (
                msg("With {cards} laid off, nothing is left.", cards=cards)
                if laid_off
                else msg("Nothing is left.")
            )
        best = points(self.cost)
        if made and laid_off:
            return msg(
                "With {melds} made and {cards} laid off, {points} is your best.",
                melds=melds,
                cards=cards,
                points=best,
            )
        if made:
            return msg("With {melds} made, {points} is your best.", melds=melds, points=best)
        if laid_off:
            return msg("With {cards} laid off, {points} is your best.", cards=cards, points=best)
        return msg("Your best is {points}.", points=best)


class Missed(Fact, frozen=True):
    """A part of the best last turn that uses a card which the player left loose."""

    part: Meld | LayOff

    @property
    def message(self) -> Message:
        cards = label_cards(self.part.cards)
        if not isinstance(self.part, Meld):
            return plural_msg(
                "The {cards} lays off.", "The {cards} lay off.", len(self.part.cards), cards=cards
            )
        if self.part.kind == "set":
            return msg("The {cards} make a set.", cards=cards)
        return msg("The {cards} make a run.", cards=cards)

    @property
    def lit(self) -> Cards:
        return self.part.cards
