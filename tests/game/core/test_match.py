from dataclasses import replace

import pytest

from game.catalog import new_match
from game.core.errors import BadInput, IllegalMove
from game.core.interface import DEAL
from game.rummy.rules import RummyRules
from tests.game.rummy.rigged import dealt
from tools.sample_matches import onward, played

HIGH_CALL = "call run QH: QH KH AH; discard KD"


@pytest.fixture
def cut():
    return new_match(RummyRules(last_hand=6), 3, seed=4)


@pytest.fixture
def ace_on_top(cut):
    return replace(cut, state=dealt("QH KH AH", "AC 6D QS")).enter("take")


def between_rounds(match):
    return next(step for step in onward(match) if step.public.turn is None)


def test_the_only_move_before_a_round_is_the_deal(cut):
    assert cut.legal_moves() == between_rounds(cut).legal_moves() == [DEAL]
    with pytest.raises(IllegalMove, match="not been dealt"):
        cut.enter("draw")


def test_a_move_leaves_the_earlier_match_as_it_was(cut):
    later = cut.enter_all(["deal", " DRAW "])
    assert (later.entries(), later.steps()[0], cut.entries()) == (["deal", "draw"], cut, [])


def test_the_lowest_total_wins_and_equal_totals_share_the_place(cut):
    public = cut.state.with_public(sheet=((10, 0, 40), (5, 15, 0))).public
    assert (public.scores, public.places, public.winners) == ((15, 15, 40), (1, 1, 3), (0, 1))


def test_a_changed_rule_holds_at_once_and_everyone_is_told(ace_on_top):
    with pytest.raises(IllegalMove, match="Aces are low"):
        ace_on_top.enter(HIGH_CALL)
    changed = ace_on_top.change_rule("ace_high", True)
    assert changed.enter(HIGH_CALL).public.caller == 0
    assert str(changed.view(1).history[-1].tell([])) == "New house rule. Aces: low or high."


def test_a_rule_cannot_be_changed_back_under_a_meld_that_depends_on_it(ace_on_top):
    called = ace_on_top.change_rule("ace_high", True).enter(HIGH_CALL)
    with pytest.raises(IllegalMove, match="already on the table"):
        called.change_rule("ace_high", False)


def test_a_changed_rule_lasts_to_the_end_and_is_an_entry_among_the_moves(cut):
    match = played(played(cut, 5).change_rule("wild_limit", "none"))
    assert (match.rules.wild_limit, match.public.rules.wild_limit) == ("half", "none")
    assert match.entries()[5] == 'rule wild_limit "none"'
    assert cut.enter_all(match.entries()).state == match.state


@pytest.mark.parametrize(
    ("entry", "error", "cause"),
    [
        ("rule decks 2", IllegalMove, "cannot be changed"),
        ("rule ace_high 1", IllegalMove, "cannot have that value"),
        ('rule wild_limit "most"', IllegalMove, "cannot have that value"),
        ("rule ace_high maybe", BadInput, "not a value"),
        ("draw" + " " * 400, BadInput, "at most 400"),
    ],
)
def test_an_entry_that_makes_no_sense_is_refused(cut, entry, error, cause):
    with pytest.raises(error, match=cause):
        cut.play(DEAL).enter(entry)


def test_rules_cannot_be_changed_without_end(cut):
    with pytest.raises(IllegalMove, match="changed enough"):
        cut.play(DEAL).enter_all(["rule ace_high true"] * 101)


def test_finishing_early_plays_the_round_out_and_then_names_a_winner(cut):
    agreed = played(between_rounds(cut), 3).finish_early()
    assert not agreed.public.finished
    ended = played(agreed)
    assert (len(ended.public.sheet), ended.public.rounds) == (2, 2)
    assert ended.public.winners
    assert cut.enter_all(ended.entries()).state == ended.state


def test_finishing_between_rounds_ends_the_match_at_once(cut):
    assert between_rounds(cut).finish_early().public.finished


def test_the_table_can_change_its_mind_and_play_on_as_if_it_had_never_asked(cut):
    assert played(played(cut, 3).finish_early().finish_early(False)).state == played(cut).state


def test_there_is_nothing_to_agree_before_the_first_deal_or_after_the_end(cut):
    for agree in (
        cut.finish_early,
        played(cut).finish_early,
        lambda: played(cut).change_rule("ace_high", True),
    ):
        with pytest.raises(IllegalMove):
            agree()
