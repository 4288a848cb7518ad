"""One seat's line in the standings, at the end of a round."""

from typing import NamedTuple

from pygame import FRect

from game.core.interface import Mood
from game.hosting.reactions import REACTIONS
from game.players.sitting import Player
from game.seat.standings import PLACES
from game.text.messages import Text, msg
from game.text.numbers import figure
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.paint.reuse import reused
from scenes.table.reactions import draw_reaction_face

_NAME, _POINTS = theme.Style("bold", 21, theme.INK), theme.Style("semibold", 15, theme.BLUE_INK)
_PLACE, _TOTAL = theme.Style("bold", 12, theme.INK), theme.Style("bold", 32, theme.PENCIL)


class Standing(NamedTuple):
    player: Player
    mood: Mood
    place: int
    total: int
    points: int | None  # in this round, once they are counted
    lit: bool
    reaction: str
    round_word: str


def standing_height(ui: Ui, large: bool) -> float:
    return ui.type_size(_NAME) + ui.type_size(_POINTS) + (34 if large else 12)


@reused
def draw_standing(ui: Ui, area: FRect, standing: Standing) -> None:
    face = min(area.height + 2, area.width / 5)
    ui.slip(
        FRect(area.left + 14, area.top, area.width - 14, area.height),
        theme.IVORY if standing.lit else theme.BUFF,
    )
    at = (area.left + face / 2 - 2, area.centery)
    if standing.reaction:
        draw_reaction_face(ui, standing.reaction, at, face + 14)
    else:
        ui.emblem(standing.player.emblem, at, face, standing.mood)
        _draw_place(ui, around(at, face, face), standing.place)
    style = _TOTAL.sized(40) if area.height > 64 and area.width > 250 else _TOTAL
    total = ui.text(figure(standing.total), (area.right - 10, area.centery), style, "right")
    words = FRect(area.left + face + 6, area.top, total.left - area.left - face - 12, area.height)
    below = _second_line(ui, standing, words.width)
    name = _NAME if ui.fits(standing.player.shown_name, _NAME, words.width) else _NAME.sized(15)
    raised = ui.type_size(_POINTS) / 2 + 1 if below else 0
    ui.text(standing.player.shown_name, (words.left, area.centery - raised), name, width=words.width)
    if below:
        ui.text(below, (words.left, area.centery + ui.type_size(name) / 2 + 1), _POINTS, width=words.width)


def _second_line(ui: Ui, standing: Standing, width: float) -> Text:
    if standing.reaction:
        return REACTIONS[standing.reaction]
    if standing.points is None:
        return ""
    points = figure(standing.points, signed=True)
    if standing.round_word == "hand":
        told = msg("{points} this hand", points=points)
    else:
        told = msg("{points} this round", points=points)
    return told if ui.text_width(told, _POINTS) <= width else points


def _draw_place(ui: Ui, face: FRect, place: int) -> None:
    text, leads = PLACES[place - 1], place == 1
    token = around(face.midbottom, ui.text_width(text, _PLACE) + 10, ui.type_size(_PLACE) + 3).move(0, -3)
    ui.box(
        token,
        theme.RIBBON[1] if leads else theme.PAPER,
        token.height / 2,
        theme.IVORY if leads else theme.INK,
    )
    ui.text(text, token.center, _PLACE.tinted(theme.IVORY) if leads else _PLACE, "centre")
