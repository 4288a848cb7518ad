"""Where a rummy turn stands.

before a call              draw ──────► discard
after a call               last draw ─► last discard
or, if it lies face down   blind draw ► blind discard, once round the table; and then show
"""

from typing import Literal

Phase = Literal[
    "draw",
    "discard",
    "last draw",
    "last discard",  # made as the hand is laid down
    "blind draw",
    "blind discard",  # made without sight of the caller's melds
    "show",  # the hand is laid down as it is
]

AFTER_DRAWING: dict[Phase, Phase] = {
    "draw": "discard",
    "last draw": "last discard",
    "blind draw": "blind discard",
}
# Where the next player starts, unless this turn made a call or turned one face up.
NEXT_TURN: dict[Phase, Phase] = {
    **{before: before for before in AFTER_DRAWING},
    **{after: before for before, after in AFTER_DRAWING.items()},
    "show": "show",
}
