"""Giving a rule set a name, and keeping it under that name."""

from collections.abc import Callable

from pygame import FRect

from game.catalog import GAMES
from game.core.errors import GameError
from game.core.interface import Rules
from game.players.names import name_key
from game.storage.rule_sets import LONGEST_TITLE, RuleSet
from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.buttons import button, row
from scenes.widgets.on_screen_keyboard import OnScreenKeyboard
from scenes.widgets.panels import dialog
from scenes.widgets.text_field import TextField, draw_remark

NAMING_HEIGHT = 84
_FIRST_NAME = msg("Our family's rules")


class RuleSetName:
    """A field for the name. It starts with one, so that no keyboard is needed."""

    def __init__(self, app: App, own: str = "") -> None:
        """`own` is the kept rule set that may be written over."""
        self.app = app
        names = [game.stored_title for game in GAMES] + [kept.name for kept in app.data.rule_sets()]
        self._taken = set(map(name_key, names)) - {name_key(own)}
        first = app.language.word(_FIRST_NAME)  # once kept, it is the family's own text
        offers = (first, *(f"{first} {number + 2}" for number in range(len(names))))
        self._offered = own or next(name for name in offers if name_key(name) not in self._taken)
        self.field = TextField("name", self._offered, LONGEST_TITLE, self._offered)

    @property
    def problem(self) -> Text | None:
        taken = name_key(self.field.value) in self._taken
        return msg("Another set of rules has that name.") if taken else self.field.problem

    def draw(self, ui: Ui, area: FRect, submit: Do) -> None:
        self.field.draw(
            ui,
            FRect(area.left, area.top, area.width, 44),
            submit,
            self.app.opens(OnScreenKeyboard, self.field),
        )
        draw_remark(ui, FRect(area.left, area.top + 48, area.width, 32), self.problem or self.field.remark)

    def keep(self, rules: Rules) -> RuleSet | None:
        """None if that is refused, in which case the player has been told why."""
        kept, problem = RuleSet(self.field.value or self._offered, rules), self.problem
        if problem is None:
            try:
                self.app.data.keep_rule_set(kept)
                return kept
            except GameError as error:
                problem = error.message
        self.app.scene.refuse(problem)
        return None


class KeepRules(Scene):
    overlay = True

    def __init__(self, app: App, title: Text, rule_set: RuleSet, then: Callable[[RuleSet], object]) -> None:
        """`rule_set` has no name unless it is kept already."""
        super().__init__(app)
        self.title, self.rules, self.then = title, rule_set.rules, then
        self.name = RuleSetName(app, rule_set.name)

    def draw(self, ui: Ui) -> None:
        room = dialog(ui, self.title, 660, 28 + NAMING_HEIGHT + 6 + theme.BUTTON_HEIGHT)
        ui.text(
            msg("They are listed under this name whenever you set up a match."),
            (room.left, room.top + 8),
            theme.NOTE,
            width=room.width,
        )
        self.name.draw(ui, room.move(0, 28), self._keep)
        cancel, keep = row(room.centerx, room.bottom - theme.BUTTON_HEIGHT, [140, 140])
        button(ui, cancel, msg("Cancel"), self.back, key="cancel")
        button(ui, keep, context_msg("button", "Keep"), self._keep, "primary", key="keep")

    def _keep(self) -> None:
        if kept := self.name.keep(self.rules):
            self.app.pop()
            self.then(kept)
