"""Expert's search: play each card out on the same guessed deals, and compare how the match then stands."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import exp, sqrt
from typing import TypeVar

from game.ai.chips.unseen import number
from game.chips.view import ChipView
from game.core.cards import Card

Sample = TypeVar("Sample")
PlayoutResult = tuple[int, list[int]]
"""Who goes out, and the chips that each seat gains from now to the end of the hand."""

_BATCH = 64
_SOMEWHAT_WORSE, _CLEARLY_WORSE = 0.8, 2.2  # standard errors
_HANDS_TO_GO_IF_UNKNOWN = 3


@dataclass(slots=True)
class Outlook:
    """What came of one card, deal by deal."""

    card: Card
    worth: list[float] = field(default_factory=list)
    chips: list[int] = field(default_factory=list)
    went_out: list[bool] = field(default_factory=list)


def weigh(
    view: ChipView,
    deals: Iterator[Sample],
    play_out: Callable[[Sample, int], PlayoutResult],
    budget: int,
    swing: float,
) -> list[Outlook]:
    """The playable cards, best first, after about `budget` playouts at most.

    A card that is clearly worse than the best is dropped early. `swing` is about how many chips one
    hand moves a pile by, which tells how safe a lead is.
    """
    assert view.seat is not None
    me, worth = view.seat, _judge(view, swing)
    running = [Outlook(card) for card in view.playable]
    dropped: list[Outlook] = []
    while len(running) > 1 and budget > 0:
        batch = list(islice(deals, _BATCH))
        for outlook in running:
            card = number(view, outlook.card)
            for deal in batch:
                out, gains = play_out(deal, card)
                outlook.worth.append(worth(gains))
                outlook.chips.append(gains[me])
                outlook.went_out.append(out == me)
        budget -= _BATCH * len(running)
        running.sort(key=lambda outlook: -sum(outlook.worth))
        beaten = [outlook for outlook in running[1:] if _is_beaten(outlook, running[0], _CLEARLY_WORSE)]
        running, dropped = [outlook for outlook in running if outlook not in beaten], beaten + dropped
    return running + dropped


def preferring(habit: Card, outlooks: list[Outlook]) -> list[Outlook]:
    """`outlooks` with `habit` first, unless the playouts give real grounds to prefer another card."""
    usual = next(outlook for outlook in outlooks if outlook.card == habit)
    if _is_beaten(usual, outlooks[0], _SOMEWHAT_WORSE):
        return outlooks
    return [usual, *(outlook for outlook in outlooks if outlook is not usual)]


def _is_beaten(outlook: Outlook, best: Outlook, errors: float) -> bool:
    """Whether it trails by that many standard errors, or never differs, on the deals they share."""
    gaps = [ahead - behind for ahead, behind in zip(best.worth, outlook.worth, strict=False)]
    mean = sum(gaps) / len(gaps)
    return mean >= errors * sqrt(sum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)


def _judge(view: ChipView, swing: float) -> Callable[[list[int]], float]:
    """A rough chance of winning the match after a hand's gains, plus a little for the chips themselves."""
    assert view.seat is not None
    me = view.seat
    to_go = view.rounds - view.round if view.rounds else _HANDS_TO_GO_IF_UNKNOWN
    scale = swing * sqrt(to_go + 0.15)
    leads = [(seat, pile - view.piles[me]) for seat, pile in enumerate(view.piles) if seat != me]

    def worth(gains: list[int]) -> float:
        mine, odds = gains[me], 1.0
        for seat, lead in leads:
            ahead = (lead + gains[seat] - mine) / scale
            odds += exp(ahead if ahead < 50 else 50)
        return 1 / odds + mine / (swing * 50)

    return worth


def settle(gains: list[int], out: int, pot: int, left: list[int]) -> PlayoutResult:
    """Give the seat that went out the pot, and a chip for each of the cards that others are charged for."""
    for seat, cards in enumerate(left):
        gains[seat] -= cards
    gains[out] += pot + sum(left)
    return out, gains
