from game.catalog import new_match
from game.core.interface import DEAL
from game.hosting.undo import undo_freely, undo_turn
from game.rummy.moves import DRAW, TAKE, Discard
from game.rummy.rules import RummyRules

DEALT = new_match(RummyRules(first_hand=9), 2, 1).play(DEAL)
FIRST = DEALT.public.turn


def after_a_turn(match):
    drawn = match.play(DRAW)
    return drawn.play(Discard(drawn.view(drawn.public.turn).hand[-1]))


def test_only_a_move_that_revealed_nothing_is_undone_freely():
    assert undo_freely(DEALT.play(TAKE)) is DEALT
    assert undo_freely(DEALT.play(DRAW)) is None
    assert undo_freely(DEALT) is None


def test_a_turn_is_taken_back_to_before_its_draw():
    round_the_table = after_a_turn(after_a_turn(DEALT))
    assert undo_turn(round_the_table, FIRST) is DEALT
    assert undo_turn(round_the_table.play(DRAW), FIRST) is round_the_table
    assert undo_turn(DEALT, FIRST) is None


def test_what_the_table_agreed_on_survives_a_take_back():
    agreed = after_a_turn(DEALT).change_rule("ace_high", True).finish_early()
    back = undo_turn(agreed, FIRST)
    assert back.entries() == ["deal", "rule ace_high true", "finish after this round"]
