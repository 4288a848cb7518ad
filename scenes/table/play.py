"""A match in progress at this screen: the record, who sits where, and the file it is saved in."""

from msgspec.structs import replace

from game.interface import View
from game.match import Match
from game.sitting import Assist, Player, Sharing, Sitting
from game.storage.slot import Slot


class Play:
    """Every change goes through here, so that every change is saved. With no slot, nothing is."""

    def __init__(self, match: Match, sitting: Sitting, slot: Slot | None) -> None:
        self.match, self.sitting, self.slot = match, sitting, slot

    @property
    def public(self) -> View:
        return self.match.public

    @property
    def players(self) -> tuple[Player, ...]:
        return self.sitting.players

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def go_to(self, match: Match) -> None:
        self.match = match
        self._save()

    def seat(self, seat: int, player: Player) -> None:
        self._change(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def share(self, sharing: Sharing) -> None:
        self._change(sharing=sharing)

    def hand_order(self, seat: int) -> tuple[str, ...]:
        return self.sitting.hands[seat] if seat < len(self.sitting.hands) else ()

    def keep_hand_order(self, seat: int, groups: tuple[str, ...]) -> None:
        hands = [self.hand_order(each) for each in range(len(self.players))]
        hands[seat] = groups
        self._change(hands=tuple(hands))

    def mark(self, assist: Assist) -> None:
        self._change(assists=tuple(dict.fromkeys((*self.sitting.assists, assist))))

    def close(self) -> None:
        if self.slot:
            self.slot.close()

    def _change(self, **changes: object) -> None:
        sitting = replace(self.sitting, **changes)
        if sitting != self.sitting:
            self.sitting = sitting
            self._save()

    def _save(self) -> None:
        if self.slot:
            self.slot.save(self.match, self.sitting)
