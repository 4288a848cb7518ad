"""A row of portraits, each over a name card with its wins and last places."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.analysis.leaders import Form, leaders
from game.players.sitting import HUMAN
from game.text.messages import Message, msg
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.widgets.buttons import button
from scenes.widgets.choices import badge, clicking
from scenes.widgets.text_layout import Column, line_height

FORM_KEY = msg("The discs are places in the last matches, newest first.")
_LAST, _WIDEST, _LARGEST_FACE, _ARROW, _GAP, _PADDING = 5, 230, 200, 40, 8, 6
_NAME, _WINS, _PLACE = theme.Style("bold", 20), theme.LABEL.sized(15), theme.Style("bold", 14)


class Faces:
    """As many as fit, with arrows to the rest."""

    def __init__(self, open_person: Callable[[Form], object]) -> None:
        self._open, self._first = open_person, 0

    def card_height(self, ui: Ui, everyone: Sequence[Form]) -> float:
        discs = line_height(ui, _PLACE) + 8 if any(each.places for each in everyone) else 0
        return line_height(ui, _NAME, _WINS) + discs + 2 * _PADDING

    def draw(self, ui: Ui, area: FRect, everyone: Sequence[Form]) -> None:
        needed = _GAP + 2 * _PADDING + max(_card_width(ui, each) for each in everyone)
        count = len(everyone)
        if needed * count > area.width + _GAP:
            count = max(1, int((area.width - 2 * _ARROW - _GAP) / needed))
            self._draw_arrows(ui, area, count, len(everyone))
            area = area.inflate(-2 * (_ARROW + _GAP), 0)
        self._first = max(0, min(self._first, len(everyone) - count))
        step, ahead = min(max(_WIDEST, needed), (area.width + _GAP) / count), leaders(everyone)
        card = self.card_height(ui, everyone)
        size = round(min(_LARGEST_FACE, area.height - card + 6, step - _GAP))
        for at, form in enumerate(everyone[self._first : self._first + count]):
            centre = (area.centerx + step * (at - (count - 1) / 2), area.centery)
            self._draw_one(ui, around(centre, step - _GAP, size + card - 6), size, form, form in ahead)

    def _draw_arrows(self, ui: Ui, area: FRect, shown: int, count: int) -> None:
        for icon, name, x, step, can in (
            ("left", msg("Previous page"), area.left, -shown, self._first > 0),
            ("right", msg("Next page"), area.right - _ARROW, shown, self._first + shown < count),
        ):
            place, turn = FRect(x, area.centery - 30, _ARROW, 60), partial(self._turn, step)
            button(
                ui, place, "", turn, key=f"faces {icon}", icon=icon, refusal=None if can else "", name=name
            )

    def _turn(self, step: int) -> None:
        self._first += step

    def _draw_one(self, ui: Ui, area: FRect, size: int, form: Form, leads: bool) -> None:
        key, face = f"person:{form.player.person_id}", (area.centerx, area.top + size / 2)
        is_lit = form.player.level == HUMAN and ui.lit(key)
        if form.player.level == HUMAN:
            ui.add(Target(key, area, clicking(ui, partial(self._open, form))))
        if leads:
            ui.lamplight(around(face, size * 1.9, size * 1.5))
        ui.emblem(form.player.emblem, face, size, "glad" if leads else "calm")
        card = FRect(area.left, area.top + size - 6, area.width, area.height - size + 6)
        ui.slip(
            card, theme.IVORY if leads or is_lit else theme.PAPER, theme.GOLD if is_lit else theme.PAPER_EDGE
        )
        if leads:
            badge(
                ui, (face[0] + size * 0.4, area.top + size * 0.2), "trophy", theme.IVORY, max(28, size * 0.26)
            )
        with ui.on_paper():
            column = Column(ui, card.inflate(-2 * _PADDING + 2, -2 * _PADDING), "centre")
            column.write(form.player.shown_name, _NAME.tinted(theme.IVORY) if leads else _NAME)
            column.write(wins_phrase(form), _WINS, 3)
            draw_recent_places(ui, column.rest, form.places)


def _card_width(ui: Ui, form: Form) -> float:
    discs = _disc(ui) * min(_LAST - 1, len(form.places))
    return max(ui.text_width(form.player.shown_name, _NAME), ui.text_width(wins_phrase(form), _WINS), discs)


def _disc(ui: Ui) -> float:
    return line_height(ui, _PLACE) + 4


def wins_phrase(form: Form) -> Message:
    if not form.places:
        return msg("No result yet")
    if not form.is_ranked:
        return msg("Plays alone")
    return msg("Won {wins} of {played}", wins=form.wins, played=len(form.places))


def draw_recent_places(ui: Ui, area: FRect, places: Sequence[int]) -> None:
    """A win is a filled disc, and any other place a ring."""
    step = _disc(ui)
    last = places[: min(_LAST, int(area.width / step))]
    for at, place in enumerate(last):
        disc = around((area.centerx + step * (at - (len(last) - 1) / 2), area.centery), step - 2, step - 2)
        ui.box(disc, theme.RIBBON[1] if place == 1 else theme.CLEAR, step / 2 - 1, theme.OUTLINE)
        ui.text(str(place), disc.center, _PLACE.tinted(theme.PAPER) if place == 1 else _PLACE, "centre")
