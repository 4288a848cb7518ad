"""What a table plays next, once a match is over."""

from collections.abc import Sequence

from game.hosting.host import AnyHost
from game.storage.rule_sets import RuleSet


class NextMatch:
    """It begins when everyone has chosen the same game. The first of the `games` is a rematch."""

    def __init__(self, host: AnyHost, games: Sequence[RuleSet]) -> None:
        self.host, self.games = host, games
        self.game = games[0]
        self.suggested_by: int | None = None
        self.ready: frozenset[int] = frozenset()

    @property
    def is_rematch(self) -> bool:
        return self.game is self.games[0]

    def choose(self, seat: int, game: RuleSet) -> None:
        """Choosing another game than the last person did asks everyone afresh."""
        if game is not self.game or not self.ready:
            self.game, self.suggested_by, self.ready = game, seat, frozenset()
        self.ready |= {seat}

    @property
    def not_ready(self) -> tuple[int, ...]:
        """People with no phone go on by the screen's button, and a phone that is away holds nobody up."""
        away = self.host.snapshot(None).waiting.away
        return tuple(seat for seat in self.host.sitting.owners if seat not in self.ready | away)

    @property
    def is_agreed(self) -> bool:
        return bool(self.ready) and not self.not_ready
