"""What the table says: the prompt, a passing remark, and the banners."""

import math
from typing import Literal, NamedTuple

from pygame import FRect

from game.players.sitting import Player
from game.text.messages import Text
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint import shapes
from scenes.paint.canvas import around
from scenes.paint.easing import clamp, ease_out
from scenes.paint.reuse import reused
from scenes.table.confetti import draw_burst
from scenes.table.layout import Layout

Tone = Literal["quiet", "urgent"]  # it is urgent when a person is being waited for

_TONES: dict[Tone, theme.Style] = {
    "quiet": theme.Style("italic", 18),
    "urgent": theme.PROMPT.tinted(theme.PALE_GOLD),
}
_REMARK = theme.STRONG.tinted(theme.PENCIL)
_TURN, _HEADLINE = theme.TITLE.sized(38), theme.TITLE.sized(27)
_RIBBON = (600, 132)


class _Remark(NamedTuple):
    text: Text
    icon: str
    paper: str
    until: float


class _Banner(NamedTuple):
    title: Text
    detail: Text
    since: float
    until: float
    burst: bool


class Announcer:
    def __init__(self, app: App) -> None:
        self.app = app
        self._remark: _Remark | None = None
        self._banner: _Banner | None = None

    def warn(self, reason: Text) -> None:
        self._remark = _Remark(reason, "warning", theme.PINK_PAPER, self.app.now + theme.TOAST_TIME)
        self.app.announce(reason)

    def advise(self, reason: Text) -> None:
        """Stays until it is cleared."""
        self._remark = _Remark(reason, "bulb", theme.BLUE_PAPER, math.inf)
        self.app.announce(reason)

    def clear_remark(self) -> None:
        self._remark = None

    def proclaim(self, title: Text, detail: Text, seconds: float = theme.BANNER_TIME) -> None:
        """In lettering on the cloth, under the piles."""
        if self.app.pace:
            self._banner = _Banner(title, detail, self.app.now, self.app.now + seconds * self.app.pace, False)

    def cheer(self, title: Text, detail: Text) -> None:
        """On a ribbon, for the moment that a round is won."""
        self.proclaim(title, detail)
        if self._banner:
            self._banner = self._banner._replace(burst=True)

    @property
    def has_remark(self) -> bool:
        return self._remark is not None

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

    def draw(
        self, ui: Ui, layout: Layout, prompt: Text, advice: Text, tone: Tone, hand_is_bare: bool
    ) -> FRect:
        """A remark takes the place of the advice, and that of the prompt. Returns the room that it takes."""
        if banner := self._banner:
            arrived = ease_out(ui.progress(banner.since, theme.SLAM if banner.burst else theme.BANNER_FADE))
            staying = clamp((banner.until - self.app.now) / theme.BANNER_FADE) if self.app.motion else 1
            room = layout.hand if hand_is_bare else layout.middle
            ribbon = around(room.center, min(room.width, _RIBBON[0]), _RIBBON[1])
            with ui.faded(min(arrived, staying), (-40 if banner.burst else 10) * (1 - arrived)):
                if banner.burst:
                    _draw_ribbon(ui, ribbon, banner)
                elif not layout.last_move:
                    _draw_lettering(
                        ui,
                        layout.melds.union(layout.prompt) if not (prompt or advice) else layout.melds,
                        banner,
                    )
        line = layout.prompt
        remark = self._remark or _remark_for(ui, prompt, advice, tone, layout.prompt.width)
        if remark:
            _draw_remark(ui, line, remark)
            return _slip_for(ui, line, remark)
        if prompt:
            _draw_prompt(ui, line, prompt, tone)
        return line

    def draw_remark(self, ui: Ui, room: FRect) -> None:
        """At the foot of `room`, where there is no prompt."""
        if self._remark:
            _draw_remark(ui, room, self._remark)


def room_for_words(ui: Ui, line: FRect, prompt: Text, advice: Text) -> FRect:
    """What they will take, when no passing remark is in their place."""
    remark = _remark_for(ui, prompt, advice, "urgent", line.width)
    return _slip_for(ui, line, remark) if remark else line


def _remark_for(ui: Ui, prompt: Text, advice: Text, tone: Tone, width: float) -> _Remark | None:
    """Advice, or a prompt that is too long for one line."""
    if advice:
        return _Remark(advice, "bulb", theme.BLUE_PAPER, math.inf)
    return (
        _Remark(prompt, "right", theme.PAPER, math.inf)
        if ui.text_width(prompt, _TONES[tone]) > width
        else None
    )


@reused
def _draw_prompt(ui: Ui, area: FRect, text: Text, tone: Tone) -> None:
    words = ui.text(text, area.center, _TONES[tone], "centre")
    if tone == "urgent" and words.width + 50 < area.width:
        for x in (words.left - 16, words.right + 16):
            ui.icon("sparkle", (x, words.centery), 14, theme.GOLD)


@reused
def draw_turn(ui: Ui, area: FRect, player: Player | None, text: Text) -> None:
    """Along the television's ledge, beside the face of whoever is in turn."""
    face = 68 if player else 0
    if ui.text_width(text, _TURN) > area.width - face:
        words = FRect(area.left + face, area.top - 5, area.width - face, area.height + 10)
        ui.paragraph(text, words, theme.PROMPT.tinted(theme.IVORY), "left" if player else "centre", True)
    else:
        words = ui.text(text, (area.centerx + face / 2, area.centery), _TURN, "centre")
    if player:
        ui.emblem(player.emblem, (words.left - face / 2 - 4, area.centery - 2), 58)


@reused
def draw_headline(ui: Ui, area: FRect, text: Text) -> None:
    """Of a round that is over."""
    if ui.text_width(text, _HEADLINE) <= area.width:
        ui.text(text, area.midleft, _HEADLINE)
    else:
        two_lines = theme.STRONG.sized(theme.STRONG.size / max(1, ui.pen.text_scale / 1.2))  # in a low ledge
        style = theme.STRONG if ui.text_width(text, theme.STRONG) <= area.width else two_lines
        ui.paragraph(text, area.inflate(0, 10), style.tinted(theme.IVORY), middle=True)


def _slip_for(ui: Ui, line: FRect, remark: _Remark) -> FRect:
    """It grows away from the hand."""
    width = min(line.width - 46, ui.text_width(remark.text, _REMARK) + 2)
    tall = ui.paragraph_height(remark.text, width, _REMARK)
    return FRect(0, 0, width + 46, tall + 9).move_to(midbottom=line.midbottom)


@reused
def _draw_remark(ui: Ui, line: FRect, remark: _Remark) -> None:
    slip = _slip_for(ui, line, remark)
    ui.slip(slip, remark.paper)
    ui.icon(remark.icon, (slip.left + 19, slip.centery), 18, theme.PENCIL)
    ui.paragraph(
        remark.text, FRect(slip.left + 36, slip.top + 4.5, slip.width - 46, slip.height - 9), _REMARK
    )


def _draw_ribbon(ui: Ui, area: FRect, banner: _Banner) -> None:
    draw_burst(ui, area, banner.since + theme.SLAM)
    ui.image(shapes.ribbon((ui.px(area.width), ui.px(area.height)), theme.RIBBON, theme.IVORY), area.center)
    ui.text(banner.title, (area.centerx, area.top + 40), theme.BANNER, "centre")
    ui.text(banner.detail, (area.centerx, area.top + 87), theme.STRONG, "centre", area.width - 130)
    for target in ui.targets:
        if area.collidepoint(target.area.center):
            target.ring = None  # it would be drawn over the ribbon


def _draw_lettering(ui: Ui, area: FRect, banner: _Banner) -> None:
    x, y = area.center
    tall = ui.paragraph_height(banner.detail, area.width, theme.STRONG)
    top = min(y - 20 - tall / 2, area.bottom - 44 - tall)
    ui.text(banner.title, (x, top + 20), theme.BANNER.sized(40), "centre")
    ui.paragraph(banner.detail, FRect(area.left, top + 44, area.width, tall), theme.STRONG, "centre")
