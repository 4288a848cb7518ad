"""The final places, and who pays whom."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.catalog.titles import match_title
from game.core.coins import coins_figure, who_pays_whom
from game.core.interface import View
from game.players.sitting import HUMAN, Sitting
from game.score_pad.view import PadView
from game.seat.spoken import titled
from game.seat.standings import PLACES
from game.text.messages import Text, context_msg, joined, msg
from game.text.numbers import figure, money, round_phrase
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.table.sheets import draw_leaders_ring
from scenes.widgets.captions import level_title
from scenes.widgets.choices import clicking
from scenes.widgets.panels import BINDING, paper
from scenes.widgets.pictures import draw_coin
from scenes.widgets.text_layout import Column, line_height

_LARGEST_NAME = 36


class Places:
    def __init__(self, view: View, sitting: Sitting, choose: Callable[[int], object] | None) -> None:
        self.view, self.sitting, self._choose = view, sitting, choose

    def draw(self, ui: Ui, area: FRect, chosen: int | None, number: int | None) -> None:
        """Given a round's `number`, from 0, it has that round's scores in place of the totals."""
        view, tall = self.view, (area.height - BINDING) / self.view.seats
        title = match_title(self.sitting)
        if number is not None:
            title = round_phrase(view.rules.round_word, number + 1, None)
        with paper(ui, area, title), ui.unspoken():
            style = self._name_style(ui, area.width, tall)
            for line, seat in enumerate(sorted(range(view.seats), key=view.places.__getitem__)):
                place = FRect(area.left, area.top + BINDING - 1 + tall * line, area.width, tall)
                ui.rule(place.left, place.right, place.top)
                self._offer(ui, place.inflate(-6, -4), seat, seat == chosen)
                if number is None:
                    rank = theme.HEADING.tinted(theme.IVORY if seat in view.winners else theme.MUTED)
                    ui.text(PLACES[view.places[seat] - 1], (place.left + 31, place.centery), rank, "centre")
                self._draw_player(ui, place, seat, style)
                self._draw_score(ui, place, seat, number)

    def _offer(self, ui: Ui, area: FRect, seat: int, chosen: bool) -> None:
        if self._choose:
            key, press = f"place {seat}", clicking(ui, partial(self._choose, seat))
            ui.add(Target(key, area, press, ring=5, role="choice", on=chosen))
            if chosen or ui.lit(key):
                ui.box(area, theme.CHOSEN_WASH, 5, theme.CHOSEN_EDGE if chosen else theme.CLEAR, 1.5)

    def _name_style(self, ui: Ui, width: float, tall: float) -> theme.Style:
        """As large as the rows and the longest name allow, to be read from across a room."""
        room = width - _name_indent(tall) - _score_room(tall)
        sizes = range(round(min(_LARGEST_NAME, tall * 0.58)), int(theme.LABEL.size), -2)
        styles = (theme.PROMPT.sized(size) for size in sizes)
        names = self.sitting.shown_names
        fitting = (each for each in styles if all(ui.text_width(name, each) <= room for name in names))
        return next(fitting, theme.LABEL)

    def _draw_player(self, ui: Ui, area: FRect, seat: int, style: theme.Style) -> None:
        player, place = self.sitting.players[seat], self.view.places[seat]
        ui.speak(titled(PLACES[place - 1], [player.shown_name, figure(self.view.scores[seat])]))
        x, size = area.left + _name_indent(area.height), _face_size(area.height)
        ui.emblem(player.emblem, (x - 8 - size / 2, area.centery), size, "glad" if place == 1 else "glum")
        words = Column(ui, FRect(x, area.top, area.right - x - _score_room(area.height), area.height))
        remark, tall = joined(" · ", self._remarks(seat)), line_height(ui, style)
        if tall + words.height_of(remark, theme.CAPTION) > area.height:
            remark = ""
        words.centre((remark, theme.CAPTION), extra=tall)
        ui.text(player.shown_name, words.take(tall).midleft, style, width=words.rest.width)
        words.write(remark, theme.CAPTION)

    def _remarks(self, seat: int) -> list[Text]:
        view, level = self.view, self.sitting.players[seat].level
        remarks: list[Text] = []
        if view.scores[seat] < 0 and not view.rules.lowest_wins:
            remarks.append(msg("Owes {number}", number=-view.scores[seat]))
        if any(each.seat == seat for each in self.sitting.arrivals):
            remarks.append(msg("Joined late"))
        if isinstance(view, PadView) and seat in view.missed_rounds:
            remarks.append(msg("Left early") if seat in view.gone else msg("Missed some rounds"))
        if level != HUMAN:
            remarks.append(level_title(level))
        return remarks

    def _draw_score(self, ui: Ui, area: FRect, seat: int, number: int | None) -> None:
        style = theme.FIGURE.sized(round(min(_LARGEST_NAME + 2, area.height * 0.6)))
        centre = (area.right - _score_room(area.height) / 2 - 6, area.centery)
        if number is not None:
            points = figure(self.view.sheet[number][seat], signed=True)
            ui.text(points, centre, style.tinted(theme.SKY), "centre")
            return
        total = ui.text(figure(self.view.scores[seat]), centre, style, "centre")
        if self.view.places[seat] == 1:
            draw_leaders_ring(ui, total)


def draw_debts(ui: Ui, column: Column, view: View, sitting: Sitting) -> None:
    """At the foot of `column`, if there are any."""
    if not (debts := who_pays_whom(view.coins)):
        return
    names, worth, width = sitting.shown_names, view.coin_worth, column.rest.width
    title = msg("Who pays whom, in pretend coins")
    if worth:
        title = msg("Who pays whom, at {money} a coin", money=money(worth))
    lines = [msg("{payer} pays {payee}", payer=names[each[0]], payee=names[each[1]]) for each in debts]
    style = theme.BODY.sized(22) if len(debts) < 4 else theme.BODY.sized(16)
    tall, heading = line_height(ui, style), theme.LABEL.tinted(theme.IVORY)
    above = ui.paragraph_height(title, width - 32, heading) + 4
    with paper(ui, area := column.take_last(above + tall * len(debts) + 20, 8)):
        inside = Column(ui, area.inflate(-32, -20))
        inside.write(title, heading, 4)
        for text, (payer, payee, coins) in zip(lines, debts, strict=True):
            line = inside.take(tall)
            figures = theme.STRONG.sized(style.size).tinted(theme.COPPER_INK)
            owed = ui.text(coins_figure(coins, worth), (line.right - 24, line.centery), figures, "right")
            if ui.text_width(text, style) <= owed.left - line.left - 12:
                ui.text(text, line.midleft, style)
            else:  # their faces stand in for long names
                said = ui.text(
                    context_msg("between two faces", "pays"), (line.left + tall + 8, line.centery), style
                )
                for seat, x in ((payer, line.left), (payee, said.right + 8)):
                    ui.emblem(sitting.players[seat].emblem, (x + tall / 2, line.centery), tall - 1)
            draw_coin(ui, (line.right - 9, line.centery), 18)


def _face_size(row_height: float) -> int:
    return round(min(56, row_height * 0.82))


def _name_indent(row_height: float) -> float:
    return 66 + _face_size(row_height)


def _score_room(row_height: float) -> float:
    return min(92, row_height * 1.8)
