"""A player who knows only the names of the buttons, as a screen reader gives them."""

import re

from msgspec.structs import replace

from game.chips.rules import ChipRules

CARD = re.compile(r"(\w+ of (spades|hearts|clubs|diamonds)|joker)(,|$)")


def one_round_of(game):
    rules = game.rules
    if isinstance(rules, ChipRules):
        return replace(rules, hands=1)
    return replace(rules, first_hand=3, last_hand=3, and_back=False)


def next_press(names, prompt):
    """`names` are those of the buttons that are enabled, in order, and `prompt` is the last thing heard."""

    def first(pattern):
        return next((name for name in names if re.search(pattern, name)), None)

    cards = [name for name in names if CARD.match(name)]
    if finish := first(r"^(Pay Me!|Lay down|Pay 1|Play the )"):
        return finish
    if "Draw a card" in prompt or "Tap again to draw" in prompt:
        return first("^Stock")
    if first("^Stock"):
        loose = (first("^Loose: ") or "").removeprefix("Loose: ")
        return first("^Discard$") or next((card for card in cards if card.split(",")[0] in loose), cards[0])
    return first("can be played$") or cards[0]
