"""What the chip table says, put together from a hand's public events."""

from collections.abc import Sequence

from game.chips.events import (
    DEALERS_STAKE,
    SHORT_HAND,
    Anted,
    LeadPassed,
    Paid,
    Played,
    Settled,
    Transfer,
    WonBoodle,
    WonPot,
)
from game.chips.view import ChipView
from game.core.cards import SUIT_SIGNS
from game.core.interface import Events
from game.text.numbers import chips
from game.text.phrases import listed

_MOST_NAMED = 2
_REASONS: dict[type[Transfer], str] = {
    Anted: "Staked",
    Paid: "Couldn’t play",
    WonBoodle: "Boodle",
    WonPot: "The pot",
    Settled: "For cards left",
}


def antes(events: Events, names: Sequence[str]) -> list[str]:
    """What was staked on a hand, in a sentence or two."""
    staked = [event for event in events if isinstance(event, Anted)]
    if not staked:
        return []
    usual = chips(staked[0].amount)
    if dealer := next((each for each in staked if each.reason == DEALERS_STAKE), None):
        return [f"Everyone puts {usual} on each boodle card, and the dealer {dealer.amount}."]
    short = [each for each in staked if each.reason == SHORT_HAND]
    told = [f"Everyone antes {usual}."]
    if len(short) == 1:
        told.append(str(short[0].tell(names)))
    elif short:
        who = listed([names[each.source] for each in short if isinstance(each.source, int)])
        who = who if len(short) <= _MOST_NAMED else f"{len(short)} players"
        told.append(f"{who} are a card short and ante {short[0].amount} more.")
    return told


def seat_notes(view: ChipView) -> dict[int, str]:
    """A word beside each seat that has done something other than play a card, since the last card.

    Where a stop passes the lead, the seat that led the run in play says so too.
    """
    notes: dict[int, str] = {}
    for event in reversed(view.history):
        match event:
            case Played():
                break
            case Paid(int(seat), _, amount):
                notes.setdefault(seat, f"Paid {amount}")
            case Anted(int(seat), _, _, reason) if reason == SHORT_HAND:
                notes.setdefault(seat, "A card short")
            case LeadPassed(seat, suit):
                notes.setdefault(seat, f"Only {SUIT_SIGNS[suit]}: no lead")
            case WonBoodle(_, int(seat), amount):
                notes.setdefault(seat, f"Boodle +{amount}")
    if view.turn_follows_the_cards and view.wanted:
        lead = next(event for event in reversed(view.history) if isinstance(event, Played) and event.leads)
        notes.setdefault(lead.seat, f"Led the {lead.card.label}")
    return notes


def others_prompt(view: ChipView, name: str) -> str:
    if len(view.wanted) == 1:
        return f"{name}’s turn: the {view.wanted[0].label} is next"
    return f"{name}’s turn" if view.wanted else f"{name} is to lead"


def takings(events: Events, seat: int) -> int:
    return sum(each.amount for each in events if isinstance(each, WonPot | Settled) and each.target == seat)


def account(view: ChipView) -> dict[str, list[int]]:
    """Each reason why piles changed in this hand, with every seat's figure. They add up to the changes."""
    lines: dict[str, list[int]] = {}
    for kind, reason in _REASONS.items():
        for each in (each for each in view.history if isinstance(each, kind)):
            figures = lines.setdefault(reason, [0] * view.seats)
            for holder, change in ((each.source, -each.amount), (each.target, each.amount)):
                if isinstance(holder, int):
                    figures[holder] += change
    return lines


def pile_label(pile: int) -> str:
    return str(chips(pile) if pile >= 0 else f"Owes {-pile}")
