"""Whether a move is legal, judged from the mover's view alone, and if not, why not."""

from game.core.cards import Card, Cards, label_cards, without
from game.core.errors import IllegalMove
from game.core.interface import NOT_YOUR_TURN, Move
from game.rummy.melds import WILD_STAYS, fault
from game.rummy.moves import Call, Discard, Draw, LayDown, Stand, Take, placed_by
from game.rummy.swaps import Swap, swaps_in
from game.rummy.view import RummyView
from game.text.messages import Message, Text, msg, sentences

DRAW_FIRST = msg("Draw a card first.")
FACE_DOWN = msg("Nobody lays down until the caller's melds are shown.")
ONLY_LAY_DOWN = msg("The drawing and discarding are over. Lay down what you hold.")


def check(view: RummyView, move: Move) -> None:
    """Raise IllegalMove unless the seat that has `view` may make `move`."""
    if view.turn != view.seat:
        raise IllegalMove(NOT_YOUR_TURN)
    match move:
        case Draw() | Take():
            _check_draw(view, move)
        case Discard(card):
            if view.phase in ("last draw", "last discard"):
                raise IllegalMove(msg("This is your last turn: lay your cards down with the discard."))
            check_discard(view, card)
        case Stand():
            if not view.is_blind:
                raise IllegalMove(msg("Standing is only for a turn before a showdown."))
            if not view.may_stand:
                raise IllegalMove(
                    _why_no_skipping(view, msg("Only a hand whose own melds hold every card may skip that."))
                )
        case Call():
            _check_call(view, move)
        case LayDown():
            _check_lay_down(view, move)
        case _:
            raise IllegalMove(msg("That is not a move in this game."))


def check_discard(view: RummyView, card: Card, swaps: tuple[Swap, ...] = ()) -> None:
    if view.phase == "show":
        raise IllegalMove(ONLY_LAY_DOWN)
    if not view.has_drawn:
        raise IllegalMove(DRAW_FIRST)
    _left_after((card,), view.after_swaps(swaps) if swaps else view)
    if card == view.must_keep:
        raise IllegalMove(
            msg("You just took the {card}, and may throw it back only to call.", card=card.label)
        )


def _check_draw(view: RummyView, move: Draw | Take) -> None:
    if view.phase == "show":
        raise IllegalMove(ONLY_LAY_DOWN)
    if view.has_drawn:
        raise IllegalMove(msg("You have already drawn this turn."))
    if isinstance(move, Draw):
        if not view.can_draw:
            raise IllegalMove(msg("There is nothing left in the stock."))
    elif view.pile_is_frozen:
        raise IllegalMove(msg("The discard pile is frozen on last turns."))
    elif not view.can_take:
        raise IllegalMove(msg("The discard pile is empty."))


def _check_call(view: RummyView, call: Call) -> None:
    if view.is_last_turn:
        raise IllegalMove(msg("Someone has already called."))
    if not view.has_drawn and (call.discard or not view.rules.dealt_call):
        raise IllegalMove(DRAW_FIRST)
    if view.too_early_to_call:
        raise IllegalMove(msg("Nobody may call until everyone has had a turn."))
    if call.discard is None and not view.may_call_without_discard:
        raise IllegalMove(msg("The caller must discard a card."))
    if left := _check_melds(view, call):
        raise IllegalMove(
            msg("To call, every card must be in a meld. Left over: {cards}.", cards=label_cards(sorted(left)))
        )


def _check_lay_down(view: RummyView, move: LayDown) -> None:
    if not view.is_last_turn:
        raise IllegalMove(msg("Cards are laid down only to call, or after someone has called."))
    if view.is_blind:
        raise IllegalMove(FACE_DOWN)
    swapped = view
    for swap in move.swaps:
        check_swap(swapped, swap)
        swapped = swapped.after_swaps([swap])
    left = _check_melds(swapped, move)
    _check_lay_offs(swapped, move)
    if move.discard:
        check_discard(view, move.discard, move.swaps)
    elif not view.may_end_without_discard(left):
        raise IllegalMove(_why_no_skipping(view, msg("Only a hand with nothing left over may skip that.")))


def _why_no_skipping(view: RummyView, exception: Message) -> Text:
    skipped = msg("Discard a card.") if view.has_drawn else DRAW_FIRST
    return sentences(skipped, exception if view.rules.last_turn_shortcut else None)


def _check_melds(view: RummyView, move: Call | LayDown) -> Cards:
    left = _left_after(placed_by(move), view)
    for meld in move.melds:
        if reason := fault(meld, view.round_rules):
            raise IllegalMove(reason)
    return left


def why_closed(view: RummyView, onto: int) -> Message | None:
    """Why nothing may be laid off on the table's meld number `onto`, or None if it takes lay-offs."""
    if view.rules.lay_offs == "none":
        return msg("There are no lay-offs in this game.")
    if not 0 <= onto < len(view.melds):
        return msg("There is no such meld on the table.")
    return msg("Lay-offs go on the caller's melds only.") if onto >= len(view.open_melds) else None


def check_swap(view: RummyView, swap: Swap) -> None:
    if not view.rules.swap_wilds:
        raise IllegalMove(WILD_STAYS)
    if reason := why_closed(view, swap.onto):
        raise IllegalMove(reason)
    if view.melds[swap.onto].kind == "set":
        raise IllegalMove(msg("A wild in a set cannot be swapped."))
    if swap not in swaps_in(view.melds[swap.onto], swap.onto):
        raise IllegalMove(
            msg("No {wild} in that run stands for the {card}.", wild=swap.wild.label, card=swap.natural.label)
        )
    _left_after((swap.natural,), view)


def _check_lay_offs(view: RummyView, move: LayDown) -> None:
    if len({lay_off.onto for lay_off in move.lay_offs}) < len(move.lay_offs):
        raise IllegalMove(msg("The cards for one meld must be laid off together."))
    for lay_off in move.lay_offs:
        if reason := why_closed(view, lay_off.onto):
            raise IllegalMove(reason)
        if not lay_off.cards:
            raise IllegalMove(msg("A lay-off needs a card."))
        if reason := fault(lay_off.added_to(view.melds[lay_off.onto]), view.round_rules):
            raise IllegalMove(reason)


def _left_after(placed: Cards, view: RummyView) -> Cards:
    if missing := without(placed, view.hand):
        raise IllegalMove(msg("You do not hold the {card}.", card=missing[0].label))
    return without(view.hand, placed)
