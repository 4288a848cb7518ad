"""What the daily deal, the ladder and the puzzles share: whose progress they show, and their matches."""

from collections.abc import Callable
from concurrent.futures import Future, wait

from pygame import FRect

from game.core.errors import GameError
from game.hosting.host import AnyHost, host_saved
from game.players.sitting import HUMAN, Player
from game.storage.data_folder import Matches
from game.text.messages import Message, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.games import screens_for
from scenes.match.launch import MatchMode
from scenes.options.lineup import lineup_alone, remember_person
from scenes.options.seat import NewPerson
from scenes.paint.canvas import around
from scenes.widgets.choices import tile
from scenes.widgets.panels import page, page_area
from scenes.widgets.ranges import progress_bar

_ASKED = "who plays alone"  # in the settings' `seen`
_UNNOTICED_SECONDS = 0.08
_PERSON = 200


class WhoPlays(NewPerson):
    offers_computer = False

    def __init__(self, app: App, person: Player, then: Callable[[Player], object]) -> None:
        super().__init__(app, [], 0, lambda players: then(players[0]), person)
        self.title = msg("Whose progress is this?")


class SoloPage(Scene):
    title: Message

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.matches: Matches | None = None
        self._reading: Future[Matches] | None = None
        self.uncovered()

    def follow(self, matches: Matches) -> None:
        """The person or their matches may have changed."""

    def draw_body(self, ui: Ui, room: FRect) -> None:
        raise NotImplementedError

    def uncovered(self) -> None:
        self.person = next(player for player in lineup_alone(self.app) if player.level == HUMAN)
        self.matches, self._reading = None, self.app.data.list_matches()
        wait([self._reading], _UNNOTICED_SECONDS)
        self._take_matches()

    def update(self, seconds: float) -> None:
        self._take_matches()
        if _ASKED not in self.app.settings.seen:
            self.app.mark_seen(_ASKED)
            if self.person.has_placeholder_name:
                self._ask_who()

    def draw(self, ui: Ui) -> None:
        room, area = page(ui, self.title), page_area(ui)
        width = max(_PERSON, ui.text_width(self.person.shown_name, theme.LABEL) + 80)
        place = FRect(area.right - width, area.top, width, 42)
        tile(ui, "person", place, self._ask_who)
        ui.emblem(self.person.emblem, (place.left + 23, place.centery), 32)
        ui.text(self.person.shown_name, (place.left + 46, place.centery), theme.LABEL)
        ui.icon("pencil", (place.right - 17, place.centery), 15, theme.MUTED)
        if self.matches:
            self.draw_body(ui, room)
        else:
            progress_bar(
                ui, around(room.center, 280, 40), msg("Reading your matches"), self.app.data.listing_progress
            )

    def open(self, match_id: Callable[[], str]) -> AnyHost | None:
        """The match is asked for only now, since another copy of the game may have begun or ended it."""
        try:
            return host_saved(match_id(), self.app.data, self.app.worker)
        except GameError as error:
            self.refuse(error.message)
            self.uncovered()
            return None

    def _ask_who(self) -> None:
        def use(person: Player) -> None:
            remember_person(self.app, person)
            self.uncovered()

        self.app.push(WhoPlays(self.app, self.person, use))

    def _take_matches(self) -> None:
        if self._reading:
            self.app.refresh()
            if self._reading.done():
                self.matches, self._reading = self._reading.result(), None
                self.follow(self.matches)


class ChallengeMode(MatchMode):
    """Its table lies over the page that it was begun from, and `finished` is what follows there."""

    def __init__(self, app: App, host: AnyHost, finished: Callable[[AnyHost], Scene]) -> None:
        super().__init__(app, host)
        self.table, self._finished = screens_for(host.public).table(app, host, self), finished

    def finish(self) -> None:
        self.app.pop()
        self.app.push(self._finished(self.host))
