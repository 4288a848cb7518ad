"""Plays as a phone would, from nothing but the pictures that it is sent. For tests and benchmarks."""

from typing import Any

Json = dict[str, Any]


def keys_in(picture: Json) -> list[str]:
    """Everything that can be pressed."""
    if question := picture["question"]:
        return [answer["key"] for answer in question["answers"]]
    piles = picture["places"] + picture["hand"]
    things = (
        piles + [card for pile in piles for card in pile["cards"]] + picture["tools"] + picture["buttons"]
    )
    things += [pile["button"] for pile in piles if "button" in pile]
    return [each["key"] for each in things if "key" in each]


def next_act(picture: Json) -> Json | None:
    """A step towards ending the turn, or None if it is not this phone's."""
    if not picture["your_turn"]:
        return None
    if question := picture["question"]:
        wanted = [each["key"] for each in question["answers"] if each["key"] != "answer keep"]
        return _press(wanted[-1])
    lit = [each["key"] for each in picture["buttons"] if each.get("main") and "refusal" not in each]
    places = {each.get("key"): each for each in picture["places"]}
    cards = [card for pile in picture["hand"] for card in pile["cards"]]
    if lit:
        return _press(lit[-1])
    if "stock" not in places:
        playable = [card for card in cards if card.get("mark") == "playable"]
        return _drop((playable or cards)[0]["key"], "table")
    if drawn := next((key for key, each in places.items() if each.get("draggable")), None):
        return _drop(drawn, "new")
    return _discard(picture, cards)


def _discard(picture: Json, cards: list[Json]) -> Json:
    if any(card.get("mark") == "new" for card in picture["hand"][-1]["cards"]) and picture["done"] % 2:
        return _press("arrange")
    loose = [card for pile in picture["hand"] if pile.get("look") != "meld" for card in pile["cards"]]
    among = cards if picture["refusal"] or not loose else loose
    tried = picture["done"] % len(among) if picture["refusal"] else 0
    return _drop(among[-1 - tried]["key"], "table")


def _press(key: str) -> Json:
    return {"do": "press", "key": key}


def _drop(key: str, onto: str) -> Json:
    return {"do": "drop", "key": key, "onto": onto}


def numbered(act: Json, picture: Json) -> Json:
    return act | {"number": picture["done"] + 1, "position": picture["position"]}
