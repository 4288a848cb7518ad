"""Setting up a match: who plays, and under which rules."""

from functools import partial

from pygame import FRect

from game.catalog import presets_like
from game.players.sitting import Player, Sitting
from game.storage.rule_sets import RuleSet
from game.text.messages import context_msg, msg, sentences
from scenes import theme
from scenes.controls.key_labels import with_caps
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.launch import start_match
from scenes.menus.deal_number import DealNumber
from scenes.menus.rules_choice import RulesChoice
from scenes.menus.seating_plan import SeatingPlan
from scenes.options.lineup import (
    enough_for,
    is_family,
    length_phrase,
    lineup_alone,
    lineup_together,
    refusal,
    remember_game,
    remember_lineup,
    uses_phones,
    with_phones,
)
from scenes.options.sharing import SHARING_HEIGHT, SharingOption, sharing_choice
from scenes.paint.canvas import around
from scenes.widgets.buttons import button
from scenes.widgets.captions import deal_phrase
from scenes.widgets.panels import BINDING, page, paper
from scenes.widgets.text_field import draw_remark

_FOOT, _PLAYERS_SHARE = 48, 0.59
_HOW_TO_MOVE = {
    "mouse": msg("Drag the names to where you sit."),
    "keyboard": msg("Shift+← → moves the names to where you sit."),
    "gamepad": msg("<pad lb> and <pad rb> move the names to where you sit."),
}


class Setup(Scene):
    def __init__(self, app: App, game: RuleSet, together: bool) -> None:
        super().__init__(app)
        self.choice = RulesChoice(app, game)
        self.plan = SeatingPlan(
            app, enough_for(game.rules, (lineup_together if together else lineup_alone)(app))
        )
        self.phones = uses_phones(app.settings, self.players)
        self.seed: int | None = None
        self._seated_before = list(self.players)

    @property
    def players(self) -> list[Player]:
        return self.plan.players

    def back(self) -> None:
        if self.players != self._seated_before:
            remember_lineup(self.app, self.players)
        self.app.pop()

    def draw(self, ui: Ui) -> None:
        room = page(ui, presets_like(self.choice.game.rules)[0].title)
        left = FRect(room.left, room.top, room.width * _PLAYERS_SHARE, room.height - _FOOT - 10)
        right = FRect(left.right + 12, left.top, room.right - left.right - 12, left.height)
        self._draw_players(ui, left.inflate(-8, 0).move(-4, 0))
        with paper(ui, right, msg("Rules")):
            self.choice.draw(
                ui, right.inflate(-28, -BINDING - 20).move(0, BINDING / 2 - 2), len(self.players)
            )
        self._draw_foot(ui, FRect(room.left, room.bottom - _FOOT, room.width, _FOOT))

    def _draw_players(self, ui: Ui, area: FRect) -> None:
        settings, rules, shared = self.app.settings, self.choice.game.rules, is_family(self.players)
        line = sentences(with_caps(_HOW_TO_MOVE[ui.device], ui.pad), msg("Choose one to change it."))
        ui.text(line, (area.centerx, area.top + 8), theme.NOTE, "centre", area.width)
        plan = FRect(area.left, area.top + 26, area.width, area.height - 26 - SHARING_HEIGHT - 12)
        self.plan.draw(ui, plan, rules.fewest_seats)
        place = FRect(area.left, area.bottom - SHARING_HEIGHT + 2, area.width, SHARING_HEIGHT)
        if shared or self.phones:
            sharing_choice(ui, place, "phones" if self.phones else settings.sharing, self._share)
        else:
            use = partial(self._share, "phones")
            button(
                ui,
                around(place.center, 300, 38),
                msg("Or let people join on their phones"),
                use,
                key="sharing:phones",
                icon="phone",
            )

    def _share(self, way: SharingOption) -> None:
        self.phones = way == "phones"
        if way != "phones":
            self.app.change_settings(sharing=way)

    def _draw_foot(self, ui: Ui, area: FRect) -> None:
        rules, seats = self.choice.game.rules, len(self.players)
        problem = refusal(rules, seats)
        number = FRect(area.left, area.centery - 19, 176, theme.BUTTON_HEIGHT)
        label = msg("Deal number") if self.seed is None else deal_phrase(self.seed)
        button(ui, number, label, self._ask_for_seed, key="deal number", icon="pencil")
        deal = FRect(area.right - 190, area.top, 190, area.height)
        between = FRect(number.right + 10, area.top - 3, deal.left - number.right - 24, area.height + 6)
        if problem:
            with paper(ui, between):
                draw_remark(ui, between.inflate(-10, 0), problem)
        else:
            size = length_phrase(rules, seats)
            line = (
                size
                if self.seed is None
                else msg("{players_and_rounds}, counted as assisted", players_and_rounds=size)
            )
            ui.text(line, between.midright, theme.BODY, "right", between.width)
        keys, style = ("pad start",), theme.HEADING
        button(
            ui,
            deal,
            context_msg("button", "Deal"),
            self._deal,
            "primary",
            key="deal",
            icon="play",
            keys=keys,
            refusal=problem,
            default=True,
            style=style,
        )

    def _ask_for_seed(self) -> None:
        def use(seed: int | None) -> None:
            self.seed = seed

        self.app.push(DealNumber(self.app, self.seed, use))

    def _deal(self) -> None:
        app, game = self.app, self.choice.game
        remember_lineup(app, self.players)
        remember_game(app, game)
        if self.phones or is_family(self.players):
            app.change_settings(phones=self.phones)
        sitting = Sitting(game.name, tuple(self.players), app.settings.sharing)
        start_match(app, game.rules, with_phones(sitting, self.phones), self.seed)
