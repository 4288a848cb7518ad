"""The choice of how several people share one screen."""

from collections.abc import Callable

from pygame import FRect

from game.sitting import Sharing
from scenes import theme
from scenes.ui import Ui
from scenes.widgets.choices import segmented

SHARING_HEIGHT = 66
_WAYS: dict[Sharing, tuple[str, str]] = {
    "pass": ("Pass it round", "A curtain hides each hand until its owner has the screen."),
    "look-away": ("Look away", "For a television: a hand shows only while its owner peeks."),
    "open": ("Open hands", "No secrets and no curtain, for children and for teaching."),
}


def sharing_choice(
    ui: Ui, area: FRect, chosen: Sharing, choose: Callable[[Sharing], object], note: str = ""
) -> None:
    options = [(way, label) for way, (label, _) in _WAYS.items()]
    segmented(ui, "sharing", FRect(area.left, area.top, area.width, 38), options, chosen, choose)
    ui.text(note or _WAYS[chosen][1], (area.centerx, area.top + 55), theme.NOTE, "centre", area.width)
