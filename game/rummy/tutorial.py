"""Pay Me in three short deals."""

from game.core.tutorial import OPPONENT, Lesson, LessonStep, Tutorial
from game.rummy.rules import RummyRules
from game.text.messages import context_msg, msg

_SETS = Lesson(
    title=context_msg("lesson", "Sets"),
    hands=("9C 9D KS", "4C 8D QH"),
    rest="JD 6H 9S 7S AC",
    steps=(
        LessonStep(
            msg(
                "Your aim is to get every card into a meld. "
                "One kind of meld is a set: three or four of a rank, so your nines need one more."
            ),
            laid_out=("9C 9D", "KS"),
        ),
        LessonStep(
            msg("Every turn starts with a draw. The J♦ on the discard pile is no help, so try the stock."),
            "move",
            "draw",
            msg("The J♦ goes with nothing you hold. The stock might bring a nine."),
        ),
        LessonStep(
            msg("No nine this time. Every turn ends with a discard, so throw the king."),
            "move",
            "discard KS",
            msg("Keep the nines, and throw the king: it would cost you more than the six."),
        ),
        LessonStep(
            msg(
                "{rival} has thrown a nine. You may take the top discard in place of a card from the stock.",
                rival=OPPONENT,
            ),
            "move",
            "take",
            msg("The stock is a gamble, and the 9♠ on the discard pile makes your set."),
        ),
        LessonStep(
            msg("That’s a set, with the 6♥ left to discard. When all your other cards meld, call “Pay Me”!"),
            "move",
            "call set 9: 9C 9D 9S; discard 6H",
            msg("You could play on, but calling now scores you 0, and nothing beats that."),
            laid_out=("9C 9D 9S", "6H"),
        ),
    ),
    replies=("draw", "discard 9S", "draw", "lay down discard QH"),
    moral=msg(
        "The caller scores 0. {rival} got a last turn, then points for each loose card. Low is good!",
        rival=OPPONENT,
    ),
)
_WILDS = Lesson(
    title=msg("Wilds and runs"),
    hands=("8H KC JK 2S", "6C 6D JH QS"),
    rest="5D AS 7C 9H KD",
    steps=(
        LessonStep(
            msg(
                "A wild stands for any card. Jokers and twos are always wild, and so is the rank "
                "that matches the deal: four cards, so fours."
            ),
            what="wilds",
        ),
        LessonStep(
            msg("Could your two wilds make a set with the 8♥? Group those three and see."),
            "group",
            "8H JK 2S",
            msg("Before you draw, try the 8♥, the joker and the 2♠ in a group of their own."),
        ),
        LessonStep(
            msg(
                "Not a meld. Wilds have two limits, and the first is that they can’t outnumber the ordinary "
                "cards, called naturals."
            ),
            what="group 0",
            laid_out=("8H JK 2S", "KC"),
        ),
        LessonStep(
            msg(
                "The other kind of meld is a run: three or more of a suit, in order. "
                "The J♥ could join your 8♥ in one."
            ),
            "move",
            "take",
            msg("The J♥ is close to your 8♥, and wilds can fill a gap. Take it while you can."),
        ),
        LessonStep(
            msg("The king fits nowhere, so let it go."),
            "move",
            "discard KC",
            msg("Hearts and wilds can all go in your run. The K♣ is the odd one out."),
            laid_out=("8H JK 2S JH", "KC"),
        ),
        LessonStep(
            msg("So close! But here is the second limit: two wilds can’t sit side by side in a run."),
            what="group 0",
            laid_out=("8H JK 2S JH",),
        ),
        LessonStep(
            msg("The real 9♥ or 10♥ would mend it. Try the stock."),
            "move",
            "draw",
            msg("A club is no use in a run of hearts. Try your luck with the stock."),
        ),
        LessonStep(
            msg(
                "The 9♥! With the joker as the 10♥ you have a run, so call, and the spare two is "
                "your discard."
            ),
            "move",
            "call run 8H: 8H 9H JK JH; discard 2S",
            msg("Your run is complete, so call before {rival} does.", rival=OPPONENT),
            laid_out=("8H 9H JK JH", "2S"),
        ),
    ),
    replies=("draw", "discard JH", "draw", "discard 7C", "draw", "lay down discard KD"),
    moral=msg(
        "A loose ace to seven costs 5 points, an eight to king 10, and a wild 15. Cards in melds are free."
    ),
)
_LAST_TURN = Lesson(
    title=msg("The last turn"),
    hands=("QS KH QD 3C QH", "4C 5C 6C 7C JH"),
    rest="8D 6D 8C 9S",
    steps=(
        LessonStep(
            msg(
                "Cards that lie side by side meld by themselves. "
                "When they are in a muddle, Arrange finds the best melds for you."
            ),
            "arrange",
            "QS QD QH",
            msg("Before you draw, see what Arrange makes of your hand."),
            laid_out=("QS KH QD 3C QH",),
        ),
        LessonStep(
            msg("Three queens are safe, but you can’t call with cards left over. Draw from the stock."),
            "move",
            "draw",
            msg("The 8♦ would be one more loose card, and costs 10. Try the stock."),
        ),
        LessonStep(
            msg(
                "{rival} could call at any moment. Throw the loose card that would cost you most.",
                rival=OPPONENT,
            ),
            "move",
            "discard KH",
            msg("The queens are free, the 3♣ and 6♦ cost 5 each, and the K♥ costs 10."),
            laid_out=("QS QD QH", "3C 6D KH"),
        ),
        LessonStep(
            msg(
                "{rival} has called. Fives are wild, but that 5♣ stands for itself, "
                "so it counts as a natural.",
                rival=OPPONENT,
            ),
            what="meld 0",
        ),
        LessonStep(
            msg("You get one last turn. The discard pile is frozen, so draw from the stock."),
            "move",
            "draw",
            msg("A last turn starts with a draw, like any other."),
        ),
        LessonStep(
            msg(
                "Now you may lay off: add cards to the caller’s melds, where they cost nothing. Your 3♣ fits "
                "that run."
            ),
            "lay off",
            "3C",
            msg("One press can do it all, but this once, put the 3♣ on the run yourself."),
            laid_out=("QS QD QH", "3C", "6D 9S"),
        ),
        LessonStep(
            msg("All that’s left is to discard the 9♠ and lay down your queens. One button does both."),
            "move",
            "lay down set Q: QS QD QH; onto 0: 3C *; discard 9S",
            msg("You can get down to 5 points: queens melded, 3♣ laid off and 9♠ discarded."),
        ),
    ),
    replies=("draw", "call run 4C: 4C 5C 6C 7C 8C; discard JH"),
    moral=msg(
        "Only the 6♦ cost you anything. Hands grow by a card a round, up to 13, and the lowest total wins."
    ),
)

COURSE = Tutorial(
    blurb=msg("Three short deals with a coach, in about five minutes."),
    seed=1,
    lessons=(_SETS, _WILDS, _LAST_TURN),
    farewell=msg("If you get stuck in a match, Hint suggests a move, and the rules are in the menu."),
    whole_pack=RummyRules().pack(2),
)
