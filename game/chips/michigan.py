"""Michigan: sequences run to the ace or to a stop, and four boodle cards carry the stakes."""

from typing import ClassVar, Self

from game.chips.events import DEALERS_STAKE, STAKE, Anted, LeadPassed, Stopped
from game.chips.state import ChipState
from game.chips.view import ChipView
from game.core.card_names import SUIT_NAMES
from game.core.cards import ACE, JACK, KING, QUEEN, SUITS, TWO, Card, Cards
from game.text.messages import Message, Text, msg, plural_msg

BOODLE = (Card(ACE, "H"), Card(KING, "C"), Card(QUEEN, "D"), Card(JACK, "S"))


class MichiganView(ChipView, frozen=True, kw_only=True):
    introduction: ClassVar[tuple[Message, ...]] = (
        msg("Lead your lowest card of a suit, and whoever holds the next plays it, up to the ace."),
        msg(
            "One hand is dealt to nobody, so a suit can stop short, and then the last to play leads another."
        ),
        msg("Four boodle cards carry chips: play the same card from your hand to take them."),
        msg("The first player out collects a chip for each card the others hold."),
    )
    ranks: ClassVar[tuple[int, ...]] = (*range(TWO, KING + 1), ACE)
    has_pot: ClassVar[bool] = False
    turn_follows_the_cards: ClassVar[bool] = True

    barred: str = ""  # the suit that has just stopped, while a different one must be led

    @property
    def footnote(self) -> Text:
        left = sum(stake.chips for stake in self.boodle)
        return (
            plural_msg(
                "{count} chip is left on the boodle cards.",
                "{count} chips are left on the boodle cards.",
                left,
            )
            if left
            else ""
        )

    def leads(self) -> Cards:
        return tuple(low for suit in SUITS if suit != self.barred and (low := self._lowest(suit)))

    def choice_prompt(self) -> Message:
        if self.barred:
            return msg("Lead your lowest card of any suit but {suit}", suit=SUIT_NAMES[self.barred])
        return msg("Lead your lowest card of any suit")

    def why_not(self, card: Card) -> Message:
        if self.wanted:
            return msg("The {card} comes next, and you hold it.", card=self.wanted[0].label)
        if card.suit == self.barred:
            return msg(
                "The last sequence was in {suit}, so lead a different suit.", suit=SUIT_NAMES[card.suit]
            )
        lowest = self._lowest(card.suit) or card
        return msg("A lead is your lowest card of its suit, and that is the {card}.", card=lowest.label)

    def _lowest(self, suit: str) -> Card | None:
        return next((card for card in self.places_in(suit) if card in self.hand), None)


class MichiganState(ChipState[MichiganView], frozen=True, kw_only=True):
    view_type: ClassVar[type[ChipView]] = MichiganView
    boodle_cards: ClassVar[Cards] = BOODLE
    dead_hands: ClassVar[int] = 1

    def antes(self) -> list[Anted]:
        *others, dealer = self.round_from(self.public.dealer + 1)
        stakes = [Anted(seat, card, 1, STAKE) for seat in others for card in BOODLE]
        return stakes + [Anted(dealer, card, 2, DEALERS_STAKE) for card in BOODLE]

    def follow(self, seat: int, card: Card) -> Self:
        above = None if card.rank == ACE else Card(card.rank % KING + 1, card.suit)
        for holder, hand in enumerate(self.hands):
            if above in hand:
                return self.with_public(turn=holder, wanted=(above,), barred="")
        stop = Stopped(card, above if above in self.dead else None)
        return self.with_public(stop, wanted=())._find_leader(seat, card.suit)

    def _find_leader(self, last: int, suit: str) -> Self:
        passes: list[LeadPassed] = []
        for seat in self.round_from(last):
            if any(card.suit != suit for card in self.hands[seat]):
                return self.with_public(*passes, turn=seat, barred=suit)
            passes.append(LeadPassed(seat, suit))
        return self.with_public(*passes, turn=last, barred="")
