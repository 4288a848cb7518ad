"""The pad as it stands. Everyone sees all of it."""

from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.interface import DEAL, Events, Move, Rules
from game.rummy.rules import RoundRules, RummyRules
from game.rummy.view import RummyView


class Adjustment(NamedTuple):
    reason: str
    points: int


class Cell(Struct, frozen=True):
    """One person's round."""

    plays: bool = True
    left: int | None = None  # the points of the cards left, before any doubling
    cards: int | None = None
    called: bool = False
    adjustments: tuple[Adjustment, ...] = ()
    carried: int = 0  # on joining, for the rounds that were missed

    @property
    def is_written(self) -> bool:
        return self.called or self.left is not None

    @property
    def is_blank(self) -> bool:
        return self.plays and not self.is_written


class Row(Struct, frozen=True):
    """One round. Once begun it keeps its `rules`, whatever the table agrees on later."""

    rules: RoundRules
    cells: tuple[Cell, ...]
    dealer: int | None = None  # unless the deal has passed left as usual

    @property
    def caller(self) -> int | None:
        return next((seat for seat, cell in enumerate(self.cells) if cell.called), None)

    @property
    def blanks(self) -> list[int]:
        return [seat for seat, cell in enumerate(self.cells) if cell.is_blank]

    @property
    def is_begun(self) -> bool:
        return any(cell.is_written for cell in self.cells)

    def score(self, seat: int) -> int:
        """What the cards cost, or the call won."""
        cell = self.cells[seat]
        return self.rules.caller_points if cell.called else (cell.left or 0) * self.rules.multiplier

    def extra(self, seat: int) -> int:
        """All else in that cell, which is never doubled and costs no coin."""
        cell = self.cells[seat]
        return cell.carried + sum(each.points for each in cell.adjustments)

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(self.score(seat) + self.extra(seat) for seat in range(len(self.cells)))

    @property
    def coins(self) -> tuple[int, ...]:
        """What each seat won."""
        if (caller := self.caller) is None:
            return (0,) * len(self.cells)
        owed = [
            0 if cell.left is None else self.rules.house.coins_owed(cell.cards or 0, self.score(seat))
            for seat, cell in enumerate(self.cells)
        ]
        return tuple(sum(owed) if seat == caller else -coins for seat, coins in enumerate(owed))


class PadView(RummyView, frozen=True, kw_only=True):
    """A rummy of which only the scores are known. It is never anyone's turn, and `round` is the last row."""

    rows: tuple[Row, ...] = ()
    absent: frozenset[int] = frozenset()  # from the next round that is dealt
    is_final: bool = False

    @property
    def finished(self) -> bool:
        return self.is_final

    @property
    def has_no_more_rounds(self) -> bool:
        """By the rules, once the last row is full."""
        if not self.rows or self.rows[-1].blanks:
            return False
        ends_at, totals = self.rules.ends_at, (self.scores[seat] for seat in self.present)
        return self.round >= self.rules.rounds(self.seats) or (ends_at is not None and max(totals) >= ends_at)

    @property
    def ended_early(self) -> bool:
        return self.is_final and (self.cut_short or not self.has_no_more_rounds)

    @property
    def present(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat not in self.absent]

    @property
    def first_blank(self) -> tuple[int, int] | None:
        """The round and the seat of a score that is missing from a round that has been played."""
        for number, row in enumerate(self.rows, 1):
            if row.blanks and (row.is_begun or number < self.round):
                return number, row.blanks[0]
        return None

    def seats_in(self, number: int) -> list[int]:
        return [seat for seat, cell in enumerate(self.rows[number - 1].cells) if cell.plays]

    def blanks_in(self, number: int) -> list[int]:
        row = self.rows[number - 1]
        return [seat for seat, cell in enumerate(row.cells) if not (cell.is_written or row.extra(seat))]

    def history_since(self, earlier: Self) -> Events:
        """The pad's history runs on from round to round, and loses its oldest entries."""
        if not earlier.history:
            return self.history
        for at, event in enumerate(self.history):
            if event is earlier.history[-1]:
                return self.history[at + 1 :]
        return self.history[-1:]  # every entry has been written again, to make room for a latecomer

    @property
    def missed_rounds(self) -> tuple[int, ...]:
        return tuple(at for at in range(self.seats) if not all(row.cells[at].plays for row in self.rows))

    @property
    def gone(self) -> frozenset[int]:
        """Those who have left, and so have fewer rounds in their totals."""
        return frozenset(range(self.seats)).difference(self.stayed)

    @property
    def places(self) -> tuple[int, ...]:
        """Whoever has left comes after all who stayed."""
        gone = self.gone
        ranks = [(seat in gone, score) for seat, score in enumerate(self.scores)]
        return tuple(1 + sum(other < rank for other in ranks) for rank in ranks)

    @property
    def calls(self) -> tuple[int, ...]:
        return tuple(sum(row.cells[seat].called for row in self.rows) for seat in range(self.seats))

    def catch_up(self, seat: int | None = None) -> int:
        """The points that bring someone who joins level with whoever is last."""
        earlier = self.sheet if self.has_no_more_rounds else self.sheet[: self.round - 1]
        totals = [sum(row[each] for row in earlier) for each in range(self.seats)]
        return max(0, max(totals[each] for each in self.present) - (0 if seat is None else totals[seat]))

    def scored_by(self, rules: Rules, earlier: tuple[tuple[int, ...], ...]) -> Self:
        under = replace(self, rules=rules)
        return replace(under, is_final=self.is_final and under.has_no_more_rounds)

    def check_change(self, rules: Rules) -> None:
        assert isinstance(rules, RummyRules)
        played = self.round if self.rows and self.rows[-1].is_begun else max(0, self.round - 1)
        RummyView.check_change(replace(self, round=played), rules)

    def legal_moves(self) -> list[Move]:
        """Entries are too many to list."""
        return [] if self.round else [DEAL]
