"""The table's speed and memory, with software rendering.

python -m tools.bench_table frames [--game NAME] [--size WxH]   work a frame, over a whole match of eight
python -m tools.bench_table memory                              over ten matches and a hundred resizes
python -m tools.bench_table long                                time a move and memory, in very long matches
python -m tools.bench_table window [--command "payme"]          launch time and idle load, in a real window
python -m tools.bench_table compare COMMIT [--game NAME]        frames, memory and launch, beside a commit's

All need Linux. `window` starts its own Xvfb, with openbox and xdotool, and measures GNOME
Aisleriot in the same run if it is installed.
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
from contextlib import contextmanager
from pathlib import Path

from game.catalog import game_named
from game.interface import Move, Rules
from game.match import AnyMatch
from game.rummy.rules import RummyRules
from payme.selftest import frame_figures, read_size
from scenes.driver import Driver
from scenes.selftest.match import play_until, sit_down
from scenes.selftest.rig import driven_game
from tools.checks import force, match_of, next_move

_SEATS = ["human", *["regular"] * 7]
_FULL_HD = (1920, 1080)
_LAUNCHES, _COMPARISONS = 9, 3
_FIGURES = {
    "Frame, median ms": r"'median': ([\d.]+)",
    "Frame, 99th percentile": r"'p99': ([\d.]+)",
    "Most memory, MB": r"used: (\d+)",
}
_IDLE_SECONDS = 10


@contextmanager
def _game(size: tuple[int, int]) -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as home, driven_game(Path(home), size, whole=True) as driver:
        yield driver


def _play(driver: Driver, name: str) -> None:
    game = game_named(name)
    sit_down(driver, game.title, game.rules, _SEATS)
    play_until(driver)


def frames(arguments: argparse.Namespace) -> None:
    with _game(arguments.size) as driver:
        _play(driver, arguments.game)
        print(f"{len(driver.frame_seconds)} frames")
        print(f"CPU ms a frame: {frame_figures(driver.frame_cpu_seconds)}")
        print(f"By the clock: {frame_figures(driver.frame_seconds)}")
        print(f"Most memory used: {_megabytes('VmHWM')} MB")


def _megabytes(measure: str = "VmRSS") -> int:
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(status.split(f"{measure}:")[1].split()[0]) // 1024


def _report_memory(when: str) -> None:
    print(f"{when}: {_megabytes()} MB, and at most {_megabytes('VmHWM')} MB on the way", flush=True)
    Path("/proc/self/clear_refs").write_text("5", encoding="utf-8")  # starts the peak afresh


def memory(arguments: argparse.Namespace) -> None:
    with _game(_FULL_HD) as driver:
        for number in range(10):
            _play(driver, arguments.game)
            driver.frame_seconds.clear()
            driver.frame_cpu_seconds.clear()
            _report_memory(f"After match {number + 1}")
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


def _load(pid: int) -> float:
    """Per cent of a core, over some seconds."""

    def used() -> float:
        fields = Path(f"/proc/{pid}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(_IDLE_SECONDS)
    return round((used() - before) / _IDLE_SECONDS * 100, 1)


def window(arguments: argparse.Namespace) -> None:
    payme = shlex.split(arguments.command)
    rival = shutil.which("sol", path=f"{os.environ['PATH']}:/usr/games")
    times: dict[str, list[float]] = {}
    with _desktop() as screen, tempfile.TemporaryDirectory() as home:
        for _ in range(_LAUNCHES):
            for name, command in [("Pay Me", payme), *([("Aisleriot", [rival])] if rival else [])]:
                with _launched(command, screen, home) as (_, seconds):
                    times.setdefault(name, []).append(seconds)
        for name, taken in times.items():
            print(f"{name} launches in {statistics.median(taken):.2f} s (median; best {min(taken):.2f} s)")
        with _launched([*payme, "--seats", "human,regular", "--seed", "1"], screen, home) as (pid, _):
            time.sleep(10)
            print(f"Waiting for the player: {_load(pid)}% of a core")
            subprocess.run(["xdotool", "getactivewindow", "windowminimize"], check=True)
            time.sleep(1)
            print(f"Minimised: {_load(pid)}% of a core")


def compare(arguments: argparse.Namespace) -> None:
    """Each tree measures its own frames, turn and turn about, so that both meet the same noise."""
    size, python = "{}x{}".format(*arguments.size), shlex.quote(sys.executable)
    with tempfile.TemporaryDirectory() as folder, _desktop() as screen:
        archive = subprocess.check_output(["git", "archive", arguments.commit])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        trees = {arguments.commit: folder, "now": str(Path.cwd())}
        found: dict[str, defaultdict[str, list[float]]] = {name: defaultdict(list) for name in trees}
        for name, tree in [*trees.items()] * _COMPARISONS:
            command = f"{python} -m tools.bench_table frames --game {arguments.game} --size {size}"
            printed = subprocess.check_output(shlex.split(command), cwd=tree, text=True)
            for measure, pattern in _FIGURES.items():
                found[name][measure].append(float(re.findall(pattern, printed)[0]))
        for name, tree in [*trees.items()] * _LAUNCHES:
            command = f"env PYTHONPATH={shlex.quote(tree)} {python} -P -m payme"
            with _launched(shlex.split(command), screen, f"{folder}/home-{name == 'now'}") as (_, seconds):
                found[name]["Launch, s"].append(seconds)
    print(f"{'Median of the runs':24}{arguments.commit:>10}{'now':>10}{'ratio':>8}")
    for measure in found["now"]:
        then, now = (statistics.median(found[name][measure]) for name in trees)
        print(f"{measure:24}{then:10.2f}{now:10.2f}{now / then:8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=("frames", "memory", "long", "window", "compare"))
    parser.add_argument("commit", nargs="?", default="HEAD", help="for compare")
    parser.add_argument("--game", default="pay-me")
    parser.add_argument("--size", type=read_size, default=_FULL_HD)
    parser.add_argument("--command", default=f"{shlex.quote(sys.executable)} -m payme")
    arguments = parser.parse_args()
    {"frames": frames, "memory": memory, "long": long, "window": window, "compare": compare}[
        arguments.measure
    ](arguments)


if __name__ == "__main__":
    main()
