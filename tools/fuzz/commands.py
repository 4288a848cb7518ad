"""The command line, and the files that it names. Only the commands that do nothing but print are run."""

import io
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from payme.main import Parser
from payme.play import chosen_match
from tools.fuzz import samples
from tools.fuzz.damage import Target, typed

_LINES = {
    "play": "--game michigan --seats human,Pip,expert --seed #12 --phones 127.0.0.1:8642",
    "selftest": "--seats human,casual --mode Daily --size 1280x720 --input gamepad",
    "arena": "--seats greedy,casual --deals 100 --seed 7 --json",
    "solve": "--game pay-me --wild sevens --table 4C,5C,6C 5H JK 7H 10s 3C",
}
_BATCH = b'{"hand": ["5H", "JK", "7H"], "wild": 7, "game": "pay-me", "table": ["run 4C: 4C 5C 6C"]}\n'


def targets(home: Path) -> dict[str, list[Target]]:
    def on_file(command: str, options: list[str], data: bytes) -> None:
        (path := home / "damaged").write_bytes(data)
        _run(command, [*options, str(path)])

    records = [
        each.encoded() for each in (samples.family_match(9), samples.daily_deal(9), samples.score_pad())
    ]
    return {
        "command line": [typed(partial(_run_typed, command), line) for command, line in _LINES.items()],
        "solve's batch": [Target(partial(on_file, "solve", ["--batch"]), _BATCH)],
        "replay's file": [
            Target(partial(on_file, "replay", options), each, stays_json=True)
            for each in records
            for options in ([], ["--json", "--review"])
        ],
    }


def _run_typed(name: str, line: str) -> None:
    if "\0" not in line:  # no system can pass one
        _run(name, line.split(" "))


def _run(name: str, words: list[str]) -> None:
    command, parser = import_module(f"payme.{name}"), Parser()
    command.add_arguments(parser)
    # --help ends in SystemExit, and `main` answers a file that is not there.
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), suppress(SystemExit, OSError):
        arguments = parser.parse_intermixed_args(words)
        if name in ("solve", "replay"):
            with patch("sys.stdin", None):
                command.run(arguments)
        elif name != "arena":
            chosen_match(arguments)
