"""The colours, sizes and durations that screens share.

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
MUTED = "#dadccb"
FAINT = "#a3ab9c"
IVORY = "#fff8e6"  # headings, and whatever is chosen or leads
GOLD = "#e6b955"  # means "act here", and nothing else
PALE_GOLD = "#ffe6a3"
INK = "#1d1706"
GOOD = "#a5e3a0"
BAD = "#ffb3a3"
SKY = "#abe1ff"
RED_SUIT = "#ff9a8f"
RED_INK = "#9c1420"
FOCUS = "#ffffff"
CARD_FOCUS = "#1f8fff"  # inside the white ring, which alone would be lost against a card or paper

PRINT = "#d9dfcb"  # lettering on the cloth
PRINT_LINE = "#dfe6cf4d"
PAPER = "#f7f0dc"
BUFF = "#d3c7a6"  # paper away from the lamp
PAPER_EDGE = "#8d7f5c"
PENCIL = "#29241a"
SOFT_PENCIL = "#524a38"
GREEN_PAPER, BLUE_PAPER, PINK_PAPER = "#cfecc0", "#d6ecfa", "#fbdcd2"
GREEN_INK, BLUE_INK = "#17591f", "#124f80"
LAMP = "#e8f58a70"

PANEL = "#1b1511"
WELL = "#00000045"
STRIPE = "#ffffff0d"
LINE = "#f6eedb30"
OUTLINE = "#f6eedb66"
GOLD_LINE = "#e6b95580"
SELECTION = "#9fdcff55"
CHOSEN_WASH, CHOSEN_EDGE = "#fff8e622", "#fff8e7"
GOLD_WASH = "#e6b95526"
SHADOW = "#00000080"
CARD_SHADOW = "#00000066"
CLEAR = "#00000000"
DIMMED = "#c4ced6"  # multiplies a card that is out of play
TABLE_CLOTH = "#1f6a41"
COPPER = ("#d4894a", "#7c4019", "#f3bd8a")
COPPER_INK = "#80400f"
VELVET = ("#3c0d16", "#6a1a28")
RIBBON = ("#c22a33", "#8a141f", "#5c0c15")
BEHIND_DIALOG, AFTER_CALL = 105, 150  # how much light is left, of 255


class Finish(NamedTuple):
    """A button's surface, from top to bottom, with its edge and lettering."""

    top: str
    bottom: str
    edge: str
    ink: str


PRIMARY = Finish("#f6d585", "#d9a53c", "#8a6218", INK)
PRIMARY_LIT = Finish("#ffe6a8", "#e9b94f", "#8a6218", INK)
_ON_WOOD = "#fbf3df"
PLAIN = Finish("#5a3a22", "#3a2212", "#a07c50", _ON_WOOD)
PLAIN_LIT = Finish("#714b2c", "#4a2d18", GOLD, _ON_WOOD)
CHOSEN = Finish("#fffaf0", "#e6dcc2", PAPER_EDGE, "#231c0b")
QUIET = Finish(CLEAR, CLEAR, CLEAR, CREAM)
QUIET_LIT = Finish("#00000050", "#00000050", GOLD_LINE, PALE_GOLD)
TILE = Finish("#ffffff0c", "#ffffff05", PRINT_LINE, CREAM)
TILE_LIT = Finish("#ffffff1c", "#ffffff10", GOLD, CREAM)
DISABLED = Finish("#1c110acc", "#1c110acc", "#f6eedb1c", "#b5a892")

# What is light on the cloth is written in ink on paper.
ON_PAPER = {
    CREAM: PENCIL,
    MUTED: SOFT_PENCIL,
    FAINT: "#6b624d",
    IVORY: "#7d1a20",
    PALE_GOLD: "#6e4a05",
    GOOD: GREEN_INK,
    BAD: RED_INK,
    SKY: BLUE_INK,
    WELL: "#5a431216",
    STRIPE: "#5a43120f",
    LINE: "#35608f42",
    OUTLINE: "#4a3d2080",
    CHOSEN_WASH: "#2f7a3a1c",
    CHOSEN_EDGE: "#1f6136",
    CHOSEN.ink: IVORY,
    PLAIN.ink: "#3a2212",
}
FINISHES_ON_PAPER = {
    TILE: Finish("#fffcf2", "#fdf8e9", "#b9ab85", CREAM),
    TILE_LIT: Finish("#ffffff", "#fff7de", "#b9841c", CREAM),
    QUIET_LIT: Finish("#5a43121c", "#5a43121c", "#b9841c", PALE_GOLD),
    CHOSEN: Finish("#2b7044", "#1d5733", "#123d22", CHOSEN.ink),
    PLAIN: Finish("#f3e9cc", "#e2d4ae", "#8d7448", PLAIN.ink),
    PLAIN_LIT: Finish("#fff7de", "#efe0b6", "#b9841c", PLAIN.ink),
    DISABLED: Finish("#d9d0b8", "#d9d0b8", "#b9ab85", FAINT),
}


class Style(NamedTuple):
    face: Face
    size: float
    colour: str = CREAM

    def tinted(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour)

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour)


BANNER = Style("serif-bold", 58, IVORY)
TITLE = Style("serif-bold", 32, IVORY)
HEADING = Style("serif-bold", 21)
PROMPT = Style("semibold", 18)
BODY = Style("sans", 16)
STRONG = Style("semibold", 16)
NOTE = Style("sans", 14, MUTED)
CAPTION = Style("sans", 13, MUTED)
SECTION = Style("serif-bold", 18, IVORY)
LABEL = Style("semibold", 14)
SMALL = Style("semibold", 12.5, MUTED)
FIGURE = Style("bold", 20)
PRINTED = Style("serif", 14, PRINT)

TEXT_SCALES = {"normal": 1.0, "large": 1.3, "largest": 1.6}
LARGEST_SCALED_TEXT = 20  # a heading only keeps up with the body text
LINE_SPACING = 1.22


def scaled(size: float, text_scale: float) -> float:
    """The size of type at one of the TEXT_SCALES."""
    return size * text_scale if size <= LARGEST_SCALED_TEXT else max(size, BODY.size * text_scale)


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
ROUND_END_PAUSE = 1.3
# At any speed: how long a slip can be undone, behind the curtain or on a phone, and otherwise.
TIME_TO_UNDO, TIME_TO_UNDO_AT_SCREEN = 3.0, 1.3
BANNER_TIME = 1.9
BANNER_FADE = 0.22
SLAM = 0.08  # how fast the banner of a call comes down
ROUND_BANNER_TIME = 2.4
SLAP = 0.55  # the caller's cards lie in one heap, before they are spread
BEFORE_COUNT, COUNT_CARD, LONGEST_COUNT, WRITING = 0.7, 0.22, 0.9, 0.9  # for each seat
WATCHED_COUNT = 1.6  # how many times as long it takes on the television
LAYING_OUT = 0.6  # of every hand, after the count
OVERTAKE = 0.45  # a change of places in the standings
BURST, CONFETTI = 1.0, 3.2
STAGGER, LONGEST_STAGGER = 0.03, 0.3  # between cards that move together, and from first to last
DEAL_STAGGER = 0.09
FLICK = 0.18  # the flight of each card in a deal too large to follow one by one
CHIP_FLIGHT, COIN_FLIGHT = TRAVEL * 1.6, 0.7
CHIP_STAGGER, LONGEST_CHIP_STREAM = 0.07, 0.9
SPEEDS = {"relaxed": 1.5, "normal": 1.0, "brisk": 0.55, "instant": 0.0}

# Seconds at any speed.
TOAST_TIME = 4.0
REACTION_TIME = 2.5
DOUBLE_CLICK = 0.35
LONGEST_FRAME = 0.1
HOLD = 0.45
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.08
RESIZE_SETTLE = 0.12
CURTAIN_SETTLE = 0.45  # a press that was meant for the last thing on screen must not lift it
HABIT = 2.5  # a click this soon after the last, and in the same place, may not have been aimed
AFTER_HURRY = 0.6  # a press this soon after hurrying may be more of the same
TOO_SOON = 0.2  # a click this early in a turn set off before the turn could be seen
TYPING = 1.5  # a digit this soon after another is part of the same number
DWELL = 0.4  # pointing at cards for this long enlarges them
FLICK_TIME = 0.14

FLICK_RISE = 44  # a card that has risen this far in that time was thrown
DRAG_THRESHOLD = 3
DROP_REACH = 44  # a drop this close to a target counts
