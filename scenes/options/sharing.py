"""The choice of how several people share one screen."""

from collections.abc import Callable
from typing import Literal

from pygame import FRect

from game.players.sitting import Sharing
from scenes import theme
from scenes.core.ui import Ui
from scenes.widgets.choices import segmented

SHARING_HEIGHT = 66
Way = Sharing | Literal["phones"]
WAYS: dict[Sharing, tuple[str, str]] = {
    "pass": ("Pass it round", "A curtain hides each hand until its owner has the screen."),
    "look-away": ("Look away", "For a television: a hand shows only while its owner peeks."),
    "open": ("Open hands", "No secrets and no curtain, for children and for teaching."),
}
_PHONES = "Everyone holds their own cards, and this screen is the table."


def sharing_choice(ui: Ui, area: FRect, chosen: Way, choose: Callable[[Way], object], note: str = "") -> None:
    options: list[tuple[Way, str]] = [(way, label) for way, (label, _) in WAYS.items()]
    options.append(("phones", "Phones"))
    segmented(ui, "sharing", FRect(area.left, area.top, area.width, 38), options, chosen, choose)
    note = note or (_PHONES if chosen == "phones" else WAYS[chosen][1])
    ui.text(note, (area.centerx, area.top + 55), theme.NOTE, "centre", area.width)
