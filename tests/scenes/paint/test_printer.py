import threading

import pytest
from pygame import Surface

from scenes.paint.cache import Shelf
from scenes.paint.printer import Printer


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def go_ahead():
    return threading.Event()


@pytest.fixture
def printer(drawn, go_ahead):
    def draw(width):
        behind = threading.current_thread() is not threading.main_thread()
        if behind:
            go_ahead.wait(30)
        drawn.append((width, "behind" if behind else "in the frame"))
        return Surface((width, 1))

    printer = Printer(draw, Shelf(1))
    printer.start()
    yield printer
    go_ahead.set()
    printer.stop()


def test_a_picture_ordered_in_time_is_drawn_once_and_not_in_the_frame(printer, drawn, go_ahead):
    assert [printer.order(5), printer.order(5)] == [False, False]
    go_ahead.set()
    printer.wait(30)
    assert printer.order(5)
    assert printer.picture(5).width == 5
    assert drawn == [(5, "behind")]


def test_a_frame_does_not_wait_for_the_queue(printer, drawn, go_ahead):
    printer.order(5)
    printer.order(6)
    late = printer.picture(6)
    go_ahead.set()
    printer.wait(30)
    assert drawn == [(6, "in the frame"), (5, "behind")]
    assert printer.picture(6) is late


def test_a_stopped_printer_draws_when_asked(printer, drawn):
    printer.stop()
    assert printer.order(5)
    assert printer.picture(5).width == 5
    assert drawn == [(5, "in the frame")]
