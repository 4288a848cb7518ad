"""The rules of the rummies in pictures, as the house rules in force have them."""

from itertools import groupby

from game.core.cards import KING, RANKS, rank_name, rank_plural
from game.core.interface import MOST_SEATS
from game.core.rulebook import Page, page, rule, ruling, tip
from game.rummy.melds import FULL_SET
from game.rummy.rule_schema import FACE_VALUES
from game.rummy.rulebook_pictures import PICTURED_ROUND, Figures
from game.rummy.rules import TURNS_BEFORE_NO_CALL, RummyRules
from game.text.phrases import amount

_WILD_LIMITS = {
    "half": "At most half of a meld may be wild.",
    "two-naturals": "A meld needs two naturals, however many wilds it has.",
    "one-natural": "A meld needs one natural. All the rest may be wild.",
    "none": "A meld may hold any number of wilds, even nothing else.",
}


def rulebook(rules: RummyRules) -> list[Page]:
    pages = (_game, _sets, _runs, _wilds, _wild_limits, _turn, _calling, _last_turns)
    pages_after = (
        *[_lay_offs] * (rules.lay_offs != "none"),
        _scoring,
        *[_totals] * _has_totals(rules),
        _tips,
    )
    return [_noted(write(rules, Figures(rules))) for write in (*pages, *pages_after)]


def _noted(written: Page) -> Page:
    wilds = {card.rank for figure in written.figures for group in figure.groups for card in group.wilds}
    return written._replace(note=f"Here, {rank_plural(PICTURED_ROUND)} are wild" * (PICTURED_ROUND in wilds))


def _game(rules: RummyRules, show: Figures) -> Page:
    return page(
        "The game",
        (
            show.meld("9C 9D 9S", True, "A set"),
            show.meld("3H 4H 5H 6H", True, "A run"),
            show.cards("Loose cards cost points", "KD 4S"),
        ),
        rule("Draw and discard until all your cards are in sets and runs, called melds. Then call “Pay Me”."),
        rule("The others score points for their loose cards. The lowest total at the end wins."),
        rule(_rounds(rules), "first_hand", "last_hand", "and_back", "repeat_turning_round"),
        rule(f"{_decks(rules)} A deck has {'two' if rules.jokers else 'no'} jokers.", "decks", "jokers"),
        rule("The highest cut deals first. Turns and the deal both move to the left."),
    )


def _rounds(rules: RummyRules) -> str:
    first, last, count = rules.first_hand, rules.last_hand, amount(len(rules.schedule), "round")
    if first == last:
        return f"A match is {count} of {first} cards."
    back = f", deal {last} again," * rules.repeat_turning_round + f" and go back to {first}"
    change = "grow" if last > first else "shrink"
    return f"A match is {count}. Hands {change} from {first} cards to {last}{back * rules.and_back}."


def _decks(rules: RummyRules) -> str:
    if isinstance(rules.decks, int):
        return f"Any number of players use {amount(rules.decks, 'deck')}."
    steps = groupby(range(rules.fewest_seats, MOST_SEATS + 1), rules.deck_count)
    _, two, three = (next(seats) for _, seats in steps)
    return f"A second deck joins at {two} players, and a third at {three}."


def _sets(rules: RummyRules, show: Figures) -> Page:
    size = "three or more" if rules.big_sets else "three or four"
    twins = "may hold" if rules.repeated_suits else "may not hold"
    return page(
        "Sets",
        (
            show.meld("QS QH QC", True, "Three of one rank"),
            show.meld("8S 8S 8D", rules.repeated_suits, "Twins are fine", "Two spades"),
            show.meld("JS JH JC JD W", rules.big_sets, "Five is fine", "One card too many"),
        ),
        rule(f"A set is {size} cards of the same rank, counting any wilds.", "big_sets"),
        rule(f"Extra decks bring twins of each card. A set {twins} the same suit twice.", "repeated_suits"),
        rule("A card counts in one meld only. A set and a run can’t share it."),
    )


def _runs(rules: RummyRules, show: Figures) -> Page:
    ace = "An ace goes below the two or above the king, but not at both ends of one run."
    return page(
        "Runs",
        (
            show.meld("8C 9C TC JC", True, "One suit, in order"),
            show.meld("4D 5H 6D", False, no="The suits differ"),
            show.meld("QH KH AH", rules.ace_high, "An ace can be high", "Aces are low"),
            show.meld("KS AS 2S 3S", False, no="Round the corner"),
        ),
        rule("A run is three or more cards of the same suit, each one higher than the last."),
        rule(ace if rules.ace_high else "An ace goes below the two, and never above the king.", "ace_high"),
        rule("No run goes round the corner, from the king through the ace to the two."),
    )


def _wilds(rules: RummyRules, show: Figures) -> Page:
    always = " and ".join(["jokers"] * rules.jokers + ["twos"] * rules.twos_wild).capitalize()
    past_kings = sorted({(each.size, each.wild_rank) for each in rules.schedule if each.size > KING})
    more = "".join(f", {rank_plural(rank)} with {size}" for size, rank in past_kings)
    copy = "is a natural too" if rules.repeated_suits else "does count as a wild"
    return page(
        "Wild cards",
        (
            show.cards("Wild when 7 cards are dealt", "7D" + " 2S" * rules.twos_wild + " JK" * rules.jokers),
            show.meld("9H W JH", True, "It stands for the 10♥"),
            show.meld("KC KD 2S", rules.twos_wild, "The two stands for a king", "A two is only a two"),
        ),
        rule(
            "A wild stands for any card. The size of the deal names the round’s wild rank: threes with "
            f"3 cards, sevens with 7, jacks with 11, queens with 12, kings with 13{more}."
        ),
        rule(
            f"{always} are wild in every round." if always else "No other card is wild.",
            "jokers",
            "twos_wild",
        ),
        rule("A wild played as itself, like a 7♥ between the 6♥ and 8♥, is a natural: an ordinary card."),
        ruling(f"In a set of the wild rank, a second copy of the same card {copy}.", "repeated_suits"),
    )


def _wild_limits(rules: RummyRules, show: Figures) -> Page:
    limit, touching = rules.wild_limit, rules.wilds_side_by_side
    return page(
        "Wilds in a meld",
        (
            show.meld("QS QH W W", True, "Two and two"),
            show.meld(
                "JS W W", limit in ("one-natural", "none"), "One natural is enough", "Too few naturals"
            ),
            show.meld("9H W W QH", touching, "Side by side is fine", "Side by side"),
            show.meld("W 9H W JH W", limit != "half", "Three wilds of five", "More than half wild"),
        ),
        rule(_WILD_LIMITS[limit], "wild_limit"),
        rule(f"In a run, two wilds {'may' if touching else 'may not'} be neighbours.", "wilds_side_by_side"),
        rule("Some melds can be read in more than one way. You choose, and once laid down it stays so."),
    )


def _turn(rules: RummyRules, show: Figures) -> Page:
    back = "straight back" if rules.throw_back else "back in the same turn only if you call with it"
    return page(
        "A turn",
        (
            show.cards("Draw from either pile", "?", "9S").labelled("Stock", "Discards"),
            show.cards("Keep what helps, and discard one", "9C 9D 9S", "KD").labelled("Keep", "Discard"),
        ),
        rule("First draw one card: unseen from the stock, or the top one of the discard pile."),
        rule("Then discard one, face up. Your melds stay in your hand until someone calls."),
        ruling(f"You may throw a card taken from the discard pile {back}.", "throw_back"),
        ruling("If the stock runs out, all the discards but the top one are shuffled into a new stock."),
    )


def _calling(rules: RummyRules, show: Figures) -> Page:
    five = FULL_SET + 1
    only_a_run = five in rules.hand_sizes and rules.caller_discards and not rules.big_sets
    if rules.caller_discards:
        how = "Even with a perfect hand, you draw and discard before you call."
        second = show.call("The king and the four are loose", False, "9C 9D 9S", "3H 4H 5H", "KD 4S")
    else:
        how = "You must draw before you call. If the drawn card melds too, you need not discard."
        second = show.call("All eight meld, so no discard", True, "9C 9D 9S 9H", "3H 4H 5H 6H")
    if rules.dealt_call:
        how = "If your cards all meld as your turn starts, you may call at once. Otherwise you draw first"
        how += (
            ", and discard as you call."
            if rules.caller_discards
            else ", and need not discard if that card melds too."
        )
    when = "in any turn, even your first" if rules.first_turn_call else "once everyone has had a turn"
    return page(
        "Calling",
        (show.call("A set, a run and a discard", True, "9C 9D 9S", "3H 4H 5H 6H", "KD"), second),
        rule(
            f"With every card in a meld, you may call “Pay Me” {when}. You never have to.", "first_turn_call"
        ),
        ruling(how, "caller_discards", "dealt_call"),
        rule("With five cards only a run goes out: a set stops at four, and two melds need six.")
        if only_a_run
        else None,
        ruling(
            f"If {TURNS_BEFORE_NO_CALL} turns each go by with no call, the round ends and every hand is "
            "scored as it stands, with no lay-offs and no bonus."
        ),
    )


def _last_turns(rules: RummyRules, show: Figures) -> Page:
    source = "the stock, since the discard pile is frozen" if rules.frozen_pile else "either pile"
    ending = "lay down your melds" + (", lay off what you can" * (rules.lay_offs != "none"))
    then, complete = f"Then {ending} and discard.", "none of your cards would be left loose"
    if rules.showdown:
        then = (
            f"Discard, with the caller’s melds still face down. Once all have, they are shown: then {ending}."
        )
        complete = "your own melds hold every card"
    return page(
        "Last turns",
        (
            show.cards("Draw from the stock", "?")
            if rules.frozen_pile
            else show.cards("Draw from either pile", "?", "9S"),
            show.meld("QS QH QD", True, "Melds cost nothing"),
            show.cards("Discard the costliest loose card", "KD"),
        ),
        rule(f"After a call, everyone else has one more turn. Draw from {source}.", "frozen_pile"),
        rule(then + " There are no lay-offs." * (rules.lay_offs == "none"), "lay_offs", "showdown"),
        rule(
            f"If {complete}, you may skip the draw or the discard."
            if rules.last_turn_shortcut
            else "You draw and discard even if all your cards already meld.",
            "last_turn_shortcut",
        ),
        ruling("With no card left to draw anywhere, you lay down the hand you have."),
    )


def _lay_offs(rules: RummyRules, show: Figures) -> Page:
    where = "the caller’s melds, but not to anyone else’s"
    return page(
        "Lay-offs",
        (
            show.lay_off("8H 9H TH", "JH", True, "On the end of a run"),
            show.lay_off("4S 4H 4C", "4D", True, "The fourth of a set"),
            show.lay_off("9C W JC", "TC", False, no="A wild keeps its place"),
        ),
        rule(
            f"As you lay down you may add cards to {where if rules.lay_offs == 'caller' else 'any meld'}. "
            "They cost nothing, and you need no meld of your own.",
            "lay_offs",
        ),
        rule("Nothing on the table is moved or swapped, and the longer meld must still be legal."),
        ruling("Cards that you add to one meld are judged all at once, not one by one."),
        ruling("You may build on cards that an earlier player laid off."),
    )


def _scoring(rules: RummyRules, show: Figures) -> Page:
    def price(points: int | None) -> str:
        return "the same as when it is not wild" if points is None else str(points)

    bonus = ", which is a bonus" * bool(rules.caller_points)
    joker = f" A joker costs {rules.joker_points}." * rules.jokers
    return page(
        "Scoring",
        (
            show.cost("AS 6H"),
            show.cost("8C KD"),
            show.cost("7D" + " 2S" * rules.twos_wild + " JK" * rules.jokers),
        ),
        rule(f"The caller scores {amount(rules.caller_points, 'point')}{bonus}.", "caller_points"),
        rule(f"A loose card costs {_prices(rules)}.", "rank_points"),
        rule(
            f"The round’s wild costs {price(rules.round_wild_points)}.{joker}",
            "round_wild_points",
            "joker_points",
        ),
        ruling(f"A two, being wild, costs {price(rules.wild_two_points)}.", "wild_two_points")
        if rules.twos_wild
        else None,
        rule("The lowest total wins the match. Players who tie share their place."),
    )


def _has_totals(rules: RummyRules) -> bool:
    return bool(rules.double_from or rules.ends_at or rules.stake != "none")


def _totals(rules: RummyRules, show: Figures) -> Page:
    each = "card they have left" if rules.stake == "card" else "point they score"
    doubling = f"From round {rules.double_from} on, every score counts double"
    return page(
        "Totals and coins" if rules.stake != "none" else "Totals",
        (show.cost("8C 4D"),),
        rule(doubling + (", a caller’s bonus too." if rules.caller_points else "."), "double_from")
        if rules.double_from
        else None,
        rule(
            f"The match also ends after the first round that brings any total to {rules.ends_at}.", "ends_at"
        )
        if rules.ends_at
        else None,
        rule(f"After a call, each other player pays the caller a pretend coin for each {each}.", "stake")
        if rules.stake != "none"
        else None,
        rule("Coins are a tally beside the score, and never decide a place.")
        if rules.stake != "none"
        else None,
    )


def _prices(rules: RummyRules) -> str:
    if rules.rank_points == FACE_VALUES:
        return "1 for an ace, its number for a two to a ten, and 10 for a jack, queen or king"
    bands = []
    for points, alike in groupby(RANKS, lambda rank: rules.rank_points[rank - 1]):
        low, *higher = map(rank_name, alike)
        bands.append(f"{points} for {low}" + "".join(f" to {top}" for top in higher[-1:]))
    return ", ".join(bands)


def _tips(rules: RummyRules, show: Figures) -> Page:
    return page(
        "Tips",
        (
            show.cards("Open at both ends: an eight or a jack fits", "9C TC"),
            show.cards("A gap: only the queen fits", "JD KD"),
        ),
        tip("Keep cards that can meld in several ways. Two neighbours in a suit beat two with a gap."),
        tip("Take a discard when it makes a meld or is wild. Otherwise the stock gives less away."),
        tip("Watch what the next player takes, and don’t throw them more of the same."),
        tip("The longer a round runs, the nearer the call. Let go of costly loose cards in good time."),
        tip("A card near someone else’s run may be a free lay-off later.")
        if rules.lay_offs != "none"
        else None,
    )
