"""The rummy house rules in a player's words."""

from itertools import groupby

from game.core.cards import RANKS, SUITS, Card, rank_plural
from game.core.rule_schema import Chapter, Example, RuleSchema, Setting, SettingOption, counted, either
from game.rummy import rule_examples as examples
from game.rummy.rule_quiz import QUIZ
from game.rummy.rules import FACE_VALUES, LARGEST_DEAL, MOST_ROUNDS, SMALLEST_DEAL, RummyRules, wild_rank_for
from game.text.lists import listed
from game.text.messages import Text, capitalized, context_msg, msg, plural_msg
from game.text.numbers import money, points

_SIZES = tuple(
    SettingOption(
        size, msg("{size} cards: {ranks} are wild", size=size, ranks=rank_plural(wild_rank_for(size)))
    )
    for size in range(SMALLEST_DEAL, LARGEST_DEAL + 1)
)
_POINTS = counted(range(101), points)
_WILD_POINTS = (SettingOption(None, msg("As its rank")), *_POINTS)
_MOST_PRICES_TOLD = 4
_ALLOWED = either(context_msg("house rule", "Not allowed"), context_msg("house rule", "Allowed"))


def _rank_cost(rank: int) -> Setting:
    return Setting(
        "rank_points",
        capitalized(rank_plural(rank)),
        msg("What each one costs when it is not wild."),
        _POINTS,
        lambda rules: (Example((Card(rank, SUITS[0]),)),),
        place=rank - 1,
    )


def _doubling(rules: RummyRules) -> Text:
    number = rules.double_from
    if number is None:
        return context_msg("house rule", "Never")
    if number > len(rules.schedule):
        return msg("Round {number}: never reached", number=number)
    return msg(
        "Round {number}: {ranks} wild", number=number, ranks=rank_plural(rules.for_round(number).wild_rank)
    )


def _rank_prices(rules: RummyRules) -> Text:
    if rules.rank_points == FACE_VALUES:
        return context_msg("house rule", "Face value")
    prices = [str(price) for price, _ in groupby(rules.rank_points)]
    return listed(prices) if len(prices) <= _MOST_PRICES_TOLD else msg("A price for each")


_DEAL = (
    Setting(
        "first_hand",
        context_msg("house rule", "First hand"),
        msg("How many cards each player gets in the first round."),
        _SIZES,
        examples.backs(lambda rules: rules.first_hand),
    ),
    Setting(
        "last_hand",
        context_msg("house rule", "Last hand"),
        msg("Hands change by one card a round, as far as this."),
        _SIZES,
        examples.backs(lambda rules: rules.last_hand),
    ),
    Setting(
        "and_back",
        msg("Then back again"),
        msg("A full cycle goes on from there, back to the first size."),
        either(context_msg("house rule", "Stop there"), context_msg("house rule", "Go back")),
    ),
    Setting(
        "repeat_turning_round",
        context_msg("house rule", "Turning round"),
        msg("How often the size at the turn of the cycle is dealt."),
        either(context_msg("house rule", "Once"), context_msg("house rule", "Twice")),
        needs=("and_back", msg("Only in a full cycle")),
    ),
    Setting(
        "decks",
        context_msg("house rule", "Decks"),
        msg("Pay Me adds a deck at 4 players and at 7. Three Thirteen adds one at 3 and at 5."),
        (
            SettingOption("pay-me", msg("As in Pay Me")),
            SettingOption("three-thirteen", msg("As in Three Thirteen")),
            *counted(range(1, 5), lambda count: plural_msg("{count} deck", "{count} decks", count)),
        ),
    ),
)
_WILDS = (
    Setting(
        "jokers",
        context_msg("house rule", "Jokers"),
        msg("A joker is wild in every round."),
        either(context_msg("house rule", "None"), msg("Two a deck")),
        examples.cards("JK JK"),
    ),
    Setting(
        "twos_wild",
        context_msg("house rule", "Twos"),
        msg("A wild two can stand for any card, in every round."),
        either(context_msg("house rule", "Plain cards"), context_msg("house rule", "Always wild")),
        examples.melds("5H 2S 7H"),
    ),
    Setting(
        "wild_limit",
        msg("Wilds in a meld"),
        msg("How much of a meld may be wild. A natural is a card played as itself."),
        (
            SettingOption("half", msg("At most half")),
            SettingOption("two-naturals", msg("All but two naturals")),
            SettingOption("one-natural", msg("All but one natural")),
            SettingOption("none", context_msg("house rule", "No limit")),
        ),
        examples.melds("JK 5H JK 7H JK", "8S JK JK"),
    ),
    Setting(
        "wilds_side_by_side",
        msg("Wilds side by side"),
        msg("Two wilds next to each other in a run."),
        _ALLOWED,
        examples.melds("4H JK JK 7H"),
    ),
)
_MELDS = (
    Setting(
        "big_sets",
        msg("Size of a set"),
        msg("Whether a set can grow past four cards."),
        either(msg("3 or 4"), msg("3 or more")),
        examples.melds("QS QH QC QD JK"),
    ),
    Setting(
        "repeated_suits",
        msg("Twins in a set"),
        msg("Whether a set can hold the same suit twice."),
        _ALLOWED,
        examples.melds("8S 8S 8D"),
    ),
    Setting(
        "ace_high",
        context_msg("house rule", "Aces"),
        msg("Where an ace goes in a run. No run goes round the corner."),
        either(context_msg("house rule", "Low only"), msg("Low or high")),
        examples.melds("QH KH AH", "KS AS 2S 3S"),
    ),
)
_TURNS = (
    Setting(
        "throw_back",
        context_msg("house rule", "Throwing back"),
        msg("Discarding the card that was just taken from the discard pile."),
        either(msg("Only to call"), context_msg("house rule", "Allowed")),
        examples.piles,
    ),
    Setting(
        "first_turn_call",
        context_msg("house rule", "Earliest call"),
        msg("Whether a player can go out before everyone has had a turn."),
        either(context_msg("house rule", "Second turn"), context_msg("house rule", "Any turn")),
        examples.cards("4C 5C 6C"),
    ),
    Setting(
        "caller_discards",
        msg("The caller's discard"),
        msg("If it is optional, a player whose cards all meld can call straight after drawing."),
        either(context_msg("house rule", "Optional"), context_msg("house rule", "Required")),
        examples.call,
    ),
    Setting(
        "dealt_call",
        msg("A hand that is dealt complete"),
        msg("Whether a player whose cards all meld can call without drawing or discarding."),
        either(context_msg("house rule", "Draws first"), msg("Calls at once")),
        examples.cards("9H 9D 9S"),
    ),
)
_LAST_TURNS = (
    Setting(
        "showdown",
        msg("The caller's melds"),
        msg("In a showdown they stay face down until everyone has drawn and discarded."),
        either(msg("Shown at once"), context_msg("house rule", "Showdown")),
        lambda rules: (Example((None,) * 3),) if rules.showdown else examples.cards("4C 5C 6C")(rules),
    ),
    Setting(
        "frozen_pile",
        msg("Discard pile after a call"),
        msg("Nobody can draw from a frozen pile on their last turn."),
        either(context_msg("house rule", "Open"), context_msg("house rule", "Frozen")),
        examples.piles,
    ),
    Setting(
        "last_turn_shortcut",
        msg("Last draw and discard"),
        msg("Whether a player who can place every card may go without them."),
        either(context_msg("house rule", "Required"), msg("Can be skipped")),
        examples.cards("QS QH QD"),
    ),
    Setting(
        "lay_offs",
        context_msg("house rule", "Lay-offs"),
        msg("Where a spare card, like this eight, can be added on a last turn."),
        (
            SettingOption("caller", msg("On the caller's melds")),
            SettingOption("any", msg("On any meld")),
            SettingOption("none", context_msg("house rule", "Not allowed")),
        ),
        examples.cards("5H 6H 7H", "8H"),
    ),
    Setting(
        "swap_wilds",
        msg("Swapping for a wild"),
        msg("A card, like this six, takes its wild's place in a run on the table, and frees the wild."),
        _ALLOWED,
        examples.cards("5H JK 7H", "6H"),
        ("lay_offs", msg("Only with lay-offs")),
    ),
)
_SCORING = (
    Setting(
        "caller_points",
        msg("The caller's score"),
        msg("The lowest total wins, so points below zero are a bonus."),
        counted(range(-25, 1), points),
    ),
    Setting(
        "double_from",
        msg("Double scores from"),
        msg("That round and all later ones count double, a caller's bonus too."),
        (
            SettingOption(None, context_msg("house rule", "Never")),
            *(
                SettingOption(number, msg("Round {number}", number=number))
                for number in range(1, MOST_ROUNDS + 1)
            ),
        ),
        says=_doubling,
    ),
    Setting(
        "ends_at",
        msg("End the match early at"),
        msg("It then also ends after the first round that brings any total this high."),
        (SettingOption(None, context_msg("house rule", "No limit")), *counted(range(25, 1001), points)),
        stride=25,
    ),
    Setting(
        "stake",
        msg("Paying the caller"),
        msg("The others pay after a call. Coins are a tally, and decide no places."),
        (
            SettingOption("none", context_msg("house rule", "No stake")),
            SettingOption("card", msg("A coin a card")),
            SettingOption("point", msg("A coin a point")),
            SettingOption("round", msg("A coin a round")),
        ),
    ),
    Setting(
        "coin_worth",
        msg("What a coin is worth"),
        msg("Sums are then also shown as money. Type it in hundredths: 5 is a nickel, or five pence."),
        (SettingOption(None, context_msg("coin's worth", "Nothing")), *counted(range(1, 1001), money)),
        needs=("stake", msg("Only with a stake")),
        stride=5,
    ),
)

_VALUES = (
    Setting(
        "rank_points",
        context_msg("house rule", "Card values"),
        msg("What a card that is not wild costs, from the ace up."),
        (
            SettingOption(RummyRules().rank_points, msg("5 and 10")),
            SettingOption(FACE_VALUES, context_msg("house rule", "Face value")),
        ),
        says=_rank_prices,
    ),
    *map(_rank_cost, RANKS),
    Setting(
        "wild_two_points",
        msg("A wild two"),
        msg("What it costs when left over."),
        _WILD_POINTS,
        examples.cards("2H"),
        ("twos_wild", msg("Only when twos are wild")),
    ),
    Setting(
        "round_wild_points",
        context_msg("house rule", "Round's wild"),
        msg("What it costs when left over, like a nine in the nine-card round."),
        _WILD_POINTS,
        examples.cards("9D"),
    ),
    Setting(
        "joker_points",
        context_msg("house rule", "A joker"),
        msg("What it costs when left over."),
        _POINTS,
        examples.cards("JK"),
        ("jokers", msg("Only with jokers")),
    ),
)


SCHEMA = RuleSchema(
    cover="5H 6H JK 8H",
    chapters=(
        Chapter(context_msg("house rule", "The deal"), _DEAL),
        Chapter(context_msg("house rule", "Wilds"), _WILDS),
        Chapter(context_msg("house rule", "Melds"), _MELDS),
        Chapter(context_msg("house rule", "Turns"), _TURNS),
        Chapter(context_msg("house rule", "Last turns"), _LAST_TURNS),
        Chapter(context_msg("house rule", "Card values"), _VALUES, prices=True),
        Chapter(context_msg("house rule", "Scoring"), _SCORING),
    ),
    quiz=QUIZ,
)
