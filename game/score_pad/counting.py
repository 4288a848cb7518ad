"""Reading a score as people type it, and telling whether real cards could make it."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from game.core.errors import BadInput
from game.players.names import cleaned
from game.rummy.rules import LARGEST_HAND, RoundRules
from game.text.messages import msg

LONGEST_SUM = 80
_SIGNS = str.maketrans("−–—×*,;", "---xx++")
_TERM = re.compile(r"(\d{1,6})(?:x(\d{1,6}))?")
_NOT_A_SCORE = msg("Write a whole number such as 25, or a sum such as 10+10+5.")


def _tidy(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", cleaned(typed[: LONGEST_SUM + 1])).lower().translate(_SIGNS)
    return re.sub(r"\s*(points?|pts?)?\.?\s*$", "", plain).strip()


def read_sum(typed: str) -> list[int]:
    """The terms of 25, 10+10+5, 10 10 5, 2x10+5 or 10+15=25. Raises BadInput."""
    if len(typed) > LONGEST_SUM:
        raise BadInput(msg("A sum is at most {most} characters long.", most=LONGEST_SUM))
    written, _, stated = _tidy(typed).partition("=")
    if written.startswith("-"):
        raise BadInput(msg("Cards cannot cost less than 0. An adjustment can take points off."))
    terms: list[int] = []
    for word in re.sub(r"\s*x\s*", "x", written).replace("+", " ").split():
        if not (found := _TERM.fullmatch(word)) or re.fullmatch(r"0\d\d", word):  # as in 1,000
            raise BadInput(_NOT_A_SCORE)
        times, each = (int(found[1]), int(found[2])) if found[2] else (1, int(found[1]))
        terms += [each] * times if 0 < times <= LARGEST_HAND else [times * each]
    if not terms:
        raise BadInput(_NOT_A_SCORE if written else msg("Blank is not zero. Write 0 if no card was left."))
    if stated.strip() not in ("", str(sum(terms))):
        raise BadInput(msg("That adds up to {total}, not {typed}.", total=sum(terms), typed=stated.strip()))
    return terms


def read_signed(typed: str) -> int:
    """Such as 50, +50 or −10. Raises BadInput."""
    if not (found := re.fullmatch(r"([-+]?)\s*(\d{1,6})", _tidy(typed))):
        raise BadInput(msg("Write a whole number, such as 50 or -10."))
    return int(found[1] + found[2])


def at_face_value(rules: RoundRules) -> RoundRules:
    """People count their cards as in any round, and the pad doubles."""
    return RoundRules(rules.house, rules.wild_rank)


@lru_cache(maxsize=8)
def _totals(rules: RoundRules, seats: int, size: int) -> list[set[int]]:
    """For each number of cards up to `size`, the points that so many from the pack can cost."""
    totals: list[set[int]] = [{0}, *(set() for _ in range(size))]
    for price, copies in Counter(map(rules.points, rules.house.pack(seats))).items():
        totals = [
            {total + price * used for used in range(min(copies, count) + 1) for total in totals[count - used]}
            for count in range(size + 1)
        ]
    return totals


def card_counts(points: int, rules: RoundRules, seats: int, size: int) -> list[int]:
    """The numbers of cards, from a hand of that size, that can cost those points."""
    return [n for n, totals in enumerate(_totals(at_face_value(rules), seats, size)) if points in totals]


def dearest_hand(rules: RoundRules, seats: int, size: int) -> int:
    return max(_totals(at_face_value(rules), seats, size)[size])
