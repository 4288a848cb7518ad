"""The pictures in the rummy rulebook. A W in a written example is whichever wild the house rules have."""

from game.core.cards import read_cards
from game.core.rule_schema import Example
from game.core.rulebook import Diagram
from game.rummy.rules import RummyRules
from game.text.messages import Text, context_msg
from game.text.numbers import points

PICTURED_ROUND = 7  # seven cards were dealt and sevens are wild


class Diagrams:
    def __init__(self, rules: RummyRules) -> None:
        self.round = rules.for_hand_size(PICTURED_ROUND)
        self._wilds = ("JK",) * 3 if rules.jokers else tuple(f"{PICTURED_ROUND}{suit}" for suit in "CDS")

    @property
    def one_of_each_wild(self) -> str:
        """Written, as an example is."""
        house = self.round.house
        return " ".join(filter(None, ("7D", "2S" if house.twos_wild else "", "JK" if house.jokers else "")))

    def cards(self, caption: Text, *written: str) -> Diagram:
        """A ? is a card face down."""
        return self._diagram(caption, written, None, "")

    def meld(self, written: str, allowed: bool, yes: Text = "", no: Text = "") -> Diagram:
        return self._diagram(yes if allowed else no, (written,), allowed, "meld")

    def call(self, caption: Text, allowed: bool, *written: str) -> Diagram:
        """Melds, and then the discard if the last group is a single card."""
        return self._diagram(caption, written, allowed, "call")

    def lay_off(self, meld: str, cards: str, allowed: bool, yes: Text = "", no: Text = "") -> Diagram:
        return self._beside_table(yes if allowed else no, meld, cards, allowed, "lay-off")

    def swap(self, run: str, card: str, allowed: bool, yes: Text, no: Text) -> Diagram:
        return self._beside_table(yes if allowed else no, run, card, allowed, "swap")

    def _beside_table(self, caption: Text, meld: str, cards: str, allowed: bool, claim: str) -> Diagram:
        return self._diagram(caption, (meld, cards), allowed, claim).labelled(
            context_msg("rulebook", "Table"), context_msg("rulebook", "Yours")
        )

    def cost(self, written: str) -> Diagram:
        each = [self.round.points(card) for card in self._group(written).cards if card]
        caption = points(sum(each))
        if len(each) > 1:
            caption = context_msg(
                "sum", "{terms} = {points}", terms=" + ".join(map(str, each)), points=caption
            )
        return self._diagram(caption, (written,), None, "cost")

    def _diagram(self, caption: Text, written: tuple[str, ...], allowed: bool | None, claim: str) -> Diagram:
        return Diagram(caption, tuple(map(self._group, written)), allowed, claim, self.round.wild_rank)

    def _group(self, written: str) -> Example:
        if "?" in written:
            return Example((None,) * len(written))
        cards = read_cards(written.replace("W", "{}").format(*self._wilds))
        return Example(cards, tuple(filter(self.round.is_wild, cards)))
