"""The tutorial at the chip table."""

from pygame import FRect

from game.chips.moves import Play, read_move
from game.course import Step
from scenes.chips.table import Table
from scenes.chips.turn import card_key
from scenes.tutorial.coach import Side, on_the_card
from scenes.tutorial.coached import CoachedTable
from scenes.tutorial.cues import Cue, choose, press
from scenes.ui import Ui

_MOVE = "Play the card, or pay"


class Tutorial(CoachedTable, Table):
    def card_area(self, ui: Ui) -> FRect:
        """Over the two lower rows, whose suits are not in the short pack."""
        return self.middle.row(2).union(self.middle.row(3))

    def aim(self, key: str, area: FRect) -> tuple[FRect, Side]:
        return (area, "above") if key in ("pot", "Play") else on_the_card(area)

    def moves_itself(self) -> bool:
        return bool(self.step and self.step.routine) and super().moves_itself()

    def cue_for(self, ui: Ui, step: Step) -> Cue:
        move = read_move(step.what)
        if not isinstance(move, Play):
            return press(ui, "pot", "the pot", _MOVE, "to pay")
        key, thing = card_key(move.card), f"the {move.card.label}"
        if self.turn.forced:
            return press(ui, key if ui.device == "mouse" else "Play", thing, _MOVE, f"to play {thing}")
        return choose(ui.device, key, thing, "again to play it" if self.turn.selected == move.card else "")
