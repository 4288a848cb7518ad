"""The table's speed and memory, with software rendering.

python -m tools.bench_table frames [--game NAME] [--size WxH]   work a frame, over a whole match of eight
python -m tools.bench_table memory                              over ten matches and a hundred resizes
python -m tools.bench_table long                                time a move and memory, in very long matches
python -m tools.bench_table window [--command "payme"]          launch, idle load and memory, in a real window
python -m tools.bench_table compare COMMIT [--game NAME]        `frames` and `window`, beside a commit's

All need Linux. The last two start their own Xvfb and openbox, and launch GNOME Aisleriot in the same
run if it is installed. Memory and load are those of all the game's processes together.
"""

import argparse
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.catalog import game_named
from game.core.interface import Move, Rules
from game.core.match import AnyMatch
from game.rummy.rules import RummyRules
from payme.selftest import frame_figures, read_size
from scenes.selftest.driver import Driver
from scenes.selftest.match import play_until, sit_down
from scenes.selftest.rig import driven_game
from tools.checks import force, match_of, next_move

_SEATS = ["human", *["regular"] * 7]
_FULL_HD = (1920, 1080)
_LAUNCHES = 15
_FIGURES = {"Frame, median ms": r"'median': ([\d.]+)", "Frame, 99th percentile": r"'p99': ([\d.]+)"}
_AT_A_TABLE = ["--seats", "human,regular", "--seed", "1"]
_IDLE_SECONDS = 10

Findings = dict[str, defaultdict[str, list[float]]]  # each program's runs, by what was measured


@contextmanager
def _game(size: tuple[int, int]) -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as home, driven_game(Path(home), size, whole=True) as driver:
        yield driver


def _play(driver: Driver, name: str) -> None:
    game = game_named(name)
    sit_down(driver, game.stored_title, game.rules, _SEATS)
    play_until(driver)


def frames(arguments: argparse.Namespace) -> None:
    with _game(arguments.size) as driver:
        _play(driver, arguments.game)
        print(f"{len(driver.frame_seconds)} frames")
        print(f"CPU ms a frame: {frame_figures(driver.frame_cpu_seconds)}")
        print(f"By the clock: {frame_figures(driver.frame_seconds)}")
        print(f"Most memory used: {_megabytes('VmHWM')} MB")


def _family(pid: int) -> list[Path]:
    """The folders in /proc of a process and of all that it has started."""
    folder = Path(f"/proc/{pid}")
    children = " ".join(_read(path) for path in folder.glob("task/*/children")).split()
    return [folder, *(each for child in children for each in _family(int(child)))]


def _read(path: Path) -> str:
    with suppress(OSError):  # it has just ended
        return path.read_text(encoding="utf-8")
    return ""


def _megabytes(measure: str = "VmRSS", pid: int = 0) -> int:
    """Resident, so a library that two of the processes share is counted twice."""
    status = "".join(_read(folder / "status") for folder in _family(pid or os.getpid()))
    return sum(map(int, re.findall(rf"{measure}:\s*(\d+)", status))) // 1024


def _report_memory(when: str) -> None:
    print(f"{when}: {_megabytes()} MB, and at most {_megabytes('VmHWM')} MB on the way", flush=True)
    for folder in _family(os.getpid()):
        (folder / "clear_refs").write_text("5", encoding="utf-8")  # starts the peak afresh


def memory(arguments: argparse.Namespace) -> None:
    with _game(_FULL_HD) as driver:
        for number in range(10):
            _play(driver, arguments.game)
            driver.frame_seconds.clear()
            driver.frame_cpu_seconds.clear()
            _report_memory(f"After match {number + 1}")
        driver.wait(1)
        driver.press("rematch")
        for number in range(1, 101):
            driver.app.window.native.size = (
                _FULL_HD if number % 20 == 0 else (1000 + 9 * number, 620 + 4 * number)
            )
            driver.wait(0.4)
            if number % 20 == 0:
                _report_memory(f"After {number} resizes")


def long(_: argparse.Namespace) -> None:
    """Each move is made, saved and drawn. With nobody calling, a round runs to its limit of 40 turns each."""
    _time_moves("Full Cycle", game_named("full-cycle").rules, lambda match: next_move(match, ["regular"] * 8))
    _time_moves("A round with no call", RummyRules(first_hand=13), lambda match: match.legal_moves()[0], 1)


def _time_moves(
    title: str, rules: Rules, choose: Callable[[AnyMatch], Move], rounds: int | None = None
) -> None:
    with _game(_FULL_HD) as driver:
        table = sit_down(driver, title, rules, _SEATS)
        driver.app.change_settings(reduced_motion=True)
        host, seconds, used = table.host, [], []
        while not host.public.finished and len(host.public.sheet) != rounds:
            move = choose(match_of(host))
            started = time.thread_time()
            force(host, move)
            driver.frame(0)
            seconds.append(time.thread_time() - started)
            used.append(_megabytes())
    third = len(seconds) // 3
    print(f"{title}, {len(seconds)} moves, by thirds:")
    for end in (third, 2 * third, 3 * third):
        print(f"  {statistics.median(seconds[end - third : end]) * 1000:.1f} ms a move, {used[end - 1]} MB")


@contextmanager
def _running(command: list[str], **environment: str) -> Iterator[subprocess.Popen[bytes]]:
    env = {**os.environ, **environment}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as program:
        try:
            yield program
        finally:
            program.terminate()


@contextmanager
def _desktop() -> Iterator[Path]:
    """A display of our own. Yields the file that holds its pixels."""
    with tempfile.TemporaryDirectory() as folder:
        options = f"-displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -fbdir {folder}"
        with _running(["Xvfb", *options.split()]) as server:
            assert server.stdout
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            os.environ.update(SDL_AUDIODRIVER="dummy", SDL_FRAMEBUFFER_ACCELERATION="0", NO_AT_BRIDGE="1")
            # A player's copy is compiled once, and not at every launch.
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
            os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/compiled"
            with _running(["openbox"]):
                yield Path(folder) / "Xvfb_screen0"


def _shows_cards(screen: Path) -> bool:
    """An empty desktop or a blank window has only a handful of byte values across its middle."""
    with screen.open("rb") as pixels:
        pixels.seek(screen.stat().st_size * 2 // 5)
        return len(set(pixels.read(16_000))) > 40


@contextmanager
def _launched(command: list[str], screen: Path, home: str) -> Iterator[tuple[int, float]]:
    """A program's process number, and the seconds until it had drawn its first screen."""
    time.sleep(1)
    started = time.perf_counter()
    with _running(command, PAYME_HOME=home) as program:
        while not _shows_cards(screen):
            if program.poll() is not None or time.perf_counter() - started > 20:
                raise SystemExit(f"{command[0]} drew nothing.")
            time.sleep(0.004)
        yield program.pid, time.perf_counter() - started


def _cpu_seconds(pid: int) -> float:
    threads = [path for folder in _family(pid) for path in folder.glob("task/*/schedstat")]
    return sum(int((_read(path) or "0").split()[0]) for path in threads) / 1e9


def _measure_windows(commands: dict[str, list[str]], screen: Path, found: Findings) -> None:
    """Turn and turn about, so that all meet the same noise. Each one's first launch is not counted."""
    rival = shutil.which("sol", path=f"{os.environ['PATH']}:/usr/games")
    homes = {name: str(screen.with_name(f"home-{number}")) for number, name in enumerate(commands)}
    for launch in range(_LAUNCHES + 1):
        for name, command in (commands | ({"Aisleriot": [rival]} if rival else {})).items():
            with _launched(command, screen, homes.get(name, "")) as (pid, seconds):
                if launch:
                    found[name]["Launch, s"].append(seconds)
                    found[name]["Launch, CPU s"].append(_cpu_seconds(pid))
                else:
                    time.sleep(2)  # to store its settings, which a later launch must then read
    for name, command in commands.items():
        with _launched([*command, *_AT_A_TABLE], screen, homes[name]) as (pid, _):
            time.sleep(_IDLE_SECONDS + 5)
            before = _cpu_seconds(pid)
            time.sleep(_IDLE_SECONDS)
            found[name]["Waiting, % of a core"].append((_cpu_seconds(pid) - before) / _IDLE_SECONDS * 100)
            found[name]["Waiting, MB"].append(_megabytes(pid=pid))


def _measure_frames(tree: str, arguments: argparse.Namespace, found: defaultdict[str, list[float]]) -> None:
    """Each tree times its own frames. Its memory is watched from here."""
    options = ["--game", arguments.game, "--size", "{}x{}".format(*arguments.size)]
    command, most = [sys.executable, "-m", "tools.bench_table", "frames", *options], 0
    with subprocess.Popen(command, cwd=tree, stdout=subprocess.PIPE, text=True) as program:
        while program.poll() is None:
            most = max(most, _megabytes("VmHWM", program.pid))
            time.sleep(0.2)
        printed = program.communicate()[0]
    for measure, pattern in _FIGURES.items():
        found[measure].append(float(re.findall(pattern, printed)[0]))
    found["Most memory, MB"].append(most)


def _print(found: Findings) -> None:
    """The medians, and after each of the others', the ratio of this tree's to it."""
    others = [name for name in found if name != "now"]
    print(f"{'Median of the runs':24}{'now':>10}" + "".join(f"{name:>12}{'ratio':>7}" for name in others))
    for measure, runs in found["now"].items():
        now = statistics.median(runs)
        theirs = [statistics.median(found[name][measure]) for name in others if measure in found[name]]
        print(f"{measure:24}{now:10.2f}" + "".join(f"{each:12.2f}{now / each:7.2f}" for each in theirs))


def window(arguments: argparse.Namespace) -> None:
    found: Findings = defaultdict(lambda: defaultdict(list))
    with _desktop() as screen:
        _measure_windows({"now": shlex.split(arguments.command)}, screen, found)
    _print(found)


def compare(arguments: argparse.Namespace) -> None:
    found: Findings = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder, _desktop() as screen:
        archive = subprocess.check_output(["git", "archive", arguments.commit])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        trees = {arguments.commit: folder, "now": str(Path.cwd())}
        for name, tree in [*trees.items()] * arguments.matches:
            _measure_frames(tree, arguments, found[name])
        game = [sys.executable, "-P", "-m", "payme"]
        _measure_windows(
            {name: ["env", f"PYTHONPATH={tree}", *game] for name, tree in trees.items()}, screen, found
        )
    _print(found)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=("frames", "memory", "long", "window", "compare"))
    parser.add_argument("commit", nargs="?", default="HEAD", help="for compare")
    parser.add_argument("--game", default="pay-me")
    parser.add_argument("--matches", type=int, default=3, help="for each tree to play, in compare")
    parser.add_argument("--size", type=read_size, default=_FULL_HD)
    parser.add_argument("--command", default=f"{shlex.quote(sys.executable)} -m payme")
    arguments = parser.parse_args()
    {"frames": frames, "memory": memory, "long": long, "window": window, "compare": compare}[
        arguments.measure
    ](arguments)


if __name__ == "__main__":
    main()
