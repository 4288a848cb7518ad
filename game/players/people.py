"""The people whom the game knows. A record holds a person's id, so a rename or a merge changes only this."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.typed_json import Identifier
from game.players.names import LONGEST_NAME, name_key, numbered
from game.players.sitting import HUMAN, Help, Player, is_placeholder
from game.text.messages import msg

LATEST_CHANGE = 2**53
_Milliseconds = Annotated[int, Meta(ge=0, le=LATEST_CHANGE)]


class Person(Struct, frozen=True, kw_only=True):
    """A preference is one more field here: it is saved, and combined between copies, like the others."""

    id: str = ""  # the key of their first name, with a number if someone had that before them
    name: str = ""  # empty if only the records know how it is spelled
    earlier_names: tuple[str, ...] = ()
    emblem: Identifier = ""
    hidden: bool = False
    merged_into: str = ""  # an id. All else is kept, so that the two can be parted
    help: Help = "some"
    sort_by_suit: bool = False
    language: str = ""  # a tag such as "fr", or else that of the screen or phone
    changed: tuple[tuple[str, _Milliseconds], ...] = ()  # when each field last changed

    @property
    def player(self) -> Player:
        return Player(self.name, self.emblem).played_by(self.id)

    @property
    def is_named(self) -> bool:
        return bool(self.name) and not is_placeholder(self.name)


class People:
    """Immutable, with whoever sat down last first. Someone who is not listed has the usual preferences."""

    def __init__(self, entries: Iterable[Person] = ()) -> None:
        self._by_id = {each.id: each for each in entries}
        self.entries = tuple(self._by_id.values())
        self._kept_ids = self._follow_merges()

    @property
    def everyone(self) -> list[Person]:
        """Each once, however many have been merged into them. Placeholders and the hidden are included."""
        return [each for each in self.entries if each.name and self._kept_ids[each.id] == each.id]

    @property
    def known(self) -> list[Person]:
        """Those to offer a seat to, the most recent first."""
        return [each for each in self.everyone if each.is_named and not each.hidden]

    def get(self, person_id: str) -> Person:
        """That person, or whoever they have been merged into."""
        key = name_key(person_id)
        return self._by_id[self._kept_ids[key]] if key in self._by_id else Person(id=key)

    def of(self, player: Player) -> Person:
        person = self.get(player.person_id)
        return replace(person, name=person.name or player.name, emblem=person.emblem or player.emblem)

    def called(self, name: str) -> Person:
        """Whoever has that name now, or else someone new. A name that was given up is free for another."""
        key = name_key(name)
        present = (each for each in self.everyone if each.is_named or not each.hidden)
        if namesakes := [each for each in present if name_key(each.name) == key]:
            return min(namesakes, key=lambda each: (each.id != key, each.hidden))
        ids = (key if number == 1 else f"{key} #{number}" for number in count(1))
        free = next(each for each in ids if (found := self.get(each)).id == each and not found.name)
        return replace(self.get(free), name=name)

    def merged_with(self, person_id: str) -> list[Person]:
        """The others who count as that person."""
        kept = self.get(person_id).id
        return [each for each in self.entries if each.id != kept and self._kept_ids[each.id] == kept]

    def including(self, players: Iterable[Player]) -> "People":
        """With any of them who were not listed, at the end."""
        entries = dict(self._by_id)
        for player in (each for each in players if each.level == HUMAN):
            person = entries.get(player.person_id) or Person(id=player.person_id)
            name = person.name or player.name
            emblem = person.emblem or ("" if is_placeholder(name) else player.emblem)
            entries[person.id] = replace(person, name=name, emblem=emblem)
        return People(entries.values())

    def seated(self, players: Iterable[Player]) -> "People":
        """With those who gave a name first in the list, and no longer hidden."""
        named = [each for each in players if each.level == HUMAN and not each.has_placeholder_name]
        people = self.including(named)
        first = {each.id: replace(each, hidden=False) for each in map(people.of, named)}
        return People([*first.values(), *(each for each in people.entries if each.id not in first)])

    def with_changes(self, player: Player, **changes: object) -> "People":
        people = self.including([player])
        return people._with(replace(people.get(player.person_id), **changes))

    def renamed(self, player: Player, name: str) -> "People":
        """Raises BadInput."""
        person, holder = self.of(player), self.called(name)
        if name == person.name:
            return self
        if not name:
            raise BadInput(msg("A name has 1 to {most} characters.", most=LONGEST_NAME))
        if is_placeholder(name):
            raise BadInput(msg("“{name}” stands for someone who has given no name.", name=name))
        if holder.id != person.id and holder in self.everyone:
            raise BadInput(msg("There is already someone called {name}.", name=holder.name))
        earlier = tuple(each for each in dict.fromkeys((*person.earlier_names, person.name)) if each != name)
        return self.with_changes(player, name=name, earlier_names=earlier, emblem=person.emblem)

    def merged(self, player: Player, into: Player) -> "People":
        """The name, face and preferences of `into` are the ones that stay."""
        if self.of(player).id == (kept := self.of(into)).id:
            return self
        people = self.with_changes(into, hidden=kept.hidden and self.of(player).hidden, merged_into="")
        return people.with_changes(player, merged_into=kept.id)

    def parted(self, person_id: str) -> "People":
        """They get back what they played before the merge. If their name has been taken, it is numbered."""
        person = self._by_id[person_id]
        name = numbered(person.name, [each.name for each in self.everyone if each.is_named])
        kept = replace(self.get(person_id), merged_into="")
        return self._with(kept)._with(replace(person, merged_into="", hidden=False, name=name))

    def _with(self, person: Person) -> "People":
        return People([*self.entries, person])

    def _follow_merges(self) -> dict[str, str]:
        """Two computers can each merge one person into the other. Such a ring ends at its least id."""
        kept: dict[str, str] = {}
        for start in self._by_id:
            path: dict[str, int] = {}
            at = start
            while at not in kept and at not in path:
                path[at] = len(path)
                target = self._by_id[at].merged_into
                at = target if target in self._by_id else at
            ring = list(path)[path[at] :] if at in path else []  # someone unmerged is a ring of one
            kept |= dict.fromkeys(path, min(ring) if ring else kept[at])
        return kept
