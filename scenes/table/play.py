"""A match in progress at this screen: the record, who sits where, and the file it is saved in."""

from msgspec.structs import replace

from game.interface import DEAL, View
from game.match import Match
from game.sitting import Assist, Player, Sharing, Sitting
from game.storage.save import Save


class Play:
    """Every change goes through here, so that every change is saved. With no save, nothing is."""

    def __init__(self, match: Match, sitting: Sitting, save: Save | None) -> None:
        self.match, self.sitting, self.save = match, sitting.as_of(match.moves_made), save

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
        before, self.match, sitting = self.match, match, self.sitting
        mover = before.public.turn if match.previous is before and match.move else None
        if mover is not None and self.players[mover].stand_in:
            sitting = sitting.minded_until(mover, match.moves_made)
        if match.move == DEAL and match.previous is before and sitting.opens_at_next_deal:
            sitting = replace(sitting, sharing="open", opens_at_next_deal=False)
        self.sitting = sitting.as_of(match.moves_made)
        self._keep()

    def hand_over(self, seat: int, level: str | None) -> None:
        self.sitting = self.sitting.handed_over(seat, level, self.match.moves_made)
        self._keep()

    def share(self, sharing: Sharing) -> None:
        """Hands that were dealt in private stay so."""
        if sharing == "open":
            self._change(opens_at_next_deal=self.sitting.sharing != "open")
        else:
            self._change(sharing=sharing, opens_at_next_deal=False)

    def hand_order(self, seat: int) -> tuple[str, ...]:
        return self.sitting.hands[seat] if seat < len(self.sitting.hands) else ()

    def keep_hand_order(self, seat: int, groups: tuple[str, ...]) -> None:
        hands = [self.hand_order(each) for each in range(len(self.players))]
        hands[seat] = groups
        self._change(hands=tuple(hands))

    def mark(self, assist: Assist) -> None:
        self._change(assists=tuple(dict.fromkeys((*self.sitting.assists, assist))))

    def close(self) -> None:
        if self.save:
            self.save.close()

    def _change(self, **changes: object) -> None:
        sitting = replace(self.sitting, **changes)
        if sitting != self.sitting:
            self.sitting = sitting
            self._keep()

    def _keep(self) -> None:
        if self.save:
            self.save.keep(self.match, self.sitting)
