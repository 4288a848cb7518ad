"""Play or Pay in one hand, from a short pack."""

from game.core.tutorial import OPPONENT, Lesson, LessonStep, Tutorial
from game.text.messages import msg

_ROUTINE = msg("Most turns leave you no choice. Play them yourself, or let the Auto switch do it.")

_HAND = Lesson(
    title=msg("Race for the pot"),
    hands=("TS QS 2S 3S 5S 7S 9S 4H", "JS KS AS 4S 6S 8S 5H 6H"),
    steps=(
        LessonStep(
            msg(
                "Everyone has put a chip in the pot, and the first to play all their cards wins it. "
                "This practice hand uses only 16 cards."
            ),
            what="pot",
        ),
        LessonStep(
            msg("You go first, so you start a suit with any card. Try the 10♠."),
            "move",
            "play TS",
            msg("That is allowed, but try the 10♠. You will soon see why it is a good start."),
        ),
        LessonStep(
            msg(
                "A suit climbs by one card a turn. {rival} played the jack, and you hold the queen.",
                rival=OPPONENT,
            ),
            "move",
            "play QS",
        ),
        LessonStep(
            msg("After the king comes the ace. You don’t hold it, so you pay a chip to the pot."),
            "move",
            "pay",
        ),
        LessonStep(msg("The suit goes on round the corner, from the ace to your two."), "move", "play 2S"),
        LessonStep(
            msg(
                "You play only one card a turn. {rival} had to pay, because the three is yours too.",
                rival=OPPONENT,
            ),
            "move",
            "play 3S",
        ),
        LessonStep(_ROUTINE, "move", "play 5S", routine=True),
        LessonStep(_ROUTINE, "move", "play 7S", routine=True),
        LessonStep(
            msg("You started just above your own nine, so the thirteenth spade is yours."), "move", "play 9S"
        ),
        LessonStep(
            msg("Whoever finishes a suit starts the next one straight away. That’s your last card!"),
            "move",
            "play 4H",
        ),
    ),
    replies=("play JS", "play KS", "play AS", "pay", "play 4S", "play 6S", "play 8S"),
    moral=msg(
        "You were out first, so the pot is yours. After the last hand, the largest pile of chips wins."
    ),
)

PLAY_OR_PAY = Tutorial(
    blurb=msg("One short hand with a coach, in about two minutes."),
    seed=1,
    lessons=(_HAND,),
    farewell=msg("A real hand deals all 52 cards. If you run out of chips, you play on and owe."),
)
