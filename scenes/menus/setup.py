"""Setting up a match: who plays, and under which rules."""

from functools import partial

from pygame import FRect

from game.catalog import presets_like
from game.interface import MOST_SEATS
from game.levels import Level
from game.sitting import HUMAN
from game.storage.rule_sets import RuleSet
from scenes import theme
from scenes.app import App, Scene
from scenes.match.launch import start_match
from scenes.menus.deal_number import DealNumber
from scenes.menus.rules_choice import RulesChoice
from scenes.menus.seat import SeatDialog
from scenes.options.lineup import (
    last_lineup,
    length_phrase,
    next_player,
    refusal,
    remember_game,
    remember_lineup,
)
from scenes.options.sharing import SHARING_HEIGHT, sharing_choice
from scenes.ui import Ui
from scenes.widgets.buttons import button
from scenes.widgets.choices import columns, tile
from scenes.widgets.panels import page, paper
from scenes.widgets.text_field import draw_remark
from scenes.words import deal_phrase, level_title

_FOOT, _PLAYERS_SHARE = 48, 0.57


class Setup(Scene):
    def __init__(self, app: App, game: RuleSet) -> None:
        super().__init__(app)
        self.choice = RulesChoice(app, game)
        self.players = last_lineup(app.settings, game.rules)
        self.seed: int | None = None
        self._seated_before = list(self.players)

    def back(self) -> None:
        if self.players != self._seated_before:
            remember_lineup(self.app, self.players)
        self.app.pop()

    def draw(self, ui: Ui) -> None:
        room = page(ui, presets_like(self.choice.game.rules)[0].title)
        left = FRect(room.left, room.top, room.width * _PLAYERS_SHARE, room.height - _FOOT - 10)
        right = FRect(left.right + 12, left.top, room.right - left.right - 12, left.height)
        with paper(ui, left):
            self._draw_players(ui, left.inflate(-28, -24))
        with paper(ui, right):
            self.choice.draw(ui, right.inflate(-28, -24), len(self.players))
        self._draw_foot(ui, FRect(room.left, room.bottom - _FOOT, room.width, _FOOT))

    def _draw_players(self, ui: Ui, area: FRect) -> None:
        ui.text("Players", (area.left + 2, area.top + 11), theme.SECTION)
        hint = "Choose a player to change them."
        ui.text(hint, (area.right - 2, area.top + 12), theme.CAPTION, "right")
        shared = sum(player.level == HUMAN for player in self.players) > 1
        height = (area.height - 32 - (SHARING_HEIGHT + 34) * shared + 8) / (MOST_SEATS // 2)
        for seat in range(MOST_SEATS):
            strip = FRect(area.left, area.top + 32 + height * (seat // 2), area.width, height - 8)
            place = columns(strip, 2, 8)[seat % 2]
            if seat < len(self.players):
                self._draw_seat(ui, seat, place)
            else:
                self._draw_empty_seat(ui, seat, place)
        if shared:
            place = FRect(area.left, area.bottom - SHARING_HEIGHT + 2, area.width, SHARING_HEIGHT)
            ui.text("Sharing the screen", (area.left + 2, place.top - 18), theme.SECTION)
            sharing_choice(
                ui, place, self.app.settings.sharing, lambda way: self.app.change_settings(sharing=way)
            )

    def _draw_seat(self, ui: Ui, seat: int, area: FRect) -> None:
        player, size = self.players[seat], min(58, area.height - 20)
        removable = len(self.players) > self.choice.game.rules.fewest_seats
        plate = FRect(area.topleft, (area.width - 30 * removable, area.height))
        tile(ui, f"seat {seat}", area, partial(self._edit, seat))
        ui.emblem(player.emblem, (plate.left + 9 + size / 2, plate.centery), size)
        left = plate.left + size + 18
        words = FRect(left, plate.centery - 29, plate.right - left - 6, 40)
        below = ui.paragraph(player.name, words, theme.STRONG, middle=True).bottom + 11
        ui.icon("person" if player.level == HUMAN else "computer", (left + 8, below), 15, theme.MUTED)
        ui.text(level_title(player.level), (left + 22, below), theme.NOTE)
        if removable:
            place = FRect(plate.right - 4, area.centery - 15, 30, 30)
            remove = partial(self._remove, seat)
            button(ui, place, "", remove, "quiet", key=f"remove {seat}", icon="cross", style=theme.SMALL)

    def _draw_empty_seat(self, ui: Ui, seat: int, area: FRect) -> None:
        if seat > len(self.players):
            ui.dashed_box(area, theme.LINE)
            ui.text(f"Seat {seat + 1}", area.center, theme.NOTE.tinted(theme.FAINT), "centre")
            return
        ui.dashed_box(area, theme.OUTLINE)
        bots = [player.level for player in self.players if player.level != HUMAN]
        kinds = (("person", HUMAN), ("computer", bots[-1] if bots else Level.REGULAR))
        for (kind, level), place in zip(kinds, columns(area.inflate(-8, -8), 2, 2), strict=True):
            button(ui, place, "", partial(self._add, level), "quiet", key=f"add {kind}")
            ui.icon("plus", (place.centerx - 12, place.centery - 11), 15, theme.CREAM)
            ui.icon(kind, (place.centerx + 9, place.centery - 11), 22, theme.CREAM)
            ui.text(
                f"Add {kind}", (place.centerx, place.centery + 14), theme.LABEL, "centre", place.width - 10
            )

    def _draw_foot(self, ui: Ui, area: FRect) -> None:
        rules, seats = self.choice.game.rules, len(self.players)
        problem = refusal(rules, seats)
        number = FRect(area.left, area.centery - 19, 176, theme.BUTTON_HEIGHT)
        label = "Deal number" if self.seed is None else deal_phrase(self.seed)
        button(ui, number, label, self._ask_for_seed, key="deal number", icon="pencil")
        deal = FRect(area.right - 190, area.top, 190, area.height)
        between = FRect(number.right + 14, area.top, deal.left - number.right - 32, area.height)
        if problem:
            ui.box(between, theme.PLATE)
            draw_remark(ui, between.inflate(-16, -4), problem)
        else:
            line = length_phrase(rules, seats) + ", counted as assisted" * (self.seed is not None)
            ui.text(line, between.midright, theme.BODY, "right", between.width)
        keys, style = ("pad start",), theme.HEADING
        button(
            ui,
            deal,
            "Deal",
            self._deal,
            "primary",
            key="deal",
            icon="play",
            keys=keys,
            refusal=problem,
            default=True,
            style=style,
        )

    def _edit(self, seat: int) -> None:
        self.app.push(SeatDialog(self.app, self.players, seat))

    def _add(self, level: str) -> None:
        self.players.append(next_player(level, self.players))
        if level == HUMAN:
            self._edit(len(self.players) - 1)

    def _remove(self, seat: int) -> None:
        del self.players[seat]
        self.focus = f"seat {min(seat, len(self.players) - 1)}"

    def _ask_for_seed(self) -> None:
        def use(seed: int | None) -> None:
            self.seed = seed

        self.app.push(DealNumber(self.app, self.seed, use))

    def _deal(self) -> None:
        app, game = self.app, self.choice.game
        remember_lineup(app, self.players)
        remember_game(app, game)
        start_match(app, game.name, game.rules, self.players, app.settings.sharing, self.seed)
