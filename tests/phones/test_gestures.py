"""Each gesture that docs/phones.md names, by touch."""

import pytest

from game.rummy.swaps import swaps_in
from tests.phones.positions import phone_at

STOCK, PILE = '[data-key="stock"]', '[data-key="pile"]'
PLAIN = "#hand .pile:not(.meld) .card:not(.wild)"  # a wild, or a card from a meld, would be asked about


def held(phone):
    return phone.page.locator("#hand .card").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


def nth(number):
    return f"#hand .card >> nth={number}"


@pytest.mark.parametrize("pile", [STOCK, PILE])
@pytest.mark.parametrize("dragged", [True, False])
def test_a_card_is_drawn_by_a_drag_or_two_taps(browser, home, pile, dragged):
    with phone_at(browser, home, "three cards") as (phone, host):
        top = host.public.pile[-1]
        if dragged:
            phone.drag(pile, "#hand .card")
        else:
            phone.tap(pile)
            assert len(held(phone)) == 3
            phone.tap(pile)
        assert len(held(phone)) == 4 and host.public.taken == (top if pile == PILE else None)


@pytest.mark.parametrize("way", ["flick", "drag", "taps"])
def test_a_card_is_discarded(browser, home, way):
    with phone_at(browser, home, "fifteen cards") as (phone, host):
        card = phone.page.locator(PLAIN).first.get_attribute("data-card")
        if way == "flick":
            phone.flick(PLAIN)
        elif way == "drag":
            phone.drag(PLAIN, PILE)
        else:
            phone.tap(PLAIN)
            phone.press("discard")
        assert str(host.public.pile[-1]) == card and len(held(phone)) == 14


def test_a_rummy_card_let_go_on_bare_cloth_stays_in_the_hand(browser, home):
    with phone_at(browser, home, "fifteen cards") as (phone, _):
        before = held(phone)
        phone.drag_to(PLAIN, (30, phone.spot(PILE)[1]))
        assert held(phone) == before and "Drop a card on the discard pile" in phone.text("#prompt")


def test_a_rummy_hand_is_arranged_out_of_turn_by_a_drag_or_by_taps(browser, home):
    with phone_at(browser, home, "waiting") as (phone, _):
        first, second, third, *rest = held(phone)
        phone.drag(nth(2), nth(0))
        assert held(phone) == [third, first, second, *rest]
        phone.tap(nth(0))
        phone.press("group")
        assert held(phone) == [first, second, *rest, third]
        phone.tap(nth(0))
        phone.tap("#hand .label >> nth=-1")
        assert held(phone) == [second, *rest, third, first]


@pytest.mark.parametrize("dragged", [True, False])
@pytest.mark.parametrize("position", ["last turn", "lay off on any"])
def test_a_card_is_laid_off_and_dragged_back(browser, home, position, dragged):
    with phone_at(browser, home, position, (320, 560)) as (phone, _):
        count, cards = len(held(phone)), iter(range(15))
        meld = '.inviting[data-key^="meld"]'
        while not phone.has(meld):
            if phone.has(".selected"):
                phone.tap(".selected.card")
            phone.tap(nth(next(cards)))
        phone.drag(".selected.card", meld) if dragged else phone.tap(meld)
        assert len(held(phone)) == count - 1
        phone.drag(".laid-off.card", "#hand .card")
        assert len(held(phone)) == count


def test_a_crowded_table_is_scrolled_by_a_swipe_that_presses_nothing(browser, home):
    with phone_at(browser, home, "lay off on any", (320, 560)) as (phone, _):
        x, y = phone.spot('[data-key="meld 2"]')
        phone.touch([(x, y - 15 * step) for step in range(6)], rest=0.2)
        phone.until("document.getElementById('places').scrollTop > 20")
        phone.press("menu")
        assert phone.page.get_attribute("#table", "data-done") == "1"


def test_a_chip_games_hand_is_arranged_by_a_drag_and_sorted_again(browser, home):
    with phone_at(browser, home, "fan tan") as (phone, _):
        first, *middle, last = held(phone)
        phone.drag(nth(-1), nth(0))
        assert held(phone) == [last, first, *middle]
        phone.press("sort")
        assert held(phone) == [first, *middle, last]


@pytest.mark.parametrize("way", ["flick", "place", "cloth", "taps"])
@pytest.mark.parametrize("position", ["play or pay", "michigan"])
def test_a_chip_games_card_is_played_even_onto_an_empty_table(browser, home, position, way):
    with phone_at(browser, home, position) as (phone, host):
        selector = "#hand .card.playable" if phone.has(".playable") else "#hand .card"
        card = phone.page.locator(selector).first.get_attribute("data-card")
        selector = f'#hand .card[data-card="{card}"]'
        if way == "flick":
            phone.flick(selector)
        elif way == "place":
            phone.drag(selector, '[data-key="row"]')
        elif way == "cloth":
            phone.drag_to(selector, (15, phone.spot('[data-key="row"]')[1]))
        else:
            phone.tap(selector)
            assert card in held(phone)
            phone.tap(selector)
        assert str(host.public.played[-1]) == card


def test_the_names_open_the_scores_and_the_last_move_opens_the_log(browser, home):
    with phone_at(browser, home, "waiting") as (phone, _):
        phone.tap("#people")
        assert "Lowest wins" in phone.text("#page") and "coin" in phone.text("#page")
        phone.press("dismiss")
        latest = phone.text("#moves p:last-child")
        phone.tap("#moves")
        assert phone.text("#page li") == latest


def test_a_double_tap_on_close_does_not_press_what_lies_under_it(browser, home):
    with phone_at(browser, home, "fifteen cards") as (phone, host):
        phone.tap(PLAIN)
        discard = phone.spot('[data-key="discard"]')
        phone.press("menu")
        phone.press("dismiss")
        phone.touch([discard], rest=0.1)
        phone.press("menu")
        assert host.public.turn == 0


def test_a_natural_is_dropped_on_its_wild_and_tapped_back(browser, home):
    with phone_at(browser, home, "swap") as (phone, host):
        view = host.snapshot(0).view
        offered = (swap for onto, meld in enumerate(view.open_melds) for swap in swaps_in(meld, onto))
        swap, before = next(swap for swap in offered if swap.natural in view.hand), sorted(held(phone))
        run = f'[data-key="meld {swap.onto}"]'
        phone.drag(f'#hand [data-card="{swap.natural}"]', f'{run} [data-card="{swap.wild}"]')
        assert sorted(held(phone)) == sorted(map(str, view.after_swaps([swap]).hand))
        phone.tap(f'{run} [data-card="{swap.natural}"]')
        assert sorted(held(phone)) == before
