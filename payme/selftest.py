"""`payme selftest`: play a whole match through the real screens, which is how a build is checked."""

import argparse
import json
import re
import statistics
import sys
import tempfile
from pathlib import Path

from game.core.errors import BadInput
from payme.options import DEFAULT_SEATS, add_game_options, add_language_option
from payme.play import chosen_match, silence_pygame

_SMALLEST, _LARGEST = (960, 600), (7680, 4320)
_MODES = ("daily", "puzzles", "marathon", "ladder", "score-pad")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument("--seats", metavar="LIST", help=f"who plays each seat (default: {DEFAULT_SEATS})")
    parser.add_argument("--mode", type=str.lower, choices=_MODES, help="play this in place of a match")
    add_language_option(parser, "en")
    parser.add_argument("--input", choices=("mouse", "keyboard", "gamepad"), default="mouse")
    parser.add_argument(
        "--size", metavar="WxH", type=read_size, default=(1280, 720), help="default: 1280x720"
    )
    parser.add_argument("--window", action="store_true", help="play in a real window")
    parser.add_argument("--screenshots", metavar="DIR", type=Path, help="keep a picture of each screen")
    parser.add_argument("--report", metavar="FILE", type=Path, help="write the result here too")


def read_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not all(least <= side <= most for least, side, most in zip(_SMALLEST, size, _LARGEST, strict=True)):
        raise argparse.ArgumentTypeError("give a size from {}x{} to {}x{}".format(*_SMALLEST, *_LARGEST))
    return size


def frame_figures(seconds: list[float]) -> dict[str, float]:
    """The median and 99th percentile, in milliseconds."""
    p99 = statistics.quantiles(seconds, n=100)[-1] if seconds[1:] else seconds[0]
    return {"median": round(statistics.median(seconds) * 1000, 2), "p99": round(p99 * 1000, 2)}


def run(arguments: argparse.Namespace) -> int:
    title, rules, seats = chosen_match(arguments)
    if arguments.mode and (arguments.game or arguments.rules or arguments.seats):
        raise BadInput("A --mode has its own rules and seats, so leave out --game, --rules and --seats.")
    folder: Path | None = arguments.screenshots
    # A place that cannot be written is found out now, and not after the match.
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    if arguments.report:
        arguments.report.write_text("", encoding="utf-8")
    silence_pygame()
    from scenes.selftest.driver import Stuck
    from scenes.selftest.match import play_until, sit_down
    from scenes.selftest.rig import driven_game
    from scenes.selftest.solo import MODES

    seen: set[str] = set()

    def reached(screen: str) -> None:
        if screen not in seen:
            seen.add(screen)
            print(screen, file=sys.stderr)
            if folder:
                driver.screenshot(folder / f"{len(seen):03}-{screen}.png")

    with (
        tempfile.TemporaryDirectory(prefix="payme-", ignore_cleanup_errors=True) as home,
        driven_game(
            Path(home), arguments.size, arguments.input, whole=True, visible=arguments.window
        ) as driver,
    ):
        try:
            driver.app.choose_language(arguments.language or "en")
            driver.settle()
            reached("title")
            if arguments.mode:
                finished = MODES[arguments.mode](driver, reached)
            else:
                table = sit_down(driver, title, rules, seats)
                play_until(driver, at=reached)
                finished = table.view.finished and len(driver.app.data.matches().finished) == 1
            # A worker that would not start is covered for in play, but is a fault in a build.
            finished = finished and driver.app.worker.use_worker
        except Stuck as stuck:
            print(f"payme: {stuck}", file=sys.stderr)
            finished = False
        window, frames = driver.app.window, driver.frame_seconds
        result = {"finished": finished, "size": window.surface.size, "video": window.video_driver}
    line = json.dumps(result | {"frames": len(frames), "frame_ms": frame_figures(frames)})
    print(line)
    if arguments.report:
        arguments.report.write_text(line + "\n", encoding="utf-8")
    return 0 if finished else 1
