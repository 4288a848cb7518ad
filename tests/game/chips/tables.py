"""Chip-game positions set up by hand."""

from msgspec.structs import replace

from game.catalog import engine_for
from game.chips.moves import read_move
from game.core.cards import DECK, read_cards

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def before_deal(rules, seats):
    """The last seat is to deal, so seat 0 will begin."""
    return engine_for(rules).start(rules, seats, 1).with_public(dealer=seats - 1)


def table(rules, *hands, dead=""):
    """A hand just dealt and anted for, but with these cards."""
    state, _ = before_deal(rules, len(hands)).deal_from(DECK)
    for seat, hand in enumerate(hands):
        state = state.holding(seat, read_cards(hand))
    return replace(state, dead=read_cards(dead))


def after(state, moves):
    """`moves` are cards and the word pay, such as "7H pay 8H"."""
    for word in moves.split():
        state, _ = state.apply(read_move(word if word == "pay" else f"play {word}"))
    return state


def in_turn(state):
    return state.view(state.public.turn)


def told(state, last):
    return [str(event.tell(NAMES)) for event in state.public.history[-last:]]
