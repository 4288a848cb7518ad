"""The window as the system's screen reader finds it, through accesskit."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any, Literal, NamedTuple

import pygame
from pygame import FRect

from game.core import system

try:
    import accesskit
except ImportError:  # wine 8 lacks a system library that it needs, and the game must still open
    accesskit = None

Role = Literal["button", "switch", "choice", "range", "field", "text"]

REQUEST = pygame.event.custom_type()  # to focus the target `key`, and if `presses`, to press it

_ROLES = {
    "button": "BUTTON",
    "switch": "CHECK_BOX",
    "choice": "RADIO_BUTTON",
    "range": "SPIN_BUTTON",
    "field": "TEXT_INPUT",
    "text": "LABEL",
}
_WINDOW, _SCREEN, _NEWS = range(3)
_MANY = 3


class Item(NamedTuple):
    """A target or some plain text, in words. Its area is in pixels."""

    key: str
    role: Role
    name: str
    area: FRect
    value: str = ""
    on: bool | None = None
    enabled: bool = True


class Reading(NamedTuple):
    """All that can be heard of one frame."""

    title: str
    is_dialog: bool = False
    texts: Sequence[Item] = ()
    targets: Sequence[Item] = ()
    focus: Item | None = None


class Speech(NamedTuple):
    """What is to be said now: the news, and then the focus if it `names_focus`."""

    news: str = ""
    names_focus: bool = False
    interrupts: bool = False  # it answers a press, so whatever was being said is out of date


class ScreenReader:
    """Does nothing until one is listening. On Windows it must be made before the window first shows."""

    def __init__(self, window: pygame.Window) -> None:
        self._title = window.title
        self._listening = deque([False], maxlen=1)
        self._new_id = count(_NEWS + 1).__next__
        self._ids: dict[str, int] = {}
        self._contents_id = self._new_id()
        self._spoken: tuple[str, str] = ("", "")  # for Orca: the focus node's name and description
        self._focus_id, self._news = _SCREEN, ""
        self._adapter: Any = self._connect(window) if accesskit else None

    @property
    def is_listening(self) -> bool:
        return self._listening[0]

    def _connect(self, window: pygame.Window) -> Any:
        # accesskit holds a lock while it calls these from its own thread, so they must run no Python code.
        starts, stops = partial(self._listening.append, True), partial(self._listening.append, False)
        match pygame.display.get_driver():
            case "windows":
                return accesskit.windows.SubclassingAdapter(window.handle, starts, self._request)
            case "cocoa":
                accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
                return accesskit.macos.SubclassingAdapter.for_window(window.handle, starts, self._request)
            case "x11" | "wayland":
                return accesskit.unix.Adapter(starts, self._request, stops)
        return None

    def _request(self, request: Any) -> None:
        key = next((key for key, number in self._ids.items() if number == request.target), None)
        if key and request.action in (accesskit.Action.FOCUS, accesskit.Action.CLICK):
            presses = request.action == accesskit.Action.CLICK
            pygame.event.post(pygame.Event(REQUEST, key=key, presses=presses))

    def set_focused(self, focused: bool) -> None:
        """Whether the window has the keyboard. Windows knows by itself."""
        if system.NAME == "darwin":
            _raise(self._adapter.update_view_focus_state(focused))
        elif system.NAME == "linux":
            self._adapter.update_window_focus_state(focused)

    def show(self, reading: Reading, speech: Speech) -> None:
        make_tree: Callable[[], Any] = partial(self._tree, reading, speech)
        _raise(self._adapter.update_if_active(make_tree))

    def _tree(self, reading: Reading, speech: Speech) -> Any:
        items, focus = (*reading.texts, *reading.targets), reading.focus
        if speech.interrupts and sum(item.key not in self._ids for item in items) > _MANY:
            self._ids, self._contents_id = {}, self._new_id()  # one change to work through, and not dozens
        ids = {item.key: self._ids.get(item.key) or self._new_id() for item in items}
        nodes = {item.key: _node(item) for item in items}
        live = accesskit.Node(accesskit.Role.LABEL)
        if system.NAME == "linux" and focus:
            self._speak_through_focus(focus, nodes[focus.key], ids, speech)
        else:
            if speech.news or speech.names_focus:  # only a change is spoken, so the same news gains a space
                self._news = f"{speech.news} " if speech.news == self._news else speech.news
            live.set_live(accesskit.Live.POLITE)
            live.set_value(self._news)
        self._ids, self._focus_id = ids, ids[focus.key] if focus else _SCREEN
        window = accesskit.Node(accesskit.Role.WINDOW)
        window.set_label(self._title)
        window.set_children([_SCREEN, _NEWS])
        screen = accesskit.Node(accesskit.Role.DIALOG if reading.is_dialog else accesskit.Role.GROUP)
        screen.set_label(reading.title)
        screen.set_children([self._contents_id])
        contents = accesskit.Node(accesskit.Role.GROUP)
        contents.set_children(list(ids.values()))
        update = accesskit.TreeUpdate(self._focus_id)
        update.tree = accesskit.Tree(_WINDOW)
        listed = [(_WINDOW, window), (_SCREEN, screen), (self._contents_id, contents), (_NEWS, live)]
        for pair in (*listed, *((ids[key], node) for key, node in nodes.items())):
            update.nodes.append(pair)
        return update

    def _speak_through_focus(self, focus: Item, node: Any, ids: dict[str, int], speech: Speech) -> None:
        """Orca 43 speaks no live text and no value, but only the focus.

        A new node cuts it short. A new name or description for the same node waits its turn.
        """
        name, description = self._spoken
        if speech.interrupts or speech.names_focus:
            said = " ".join(filter(None, [speech.news, ", ".join(filter(None, [focus.name, focus.value]))]))
            name, description = said, ""
        elif speech.news:
            description = f"{speech.news} " if speech.news == description else speech.news
        number = self._new_id() if speech.interrupts or self._focus_id == _SCREEN else self._focus_id
        for key in [key for key in ids if ids[key] == self._focus_id]:
            ids[key] = self._new_id()  # or the return to its plain name would be spoken
        ids[focus.key], self._spoken = number, (name, description)
        node.set_label(name)
        node.set_description(description)
        if focus.role == "text":
            node.set_value(name)


def _node(item: Item) -> Any:
    node, area = accesskit.Node(getattr(accesskit.Role, _ROLES[item.role])), item.area
    node.set_label(item.name)
    node.set_bounds(accesskit.Rect(area.left, area.top, area.right, area.bottom))
    if value := item.name if item.role == "text" else item.value:
        node.set_value(value)
    if item.on is not None:
        node.set_toggled(accesskit.Toggled.TRUE if item.on else accesskit.Toggled.FALSE)
    if not item.enabled:
        node.set_disabled()
    node.add_action(accesskit.Action.FOCUS)
    if item.role != "text":
        node.add_action(accesskit.Action.CLICK)
    return node


def _raise(events: Any) -> None:
    """Windows and macOS hand back the events of a change, to be sent once it is complete."""
    if events:
        events.raise_events()
