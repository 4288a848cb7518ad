"""The page as a screen reader finds it: by roles and names, with clicks that no finger makes."""

import re

import pytest

from game.catalog import families, new_match
from game.chips.rules import ChipRules
from tests.by_ear import next_press, one_round_of
from tests.phones.positions import phone_at, phone_in

TABLE = "document.getElementById('table').dataset"


def buttons(phone):
    """The enabled ones, as the browser names them."""
    tree = phone.page.locator("body").aria_snapshot()
    return re.findall(r"""- '?button "(.+?)"(?! \[disabled)""", tree)


def acting(phone, act):
    done = phone.page.evaluate(f"{TABLE}.done")
    act()
    phone.until(f"{TABLE}.done !== '{done}'")


def press(phone, name):
    acting(phone, lambda: phone.page.get_by_role("button", name=name, exact=True).first.press("Enter"))


def heard(phone):
    return phone.page.get_by_role("log").locator("p").all_text_contents()


def focused(phone):
    return phone.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")


def wait_for_the_others(host):
    while host.public.turn not in (0, None):
        host.update()
    host.update()
    host.count(())


@pytest.mark.parametrize("game", families(), ids=lambda game: game.name)
def test_each_game_is_played_from_the_names_alone(browser, home, game):
    seats = 8 if isinstance(game.rules, ChipRules) else 3  # so that there are few cards to play
    match = new_match(one_round_of(game), seats, 1)
    with phone_in(browser, home, match, ("Nan", *["regular"] * (seats - 1))) as (phone, host):
        said = set()
        for _ in range(200):
            phone.until(f"{TABLE}.position === '{host.snapshot(0).position}'")
            said.update(heard(phone))
            if "Ready for the standings" in (names := buttons(phone)):
                break
            if phone.page.get_by_role("dialog").count():
                press(phone, names[-1])
            elif phone.page.title().startswith("Your turn"):
                press(phone, next_press(names, heard(phone)[-1]))
            else:
                wait_for_the_others(host)
                phone.idle()
        assert host.public.finished, (names, heard(phone))
        assert heard(phone)[-1].count(", for a total of ") == seats
        assert not set("♠♥♣♦") & set("".join(said))


def test_the_focus_stays_put_and_the_log_tells_each_move(browser, home):
    with phone_at(browser, home, "three cards") as (phone, _):
        stock = next(name for name in buttons(phone) if name.startswith("Stock"))
        press(phone, stock)
        assert heard(phone)[-1] == "Tap again to draw."
        phone.page.evaluate("() => { document.activeElement.onblur = () => { window.lostFocus = true } }")
        acting(phone, lambda: phone.page.keyboard.press("Space"))
        assert focused(phone).startswith("Stock") and not phone.page.evaluate("window.lostFocus")
        drawn = next(name for name in buttons(phone) if name.endswith(", just drawn")).split(",")[0]
        assert heard(phone)[-1].startswith(f"You drew the {drawn}.")
        press(phone, f"{drawn}, just drawn")
        assert focused(phone) == f"{drawn}, selected"
        press(phone, "New group")
        assert focused(phone) == "New group"


def test_a_dialog_takes_the_focus_hides_the_table_and_gives_the_focus_back(browser, home):
    with phone_at(browser, home, "three cards") as (phone, _):
        press(phone, "Menu")
        press(phone, "Scores")
        assert phone.page.get_by_role("dialog", name="Scores").count() and focused(phone) == "Scores"
        assert [name.split()[0] for name in buttons(phone)] == ["Close"]
        acting(phone, lambda: phone.page.keyboard.press("Escape"))
        assert focused(phone) == "Menu" and "Arrange" in buttons(phone)
        assert phone.page.get_by_role("main").count() == 1
