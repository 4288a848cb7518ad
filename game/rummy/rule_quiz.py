"""The questions that find out a family's house rules."""

from game.core.cards import JOKER, RANKS, TWO, Card, read_cards
from game.core.rule_schema import Example, QuizQuestion, Reply
from game.rummy.rules import FACE_VALUES, SMALLEST_DEAL, RummyRules
from game.text.messages import Text, context_msg, msg


def _table(
    label: Text, detail: Text, cards: str, ranks: tuple[int, ...], wild: int | None, joker: int
) -> Reply:
    prices = {"rank_points": ranks, "wild_two_points": wild, "round_wild_points": wild, "joker_points": joker}
    return Reply(dict(prices), label, Example(read_cards(cards), (JOKER,)), detail)


_PRICE_TABLES = (
    _table(
        msg("5, 10 and 15"),
        msg("Ace to 7 cost 5, 8 to king 10, and wilds 15."),
        "7C 8H JK",
        RummyRules().rank_points,
        15,
        15,
    ),
    _table(
        msg("Aces 15, wilds 25"),
        msg("2 to 9 cost 5, and tens and courts 10."),
        "9C TH AS JK",
        (15, *[5] * 8, *[10] * 4),
        25,
        25,
    ),
    _table(
        context_msg("house rule", "Face value"),
        msg("Courts cost 10, wilds as their rank, and jokers 20."),
        "AD 6C KH",
        FACE_VALUES,
        None,
        20,
    ),
    _table(
        msg("Up to 13, jokers 50"),
        msg("Jacks 11, queens 12, kings 13 and other wilds 20."),
        "JS QD KC JK",
        tuple(RANKS),
        20,
        50,
    ),
)


def _reply(label: Text, text: str, detail: Text = "", **settings: object) -> Reply:
    wilds = (JOKER, Card(TWO, "S")) if settings.get("twos_wild") else (JOKER,)
    return Reply(settings, label, Example(read_cards(text), wilds), detail)


def _length(label: Text, text: str, detail: Text, last_hand: int, and_back: bool = False) -> Reply:
    return _reply(label, text, detail, first_hand=SMALLEST_DEAL, last_hand=last_hand, and_back=and_back)


def _stake(stake: str, label: Text, detail: Text, coins: int) -> Reply:
    return Reply({"stake": stake}, label, Example(read_cards("4C 6D"), coins=coins), detail)


QUIZ = (
    QuizQuestion(
        context_msg("house rule", "Rounds"),
        msg("How many rounds do you play?"),
        (
            _length(context_msg("house rule", "Eleven"), "3C KH", msg("From threes wild up to kings."), 13),
            _length(
                context_msg("house rule", "Twelve"), "3C KH AS", msg("On to 14 cards, with aces wild."), 14
            ),
            _length(context_msg("house rule", "Five"), "3C 7D", msg("A quick game, up to sevens."), 7),
            _length(
                msg("Up and back"), "3C AS 3H", msg("To aces and down again: 23 rounds."), 14, and_back=True
            ),
        ),
    ),
    QuizQuestion(context_msg("house rule", "Card values"), msg("What do loose cards cost?"), _PRICE_TABLES),
    QuizQuestion(
        context_msg("house rule", "Wilds in a meld"),
        msg("How many wilds can one meld hold?"),
        (
            _reply(msg("Half, at most"), "8S 8H JK JK", wild_limit="half"),
            _reply(msg("All but two"), "JK 5H JK 7H JK", wild_limit="two-naturals"),
            _reply(msg("All but one"), "8S JK JK", wild_limit="one-natural"),
            _reply(msg("No limit"), "JK JK JK", wild_limit="none"),
        ),
    ),
    QuizQuestion(
        context_msg("house rule", "Wilds in a run"),
        msg("How can two wilds sit in a run?"),
        (
            _reply(msg("Kept apart"), "4H JK 6H JK", wilds_side_by_side=False),
            _reply(msg("Side by side"), "4H JK JK 7H", wilds_side_by_side=True),
        ),
    ),
    QuizQuestion(
        msg("Size of a set"),
        msg("How many cards can a set hold?"),
        (
            _reply(msg("3 or 4"), "QS QH QC QD", big_sets=False),
            _reply(msg("3 or more"), "QS QH QC QD JK", big_sets=True),
        ),
    ),
    QuizQuestion(
        context_msg("house rule", "Suits in a set"),
        msg("Which suits can a set hold?"),
        (
            _reply(msg("All different"), "8S 8H 8C", repeated_suits=False),
            _reply(msg("Twins are fine"), "8S 8S 8D", repeated_suits=True),
        ),
    ),
    QuizQuestion(
        context_msg("house rule", "Aces"),
        msg("Where can an ace go in a run?"),
        (
            _reply(msg("Low only"), "AH 2H 3H", ace_high=False),
            _reply(msg("Low or high"), "QH KH AH", ace_high=True),
        ),
    ),
    QuizQuestion(
        context_msg("house rule", "Twos"),
        msg("Are twos wild?"),
        (
            _reply(msg("Always wild"), "5H 2S 7H", twos_wild=True),
            _reply(msg("Just twos"), "2S 3S 4S", twos_wild=False),
        ),
    ),
    QuizQuestion(
        context_msg("house rule", "Coins"),
        msg("Do you play for coins?"),
        (
            _stake("none", msg("No coins"), msg("Only the score counts."), 0),
            _stake("card", msg("A coin a card"), msg("The caller is paid for each card that is left."), 2),
            _stake(
                "point", msg("A coin a point"), msg("The caller is paid for each point that is left."), 10
            ),
            _stake("round", msg("A coin a round"), msg("The caller is paid the same, whatever is left."), 1),
        ),
    ),
)
