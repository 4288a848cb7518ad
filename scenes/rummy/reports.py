"""What the rummy table shows of a move that has been made, and of a hand that is over."""

from game.core.cards import label_cards
from game.rummy import captions
from game.rummy.events import Dealt, Discarded, Drew, Melded, Took
from game.rummy.melds import Meld
from game.rummy.view import RummyView
from game.text.messages import context_msg, msg
from scenes.table.laid_hand import LaidMeld
from scenes.table.last_move import Action, LastMove
from scenes.table.round_end import FinalHand

KINDS = {"set": context_msg("meld", "Set"), "run": context_msg("meld", "Run")}


def last_move(view: RummyView) -> LastMove | None:
    """The latest turn, as far as it has gone."""
    is_wild, moves = view.round_rules.is_wild, list[tuple[int, Action]]()
    for event in view.history:
        match event:
            case Dealt(dealer=seat, upcard=card):
                moves = [(seat, Action(context_msg("under a card", "Turned up"), card, is_wild(card)))]
            case Drew(seat):
                moves = [(seat, Action(context_msg("under a card", "Drew")))]
            case Took(seat, card):
                moves = [(seat, Action(context_msg("under a card", "Took"), card, is_wild(card)))]
            case Discarded(seat, card):
                moves.append((seat, Action(context_msg("under a card", "Threw"), card, is_wild(card))))
    if not moves:
        return None
    return LastMove(moves[-1][0], tuple(action for seat, action in moves if seat == moves[-1][0]))


def final_hand(view: RummyView, seat: int) -> FinalHand:
    shown, rules = view.shown[seat], view.round_rules
    assert shown
    owners = [event.seat for event in view.history if isinstance(event, Melded)]
    melds = [_laid(view, onto, meld) for onto, meld in enumerate(view.melds) if owners[onto] == seat]
    left = tuple(sorted(shown.left))
    notes = [msg("Laid off {cards}", cards=label_cards(shown.laid_off))] if shown.laid_off else []
    shout = msg("Pay Me!") if seat == view.caller else ""
    return FinalHand(left, melds, [rules.cost((card,)) for card in left], notes, shout)


def _laid(view: RummyView, onto: int, meld: Meld) -> LaidMeld:
    tags = captions.stand_in_labels(meld, view.round_rules)
    return LaidMeld(meld.cards, meld.label, KINDS[meld.kind], tags, captions.laid_off_by(view, onto))
