"""Choosing a computer player from a row of faces, weakest to strongest."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from game.players.rivals import OPPONENTS
from game.seat.spoken import titled
from game.text.messages import msg
from scenes import theme
from scenes.core.ui import Ui
from scenes.widgets.captions import level_title
from scenes.widgets.choices import columns, tile

FACES_HEIGHT = 262
_FACE, _LEVELS, _PORTRAIT = 92, 40, 116


def opponent_choice(
    ui: Ui,
    area: FRect,
    bots: Sequence[str],
    chosen: str,
    choose: Callable[[str], object],
    seated: Collection[str] = (),
) -> None:
    """Each is the target "opponent:BOT". Under the row is whoever is pointed at, or else the `chosen` one."""
    width = min(area.width, 130 * len(bots))
    strip = FRect(area.centerx - width / 2, area.top + 6, width, _FACE)
    places = dict(zip(bots, columns(strip, len(bots), 5), strict=True))
    for bot, place in places.items():
        taken = msg("{name} is already at this table.", name=OPPONENTS[bot].name)
        press = partial(ui.app.scene.refuse, taken) if bot in seated else partial(choose, bot)
        name = titled(OPPONENTS[bot].name, [level_title(OPPONENTS[bot].level), OPPONENTS[bot].habit])
        tile(ui, f"opponent:{bot}", place, press, bot == chosen, default=bot == chosen, label=name)
        with ui.faded(0.3 if bot in seated else 1):
            size = min(place.size) - 6
            ui.emblem(OPPONENTS[bot].portrait, place.center, size, "glad" if bot == chosen else "calm")
    with ui.unspoken():
        _draw_captions(ui, area, places, chosen)


def _draw_captions(ui: Ui, area: FRect, places: dict[str, FRect], chosen: str) -> None:
    for level, of_level in groupby(places, lambda bot: OPPONENTS[bot].level):
        first, *others = (places[bot] for bot in of_level)
        span = first.unionall(others)
        ui.box(FRect(span.left + 4, span.bottom + 7, span.width - 8, 3), theme.OUTLINE, 1.5)
        ui.text(level_title(level), (span.centerx, span.bottom + 26), theme.LABEL, "centre")
    shown = OPPONENTS[next((bot for bot in places if ui.lit(f"opponent:{bot}")), chosen)]
    width = min(area.width, 520 * ui.pen.text_scale)
    about = FRect(area.centerx - width / 2, area.top + 6 + _FACE + _LEVELS + 8, width, _PORTRAIT)
    ui.emblem(shown.portrait, (about.left + _PORTRAIT / 2, about.centery), _PORTRAIT)
    left = about.left + _PORTRAIT + 18
    ui.text(shown.name, (left, about.top + 26), theme.TITLE.sized(28))
    ui.paragraph(shown.habit, FRect(left, about.top + 48, about.right - left, about.height - 48), theme.BODY)
