"""What one seat knows of a chip game, with all that a table needs to show it without knowing a rule."""

from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from game.chips.events import Played, Stopped
from game.chips.moves import PAY, Play
from game.chips.rules import ChipRules
from game.core.cards import RANKS, SUITS, Card, Cards
from game.core.errors import IllegalMove
from game.core.interface import Move, Rules, View
from game.text.messages import Message, Text, msg


class Row(Struct, frozen=True):
    """One suit on the table."""

    suit: str
    places: Cards  # the card that belongs in each of the thirteen places, from left to right
    played: Cards  # in the order played


class Stake(Struct, frozen=True):
    """A boodle card and the chips on it."""

    card: Card
    chips: int


class ChipView(View, frozen=True, kw_only=True):
    introduction: ClassVar[tuple[Message, ...]]
    ranks: ClassVar[tuple[int, ...]] = tuple(RANKS)  # from low to high
    moves_in_the_open: ClassVar[bool] = True
    has_pot: ClassVar[bool] = True
    one_suit_at_a_time: ClassVar[bool] = True
    turn_follows_the_cards: ClassVar[bool] = False  # and so tells who holds the next one

    rules: ChipRules
    piles: tuple[int, ...]  # below zero is debt
    pot: int = 0
    boodle: tuple[Stake, ...] = ()
    dead: int = 0  # the size of the hand that nobody plays
    played: Cards = ()  # this hand's cards, in the order played
    wanted: Cards = ()  # the cards that the rows are waiting for; none while a player chooses a lead
    out: int | None = None  # who won the hand, once it is over
    left: tuple[Cards, ...] = ()  # what each seat still held, once the hand is over

    @property
    def scores(self) -> tuple[int, ...]:
        return self.piles

    @property
    def finished(self) -> bool:
        if self.turn is not None:
            return False
        return self.round == self.rounds or (self.rules.hands == "until-broke" and min(self.piles) <= 0)

    def scored_by(self, rules: Rules, earlier: tuple[tuple[int, ...], ...]) -> Self:
        assert isinstance(rules, ChipRules) and self.out is not None
        more = [new - old for new, old in zip(self._dues(rules), self._dues(self.rules), strict=True)]
        changes = [change - extra for change, extra in zip(self.sheet[-1], more, strict=True)]
        changes[self.out] += sum(more)
        sheet = (*earlier, tuple(changes))
        piles = tuple(rules.chips + sum(column) for column in zip(*sheet, strict=True))
        return replace(self, rules=rules, sheet=sheet, piles=piles, ends_after=None)

    def _dues(self, rules: ChipRules) -> list[int]:
        """What each seat loses to the first out, in a hand that is over, through the settings of `rules`."""
        players = [event.seat for event in self.history if isinstance(event, Played)]
        dealt = [len(left) + players.count(seat) for seat, left in enumerate(self.left)]
        antes = [1 if rules.short_hands_pay and count < max(dealt) else 0 for count in dealt]
        cards = [len(left) if rules.cards_left_cost else 0 for left in self.left]
        return [ante + left for ante, left in zip(antes, cards, strict=True)]

    @property
    def rows(self) -> tuple[Row, ...]:
        """The four rows, always in the same order."""
        return tuple(
            Row(suit, self.places_in(suit), tuple(card for card in self.played if card.suit == suit))
            for suit in SUITS
        )

    def places_in(self, suit: str) -> Cards:
        return tuple(Card(rank, suit) for rank in self.ranks)

    def place_of(self, card: Card) -> tuple[int, int]:
        """The row and the place in it where `card` lies, or would go if it were played now."""
        return SUITS.index(card.suit), self.places_in(card.suit).index(card)

    def in_order(self, cards: Cards) -> Cards:
        """`cards` by suit, and from low to high as this game ranks them."""
        return tuple(sorted(cards, key=lambda card: (SUITS.index(card.suit), self.ranks.index(card.rank))))

    def runs(self, cards: Cards) -> list[Cards]:
        """`cards`, cut wherever one is not the next above the last."""
        runs: list[Cards] = []
        for card in cards:
            row, place = self.place_of(card)
            follows = runs and self.place_of(runs[-1][-1]) == (row, place - 1)
            runs.append((*runs.pop(), card) if follows else (card,))
        return runs

    @property
    def run_in_play(self) -> Cards:
        """The latest lead, and the cards that have followed it."""
        plays = [event for event in self.history if isinstance(event, Played)]
        lead = max((at for at, each in enumerate(plays) if each.leads), default=0)
        return tuple(each.card for each in plays[lead:])

    def stop_after(self, card: Card) -> Card | None:
        """The card above `card`, if play has shown that nobody holds it."""
        stops = (event for event in self.history if isinstance(event, Stopped))
        return next((stop.missing for stop in stops if stop.card == card), None)

    @property
    def is_my_turn(self) -> bool:
        return self.turn is not None and self.turn == self.seat

    @property
    def playable(self) -> Cards:
        """The cards that this seat may play now."""
        if not self.is_my_turn:
            return ()
        if self.wanted:
            return tuple(card for card in self.wanted if card in self.hand)
        return self.leads()

    def turn_moves(self) -> list[Move]:
        return [*map(Play, self.playable)] or [PAY]

    @property
    def forced(self) -> Move | None:
        """This seat's only move, if it is in turn and has no choice."""
        moves = self.turn_moves() if self.is_my_turn else []
        return moves[0] if len(moves) == 1 else None

    def reveals(self, move: Move) -> bool:
        """Any such lead does, even the only one, or Undo would tell whether there had been a choice."""
        return self.turn_follows_the_cards and not self.wanted

    def check_change(self, rules: Rules) -> None:
        assert isinstance(rules, ChipRules)
        if rules.chips != self.rules.chips:
            raise IllegalMove(msg("The starting chips have already been handed out."))
        super().check_change(rules)

    @property
    def needs_curtain(self) -> bool:
        """Whether this seat, in turn at a shared screen, must be shown its hand in private.

        Any lead from several cards does: going without would tell the others that there was no choice.
        """
        return self.is_my_turn and not self.wanted and len(self.hand) > 1

    def in_the_open(self) -> Self | None:
        return replace(self, hand=self.playable) if self.is_my_turn and not self.needs_curtain else None

    @property
    def prompt(self) -> Text:
        """What this seat is to do, as a sentence with no full stop; nothing when it is not in turn."""
        if not self.is_my_turn:
            return ""
        match self.forced:
            case None:
                return self.choice_prompt()
            case Play(card):
                return msg("Play the {card}", card=card.label)
        if len(self.wanted) == 1:
            return msg("You have no {card}, so pay 1", card=self.wanted[0].label)
        return msg("No card fits, so pay 1")

    def leads(self) -> Cards:
        """The cards that this seat may choose from when no card is wanted."""
        return self.in_order(self.hand)

    def choice_prompt(self) -> Message:
        raise NotImplementedError

    def why_not(self, card: Card) -> Message:
        """Why this seat, in turn, may not play a card that it holds."""
        raise NotImplementedError
