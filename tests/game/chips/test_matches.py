from collections import Counter

import msgspec
import pytest

from game.catalog import new_match
from game.chips.events import POT, Dealt, Transfer
from game.chips.legality import check
from game.chips.moves import PAY, Play, read_move
from game.chips.rules import FanTanRules, MichiganRules, PlayOrPayRules
from game.core.cards import DECK, read_card
from game.core.errors import BadInput, IllegalMove
from game.core.interface import DEAL
from tests.game.chips.tables import before_deal, told
from tools.checks import play_checked

every_game = pytest.mark.parametrize("kind", [PlayOrPayRules, FanTanRules, MichiganRules])


def played(rules, seats=4):
    return play_checked(rules, ["random"] * seats, seed=3)[0]


def test_players_dealt_a_card_short_ante_one_more_unless_that_is_off():
    state, _ = before_deal(PlayOrPayRules(), 3).deal_from(DECK)
    assert (state.public.counts, state.public.scores) == ((18, 17, 17), (19, 18, 18))
    assert told(state, 1) == ["Cy is a card short and antes 1 more."]
    state, _ = before_deal(PlayOrPayRules(short_hand_ante=False), 3).deal_from(DECK)
    assert state.public.scores == (19, 19, 19)


@every_game
def test_the_deal_passes_left_until_each_player_has_dealt(kind):
    match = played(kind())
    dealers = [event.dealer for step in match.steps() for event in step.events if isinstance(event, Dealt)]
    assert dealers == [(match.public.cut.dealer + hand) % 4 for hand in range(4)]


@every_game
def test_the_sheet_adds_up_to_the_piles_and_most_chips_wins(kind):
    public = played(kind(chips=30, hands=3)).public
    assert len(public.sheet) == 3
    assert tuple(30 + sum(column) for column in zip(*public.sheet, strict=True)) == public.scores
    assert {public.scores[seat] for seat in public.winners} == {max(public.scores)}


@every_game
def test_a_match_until_broke_ends_with_the_first_settled_hand_that_leaves_someone_nothing(kind):
    match = played(kind(chips=30, hands="until-broke"))
    poorest = [min(step.public.scores) for step in match.steps() if step.public.turn is None]
    assert poorest[-1] <= 0 < min(poorest[:-1])


@every_game
def test_the_events_account_for_every_chip_at_every_move(kind):
    purses = Counter(dict.fromkeys(range(5), kind().chips))
    for step in played(kind(), seats=5).steps():
        for event in step.events:
            if isinstance(event, Transfer):
                purses[event.source] -= event.amount
                purses[event.target] += event.amount
        public = step.public
        shown = {
            **dict(enumerate(public.scores)),
            POT: public.pot,
            **{s.card: s.chips for s in public.boodle},
        }
        assert purses == Counter(shown)


@every_game
def test_the_record_of_a_deal_has_the_hands_and_the_public_history_does_not(kind):
    match = new_match(kind(), 4, 1).play(DEAL)
    whole, public = (
        next(e for e in es if isinstance(e, Dealt)) for es in (match.events, match.public.history)
    )
    assert (whole.hands, whole.dead) == (match.state.hands, match.state.dead)
    assert (public.hands, public.dead, match.public.left) == ((), (), ())


def test_a_seat_that_is_not_in_turn_is_offered_nothing():
    match = new_match(FanTanRules(), 4, 1).play(DEAL)
    view = match.view(match.public.dealer)
    assert (view.playable, view.prompt, view.forced) == ((), "", None)
    with pytest.raises(IllegalMove, match="not your turn"):
        check(view, PAY)


@pytest.mark.parametrize("setting", [{"chips": 9}, {"chips": 201}, {"hands": 0}, {"hands": "for ever"}])
def test_settings_out_of_range_are_refused(setting):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(setting, PlayOrPayRules)


def test_moves_are_read_as_people_type_them():
    assert [read_move(" PAY "), read_move("Play  10♥")] == [PAY, Play(read_card("TH"))]
    for text in ("", "play", "play 7H 8H", "play 1X", "draw"):
        with pytest.raises(BadInput):
            read_move(text)
