"""The host: the only holder of a live match. Screens get snapshots from it, and send it actions.

It has no clock. Whoever shows the table says when the next deal or computer's move is due.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from game.ai.worker import Job, Worker
from game.analysis.report import Report
from game.analysis.review import Analysis
from game.catalog import engine_for, new_match
from game.core.advice import Advice
from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.core.interface import NOT_YOUR_TURN, Move, Rules, V, View
from game.core.match import Match, RuleChanged
from game.hosting.modes import Mode, mode_for
from game.hosting.reactions import with_reaction
from game.hosting.snapshot import Snapshot
from game.hosting.undo import UndoPolicy
from game.hosting.waiting import Proposal, Refusal, Waiting
from game.players.names import name_key
from game.players.seating import NAME_TAKEN, no_two_alike
from game.players.sitting import Assist, PhoneSeat, Player, Sharing, Sitting, new_table_id
from game.score_pad.entries import Entry, Join
from game.score_pad.state import with_new_seat
from game.score_pad.view import PadView
from game.storage.data_folder import DataFolder
from game.storage.save import Save
from game.text.messages import Text, msg

MOVED_ON = msg("The table has moved on since then.")
NOTHING_TO_UNDO = msg("There is nothing to take back.")
CUTS_SHORT = msg("History counts no win in a match that is cut short.")
STILL_COUNTING = msg("The count is not over yet.")


class Ending(NamedTuple):
    """What is told only once a match is over."""

    seed: int
    first_rules: Rules
    luck: Sequence[Text]  # a line a seat, or none


def choose(level: str, view: View, chance: Chance) -> Move:
    move: Move = engine_for(view.rules).computer_players().bots[level](view, chance)
    return move


def advise(view: View, chance: Chance) -> Advice:
    return engine_for(view.rules).computer_players().advise(view, chance)


class Host(Generic[V]):
    """Every change is saved, if there is a `save`. An action that is refused raises IllegalMove."""

    def __init__(self, mode: Mode[V], sitting: Sitting, worker: Worker, save: Save | None = None) -> None:
        self._save = save
        self.changes = 0  # a snapshot is out of date once this has risen
        self._mode, self._worker, self._match = mode, worker, mode.start
        self._sitting = sitting.as_of(self._match.moves_made)
        self._position = 0
        self._thought: tuple[str, Job[Move]] | None = None
        self._hint: Job[Advice] | None = None
        self._advice: Advice | None = None
        self._undo = UndoPolicy(mode, sitting)
        self._waiting = Waiting()
        self._refused: Refusal | None = None
        self._before_count = self.public

    @property
    def public(self) -> V:
        return self._match.public

    @property
    def round_ends(self) -> list[V]:
        """As everyone saw them."""
        return self._match.round_ends()

    @property
    def sitting(self) -> Sitting:
        return replace(self._sitting, hands=())

    @property
    def has_save(self) -> bool:
        return self._save is not None

    @property
    def is_saved(self) -> bool:
        """Whether all of it is on the disk."""
        return self._save is not None and self._save.is_written

    @property
    def finished_save(self) -> Save | None:
        """Only once the match is over, since its record holds the seed."""
        return self._save if self.public.finished else None

    def snapshot(self, seat: int | None) -> Snapshot[V]:
        """The one gate for hidden cards."""
        match, sitting, turn = self._match, self._sitting, self.public.turn
        layouts, held_back = dict(enumerate(sitting.hands)), self._undo.holds_back_turn(match, sitting)
        uncounted, undoing = self._waiting.uncounted, self._undo.undoing(match, sitting)
        return Snapshot(
            view=match.view(seat),
            sitting=self.sitting,
            position=self._position,
            moves_made=match.moves_made,
            scores=tuple(
                self._before_count.scores[at] if at in uncounted else score
                for at, score in enumerate(self.public.scores)
            ),
            coins=self._before_count.coins if uncounted else self.public.coins,
            layout=() if seat is None else layouts.get(seat, ()),
            open_hands=match.state.hands if sitting.plays_open else (),
            offer=match.view(turn).in_the_open() if turn in sitting.at_screen and not held_back else None,
            turn_is_held_back=held_back,
            undo=undoing[0] if undoing else None,
            advice=self._advice if seat == turn else None,
            waiting=self._waiting,
            refused=self._refused,
            allows_changes=self._mode.allows_changes,
        )

    # What a seat does.

    def move(self, seat: int, move: Move, position: int) -> None:
        self._check_turn(seat, position)
        self._check_not_waiting()
        self._play(self._mode.take(self._match, move))

    def undo(self, seat: int, position: int) -> None:
        self._check_position(position)
        self._check_not_waiting()
        undoing = self._undo.undoing(self._match, self._sitting)
        if undoing is None or undoing[0].seat != seat:
            raise IllegalMove(NOTHING_TO_UNDO)
        if not undoing[0].is_free:
            self._note_assist("take-back")
            self._undo.make_final(undoing[1])
        self._go_to(undoing[1])

    def ask_for_hint(self, seat: int, position: int) -> None:
        """It comes in a later snapshot."""
        self._check_turn(seat, position)
        self._check_changes()
        self.look(seat)
        self._note_assist("hint")
        self._advice = None
        self._hint = self._worker.think(advise, self._match.view(seat), self._match.chance())

    def show_answer(self) -> None:
        """As a hint, and a new one each time that it is asked for."""
        self._advice = self._mode.answer and replace(self._mode.answer)
        self.changes += 1

    def look(self, seat: int) -> None:
        """That person is being shown where their hand stands, so the others' moves stand too."""
        undoing = self._undo.undoing(self._match, self._sitting)
        if undoing and undoing[0].seat != seat:
            self._undo.make_final(self._match)
            self.changes += 1

    def keep_layout(self, seat: int, layout: tuple[str, ...]) -> None:
        layouts = dict(enumerate(self._sitting.hands)) | {seat: layout}
        self._sitting = replace(
            self._sitting, hands=tuple(layouts.get(n, ()) for n in range(self.public.seats))
        )
        self._keep()

    def react(self, seat: int, key: str) -> None:
        self._wait(reactions=with_reaction(self._waiting.reactions, seat, key))

    # What the table agrees on.

    def propose(self, seat: int, rules: Rules, in_person: bool = True) -> None:
        """The rules change once every other person has agreed, and play waits until all have answered.

        Unless it is asked `in_person`, anyone could have given that name, so its owner must agree too.
        """
        self._check_changes()
        if self._waiting.proposal:
            self._check_not_waiting()
        told = self._match.change_rules(rules).public.history[len(self.public.history) :]
        changes = tuple(msg("{rule}.", rule=each.words) for each in told if isinstance(each, RuleChanged))
        if changes:
            now, first, new = (
                each.rounds(self.public.seats) for each in (self.public.rules, self._match.rules, rules)
            )
            if new and new != now and (first is None or new < first):
                changes += (CUTS_SHORT,)
            undecided = tuple(at for at in self._sitting.people if at != seat or not in_person)
            self._put_to_the_table(Proposal(seat, rules, changes, undecided))

    def answer(self, seat: int | None, agrees: bool) -> None:
        """Whoever asked can also say no, and so can anyone at the shared screen, with no `seat`."""
        proposal = self._waiting.proposal
        if proposal is None or seat not in (*proposal.undecided, proposal.asker, None):
            raise IllegalMove(MOVED_ON)
        if agrees:
            undecided = tuple(at for at in proposal.undecided if at != seat)
            self._put_to_the_table(replace(proposal, undecided=undecided))
        else:
            self._refused = Refusal(seat)
            self._wait(proposal=None)

    def ready(self, seat: int) -> None:
        """To go on from the end of a round, or to be dealt the first."""
        self._check_not_waiting()
        if self.public.turn is not None:
            raise IllegalMove(MOVED_ON)
        if self._waiting.uncounted:
            raise IllegalMove(STILL_COUNTING)
        self._wait(ready=self._waiting.ready | {seat})
        self._deal_if_ready()

    @property
    def all_ready(self) -> bool:
        return bool(self._waiting.ready) and not self._waiting.not_ready(self._sitting, self.public.round)

    def seat_latecomer(self, seat: int, person: Player) -> None:
        """In a computer player's place, with its score."""
        self._check_between_rounds()
        if seat in self._sitting.owners:
            raise IllegalMove(msg("That seat is already someone’s."))
        if any(name_key(person.name) == name_key(self._sitting.names[at]) for at in self._sitting.owners):
            raise IllegalMove(NAME_TAKEN)
        sitting = self._sitting.joined_by(person, seat, self._match.moves_made)
        self._change_sitting(replace(sitting, players=no_two_alike(sitting.players)))

    def finish_early(self, wanted: bool = True) -> None:
        self._check_changes()
        self._go_to(self._match.finish_early(wanted))

    def hand_over(self, seat: int, level: str | None) -> None:
        """To a stand-in, or with None, back to the person."""
        self._check_changes()
        self._change_sitting(self._sitting.handed_over(seat, level, self._match.moves_made))
        self._wait(proposal=None)  # it was put to other people than are now playing

    def share(self, sharing: Sharing) -> None:
        """Hands that were dealt in private stay so."""
        sitting = replace(self._sitting, phones=None)
        if sharing == "open":
            self._change_sitting(replace(sitting, opens_at_next_deal=sitting.sharing != "open"))
        else:
            self._change_sitting(replace(sitting, sharing=sharing, opens_at_next_deal=False))

    def use_phones(self) -> None:
        """Whoever has none uses the curtain."""
        phones = self._sitting.phones or ()
        sitting = replace(self._sitting, table_id=self._sitting.table_id or new_table_id())
        self._change_sitting(replace(sitting, phones=phones, sharing="pass", opens_at_next_deal=False))

    def give_phone(self, seat: int, digest: str | None) -> None:
        """To the phone that has the key with that digest, or with None to the curtain."""
        name = self._sitting.names[seat]
        phones = [each for each in self._sitting.phones or () if each.name != name]
        if digest:
            phones.append(PhoneSeat(name, digest))
        self._change_sitting(replace(self._sitting, phones=tuple(phones)))

    def reseat(self, players: Sequence[Player]) -> None:
        """Before the first deal. Raises BadSetup if the rules are not for so many."""
        if self.public.round:
            raise IllegalMove(msg("The cards have been dealt."))
        match = new_match(self.public.rules, len(players), self._match.seed, self._sitting.real_cards)
        self._sitting = replace(self._sitting, players=tuple(players))
        self._go_to(match)

    # What is written on a score pad, by anyone and in any order.

    def write(self, entry: Entry) -> None:
        self._go_to(self._match.play(entry))

    def write_rules(self, rules: Rules) -> None:
        self._go_to(self._match.change_rules(rules))

    def write_date(self, day: date | None) -> None:
        self._change_sitting(replace(self._sitting, played_on=day))

    def add_to_pad(self: "Host[PadView]", person: Player, join: Join) -> None:
        """In a new seat, before whoever has that number now. Raises GameError."""
        if name_key(person.name) in map(name_key, self._sitting.names):
            raise IllegalMove(NAME_TAKEN)
        match, players = with_new_seat(self._match, join.seat).play(join), self._sitting.players
        self._sitting = replace(self._sitting, players=(*players[: join.seat], person, *players[join.seat :]))
        self._go_to(match)

    # What whoever shows the table tells the host.

    def wait_for_look(self, seat: int | None) -> None:
        """The others are looking away from the shared screen, and would miss a move."""
        self._wait(looking=seat)

    def count(self, uncounted: Iterable[int]) -> None:
        self._wait(uncounted=frozenset(uncounted))

    def end_reaction(self, seat: int) -> None:
        self._wait(reactions=tuple(each for each in self._waiting.reactions if each[0] != seat))

    def mark_away(self, seats: Iterable[int]) -> None:
        self._wait(away=frozenset(seats))

    def mark_joining(self, phones: int) -> None:
        self._wait(joining=phones)

    # What the host does.

    def deal(self) -> None:
        self._check_not_waiting()
        dealt, sitting = self._mode.deal(self._match), replace(self._sitting, hands=())
        if sitting.opens_at_next_deal:
            sitting = replace(sitting, sharing="open", opens_at_next_deal=False)
        self._sitting = sitting
        self._wait(uncounted=frozenset())
        self._go_to(dealt)

    def update(self, due: bool = True) -> None:
        """Never waits. A computer player thinks at once, and moves when it is ready and that is `due`."""
        if self._hint and self._hint.ready:
            self._advice, self._hint = self._hint.answer(), None
            self.changes += 1
        self._deal_if_ready()
        turn, due = self.public.turn, due and not self._waiting.holds_up_play
        if due and turn is not None and self._undo.holds_back_turn(self._match, self._sitting):
            self.look(turn)
        level = None if turn is None else self._sitting.players[turn].bot
        if turn is not None and level and (move := self._computers_move(turn, level, due)):
            after = self._match.play(move)
            if self._sitting.players[turn].stand_in:
                self._sitting = self._sitting.minded_until(turn, after.moves_made)
            self._play(after)

    def close(self) -> None:
        if self._save:
            self._save.close()

    # Looking back.

    def analysis(self) -> Analysis[V]:
        """Of the rounds that are over."""
        return Analysis(self._match, self.sitting, self._worker)

    def report(self, analysis: Analysis[V]) -> Report[V]:
        return Report(self._match, analysis, self._worker)

    def ending(self) -> Ending:
        match = self._match
        if not self.public.finished:
            raise IllegalMove(msg("The match is not over yet."))
        return Ending(match.seed, match.rules, match.engine.fair_play(match.states()))

    def _computers_move(self, seat: int, level: str, due: bool) -> Move | None:
        if reply := self._mode.reply(self._match):
            return reply if due else None
        if self._thought is None or self._thought[0] != level:
            job = self._worker.think(choose, level, self._match.view(seat), self._mode.chance(self._match))
            self._thought = level, job
        return self._thought[1].answer() if due and self._thought[1].ready else None

    def _play(self, after: Match[V]) -> None:
        if after is self._match:
            return
        self._undo.moved(self._match, after, self._sitting)
        if after.public.turn is None:
            self._before_count = self.public
            self.count(range(self.public.seats))
        self._go_to(after)

    def _put_to_the_table(self, proposal: Proposal) -> None:
        if proposal.undecided:
            self._wait(proposal=proposal)
        else:
            asker = proposal.asker if self._sitting.has_several_people else None
            self._go_to(self._match.change_rules(proposal.rules, asker))

    def _wait(self, **changes: object) -> None:
        if (waiting := replace(self._waiting, **changes)) != self._waiting:
            self._waiting, self.changes = waiting, self.changes + 1

    def _deal_if_ready(self) -> None:
        if self.all_ready and not (self.public.finished or self._waiting.holds_up_play):
            self.deal()

    def _check_position(self, position: int) -> None:
        if position != self._position:
            raise IllegalMove(MOVED_ON)

    def _check_not_waiting(self) -> None:
        if reason := self._waiting.why_no_move(self._sitting.shown_names):
            raise IllegalMove(reason)

    def _check_turn(self, seat: int, position: int) -> None:
        self._check_position(position)
        if seat != self.public.turn or seat not in self._sitting.people:
            raise IllegalMove(NOT_YOUR_TURN)

    def _check_changes(self) -> None:
        if not self._mode.allows_changes:
            raise IllegalMove(msg("That is only for an ordinary match."))

    def _check_between_rounds(self) -> None:
        self._check_changes()
        if self.public.turn is not None or self.public.finished:
            if self.public.rules.round_word == "hand":
                raise IllegalMove(msg("That can be done only between hands."))
            raise IllegalMove(msg("That can be done only between rounds."))

    def _note_assist(self, assist: Assist) -> None:
        assists = tuple(dict.fromkeys((*self._sitting.assists, assist)))
        self._change_sitting(replace(self._sitting, assists=assists))

    def _go_to(self, match: Match[V]) -> None:
        if match is not self._match:
            self._match, self._position = match, self._position + 1
            self._thought = self._hint = self._advice = self._refused = None
            self._wait(proposal=None, ready=frozenset())
            self._change_sitting(self._sitting.as_of(match.moves_made))

    def _change_sitting(self, sitting: Sitting) -> None:
        self._sitting, self.changes = sitting, self.changes + 1
        self._keep()

    def _keep(self) -> None:
        if self._save:
            self._save.keep(self._match, self._sitting)


AnyHost = Host[Any]
"""The host of whichever game a menu or a file names."""


def host_new(rules: Rules, sitting: Sitting, seed: int, data: DataFolder, worker: Worker) -> AnyHost:
    """Raises BadSetup."""
    sitting = data.new_sitting(sitting)
    match = new_match(rules, len(sitting.players), seed, sitting.real_cards)
    return Host(mode_for(match, sitting), sitting, worker, data.new_save())


def host_saved(match_id: str, data: DataFolder, worker: Worker) -> AnyHost:
    """Raises GameError."""
    save, match, sitting = data.open(match_id)
    return Host(mode_for(match, sitting), sitting, worker, save)
