"""The daily deal: the same four rounds for everyone on a date, and what Expert makes of them.

The other seats are the `greedy` yardstick, which is never tuned, so a day plays alike in every release.
"""

from calendar import monthrange
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from game.ai.rummy.yardsticks import greedy
from game.analysis.review import Decision, decisions, finished_rounds
from game.catalog import new_match
from game.core.chance import LARGEST_SEED, Chance
from game.core.interface import DEAL, Move
from game.core.match import Match
from game.hosting.modes import Challenge
from game.players.levels import Level
from game.players.names import name_key
from game.players.seating import no_two_alike
from game.players.sitting import Player, Sitting
from game.rummy.moves import LayDown
from game.rummy.rules import RummyRules
from game.rummy.view import RummyView
from game.storage.data_folder import DataFolder
from game.storage.record import Record, replay
from game.storage.summary import Summary
from game.text.dates import day_phrase
from game.text.messages import Message, Text, joined, msg
from game.text.numbers import points

RULES = RummyRules(first_hand=6, last_hand=9)
FIRST_DAY, LAST_DAY = date(2026, 1, 1), date(2999, 12, 31)

_HOUSE = {"West": ("owl", "moon"), "East": ("anchor", "key")}
_SEATS = 1 + len(_HOUSE)
_FEWEST_TURNS = 2
_PLACES = (
    msg("You came first at the table."),
    msg("You came second of three."),
    msg("You came third of three."),
)


def seed_for(day: date) -> int:
    chance = Chance("daily", day.isoformat())
    return next(seed for seed in (1 + chance.below(LARGEST_SEED) for _ in count()) if _worth_playing(seed))


def _worth_playing(seed: int) -> bool:
    """Played by the yardstick in every seat, no round is called before the player has had some turns."""
    match = new_match(RULES, _SEATS, seed)
    for _ in RULES.hand_sizes:
        match, turns = match.play(DEAL), 0
        while (seat := match.public.turn) is not None:
            view = match.view(seat)
            if seat == 0 and view.has_drawn and not view.is_last_turn:
                turns += 1
            if view.is_last_turn and turns < _FEWEST_TURNS:
                return False
            match = match.play(greedy(view, Challenge(match).chance(match)))
    return True


def sitting_for(day: date, person: Player) -> Sitting:
    house = (
        Player(name, spare if emblem == person.emblem else emblem, Level.GREEDY)
        for name, (emblem, spare) in _HOUSE.items()
    )
    # The stored title stays English. Screens word theirs from the date.
    return Sitting(f"Daily deal, {day_phrase(day)!s}", no_two_alike([person, *house]), daily=day)


def try_at(day: date, person: Player, data: DataFolder, practice: bool = False) -> str:
    """The id of a person's first try or of their practice, which may be begun now. Raises GameError."""

    def begun(challenges: list[Summary]) -> Summary | None:
        results = DailyResults(challenges, data.people.of(person).id)
        return (results.practice if practice else results.first).get(day)

    sitting = sitting_for(day, person)
    return data.challenge(
        begun,
        lambda: new_match(RULES, _SEATS, seed_for(day)),
        sitting.for_practice() if practice else sitting,
    )


def _is_unedited(match: Summary) -> bool:
    """A record can be edited into another game."""
    house_plays = all(player.bot == Level.GREEDY for player in match.players[1:])
    return house_plays and match.is_played_by(RULES, _SEATS)


class DailyResults:
    """One person's days. A try is known to be the first by what it says of itself, and never by a clock."""

    def __init__(self, challenges: Iterable[Summary], person_id: str) -> None:
        self.first: dict[date, Summary] = {}
        self.practice: dict[date, Summary] = {}  # a later try that is still going on
        # Two computers, or two people since merged, can each have begun one. The one that ended first counts.
        for match in sorted(challenges, key=lambda each: (not each.finished, each.saved)):
            if match.daily and match.players[0].person_id == name_key(person_id) and _is_unedited(match):
                if "deal-number" not in match.assists:
                    self.first.setdefault(match.daily, match)
                elif not match.finished:
                    self.practice[match.daily] = match

    def is_done(self, day: date) -> bool:
        return day in self.first and self.first[day].finished

    def streak(self, today: date) -> int:
        """Days in a row up to today, or up to yesterday while today's is still to play."""
        last = today if self.is_done(today) else today - timedelta(1)
        return len(list(takewhile(self.is_done, (last - timedelta(back) for back in count()))))

    def has_medal(self, month: date) -> bool:
        """Whether every day of that month has been played, on the day or since."""
        days = monthrange(month.year, month.month)[1]
        return all(self.is_done(month.replace(day=day)) for day in range(1, days + 1))

    def today(self, by_clock: date) -> date:
        """A clock that cannot be right gives way to the last day played."""
        played = (day for day in self.first if FIRST_DAY <= day <= LAST_DAY)
        return by_clock if FIRST_DAY <= by_clock <= LAST_DAY else max(played, default=FIRST_DAY)


class Difference(NamedTuple):
    """The first choice of a round in which the player and Expert differed."""

    place: int  # among the round's positions
    view: RummyView
    ours: Move
    experts: Move


class Compared(NamedTuple):
    """One round."""

    ours: int
    experts: int
    difference: Difference | None


def compare(record: Record) -> list[Compared]:
    match = replay(record)
    seeded = {step.moves_made: step for step in match.steps()}  # a decision's own match has no seed
    rounds = []
    for positions, row in zip(finished_rounds(match, record.about.sitting), match.public.sheet, strict=True):
        for decision in decisions(positions):
            before = seeded[decision.number]
            if difference := _difference(decision, before):
                rounds.append(Compared(row[0], _played_by_expert(before), difference))
                break
        else:
            rounds.append(Compared(row[0], row[0], None))
    return rounds


def _difference(decision: Decision[RummyView], before: Match[RummyView]) -> Difference | None:
    view, ours, experts = decision.view, decision.move, _next_move(before)
    if isinstance(ours, LayDown) and isinstance(experts, LayDown):
        agree = view.cost_of(ours) == view.cost_of(experts)
    else:
        agree = ours.amounts_to(experts)
    return None if agree else Difference(decision.place, view, ours, experts)


def _played_by_expert(match: Match[RummyView]) -> int:
    while match.public.turn is not None:
        match = match.play(_next_move(match))
    return match.public.sheet[-1][0]


def _next_move(match: Match[RummyView]) -> Move:
    seat = match.public.turn
    bot = match.engine.computer_players().bots[Level.GREEDY if seat else Level.EXPERT]
    return bot(match.view(seat), Challenge(match).chance(match))


def result_message(ours: int, experts: int, practice: bool = False) -> Message:
    gap = points(abs(ours - experts))
    if practice:
        if ours == experts:
            return msg("In practice you scored {score}: level with Expert.", score=ours)
        if ours < experts:
            return msg("In practice you scored {score}: {points} better than Expert.", score=ours, points=gap)
        return msg("In practice you scored {score}: {points} worse than Expert.", score=ours, points=gap)
    if ours == experts:
        return msg("You scored {score}: level with Expert.", score=ours)
    if ours < experts:
        return msg("You scored {score}: {points} better than Expert.", score=ours, points=gap)
    return msg("You scored {score}: {points} worse than Expert.", score=ours, points=gap)


def place_message(places: Sequence[int]) -> Message:
    """Among the three who played."""
    if places.count(places[0]) > 1:
        return msg("You shared first place.") if places[0] == 1 else msg("You shared second place.")
    return _PLACES[places[0] - 1]


def _square(one_round: Compared) -> str:
    if one_round.ours == one_round.experts:
        return "🟨"
    return "🟩" if one_round.ours < one_round.experts else "🟥"


def to_share(day: date, rounds: Sequence[Compared]) -> Text:
    """Two lines, which name no card and no round's score."""
    squares = "".join(map(_square, rounds))
    ours, experts = sum(each.ours for each in rounds), sum(each.experts for each in rounds)
    gap = points(abs(ours - experts))
    if ours == experts:
        result = msg("Scored {score}: level with Expert", score=ours)
    elif ours < experts:
        result = msg("Scored {score}: {points} better than Expert", score=ours, points=gap)
    else:
        result = msg("Scored {score}: {points} worse than Expert", score=ours, points=gap)
    heading = msg("Pay Me daily deal, {day}", day=day_phrase(day))
    return joined("\n", [heading, joined(" ", [squares, result])])
