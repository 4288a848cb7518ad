"""A match as a file: its rules, seed and moves, and a section about who played and how it stands."""

import hashlib
import json
import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.catalog import new_match
from game.core.advice import ChoiceKind
from game.core.chance import LARGEST_SEED
from game.core.errors import BadInput, GameError
from game.core.match import MOST_MOVES, AnyMatch
from game.core.typed_json import Timestamp
from game.players.levels import Level
from game.players.names import LONGEST_NAME, is_too_long
from game.players.sitting import EARLIEST_DAY, HUMAN, Player, Sitting
from game.score_pad.view import PadView
from game.storage import document, text
from game.storage.document import AnyRules
from game.storage.rule_sets import LONGEST_TITLE
from game.text.messages import Text, msg, sentences

NonNegative = Annotated[int, Meta(ge=0, le=1_000_000)]
Cost = Annotated[float, Meta(ge=-1_000_000, le=1_000_000)]
Loss = Annotated[float, Meta(ge=0, le=1_000_000)]
Score = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]

# A clock outside these dates is taken to be wrong.
_EARLIEST, _LATEST = datetime(1971, 1, 1, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)


class Result(Struct, frozen=True, kw_only=True):
    """How the match stands, so that lists need not replay it. Where the two differ, the moves are right."""

    finished: bool
    ended_early: bool
    round: NonNegative
    rounds: NonNegative | None
    scores: tuple[Score, ...]
    places: tuple[NonNegative, ...]
    calls: tuple[NonNegative, ...]
    missed_rounds: tuple[NonNegative, ...] = ()  # the seats that joined a score pad late, or left it


class Losses(Struct, frozen=True, gc=False):
    """What one seat's choices of one kind cost, on the scale of `Verdict.loss`."""

    seat: NonNegative
    kind: ChoiceKind
    choices: NonNegative
    total: Loss
    squares: Loss


class About(Struct, frozen=True, kw_only=True):
    sitting: Sitting
    started: Timestamp
    saved: Timestamp
    result: Result
    given_away: tuple[Cost | None, ...] | None = None  # by seat; only earlier releases wrote it
    # Those that make puzzles: each a seat, and the number of moves made before.
    mistakes: tuple[tuple[NonNegative, NonNegative], ...] = ()
    losses: tuple[Losses, ...] | None = None  # for ratings, once the match has been reviewed
    par: Score | None = None  # what Expert scored with the same cards, in a daily deal


class Record(Struct, frozen=True, kw_only=True):
    rules: AnyRules
    seats: int
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)]
    about: About
    # Last, so that a file cut short loses only its latest moves.
    moves: Annotated[tuple[str, ...], Meta(max_length=MOST_MOVES)]

    @property
    def identity(self) -> str:
        """The same in every copy of a match, whichever release wrote it. It does not give the seed away."""
        microseconds = (self.about.started - _EARLIEST) // timedelta.resolution
        seats = 0 if self.about.sitting.real_cards else self.seats  # a latecomer adds one to a pad
        began = [self.seed, seats, microseconds, self.rules.__struct_config__.tag, self.rules.unusual]
        return hashlib.sha256(json.dumps(began, sort_keys=True).encode()).hexdigest()[:20]

    def encoded(self) -> bytes:
        return document.encode(self)


class BadMove(BadInput):
    """A record with a move that cannot be played. `match` is the match just before it."""

    def __init__(self, message: Text, match: AnyMatch) -> None:
        super().__init__(message)
        self.match = match


def encode(match: AnyMatch, sitting: Sitting) -> bytes:
    return record_of(match, sitting).encoded()


def read(data: bytes) -> tuple[AnyMatch, Sitting]:
    """Check a record move by move. Raises GameError, naming the cause."""
    record = decode(data)
    return replay(record), record.about.sitting


def record_of(
    match: AnyMatch, sitting: Sitting, last: Record | None = None, then: AnyMatch | None = None
) -> Record:
    """`last` is the match's last record. `then` is the match at that time, to stop the walk back."""
    public = match.public
    steps = list(takewhile(lambda step: step is not then, match.backwards()))[::-1]
    moves, calls = tuple(step.entry for step in steps if step.previous), _calls(steps, public.seats)
    if last and (not steps or steps[0].previous):
        moves = last.moves + moves
        calls = tuple(map(sum, zip(last.about.result.calls, calls, strict=True)))
    result = Result(
        finished=public.finished,
        ended_early=public.ended_early,
        round=public.round,
        rounds=public.rounds,
        scores=public.scores,
        places=public.places,
        calls=public.calls if isinstance(public, PadView) else calls,  # there a call can be corrected
        missed_rounds=public.missed_rounds,
    )
    saved = _time_after(last.about.saved if last else None)
    about = About(sitting=sitting, started=last.about.started if last else saved, saved=saved, result=result)
    if last and not steps:  # so whatever was worked out from the moves still holds
        about = replace(last.about, sitting=sitting, saved=saved)
    return Record(rules=match.rules, seats=public.seats, seed=match.seed, about=about, moves=moves)


def decode(data: bytes) -> Record:
    """Read and check everything but the moves. Raises GameError."""
    record = document.decode(data, Record)
    record.rules.check(record.seats)
    about, result = record.about, record.about.result
    seats, players, reviews = record.seats, about.sitting.players, about.given_away
    by_seat = {"players": players, "scores": result.scores, "places": result.places, "calls": result.calls}
    for key, values in {**by_seat, "given_away": reviews}.items():
        if values is not None and len(values) != seats:
            raise BadInput(
                msg(
                    'The match has {seats} seats, but the file lists {number} under "{key}".',
                    seats=seats,
                    number=len(values),
                    key=key,
                )
            )
    if len(about.sitting.title) > LONGEST_TITLE:
        raise BadInput(msg("A game's title is at most {most} characters long.", most=LONGEST_TITLE))
    if about.sitting.is_challenge and about.sitting.owners != (0,):
        raise BadInput(msg("A daily deal or a ladder match is for one person, in the first seat."))
    if about.sitting.real_cards and (about.sitting.is_challenge or len(about.sitting.people) < seats):
        raise BadInput(msg("A match with real cards has no computer player."))
    if (day := about.sitting.played_on) and not EARLIEST_DAY <= day < _LATEST.date():
        raise BadInput(msg("{day} cannot be the day of a match.", day=day.isoformat()))
    for player in about.sitting.players:
        check_player(player)
    if about.sitting.ladder and "deal-number" in about.sitting.assists:  # as format 2 kept practice
        return replace(record, about=replace(about, sitting=about.sitting.for_practice()))
    return record


def decode_start(data: bytes) -> Record:
    """As `decode`, for a file that breaks off among its moves: the moves before the break are kept."""
    written = text.decode(data)
    found = re.search(r'(?i)"moves"\s*:\s*\[(?:\s*+"[^"\\\n]*+"(?:\s*+,\s*+"[^"\\\n]*+")*+)?', written)
    return decode(f"{written[: found.end()]}]}}".encode() if found else data)


def replay(record: Record) -> AnyMatch:
    """Raises BadMove at the first move that cannot be read or played."""
    match = new_match(record.rules, record.seats, record.seed, record.about.sitting.real_cards)
    for number, entry in enumerate(record.moves, 1):
        try:
            match = match.enter(entry)
        except GameError as error:
            refusal = msg("Move {number}, {move}, cannot be played.", number=number, move=repr(entry[:60]))
            raise BadMove(sentences(refusal, error.message), match) from None
    return match


def check_player(player: Player) -> None:
    if is_too_long(player.name):
        raise BadInput(
            msg(
                "The name {name} is longer than {most} characters.",
                name=repr(player.name[:40]),
                most=LONGEST_NAME,
            )
        )
    for level in (None if player.level == HUMAN else player.level, player.stand_in):
        if level is not None and level not in tuple(Level):
            raise BadInput(
                msg(
                    "There is no computer player called {name}; choose from {levels}.",
                    name=repr(level[:40]),
                    levels=", ".join(Level),
                )
            )


def _time_after(last: datetime | None) -> datetime:
    """Now. Each save is later than the last, and a wrong clock still gives times that differ."""
    now = datetime.now(UTC)
    if not _EARLIEST < now < _LATEST:
        now = _EARLIEST + (now - _EARLIEST) % timedelta(days=365)
    return max(now, last + timedelta.resolution) if last and _EARLIEST < last < _LATEST else now


def _calls(steps: Iterable[AnyMatch], seats: int) -> tuple[int, ...]:
    callers = [event.actor for step in steps for event in step.events if event.is_call]
    return tuple(map(callers.count, range(seats)))
