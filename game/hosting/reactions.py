"""What people can say to the table without typing: a short fixed list."""

from game.core.errors import IllegalMove
from game.text.messages import msg

REACTIONS = {
    "bravo": msg("Well played!"),
    "laugh": msg("Ha ha!"),
    "wow": msg("Wow!"),
    "ouch": msg("Ouch!"),
    "thanks": msg("Thank you!"),
    "thinking": msg("Hmm…"),
}

Reactions = tuple[tuple[int, str], ...]
"""Those that are showing: each a seat, and a key of REACTIONS."""


def with_reaction(showing: Reactions, seat: int, key: str) -> Reactions:
    """A seat shows one at a time, and any that it sends meanwhile are dropped."""
    if key not in REACTIONS:
        raise IllegalMove(msg("There is no such reaction."))
    return showing if seat in dict(showing) else (*showing, (seat, key))
