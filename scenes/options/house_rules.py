"""The editor for every setting of a game, and for the family's kept rule sets."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.catalog import engine_for, nearest_game
from game.core.errors import IllegalMove
from game.core.interface import Rules, View
from game.core.rule_schema import Setting
from game.players.names import name_key
from game.seat.question import Answer
from game.storage.rule_sets import RuleSet
from game.text.messages import Text, context_msg, msg, plural_msg, sentences
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.lineup import length_phrase, refusal, titled
from scenes.options.naming import KeepRules, RuleSetName
from scenes.options.prices import Prices
from scenes.options.rules_in_force import describe_setting
from scenes.options.setting_control import setting_control
from scenes.widgets.buttons import button
from scenes.widgets.choices import tabs
from scenes.widgets.digits import Digits
from scenes.widgets.panels import page, paper
from scenes.widgets.question import Question
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_field import draw_remark

_ROW, _CONTROL = 70, 290


class HouseRules(Scene):
    """However it is left, `then` gets the rules as they stand. A kept set changes only if asked."""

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
        self.chapter, self.scroll = 0, Scroll("settings")
        self.prices = [Prices(each, self._change) if each.tables else None for each in self.schema.chapters]

    @property
    def problem(self) -> Text | None:
        if self.so_far:
            try:
                self.so_far.check_change(self.rules)
            except IllegalMove as error:
                return error.message
        return refusal(self.rules, self.seats)

    def back(self) -> None:
        kept = self.kept
        if kept and kept.rules != self.rules and not refusal(self.rules, self.rules.fewest_seats):
            text = msg(
                "You have changed “{name}”. Keeping the changes saves them under that name.", name=kept.name
            )
            keep = partial(self._keep_and_leave, kept.name)
            answers = [
                Answer("use", msg("Use them without keeping"), self._leave),
                Answer("keep", msg("Keep the changes"), keep),
            ]
            self.app.push(Question(self.app, msg("Keep the changes?"), text, answers))
        else:
            self._leave()

    def _keep_and_leave(self, name: str) -> None:
        if kept := RuleSetName(self.app, name).keep(self.rules):
            self._follow(name, kept)
            self._leave()

    def _leave(self) -> None:
        self.app.pop()
        unchanged = self.kept if self.kept and self.kept.rules == self.rules else None
        self.then(unchanged or titled(self.rules, self.app.data.rule_sets()))

    def draw(self, ui: Ui) -> None:
        room = page(ui, self.kept.name if self.kept else msg("House rules"))
        chapters, top = self.schema.chapters, room.top
        if len(chapters) > 1:
            titles = [chapter.title for chapter in chapters]
            tabs(ui, FRect(room.left, top, room.width, 40), titles, self.chapter, self._turn_to)
            top += 46
        sheet = FRect(room.left, top, room.width, room.bottom - 48 - top)
        with paper(ui, sheet):
            settings = chapters[self.chapter].settings
            rows = FRect(sheet.left + 10, sheet.top + 6, sheet.width - 20, sheet.height - 42)
            if prices := self.prices[self.chapter]:
                prices.draw(ui, rows.inflate(-16, -16), self.rules)
            else:
                self.scroll.draw(
                    ui,
                    rows,
                    len(settings),
                    _ROW,
                    lambda row, at: self._draw_row(ui, settings[row], at),
                    stretch=4,
                )
            self._draw_status(ui, FRect(sheet.left + 20, sheet.bottom - 35, sheet.width - 40, 32), settings)
        foot = FRect(room.left, room.bottom - theme.BUTTON_HEIGHT, room.width, theme.BUTTON_HEIGHT)
        self._draw_buttons(ui, foot)

    def _draw_row(self, ui: Ui, setting: Setting, area: FRect) -> None:
        ui.rule(area.left + 10, area.right - 10, area.bottom - 1)
        control = FRect(area.right - _CONTROL - 10, area.centery - 19, _CONTROL, 38)
        describe_setting(
            ui, setting, self.rules, FRect(area.topleft, (area.width - _CONTROL - 44, area.height))
        )
        if setting.needs and not setting.applies(self.rules):
            ui.dashed_box(control, theme.LINE)
            ui.text(setting.needs[1], control.center, theme.NOTE, "centre", control.width - 16)
            # The focus must be able to rest here, or it could not scroll past.
            ui.add(Target(setting.key, control))
            return
        if setting.value(self.rules) != setting.value(self.usual.rules):
            ui.icon("star", (control.left - 15, control.centery), 15, theme.IVORY)
        setting_control(ui, control, setting, self.rules, self._change, self.digits)

    def _draw_status(self, ui: Ui, area: FRect, settings: Sequence[Setting]) -> None:
        if problem := self.problem:
            draw_remark(ui, area, problem)
            return
        notes = [msg("{players_and_rounds}.", players_and_rounds=length_phrase(self.rules, self.seats))]
        if count := len(self.schema.differences(self.rules, self.usual.rules)):
            notes.append(
                plural_msg(
                    "{count} starred rule differs from {game}.",
                    "{count} starred rules differ from {game}.",
                    count,
                    game=self.usual.title,
                )
            )
        examples = [example for each in settings if each.examples for example in each.examples(self.rules)]
        if any(example.allowed is not None for example in examples):
            notes.append(msg("Cards with a tick make a meld under these rules."))
        elif any(each.numbers for each in settings) and not self.schema.chapters[self.chapter].tables:
            notes.append(msg("Point at a number to type it."))
        ui.text(sentences(*notes), area.midleft, theme.NOTE, width=area.width)

    def _draw_buttons(self, ui: Ui, area: FRect) -> None:
        def place(left: float, width: float) -> FRect:
            return FRect(left, area.top, width, area.height)

        button(
            ui,
            place(area.left, 120),
            context_msg("button", "Reset"),
            partial(self._change, self.usual.rules),
            key="reset",
            icon="undo",
        )
        if kept := self.kept:
            rename, delete = place(area.left + 130, 130), place(area.left + 270, 120)
            button(ui, rename, msg("Rename"), partial(self._ask_to_rename, kept), key="rename", icon="pencil")
            button(ui, delete, msg("Delete"), partial(self._ask_to_delete, kept), key="delete", icon="trash")
        keep, done = place(area.right - 370, 200), place(area.right - 160, 160)
        unplayable = refusal(self.rules, self.rules.fewest_seats)
        button(
            ui,
            keep,
            msg("Keep these rules"),
            self._ask_to_keep,
            key="keep these rules",
            icon="book",
            refusal=unplayable,
        )
        button(
            ui,
            done,
            context_msg("button", "Done"),
            self.back,
            "primary",
            key="done",
            keys=("pad start",),
            refusal=self.problem,
            default=True,
        )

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
            self._leave()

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
