"""A match as a line in a list."""

from datetime import date, datetime

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.catalog import game_of
from game.sitting import Aid, Player
from game.storage.record import Record


class Summary(Struct, frozen=True, kw_only=True):
    id: str  # its file
    identity: str  # the same for every file of one match
    title: str
    game: str  # its name in the catalog
    players: tuple[Player, ...]
    round: int
    rounds: int | None
    round_word: str
    scores: tuple[int, ...]
    places: tuple[int, ...]
    calls: tuple[int, ...]
    finished: bool
    saved: datetime
    seed: int | None  # None until the match is finished, as it would give the cards away
    ended_early: bool = False
    assists: tuple[Aid, ...] = ()
    latecomers: tuple[int, ...] = ()  # the seats in which a computer player began the match
    given_away: tuple[float | None, ...] | None = None  # mean points a decision, by seat, once reviewed
    mistakes: tuple[tuple[int, int], ...] = ()
    daily: date | None = None
    par: int | None = None
    ladder: bool = False

    @property
    def waits_for_continue(self) -> bool:
        """A daily deal or a ladder match waits on its own screen, where it cannot be given up."""
        return not (self.finished or self.daily or self.ladder)

    @property
    def counts(self) -> bool:
        """Whether it is a whole match that people played unaided."""
        return self.finished and not (self.ended_early or self.assists)


def summarise(match_id: str, record: Record) -> Summary:
    about = record.about
    return Summary(
        id=match_id,
        identity=record.identity,
        title=about.sitting.title,
        game=game_of(record.rules).name,
        players=about.sitting.players,
        round_word=record.rules.round_word,
        saved=about.saved,
        seed=record.seed if about.result.finished else None,
        assists=about.sitting.assisted_by,
        latecomers=tuple(each.seat for each in about.sitting.arrivals),
        given_away=about.given_away,
        mistakes=about.mistakes,
        daily=about.sitting.daily,
        par=about.par,
        ladder=about.sitting.ladder,
        **asdict(replace(about.result, ended_early=about.result.finished and about.result.ended_early)),
    )


def newest_first(summaries: list[Summary]) -> list[Summary]:
    return sorted(summaries, key=lambda summary: (summary.saved, summary.id), reverse=True)
