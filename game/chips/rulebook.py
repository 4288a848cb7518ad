"""The rules of the chip games in pictures, as the settings in force have them."""

from game.chips.michigan import BOODLE
from game.chips.rules import ChipRules, PotRules
from game.core.cards import read_cards, without
from game.core.interface import MOST_SEATS
from game.core.rule_schema import Example
from game.core.rulebook import Figure, Page, Point, page, rule, ruling, tip
from game.text.phrases import amount

_CARDS_LEFT = "4C 9H KS"


def play_or_pay(rules: PotRules) -> list[Page]:
    return [
        _game(
            rules, "Take turns to add the next card to a suit, and pay a chip whenever you can’t.", "9C TC JC"
        ),
        page(
            "Playing",
            (
                _follow("The next card up", "8C 9C", "TC", True),
                _follow("The ace follows the king", "QC KC", "AC", True),
                _follow("Clubs must be finished first", "8C 9C", "TH", False),
            ),
            rule("The player on the dealer’s left starts a suit, with any card."),
            rule("On your turn, play the next card up in that suit. If you don’t hold it, pay 1 to the pot."),
            rule("If you hold it you must play it, and you play only one card a turn."),
            rule("The suit goes on past the king, through the ace and two, until all thirteen are down."),
            rule("Whoever puts down the thirteenth plays again, and starts a new suit with any card."),
        ),
        _pot(rules),
        page(
            "Tips",
            (_cards("Start with the 5♥, and the others pay while you play on", "5H 6H 7H"),),
            tip("Your only choice is which card starts a suit, so take your time over it."),
            tip("The card just below the one you start with is played last, and starts the next suit."),
            tip("So start just above a card of your own, and the next choice is yours as well."),
            tip("The suit left until last is seldom finished. Get your long suits played before it."),
        ),
    ]


def fan_tan(rules: PotRules) -> list[Page]:
    return [
        _game(
            rules, "Build each suit outwards from its seven, and pay a chip whenever you can’t.", "6D 7D 8D"
        ),
        page(
            "Playing",
            (
                _follow("A seven starts a new row", "7D 8D", "7S", True),
                _follow("A row grows both ways", "7D 8D", "6D", True),
                _follow("The nine has to come first", "7D 8D", "TD", False),
            ),
            rule("The player on the dealer’s left goes first. Each turn, you play one card."),
            rule("Play a seven to start its row, or a card that goes on either end of a row."),
            rule("A row stops at the ace below and at the king above."),
            rule("If any card of yours fits, you must play. If none does, pay 1 to the pot."),
        ),
        _pot(rules),
        page(
            "Tips",
            (
                _cards("Play this seven: your king is waiting", "7S", "KS"),
                _cards("Hold this one: it blocks only the others", "7H"),
            ),
            tip("Aces and kings are the hardest cards to be rid of. Open the way to yours early."),
            tip("Hold back a six, seven or eight that has none of your own cards behind it."),
            tip("Keep an easy card in reserve, for a turn on which you would otherwise pay."),
        ),
    ]


def michigan(rules: ChipRules) -> list[Page]:
    boodle = Example(BOODLE)
    return [
        _game(rules, "Play cards in rising sequences, and win chips with four special cards.", "JS QS KS AS"),
        page(
            "Sequences",
            (
                _lead("The lowest heart is a lead", "", "4H 9H QC", "4H", True),
                _lead("The nine is not the lowest", "", "4H 9H QC", "9H", False),
                _follow("Aces are high", "QS KS", "AS", True),
            ),
            rule("One more hand is dealt than there are players. Nobody sees or plays this dead hand."),
            rule("The player on the dealer’s left picks a suit, and leads their lowest card in it."),
            rule("There are no turns. The next card up must be played by whoever has it."),
            rule("A sequence stops at the ace, or when the next card is dead or already played."),
        ),
        page(
            "After a stop",
            (
                _lead("Hearts stopped, so lead a club", "8H", "JH 3C", "3C", True),
                _lead("Not hearts again", "8H", "JH 3C", "JH", False),
            ),
            rule("If yours was the last card played, you lead again: your lowest card of another suit."),
            ruling("If you hold no other suit, the lead moves left until it reaches someone who does."),
            ruling("If nobody holds another suit, you lead your lowest card of the same one after all."),
        ),
        page(
            "Chips",
            (Figure("The four boodle cards", (boodle,), claim="boodle"), _cards_left(rules)),
            rule("Before each deal, everyone stakes 1 chip on each boodle card. The dealer stakes 2."),
            rule("Play the same card from your hand, and the chips on that boodle card are yours."),
            rule("Chips that nobody wins wait for the next hand. After the last, they are nobody’s."),
            rule("Going out ends the hand. The others pay you 1 chip for each card they still hold."),
            _debt(),
        ),
        page(
            "Tips",
            (_cards("Lead the 10♦, and head for your boodle queen", "TD", "QD"),),
            tip("If you hold a boodle card, lead its suit, from as close below it as you can."),
            tip("Favour a suit in which you hold the ace. Playing it gives you the next lead."),
            tip("Remember the stops. The card just under a played card is a stop as well."),
        ),
    ]


def _game(rules: ChipRules, aim: str, cards: str) -> Page:
    if isinstance(rules.hands, int):
        length = f"A match is {amount(rules.hands, 'hand')}."
    elif rules.hands == "each-deals":
        length = "A match lasts until everyone has dealt once."
    else:
        length = "A match ends when a hand, once paid for, leaves someone with no chips or in debt."
    pile = Figure(f"{rules.chips} chips each", (Example((), chips=rules.chips),), claim="pile")
    return page(
        "The game",
        (_cards("Be the first to play all your cards", cards), pile),
        rule(aim),
        rule(
            f"{rules.fewest_seats} to {MOST_SEATS} can play, and each starts with {rules.chips} chips.",
            "chips",
        ),
        rule("The highest cut deals first. All 52 cards go out, so hands may differ by one."),
        rule(f"{length} The largest pile wins, and equal piles share their place.", "hands"),
    )


def _pot(rules: PotRules) -> Page:
    short = "antes 1 more" if rules.short_hand_ante else "antes no more than the rest"
    left = "They also collect 1 chip for each card that the others hold." if rules.pay_per_card else ""
    return page(
        "Chips",
        (Figure("The first player out takes the pot", (Example((), chips=24),)), _cards_left(rules)),
        rule(f"Everyone antes 1 chip to the pot. A hand that is a card short {short}.", "short_hand_ante"),
        rule("The first player with no cards left ends the hand, and takes the pot."),
        rule(left or "Cards left in the other hands cost nothing.", "pay_per_card"),
        _debt(),
    )


def _debt() -> Point:
    return ruling("Running out of chips doesn’t stop you playing. You owe what you can’t pay.")


def _cards_left(rules: ChipRules) -> Figure:
    cards = read_cards(_CARDS_LEFT)
    cost = amount(len(cards), "chip") if rules.cards_left_cost else "nothing"
    owed = Example((), chips=len(cards) * rules.cards_left_cost)
    return Figure(f"Three cards left cost {cost}", (Example(cards), *[owed] * bool(owed.chips)), claim="left")


def _groups(*written: str) -> tuple[Example, ...]:
    return tuple(Example(read_cards(each)) for each in written if each)


def _cards(caption: str, *written: str) -> Figure:
    return Figure(caption, _groups(*written))


def _follow(caption: str, played: str, card: str, allowed: bool) -> Figure:
    return Figure(caption, _groups(played, card), allowed, "follow").labelled("Played", "Yours")


def _lead(caption: str, stopped_at: str, hand: str, card: str, allowed: bool) -> Figure:
    groups = (*_groups(stopped_at), Example(without(read_cards(hand), read_cards(card))), *_groups(card))
    return Figure(caption, groups, allowed, "lead").labelled(*("Stop", "Hand", "Lead")[-len(groups) :])
