"""A tutorial as data: set deals, and what the coach says in each."""

from typing import Literal, NamedTuple

from game.core.cards import Cards, read_cards, without
from game.text.messages import Text, msg

LEARNER, RIVAL = 0, 1
# The value of {rival} in what the coach says, until `with_values` puts the name in its place.
OPPONENT = msg("Your opponent")


class LessonStep(NamedTuple):
    """One thing for the learner to read or do, on their own turn."""

    say: Text
    task: Literal["read", "move", "group", "arrange", "lay off"] = "read"
    # The move or the cards, written. In a step to read, the thing on the table that it is about.
    what: str = ""
    why: Text = ""  # the answer to Hint, and to any other move that the rules allow
    laid_out: tuple[str, ...] = ()  # the groups that the coach puts the hand in first
    routine: bool = False  # whether Auto may make the move


class Lesson(NamedTuple):
    title: Text
    hands: tuple[str, str]  # the learner's and the rival's
    steps: tuple[LessonStep, ...]
    replies: tuple[str, ...]  # the rival's moves
    moral: Text  # said over the scores
    rest: str = ""  # the pack after the hands, from the top

    def pack(self, first: int, whole: Cards = ()) -> Cards:
        """Stacked for a deal that starts with seat `first`, on top of whatever else is in `whole`."""
        hands = [read_cards(self.hands[seat]) for seat in (first, 1 - first)]
        top = (*(card for pair in zip(*hands, strict=True) for card in pair), *read_cards(self.rest))
        return top + without(whole, top)


class Tutorial(NamedTuple):
    blurb: Text
    seed: int  # one with which the rival wins the cut
    lessons: tuple[Lesson, ...]
    farewell: Text
    whole_pack: Cards = ()  # without it, only the cards that a lesson names are dealt
