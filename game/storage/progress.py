"""The puzzles that each person has tried. Lists and bests only grow, so two copies add up without a clock."""

from msgspec import Struct


class Progress(Struct, frozen=True):
    """Puzzles are named by their keys."""

    name: str  # the person's id, in any letter case
    solved: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()  # at the first try, or given up on
    put_right: tuple[str, ...] = ()  # missed, and solved with no slip when it came back
    marathon: int = 0  # the most solved in one

    @property
    def tried(self) -> set[str]:
        return {*self.solved, *self.missed}

    @property
    def first_time(self) -> set[str]:
        return set(self.solved) - set(self.missed)

    def plus(self, other: "Progress") -> "Progress":
        return Progress(
            self.name,
            solved=tuple(dict.fromkeys(self.solved + other.solved)),
            missed=tuple(dict.fromkeys(self.missed + other.missed)),
            put_right=tuple(dict.fromkeys(self.put_right + other.put_right)),
            marathon=max(self.marathon, other.marathon),
        )
