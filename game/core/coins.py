"""The pretend coins of a match that is played for a stake."""

from collections.abc import Sequence
from typing import NamedTuple


class Debt(NamedTuple):
    payer: int
    payee: int
    coins: int


def who_pays_whom(winnings: Sequence[int]) -> list[Debt]:
    """A short list of payments that settles up. `winnings` are by seat, and add up to 0."""
    left, debts = list(winnings), []
    while any(left):
        seats = range(len(left))
        # One payment that squares two people is best. Failing that, the largest debt goes first.
        even = ((a, b) for a in seats for b in seats if left[a] == -left[b] < 0)
        payer, payee = next(even, (left.index(min(left)), left.index(max(left))))
        debts.append(Debt(payer, payee, coins := min(-left[payer], left[payee])))
        left[payer] += coins
        left[payee] -= coins
    return debts
