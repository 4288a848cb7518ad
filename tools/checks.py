"""What must hold in every match of every game. The soak test and the conformance suite share these."""

from collections import Counter
from collections.abc import Sequence
from time import process_time
from typing import Any

from msgspec import convert, inspect

from game.catalog import new_match
from game.chips.view import ChipView
from game.core.cards import DECK
from game.core.chance import Chance
from game.core.errors import BadSetup, GameError
from game.core.interface import DEAL, MOST_SEATS, Move, Rules
from game.core.match import AnyMatch
from game.hosting.host import AnyHost
from game.players.rivals import RIVALS
from game.players.sitting import Player, Sitting, rival_player
from game.rummy.rules import RummyRules
from game.storage import record

# The longest possible round is a rummy that eight play to the limit of 40 turns each: about 660 moves.
MOST_MOVES_IN_A_ROUND = 1000


class Fault(Exception):
    """Something that must hold does not."""


def seat_counts(rules: Rules) -> range:
    return range(rules.fewest_seats, MOST_SEATS + 1)


def any_house_rules(kind: type[Rules], seats: int, chance: Chance) -> Rules:
    """Playable rules with every setting drawn from all that its type allows, so none is overlooked."""
    while True:
        rules = convert(_any_value(inspect.type_info(kind), chance), kind)
        try:
            rules.check(seats)
        except BadSetup:
            continue
        return rules


def _any_value(kind: inspect.Type, chance: Chance) -> Any:
    match kind:
        case inspect.StructType(fields=fields):
            return {field.name: _any_value(field.type, chance) for field in fields}
        case inspect.UnionType(types=types):
            return _any_value(chance.choice(types), chance)
        case inspect.LiteralType(values=values):
            return chance.choice(values)
        case inspect.IntType(ge=int(least), le=int(most)):
            return least + chance.below(most - least + 1)
        case inspect.VarTupleType(item_type=item, min_length=int(length)):
            return [_any_value(item, chance) for _ in range(length)]
        case inspect.BoolType():
            return chance.choice((False, True))
        case inspect.NoneType():
            return None
    raise TypeError(f"No way to draw a setting of type {kind}.")


def next_move(match: AnyMatch, bots: Sequence[str]) -> Move:
    seat = match.public.turn
    if seat is None:
        return DEAL
    return match.engine.computer_players().bots[bots[seat]](match.view(seat), match.chance())


def play_checked(
    rules: Rules, bots: Sequence[str], seed: int, most_rounds: int | None = None
) -> tuple[AnyMatch, list[float]]:
    """A match played to its end, and the CPU seconds that the engine took over each move.

    The table agrees to stop after `most_rounds`. Raises Fault if a move is refused, a round does not
    end, or a card or a chip is made or lost.
    """
    match, moves_in_round = new_match(rules, len(bots), seed), 0
    seconds: list[float] = []
    while not match.public.finished:
        move = next_move(match, bots)
        start = process_time()
        try:
            match = match.play(move)
        except GameError as error:
            raise Fault(f"Move {len(seconds) + 1}, '{move}', was refused. {error}") from error
        seconds.append(process_time() - start)
        check_conserved(match)
        moves_in_round = 0 if move == DEAL else moves_in_round + 1
        if moves_in_round > MOST_MOVES_IN_A_ROUND:
            raise Fault(f"Round {match.public.round} does not end.")
        if move == DEAL and match.public.round == most_rounds:
            match = match.finish_early()
    return match, seconds


def check_conserved(match: AnyMatch) -> None:
    """Every card is somewhere, once, and so is every chip."""
    public, rules = match.public, match.public.rules
    pack = rules.pack(public.seats) if isinstance(rules, RummyRules) else DECK
    cards = match.state.all_cards()
    if sorted(cards) != sorted(pack):
        lost, made = Counter(pack) - Counter(cards), Counter(cards) - Counter(pack)
        raise Fault(f"After '{match.entry}', cards lost: {list(lost)}; cards made: {list(made)}.")
    if isinstance(public, ChipView):
        chips = sum(public.piles) + public.pot + sum(stake.chips for stake in public.boodle)
        if chips != public.rules.chips * public.seats:
            raise Fault(f"After '{match.entry}' there are {chips} chips, not {public.rules.chips} a seat.")


def check_replays(match: AnyMatch, bots: Sequence[str]) -> None:
    """The match, saved and read back, is the same match."""
    players = tuple(
        rival_player(bot) if bot in RIVALS else Player(f"Seat {seat}", "", bot)
        for seat, bot in enumerate(bots)
    )
    try:
        replayed, _ = record.read(record.encode(match, Sitting("Check", players)))
    except GameError as error:
        raise Fault(f"The record cannot be read back. {error}") from error
    if replayed.state != match.state:
        raise Fault("The record replays to a different state.")


def match_of(host: AnyHost) -> AnyMatch:
    """Hidden cards and all, for checking what a screen shows against the truth."""
    return host._match


def force(host: AnyHost, move: Move) -> None:
    """Make a move for whoever's turn it is, without the screen."""
    jump_to(host, host._match.play(move))


def jump_to(host: AnyHost, later: AnyMatch) -> None:
    host._go_to(later)
