"""What marks a seat: its name card, and the slips of paper that are left by its cards."""

from collections.abc import Callable

from pygame import FRect

from game.interface import Mood
from game.sitting import Player
from scenes import theme
from scenes.paint.canvas import Point, around
from scenes.paint.reuse import reused
from scenes.table.layout import SeatPlace
from scenes.ui import Ui
from scenes.words import level_title

_NAME = theme.Style("bold", 15, theme.INK)
_USUAL_HEIGHT, _PORTRAIT = 38, 14
_SLIP = theme.SMALL.tinted(theme.PENCIL)


@reused
def draw_name_card(
    ui: Ui,
    area: FRect,
    player: Player,
    mood: Mood,
    about: tuple[str, ...],
    lit: bool,
    dealer: bool,
) -> None:
    """A long name takes the second line as well."""
    card = FRect(area.left + 14, area.top + 1, area.width - 14, area.height - 2)
    if lit:
        ui.glow(card, theme.IVORY + "c0", 12, 4)
    ui.slip(card, theme.IVORY if lit else theme.BUFF)
    roomy = ui.fits(player.name, _NAME, area.width - area.height - 9)
    face = area.height if roomy else min(area.height, _USUAL_HEIGHT)
    larger = _PORTRAIT * bool(player.rival)  # so that its expression can be read
    ui.emblem(
        player.emblem, (area.left + (face - larger) / 2 - 1, area.centery), face + max(larger, 10 * lit), mood
    )
    words = FRect(area.left + face + 6, area.top, area.width - face - 9, area.height)
    grown = area.height / _USUAL_HEIGHT
    name = _NAME.sized(round(_NAME.size * grown))
    name = name if ui.fits(player.name, name, words.width) else _NAME
    if ui.fits(player.name, name, words.width):
        ui.text(player.name, (words.left, area.centery - 8 * grown), name, width=words.width)
        style = theme.SMALL.sized(theme.SMALL.size * grown).tinted(theme.SOFT_PENCIL)
        facts = [*about, level_title(player.bot)] if player.bot and not player.rival else list(about)
        while facts[1:] and not ui.fits(" · ".join(facts), style, words.width):
            facts.pop()
        if ui.fits(facts[0], style, words.width):
            ui.text(" · ".join(facts), (words.left, area.centery + 9 * grown), style, width=words.width)
    else:
        ui.paragraph(player.name, words, _NAME, middle=True)
    if player.stand_in:
        _draw_token(ui, (area.left + 2, area.bottom - 4), lambda at: ui.icon("computer", at, 12, theme.INK))
    if dealer:
        style = theme.Style("serif-bold", 11, theme.INK)
        _draw_token(ui, (area.left + 2 - larger, area.top + 3), lambda at: ui.text("D", at, style, "centre"))


def draw_place(ui: Ui, area: FRect) -> None:
    """Round a name and the cards that are its, with the labels at their feet."""
    ui.box(area.inflate(14, 28).move(0, 9), theme.CHOSEN_WASH)


def _draw_token(ui: Ui, centre: Point, draw_mark: Callable[[Point], object]) -> None:
    ui.box(around(centre, 18, 18), theme.PAPER, 9, theme.INK)
    draw_mark(centre)


@reused
def draw_note(ui: Ui, centre: Point, text: str, width: float, colour: str = theme.PAPER) -> None:
    """A few words on a slip of paper."""
    area = around(centre, min(width, ui.text_width(text, _SLIP) + 14), 19)
    ui.slip(area, colour)
    ui.text(text, area.center, _SLIP, "centre", area.width - 6)


@reused
def draw_shout(ui: Ui, name: FRect, room: FRect, player: Player, text: str, grown: float) -> None:
    """The face on the name card leaps out in a ring of sparks, with its words where its cards were."""
    size = name.height + _PORTRAIT * bool(player.rival)
    face = (name.left + name.height - size / 2 - 5, name.centery)
    ui.icon("burst", face, size + 4 * round(1 + 3 * grown), theme.RIBBON[0])
    ui.emblem(player.emblem, face, size, "glad")
    if not text:
        return
    style = theme.TITLE.sized(27).tinted(theme.RED_INK)
    bubble = FRect(name.left, 0, ui.text_width(text, style) + 30, 46)
    if SeatPlace(name, room).in_a_row:
        bubble.midleft = room.left + 12, name.centery
        tail, tip = "tail left", (bubble.left - 4, bubble.centery)
    elif room.top < name.top:
        bubble.bottom = name.top - 30
        tail, tip = "tail down", (bubble.left + 24, bubble.bottom + 4)
    else:
        bubble.topleft = max(name.left + 12, room.left + 8), name.bottom + 18
        tail, tip = "tail up", (bubble.left + 24, bubble.top - 4)
    with ui.faded(grown):
        ui.glow(bubble.move(0, 2), theme.CARD_SHADOW, 5, 18)
        ui.box(bubble, theme.IVORY, 18)
        ui.icon(tail, tip, 20, theme.IVORY)
        ui.text(text, bubble.center, style, "centre")
