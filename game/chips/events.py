"""What can happen in a hand of a chip game."""

from collections.abc import Sequence
from typing import ClassVar, Final, Literal

from game.core.card_names import SUIT_NAMES
from game.core.cards import Card, Cards, the_card
from game.core.interface import Event, Mood, SeatEvent
from game.text.lists import listed
from game.text.messages import Message, Text, msg
from game.text.numbers import chips

POT: Final = "pot"

ChipHolder = int | Literal["pot"] | Card
"""Where chips lie: in a seat's pile, in the pot, or on a boodle card."""


class Dealt(Event, frozen=True, tag="deal"):
    """`hands` and `dead`, the hand that nobody plays, are empty in a view."""

    round: int
    dealer: int
    hands: tuple[Cards, ...] = ()
    dead: Cards = ()

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} deals hand {number}.", name=names[self.dealer], number=self.round)


class Played(SeatEvent, frozen=True, tag="play"):
    """`leads` is true of a card that starts a row, or in Michigan a sequence."""

    own_mood: ClassVar[Mood] = "calm"
    card: Card
    leads: bool

    def tell(self, names: Sequence[Text]) -> Message:
        if self.leads:
            return msg("{name} leads the {card}.", name=names[self.seat], card=self.card.label)
        return msg("{name} plays the {card}.", name=names[self.seat], card=self.card.label)

    def tell_with(self, following: Event, names: Sequence[Text]) -> Message | None:
        name, card = names[self.seat], self.card.label
        match following:
            case Played(card=second, leads=False) if self.leads:
                return msg(
                    "{name} leads the {card} and plays the {second}.",
                    name=name,
                    card=card,
                    second=second.label,
                )
            case Played(card=second, leads=False):
                return msg(
                    "{name} plays the {card} and the {second}.", name=name, card=card, second=second.label
                )
            case WentOut() if not self.leads:
                return msg("{name} plays the {card} and is out.", name=name, card=card)
        return None


class Stopped(Event, frozen=True, tag="stop"):
    """A Michigan sequence ends at `card`. `missing` is the next card, if that is in the dead hand."""

    card: Card
    missing: Card | None

    def tell(self, names: Sequence[Text]) -> Message:
        if self.missing:
            return msg("Stop: nobody holds the {card}.", card=self.missing.label)
        return msg("Stop: the {card} ends the sequence.", card=self.card.label)


class LeadPassed(SeatEvent, frozen=True, tag="pass-lead"):
    """`seat` cannot lead, because it holds nothing but `suit`."""

    suit: str

    def tell(self, names: Sequence[Text]) -> Message:
        return msg(
            "{name} holds only {suit}, so the lead passes.", name=names[self.seat], suit=SUIT_NAMES[self.suit]
        )


class WentOut(SeatEvent, frozen=True, tag="out"):
    """`left` is what each seat still holds."""

    own_mood: ClassVar[Mood] = "glad"
    others_mood: ClassVar[Mood] = "glum"
    left: tuple[Cards, ...]

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} is out.", name=names[self.seat])


class Transfer(Event, frozen=True):
    """Chips that move. They never move in any other way, and each subclass is one reason."""

    source: ChipHolder
    target: ChipHolder
    amount: int
    reason: str  # a fixed key, which `payme replay --json` prints; never shown

    @property
    def actor(self) -> int | None:
        """Whoever paid."""
        return self.source if isinstance(self.source, int) else None


def _name(holder: ChipHolder, names: Sequence[Text]) -> Text:
    """A player's name, or a boodle card's index."""
    assert not isinstance(holder, str)
    return names[holder] if isinstance(holder, int) else holder.label


# The reasons for an ante.
ANTE, SHORT_HAND, STAKE, DEALERS_STAKE = "ante", "short hand", "stake", "dealer's stake"


class Anted(Transfer, frozen=True, tag="ante"):
    def tell(self, names: Sequence[Text]) -> Message:
        name, stake = _name(self.source, names), chips(self.amount)
        if self.reason == SHORT_HAND:
            return msg("{name} is a card short and antes {amount} more.", name=name, amount=self.amount)
        if self.reason == ANTE:
            return msg("{name} antes {chips}.", name=name, chips=stake)
        card = _name(self.target, names)
        if self.reason == DEALERS_STAKE:
            return msg("{name} puts {chips} on the {card}, as dealer.", name=name, chips=stake, card=card)
        return msg("{name} puts {chips} on the {card}.", name=name, chips=stake, card=card)

    def tell_with(self, following: Event, names: Sequence[Text]) -> Message | None:
        is_stake = self.reason in (STAKE, DEALERS_STAKE)
        if not (is_stake and isinstance(following, Anted) and following.reason == self.reason):
            return None
        name, stake = _name(self.source, names), chips(self.amount)
        cards = listed([the_card(each.target) for each in (self, following) if isinstance(each.target, Card)])
        if self.reason == DEALERS_STAKE:
            return msg("{name} puts {chips} each on {cards}, as dealer.", name=name, chips=stake, cards=cards)
        return msg("{name} puts {chips} each on {cards}.", name=name, chips=stake, cards=cards)


class Paid(Transfer, frozen=True, tag="pay"):
    """The payer holds none of `lacking`, the cards that could have been played."""

    lacking: Cards

    def mood(self, seat: int) -> Mood | None:
        return "glum" if seat == self.source else None

    def tell(self, names: Sequence[Text]) -> Message:
        name = _name(self.source, names)
        if len(self.lacking) == 1:
            return msg(
                "{name} has no {card} and pays {amount}.",
                name=name,
                card=self.lacking[0].label,
                amount=self.amount,
            )
        return msg("{name} cannot play and pays {amount}.", name=name, amount=self.amount)


class WonBoodle(Transfer, frozen=True, tag="boodle"):
    def mood(self, seat: int) -> Mood | None:
        return "sly" if seat == self.target else None

    def tell(self, names: Sequence[Text]) -> Message:
        return msg(
            "{name} takes {chips} from the {card}.",
            name=_name(self.target, names),
            chips=chips(self.amount),
            card=_name(self.source, names),
        )


class WonPot(Transfer, frozen=True, tag="pot"):
    def tell(self, names: Sequence[Text]) -> Message:
        return msg(
            "{name} takes the pot of {chips}.", name=_name(self.target, names), chips=chips(self.amount)
        )


class Settled(Transfer, frozen=True, tag="settle"):
    """One chip to the first out for each card still held."""

    waits_for_count: ClassVar[bool] = True

    def tell(self, names: Sequence[Text]) -> Message:
        return msg(
            "{name} pays {winner} {chips}, one for each card left.",
            name=_name(self.source, names),
            winner=_name(self.target, names),
            chips=chips(self.amount),
        )
