"""A score pad, or all of History, as CSV for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from game.core.coins import winnings_rows
from game.players.sitting import HUMAN
from game.score_pad.entries import shown_reason
from game.score_pad.view import PadView
from game.storage.summary import Summary
from game.text.dates import local
from game.text.messages import Language, Text, context_msg, joined, msg
from game.text.numbers import figure

Value = Text | int | None

# A spreadsheet takes these for a truth value or a date, though they begin with a letter.
_NOT_TEXT = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/. ]*\d[-/., \d]*", re.IGNORECASE
)
_YES, _NO = context_msg("answer", "Yes"), context_msg("answer", "No")


def pad_csv(pad: PadView, names: Sequence[Text], language: Language) -> bytes:
    """A row for each round. A blank stays blank."""
    rows: list[list[Value]] = [
        [msg("Round"), msg("Cards"), *names, context_msg("heading", "Caller"), msg("Adjustments")]
    ]
    for number, row in enumerate(pad.rows[: len(pad.sheet)], 1):
        blanks = pad.blanks_in(number)
        scores = [None if seat in blanks else points for seat, points in enumerate(row.points)]
        notes = [
            msg("{name}: {reason} {points}", name=names[seat], reason=why, points=figure(n, signed=True))
            for seat, cell in enumerate(row.cells)
            for why, n in (
                *((shown_reason(reason), n) for reason, n in cell.adjustments),
                (msg("Rounds missed"), cell.carried),
            )
            if n
        ]
        caller = None if row.caller is None else names[row.caller]
        rows.append([number, pad.rules.schedule[number - 1].size, *scores, caller, joined(" · ", notes)])
    rows.append([msg("Total"), None, *pad.scores, None, None])
    rows += [[label, None, *pad.coins, None, None] for label, _ in winnings_rows(pad.coins, None)]
    return _encoded([_worded(row, language) for row in rows])


def history_csv(matches: Sequence[Summary], language: Language) -> bytes:
    """A row for each player of each match, oldest first. `matches` is newest first."""
    heading = [
        *(msg("Date"), context_msg("heading", "Match"), context_msg("heading", "Game")),
        *(context_msg("heading", "Player"), context_msg("heading", "Score"), context_msg("heading", "Place")),
        *(context_msg("heading", "Calls"), context_msg("heading", "Computer")),
        *(msg("Real cards"), msg("Ended early")),
    ]
    rows = [_worded(heading, language)]
    for number, match in enumerate(reversed(matches), 1):
        for seat, player in enumerate(match.players):
            figures = (match.scores[seat], match.places[seat], match.calls[seat])
            marks = (
                _YES if so else _NO for so in (player.level != HUMAN, match.real_cards, match.ended_early)
            )
            values = [number, match.shown_title, player.shown_name, *figures, *marks]
            rows.append([local(match.saved).date().isoformat(), *_worded(values, language)])
    return _encoded(rows)


def _worded(values: Iterable[Value], language: Language) -> list[str]:
    return [
        "" if each is None else str(each) if isinstance(each, int) else _as_text(language.word(each))
        for each in values
    ]


def _as_text(text: str) -> str:
    """An apostrophe goes before whatever a spreadsheet would take for a formula, a number or a date."""
    # Where the list separator is a semicolon, a spreadsheet begins a new cell there, quoted or not.
    text = re.sub(r"(?<=[;\t\r\n])(?=[\s\"]*[-=+@])", "'", text)
    return f"'{text}" if text and (not text[0].isalpha() or _NOT_TEXT.fullmatch(text)) else text


def _encoded(rows: Iterable[Sequence[str]]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode("utf-8-sig")
