"""A pad whose match is over, to read or to save."""

from functools import partial

from game.catalog.titles import match_title
from game.hosting.host import Host
from game.score_pad.view import PadView
from game.seat.score_pad import captions
from game.text.dates import local
from game.text.messages import msg
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.score_pad.menu import save_pad
from scenes.score_pad.sheet import Sheet
from scenes.widgets.buttons import button, button_width
from scenes.widgets.panels import page, page_corner
from scenes.widgets.spreadsheet import SAVE_CSV


class FinishedPad(Scene):
    def __init__(self, app: App, host: Host[PadView]) -> None:
        super().__init__(app)
        self.host, self._sheet = host, Sheet(self._explain)
        record = host.finished_save and host.finished_save.record
        self._day = host.sitting.played_on or (local(record.about.saved).date() if record else app.today())

    def draw(self, ui: Ui) -> None:
        self._sheet.draw(
            ui, page(ui, msg("Scores")), match_title(self.host.sitting), self.host.snapshot(None)
        )
        save = partial(save_pad, self.app, self.host, self._day)
        button(ui, page_corner(ui, button_width(ui, SAVE_CSV)), SAVE_CSV, save, key="csv")

    def _explain(self, number: int, seat: int) -> None:
        self.app.say(captions.extras(self.host.public.rows[number - 1], seat) or msg("The scores are final."))
