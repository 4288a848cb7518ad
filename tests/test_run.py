import os
import re
import sys
import tomllib
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

import run


class Machine:
    """Stands in for the programs that run.py starts, and notes each by its module."""

    def __init__(self):
        self.started = []
        self.outcomes = {}
        self.installed = []
        self.last = None

    def call(self, command, **options):
        module = command[command.index("-m") + 1]
        self.started.append(module)
        self.last = SimpleNamespace(words=command[command.index("-m") + 2 :], **options)
        if module == "pip":
            self.installed.append(Path(command[-1]).read_text())
        outcome = self.outcomes.pop(module, 0)
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome

    def make_venv(self, folder, **_):
        self.call(["-m", "venv"])
        folder.mkdir(exist_ok=True)
        run.STAMP.unlink(missing_ok=True)
        run.PYTHON.touch()

    def execve(self, _, command, environment):
        raise SystemExit(self.call(command, env=environment))


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine()
    venv = tmp_path / ".venv"
    places = {"ROOT": tmp_path, "VENV": venv, "PYTHON": venv / "python", "STAMP": venv / "stamp"}
    for name, path in {**places, "LOCK": tmp_path / "lock", "PLAY_LOCK": tmp_path / "play"}.items():
        monkeypatch.setattr(run, name, path)
    run.LOCK.write_text("pygame-ce==1 mypy==1")
    run.PLAY_LOCK.write_text("pygame-ce==1")
    monkeypatch.setattr(run.subprocess, "call", machine.call)
    monkeypatch.setattr(run.venv, "create", machine.make_venv)
    monkeypatch.setattr(os, "execve", machine.execve)
    monkeypatch.setattr(run.shutil, "which", lambda name: name)
    monkeypatch.setattr(run.importlib.util, "find_spec", lambda name: name)
    return machine


def test_the_first_run_says_that_it_installs_and_the_second_does_not_install(machine, capsys):
    run.run(["test"])
    assert "Installing" in capsys.readouterr().err
    run.run(["build"])
    assert (machine.started, capsys.readouterr().err) == (["venv", "pip", "pytest", "PyInstaller"], "")


def test_playing_installs_no_tools_and_testing_adds_them_once(machine):
    for arguments in ([], [], ["test"], [], ["build"]):
        with suppress(SystemExit):
            run.run(arguments)
    assert machine.installed == ["pygame-ce==1", "pygame-ce==1 mypy==1"]
    assert machine.started.count("venv") == 1


def test_the_lock_for_playing_has_the_games_dependencies_at_the_versions_that_are_tested():
    play, everything = (
        set(re.findall(r"^\S+==\S+", lock.read_text(), re.M)) for lock in (run.PLAY_LOCK, run.LOCK)
    )
    needed = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert play < everything
    assert {pin.partition("==")[0] for pin in play} >= {re.match("[a-z-]+", each)[0] for each in needed}


@pytest.mark.parametrize(
    ("outcome", "raised"), [(KeyboardInterrupt(), KeyboardInterrupt), (1, run.CannotRun)]
)
def test_an_interrupted_or_failed_install_is_made_again(machine, outcome, raised):
    machine.outcomes["pip"] = outcome
    with pytest.raises(raised):
        run.run(["test"])
    run.run(["test"])
    assert machine.started == ["venv", "pip", "venv", "pip", "pytest"]


def test_a_read_only_folder_is_refused_with_the_cause(machine):
    machine.outcomes["venv"] = PermissionError("Permission denied")
    with pytest.raises(run.CannotRun, match=r"\.venv: Permission denied"):
        run.run([])


def test_a_changed_lock_or_a_moved_folder_is_installed_again(machine, monkeypatch):
    run.run(["test"])
    run.LOCK.write_text("pygame-ce==2")
    run.run(["test"])
    monkeypatch.setattr(run, "ROOT", run.ROOT / "elsewhere")
    run.run(["test"])
    assert machine.started == ["venv", "pip", "pytest"] * 3


def test_the_tests_get_their_arguments_and_give_their_status(machine):
    machine.outcomes["pytest"] = 1
    assert run.run(["test", "-k", "wild cards"]) == 1
    assert (machine.last.words[-2:], machine.last.cwd) == (["-k", "wild cards"], run.ROOT)


def test_the_game_gets_its_arguments_in_the_callers_folder_and_gives_its_status(machine):
    machine.outcomes["payme"] = 2
    with pytest.raises(SystemExit, match="2"):
        sys.exit(run.run(["replay", "my match.json"]))
    assert (machine.last.words, hasattr(machine.last, "cwd")) == (["replay", "my match.json"], False)
    assert machine.last.env["PYTHONPATH"] == str(run.ROOT)


@pytest.mark.parametrize(
    ("owner", "name", "value", "advice"),
    [
        (run, "OLDEST_PYTHON", (99, 0), "Python 3.11 or newer"),
        (run.importlib.util, "find_spec", lambda _: None, "python3-venv"),
        (run.shutil, "which", lambda _: None, "binutils"),
    ],
)
def test_what_is_missing_is_named_before_any_install(machine, monkeypatch, owner, name, value, advice):
    monkeypatch.setattr(run, "sys", SimpleNamespace(**vars(sys) | {"platform": "linux"}))
    monkeypatch.setattr(owner, name, value)
    with pytest.raises(run.CannotRun, match=advice):
        run.run(["build"])
    assert machine.started == []
