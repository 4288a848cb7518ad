"""The choice of how several people share one screen."""

from collections.abc import Callable
from typing import Literal

from pygame import FRect

from game.players.sitting import Sharing
from game.text.messages import Message, Text, context_msg, msg
from scenes import theme
from scenes.core.ui import Ui
from scenes.widgets.choices import segmented

SHARING_HEIGHT = 66
SharingOption = Sharing | Literal["phones"]
SHARING_MODES: dict[Sharing, tuple[Message, Message]] = {
    "pass": (msg("Pass it round"), msg("A curtain hides each hand until its owner has the screen.")),
    "look-away": (
        context_msg("sharing", "Look away"),
        msg("For a television: a hand shows only while its owner peeks."),
    ),
    "open": (
        context_msg("sharing", "Open hands"),
        msg("No secrets and no curtain, for children and for teaching."),
    ),
}
_PHONES = msg("Everyone holds their own cards, and this screen is the table.")


def sharing_choice(
    ui: Ui, area: FRect, chosen: SharingOption, choose: Callable[[SharingOption], object], note: Text = ""
) -> None:
    options: list[tuple[SharingOption, Message]] = [(way, label) for way, (label, _) in SHARING_MODES.items()]
    options.append(("phones", msg("Phones")))
    segmented(ui, "sharing", FRect(area.left, area.top, area.width, 38), options, chosen, choose)
    note = note or (_PHONES if chosen == "phones" else SHARING_MODES[chosen][1])
    ui.text(note, (area.centerx, area.top + 55), theme.NOTE, "centre", area.width)
