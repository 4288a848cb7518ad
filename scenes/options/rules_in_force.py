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
from scenes.widgets.panels import dialog
from scenes.widgets.scroll import Scroll

_ROW, _MOST_ROWS, _WIDTH, _VALUE = 62, 7, 840, 220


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
        height = _ROW * min(_MOST_ROWS, len(self.listed))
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
        self.scroll.draw(ui, area, len(self.listed), _ROW, lambda row, place: self._draw_row(ui, row, place))

    def _draw_row(self, ui: Ui, row: int, area: FRect) -> None:
        setting, area = self.listed[row], area.inflate(0, -4)
        ui.add(Target(setting.key, area, default=row == self.scroll.first))
        ui.box(area, theme.CHOSEN_WASH if setting in self.changed else theme.STRIPE)
        describe_setting(
            ui, setting, self.rules, FRect(area.topleft, (area.width - _VALUE - 14, area.height))
        )
        left, label = area.right - _VALUE + 18, setting.label(self.rules)
        if setting in self.changed:
            ui.icon("star", (left - 14, area.centery - 10), 15, theme.IVORY)
            ui.text(label, (left, area.centery - 10), theme.STRONG.tinted(theme.IVORY), width=_VALUE - 26)
            usual = msg("Usually: {value}", value=setting.label(self.usual.rules))
            ui.text(usual, (left, area.centery + 12), theme.CAPTION, width=_VALUE - 26)
        else:
            ui.text(label, (left, area.centery), theme.STRONG, width=_VALUE - 26)


def describe_setting(ui: Ui, setting: Setting, rules: Rules, area: FRect) -> None:
    """Its name and what it means, with its examples as `rules` judge them."""
    shown = setting.examples(rules) if setting.examples else ()
    height = min(96, area.height - 8, 20 + area.height * 0.48)
    width = pictures.examples(ui, shown, around(area.center, area.width, height)) - 14
    title, note = (theme.PROMPT, theme.NOTE) if area.height > _ROW else (theme.STRONG, theme.CAPTION)
    lead = title.size + 6
    note_height = min(area.height - lead - 6, ui.paragraph_height(setting.note, width, note))
    top = area.centery - (lead + note_height) / 2
    ui.text(setting.title, (area.left + 12, top + lead / 2 - 1), title, width=width)
    ui.paragraph(setting.note, FRect(area.left + 12, top + lead, width, note_height), note)
