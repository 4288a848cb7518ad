"""Whose hand may be on the screen. Every private card that is drawn comes through `Privacy.viewer`."""

from game.sitting import HUMAN
from scenes.table.play import Play

LOOK_FIRST = "Look at your cards first."


class Privacy:
    def __init__(self, play: Play) -> None:
        self.play = play
        self._owners = [seat for seat, player in enumerate(play.players) if player.level == HUMAN]
        self._lifted: int | None = None
        self._last_lifted: int | None = None
        # Moves before this one stand, because someone else has since looked at their hand.
        self.settled_moves = play.match.moves_made if self.hot_seat else 0

    @property
    def hot_seat(self) -> bool:
        return self.play.sitting.hot_seat

    @property
    def open_hands(self) -> bool:
        return self.hot_seat and self.play.sitting.sharing == "open"

    @property
    def peeking(self) -> bool:
        return self.hot_seat and self.play.sitting.sharing == "look-away"

    @property
    def across(self) -> tuple[int, ...]:
        """The seats along the top. In hot-seat that is all of them, so that nobody's place ever moves."""
        seats = len(self.play.players)
        if len(self._owners) != 1:
            return tuple(range(seats))
        return tuple((self._owners[0] + step) % seats for step in range(1, seats))

    @property
    def viewer(self) -> int | None:
        if not self.hot_seat:
            return next(iter(self._owners), None)
        if self.open_hands:
            return self._person_in_turn
        return self._lifted

    @property
    def waiting_for(self) -> int | None:
        """The person whose turn it is, if they have yet to lift the curtain."""
        return self._person_in_turn if self.viewer is None else None

    def lift(self) -> None:
        self._lifted = self._person_in_turn
        if self._lifted != self._last_lifted:
            self._last_lifted, self.settled_moves = self._lifted, self.play.match.moves_made

    def lower(self) -> None:
        self._lifted = None

    def follow(self) -> None:
        """Lower the curtain if the turn has passed, unless only one person is left at the screen."""
        if self._lifted not in (self._person_in_turn, *self._alone):
            self.lower()

    @property
    def _alone(self) -> tuple[int, ...]:
        people = self.play.sitting.people
        return people if len(people) == 1 else ()

    @property
    def _person_in_turn(self) -> int | None:
        turn = self.play.public.turn
        return turn if turn in self.play.sitting.people else None
