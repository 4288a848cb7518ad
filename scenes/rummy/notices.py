"""What is written round the edge of the rummy table: the wilds, the loose points, and a note at each seat."""

from pygame import FRect

from game.cards import JOKER, rank_label
from game.hands.layout import Hand
from game.phrases import points
from game.rummy.view import RummyView
from scenes import theme
from scenes.controls.targets import Target
from scenes.rummy.words import loose_note
from scenes.table.layout import Layout
from scenes.table.seats import draw_note
from scenes.ui import Ui

_AFTER_TITLE = 208
_TOKEN = theme.Style("bold", 16, theme.INK)


def draw_wilds(ui: Ui, bar: FRect, view: RummyView) -> None:
    area = ui.text("Wild", (bar.left + _AFTER_TITLE, bar.centery), theme.LABEL.tinted(theme.PALE_GOLD))
    for rank in view.round_rules.wild_ranks:
        label = JOKER.label if rank == JOKER.rank else rank_label(rank)
        token = FRect(area.right + 6, bar.top + 3, max(24, ui.text_width(label, _TOKEN) + 12), bar.height - 6)
        ui.box(token, theme.CREAM, 5, theme.GOLD, 2)
        ui.text(label, token.center, _TOKEN, "centre")
        area = area.union(token)
    ui.add(Target("wilds", area, focusable=False))  # for the tutorial to point at


def draw_loose(ui: Ui, layout: Layout, hand: Hand) -> None:
    cost = hand.rules.cost(hand.loose)
    style = theme.STRONG.tinted(theme.CREAM if cost else theme.GOOD)
    ui.text(loose_note(cost), (layout.hand.right - 6, layout.prompt.centery), style, "right", 160)


def draw_seat_notes(ui: Ui, layout: Layout, view: RummyView, taken: list[str]) -> None:
    """`taken` says, for each seat, what it has had from the discard pile."""
    for seat, (_, area) in layout.seats.items():
        foot = (area.centerx, area.bottom - 8)
        if seat == view.caller:
            ui.text("Pay Me!", (area.centerx, area.top + 26), theme.TITLE.sized(26), "centre", area.width)
        elif shown := view.shown[seat]:
            draw_note(ui, foot, points(shown.points), area.width, theme.GOLD)
        elif taken[seat] and seat != view.seat:
            draw_note(ui, foot, taken[seat], area.width)
