import errno
import io
import os
import subprocess
import sys

import pytest

from game import __version__
from payme import replay
from payme.main import COMMANDS, main
from tests.game.storage.files import FORMAT_1, ROOT

RECORD = str(FORMAT_1 / "pay-me.json")
HELP_WITHOUT_PYGAME = """
import sys
from payme.main import main
sys.exit(main(sys.argv[1:]) or "pygame" in sys.modules)
"""


@pytest.mark.parametrize(
    "words", [["--version"], ["--help"], *([name, "--help"] for name in COMMANDS)], ids=" ".join
)
def test_help_and_version_work_without_pygame(words):
    done = subprocess.run([sys.executable, "-c", HELP_WITHOUT_PYGAME, *words], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"payme" in done.stdout


def test_help_lists_every_command_and_version_gives_the_version(capsys):
    assert main(["--help"]) == main(["--version"]) == 0
    printed = capsys.readouterr().out
    assert all(f"\n  {name} " in printed for name in COMMANDS)
    assert printed.endswith(f"payme {__version__}\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["shuffle"], "no command 'shuffle'"),
        (["--colour"], "unrecognized arguments: --colour"),
        (["replay"], "required: FILE"),
        (["replay", "no such file"], "no such file: No such file"),
        (["--game", "bridge"], "no game called 'bridge'"),
        (["--seed", "x"], "not a deal number"),
        (["--seats", "human"], "2 to 8 players"),
        (["--seats", "human,vera,Vera"], "Queen Vera can take only one seat"),
        (["selftest", "--mode", "daily", "--game", "michigan"], "has its own rules and seats"),
        (["--game", "two\nlines"], "two"),
    ],
)
def test_a_mistake_is_one_line_on_stderr_with_status_2(capsys, words, cause):
    assert main(words) == 2
    printed = capsys.readouterr()
    [line] = printed.err.splitlines()
    assert (line.startswith("payme: "), cause in line, printed.out) == (True, True, "")


@pytest.mark.parametrize(
    ("trouble", "status", "said"),
    [(KeyboardInterrupt(), 130, ""), (OSError(errno.ENOSPC, "No space left"), 2, "payme: No space left.\n")],
)
def test_ctrl_c_is_quiet_and_a_full_disk_is_one_line(capsys, monkeypatch, trouble, status, said):
    def run(_):
        raise trouble

    monkeypatch.setattr(replay, "run", run)
    assert main(["replay", RECORD]) == status
    assert capsys.readouterr().err == said


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "payme", "replay", RECORD]
    done = subprocess.run(command, cwd=ROOT, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_console_with_no_suit_signs_gets_their_letters(monkeypatch):
    console = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(console, encoding="cp1252"))
    assert main(["replay", RECORD]) == 0
    printed = console.getvalue().decode("cp1252")
    assert ("Zoë" in printed, "H.\n" in printed.replace("\r", ""), "?" in printed) == (True, True, False)


def test_a_windowed_executable_with_no_streams_still_runs(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["replay", RECORD]), main(["--help"]), main(["shuffle"])) == (0, 0, 2)
    sys.stdout.close()
    sys.stderr.close()


@pytest.mark.parametrize("address", ["kitchen", "0.0.0.0", "127.0.0.1:99999", "::1"])
def test_phones_need_one_of_this_computers_addresses(capsys, address):
    assert main(["--phones", address]) == 2
    assert "such as 192.168.1.20" in capsys.readouterr().err
