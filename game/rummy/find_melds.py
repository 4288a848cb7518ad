"""Which melds a handful of cards can make, and if none, which house rule is in the way."""

from collections.abc import Callable, Iterator
from itertools import combinations, product

from msgspec import Struct
from msgspec.structs import replace

from game.core.cards import ACE, HIGH_ACE, KING, RANKS, SUITS, Card, Cards, rank_plural, the_card
from game.rummy.melds import (
    REFUSALS,
    ROUND_THE_CORNER,
    SHORTEST_MELD,
    TOO_SHORT,
    WILD_STAYS,
    LayOff,
    Meld,
    fault,
)
from game.rummy.rules import WILD_LIMITS, RoundRules
from game.text.lists import any_of
from game.text.messages import Message, Text, msg, sentences

Change = tuple[str, object]

_MOST_CHANGES = 3


class Objection(Struct, frozen=True):
    """Why cards are refused, and the changes of house rule that would allow them, if any would."""

    reason: Text
    changes: tuple[Change, ...] = ()


def possible_melds(cards: Cards, rules: RoundRules) -> list[Meld]:
    """Every legal meld of exactly these cards. Those that keep their order come first."""
    if len(cards) < SHORTEST_MELD:
        return []
    legal = [meld for meld in dict.fromkeys(_candidates(cards, rules)) if not fault(meld, rules)]
    legal.sort(key=lambda meld: (meld.cards != cards, meld.cards != cards[::-1], sum(meld.stand_ins(rules))))
    distinct: dict[tuple[str, int, str], Meld] = {}
    for meld in legal:
        distinct.setdefault((meld.kind, meld.rank, meld.suit), meld)
    return list(distinct.values())


def ways_to_lay_off(cards: Cards, onto: int, meld: Meld, rules: RoundRules) -> list[LayOff]:
    """Every legal way to add all of `cards` to `meld`, judged together."""
    if meld.kind == "set":
        ways = [LayOff(onto, above=cards)]
    else:
        ways = []
        for below in range(len(cards) + 1):
            ranks = [*range(meld.rank - below, meld.rank), *range(meld.top + 1, HIGH_ACE + 1)][: len(cards)]
            if placed := _in_places(cards, ranks, meld.suit, rules):
                ways.append(LayOff(onto, placed[:below], placed[below:]))
    return [way for way in ways if not fault(way.added_to(meld), rules)]


def objection(cards: Cards, rules: RoundRules) -> Objection:
    """Why `cards`, which make no meld, are not a meld."""
    if len(cards) < SHORTEST_MELD:
        return Objection(TOO_SHORT)
    return _house_rule_against(lambda looser: bool(possible_melds(cards, looser)), rules) or Objection(
        _why_never(cards, rules)
    )


def lay_off_objection(cards: Cards, meld: Meld, rules: RoundRules, staged: LayOff | None = None) -> Objection:
    """Why `cards` have no way onto `meld`, beside what the player has `staged` there."""
    together = cards + (staged.cards if staged else ())
    if found := _house_rule_against(lambda looser: bool(ways_to_lay_off(together, 0, meld, looser)), rules):
        return found
    if meld.kind == "set":
        return Objection(msg("Only {ranks} go on that set.", ranks=rank_plural(meld.rank)))
    if any(wild and meld.stands_for(place) in cards for place, wild in enumerate(meld.stand_ins(rules))):
        return Objection(msg("Swap one card at a time.") if rules.house.swap_wilds else WILD_STAYS)
    return _where_it_goes_on(staged.added_to(meld) if staged else meld, rules)


def _where_it_goes_on(meld: Meld, rules: RoundRules) -> Objection:
    ends = [meld.stands_for(-1)] if meld.rank > ACE else []
    if meld.top < (HIGH_ACE if rules.house.ace_high else KING):
        ends.append(meld.stands_for(len(meld.cards)))
    if not ends or len(meld.cards) >= len(RANKS):
        return Objection(msg("That run is complete."))
    wanted = any_of([the_card(card) for card in dict.fromkeys(ends)])
    return Objection(msg("That run goes on with {cards}.", cards=wanted))


def _candidates(cards: Cards, rules: RoundRules) -> Iterator[Meld]:
    plain = [card for card in cards if not rules.is_wild(card)]
    for rank in [plain[0].rank] if plain else RANKS:
        yield Meld("set", rank, "", cards)
    suits = [plain[0].suit] if plain else SUITS
    for suit, low in product(suits, range(ACE, HIGH_ACE - len(cards) + 2)):
        if placed := _in_places(cards, list(range(low, low + len(cards))), suit, rules):
            yield from (Meld("run", low, suit, order) for order in (cards, cards[::-1], placed))


def _in_places(cards: Cards, ranks: list[int], suit: str, rules: RoundRules) -> Cards | None:
    """`cards` dealt onto places in a run: each as itself where it can be, and wilds in the gaps."""
    if len(ranks) < len(cards):
        return None
    spare = list(cards)
    themselves: dict[int, Card] = {}
    for rank in ranks:
        card = Card(ACE if rank == HIGH_ACE else rank, suit)
        if card in spare:
            spare.remove(card)
            themselves[rank] = card
    if not all(map(rules.is_wild, spare)):
        return None
    return tuple(themselves[rank] if rank in themselves else spare.pop(0) for rank in ranks)


def _house_rule_against(works: Callable[[RoundRules], bool], rules: RoundRules) -> Objection | None:
    """The fewest and mildest changes of house rule under which `works` holds."""
    house = rules.house
    options: list[Change] = [
        (setting, True)
        for setting in ("repeated_suits", "big_sets", "ace_high", "wilds_side_by_side", "twos_wild")
        if not getattr(house, setting)
    ]
    options[:0] = [("wild_limit", limit) for limit in WILD_LIMITS[WILD_LIMITS.index(house.wild_limit) + 1 :]]

    def works_with(changes: tuple[Change, ...]) -> bool:
        return works(replace(rules, house=replace(house, **dict(changes))))

    if not works_with(tuple(options)):
        return None
    for count in range(1, _MOST_CHANGES + 1):
        for changes in filter(works_with, combinations(options, count)):
            reasons = (REFUSALS[house.wild_limit if name == "wild_limit" else name] for name, _ in changes)
            return Objection(sentences(*reasons), changes)
    return Objection(msg("Several house rules are against that."))


def _why_never(cards: Cards, rules: RoundRules) -> Message:
    plain = [card for card in cards if not rules.is_wild(card)]
    ranks = {card.rank for card in plain}
    if len({card.suit for card in plain}) > 1:
        return msg("Mixed ranks and suits.")
    if len(ranks) < len(plain):
        return msg("A run can't hold a card twice.")
    if {KING, ACE} <= ranks and min(ranks - {ACE}) <= 3:
        return ROUND_THE_CORNER
    return msg("The run has a gap.")
