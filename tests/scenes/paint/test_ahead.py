import threading

import pytest
from pygame import Surface

from scenes.paint.ahead import DrawAhead
from scenes.paint.cache import Cache


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def go_ahead():
    return threading.Event()


@pytest.fixture
def painter(drawn, go_ahead):
    def draw(width):
        behind = threading.current_thread() is not threading.main_thread()
        if behind:
            go_ahead.wait(30)
        drawn.append((width, "behind" if behind else "in the frame"))
        return Surface((width, 1))

    painter = DrawAhead(draw, Cache(1))
    painter.start()
    yield painter
    go_ahead.set()
    painter.stop()


def test_a_picture_ordered_in_time_is_drawn_once_and_not_in_the_frame(painter, drawn, go_ahead):
    assert [painter.order(5), painter.order(5)] == [False, False]
    go_ahead.set()
    painter.wait(30)
    assert painter.order(5)
    assert painter.picture(5).width == 5
    assert drawn == [(5, "behind")]


def test_a_frame_does_not_wait_for_the_queue(painter, drawn, go_ahead):
    painter.order(5)
    painter.order(6)
    late = painter.picture(6)
    go_ahead.set()
    painter.wait(30)
    assert drawn == [(6, "in the frame"), (5, "behind")]
    assert painter.picture(6) is late


def test_a_stopped_printer_draws_when_asked(painter, drawn):
    painter.stop()
    assert painter.order(5)
    assert painter.picture(5).width == 5
    assert drawn == [(5, "in the frame")]
