"""Setting up a match: who plays, and under which rules."""

from functools import partial

from pygame import FRect

from game.catalog import engine_for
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
    lineup_alone,
    lineup_together,
    refusal,
    remember_game,
    remember_lineup,
    uses_phones,
    with_phones,
)
from scenes.options.sharing import SHARING_HEIGHT, SharingOption, sharing_choice, sharing_option
from scenes.widgets.buttons import button, button_width
from scenes.widgets.captions import deal_phrase
from scenes.widgets.panels import page, page_area, page_corner

_FOOT, _ADVICE = 76, 56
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
        self._together = together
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
        rules = self.choice.game.rules
        room = page(ui, msg("Who is playing?"))
        self._draw_replay(ui)
        foot = FRect(room.left, room.bottom - _FOOT, room.width, _FOOT)
        bottom = foot.top - 8
        if self._draw_advice(ui, FRect(room.left, bottom - _ADVICE, room.width, _ADVICE)):
            bottom -= _ADVICE + 4
        if self._together or is_family(self.players):
            bottom -= SHARING_HEIGHT
            way = sharing_option(self.app.settings.sharing, self.phones)
            sharing_choice(ui, FRect(room.left, bottom, room.width, SHARING_HEIGHT), way, self._share)
        line = sentences(with_caps(_HOW_TO_MOVE[ui.device], ui.pad), msg("Choose one to change it."))
        ui.text(line, (room.centerx, room.top + 6), theme.NOTE, "centre", room.width)
        plan = FRect(room.left, room.top + 26, room.width, bottom - 10 - room.top - 26)
        self.plan.draw(ui, plan, rules.fewest_seats)
        self._draw_foot(ui, foot)

    def _share(self, way: SharingOption) -> None:
        self.phones = way == "phones"
        if way != "phones":
            self.app.change_settings(sharing=way)

    def _draw_replay(self, ui: Ui) -> None:
        label = msg("Replay a deal") if self.seed is None else deal_phrase(self.seed)
        place = page_corner(ui, min(button_width(ui, label), page_area(ui).width / 3))
        button(ui, place, label, self._ask_for_seed, "quiet", key="deal number")

    def _draw_advice(self, ui: Ui, area: FRect) -> bool:
        """Why the match cannot be dealt, or else a better way to start it. Returns whether there is any."""
        rules, seats = self.choice.game.rules, len(self.players)
        if problem := refusal(rules, seats):
            ui.icon("warning", (area.left + 14, area.centery), 24, theme.BAD)
            words = FRect(area.left + 36, area.top, area.width - 36, area.height)
            ui.paragraph(problem, words, theme.LABEL.tinted(theme.BAD), middle=True)
            return True
        advise = engine_for(rules).schema.tip
        if advise is None or (tip := advise(rules, seats)).offer is None:
            return False
        label, better = tip.offer
        ui.icon("bulb", (area.left + 14, area.centery), 24, theme.SKY)
        said = ui.text(tip.text, (area.left + 36, area.centery), theme.BODY.tinted(theme.SKY))
        place = FRect(said.right + 16, area.centery - 19, button_width(ui, label), theme.BUTTON_HEIGHT)
        button(ui, place, label, partial(self.choice.change, better), key="take tip")
        return True

    def _draw_foot(self, ui: Ui, area: FRect) -> None:
        seats = len(self.players)
        deal = FRect(area.right - 200, area.top, 200, area.height)
        self.choice.draw(ui, FRect(area.topleft, (deal.left - area.left - 24, area.height)), seats)
        button(
            ui,
            deal,
            context_msg("button", "Deal"),
            self._deal,
            "primary",
            key="deal",
            icon="play",
            keys=("pad start",),
            refusal=refusal(self.choice.game.rules, seats),
            default=True,
            style=theme.HEADING.sized(30),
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
