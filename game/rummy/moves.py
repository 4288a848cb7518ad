"""The moves of a rummy, and their notation.

draw
take
discard 7H
stand
call run 5H: 5H JK 7H; set 9: 9C 9D 9S; discard KD
lay down set 4: 4C 4D 2S; onto 0: 4H * 8H; discard QS
lay down swap 0: 6H for JK; set K: KC KD JK
"""

import re
from typing import ClassVar

from game.core.cards import JOKER, Card, Cards, read_card, read_cards, read_rank, without
from game.core.errors import BadInput
from game.core.interface import Move
from game.rummy.melds import LayOff, Meld
from game.rummy.rules import LARGEST_HAND
from game.rummy.swaps import Swap, hand_after
from game.text.messages import msg


class Draw(Move, frozen=True):
    """Draw the top of the stock."""

    def __str__(self) -> str:
        return "draw"


class Take(Move, frozen=True):
    """Take the top of the discard pile."""

    reveals: ClassVar[bool] = False

    def __str__(self) -> str:
        return "take"


class Discard(Move, frozen=True):
    reveals: ClassVar[bool] = False
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


class Stand(Move, frozen=True):
    """End a turn with no discard, while the caller's melds are face down."""

    reveals: ClassVar[bool] = False

    def __str__(self) -> str:
        return "stand"


class Call(Move, frozen=True):
    """Call "Pay Me", laying every card down."""

    reveals: ClassVar[bool] = False
    lay_offs: ClassVar[tuple[LayOff, ...]] = ()
    swaps: ClassVar[tuple[Swap, ...]] = ()
    melds: tuple[Meld, ...]
    discard: Card | None

    def __str__(self) -> str:
        return _written("call", self.melds, self.discard)

    def amounts_to(self, other: Move) -> bool:
        return isinstance(other, Call)


class LayDown(Move, frozen=True):
    """End a last turn. After the swaps, whatever is not melded, laid off or discarded is scored."""

    reveals: ClassVar[bool] = False
    melds: tuple[Meld, ...]
    lay_offs: tuple[LayOff, ...]
    discard: Card | None
    swaps: tuple[Swap, ...] = ()

    def __str__(self) -> str:
        return _written("lay down", self.parts, self.discard)

    @property
    def parts(self) -> tuple[Swap | Meld | LayOff, ...]:
        return self.swaps + self.melds + self.lay_offs

    def amounts_to(self, other: Move) -> bool:
        if not isinstance(other, LayDown) or set(self.swaps) != set(other.swaps):
            return False
        return sorted(placed_by(self)) == sorted(placed_by(other))


DRAW, TAKE, STAND = Draw(), Take(), Stand()


def placed_by(move: Call | LayDown) -> Cards:
    """Every card that `move` takes out of the hand, once its swaps are made."""
    return _laid_by(move) + ((move.discard,) if move.discard else ())


def left_by(move: Call | LayDown, hand: Cards) -> Cards:
    """What `move` leaves of `hand`, with any wild that it frees and does not use."""
    return without(hand_after(move.swaps, hand), placed_by(move))


def missed_by(played: LayDown, best: LayDown) -> Cards:
    """The cards that `best` puts on the table, and `played` does not."""
    ours, theirs = ((*(swap.natural for swap in move.swaps), *_laid_by(move)) for move in (best, played))
    return without(ours, theirs)


def _laid_by(move: Call | LayDown) -> Cards:
    return tuple(card for part in move.melds + move.lay_offs for card in part.cards)


def _written(verb: str, parts: tuple[Swap | Meld | LayOff, ...], discard: Card | None) -> str:
    written = [*map(str, parts), *([str(Discard(discard))] if discard else [])]
    return f"{verb} {'; '.join(written)}".rstrip()


def read_meld(text: str) -> Meld:
    """A meld in notation, such as `set 7: 7C 7D JK` or `run 5H: 5H JK 7H`. Legality is not checked."""
    found = re.fullmatch(r"\s*(set|run)\s+([^\s:]+)\s*:(.*)", text, re.IGNORECASE | re.DOTALL)
    if not found:
        raise BadInput(
            msg(
                "{text} is not a meld; write it like 'set 7: 7C 7D JK' or 'run 5H: 5H JK 7H'.",
                text=repr(text[:40]),
            )
        )
    cards = read_cards(found[3])
    if found[1].lower() == "set":
        return Meld("set", read_rank(found[2]), "", cards)
    low = read_card(found[2])
    if low == JOKER:
        raise BadInput(msg("A run is named by the card it starts from, and that is never a joker."))
    return Meld("run", low.rank, low.suit, cards)


def read_move(text: str) -> Move:
    """The move that `str(move)` wrote. Raises BadInput."""
    text = " ".join(text.lower().split())
    for plain in (DRAW, TAKE, STAND):
        if text == str(plain):
            return plain
    if text.startswith("discard "):
        return Discard(read_card(text.removeprefix("discard ")))
    found = re.fullmatch(r"(call|lay down)(?: (.*))?", text)
    if not found:
        raise BadInput(msg("{text} is not a move in this game.", text=repr(text[:40])))
    parts = [part.strip() for part in (found[2] or "").split(";") if part.strip()]
    discards = parts and parts[-1].startswith("discard ")
    discard = read_card(parts.pop().removeprefix("discard ")) if discards else None
    if found[1] == "call":
        return Call(tuple(map(read_meld, parts)), discard)
    melds = tuple(read_meld(part) for part in parts if not part.startswith(("onto", "swap")))
    lay_offs = tuple(read_lay_off(part) for part in parts if part.startswith("onto"))
    return LayDown(
        melds, lay_offs, discard, tuple(read_swap(part) for part in parts if part.startswith("swap"))
    )


def read_swap(text: str) -> Swap:
    found = re.fullmatch(r"swap ([0-9]{1,2}) ?: ?(\S+) for (\S+)", text)
    if not found:
        raise BadInput(msg("{text} is not a swap; write it like 'swap 0: 6H for JK'.", text=repr(text[:40])))
    return Swap(int(found[1]), read_card(found[2]), read_card(found[3]))


def read_lay_off(text: str) -> LayOff:
    found = re.fullmatch(r"onto ([0-9]{1,2}) ?:([^*]*)\*([^*]*)", text)
    if not found:
        raise BadInput(msg("{text} is not a lay-off; write it like 'onto 0: 4H * 8H'.", text=repr(text[:40])))
    return LayOff(int(found[1]), read_cards(found[2], LARGEST_HAND), read_cards(found[3], LARGEST_HAND))


def card_to_throw(move: Move) -> Card | None:
    if isinstance(move, Call | LayDown):
        return move.discard
    return move.card if isinstance(move, Discard) else None
