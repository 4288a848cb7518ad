"""Short texts about a rummy's cards and moves, for the table, hints and Review."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import Cards, label_cards, rank_label, rank_plural
from game.core.interface import Move
from game.rummy.events import Discarded, Drew, LaidOff, Melded, Swapped, Took
from game.rummy.melds import Meld
from game.rummy.moves import DRAW, STAND, TAKE, Call, LayDown, card_to_throw, left_by
from game.rummy.rules import RoundRules
from game.rummy.swaps import Swap
from game.rummy.view import RummyView
from game.text.lists import listed
from game.text.messages import Message, Text, capitalized, context_msg, msg, sentences
from game.text.numbers import points

FACE_DOWN_NOTE = msg("Face down until the showdown")


class CardGroup(NamedTuple):
    """One part of a hand that is laid out to be read."""

    cards: Cards
    caption: Text
    meld: Meld | None = None
    costly: bool = False

    def tags(self, rules: RoundRules) -> Sequence[Text]:
        return stand_in_labels(self.meld, rules) if self.meld else [""] * len(self.cards)


def parts_of(melds: Sequence[Meld], *others: CardGroup) -> list[CardGroup]:
    return [CardGroup(meld.cards, meld.label, meld) for meld in melds] + [
        each for each in others if each.cards
    ]


def parts_after(view: RummyView, move: Call | LayDown) -> list[CardGroup]:
    """The hand as that move would leave it."""
    laid_off = CardGroup(tuple(card for each in move.lay_offs for card in each.cards), msg("Laid off"))
    swapped = CardGroup(tuple(swap.natural for swap in move.swaps), msg("Swapped"))
    loose = CardGroup(left_by(move, view.hand), msg("Loose"), costly=True)
    discard = CardGroup((move.discard,) if move.discard else (), context_msg("over a card", "Discard"))
    return parts_of(move.melds, laid_off, swapped, loose, discard)


def move_in_brief(view: RummyView, move: Move, as_caption: bool = False) -> Message:
    """A caption has less room than a hint, and stands beside other moves with no reason after it."""
    if isinstance(move, LayDown) and as_caption:
        return msg("Lay down for {points}", points=points(view.cost_of(move)))
    card = card_to_throw(move)
    if card and isinstance(move, Call) and as_caption:
        return msg("Throw the {card} and call", card=card.label)
    if card and isinstance(move, Call):
        return msg("Throw the {card} and call Pay Me", card=card.label)
    if card:
        return msg("Throw the {card}", card=card.label)
    if move == TAKE:
        return msg("Take the {card}", card=view.pile[-1].label)
    if move == DRAW:
        return msg("Draw from the stock")
    if move == STAND:
        return msg("Stand")
    return msg("Call Pay Me") if isinstance(move, Call) else msg("Lay down")


def round_note(view: RummyView) -> Text:
    """What is wild, and whether scores are doubled."""
    doubles = msg("Scores count double.") if view.counts_double(view.round) else None
    return sentences(capitalized(msg("{ranks} are wild.", ranks=wild_ranks(view))), doubles)


def wild_ranks(view: RummyView) -> Text:
    return listed([rank_plural(rank) for rank in view.round_rules.wild_ranks])


def wilds_heading(view: RummyView) -> Message:
    return capitalized(msg("{ranks} are wild", ranks=wild_ranks(view)))


def taken_note(view: RummyView, seat: int) -> Text:
    """The last cards that a seat took from the pile and has not thrown since."""
    kept, has_just_taken = [], False
    for event in view.history:
        if isinstance(event, Took) and event.seat == seat:
            kept.append(event.card)
            has_just_taken = True
        elif isinstance(event, Drew) and event.seat == seat:
            has_just_taken = False
        elif isinstance(event, Discarded) and event.seat == seat and event.card in kept:
            kept.remove(event.card)
    if not kept:
        return ""
    cards = label_cards(kept[-2:])
    return msg("Took {cards}", cards=cards) if has_just_taken else msg("Holds {cards}", cards=cards)


def headline(view: RummyView, names: Sequence[Text]) -> Message:
    return (
        msg("Nobody called.")
        if view.caller is None
        else msg("{name} called Pay Me!", name=names[view.caller])
    )


def stand_in_labels(meld: Meld, rules: RoundRules) -> list[Text]:
    """For each card of `meld`, what it stands for, or nothing if it is itself."""

    def label(place: int) -> Text:
        return rank_label(meld.rank) if meld.kind == "set" else meld.stands_for(place).label

    return [label(place) if stands_in else "" for place, stands_in in enumerate(meld.stand_ins(rules))]


def loose_note(cost: int) -> Message:
    return msg("Loose: {points}", points=points(cost)) if cost else msg("Nothing loose")


def laid_off_by(view: RummyView, onto: int) -> list[tuple[int, int]]:
    """The place in a table meld of each card that was laid off or swapped in, with the seat that did so."""
    if not view.open_melds[onto:]:
        return []
    final = view.melds[onto]
    before, found = [event.meld for event in view.history if isinstance(event, Melded)][onto], []
    for event in view.history:
        if isinstance(event, LaidOff) and event.onto == onto:
            found += [
                (at, event.seat) for at in _places(event.meld, final) if at not in _places(before, final)
            ]
            before = event.meld
        elif isinstance(event, Swapped) and event.onto == onto:
            place = Swap(onto, event.natural, event.wild).place_in(final)
            found = [*(each for each in found if each[0] != place), (place, event.seat)]
    return found


def _places(part: Meld, whole: Meld) -> range:
    return range(part.rank - whole.rank, part.rank - whole.rank + len(part.cards))
