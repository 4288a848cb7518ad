"""The paper bands that lie along the foot of a group of cards, and say what it is."""

from pygame import FRect

from game.players.sitting import Player
from game.text.messages import Text
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.reuse import reused
from scenes.table.slots import Pose

_WORDS = theme.LABEL.sized(15).tinted(theme.PENCIL)
_REASON = theme.SMALL.tinted(theme.PENCIL)


def height(ui: Ui) -> float:
    return round(ui.type_size(_WORDS)) + 6


def holds(ui: Ui, band: FRect, text: Text) -> bool:
    return ui.text_width(text, _WORDS) <= band.width - 6


def _draw_paper(ui: Ui, area: FRect, colour: str, lit: bool) -> None:
    ui.box(area, colour, 3, theme.GOLD if lit else theme.SOFT_PENCIL, 2 if lit else 1)


@reused
def draw_band(ui: Ui, area: FRect, text: Text, icon: str, colour: str, lit: bool) -> None:
    """The icon is left out where the words need its room."""
    _draw_paper(ui, area, colour, lit)
    aside = 9 if icon and ui.text_width(text, _WORDS) <= area.width - 28 else 0
    words = ui.text(
        text, (area.centerx + aside, area.centery), _WORDS, "centre", area.width - 6 - 2.4 * aside
    )
    if aside:
        ui.icon(icon, (words.left - 11, area.centery), 13, theme.PENCIL)


def draw_foot(ui: Ui, cards: FRect, text: Text, brief: Text, colour: str) -> None:
    """Under cards that have been laid down. Where they are too narrow for `text`, it says `brief`."""
    area = FRect(0, cards.bottom, round(cards.width) + 2, height(ui)).move_to(centerx=cards.centerx)
    draw_band(ui, area, text if holds(ui, area, text) else brief, "", colour, False)


def draw_objection(ui: Ui, band: FRect, reason: Text, lit: bool) -> FRect:
    """The band grows upwards to hold the reason. Returns its area."""
    tall = max(band.height, ui.paragraph_height(reason, band.width - 10, _REASON) + 5)
    area = FRect(band.left, band.bottom - tall, band.width, tall)
    _draw_paper(ui, area, theme.PINK_PAPER, lit)
    ui.paragraph(reason, area.inflate(-10, 0), _REASON, "centre", middle=True)
    return area


def draw_credit(ui: Ui, pose: Pose, player: Player) -> None:
    """A card that was laid off wears the face of whoever did so."""
    ui.emblem(player.emblem, pose.point(0.17, 0.89), 30 if pose.height > 130 else 20)
