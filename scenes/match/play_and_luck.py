"""How one seat played, beside how the cards ran for it."""

from pygame import FRect

from game.analysis.report import GRADES, luck_against_average, luck_headline
from game.core.advice import CHOICE_GRADES, Grade
from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.core.ui import Ui
from scenes.review.grades import GRADE_TITLES, draw_grade
from scenes.review.study import Study
from scenes.widgets.choices import columns
from scenes.widgets.panels import paper
from scenes.widgets.text_layout import Column, line_height

_GRADE = theme.TITLE.sized(26)
_LUCK = theme.SECTION.sized(17)
_STAR = 17


def height_needed(ui: Ui, seat: int | None) -> float:
    if seat is None:
        return line_height(ui, theme.BODY, theme.BODY) + 20
    return line_height(ui, _GRADE, *[theme.NOTE] * 4) + 28


def draw_play_and_luck(ui: Ui, area: FRect, study: Study, seat: int | None, wilds: Text) -> None:
    """For a computer player, only its luck."""
    with paper(ui, area):
        inside = area.inflate(-28, -16)
        if seat is None:
            text = msg("Choose your own name to see how you played, and how the cards ran.")
            ui.paragraph(text, inside, theme.BODY, "centre", middle=True)
        elif not study.report.done:
            study.draw_progress(ui, FRect(area.centerx - 100, area.centery - 19, 200, 38))
        elif seat in study.analysis.seats:
            play, luck = columns(inside, 2, 24)
            ui.box(FRect(inside.centerx, inside.top, 1, inside.height), theme.LINE, 0)
            _draw_play(ui, Column(ui, play), study, seat)
            _draw_luck(Column(ui, luck), study, seat, wilds)
        else:
            _draw_luck(Column(ui, inside, "centre"), study, seat, wilds)


def _draw_play(ui: Ui, column: Column, study: Study, seat: int) -> None:
    report = study.report
    line = column.take(line_height(ui, _GRADE), 2)
    if grade := report.grade(seat):
        title = ui.text(grade.title, line.midleft, _GRADE)
        first = line.right - _STAR * (len(GRADES) - 0.5)
        for star in range(len(GRADES) if title.right < first - _STAR / 2 else 0):
            look = (_STAR, theme.IVORY) if star < len(GRADES) - GRADES.index(grade) else (11, theme.BUFF)
            ui.icon("star", (first + _STAR * star, line.centery), *look)
    else:
        ui.text(msg("No grade"), line.midleft, _GRADE)
    _draw_tallies(ui, column, {each: len(report.graded(seat, each)) for each in CHOICE_GRADES})
    cost = msg("You gave away {amount}.", amount=study.public.rules.amount(report.given_away(seat)))
    column.write(cost, theme.NOTE)
    if grade is None:
        column.write_if_room(msg("A grade takes {number} choices.", number=report.fewest_choices), theme.NOTE)


def _draw_tallies(ui: Ui, column: Column, counts: dict[Grade, int]) -> None:
    """On two lines. If all four do not fit, they are the inaccuracies and the mistakes."""
    style = theme.CAPTION.tinted(theme.CREAM)
    tallies = {
        grade: context_msg("grade and how many", "{grade}: {count}", grade=GRADE_TITLES[grade], count=count)
        for grade, count in counts.items()
    }
    first, second = (
        max(ui.text_width(tallies[grade], style) for grade in pair) + 30
        for pair in (CHOICE_GRADES[:2], CHOICE_GRADES[2:])
    )
    has_room = first + second - 9 <= column.rest.width
    for good, poor in zip(CHOICE_GRADES[:2], CHOICE_GRADES[2:], strict=True):
        line = column.take(line_height(ui, theme.NOTE) + 4)
        for grade, left in (
            ((good, line.left), (poor, line.left + first)) if has_room else ((poor, line.left),)
        ):
            draw_grade(ui, (left + 8, line.centery), grade, 17)
            ui.text(tallies[grade], (left + 21, line.centery), style)


def _draw_luck(column: Column, study: Study, seat: int, wilds: Text) -> None:
    luck, rules = study.report.luck[seat], study.public.rules
    column.take(4)
    column.write(luck_headline(luck), _LUCK, 4)
    deals = msg("Deals: {luck}", luck=luck_against_average(luck.deals, rules))
    draws = msg("Draws: {luck}", luck=luck_against_average(luck.draws, rules)) if luck.draws else ""
    for text in (deals, draws, wilds):
        column.write_if_room(text, theme.CAPTION, 1)
