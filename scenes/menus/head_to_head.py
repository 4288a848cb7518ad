"""History's page for people who play together: who leads, each pair's record, and rounds to remember."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.worker import Job
from game.analysis.family import Group, GroupHistory, Pair, RoundScore, Sheet, WinRecord, sheets_in
from game.players.sitting import Player
from game.seat.spoken import score_line
from game.storage.summary import Summary
from game.text.dates import day_phrase
from game.text.lists import listed
from game.text.messages import Message, context_msg, msg, plural_msg
from game.text.numbers import chips, points
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.menus.figures import Figures
from scenes.paint.canvas import around
from scenes.widgets.choices import columns, tabs, toggle
from scenes.widgets.panels import page, paper
from scenes.widgets.ranges import Steps, stepper
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column, first_to_fit, line_height

_MOST_REPLAYED, _ROW = 100, 52
_HEADINGS = (
    context_msg("column", "Wins"),
    context_msg("column", "Played"),
    context_msg("column", "In a row"),
    context_msg("column", "Best run"),
)
_LABELS = {
    ("round", True): msg("Best round"),
    ("round", False): msg("Worst round"),
    ("hand", True): msg("Best hand"),
    ("hand", False): msg("Worst hand"),
}


class _Record(NamedTuple):
    results: GroupHistory
    standings: list[WinRecord]
    pairs: list[Pair]
    people: list[Player]
    had_help: bool


def _record_of(history: Sequence[Summary], group: Group, with_help: bool) -> _Record:
    every, unaided = (GroupHistory(history, group, helped) for helped in (True, False))
    results, people = every if with_help else unaided, list(every.people.values())
    return _Record(results, results.standings(), results.pairs(), people, every.met != unaided.met)


class HeadToHead(Scene):
    def __init__(self, app: App, history: Sequence[Summary], groups: Sequence[Group]) -> None:
        """`groups` are those who have met in `history`."""
        super().__init__(app)
        self._history, self.groups, self._figures = history, groups, Figures[_Record](app)
        self._sheets: Job[list[Sheet]] | None = None
        self.notable: list[tuple[RoundScore, bool]] = []
        self.tab, self.with_help = 0, True
        self._choose(0)

    def update(self, seconds: float) -> None:
        if self._figures.update() and self._figures.value:
            self._show(self._figures.value)
        if self._sheets and self._sheets.ready:
            found, self._sheets = self.results.best_and_worst(self._sheets.answer()), None
            self.notable = [row for best, worst in found for row in ((best, True), (worst, False))]
            self.app.refresh()

    def draw(self, ui: Ui) -> None:
        column = Column(ui, page(ui, msg("Head to head")), "centre")
        if self._figures.value is None:
            self._figures.draw_progress(ui, column.rest)
            return
        who = column.take(42, 8)
        names = first_to_fit(ui, self._names, theme.LABEL, who.width - 90)
        if self.groups[1:]:
            stepper(
                ui, "circle", who, Steps(len(self.groups), self.chosen, names, self._choose, msg("Players"))
            )
        else:
            ui.text(names, who.center, theme.LABEL, "centre")
        titles = (msg("Wins"), msg("Pair by pair"), msg("Rounds to remember"))
        tabs(ui, column.take(42, 10), titles, self.tab, partial(setattr, self, "tab"))
        if self._had_help:
            label = msg("Count matches with hints or other help")
            place = column.take_last(38, 8).inflate(ui.text_width(label, theme.STRONG) + 90 - who.width, 0)
            toggle(ui, "with help", place, label, self.with_help, self._count_help)
        with paper(ui, column.rest):
            inside = Column(ui, column.rest.inflate(-28, -20), "centre")
            if self.results.met:
                (self._draw_wins, self._draw_pairs, self._draw_notable)[self.tab](ui, inside)
            else:
                text = msg("Every match of theirs so far had some help.")
                ui.paragraph(text, inside.rest, theme.BODY, "centre", middle=True)

    def _choose(self, number: int) -> None:
        self.chosen = number
        self._figures.work_out(partial(_record_of, self._history, self.groups[number], self.with_help))
        if self._figures.update() and self._figures.value:
            self._show(self._figures.value)

    def _show(self, record: _Record) -> None:
        self.results, self.standings, self.pairs, people, self._had_help = record
        shown = [each.shown_name for each in sorted(people, key=lambda each: each.name)]
        self._names = [listed(shown)] + [
            listed([*shown[:-more], plural_msg("{count} more", "{count} more", more)])
            for more in range(2, len(shown))
        ]
        self._scrolls = Scroll("leads"), Scroll("pairs"), Scroll("rounds")
        self.notable = []
        paths = [self.app.data.path_of(match.id) for match, _ in self.results.met[:_MOST_REPLAYED]]
        self._sheets = self.app.worker.think(sheets_in, paths)

    def _count_help(self, wanted: bool) -> None:
        self.with_help = wanted
        self._choose(self.chosen)

    def _draw_wins(self, ui: Ui, column: Column) -> None:
        column.write_last(msg("A win here is finishing ahead of the other people."), theme.CAPTION, 2)
        column.take(line_height(ui, theme.SMALL) + 4)
        draw_row = partial(self._draw_standing, ui)
        self._scrolls[0].draw(ui, column.rest, len(self.standings), _ROW, draw_row, 2.4)

    def _draw_standing(self, ui: Ui, row: int, area: FRect) -> None:
        (person, matches, wins, streak, longest), area = self.standings[row], area.inflate(0, -4)
        leads, size = wins == self.standings[0].wins, round(area.height - 4)
        figures = (wins, matches, streak, longest)
        ui.add(
            Target(f"standing {row}", area, label=score_line(person.shown_name, _HEADINGS, map(str, figures)))
        )
        ui.box(area, theme.CHOSEN_WASH if leads else theme.STRIPE, 7)
        ui.emblem(person.emblem, (area.left + 8 + size / 2, area.centery), size, "glad" if leads else "calm")
        places = columns(area.move_to(width=400).move_to(right=area.right), len(_HEADINGS), 0)
        left = area.left + size + 18
        name = FRect(left, area.top, places[0].left - left, area.height)
        ui.paragraph(person.shown_name, name, theme.PROMPT, middle=True)
        for place, heading, number in zip(places, _HEADINGS, figures, strict=True):
            ui.text(str(number), place.center, theme.TITLE if place is places[0] else theme.FIGURE, "centre")
            if row == self._scrolls[0].first:
                y = area.top - line_height(ui, theme.SMALL) / 2 - 4
                ui.text(heading, (place.centerx, y), theme.SMALL, "centre")

    def _draw_pairs(self, ui: Ui, column: Column) -> None:
        column.write_last(msg("How often each has finished ahead of the other."), theme.CAPTION, 2)
        tall = max(_ROW, line_height(ui, theme.FIGURE, theme.SMALL))
        self._scrolls[1].draw(ui, column.rest, len(self.pairs), tall, partial(self._draw_pair, ui), 2.4)

    def _draw_pair(self, ui: Ui, row: int, area: FRect) -> None:
        (people, (won, lost), ties), area = self.pairs[row], area.inflate(0, -4)
        ui.add(Target(f"pair {row}", area))
        ui.box(area, theme.STRIPE, 7)
        (x, y), size = area.center, round(area.height - 4)
        raised = line_height(ui, theme.SMALL) / 2 if ties else 0
        score = ui.text(f"{won} – {lost}", (x, y - raised), theme.FIGURE, "centre")
        if ties:
            tied = plural_msg("{count} tie", "{count} ties", ties)
            ui.text(tied, (x, score.bottom + raised), theme.SMALL, "centre")
        for person, side in zip(people, (-1, 1), strict=True):
            ui.emblem(person.emblem, (x + side * (78 + size / 2), y), size)
            name = around((0, y), area.width / 2 - 92 - size, area.height)
            name.centerx = x + side * (86 + size + name.width / 2)
            ui.paragraph(person.shown_name, name, theme.STRONG, "left" if side > 0 else "right", True)

    def _draw_notable(self, ui: Ui, column: Column) -> None:
        if len(self.results.met) > _MOST_REPLAYED:
            column.write_last(msg("From the last {number} matches.", number=_MOST_REPLAYED), theme.CAPTION, 2)
        if self._sheets:
            ui.text(msg("Going through the score sheets"), column.rest.center, theme.NOTE, "centre")
        tall = line_height(ui, theme.SECTION, theme.BODY, theme.BODY, theme.NOTE) + 12
        self._scrolls[2].draw(ui, column.rest, len(self.notable), tall, partial(self._draw_round, ui), 2)

    def _draw_round(self, ui: Ui, row: int, area: FRect) -> None:
        (score, is_best), area = self.notable[row], area.inflate(0, -6)
        ui.add(Target(f"round {row}", area))
        ui.box(area, theme.STRIPE, 7)
        emblem = score.match.players[score.seat].emblem
        ui.emblem(emblem, (area.left + 50, area.centery), 80, "glad" if is_best else "glum")
        words = Column(ui, area.inflate(-110, 0).move(48, 0))
        pieces = (
            (_LABELS[score.match.round_word, is_best], theme.SECTION),
            (_describe(score, is_best), theme.BODY),
            (_when(score), theme.NOTE),
        )
        words.centre(*pieces)
        for text, style in pieces:
            words.write_if_room(text, style)


def _when(score: RoundScore) -> Message:
    game, day = score.match.shown_title, day_phrase(score.match.saved)
    if score.match.round_word == "hand":
        return msg("{game}, hand {number}, {day}", game=game, number=score.number, day=day)
    return msg("{game}, round {number}, {day}", game=game, number=score.number, day=day)


def _describe(score: RoundScore, is_best: bool) -> Message:
    name = score.match.players[score.seat].shown_name
    if not score.match.rules.lowest_wins:
        if score.points >= 0:
            return msg("{name} won {chips}.", name=name, chips=chips(score.points))
        return msg("{name} lost {chips}.", name=name, chips=chips(-score.points))
    if is_best:
        return msg(
            "{name} scored {score}, and left the others with {points}.",
            name=name,
            score=score.points,
            points=points(score.others),
        )
    return msg("{name} was caught with {points}.", name=name, points=points(score.points))
