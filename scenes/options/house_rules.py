"""House rules: the pictured questions, every setting behind them, and the family's kept rule sets."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.catalog import engine_for, nearest_game
from game.core.errors import IllegalMove
from game.core.interface import Rules, View
from game.core.rule_schema import Reply, Setting
from game.players.names import name_key
from game.seat.question import Answer
from game.storage.rule_sets import RuleSet
from game.text.messages import Text, context_msg, msg, plural_msg, sentences
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.lineup import as_rule_set, length_phrase, refusal
from scenes.options.naming import KeepRules, RuleSetName
from scenes.options.prices import Prices
from scenes.options.questions import draw_answers, draw_question
from scenes.options.rules_in_force import describe_setting
from scenes.options.setting_control import setting_control
from scenes.widgets.buttons import Entry, button, button_width
from scenes.widgets.choices import tabs
from scenes.widgets.digits import Digits
from scenes.widgets.panels import page, paper
from scenes.widgets.question import Question
from scenes.widgets.scroll import Scroll

_ROW, _CONTROL, _WIDEST_CONTROL, _FOOT = 70, 290, 390, 44


class HouseRules(Scene):
    """However it is left, `then` gets the rules as they stand. A kept set changes only if asked."""

    title = msg("House rules")

    def __init__(
        self,
        app: App,
        start: RuleSet,
        seats: int,
        then: Callable[[RuleSet], object],
        so_far: View | None = None,
    ) -> None:
        """`so_far` is the match that they are for, if that has begun."""
        super().__init__(app)
        self.so_far, self.digits = so_far, Digits()
        self.rules, self.seats, self.then = start.rules, seats, then
        self.usual = nearest_game(start.rules)
        self.schema = engine_for(start.rules).schema
        self.kept = start if start in app.data.rule_sets() else None
        self.question: int | None = None  # the one that is being asked
        self._shows_all = not self.schema.quiz
        self.chapter, self.scroll = 0, Scroll("settings")
        self.prices = [Prices(each, self._change) if each.prices else None for each in self.schema.chapters]

    @property
    def problem(self) -> Text | None:
        if self.so_far:
            try:
                self.so_far.check_change(self.rules)
            except IllegalMove as error:
                return error.message
        return refusal(self.rules, self.seats)

    def back(self) -> None:
        if self.question is not None:
            self.after_answer(self.question)
        elif self._shows_all and self.schema.quiz:
            self._shows_all, self.focus = False, "more rules"
        else:
            self._finish()

    def ask(self, number: int | None) -> None:
        self.question, self.focus = number, None
        self.app.play_sound("slide")

    def after_answer(self, number: int) -> None:
        self.question, self.focus = None, f"question {number}"

    def draw_under_question(self, ui: Ui, area: FRect, number: int) -> None:
        """There is nothing to add to a question that was chosen."""

    def _answer(self, number: int, reply: Reply) -> None:
        self.rules = reply.taken(self.rules)
        self.after_answer(number)

    def _finish(self) -> None:
        kept = self.kept
        if kept and kept.rules != self.rules and not refusal(self.rules, self.rules.fewest_seats):
            text = msg(
                "You have changed “{name}”. Keeping the changes saves them under that name.", name=kept.name
            )
            keep = partial(self._keep_and_leave, kept.name)
            answers = [
                Answer("use", msg("Use them without keeping"), self.leave),
                Answer("keep", msg("Keep the changes"), keep),
            ]
            self.app.push(Question(self.app, msg("Keep the changes?"), text, answers))
        else:
            self.leave()

    def _keep_and_leave(self, name: str) -> None:
        if kept := RuleSetName(self.app, name).keep(self.rules):
            self._follow(name, kept)
            self.leave()

    def leave(self) -> None:
        self.app.pop()
        unchanged = self.kept if self.kept and self.kept.rules == self.rules else None
        self.then(unchanged or as_rule_set(self.rules, self.app.data.rule_sets()))

    def draw(self, ui: Ui) -> None:
        room = page(ui, self.title)
        body = FRect(room.topleft, (room.width, room.height - _FOOT - 12))
        foot = FRect(room.left, room.bottom - _FOOT, room.width, _FOOT)
        if (number := self.question) is not None:
            draw_question(ui, body, self.schema.quiz[number], self.rules, partial(self._answer, number))
            self.draw_under_question(ui, foot, number)
            return
        if remark := self._remark():
            height = ui.paragraph_height(remark, room.width, theme.LABEL)
            body.height -= height + 6
            style = theme.LABEL.tinted(theme.BAD if self.problem else theme.CREAM)
            ui.paragraph(remark, FRect(room.left, body.bottom + 10, room.width, height), style, "centre")
        if self._shows_all:
            self._draw_settings(ui, body)
        else:
            draw_answers(ui, body, self.schema.quiz, self.rules, self.ask)
        self._draw_buttons(ui, foot)

    def _remark(self) -> Text:
        """What is wrong with the rules, or else what the page alone does not tell."""
        if problem := self.problem:
            return problem
        changed, game = self.schema.differences(self.rules, self.usual.rules), self.usual.title
        notes: list[Text] = [msg("These are “{name}”.", name=self.kept.name)] if self.kept else []
        if self._shows_all:
            if any(each in changed for each in self.schema.chapters[self.chapter].settings):
                return msg("A star marks a rule that differs from {game}.", game=game)
            return msg("{players_and_rounds}.", players_and_rounds=length_phrase(self.rules, self.seats))
        asked = {field for question in self.schema.quiz for field in question.replies[0].settings}
        if count := sum(each.field not in asked for each in changed):
            notes.append(
                plural_msg("{count} more rule is changed.", "{count} more rules are changed.", count)
            )
        return sentences(*notes) if notes else msg("Choose any that your family plays differently.")

    def _draw_settings(self, ui: Ui, area: FRect) -> None:
        chapters = self.schema.chapters
        if len(chapters) > 1:
            titles = [chapter.title for chapter in chapters]
            tabs(ui, FRect(area.topleft, (area.width, 42)), titles, self.chapter, self._turn_to)
            area = FRect(area.left, area.top + 48, area.width, area.height - 48)
        with paper(ui, area):
            settings, rows = chapters[self.chapter].settings, area.inflate(-20, -8)
            if prices := self.prices[self.chapter]:
                prices.draw(ui, rows.inflate(-8, -12), self.rules)
                return
            height = max(_ROW, (_ROW - 2) * ui.pen.text_scale)
            self.scroll.draw(
                ui,
                rows,
                len(settings),
                height,
                lambda row, at: self._draw_row(ui, settings[row], at),
                stretch=4,
            )

    def _draw_row(self, ui: Ui, setting: Setting, area: FRect) -> None:
        ui.rule(area.left + 10, area.right - 10, area.bottom - 1)
        width = min(_WIDEST_CONTROL, _CONTROL * ui.pen.text_scale)
        control = FRect(area.right - width - 10, area.centery - 21, width, 42)
        describe_setting(ui, setting, self.rules, FRect(area.topleft, (area.width - width - 44, area.height)))
        if setting.needs and not setting.applies(self.rules):
            ui.dashed_box(control, theme.LINE)
            ui.text(setting.needs[1], control.center, theme.NOTE, "centre", control.width - 16)
            # The focus must be able to rest here, or it could not scroll past.
            ui.add(Target(setting.key, control, about=setting.title))
            return
        if setting.value(self.rules) != setting.value(self.usual.rules):
            ui.icon("star", (control.left - 16, control.centery), 18, theme.IVORY)
        setting_control(ui, control, setting, self.rules, self._change, self.digits)

    def _entries(self) -> Iterator[Entry]:
        if not self._shows_all:
            yield Entry("more rules", msg("More rules"), self._show_all)
        if self.rules != self.usual.rules:
            yield Entry("reset", context_msg("button", "Reset"), partial(self._change, self.usual.rules))
        if (kept := self.kept) and kept.rules == self.rules:
            yield Entry("rename", msg("Rename"), partial(self._ask_to_rename, kept))
            yield Entry("delete", msg("Delete"), partial(self._ask_to_delete, kept))
        elif not refusal(self.rules, self.rules.fewest_seats):
            yield Entry("keep these rules", msg("Keep these rules"), self._ask_to_keep)

    def _draw_buttons(self, ui: Ui, area: FRect) -> None:
        left = area.left
        for entry in self._entries():
            place = FRect(left, area.top, button_width(ui, entry.label) + 8, area.height)
            entry.draw(ui, place, "plain" if entry.key == "more rules" else "quiet")
            left = place.right + theme.GAP
        button(
            ui,
            FRect(area.right - 180, area.top, 180, area.height),
            context_msg("button", "Done"),
            self._finish,
            "primary",
            key="done",
            keys=("pad start",),
            refusal=self.problem,
            default=True,
        )

    def _show_all(self) -> None:
        self._shows_all = True
        self._turn_to(self.chapter)

    def _turn_to(self, chapter: int) -> None:
        self.chapter, self.scroll = chapter, Scroll("settings")
        self.focus = f"tab:{chapter}"

    def _change(self, rules: Rules) -> None:
        self.rules = rules

    def _ask_to_keep(self) -> None:
        def now_kept(kept: RuleSet) -> None:
            self._follow(kept.name, kept)
            if not self.app.data.unsaved:
                self.app.say(msg("Kept as “{name}”.", name=kept.name))

        own = RuleSet(self.kept.name if self.kept else "", self.rules)
        self.app.push(KeepRules(self.app, msg("Keep these rules"), own, now_kept))

    def _ask_to_rename(self, old: RuleSet) -> None:
        def renamed(new: RuleSet) -> None:
            if name_key(new.name) != name_key(old.name):
                self.app.data.forget_rule_set(old.name)
            self._follow(old.name, new)

        self.app.push(KeepRules(self.app, msg("Rename these rules"), old, renamed))

    def _ask_to_delete(self, old: RuleSet) -> None:
        def delete() -> None:
            self.app.data.forget_rule_set(old.name)
            self.rules = self.usual.rules
            self._follow(old.name, None)
            self.leave()

        text = msg(
            "“{name}” will leave the list. Matches played under these rules are not affected.", name=old.name
        )
        self.app.push(
            Question(
                self.app,
                msg("Delete these rules?"),
                text,
                [Answer("delete", msg("Delete"), delete), Answer("keep", msg("Keep them"))],
            )
        )

    def _follow(self, name: str, now: RuleSet | None) -> None:
        """The kept set called `name` has become `now`. If Play was to use it, Play follows."""
        settings, self.kept = self.app.settings, now
        others = (now if name_key(each.name) == name_key(name) else each for each in settings.other_games)
        self.app.change_settings(other_games=tuple(filter(None, others)))
        if settings.game and name_key(settings.game.name) == name_key(name):
            self.app.change_settings(game=now)
