from collections import Counter
from itertools import pairwise

import pytest
from msgspec import Struct
from msgspec.structs import astuple, replace

from game.catalog import new_match
from game.core.cards import Card
from game.core.chance import Chance
from game.rummy.events import Dealt, Discarded, Reshuffled, Took
from game.rummy.melds import fault
from game.rummy.rules import RummyRules
from tools.checks import any_house_rules, check_replays, play_checked
from tools.sample_matches import played


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    parts = astuple(value) if isinstance(value, Struct) else value if isinstance(value, tuple) else ()
    return set().union(*map(cards_in, parts))


def dawdling(match):
    """Each moment of a round in which everyone draws and throws their oldest card, until it is called off."""
    match = match.enter("deal")
    while (turn := match.public.turn) is not None:
        yield match
        match = match.enter(f"discard {match.view(turn).hand[0]}" if match.public.has_drawn else "draw")
    yield match


def events_of(match, kind):
    return [event for step in match.steps() for event in step.events if isinstance(event, kind)]


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("number", range(3))
def test_a_whole_match_under_any_house_rules_ends_with_every_card_accounted_for(seats, number):
    rules = any_house_rules(RummyRules, seats, Chance("whole", seats, number))
    bots = (["greedy", "greedy", "random"] * 3)[:seats]
    match, _ = play_checked(rules, bots, seed=number)
    check_replays(match, bots)
    ends = [step.public for step in match.steps()[1:] if step.public.turn is None]
    assert [end.hand_size for end in ends] == list(rules.hand_sizes[: len(ends)])
    reached = [rules.ends_at is not None and max(end.scores) >= rules.ends_at for end in ends]
    assert not any(reached[:-1]) and (reached[-1] or len(ends) == len(rules.hand_sizes))
    assert sum(match.public.coins) == 0
    for end in ends:
        assert not any(fault(meld, end.round_rules) for meld in end.melds)
        owed = [end.round_rules.cost(shown.left) for shown in end.shown]
        if end.caller is not None:
            owed[end.caller] += rules.caller_points * (
                2 if rules.double_from and end.round >= rules.double_from else 1
            )
        assert list(end.sheet[-1]) == owed


def test_the_winner_of_the_cut_deals_first_and_the_deal_passes_left():
    match = played(new_match(RummyRules(last_hand=7), 3, seed=4))
    dealers = [event.dealer for event in events_of(match, Dealt)]
    assert dealers[0] == match.public.cut.dealer
    assert [(later - earlier) % 3 for earlier, later in pairwise(dealers)] == [1] * 4


def test_a_deal_does_not_depend_on_how_earlier_rounds_were_played():
    first = new_match(RummyRules(last_hand=6), 3, seed=4)
    well, badly = played(first), played([*dawdling(first)][-1])
    assert events_of(badly, Reshuffled) != events_of(well, Reshuffled)
    assert events_of(well, Dealt) == events_of(badly, Dealt)


def test_a_view_holds_no_card_but_the_seats_own_and_those_that_have_been_face_up():
    first = new_match(RummyRules(first_hand=6, last_hand=6), 3, seed=123_456_789)
    face_up, checked = set(), Counter()
    for match in dawdling(first):
        if match.public.turn is None:
            break
        for event in match.events:
            face_up |= {event.upcard} if isinstance(event, Dealt) else set()
            face_up |= {event.card} if isinstance(event, Discarded | Took) else set()
            checked[type(event)] += 1
        for seat in range(3):
            view = replace(match.view(seat), cut=None)
            assert cards_in(view) == face_up | set(match.state.hands[seat])
    assert checked[Reshuffled]
    assert "123456789" not in repr(match.view(0))
