"""Where in the match the review is, and the controls that move it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.analysis.review import Judged, Position
from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.easing import clamp, mix
from scenes.review.grades import GRADE_TITLES, draw_grade
from scenes.widgets.buttons import button
from scenes.widgets.ranges import Slide, sideways

_BUTTON, _PLAY, _GAP, _PIN = 40, 92, 5, 18
_SECONDS_PER_MOVE = 1.7 * theme.COMPUTER_PAUSE  # there is a sentence to read
_QUICKEST_PACE = 0.3


class Playback:
    def __init__(self, app: App, rounds: list[list[Position[Any]]], number: int) -> None:
        self.app, self.rounds = app, rounds
        self.round, self.place = number, 0
        self.playing = False
        self._wait = 0.0

    @property
    def position(self) -> Position[Any]:
        return self.rounds[self.round][self.place]

    @property
    def last(self) -> int:
        return len(self.rounds[self.round]) - 1

    def open_round(self, number: int, place: int = 0) -> None:
        if 0 <= number < len(self.rounds):
            self.round, self.place, self.playing = number, place, False

    def go(self, place: int) -> None:
        """Stop at that position of the round, or at the nearest that it has."""
        place = max(0, min(place, self.last))
        if place != self.place:
            self.app.play_sound("slide")
        self.place, self.playing = place, False

    def play_or_pause(self) -> None:
        self.playing, self._wait = not self.playing, 0.0
        if self.playing and self.place == self.last:
            self.place, self._wait = 0, self._pause

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self.playing and self._wait <= 0:
            self.go(self.place + 1)
            self.playing, self._wait = self.place < self.last, self._pause
            self.app.refresh()

    @property
    def _pause(self) -> float:
        return _SECONDS_PER_MOVE * max(_QUICKEST_PACE, self.app.pace)

    def draw_scrubber(self, ui: Ui, area: FRect, marks: Sequence[Judged[Any]]) -> None:
        track = FRect(area.left + 12, area.bottom - 12, area.width - 24, 5)

        def x_of(place: int) -> float:
            return mix(track.left, track.right, place / self.last)

        def follow(to: Point | None) -> None:
            if to:
                self.go(round(clamp((to[0] - track.left) / track.width) * self.last))

        steer = sideways(lambda step: self.go(self.place + step))
        reach, pointer = track.inflate(24, 16), self.app.pointer
        ui.add(
            Target(
                "scrubber",
                reach,
                self.play_or_pause,
                steer=steer,
                default=True,
                ring=None,
                label=msg("Play or pause"),
            )
        )
        ui.add(
            Target(
                "track",
                reach,
                lambda: follow(pointer.at),
                lambda _: Slide(follow),
                scroll=lambda notches: self.go(self.place + notches),
                focusable=False,
                repeats=True,
            )
        )
        x = mix(track.left, track.right, ui.glide("scrubber", self.place / self.last))
        ui.box(track, theme.OUTLINE, 2.5)
        ui.box(FRect(track.left, track.top, x - track.left, track.height), theme.IVORY, 2.5)
        for number, (decision, verdict) in enumerate(marks, 1):
            pin = around((x_of(decision.place), area.top + 9), _PIN, _PIN)
            go = partial(self.go, decision.place)
            ui.add(Target(f"pin {number}", pin, go, focusable=False, label=GRADE_TITLES[verdict.grade]))
            ui.polyline([pin.midbottom, (pin.centerx, track.bottom)], theme.BAD, 2)
            draw_grade(ui, pin.center, verdict.grade, _PIN)
        knob = around((x, track.centery), 18, 18)
        ui.box(knob, theme.GOLD if ui.hovered("track") else theme.IVORY, 9, theme.INK)
        if ui.focused("scrubber"):
            ui.box(knob.inflate(9, 9), theme.CLEAR, 13.5, theme.FOCUS, 2.5)

    def draw_buttons(self, ui: Ui, area: FRect) -> float:
        """From the left of `area`. Returns where they end."""
        ui.shortcut(("home",), msg("To the deal"), partial(self.go, 0))
        ui.shortcut(("end",), msg("To the end"), partial(self.go, self.last))

        def step(left: float, key: str, name: Text, icon: str, to: int, keys: tuple[str, ...] = ()) -> float:
            room, go = FRect(left, area.top, _BUTTON, area.height), partial(self.go, to)
            refusal = None if to != self.place and 0 <= to <= self.last else ""
            button(ui, room, "", go, key=key, icon=icon, keys=keys, refusal=refusal, repeats=True, name=name)
            return room.right + _GAP

        x = step(area.left, "to the deal", msg("To the deal"), "first", 0)
        x = step(x, "previous move", msg("Previous move"), "left", self.place - 1, (",", "pad lt"))
        x = self._draw_play(ui, FRect(x, area.top, _PLAY * (1 + ui.pen.text_scale) / 2, area.height))
        x = step(x, "next move", msg("Next move"), "right", self.place + 1, (".", "pad rt"))
        return step(x, "to the end", msg("To the end"), "last", self.last)

    def _draw_play(self, ui: Ui, area: FRect) -> float:
        label, icon = (
            (context_msg("playback", "Pause"), "pause")
            if self.playing
            else (context_msg("playback", "Play"), "play")
        )
        press, keys = self.play_or_pause, ("p", "pad x")
        button(ui, area, label, press, "primary", key="play or pause", icon=icon, keys=keys, repeats=True)
        return area.right + _GAP
