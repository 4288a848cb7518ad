"""The part of setup that chooses the rules: a preset, a kept rule set, or either with changes."""

from functools import partial

from pygame import FRect

from game.catalog import nearest_game, presets_like
from game.catalog.titles import shown_title
from game.core.interface import Rules
from game.storage.rule_sets import RuleSet
from game.text.messages import Message, msg, plural_msg
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.house_rules import HouseRules
from scenes.options.lineup import as_rule_set, length_phrase
from scenes.widgets.buttons import button, button_width
from scenes.widgets.choices import clicking, name_and_note, pressable_slip, tile
from scenes.widgets.panels import dialog
from scenes.widgets.scroll import Scroll

_ROW, _MOST_ROWS, _NAME = 78, 6, theme.PROMPT.sized(22)


class RulesChoice:
    def __init__(self, app: App, game: RuleSet) -> None:
        self.app = app
        self._take(game)

    def draw(self, ui: Ui, area: FRect, seats: int) -> None:
        """A slip that names the rules, and beside it the way to change them."""
        label = msg("House rules")
        width = button_width(ui, label, "pencil")
        slip = FRect(area.topleft, (area.width - width - theme.GAP, area.height))
        words = slip.inflate(-28, -4)
        if self.listed[1:]:
            ui.add(Target("rule sets", slip, clicking(ui, self.app.opens(RuleSets, self)), ring=4))
        pressable_slip(ui, "rule sets", slip)
        with ui.on_paper():
            if self.listed[1:]:
                ui.icon("down", (slip.right - 24, slip.centery), 22)
                words.width -= 28
            name_and_note(
                ui, words, shown_title(self.game.name), length_phrase(self.game.rules, seats), _NAME
            )
        edit = self.app.opens(HouseRules, self.game, seats, self._take)
        place = FRect(area.right - width, area.top, width, area.height)
        button(ui, place, label, edit, key="house rules", icon="pencil")

    def change(self, rules: Rules) -> None:
        self._take(as_rule_set(rules, self.kept))

    def _take(self, game: RuleSet) -> None:
        """Choose `game`. If it is neither a preset nor kept, it is listed for as long as setup is open."""
        self.kept = [each for each in self.app.data.rule_sets() if type(each.rules) is type(game.rules)]
        named = [
            RuleSet(preset.stored_title, preset.rules) for preset in presets_like(game.rules)
        ] + self.kept
        self.game = game if game in named else as_rule_set(game.rules, self.kept)
        self.listed = named if self.game in named else [*named, self.game]


class RuleSets(Scene):
    overlay = True

    def __init__(self, app: App, choice: RulesChoice) -> None:
        super().__init__(app)
        self._choice, self._scroll = choice, Scroll("rule sets")
        self._scroll.reveal(choice.listed.index(choice.game))

    def draw(self, ui: Ui) -> None:
        count = len(self._choice.listed)
        room = dialog(
            ui, msg("Which rules?"), min(860, 600 * ui.pen.text_scale), _ROW * min(count, _MOST_ROWS)
        )
        self._scroll.draw(ui, room, count, _ROW, partial(self._draw_rule_set, ui))

    def _draw_rule_set(self, ui: Ui, row: int, area: FRect) -> None:
        rule_set, area = self._choice.listed[row], FRect(area.topleft, (area.width, area.height - 8))
        presets = presets_like(rule_set.rules)  # which are listed first
        chosen = rule_set == self._choice.game
        key = f"rules:{presets[row].name if row < len(presets) else row}"
        tile(ui, key, area, partial(self._choose, rule_set), chosen, default=chosen)
        name_and_note(ui, area.inflate(-28, -2), shown_title(rule_set.name), self._blurb(rule_set))

    def _blurb(self, rule_set: RuleSet) -> Message:
        game = nearest_game(rule_set.rules)
        if rule_set.name == game.stored_title:
            return game.blurb
        count = len(game.engine.schema.differences(rule_set.rules, game.rules))
        if not count:
            return msg("{game}, as usual.", game=game.title)
        return plural_msg(
            "{game} with {count} change.", "{game} with {count} changes.", count, game=game.title
        )

    def _choose(self, rule_set: RuleSet) -> None:
        self._choice.game = rule_set
        self.app.pop()
