"""Rounded boxes, glows and button faces, in pixels."""

import io
from collections.abc import Callable, Hashable, Sequence
from itertools import product

import pygame
from pygame import Color, Rect, Surface

from assets.felt import BRASS, plank
from scenes.paint.cache import cached
from scenes.theme import Finish

Size = tuple[int, int]
DrawShape = Callable[..., Surface]  # from a size and a style

_BAND, _LARGE = 32, 80_000  # pixels
_POOL_GRID = 25


def svg(size: Size, body: str) -> Surface:
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{body}</svg>'
    drawn = pygame.image.load(io.BytesIO(text.encode()), "shape.svg")
    # In the window's own pixel order, a blit takes the fast path.
    return drawn.convert(Surface((1, 1), pygame.SRCALPHA))


def paint(role: str, colour: str) -> str:
    """SVG attributes for a colour that may carry its opacity, as #rrggbbaa does."""
    opacity = "stop-opacity" if role == "stop-color" else f"{role}-opacity"
    return f'{role}="{colour[:7]}" {opacity}="{Color(colour).a / 255:.3f}"'


def _outline(size: Size, radius: float, width: float, attributes: str) -> str:
    inset, (w, h) = width / 2, size
    place = f'x="{inset}" y="{inset}" width="{w - width}" height="{h - width}"'
    return f'<rect {place} rx="{max(0.0, radius - inset)}" stroke-width="{width}" {attributes}/>'


def _stretched(tile: Surface, size: Size) -> Surface:
    """`tile` grown to `size` by repeating its middle row and column, so that corners stay sharp."""

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half, extra = have // 2, want - have
        rest = have - half - 1
        return [(0, half, 0, half), (half, 1, half, extra + 1), (half + 1, rest, want - rest, rest)]

    grown = Surface(size, pygame.SRCALPHA)
    for x, w, to_x, to_w in spans(tile.width, size[0]):
        for y, h, to_y, to_h in spans(tile.height, size[1]):
            if w and h:
                place = grown.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(tile.subsurface(x, y, w, h), place.size, place)
    return grown


def box(size: Size, radius: int, fill: str, edge: str, edge_width: int) -> Surface:
    side = 2 * max(radius, edge_width) + 3
    small = (min(side, size[0]), min(side, size[1]))
    radius = min(radius, min(small) // 2)
    body = _outline(small, radius, 0, paint("fill", fill))
    body += _outline(small, radius, edge_width, f'fill="none" {paint("stroke", edge)}')
    return _stretched(svg(small, body), size)


def bands(shape: DrawShape, size: Size, corner: int, *style: Hashable) -> list[Surface]:
    """A shape from top to bottom. A large one would take megabytes whole, and is mostly one band repeated."""
    whole, rest = divmod(size[1] - 2 * corner, _BAND)
    if whole < 2 or size[0] * size[1] < _LARGE:
        return [_whole(shape, size, *style)]
    short = _whole(shape, (size[0], 2 * corner + _BAND), *style)
    end = (short.height - _BAND) // 2
    rows = [(0, end), *[(end, _BAND)] * whole, (end, rest), (end + _BAND, end)]
    return [_band(short, top, height) for top, height in rows if height]


@cached
def _whole(shape: DrawShape, size: Size, *style: Hashable) -> Surface:
    return shape(size, *style)


@cached
def _band(short: Surface, top: int, height: int) -> Surface:
    return short.subsurface(0, top, short.width, height).copy()


@cached
def dashed_box(size: Size, radius: int, colour: str, width: int) -> Surface:
    """Each dash is its own line: at some sizes the renderer floods a box that has `stroke-dasharray`."""
    near, (right, bottom) = width / 2, (side - width / 2 for side in size)
    bend = max(0.0, min(radius, min(size) / 2) - near)
    arc, start = f"a{bend} {bend} 0 0 1", near + bend
    path = f"M{near} {start}{arc} {bend} {-bend}M{right - bend} {near}{arc} {bend} {bend}"
    path += f"M{right} {bottom - bend}{arc} {-bend} {bend}M{start} {bottom}{arc} {-bend} {-bend}"
    for x, length in _dashes(start, right - bend, width):
        path += f"M{x} {near}h{length}M{x} {bottom}h{length}"
    for y, length in _dashes(start, bottom - bend, width):
        path += f"M{near} {y}v{length}M{right} {y}v{length}"
    return svg(size, f'<path d="{path}" fill="none" stroke-width="{width}" {paint("stroke", colour)}/>')


def _dashes(start: float, end: float, width: int) -> list[tuple[float, float]]:
    """Where each dash of a side begins, and its length, with a gap at both ends."""
    gap = 3 * width
    count = max(0, round((end - start - gap) / (7 * width)))
    step = (end - start - gap) / max(1, count)
    return [(start + gap + step * index, step - gap) for index in range(count)]


def soft_box(size: Size, radius: int, spread: int, colour: str) -> Surface:
    """A soft glow or shadow that reaches `spread` beyond each side of a box of `size`."""
    whole = (size[0] + 2 * spread, size[1] + 2 * spread)
    side = 2 * (radius + spread) + 3
    tile = Surface((min(side, whole[0]), min(side, whole[1])), pygame.SRCALPHA)
    tint = Color(colour)
    tile.fill((*tint[:3], 0))
    for step in range(spread + 1):
        ring = tile.get_rect().inflate(-2 * step, -2 * step)
        alpha = round(tint.a * ((step + 1) / (spread + 1)) ** 2.2)
        # Filling every ring is slow, and a thinner one would leave holes at the corners.
        width = 3 if step < spread else 0
        pygame.draw.rect(tile, (*tint[:3], alpha), ring, width, radius + spread - step)
    return _stretched(tile, whole)


@cached
def button_face(size: Size, radius: int, finish: Finish, edge_width: int) -> Surface:
    top, bottom = paint("stop-color", finish.top), paint("stop-color", finish.bottom)
    stops = f'<stop offset="0" {top}/><stop offset="1" {bottom}/>'
    span = f'x1="0" y1="0" x2="0" y2="{size[1]}"'
    gradient = f'<linearGradient id="g" gradientUnits="userSpaceOnUse" {span}>{stops}</linearGradient>'
    small = (min(2 * radius + 3, size[0]), size[1])
    face = _outline(small, radius, edge_width, f'fill="url(#g)" {paint("stroke", finish.edge)}')
    return _stretched(svg(small, f"<defs>{gradient}</defs>{face}"), size)


@cached
def drape(size: Size, radius: int, colours: tuple[str, str], fold: int) -> Surface:
    """Hanging cloth, with a fold every `fold` pixels."""
    count = max(2, size[0] // fold) * 2
    folds = Surface((count + 1, 3), pygame.SRCALPHA)
    dark, light = map(Color, colours)
    for x in range(count + 1):
        for y, glow in enumerate((0.45, 1.0, 0.7)):
            folds.set_at((x, y), dark.lerp(light, glow * (0.65 + 0.35 * (x * 7 % 5) / 4) * (x % 2)))
    cloth = pygame.transform.smoothscale(folds, size)
    cloth.blit(box(size, radius, "#ffffff", "#ffffff", 0), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return cloth


@cached
def wood(size: Size, radius: int, brass: int) -> Surface:
    """A tray with a brass edge or, with no `radius`, a shelf with brass along its top."""
    tray = Surface(size, pygame.SRCALPHA)
    tray.blit(plank(size))
    if not radius:
        tray.fill(BRASS, (0, 0, size[0], brass))
        return tray
    tray.blit(box(size, radius, "#ffffff", "#ffffff", 0), special_flags=pygame.BLEND_RGBA_MULT)
    tray.blit(box(size, radius, "#00000000", BRASS, brass))
    return tray


@cached
def pool(size: Size, colour: str) -> Surface:
    """Light that falls off to nothing at the edge of an oval."""
    return pygame.transform.smoothscale(_small_pool(colour), size)


@cached
def _small_pool(colour: str) -> Surface:
    tint, small = Color(colour), Surface((_POOL_GRID, _POOL_GRID), pygame.SRCALPHA)
    for x, y in product(range(_POOL_GRID), repeat=2):
        far = sum((2 * each / (_POOL_GRID - 1) - 1) ** 2 for each in (x, y))
        small.set_at((x, y), (*tint[:3], round(tint.a * max(0, 1 - far) ** 1.6)))
    return small


@cached
def ribbon(size: Size, colours: tuple[str, str, str], edge: str) -> Surface:
    """A band whose swallow-tailed ends are folded behind it."""
    (w, h), (light, dark, fold) = size, colours
    tail, drop = h * 0.62, h * 0.18
    end = f"M{tail + drop} {drop}H0L{tail * 0.4} {(h + drop) / 2}L0 {h}H{tail + drop}Z"
    crease = f"M{tail - drop} {h - drop}L{tail + drop} {h}V{h - drop}Z"
    half = f'<path d="{end}" fill="{dark}"/><path d="{crease}" fill="{fold}"/>'
    stops = f'<stop offset="0" stop-color="{light}"/><stop offset="1" stop-color="{dark}"/>'
    left, right, inset = tail - drop, w - tail + drop, h * 0.06
    return svg(
        size,
        f'<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{h}">{stops}'
        f'</linearGradient></defs>{half}<g transform="translate({w} 0) scale(-1 1)">{half}</g>'
        f'<path d="M{left} 0H{right}V{h - drop}H{left}Z" fill="url(#g)"/>'
        f'<path d="M{left} {inset}H{right}M{left} {h - drop - inset}H{right}" stroke="{edge}" '
        f'stroke-width="{h / 70}"/>',
    )


@cached
def polyline(size: Size, points: Sequence[tuple[int, int]], colour: str, width: float) -> Surface:
    path = " ".join(f"{x},{y}" for x, y in points)
    style = f'fill="none" stroke-linejoin="round" stroke-linecap="round" {paint("stroke", colour)}'
    return svg(size, f'<polyline points="{path}" stroke-width="{width}" {style}/>')


def bounds(points: Sequence[tuple[int, int]], pad: int) -> Rect:
    return Rect(points[0], (0, 0)).unionall([Rect(p, (0, 0)) for p in points]).inflate(2 * pad, 2 * pad)
