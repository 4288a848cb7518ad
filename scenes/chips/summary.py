"""A seat's row in the summary of a hand: why its pile changed, and the cards that it had left."""

from pygame import FRect

from game.chips.view import ChipView
from game.phrases import figure
from scenes import theme
from scenes.chips import words
from scenes.table.seats import face_up
from scenes.table.slots import draw_still
from scenes.ui import Ui

_TALLEST_CARDS = 80
_USUAL_REASONS = 4


def draw_account(ui: Ui, seat: int, area: FRect, view: ChipView) -> None:
    left = FRect(area.topleft, (area.width * 0.64, area.height))
    cells = [
        (figure(change, signed=True), why, theme.GOOD if change > 0 else theme.CREAM)
        for why, change in words.account(view, seat).items()
    ]
    if view.piles[seat] < 0:
        cells.append((f"Owes {-view.piles[seat]}", "In debt now", theme.BAD))
    width = left.width / max(_USUAL_REASONS, len(cells))
    for number, (amount, why, colour) in enumerate(cells):
        x = left.left + width * (number + 0.5)
        ui.text(amount, (x, area.centery - 9), theme.STRONG.tinted(colour), "centre", width - 6)
        ui.text(why, (x, area.centery + 10), theme.CAPTION, "centre", width - 6)
    right = FRect(left.right + 12, 0, area.width - left.width - 12, min(_TALLEST_CARDS, area.height + 6))
    right.centery = area.centery
    if seat == view.out:
        ui.text("First out", right.center, theme.SECTION, "centre")
    else:
        slots = face_up(seat, [view.in_order(view.left[seat])], right.move(0, 4), lambda _: False)
        draw_still(ui, [slot._replace(large_index=True) for slot in slots])
