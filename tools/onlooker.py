"""Reads each frame as someone on the couch would, and raises Fault if it shows a card that it must not."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from game.core.cards import DECK, Card
from game.core.interface import View
from game.rummy.melds import Meld
from scenes.runtime.loop import Loop
from scenes.table.scene import TableScene
from tools.checks import Fault, match_of

_BY_LABEL = {str(card.label): card for card in DECK}
_LABEL = re.compile("|".join(_BY_LABEL))


def cards_in(value: object) -> Iterator[Card]:
    """Every card that a view names anywhere, and every card that a wild on the table stands for."""
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple | Struct):
        for part in value if isinstance(value, tuple) else astuple(value):
            yield from cards_in(part)
    if isinstance(value, Meld):
        yield from map(value.stands_for, range(len(value.cards)))


class Onlooker:
    def __init__(self, app: Loop, table: TableScene[Any]) -> None:
        self.app, self.table = app, table
        self.private_frames = 0  # frames that showed someone their own cards
        self._public: View | None = None
        self._known: set[Card] = set()

    def check(self, looking: int | None) -> None:
        """`looking` is the one seat whose cards may be showing."""
        match, ui = match_of(self.table.host), self.app.ui
        public, turn = match.public, match.public.turn
        if not public.round:
            return
        if public is not self._public:
            # A card that was taken back was still seen by everyone, until the next deal.
            same_round = self._public is not None and self._public.round == public.round
            self._public, self._known = public, set(cards_in(public)) | (self._known if same_round else set())
        shown = set(ui.faces)
        if looking is None:
            named = {label for text, _ in ui.words for label in _LABEL.findall(text)}
            named -= set(
                _LABEL.findall(" ".join(self.table.snapshot.sitting.names))
            )  # a player may be called 7♥
            shown |= {_BY_LABEL[label] for label in named}
        private = shown - self._known
        self.private_frames += bool(private)
        if private and turn is not None:
            # In a chip game, a move that is forced is offered to the whole table.
            view = match.view(turn)
            if not getattr(view, "needs_curtain", True):
                private -= set(cards_in(tuple(view.legal_moves())))
        if advice := self.table.host.snapshot(looking).advice:
            private -= set(advice.outs)  # every copy that the seat has not seen, wherever it is
        if leaked := private - set(match.view(looking).hand):
            raise Fault(f"{sorted(leaked)} shown while seat {looking} was looking, after '{match.entry}'.")
