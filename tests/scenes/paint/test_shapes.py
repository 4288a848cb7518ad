import pytest
from pygame.image import tobytes

from scenes.paint.shapes import bands, box, dashed_box, soft_box


def test_a_dashed_box_is_hollow_at_every_size():
    for width in (1, 2, 3):
        for size in ((across, down) for across in range(60, 400, 28) for down in range(40, 160, 10)):
            box = dashed_box(size, 5 * width + 1, "#e6b955", width)
            assert box.get_at(box.get_rect().center).a == 0
            assert box.get_bounding_rect() == box.get_rect()


def test_a_glow_has_no_holes():
    for radius, spread in ((2, 1), (9, 14), (36, 18), (70, 36)):
        glow = soft_box((160, 150), radius, spread, "#ffffffff")
        for y in range(glow.height):
            lit = [x for x in range(glow.width) if glow.get_at((x, y)).a > 8]
            assert not lit or len(lit) == lit[-1] - lit[0] + 1


@pytest.mark.parametrize("shape, style", [(box, ("#fffaf0", "#101010", 3)), (soft_box, (14, "#00000090"))])
@pytest.mark.parametrize("height", (200, 218, 333))
def test_a_large_shape_in_bands_is_the_whole_shape_in_fewer_pixels(shape, style, height):
    cut, whole = bands(shape, (600, height), 13, 12, *style), shape((600, height), 12, *style)
    assert b"".join(tobytes(band, "RGBA") for band in cut) == tobytes(whole, "RGBA")
    assert sum(band.height for band in set(cut)) < whole.height * 0.6
