"""The tutorial at the chip table."""

from pygame import FRect

from game.chips.moves import Play, read_move
from game.core.cards import the_card
from game.core.tutorial import LessonStep
from game.seat.chips.seat import card_key
from game.text.messages import context_msg, msg
from scenes.chips.table import ChipTable
from scenes.core.ui import Ui
from scenes.table.guide import Cue, Guide, Side, choose, cue_by_device, on_the_card, press


class ChipGuide(Guide):
    def __init__(self, table: ChipTable) -> None:
        self.table = table

    def aim(self, key: str, area: FRect) -> tuple[FRect, Side]:
        return (area, "below" if key == "pot" else "above") if key in ("pot", "play") else on_the_card(area)

    def cue_for(self, ui: Ui, step: LessonStep) -> Cue:
        move = read_move(step.what)
        if not isinstance(move, Play):
            return press(
                ui,
                "pot",
                lambda key: msg("Press {key} to pay.", key=key),
                context_msg("thing to press", "the pot"),
                "play",
            )
        target, card = card_key(move.card), the_card(move.card)
        turn = self.table.turn
        if turn and turn.forced:
            target = target if ui.device == "mouse" else "play"
            return press(
                ui, target, lambda key: msg("Press {key} to play {card}.", key=key, card=card), card, "play"
            )
        if self.table.seat.selected == move.card:
            return cue_by_device(
                ui,
                target,
                msg("Click {card} again to play it.", card=card),
                msg("Go to {card} with the arrow keys, and press <enter> again to play it.", card=card),
                msg("Go to {card} with the d-pad, and press <pad a> again to play it.", card=card),
            )
        return choose(ui, target, card)
