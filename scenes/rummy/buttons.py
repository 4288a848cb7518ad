"""The row of buttons under the hand. They keep their places, whatever can be done."""

from functools import partial

from pygame import FRect

from game.interface import NOT_YOUR_TURN
from game.phrases import points
from game.rummy.moves import Call, LayDown
from scenes import theme
from scenes.rummy.frame import Frame
from scenes.ui import Ui
from scenes.widgets.buttons import Kind, button

_MAIN, _DISCARD, _GAP = 192, 104, 6


def draw_buttons(ui: Ui, frame: Frame, area: FRect) -> None:
    """Those at the right."""
    main = FRect(area.right - _MAIN, area.top, _MAIN, area.height)
    _draw_discard(ui, frame, FRect(main.left - _GAP - _DISCARD, area.top, _DISCARD, area.height))
    advice = frame.snapshot.advice
    if advice and isinstance(advice.move, Call | LayDown):
        ui.box(main.inflate(10, 10), theme.CLEAR, theme.RADIUS + 5, theme.SKY, 3)
    if frame.view.is_last_turn:
        _draw_lay_down(ui, frame, main)
    else:
        _draw_call(ui, frame, main)


def _nothing() -> None:
    """Stands in for the action of a button that is disabled."""


def draw_arranging(ui: Ui, frame: Frame, area: FRect) -> float:
    """Returns where the next button can start."""
    cards = frame.cards
    arrange = FRect(area.left, area.top, 104, area.height)
    sort = FRect(arrange.right + _GAP, area.top, 114, area.height)
    group = FRect(sort.right + _GAP, area.top, 86, area.height)
    refusal = None if cards else "There are no cards to arrange."
    press = frame.doing(cards.arrange) if cards else _nothing
    button(
        ui, arrange, "Arrange", press, key="arrange", icon="sparkle", keys=("a", "pad rt"), refusal=refusal
    )
    label, press = (
        (f"Sort by {cards.next_sort}", frame.doing(cards.sort)) if cards else ("Sort by suit", _nothing)
    )
    button(ui, sort, label, press, key="sort", keys=("s",), refusal=refusal)
    if cards and not cards.selected:
        refusal = "Choose some cards first."
    button(
        ui,
        group,
        "Group",
        frame.doing(cards.group_chosen) if cards else _nothing,
        key="group",
        icon="plus",
        keys=("g",),
        refusal=refusal,
    )
    return group.right + _GAP


def _draw_discard(ui: Ui, frame: Frame, area: FRect) -> None:
    turn = frame.turn
    if turn is None:
        button(ui, area, "Discard", _nothing, key="discard", refusal=NOT_YOUR_TURN)
        return
    keys = ("x", "delete", "pad x") if turn.view.has_drawn else ("x", "delete")  # until then, X draws
    if turn.nothing_to_discard and not turn.cards.selected:
        button(ui, area, "Lay down", frame.doing(turn.lay_down), key="discard", keys=keys)
        return
    numbers = frame.pointed_at
    button(
        ui,
        area,
        "Discard",
        frame.doing(partial(turn.discard, numbers)),
        key="discard",
        keys=keys,
        refusal=turn.no_discard(numbers),
    )


def _draw_call(ui: Ui, frame: Frame, area: FRect) -> None:
    turn, style = frame.turn, theme.HEADING
    if turn is None:
        button(ui, area, "Pay Me!", _nothing, key="call", refusal=NOT_YOUR_TURN, style=style)
        return
    # With the glow off, the button gives nothing away until it is pressed.
    glows = ui.app.settings.call_glow
    if glows and turn.can_call:
        ui.glow(area, theme.GOLD, 14)
    keys = ("p", "pad y") if turn.view.has_drawn else ("p",)  # until then, Y takes the discard
    kind: Kind = "primary" if glows else "plain"
    button(
        ui,
        area,
        "Pay Me!",
        frame.doing(turn.call),
        kind,
        key="call",
        keys=keys,
        refusal=turn.no_call if glows else None,
        style=style,
    )


def _draw_lay_down(ui: Ui, frame: Frame, area: FRect) -> None:
    turn, label = frame.turn, "Lay down my best"
    if turn is None:
        button(ui, area, label, _nothing, key="best", refusal=NOT_YOUR_TURN)
        return
    keys = ("p",) if turn.view.can_take else ("p", "pad y")
    cost = points(turn.least_cost) + ("" if turn.best or not turn.least_cost else " at most")
    button(ui, area, label, frame.doing(turn.lay_down_best), "primary", key="best", keys=keys, detail=cost)
