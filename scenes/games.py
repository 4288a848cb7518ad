"""The screens of each family of games. A game that fits neither table is one more entry in SCREENS."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.chips.view import ChipView
from game.host import Host
from game.interface import V
from game.rummy.view import RummyView
from game.sitting import Sitting
from scenes.app import App
from scenes.chips import autoplay as chip_autoplay
from scenes.chips.guide import ChipGuide
from scenes.chips.review import ChipBoard
from scenes.chips.table import ChipTable
from scenes.driver import Driver
from scenes.rummy import autoplay as rummy_autoplay
from scenes.rummy.guide import RummyGuide
from scenes.rummy.review import RummyBoard
from scenes.rummy.table import RummyTable
from scenes.table.board import Board
from scenes.table.guide import Guide
from scenes.table.occasion import Occasion
from scenes.table.scene import TableScene

T = TypeVar("T", bound=TableScene[Any])


@dataclass(frozen=True)
class Screens(Generic[V, T]):
    view: type[V]
    table: Callable[[App, Host[V], Occasion], T]
    board: Callable[[Sitting], Board[V]]  # for Review
    guide: Callable[[T], Guide]  # for a tutorial
    take_turn: Callable[[Driver, T], None]  # for the selftest


_RUMMY = Screens(RummyView, RummyTable, RummyBoard, RummyGuide, rummy_autoplay.take_turn)
_CHIPS = Screens(ChipView, ChipTable, ChipBoard, ChipGuide, chip_autoplay.take_turn)
SCREENS: tuple[Screens[Any, Any], ...] = (_RUMMY, _CHIPS)


def screens_for(view: V) -> Screens[V, TableScene[V]]:
    return next(screens for screens in SCREENS if isinstance(view, screens.view))
