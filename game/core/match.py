"""A match: its rules, its seed and its moves. Saving, undo, replay and review are all this record."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

import msgspec

from game.core.cards import Cards
from game.core.chance import Chance
from game.core.engine import Engine
from game.core.errors import BadInput, IllegalMove
from game.core.interface import DEAL, Event, Events, Move, Rules, State, V
from game.core.typed_json import convert
from game.text.messages import Message, Text, lowercased, msg, sentences

FINISH_EARLY = "finish after this round"
PLAY_ON = "play on"
MOST_MOVES = 1_000_000  # in a record
_LAST_DEAL_BY = MOST_MOVES - 10_000  # only two players who play until one is broke can get so far
_RULE, _ASKED = "rule ", " asked by "
_LONGEST_ENTRY = 400
_MOST_RULE_CHANGES = 100  # in a round, so that a short record cannot ask for a vast history


class RuleChanged(Event, frozen=True, tag="rule"):
    setting: str
    value: object
    words: Message  # the rule as the house-rules editor puts it
    asker: int | None = None  # if there were other people to ask

    def tell(self, names: Sequence[Text]) -> Message:
        if self.asker is None:
            return msg("New house rule. {rule}.", rule=self.words)
        return msg("New house rule, which {name} asked for. {rule}.", name=names[self.asker], rule=self.words)


@dataclass(frozen=True, slots=True, eq=False)
class Match(Generic[V]):
    """A match at one moment. Playing gives a new Match, whose `previous` is this one."""

    rules: Rules  # as they were at the start; the view has those in force
    engine: Engine[Any, V] = field(repr=False)
    state: State[V] = field(repr=False)
    events: Events = field(repr=False)  # what the last entry did, hidden cards included
    entry: str = ""
    moves_made: int = 0
    previous: "Match[V] | None" = field(default=None, repr=False)
    move: Move | None = None  # the last entry, unless it was something that the table agreed on

    @classmethod
    def start(cls, engine: Engine[Any, V], rules: Rules, seats: int, seed: int) -> "Match[V]":
        """A match that has been cut for but not dealt. Raises BadSetup if it cannot be played."""
        rules.check(seats)
        state = engine.start(rules, seats, seed)
        return cls(rules, engine, state, (state.public.cut,) if state.public.cut.draws else ())

    @property
    def seed(self) -> int:
        return self.state.seed

    @property
    def public(self) -> V:
        """What an onlooker sees: whose turn it is, the scores, whether it is finished."""
        return self.view(None)

    def view(self, seat: int | None) -> V:
        return self.state.view(seat)

    def legal_moves(self) -> list[Move]:
        return self.state.legal_moves()

    def chance(self) -> Chance:
        """The stream for a computer player's choice here, which a resumed match draws on too."""
        return Chance(self.seed, "move", self.moves_made)

    def steps(self) -> list["Match[V]"]:
        """Every moment of the match, from the cut to this one."""
        return list(self.backwards())[::-1]

    def backwards(self) -> Iterator["Match[V]"]:
        step: Match[V] | None = self
        while step is not None:
            yield step
            step = step.previous

    def states(self) -> list[tuple[State[V], Events]]:
        """Every state from the cut on, each with the events that led to it."""
        return [(step.state, step.events) for step in self.steps()]

    def round_ends(self) -> list[V]:
        """The table as each finished round left it."""
        return [step.public for step in self.steps() if step.move is not None and step.public.turn is None]

    def entries(self) -> list[str]:
        """The moves in text, with changes of rules among them."""
        return [step.entry for step in self.steps()[1:]]

    def play(self, move: Move) -> "Match[V]":
        """Raises IllegalMove, saying why, if the rules do not allow `move`."""
        state, events = self.state.apply(move)
        if self.moves_made > _LAST_DEAL_BY and not state.public.finished:
            state = state.with_public(ends_after=state.public.round)
        if state.public.finished and self._is_cut_short(state.public):
            state = state.with_public(cut_short=True)
        return Match(self.rules, self.engine, state, events, str(move), self.moves_made + 1, self, move)

    def deal_from(self, pack: Cards) -> "Match[V]":
        """A set deal, for teaching. The record does not hold the pack, so the match must not be saved."""
        state, events = self.state.deal_from(pack)
        return Match(self.rules, self.engine, state, events, str(DEAL), self.moves_made + 1, self, DEAL)

    def change_rule(self, setting: str, value: object, asker: int | None = None) -> "Match[V]":
        """Change one house rule for everyone, from now on."""
        public, rules = self.public, self.public.rules
        allowed = rules.__struct_fields__ if public.turn is None else rules.negotiable
        if public.finished or setting not in allowed:
            raise IllegalMove(msg("The rule {setting} cannot be changed now.", setting=repr(setting[:40])))
        if sum(isinstance(event, RuleChanged) for event in public.history) >= _MOST_RULE_CHANGES:
            raise IllegalMove(
                msg("The rules have been changed enough for one round.")
                if rules.round_word == "round"
                else msg("The rules have been changed enough for one hand.")
            )
        try:
            changed = convert({**msgspec.to_builtins(rules), setting: value}, type(rules))
        except BadInput as error:
            raise IllegalMove(sentences(msg("A rule cannot have that value."), error.message)) from None
        if public.turn is None:
            public.check_change(changed)
        value = getattr(changed, setting)
        worded = self.engine.schema.setting(setting)
        words = msg("{setting}: {value}", setting=worded.title, value=lowercased(worded.label(changed)))
        event = RuleChanged(setting, value, words, asker)
        entry = f"{_RULE}{setting} {msgspec.json.encode(value).decode()}"
        entry = entry if asker is None else f"{entry}{_ASKED}{asker}"
        return self._agreed(entry, self.state.with_rules(changed).with_public(event), event)

    def change_rules(self, rules: Rules, asker: int | None = None) -> "Match[V]":
        """A record has one change at a time, so they are made in an order that works."""
        if self.public.turn is None:
            self.public.check_change(rules)
        match, old = self, self.public.rules
        waiting = [name for name in rules.__struct_fields__ if getattr(rules, name) != getattr(old, name)]
        while waiting:
            for name in waiting:
                try:
                    match = match.change_rule(name, getattr(rules, name), asker)
                    break
                except IllegalMove:
                    if name == waiting[-1]:
                        raise
            waiting.remove(name)
        return match

    def finish_early(self, wanted: bool = True) -> "Match[V]":
        """Make the round in play, or just played, the last; or with False, take that back."""
        if self.public.finished or not self.public.round:
            raise IllegalMove(msg("There is no round to finish after."))
        state = self.state.with_public(ends_after=self.public.round if wanted else None)
        return self._agreed(FINISH_EARLY if wanted else PLAY_ON, state)

    def enter(self, text: str) -> "Match[V]":
        """Play one entry of a record. Raises BadInput if it cannot be read, or IllegalMove."""
        if len(text) > _LONGEST_ENTRY:
            raise BadInput(msg("A move is at most {most} characters long.", most=_LONGEST_ENTRY))
        entry = _plain(text)
        if entry in (FINISH_EARLY, PLAY_ON):
            return self.finish_early(entry == FINISH_EARLY)
        if entry.startswith(_RULE):
            return self._enter_rule(entry.removeprefix(_RULE))
        if entry == str(DEAL):
            return self.play(DEAL)
        return self.play(self.engine.read_move(text if self.engine.moves_hold_text else entry))

    def enter_all(self, entries: Iterable[str]) -> "Match[V]":
        match = self
        for entry in entries:
            match = match.enter(entry)
        return match

    def _is_cut_short(self, last: V) -> bool:
        """Whether the first rules, scoring the same rounds, would still go on after the `last` of them."""
        ends = [*self.round_ends(), last]
        if all(end.rules == self.rules for end in ends):
            return False
        sheet: tuple[tuple[int, ...], ...] = ()
        for end in ends:
            as_first = end.scored_by(self.rules, sheet)
            if as_first.finished:
                return False
            sheet = as_first.sheet
        return True

    def _enter_rule(self, text: str) -> "Match[V]":
        change, signed, asker = text.partition(_ASKED)
        setting, _, written = change.partition(" ")
        if signed and asker not in map(str, range(self.public.seats)):
            raise BadInput(msg("{text} is not the number of a seat.", text=repr(asker[:40])))
        try:
            value = msgspec.json.decode(written, type=bool | int | str | list[int] | None)
        except (msgspec.DecodeError, UnicodeError):
            raise BadInput(msg("{text} is not a value for a rule.", text=repr(written[:40]))) from None
        return self.change_rule(setting, value, int(asker) if signed else None)

    def _agreed(self, entry: str, state: State[V], *events: Event) -> "Match[V]":
        return Match(self.rules, self.engine, state, events, entry, self.moves_made, self)


def has_agreements(entries: Iterable[str]) -> bool:
    """Whether, among a record's entries, the table changes a rule or agrees to finish early."""
    return any(_plain(entry).startswith((_RULE, FINISH_EARLY)) for entry in set(entries))


def _plain(entry: str) -> str:
    return " ".join(entry.lower().split())


AnyMatch = Match[Any]
"""A match of whichever game a file or a command names."""
