"""Every colour, size and duration.

Sizes are in units: the window is at least 960 by 600 of them, and exactly one of those two.
"""

from typing import NamedTuple

from assets.fonts import Face

SMALLEST = (960, 600)
RAIL = 8
MARGIN = 24
RADIUS = 9
PANEL_RADIUS = 16
BUTTON_HEIGHT = 38
GAP = 10

CREAM = "#f6eedb"
MUTED = "#cdd0bd"
FAINT = "#a3ab9c"
GOLD = "#e6b955"
PALE_GOLD = "#ffe6a3"
INK = "#1d1706"
GOOD = "#a5e3a0"
BAD = "#ffb3a3"
SKY = "#9fdcff"
RED_SUIT = "#ff9a8f"
RED_INK = "#9c1420"
FOCUS = "#ffffff"
CARD_FOCUS = "#1f8fff"  # inside the white ring, which alone would be lost against a card

PANEL = "#101917"
PLATE = "#07100dc8"
WELL = "#00000045"
STRIPE = "#ffffff0d"
LINE = "#f6eedb30"
OUTLINE = "#f6eedb66"
GOLD_LINE = "#e6b95580"
SELECTION = "#e6b95555"
GOLD_WASH = "#e6b95526"
SHADOW = "#00000080"
CARD_SHADOW = "#00000066"
CLEAR = "#00000000"
DIMMED = "#c4ced6"  # multiplies a card that is out of play
VELVET = ("#3c0d16", "#6a1a28")
BEHIND_DIALOG = 105  # how much light is left, of 255


class Finish(NamedTuple):
    """A button's surface, from top to bottom, with its edge and lettering."""

    top: str
    bottom: str
    edge: str
    ink: str


PRIMARY = Finish("#f6d585", "#d9a53c", "#8a6218", INK)
PRIMARY_LIT = Finish("#ffe6a8", "#e9b94f", "#8a6218", INK)
PLAIN = Finish("#2b3a35", "#1a2522", "#66756b", CREAM)
PLAIN_LIT = Finish("#3d5049", "#26352f", GOLD, CREAM)
QUIET = Finish(CLEAR, CLEAR, CLEAR, CREAM)
QUIET_LIT = Finish("#00000050", "#00000050", GOLD_LINE, PALE_GOLD)
TILE = Finish("#1b2824e8", "#101917e8", "#f6eedb38", CREAM)
TILE_LIT = Finish("#2b3a35", "#1a2522", GOLD, CREAM)
DISABLED = Finish("#0a120fa0", "#0a120fa0", "#f6eedb1c", FAINT)


class Style(NamedTuple):
    face: Face
    size: float
    colour: str = CREAM

    def tinted(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour)

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour)


BANNER = Style("serif-bold", 58, GOLD)
TITLE = Style("serif-bold", 32, GOLD)
HEADING = Style("serif-bold", 21)
PROMPT = Style("semibold", 18)
BODY = Style("sans", 16)
STRONG = Style("semibold", 16)
NOTE = Style("sans", 14, MUTED)
CAPTION = Style("sans", 13, MUTED)
SECTION = Style("serif-bold", 18, GOLD)
LABEL = Style("semibold", 14)
SMALL = Style("semibold", 12.5, MUTED)
FIGURE = Style("bold", 20)

TEXT_SCALES = {"normal": 1.0, "large": 1.12, "largest": 1.25}
LARGEST_SCALED_TEXT = 20  # headings are large enough already
LINE_SPACING = 1.22

# Seconds at normal speed.
QUICK = 0.13
SLIDE = 0.2
TRAVEL = 0.3
ENTRANCE = 0.2
MELD_CLICK = 0.5
SHUFFLE = 0.7
DEAL = 1.2
SHOW_TAKEN = 0.45
CUT_PAUSE = 1.9
COMPUTER_PAUSE = 0.72
ROUND_END_PAUSE = 1.5
BANNER_TIME = 1.9
BANNER_FADE = 0.22
SLAM = 0.08  # how fast the banner of a call comes down
ROUND_BANNER_TIME = 1.45
ROW_STAGGER = 0.055
BEFORE_COUNTING, COUNT_UP = 0.6, 0.9
BURST, CONFETTI = 1.0, 3.2
STAGGER, LONGEST_STAGGER = 0.03, 0.3  # between cards that move together, and from first to last
DEAL_STAGGER = 0.09
FLICK = 0.18  # the flight of each card in a deal too large to follow one by one
CHIP_FLIGHT = TRAVEL * 1.6
CHIP_STAGGER, LONGEST_CHIP_STREAM = 0.07, 0.9
SPEEDS = {"relaxed": 1.5, "normal": 1.0, "brisk": 0.55, "instant": 0.0}

# Seconds at any speed.
TOAST_TIME = 4.0
DOUBLE_CLICK = 0.35
LONGEST_FRAME = 0.1
HOLD = 0.45
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.08
RESIZE_SETTLE = 0.12
CURTAIN_SETTLE = 0.45  # a press that was meant for the last thing on screen must not lift it
HABIT = 2.5  # a click this soon after the last, and in the same place, may not have been aimed
AFTER_HURRY = 0.6  # a press this soon after hurrying may be more of the same
TOO_SOON = 0.2  # a click this early in a turn set off before the turn could be seen

DRAG_THRESHOLD = 3
DROP_REACH = 44  # a drop this close to a target counts
