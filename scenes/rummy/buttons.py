"""The row of buttons under the hand. They keep their places, whatever can be done."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.interface import NOT_YOUR_TURN
from game.phrases import points
from game.rummy.moves import Call, LayDown
from scenes import theme
from scenes.ui import Ui
from scenes.widgets.buttons import Kind, button

if TYPE_CHECKING:
    from scenes.rummy.table import Table

_MAIN, _DISCARD, _GAP = 192, 104, 6


def draw_buttons(ui: Ui, table: "Table", area: FRect) -> None:
    left = _draw_arranging(ui, table, area)
    cards = table.cards
    table.draw_assists(ui, left, area.top, cards.undo if cards and cards.can_undo else None)
    main = FRect(area.right - _MAIN, area.top, _MAIN, area.height)
    _draw_discard(ui, table, FRect(main.left - _GAP - _DISCARD, area.top, _DISCARD, area.height))
    advice = table.assists.advice
    if advice and isinstance(advice.move, Call | LayDown):
        ui.box(main.inflate(10, 10), theme.CLEAR, theme.RADIUS + 5, theme.SKY, 3)
    (_draw_lay_down if table.view.is_last_turn else _draw_call)(ui, table, main)


def _nothing() -> None:
    """Stands in for the action of a button that is disabled."""


def _draw_arranging(ui: Ui, table: "Table", area: FRect) -> float:
    cards = table.cards
    refusal = None if cards else "There are no cards to arrange."
    to_group = refusal or (None if cards and cards.selected else "Choose some cards first.")
    sort = f"Sort: {cards.next_sort if cards else 'suit'}"
    x = area.left
    for key, label, icon, width, press, keys, why_not in (
        (
            "Arrange",
            "Arrange",
            "sparkle",
            104,
            cards.arrange if cards else _nothing,
            ("a", "pad rt"),
            refusal,
        ),
        ("Sort", sort, "sort", 114, cards.sort if cards else _nothing, ("s",), refusal),
        ("Group", "Group", "plus", 86, table.group_chosen, ("g",), to_group),
    ):
        button(
            ui,
            FRect(x, area.top, width, area.height),
            label,
            press,
            key=key,
            icon=icon,
            keys=keys,
            refusal=why_not,
        )
        x += width + _GAP
    if cards:
        ui.shortcut(("shift+left", "pad lb"), "Move the card left", partial(table.nudge, -1))
        ui.shortcut(("shift+right", "pad rb"), "Move the card right", partial(table.nudge, 1))
    return x


def _draw_discard(ui: Ui, table: "Table", area: FRect) -> None:
    turn = table.turn
    if turn is None:
        button(ui, area, "Discard", _nothing, refusal=NOT_YOUR_TURN)
        return
    keys = ("x", "delete", *["pad x"] * turn.view.has_drawn)
    if turn.nothing_to_discard and not turn.cards.selected:
        button(ui, area, "Lay down", turn.lay_down, key="Discard", keys=keys)
        return
    numbers = table.pointed_at()
    button(ui, area, "Discard", partial(turn.discard, numbers), keys=keys, refusal=turn.no_discard(numbers))


def _draw_call(ui: Ui, table: "Table", area: FRect) -> None:
    turn, style = table.turn, theme.HEADING
    if turn is None:
        button(ui, area, "Pay Me!", _nothing, refusal=NOT_YOUR_TURN, style=style)
        return
    # With the glow off, the button gives nothing away until it is pressed.
    glows = ui.app.settings.call_glow
    if glows and turn.can_call:
        ui.glow(area, theme.GOLD, 14)
    keys = ("p", *["pad y"] * turn.view.has_drawn)
    kind: Kind = "primary" if glows else "plain"
    button(
        ui, area, "Pay Me!", turn.call, kind, keys=keys, refusal=turn.no_call if glows else None, style=style
    )


def _draw_lay_down(ui: Ui, table: "Table", area: FRect) -> None:
    turn, label = table.turn, "Lay down my best"
    if turn is None:
        button(ui, area, label, _nothing, refusal=NOT_YOUR_TURN)
        return
    keys = ("p", *["pad y"] * (not turn.view.can_take))
    cost = points(turn.least_cost) + ("" if turn.best or not turn.least_cost else " at most")
    button(ui, area, label, turn.lay_down_best, "primary", keys=keys, detail=cost)
