"""Reactions from the phones, each shown at its sender's seat for a moment."""

from pygame import FRect

from assets.reactions import reaction
from game.hosting.host import AnyHost
from game.hosting.reactions import REACTIONS, Reactions
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.cache import cached
from scenes.paint.canvas import Point
from scenes.paint.reuse import reused

_reaction = cached(reaction)
_WORDS = theme.Style("bold", 24, theme.PENCIL)
_FACE = 60


class ReactionTimer:
    def __init__(self, app: App, host: AnyHost) -> None:
        self.app, self.host = app, host
        self.since: dict[int, float] = {}

    def follow(self, showing: Reactions) -> None:
        self.since = {seat: self.since.get(seat, self.app.now) for seat, _ in showing}

    def update(self) -> None:
        for seat in [seat for seat, at in self.since.items() if self.app.now - at >= theme.REACTION_TIME]:
            del self.since[seat]
            self.host.end_reaction(seat)


def draw_reaction_face(ui: Ui, key: str, centre: Point, size: float) -> None:
    ui.image(_reaction(key, ui.px(size)), centre)


@reused
def draw_reaction(ui: Ui, key: str, name: FRect) -> None:
    """In a bubble under a name card, and no wider than that."""
    words, width = REACTIONS[key], _FACE + 30 + ui.text_width(REACTIONS[key], _WORDS)
    bubble = FRect(0, name.bottom + 8, min(width, name.width), _FACE + 10).move_to(centerx=name.centerx)
    ui.glow(bubble.move(0, 3), theme.CARD_SHADOW, 6, 20)
    ui.box(bubble, theme.IVORY, 20)
    ui.icon("tail up", (bubble.left + 34, bubble.top - 3), 18, theme.IVORY)
    if width <= name.width:
        draw_reaction_face(ui, key, (bubble.left + 8 + _FACE / 2, bubble.centery), _FACE)
        ui.text(words, (bubble.left + _FACE + 16, bubble.centery), _WORDS)
    else:
        draw_reaction_face(ui, key, bubble.center, _FACE)
