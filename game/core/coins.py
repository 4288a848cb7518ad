"""The coins of a match that is played for a stake, and what they come to in money."""

from collections.abc import Sequence
from typing import NamedTuple

from game.text.messages import Message, context_msg, msg
from game.text.numbers import coins, figure, money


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
        debts.append(Debt(payer, payee, paid := min(-left[payer], left[payee])))
        left[payer] += paid
        left[payee] -= paid
    return debts


def coins_phrase(count: int, worth: int | None) -> Message:
    """Such as "3 coins", or where a coin has a `worth` in hundredths, "3 coins (0.15)"."""
    return _with_money(coins(count), count, worth)


def coins_figure(count: int, worth: int | None) -> Message:
    """For a column of coins: "3", or "3 (0.15)"."""
    return _with_money(figure(count), count, worth)


def winnings_rows(winnings: Sequence[int], worth: int | None) -> list[tuple[Message, list[Message]]]:
    """The rows under a score sheet's totals, each with its label."""
    rows = [(msg("Coins won"), [figure(count, signed=True) for count in winnings])]
    if worth:
        rows.append((msg("In money"), [money(count * worth) for count in winnings]))
    return rows if winnings else []


def _with_money(shown: Message, count: int, worth: int | None) -> Message:
    if not (worth and count):
        return shown
    return context_msg("coins, and as money", "{coins} ({money})", coins=shown, money=money(count * worth))
