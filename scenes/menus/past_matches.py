"""A list of finished matches, and the sheet that one of them opens."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.core.errors import GameError
from game.hosting.host import AnyHost, host_saved
from game.seat.standings import ENDED_EARLY, PLACES
from game.storage.summary import Summary
from game.text.dates import day_phrase
from game.text.lists import listed
from game.text.messages import Message, joined, msg, plural_msg, sentences
from game.text.numbers import figure
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.launch import standings, start_match
from scenes.widgets.buttons import Entry, button_width, foot
from scenes.widgets.captions import assists_phrase, date_phrase, deal_sentence
from scenes.widgets.choices import clicking, columns, pressable_slip
from scenes.widgets.panels import sheet
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column, first_to_fit, line_height

_WINNER, _FACE, _PLACE_ROW, _MOST_IN_A_COLUMN = 48, 34, 52, 4


class MatchList:
    def __init__(self, app: App) -> None:
        self.app, self._scroll = app, Scroll("matches")

    def row_height(self, ui: Ui) -> float:
        return max(64, line_height(ui, theme.PROMPT, theme.NOTE) + 16)

    def draw(self, ui: Ui, area: FRect, matches: Sequence[Summary]) -> None:
        def draw_row(row: int, place: FRect) -> None:
            key, slip = f"match {row}", place.move_to(height=place.height - 7)
            press = clicking(ui, self.app.opens(PastMatch, matches[row]))
            ui.add(Target(key, slip, press, default=row == self._scroll.first, ring=4))
            pressable_slip(ui, key, slip)
            with ui.on_paper():
                _draw_slip(ui, matches[row], slip)

        self._scroll.draw(ui, area, len(matches), self.row_height(ui), draw_row)


class PastMatch(Scene):
    overlay = True

    def __init__(self, app: App, match: Summary) -> None:
        super().__init__(app)
        self.match = match

    def draw(self, ui: Ui) -> None:
        match, order = self.match, _in_order(self.match)
        across = 1 if len(order) <= _MOST_IN_A_COLUMN else 2
        down, width = math.ceil(len(order) / across), 860 if across > 1 else 700
        notes = sentences(
            msg("Played with real cards on {date}.", date=day_phrase(match.saved))
            if match.real_cards
            else msg("Finished on {date}.", date=date_phrase(match.saved)),
            ENDED_EARLY if match.ended_early else None,
            assists_phrase(match.assists) if match.assists else None,
            None if match.seed is None else deal_sentence(match.seed),
        )
        below = ui.paragraph_height(notes, width, theme.NOTE) + 24 + theme.BUTTON_HEIGHT
        with sheet(ui, match.shown_title, width, _PLACE_ROW * down + below) as room:
            column = Column(ui, room, "centre")
            places = columns(column.take(_PLACE_ROW * down, 10), across)
            for at, seat in enumerate(order):
                line = places[at // down].move(0, _PLACE_ROW * (at % down)).move_to(height=_PLACE_ROW - 4)
                _draw_place(ui, match, seat, line)
            column.write(notes, theme.NOTE)
            entries = (
                Entry("play these cards again", msg("Play these cards again"), self._play_again),
                Entry("open", msg("Standings and review"), self._open),
            )
            offered = [Entry("open", msg("Standings"), self._open)] if match.real_cards else entries
            foot(ui, room, *(each._replace(width=button_width(ui, each.label)) for each in offered))

    def _load(self) -> AnyHost | None:
        self.app.pop()
        try:
            host = host_saved(self.match.id, self.app.data, self.app.worker)
        except GameError as error:
            self.refuse(error.message)
        else:
            host.close()
            if host.public.finished:
                return host
            self.refuse(
                msg("That match’s record stops before the end, so it is now with the unfinished ones.")
            )
        self.app.scene.uncovered()
        return None

    def _open(self) -> None:
        if host := self._load():
            self.app.push(standings(self.app, host))

    def _play_again(self) -> None:
        if host := self._load():
            again, (seed, rules, _) = host.sitting.afresh(), host.ending()
            start_match(self.app, rules, again, seed)


def _in_order(match: Summary) -> list[int]:
    return sorted(range(len(match.players)), key=match.places.__getitem__)


def _results(match: Summary) -> list[Message]:
    """The longest first."""
    if match.ended_early and match.round_word == "hand":
        return [msg("Ended early, after hand {number}", number=match.round)]
    if match.ended_early:
        return [msg("Ended early, after round {number}", number=match.round)]
    names = [each.shown_name for each, place in zip(match.players, match.places, strict=True) if place == 1]
    if names[1:]:
        counted = plural_msg("{count} player tied", "{count} players tied", len(names))
        return [msg("{names} tied", names=listed(names)), counted]
    return [msg("{name} won", name=names[0])]


def _draw_slip(ui: Ui, match: Summary, area: FRect) -> None:
    """Who won, what and when, and as many of the scores as there is room for."""
    order, centre = _in_order(match), (area.left + 10 + _WINNER / 2, area.centery)
    if match.ended_early:
        ui.icon("clock", centre, 30, theme.MUTED)
    else:
        ui.emblem(match.players[order[0]].emblem, centre, _WINNER, "glad")
    left, right = area.left + _WINNER + 20, area.right - 8
    day = joined(" · ", [day_phrase(match.saved), msg("Real cards") if match.real_cards else None])
    result = first_to_fit(ui, _results(match), theme.PROMPT, (right - left) * 0.6)
    facts = first_to_fit(ui, [joined(" · ", [match.shown_title, day]), day], theme.NOTE, right - left)
    top = ui.text(result, (left, area.centery - line_height(ui, theme.NOTE) / 2), theme.PROMPT)
    bottom = ui.text(facts, (left, area.centery + line_height(ui, theme.PROMPT) / 2), theme.NOTE)
    step = _FACE + 14 + ui.text_width("000", theme.PROMPT)
    shown = order[: max(0, int((right - max(top.right, bottom.right) - 16) / step))]
    for at, seat in enumerate(shown):
        x = right - step * (len(shown) - at)
        ui.emblem(match.players[seat].emblem, (x + _FACE / 2, area.centery), _FACE)
        ui.text(figure(match.scores[seat]), (x + _FACE + 4, area.centery), theme.PROMPT)


def _draw_place(ui: Ui, match: Summary, seat: int, area: FRect) -> None:
    player, place, y = match.players[seat], match.places[seat], area.centery
    won = place == 1 and not match.ended_early
    ui.box(area, theme.CHOSEN_WASH if won else theme.STRIPE, 7)
    ui.text(PLACES[place - 1], (area.left + 26, y), theme.LABEL.tinted(theme.MUTED), "centre")
    ui.emblem(player.emblem, (area.left + 72, y), 42, "glad" if won else "calm")
    score = ui.text(figure(match.scores[seat]), (area.right - 10, y), theme.FIGURE, "right")
    ui.text(player.shown_name, (area.left + 100, y), theme.STRONG, width=score.left - area.left - 106)
