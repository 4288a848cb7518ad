"""The dialog in which seats change hands."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.hosting.host import AnyHost
from game.players.levels import LEVELS, Level
from game.players.rivals import OPPONENTS
from game.players.sitting import HUMAN, Player
from game.seat.question import Answer
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.lineup import remember_lineup
from scenes.options.opponents import FACES_HEIGHT, opponent_choice
from scenes.options.seat import Latecomer
from scenes.options.sharing import SHARING_HEIGHT, SharingOption, sharing_choice, sharing_option
from scenes.widgets.buttons import Entry, button, foot
from scenes.widgets.captions import level_title
from scenes.widgets.panels import dialog
from scenes.widgets.question import Question

_WIDTH, _SEAT, _BUTTON = 860, 50, 280
_WAIT = {
    "round": msg("A latecomer can sit down once this round is over."),
    "hand": msg("A latecomer can sit down once this hand is over."),
}


class StandIn(Scene):
    overlay = True

    def __init__(self, app: App, player: Player, then: Callable[[str], object]) -> None:
        super().__init__(app)
        self._player, self._then, self._level = player, then, player.stand_in or Level.REGULAR

    def draw(self, ui: Ui) -> None:
        title = msg("Who plays for {name}?", name=self._player.shown_name)
        room = dialog(ui, title, 780, FACES_HEIGHT + 96)
        opponent_choice(ui, room, LEVELS, self._level, partial(setattr, self, "_level"))
        note = msg("History will keep this match apart from the others.")
        ui.text(note, (room.centerx, room.bottom - 68), theme.NOTE, "centre")
        foot(ui, room, Entry("hand over", msg("Hand over the seat"), self._hand_over, width=280))

    def _hand_over(self) -> None:
        self.app.pop()
        self._then(self._level)


class Players(Scene):
    """A computer player can mind the seat of someone who has to leave, or give up its own to a latecomer."""

    overlay = True

    def __init__(self, app: App, host: AnyHost, open_phones: Do) -> None:
        super().__init__(app)
        self.host, self._open_phones = host, open_phones

    def draw(self, ui: Ui) -> None:
        sitting = self.host.sitting
        sharing = SHARING_HEIGHT + 22 if sitting.is_shared else 0
        room = dialog(ui, msg("Players"), _WIDTH, _SEAT * len(sitting.players) + sharing)
        for seat, name in enumerate(sitting.shown_names):
            with ui.about(name):
                self._draw_seat(ui, seat, FRect(room.left, room.top + _SEAT * seat, room.width, _SEAT - 8))
        if sitting.is_shared:
            place = FRect(room.left, room.bottom - SHARING_HEIGHT, room.width, SHARING_HEIGHT)
            ui.rule(room.left, room.right, place.top - 14)
            if sitting.opens_at_next_deal:
                sharing_choice(ui, place, "open", self._share, msg("Hands stay hidden until the next deal."))
            else:
                way = sharing_option(sitting.sharing, sitting.phones is not None)
                sharing_choice(ui, place, way, self._share)

    def _draw_seat(self, ui: Ui, seat: int, area: FRect) -> None:
        player, public = self.host.sitting.players[seat], self.host.public
        place = FRect(area.right - _BUTTON, area.top, _BUTTON, area.height)
        ui.emblem(player.emblem, (area.left + 22, area.centery), 44)
        ui.text(player.shown_name, (area.left + 56, area.centery), theme.PROMPT, width=area.width / 2 - 56)
        if player.level != HUMAN:
            wait = None if public.turn is None else _WAIT[public.rules.round_word]
            welcome = partial(self._welcome, seat)
            button(ui, place, msg("Give to a latecomer"), welcome, key=f"latecomer {seat}", refusal=wait)
            return
        hand_over = partial(self.host.hand_over, seat)
        if player.stand_in is None:
            choose = self.app.opens(StandIn, player, hand_over)
            button(ui, place, msg("Find a stand-in"), choose, key=f"seat {seat}", icon="computer")
            return
        if minder := OPPONENTS.get(player.stand_in):
            ui.emblem(minder.portrait, (place.left - 32, area.centery), 44)
        ui.text(level_title(player.stand_in), (place.left - 62, area.centery), theme.NOTE, "right")
        button(
            ui, place, msg("Take the seat back"), partial(hand_over, None), key=f"seat {seat}", icon="person"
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
                    self.app,
                    msg("Play without phones?"),
                    text,
                    [stop, Answer("keep", context_msg("phones", "Keep them"))],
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
