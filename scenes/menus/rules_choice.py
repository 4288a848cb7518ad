"""The half of setup that chooses the rules: a preset, a kept rule set, or either with changes."""

from functools import partial

from pygame import FRect

from game.catalog import engine_for, nearest_game, presets_like
from game.catalog.titles import shown_title
from game.core.interface import Rules
from game.core.rule_schema import Tip
from game.storage.rule_sets import RuleSet
from game.text.messages import Message, msg, plural_msg
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.menus.family_quiz import FamilyQuiz
from scenes.options.house_rules import HouseRules
from scenes.options.lineup import titled
from scenes.options.setting_control import setting_control
from scenes.widgets import pictures
from scenes.widgets.buttons import button
from scenes.widgets.choices import tile
from scenes.widgets.digits import Digits
from scenes.widgets.ranges import Steps, stepper
from scenes.widgets.scroll import Scroll

_ROW, _SETTING = 56, 66


class RulesChoice:
    def __init__(self, app: App, game: RuleSet) -> None:
        self.app, self.game = app, game
        self.schema = engine_for(game.rules).schema
        self.scroll, self.digits = Scroll("rule sets"), Digits()
        self._take(game)

    def draw(self, ui: Ui, area: FRect, seats: int) -> None:
        last = FRect(area.left, area.bottom - theme.BUTTON_HEIGHT, area.width, theme.BUTTON_HEIGHT)
        editor = last.move(0, -46) if self.schema.quiz else last
        body = FRect(area.left, area.top, area.width, editor.top - area.top - 2)
        if len(self.schema.chapters) > 1:
            self.scroll.draw(ui, body, len(self.listed), _ROW, partial(self._draw_rule_set, ui), stretch=1.5)
        else:
            self._draw_settings(ui, body, seats)
        button(ui, editor, msg("House rules"), partial(self._edit, seats), key="house rules", icon="pencil")
        if self.schema.quiz:
            button(
                ui,
                last,
                msg("How does your family play?"),
                self._ask_family,
                key="family quiz",
                icon="question",
            )

    def _take(self, game: RuleSet) -> None:
        """Choose `game`. If it is neither a preset nor kept, it is listed for as long as setup is open."""
        kept = [each for each in self.app.data.rule_sets() if type(each.rules) is type(game.rules)]
        self._kept = kept
        self._named = [
            RuleSet(preset.stored_title, preset.rules) for preset in presets_like(game.rules)
        ] + kept
        self._list(game if game in self._named else titled(game.rules, kept))

    def _list(self, game: RuleSet) -> None:
        self.listed = self._named if game in self._named else [*self._named, game]
        self.game = game
        self.scroll.reveal(self.listed.index(game))

    def _draw_rule_set(self, ui: Ui, row: int, area: FRect) -> None:
        rule_set, area = self.listed[row], FRect(area.topleft, (area.width, area.height - 6))
        presets = presets_like(rule_set.rules)  # which are listed first
        key = f"rules:{presets[row].name if row < len(presets) else row}"
        tile(ui, key, area, partial(self._choose, row), rule_set == self.game)
        ui.text(
            shown_title(rule_set.name),
            (area.left + 12, area.centery - 10),
            theme.STRONG,
            width=area.width - 34,
        )
        ui.text(
            self._blurb(rule_set), (area.left + 12, area.centery + 11), theme.CAPTION, width=area.width - 22
        )

    def _blurb(self, rule_set: RuleSet) -> Message:
        game = nearest_game(rule_set.rules)
        if rule_set.name == game.stored_title:
            return game.blurb
        count = len(self.schema.differences(rule_set.rules, game.rules))
        kept, title = rule_set in self._kept, game.title
        if not count:
            return (
                msg("Kept: {game} unchanged.", game=title)
                if kept
                else msg("Not kept: {game} unchanged.", game=title)
            )
        if kept:
            return plural_msg(
                "Kept: {game} with {count} change.", "Kept: {game} with {count} changes.", count, game=title
            )
        return plural_msg(
            "Not kept: {game} with {count} change.",
            "Not kept: {game} with {count} changes.",
            count,
            game=title,
        )

    def _draw_settings(self, ui: Ui, area: FRect, seats: int) -> None:
        """A game with only a few settings has them all on show."""
        if self._kept:
            steps = Steps(
                len(self.listed), self.listed.index(self.game), shown_title(self.game.name), self._choose
            )
            stepper(ui, "rule set", FRect(area.left + 70, area.top - 37, area.width - 70, 32), steps)
        top = area.top + 2
        for setting in self.schema.settings:
            ui.text(setting.title, (area.left + 2, top + 10), theme.LABEL, width=area.width)
            setting_control(
                ui,
                FRect(area.left, top + 23, area.width, 36),
                setting,
                self.game.rules,
                self._change,
                self.digits,
            )
            top += _SETTING
        rest = FRect(area.left, top, area.width, area.bottom - top)
        if self.schema.tip:
            self._draw_tip(ui, rest, self.schema.tip(self.game.rules, seats))
        else:
            pictures.cover(ui, self.schema, (rest.centerx, rest.centery - 3), min(110, rest.height * 0.72))

    def _draw_tip(self, ui: Ui, area: FRect, tip: Tip) -> None:
        ui.icon("bulb", (area.left + 14, area.centery), 22, theme.SKY)
        words = FRect(area.left + 34, area.top, area.width - 34, area.height)
        if tip.offer:
            label, rules = tip.offer
            place = FRect(0, 0, 176, 34).move_to(midright=area.midright)
            button(ui, place, label, partial(self._change, rules), key="take tip")
            words.width -= place.width + 6
        ui.paragraph(tip.text, words, theme.NOTE.tinted(theme.SKY), middle=True)

    def _choose(self, row: int) -> None:
        self.game = self.listed[row]

    def _change(self, rules: Rules) -> None:
        self._list(titled(rules, self._kept))

    def _edit(self, seats: int) -> None:
        self.app.push(HouseRules(self.app, self.game, seats, self._take))

    def _ask_family(self) -> None:
        self.app.push(FamilyQuiz(self.app, self._take, self.game.rules))
