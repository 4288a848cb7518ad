"""Whole matches in real browser pages, by touch, against the real table."""

from contextlib import closing

import pytest

from game.chips.rules import MichiganRules
from game.core.chance import Chance
from game.hosting.host import choose
from game.players.sitting import Sitting
from game.rummy.rules import RummyRules
from phones.files import page_files
from phones.server import Server
from scenes.match.launch import start_match
from scenes.options.lineup import players_for
from scenes.selftest.rig import driven_game
from tests.phones.browsing import NAME, Handset
from tools.checks import force, match_of


@pytest.fixture
def sit_down(browser, tmp_path):
    """Opens a table with a phone of each size, and a computer player. Only the first phone animates."""
    with driven_game(tmp_path) as driver:
        driver.app.change_settings(speed="instant")

        def opened(rules, *sizes):
            server = Server("127.0.0.1", 0, page_files("classic", ""), NAME)
            start_match(
                driver.app,
                rules,
                Sitting("Test", players_for(["human", "casual", "human"]), phones=()),
                server=server,
            )
            phones = [Handset(browser, server.link, driver.frame, size, size != sizes[0]) for size in sizes]
            for number, phone in enumerate(phones):
                phone.sit(f"<i>Guest {number}")
            for phone in phones:
                phone.press("next")
                phone.press("next")
            return driver, driver.app.scenes[1].host, phones

        yield opened
    for context in browser.contexts:
        context.close()


def get_ready(phones):
    for phone in phones:
        phone.until("document.querySelector('[data-key=next].main')")
        phone.press("next")


@pytest.mark.parametrize(
    "rules", [RummyRules(first_hand=6, last_hand=7), MichiganRules(hands=1)], ids=["rummy", "chips"]
)
def test_a_match_is_played_by_touch_from_the_scan_to_a_rematch_with_no_websocket_and_a_reload(
    sit_down, rules
):
    driver, host, phones = sit_down(rules, (320, 560), (750, 340))
    assert not phones[0].page.evaluate("isSecureContext || 'WebSocket' in window")
    steps = 0
    while not host.public.finished:
        driver.wait(0.05)
        if host.public.turn is None:
            get_ready(phones)
        elif host.public.turn != 1:
            phone = phones[host.public.turn // 2]
            driver.wait_until(lambda: not host.snapshot(None).turn_is_held_back)
            position = (
                f"document.getElementById('table').dataset.position === '{host.snapshot(None).position}'"
            )
            phone.until(f"{position} && document.body.matches('.your-turn')")
            phone.step(steps // 2)
            if (steps := steps + 1) == 5:
                made, hand = match_of(host).moves_made, phone.page.locator("#hand .card").count()
                phone.page.reload()
                phone.seated()
                assert phone.page.locator("#hand .card").count() == hand
                assert match_of(host).moves_made >= made
    assert steps > 5 and not any(phone.errors for phone in phones)
    phones[0].until("document.body.innerText.includes('Ready for the standings')")
    assert "<i>Guest 1" in phones[0].text() and not phones[0].has("i")
    get_ready(phones[1:])
    phones[0].page.tap("[data-key=next]")
    for phone in phones:
        phone.until("!document.getElementById('standings').hidden")
        assert "The margin is" in phone.text() and type(driver.app.scene).__name__ == "Standings"
    for phone in phones:
        phone.page.tap("#standings .main")
    for phone in phones:
        phone.until("!document.getElementById('table').hidden && document.querySelector('#hand .card')")
    assert driver.app.scene.host is not host and driver.app.scene.host.sitting.names == host.sitting.names
    driver.app.switch(None)
    phones[0].until("document.body.innerText.includes('The table has closed')")


def test_a_flick_discards_however_late_it_arrives_and_a_card_held_up_goes_back(sit_down):
    driver, host, phones = sit_down(RummyRules(first_hand=6), (390, 750), (390, 750))
    while host.public.turn == 1:
        driver.frame()
    seat = host.public.turn
    phone = phones[seat // 2]
    phone.until("""document.querySelector('[data-key="stock"].draggable')""")
    phone.step(0)
    plain = "#hand .card:not(.wild)"  # a wild would be asked about
    phone.touch(phone.upward(plain), rest=0.2)
    phone.press("sort")  # answered after anything that the held card sent
    assert len(host.snapshot(seat).view.hand) == 7
    phone.touch(phone.upward(plain), lag=0.4)
    phone.until("!document.body.matches('.your-turn')")
    assert len(host.snapshot(seat).view.hand) == 6


def test_back_keeps_the_page_and_one_that_is_left_finds_its_seat_again(sit_down):
    _, _, (phone, other) = sit_down(RummyRules(first_hand=6), (390, 750), (390, 750))
    phone.until("document.querySelector('#hand .card')")
    for _ in range(2):
        phone.press("sort")
        phone.page.go_back()
        assert phone.page.locator("#hand .card[role=button]").count() == 6
    phone.page.go_back()
    other.until("document.getElementById('people').innerText.includes('Away')")
    phone.page.go_forward()
    phone.seated()
    other.until("!document.getElementById('people').innerText.includes('Away')")


def test_an_act_whose_replies_are_lost_is_done_once(sit_down):
    _, _, (phone, _) = sit_down(RummyRules(first_hand=6), (390, 750), (390, 750))
    phone.until("document.querySelector('#hand .card')")
    phone.page.evaluate("""() => {
      const send = fetch;
      window.lost = 0;
      window.fetch = async (path, options) => {
        const reply = await send(path, options);
        if (path === "say" && ++window.lost <= 2) throw new TypeError("Load failed");
        return reply;
      };
    }""")
    phone.tap("#hand .card")
    phone.until("window.lost >= 2 && document.getElementById('offline').hidden")
    phone.until("document.querySelectorAll('#hand .selected').length === 1")


def test_a_table_that_falls_silent_is_missed_and_found_again(sit_down):
    _, _, (phone, _) = sit_down(RummyRules(first_hand=6), (390, 750), (390, 750))
    phone.page.route("**/news", lambda _: None)  # no answer, and no error either
    phone.until("!document.getElementById('offline').hidden")
    phone.page.unroute("**/news")
    phone.until("document.getElementById('offline').hidden")
    phone.press("sort")


@pytest.mark.parametrize("scripts", [True, False], ids=["too old", "no JavaScript"])
def test_a_browser_that_cannot_play_is_told_so(browser, scripts):
    server = Server("127.0.0.1", 0, page_files("classic", ""), NAME)
    with closing(server), browser.new_context(java_script_enabled=scripts) as context:
        context.add_init_script("delete Element.prototype.replaceChildren")
        page = context.new_page()
        page.goto(server.link)
        assert "iOS 14.5" in page.inner_text("body") and "Finding" not in page.inner_text("body")


def test_a_flick_that_falls_short_in_the_row_above_leaves_the_hand_as_it_was(sit_down):
    _, _, [phone, _] = sit_down(RummyRules(first_hand=13), (390, 750), (390, 750))
    phone.until("document.querySelector('#hand .card') && !document.getAnimations().length")
    cards = phone.page.locator("#hand .card")
    order = cards.evaluate_all("(cards) => cards.map((card) => card.dataset.key)")
    (x, y), (_, above) = phone.spot(f'[data-key="{order[-1]}"]'), phone.spot(f'[data-key="{order[0]}"]')
    assert y - above > 60
    phone.touch([(x, y), (x, y - 20), (x, above)])
    phone.press("menu")  # answered after anything that the flick sent
    assert cards.evaluate_all("(cards) => cards.map((card) => card.dataset.key)") == order


def test_a_brisk_drag_that_stops_just_short_of_a_meld_makes_no_move(sit_down):
    driver, host, phones = sit_down(RummyRules(first_hand=6), (390, 750), (390, 750))
    while not (host.public.is_last_turn and host.public.has_drawn and host.public.turn != 1):
        force(host, choose("casual", match_of(host).view(host.public.turn), Chance("near miss")))
    phone, made = phones[host.public.turn // 2], match_of(host).moves_made
    phone.until(
        "document.querySelector('.your-turn [data-key=best].main') && !document.getAnimations().length"
    )
    meld = phone.page.locator('[data-key="meld 0"]').bounding_box()
    (x, y), to = phone.spot("#hand .card"), (meld["x"] + meld["width"] / 2, meld["y"] + meld["height"] + 6)
    phone.touch([(x, y), (x, y - 20), to])
    for _ in range(10):
        driver.frame()
    assert "ends your last turn" not in phone.text() and match_of(host).moves_made == made
