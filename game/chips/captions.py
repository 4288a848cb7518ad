"""Short texts about a chip game, put together from a hand's public events."""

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
from game.text.lists import listed
from game.text.messages import Message, Text, msg, plural_msg, sentences
from game.text.numbers import chips

_MOST_NAMED = 2
_REASONS: dict[type[Transfer], Message] = {
    Anted: msg("Staked"),
    Paid: msg("Couldn’t play"),
    WonBoodle: msg("Boodle"),
    WonPot: msg("The pot"),
    Settled: msg("For cards left"),
}


def antes(events: Events, names: Sequence[Text]) -> list[Message]:
    """What was staked on a hand, in a sentence or two."""
    staked = [event for event in events if isinstance(event, Anted)]
    if not staked:
        return []
    usual = chips(staked[0].amount)
    if dealer := next((each for each in staked if each.reason == DEALERS_STAKE), None):
        return [
            msg(
                "Everyone puts {chips} on each boodle card, and the dealer {more}.",
                chips=usual,
                more=dealer.amount,
            )
        ]
    told = msg("Everyone antes {chips}.", chips=usual)
    short = [each for each in staked if each.reason == SHORT_HAND]
    if len(short) < 2:
        return [told, *(each.tell(names) for each in short)]
    if len(short) > _MOST_NAMED:
        many = plural_msg(
            "{count} player is a card short and antes {more} more.",
            "{count} players are a card short and ante {more} more.",
            len(short),
            more=short[0].amount,
        )
        return [told, many]
    who = listed([names[each.source] for each in short if isinstance(each.source, int)])
    return [told, msg("{names} are a card short and ante {more} more.", names=who, more=short[0].amount)]


def seat_notes(view: ChipView) -> dict[int, Text]:
    """A word beside each seat that has done something other than play a card, since the last card.

    Where a stop passes the lead, the seat that led the run in play says so too.
    """
    notes: dict[int, Text] = {}
    for event in reversed(view.history):
        match event:
            case Played():
                break
            case Paid(int(seat), _, amount):
                notes.setdefault(seat, msg("Paid {amount}", amount=amount))
            case Anted(int(seat), _, _, reason) if reason == SHORT_HAND:
                notes.setdefault(seat, msg("A card short"))
            case LeadPassed(seat, suit):
                notes.setdefault(seat, msg("Only {suit}: no lead", suit=SUIT_SIGNS[suit]))
            case WonBoodle(_, int(seat), amount):
                notes.setdefault(seat, msg("Boodle +{amount}", amount=amount))
    if view.turn_follows_the_cards and view.wanted:
        lead = next(event for event in reversed(view.history) if isinstance(event, Played) and event.leads)
        notes.setdefault(lead.seat, msg("Led the {card}", card=lead.card.label))
    return notes


def others_turn(view: ChipView, name: Text) -> Text:
    if not view.wanted:
        return msg("{name} is to lead", name=name)
    needed = msg("The {card} is next", card=view.wanted[0].label) if len(view.wanted) == 1 else None
    return sentences(msg("{name}’s turn.", name=name), needed)


def takings(events: Events, seat: int) -> int:
    return sum(each.amount for each in events if isinstance(each, WonPot | Settled) and each.target == seat)


def account(view: ChipView) -> dict[Text, list[int]]:
    """Each reason why piles changed in this hand, with every seat's figure. They add up to the changes."""
    lines: dict[Text, list[int]] = {}
    for kind, reason in _REASONS.items():
        for each in (each for each in view.history if isinstance(each, kind)):
            figures = lines.setdefault(reason, [0] * view.seats)
            for holder, change in ((each.source, -each.amount), (each.target, each.amount)):
                if isinstance(holder, int):
                    figures[holder] += change
    return lines


def pile_label(pile: int) -> Message:
    return chips(pile) if pile >= 0 else msg("Owes {amount}", amount=-pile)
