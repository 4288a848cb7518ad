"""Sevens are wild, except in the seeded comparisons with brute force."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from game.core.cards import RANKS, SUITS, read_cards
from game.core.chance import Chance
from game.rummy.find_melds import lay_off_objection, objection, possible_melds, ways_to_lay_off
from game.rummy.melds import LayOff, Meld, fault
from game.rummy.moves import read_meld
from tests.game.rummy.rigged import round_rules
from tools.random_hands import any_rules, crowded_pack, table_near

LOOSEST = {
    **dict.fromkeys(("twos_wild", "big_sets", "repeated_suits", "wilds_side_by_side", "ace_high"), True),
    "wild_limit": "none",
}


def read_as(cards, **house):
    return [str(meld) for meld in possible_melds(read_cards(cards), round_rules(**house))]


def with_changes(rules, changes):
    return replace(rules, house=replace(rules.house, **dict(changes)))


def handfuls(name, count, sizes):
    """Cards that lie close together, so that many of them meld."""
    for number in range(count):
        chance = Chance(name, number)
        rules = any_rules(chance)
        yield tuple(crowded_pack(rules, chance)[: chance.choice(sizes)]), rules, chance


def every_reading(cards, rules):
    tried = [Meld("set", rank, "", cards) for rank in RANKS]
    tried += [
        Meld("run", low, suit, order) for order in set(permutations(cards)) for low in RANKS for suit in SUITS
    ]
    return {(meld.kind, meld.rank, meld.suit) for meld in tried if not fault(meld, rules)}


def test_the_possible_melds_are_all_that_trying_every_order_finds():
    melded = 0
    for cards, rules, _ in handfuls("readings", 600, (3, 3, 3, 4, 4, 5)):
        found = possible_melds(cards, rules)
        assert sorted((meld.kind, meld.rank, meld.suit) for meld in found) == sorted(
            every_reading(cards, rules)
        )
        assert all(sorted(meld.cards) == sorted(cards) and not fault(meld, rules) for meld in found)
        melded += bool(found)
    assert melded > 100


def test_ways_to_lay_off_are_all_that_trying_every_order_finds():
    fitted = 0
    for cards, rules, chance in handfuls("lay-offs", 2000, (1, 2, 3)):
        [meld] = table_near(cards, 1, rules, chance)
        splits = range(len(cards) + 1 if meld.kind == "run" else 1)
        tried = [LayOff(3, order[:split], order[split:]) for order in permutations(cards) for split in splits]
        legal = [way for way in tried if not fault(way.added_to(meld), rules)]
        found = ways_to_lay_off(cards, 3, meld, rules)
        assert set(found) <= set(legal)
        assert {len(way.below) for way in found} == {len(way.below) for way in legal}
        if not found and (changes := lay_off_objection(cards, meld, rules).changes):
            assert ways_to_lay_off(cards, 3, meld, with_changes(rules, changes))
        fitted += bool(found)
    assert fitted > 200


def test_an_objection_offers_changes_that_work_and_none_that_is_not_needed():
    offers = 0
    for cards, rules, _ in handfuls("objections", 1500, (3, 4, 5)):
        if possible_melds(cards, rules):
            continue
        refused = objection(cards, rules)
        if not refused.changes:
            assert bool(possible_melds(cards, with_changes(rules, LOOSEST))) == (
                "Several" in str(refused.reason)
            )
            continue
        offers += 1
        assert possible_melds(cards, with_changes(rules, refused.changes))
        for spared in refused.changes:
            assert spared[0] in rules.house.negotiable
            assert not possible_melds(cards, with_changes(rules, set(refused.changes) - {spared}))
    assert offers > 100


def test_two_sevens_and_two_twos_can_be_read_as_either_set():
    assert sorted(read_as("7C 7D 2H 2S")) == ["set 2: 7C 7D 2H 2S", "set 7: 7C 7D 2H 2S"]


def test_the_reading_that_keeps_the_players_order_comes_first():
    assert read_as("JK 4H 5H") == ["run 3H: JK 4H 5H", "run 4H: 4H 5H JK"]
    assert read_as("JK 5H 4H")[0] == "run 4H: 4H 5H JK"


@pytest.mark.parametrize(
    ("cards", "reason", "changes"),
    [
        ("9C 9D", "three cards", {}),
        ("9C 9C 9D", "repeat a suit", {"repeated_suits": True}),
        ("9C 9D 9H 9S JK", "four cards at most", {"big_sets": True}),
        ("QH KH AH", "Aces are low", {"ace_high": True}),
        ("3H JK JK 6H", "side by side", {"wilds_side_by_side": True}),
        ("9C JK JK", "more wilds than naturals", {"wild_limit": "one-natural"}),
        ("9C 9C 9D 9H 9S", "repeat a suit", {"repeated_suits": True, "big_sets": True}),
        ("9C 8D TH", "Mixed ranks and suits", {}),
        ("8H 9H 9H", "card twice", {}),
        ("3H 4H 9H", "gap", {}),
        ("KH AH 2H 3H", "corner", {}),
    ],
)
def test_cards_that_are_no_meld_are_told_why_and_which_house_rule_would_allow_them(cards, reason, changes):
    assert read_as(cards) == []
    refused = objection(read_cards(cards), round_rules())
    assert reason in str(refused.reason)
    assert dict(refused.changes) == changes


@pytest.mark.parametrize(
    ("card", "meld", "reason"),
    [
        ("8C", "set 9: 9C 9D 9S", "Only nines go on that set."),
        ("9H", "set 9: 9C 9D 9S JK", "A set holds four cards at most."),
        ("KH", "run 4H: 4H 5H 6H", "That run goes on with the 3♥ or the 7♥."),
        ("4H", "run JH: JH QH KH", "That run goes on with the 10♥."),
        ("JK", "run AH: AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", "That run is complete."),
    ],
)
def test_a_card_that_does_not_fit_a_meld_is_told_what_would(card, meld, reason):
    assert str(lay_off_objection(read_cards(card), read_meld(meld), round_rules()).reason) == reason
