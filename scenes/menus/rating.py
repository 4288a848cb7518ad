"""A person's rating: how it has moved, how sure it is, whom they play like, and what to practise."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.analysis.rating import FEWEST_CHOICES, OPPONENT_RATINGS, TOP, Rating
from game.core.advice import ChoiceKind
from game.core.errors import GameError
from game.hosting.host import host_saved
from game.players.rivals import OPPONENTS, RIVALS, Opponent
from game.players.sitting import Player
from game.storage.summary import Summary
from game.text.dates import day_phrase
from game.text.messages import Message, Text, msg, plural_msg, sentences
from game.text.numbers import figure
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.paint.easing import clamp, mix
from scenes.review.study import Study, is_being_analysed
from scenes.widgets.buttons import button, button_width
from scenes.widgets.panels import paper
from scenes.widgets.ranges import progress_bar
from scenes.widgets.text_layout import Column, line_height

Practise = Callable[[Player, ChoiceKind], object]  # opens puzzles of that kind for that person

_PORTRAIT, _FACE, _FACES_ACROSS = 92, 30, 4
_ABOUT = msg("It comes from your choices in the rummies, played without help, and not from who won.")


class RatingSheet:
    """While it is up it analyses the matches that have not been, and then calls `reread`."""

    def __init__(self, app: App, reread: Do, practise: Practise) -> None:
        self.app, self._reread, self._practise = app, reread, practise
        self.ratings: Sequence[tuple[Summary, Rating]] = ()
        self._waiting: list[str] = []
        self._tried: set[str] = set()
        self._count = 0

    def show(
        self, person: Player, ratings: Sequence[tuple[Summary, Rating]], waiting: Sequence[Summary]
    ) -> None:
        self.person, self.ratings = person, ratings
        self._waiting = [match.id for match in waiting if match.id not in self._tried]
        self._count = len(self._waiting)

    def update(self) -> None:
        if not self._waiting:
            return
        match_id = self._waiting[0]
        if is_being_analysed(self.app, match_id):
            self._tried.add(match_id)
        elif match_id in self._tried:
            del self._waiting[0]
            self.app.refresh()
            if not self._waiting:
                self._reread()
        else:
            self._tried.add(match_id)
            with suppress(GameError):  # then the rating does without it
                host = host_saved(match_id, self.app.data, self.app.worker)
                host.close()
                Study(self.app, host)

    def draw(self, ui: Ui, area: FRect) -> None:
        with paper(ui, area):
            column = Column(ui, area.inflate(-36, -28))
            if self._waiting:
                done = 1 - len(self._waiting) / self._count
                progress_bar(ui, around(area.center, 300, 40), msg("Analysing"), done)
            elif self.ratings:
                self._draw_headline(ui, column)
                column.write_last(_ABOUT, theme.CAPTION, 6)
                self._draw_practice(ui, column, self.ratings[-1][1])
                with ui.unspoken():
                    _draw_chart(ui, column.rest, self.ratings)
            else:
                text = sentences(msg("A rating takes {number} choices.", number=FEWEST_CHOICES), _ABOUT)
                ui.paragraph(text, column.rest.inflate(-80, 0), theme.PROMPT, "centre", middle=True)

    def _draw_headline(self, ui: Ui, column: Column) -> None:
        now, style = self.ratings[-1][1], theme.BANNER.sized(52)
        (opponent, like), width = _likeness(now), ui.text_width(figure(8888), style) + 20
        sure = plural_msg(
            "Give or take {margin}, from {count} choice.",
            "Give or take {margin}, from your last {count} choices.",
            now.choices,
            margin=now.margin,
        )
        moved = _movement(now.value - self.ratings[-2][1].value) if self.ratings[1:] else ""
        pieces = (like, theme.HEADING), (sure, theme.NOTE), (moved, theme.NOTE)
        room = column.rest.width - width - _PORTRAIT - 8
        tall = max(_PORTRAIT, sum(ui.paragraph_height(text, room, each) for text, each in pieces))
        area = column.take(tall, 6)
        ui.text(figure(now.value), area.midleft, style)
        ui.emblem(opponent.portrait, (area.right - _PORTRAIT / 2, area.centery), _PORTRAIT, "glad")
        words = Column(ui, area.move_to(left=area.left + width, width=room))
        words.write_in_middle(*pieces)

    def _draw_practice(self, ui: Ui, column: Column, rating: Rating) -> None:
        if (kind := rating.costliest) is None:
            return
        label, text = msg("Practise with puzzles"), _costliest(kind, round(100 * rating.costliest_share))
        width = button_width(ui, label, "bulb")
        room = column.rest.width - width - theme.GAP
        area = column.take_last(max(theme.BUTTON_HEIGHT, ui.paragraph_height(text, room, theme.BODY)), 10)
        ui.paragraph(text, area.move_to(width=room), theme.BODY, middle=True)
        place = FRect(0, 0, width, theme.BUTTON_HEIGHT).move_to(midright=area.midright)
        button(
            ui,
            place,
            label,
            partial(self._practise, self.person, kind),
            "primary",
            key="practise",
            icon="bulb",
        )


def _likeness(rating: Rating) -> tuple[Opponent, Message]:
    weaker, stronger = rating.neighbours
    below, above = OPPONENTS[weaker] if weaker else None, OPPONENTS[stronger]
    if key := rating.plays_like:
        return OPPONENTS[key], msg("You play like {name}.", name=OPPONENTS[key].name)
    if below:
        return above, msg("You play between {weaker} and {stronger}.", weaker=below.name, stronger=above.name)
    first = OPPONENTS[next(iter(RIVALS))]  # on the ladder
    return first, msg("Your first goal is {name}.", name=first.name)


def _movement(gain: int) -> Text:
    if gain > 0:
        return msg("Up {number} with your last match.", number=gain)
    return msg("Down {number} with your last match.", number=-gain) if gain else ""


def _costliest(kind: ChoiceKind, share: int) -> Message:
    match kind:
        case "draw":
            return msg("Choosing a pile costs you most: {share}% of what you give away.", share=share)
        case "call":
            return msg("Calling costs you most: {share}% of what you give away.", share=share)
        case "lay-down":
            return msg("Laying down costs you most: {share}% of what you give away.", share=share)
    return msg("Discarding costs you most: {share}% of what you give away.", share=share)


def _draw_chart(ui: Ui, area: FRect, ratings: Sequence[tuple[Summary, Rating]]) -> None:
    """A dot for each match with its margin as a bar, and each opponent's face at its own height."""
    axis, foot = ui.text_width(figure(8888), theme.SMALL) + 10, line_height(ui, theme.SMALL) + 8
    plot = FRect(area.left + axis, area.top + _FACE / 2, 0, area.height - _FACE / 2 - foot)
    plot.width = area.right - plot.left - _FACE * _FACES_ACROSS - 10
    least = min(*OPPONENT_RATINGS.values(), *(each.value - each.margin for _, each in ratings))
    low = max(0, least - 1) // 200 * 200

    def height(value: float) -> float:
        return mix(plot.bottom, plot.top, clamp((value - low) / (TOP - low)))

    for value in range(TOP, low - 1, -200 if TOP - low <= 1400 else -400):
        ui.rule(plot.left, area.right, height(value))
        ui.text(figure(value), (plot.left - 8, height(value)), theme.SMALL, "right")
    for at, (key, value) in enumerate(OPPONENT_RATINGS.items()):
        x = plot.right + 10 + _FACE * (at % _FACES_ACROSS + 0.5)
        ui.emblem(OPPONENTS[key].portrait, (x, height(value)), _FACE)
    last = len(ratings) - 1
    points = [
        (mix(plot.left + 14, plot.right - 10, at / last if last else 1), height(each.value))
        for at, (_, each) in enumerate(ratings)
    ]
    for (x, _), (_, each) in zip(points, ratings, strict=True):
        top, bottom = height(each.value + each.margin), height(each.value - each.margin)
        ui.box(FRect(x - 4, top, 8, max(1, bottom - top)), theme.BUFF, 4)
    if last:
        ui.polyline(points, theme.IVORY)
        ui.text(day_phrase(ratings[0][0].saved), (plot.left, area.bottom - foot / 2 + 3), theme.SMALL)
    for point in points:
        ui.box(around(point, 9, 9), theme.IVORY, 4.5, theme.PAPER)
    ui.text(day_phrase(ratings[-1][0].saved), (plot.right, area.bottom - foot / 2 + 3), theme.SMALL, "right")
