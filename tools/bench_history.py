"""How long History takes to open, and what a save costs a frame. Exits with 1 if a target is missed.

python -m tools.bench_history [--matches N]
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import timedelta
from functools import partial
from importlib import import_module
from pathlib import Path

from msgspec.structs import replace

from game.analysis.family import sheets_in
from game.analysis.statistics import tallies
from game.players.sitting import HUMAN, Sitting
from game.storage import record
from game.storage.data_folder import DataFolder
from scenes.selftest.rig import driven_game
from tools.sample_matches import onward, played, start

HISTORY_MS, SAVE_P99_MS = 200.0, 2.0
FRAME_SECONDS = 1 / 60
DIFFERENT_MATCHES, REPEATS = 10, 5


def timed(job: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds of this thread's CPU time, and on the clock."""
    cpu, wall = time.thread_time(), time.perf_counter()
    job()
    return (time.thread_time() - cpu) * 1000, (time.perf_counter() - wall) * 1000


def _with_two_people(sitting: Sitting) -> Sitting:
    first, second, *others = sitting.players
    return replace(sitting, players=(first, replace(second, level=HUMAN), *others))


def fill(folder: Path, matches: int) -> None:
    starts = [start("pay-me", 4, seed) for seed in range(DIFFERENT_MATCHES)]
    records = [record.record_of(played(match), _with_two_people(sitting)) for match, sitting in starts]
    (folder / "history").mkdir()
    for number in range(matches):
        like = records[number % len(records)]
        other = replace(like, about=replace(like.about, started=like.about.started - timedelta(hours=number)))
        (folder / "history" / f"{number}.json").write_bytes(other.encoded())


def on_launch(label: str, folder: Path, job: Callable[[DataFolder], object], repeats: int = REPEATS) -> float:
    def once() -> tuple[float, float]:
        with closing(DataFolder(folder)) as home:
            return timed(lambda: job(home))

    cpu, wall = map(statistics.median, zip(*(once() for _ in range(repeats)), strict=True))
    print(f"{label:<44}{cpu:8.1f} ms CPU {wall:8.1f} ms on the clock")
    return float(wall)  # History is read on another thread


def longest_frames(folder: Path) -> None:
    """From the press that opens each of History's pages until its figures are showing."""
    with driven_game(folder, whole=True) as driver:
        app = driver.app
        # These are paid once, however long History is.
        import_module("scenes.menus.history")
        app.worker.think(sheets_in, []).answer()
        for key in ("history", "person:ada", "back", "head to head"):
            press = driver.target(key).press
            assert press
            frames = [timed(press)[1]]
            listing = app.data.latest_listing
            while not (listing is None or listing.done()) or app.stale or app.ui.moving:
                time.sleep(FRAME_SECONDS)
                frames.append(timed(partial(app.step, FRAME_SECONDS, []))[1])
            frames.append(timed(partial(app.step, FRAME_SECONDS, []))[1])
            print(f"{f'Longest of {len(frames)} frames after {key!r}':<60}{max(frames):8.1f} ms on the clock")


def saves(folder: Path) -> float:
    """Saves a long match at a move a frame."""
    first, sitting = start("full-cycle", 4)
    times = []
    with closing(DataFolder(folder)) as home:
        save = home.new_save()
        for match in list(onward(first)):
            times.append(timed(partial(save.keep, match, sitting)))
            time.sleep(FRAME_SECONDS)
    cpu, wall = (statistics.quantiles(each, n=100)[-1] for each in zip(*times, strict=True))
    print(f"{f'A save, 99th percentile of {len(times)}':<44}{cpu:8.2f} ms CPU {wall:8.2f} ms on the clock")
    return float(cpu)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2000)
    matches = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder, matches)
        on_launch(f"History of {matches}, rebuilding the index", folder, DataFolder.matches, repeats=1)
        history = on_launch("History, from the index", folder, DataFolder.matches)
        on_launch(
            "History, with everyone's statistics", folder, lambda home: tallies(home.matches().finished)
        )
        on_launch("Title screen", folder, lambda home: (home.settings, home.unfinished(2)))
        longest_frames(folder)
        save = saves(folder)
    return int(history > HISTORY_MS or save > SAVE_P99_MS)


if __name__ == "__main__":
    sys.exit(main())
