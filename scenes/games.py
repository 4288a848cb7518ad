"""The screens of each family of games. A game that fits neither table is one more entry in SCREENS."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.chips.view import ChipView
from game.core.interface import V
from game.hosting.host import Host
from game.players.sitting import Sitting
from game.rummy.view import RummyView
from scenes.chips.guide import ChipGuide
from scenes.chips.review import ChipBoard
from scenes.chips.table import ChipTable
from scenes.core.app import App
from scenes.rummy.guide import RummyGuide
from scenes.rummy.review import RummyBoard
from scenes.rummy.table import RummyTable
from scenes.table.board import Board
from scenes.table.guide import Guide
from scenes.table.scene import TableScene
from scenes.table.table_mode import TableMode

T = TypeVar("T", bound=TableScene[Any])


@dataclass(frozen=True)
class Screens(Generic[V, T]):
    view: type[V]
    table: Callable[[App, Host[V], TableMode], T]
    board: Callable[[Sitting], Board[V]]  # for Review
    guide: Callable[[T], Guide]  # for a tutorial


_RUMMY = Screens(RummyView, RummyTable, RummyBoard, RummyGuide)
_CHIPS = Screens(ChipView, ChipTable, ChipBoard, ChipGuide)
SCREENS: tuple[Screens[Any, Any], ...] = (_RUMMY, _CHIPS)


def screens_for(view: V) -> Screens[V, TableScene[V]]:
    return next(screens for screens in SCREENS if isinstance(view, screens.view))
