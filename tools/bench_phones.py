"""Eight phones on loopback: how soon a move shows on all of them, and what they cost the table's frames.

python -m tools.bench_phones [--game NAME] [--runs N]

The table runs in real time at 1920x1080, and the phones in another process. The same moves are then made
at the same moments at the same table, with nothing listening.
"""

import argparse
import multiprocessing
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from typing import Any

from game.catalog import game_named
from game.core.interface import MOST_SEATS, Move
from game.players.sitting import HUMAN, Sitting
from game.text.languages import TAGS
from payme.selftest import frame_figures
from phones.files import packed, page_files
from phones.server import Server
from scenes.match.launch import start_match
from scenes.options.lineup import players_for
from scenes.runtime.loop import FRAME_RATE
from scenes.selftest.driver import Driver
from scenes.selftest.rig import driven_game
from scenes.table.scene import TableScene
from scenes.table.table_mode import TableMode
from tools.checks import force, match_of
from tools.phone_client import Client
from tools.phone_player import next_act, numbered

_THINKING = 0.25  # seconds before each act
_SECONDS = 60  # of play


class _Unheard(TableMode):
    """Nobody is marked as away."""


def phones(host: str, key: str) -> list[float]:
    """For each move, the seconds from sending it until the last phone had its picture."""
    sent: dict[int, float] = {}
    shown: defaultdict[int, dict[int, float]] = defaultdict(dict)

    def play(seat: int) -> None:
        with closing(Client(host)) as phone, suppress(ConnectionError, HTTPException):  # the table is left
            phone.hello(key)
            phone.say(do="sit", name=f"Player {seat + 1}")
            acted = -1
            while True:
                if (picture := phone.news())["type"] != "table":
                    continue
                shown[picture["position"]].setdefault(seat, time.perf_counter())
                if picture["done"] > acted and (act := next_act(picture)):
                    time.sleep(_THINKING)
                    acted, sent[picture["position"]] = picture["done"], time.perf_counter()
                    phone.say(**numbered(act, picture))

    with ThreadPoolExecutor(MOST_SEATS) as pool:
        list(pool.map(play, range(MOST_SEATS)))
    whole = (position for position in sent if len(shown[position + 1]) == MOST_SEATS)
    return [max(shown[position + 1].values()) - sent[position] for position in whole]


@contextmanager
def _table() -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as home, driven_game(Path(home), (1920, 1080), whole=True) as driver:
        yield driver


def _play(driver: Driver, before_frame: Callable[[int], None]) -> dict[str, float]:
    driver.frame_cpu_seconds.clear()
    for frame in range(_SECONDS * FRAME_RATE):
        started = time.perf_counter()
        before_frame(frame)
        driver.frame()
        time.sleep(max(0, started + 1 / FRAME_RATE - time.perf_counter()))
    return frame_figures(driver.frame_cpu_seconds)


def _table_of(driver: Driver) -> TableScene[Any]:
    table = driver.app.scenes[1]
    assert isinstance(table, TableScene)
    return table


def measure(name: str) -> tuple[list[float], dict[str, float], dict[str, float]]:
    game, moves = game_named(name), dict[int, Move]()
    sitting = Sitting(game.stored_title, players_for([HUMAN] * MOST_SEATS), phones=())
    with _table() as driver, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        driver.app.change_settings(seen=(name,))
        server = Server("127.0.0.1", 0, {})
        start_match(driver.app, game.rules, sitting, server=server)
        delays, host = pool.submit(phones, server.host, server.table_key), _table_of(driver).host
        while len(host.sitting.on_phones) < MOST_SEATS:
            driver.frame()
        sitting = host.sitting
        driver.app.pop()

        def note(frame: int) -> None:
            match = match_of(host)
            if match.moves_made > len(moves) and match.move:
                moves[frame - 1] = match.move
            elif (count := _table_of(driver).count) and count.done:
                host.deal()

        with_phones = _play(driver, note)
        driver.app.switch(None)
    with _table() as driver:
        driver.app.change_settings(seen=(name,))
        start_match(driver.app, game.rules, sitting)  # it has not been told that it may listen
        driver.app.pop()
        host = _table_of(driver).host
        _table_of(driver).mode = _Unheard()

        def repeat(frame: int) -> None:
            if frame in moves and frame != min(moves):  # the table makes the first deal itself
                force(host, moves[frame])

        without = _play(driver, repeat)
    return delays.result(), with_phones, without


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", default="pay-me")
    parser.add_argument("--runs", type=int, default=1)
    arguments = parser.parse_args()
    files = page_files("classic", "").items()
    first_load = sum(len(packed(file.read())) for path, file in files if Path(path).stem not in TAGS[1:])
    print(f"First load: {first_load / 1000:.0f} KB")
    for _ in range(arguments.runs):
        delays, with_phones, without = measure(arguments.game)
        median, p95 = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
        print(f"{len(delays)} moves reached all eight: median {median * 1000:.0f} ms, p95 {p95 * 1000:.0f}")
        for figure, spent in with_phones.items():
            print(f"Frame, {figure}: {spent} ms, {without[figure]} without: {spent / without[figure]:.2f}")


if __name__ == "__main__":
    main()
