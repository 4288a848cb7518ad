"""When the next frame is: at the display's rate while anything moves, and otherwise after a sleep."""

import time
from contextlib import suppress

import pygame

from scenes.platform import sdl

# Scenes keep their own timers and poll their workers, and none has to say when it wants waking: the longer
# nothing has happened, the longer the sleep, so whatever is due comes late by this share of its wait at most.
_LATENESS = 0.05
_LONGEST_SLEEP = 0.5
_JOYSTICK_POLL = 1 / 30  # a joystick's events do not end a sleep, and the quickest tap lasts longer than this

WOKEN = pygame.event.custom_type()


def wake() -> None:
    """From any thread: someone has done something that the loop should see at once."""
    with suppress(pygame.error):  # the game has closed meanwhile
        pygame.event.post(pygame.Event(WOKEN))


def sleep_length(still_for: float) -> float:
    return min(still_for * _LATENESS, _LONGEST_SLEEP)


def sleep(seconds: float) -> float:
    """Until there is an event, or that long. Returns how long it was."""
    started = time.perf_counter()
    if sdl.has_joystick():  # SDL would then look a thousand times a second
        while not pygame.event.peek() and (left := started + seconds - time.perf_counter()) > 0:
            time.sleep(min(left, _JOYSTICK_POLL))
    else:
        sdl.wait_for_event(seconds)
    # Windows and macOS keep a program here for as long as its window's edge is held.
    return min(time.perf_counter() - started, seconds)


class FrameLimiter:
    """pygame's clock counts in whole milliseconds, which makes 125 frames a second out of 120."""

    def __init__(self) -> None:
        self._last = self._due = time.perf_counter()

    def tick(self, rate: int) -> float:
        """Wait for the next frame. Returns the seconds since the last."""
        self._due = max(self._due + 1 / rate, time.perf_counter())
        time.sleep(max(0.0, self._due - time.perf_counter()))
        before, self._last = self._last, time.perf_counter()
        return self._last - before

    def restart(self) -> None:
        self._last = self._due = time.perf_counter()
