from collections import Counter

import pytest

from game.ai.rummy import BOTS
from game.analysis.arena import play_out
from game.catalog import new_match
from game.core.cards import DECK
from game.core.chance import Chance
from game.core.interface import DEAL
from game.rummy.events import Dealt
from game.rummy.luck import WildCount, wilds_seen
from game.rummy.rules import RummyRules

ONE_ROUND = RummyRules(last_hand=3)


def test_every_card_is_as_likely_as_any_other_in_every_place():
    shuffles = 5200
    seen = Counter(
        pair for seed in range(shuffles) for pair in enumerate(Chance(seed, "deal", 1).shuffled(DECK))
    )
    expected = shuffles / len(DECK)
    chi_squared = sum((seen[place, card] - expected) ** 2 / expected for place in range(52) for card in DECK)
    assert chi_squared == pytest.approx(52 * 51, abs=290)  # four standard deviations


def test_a_deal_number_gives_the_same_cards_at_every_level():
    def cards(bot):
        match = play_out(new_match(RummyRules(last_hand=6), 2, 77), [bot] * 2)
        return [(s.state.hands, s.state.stock) for s in match.steps() if isinstance(s.events[0], Dealt)]

    first, *others = (cards(bot) for level, bot in BOTS.items() if level != "master")  # which is slow
    assert len(first) == 4
    assert all(other == first for other in others)


def test_wilds_dealt_and_drawn_are_counted_once_their_round_is_over():
    match = new_match(ONE_ROUND, 2, 12).play(DEAL)
    assert wilds_seen(match.states()) == [WildCount(0, 0, 0.0)] * 2
    end = play_out(match, [BOTS["random"]] * 2)
    is_wild = ONE_ROUND.for_hand_size(3).is_wild
    drawn = [(s.previous.public.turn, s.events[-1].card) for s in end.steps() if s.entry == "draw"]
    for seat, count in enumerate(wilds_seen(end.states())):
        assert count.dealt == sum(map(is_wild, match.state.hands[seat]))
        assert count.drew == sum(is_wild(card) for who, card in drawn if who == seat)
    assert sum(count.dealt + count.drew for count in wilds_seen(end.states())) > 0


def test_over_many_deals_the_wilds_seen_match_the_number_expected():
    matches = (play_out(new_match(ONE_ROUND, 3, seed), [BOTS["greedy"]] * 3) for seed in range(300))
    total = sum((count for match in matches for count in wilds_seen(match.states())), WildCount())
    assert total.dealt + total.drew == pytest.approx(total.expected, rel=0.08)
