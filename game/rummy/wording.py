"""The rummy house rules in a player's words, with examples that the engine itself judges."""

from collections.abc import Callable

from game.cards import JOKER, RANKS, SUITS, TWO, Card, rank_plural, read_cards
from game.rummy.readings import readings
from game.rummy.rules import LARGEST_DEAL, SMALLEST_DEAL, RummyRules
from game.wording import Chapter, Example, Option, QuizQuestion, Reply, Setting, Wording, counted, either

Examples = Callable[[RummyRules], tuple[Example, ...]]

EXAMPLE_ROUND = 9  # the examples are from the round in which nines are wild
FACE_VALUES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)

_SIZES = counted(range(SMALLEST_DEAL, LARGEST_DEAL + 1), "card")
_POINTS = counted(range(1, 101), "point")
_WILD_POINTS = (Option(None, "As its rank"), *_POINTS)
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
    cards = tuple(Card(rank, suit) for suit in SUITS)
    return Setting(
        "rank_points",
        rank_plural(rank).capitalize(),
        "What each one costs when it is not wild.",
        _POINTS,
        lambda rules: (Example(cards),),
        place=rank - 1,
    )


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
)
_LAST_TURNS = (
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
        "joker_points",
        "A joker",
        "What it costs when left over.",
        _POINTS,
        _cards("JK"),
        ("jokers", "Only with jokers"),
    ),
    Setting(
        "wild_two_points",
        "A wild two",
        "What it costs when left over.",
        _WILD_POINTS,
        _cards("2S"),
        ("twos_wild", "Only when twos are wild"),
    ),
    Setting(
        "round_wild_points",
        "The round's wild",
        "What it costs when left over, like a nine in the nine-card round.",
        _WILD_POINTS,
        _cards("9D"),
    ),
    Setting(
        "rank_points",
        "Other cards",
        "5 up to seven and 10 above it, face value, or your own prices below.",
        (Option(RummyRules().rank_points, "5 and 10"), Option(FACE_VALUES, "Face value")),
        _cards("AS 7H 8C KD"),
    ),
    *map(_rank_cost, RANKS),
)


def _reply(value: object, label: str, text: str, twos_wild: bool = False) -> Reply:
    return Reply(value, label, Example(read_cards(text), (JOKER, *[Card(TWO, "S")] * twos_wild)))


_QUIZ = (
    QuizQuestion(
        "wild_limit",
        "How many wilds can one meld hold?",
        (
            _reply("half", "Half of it, at most", "8S 8H JK JK"),
            _reply("two-naturals", "All but two cards", "JK 5H JK 7H JK"),
            _reply("one-natural", "All but one card", "8S JK JK"),
            _reply("none", "There is no limit", "JK JK JK"),
        ),
    ),
    QuizQuestion(
        "wilds_side_by_side",
        "Can two wilds sit side by side in a run?",
        (_reply(False, "No, they stay apart", "4H JK 6H JK"), _reply(True, "Yes, they can", "4H JK JK 7H")),
    ),
    QuizQuestion(
        "repeated_suits",
        "Can a set hold the same suit twice?",
        (
            _reply(False, "No, every suit differs", "8S 8H 8C"),
            _reply(True, "Yes, twins are fine", "8S 8S 8D"),
        ),
    ),
    QuizQuestion(
        "ace_high",
        "Can an ace follow a king?",
        (_reply(False, "No, aces are low", "AH 2H 3H"), _reply(True, "Yes, low or high", "QH KH AH")),
    ),
    QuizQuestion(
        "twos_wild",
        "Are twos wild?",
        (
            _reply(True, "Yes, in every round", "5H 2S 7H", twos_wild=True),
            _reply(False, "No, a two is a two", "2S 3S 4S"),
        ),
    ),
)

WORDING = Wording(
    cover="5H 6H JK 8H",
    chapters=(
        Chapter("The deal", _DEAL),
        Chapter("Wilds", _WILDS),
        Chapter("Melds", _MELDS),
        Chapter("Turns", _TURNS),
        Chapter("Last turns", _LAST_TURNS),
        Chapter("Scoring", _SCORING),
    ),
    quiz=_QUIZ,
)
