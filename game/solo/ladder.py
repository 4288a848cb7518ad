"""The ladder: a short match against each rival in turn. A person's place on it is read from their matches."""

from collections.abc import Iterable
from typing import NamedTuple

from game.catalog import new_match
from game.core.errors import BadInput
from game.players.names import name_key
from game.players.rivals import RIVALS, Rival
from game.players.seating import no_two_alike
from game.players.sitting import Player, Sitting, rival_player
from game.rummy.rules import RummyRules
from game.storage.data_folder import DataFolder
from game.storage.summary import Summary
from game.text.messages import msg

RULES = RummyRules(first_hand=6, last_hand=10)
_SEATS = 2


class Rung(NamedTuple):
    rival: Rival
    won: int
    lost: int
    tied: int
    is_reached: bool
    waiting: Summary | None  # a match that has been begun


def sitting_for(rival: Rival, person: Player) -> Sitting:
    return Sitting("Ladder", no_two_alike([person, rival_player(rival.key)]), ladder=True)


def match_against(rival: Rival | None, person: Player, seed: int, data: DataFolder) -> str:
    """The id of the match that waits on that rung, or else of a new one. Raises GameError."""
    if rival is None:
        raise BadInput(msg("That player is not on the ladder."))

    def waiting(challenges: list[Summary]) -> Summary | None:
        rung = next(each for each in rungs(challenges, data.people.of(person).id) if each.rival == rival)
        if not rung.is_reached:
            raise BadInput(
                msg("{name} has not reached {rival} on the ladder.", name=person.shown_name, rival=rival.name)
            )
        return rung.waiting

    return data.challenge(waiting, lambda: new_match(RULES, _SEATS, seed), sitting_for(rival, person))


def rungs(challenges: Iterable[Summary], person_id: str) -> list[Rung]:
    """From the bottom. A rung that has been played on stays reached, should the order ever change."""
    ours = [
        each
        for each in sorted(challenges, key=lambda each: each.saved)
        if each.ladder
        and each.players[0].person_id == name_key(person_id)
        and each.is_played_by(RULES, _SEATS)
    ]
    over = {each.identity for each in ours if each.finished}  # a restored copy gives no second chance
    found: list[Rung] = []
    for rival in RIVALS.values():
        met = [each for each in ours if each.players[-1].rival == rival]
        results = [each.places for each in met if each.counts]
        won, lost, tied = results.count((1, 2)), results.count((2, 1)), results.count((1, 1))
        waiting = next((each for each in met if each.identity not in over), None)
        is_reached = not found or found[-1].won > 0 or bool(met)
        found.append(Rung(rival, won, lost, tied, is_reached, waiting))
    return found
