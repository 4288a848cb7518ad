"""A match as a line in a list."""

from collections.abc import Hashable
from contextlib import suppress
from datetime import date, datetime
from functools import cache

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.catalog import game_of
from game.catalog.titles import match_title
from game.core.interface import Rules
from game.core.match import has_agreements
from game.players.people import People
from game.players.seating import seats_by_person, up_to_date
from game.players.sitting import HUMAN, Aid, Player, Sitting
from game.storage.document import AnyRules
from game.storage.migration import former_identity
from game.storage.record import BadMove, Losses, Record, replay
from game.text.dates import midday
from game.text.messages import Text


class Summary(Struct, frozen=True, kw_only=True, gc=False):
    """Kept from the garbage collector, as are its parts: going through thousands would hold up a frame."""

    id: str  # its file
    identity: str  # the same for every file of one match
    title: str  # as it is stored
    game: str  # its name in the catalog
    rules: AnyRules  # those that it ended with, or until then those that it began with
    players: tuple[Player, ...]
    round: int
    rounds: int | None
    round_word: str
    scores: tuple[int, ...]
    places: tuple[int, ...]
    calls: tuple[int, ...]
    finished: bool
    saved: datetime  # or for a finished copy of a paper sheet, midday on its own date
    seed: int | None  # None until the match is finished, as it would give the cards away, or for real cards
    ended_early: bool = False
    has_agreements: bool = False  # the table changed a rule, or agreed to finish early
    values_changed: bool = False  # its rounds were not all scored with the same card values
    assists: tuple[Aid, ...] = ()
    latecomers: tuple[int, ...] = ()  # the seats that their people did not play from start to end
    real_cards: bool = False
    losses: tuple[Losses, ...] | None = None  # once reviewed
    open_hands: bool = False
    mistakes: tuple[tuple[int, int], ...] = ()
    former_identity: str = ""  # if it has any mistakes
    daily: date | None = None
    par: int | None = None
    ladder: bool = False
    left_out: tuple[int, ...] = ()  # of people's figures: a hidden person's seat, or a merged one's second

    @property
    def seats_by_person(self) -> dict[str, int]:
        """The seats that count towards people's figures."""
        return {
            player.person_id: seat
            for seat, player in enumerate(self.players)
            if player.level == HUMAN and seat not in self.left_out
        }

    @property
    def shown_title(self) -> Text:
        return match_title(Sitting(self.title, self.players, daily=self.daily, ladder=self.ladder))

    @property
    def waits_for_continue(self) -> bool:
        """A daily deal or a ladder match waits on its own screen, where it cannot be given up."""
        return not (self.finished or self.daily or self.ladder)

    @property
    def counts(self) -> bool:
        """Whether it is a whole match that people played unaided."""
        return self.finished and not (self.ended_early or self.assists)

    @property
    def scoring(self) -> Hashable:
        """Equal for matches whose scores can be compared. None for one that is like no other."""
        return None if self.values_changed else self.rules.scoring(len(self.players))

    def is_played_by(self, rules: Rules, seats: int) -> bool:
        """From start to end, and with no others."""
        return self.rules == rules and len(self.players) == seats and not self.has_agreements


def summarise(match_id: str, record: Record) -> Summary:
    about, result = record.about, asdict(record.about.result)
    result["ended_early"] = about.result.ended_early and about.result.finished
    day = about.sitting.played_on if about.result.finished else None
    summary = Summary(
        id=match_id,
        identity=record.identity,
        title=about.sitting.title,
        game=game_of(record.rules).name,
        rules=record.rules,
        has_agreements=has_agreements(record.moves),
        players=about.sitting.players,
        round_word=record.rules.round_word,
        saved=midday(day) if day else about.saved,
        real_cards=about.sitting.real_cards,
        seed=record.seed if about.result.finished and not about.sitting.real_cards else None,
        assists=about.sitting.assisted_by,
        latecomers=(*(each.seat for each in about.sitting.arrivals), *result.pop("missed_rounds")),
        losses=about.losses,
        open_hands=about.sitting.plays_open,
        mistakes=about.mistakes,
        former_identity=former_identity(record) if about.mistakes else "",
        daily=about.sitting.daily,
        par=about.par,
        ladder=about.sitting.ladder,
        **result,
    )
    return _as_played(summary, record) if summary.finished and summary.has_agreements else summary


def _as_played(summary: Summary, record: Record) -> Summary:
    """Only the moves tell what the agreements came to, and earlier releases stored it wrongly."""
    with suppress(BadMove):  # it is put right when it is opened
        match = replay(record)
        if match.public.finished:
            values = {end.rules.card_values for end in match.round_ends()}
            rules, early = match.public.rules, match.public.ended_early
            return replace(summary, rules=rules, ended_early=early, values_changed=len(values) > 1)
    return replace(summary, values_changed=True)


def with_people(summaries: list[Summary], people: People) -> list[Summary]:
    """With everyone as they are known now."""

    @cache
    def table(players: tuple[Player, ...]) -> dict[str, object]:
        counted = [
            seat for key, seat in seats_by_person(players, people).items() if not people.get(key).hidden
        ]
        left_out = (at for at, each in enumerate(players) if each.level == HUMAN and at not in counted)
        return {"players": up_to_date(players, people), "left_out": tuple(left_out)}

    return [replace(each, **table(each.players)) for each in summaries]


def newest_first(summaries: list[Summary]) -> list[Summary]:
    return sorted(summaries, key=lambda summary: (summary.saved, summary.id), reverse=True)
