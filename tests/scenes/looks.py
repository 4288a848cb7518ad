"""What must hold of any screen."""

import re
from itertools import combinations

import pygame

from game.text.languages import TAGS, language
from scenes.controls.targets import DIRECTIONS, neighbour
from scenes.core.ui import Ui
from scenes.paint import lettering
from scenes.paint.canvas import Canvas

_PLAYERS_OWN = re.compile("Wilhelm|The way the")  # the longest names and titles that players can type


def words_on_top(app):
    ui = Ui(app, app.window.surface.size, 0, None)
    ui.begin(app.scene)
    app.scene.draw(ui)
    return ui.words


def _words_in_each_language(app):
    shown = app.screen_language
    for tag in TAGS:
        app.screen_language = language(tag)
        words = words_on_top(app)
        app.screen_language = shown
        yield words


def misplaced_text(app):
    """Text that leaves the window, is cut short, or runs into other text, in any language."""
    return [fault for words in _words_in_each_language(app) for fault in _misplaced(app, words)]


def _misplaced(app, words):
    outside = [text for text, area in words if not app.ui.area.inflate(-20, -20).contains(area)]
    outside += [text for text, _ in words if "…" in text and not _PLAYERS_OWN.search(text)]
    pairs = combinations(words, 2)
    return outside + [
        (a, b) for (a, here), (b, there) in pairs if here != there and here.inflate(0, -1).colliderect(there)
    ]


def out_of_reach(driver):
    """Whatever takes the focus, but cannot be got to with the d-pad."""
    app = driver.app
    driver.stroke("up")
    wanted = {target.key for target in app.ui.targets if target.focusable}
    waiting, reached = [app.scene.focus], {app.scene.focus}
    while waiting:
        start = app.current_ui().target(waiting.pop())
        for direction in [] if start is None else ("up", "down") if start.steer else DIRECTIONS:
            if (end := neighbour(start, direction, app.ui.targets)) and end.key not in reached:
                reached.add(end.key)
                waiting.append(end.key)
    return wanted - reached


def _luminance(colour):
    parts = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalized
    ]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def _forget_last_frame(app):
    app.ui.retire()
    app.refresh()


def faint_text(driver, monkeypatch):
    """Text on the top scene whose contrast with the pixels behind it is under 4.5 to 1."""
    app, lines, draw_line = driver.app, [], Canvas._line

    def leave_out(ui, text, at, style, *rest):
        before = len(ui.pictures)
        area = draw_line(ui, text, at, style, *rest)
        if ui.live and text.strip() and ui.pictures[before:]:
            lines.append((text, ui.ink(style.colour), pygame.Rect([side * ui.scale for side in area])))
        del ui.pictures[before:]
        return area

    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "_line", leave_out)
        _forget_last_frame(app)
        driver.frame()
    _forget_last_frame(app)
    assert lines
    faint = []
    for text, ink, area in lines:
        dark, light = sorted(map(_luminance, (ink, pygame.transform.average_color(app.window.surface, area))))
        if (light + 0.05) / (dark + 0.05) < 4.5:
            faint.append((text, round((light + 0.05) / (dark + 0.05), 1)))
    return faint


def shrunken_text(app, monkeypatch):
    """Text on the top scene that was made smaller to fit, or cut short, in any language."""
    found = []

    def watched(fit):
        def fit_and_note(text, face, pixels, *rest):
            result = fit(text, face, pixels, *rest)
            if result[1] != pixels or ("…" in result[0] and "…" not in text):
                found.append(text)
            return result

        return fit_and_note

    with monkeypatch.context() as patch:
        for name in ("fitted", "fitted_lines"):
            patch.setattr(lettering, name, watched(getattr(lettering, name)))
        list(_words_in_each_language(app))
    return found
