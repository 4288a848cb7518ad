"""The one small interface that every game has: rules, moves, events, a state, and a seat's view.

Seats are numbered from 0, clockwise. Between rounds it is nobody's turn and the only move is `DEAL`.
"""

from collections.abc import Hashable, Sequence
from typing import ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.core.cards import Card, Cards
from game.core.errors import BadSetup, IllegalMove
from game.text.messages import Message, Text, msg
from game.text.numbers import chips, points

MOST_SEATS = 8
NOT_YOUR_TURN = msg("It is not your turn.")

Mood = Literal["calm", "thinking", "sly", "glad", "startled", "glum"]


class Rules(
    Struct, frozen=True, kw_only=True, tag_field="game", forbid_unknown_fields=True, cache_hash=True, gc=False
):
    """A game's settings, as data. A subclass's tag and field names are part of the record format."""

    fewest_seats: ClassVar[int] = 2
    lowest_wins: ClassVar[bool] = True
    is_rated: ClassVar[bool] = False  # whether its choices count towards a person's rating
    round_word: ClassVar[Literal["round", "hand"]] = "round"  # chooses between messages; never shown
    # The settings that a table may change in the middle of a round.
    negotiable: ClassVar[frozenset[str]] = frozenset()

    @property
    def unusual(self) -> dict[str, object]:
        """The settings that differ from their usual values, so one that is added later is not among them."""
        usual = asdict(type(self)())
        return {name: value for name, value in asdict(self).items() if value != usual[name]}

    @property
    def card_values(self) -> Hashable:
        """Equal for rules under which a round that is played alike is scored alike."""
        raise NotImplementedError

    def amount(self, count: float) -> Message:
        """Of whatever the game is scored in."""
        return points(count) if self.lowest_wins else chips(count)

    def length(self, seats: int) -> Hashable:
        """Equal for rules whose matches have the same rounds, and end at the same point."""
        raise NotImplementedError

    def scoring(self, seats: int) -> Hashable:
        """Scores can be compared only between matches for which this is equal."""
        return type(self), self.length(seats), self.card_values

    def check(self, seats: int) -> None:
        """Raise BadSetup if these rules cannot be played by that many."""
        if not self.fewest_seats <= seats <= MOST_SEATS:
            raise BadSetup(
                msg(
                    "This game is for {fewest} to {most} players, not {seats}.",
                    fewest=self.fewest_seats,
                    most=MOST_SEATS,
                    seats=seats,
                )
            )

    def rounds(self, seats: int) -> int | None:
        """How many rounds a match has, or None if that depends on the play."""
        raise NotImplementedError


class Move(Struct, frozen=True):
    """`str(move)` is its notation, which the game's `read_move` reads back."""

    # Whether making it tells the player something new. A move that does not can be freely taken back.
    reveals: ClassVar[bool] = True

    def amounts_to(self, other: "Move") -> bool:
        """Whether the two differ only in how the cards are grouped."""
        return self == other


class DealMove(Move, frozen=True):
    def __str__(self) -> str:
        return "deal"


DEAL = DealMove()


class Event(Struct, frozen=True, tag_field="event"):
    """Something that happened. Those in a view's history are public; `apply` also tells the rest."""

    # Whether someone who has been looking away needs telling, or can see it on the table.
    is_news: ClassVar[bool] = True
    # Whether it is part of the scoring, which is not read out before the count has shown it.
    waits_for_count: ClassVar[bool] = False
    # Whether History counts it among its actor's calls.
    is_call: ClassVar[bool] = False
    # Whether it shows everyone something new, so that the move which led to it stands.
    reveals: ClassVar[bool] = False

    @property
    def actor(self) -> int | None:
        """The seat that the log tells this of, if any."""
        return None

    def tell(self, names: Sequence[Text]) -> Message:
        """One short sentence, given each seat's name. It names a hidden card only if the event holds it."""
        raise NotImplementedError

    def tell_with(self, following: "Event", names: Sequence[Text]) -> Message | None:
        """One sentence for this event and the same actor's next, if they are a usual pair."""
        return None

    def mood(self, seat: int) -> Mood | None:
        """What it does to that seat's face, if anything."""
        return None


Events = tuple[Event, ...]


class SeatEvent(Event, frozen=True):
    """Something that one seat did."""

    own_mood: ClassVar[Mood | None] = None
    others_mood: ClassVar[Mood | None] = None
    seat: int

    @property
    def actor(self) -> int:
        return self.seat

    def mood(self, seat: int) -> Mood | None:
        return self.own_mood if seat == self.seat else self.others_mood


class Cut(Event, frozen=True, tag="cut"):
    """Each card cut, with its seat, in the order drawn."""

    draws: tuple[tuple[int, Card], ...]
    dealer: int

    def tell(self, names: Sequence[Text]) -> Message:
        card = dict(self.draws)[self.dealer]
        return msg("{name} won the cut with the {card}.", name=names[self.dealer], card=card.label)


class View(Struct, frozen=True, kw_only=True):
    """All that one seat may know. With `seat` None it is what an onlooker knows."""

    # Whether a shared screen makes some moves with no curtain, and so shows something of the hand in turn.
    moves_in_the_open: ClassVar[bool] = False

    rules: Rules
    cut: Cut
    dealer: int
    counts: tuple[int, ...]
    round: int = 0  # from 1; 0 before the first deal
    turn: int | None = None
    sheet: tuple[tuple[int, ...], ...] = ()  # for each finished round, what it did to each seat's score
    history: Events = ()  # this round's public events
    ends_after: int | None = None  # the round after which the table has agreed to stop
    cut_short: bool = False  # it is finished, and the rules that it began with would have gone on
    coins: tuple[int, ...] = ()  # each seat's winnings, once a round has been played for a stake
    paid: tuple[int, ...] = ()  # what each seat paid the caller for this round, once it is over
    seat: int | None = None
    hand: Cards = ()

    @property
    def coin_worth(self) -> int | None:
        """In hundredths, if coins are also to be shown as money."""
        return None

    @property
    def seats(self) -> int:
        return len(self.counts)

    @property
    def rounds(self) -> int | None:
        return self.ends_after or self.rules.rounds(self.seats)

    @property
    def finished(self) -> bool:
        return self.turn is None and self.round == self.rounds

    @property
    def ended_early(self) -> bool:
        """Whether it is finished only because the table agreed to stop, or changed a rule."""
        return self.cut_short or (self.finished and not replace(self, ends_after=None).finished)

    def scored_by(self, rules: Rules, earlier: tuple[tuple[int, ...], ...]) -> Self:
        """This round, once it is over, as other rules would have scored it after the `earlier` rounds."""
        raise NotImplementedError

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.sheet, strict=True))) or (0,) * self.seats

    @property
    def places(self) -> tuple[int, ...]:
        return self.places_by(self.scores)

    def places_by(self, totals: Sequence[int]) -> tuple[int, ...]:
        """Each seat's place, from 1. Equal totals share a place."""
        scores = totals if self.rules.lowest_wins else [-total for total in totals]
        return tuple(1 + sum(other < score for other in scores) for score in scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    def seats_in(self, number: int) -> Sequence[int]:
        """Those that were played in a round, from 1."""
        return range(self.seats)

    def blanks_in(self, number: int) -> Sequence[int]:
        """The seats that have no score for a round, from 1, though its row of the `sheet` gives them 0."""
        return ()

    def history_since(self, earlier: Self) -> Events:
        return self.history[len(earlier.history) :] if self.round == earlier.round else self.history

    @property
    def stayed(self) -> Sequence[int]:
        """The seats that were played in the latest round."""
        return self.seats_in(self.round) if self.round else range(self.seats)

    @property
    def missed_rounds(self) -> tuple[int, ...]:
        """The seats that nobody played in some round."""
        return ()

    @property
    def wilds_by_round(self) -> tuple[str, ...]:
        """The rank that each round adds to the wilds, in a game that has them."""
        return ()

    @property
    def footnote(self) -> Text:
        """A sentence that the final scores need beside them to make sense, if they need one."""
        return ""

    def counts_double(self, number: int) -> bool:
        """Of a round, from 1."""
        return False

    @property
    def is_mid_turn(self) -> bool:
        """Whether the player in turn has made a move that does not end it."""
        return False

    @property
    def next_dealer(self) -> int:
        return self.left_of(self.dealer) if self.round else self.dealer

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def mood(self, seat: int) -> Mood:
        """From public events alone, so that a face gives no card away."""
        felt = next(filter(None, (event.mood(seat) for event in reversed(self.history))), None) or "calm"
        return "thinking" if felt == "calm" and self.turn == seat else felt

    def legal_moves(self) -> list[Move]:
        """This seat's moves. Where there are too many ways to do a thing, only the best is listed."""
        if self.turn is None:
            return [] if self.finished else [DEAL]
        return self.turn_moves() if self.turn == self.seat else []

    def turn_moves(self) -> list[Move]:
        raise NotImplementedError

    def reveals(self, move: Move) -> bool:
        """Whether this seat would learn something by making `move`."""
        return move.reveals

    def check_change(self, rules: Rules) -> None:
        """Between rounds. Raises IllegalMove unless `rules` leave those that were played as they were."""
        try:
            rules.check(self.seats)
        except BadSetup as error:
            raise IllegalMove(error.message) from None
        rounds = rules.rounds(self.seats)
        if (rounds is not None and rounds <= self.round) or replace(self, rules=rules).finished:
            raise IllegalMove(
                msg("That would leave no round to play. The menu can finish the match now.")
                if rules.round_word == "round"
                else msg("That would leave no hand to play. The menu can finish the match now.")
            )

    def in_the_open(self) -> Self | None:
        """If this seat's move gives no secret away, as much of this view as anyone needs to make it."""
        return None


R = TypeVar("R", bound=Rules)
V = TypeVar("V", bound=View)


class State(Struct, Generic[V], frozen=True, kw_only=True):
    """A whole position, hidden cards and all. Only the engine and the record ever hold one."""

    seed: int
    public: V
    hands: tuple[Cards, ...]

    def view(self, seat: int | None) -> V:
        return self.public if seat is None else replace(self.public, seat=seat, hand=self.hands[seat])

    def legal_moves(self) -> list[Move]:
        return self.view(self.public.turn).legal_moves()

    def apply(self, move: Move) -> tuple[Self, Events]:
        """The state after `move`, and what happened. Raises IllegalMove, saying why not."""
        word, turn = self.public.rules.round_word, self.public.turn
        if self.public.finished:
            raise IllegalMove(msg("The match is over."))
        if turn is None:
            if move != DEAL:
                raise IllegalMove(
                    msg("The next round has not been dealt yet.")
                    if word == "round"
                    else msg("The next hand has not been dealt yet.")
                )
            return self.deal()
        if move == DEAL:
            raise IllegalMove(
                msg("This round is not over yet.") if word == "round" else msg("This hand is not over yet.")
            )
        return self.play(turn, move)

    def deal(self) -> tuple[Self, Events]:
        raise NotImplementedError

    def deal_from(self, pack: Cards) -> tuple[Self, Events]:
        """Deal the next round from a pack in a known order, top first."""
        raise NotImplementedError

    def play(self, seat: int, move: Move) -> tuple[Self, Events]:
        raise NotImplementedError

    def with_rules(self, rules: Rules) -> Self:
        """The same position under changed house rules. Raises IllegalMove if they contradict it."""
        return self.with_public(rules=rules)

    def with_public(self, *told: Event, **changes: object) -> Self:
        """This state with its public side changed, and `told` added to the history."""
        if told:
            changes["history"] = self.public.history + told
        return replace(self, public=replace(self.public, **changes))

    def holding(self, seat: int, hand: Cards) -> Self:
        """This state with one hand replaced."""
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        return replace(self, hands=hands).with_public(counts=tuple(map(len, hands)))

    def all_cards(self) -> Sequence[Card]:
        """Every card of the round in play, wherever it lies."""
        raise NotImplementedError
