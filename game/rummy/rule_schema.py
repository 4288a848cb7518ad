"""The rummy house rules in a player's words, with examples that the engine itself judges."""

from collections.abc import Callable
from itertools import groupby

from game.core.cards import JOKER, RANKS, SUITS, TWO, Card, rank_plural, read_cards
from game.core.rule_schema import (
    Chapter,
    Example,
    Option,
    QuizQuestion,
    Reply,
    RuleSchema,
    Setting,
    counted,
    either,
)
from game.rummy.find_melds import readings
from game.rummy.rules import LARGEST_DEAL, MOST_ROUNDS, SMALLEST_DEAL, RummyRules, wild_rank_for
from game.text.phrases import listed

Examples = Callable[[RummyRules], tuple[Example, ...]]

EXAMPLE_ROUND = 9  # the examples are from the round in which nines are wild
FACE_VALUES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)

_SIZES = tuple(
    Option(size, f"{size} cards: {rank_plural(wild_rank_for(size))} are wild")
    for size in range(SMALLEST_DEAL, LARGEST_DEAL + 1)
)
_POINTS = counted(range(101), "point")
_WILD_POINTS = (Option(None, "As its rank"), *_POINTS)
_MOST_PRICES_TOLD = 4
_ALLOWED = either("Not allowed", "Allowed")


def _pictured(text: str, rules: RummyRules, judged: bool) -> Example:
    in_round = rules.for_hand_size(EXAMPLE_ROUND)
    stand_in = JOKER if rules.jokers or not judged else Card(EXAMPLE_ROUND, "C")
    cards = tuple(stand_in if card == JOKER else card for card in read_cards(text))
    allowed = bool(readings(cards, in_round)) if judged else None
    return Example(cards, tuple(filter(in_round.is_wild, cards)), allowed)


def _melds(*texts: str) -> Examples:
    return lambda rules: tuple(_pictured(text, rules, judged=True) for text in texts)


def _cards(*texts: str) -> Examples:
    return lambda rules: tuple(_pictured(text, rules, judged=False) for text in texts)


def _backs(count: Callable[[RummyRules], int]) -> Examples:
    return lambda rules: (Example((None,) * count(rules)),)


def _piles(rules: RummyRules) -> tuple[Example, ...]:
    return Example((None,)), Example(read_cards("JD"))


def _call(rules: RummyRules) -> tuple[Example, ...]:
    return (_cards("4C 5C 6C", "KD") if rules.caller_discards else _cards("4C 5C 6C 7C"))(rules)


def _rank_cost(rank: int) -> Setting:
    return Setting(
        "rank_points",
        str(rank_plural(rank)).capitalize(),
        "What each one costs when it is not wild.",
        _POINTS,
        lambda rules: (Example((Card(rank, SUITS[0]),)),),
        place=rank - 1,
    )


def _doubling(rules: RummyRules) -> str:
    number = rules.double_from
    if number is None:
        return "Never"
    if number > len(rules.schedule):
        return f"Round {number}: never reached"
    return f"Round {number}: {rank_plural(rules.for_round(number).wild_rank)} wild"


def _rank_prices(rules: RummyRules) -> str:
    if rules.rank_points == FACE_VALUES:
        return "Face value"
    prices = [str(points) for points, _ in groupby(rules.rank_points)]
    return listed(prices) if len(prices) <= _MOST_PRICES_TOLD else "A price for each"


_DEAL = (
    Setting(
        "first_hand",
        "First hand",
        "How many cards each player gets in the first round.",
        _SIZES,
        _backs(lambda rules: rules.first_hand),
    ),
    Setting(
        "last_hand",
        "Last hand",
        "Hands change by one card a round, as far as this.",
        _SIZES,
        _backs(lambda rules: rules.last_hand),
    ),
    Setting(
        "and_back",
        "Then back again",
        "A full cycle goes on from there, back to the first size.",
        either("Stop there", "Go back"),
    ),
    Setting(
        "repeat_turning_round",
        "Turning round",
        "How often the size at the turn of the cycle is dealt.",
        either("Once", "Twice"),
        needs=("and_back", "Only in a full cycle"),
    ),
    Setting(
        "decks",
        "Decks",
        "Pay Me adds a deck at 4 players and at 7. Three Thirteen adds one at 3 and at 5.",
        (
            Option("pay-me", "As in Pay Me"),
            Option("three-thirteen", "As in Three Thirteen"),
            *counted(range(1, 5), "deck"),
        ),
    ),
)
_WILDS = (
    Setting(
        "jokers", "Jokers", "A joker is wild in every round.", either("None", "Two a deck"), _cards("JK JK")
    ),
    Setting(
        "twos_wild",
        "Twos",
        "A wild two can stand for any card, in every round.",
        either("Plain cards", "Always wild"),
        _melds("5H 2S 7H"),
    ),
    Setting(
        "wild_limit",
        "Wilds in a meld",
        "How much of a meld may be wild. A natural is a card played as itself.",
        (
            Option("half", "At most half"),
            Option("two-naturals", "All but two naturals"),
            Option("one-natural", "All but one natural"),
            Option("none", "No limit"),
        ),
        _melds("JK 5H JK 7H JK", "8S JK JK"),
    ),
    Setting(
        "wilds_side_by_side",
        "Wilds side by side",
        "Two wilds next to each other in a run.",
        _ALLOWED,
        _melds("4H JK JK 7H"),
    ),
)
_MELDS = (
    Setting(
        "big_sets",
        "Size of a set",
        "Whether a set can grow past four cards.",
        either("3 or 4", "3 or more"),
        _melds("QS QH QC QD JK"),
    ),
    Setting(
        "repeated_suits",
        "Twins in a set",
        "Whether a set can hold the same suit twice.",
        _ALLOWED,
        _melds("8S 8S 8D"),
    ),
    Setting(
        "ace_high",
        "Aces",
        "Where an ace goes in a run. No run goes round the corner.",
        either("Low only", "Low or high"),
        _melds("QH KH AH", "KS AS 2S 3S"),
    ),
)
_TURNS = (
    Setting(
        "throw_back",
        "Throwing back",
        "Discarding the card that was just taken from the discard pile.",
        either("Only to call", "Allowed"),
        _piles,
    ),
    Setting(
        "first_turn_call",
        "Earliest call",
        "Whether a player can go out before everyone has had a turn.",
        either("Second turn", "Any turn"),
        _cards("4C 5C 6C"),
    ),
    Setting(
        "caller_discards",
        "The caller's discard",
        "If it is optional, a player whose cards all meld can call straight after drawing.",
        either("Optional", "Required"),
        _call,
    ),
    Setting(
        "dealt_call",
        "A hand that is dealt complete",
        "Whether a player whose cards all meld can call without drawing or discarding.",
        either("Draws first", "Calls at once"),
        _cards("9H 9D 9S"),
    ),
)
_LAST_TURNS = (
    Setting(
        "showdown",
        "The caller's melds",
        "In a showdown they stay face down until everyone has drawn and discarded.",
        either("Shown at once", "Showdown"),
        lambda rules: (Example((None,) * 3),) if rules.showdown else _cards("4C 5C 6C")(rules),
    ),
    Setting(
        "frozen_pile",
        "Discard pile after a call",
        "Nobody can draw from a frozen pile on their last turn.",
        either("Open", "Frozen"),
        _piles,
    ),
    Setting(
        "last_turn_shortcut",
        "Last draw and discard",
        "Whether a player who can place every card may go without them.",
        either("Required", "Can be skipped"),
        _cards("QS QH QD"),
    ),
    Setting(
        "lay_offs",
        "Lay-offs",
        "Where a spare card, like this eight, can be added on a last turn.",
        (
            Option("caller", "On the caller's melds"),
            Option("any", "On any meld"),
            Option("none", "Not allowed"),
        ),
        _cards("5H 6H 7H", "8H"),
    ),
)
_SCORING = (
    Setting(
        "caller_points",
        "The caller's score",
        "The lowest total wins, so points below zero are a bonus.",
        counted(range(-25, 1), "point"),
    ),
    Setting(
        "double_from",
        "Double scores from",
        "That round and all later ones count double, a caller's bonus too.",
        (Option(None, "Never"), *(Option(number, f"Round {number}") for number in range(1, MOST_ROUNDS + 1))),
        says=_doubling,
    ),
    Setting(
        "ends_at",
        "End the match early at",
        "It then also ends after the first round that brings any total this high.",
        (Option(None, "No limit"), *counted(range(25, 1001), "point")),
        stride=25,
    ),
    Setting(
        "stake",
        "Paying the caller",
        "After a call, the others pay for what they have left. The coins are pretend, and decide no places.",
        (Option("none", "No stake"), Option("card", "A coin a card"), Option("point", "A coin a point")),
    ),
)

_VALUES = (
    Setting(
        "rank_points",
        "Card values",
        "What a card that is not wild costs, from the ace up.",
        (Option(RummyRules().rank_points, "5 and 10"), Option(FACE_VALUES, "Face value")),
        says=_rank_prices,
    ),
    *map(_rank_cost, RANKS),
    Setting(
        "wild_two_points",
        "A wild two",
        "What it costs when left over.",
        _WILD_POINTS,
        _cards("2H"),
        ("twos_wild", "Only when twos are wild"),
    ),
    Setting(
        "round_wild_points",
        "Round's wild",
        "What it costs when left over, like a nine in the nine-card round.",
        _WILD_POINTS,
        _cards("9D"),
    ),
    Setting(
        "joker_points",
        "A joker",
        "What it costs when left over.",
        _POINTS,
        _cards("JK"),
        ("jokers", "Only with jokers"),
    ),
)


def _table(
    label: str, detail: str, cards: str, ranks: tuple[int, ...], wild: int | None, joker: int
) -> Reply:
    prices = {"rank_points": ranks, "wild_two_points": wild, "round_wild_points": wild, "joker_points": joker}
    return Reply(dict(prices), label, Example(read_cards(cards), (JOKER,)), detail)


_TABLES = (
    _table(
        "5, 10 and 15",
        "Ace to 7 cost 5, 8 to king 10, and wilds 15.",
        "7C 8H JK",
        RummyRules().rank_points,
        15,
        15,
    ),
    _table(
        "Aces 15, wilds 25",
        "2 to 9 cost 5, and tens and courts 10.",
        "9C TH AS JK",
        (15, *[5] * 8, *[10] * 4),
        25,
        25,
    ),
    _table(
        "Face value", "Courts cost 10, wilds as their rank, and jokers 20.", "AD 6C KH", FACE_VALUES, None, 20
    ),
    _table(
        "Up to 13, jokers 50",
        "Jacks 11, queens 12, kings 13 and other wilds 20.",
        "JS QD KC JK",
        tuple(RANKS),
        20,
        50,
    ),
)


def _reply(label: str, text: str, detail: str = "", **settings: object) -> Reply:
    wilds = (JOKER, *[Card(TWO, "S")] * bool(settings.get("twos_wild")))
    return Reply(settings, label, Example(read_cards(text), wilds), detail)


def _length(label: str, text: str, detail: str, last_hand: int, and_back: bool = False) -> Reply:
    return _reply(label, text, detail, first_hand=SMALLEST_DEAL, last_hand=last_hand, and_back=and_back)


_QUIZ = (
    QuizQuestion(
        "How many rounds do you play?",
        (
            _length("Eleven", "3C KH", "From threes wild up to kings.", 13),
            _length("Twelve", "3C KH AS", "On to 14 cards, with aces wild.", 14),
            _length("Five", "3C 7D", "A quick game, up to sevens.", 7),
            _length("Up and back", "3C AS 3H", "To aces and down again: 23 rounds.", 14, and_back=True),
        ),
    ),
    QuizQuestion("What do loose cards cost?", _TABLES),
    QuizQuestion(
        "How many wilds can one meld hold?",
        (
            _reply("Half of it, at most", "8S 8H JK JK", wild_limit="half"),
            _reply("All but two cards", "JK 5H JK 7H JK", wild_limit="two-naturals"),
            _reply("All but one card", "8S JK JK", wild_limit="one-natural"),
            _reply("There is no limit", "JK JK JK", wild_limit="none"),
        ),
    ),
    QuizQuestion(
        "Can two wilds sit side by side in a run?",
        (
            _reply("No, they stay apart", "4H JK 6H JK", wilds_side_by_side=False),
            _reply("Yes, they can", "4H JK JK 7H", wilds_side_by_side=True),
        ),
    ),
    QuizQuestion(
        "Can a set hold the same suit twice?",
        (
            _reply("No, every suit differs", "8S 8H 8C", repeated_suits=False),
            _reply("Yes, twins are fine", "8S 8S 8D", repeated_suits=True),
        ),
    ),
    QuizQuestion(
        "Can an ace follow a king?",
        (
            _reply("No, aces are low", "AH 2H 3H", ace_high=False),
            _reply("Yes, low or high", "QH KH AH", ace_high=True),
        ),
    ),
    QuizQuestion(
        "Are twos wild?",
        (
            _reply("Yes, in every round", "5H 2S 7H", twos_wild=True),
            _reply("No, a two is a two", "2S 3S 4S", twos_wild=False),
        ),
    ),
)

SCHEMA = RuleSchema(
    cover="5H 6H JK 8H",
    chapters=(
        Chapter("The deal", _DEAL),
        Chapter("Wilds", _WILDS),
        Chapter("Melds", _MELDS),
        Chapter("Turns", _TURNS),
        Chapter("Last turns", _LAST_TURNS),
        Chapter("Card values", _VALUES, _TABLES),
        Chapter("Scoring", _SCORING),
    ),
    quiz=_QUIZ,
)
