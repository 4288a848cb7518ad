"""A list that scrolls by whole rows, so that nothing is ever cut in half."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.text.messages import Text, msg
from scenes import theme
from scenes.controls.targets import DIRECTIONS, Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point
from scenes.widgets.ranges import Slide
from scenes.widgets.text_layout import line_height

SCROLLS = msg("Text that scrolls")
_BAR_ROOM, _BAR_WIDTH, _SHORTEST_THUMB = 20, 7, 30


class Scroll:
    """Kept by a scene from frame to frame. Only the rows in sight are drawn, however many there are.

    The row beyond the focus is always brought into sight, so the arrows can walk the whole list.
    """

    def __init__(self, key: str, pages: bool = True) -> None:
        """A screen has one list at most that `pages` with Page Up and Page Down."""
        self.key, self.first = key, 0
        self._pages = pages
        self._shown = self._count = 0
        self._followed: str | None = None
        self._wanted: int | None = None  # a row to bring into sight
        self._focus_row: int | None = None  # a row to give the focus to

    def reveal(self, row: int) -> None:
        self._wanted = row

    def draw(
        self,
        ui: Ui,
        area: FRect,
        count: int,
        row_height: float,
        draw_row: Callable[[int, FRect], None],
        stretch: float = 1,
    ) -> None:
        """Rows are at least `row_height` high. They grow to fill `area`, by `stretch` at most if few."""
        self._count, self._shown = count, max(1, int(area.height / row_height))
        height = max(area.height / self._shown, min(area.height / max(1, count), row_height * stretch))
        if self._wanted is not None:
            self.first = min(max(self.first, self._wanted - self._shown + 1), self._wanted)
        self._wanted = None
        self._go(self.first)
        if count > self._shown:
            ui.add(Target(self.key, area, scroll=lambda rows: self._go(self.first + rows), focusable=False))
            self._draw_bar(ui, FRect(area.right - _BAR_ROOM + 4, area.top, _BAR_ROOM, area.height))
        width = area.width - _BAR_ROOM if count > self._shown else area.width
        row_of: dict[str, int] = {}
        for row in range(self.first, min(count, self.first + self._shown)):
            before = len(ui.targets)
            draw_row(row, FRect(area.left, area.top + height * (row - self.first), width, height))
            row_of |= {target.key: row for target in ui.targets[before:] if target.focusable}
        if ui.live:
            self._follow(ui, row_of)

    def steer(self, direction: str) -> bool:
        """For rows that take no focus of their own. Returns whether they moved."""
        before = self.first
        self._go(before + DIRECTIONS[direction][1])
        return self.first != before

    def _go(self, first: int) -> None:
        self.first = max(0, min(first, self._count - self._shown))

    def _follow(self, ui: Ui, row_of: dict[str, int]) -> None:
        scene = ui.app.scene
        if self._focus_row is not None:
            scene.focus = next((key for key, row in row_of.items() if row == self._focus_row), scene.focus)
            self._focus_row = None
            ui.again()
        row = row_of.get(scene.focus or "")
        if row is not None and scene.focus != self._followed and ui.device != "mouse":
            before = self.first
            self._go(min(max(self.first, row + 2 - self._shown), row - 1))
            if self.first != before:
                ui.again()
        self._followed = scene.focus
        if self._pages and self._count > self._shown:
            ui.shortcut(("pageup", "pad lt"), msg("Up a page"), lambda: self._jump(-self._shown, row))
            ui.shortcut(("pagedown", "pad rt"), msg("Down a page"), lambda: self._jump(self._shown, row))
            ui.shortcut(("home",), msg("Top of the list"), lambda: self._jump(-self._count, row))
            ui.shortcut(("end",), msg("End of the list"), lambda: self._jump(self._count, row))

    def _jump(self, rows: int, focused: int | None) -> None:
        self._go(self.first + rows)
        if focused is not None:
            self._focus_row = max(0, min(focused + rows, self._count - 1))

    def _draw_bar(self, ui: Ui, reach: FRect) -> None:
        track = reach.inflate(_BAR_WIDTH - reach.width, -8)
        length = max(_SHORTEST_THUMB, track.height * self._shown / self._count)
        a_row = (track.height - length) / (self._count - self._shown)
        thumb = FRect(track.left, track.top + a_row * self.first, track.width, length)

        def grab(at: Point) -> Slide:
            held = at[1] - thumb.top if thumb.top <= at[1] <= thumb.bottom else length / 2
            return Slide(lambda to: self._go(round((to[1] - held - track.top) / a_row)))

        def page() -> None:
            at = ui.app.pointer.at
            if at and not thumb.top <= at[1] <= thumb.bottom:
                self._go(self.first + (self._shown if at[1] > thumb.bottom else -self._shown))

        key = f"{self.key}:bar"
        ui.add(Target(key, reach, page, grab, focusable=False, repeats=True))
        ui.box(track, theme.LINE, _BAR_WIDTH / 2)
        ui.box(thumb, theme.GOLD if ui.hovered(key) else theme.IVORY, _BAR_WIDTH / 2)


class ScrollingText:
    """Paragraphs that scroll by the line if they are too long. Then they take the focus, for up and down."""

    def __init__(self, key: str) -> None:
        self._key, self._scroll = key, Scroll(f"{key}:lines", pages=False)
        self._shown: Sequence[tuple[Text, theme.Style]] = ()

    def draw(self, ui: Ui, area: FRect, paragraphs: Sequence[tuple[Text, theme.Style]]) -> None:
        if paragraphs != self._shown:
            self._shown, self._scroll.first = paragraphs, 0
        width = area.width - _BAR_ROOM
        lines = [(line, style) for text, style in paragraphs for line in ui.wrap(text, width, style)]
        tall = max(line_height(ui, style) for _, style in paragraphs)
        if len(lines) > int(area.height / tall):
            ui.add(Target(self._key, area, steer=self._scroll.steer, label=SCROLLS))

        def draw_line(row: int, place: FRect) -> None:
            ui.text(lines[row][0], place.midleft, lines[row][1])

        ui.speak(*(text for text, _ in paragraphs))
        with ui.unspoken():
            self._scroll.draw(ui, area, len(lines), tall, draw_line)
