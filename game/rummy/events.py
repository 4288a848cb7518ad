"""What can happen in a round of rummy."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.cards import Card, Cards, label_cards, rank_plural, the_card
from game.core.coins import coins_phrase
from game.core.interface import Event, Mood, SeatEvent
from game.rummy.melds import Meld
from game.text.messages import Message, Text, msg


class Dealt(Event, frozen=True, tag="deal"):
    """`hands` is empty in a view."""

    round: int
    dealer: int
    wild_rank: int
    upcard: Card
    hands: tuple[Cards, ...] = ()

    def tell(self, names: Sequence[Text]) -> Message:
        return msg(
            "{name} dealt round {round}, {ranks} wild, and turned up {card}.",
            name=names[self.dealer],
            round=self.round,
            ranks=rank_plural(self.wild_rank),
            card=the_card(self.upcard),
        )


class Drew(SeatEvent, frozen=True, tag="draw"):
    """From the stock. `card` is None in a view."""

    own_mood: ClassVar[Mood] = "calm"
    card: Card | None = None

    def tell(self, names: Sequence[Text]) -> Message:
        if self.card:
            return msg("{name} drew {card}.", name=names[self.seat], card=the_card(self.card))
        return msg("{name} drew a card.", name=names[self.seat])

    def tell_with(self, following: Event, names: Sequence[Text]) -> Message | None:
        if not isinstance(following, Discarded):
            return None
        name, discard = names[self.seat], the_card(following.card)
        if self.card:
            return msg(
                "{name} drew {card} and discarded {discard}.",
                name=name,
                card=the_card(self.card),
                discard=discard,
            )
        return msg("{name} drew a card and discarded {discard}.", name=name, discard=discard)


class Took(SeatEvent, frozen=True, tag="take"):
    """From the discard pile."""

    own_mood: ClassVar[Mood] = "sly"
    card: Card

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} took {card}.", name=names[self.seat], card=the_card(self.card))

    def tell_with(self, following: Event, names: Sequence[Text]) -> Message | None:
        if not isinstance(following, Discarded):
            return None
        return msg(
            "{name} took {card} and discarded {discard}.",
            name=names[self.seat],
            card=the_card(self.card),
            discard=the_card(following.card),
        )


class Reshuffled(Event, frozen=True, tag="reshuffle"):
    """The cards that became the new stock, in the order they had been discarded."""

    cards: Cards

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("The discards were shuffled into a new stock.")


class Discarded(SeatEvent, frozen=True, tag="discard"):
    card: Card

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} discarded {card}.", name=names[self.seat], card=the_card(self.card))

    def tell_with(self, following: Event, names: Sequence[Text]) -> Message | None:
        if not isinstance(following, Called):
            return None
        return msg(
            "{name} discarded {card} and called Pay Me!", name=names[self.seat], card=the_card(self.card)
        )


class Called(SeatEvent, frozen=True, tag="call"):
    is_call: ClassVar[bool] = True
    own_mood: ClassVar[Mood] = "glad"
    others_mood: ClassVar[Mood] = "startled"

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} called Pay Me!", name=names[self.seat])


class Stood(SeatEvent, frozen=True, tag="stand"):
    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} kept every card.", name=names[self.seat])


class Showed(SeatEvent, frozen=True, tag="showdown"):
    """The caller's melds are turned up."""

    reveals: ClassVar[bool] = True

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} showed the melds.", name=names[self.seat])


class Melded(SeatEvent, frozen=True, tag="meld"):
    is_news: ClassVar[bool] = False
    meld: Meld

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} laid down {cards}.", name=names[self.seat], cards=label_cards(self.meld.cards))

    def tell_with(self, following: Event, names: Sequence[Text]) -> Message | None:
        name, cards = names[self.seat], label_cards(self.meld.cards)
        match following:
            case Melded(meld=meld):
                return msg(
                    "{name} laid down {cards} and {more}.",
                    name=name,
                    cards=cards,
                    more=label_cards(meld.cards),
                )
            case LaidOff(cards=more):
                return msg(
                    "{name} laid down {cards} and laid off {more}.",
                    name=name,
                    cards=cards,
                    more=label_cards(more),
                )
            case Scored(left=(), points=points):
                return msg(
                    "{name} laid down {cards} and scored {points}.", name=name, cards=cards, points=points
                )
        return None


class LaidOff(SeatEvent, frozen=True, tag="lay-off"):
    """`meld` is the table's meld number `onto`, as it is with `cards` added."""

    onto: int
    cards: Cards
    meld: Meld

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} laid off {cards}.", name=names[self.seat], cards=label_cards(self.cards))


class Swapped(SeatEvent, frozen=True, tag="swap"):
    """`meld` is the table's meld number `onto`, as it is with `natural` in the place of `wild`."""

    own_mood: ClassVar[Mood] = "sly"
    onto: int
    natural: Card
    wild: Card
    meld: Meld

    def tell(self, names: Sequence[Text]) -> Message:
        return msg(
            "{name} swapped {card} for {wild}.",
            name=names[self.seat],
            card=the_card(self.natural),
            wild=the_card(self.wild),
        )


class NobodyCalled(Event, frozen=True, tag="no-call"):
    def tell(self, names: Sequence[Text]) -> Message:
        return msg("Nobody called, so everyone lays down.")


class Scored(SeatEvent, frozen=True, tag="score"):
    is_news: ClassVar[bool] = False  # the count is still to come
    waits_for_count: ClassVar[bool] = True
    left: Cards
    points: int

    def mood(self, seat: int) -> Mood | None:
        if seat != self.seat:
            return None
        return "glad" if self.points <= 0 else "glum" if self.left[1:] else "calm"

    def tell(self, names: Sequence[Text]) -> Message:
        name = names[self.seat]
        if self.left:
            return msg(
                "{name} scored {points} for {cards}.",
                name=name,
                points=self.points,
                cards=label_cards(self.left),
            )
        return msg("{name} scored {points}.", name=name, points=self.points)


class PaidCaller(SeatEvent, frozen=True, tag="coins", omit_defaults=True):
    waits_for_count: ClassVar[bool] = True
    caller: int
    coins: int
    coin_worth: int | None = None

    def tell(self, names: Sequence[Text]) -> Message:
        return msg(
            "{name} paid {caller} {coins}.",
            name=names[self.seat],
            caller=names[self.caller],
            coins=coins_phrase(self.coins, self.coin_worth),
        )
