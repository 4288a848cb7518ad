"""A real table with a coach at it. Only the step's own move goes through, so the set deals hold."""

from pygame import FRect

from game.course import LEARNER, RIVAL, Course, Lesson, Step
from game.errors import IllegalMove
from game.interface import Game, Move
from game.match import Match
from game.sitting import HUMAN, Sitting
from scenes.app import App
from scenes.launch import players_for
from scenes.scene import Scene
from scenes.table.assists import Assists
from scenes.table.play import Play
from scenes.table.scene import TableScene
from scenes.table.summary import RoundSummary
from scenes.tutorial.coach import NEXT, Side, Speech, draw_arrow, draw_card
from scenes.tutorial.cues import Cue
from scenes.tutorial.leaving import Debrief, graduate, tutorial_menu
from scenes.ui import Ui

READ_FIRST = "Nothing to play just yet. Read the blue box, then press Next."


class CoachsAssists(Assists):
    """A hint is the coach's own reason, and since no move can be wrong, none is taken back."""

    table: "CoachedTable"

    def hint(self) -> None:
        step, cue = self.table.step, self.table.cue
        if step and cue:
            self.table.announcer.advise(self.table.worded(step.why or cue.how or READ_FIRST))

    @property
    def can_undo(self) -> bool:
        return False


class CoachedTable(TableScene):
    """Comes before a game's own table among the bases of its tutorial."""

    def __init__(self, app: App, game: Game, course: Course) -> None:
        self.game, self.course = game, course
        self.cue: Cue | None = None  # as last drawn
        self._steps_done = self._replies_made = 0  # in this lesson
        self._step_shown: Step | None = None
        self._pointed_since = 0.0
        sitting = Sitting(game.title, players_for((HUMAN, "casual")))
        super().__init__(app, Play(Match.start(game.rules, len(sitting.players), course.seed), sitting, None))
        self.assists = CoachsAssists(self)
        self.deal()

    # What a game's tutorial provides.

    def card_area(self, ui: Ui) -> FRect:
        """Somewhere clear of all that the learner will touch."""
        raise NotImplementedError

    def cue_for(self, ui: Ui, step: Step) -> Cue:
        """The next press towards a step that is a task, from however things now lie."""
        raise NotImplementedError

    def aim(self, key: str, area: FRect) -> tuple[FRect, Side]:
        """The part of a target to point at, and from which side."""
        raise NotImplementedError

    def prepare(self, step: Step) -> None:
        """The step is about to be shown."""

    def is_done(self, step: Step) -> bool:
        """For a task that is not a move."""
        return False

    def as_good_as(self, move: Move, wanted: Move) -> bool:
        return move == wanted

    # Following the course.

    @property
    def lesson(self) -> Lesson:
        return self.course.lessons[self.view.round - 1]

    @property
    def step(self) -> Step | None:
        """What the learner is to do now, if it is their turn."""
        return self.lesson.steps[self._steps_done] if self.my_turn else None

    def worded(self, text: str) -> str:
        return text.format(rival=self.play.names[RIVAL])

    def next_deal(self) -> Match:
        before = self.play.public
        self._steps_done = self._replies_made = 0
        lesson = self.course.lessons[before.round]
        return self.play.match.deal_from(
            lesson.pack(before.left_of(before.next_dealer), self.course.whole_pack)
        )

    def computer_move(self, level: str) -> Move | None:
        if not self.pacer.due:
            return None
        self._replies_made += 1
        return self.game.engine.read_move(self.lesson.replies[self._replies_made - 1])

    def attempt(self, move: Move) -> bool:
        step = self.step
        if step is None:
            return super().attempt(move)
        if reason := self._objection(step, move):
            self.refuse(self.worded(reason))
            return False
        self._steps_done += 1
        return super().attempt(move)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.step and self.is_done(self.step):
            self._advance()
        step = self.step if self.app.now >= self.sprites.dealt_by else None
        if step is not self._step_shown:
            self._step_shown = step
            self.app.refresh()
            if step:
                self.prepare(step)
                self.focus = NEXT if step.task == "read" else self.focus

    def prompt(self, name: str) -> str:
        """The table's own line would ask for a move that the coach is not ready for."""
        if self.step and self.step.task != "move":
            return "Follow the tip in the blue box"
        return super().prompt(name)

    def heading(self) -> str:
        return f"Lesson {self.view.round} of {len(self.course.lessons)}"

    def menu(self) -> Scene:
        return tutorial_menu(self.app, self.game)

    def summary(self) -> Scene:
        usual = super().summary()
        assert isinstance(usual, RoundSummary)
        speech = Speech("Scoring", self.worded(self.lesson.moral), done=self._share_done())
        if self.lesson is self.course.lessons[-1]:
            return Debrief(usual, speech, "Finish", lambda: graduate(self.app, self.game, self.course))
        return Debrief(usual, speech, "Next lesson", usual.go_on)

    def _objection(self, step: Step, move: Move) -> str | None:
        if step.task == "read":
            return READ_FIRST
        if step.task != "move":
            return step.why
        try:
            self.play.match.play(move)
        except IllegalMove as refusal:
            return str(refusal)
        wanted = self.game.engine.read_move(step.what)
        return None if self.as_good_as(move, wanted) else step.why

    def _advance(self) -> None:
        self._steps_done += 1
        self.announcer.clear_remark()
        self.announcer.clear_banner()

    def _share_done(self) -> float:
        sizes = [len(lesson.steps) for lesson in self.course.lessons]
        return (sum(sizes[: self.view.round - 1]) + self._steps_done) / sum(sizes)

    # Drawing.

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        step = self._step_shown if self._step_shown is self.step else None
        speech, cue = Speech(self.lesson.title, self._meanwhile(), done=self._share_done()), None
        if step and step.task == "read":
            speech, cue = speech._replace(say=self.worded(step.say), go_on=self._advance), Cue(step.what)
        elif step:
            cue = self.cue_for(ui, step)
            speech = speech._replace(say=self.worded(step.say), how=cue.how)
        draw_card(ui, self.card_area(ui), speech, lambda: self.app.switch(None))
        if cue != self.cue:
            self.cue, self._pointed_since = cue, self.app.now
        if cue and ui.live and (target := ui.target(cue.key)):
            draw_arrow(ui, *self.aim(cue.key, target.area), self._pointed_since)

    def _meanwhile(self) -> str:
        if self.app.now < self.sprites.dealt_by:
            return "Here come the cards."
        if self.view.turn is None:
            return "Now for the scores."
        return "" if self.view.turn == LEARNER else self.worded("Watch what {rival} does.")
