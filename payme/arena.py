"""`payme arena`: computer players against each other on duplicate deals."""

import argparse
import sys
import time
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.analysis.arena import BotResult, Contest, Outcome, outcomes, standings
from game.catalog import engine_for
from game.core.errors import BadInput
from game.storage.text import printable
from payme.options import add_game_options, chosen_game, read_seats, seed_number

MOST_DEALS = 1_000_000
_SECONDS_BETWEEN_LOG_LINES = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    option = parser.add_argument
    option("--seats", metavar="LIST", required=True, help="computer players, such as expert,greedy")
    option(
        "--deals", metavar="N", type=_deals, default=100, help="each is played from every seat (default: 100)"
    )
    option("--seed", metavar="N", type=seed_number, default=1, help="picks the deals (default: 1)")
    option("--records", metavar="DIR", type=Path, help="write each match's record to this folder")
    option("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> int:
    title, rules = chosen_game(arguments)
    bots = tuple(read_seats(arguments.seats, engine_for(rules).computer_players().bots))
    rules.check(len(bots))
    folder: Path | None = arguments.records
    contest = Contest(
        title=title,
        rules=rules,
        bots=bots,
        deals=arguments.deals,
        seed=arguments.seed,
        keep_records=folder is not None,
    )
    if folder is not None:
        _make_folder(folder)
    table, matches = standings(bots, _play(contest, folder)), contest.deals * len(bots)
    if arguments.json:
        print(
            msgspec.json.format(msgspec.json.encode({"matches": matches, "seats": table}), indent=0).decode()
        )
    else:
        print(f"{printable(title)}: {matches:,} matches on duplicate deals, seed {contest.seed}")
        habits = "".join(f"{habit.capitalize():>13}" for habit in table[0].habits)
        print(f"{'Player':10}{'Wins':>7}{'95% interval':>18}{'Mean score':>12}{habits}")
        print(*map(_row, table), sep="\n")
    return 0


def _deals(text: str) -> int:
    digits = text.strip().replace(",", "").replace("_", "")
    if not (digits.isdecimal() and len(digits) < 10 and 1 <= int(digits) <= MOST_DEALS):
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a number from 1 to {MOST_DEALS:,}")
    return int(digits)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise BadInput(f"{folder} is a file; --records takes a folder.") from None


def _play(contest: Contest, folder: Path | None) -> list[Outcome]:
    played: list[Outcome] = []
    seats, live, shown = len(contest.bots), sys.stderr.isatty(), time.monotonic()
    for deal, outcome in enumerate(outcomes(contest), 1):
        if folder is not None:
            for rotation, record in enumerate(outcome.records, 1):
                _write_new(folder, f"deal-{deal:0{len(str(contest.deals))}}-rotation-{rotation}", record)
        played.append(replace(outcome, records=()))
        last = deal == contest.deals
        if live or last or time.monotonic() - shown > _SECONDS_BETWEEN_LOG_LINES:
            progress = f"Played {deal * seats:,} of {contest.deals * seats:,} matches"
            print(progress, end="\r" if live and not last else "\n", file=sys.stderr, flush=True)
            shown = time.monotonic()
    return played


def _write_new(folder: Path, name: str, record: bytes) -> None:
    """A record from an earlier run is never replaced."""
    path, copy = folder / f"{name}.json", 1
    while path.exists():
        copy += 1
        path = folder / f"{name}-{copy}.json"
    path.write_bytes(record)


def _row(standing: BotResult) -> str:
    interval = "{:.1%} to {:.1%}".format(*standing.ci95)
    habits = "".join(f"{share:>13.0%}" for share in standing.habits.values())
    return f"{standing.bot:10}{standing.win_rate:>7.1%}{interval:>18}{standing.mean_score:>12.1f}{habits}"
