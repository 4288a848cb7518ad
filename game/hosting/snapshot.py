"""All that a screen may show to one seat, or with no seat, to anyone."""

from typing import Generic

from msgspec import Struct

from game.core.advice import Advice
from game.core.cards import Cards
from game.core.interface import Events, V
from game.core.match import RuleChanged
from game.hosting.undo import Undo
from game.hosting.waiting import Refusal, Waiting
from game.players.sitting import Sitting
from game.text.messages import Text, msg


class Snapshot(Struct, Generic[V], frozen=True, kw_only=True):
    view: V
    sitting: Sitting  # without anybody's hand
    position: int  # an action names it, so that one which comes late is refused
    moves_made: int
    scores: tuple[int, ...]  # as far as the count has got
    coins: tuple[int, ...]  # won for a stake, as of the last count that is over
    layout: tuple[str, ...]  # this seat's hand as arranged
    open_hands: tuple[Cards, ...]  # every seat's, if the table is playing so
    offer: V | None  # of a person whose move anyone may see and make for them
    turn_is_held_back: bool  # from the person whose turn it is, while the move before can still be undone
    undo: Undo | None
    advice: Advice | None
    waiting: Waiting
    refused: Refusal | None  # since the last move
    allows_changes: bool

    @property
    def names(self) -> list[Text]:
        return self.sitting.shown_names

    @property
    def my_turn(self) -> bool:
        return self.view.seat == self.view.turn and self.waits_for_person

    @property
    def waits_for_person(self) -> bool:
        return self.view.turn in self.sitting.people and not self.turn_is_held_back

    def since(self, earlier: "Snapshot[V]") -> Events:
        """What everyone has seen happen since an earlier snapshot."""
        return self.view.history_since(earlier.view)

    def rule_news(self, earlier: "Snapshot[V]") -> Text:
        """How the others have answered someone who asked to change the rules, since an earlier snapshot."""
        if self.refused and self.refused is not earlier.refused:
            return self.refused.tell(self.names)
        if self.moves_made != earlier.moves_made:
            return ""
        changes = [each for each in self.since(earlier) if isinstance(each, RuleChanged)]
        if not changes or changes[0].asker is None:
            return ""
        return (
            changes[0].tell(self.names)
            if len(changes) == 1
            else msg(
                "The rules have changed, as {name} asked. The log lists how.",
                name=self.names[changes[0].asker],
            )
        )
