"""The table: felt under a lamp, inside a wooden rail."""

import random

import pygame

from assets.inks import BLACK
from assets.vector import line, mix, path, render, rounded

# The cloth under the lamp, and in the far corners.
_CLOTHS = {
    "green": ("#164d2e", "#04190f"),
    "blue": ("#1e4669", "#050f1f"),
    "burgundy": ("#6a222b", "#1c060c"),
    "charcoal": ("#41423f", "#0c0e11"),
}
FELTS = tuple(_CLOTHS)

BRASS = "#a98441"
_LIGHT_GRID = (49, 29)
_GRAIN_TILE = 360
# Across the rail from the outside in: a rounded, polished moulding.
_WOOD = ("#2a140a", "#552b14", "#7a4422", "#a0663a", "#74401f", "#5a2e15", "#3a1c0c")


def felt(name: str, size: tuple[int, int], rail: int = 0) -> pygame.Surface:
    """An opaque table of `size`, with a rail `rail` pixels thick round its edges."""
    # The light is laid on at twice its strength and halved under the grain, which dithers away its steps.
    table = pygame.transform.smoothscale(_light(*_CLOTHS[name]), size)
    grain = _grain()
    half = pygame.Surface(grain.size, depth=32)
    half.fill("#808080")
    for y in range(0, size[1], _GRAIN_TILE):
        for x in range(-(y * 3 // 8 % _GRAIN_TILE), size[0], _GRAIN_TILE):
            table.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
            table.blit(half, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    if rail > 0:
        _add_rail(table, rail)
    return table


def _light(lit: str, dark: str) -> pygame.Surface:
    """How the lamp falls on the cloth, on a coarse grid and at twice its strength."""
    columns, rows = _LIGHT_GRID
    light = pygame.Surface(_LIGHT_GRID, depth=32)
    near, far = (pygame.Color(colour) + pygame.Color(colour) for colour in (lit, dark))
    for row in range(rows):
        for column in range(columns):
            across, down = 2 * column / (columns - 1) - 1, 2 * row / (rows - 1) - 0.92
            distance = across * across * 0.55 + down * down * 0.45
            light.set_at((column, row), near.lerp(far, min(1, 1.55 * distance / (1 + 0.7 * distance))))
    return light


def _noise(size: tuple[int, int], low: int, high: int, seed: int) -> pygame.Surface:
    """Grey specks from `low` to `high`, the same every time."""
    specks = pygame.image.frombytes(random.Random(seed).randbytes(size[0] * size[1]), size, "P")
    specks.set_palette([(low + level * (high - low + 1) // 256,) * 3 for level in range(256)])
    noise = pygame.Surface(size, depth=32)
    noise.blit(specks)
    return noise


def _grain() -> pygame.Surface:
    """Fine specks, and short fibres that lie both ways."""
    tile = (_GRAIN_TILE, _GRAIN_TILE)
    grain = _noise(tile, 0, 11, seed=1)
    for seed, shape in enumerate([(_GRAIN_TILE // 3, _GRAIN_TILE), (_GRAIN_TILE, _GRAIN_TILE // 3)], 2):
        fibres = pygame.transform.scale(_noise(shape, 0, 5, seed), tile)
        grain.blit(fibres, special_flags=pygame.BLEND_RGB_ADD)
    return grain


def _add_rail(table: pygame.Surface, rail: int) -> None:
    """Draw one small frame, then put its corners in the table's and repeat its sides between them."""
    width, height = table.get_size()
    corner = min(4 * rail, width // 2, height // 2)
    frame = _frame(rail, corner)
    across, down = width - 2 * corner, height - 2 * corner
    columns = (
        (0, corner, 0, corner),
        (corner, 1, corner, across),
        (corner + 1, corner, width - corner, corner),
    )
    rows = ((0, corner, 0, corner), (corner, 1, corner, down), (corner + 1, corner, height - corner, corner))
    for column, (left, wide, x, to_wide) in enumerate(columns):
        for row, (top, high, y, to_high) in enumerate(rows):
            if (column, row) != (1, 1):
                piece = frame.subsurface(left, top, wide, high)
                table.blit(pygame.transform.scale(piece, (to_wide, to_high)), (x, y))
    _add_wood_grain(table, rail)


def _frame(rail: int, corner: int) -> pygame.Surface:
    side = 2 * corner + 1

    def ring(depth: float) -> str:
        return rounded(depth, depth, side - 2 * depth, side - 2 * depth, max(0, corner * 0.75 - depth))

    drawing = path(rounded(0, 0, side, side, 0) + ring(rail / 2), _WOOD[0])
    for step in range(rail):
        drawing += line(ring(rail + step), BLACK, 2, 0.36 * (1 - step / rail) ** 2)
    for step in range(rail):
        band, part = divmod(step / rail * (len(_WOOD) - 1), 1)
        drawing += line(ring(step + 0.5), mix(_WOOD[int(band)], _WOOD[int(band) + 1], part), 1.8)
    brass = max(1, rail / 12)
    drawing += line(ring(rail - brass / 2), BRASS, brass)
    return render(drawing, (side, side), (side, side))


def _add_wood_grain(table: pygame.Surface, rail: int) -> None:
    width, height = table.get_size()
    along = pygame.transform.smoothscale(_noise((14, rail), 190, 255, seed=4), (width, rail))
    up = pygame.transform.smoothscale(_noise((rail, 9), 190, 255, seed=5), (rail, max(0, height - 2 * rail)))
    for grain, place in (
        (along, (0, 0)),
        (along, (0, height - rail)),
        (up, (0, rail)),
        (up, (width - rail, rail)),
    ):
        table.blit(grain, place, special_flags=pygame.BLEND_RGB_MULT)


def plank(size: tuple[int, int]) -> pygame.Surface:
    """The rail's wood, wide enough to stand things on, and lit from its far edge."""
    shades = (_WOOD[3], _WOOD[2], *[_WOOD[5]] * 3, *[_WOOD[1]] * 5, *[_WOOD[6]] * 5, _WOOD[0])
    across = pygame.Surface((1, len(shades)), depth=32)
    for y, shade in enumerate(shades):
        across.set_at((0, y), shade)
    wood = pygame.transform.smoothscale(across, size)
    for seed, knots in enumerate((9, 40), 6):
        grain = pygame.transform.smoothscale(_noise((knots, size[1] // 2 + 1), 205, 255, seed), size)
        wood.blit(grain, special_flags=pygame.BLEND_RGB_MULT)
    return wood
