"""The settings of the chip games in a player's words."""

from msgspec.structs import replace

from game.chips.rules import FEWEST_CHIPS, MOST_CHIPS, MOST_HANDS, ChipRules
from game.core.cards import read_cards
from game.core.rule_schema import Chapter, Example, RuleSchema, Setting, SettingOption, Tip, counted, either
from game.text.messages import context_msg, msg, plural_msg
from game.text.numbers import chips

_ENOUGH_A_HAND = 20
_LOSS_A_HAND = 13  # roughly, by whoever is doing worst among three or more

_MATCH = (
    Setting(
        "chips",
        context_msg("house rule", "Starting chips"),
        msg("Each player's pile. Whoever runs out takes a loan."),
        counted(range(FEWEST_CHIPS, MOST_CHIPS + 1), chips),
        lambda rules: (Example((), chips=rules.chips),),
    ),
    Setting(
        "hands",
        msg("Length of the match"),
        msg("Whoever has the most chips at the end wins."),
        (
            SettingOption("until-broke", msg("Until someone is broke")),
            SettingOption("each-deals", msg("Everyone deals once")),
            *counted(
                range(1, MOST_HANDS + 1), lambda count: plural_msg("{count} hand", "{count} hands", count)
            ),
        ),
        lambda rules: (Example((None,) * 7),),
    ),
)
_POT = (
    Setting(
        "short_hand_ante",
        msg("A hand that is a card short"),
        msg("It has less to get rid of, so it can be charged more."),
        either(msg("Antes the same"), msg("Antes 1 more")),
        lambda rules: (Example((None,) * 4), Example((), chips=2 if rules.short_hand_ante else 1)),
    ),
    Setting(
        "pay_per_card",
        msg("Cards left at the end"),
        msg("What the others pay the first player out."),
        either(context_msg("house rule", "Cost nothing"), msg("Cost 1 chip each")),
        lambda rules: (Example(read_cards("4C 9H KS")), Example((), chips=3 if rules.pay_per_card else 0)),
    ),
)


def _debt_tip(rules: ChipRules, seats: int) -> Tip:
    if rules.hands == "until-broke":
        if seats == 2:
            return Tip(
                msg("Two good players can take hundreds of hands to go broke. The menu can end it sooner.")
            )
        return Tip(
            msg(
                "Expect someone to be broke after about {hands} hands.",
                hands=max(2, round(rules.chips / _LOSS_A_HAND)),
            )
        )
    enough = (rules.rounds(seats) or 0) * _ENOUGH_A_HAND
    if rules.chips < enough <= MOST_CHIPS:
        offer = msg("Change to {chips}", chips=chips(enough)), replace(rules, chips=enough)
        return Tip(msg("Expect some loans."), offer)
    return Tip(msg("Starting with {chips} a hand avoids most loans.", chips=chips(_ENOUGH_A_HAND)))


PLAY_OR_PAY = RuleSchema(
    cover="9C TC JC",
    chips=True,
    chapters=(Chapter(context_msg("house rule", "Chips"), _MATCH + _POT),),
    tip=_debt_tip,
)
FAN_TAN = RuleSchema(
    cover="6D 7D 8D", chips=True, chapters=(Chapter(context_msg("house rule", "Chips"), _MATCH + _POT),)
)
MICHIGAN = RuleSchema(
    cover="JS QD KC AH", chips=True, chapters=(Chapter(context_msg("house rule", "Chips"), _MATCH),)
)
