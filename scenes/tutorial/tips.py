"""Three tips on the controls, for someone who already knows the game."""

from pygame import FRect

from game.core.cards import JOKER, read_cards
from game.text.messages import msg
from scenes import theme
from scenes.controls.key_labels import with_caps
from scenes.core.app import Scene
from scenes.core.ui import Ui
from scenes.widgets import pictures
from scenes.widgets.buttons import Entry, foot
from scenes.widgets.panels import dialog
from scenes.widgets.text_layout import Column, line_height

# Each tip's title, how many cards lie face down in its picture, and the cards that lie face up.
_PICTURES = (
    (msg("Draw and discard"), 1, "KD"),
    (msg("Make melds"), 0, "9C 9D 9S"),
    (msg("Call Pay Me"), 0, "5H 6H JK 8H"),
)
_TIPS = {
    "mouse": (
        msg("Click a pile to draw. To discard, double-click a card, flick it up, or drag it to the pile."),
        msg("Drag cards side by side, and those that make a meld become one. Arrange does it for you."),
        msg("Click Pay Me! when you can go out. Undo takes back a slip, and F1 opens the rules."),
    ),
    "keyboard": (
        msg("D draws from the stock and T takes the discard. The arrows go to a card, and X discards it."),
        msg("<enter> chooses cards and G groups them. A arranges the whole hand for you."),
        msg("P calls when you can go out. U takes back a slip, and ? lists every key."),
    ),
    "gamepad": (
        msg(
            "<pad x> draws from the stock and <pad y> takes the discard. The d-pad goes to a card, and "
            "<pad x> discards it."
        ),
        msg("<pad lb> and <pad rb> move a card along. <pad rt> arranges the whole hand for you."),
        msg("After drawing, <pad y> calls if you can go out. Press <pad select> to list every button."),
    ),
}
_WIDTH, _PICTURE, _SHORTEST = 840, 170, 124


class Tips(Scene):
    overlay = True

    def draw(self, ui: Ui) -> None:
        tips, width = [with_caps(tip, ui.pad) for tip in _TIPS[ui.device]], _WIDTH - _PICTURE - 16
        heights = [
            max(_SHORTEST, line_height(ui, theme.HEADING) + ui.paragraph_height(tip, width, theme.BODY) + 6)
            for tip in tips
        ]
        room = dialog(ui, msg("Three tips on the controls"), _WIDTH, sum(heights) + 24 + theme.BUTTON_HEIGHT)
        column = Column(ui, room)
        for (title, backs, faces), tip, height in zip(_PICTURES, tips, heights, strict=True):
            ui.box(place := column.take(height, 6), theme.STRIPE)
            centre = (place.left + _PICTURE / 2, place.centery - 4)
            pictures.fan(ui, (None,) * backs + read_cards(faces), centre, 88, (JOKER,))
            words = Column(ui, FRect(place.left + _PICTURE + 8, place.top, width, height))
            words.write_in_middle((title, theme.HEADING.tinted(theme.IVORY)), (tip, theme.BODY))
        foot(ui, room, Entry("got it", msg("Got it"), self.back, width=180))
