"""`payme` with no command: open the game."""

import argparse
import os
from contextlib import suppress
from ipaddress import IPv4Address

from msgspec.structs import replace

from game.core import system
from game.core.errors import BadInput
from game.core.interface import Rules
from game.players.levels import LEVELS
from game.players.rivals import RIVALS
from game.players.sitting import HUMAN, Sitting, new_table_id
from payme.crash import Crash, what_is_saved
from payme.loading import importing_meanwhile, without_collecting
from payme.options import (
    DEFAULT_SEATS,
    add_game_options,
    add_language_option,
    chosen_game,
    read_seats,
    seed_number,
)

_HIGHEST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument("--seats", metavar="LIST", help=f"who plays each seat (default: {DEFAULT_SEATS})")
    add_language_option(parser, "as in Settings")
    parser.add_argument("--seed", metavar="N", type=seed_number, help="a deal number, to play known cards")
    parser.add_argument(
        "--phones",
        metavar="ADDRESS",
        nargs="?",
        const=("", None),
        type=read_address,
        help="open the table to phones, on this IPv4 ADDRESS or ADDRESS:PORT if given, and print the link",
    )


def read_address(text: str) -> tuple[str, int | None]:
    address, _, port = text.strip().partition(":")
    with suppress(ValueError):
        if not IPv4Address(address).is_unspecified and 0 <= int(port or 0) <= _HIGHEST_PORT:
            return address, int(port) if port else None
    raise argparse.ArgumentTypeError("give one of this computer's addresses, such as 192.168.1.20")


def chosen_match(arguments: argparse.Namespace) -> tuple[str, Rules, list[str]]:
    """The title, rules and seats asked for. Raises GameError if they cannot be played."""
    title, rules = chosen_game(arguments)
    seats = read_seats(
        DEFAULT_SEATS if arguments.seats is None else arguments.seats, (HUMAN, *LEVELS, *RIVALS)
    )
    for key, rival in RIVALS.items():
        if seats.count(key) > 1:
            raise BadInput(f"{rival.name} can take only one seat.")
    rules.check(len(seats))
    return title, rules, seats


def silence_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if system.NAME == "linux" and not os.environ.get("XDG_RUNTIME_DIR"):
        # Wayland cannot be running. Its library would print an error, unless given a whole path to try.
        os.environ.setdefault("WAYLAND_DISPLAY", os.devnull)


def run(arguments: argparse.Namespace) -> int:
    title, rules, seats = chosen_match(arguments)
    silence_pygame()
    with without_collecting():
        from scenes.platform.video import start_video

        with importing_meanwhile("scenes.runtime.loop", "scenes.title"):
            start_video()
        from game.ai.worker import Worker
        from game.storage.data_folder import DataFolder
        from scenes.options.lineup import players_for, with_phones
        from scenes.platform.window import Window
        from scenes.runtime.loop import Loop
        from scenes.title import Title

    home = DataFolder.default()
    server, table_id = None, new_table_id()
    if arguments.phones:
        from phones.listening import listen, offered

        address, port = arguments.phones
        server = listen(home, table_id, [address] if address else offered(home.settings), port)
        print(server.link, flush=True)
    app = Loop(Window.from_settings(home.settings), home, Worker())
    if arguments.language:
        app.use_language(arguments.language)
    if server and arguments.phones[0]:
        app.phones_at = server.address, server.port
    try:
        options = (arguments.game, arguments.rules, arguments.seats, arguments.seed, arguments.phones)
        skips_menus = any(given is not None for given in options)
        app.push(Title(app, welcomes=not skips_menus))
        if skips_menus:
            from scenes.match.launch import start_match  # the tables are slow to import

            sitting = with_phones(Sitting(title, players_for(seats)), server is not None)
            sitting = replace(sitting, table_id=table_id if server else "")
            start_match(app, rules, sitting, arguments.seed, server)
        app.run()
    except Exception as error:
        # The screens answer every mistake of a player's, so this is no refusal to be printed.
        raise Crash(what_is_saved(home), app.language) from error
    finally:
        app.window.native.hide()  # in full screen, it would cover a message box
        app.close()
    return 0
