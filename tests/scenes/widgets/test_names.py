"""One rule for names: at the window, on a phone and in a file."""

import unicodedata

import pytest

from game.catalog import new_match
from game.players.sitting import Player
from game.rummy.rules import RummyRules
from scenes.options.seat import SeatDialog
from tests.phones.rooms import room_for, seated

PERSIAN = "علی\u200cرضا"
ACCENTED = "Nguyễn Thị Hồng Đượm"
NEWEST_EMOJI = "\U0001fae9"


@pytest.fixture(params=["window", "phone"])
def enter(request, driver, monkeypatch):
    """Gives the name that the seat then has, or else what its player is told."""
    for module in ("phones.joining", "scenes.widgets.text_field"):  # whatever fonts this computer has
        monkeypatch.setattr(f"{module}.can_show", lambda character: character <= "\uffff")

    def at_the_window(typed):
        players = [Player("Player 1", "fox")]
        driver.app.push(dialog := SeatDialog(driver.app, players, 0))
        dialog.focus = "name"
        driver.frame()
        driver.type(typed)
        driver.press("done")
        return str(dialog.problem) if driver.app.scene is dialog else players[0].name

    def on_a_phone(typed):
        room = room_for(driver.app.data, new_match(RummyRules(), 2, 5), "Player 1", "casual")
        return seated(room, typed).shown.get("said") or room.host.sitting.names[0]

    return at_the_window if request.param == "window" else on_a_phone


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        (PERSIAN, PERSIAN),
        (unicodedata.normalize("NFD", ACCENTED), ACCENTED),
        ("\u200f Jo\u200d\u00a0 Ann\u200b", "Jo Ann"),
        ("Nan ♥\ufe0f", "Nan ♥"),
        ("Jo 👩\u200d🚀", "The computer has no font for “👩”. Please leave it out."),
        (f"Jo {NEWEST_EMOJI}", f"The computer has no font for “{NEWEST_EMOJI}”. Please leave it out."),
    ],
    ids=["joiner", "decomposed", "unseen", "suit", "emoji", "newest emoji"],
)
def test_a_typed_name_comes_to_the_same_everywhere(enter, typed, outcome):
    assert enter(typed) == outcome


@pytest.mark.parametrize(
    "stored",
    [PERSIAN, "Jo 👩\u200d🚀", "Nan\u200b", unicodedata.normalize("NFD", ACCENTED), "\u0958" * 20],
    ids=["joiner", "emoji", "unseen", "decomposed", "longer when composed"],
)
def test_a_stored_name_opens_and_is_kept_by_the_window_and_picked_on_a_phone(driver, stored):
    driver.app.change_settings(lineup=(Player(stored, "fox"),))
    players = list(driver.app.settings.lineup)
    driver.app.push(dialog := SeatDialog(driver.app, players, 0))
    driver.frame()
    driver.press("done")
    assert driver.app.scene is not dialog and players[0].name == stored
    room = room_for(driver.app.data, new_match(RummyRules(), 2, 5), "Nan", stored)
    assert (seated(room, stored).shown["seat"], room.host.sitting.names) == (1, ["Nan", stored])
