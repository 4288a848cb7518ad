import pytest

from game.core.errors import IllegalMove
from game.hosting.reactions import REACTIONS
from tests.game.hosting.test_host import hosted


def test_a_flood_of_reactions_shows_one_a_seat_and_leaves_the_match_alone(launch):
    host = hosted(launch(), ["human", "human"])
    before, changes = host.snapshot(0), host.changes
    for key in [*REACTIONS] * 50:
        host.react(0, key)
        host.react(1, "wow")
    after = host.snapshot(0)
    assert after.waiting.reactions == ((0, "bravo"), (1, "wow"))
    assert (after.position, after.view, host.changes) == (before.position, before.view, changes + 2)
    host.end_reaction(0)
    host.react(0, "ouch")
    assert host.snapshot(None).waiting.reactions == ((1, "wow"), (0, "ouch"))


def test_a_reaction_that_is_not_on_the_list_is_refused(launch):
    host = hosted(launch(), ["human", "human"])
    with pytest.raises(IllegalMove, match="no such reaction"):
        host.react(0, "anything typed")
