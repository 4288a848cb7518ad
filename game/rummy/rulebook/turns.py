"""The rulebook's pages on turns, calling and laying off."""

from game.core.rulebook import Page, page, rule, ruling
from game.rummy.melds import FULL_SET
from game.rummy.rulebook.pictures import Diagrams
from game.rummy.rules import TURNS_BEFORE_NO_CALL, RummyRules
from game.text.messages import Text, context_msg, msg, sentences


def turn(rules: RummyRules, show: Diagrams) -> Page:
    back = (
        msg("You may throw a card taken from the discard pile straight back.")
        if rules.throw_back
        else msg(
            "You may throw a card taken from the discard pile back in the same turn only if you call with it."
        )
    )
    return page(
        context_msg("rulebook", "A turn"),
        (
            show.cards(msg("Draw from either pile"), "?", "9S").labelled(
                context_msg("rulebook", "Stock"), context_msg("rulebook", "Discards")
            ),
            show.cards(msg("Keep what helps, and discard one"), "9C 9D 9S", "KD").labelled(
                context_msg("rulebook", "Keep"), context_msg("rulebook", "Discard")
            ),
        ),
        rule(msg("First draw one card: unseen from the stock, or the top one of the discard pile.")),
        rule(msg("Then discard one, face up. Your melds stay in your hand until someone calls.")),
        ruling(back, "throw_back"),
        ruling(msg("If the stock runs out, all the discards but the top one are shuffled into a new stock.")),
    )


def calling(rules: RummyRules, show: Diagrams) -> Page:
    five = FULL_SET + 1
    only_a_run = five in rules.hand_sizes and rules.caller_discards and not rules.big_sets
    how: Text
    if rules.caller_discards:
        how = msg("Even with a perfect hand, you draw and discard before you call.")
        second = show.call(msg("The king and the four are loose"), False, "9C 9D 9S", "3H 4H 5H", "KD 4S")
    else:
        how = msg("You must draw before you call. If the drawn card melds too, you need not discard.")
        second = show.call(msg("All eight meld, so no discard"), True, "9C 9D 9S 9H", "3H 4H 5H 6H")
    if rules.dealt_call:
        how = sentences(
            msg("If your cards all meld as your turn starts, you may call at once."),
            msg("Otherwise you draw first, and discard as you call.")
            if rules.caller_discards
            else msg("Otherwise you draw first, and need not discard if that card melds too."),
        )
    when = (
        msg("With every card in a meld, you may call “Pay Me” in any turn, even your first.")
        if rules.first_turn_call
        else msg("With every card in a meld, you may call “Pay Me” once everyone has had a turn.")
    )
    return page(
        context_msg("rulebook", "Calling"),
        (show.call(msg("A set, a run and a discard"), True, "9C 9D 9S", "3H 4H 5H 6H", "KD"), second),
        rule(sentences(when, msg("You never have to.")), "first_turn_call"),
        ruling(how, "caller_discards", "dealt_call"),
        rule(msg("With five cards only a run goes out: a set stops at four, and two melds need six."))
        if only_a_run
        else None,
        ruling(
            msg(
                "If {turns} turns each go by with no call, the round ends and every hand is "
                "scored as it stands, with no lay-offs and no bonus.",
                turns=TURNS_BEFORE_NO_CALL,
            )
        ),
    )


def last_turns(rules: RummyRules, show: Diagrams) -> Page:
    draw = (
        msg("Draw from the stock, since the discard pile is frozen.")
        if rules.frozen_pile
        else msg("Draw from either pile.")
    )
    skip = (
        msg("If your own melds hold every card, you may skip the draw or the discard.")
        if rules.showdown
        else msg("If none of your cards would be left loose, you may skip the draw or the discard.")
    )
    return page(
        context_msg("rulebook", "Last turns"),
        (
            show.cards(msg("Draw from the stock"), "?")
            if rules.frozen_pile
            else show.cards(msg("Draw from either pile"), "?", "9S"),
            show.meld("QS QH QD", True, msg("Melds cost nothing")),
            show.cards(msg("Discard the costliest loose card"), "KD"),
        ),
        rule(sentences(msg("After a call, everyone else has one more turn."), draw), "frozen_pile"),
        rule(_laying_down(rules), "lay_offs", "showdown"),
        rule(
            skip
            if rules.last_turn_shortcut
            else msg("You draw and discard even if all your cards already meld."),
            "last_turn_shortcut",
        ),
        ruling(msg("With no card left to draw anywhere, you lay down the hand you have.")),
    )


def _laying_down(rules: RummyRules) -> Text:
    if not rules.showdown:
        if rules.lay_offs == "none":
            return msg("Then lay down your melds and discard. There are no lay-offs.")
        return msg("Then lay down your melds, lay off what you can and discard.")
    discard = msg("Discard, with the caller’s melds still face down.")
    if rules.lay_offs == "none":
        then = msg("Once all have, they are shown: then lay down your melds. There are no lay-offs.")
    else:
        then = msg("Once all have, they are shown: then lay down your melds and lay off what you can.")
    return sentences(discard, then)


def lay_offs(rules: RummyRules, show: Diagrams) -> Page:
    where = (
        msg("As you lay down you may add cards to the caller’s melds, but not to anyone else’s.")
        if rules.lay_offs == "caller"
        else msg("As you lay down you may add cards to any meld.")
    )
    swapping = (
        msg(
            "First you may swap a card for the wild that stands for it in such a run, but never in a set. "
            "The wild is yours to meld, lay off or discard, and costs its price if left."
        )
        if rules.swap_wilds
        else msg("Nothing on the table is moved or swapped.")
    )
    return page(
        context_msg("rulebook", "Lay-offs"),
        (
            show.lay_off("8H 9H TH", "JH", True, msg("On the end of a run")),
            show.lay_off("4S 4H 4C", "4D", True, msg("The fourth of a set")),
            show.swap(
                "9C W JC", "TC", rules.swap_wilds, msg("Swap it for the wild"), msg("A wild keeps its place")
            ),
        ),
        rule(sentences(where, msg("They cost nothing, and you need no meld of your own.")), "lay_offs"),
        rule(swapping, "swap_wilds"),
        ruling(msg("Cards that you add to one meld are judged all at once, and it must still be legal.")),
        ruling(msg("You may build on cards that an earlier player laid off.")),
    )
