"""History's page for people who play together: who leads, each pair's record, and rounds to remember."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ai.worker import Job
from game.analysis.family import Feat, Sheet, Story, circles, sheets_in
from game.storage.summary import Summary
from game.text.phrases import amount, day_phrase, figure, listed, points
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
_HEADINGS = ("Wins", "Played", "Streak", "Longest")


class Family:
    def __init__(self, app: App, history: Sequence[Summary]) -> None:
        self.app, self._history, self.circles = app, history, circles(history)
        self._sheets: Job[list[Sheet]] | None = None
        self.feats: list[tuple[Feat, Feat]] = []
        self.assisted = False
        if self.circles:
            self._choose(0)
            if not self.story.met:
                self._count_assisted(True)

    def update(self) -> None:
        if self._sheets and self._sheets.ready:
            self.feats, self._sheets = self.story.best_and_worst(self._sheets.answer()), None
            self.app.refresh()

    def draw(self, ui: Ui, area: FRect) -> None:
        if not self.circles:
            text = "Once two or more people have finished a match together, their story is told here."
            ui.text(text, area.center, theme.BODY, "centre")
            return
        who = FRect(area.left, area.top, area.width - 270, 38)
        if self.circles[1:]:
            stepper(ui, "circle", who, Steps(len(self.circles), self.chosen, self._names, self._choose))
        else:
            ui.text(self._names, who.midleft, theme.HEADING, width=who.width)
        place = FRect(area.right - 260, area.top, 260, 38)
        toggle(ui, "assisted", place, "Count assisted matches", self.assisted, self._count_assisted)
        if not self.story.met:
            ui.text("Every match of theirs so far was assisted.", area.center, theme.BODY, "centre")
            return
        foot = _HEAD + _LINE * max(2, 2 * len(self.feats)) + 4
        room = area.height - 58 - foot
        height = min(room, _HEAD + _ROW * max(len(self.standings), len(self.pairs)) + 10)
        leads = FRect(area.left, area.top + 46, area.width * 0.54, height)
        pairs = FRect(leads.right + 12, leads.top, area.right - leads.right - 12, height)
        with paper(ui, leads):
            rows = _headed(ui, leads, "Who leads")
            self._leads.draw(ui, rows, len(self.standings), _ROW, partial(self._draw_standing, ui))
        with paper(ui, pairs):
            rows = _headed(ui, pairs, "Head to head")
            self._pairs.draw(ui, rows, len(self.pairs), _ROW, partial(self._draw_pair, ui))
        with paper(ui, feats := FRect(area.left, leads.bottom + 12, area.width, foot)):
            self._draw_feats(ui, feats)

    def _choose(self, number: int) -> None:
        self.chosen, circle = number, self.circles[number]
        self.story = Story(self._history, circle, self.assisted)
        self.standings, self.pairs = self.story.standings(), self.story.pairs()
        names = sorted(person.name for person in Story(self._history, circle, True).people.values())
        more = [f"{len(names) - _MOST_NAMED + 1} more"] * (len(names) > _MOST_NAMED)
        self._names = listed(names[: _MOST_NAMED - len(more)] + more)
        self._leads, self._pairs = Scroll("leads", pages=False), Scroll("pairs")
        self.feats = []
        paths = [self.app.data.folder / match.id for match, _ in self.story.met[:_MOST_REPLAYED]]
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
        ui.text(person.name, (area.left + 72, area.centery), theme.STRONG, width=first - area.left - 92)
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
        ui.text(f"{won} – {lost}", (x, y - 7 * bool(ties)), theme.PROMPT, "centre")
        if ties:
            ui.text(amount(ties, "tie"), (x, y + 11), theme.SMALL.sized(11), "centre")
        ui.text(
            one.name,
            (x - 40, y),
            theme.LABEL.sized(15) if won > lost else theme.BODY.sized(15),
            "right",
            width,
        )
        ui.text(other.name, (x + 40, y), theme.BODY.sized(15), width=width)

    def _draw_feats(self, ui: Ui, area: FRect) -> None:
        recent = f", in the last {_MOST_REPLAYED} matches" * (len(self.story.met) > _MOST_REPLAYED)
        room = _headed(ui, area, f"Rounds to remember{recent}")
        if self._sheets:
            ui.text("Going through the score sheets", (room.left + 4, room.top + 8), theme.NOTE)
        told = [
            (label, feat) for pair in self.feats for label, feat in zip(("Best", "Worst"), pair, strict=True)
        ]
        for line, (label, feat) in enumerate(told):
            y, match = room.top + 8 + _LINE * line, feat.match
            ui.text(f"{label} {match.round_word}", (room.left + 4, y), theme.LABEL.tinted(theme.MUTED))
            when = f"{match.title}, {match.round_word} {feat.number}, {day_phrase(match.saved)}"
            end = ui.text(when, (room.right - 4, y), theme.NOTE, "right", room.width * 0.42).left
            ui.text(
                _told(feat, label == "Best"), (room.left + 112, y), theme.BODY, width=end - room.left - 124
            )


def _headed(ui: Ui, area: FRect, title: str) -> FRect:
    ui.text(title, (area.left + 16, area.top + 25), theme.SECTION)
    return FRect(area.left + 12, area.top + _HEAD, area.width - 24, area.height - _HEAD - 8)


def _told(feat: Feat, is_best: bool) -> str:
    name = feat.match.players[feat.seat].name
    if not feat.match.rules.lowest_wins:
        return f"{name} {'won' if feat.points >= 0 else 'lost'} {amount(abs(feat.points), 'chip')}."
    if is_best:
        return f"{name} scored {figure(feat.points)}, and left the others with {points(feat.others)}."
    return f"{name} was caught with {points(feat.points)}."
