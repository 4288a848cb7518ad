"""What a phone is sent besides its table, and the order of a chip game's hand."""

import pytest

from game.catalog import GAMES, new_match
from game.chips.rules import FanTanRules
from game.rummy.rules import RummyRules
from game.seat.games import seat_type
from game.seat.mode import SeatMode
from tests.game.chips.tables import table
from tests.game.rummy.rigged import after, dealt
from tests.phones.positions import play_until
from tests.phones.rooms import rigged_room, room_for, seated, settle


def two_phones(home, rules):
    room = room_for(home, new_match(rules, 2, 1), "Nan", "Jo")
    return room, seated(room, "Nan"), seated(room, "Jo")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("key", ["menu", "react", "scores", "log", "rules"])
def test_a_page_is_sent_only_while_it_is_open_and_only_to_who_asked(home, game, key):
    room = room_for(home, new_match(game.rules, 3, 1), "Nan", "Jo", "casual")
    nan, jo = seated(room, "Nan"), seated(room, "Jo")
    nan.press(key)
    room.host.deal()
    settle(room)
    page = nan.shown["page"]
    assert page["key"] == key and (page["entries"] or page["buttons"]) and jo.shown["page"] is None
    nan.press("dismiss")
    assert nan.shown["page"] is None


def test_the_latest_moves_are_the_others_and_name_no_hidden_card(home):
    _, nan, jo = rigged_room(home, dealt("5H 9C QD", "6H 7S KD", stock="2S"), "Nan", "Jo")
    nan.drop("stock", "new")
    nan.drop("QD", "pile")
    assert jo.shown["latest_moves"] == ["Nan drew a card and discarded the Q♦."]
    assert nan.shown["latest_moves"] == []


def test_no_page_spoils_the_count(home):
    room, nan, _ = two_phones(home, RummyRules(first_hand=7, stake="point"))
    play_until(room.host, lambda view: view.sheet)
    room.host.count([1])
    nan.press("scores")
    first, second = map(str, room.host.public.sheet[0])
    assert nan.shown["page"]["pad"][1]["cells"] == [first, ""]
    assert not any("detail" in entry for entry in nan.shown["page"]["entries"])
    nan.press("log")
    assert not nan.shown["page"]["entries"] and not nan.shown["latest_moves"]
    room.host.count([])
    nan.press("scores")
    assert nan.shown["page"]["pad"][1]["cells"] == [first, second]
    assert all("coin" in entry["detail"] for entry in nan.shown["page"]["entries"])


def test_house_rules_come_first_and_say_what_is_usual(home):
    _, nan, _ = two_phones(home, RummyRules(lay_offs="any"))
    nan.press("rules")
    first, *others = nan.shown["page"]["entries"]
    assert first["marked"] and "Usually" in first["detail"] and not any("marked" in each for each in others)


def test_a_reaction_shows_at_its_seat_on_every_phone(home):
    _, nan, jo = two_phones(home, RummyRules())
    nan.press("react", "react ouch")
    assert [person["reaction"] for person in jo.shown["people"]] == ["Ouch!", ""]
    assert nan.shown["page"] is None


def test_a_wild_that_stands_for_itself_says_so_and_wears_no_star(home):
    _, nan, _ = rigged_room(home, dealt("2H 2C JK", "6H 7S KD"), "Nan", "Jo")
    cards = {card["card"]: (card.get("wild"), card["stands_for"]) for card in nan.shown["hand"][0]["cards"]}
    assert cards == {"2H": (None, "itself"), "2C": (None, "itself"), "JK": (True, "2")}


def test_a_wild_that_is_to_be_laid_off_says_what_it_would_stand_for(home):
    state = dealt("4H 2C QD 9S", "6H 7H 8H 9H", stock="KS KC")
    state = after(state, "draw", "discard KS", "take", "call run 6H: 6H 7H 8H 9H; discard KS", "draw")
    _, nan, _ = rigged_room(home, state, "Nan", "Jo")
    nan.press("best")
    tags = [card.get("stands_for") for card in nan.shown["question"]["shows"][0]["cards"]]
    assert nan.shown["question"]["shows"][0]["label"] == "Laid off" and tags == ["5♥", "10♥"]


def test_a_chip_games_order_is_kept_through_an_undo_and_shown_in_the_window(home):
    room, nan, *_ = rigged_room(
        home, table(FanTanRules(), "7H 9H 7S 2C", "4H 2D", "7D 6D"), "Nan", "Jo", "Al"
    )
    nan.drop("7H", "7S")
    assert nan.groups == [("", "7H 7S 9H 2C")]
    nan.drop("7S", "cloth")
    nan.drop("2C", "7H")
    assert nan.groups == [("", "2C"), ("", "7H 9H")]
    nan.press("undo")
    window = seat_type(room.host.public)(room.host, 0, home, SeatMode()).describe()
    assert [card.notation for pile in window.hand for card in pile.cards] == ["2C", "7H", "7S", "9H"]
