"""The settings of the chip games in a player's words."""

from msgspec.structs import replace

from game.chips.rules import FEWEST_CHIPS, MOST_CHIPS, MOST_HANDS, ChipRules
from game.core.cards import read_cards
from game.core.rule_schema import Chapter, Example, Option, RuleSchema, Setting, Tip, counted, either

_ENOUGH_A_HAND = 20
_LOSS_A_HAND = 13  # roughly, by whoever is doing worst among three or more

_MATCH = (
    Setting(
        "chips",
        "Starting chips",
        "Each player's pile. Whoever runs out takes a loan.",
        counted(range(FEWEST_CHIPS, MOST_CHIPS + 1), "chip"),
        lambda rules: (Example((), chips=rules.chips),),
    ),
    Setting(
        "hands",
        "Length of the match",
        "Whoever has the most chips at the end wins.",
        (
            Option("until-broke", "Until someone is broke"),
            Option("each-deals", "Everyone deals once"),
            *counted(range(1, MOST_HANDS + 1), "hand"),
        ),
        lambda rules: (Example((None,) * 7),),
    ),
)
_POT = (
    Setting(
        "short_hand_ante",
        "A hand that is a card short",
        "It has less to get rid of, so it can be charged more.",
        either("Antes the same", "Antes 1 more"),
        lambda rules: (Example((None,) * 4), Example((), chips=1 + rules.short_hand_ante)),
    ),
    Setting(
        "pay_per_card",
        "Cards left at the end",
        "What the others pay the first player out.",
        either("Cost nothing", "Cost 1 chip each"),
        lambda rules: (Example(read_cards("4C 9H KS")), Example((), chips=3 * rules.pay_per_card)),
    ),
)


def _debt_tip(rules: ChipRules, seats: int) -> Tip:
    if rules.hands == "until-broke":
        if seats == 2:
            return Tip("Two good players can take hundreds of hands to go broke. The menu can end it sooner.")
        return Tip(
            f"Expect someone to be broke after about {max(2, round(rules.chips / _LOSS_A_HAND))} hands."
        )
    enough = (rules.rounds(seats) or 0) * _ENOUGH_A_HAND
    if rules.chips < enough <= MOST_CHIPS:
        offer = f"Start with {enough} chips", replace(rules, chips=enough)
        return Tip("Expect some loans.", offer)
    return Tip(f"Starting with {_ENOUGH_A_HAND} chips a hand avoids most loans.")


PLAY_OR_PAY = RuleSchema(
    cover="9C TC JC", chips=True, chapters=(Chapter("Chips", _MATCH + _POT),), tip=_debt_tip
)
FAN_TAN = RuleSchema(cover="6D 7D 8D", chips=True, chapters=(Chapter("Chips", _MATCH + _POT),))
MICHIGAN = RuleSchema(cover="JS QD KC AH", chips=True, chapters=(Chapter("Chips", _MATCH),))
