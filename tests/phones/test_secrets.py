"""Nobody sees another's cards, as tested on the very bytes that are sent."""

from dataclasses import replace as altered

import pytest
from msgspec.structs import replace

from game.catalog import GAMES, new_match
from game.core.chance import Chance
from game.rummy.rules import RummyRules
from game.rummy.state import RummyState
from tests.game.test_conformance import with_unseen_cards_shuffled
from tests.phones.rooms import Caller, room_for, seated, settle
from tools.checks import match_of
from tools.phone_player import keys_in, next_act

NAMES = ("Nan", "casual", "Jo")
HOUSE = RummyRules(
    last_hand=5, showdown=True, dealt_call=True, stake="point", lay_offs="any", frozen_pile=False
)


def shuffled(match, seat, chance):
    state = with_unseen_cards_shuffled(match.state, seat, chance)
    if isinstance(state, RummyState) and state.unshown:
        state = replace(state, unshown=state.unshown[::-1][1:])
    return altered(match, state=state)


class Copied:
    """The twin has no past to undo. That Undo tells nothing is tested with the table's fairness."""

    def __init__(self, host):
        undo, now = host._undo, (match_of(host), host.sitting)
        undoing, held_back = undo.undoing(*now), undo.holds_back_turn(*now)
        self.undoing, self.holds_back_turn = lambda *_: undoing, lambda *_: held_back


@pytest.mark.parametrize(
    "rules", [HOUSE, *(game.rules for game in GAMES)], ids=["house", *(g.name for g in GAMES)]
)
def test_no_message_changes_when_the_cards_that_its_seat_cannot_see_are_shuffled(home, rules):
    """Nan also sits at a twin table, whose hidden cards are shuffled afresh at every step."""
    real, twin = (room_for(home, new_match(rules, 3, 8), *NAMES) for _ in range(2))
    nan, jo, chance = seated(real, "Nan"), seated(real, "Jo"), Chance("secrets")
    twin.opening, twin.host._sitting = real.opening, real.host._sitting
    double, _ = (Caller(twin, seat=each.shown["seat_key"]) for each in (nan, jo))
    first = len(nan.sent) - 1, len(double.sent) - 1

    def follow():
        host = twin.host
        host._match = shuffled(match_of(real.host), 0, chance)
        host._position, host._advice, host.changes = real.host._position, real.host._advice, real.host.changes
        host._undo, host._waiting = Copied(real.host), real.host._waiting
        host._before_count = real.host._before_count
        host._sitting = replace(
            real.host._sitting, hands=host._sitting.hands * bool(real.host._sitting.hands)
        )

    while not real.host.public.finished:
        position, act = real.host._position, next_act(nan.shown)
        if chance.random() < 0.15 and (
            cards := [key for key in keys_in(jo.shown) if key in ("sort", "arrange")]
        ):
            jo.press(chance.choice(cards))
        elif act:
            nan.act(act)
            # The twin's stock differs, so the move itself is made for it. What it is then sent is its own.
            twin.host.move = lambda *_: follow()
            double.act(act)
        elif act := next_act(jo.shown):
            jo.act(act)
        elif real.host.public.turn is None:
            real.host.deal()
        else:
            real.host.update()
        if real.host._position != position or not act:
            follow()
        settle(real)
        settle(twin)
    assert nan.sent[first[0] :] == double.sent[first[1] :]
    assert len(nan.sent) > 30
