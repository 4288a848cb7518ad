"""Real browser pages, played by touch."""

import os
import shutil
import time
from contextlib import contextmanager

import pytest

from game.core import system

NAME = "table.test"  # mapped to loopback, since a browser trusts 127.0.0.1 with more than a phone gets
_TOUCH_GAP = 0.016  # seconds
_QUIET = ("--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync")
# Safari 26 can leave a WebSocket connecting for ever, and iOS 14.5 has none of the rest.
_AS_ON_AN_OLD_IPHONE = """
for (const name of ["WebSocket", "structuredClone", "BroadcastChannel"]) delete window[name];
for (const name of ["at", "findLast", "findLastIndex", "toSorted"]) delete Array.prototype[name];
delete Element.prototype.role;
delete AbortSignal.timeout;
delete Object.hasOwn;
"""


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if system.NAME != "linux":
        pytest.skip("Playwright is installed only on Linux, so the phones' page was not tested")
    if not program and not os.environ.get("PAYME_NEEDS_BROWSER"):
        pytest.skip("Chromium is not installed, so the phones' page was not tested")
    from playwright.sync_api import sync_playwright

    only_loopback = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=[*_QUIET, only_loopback, "--no-proxy-server"]
        )


class Handset:
    """`idle` keeps the table going while the page is waited for."""

    def __init__(self, browser, link, idle, size=(390, 750), still=False):
        viewport = {"width": size[0], "height": size[1]}
        motion = "reduce" if still else "no-preference"
        context = browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, reduced_motion=motion
        )
        context.add_init_script(_AS_ON_AN_OLD_IPHONE)
        self.page, self.idle, self.errors = context.new_page(), idle, []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self._touch = context.new_cdp_session(self.page)
        self.page.goto(link)

    def until(self, script):
        for _ in range(1500):
            if found := self.page.evaluate(script):
                return found
            self.idle()
        raise AssertionError(f"{script} never held. The page says: {self.text()}")

    def text(self, selector="body"):
        return self.page.inner_text(selector)

    @property
    def language(self):
        return self.page.evaluate("document.documentElement.lang")

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def sit(self, name):
        self.until("!document.getElementById('welcome').hidden")
        self.page.fill("#name", name)
        self.page.tap("#naming button")
        self.seated()

    def seated(self):
        self.until("!document.getElementById('table').hidden")

    def spot(self, selector):
        """On the strip of a card that shows."""
        self.until("document.getAnimations().length === 0")
        self.until(
            "import('./dialogs.js').then((dialogs) => !dialogs.hasJustChanged(performance.now() - 300))"
        )
        self.page.locator(selector).first.evaluate("(each) => each.scrollIntoView({block: 'nearest'})")
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + (9 if "card" in selector else box["width"] / 2), box["y"] + box["height"] / 2

    def tap(self, selector):
        self._finger([self.spot(selector)])

    def press(self, key):
        self.tap(f'[data-key="{key}"]:not([role=dialog]):visible >> nth=-1')

    def drag(self, selector, onto):
        self.drag_to(selector, self.spot(onto))

    def drag_to(self, selector, spot):
        (x, y), (to_x, to_y) = self.spot(selector), spot
        self._finger([(x + (to_x - x) * step / 4, y + (to_y - y) * step / 4) for step in range(5)], rest=0.15)

    def flick(self, selector):
        self._finger(self.upward(selector))

    def upward(self, selector):
        x, y = self.spot(selector)
        return [(x, y), (x, y - 15), (x, self.page.locator("#hand").bounding_box()["y"] - 55)]

    def touch(self, path, rest=0, lag=0):
        """Each touch says when it was, as a screen's does, or a busy machine would turn a flick into a rest.

        The finger waits `rest` seconds before it lifts, and the page hears of the lift `lag` seconds late.
        """
        lifted = time.time()
        for number, (x, y) in enumerate(path):
            when = lifted - rest - _TOUCH_GAP * (len(path) - number)
            self._tell("touchMove" if number else "touchStart", when, [{"x": x, "y": y}])
        self.page.wait_for_timeout(1000 * lag)
        self._tell("touchEnd", lifted, [])

    def _tell(self, kind, when, points):
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "timestamp": when, "touchPoints": points})

    def _finger(self, path, rest=0):
        done = self.page.evaluate("document.getElementById('table').dataset.done")
        self.touch(path, rest)
        self.until(f"document.getElementById('table').dataset.done !== '{done}'")

    @property
    def in_turn(self):
        return self.has("body.your-turn")

    def step(self, way):
        """One move of a turn, as the page invites it. `way` varies the gesture."""
        if self.has("#question button.main"):
            self.press(
                self.page.locator("#question button")
                .last.get_attribute("data-key")
                .replace("keep", "discard")
            )
        elif self.has('[data-key="call"].main, [data-key="best"].main'):
            self.tap('[data-key="call"].main, [data-key="best"].main')
        elif self.has('[data-key="stock"].draggable'):
            self.drag('[data-key="stock"]', "#hand .card") if way % 2 else self._twice('[data-key="stock"]')
        elif self.has('[data-key="stock"]'):
            self._discard(way)
        elif self.has('[data-key="pay"].main'):
            self._twice('[data-key="pay"]')
        else:
            card = "#hand .card.playable" if self.has("#hand .card.playable") else "#hand .card"
            self.flick(card) if way % 2 else self._twice(card)

    def _twice(self, selector):
        key = self.page.locator(selector).first.get_attribute("data-key")
        self.press(key)
        self.press(key)

    def _discard(self, way):
        self.press("arrange")
        loose = self.page.locator("#hand .pile:not(.meld) .card")
        key = (loose if loose.count() else self.page.locator("#hand .card")).last.get_attribute("data-key")
        if way % 3 == 0:
            self.flick(f'[data-key="{key}"]')
        elif way % 3 == 1:
            self.drag(f'[data-key="{key}"]', '[data-key="pile"]')
        else:
            self.press(key)
            self.press("discard")
