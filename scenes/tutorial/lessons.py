"""A course of lessons at a real table, with a coach beside it."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.engine import Game
from game.core.interface import Move, View
from game.core.tutorial import LEARNER, RIVAL, LessonStep, Tutorial
from game.hosting.host import Host
from game.hosting.modes import READ_FIRST, Lessons
from game.players.levels import Level
from game.players.sitting import HUMAN, Sitting
from game.seat.question import Answer
from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.games import screens_for
from scenes.match.launch import MatchMode, start_match
from scenes.options.lineup import players_for
from scenes.options.settings import SettingsDialog
from scenes.rules.book import Rulebook
from scenes.table.guide import Cue, Side, index_of
from scenes.table.layout import Layout
from scenes.tutorial.coach import NEXT, CoachText, clear_aim, coach_area, draw_arrow, draw_coach
from scenes.widgets import pictures
from scenes.widgets.focus import key_cap_area
from scenes.widgets.question import Illustration, Question

_FIRST_MATCH = (HUMAN, "pip", "otto")


class TutorialMode(MatchMode):
    help = "some"

    def __init__(self, app: App, game: Game, course: Tutorial) -> None:
        sitting = Sitting(game.stored_title, players_for((HUMAN, Level.CASUAL)))
        self.game, self.lessons = game, Lessons[Any](game, course, sitting.names[RIVAL])
        super().__init__(app, Host(self.lessons, sitting, app.worker))
        self.hint = READ_FIRST
        self.cue: Cue | None = None  # as last drawn
        self.aim: tuple[FRect, Side] | None = None  # the arrow's, likewise
        self._step_shown: LessonStep | None = None
        self._pointed_since = 0.0
        screens = screens_for(self.host.public)
        self.table = screens.table(app, self.host, self)
        self.guide = screens.guide(self.table)
        self._skip = partial(app.switch, None)

    @property
    def step(self) -> LessonStep | None:
        return self.lessons.step(self.host.public)

    def open_menu(self) -> None:
        """In place of the usual one, whose changes of seat and length would spoil the set deals."""
        app, game = self.app, self.game
        answers = [
            Answer("leave", msg("Skip the tutorial"), self._skip),
            Answer("rules", msg("Rules"), app.opens(Rulebook, game.rules, game.title)),
            Answer("settings", msg("Settings"), app.opens(SettingsDialog)),
            Answer("stay", msg("Keep learning")),
        ]
        text = msg("The tutorial is always on the title screen, if you want to leave it.")
        app.push(Question(app, msg("Paused"), text, answers))

    def finish(self) -> None:
        app, game = self.app, self.game
        app.mark_seen(game.name)

        def draw_cover(ui: Ui, area: FRect) -> None:
            pictures.cover(ui, game.engine.schema, area.center, 104)

        play = partial(start_match, app, game.rules, Sitting(game.stored_title, players_for(_FIRST_MATCH)))
        answers = [Answer("title", msg("Title screen")), Answer("play", msg("Play a match"), play)]
        farewell, picture = self.lessons.course.farewell, Illustration(0, 130, draw_cover)
        app.switch(Question(app, msg("Now you know {game}", game=game.title), farewell, answers, picture))
        app.play_sound("win")

    def heading(self, view: View) -> Text:
        return msg("Lesson {number} of {total}", number=view.round, total=len(self.lessons.course.lessons))

    def onward(self, view: View) -> tuple[Text, bool]:
        return (
            (context_msg("button", "Finish"), True)
            if view.round == len(self.lessons.course.lessons)
            else (msg("Next lesson"), False)
        )

    def invites(self, move: Move) -> bool:
        step = self.step
        return step is not None and step.task == "move" and self.game.engine.read_move(step.what) == move

    def update(self) -> None:
        if self.step and self.step is self._step_shown and self.guide.is_done(self.step):
            self._advance()
        step = self.step
        self.allows_auto = bool(step and step.routine)
        # The table's own line would ask for a move that the coach is not ready for.
        self.prompt = msg("Follow the tip on the blue card") if step and step.task != "move" else None
        step = None if self.table.dealing else step
        if step is not self._step_shown:
            self._step_shown = step
            self.app.refresh()
            if step:
                self.guide.prepare(step)
                self.table.focus = NEXT if step.task == "read" else self.table.focus

    def draw(self, ui: Ui) -> None:
        lessons, step = self.lessons, self._step_shown if self._step_shown is self.step else None
        text, cue = CoachText(lessons.lesson.title, self._text_between_steps(), done=lessons.share_done), None
        if step and step.task == "read":
            text, cue = text._replace(say=lessons.worded(step.say), go_on=self._advance), Cue(step.what)
        elif step:
            cue = self.guide.cue_for(ui, step)
            text = text._replace(say=lessons.worded(step.say), how=cue.how)
        self.hint = lessons.worded(step.why if step else "") or text.how or READ_FIRST
        draw_coach(ui, card := self._coach_area(self.table.layout), text, self._skip)
        if cue != self.cue:
            self.cue, self._pointed_since = cue, self.app.now
        self.aim = None
        if cue and ui.live and (target := ui.target(cue.key)):
            indices = (index_of(each.area) for each in ui.targets if each.key.startswith("card "))
            caps = (key_cap_area(ui, *each) for each in ui.key_caps)
            piles = (each.area for each in ui.targets if each.key in ("stock", "pile") and each is not target)
            names = (place.name for place in self.table.layout.seats.values())
            to_read = [card, *names, *piles, *indices, *caps, *(area.inflate(4, 4) for _, area in ui.words)]
            # A gamepad's prompts are drawn later, along the top.
            window = ui.area.move(0, theme.MARGIN).clip(ui.area) if ui.device == "gamepad" else ui.area
            self.aim = clear_aim(*self.guide.aim(cue.key, target.area), window, to_read)
        if self.aim:
            draw_arrow(ui, *self.aim, self._pointed_since)

    def _coach_area(self, layout: Layout) -> FRect:
        return coach_area(layout, theme.TEXT_SCALES[self.app.settings.text_size])

    def free_cloth(self, layout: Layout) -> FRect:
        cloth, left = layout.cloth, self._coach_area(layout).right + theme.MARGIN
        return FRect(left, cloth.top, cloth.right - left, cloth.height)

    def _advance(self) -> None:
        self.lessons.advance()
        self.table.announcer.clear_remark()
        self.table.announcer.clear_banner()

    def _text_between_steps(self) -> Text:
        turn = self.host.public.turn
        if self.table.dealing:
            return msg("Here come the cards.")
        if count := self.table.count:
            return (
                self.lessons.worded(self.lessons.lesson.moral) if count.done else msg("Now for the scores.")
            )
        return (
            "" if turn == LEARNER else msg("Watch what {rival} does.", rival=self.host.sitting.names[RIVAL])
        )


def start_course(app: App, game: Game, course: Tutorial) -> None:
    table = TutorialMode(app, game, course).table
    table.deal()
    app.switch(table)
