"""The row of buttons on the ledge. They keep their places, whatever can be done."""

from functools import partial

from pygame import FRect

from game.hands.arranging import NO_HELP
from game.interface import NOT_YOUR_TURN, Move
from game.phrases import points
from game.rummy.moves import Call, LayDown, Stand
from scenes import theme
from scenes.rummy.frame import Frame
from scenes.table.bar import GAP
from scenes.ui import Ui
from scenes.widgets.buttons import Kind, button

_MAIN, _DISCARD, _BEST, _ARRANGE, _SORT = 132, 90, 148, 86, 112


def draw_buttons(ui: Ui, frame: Frame, area: FRect) -> None:
    """Those at the right."""
    call = FRect(area.right - _MAIN, area.top, _MAIN, area.height)
    discard = FRect(call.left - GAP - _DISCARD, area.top, _DISCARD, area.height)
    best = FRect(discard.left - GAP - _BEST, area.top, _BEST, area.height)
    advice, last_turn = frame.advice, frame.view.lays_down
    places: dict[type[Move], FRect] = {Call: call, LayDown: discard, Stand: discard}
    if advice and (hinted := places.get(type(advice.move))):
        ui.box(hinted.inflate(8, 8), theme.CLEAR, theme.RADIUS + 4, theme.SKY, 3)
    if last_turn and frame.helps:
        _draw_lay_down(ui, frame, best)
    _draw_discard(ui, frame, discard)
    _draw_call(ui, frame, call)


def _nothing() -> None:
    """Stands in for the action of a button that is disabled."""


def draw_arranging(ui: Ui, frame: Frame, area: FRect) -> float:
    """Returns where the next button can start."""
    cards = frame.cards
    arrange = FRect(area.left, area.top, _ARRANGE, area.height)
    sort = FRect(arrange.right + GAP if frame.offers_help else area.left, area.top, _SORT, area.height)
    refusal = None if cards else "There are no cards to arrange."
    press = frame.doing(cards.arrange) if cards else _nothing
    no_arrange = refusal or (None if frame.helps else NO_HELP)
    if frame.offers_help:
        button(ui, arrange, "Arrange", press, key="arrange", keys=("a", "pad rt"), refusal=no_arrange)
    label = f"Sort by {'suit' if not cards or cards.sorts_by_suit_next else 'rank'}"
    button(ui, sort, label, frame.sort, key="sort", keys=("s",), refusal=refusal)
    return sort.right + GAP


def _draw_discard(ui: Ui, frame: Frame, area: FRect) -> None:
    turn = frame.turn
    if turn is None:
        button(ui, area, "Discard", _nothing, key="discard", refusal=NOT_YOUR_TURN)
        return
    keys = ("x", "delete", "pad x") if not turn.view.can_draw else ("x", "delete")  # until then, X draws
    if turn.nothing_to_discard and not (turn.cards.selected and turn.view.has_drawn):
        button(
            ui,
            area,
            "Stand" if turn.view.face_down else "Lay down",
            frame.doing(turn.lay_down),
            key="discard",
            keys=keys,
        )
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
    if turn is None or frame.view.is_last_turn:
        refusal = turn.no_call if turn else NOT_YOUR_TURN
        button(ui, area, "Pay Me!", _nothing, key="call", refusal=refusal, style=style)
        return
    # With the glow off, the button gives nothing away until it is pressed.
    glows = ui.app.settings.call_glow and turn.helps
    if glows and turn.can_call:
        ui.glow(area, theme.GOLD, 14)
    keys = ("p", "pad y") if turn.view.has_drawn else ("p",)  # until then, Y takes the discard
    kind: Kind = "primary" if glows else "plain"
    button(
        ui,
        area,
        "Pay Me!",
        frame.doing(partial(turn.call, ui.app.settings.confirm_call)),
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
    cost, refusal = (f"leaves {points(turn.least_cost)}", None) if turn.best else ("", turn.no_best)
    press = frame.doing(turn.offer_best)
    button(ui, area, label, press, "primary", key="best", keys=keys, detail=cost, refusal=refusal)
