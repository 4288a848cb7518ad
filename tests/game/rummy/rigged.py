"""Rounds dealt from a stacked pack, so that a test can name every card that matters."""

import pytest
from msgspec.structs import replace

from game.core.cards import read_cards, without
from game.core.errors import IllegalMove
from game.rummy.moves import read_move
from game.rummy.rules import RummyRules
from game.rummy.state import RummyState


def dealt(*hands, up="KD", stock="", then_nothing=False, **house):
    """Seat 0 is to play. The stock starts with `stock`, and goes on with the rest of the pack unless told."""
    held = [read_cards(hand) for hand in hands]
    rules = RummyRules(**{"first_hand": len(held[0]), "last_hand": len(held[0]), "decks": 2, **house})
    top = (*(card for cards in zip(*held, strict=True) for card in cards), *read_cards(f"{up} {stock}"))
    cut = RummyState.start(rules, len(held), seed=1).with_public(dealer=len(held) - 1)
    return cut.deal_from(top if then_nothing else top + without(rules.pack(len(held)), top))[0]


def after(state, *moves):
    for move in moves:
        state, _ = state.apply(read_move(move))
    return state


def refusal(state, move):
    with pytest.raises(IllegalMove) as refused:
        after(state, move)
    return str(refused.value)


def offered(state):
    return [str(move) for move in state.legal_moves()]


def points(state):
    """What each seat has scored this round, or None until it has laid down."""
    return [shown and shown.points for shown in state.public.shown]


def round_rules(wild=7, base=None, **house):
    return replace(base or RummyRules(), **house).for_hand_size(wild)
