"""All that the parts of the rummy table are given, for one frame."""

from collections.abc import Callable
from typing import NamedTuple, ParamSpec

from pygame import FRect

from game.core.advice import Advice
from game.core.interface import Move
from game.hosting.snapshot import Snapshot
from game.rummy.melds import Meld
from game.rummy.moves import Draw, Take
from game.rummy.view import RummyView
from game.seat.rummy.arranging import Arranging
from game.seat.rummy.drag import DraggedCards
from game.seat.rummy.hand import Numbers
from game.seat.rummy.turn import RummyTurn
from scenes.controls.targets import Do
from scenes.paint.canvas import Point
from scenes.rummy.drag import CardDrag
from scenes.table.layout import Layout

P = ParamSpec("P")


class Frame(NamedTuple):
    snapshot: Snapshot[RummyView]
    layout: Layout
    cards: Arranging | None  # the hand that is showing
    turn: RummyTurn | None  # while its player is to move
    drag: CardDrag | None
    pointed_at: Numbers  # the selected cards or, with none, the one that a keyboard or gamepad is on
    just_melded: dict[Meld, float]  # when each of the latest melds was made
    called_at: float
    melds_room: FRect
    dealing: bool
    shuffled_at: float
    hurrying: bool
    helps: bool  # the person has some help, or all
    offers_help: bool  # or else the mode has ruled it out
    curtained: bool
    # What a part may do.
    invites: Callable[[Move], bool]
    do: Callable[[Do], None]
    select: Callable[[int], None]
    throw: Callable[[int], None]
    sort: Do
    press_pile: Callable[[Draw | Take, bool], None]  # and whether it is surely meant
    pick_up: Callable[[DraggedCards, Point], CardDrag]

    @property
    def view(self) -> RummyView:
        return self.snapshot.view

    @property
    def advice(self) -> Advice | None:
        return self.cards.advice if self.cards else None

    @property
    def my_turn(self) -> bool:
        return self.snapshot.my_turn

    def doing(self, action: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Do:
        return lambda: self.do(lambda: action(*args, **kwargs))
