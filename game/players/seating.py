"""Seating people: each under their present name and with their own face, and no two alike at a table."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from game.core.errors import IllegalMove
from game.core.interface import MOST_SEATS
from game.players.names import name_key, numbered
from game.players.people import People
from game.players.rivals import RIVALS
from game.players.sitting import HUMAN, Player, Sitting
from game.text.messages import msg

NAME_TAKEN = msg("Someone at this table already has that name.")

Players = tuple[Player, ...]


def seat_person(
    players: Players,
    name: str,
    people: People,
    emblems: Sequence[str],
    most_seats: int = MOST_SEATS,
    occupied: Collection[int] = (),
) -> tuple[Players, int]:
    """The table with the person of that name at it, and their seat. Raises IllegalMove.

    They take a placeholder's seat that is not `occupied`, or else one more, or else a computer player's.
    """
    person = people.called(name)
    if any(each.level == HUMAN and name_key(each.name) == name_key(name) for each in players):
        raise IllegalMove(NAME_TAKEN)
    seat = next(_free_seats(players, name, most_seats, occupied), None)
    if seat is None:
        raise IllegalMove(msg("The table is full."))
    others = [*players[:seat], *players[seat + 1 :]]
    spare = spare_emblem(others, people, emblems)
    emblem = person.emblem if person.emblem in emblems else spare
    others = [replace(each, emblem=spare) if each.emblem == emblem else each for each in others]
    return no_two_alike([*others[:seat], replace(person.player, emblem=emblem), *others[seat:]]), seat


def _free_seats(players: Players, name: str, most_seats: int, occupied: Collection[int]) -> Iterator[int]:
    for seat, player in enumerate(players):
        if player.level == HUMAN and player.has_placeholder_name and seat not in occupied:
            yield seat
    if len(players) < most_seats:
        yield len(players)
    computers = [seat for seat, player in enumerate(players) if player.level != HUMAN]
    yield from sorted(computers, key=lambda seat: name_key(players[seat].name) == name_key(name))


def spare_emblem(seated: Sequence[Player], people: People, emblems: Sequence[str]) -> str:
    """If possible, one that is nobody's own."""
    worn, owned = {each.emblem for each in seated}, {each.emblem for each in people.known}
    return min((each for each in emblems if each not in worn), key=owned.__contains__)


def no_two_alike(players: Sequence[Player]) -> Players:
    """A computer player gives up a name that a person has. Of two people, the later is numbered."""
    table = list(players)
    taken: list[str] = []
    for seat in sorted(range(len(table)), key=lambda seat: table[seat].level != HUMAN):
        player = table[seat]
        if name_key(player.name) in map(name_key, taken):
            table[seat] = _under_another_name(player, [each.name for each in table])
        if player.level == HUMAN:
            taken.append(table[seat].name)
    return tuple(table)


def _under_another_name(player: Player, names: Sequence[str]) -> Player:
    renamed = replace(player, name=numbered(player.name, names))
    return renamed.played_by(player.person_id) if player.level == HUMAN else renamed


def identified(players: Sequence[Player], people: People) -> Players:
    """For a new match. A person who is given only by name is whoever has that name now."""
    return no_two_alike(
        [
            each.played_by(people.called(each.name).id) if each.level == HUMAN and not each.person else each
            for each in players
        ]
    )


def seats_by_person(players: Sequence[Player], people: People) -> dict[str, int]:
    """Two who played in one match may since have been merged. Then the seat of the one who stayed counts."""
    seats: dict[str, int] = {}
    for seat, player in enumerate(players):
        if player.level == HUMAN:
            kept = people.get(player.person_id).id
            if kept not in seats or (player.person_id == kept and players[seats[kept]].person_id != kept):
                seats[kept] = seat
    return seats


def up_to_date(players: Sequence[Player], people: People) -> Players:
    """Stored seats, with the names and faces that their people have now."""
    table = list(players)
    own_faces: dict[int, str] = {}
    for seat in seats_by_person(players, people).values():
        player, person = table[seat], people.of(table[seat])
        respelled = bool(person.earlier_names) or name_key(person.name) != name_key(player.name)
        table[seat] = replace(player, name=person.name if respelled else player.name).played_by(person.id)
        if (face := people.get(person.id).emblem) and face not in RIVALS:
            own_faces[seat] = face
    for seat, face in own_faces.items():
        wearer = next((at for at, each in enumerate(table) if each.emblem == face), seat)
        if wearer == seat or own_faces.get(wearer) != face:
            table[wearer] = replace(table[wearer], emblem=table[seat].emblem)
            table[seat] = replace(table[seat], emblem=face)
    return no_two_alike(table)


def sitting_up_to_date(sitting: Sitting, people: People) -> Sitting:
    """A phone keeps its seat when its person is renamed."""
    players = up_to_date(sitting.players, people)
    names = {sitting.names[seat]: players[seat].name for seat in reversed(sitting.owners)}
    phones = sitting.phones and tuple(
        replace(each, name=names[each.name]) for each in sitting.phones if each.name in names
    )
    return replace(sitting, players=players, phones=phones)
