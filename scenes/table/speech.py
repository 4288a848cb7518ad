"""A rival's remark, in a bubble on whatever bare cloth is beside its seat."""

from collections.abc import Iterator, Sequence
from typing import Any

from pygame import FRect

from game.hosting.host import AnyHost
from game.hosting.snapshot import Snapshot
from game.solo.voices import Remark, Voices
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.easing import clamp, ease_out

_WORDS = theme.Style("italic", 16, theme.PENCIL)
_WIDTHS, _TAIL = (260, 150), 16
_FARTHEST = 130  # from the name card, or it would not be plain who speaks


class Speech:
    def __init__(self, app: App, host: AnyHost) -> None:
        self.app, self._voices = app, Voices()
        self.remark: Remark | None = None
        self._since = 0.0
        self._place: FRect | None = None
        for view in (*host.round_ends, host.public):  # so that a match that is carried on repeats nothing
            self._voices.hear(view, host.sitting)

    def follow(self, before: Snapshot[Any], now: Snapshot[Any]) -> None:
        remark = self._voices.hear(now.view, now.sitting, len(now.view.history) - len(now.since(before)))
        is_a_match = now.allows_changes or now.sitting.is_challenge
        if remark and is_a_match and self.app.settings.rivals_speak:
            self.remark, self._since, self._place = remark, self.app.now, None

    def wait(self) -> None:
        """The table is too busy for it yet."""
        self._since = self.app.now

    def update(self) -> None:
        if self.remark and self.app.now - self._since > theme.TOAST_TIME:
            self.remark = None
            self.app.refresh()

    def draw(self, ui: Ui, name: FRect, cloth: FRect, taken: Sequence[FRect]) -> None:
        """It keeps off `taken` and all the words so far, and goes unsaid if that leaves no room."""
        assert self.remark
        line, taken = self.remark.line, [*taken, *(area for _, area in ui.words)]
        places = sorted(self._places(ui, name), key=lambda at: at != self._place)  # it stays put if it can
        free = (at for at in places if cloth.contains(at) and at.inflate(8, 8).collidelist(taken) < 0)
        self._place = bubble = next(free, None)
        if bubble is None:
            return
        x = clamp(name.left + 24, bubble.left + 20, bubble.right - 20)
        if bubble.top >= name.bottom:
            tail, tip = "tail up", (x, bubble.top - 3)
        elif bubble.bottom <= name.top:
            tail, tip = "tail down", (x, bubble.bottom + 3)
        elif bubble.left >= name.right:
            tail, tip = "tail left", (bubble.left - 3, name.centery)
        else:
            tail, tip = "tail right", (bubble.right + 3, name.centery)
        with ui.faded(ease_out(ui.progress(self._since, theme.ENTRANCE))):
            ui.glow(bubble.move(0, 2), theme.CARD_SHADOW, 5, 14)
            ui.box(bubble, theme.IVORY, 14)
            ui.icon(tail, tip, 16, theme.IVORY)
            ui.paragraph(line, bubble.inflate(-20, -12), _WORDS, "centre")

    def _places(self, ui: Ui, name: FRect) -> Iterator[FRect]:
        """The nearest first: below, above, and then to either side."""
        assert self.remark
        line = self.remark.line
        widths = [min(most, ui.text_width(line, _WORDS) + 2) for most in _WIDTHS]
        bubbles = [FRect(0, 0, width + 20, ui.paragraph_height(line, width, _WORDS) + 12) for width in widths]
        for gap in range(_TAIL, _FARTHEST, 12):
            for bubble in bubbles:
                for left in (name.left, name.right - bubble.width, name.left + 50 - bubble.width):
                    yield bubble.move_to(left=left, top=name.bottom + gap)
                    yield bubble.move_to(left=left, bottom=name.top - gap)
                yield bubble.move_to(left=name.right + gap, top=name.top)
                yield bubble.move_to(right=name.left - gap, top=name.top)
