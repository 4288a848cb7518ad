"""The code that phones scan, as a picture."""

from pygame import FRect, Surface, image, transform

from game.text.messages import msg
from scenes import theme
from scenes.core.ui import Ui
from scenes.match.phones import Phones
from scenes.paint.cache import cached
from scenes.paint.canvas import around
from scenes.widgets.panels import BINDING, paper

_CODE_SIZE = 280


@cached
def code_image(link: str, most: int) -> Surface:
    from phones.code import squares

    rows = squares(link)
    small = image.frombytes(b"".join(rows), (len(rows), len(rows)), "P")
    small.set_palette([(255, 255, 255), (0, 0, 0)])
    return transform.scale_by(small, most // len(rows))


def draw_join_code(ui: Ui, phones: Phones) -> None:
    """Between rounds or matches, for as long as someone asks for it from their phone."""
    if (room := phones.room) is None or not room.shows_code:
        return
    ui.darken(theme.BEHIND_DIALOG)
    area = around(ui.area.center, _CODE_SIZE + 120, _CODE_SIZE + BINDING + 70)
    with paper(ui, area, msg("Scan to join")):
        ui.image(
            code_image(room.server.link, ui.px(_CODE_SIZE)),
            (area.centerx, area.top + BINDING + 8 + _CODE_SIZE / 2),
        )
        words = FRect(area.left + 12, area.bottom - 60, area.width - 24, 54)
        ui.paragraph(
            msg("Point your phone’s camera at the code, and open the link."),
            words,
            theme.BODY,
            "centre",
            True,
        )
