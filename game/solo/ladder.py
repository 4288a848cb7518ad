"""The ladder: a short match against each rival in turn. A person's place on it is read from their matches."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rivals import RIVALS, Rival
from game.rummy.rules import RummyRules
from game.sitting import Player, Sitting, rival_player
from game.storage.rule_sets import name_key
from game.storage.summary import Summary

RULES = RummyRules(first_hand=6, last_hand=10)


class Rung(NamedTuple):
    rival: Rival
    won: int
    lost: int
    tied: int
    is_reached: bool
    waiting: Summary | None  # a match that has been begun


def sitting_for(rival: Rival, person: Player) -> Sitting:
    return Sitting("Ladder", (person, rival_player(rival.key)), ladder=True)


def rungs(challenges: Iterable[Summary], name: str) -> list[Rung]:
    """From the bottom. A rung that has been played on stays reached, should the order ever change."""
    ours = [each for each in challenges if each.ladder and name_key(each.players[0].name) == name_key(name)]
    found: list[Rung] = []
    for rival in RIVALS.values():
        met = [each for each in ours if each.players[-1].rival == rival]
        won, lost, tied = map([each.places for each in met if each.counts].count, ((1, 2), (2, 1), (1, 1)))
        waiting = next((each for each in met if not each.finished), None)
        found.append(Rung(rival, won, lost, tied, not found or bool(found[-1].won or met), waiting))
    return found
