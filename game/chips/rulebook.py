"""The rules of the chip games in pictures, as the settings in force have them."""

from game.chips.michigan import BOODLE
from game.chips.rules import ChipRules, PotRules
from game.core.cards import read_cards, without
from game.core.interface import MOST_SEATS
from game.core.rule_schema import Example
from game.core.rulebook import Diagram, Page, Paragraph, page, rule, ruling, tip
from game.text.messages import Text, context_msg, msg, plural_msg, sentences
from game.text.numbers import chips

_CARDS_LEFT = "4C 9H KS"


def play_or_pay(rules: PotRules) -> list[Page]:
    return [
        _game(
            rules,
            msg("Take turns to add the next card to a suit, and pay a chip whenever you can’t."),
            "9C TC JC",
        ),
        page(
            context_msg("rulebook", "Playing"),
            (
                _follow(msg("The next card up"), "8C 9C", "TC", True),
                _follow(msg("The ace follows the king"), "QC KC", "AC", True),
                _follow(msg("Clubs must be finished first"), "8C 9C", "TH", False),
            ),
            rule(msg("The player on the dealer’s left starts a suit, with any card.")),
            rule(
                msg(
                    "On your turn, play the next card up in that suit. "
                    "If you don’t hold it, pay 1 to the pot."
                )
            ),
            rule(msg("If you hold it you must play it, and you play only one card a turn.")),
            rule(
                msg("The suit goes on past the king, through the ace and two, until all thirteen are down.")
            ),
            rule(msg("Whoever puts down the thirteenth plays again, and starts a new suit with any card.")),
        ),
        _pot(rules),
        page(
            context_msg("rulebook", "Tips"),
            (_cards(msg("Start with the 5♥, and the others pay while you play on"), "5H 6H 7H"),),
            tip(msg("Your only choice is which card starts a suit, so take your time over it.")),
            tip(msg("The card just below the one you start with is played last, and starts the next suit.")),
            tip(msg("So start just above a card of your own, and the next choice is yours as well.")),
            tip(msg("The suit left until last is seldom finished. Get your long suits played before it.")),
        ),
    ]


def fan_tan(rules: PotRules) -> list[Page]:
    return [
        _game(
            rules,
            msg("Build each suit outwards from its seven, and pay a chip whenever you can’t."),
            "6D 7D 8D",
        ),
        page(
            context_msg("rulebook", "Playing"),
            (
                _follow(msg("A seven starts a new row"), "7D 8D", "7S", True),
                _follow(msg("A row grows both ways"), "7D 8D", "6D", True),
                _follow(msg("The nine has to come first"), "7D 8D", "TD", False),
            ),
            rule(msg("The player on the dealer’s left goes first. Each turn, you play one card.")),
            rule(msg("Play a seven to start its row, or a card that goes on either end of a row.")),
            rule(msg("A row stops at the ace below and at the king above.")),
            rule(msg("If any card of yours fits, you must play. If none does, pay 1 to the pot.")),
        ),
        _pot(rules),
        page(
            context_msg("rulebook", "Tips"),
            (
                _cards(msg("Play this seven: your king is waiting"), "7S", "KS"),
                _cards(msg("Hold this one: it blocks only the others"), "7H"),
            ),
            tip(msg("Aces and kings are the hardest cards to be rid of. Open the way to yours early.")),
            tip(msg("Hold back a six, seven or eight that has none of your own cards behind it.")),
            tip(msg("Keep an easy card in reserve, for a turn on which you would otherwise pay.")),
        ),
    ]


def michigan(rules: ChipRules) -> list[Page]:
    boodle = Example(BOODLE)
    return [
        _game(
            rules,
            msg("Play cards in rising sequences, and win chips with four special cards."),
            "JS QS KS AS",
        ),
        page(
            context_msg("rulebook", "Sequences"),
            (
                _lead(msg("The lowest heart is a lead"), "", "4H 9H QC", "4H", True),
                _lead(msg("The nine is not the lowest"), "", "4H 9H QC", "9H", False),
                _follow(msg("Aces are high"), "QS KS", "AS", True),
            ),
            rule(msg("One more hand is dealt than there are players. Nobody sees or plays this dead hand.")),
            rule(msg("The player on the dealer’s left picks a suit, and leads their lowest card in it.")),
            rule(msg("There are no turns. The next card up must be played by whoever has it.")),
            rule(msg("A sequence stops at the ace, or when the next card is dead or already played.")),
        ),
        page(
            msg("After a stop"),
            (
                _lead(msg("Hearts stopped, so lead a club"), "8H", "JH 3C", "3C", True),
                _lead(msg("Not hearts again"), "8H", "JH 3C", "JH", False),
            ),
            rule(msg("If yours was the last card played, you lead again: your lowest card of another suit.")),
            ruling(msg("If you hold no other suit, the lead moves left until it reaches someone who does.")),
            ruling(msg("If nobody holds another suit, you lead your lowest card of the same one after all.")),
        ),
        page(
            context_msg("rulebook", "Chips"),
            (Diagram(msg("The four boodle cards"), (boodle,), claim="boodle"), _cards_left(rules)),
            rule(msg("Before each deal, everyone stakes 1 chip on each boodle card. The dealer stakes 2.")),
            rule(msg("Play the same card from your hand, and the chips on that boodle card are yours.")),
            rule(msg("Chips that nobody wins wait for the next hand. After the last, they are nobody’s.")),
            rule(msg("Going out ends the hand. The others pay you 1 chip for each card they still hold.")),
            _debt(),
        ),
        page(
            context_msg("rulebook", "Tips"),
            (_cards(msg("Lead the 10♦, and head for your boodle queen"), "TD", "QD"),),
            tip(msg("If you hold a boodle card, lead its suit, from as close below it as you can.")),
            tip(msg("Favour a suit in which you hold the ace. Playing it gives you the next lead.")),
            tip(msg("Remember the stops. The card just under a played card is a stop as well.")),
        ),
    ]


def _game(rules: ChipRules, aim: Text, cards: str) -> Page:
    if isinstance(rules.hands, int):
        length = plural_msg("A match is {count} hand.", "A match is {count} hands.", rules.hands)
    elif rules.hands == "each-deals":
        length = msg("A match lasts until everyone has dealt once.")
    else:
        length = msg("A match ends when a hand, once paid for, leaves someone with no chips or in debt.")
    pile = Diagram(
        msg("{chips} each", chips=chips(rules.chips)), (Example((), chips=rules.chips),), claim="pile"
    )
    return page(
        context_msg("rulebook", "The game"),
        (_cards(msg("Be the first to play all your cards"), cards), pile),
        rule(aim),
        rule(
            msg(
                "{fewest} to {most} can play, and each starts with {chips}.",
                fewest=rules.fewest_seats,
                most=MOST_SEATS,
                chips=chips(rules.chips),
            ),
            "chips",
        ),
        rule(msg("The highest cut deals first. All 52 cards go out, so hands may differ by one.")),
        rule(sentences(length, msg("The largest pile wins, and equal piles share their place.")), "hands"),
    )


def _pot(rules: PotRules) -> Page:
    short = (
        msg("A hand that is a card short antes 1 more.")
        if rules.short_hand_ante
        else msg("A hand that is a card short antes no more than the rest.")
    )
    left = (
        msg("They also collect 1 chip for each card that the others hold.")
        if rules.pay_per_card
        else msg("Cards left in the other hands cost nothing.")
    )
    return page(
        context_msg("rulebook", "Chips"),
        (Diagram(msg("The first player out takes the pot"), (Example((), chips=24),)), _cards_left(rules)),
        rule(sentences(msg("Everyone antes 1 chip to the pot."), short), "short_hand_ante"),
        rule(msg("The first player with no cards left ends the hand, and takes the pot.")),
        rule(left, "pay_per_card"),
        _debt(),
    )


def _debt() -> Paragraph:
    return ruling(msg("Running out of chips doesn’t stop you playing. You owe what you can’t pay."))


def _cards_left(rules: ChipRules) -> Diagram:
    cards = read_cards(_CARDS_LEFT)
    if not rules.cards_left_cost:
        return Diagram(msg("Three cards left cost nothing"), (Example(cards),), claim="left")
    owed = Example((), chips=len(cards))
    return Diagram(msg("Three cards left cost 3 chips"), (Example(cards), owed), claim="left")


def _groups(*written: str) -> tuple[Example, ...]:
    return tuple(Example(read_cards(each)) for each in written if each)


def _cards(caption: Text, *written: str) -> Diagram:
    return Diagram(caption, _groups(*written))


def _follow(caption: Text, played: str, card: str, allowed: bool) -> Diagram:
    return Diagram(caption, _groups(played, card), allowed, "follow").labelled(
        context_msg("rulebook", "Played"), context_msg("rulebook", "Yours")
    )


def _lead(caption: Text, stopped_at: str, hand: str, card: str, allowed: bool) -> Diagram:
    groups = (*_groups(stopped_at), Example(without(read_cards(hand), read_cards(card))), *_groups(card))
    labels = (
        context_msg("rulebook", "Stop"),
        context_msg("rulebook", "Hand"),
        context_msg("rulebook", "Lead"),
    )
    return Diagram(caption, groups, allowed, "lead").labelled(*labels[-len(groups) :])
