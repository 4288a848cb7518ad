"""The last move as large cards, for a room that is watching the television."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from assets.deck import ASPECT
from game.core.cards import Card
from game.players.sitting import Player
from game.text.messages import Text
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.paint.easing import ease_out
from scenes.table.slots import Pose

_NAME, _VERB = theme.TITLE, theme.Style("semibold", 26)
_HEAD, _FOOT, _GAP, _TALLEST = 62, 46, 22, 220


class Action(NamedTuple):
    """One part of a move. With no `card`, it is shown by its `picture`, or else by a card's back."""

    verb: Text
    card: Card | None = None
    wild: bool = False
    picture: Callable[[Ui, FRect], None] | None = None


class LastMove(NamedTuple):
    seat: int
    actions: tuple[Action, ...]


def draw_last_move(ui: Ui, area: FRect, player: Player, move: LastMove, most: int, since: float) -> None:
    """There is room for the `most` actions that a move can have. The latest was made `since` then."""
    ui.box(area, theme.WELL, theme.PANEL_RADIUS)
    name = _NAME if ui.fits(player.shown_name, _NAME, area.width - 74) else theme.HEADING
    width = min(ui.text_width(player.shown_name, name), area.width - 74)
    left, y = area.centerx - (width + 54) / 2, area.top + _HEAD / 2 + 1
    ui.emblem(player.emblem, (left + 22, y), 44)
    ui.text(player.shown_name, (left + 54, y), name, width=width + 1)
    height = round(min(_TALLEST, area.height - _HEAD - _FOOT, (area.width / most - _GAP) / ASPECT))
    step, y = height * ASPECT + _GAP, area.centery + (_HEAD - _FOOT) / 2

    def draw_actions() -> None:
        for number, action in enumerate(move.actions):
            pose = Pose(area.centerx + step * (number - (most - 1) / 2), y, height)
            arrived = ease_out(ui.progress(since, theme.TRAVEL)) if action is move.actions[-1] else 1
            with ui.faded(arrived):
                if action.picture:
                    action.picture(ui, around(pose.centre, height * ASPECT, height))
                else:
                    ui.card(action.card, pose.centre, height, action.wild)
            ui.text(action.verb, (pose.x, pose.area.bottom + _FOOT / 2), _VERB, "centre", step - 4)

    ui.animate(draw_actions)
