"""One seat as its phone shows it, and what each press comes to. Each family of games adds its cards."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple

from assets.emblems import known_emblem
from game.core.advice import Advice
from game.core.errors import IllegalMove
from game.core.interface import Move, V
from game.hosting.host import MOVED_ON, NO_HINT_NOW, NOTHING_TO_UNDO, STILL_COUNTING, Host
from game.hosting.waiting import Proposal
from game.players.sitting import HELP_LEVELS, Help
from game.seat import assists
from game.seat.question import Answer, Ask
from game.storage.data_folder import DataFolder
from game.text.messages import Text
from game.text.phrases import figure, listed
from phones.messages import Button, Drop, Face, Look, Person, Picture, Pile, Press, Question

PAUSED = "The table is paused."
Do = Callable[[], object]


class _Action(NamedTuple):
    do: Do
    moves: bool  # it changes the match, and so is only for the position that the phone was showing
    again: str  # what a second tap will do, if it takes two


class Contents(NamedTuple):
    """A game's part of a picture."""

    wilds: str
    places: list[Pile]
    prompt: str
    hand: list[Pile]
    tools: list[Button]
    buttons: list[Button]


class Phone(Generic[V]):
    """It sees only this seat's snapshots. A press can do only what the last picture offered."""

    how: str  # to play, for while the others are joining

    def __init__(self, host: Host[V], seat: int, data: DataFolder) -> None:
        self.host, self.seat, self.data = host, seat, data
        self.snapshot = host.snapshot(seat)
        self.paused = False
        self.armed: str | None = None  # the key that has had the first of its two taps
        self._actions: dict[str, _Action] = {}
        self._ask: Ask | None = None
        self._asks_about_help = False  # which is the one question that outlasts a move
        self._refusal = self._news = ""
        self._last_why_no_move: str | None = None  # a refusal for that reason ends with it
        self._unasked = assists.UnaskedHints()

    # What a game provides.

    def settle(self) -> None:
        """There is a new snapshot."""

    def contents(self) -> Contents:
        raise NotImplementedError

    def drop(self, drop: Drop) -> Ask | None:
        """Raises IllegalMove. It calls `check_move` before making one."""
        raise NotImplementedError

    def illustrate(self, move: Move) -> list[Pile]:
        return []

    @property
    def advice(self) -> Advice | None:
        return self.snapshot.advice

    def note_of(self, seat: int) -> str:
        return ""

    def play_unasked(self) -> None:
        """The last move has been left long enough to be followed."""

    # What the room calls.

    @property
    def view(self) -> V:
        return self.snapshot.view

    @property
    def name(self) -> str:
        return self.snapshot.names[self.seat]

    @property
    def help(self) -> Help:
        return self.data.settings.help_for(self.name)

    def picture(self) -> Picture:
        self._follow()
        view, advice, self._actions = self.view, self.advice, {}
        cards = self.contents() if view.round else self._before_the_deal()
        self.offer("help", self._choose_help)
        buttons = cards.buttons if view.turn is not None else [self._onward()]
        armed = self._actions.get(self.armed or "")
        word = view.rules.round_word.capitalize()
        return Picture(
            position=self.snapshot.position,
            seat=self.seat,
            your_turn=self.snapshot.my_turn and not self._why_no_move,
            finished=view.finished and not self.snapshot.waiting.uncounted,
            title=f"{word} {view.round}" + f" of {view.rounds}" * bool(view.rounds)
            if view.round
            else "Pay Me",
            wilds=cards.wilds,
            help=self.help.capitalize(),
            people=[*map(self._person, range(view.seats))],
            places=cards.places,
            prompt=f"Tap again to {armed.again}" if armed else self._own_prompt() or cards.prompt,
            advice=str("" if armed or self._why_no_move else self._news or (advice.reason if advice else "")),
            refusal=self._refusal,
            hand=cards.hand,
            tools=cards.tools,
            buttons=buttons,
            question=self._question(),
        )

    def take(self, act: Press | Drop) -> None:
        armed, self.armed, self._ask, self._refusal, self._news = self.armed, None, None, "", ""
        try:
            if isinstance(act, Drop):
                outcome: object = self.drop(act)
            else:
                if self._action(act.key).moves:
                    self.check_move(act)
                action = self._action(act.key)  # which may have changed, if that has begun the turn
                self.armed = act.key if action.again and armed != act.key else None
                outcome = None if self.armed else action.do()
        except IllegalMove as refusal:
            self._refusal = str(refusal)
        else:
            self._follow()
            self._ask, self._asks_about_help = (
                outcome if isinstance(outcome, Ask) else None,
                act.key == "help",
            )

    # For a game to use.

    def check_move(self, act: Press | Drop) -> None:
        """Someone who is next need not wait to be shown their turn: trying a move begins it."""
        if act.position != self.snapshot.position:
            raise IllegalMove(MOVED_ON)
        if reason := self._why_no_move:
            raise IllegalMove(reason)
        if self._is_next:
            self.host.look(self.seat)
            self.picture()

    def offer(self, key: str, do: Do, moves: bool = False, again: str = "") -> str:
        """Anything that one stray tap could otherwise do to the match takes two, and says what `again`."""
        self._actions[key] = _Action(do, moves or bool(again), again)
        return key

    def button(
        self,
        key: str,
        label: Text,
        do: Do,
        refusal: str | None = None,
        *,
        main: bool = False,
        moves: bool = False,
        again: str = "",
    ) -> Button:
        def refuse() -> None:
            raise IllegalMove(refusal or "")

        if refusal:
            return Button(self.offer(key, refuse, moves or bool(again)), label, "off")
        look: Look = "armed" if self.armed == key else "main" if main else ""
        return Button(self.offer(key, do, moves, again), label, look)

    def undo_and_hint(self, undo_first: Do | None = None) -> list[Button]:
        """`undo_first` takes back something that is not a move."""
        snapshot = self.snapshot
        buttons = [self.button("undo", "Undo", undo_first) if undo_first else self._undo_move()]
        if self.help == "none":
            return buttons
        if (advice := self.advice) and (advice.others or advice.outs):
            text = advice.ranking if advice.others else advice.reason
            more = Ask("More about this hint", text, [Answer("close", "Got it")], advice.move)
            buttons.append(self.button("hint", "More", lambda: more))
        else:
            hint, refusal = (
                partial(assists.hint, self.host, snapshot),
                None if snapshot.my_turn else NO_HINT_NOW,
            )
            buttons.append(self.button("hint", "Hint", hint, refusal, moves=True))
        return buttons

    def _undo_move(self) -> Button:
        """A slip takes one tap, since there is only a moment in which to take it back."""
        undo, take_back = self.snapshot.undo, partial(assists.undo, self.host, self.snapshot)
        if undo is None or undo.seat != self.seat:
            return self.button("undo", "Undo", take_back, NOTHING_TO_UNDO)
        again = "" if undo.is_free else "take your turn back"
        return self.button("undo", "Undo", take_back, moves=True, again=again)

    @property
    def _why_no_move(self) -> str | None:
        waiting = self.snapshot.waiting.why_no_move(self.snapshot.names)
        return PAUSED if self.paused and not self.snapshot.waiting.proposal else waiting

    @property
    def _is_next(self) -> bool:
        return self.snapshot.turn_is_held_back and self.view.turn == self.seat

    def _action(self, key: str) -> _Action:
        if key not in self._actions:
            raise IllegalMove(MOVED_ON)
        return self._actions[key]

    def _follow(self) -> None:
        before, self.snapshot = self.snapshot, self.host.snapshot(self.seat)
        if self.snapshot.position != before.position:
            self.armed, self._refusal, self._news = None, "", ""
            self._ask = self._ask if self._asks_about_help else None
        if (why_no_move := self._why_no_move) != self._last_why_no_move:
            self.armed, self._refusal, self._last_why_no_move = None, "", why_no_move
        self._news = self.snapshot.rule_news(before) or self._news
        self._unasked.give(self.host, self.snapshot, self.help)
        self.settle()

    def _before_the_deal(self) -> Contents:
        return Contents(self.snapshot.sitting.title, [Pile("", [Face("back")] * 5)], "", [], [], [])

    def _own_prompt(self) -> str:
        view, names = self.view, self.snapshot.names
        if reason := self._why_no_move:
            return reason.rstrip(".")
        if not view.round:
            return f"You’re in, {self.name}. {self.how}"
        if self.snapshot.waiting.uncounted:
            return "Watch the count on the big screen"
        if self._is_next:
            return "You are next"
        if view.finished:
            alone, shared = ("is ahead", "are level") if view.ended_early else ("wins!", "share the win!")
            return f"{listed([names[seat] for seat in view.winners])} {shared if view.winners[1:] else alone}"
        return "A computer player is minding your seat" * bool(self.snapshot.sitting.players[self.seat].bot)

    def _onward(self) -> Button:
        """The table goes on when everyone is ready."""
        view, waiting, ready = self.view, self.snapshot.waiting, partial(self.host.ready, self.seat)
        if waiting.uncounted:
            return self.button("next", "Counting…", ready, STILL_COUNTING)
        if self.seat in waiting.ready:
            others = waiting.not_ready(self.snapshot.sitting, view.round)
            label = (
                f"Waiting for {listed([self.snapshot.names[seat] for seat in others])}" if others else "Ready"
            )
            return self.button("next", label, ready, moves=True)
        if not view.round:
            return self.button("next", "Everyone is here", ready, main=True, again="be dealt")
        label = "Ready for the standings" if view.finished else f"Ready for the next {view.rules.round_word}"
        return self.button("next", label, ready, main=True, moves=True)

    def _person(self, seat: int) -> Person:
        view, waiting, player = self.view, self.snapshot.waiting, self.snapshot.sitting.players[seat]
        if seat in waiting.away:
            note = "Away"
        elif view.turn is None and view.sheet and view.sheet[-1][seat] and seat not in waiting.uncounted:
            note = figure(view.sheet[-1][seat], signed=True)
        else:
            note = self.note_of(seat)
        score = figure(self.snapshot.scores[seat])
        return Person(player.name, known_emblem(player.emblem), score, note, seat == view.turn)

    def _question(self) -> Question | None:
        if proposal := self.snapshot.waiting.proposal:
            return self._vote(proposal)
        if (ask := self._ask) is None:
            return None
        self.offer("dismiss", lambda: None)
        answers = [
            self.button(
                f"answer {each.key}",
                each.label,
                each.then or (lambda: None),
                main=each is ask.answers[-1],
                moves=bool(each.then) and not self._asks_about_help,
            )
            for each in ask.answers
        ]
        return Question(ask.title, ask.text, answers, self.illustrate(ask.shows) if ask.shows else [])

    def _vote(self, proposal: Proposal) -> Question:
        names, text = self.snapshot.names, "\n".join(f"{each}." for each in proposal.changes)
        yes, no = (partial(self.host.answer, self.seat, agrees) for agrees in (True, False))
        self.offer("dismiss", lambda: None)
        if self.seat in proposal.undecided:
            answers = [self.button("answer agree", "I agree", yes), self.button("answer keep", "No", no)]
            return Question(proposal.title(names), text, answers, [])
        answers = [self.button("answer withdraw", "Never mind", no)] if self.seat == proposal.asker else []
        return Question(proposal.title(names), f"{text}\n{self._why_no_move}", answers, [])

    def _choose_help(self) -> Ask:
        def choose(level: Help) -> None:
            self.data.change_settings(help=self.data.settings.help_with(self.name, level))

        levels = sorted(HELP_LEVELS, key=lambda level: level == self.help)
        text = "\n".join(f"{level.capitalize()}: {meaning}" for level, meaning in HELP_LEVELS.items())
        return Ask(
            "How much help?",
            text,
            [
                Answer(each, "Keep " * (each == self.help) + each.capitalize(), partial(choose, each))
                for each in levels
            ],
        )
