"""`payme solve`: the arrangement of a hand that leaves the fewest points."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from game.catalog import game_named
from game.core.cards import JOKER, Cards, label_cards, rank_letter, read_cards, read_rank, write_cards
from game.core.errors import BadInput, GameError
from game.core.interface import MOST_SEATS, Rules
from game.core.typed_json import convert, nearest, parse, quoted
from game.rummy.find_melds import objection, possible_melds
from game.rummy.melds import SHORTEST_MELD, Meld, fault
from game.rummy.moves import read_meld
from game.rummy.rules import LARGEST_HAND, RoundRules, RummyRules
from game.rummy.solver import Arrangement, solve
from game.rummy.swaps import table_after
from game.storage.document import RULE_NAMES
from game.storage.text import decode, printable
from payme.options import add_game_options, chosen_game

MOST_TABLE_MELDS = (MOST_SEATS - 1) * (LARGEST_HAND // SHORTEST_MELD)
LARGEST_BATCH_MB = 64


class BatchLine(msgspec.Struct):
    """One line of a batch. What it leaves out comes from the command line."""

    hand: str | list[str]
    game: str | None = None
    wild: str | int | None = None
    table: list[str | list[str]] | None = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    option = parser.add_argument
    option("cards", metavar="CARD", nargs="*", help="the hand, such as 5H 10s joker")
    option("--wild", metavar="RANK", help="the round's wild rank")
    option(
        "--table",
        metavar="CARDS",
        action="append",
        default=[],
        help="a meld to lay off on, a run from low to high; may start with a reading: 'set 7:' or 'run 5H:'",
    )
    option("--json", action="store_true", help="print the arrangement as JSON")
    option("--batch", metavar="FILE", help="solve JSON Lines with game, wild, hand and table; - reads stdin")


def run(arguments: argparse.Namespace) -> int:
    _, rules = chosen_game(arguments)
    if arguments.batch is not None:
        if arguments.cards or arguments.table:
            raise BadInput("With --batch, the hands and the table come from the file.")
        for found in _solve_batch(_read_batch(arguments.batch), rules, arguments.wild):
            print(_as_json(found))
        return 0
    hand = " ".join(arguments.cards)
    if not hand.replace(",", "").strip():
        raise BadInput("Name the cards of the hand, as in: payme solve --wild 7 5H JK 7H AC")
    found, table = _solve(rules, arguments.wild, hand, arguments.table)
    print(_as_json(found) if arguments.json else "\n".join(_in_words(found, table)))
    return 0


def _read_batch(name: str) -> str:
    most = LARGEST_BATCH_MB << 20
    if name != "-":
        with Path(name).open("rb") as file:
            data = file.read(most + 1)
    else:
        data = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
    if len(data) > most:
        raise BadInput(f"A batch is at most {LARGEST_BATCH_MB} MB.")
    return decode(data) if data else ""


def _solve_batch(text: str, rules: Rules, wild: str | None) -> Iterator[Arrangement]:
    met = set(BatchLine.__struct_fields__)
    for number, written in enumerate(text.split("\n"), 1):
        if not written.strip():
            continue
        try:
            if not (written := written.strip().lstrip("\ufeff")).startswith("{"):
                raise BadInput('Each line is one hand, such as {"hand": "5H JK 7H", "wild": 7}.')
            fields = parse(written)
            for key in fields if isinstance(fields, dict) else ():
                if key not in met and (doubt := _doubt_about(key)):
                    print(
                        printable(f"payme: Line {number}: {quoted(key)!s} is ignored; {doubt}"),
                        file=sys.stderr,
                    )
                met.add(key)
            line = convert(fields, BatchLine)
            yield _solve(
                rules if line.game is None else game_named(line.game).rules,
                wild if line.wild is None else str(line.wild),
                _joined(line.hand),
                [_joined(meld) for meld in line.table or ()],
            )[0]
        except GameError as error:
            raise BadInput(f"Line {number}: {error}") from None


def _doubt_about(key: str) -> str | None:
    """Why a key that is not read may have been meant to be."""
    if near := nearest(key, BatchLine.__struct_fields__):
        return f'did you mean "{near}"?'
    if key == "rules" or key in RULE_NAMES:
        return "house rules come from --rules FILE."
    return None


def _joined(cards: str | list[str]) -> str:
    return cards if isinstance(cards, str) else " ".join(cards)


def _solve(
    house: Rules, wild: str | None, hand: str, melds: Sequence[str]
) -> tuple[Arrangement, tuple[Meld, ...]]:
    if not isinstance(house, RummyRules):
        raise BadInput("That game has no melds; solve is for Pay Me and the other rummies.")
    if wild is None:
        raise BadInput("Say which rank is wild, as in --wild 7.")
    if len(melds) > MOST_TABLE_MELDS:
        raise BadInput(f"A table holds at most {MOST_TABLE_MELDS} melds.")
    rules, cards = RoundRules(house, read_rank(wild)), read_cards(hand, LARGEST_HAND)
    if not cards:
        raise BadInput("The hand is empty; name its cards, as in 5H JK 7H AC.")
    table = tuple(_read_table_meld(text, rules) for text in melds)
    if not house.jokers and any(JOKER in held for held in (cards, *(meld.cards for meld in table))):
        raise BadInput("This game is played without jokers.")
    return solve(cards, rules, table), table


def _read_table_meld(text: str, rules: RoundRules) -> Meld:
    if ":" in text:
        meld = read_meld(text)
        if reason := fault(meld, rules):
            raise BadInput(f"'{meld}' is not a meld. {reason}")
        return meld
    cards = read_cards(text)
    found = possible_melds(cards, rules)
    as_written = [meld for meld in found if meld.cards == cards]
    if len(as_written) > 1:
        starts = [f"'{meld.kind} {rank_letter(meld.rank)}{meld.suit}:'" for meld in as_written]
        choices = " or ".join(starts)
        raise BadInput(f"'{write_cards(cards)}' reads more than one way; start it with {choices}.")
    if as_written:
        return as_written[0]
    hint = f"Write a run from low to high: {write_cards(found[0].cards)}." if found else None
    raise BadInput(f"'{write_cards(cards)}' is not a meld. {hint or objection(cards, rules).reason}")


def _as_json(found: Arrangement) -> str:
    def written(cards: Cards) -> list[str]:
        return [str(card) for card in cards]

    swaps = [{"onto": each.onto, "card": str(each.natural), "wild": str(each.wild)} for each in found.swaps]
    return json.dumps(
        {
            "points": found.points,
            **({"swaps": swaps} if swaps else {}),
            "melds": [written(meld.cards) for meld in found.melds],
            "lay_offs": [{"onto": each.onto, "cards": written(each.cards)} for each in found.lay_offs],
            "left": written(found.left),
        }
    )


def _in_words(found: Arrangement, table: tuple[Meld, ...]) -> Iterator[str]:
    for swap in found.swaps:
        run = label_cards(table[swap.onto].cards)
        yield f"Swap in {run!s}: {swap.natural.label!s} for {swap.wild.label!s}"
        table = table_after([swap], table)
    for meld in found.melds:
        yield f"{meld.label}: {label_cards(meld.cards)!s}"
    for lay_off in found.lay_offs:
        yield f"Lay off on {label_cards(table[lay_off.onto].cards)!s}: {label_cards(lay_off.cards)!s}"
    yield f"Left over: {label_cards(found.left) or 'nothing'}"
    yield f"Points: {found.points}"
