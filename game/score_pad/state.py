"""The pad, entry by entry."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from game.core.errors import IllegalMove
from game.core.interface import DEAL, Cut, Events, Move, Rules, State
from game.core.match import Match
from game.players.names import cleaned
from game.rummy.rules import LARGEST_HAND, RummyRules
from game.score_pad.entries import (
    Adjust,
    Call,
    CellEntry,
    Dealer,
    Entered,
    Entry,
    Join,
    Leave,
    Score,
    SeatEntry,
)
from game.score_pad.view import Adjustment, Cell, PadView, Row
from game.text.messages import msg

MOST_POINTS = 100 * LARGEST_HAND  # in a hand or an adjustment
MOST_CARRIED = 99_999
LONGEST_REASON, MOST_ADJUSTMENTS = 24, 4
_LOGGED = 200  # entries


class PadState(State[PadView], frozen=True, kw_only=True):
    @classmethod
    def start(cls, rules: RummyRules, seats: int, seed: int) -> Self:
        """The seed only tells this match from others."""
        public = PadView(rules=rules, cut=Cut((), 0), dealer=0, counts=(0,) * seats, shown=(None,) * seats)
        return cls(seed=seed, public=public, hands=((),) * seats)

    def apply(self, move: Move) -> tuple[Self, Events]:
        """`DEAL` opens the pad, once everyone has sat down. After that a full row leads to the next."""
        pad = self.public
        if pad.finished:
            raise IllegalMove(msg("The match is over."))
        if move == DEAL and not pad.round:
            return self._with_rows([_new_row(pad, 1)]), ()
        if not isinstance(move, Entry):
            raise IllegalMove(msg("The pad is already open."))
        if isinstance(move, SeatEntry):
            _check_range(move.seat, 0, pad.seats - 1)
        if isinstance(move, Leave):
            after = self._leave(move.seat)
        elif not pad.round:
            raise IllegalMove(msg("The pad has not been opened yet."))
        elif isinstance(move, Join):
            after = self._join(move)
        elif isinstance(move, CellEntry):
            _check_range(move.round, 1, pad.round)
            rows = list(pad.rows)
            rows[move.round - 1] = _written(rows[move.round - 1], move)
            after = self._with_rows(rows)
        else:
            after = self._finish()
        event = Entered(move)
        return after.with_public(history=(*pad.history[-_LOGGED:], event)), (event,)

    def with_rules(self, rules: Rules) -> Self:
        after = super().with_rules(rules)
        pad, rows = after.public, list(self.public.rows)
        if rows and not rows[-1].is_begun:
            rows[-1] = replace(rows[-1], rules=pad.round_rules)
        return after._with_rows(rows)

    def _leave(self, seat: int) -> Self:
        """A score that they have in this round stands."""
        pad, rows = self.public, list(self.public.rows)
        if seat in pad.absent:
            raise IllegalMove(msg("That person has already left."))
        if len(pad.present) <= pad.rules.fewest_seats:
            raise IllegalMove(msg("A match needs two people. The menu can finish it now."))
        if rows and rows[-1].cells[seat].is_blank:
            rows[-1] = _with_cell(rows[-1], seat, replace(rows[-1].cells[seat], plays=False, carried=0))
        return self.with_public(absent=pad.absent | {seat})._with_rows(rows)

    def _join(self, join: Join) -> Self:
        pad, (*rows, last) = self.public, self.public.rows
        if join.seat not in pad.absent:
            raise IllegalMove(msg("That person is already playing."))
        if pad.has_no_more_rounds:
            raise IllegalMove(msg("There is no round left to join."))
        _check_range(join.points, 0, MOST_CARRIED)
        cell = last.cells[join.seat]
        last = _with_cell(last, join.seat, replace(cell, plays=True, carried=cell.carried + join.points))
        return self.with_public(absent=pad.absent - {join.seat})._with_rows([*rows, last])

    def _finish(self) -> Self:
        pad = self.public
        if blank := pad.first_blank:
            raise IllegalMove(msg("Round {round} still has a blank.", round=blank[0]))
        rows = pad.rows
        if not rows[-1].is_begun:
            if any(cell.adjustments for cell in rows[-1].cells):
                raise IllegalMove(msg("Round {round} has an adjustment, but no scores.", round=pad.round))
            rows = rows[:-1]
        if not rows:
            raise IllegalMove(msg("There is no round to finish after."))
        return replace(self, public=replace(_totalled(pad, rows), is_final=True))

    def _with_rows(self, rows: Sequence[Row]) -> Self:
        """A correction can end the match a round sooner, or let it go on."""
        pad = _totalled(self.public, rows)
        if rows[1:] and rows[-1] == _new_row(pad, len(rows)):
            before = _totalled(pad, rows[:-1])
            pad = before if before.has_no_more_rounds else pad
        elif rows and not (rows[-1].blanks or pad.has_no_more_rounds):
            pad = _totalled(pad, [*rows, _new_row(pad, len(rows) + 1)])
        return replace(self, public=pad)


def with_new_seat(match: Match[PadView], seat: int) -> Match[PadView]:
    """The same pad with one more column, for someone who is not here yet. Raises BadSetup."""
    wider = Match.start(match.engine, match.rules, match.public.seats + 1, match.seed).play(Leave(seat))
    for step in match.steps()[1:]:
        if isinstance(move := step.move, SeatEntry) and move.seat >= seat:
            wider = wider.play(replace(move, seat=move.seat + 1))
        else:
            wider = wider.enter(step.entry)
    return wider


def _new_row(pad: PadView, number: int) -> Row:
    return Row(pad.rules.for_round(number), tuple(Cell(at not in pad.absent) for at in range(pad.seats)))


def _with_cell(row: Row, seat: int, cell: Cell) -> Row:
    return replace(row, cells=(*row.cells[:seat], cell, *row.cells[seat + 1 :]))


def _totalled(pad: PadView, rows: Sequence[Row]) -> PadView:
    dealer = -1
    for row in rows:
        first = dealer + 1 if row.dealer is None else row.dealer
        in_order = ((first + step) % pad.seats for step in range(pad.seats))
        dealer = next((seat for seat in in_order if row.cells[seat].plays), 0)
    sheet = [row.points for row in rows]
    if rows and not (rows[-1].is_begun or any(sheet[-1])):
        sheet.pop()
    has_stake = any(row.rules.house.stake != "none" for row in rows)
    return replace(
        pad,
        rows=tuple(rows),
        round=len(rows),
        dealer=max(dealer, 0),
        sheet=tuple(sheet),
        coins=tuple(map(sum, zip(*(row.coins for row in rows), strict=True))) if has_stake else (),
    )


def _written(row: Row, entry: CellEntry) -> Row:
    cell = row.cells[entry.seat]
    if not cell.plays:
        raise IllegalMove(msg("That person was not playing in round {round}.", round=entry.round))
    if isinstance(entry, Dealer):
        return replace(row, dealer=entry.seat)
    if isinstance(entry, Adjust):
        return _with_cell(row, entry.seat, _adjusted(cell, entry))
    cell = replace(cell, left=None, cards=None, called=isinstance(entry, Call))
    if isinstance(entry, Score):
        _check_range(entry.points, 0, MOST_POINTS)
        _check_range(entry.cards or 0, 0, LARGEST_HAND)
        if entry.cards is None and row.rules.house.stake == "card":
            raise IllegalMove(msg("The stake is a coin a card, so a score needs its number of cards."))
        cell = replace(cell, left=entry.points, cards=entry.cards)
    if cell.called and row.caller is not None:
        row = _with_cell(row, row.caller, replace(row.cells[row.caller], called=False))
    return _with_cell(row, entry.seat, cell)


def _adjusted(cell: Cell, entry: Adjust) -> Cell:
    _check_range(entry.points, -MOST_POINTS, MOST_POINTS)
    reason = " ".join(cleaned(entry.reason).split())
    if not 0 < len(reason) <= LONGEST_REASON:
        raise IllegalMove(msg("An adjustment needs a name of up to {most} characters.", most=LONGEST_REASON))
    kept = [each for each in cell.adjustments if each.reason.casefold() != reason.casefold()]
    if entry.points and len(kept) == MOST_ADJUSTMENTS:
        raise IllegalMove(msg("A score can have {most} adjustments at most.", most=MOST_ADJUSTMENTS))
    return replace(
        cell, adjustments=(*kept, Adjustment(reason, entry.points)) if entry.points else tuple(kept)
    )


def _check_range(number: int, low: int, high: int) -> None:
    if not low <= number <= high:
        raise IllegalMove(msg("Choose from {low} to {high}, not {typed}.", low=low, high=high, typed=number))
