"""The real loop, on a clock that is only told how long it slept."""

import threading

import pygame
import pytest

from game.rummy.rules import RummyRules
from scenes import theme
from scenes.platform import frame_timing, sdl
from scenes.selftest.match import sit_down
from tests.scenes.tables import moves, rigged

HANDS = ("5H 9C KS", "4D 8S QC")


@pytest.fixture
def run(driver, monkeypatch):
    """Runs the loop for some seconds, with events at their times. Returns the times at which it woke."""
    app = driver.app

    def run_for(seconds, events=(), until=lambda: False):
        start, coming, woke = app.now, list(events), []

        def wait(length):
            now = app.now - start
            if coming and coming[0][0] <= now + length:
                at, event = coming.pop(0)
                pygame.event.post(event)
                length = max(0, at - now)
            woke.append(now + length)
            app.running = now + length < seconds and not until()
            return length

        monkeypatch.setattr(frame_timing, "sleep", wait)
        monkeypatch.setattr(frame_timing.FrameLimiter, "tick", lambda _, rate: wait(1 / rate))
        monkeypatch.setattr(app, "start_services", lambda: None)
        app.running = True
        app.run()
        return woke

    return run_for


def tap(at, key):
    down, up = (pygame.Event(kind, key=key, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP))
    return [(at, down), (at + 0.1, up)]


def test_waiting_for_the_player_it_wakes_twice_a_second(driver, run):
    rigged(driver, *HANDS)
    assert len([at for at in run(60) if at > 30]) <= 61


def test_after_a_long_sleep_a_tap_is_one_press_and_the_computer_takes_its_usual_time(driver, run):
    table = rigged(driver, *HANDS)
    for key in ("d", "left", "right"):
        driver.stroke(key)
    focus = table.focus
    run(41, tap(20.4, pygame.K_LEFT) + tap(40.4, pygame.K_RIGHT))
    assert table.focus == focus
    woke = run(30, tap(20.4, pygame.K_x), until=lambda: len(moves(table)) > 2)
    assert woke[-1] - 20.4 == pytest.approx(theme.COMPUTER_PAUSE, abs=0.1)


def test_a_notice_goes_on_time_with_nobody_there(driver, run):
    driver.settle()
    driver.app.say("Hello.")
    woke = run(30, until=lambda: "Hello." not in driver.words())
    assert woke[-1] == pytest.approx(theme.TOAST_TIME, rel=0.07)


def test_cards_are_dealt_at_the_displays_rate(driver, run, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [120])
    sit_down(driver, "Pay Me", RummyRules(first_hand=13), ["human", "casual"])
    assert len(run(0.25)) == pytest.approx(30, abs=1)


@pytest.mark.parametrize("joystick", [False, True])
def test_another_thread_can_end_a_sleep(driver, monkeypatch, joystick):
    monkeypatch.setattr(sdl, "has_joystick", lambda: joystick)
    pygame.event.clear()
    threading.Timer(0.02, frame_timing.wake).start()
    assert frame_timing.sleep(30) < 30
    assert pygame.event.peek(frame_timing.WOKEN)


@pytest.mark.parametrize(
    "play",
    [
        lambda driver: driver.stroke("pad y"),
        lambda driver: driver.stroke("pad rt"),
        lambda driver: (frame_timing.wake(), driver.frame()),
    ],
    ids=["button", "trigger", "phone"],
)
def test_the_screen_saver_waits_for_players_on_the_sofa_but_not_for_ever(driver, play):
    driver.stroke("down")
    assert pygame.display.get_allow_screensaver()
    play(driver)
    driver.app.now += 9 * 60
    driver.frame()
    assert not pygame.display.get_allow_screensaver()
    driver.app.now += 2 * 60
    driver.frame()
    assert pygame.display.get_allow_screensaver()
