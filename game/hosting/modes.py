"""What a host can be handed to run: an ordinary match, a challenge, a tutorial, or one decision."""

from typing import Generic

from game.catalog import new_match
from game.core.advice import Advice
from game.core.chance import Chance
from game.core.engine import Game
from game.core.errors import IllegalMove
from game.core.interface import DEAL, Move, V, View
from game.core.match import Match
from game.core.tutorial import LEARNER, RIVAL, Lesson, LessonStep, Tutorial
from game.players.sitting import Sitting
from game.text.messages import Text, msg, with_values

READ_FIRST = msg("Nothing to play just yet. Read the blue card, then press Next.")


class Mode(Generic[V]):
    """Where a host starts, which moves it takes and what follows. As it stands, an ordinary match."""

    allows_changes = True  # taking back a whole turn, hints and new house rules
    forgives_slips = True  # a move that revealed nothing can be undone
    answer: Advice | None = None  # to be shown on request

    def __init__(self, start: Match[V]) -> None:
        self.start = start

    def deal(self, match: Match[V]) -> Match[V]:
        return match.play(DEAL)

    def take(self, match: Match[V], move: Move) -> Match[V]:
        """What a person's move leads to. Raises IllegalMove."""
        return match.play(move)

    def reply(self, match: Match[V]) -> Move | None:
        """A computer player's set move, or None to have it think."""
        return None

    def chance(self, match: Match[V]) -> Chance:
        """What a computer player's choice here may draw on."""
        return match.chance()


class Challenge(Mode[V]):
    """A daily deal or a ladder match, which is the same test for everyone."""

    allows_changes = False

    def chance(self, match: Match[V]) -> Chance:
        """Nothing that was done in one round bears on the next."""
        return Chance(match.seed, "challenge", match.public.round, len(match.public.history))


def mode_for(match: Match[V], sitting: Sitting) -> Mode[V]:
    return Challenge(match) if sitting.is_challenge else Mode(match)


class Lessons(Mode[V]):
    """A course's set deals. Only each step's own move is taken, so they hold."""

    allows_changes = forgives_slips = False

    def __init__(self, game: Game, course: Tutorial, rival: str) -> None:
        super().__init__(new_match(game.rules, 2, course.seed))
        self.course, self._rival = course, rival
        self._begun = self._steps_done = 0

    @property
    def lesson(self) -> Lesson:
        return self.course.lessons[self._begun - 1]

    @property
    def share_done(self) -> float:
        sizes = [len(lesson.steps) for lesson in self.course.lessons]
        return (sum(sizes[: self._begun - 1]) + self._steps_done) / sum(sizes)

    def step(self, view: View) -> LessonStep | None:
        """What the learner is to do now, if it is their turn."""
        return self.lesson.steps[self._steps_done] if view.turn == LEARNER else None

    def advance(self) -> None:
        """A step that is not a move has been read or done."""
        self._steps_done += 1

    def worded(self, text: Text) -> Text:
        return with_values(text, rival=self._rival)

    def deal(self, match: Match[V]) -> Match[V]:
        self._begun, self._steps_done = self._begun + 1, 0
        first = match.public.left_of(match.public.next_dealer)
        return match.deal_from(self.lesson.pack(first, self.course.whole_pack))

    def take(self, match: Match[V], move: Move) -> Match[V]:
        step = self.lesson.steps[self._steps_done]
        if step.task != "move":
            raise IllegalMove(READ_FIRST if step.task == "read" else self.worded(step.why))
        after = match.play(move)
        if not move.amounts_to(match.engine.read_move(step.what)):
            raise IllegalMove(self.worded(step.why))
        self.advance()
        return after

    def reply(self, match: Match[V]) -> Move:
        this_round = (step for step in match.backwards() if step.public.round == match.public.round)
        made = sum(step.public.turn == RIVAL for step in this_round) - 1
        return match.engine.read_move(self.lesson.replies[made])


class OneDecision(Mode[V]):
    """A second try or a puzzle. A legal move is noted, and the position stays as it is."""

    allows_changes = forgives_slips = False

    def __init__(self, start: Match[V], answer: Advice | None = None) -> None:
        super().__init__(start)
        self.answer = answer
        self.tried: Move | None = None

    def take(self, match: Match[V], move: Move) -> Match[V]:
        match.play(move)
        self.tried = move
        return match
