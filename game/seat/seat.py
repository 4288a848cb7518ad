"""One seat: what it shows, and what each press or drop comes to. Each family of games adds its cards."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar, Generic, NamedTuple

from game.catalog.titles import match_title
from game.core.advice import Advice
from game.core.errors import IllegalMove
from game.core.interface import NOT_YOUR_TURN, Move, V
from game.hosting.host import MOVED_ON, NOTHING_TO_UNDO, Host
from game.hosting.snapshot import Snapshot
from game.players import people
from game.players.sitting import HELP_TITLES, Help, Player
from game.seat import assists, together
from game.seat.actions import Action, Actions, Do
from game.seat.description import BACK, Button, Description, Pile, Question
from game.seat.mode import SeatMode
from game.seat.pages import Pages
from game.seat.question import Answer, Ask
from game.seat.standings import headline
from game.storage.data_folder import DataFolder
from game.text.messages import Text, joined, msg, sentences

PAUSED = msg("The table is paused.")
LOOK_FIRST = msg("Look at your cards first.")
NO_HINT_NOW = msg("A hint comes on your own turn, with your hand showing.")


class Drop(NamedTuple):
    """`key` went onto a place or the "cloth", beside a card, to "new", or flicked at the "table"."""

    key: str
    onto: str
    right: bool = False  # of the middle of what it was dropped on


class Contents(NamedTuple):
    """A game's part of a description."""

    subtitle: Text
    places: Sequence[Pile]
    hand: Sequence[Pile] = ()
    tools: Sequence[Button] = ()
    buttons: Sequence[Button] = ()
    loose_points: int | None = None


class Seat(Generic[V]):
    """It sees only that seat's snapshots. With no `number` it is the shared screen with the curtain down."""

    how_to_play: ClassVar[Text]  # by touch, for while the others are joining
    help_levels: ClassVar[Mapping[Help, Text]]

    def __init__(self, host: Host[V], number: int | None, data: DataFolder, mode: SeatMode) -> None:
        self.host, self.number, self.data, self.mode = host, number, data, mode
        self.snapshot = host.snapshot(number)
        self.paused = False
        self.pointed_at: str | None = None  # the key that a keyboard or gamepad is on
        self.question: Ask | None = None
        self._news: Text = ""
        self._extra_advice: Text = ""  # what Hint has said, other than a hint's reason
        self._pages = Pages(host, number, data) if mode.on_phone and number is not None else None
        self._unasked = assists.UnaskedHints()
        self.settle(self.snapshot)

    # What a game provides.

    def settle(self, before: Snapshot[V]) -> None:
        """There is a new snapshot."""

    def contents(self, actions: Actions) -> Contents:
        raise NotImplementedError

    def turn_prompt(self) -> Text:
        """Whose turn it is, and what they can do."""
        raise NotImplementedError

    def headline(self) -> Text:
        """How the round ended."""
        raise NotImplementedError

    def note_on(self, seat: int) -> Text:
        raise NotImplementedError

    def land(self, drop: Drop, position: int) -> Ask | None:
        """Raises IllegalMove. It calls `check_move` before making one."""
        raise NotImplementedError

    def illustrate(self, move: Move) -> Sequence[Pile]:
        """For a question about that move."""
        return ()

    def move_unasked(self) -> None:
        """The last move has been left long enough to be followed."""

    @property
    def advice(self) -> Advice | None:
        return self.snapshot.advice

    # What a screen calls.

    @property
    def view(self) -> V:
        return self.snapshot.view

    @property
    def preferences(self) -> people.Person:
        return self.data.people.of(self._person)

    @property
    def help(self) -> Help:
        return self.mode.help or self.preferences.help

    @property
    def is_shared(self) -> bool:
        """Whether other people use this screen too, so that it says a name in place of "you"."""
        return self.snapshot.sitting.is_shared and self.mode.own_seat is None and not self.mode.on_phone

    def follow(self) -> None:
        """Catch up with the host."""
        before, self.snapshot = self.snapshot, self.host.snapshot(self.number)
        if self.snapshot.position != before.position:
            self._news = self._extra_advice = ""
            self.question = self.question if self.question and self.question.outlasts_moves else None
        self._news = self.snapshot.rule_news(before) or self._news
        self.settle(before)

    def round_summary(self) -> Text:
        """The headline, unless it could credit a latecomer with what was played before they sat down."""
        snapshot = self.snapshot
        late = [each.seat for each in snapshot.sitting.arrivals if each.move == snapshot.moves_made]
        return (
            msg("{name} plays from the next deal.", name=snapshot.names[late[-1]])
            if late
            else self.headline()
        )

    def hint_unasked(self) -> None:
        if self.snapshot.my_turn:
            self._unasked.give(self.host, self.snapshot, self.help)

    def describe(self) -> Description:
        return self._describe(Actions())

    def action(self, key: str, position: int) -> Action:
        """What pressing `key` would do, given the position that was being shown. Raises IllegalMove."""
        self._describe(actions := Actions())
        if actions[key].moves and self.check_move(position):
            self._describe(actions := Actions())
        return actions[key]

    def press(self, key: str) -> None:
        """Raises IllegalMove."""
        self.do(self.action(key, self.snapshot.position).do)

    def drop(self, drop: Drop, position: int) -> None:
        """Raises IllegalMove."""
        self.do(partial(self.land, drop, position))

    def do(self, action: Do) -> None:
        """Carry out a press or a drop, which may ask a question first. Raises IllegalMove."""
        self.question, self._news = None, ""
        if self._pages:
            self._pages.open = ""
        outcome = action()
        self.follow()
        self.question = outcome if isinstance(outcome, Ask) else None

    @property
    def why_no_move(self) -> Text | None:
        """Whoever's turn it is."""
        waiting = self.snapshot.waiting
        return PAUSED if self.paused and not waiting.proposal else waiting.why_no_move(self.snapshot.names)

    # For a game to use.

    def check_move(self, position: int) -> bool:
        """Someone who is next need not wait to be shown their turn. Returns whether this has begun it."""
        if position != self.snapshot.position:
            raise IllegalMove(MOVED_ON)
        if reason := self.why_no_move:
            raise IllegalMove(reason)
        if is_next := self._is_next:
            assert self.number is not None
            self.host.look(self.number)
            self.follow()
        return is_next

    @property
    def why_not_my_turn(self) -> Text:
        is_curtained = self.number is None and self.view.turn in self.snapshot.sitting.at_screen
        return self.why_no_move or (
            LOOK_FIRST if is_curtained and self.snapshot.waits_for_person else NOT_YOUR_TURN
        )

    def undo_and_hint(self, actions: Actions, undo_first: Do | None = None) -> list[Button]:
        """`undo_first` takes back something that is not a move."""
        undo = Button("undo", msg("Undo"))
        buttons = [actions.button(undo, undo_first)] if undo_first else self._undo_move(actions)
        has_hints = self.snapshot.allows_changes or self.mode.hint is not None
        if has_hints and self.help != "none" and self.view.turn is not None:
            buttons.append(self._hint(actions))
        return buttons

    def _undo_move(self, actions: Actions) -> list[Button]:
        """A slip takes one tap, since there is only a moment in which to take it back."""
        snapshot, undo = self.snapshot, self.snapshot.undo
        ours = (self.number,) if self.mode.on_phone else snapshot.sitting.at_screen
        if undo and undo.seat in ours:
            again = "" if undo.is_free else msg("Tap again to take your turn back")
            take_back = partial(assists.undo, self.host, snapshot)
            return [actions.button(Button("undo", msg("Undo")), take_back, moves=undo.is_free, again=again)]
        if self.view.turn is None:
            return []
        return [actions.button(Button("undo", msg("Undo"), NOTHING_TO_UNDO), None)]

    def _hint(self, actions: Actions) -> Button:
        advice, refusal = self.advice, "" if self.snapshot.my_turn else NO_HINT_NOW
        if self.mode.hint is not None:
            return actions.button(Button("hint", msg("Hint"), refusal), partial(self._advise, self.mode.hint))
        if advice and advice.more and not self._extra_advice:
            return actions.button(Button("hint", msg("More")), partial(self._advise, advice.more))
        return actions.button(Button("hint", msg("Hint"), refusal), self._ask_for_hint, moves=True)

    def _advise(self, text: Text) -> None:
        self._extra_advice = text

    def _ask_for_hint(self) -> Ask | None:
        self._extra_advice = ""
        return assists.hint(self.host, self.snapshot)

    @property
    def shows_more(self) -> bool:
        """Whether More has been pressed, for the hint that is showing."""
        return bool(self.advice and self._extra_advice) and self._extra_advice != self.mode.hint

    @property
    def _person(self) -> Player:
        """Whose cards are showing, or else whoever is in turn."""
        return self.snapshot.sitting.players[(self.view.turn or 0) if self.number is None else self.number]

    @property
    def _is_next(self) -> bool:
        return self.snapshot.turn_is_held_back and self.view.turn == self.number

    def _describe(self, actions: Actions) -> Description:
        snapshot, view, number = self.snapshot, self.view, self.number
        contents = (
            self.contents(actions)
            if view.round
            else Contents(match_title(snapshot.sitting), [Pile("", [BACK] * 5)])
        )
        buttons = contents.buttons
        if view.turn is None and self.mode.on_phone and number is not None:
            buttons = [together.ready_button(actions, self.host, snapshot, number)]
        chooses_help = self.mode.help is None and snapshot.sitting.owners
        table = Description(
            position=snapshot.position,
            seat=number,
            your_turn=snapshot.my_turn and not self.why_no_move,
            finished=view.finished and not snapshot.waiting.uncounted,
            title=together.round_title(view) if view.round else msg("Pay Me"),
            subtitle=contents.subtitle,
            people=[together.person(snapshot, seat, self.note_on(seat)) for seat in range(view.seats)],
            places=contents.places,
            prompt=self._prompt(),
            advice="" if self.why_no_move else self._advice(),
            hand=contents.hand,
            loose_points=contents.loose_points,
            tools=contents.tools,
            buttons=buttons,
            help=self._help_button(actions) if chooses_help else None,
            question=self._question(actions),
        )
        return self._pages.added_to(table, snapshot, actions) if self._pages else table

    def _prompt(self) -> Text:
        snapshot, view = self.snapshot, self.view
        if reason := self.why_no_move:
            return reason
        if not view.round:
            return sentences(msg("You’re in, {name}.", name=self._person.shown_name), self.how_to_play)
        if view.turn is None and self.mode.on_phone and snapshot.waiting.uncounted:
            return together.WATCH_THE_COUNT
        if view.turn is None:
            return headline(snapshot) if view.finished and self.mode.on_phone else self.round_summary()
        if self._is_next:
            return msg("You are next")
        if view.turn in snapshot.waiting.away and snapshot.waits_for_person:
            return msg("Waiting for {name}’s phone", name=snapshot.names[view.turn])
        if self.mode.on_phone and self.number not in snapshot.sitting.people:
            return msg("A computer player is minding your seat")
        return self.mode.prompt or self.turn_prompt()

    def _advice(self) -> Text:
        if self._extra_advice and (self.shows_more or self._extra_advice == self.mode.hint):
            return self._extra_advice
        return self._news or (self.advice.reason if self.advice else "")

    def _question(self, actions: Actions) -> Question | None:
        actions.offer("dismiss", lambda: None)
        proposal, ask = self.snapshot.waiting.proposal, self.question
        if proposal and self.mode.on_phone and self.number is not None:
            return together.vote(actions, self.host, self.snapshot, self.number, proposal)
        if ask is None:
            return None
        answers = [
            actions.button(
                Button(f"answer {each.key}", each.label, main=each is ask.answers[-1]),
                each.then or (lambda: None),
                moves=each.then is not None and not ask.outlasts_moves,
            )
            for each in ask.answers
        ]
        return Question(ask.title, ask.text, answers, self.illustrate(ask.shows) if ask.shows else ())

    def _help_button(self, actions: Actions) -> Button:
        return actions.button(
            Button("help", msg("Help: {level}", level=HELP_TITLES[self.help])), self._choose_help
        )

    def _choose_help(self) -> Ask:
        def choose(level: Help) -> None:
            self.data.change_person(self._person, help=level)

        lines = [
            msg("{level}: {meaning}", level=HELP_TITLES[level], meaning=meaning)
            for level, meaning in self.help_levels.items()
        ]
        others = [level for level in self.help_levels if level != self.help]
        answers = [Answer(level, HELP_TITLES[level], partial(choose, level)) for level in others]
        answers.append(Answer(self.help, msg("Keep {level}", level=HELP_TITLES[self.help])))
        return Ask(msg("How much help?"), joined("\n", lines), answers, outlasts_moves=True)
