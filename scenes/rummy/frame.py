"""All that the parts of the rummy table are given, for one frame."""

from collections.abc import Callable
from typing import NamedTuple

from game.hosting.snapshot import Snapshot
from game.rummy.melds import Meld
from game.rummy.view import RummyView
from game.seat.description import Description
from game.seat.rummy.hand import Hand
from scenes.controls.targets import Drag
from scenes.paint.canvas import Point
from scenes.rummy.drag import CardDrag
from scenes.table.buttons import Press
from scenes.table.layout import Layout


class Frame(NamedTuple):
    description: Description
    snapshot: Snapshot[RummyView]
    layout: Layout
    hand: Hand | None  # as it is described, which during a drag is as the drop would leave it
    selected: tuple[int, ...]
    drag: CardDrag | None
    just_melded: dict[Meld, float]  # when each of the latest melds was made
    called_at: float
    dealing: bool
    shuffled_at: float
    hurrying: bool
    helps: bool  # the person has some help, or all
    curtained: bool
    # What a part may do, each with a key from the description.
    press: Press
    press_card: Press
    double_click: Press
    press_pile: Callable[[str, bool], None]  # and whether by its shortcut, which is never mere hurrying
    pick_up: Callable[[str, Point], Drag]  # and the way from the pointer to the first card's centre

    @property
    def view(self) -> RummyView:
        return self.snapshot.view

    @property
    def my_turn(self) -> bool:
        return self.snapshot.my_turn
