"""The rulebook's pages on melds and wilds."""

from game.core.cards import JACK, KING, QUEEN, rank_plural
from game.core.rulebook import Page, page, rule, ruling
from game.rummy.rulebook.pictures import Diagrams
from game.rummy.rules import RummyRules, wild_rank_for
from game.text.messages import Message, context_msg, joined, msg, sentences

_WILD_LIMITS = {
    "half": msg("At most half of a meld may be wild."),
    "two-naturals": msg("A meld needs two naturals, however many wilds it has."),
    "one-natural": msg("A meld needs one natural. All the rest may be wild."),
    "none": msg("A meld may hold any number of wilds, even nothing else."),
}
# By whether there are jokers, and whether twos are wild.
_ALWAYS_WILD = {
    (True, True): msg("Jokers and twos are wild in every round."),
    (True, False): msg("Jokers are wild in every round."),
    (False, True): msg("Twos are wild in every round."),
    (False, False): msg("No other card is wild."),
}


def sets(rules: RummyRules, show: Diagrams) -> Page:
    size = (
        msg("A set is three or more cards of the same rank, counting any wilds.")
        if rules.big_sets
        else msg("A set is three or four cards of the same rank, counting any wilds.")
    )
    twins = (
        msg("A set may hold the same suit twice.")
        if rules.repeated_suits
        else msg("A set may not hold the same suit twice.")
    )
    return page(
        context_msg("rulebook", "Sets"),
        (
            show.meld("QS QH QC", True, msg("Three of one rank")),
            show.meld(
                "8S 8S 8D", rules.repeated_suits, msg("Twins are fine"), context_msg("rulebook", "Two spades")
            ),
            show.meld("JS JH JC JD W", rules.big_sets, msg("Five is fine"), msg("One card too many")),
        ),
        rule(size, "big_sets"),
        rule(sentences(msg("Extra decks bring twins of each card."), twins), "repeated_suits"),
        rule(msg("A card counts in one meld only. A set and a run can’t share it.")),
    )


def runs(rules: RummyRules, show: Diagrams) -> Page:
    ace = msg("An ace goes below the two or above the king, but not at both ends of one run.")
    return page(
        context_msg("rulebook", "Runs"),
        (
            show.meld("8C 9C TC JC", True, msg("One suit, in order")),
            show.meld("4D 5H 6D", False, no=msg("The suits differ")),
            show.meld("QH KH AH", rules.ace_high, msg("An ace can be high"), msg("Aces are low")),
            show.meld("KS AS 2S 3S", False, no=msg("Round the corner")),
        ),
        rule(msg("A run is three or more cards of the same suit, each one higher than the last.")),
        rule(
            ace if rules.ace_high else msg("An ace goes below the two, and never above the king."), "ace_high"
        ),
        rule(msg("No run goes round the corner, from the king through the ace to the two.")),
    )


def wilds(rules: RummyRules, show: Diagrams) -> Page:
    copy = (
        msg("In a set of the wild rank, a second copy of the same card is a natural too.")
        if rules.repeated_suits
        else msg("In a set of the wild rank, a second copy of the same card does count as a wild.")
    )
    return page(
        context_msg("rulebook", "Wild cards"),
        (
            show.cards(msg("Wild when 7 cards are dealt"), show.one_of_each_wild),
            show.meld("9H W JH", True, msg("It stands for the 10♥")),
            show.meld(
                "KC KD 2S", rules.twos_wild, msg("The two stands for a king"), msg("A two is only a two")
            ),
        ),
        rule(sentences(msg("A wild stands for any card."), _wild_ranks(rules))),
        rule(_ALWAYS_WILD[rules.jokers, rules.twos_wild], "jokers", "twos_wild"),
        rule(
            msg("A wild played as itself, like a 7♥ between the 6♥ and 8♥, is a natural: an ordinary card.")
        ),
        ruling(copy, "repeated_suits"),
    )


def _wild_ranks(rules: RummyRules) -> Message:
    sizes = sorted({7, JACK, QUEEN, KING, *(size for size in rules.hand_sizes if size > KING)})
    others = [
        context_msg(
            "wild rank and size of deal",
            "{ranks} with {size}",
            ranks=rank_plural(wild_rank_for(size)),
            size=size,
        )
        for size in sizes
    ]
    return msg(
        "The size of the deal names the round’s wild rank: threes with 3 cards, {others}.",
        others=joined(", ", others),
    )


def wild_limits(rules: RummyRules, show: Diagrams) -> Page:
    limit, touching = rules.wild_limit, rules.wilds_side_by_side
    return page(
        msg("Wilds in a meld"),
        (
            show.meld("QS QH W W", True, msg("Two and two")),
            show.meld(
                "JS W W",
                limit in ("one-natural", "none"),
                msg("One natural is enough"),
                msg("Too few naturals"),
            ),
            show.meld("9H W W QH", touching, msg("Side by side is fine"), msg("Side by side")),
            show.meld("W 9H W JH W", limit != "half", msg("Three wilds of five"), msg("More than half wild")),
        ),
        rule(_WILD_LIMITS[limit], "wild_limit"),
        rule(
            msg("In a run, two wilds may be neighbours.")
            if touching
            else msg("In a run, two wilds may not be neighbours."),
            "wilds_side_by_side",
        ),
        rule(msg("Some melds can be read in more than one way. You choose, and once laid down it stays so.")),
    )
