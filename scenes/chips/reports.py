"""What the chip table shows of a move that has been made, and of a hand that is over."""

from pygame import FRect

from game.chips import captions
from game.chips.events import Paid, Played
from game.chips.view import ChipView
from game.text.messages import context_msg, msg
from game.text.numbers import figure
from scenes.chips.stacks import draw_stack
from scenes.core.ui import Ui
from scenes.table.last_move import Action, LastMove
from scenes.table.round_end import FinalHand


def last_move(view: ChipView) -> LastMove | None:
    for event in reversed(view.history):
        match event:
            case Played(seat, card, leads):
                verb = context_msg("under a card", "Led") if leads else context_msg("under a card", "Played")
                return LastMove(seat, (Action(verb, card),))
            case Paid(int(seat), _, amount):
                return LastMove(seat, (Action(msg("Paid {amount}", amount=amount), picture=_draw_chip),))
    return None


def _draw_chip(ui: Ui, area: FRect) -> None:
    draw_stack(ui, area.center, area.width)


def final_hand(view: ChipView, seat: int) -> FinalHand:
    notes = [
        context_msg(
            "a reason, and the chips that it won or cost",
            "{reason} {chips}",
            reason=reason,
            chips=figure(figures[seat], signed=True),
        )
        for reason, figures in captions.account(view).items()
        if figures[seat]
    ]
    return FinalHand(
        view.in_order(view.left[seat]), notes=notes, shout=msg("Out!") if seat == view.out else ""
    )
