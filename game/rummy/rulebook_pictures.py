"""The pictures in the rummy rulebook. A W in a written example is whichever wild the house rules have."""

from game.core.cards import read_cards
from game.core.rule_schema import Example
from game.core.rulebook import Figure
from game.rummy.rules import RummyRules
from game.text.phrases import amount

PICTURED_ROUND = 7  # seven cards were dealt and sevens are wild


class Figures:
    def __init__(self, rules: RummyRules) -> None:
        self.round = rules.for_hand_size(PICTURED_ROUND)
        self._wilds = ("JK",) * 3 if rules.jokers else tuple(f"{PICTURED_ROUND}{suit}" for suit in "CDS")

    def cards(self, caption: str, *written: str) -> Figure:
        """A ? is a card face down."""
        return self._figure(caption, written, None, "")

    def meld(self, written: str, allowed: bool, yes: str = "", no: str = "") -> Figure:
        return self._figure(yes if allowed else no, (written,), allowed, "meld")

    def call(self, caption: str, allowed: bool, *written: str) -> Figure:
        """Melds, and then the discard if the last group is a single card."""
        return self._figure(caption, written, allowed, "call")

    def lay_off(self, meld: str, cards: str, allowed: bool, yes: str = "", no: str = "") -> Figure:
        return self._figure(yes if allowed else no, (meld, cards), allowed, "lay-off").labelled(
            "Table", "Yours"
        )

    def cost(self, written: str) -> Figure:
        each = [self.round.points(card) for card in self._group(written).cards if card]
        working = f"{' + '.join(map(str, each))} = " * (len(each) > 1)
        return self._figure(working + amount(sum(each), "point"), (written,), None, "cost")

    def _figure(self, caption: str, written: tuple[str, ...], allowed: bool | None, claim: str) -> Figure:
        return Figure(caption, tuple(map(self._group, written)), allowed, claim, self.round.wild_rank)

    def _group(self, written: str) -> Example:
        if "?" in written:
            return Example((None,) * len(written))
        cards = read_cards(written.replace("W", "{}").format(*self._wilds))
        return Example(cards, tuple(filter(self.round.is_wild, cards)))
