"""The rules of the rummies in pictures, as the house rules in force have them."""

from itertools import groupby

from game.core.cards import rank_plural
from game.core.interface import MOST_SEATS
from game.core.rulebook import Page, page, rule, tip
from game.rummy.rulebook import melds, scores, turns
from game.rummy.rulebook.pictures import PICTURED_ROUND, Diagrams
from game.rummy.rules import RummyRules
from game.text.messages import Message, Text, context_msg, msg, plural_msg, sentences


def rulebook(rules: RummyRules) -> list[Page]:
    writers = (
        _game,
        melds.sets,
        melds.runs,
        melds.wilds,
        melds.wild_limits,
        turns.turn,
        turns.calling,
        turns.last_turns,
        turns.lay_offs if rules.lay_offs != "none" else None,
        scores.scoring,
        scores.totals if rules.double_from or rules.ends_at or rules.stake != "none" else None,
        _tips,
    )
    return [_noted(write(rules, Diagrams(rules))) for write in writers if write]


def _noted(written: Page) -> Page:
    wilds = {card.rank for diagram in written.diagrams for group in diagram.groups for card in group.wilds}
    if PICTURED_ROUND not in wilds:
        return written
    return written._replace(note=msg("Here, {ranks} are wild", ranks=rank_plural(PICTURED_ROUND)))


def _game(rules: RummyRules, show: Diagrams) -> Page:
    jokers = msg("A deck has two jokers.") if rules.jokers else msg("A deck has no jokers.")
    return page(
        context_msg("rulebook", "The game"),
        (
            show.meld("9C 9D 9S", True, context_msg("rulebook", "A set")),
            show.meld("3H 4H 5H 6H", True, context_msg("rulebook", "A run")),
            show.cards(msg("Loose cards cost points"), "KD 4S"),
        ),
        rule(
            msg(
                "Draw and discard until all your cards are in sets and runs, called melds. "
                "Then call “Pay Me”."
            )
        ),
        rule(msg("The others score points for their loose cards. The lowest total at the end wins.")),
        rule(_rounds(rules), "first_hand", "last_hand", "and_back", "repeat_turning_round"),
        rule(sentences(_decks(rules), jokers), "decks", "jokers"),
        rule(msg("The highest cut deals first. Turns and the deal both move to the left.")),
    )


def _rounds(rules: RummyRules) -> Text:
    first, last, rounds = rules.first_hand, rules.last_hand, len(rules.schedule)
    if first == last:
        return plural_msg(
            "A match is {count} round of {size} cards.",
            "A match is {count} rounds of {size} cards.",
            rounds,
            size=first,
        )
    length = plural_msg("A match is {count} round.", "A match is {count} rounds.", rounds)
    return sentences(length, _growing(rules) if last > first else _shrinking(rules))


def _growing(rules: RummyRules) -> Message:
    first, last = rules.first_hand, rules.last_hand
    if not rules.and_back:
        return msg("Hands grow from {first} cards to {last}.", first=first, last=last)
    if not rules.repeat_turning_round:
        return msg("Hands grow from {first} cards to {last} and go back to {first}.", first=first, last=last)
    return msg(
        "Hands grow from {first} cards to {last}, deal {last} again, and go back to {first}.",
        first=first,
        last=last,
    )


def _shrinking(rules: RummyRules) -> Message:
    first, last = rules.first_hand, rules.last_hand
    if not rules.and_back:
        return msg("Hands shrink from {first} cards to {last}.", first=first, last=last)
    if not rules.repeat_turning_round:
        return msg(
            "Hands shrink from {first} cards to {last} and go back to {first}.", first=first, last=last
        )
    return msg(
        "Hands shrink from {first} cards to {last}, deal {last} again, and go back to {first}.",
        first=first,
        last=last,
    )


def _decks(rules: RummyRules) -> Message:
    if isinstance(rules.decks, int):
        return plural_msg(
            "Any number of players use {count} deck.", "Any number of players use {count} decks.", rules.decks
        )
    steps = groupby(range(rules.fewest_seats, MOST_SEATS + 1), rules.deck_count)
    _, two, three = (next(seats) for _, seats in steps)
    return msg("A second deck joins at {two} players, and a third at {three}.", two=two, three=three)


def _tips(rules: RummyRules, show: Diagrams) -> Page:
    return page(
        context_msg("rulebook", "Tips"),
        (
            show.cards(msg("Open at both ends: an eight or a jack fits"), "9C TC"),
            show.cards(msg("A gap: only the queen fits"), "JD KD"),
        ),
        tip(msg("Keep cards that can meld in several ways. Two neighbours in a suit beat two with a gap.")),
        tip(msg("Take a discard when it makes a meld or is wild. Otherwise the stock gives less away.")),
        tip(msg("Watch what the next player takes, and don’t throw them more of the same.")),
        tip(msg("The longer a round runs, the nearer the call. Let go of costly loose cards in good time.")),
        tip(msg("A card near someone else’s run may be a free lay-off later."))
        if rules.lay_offs != "none"
        else None,
    )
