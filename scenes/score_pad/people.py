"""Who is at the table: joining, leaving, and who deals."""

from functools import partial

from pygame import FRect

from game.core.errors import BadInput, GameError
from game.core.interface import MOST_SEATS
from game.hosting.host import Host
from game.players.sitting import Player
from game.score_pad.counting import read_sum
from game.score_pad.entries import Dealer, Entry, Join, Leave
from game.score_pad.view import PadView
from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.seat import Latecomer
from scenes.score_pad.asking import attempt
from scenes.table.layout import grid
from scenes.widgets.buttons import button
from scenes.widgets.choices import tile
from scenes.widgets.keypad import Keypad
from scenes.widgets.panels import dialog
from scenes.widgets.text_layout import Column

_ROW, _BUTTON = 50, 190


class PadPeople(Scene):
    overlay = True

    def __init__(self, app: App, host: Host[PadView]) -> None:
        super().__init__(app)
        self.host = host

    def draw(self, ui: Ui) -> None:
        pad, players = self.host.public, self.host.sitting.players
        column = Column(ui, dialog(ui, msg("Players"), 680, _ROW * (pad.seats + 1) + 6))
        for seat, player in enumerate(players):
            with ui.about(player.shown_name), ui.unspoken():
                self._draw_person(ui, seat, column.take(_ROW).inflate(0, -8))
        place = column.take_last(_ROW - 8).inflate(-300, 0)
        button(
            ui,
            place,
            msg("Someone joins"),
            self._add,
            key="join",
            icon="plus",
            refusal=self._refusal(),
            default=True,
        )

    def _draw_person(self, ui: Ui, seat: int, line: FRect) -> None:
        pad, player = self.host.public, self.host.sitting.players[seat]
        ui.emblem(player.emblem, (line.left + 22, line.centery), 42)
        at = (line.left + 54, line.centery)
        ui.text(player.shown_name, at, theme.PROMPT, width=line.width - 2 * _BUTTON - 80)
        last = FRect(line.right - _BUTTON, line.top, _BUTTON, line.height)
        if seat in pad.absent:
            back = self.app.opens(CatchUp, self.host, seat)
            button(ui, last, msg("Is back"), back, key=f"presence {seat}")
            return
        button(ui, last, msg("Leaves"), partial(self._write, Leave(seat)), key=f"presence {seat}")
        place = last.move(-_BUTTON - theme.GAP, 0)
        if seat == pad.dealer:
            ui.text(context_msg("note on a player", "Is dealing"), place.center, theme.NOTE, "centre")
        else:
            deals = partial(self._write, Dealer(seat, pad.round))
            button(ui, place, context_msg("button", "Deals"), deals, key=f"dealer {seat}")

    def _refusal(self) -> Text | None:
        pad = self.host.public
        if pad.seats == MOST_SEATS:
            return msg("The table is full")
        if pad.has_no_more_rounds:
            return msg("There is no round left to join.")
        return msg("Finish writing round {round} first.", round=pad.round) if pad.rows[-1].is_begun else None

    def _write(self, entry: Entry) -> None:
        attempt(self.app, partial(self.host.write, entry))

    def _add(self) -> None:
        def named(players: list[Player]) -> None:
            self.app.push(WhereTheySit(self.app, self.host, players[-1]))

        players = list(self.host.sitting.players)
        latecomer = Latecomer(self.app, players, len(players), named)
        latecomer.offers_help = False
        self.app.push(latecomer)


class WhereTheySit(Scene):
    """It decides the order of the columns, and so of the deal."""

    overlay = True

    def __init__(self, app: App, host: Host[PadView], person: Player) -> None:
        super().__init__(app)
        self.host, self.person = host, person

    def draw(self, ui: Ui) -> None:
        players, present = self.host.sitting.players, self.host.public.present
        title = msg("Who plays just before {name}?", name=self.person.shown_name)
        room = dialog(ui, title, 760, 120 if len(present) <= 4 else 250)
        for seat, place in zip(present, grid(room, len(present), min(4, len(present)), 10), strict=True):
            tile(ui, f"after {seat}", place, partial(self._sit, seat + 1), default=seat == present[-1])
            ui.emblem(players[seat].emblem, (place.centerx, place.top + 44), 68)
            ui.text(
                players[seat].shown_name,
                (place.centerx, place.bottom - 22),
                theme.STRONG,
                "centre",
                place.width - 8,
            )

    def _sit(self, seat: int) -> None:
        self.app.pop()
        self.app.push(CatchUp(self.app, self.host, seat, self.person))


class CatchUp(Keypad):
    """For a new `person` in that seat, or else for whoever is coming back to it."""

    def __init__(self, app: App, host: Host[PadView], seat: int, person: Player | None = None) -> None:
        points = host.public.catch_up(None if person else seat)
        super().__init__(app, str(points), msg("Points"))
        self.host, self.seat, self.person = host, seat, person
        self.title = msg("Points for the rounds missed")
        name = (person or host.sitting.players[seat]).shown_name
        self.about = (
            msg("With {points}, {name} is level with whoever is last.", points=points, name=name)
            if points
            else msg("They are added to {name}’s total.", name=name)
        )

    def use(self, text: str) -> None:
        join = Join(self.seat, sum(read_sum(text)))
        try:
            if self.person:
                self.host.add_to_pad(self.person, join)
                self.app.data.change_people(lambda people: people.seated(self.host.sitting.players))
            else:
                self.host.write(join)
        except GameError as error:
            raise BadInput(error.message) from None
        self.app.pop()
