"""The choice of how several people share one screen."""

from collections.abc import Callable
from typing import Literal

from pygame import FRect

from game.players.sitting import Sharing
from game.text.messages import Message, Text, context_msg, msg
from scenes import theme
from scenes.controls.key_labels import with_caps
from scenes.core.ui import Ui
from scenes.widgets.choices import segmented

SHARING_HEIGHT = 56
SharingOption = Literal["phones", "pass", "open"]
SHARING_TITLES: dict[SharingOption, Message] = {
    "phones": msg("Phones"),
    "pass": context_msg("sharing", "Curtain"),
    "open": context_msg("sharing", "Open hands"),
}
_NOTES: dict[SharingOption, Message] = {
    "phones": msg("Everyone holds their own cards, and this screen is the table."),
    "pass": msg("Hands are hidden. Tap V to show yours, or hold it to peek."),
    "open": msg("Every hand is face up, for children and for teaching."),
}


def sharing_option(sharing: Sharing, phones: bool) -> SharingOption:
    if phones:
        return "phones"
    return "open" if sharing == "open" else "pass"


def sharing_choice(
    ui: Ui, area: FRect, chosen: SharingOption, choose: Callable[[SharingOption], object], note: Text = ""
) -> None:
    """The ways at the left, and what the chosen one means beside them."""
    ways = FRect(area.left, area.centery - 23, area.width * 0.53, 46)
    segmented(
        ui,
        "sharing",
        ways,
        list(SHARING_TITLES.items()),
        chosen,
        choose,
        theme.STRONG,
        msg("How hands are kept secret"),
    )
    beside = FRect(ways.right + 16, area.top, area.right - ways.right - 16, area.height)
    if not note and chosen == "pass" and ui.device == "gamepad":
        note = with_caps(msg("Hands are hidden. Tap <pad lt> to show yours, or hold it to peek."), ui.pad)
    ui.paragraph(note or _NOTES[chosen], beside, theme.NOTE.tinted(theme.CREAM), middle=True)
