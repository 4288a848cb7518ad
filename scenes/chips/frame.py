"""All that the parts of the chip table are given, for one frame."""

from collections.abc import Callable
from typing import NamedTuple

from game.chips.view import ChipView
from game.core.cards import Card, Cards
from game.hosting.snapshot import Snapshot
from game.seat.description import Description
from scenes.chips.drag import ChipCardDrag
from scenes.chips.layout import Places
from scenes.controls.targets import Do
from scenes.paint.canvas import Point
from scenes.table.buttons import Press
from scenes.table.layout import Layout


class Frame(NamedTuple):
    description: Description
    snapshot: Snapshot[ChipView]
    layout: Layout
    places: Places
    may_move: bool  # a person here can move now
    playable: Cards
    chosen: Card | None  # the card that Play would play
    drag: ChipCardDrag | None
    first_key: str  # the target that the turn starts on
    dealing: bool
    curtained: bool
    # What a part may do.
    press: Press
    press_move: Press  # which may be taken for one more attempt to hurry the others
    pick_up: Callable[[Card, Point, Point], ChipCardDrag | None]  # given its centre, and where it was pressed
    hurry: Do

    @property
    def view(self) -> ChipView:
        return self.snapshot.view
