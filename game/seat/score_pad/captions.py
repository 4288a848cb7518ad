"""The pad's words."""

from collections.abc import Sequence

from game.core.cards import JOKER, RANKS, Card
from game.rummy.captions import wilds_heading
from game.rummy.rules import RoundRules
from game.score_pad.entries import shown_reason
from game.score_pad.view import PadView, Row
from game.text.messages import Message, Text, joined, msg, plural_msg, sentences
from game.text.numbers import figure

DOUBLES = msg("Count the cards as usual. The pad doubles them.")
ALL_WRITTEN = msg("That was the last round.")


def one_of_each_rank(rules: RoundRules) -> list[Card]:
    """To tap in a score, for which suits do not matter."""
    return [*(Card(rank, "S") for rank in RANKS), *([JOKER] if rules.house.jokers else [])]


def deal_heading(pad: PadView) -> Message:
    return plural_msg("Deal {count} card", "Deal {count} cards", pad.hand_size)


def dealer_heading(pad: PadView, names: Sequence[Text]) -> Message:
    return msg("{name} deals", name=names[pad.dealer])


def round_in_brief(pad: PadView, names: Sequence[Text]) -> Text:
    if pad.has_no_more_rounds:
        return sentences(ALL_WRITTEN, pad.footnote)
    return joined(" · ", [deal_heading(pad), wilds_heading(pad), dealer_heading(pad, names)])


def extras(row: Row, seat: int) -> Text:
    """What a cell holds besides its score, such as "False call +50"."""
    cell = row.cells[seat]
    named = [(shown_reason(each.reason), each.points) for each in cell.adjustments]
    named += [(msg("Rounds missed"), cell.carried)] if cell.carried else []
    return joined(
        " · ", [msg("{reason} {points}", reason=why, points=figure(n, signed=True)) for why, n in named]
    )
