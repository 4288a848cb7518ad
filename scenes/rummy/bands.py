"""The paper bands that lie across the foot of a group of cards, and say what it is or what it costs."""

from pygame import FRect

from game.text.messages import Text, plural_msg
from game.text.numbers import figure
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.reuse import reused

HEIGHT = 21

_WORDS = theme.LABEL.tinted(theme.PENCIL)
_REASON = theme.SMALL.tinted(theme.PENCIL)


def _draw_paper(ui: Ui, area: FRect, colour: str, lit: bool) -> None:
    ui.box(area, colour, 3, theme.GOLD if lit else theme.SOFT_PENCIL, 2 if lit else 1)


@reused
def draw_band(ui: Ui, area: FRect, text: Text, icon: str, colour: str, lit: bool) -> None:
    """The icon is left out where the words need its room."""
    _draw_paper(ui, area, colour, lit)
    aside = 9 if icon and ui.fits(text, _WORDS, area.width - 28) else 0
    words = ui.text(
        text, (area.centerx + aside, area.centery), _WORDS, "centre", area.width - 6 - 2.4 * aside
    )
    if aside:
        ui.icon(icon, (words.left - 11, area.centery), 13, theme.PENCIL)


def draw_foot(ui: Ui, cards: FRect, text: Text, brief: Text, icon: str, colour: str) -> None:
    """Across cards that have been laid down. Where they are too narrow for `text`, it says `brief`."""
    area = FRect(0, 0, round(cards.width) + 2, HEIGHT - 2)
    area.midbottom = cards.centerx, cards.bottom + 3
    draw_band(ui, area, text if ui.fits(text, _WORDS, area.width - 10) else brief, icon, colour, False)


@reused
def draw_costs(ui: Ui, area: FRect, costs: tuple[int | None, ...], step: float, lit: bool) -> None:
    """Each under the part of its card that shows."""
    _draw_paper(ui, area, theme.BUFF, lit)
    for place, cost in enumerate(costs):
        left = area.left + step * place
        if place:
            ui.box(FRect(left, area.top + 4, 1, area.height - 8), theme.PAPER_EDGE, 0)
        if cost is not None:
            x = (left + (area.right if place == len(costs) - 1 else left + step)) / 2
            text = _short(cost) if ui.text_width(_short(50), _WORDS) <= step - 8 else figure(cost)
            ui.text(text, (x, area.centery), _WORDS, "centre")


def _short(cost: int) -> Text:
    return plural_msg("{count} pt", "{count} pts", cost)


def draw_objection(ui: Ui, band: FRect, reason: Text, lit: bool) -> FRect:
    """The band grows upwards to hold the reason. Returns its area."""
    tall = max(HEIGHT, ui.paragraph_height(reason, band.width - 10, _REASON) + 5)
    area = FRect(band.left, band.bottom - tall, band.width, tall)
    _draw_paper(ui, area, theme.PINK_PAPER, lit)
    ui.paragraph(reason, area.inflate(-10, 0), _REASON, "centre", middle=True)
    return area


@reused
def draw_loose_total(ui: Ui, area: FRect, cost: int) -> None:
    colour = theme.CREAM if cost else theme.GOOD
    ui.text(str(cost), (area.centerx, area.top + 14), theme.TITLE.sized(28).tinted(colour), "centre")
    words = FRect(area.left, area.top + 28, area.width, 36)
    ui.paragraph(
        plural_msg("point\nloose", "points\nloose", cost), words, theme.PRINTED.tinted(colour), "centre"
    )
