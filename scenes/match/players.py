"""The dialog in which seats change hands."""

from functools import partial

from pygame import FRect

from game.hosting.host import AnyHost
from game.players.levels import LEVELS
from game.players.sitting import HUMAN, Player
from game.seat.question import Answer
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.lineup import remember_lineup
from scenes.options.seat import Latecomer
from scenes.options.sharing import SHARING_HEIGHT, SharingOption, sharing_choice
from scenes.widgets.buttons import button
from scenes.widgets.captions import level_title
from scenes.widgets.choices import segmented
from scenes.widgets.panels import dialog
from scenes.widgets.question import Question

_SEAT = 44
_WAIT = {
    "round": msg("A latecomer can sit down once this round is over."),
    "hand": msg("A latecomer can sit down once this hand is over."),
}


class Players(Scene):
    """A computer player can mind the seat of someone who has to leave, or give up its own to a latecomer."""

    overlay = True

    def __init__(self, app: App, host: AnyHost, open_phones: Do) -> None:
        super().__init__(app)
        self.host, self._open_phones = host, open_phones

    def draw(self, ui: Ui) -> None:
        sitting = self.host.sitting
        sharing = SHARING_HEIGHT + 22 if sitting.is_shared else 0
        room = dialog(ui, msg("Players"), 720, 34 + _SEAT * len(sitting.players) + sharing)
        line = msg("Someone has to go? A computer player can mind their seat. History will note it.")
        ui.text(line, (room.centerx, room.top + 6), theme.NOTE, "centre", room.width)
        for seat in range(len(sitting.players)):
            self._draw_seat(ui, seat, FRect(room.left, room.top + 34 + _SEAT * seat, room.width, _SEAT - 6))
        if sitting.is_shared:
            place = FRect(room.centerx - 280, room.bottom - SHARING_HEIGHT + 4, 560, SHARING_HEIGHT)
            ui.rule(room.left, room.right, place.top - 16)
            if sitting.opens_at_next_deal:
                sharing_choice(ui, place, "open", self._share, msg("Hands stay hidden until the next deal."))
            else:
                sharing_choice(
                    ui, place, sitting.sharing if sitting.phones is None else "phones", self._share
                )

    def _draw_seat(self, ui: Ui, seat: int, area: FRect) -> None:
        player, public = self.host.sitting.players[seat], self.host.public
        place = FRect(area.right - 400, area.top, 400, area.height)
        ui.emblem(player.emblem, (area.left + 18, area.centery), 36)
        ui.text(player.shown_name, (area.left + 46, area.centery), theme.PROMPT, width=236)
        ui.icon("computer" if player.bot else "person", (place.left - 20, area.centery), 18, theme.MUTED)
        if player.level == HUMAN:
            options = [
                (None, context_msg("seat", "Playing")),
                *((level, level_title(level)) for level in LEVELS),
            ]
            segmented(ui, f"seat {seat}", place, options, player.stand_in, partial(self.host.hand_over, seat))
            return
        wait = None if public.turn is None else _WAIT[public.rules.round_word]
        label = msg("Give this seat and its score to a latecomer")
        button(
            ui,
            place,
            label,
            partial(self._welcome, seat),
            key=f"latecomer {seat}",
            refusal=wait,
            style=theme.LABEL,
        )

    def _welcome(self, seat: int) -> None:
        def sit_down(players: list[Player]) -> None:
            self.host.seat_latecomer(seat, players[seat])
            remember_lineup(self.app, self.host.sitting.afresh().players)

        self.app.push(Latecomer(self.app, list(self.host.sitting.players), seat, sit_down))

    def _share(self, way: SharingOption) -> None:
        sitting = self.host.sitting
        if way == "phones":
            self.host.use_phones()
            self._open_phones()
        elif way != "open" and sitting.on_phones:
            text = msg(
                "Every phone will be cut off, and its cards will be behind the curtain on this screen."
            )
            stop = Answer("stop phones", msg("Stop using phones"), partial(self.host.share, way))
            self.app.push(
                Question(
                    self.app, msg("Play without phones?"), text, [stop, Answer("keep", msg("Keep them"))]
                )
            )
        elif way != "open":
            self.host.share(way)
        elif sitting.sharing != "open" and not sitting.opens_at_next_deal:
            text = msg(
                "From the next deal, everyone will see everyone’s cards. The hands in play stay hidden."
            )
            answers = [
                Answer("open", msg("Open them"), partial(self.host.share, way)),
                Answer("keep", msg("Keep them hidden")),
            ]
            self.app.push(Question(self.app, msg("Play with open hands?"), text, answers))
