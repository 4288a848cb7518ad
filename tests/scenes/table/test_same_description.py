"""The window and a phone, side by side through whole matches, show the same seat in the same way."""

import pytest

from game.catalog import game_named, new_match
from game.core.chance import Chance
from game.hosting.host import choose
from game.rummy.rules import RummyRules
from tests.phones.rooms import room_for, seated, settle
from tests.scenes.tables import sit
from tools.checks import jump_to

RULES = {
    "house": RummyRules(first_hand=6, last_hand=7, showdown=True, stake="card", lay_offs="any"),
    "pay-me": RummyRules(first_hand=8, last_hand=9),
    **{name: game_named(name).rules for name in ("play-or-pay", "fan-tan", "michigan")},
}


PHONES_OWN = ("group", "auto", "sort")


def on_the_phone(picture):
    cards = [card for pile in picture["hand"] + picture["places"] for card in pile["cards"] if "key" in card]
    buttons = [each for each in picture["tools"] + picture["buttons"] if each["key"] not in PHONES_OWN]
    return (
        {card["key"]: (card["name"], card.get("mark")) for card in cards},
        {each["key"]: (each["label"], "refusal" not in each) for each in buttons},
    )


def in_the_window(driver, table, buttons):
    ui = driver.app.current_ui()
    marks = [sprite.slot.mark for sprite in table.sprites._sprites.values() if sprite.slot.private]
    cards = {each.key: str(each.label) for each in ui.targets if each.key.startswith("card ")}
    return cards, {key: (str(ui.target(key).label), ui.target(key).enabled) for key in buttons}, marks


@pytest.mark.parametrize("name", RULES)
def test_every_card_pile_button_and_prompt_is_the_same(driver, home, name):
    driver.app.change_settings(speed="instant", reduced_motion=True)
    match, chance, compared = new_match(RULES[name], 3, 4).enter("deal"), Chance(name), 0
    table = sit(driver, match, ["human", "casual", "casual"])
    table.delay.pause = lambda *_: None
    table.delay.wait = float("inf")  # the moves are made here, for both
    room = room_for(home, match, "Player 1", "casual", "casual")
    room.host._sitting = table.host.sitting
    room.host.use_phones()
    phone = seated(room, "Player 1")
    while len(match.public.sheet) < (2 if isinstance(RULES[name], RummyRules) else 1):
        for host in (table.host, room.host):
            jump_to(host, match)
        settle(room)
        driver.frame()
        if match.public.turn == 0:
            picture, words = phone.shown, driver.words()
            cards, buttons = on_the_phone(picture)
            names, window_buttons, marks = in_the_window(driver, table, buttons)
            assert names == {key: name for key, (name, _) in cards.items()}
            assert sorted(filter(None, marks)) == sorted(filter(None, (mark for _, mark in cards.values())))
            assert window_buttons == buttons and picture["prompt"] in words
            for pile in picture["hand"] + picture["places"]:
                if pile.get("key") not in (None, "row"):  # the window's rows are where the next card goes
                    assert str(driver.app.ui.target(pile["key"]).label) == pile["spoken"]
            compared += 1
        view = match.view(match.public.turn)
        match = match.enter("deal") if view.turn is None else match.play(choose("casual", view, chance))
    assert compared >= 5
