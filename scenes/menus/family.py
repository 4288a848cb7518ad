"""History's page for people who play together: who leads, each pair's record, and rounds to remember."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ai.worker import Job
from game.analysis.family import GroupHistory, RoundScore, Sheet, groups, sheets_in
from game.storage.summary import Summary
from game.text.dates import day_phrase
from game.text.lists import listed
from game.text.messages import Message, Text, context_msg, msg, plural_msg
from game.text.numbers import chips, points
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.widgets.choices import toggle
from scenes.widgets.panels import paper
from scenes.widgets.ranges import Steps, stepper
from scenes.widgets.scroll import Scroll

_MOST_REPLAYED, _MOST_NAMED = 100, 4
_ROW, _HEAD, _LINE, _COLUMN = 40, 46, 24, 66
_HEADINGS = (
    context_msg("column", "Wins"),
    context_msg("column", "Played"),
    context_msg("column", "Streak"),
    context_msg("column", "Longest"),
)
_LABELS = {
    ("round", True): msg("Best round"),
    ("round", False): msg("Worst round"),
    ("hand", True): msg("Best hand"),
    ("hand", False): msg("Worst hand"),
}


class Family:
    def __init__(self, app: App, history: Sequence[Summary]) -> None:
        self.app, self._history, self.groups = app, history, groups(history)
        self._sheets: Job[list[Sheet]] | None = None
        self.notable: list[tuple[RoundScore, RoundScore]] = []
        self.assisted = False
        if self.groups:
            self._choose(0)
            if not self.results.met:
                self._count_assisted(True)

    def update(self) -> None:
        if self._sheets and self._sheets.ready:
            self.notable, self._sheets = self.results.best_and_worst(self._sheets.answer()), None
            self.app.refresh()

    def draw(self, ui: Ui, area: FRect) -> None:
        if not self.groups:
            text = msg("Once two or more people have finished a match together, their story is told here.")
            ui.text(text, area.center, theme.BODY, "centre")
            return
        who = FRect(area.left, area.top, area.width - 270, 38)
        if self.groups[1:]:
            stepper(ui, "circle", who, Steps(len(self.groups), self.chosen, self._names, self._choose))
        else:
            ui.text(self._names, who.midleft, theme.HEADING, width=who.width)
        place = FRect(area.right - 260, area.top, 260, 38)
        toggle(ui, "assisted", place, msg("Count assisted matches"), self.assisted, self._count_assisted)
        if not self.results.met:
            ui.text(msg("Every match of theirs so far was assisted."), area.center, theme.BODY, "centre")
            return
        foot = _HEAD + _LINE * max(2, 2 * len(self.notable)) + 4
        room = area.height - 58 - foot
        height = min(room, _HEAD + _ROW * max(len(self.standings), len(self.pairs)) + 10)
        leads = FRect(area.left, area.top + 46, area.width * 0.54, height)
        pairs = FRect(leads.right + 12, leads.top, area.right - leads.right - 12, height)
        with paper(ui, leads):
            rows = _headed(ui, leads, msg("Who leads"))
            self._leads.draw(ui, rows, len(self.standings), _ROW, partial(self._draw_standing, ui))
        with paper(ui, pairs):
            rows = _headed(ui, pairs, msg("Head to head"))
            self._pairs.draw(ui, rows, len(self.pairs), _ROW, partial(self._draw_pair, ui))
        with paper(ui, notable := FRect(area.left, leads.bottom + 12, area.width, foot)):
            self._draw_notable(ui, notable)

    def _choose(self, number: int) -> None:
        self.chosen, group = number, self.groups[number]
        self.results = GroupHistory(self._history, group, self.assisted)
        self.standings, self.pairs = self.results.standings(), self.results.pairs()
        people = GroupHistory(self._history, group, True).people.values()
        shown = [person.shown_name for person in sorted(people, key=lambda person: person.name)]
        if len(shown) > _MOST_NAMED:
            shown[_MOST_NAMED - 1 :] = [
                plural_msg("{count} more", "{count} more", len(shown) - _MOST_NAMED + 1)
            ]
        self._names = listed(shown)
        self._leads, self._pairs = Scroll("leads", pages=False), Scroll("pairs")
        self.notable = []
        paths = [self.app.data.path_of(match.id) for match, _ in self.results.met[:_MOST_REPLAYED]]
        self._sheets = self.app.worker.think(sheets_in, paths)

    def _count_assisted(self, wanted: bool) -> None:
        self.assisted = wanted
        self._choose(self.chosen)

    def _draw_standing(self, ui: Ui, row: int, area: FRect) -> None:
        person, matches, wins, streak, longest = self.standings[row]
        ui.add(Target(f"standing {row}", area.inflate(0, -4)))
        if wins == self.standings[0].wins:
            ui.box(area.inflate(0, -4), theme.CHOSEN_WASH, 7)
            ui.icon("trophy", (area.left + 16, area.centery), 17, theme.IVORY)
        first = area.right - _COLUMN * (len(_HEADINGS) - 0.5)
        ui.emblem(person.emblem, (area.left + 48, area.centery), 32)
        ui.text(person.shown_name, (area.left + 72, area.centery), theme.STRONG, width=first - area.left - 92)
        for column, (heading, number) in enumerate(
            zip(_HEADINGS, (wins, matches, streak, longest), strict=True)
        ):
            x, style = first + _COLUMN * column, theme.STRONG if column else theme.FIGURE
            ui.text(str(number) if number or not column else "–", (x, area.centery), style, "centre")
            if row == self._leads.first:
                ui.text(heading, (x, area.top - 17), theme.SMALL, "centre")

    def _draw_pair(self, ui: Ui, row: int, area: FRect) -> None:
        (one, other), (won, lost), ties = self.pairs[row]
        ui.add(Target(f"pair {row}", area.inflate(0, -4)))
        ui.rule(area.left, area.right, area.top)
        x, y, width = area.centerx, area.centery, area.width / 2 - 44
        ui.text(f"{won} – {lost}", (x, y - 7 if ties else y), theme.PROMPT, "centre")
        if ties:
            ui.text(
                plural_msg("{count} tie", "{count} ties", ties), (x, y + 11), theme.SMALL.sized(11), "centre"
            )
        ui.text(
            one.shown_name,
            (x - 40, y),
            theme.LABEL.sized(15) if won > lost else theme.BODY.sized(15),
            "right",
            width,
        )
        ui.text(other.shown_name, (x + 40, y), theme.BODY.sized(15), width=width)

    def _draw_notable(self, ui: Ui, area: FRect) -> None:
        title = msg("Rounds to remember")
        if len(self.results.met) > _MOST_REPLAYED:
            title = msg("Rounds to remember, in the last {number} matches", number=_MOST_REPLAYED)
        room = _headed(ui, area, title)
        if self._sheets:
            ui.text(msg("Going through the score sheets"), (room.left + 4, room.top + 8), theme.NOTE)
        rows = [row for best, worst in self.notable for row in ((best, True), (worst, False))]
        for line, (score, is_best) in enumerate(rows):
            y, label = room.top + 8 + _LINE * line, _LABELS[score.match.round_word, is_best]
            ui.text(label, (room.left + 4, y), theme.LABEL.tinted(theme.MUTED), width=104)
            end = ui.text(_when(score), (room.right - 4, y), theme.NOTE, "right", room.width * 0.42).left
            ui.text(_describe(score, is_best), (room.left + 112, y), theme.BODY, width=end - room.left - 124)


def _headed(ui: Ui, area: FRect, title: Text) -> FRect:
    ui.text(title, (area.left + 16, area.top + 25), theme.SECTION)
    return FRect(area.left + 12, area.top + _HEAD, area.width - 24, area.height - _HEAD - 8)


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
