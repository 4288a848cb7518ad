"""Finished matches: a list of them, with the chosen one's result beside it."""

from concurrent.futures import Future, wait
from functools import partial

from pygame import FRect

from game.core.errors import GameError
from game.hosting.host import AnyHost, host_saved
from game.players.sitting import Player
from game.storage.data_folder import Matches
from game.storage.summary import Summary
from game.text.dates import day_phrase
from game.text.lists import listed
from game.text.messages import context_msg, joined, msg, plural_msg, sentences
from game.text.numbers import figure
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.launch import standings, start_match
from scenes.menus.family import Family
from scenes.menus.player_statistics import PlayerStatistics
from scenes.options.people import PeopleScreen
from scenes.paint.canvas import around
from scenes.widgets import pictures
from scenes.widgets.buttons import button
from scenes.widgets.captions import assists_phrase, date_phrase, deal_phrase
from scenes.widgets.choices import clicking, tabs
from scenes.widgets.panels import page, page_area, paper
from scenes.widgets.ranges import progress_bar
from scenes.widgets.scroll import Scroll

_ROW, _LIST_SHARE, _PORTRAIT, _SCORE = 66, 0.58, 140, 42
_UNNOTICED_SECONDS = 0.08


class History(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = self.chosen = 0
        self.scroll = Scroll("matches")
        self.matches: list[Summary] = []
        self._statistics: PlayerStatistics | None = None
        self._family: Family | None = None
        self._progress = 0.0
        self.uncovered()

    def uncovered(self) -> None:
        """Reads the matches again, since a review adds to one's figures."""
        self._reading: Future[Matches] | None = self.app.data.list_matches()
        wait([self._reading], _UNNOTICED_SECONDS)
        self.update(0)

    def update(self, seconds: float) -> None:
        if self._family:
            self._family.update()
        if self._reading and self._reading.done():
            self.matches, self._reading, self._statistics = self._reading.result().finished, None, None
            self._family = None
            self.chosen = max(0, min(self.chosen, len(self.matches) - 1))
            self.app.refresh()
        elif self._reading and (progress := round(self.app.data.listing_progress, 2)) != self._progress:
            self._progress = progress
            self.app.refresh()

    def draw(self, ui: Ui) -> None:
        room = page(ui, msg("History"))
        place = FRect(room.right - 170, page_area(ui).top + 2, 170, theme.BUTTON_HEIGHT)
        button(ui, place, msg("Edit people"), self._open_people, key="people", icon="pencil")
        if self._reading and not self.matches:
            progress_bar(ui, around(room.center, 280, 40), msg("Reading your matches"), self._progress)
            return
        if not self.matches:
            _draw_nothing_yet(ui, room)
            return
        tabs(
            ui,
            FRect(room.centerx - 220, room.top, 440, 40),
            (msg("Matches"), msg("Players"), msg("Family")),
            self.tab,
            self._turn_to,
        )
        body = FRect(room.left, room.top + 48, room.width, room.height - 48)
        if self.tab == 2:
            self._family = self._family or Family(self.app, self.matches)
            self._family.draw(ui, body)
            return
        if self.tab:
            self._statistics = self._statistics or PlayerStatistics(self.matches)
            self._statistics.draw(ui, body)
            return
        rows = FRect(body.topleft, (body.width * _LIST_SHARE, body.height))
        self.scroll.draw(ui, rows, len(self.matches), _ROW, partial(self._draw_row, ui))
        result = FRect(rows.right + 16, body.top + 2, body.right - rows.right - 16, body.height - 2)
        with paper(ui, result, self.matches[self.chosen].shown_title):
            self._draw_result(ui, result)

    def _open_people(self) -> None:
        shown = self._statistics if self.tab == 1 else None
        self.app.push(PeopleScreen(self.app, shown.people[shown.chosen] if shown and shown.people else None))

    def _turn_to(self, tab: int) -> None:
        self.tab = tab

    def _draw_row(self, ui: Ui, row: int, area: FRect) -> None:
        """The chosen row is brighter, and has a red edge."""
        key = f"match {row}"
        if ui.focused(key) and self.chosen != row:
            self.chosen = row
            ui.again()
        chosen = row == self.chosen
        slip = area.inflate(0, -8).move(0, -2)
        ui.add(Target(key, slip, clicking(ui, partial(self._choose, row)), default=chosen, ring=4))
        edge = theme.GOLD if ui.hovered(key) else theme.PAPER_EDGE
        ui.slip(slip, theme.IVORY if chosen or ui.hovered(key) else theme.BUFF, edge)
        if chosen:
            ui.box(FRect(slip.topleft, (6, slip.height)), theme.RIBBON[1], 2)
        with ui.on_paper():
            _draw_slip(ui, self.matches[row], slip)

    def _draw_result(self, ui: Ui, area: FRect) -> None:
        match, inside = self.matches[self.chosen], area.inflate(-32, -24)
        deal = None if match.seed is None else deal_phrase(match.seed)
        ui.text(
            joined(" · ", [date_phrase(match.saved), deal]),
            (inside.centerx, inside.top + 48),
            theme.NOTE,
            "centre",
            inside.width,
        )
        note_top = inside.bottom - 88
        height = min(46, (note_top - inside.top - 62) / len(match.players))
        spare = note_top - inside.top - 62 - height * len(match.players)
        portrait = min(spare, _PORTRAIT) if spare >= _PORTRAIT / 2 and not match.ended_early else 0
        if portrait:
            _draw_winners(ui, match, FRect(inside.left, inside.top + 63, inside.width, portrait - 9))
        for index, seat in enumerate(_in_order(match)):
            line = FRect(inside.left, inside.top + 62 + portrait + height * index, inside.width, height - 3)
            _draw_place(ui, match, seat, line)
        notes = sentences(
            msg("Ended early, so it is nobody’s win.") if match.ended_early else None,
            assists_phrase(match.assists) if match.assists else None,
        )
        ui.paragraph(notes, FRect(inside.left, note_top, inside.width, 44), theme.CAPTION, "centre", True)
        top = inside.bottom - 40
        button(ui, FRect(inside.left, top, 124, 40), msg("Standings"), self._open, "primary", key="open")
        again = FRect(inside.left + 134, top, inside.width - 134, 40)
        button(ui, again, msg("Play these cards again"), self._play_again, key="play these cards again")

    def _choose(self, row: int) -> None:
        """The focus chooses a match as it passes, so a key pressed on one goes on to its buttons."""
        self.chosen = row
        if self.app.device != "mouse":
            self.focus = "open"

    def _load(self) -> AnyHost | None:
        try:
            host = host_saved(self.matches[self.chosen].id, self.app.data, self.app.worker)
        except GameError as error:
            self.refuse(error.message)
        else:
            host.close()
            if host.public.finished:
                return host
            self.refuse(
                msg("That match’s record stops before the end, so it is now with the unfinished ones.")
            )
        self.uncovered()
        return None

    def _open(self) -> None:
        if host := self._load():
            self.app.push(standings(self.app, host))

    def _play_again(self) -> None:
        if host := self._load():
            again, (seed, rules, _) = host.sitting.afresh(), host.ending()
            start_match(self.app, rules, again, seed)


def _winners(match: Summary) -> list[Player]:
    return [player for player, place in zip(match.players, match.places, strict=True) if place == 1]


def _in_order(match: Summary) -> list[int]:
    return sorted(range(len(match.players)), key=match.places.__getitem__)


def _draw_slip(ui: Ui, match: Summary, area: FRect) -> None:
    """Who won, what and when, and the first few places."""
    winners, first = _winners(match), _in_order(match)[:4]
    if match.ended_early:
        ui.icon("clock", (area.left + 34, area.centery), 26, theme.MUTED)
    else:
        ui.emblem(winners[0].emblem, (area.left + 34, area.centery), 44)
    left, right = area.left + 64, area.right - 8 - _SCORE * len(first)
    top, bottom = area.centery - 11, area.centery + 12
    for place, seat in enumerate(first):
        x = right + _SCORE * (place + 0.5)
        ui.emblem(match.players[seat].emblem, (x, top), 22)
        ui.text(figure(match.scores[seat]), (x, bottom + 2), theme.LABEL, "centre", _SCORE)
    if match.ended_early and match.round_word == "hand":
        result = msg("Ended early, after hand {number}", number=match.round)
    elif match.ended_early:
        result = msg("Ended early, after round {number}", number=match.round)
    elif len(winners) == 1:
        result = msg("{name} won", name=winners[0].shown_name)
    else:
        result = msg("{names} tied", names=listed([player.shown_name for player in winners]))
        if ui.text_width(result, theme.PROMPT) > right - left:
            result = plural_msg("{count} player tied", "{count} players tied", len(winners))
    ui.text(result, (left, top), theme.PROMPT, width=right - left)
    assisted = context_msg("match", "Assisted") if match.assists else None
    facts = joined(" · ", [day_phrase(match.saved), assisted, match.shown_title])
    ui.text(facts, (left, bottom), theme.CAPTION, width=right - left - 4)


def _draw_winners(ui: Ui, match: Summary, area: FRect) -> None:
    winners = _winners(match)
    size = round(min(area.height, area.width / len(winners) - 6))
    for number, player in enumerate(winners):
        x = area.centerx + (size + 6) * (number - (len(winners) - 1) / 2)
        ui.emblem(player.emblem, (x, area.centery), size, "glad")


def _draw_place(ui: Ui, match: Summary, seat: int, area: FRect) -> None:
    player, place, y = match.players[seat], match.places[seat], area.centery
    won = place == 1 and not match.ended_early
    ui.box(area, theme.CHOSEN_WASH if won else theme.STRIPE, 7)
    if won:
        ui.icon("trophy", (area.left + 19, y), 18, theme.IVORY)
    else:
        ui.text(str(place), (area.left + 19, y), theme.NOTE, "centre")
    ui.emblem(player.emblem, (area.left + 54, y), min(36, area.height - 4))
    ui.text(player.shown_name, (area.left + 80, y), theme.STRONG, width=area.width - 150)
    ui.text(figure(match.scores[seat]), (area.right - 12, y), theme.PROMPT, "right")


def _draw_nothing_yet(ui: Ui, area: FRect) -> None:
    x, y = area.center
    pictures.fan(ui, [None] * 5, (x, y - 90), 150)
    ui.text(msg("No match has been finished yet."), (x, y + 56), theme.HEADING, "centre")
    ui.text(
        msg("Each one will be kept here, with everyone's wins and best scores."),
        (x, y + 90),
        theme.BODY,
        "centre",
    )
