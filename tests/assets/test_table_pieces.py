import io
import struct
from itertools import combinations

import pygame
import pytest

from assets.chips import COLOURS, THICKNESS, chip
from assets.emblems import EMBLEMS, emblem, emblem_colour
from assets.felt import FELTS, felt
from assets.icons import ICONS, icon
from assets.inks import CREAM
from assets.logo import app_icon, logo
from tests.assets.looking import contrast, difference, pixels
from tools.make_icons import write_icons


@pytest.mark.parametrize("name", FELTS)
def test_cream_text_reads_on_the_brightest_speck_of_felt(name):
    cloth = pixels(felt(name, (960, 600)))
    assert contrast([max(cloth[channel::4]) for channel in range(3)], CREAM) >= 7


def test_the_rail_runs_round_all_four_edges():
    table = felt(FELTS[0], (961, 603), rail=10)
    for place in ((480, 5), (480, 597), (5, 300), (955, 300)):
        assert table.get_at(place).r > table.get_at(place).g
    assert table.get_at((480, 30)).g > table.get_at((480, 30)).r


@pytest.mark.parametrize("size", [(1, 1), (30, 12), (333, 1001)])
def test_felt_is_opaque_and_fits_a_window_of_any_shape(size):
    table = felt(FELTS[0], size, rail=9)
    assert table.size == size
    assert not table.get_flags() & pygame.SRCALPHA


def test_twelve_emblems_differ_without_colour_and_each_can_draw_a_chart_line():
    assert len({emblem_colour(name) for name in EMBLEMS}) == 12
    assert min(contrast(emblem_colour(name), "#0e1f19") for name in EMBLEMS) >= 4.5
    assert min(difference(emblem(a, 24), emblem(b, 24)) for a, b in combinations(EMBLEMS, 2)) > 0.05


def test_icons_are_distinct_and_in_the_colour_asked():
    drawn = [icon(name, 14, "#ff0000") for name in ICONS]
    assert len({pixels(picture) for picture in drawn}) == len(ICONS)
    for picture in drawn:
        inked = [
            picture.get_at((x, y)) for x in range(14) for y in range(14) if picture.get_at((x, y)).a > 127
        ]
        assert len(inked) > 10
        assert all(pixel.r > 245 and pixel.g == pixel.b == 0 for pixel in inked)


@pytest.mark.parametrize("colour", COLOURS)
def test_stacked_chips_leave_no_gap_at_their_sides(colour):
    side = chip(100, colour).subsurface(1, 0, 1, 64).get_bounding_rect(128)
    assert side.height >= 100 * THICKNESS


@pytest.mark.parametrize("width", [200, 800])
def test_the_logo_has_gold_letters_on_a_clear_ground(width):
    picture = logo(width)
    assert picture.size == (width, round(width / 2.6))
    assert picture.get_at((0, 0)).a == 0
    middle = picture.subsurface(width * 0.16, picture.height * 0.4, width * 0.68, picture.height * 0.35)
    assert pygame.transform.average_color(middle)[0] > 70


def test_the_icon_files_hold_the_pictures_their_headers_promise(tmp_path):
    write_icons(tmp_path / "icons")
    ico, icns = ((tmp_path / "icons" / f"payme.{kind}").read_bytes() for kind in ("ico", "icns"))
    assert pixels(pygame.image.load(tmp_path / "icons" / "payme.png")) == pixels(app_icon(256))

    assert struct.unpack_from("<3H", ico) == (0, 1, 7)
    for side, length, start in struct.iter_unpack("<B7x2I", ico[6 : 6 + 16 * 7]):
        assert pygame.image.load(io.BytesIO(ico[start : start + length])).width == (side or 256)

    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    widths, start = {}, 8
    while start < len(icns):
        kind, length = struct.unpack_from(">4sI", icns, start)
        widths[kind] = pygame.image.load(io.BytesIO(icns[start + 8 : start + length])).width
        start += length
    assert (widths[b"ic07"], widths[b"ic10"]) == (128, 1024)
