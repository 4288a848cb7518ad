"""The card that stands at each seat, with a face, a name and a score."""

from typing import NamedTuple

from pygame import FRect

from game.core.interface import Mood
from game.players.sitting import Player
from game.text.messages import Text, context_msg, joined
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.reuse import reused
from scenes.table.layout import LARGE_NAME, LARGE_SCORE, NAME, SCORE
from scenes.widgets.captions import level_title

FACE_BELOW = 46
_PORTRAIT = 14  # how much larger a portrait is, so that its expression can be read


class NameCard(NamedTuple):
    player: Player
    mood: Mood
    about: tuple[Text, ...]  # as far as they fit
    lit: bool
    deals: bool
    is_out: bool


def is_narrow(area: FRect) -> bool:
    """On the television, the face then hangs below the card, and leaves all of it to the name."""
    return area.width < 185


@reused
def draw_name_card(ui: Ui, area: FRect, card: NameCard, television: bool) -> None:
    player, below = card.player, television and is_narrow(area)
    paper = area if below else FRect(area.left + 14, area.top + 1, area.width - 14, area.height - 2)
    if card.lit:
        ui.glow(paper, theme.IVORY + "c0", 12, 4)
    if card.lit and television:
        ui.slip(paper.inflate(6, 8), theme.RIBBON[1], theme.IVORY)
    else:
        ui.slip(paper, theme.IVORY if card.lit else theme.BUFF)
    if below:
        size: float = FACE_BELOW
        face, words = (area.left + size / 2, area.bottom + size / 2 + 4), area.inflate(-12, 0)
    else:
        usual = min(area.height, area.width / 4)
        size = usual + max(_PORTRAIT if player.has_portrait else 0, 10 if card.lit else 0)
        face = (area.left + (usual - (_PORTRAIT if player.has_portrait else 0)) / 2 - 1, area.centery)
        words = FRect(area.left + usual + 6, area.top, area.width - usual - 9, area.height)
    face = (max(face[0], size / 2 + 5), face[1])  # inside the window
    if card.is_out:
        ui.icon("burst", face, size + 10, theme.RIBBON[0])
    ui.emblem(player.emblem, face, size, "glad" if card.is_out else card.mood)
    name, score = (LARGE_NAME, LARGE_SCORE) if television else (NAME, SCORE)
    if card.lit and television:
        name, score = name.tinted(theme.IVORY), score.tinted(theme.IVORY)
    _draw_words(ui, words, card, name, score)
    left, tokens = face[0] - size * 0.42, size * 0.42
    if player.stand_in:
        ui.icon("computer", _draw_token(ui, (left, face[1] + tokens), 18), 12, theme.INK)
    if card.deals:
        style = theme.Style("serif-bold", 11, theme.INK)
        at = _draw_token(ui, (left + 2, face[1] + (tokens if below else -tokens)), ui.type_size(style) + 7)
        ui.text(context_msg("the dealer’s token", "D"), at, style, "centre")


def _draw_words(ui: Ui, area: FRect, card: NameCard, name: theme.Style, score: theme.Style) -> None:
    player = card.player
    name = name if ui.fits(player.shown_name, name, area.width) else name.sized(NAME.size)
    ui.text(
        player.shown_name, (area.left, area.centery - ui.type_size(score) / 2 - 1), name, width=area.width
    )
    facts = [*card.about, level_title(player.bot)] if player.bot and not player.rival else list(card.about)
    while facts[1:] and ui.text_width(joined(" · ", facts), score) > area.width:
        facts.pop()
    ui.text(
        joined(" · ", facts), (area.left, area.centery + ui.type_size(name) / 2 + 1), score, width=area.width
    )


def _draw_token(ui: Ui, centre: Point, size: float) -> Point:
    ui.box(around(centre, size, size), theme.PAPER, size / 2, theme.INK)
    return centre
