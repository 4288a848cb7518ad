"""The rulebook's pages on scores, totals and coins."""

from itertools import groupby

from game.core.cards import RANKS, TWO, rank_name
from game.core.rulebook import Page, page, rule, ruling
from game.rummy.rulebook.pictures import Diagrams
from game.rummy.rules import FACE_VALUES, RummyRules
from game.text.messages import Message, Text, context_msg, joined, msg, sentences
from game.text.numbers import money, points

_PAYING = {
    "card": msg("After a call, each other player pays the caller a coin for each card they have left."),
    "point": msg("After a call, each other player pays the caller a coin for each point they score."),
    "round": msg("After a call, each other player pays the caller one coin, whatever they have left."),
}


def scoring(rules: RummyRules, show: Diagrams) -> Page:
    joker = msg("A joker costs {price}.", price=rules.joker_points) if rules.jokers else None
    return page(
        context_msg("rulebook", "Scoring"),
        (show.cost("AS 6H"), show.cost("8C KD"), show.cost(show.one_of_each_wild)),
        rule(_caller_score(rules.caller_points), "caller_points"),
        rule(_prices(rules), "rank_points"),
        rule(
            sentences(_round_wild_price(rules.round_wild_points), joker), "round_wild_points", "joker_points"
        ),
        ruling(_wild_twos(rules), "wild_two_points") if rules.twos_wild else None,
        rule(msg("The lowest total wins the match. Players who tie share their place.")),
    )


def _caller_score(score: int) -> Message:
    if score:
        return msg("The caller scores {points}, which is a bonus.", points=points(score))
    return msg("The caller scores 0 points.")


def _prices(rules: RummyRules) -> Message:
    if rules.rank_points == FACE_VALUES:
        return msg(
            "A loose card costs 1 for an ace, its number for a two to a ten, and 10 for a jack, "
            "queen or king."
        )
    bands = []
    for price, alike in groupby(RANKS, lambda rank: rules.rank_points[rank - 1]):
        low, *higher = map(rank_name, alike)
        bands.append(
            context_msg("card value", "{price} for {low} to {high}", price=price, low=low, high=higher[-1])
            if higher
            else context_msg("card value", "{price} for {rank}", price=price, rank=low)
        )
    return msg("A loose card costs {prices}.", prices=joined(", ", bands))


def _round_wild_price(price: int | None) -> Message:
    if price is None:
        return msg("The round’s wild costs the same as when it is not wild.")
    return msg("The round’s wild costs {price}.", price=price)


def _wild_twos(rules: RummyRules) -> Text:
    has_own_round = any(each.wild_rank == TWO for each in rules.schedule)
    differs = has_own_round and rules.wild_two_points != rules.round_wild_points
    return sentences(
        _wild_two_price(rules.wild_two_points),
        msg("That holds in the round of twos too.") if differs else None,
    )


def _wild_two_price(price: int | None) -> Message:
    if price is None:
        return msg("A two, being wild, costs the same as when it is not wild.")
    return msg("A two, being wild, costs {price}.", price=price)


def totals(rules: RummyRules, show: Diagrams) -> Page:
    paragraphs = []
    if first := rules.double_from:
        doubling = (
            msg("From round {first} on, every score counts double, a caller’s bonus too.", first=first)
            if rules.caller_points
            else msg("From round {first} on, every score counts double.", first=first)
        )
        paragraphs.append(rule(doubling, "double_from"))
    if total := rules.ends_at:
        ending = msg(
            "The match also ends after the first round that brings any total to {total}.", total=total
        )
        paragraphs.append(rule(ending, "ends_at"))
    if rules.stake != "none":
        worth = msg("A coin is worth {money}.", money=money(rules.coin_worth)) if rules.coin_worth else None
        tally = msg("Coins are a tally beside the score, and never decide a place.")
        paragraphs += [rule(_PAYING[rules.stake], "stake"), rule(sentences(tally, worth), "coin_worth")]
    title = context_msg("rulebook", "Totals") if rules.stake == "none" else msg("Totals and coins")
    return page(title, (show.cost("8C 4D"),), *paragraphs)
