import errno
import sys
import tempfile
from pathlib import Path

import pytest

from game import __version__
from game.core.errors import IllegalMove
from payme import crash, replay
from payme.main import main
from scenes.runtime.loop import Loop
from scenes.selftest.rig import driven_game


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "Ζωή и я"
    monkeypatch.setenv("PAYME_HOME", str(folder))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return folder


@pytest.fixture
def boxes(home, monkeypatch):
    shown = []
    monkeypatch.setattr(crash, "show_box", shown.append)
    return shown


def failing_with(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize(
    "error", [KeyError("seat"), IllegalMove("Not now."), OSError(errno.EIO, "Bad disk")], ids=repr
)
def test_an_error_in_mid_match_is_explained_and_continue_resumes_it(home, boxes, monkeypatch, capsys, error):
    played = []

    def play_a_move_and_fail(app):
        host = app.scene.host
        host.deal()
        played.append(host.public)
        raise error

    monkeypatch.setattr(Loop, "run", play_a_move_and_fail)
    assert main(["--seats", "human,human", "--seed", "7"]) == 2

    [box], log = boxes, home / "errors.log"
    assert all(part in box for part in (f"{type(error).__name__}: {error}", str(log), "press Continue"))
    assert all(part in log.read_text("utf-8") for part in (__version__, "in play_a_move_and_fail"))
    [line] = capsys.readouterr().err.splitlines()
    assert str(log) in line
    with driven_game(home) as driver:
        driver.settle()
        driver.press("continue")
        assert [driver.app.scene.host.public] == played


def test_continue_is_not_promised_when_no_match_is_saved(boxes, monkeypatch):
    monkeypatch.setattr(Loop, "run", failing_with(ZeroDivisionError()))
    assert main([]) == 2
    [box] = boxes
    assert ("ZeroDivisionError\n" in box, "Continue" in box) == (True, False)


def test_an_error_in_a_command_is_one_line_and_a_log_with_no_box(home, boxes, monkeypatch, capsys):
    monkeypatch.setattr(replay, "run", failing_with(ValueError("two\nlines" + "!" * 9000)))
    assert main(["replay", "any"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert (line.startswith("payme: Something went wrong (ValueError: two lines"), boxes) == (True, [])
    assert len(line) < 300 + len(str(home))
    assert "!" * 9000 in (home / "errors.log").read_text("utf-8")


def test_a_refusal_gets_a_box_only_in_a_build_with_no_stderr(boxes, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert (main(["--game", "bridge"]), boxes) == (2, [])
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["--game", "bridge"]) == 2
    sys.stderr.close()
    [box] = boxes
    assert "no game called 'bridge'" in box


def test_the_log_keeps_the_latest_errors_and_stops_growing(home):
    for number in range(12):
        crash.report(ValueError(f"fault {number}. " + "x" * (crash.LARGEST_LOG // 4)), in_box=False)
    log = (home / "errors.log").read_text("utf-8")
    assert [f"fault {number}." in log for number in (0, 10, 11)] == [False, True, True]
    assert len(log) < crash.LARGEST_LOG * 1.5


def test_a_home_that_cannot_be_written_sends_the_log_to_the_temporary_folder(home, boxes, monkeypatch):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr(tempfile, "tempdir", str(home.parent))
    crash.report(ValueError("lost \udcff"), in_box=True)
    assert "ValueError: lost" in Path(boxes[0].splitlines()[-1]).read_text("utf-8")

    monkeypatch.setattr(tempfile, "tempdir", str(home))
    crash.report(ValueError("lost"), in_box=True)
    assert "could not be written" in boxes[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows' own box wraps its lines")
def test_a_box_has_short_lines_of_valid_text(monkeypatch):
    shown = []
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    monkeypatch.setattr("pygame.display.message_box", lambda _, text, kind: shown.append(text.encode()))
    crash.show_box("word " * 60 + f"\n\n{Path.home()}/\udcff" + "/long" * 40)
    assert b"\n~/?/long" in shown[0]
    lines = shown[0].splitlines()
    assert (max(map(len, lines)) <= 72, b"" in lines, shown[0].count(b"word")) == (True, True, 60)
