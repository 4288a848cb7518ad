"""The part of setup that seats the players: name cards round a table, in the order that they play."""

import math
from functools import partial

from pygame import FRect

from game.core.interface import MOST_SEATS
from game.players.sitting import HUMAN, Player
from game.seat.spoken import titled
from game.text.messages import msg
from scenes import theme
from scenes.controls.targets import Drag, Target
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.options.lineup import another_computer
from scenes.options.seat import NewPerson, SeatDialog
from scenes.paint.canvas import Point, around
from scenes.widgets.buttons import button, button_width
from scenes.widgets.captions import level_title
from scenes.widgets.choices import clicking, name_and_note, pressable_slip

# A ring of eight places, clockwise from the near one, and those that each number of seats takes.
_RING = ((0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1))
_PLACES_BY_SEAT_COUNT = ("", "0", "04", "035", "0246", "02356", "013457", "0123567", "01234567")
_WIDEST, _TALLEST, _NAME = 288, 76, theme.Style("bold", 21)


class _SeatDrag(Drag):
    """A name card under the pointer. The others make way as it goes."""

    def __init__(self, players: list[Player], seat: int, places: list[FRect], at: Point) -> None:
        self._players, self._before, self._places = players, list(players), places
        self._grip = places[seat].centerx - at[0], places[seat].centery - at[1]
        self.player: Player | None = players[seat]
        self.centre: Point = places[seat].center

    def move(self, to: Point) -> None:
        assert self.player
        self.centre = to[0] + self._grip[0], to[1] + self._grip[1]
        seat = min(
            range(len(self._places)), key=lambda each: math.dist(self._places[each].center, self.centre)
        )
        self._players[:] = self._before
        _swap(self._players, self._players.index(self.player), seat)

    def drop(self) -> None:
        self.player = None

    def cancel(self) -> None:
        self._players[:], self.player = self._before, None


def _swap(players: list[Player], one: int, other: int) -> None:
    players[one], players[other] = players[other], players[one]


class SeatingPlan:
    def __init__(self, app: App, players: list[Player], real_cards: bool = False) -> None:
        self.app, self.players, self._real_cards = app, players, real_cards
        self._moving: _SeatDrag | None = None

    def draw(self, ui: Ui, area: FRect, fewest: int) -> None:
        width, height = min(_WIDEST, (area.width - 24) / 3, 236 * ui.pen.text_scale), _TALLEST
        across, down = min(width + 50, (area.width - width) / 2), (area.height - height) / 2
        table = around(area.center, 2 * across + 90, 2 * down + 10)
        ui.glow(table.move(0, 6), theme.SHADOW, 14, 110)
        ui.wood(table, 110)
        ui.box(table.inflate(-28, -28), theme.TABLE_CLOTH, 96, theme.SHADOW, 2)
        ui.box(table.inflate(-44, -44), theme.CLEAR, 88, theme.PRINT_LINE, 1.5)
        places = [
            around((area.centerx + x * across, area.centery + y * down), width, height)
            for x, y in (_RING[int(place)] for place in _PLACES_BY_SEAT_COUNT[len(self.players)])
        ]
        self._draw_adding(ui, area.center)
        held = self._moving and self._moving.player
        for seat in sorted(range(len(places)), key=lambda seat: self.players[seat] is held):
            player, place = self.players[seat], places[seat]
            edit, pick_up = clicking(ui, partial(self._edit, seat)), partial(self._pick_up, seat, places)
            ui.add(Target(f"seat {seat}", place, edit, pick_up, ring=4))
            x, y = (ui.glide(f"{player.emblem} {n}", place.center[n], theme.SLIDE) for n in (0, 1))
            centre = self._moving.centre if self._moving and player is held else (x, y)
            self._draw_card(ui, seat, place.move_to(center=centre), len(places) > fewest and not held)
        ui.shortcut(("shift+left", "pad lb"), msg("Move the player a seat back"), partial(self._nudge, -1))
        ui.shortcut(("shift+right", "pad rb"), msg("Move the player a seat on"), partial(self._nudge, 1))

    def _draw_card(self, ui: Ui, seat: int, area: FRect, removable: bool) -> None:
        player = self.players[seat]
        card = FRect(area.left + 24, area.top, area.width - 24, area.height)
        pressable_slip(ui, f"seat {seat}", card)
        ui.emblem(player.emblem, (area.left + 34, area.centery), 70)
        with ui.on_paper():
            words = FRect(area.left + 76, area.top + 2, area.width - 76 - 26, area.height - 4)
            unnamed = msg("Add a name") if player.has_placeholder_name else ""
            note = unnamed if player.level == HUMAN else level_title(player.level)
            name_and_note(ui, words, player.shown_name, note, _NAME)
            if removable:
                corner = FRect(area.right - 32, area.top + 2, 30, 30)
                remove, name = partial(self._remove, seat), titled(player.shown_name, [msg("Remove")])
                button(ui, corner, "", remove, "quiet", key=f"remove {seat}", icon="cross", name=name)

    def _draw_adding(self, ui: Ui, centre: Point) -> None:
        if len(self.players) == MOST_SEATS:
            ui.text(msg("The table is full"), centre, theme.NOTE, "centre")
            return
        person, computer = msg("Add person"), msg("Add computer")
        place = around(centre, max(button_width(ui, each, "person") for each in (person, computer)), 40)
        if not self._real_cards:
            button(ui, place.move(0, 23), computer, self._add_computer, key="add computer", icon="computer")
            place.move_ip(0, -23)
        button(ui, place, person, self._add_person, key="add person", icon="person")

    def _pick_up(self, seat: int, places: list[FRect], at: Point) -> _SeatDrag:
        self._moving = _SeatDrag(self.players, seat, places, at)
        return self._moving

    def _nudge(self, step: int) -> None:
        scene = self.app.scene
        for seat in range(len(self.players)):
            if scene.focus in (f"seat {seat}", f"remove {seat}"):
                _swap(self.players, seat, other := (seat + step) % len(self.players))
                scene.focus = f"seat {other}"
                return
        scene.refuse(msg("Go to a player first."))

    def _edit(self, seat: int) -> None:
        self._open(SeatDialog(self.app, self.players, seat))

    def _add_person(self) -> None:
        self._open(NewPerson(self.app, self.players, len(self.players), partial(setattr, self, "players")))

    def _open(self, dialog: SeatDialog) -> None:
        dialog.offers_computer = dialog.offers_help = not self._real_cards
        self.app.push(dialog)

    def _add_computer(self) -> None:
        self.players.append(another_computer(self.players))

    def _remove(self, seat: int) -> None:
        del self.players[seat]
        self.app.scene.focus = f"seat {min(seat, len(self.players) - 1)}"
