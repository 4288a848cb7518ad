"""The stack of scenes, and the services that they share."""

from collections.abc import Callable
from datetime import date
from typing import Concatenate, ParamSpec

from game.ai.worker import Worker
from game.core.chance import fresh_seed
from game.storage.data_folder import DataFolder
from game.storage.settings import Settings
from game.text.languages import TAGS, language
from game.text.messages import Language, Text, msg
from scenes import theme
from scenes.controls.key_labels import GamepadModel
from scenes.controls.pointer import Pointer
from scenes.controls.targets import Device, Do
from scenes.core.ui import Ui
from scenes.platform.audio import Audio
from scenes.platform.system_language import system_language
from scenes.platform.window import Window

P = ParamSpec("P")


class Scene:
    """A screen, or a dialog over one."""

    overlay = False  # whether the scene below shows, dimmed, behind this one
    is_menu = False  # whether it only leads elsewhere, and has no keys worth listing
    fades_in = True  # all at once, which a scene that makes its own entrance does not
    reader_language = ""  # the tag of one person's own, while the screen is theirs alone

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: str | None = None
        self.shown_at = app.now
        self.glides: dict[str, tuple[float, float, float]] = {}

    @property
    def why_secret(self) -> Text:
        """All that a screen reader is given, while a hand is showing that may not be its listener's."""
        return ""

    def update(self, seconds: float) -> None:
        """Called every frame while on top, and twice a second or more while nothing moves.

        Call `app.refresh()` after changing anything that is seen.
        """

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """Esc, or the gamepad's B."""
        self.app.pop()

    def refuse(self, reason: Text) -> None:
        """Tell the player why what they tried cannot be done."""
        self.app.play_sound("refuse")
        self.app.say(reason)

    def uncovered(self) -> None:
        """The scene above has closed."""

    def close(self) -> None:
        """This scene has left the stack for good."""


class App:
    """All that a scene may use. `Loop` runs it."""

    def __init__(
        self, window: Window, data: DataFolder, worker: Worker, new_seed: Callable[[], int] = fresh_seed
    ) -> None:
        self.window, self.data, self.worker, self.new_seed = window, data, worker, new_seed
        self.now = 0.0
        self.use_language(data.settings.language)
        self.today: Callable[[], date] = date.today
        self.scenes: list[Scene] = []
        self.chores: list[Callable[[], None]] = []  # done before each update, whatever is showing
        self.phones_at: tuple[str, int] | None = None  # the address and port, if the command line named them
        self.audio = Audio()
        self.pointer = Pointer()
        self.device: Device = "mouse"  # the one last used
        self.pad: GamepadModel = "plain"  # the kind last used
        self.stale = True  # the scene may have changed since it was last drawn

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self.data.settings

    @property
    def language(self) -> Language:
        own = next((each.reader_language for each in self.scenes if each.reader_language in TAGS), None)
        return language(own) if own else self.screen_language

    def use_language(self, tag: str) -> None:
        """Until the game is closed. With no tag, the system's."""
        self.chosen_language = tag if tag in TAGS else ""
        self.screen_language = language(self.chosen_language or system_language())

    def choose_language(self, tag: str) -> None:
        self.use_language(tag)
        self.change_settings(language=tag)

    @property
    def pace(self) -> float:
        """What pauses are multiplied by."""
        return theme.SPEEDS[self.settings.speed]

    @property
    def motion(self) -> float:
        """What the length of an animation is multiplied by. At 0, things are simply in their places."""
        return 0.0 if self.settings.reduced_motion else self.pace

    def change_settings(self, **changes: object) -> None:
        self.data.change_settings(**changes)
        self.window.set_full_screen(self.settings.full_screen)
        self.refresh()

    def mark_seen(self, introduction: str) -> None:
        """Remember that something which is shown only once has been."""
        self.change_settings(seen=tuple(dict.fromkeys((*self.settings.seen, introduction))))

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        scene.shown_at = self.now
        self._scene_changed()

    def opens(self, scene: Callable[Concatenate["App", P], Scene], *args: P.args, **kwargs: P.kwargs) -> Do:
        """What a button that leads to that scene does."""
        return lambda: self.push(scene(self, *args, **kwargs))

    def pop(self) -> None:
        left = self.scenes.pop()
        left.close()
        if not left.overlay:
            self.scene.shown_at = self.now
        self._scene_changed()
        self.scene.uncovered()

    def switch(self, scene: Scene | None) -> None:
        """Close everything above the first scene, which is the title screen, and open `scene`."""
        while len(self.scenes) > 1:
            self.scenes.pop().close()
        if scene:
            self.push(scene)
        else:
            self.scene.shown_at = self.now
            self._scene_changed()
            self.scene.uncovered()

    def refresh(self) -> None:
        self.stale = True

    def say(self, message: Text) -> None:
        """Show a notice for a few seconds, over whatever scene is up."""
        raise NotImplementedError

    def announce(self, news: Text, is_public: bool = False) -> None:
        """Tell a screen reader of something that has happened. While a hand is secret, it must be public."""
        raise NotImplementedError

    def answer(self, words: Text) -> None:
        """For a key that only asks."""
        if self.window.screen_reader.is_listening:
            self.announce(words, is_public=True)
        else:
            self.say(msg("That key speaks through a screen reader, and none is running."))

    def quit(self) -> None:
        """End the game, but ask first if that would lose something."""
        raise NotImplementedError

    def list_keys(self) -> None:
        """Close the menus that are up, and show the keys or buttons of the screen under them."""
        raise NotImplementedError

    def play_sound(self, name: str) -> None:
        self.audio.play(name, 0 if self.settings.muted else self.settings.volume / 100, self.now)

    def _scene_changed(self) -> None:
        self.pointer.cancel()
        self.refresh()
