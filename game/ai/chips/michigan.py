"""Choosing a lead in Michigan."""

from game.ai.chips.players import Strategy, best_of, rival_is_nearly_out, suit_length
from game.ai.chips.search import Outlook, PlayoutResult, settle, weigh
from game.ai.chips.unseen import SUIT_SIZE, WHOLE_SUIT, Guess, guesses, mask, number, suit_of
from game.chips.michigan import MichiganView
from game.core.cards import DECK, Card
from game.core.chance import Chance

_PLAYOUTS = 1400
_SWING = 7.0
_ACE = SUIT_SIZE - 1
_SUIT_MASKS = tuple(WHOLE_SUIT << low for low in range(0, len(DECK), SUIT_SIZE))


def _greedy(view: MichiganView, chance: Chance) -> Card:
    return best_of(view.playable, lambda card: suit_length(view, card.suit), chance)


def _regular(view: MichiganView, chance: Chance) -> Card:
    """Lead toward a boodle card of one's own, or else a long suit; near the end, shed a sequence."""
    hand, hurry = mask(view, view.hand), rival_is_nearly_out(view)

    def merit(card: Card) -> float:
        suit, rank = divmod(number(view, card), SUIT_SIZE)
        upwards = suit_of(hand, suit) >> rank
        sequence = (~upwards & upwards + 1).bit_length() - 1
        stakes = sum(
            each.chips for each in view.boodle if each.card.suit == card.suit and each.card in view.hand
        )
        return stakes / 2 + upwards.bit_count() + sequence * (2 if hurry else 0.5)

    return best_of(view.playable, merit, chance)


def _lead(hand: int, barred: int, prizes: int, order: tuple[int, ...]) -> int:
    """The lowest card of the longest suit outside `barred`, one with a prize first; -1 if there is none."""
    best, most = 0, 0
    for suit in order:
        cards = hand & suit
        if cards and suit != barred:
            merit = cards.bit_count() + (SUIT_SIZE if cards & prizes else 0)
            if merit > most:
                best, most = cards, merit
    return (best & -best).bit_length() - 1


def _weigh(view: MichiganView, chance: Chance) -> list[Outlook]:
    assert view.seat is not None
    me, seats = view.seat, view.seats
    stakes = [(1 << number(view, stake.card), stake.chips) for stake in view.boodle if stake.chips]
    prizes = [sum(bit for bit, _ in stakes) if seat == me else 0 for seat in range(seats)]
    circuits = [[(first + step) % seats for step in range(seats)] for first in range(seats)]

    def play_out(deal: tuple[Guess, tuple[int, ...]], card: int) -> PlayoutResult:
        (holders, dealt), order = deal
        hands, seat = [*dealt, 0], me
        while True:
            hands[seat] ^= 1 << card
            if not hands[seat]:
                break
            if card % SUIT_SIZE != _ACE and hands[holders[card + 1]] >> card + 1 & 1:
                card += 1
                seat = holders[card]
                continue
            barred = _SUIT_MASKS[card // SUIT_SIZE]
            for leader in circuits[seat]:
                if hands[leader] & ~barred:
                    seat = leader
                    break
            else:
                barred = 0
            card = _lead(hands[seat], barred, prizes[seat], order)
        gains = [0] * seats
        for bit, chips in stakes:
            holder = holders[bit.bit_length() - 1]
            if holder < seats and not hands[holder] & bit:
                gains[holder] += chips
        return settle(gains, seat, 0, [hand.bit_count() for hand in hands[:-1]])

    deals = ((guess, tuple(chance.shuffled(_SUIT_MASKS))) for guess in guesses(view, chance))
    return weigh(view, deals, play_out, _PLAYOUTS, _SWING)


STRATEGY = Strategy(greedy=_greedy, regular=_regular, weigh=_weigh)
