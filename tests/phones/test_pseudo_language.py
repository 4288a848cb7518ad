"""All that a phone is sent, and all that its page says, is in the reader's language."""

import json
import re

import pytest

from game.catalog import game_named, new_match
from game.hosting.next_match import NextMatch
from game.rummy.rules import RummyRules
from game.storage.rule_sets import RuleSet
from game.text.languages import TAGS, language_name
from phones.files import page_files
from tests.phones.rooms import Caller, room_for, seated, settle
from tests.scenes.unmarked import is_english
from tools.phone_player import keys_in, next_act
from tools.pseudo_language import pseudo_language

NOT_READ = {"type", "key", "card", "mark", "look", "emblem", "seat_key", "opening", "armed", "language"}
RULES = [RummyRules(last_hand=4, stake="card"), *(game_named(name).rules for name in ("fan-tan", "michigan"))]


def texts(value):
    if isinstance(value, dict):
        return [text for name, part in value.items() if name not in NOT_READ for text in texts(part)]
    return (
        [text for part in value for text in texts(part)]
        if isinstance(value, list)
        else [str(value)] * (type(value) is str)
    )


@pytest.mark.parametrize("rules", RULES, ids=["rummy", "fan-tan", "michigan"])
def test_the_pictures_of_a_whole_match(home, rules, monkeypatch):
    monkeypatch.setattr("phones.room.language", lambda tag: pseudo_language())
    room = room_for(home, new_match(rules, 3, 2), "Ξένια", "Жанна", "Юля")
    host, read = room.host, set()
    phones = [*(seated(room, name) for name in host.sitting.names), Caller(room)]
    untried = phones[:3]
    host.deal()
    while not host.public.finished:
        host.update()
        host.count(())
        settle(room)
        for phone in phones[:3]:
            if phone in untried and phone.shown["your_turn"]:
                untried.remove(phone)
                for key in keys_in(phone.shown):
                    phone.press(key)
                    read.update(texts(phone.shown))
                    phone.press("dismiss")
            read.update(texts(phone.shown))
            phone.act(next_act(phone.shown) or {"do": "press", "key": "next"})
    room.next_match = NextMatch(host, [RuleSet("Pay Me", rules)])
    phones[0].press("game 0", "games")
    read.update(text for phone in phones for text in texts(phone.shown))
    read -= set(map(language_name, TAGS))
    assert len(read) > 100 and [text for text in read if is_english(text, allowed={"Test"})] == []


def test_the_page_itself(monkeypatch):
    monkeypatch.setattr("phones.files.language", lambda tag: pseudo_language())
    served = page_files("", "")
    page, words = served["/en"].read().decode(), json.loads(served["/en.json"].read())
    said = re.findall(r">([^<]+)<", page) + re.findall(r' (?:placeholder|aria-label)="([^"]*)"', page)
    assert [text for text in (*said, *words.values()) if is_english(text)] == []
    scripts = "".join(file.read().decode() for path, file in served.items() if path.endswith(".js"))
    asked_for = re.findall(r'(?:data-(?:text|label|placeholder)=|words\()"(.+?)"', page + scripts)
    assert len(asked_for) > 15 and set(asked_for) <= set(words)
