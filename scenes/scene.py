"""A screen, or a dialog over one."""

from typing import TYPE_CHECKING

from scenes.ui import Ui

if TYPE_CHECKING:
    from scenes.app import App


class Scene:
    overlay = False  # whether the scene below shows, dimmed, behind this one
    fades_in = True  # all at once, which a scene that makes its own entrance does not

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: str | None = None
        self.shown_at = app.now
        self.glides: dict[str, tuple[float, float, float]] = {}

    def update(self, seconds: float) -> None:
        """Called every frame while on top. Call `app.refresh()` after changing anything that is seen."""

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """Esc, or the gamepad's B."""
        self.app.pop()

    def refuse(self, reason: str) -> None:
        """Tell the player why what they tried cannot be done."""
        self.app.play_sound("refuse")
        self.app.say(reason)

    def uncovered(self) -> None:
        """The scene above has closed."""

    def close(self) -> None:
        """This scene has left the stack for good."""
