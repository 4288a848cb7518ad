"""Swapping for a wild by hand, in the window and on a phone."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.rummy.legality import check
from game.rummy.moves import LayDown, left_by
from game.seat.rummy.hand import Hand
from tests.game.rummy.rigged import after, dealt
from tests.game.seat.test_descriptions import drop, hint, key_of, sit

__all__ = ["sit"]


def called(hand="6H KC KD", run="5H JK 7H", **house):
    state = dealt(run, hand, stock="QS 9C", **{"swap_wilds": True, **house})
    return after(state, "draw", f"call run 5H: {run}; discard QS")


def on_table(seat, onto=0):
    return " ".join(card.notation for card in seat.describe().place(f"meld {onto}").cards)


def in_hand(seat):
    return sorted(card.notation for pile in seat.describe().hand for card in pile.cards)


def test_a_natural_dropped_on_the_run_frees_its_wild_for_a_meld(sit):
    seat = sit(called(), layout=("6H KC KD",))
    assert str(seat.describe().place("meld 0").label) == "Swap your 6♥"
    drop(seat, key_of(seat, "6H"), "meld 0")
    assert (on_table(seat), in_hand(seat), seat.describe().loose_points) == (
        "5H 6H 7H",
        ["JK", "KC", "KD"],
        0,
    )
    seat.press("discard")
    if seat.view.turn is not None:  # a phone asks for a second tap
        seat.press("discard")
    assert seat.view.sheet == ((0, 0),)


def test_a_chosen_natural_is_swapped_by_pressing_the_run_and_taken_back_by_pressing_it(sit):
    seat = sit(called())
    seat.press(key_of(seat, "6H"))
    assert seat.describe().place("meld 0").look == "inviting"
    seat.press("meld 0")
    seat.press(key_of(seat, "6H"))
    assert (on_table(seat), in_hand(seat)) == ("5H JK 7H", ["6H", "KC", "KD"])


def test_taking_a_swap_back_fetches_its_wild_and_keeps_the_lay_offs_that_still_fit(sit):
    seat = sit(called("6H 8H KD"))
    for card in ("6H", "8H"):
        drop(seat, key_of(seat, card), "meld 0")
    drop(seat, key_of(seat, "6H"), "new")
    assert on_table(seat) == "5H JK 7H 8H"
    for card in ("6H", "JK"):
        drop(seat, key_of(seat, card), "meld 0")
    assert in_hand(seat) == ["KD"]
    seat.press(key_of(seat, "6H"))
    assert on_table(seat).count("JK") == 1 and "6H" in in_hand(seat) and "JK" not in in_hand(seat)


def test_a_swap_outlasts_the_draw_and_its_wild_can_be_discarded(sit):
    seat = sit(called("6H KC QD"), level="none")
    drop(seat, key_of(seat, "6H"), "meld 0")
    seat.press("stock")
    drop(seat, key_of(seat, "JK"), "pile")
    assert (seat.view.sheet, str(seat.view.pile[-1])) == (((0, 30),), "JK")


def test_an_unconfirmed_swap_survives_a_resume_and_can_still_be_taken_back(sit):
    seat = sit(called())
    drop(seat, key_of(seat, "6H"), "meld 0")
    resumed = sit(called(), layout=seat.host.snapshot(1).layout)
    assert (on_table(resumed), in_hand(resumed)) == ("5H 6H 7H", ["JK", "KC", "KD"])
    resumed.press(key_of(resumed, "6H"))
    assert (on_table(resumed), in_hand(resumed)) == ("5H JK 7H", ["6H", "KC", "KD"])


def test_a_saved_swap_that_the_table_does_not_offer_is_dropped(sit):
    seat = sit(called(swap_wilds=False), layout=("JK KC KD", "swap 0: 6H for JK"))
    assert (on_table(seat), in_hand(seat)) == ("5H JK 7H", ["6H", "KC", "KD"])


def test_a_hint_stages_its_swap(sit):
    seat = sit(called())
    hint(seat)
    assert on_table(seat) == "5H 6H 7H" and "Swap the 6♥ for the Joker." in str(seat.describe().advice)


def test_two_naturals_are_swapped_one_at_a_time(sit):
    seat = sit(called("6H 8H KC KD 9S", "5H JK 7H JK 9H"))
    for card in ("6H", "8H"):
        seat.press(key_of(seat, card))
    with pytest.raises(IllegalMove, match="one card at a time"):
        seat.press("meld 0")


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_dragged_about_the_cards_lie_as_a_legal_move_that_a_resume_restores(sit, seed):
    hands = ("5H 2S 7H JK 9H AS JK 3S", "6H 6H 8H 2S TH 4H JK KD")
    state = dealt(*hands, stock="QS 4S", swap_wilds=True)
    seat = sit(after(state, "draw", "call run 5H: 5H 2S 7H JK 9H; run AS: AS JK 3S; discard QS", "draw"))
    chance, most = Chance("dragging", seed), 0
    for _ in range(120):
        keys = [card.key for card in seat.describe().cards() if card.key]
        with suppress(IllegalMove):
            drop(seat, chance.choice(keys), chance.choice(("meld 0", "meld 0", "meld 1", "new", *keys[:1])))
        hand = seat.cards.hand
        for each in (hand, Hand.read(hand.written(), seat.view)):
            move = LayDown(each.melds, tuple(staged.lay_off for staged in each.staged), None, each.swaps)
            check(replace(seat.view, phase="show"), move)
            assert sorted(left_by(move, seat.view.hand)) == sorted(each.loose) == sorted(hand.loose)
            back = each.taken_back()
            assert sorted(back.faces(back.in_order(back.cards))) == sorted(seat.view.hand)
        most = max(most, len(hand.swaps))
    assert most >= 2
