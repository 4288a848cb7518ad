"""What a rummy table or a phone says."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import Cards, rank_label, rank_plural, without
from game.core.interface import Move
from game.rummy.events import Discarded, Drew, LaidOff, Melded, Took
from game.rummy.melds import Meld
from game.rummy.moves import DRAW, STAND, TAKE, Call, LayDown, card_to_throw, placed_by
from game.rummy.rules import RoundRules
from game.rummy.view import RummyView
from game.text.messages import Text
from game.text.phrases import listed, points

FACE_DOWN_NOTE = "Face down until the showdown"


class CardGroup(NamedTuple):
    """One part of a hand that is laid out to be read."""

    cards: Cards
    caption: Text
    meld: Meld | None = None
    costly: bool = False

    def tags(self, rules: RoundRules) -> list[str]:
        return stand_in_labels(self.meld, rules) if self.meld else [""] * len(self.cards)


def parts_of(melds: Sequence[Meld], *others: CardGroup) -> list[CardGroup]:
    return [CardGroup(meld.cards, str(meld.label), meld) for meld in melds] + [
        each for each in others if each.cards
    ]


def parts_after(view: RummyView, move: Call | LayDown) -> list[CardGroup]:
    """The hand as that move would leave it."""
    laid_off = CardGroup(tuple(card for each in move.lay_offs for card in each.cards), "Laid off")
    loose = CardGroup(without(view.hand, placed_by(move)), "Loose", costly=True)
    return parts_of(
        move.melds, laid_off, loose, CardGroup((move.discard,) if move.discard else (), "Discard")
    )


def move_in_brief(view: RummyView, move: Move, as_caption: bool = False) -> str:
    """A caption has less room than a hint, and stands beside other moves with no reason after it."""
    if isinstance(move, LayDown) and as_caption:
        return f"Lay down for {points(view.cost_of(move))}"
    card = card_to_throw(move)
    if card and isinstance(move, Call):
        return f"Throw the {card.label} and call" if as_caption else f"Throw the {card.label} and call Pay Me"
    if card:
        return f"Throw the {card.label}"
    if move == TAKE:
        return f"Take the {view.pile[-1].label}"
    if move == DRAW:
        return "Draw from the stock"
    if move == STAND:
        return "Stand"
    return "Call Pay Me" if isinstance(move, Call) else "Lay down"


def wilds_sentence(view: RummyView) -> str:
    return f"{listed([str(rank_plural(rank)) for rank in view.round_rules.wild_ranks]).capitalize()} are wild"


def turn_name(view: RummyView) -> str:
    return "turn to show" if view.phase == "show" else "last turn" if view.is_last_turn else "turn"


def others_prompt(view: RummyView, name: str) -> str:
    if view.phase == "show":
        return f"Showdown: {name} is to lay down"
    if view.is_last_turn:
        return f"Last turn for {name}"
    return f"{name} is choosing a discard" if view.has_drawn else f"{name} is to draw"


def own_prompt(view: RummyView, who: str, can_finish: bool) -> str:
    """`who` is "Your" or a name's possessive."""
    source = _where_to_draw(view)
    if not view.is_last_turn:
        if not view.has_drawn:
            return f"{who} turn: {'call Pay Me, or ' * can_finish}draw a card from {source}"
        return f"{who} turn: call Pay Me, or discard" if can_finish else f"{who} turn: discard a card"
    if view.phase == "show":
        return f"{who} turn to show: make your melds{', lay off' * bool(view.open_melds)} and lay down"
    if view.is_blind:
        step = "discard a card" if view.has_drawn else f"draw from {source}"
        return f"{who} last turn: " + ("stand" if view.nothing_to_draw else step + ", or stand" * can_finish)
    if view.nothing_to_draw:
        return f"{who} last turn: nothing is left to draw, so lay down"
    if not view.has_drawn:
        return f"{who} last turn: draw from {source}" + (", or lay down now" if can_finish else "")
    return f"{who} last turn: make your melds{', lay off' if view.open_melds else ''} and discard"


def _where_to_draw(view: RummyView) -> str:
    if not view.can_draw:
        return "the discards"
    return "either pile" if view.can_take else "the stock"


def taken_note(view: RummyView, seat: int) -> str:
    """The last cards that a seat took from the pile and has not thrown since."""
    kept, verb = [], "Holds"
    for event in view.history:
        if isinstance(event, Took) and event.seat == seat:
            kept.append(event.card)
            verb = "Took"
        elif isinstance(event, Drew) and event.seat == seat:
            verb = "Holds"  # or it would seem to deny that the latest card came from the stock
        elif isinstance(event, Discarded) and event.seat == seat and event.card in kept:
            kept.remove(event.card)
    return " ".join([verb, *(str(card.label) for card in kept[-2:])]) if kept else ""


def headline(view: RummyView, names: Sequence[str]) -> str:
    return "Nobody called" if view.caller is None else f"{names[view.caller]} called Pay Me!"


def stand_in_labels(meld: Meld, rules: RoundRules) -> list[str]:
    """For each card of `meld`, what it stands for, or nothing if it is itself."""

    def label(place: int) -> str:
        return str(rank_label(meld.rank) if meld.kind == "set" else meld.stands_for(place).label)

    return [label(place) if stands_in else "" for place, stands_in in enumerate(meld.stand_ins(rules))]


def loose_note(cost: int) -> str:
    return f"Loose: {points(cost)}" if cost else "Nothing loose"


def laid_off_by(view: RummyView, onto: int) -> list[tuple[int, int]]:
    """The place in a table meld of each card that was laid off on it, with the seat that did so."""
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
    return found


def _places(part: Meld, whole: Meld) -> range:
    return range(part.rank - whole.rank, part.rank - whole.rank + len(part.cards))
