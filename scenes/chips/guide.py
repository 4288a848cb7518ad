"""The tutorial at the chip table."""

from pygame import FRect

from game.chips.moves import Play, read_move
from game.core.tutorial import LessonStep
from scenes.chips.frame import card_key
from scenes.chips.table import ChipTable
from scenes.core.ui import Ui
from scenes.table.guide import Cue, Guide, Side, choose, on_the_card, press


class ChipGuide(Guide):
    def __init__(self, table: ChipTable) -> None:
        self.table = table

    def aim(self, key: str, area: FRect) -> tuple[FRect, Side]:
        return (area, "below" if key == "pot" else "above") if key in ("pot", "play") else on_the_card(area)

    def cue_for(self, ui: Ui, step: LessonStep) -> Cue:
        move = read_move(step.what)
        if not isinstance(move, Play):
            return press(ui, "pot", "to pay", "the pot", "play")
        key, thing = card_key(move.card), f"the {move.card.label}"
        turn = self.table.turn
        if turn and turn.forced:
            return press(ui, key if ui.device == "mouse" else "play", f"to play {thing}", thing, "play")
        return choose(ui, key, thing, "again to play it" if turn and turn.selected == move.card else "")
