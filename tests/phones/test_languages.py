"""One table, with each phone in its own language."""

from game.catalog import new_match
from game.rummy.rules import RummyRules
from tests.phones.rooms import Caller, room_for, settle
from tools.phone_player import next_act

NAMES = ("Ann", "Zoé", "Iker")


def table(home, *tags):
    room = room_for(home, new_match(RummyRules(last_hand=4), 3, 2), *NAMES)
    phones = [Caller(room, language=tag) for tag in tags]
    for phone, name in zip(phones, NAMES, strict=True):
        phone.say(do="sit", name=name)
    room.host.deal()
    settle(room)
    return room, phones


def titles(phones):
    return [phone.shown["title"] for phone in phones]


def test_a_round_is_played_in_three_languages(home):
    room, phones = table(home, "en", "fr", "es")
    assert titles(phones) == ["Round 1 of 2", "Manche 1 sur 2", "Ronda 1 de 2"]
    while (turn := room.host.public.turn) is not None:
        room.host.update()
        settle(room)
        phones[turn].act(next_act(phones[turn].shown))
    for phone, move in zip(phones, ("Iker drew", "Ann a pigé", "Zoé robó"), strict=True):
        assert any(move in each.decode() for each in phone.sent)


def test_a_choice_on_a_phone_changes_that_phone_alone_and_is_remembered(launch):
    _, phones = table(home := launch(), "en", "en", "es")
    phones[1].press("menu", "language", "language fr")
    assert titles(phones) == ["Round 1 of 2", "Manche 1 sur 2", "Ronda 1 de 2"]
    home.close()
    _, phones = table(launch(), "es", "es", "es")
    assert [phone.shown["language"] for phone in phones] == ["es", "fr", "es"]
    phones[1].press("menu", "language", "language automatic")
    assert phones[1].shown["language"] == "es"
