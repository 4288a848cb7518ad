"""The four grades of a choice, in words and as marks."""

from game.core.advice import Grade, Verdict
from game.core.interface import Rules
from game.text.messages import Message, context_msg, msg
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around

GRADE_TITLES: dict[Grade, Message] = {
    "best": context_msg("grade of a move", "Best"),
    "good": context_msg("grade of a move", "Good"),
    "inaccuracy": context_msg("grade of a move", "Inaccuracy"),
    "mistake": context_msg("grade of a move", "Mistake"),
}
_MARKS: dict[Grade, tuple[str, str]] = {
    "best": ("star", theme.GREEN_INK),
    "good": ("check", theme.BLUE_INK),
    "inaccuracy": ("minus", theme.COPPER_INK),
    "mistake": ("cross", theme.RIBBON[0]),
}


def draw_grade(ui: Ui, centre: Point, grade: Grade, size: float) -> None:
    icon, colour = _MARKS[grade]
    ui.box(around(centre, size, size), colour, size / 2, theme.PAPER)
    ui.icon(icon, centre, size * 0.62, theme.PAPER)


def cost_phrase(verdict: Verdict, rules: Rules) -> Message:
    if verdict.cost:
        return msg("Gives away {amount}", amount=rules.amount(verdict.cost))
    return context_msg("a move that costs nothing", "Gives nothing away")
