"""The house rules on which families most often differ, as questions in pictures."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.interface import Rules
from game.core.rule_schema import Example, QuizQuestion, Reply
from game.text.messages import msg
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.widgets import pictures
from scenes.widgets.choices import columns, lift, tile

_COLUMNS, _WIDEST_REPLY, _PICTURE = 3, 340, 108
_TOPIC, _ANSWER = theme.NOTE.sized(15), theme.STRONG.sized(22).tinted(theme.IVORY)
_REPLY = theme.TITLE.sized(26)


def _given(question: QuizQuestion, rules: Rules) -> Reply | None:
    return next((reply for reply in question.replies if reply.holds(rules)), None)


def draw_answers(
    ui: Ui, area: FRect, quiz: Sequence[QuizQuestion], rules: Rules, ask: Callable[[int], object]
) -> None:
    """How `rules` answer each question. Each is the target "question NUMBER"."""
    rows = math.ceil(len(quiz) / _COLUMNS)
    height = (area.height - theme.GAP * (rows - 1)) / rows
    for number, question in enumerate(quiz):
        row, column = divmod(number, _COLUMNS)
        line = FRect(area.left, area.top + (height + theme.GAP) * row, area.width, height)
        place, reply = columns(line, _COLUMNS)[column], _given(question, rules)
        tile(ui, f"question {number}", place, partial(ask, number))
        _draw_example(ui, (reply or question.replies[0]).example, (place.left + 61, place.centery - 2), 58)
        label, width = reply.label if reply else msg("Your own way"), place.width - _PICTURE - 16
        above = ui.paragraph_height(question.topic, width, _TOPIC)
        below = ui.paragraph_height(label, width, _ANSWER)
        top = max(place.top, place.centery - (above + below) / 2)
        words = FRect(place.left + _PICTURE + 12, top, width, above)
        ui.paragraph(question.topic, words, _TOPIC)
        ui.paragraph(label, FRect(words.bottomleft, (width, place.bottom - words.bottom)), _ANSWER)


def draw_question(
    ui: Ui, area: FRect, question: QuizQuestion, rules: Rules, answer: Callable[[Reply], object]
) -> None:
    """Each reply is the target "reply NUMBER". The one that `rules` give is ticked."""
    replies, given = question.replies, _given(question, rules)
    stage = around(area.center, min(area.width, _WIDEST_REPLY * len(replies)), min(area.height, 440))
    ui.text(question.text, (area.centerx, stage.top + 24), theme.HEADING.sized(30), "centre", area.width)
    places = columns(FRect(stage.left, stage.top + 64, stage.width, stage.height - 64), len(replies), 14)
    width = places[0].width - 20
    label = max(ui.paragraph_height(reply.label, width, _REPLY) for reply in replies)
    detail = max(
        ui.paragraph_height(reply.detail, width, theme.BODY) if reply.detail else 0 for reply in replies
    )
    height = min(width * 0.52, places[0].height - label - detail - 50)
    top = places[0].centery + (height + 34 - label - detail) / 2
    for number, (reply, place) in enumerate(zip(replies, places, strict=True)):
        key = f"reply {number}"
        tile(ui, key, place, partial(answer, reply), reply is given, default=reply is given)
        raised = lift(ui, key, 6)
        _draw_example(ui, reply.example, (place.centerx, top - 34 - height / 2 - raised), height)
        words = FRect(place.left + 10, top, width, label)
        ui.paragraph(reply.label, words, _REPLY, "centre")
        if reply.detail:
            ui.paragraph(reply.detail, FRect(words.bottomleft, (width, detail)), theme.BODY, "centre")


def _draw_example(ui: Ui, example: Example, centre: Point, height: float) -> None:
    height *= 0.88 if len(example.cards) > 4 else 1  # so that the widest fan stays on its tile
    pictures.fan(ui, example.cards, centre, height, example.wilds)
    for coin in range(example.coins):
        across = (coin - (example.coins - 1) / 2) * height * min(0.34, 1 / example.coins)
        pictures.draw_coin(ui, (centre[0] + across, centre[1] + height * 0.44), height * 0.3)
