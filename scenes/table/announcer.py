"""What the table says: the prompt, a passing remark, and the banners."""

import math
from typing import NamedTuple

from pygame import FRect

from scenes import theme
from scenes.app import App
from scenes.motion import clamp, ease_out
from scenes.paint.canvas import around
from scenes.table.confetti import draw_burst
from scenes.table.layout import Layout
from scenes.ui import Ui
from scenes.widgets.focus import lower_key_caps

_BANNER_HEIGHT = 124


class _Remark(NamedTuple):
    text: str
    icon: str
    colour: str
    until: float


class _Banner(NamedTuple):
    title: str
    detail: str
    since: float
    until: float
    burst: bool


def _place_of(ui: Ui, layout: Layout, remark: _Remark) -> FRect:
    width = min(layout.remark.width, ui.text_width(remark.text, theme.STRONG) + 56)
    return around(layout.remark.center, width, layout.remark.height)


class Announcer:
    def __init__(self, app: App) -> None:
        self.app = app
        self._remark: _Remark | None = None
        self._banner: _Banner | None = None

    def object(self, reason: str) -> None:
        self._remark = _Remark(reason, "warning", theme.BAD, self.app.now + theme.TOAST_TIME)

    def advise(self, reason: str) -> None:
        """Stays until it is cleared."""
        self._remark = _Remark(reason, "bulb", theme.SKY, math.inf)

    def clear_remark(self) -> None:
        self._remark = None

    def proclaim(
        self, title: str, detail: str, seconds: float = theme.BANNER_TIME, burst: bool = False
    ) -> None:
        if self.app.pace:
            self._banner = _Banner(title, detail, self.app.now, self.app.now + seconds * self.app.pace, burst)

    @property
    def has_banner(self) -> bool:
        return self._banner is not None

    def clear_banner(self) -> None:
        self._banner = None

    def update(self) -> None:
        now = self.app.now
        if self._remark and now > self._remark.until:
            self._remark = None
            self.app.refresh()
        if self._banner and now > self._banner.until - theme.BANNER_FADE:
            self._banner = self._banner if now < self._banner.until else None
            self.app.refresh()

    def draw_prompt(self, ui: Ui, layout: Layout, text: str, urgent: bool) -> None:
        """`urgent` is for when a person is being waited for."""
        area = layout.prompt
        if (remark := self.remark_area(ui, layout)) and remark.colliderect(area):
            return
        style = theme.PROMPT if urgent else theme.PROMPT._replace(face="sans", colour=theme.MUTED)
        plate = around(area.center, min(area.width, ui.text_width(text, style) + 40), area.height)
        if urgent:
            ui.box(plate, theme.PLATE, area.height / 2, theme.GOLD, 1.5)
        ui.text(text, area.center, style, "centre", plate.width - 28)

    def remark_area(self, ui: Ui, layout: Layout) -> FRect | None:
        return _place_of(ui, layout, self._remark) if self._remark else None

    def draw_over(self, ui: Ui, layout: Layout) -> None:
        if remark := self._remark:
            area = _place_of(ui, layout, remark)
            ui.box(area, theme.PANEL, edge=remark.colour, width=1.5)
            ui.icon(remark.icon, (area.left + 21, area.centery), 18, remark.colour)
            ui.text(remark.text, (area.left + 38, area.centery), theme.STRONG, width=area.width - 48)
            lower_key_caps(ui, area)
        if self._banner:
            self._draw_banner(ui, self._banner, layout.front)

    def _draw_banner(self, ui: Ui, banner: _Banner, hand: FRect) -> None:
        arrived = ease_out(ui.progress(banner.since, theme.SLAM if banner.burst else theme.BANNER_FADE))
        staying = clamp((banner.until - self.app.now) / theme.BANNER_FADE) if self.app.motion else 1
        area = around((hand.centerx, hand.centery - 14), 600, _BANNER_HEIGHT)
        if banner.burst:
            draw_burst(ui, area, banner.since + theme.TRAVEL * self.app.motion)  # as the melds land
        with ui.faded(min(arrived, staying), 26 * (1 - arrived)):
            ui.box(area, theme.PANEL, theme.PANEL_RADIUS, theme.GOLD, 2)
            for side in (-1, 1):
                ui.icon("sparkle", (area.centerx + side * 258, area.top + 48), 30, theme.GOLD)
            ui.text(banner.title, (area.centerx, area.top + 46), theme.BANNER, "centre", area.width - 140)
            ui.text(banner.detail, (area.centerx, area.bottom - 26), theme.PROMPT, "centre", area.width - 40)
