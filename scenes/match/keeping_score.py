"""The score pad among its phones."""

from collections.abc import Callable

from game.hosting.host import Host
from game.score_pad.view import PadView
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.match.code import draw_join_code
from scenes.match.lobby import Lobby
from scenes.match.phones import Phones
from scenes.score_pad.pad import ScorePad


class KeepingScore(ScorePad):
    def __init__(self, app: App, host: Host[PadView], phones: Phones, finish: Callable[[], object]) -> None:
        super().__init__(app, host, finish, self._open_lobby)
        self.phones = phones

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.phones.ask_about_request()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        draw_join_code(ui, self.phones)

    def close(self) -> None:
        self.phones.leave(self)
        self.host.close()

    def _open_lobby(self) -> None:
        self.host.use_phones()
        self.app.push(Lobby(self.app, self.phones))
