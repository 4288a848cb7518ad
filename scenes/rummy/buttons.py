"""The row of buttons on the ledge. They keep their places, whatever can be done."""

from pygame import FRect

from game.core.interface import NOT_YOUR_TURN, Move
from game.rummy.moves import Call, LayDown, Stand
from game.seat.rummy.arranging import NO_HELP
from game.seat.rummy.turn import RummyTurn
from game.text.phrases import points
from scenes import theme
from scenes.core.ui import Ui
from scenes.rummy.frame import Frame
from scenes.table.buttons import GAP
from scenes.widgets.buttons import Emphasis, button

_MAIN, _DISCARD, _BEST, _ARRANGE, _SORT = 132, 90, 148, 86, 112


def draw_buttons(ui: Ui, frame: Frame, area: FRect) -> None:
    """Those at the right."""
    call = FRect(area.right - _MAIN, area.top, _MAIN, area.height)
    discard = FRect(call.left - GAP - _DISCARD, area.top, _DISCARD, area.height)
    best = FRect(discard.left - GAP - _BEST, area.top, _BEST, area.height)
    places: dict[type[Move], FRect] = {Call: call, LayDown: discard, Stand: discard}
    if frame.advice and (hinted := places.get(type(frame.advice.move))):
        ui.box(hinted.inflate(8, 8), theme.CLEAR, theme.RADIUS + 4, theme.SKY, 3)
    offers_best = frame.view.lays_down and frame.helps
    if turn := frame.turn:
        if offers_best:
            _draw_lay_down(ui, frame, turn, best)
        _draw_discard(ui, frame, turn, discard)
        _draw_call(ui, frame, turn, call)
        return
    if offers_best:
        button(ui, best, "Lay down my best", _nothing, key="best", refusal=NOT_YOUR_TURN)
    button(ui, discard, "Discard", _nothing, key="discard", refusal=NOT_YOUR_TURN)
    button(ui, call, "Pay Me!", _nothing, key="call", refusal=NOT_YOUR_TURN, style=theme.HEADING)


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


def _draw_discard(ui: Ui, frame: Frame, turn: RummyTurn, area: FRect) -> None:
    keys = ("x", "delete", "pad x") if not turn.view.can_draw else ("x", "delete")  # until then, X draws
    if turn.nothing_to_discard and not (turn.cards.selected and turn.view.has_drawn):
        label = "Stand" if turn.view.face_down else "Lay down"
        button(ui, area, label, frame.doing(turn.lay_down), key="discard", keys=keys)
    else:
        press, refusal = frame.doing(turn.discard, frame.pointed_at), turn.no_discard(frame.pointed_at)
        button(ui, area, "Discard", press, key="discard", keys=keys, refusal=refusal)


def _draw_call(ui: Ui, frame: Frame, turn: RummyTurn, area: FRect) -> None:
    if turn.view.is_last_turn:
        button(ui, area, "Pay Me!", _nothing, key="call", refusal=turn.no_call, style=theme.HEADING)
        return
    # With the glow off, the button gives nothing away until it is pressed.
    glows = ui.app.settings.call_glow and turn.helps
    if glows and turn.can_call:
        ui.glow(area, theme.GOLD, 14)
    keys = ("p", "pad y") if turn.view.has_drawn else ("p",)  # until then, Y takes the discard
    kind: Emphasis = "primary" if glows else "plain"
    press, refusal = frame.doing(turn.call, ui.app.settings.confirm_call), turn.no_call if glows else None
    button(ui, area, "Pay Me!", press, kind, key="call", keys=keys, refusal=refusal, style=theme.HEADING)


def _draw_lay_down(ui: Ui, frame: Frame, turn: RummyTurn, area: FRect) -> None:
    keys = ("p",) if turn.view.can_take else ("p", "pad y")
    cost, refusal = (f"leaves {points(turn.least_cost)}", None) if turn.best else ("", turn.no_best)
    press = frame.doing(turn.offer_best)
    button(
        ui, area, "Lay down my best", press, "primary", key="best", keys=keys, detail=cost, refusal=refusal
    )
