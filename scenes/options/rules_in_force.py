"""The rules of a match, to read and not to change."""

from pygame import FRect

from game.catalog import nearest_game
from game.core.interface import Rules
from game.core.rule_schema import Setting
from game.text.messages import msg, plural_msg
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.widgets import pictures
from scenes.widgets.choices import name_and_note
from scenes.widgets.panels import dialog
from scenes.widgets.scroll import Scroll

_ROW, _TALLEST, _WIDTH, _VALUE = 72, 440, 860, 220


class RulesInForce(Scene):
    """Those that differ from the nearest preset are starred, and come first."""

    overlay = True

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.rules, self.usual = rules, nearest_game(rules)
        schema = self.usual.engine.schema
        self.changed = schema.differences(rules, self.usual.rules)
        self.listed = self.changed + [
            s for s in schema.settings if s.applies(rules) and s not in self.changed
        ]
        self.scroll = Scroll("rules")

    def draw(self, ui: Ui) -> None:
        row_height = _ROW * ui.pen.text_scale
        height = min(_TALLEST, row_height * len(self.listed) + 1)
        room = dialog(ui, msg("Rules in force"), _WIDTH, height + 28)
        count, title = len(self.changed), self.usual.title
        line = (
            plural_msg(
                "{game}, with {count} starred house rule.",
                "{game}, with {count} starred house rules.",
                count,
                game=title,
            )
            if count
            else msg("{game}, as usual.", game=title)
        )
        ui.text(line, (room.centerx, room.top + 4), theme.NOTE, "centre")
        area = FRect(room.left, room.top + 28, room.width, height)
        self.scroll.draw(
            ui, area, len(self.listed), row_height, lambda row, place: self._draw_row(ui, row, place)
        )

    def _draw_row(self, ui: Ui, row: int, area: FRect) -> None:
        setting, area = self.listed[row], area.inflate(0, -4)
        ui.add(Target(setting.key, area, default=row == self.scroll.first))
        ui.box(area, theme.CHOSEN_WASH if setting in self.changed else theme.STRIPE)
        width = _VALUE * min(ui.pen.text_scale, 1.3)
        describe_setting(ui, setting, self.rules, FRect(area.topleft, (area.width - width - 14, area.height)))
        value = FRect(area.right - width + 18, area.top, width - 26, area.height)
        if setting in self.changed:
            ui.icon("star", (value.left - 16, area.centery), 18, theme.IVORY)
        usual = msg("Usually: {value}", value=setting.label(self.usual.rules))
        name_and_note(
            ui, value, setting.label(self.rules), usual if setting in self.changed else "", theme.STRONG
        )


def describe_setting(ui: Ui, setting: Setting, rules: Rules, area: FRect) -> None:
    """Its name and what it means, with its examples as `rules` judge them. Large print needs their room."""
    shown = setting.examples(rules) if setting.examples and ui.pen.text_scale == 1 else ()
    width = (
        pictures.examples(ui, shown, around(area.center, area.width, min(96, 20 + area.height * 0.48))) - 14
    )
    name_and_note(
        ui, FRect(area.left + 12, area.top + 2, width, area.height - 4), setting.title, setting.note
    )
