"""The half of a table that follows the host: whose seat is showing, and when the match goes on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from game.core.errors import IllegalMove
from game.core.interface import Events, Move, V
from game.hosting.host import Host
from game.hosting.snapshot import Snapshot
from game.seat.description import Pile
from game.seat.games import seat_type
from game.seat.question import Answer
from game.seat.seat import Seat
from game.text.messages import Text, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.paint.easing import LONG_AGO
from scenes.table.announcer import Announcer
from scenes.table.count import Count
from scenes.table.curtain import Curtain
from scenes.table.move_delay import MoveDelay
from scenes.table.narration import HAND_KEY, Narration
from scenes.table.reactions import ReactionTimer
from scenes.table.speech import Speech
from scenes.table.sprites import Sprites
from scenes.table.table_mode import TableMode
from scenes.widgets.question import Illustration, Question


class HostFollower(Scene, Generic[V]):
    """A game's own table sets up its state before calling `__init__`."""

    looks_after_deal = False  # for a game in which a person's turn may never show them their cards

    def __init__(self, app: App, host: Host[V], mode: TableMode) -> None:
        super().__init__(app)
        self.host, self.mode = host, mode
        self.sprites = Sprites()
        self.announcer = Announcer(app)
        self.curtain = Curtain(app, mode.own_seat, host.look, self.follow, self.announcer.advise)
        self.narration = Narration(app, self.curtain)
        self.count: Count | None = None  # once a round is over
        self.reactions = ReactionTimer(app, host)
        self.speech = Speech(app, host)
        self._seats: dict[int | None, Seat[V]] = {}
        self.seat = self._seat(None)  # the one that is showing
        self.snapshot = self.seat.snapshot
        self.delay = MoveDelay(app, theme.ROUND_END_PAUSE if self.view.round else theme.CUT_PAUSE)
        self.shuffled_at = self.won_at = self.moved_at = LONG_AGO
        self._changes_seen, self._was_dealing = -1, False
        self.follow()

    # What a game's table provides.

    def settle(self, before: Snapshot[V]) -> None:
        """There is a new snapshot."""

    def react(self, events: Events) -> float:
        """Sounds and banners for what has just happened. Returns the seconds to pause after it."""
        raise NotImplementedError

    def focus_on(self, move: Move) -> None:
        """A hint has come: make its move the one that the next press would make."""

    def illustrate(self, move: Move) -> Illustration | None:
        return None

    @property
    def winner(self) -> int | None:
        """Who has gone out in this round."""
        raise NotImplementedError

    def cards_left(self, seat: int) -> int:
        """At the end of a round."""
        raise NotImplementedError

    # Following the host.

    @property
    def view(self) -> V:
        return self.snapshot.view

    @property
    def my_turn(self) -> bool:
        return self.snapshot.my_turn

    @property
    def has_phones(self) -> bool:
        """Then this screen is watched from across a room."""
        return self.snapshot.sitting.phones is not None

    @property
    def dealing(self) -> bool:
        return self.app.now < self.sprites.dealt_by

    @property
    def why_secret(self) -> Text:
        if not self.narration.is_secret or self.view.seat is None:
            return ""
        name = self.snapshot.names[self.view.seat]
        return msg(
            "{name}’s cards are showing. If they are yours, press {key} to hear them.",
            name=name,
            key=HAND_KEY,
        )

    def follow(self) -> None:
        """Take a new snapshot, for whoever may be looking."""
        before = self.snapshot
        self._choose_seat()
        self.seat.follow()
        self.snapshot, self._changes_seen = self.seat.snapshot, self.host.changes
        moved, looker_changed = self.snapshot.position != before.position, self.view.seat != before.view.seat
        if moved:
            self._show_move(before)
        if moved or looker_changed:
            self.curtain.unsettle()
            self.announcer.clear_remark()
        if looker_changed:
            self.focus = None
            if self.view.seat is None and self.curtain.in_use:
                self.app.play_sound("chime")
        if self.curtain.waiting_for is not None or (looker_changed and self.curtain.browsing):
            self.focus = "hide" if self.curtain.browsing else "lift"
        if self.view.turn is not None or not self.view.round:
            self.count = None
        elif self.count is None:
            self._begin_count(self.app.now + self.delay.wait if moved else LONG_AGO)
        self.reactions.follow(self.snapshot.waiting.reactions)
        self.settle(before)
        self.narration.follow(before, self.seat)
        if (advice := self.snapshot.advice) and advice is not before.advice:
            self.announcer.clear_remark()
            self.focus_on(advice.move)
        self.app.refresh()

    def catch_up(self) -> None:
        if self.host.changes != self._changes_seen:
            self.follow()

    def update(self, seconds: float) -> None:
        self.catch_up()  # a phone may have moved, and that move must be left to be seen
        self.announcer.update()
        self.reactions.update()
        self.speech.update()
        if self.dealing:
            self.speech.wait()
        else:
            self.delay.wait -= seconds
        if self._was_dealing != self.dealing:
            self._was_dealing = self.dealing
            self.curtain.unsettle()
            self.app.refresh()
        self.host.update(self.delay.due)
        self.catch_up()
        if not self.dealing:
            self.seat.hint_unasked()
        if self.count:
            self.count.update()
            self.host.count(seat for seat in range(self.view.seats) if not self.count.written(seat))
        elif self.view.turn is None and self.delay.due:
            self.deal()
        self.mode.update()

    def uncovered(self) -> None:
        self.curtain.unsettle()
        self.follow()

    def close(self) -> None:
        self.mode.close()
        self.host.close()

    def _choose_seat(self) -> None:
        public = self.host.public
        if self.looks_after_deal and public.round > self.view.round and public.turn is not None:
            self.curtain.line_up((public.turn + 1 + step) % public.seats for step in range(public.seats))
        self.curtain.follow(self.host.sitting, public.turn)
        self.host.wait_for_look(self.curtain.looker)
        for number in self.host.sitting.on_phones:  # a phone may lay its hand out anew
            self._seats.pop(number, None)
        self.seat = self._seat(self.curtain.viewer)
        reader = self.curtain.waiting_for if self.curtain.viewer is None else self.curtain.viewer
        self.reader_language = ""
        if self.curtain.in_use and reader is not None:
            self.reader_language = self.app.data.people.of(self.host.sitting.players[reader]).language

    def _seat(self, number: int | None) -> Seat[V]:
        if number not in self._seats:
            self._seats[number] = seat_type(self.host.public)(self.host, number, self.app.data, self.mode)
        return self._seats[number]

    def places_aloud(self) -> Sequence[Pile]:
        """While a hand is secret, as an onlooker sees them: with no hint, and no unfinished lay-off."""
        seat = self.seat
        if self.narration.is_secret:
            seat = self._seat(None)
            seat.follow()
        return seat.describe().places

    def _begin_count(self, at: float) -> None:
        view = self.view
        first = view.left_of(view.dealer) if self.winner is None else self.winner
        order = [(first + step) % view.seats for step in range(view.seats)]
        pace = self.app.pace * (theme.WATCHED_COUNT if self.has_phones else 1)
        self.count = Count(self.app, {seat: self.cards_left(seat) for seat in order}, view.paid, at, pace)
        self.focus = "next"

    def _show_move(self, before: Snapshot[V]) -> None:
        view, pause = self.view, theme.COMPUTER_PAUSE
        if view.round != before.view.round:
            self.shuffled_at = self.app.now
            self.sprites.clear(self.app.now + (theme.TRAVEL + theme.SHUFFLE) * self.app.pace, view.round == 1)
            self.app.play_sound("shuffle")
        if self.snapshot.moves_made > before.moves_made:
            pause, self.moved_at = self.react(self.snapshot.since(before)), self.app.now
            self.speech.follow(before, self.snapshot)
        self.delay.pause(pause, before, self.snapshot)

    # Acting.

    def press(self, key: str) -> None:
        """Something in the seat's description."""
        self.attempt(partial(self.seat.press, key))

    def do(self, action: Callable[[], object]) -> None:
        """The end of a drag, or anything else that has no key."""
        self.attempt(partial(self.seat.do, action))

    def attempt(self, action: Callable[[], object]) -> None:
        """Show what comes of it: a refusal, a question, or the table as it now is."""
        self.announcer.clear_remark()
        try:
            action()
        except IllegalMove as refusal:
            self.refuse(refusal.message)
            return
        self.catch_up()
        if (ask := self.seat.question) is not None:
            answers = [
                Answer(key, label, partial(self.press, f"answer {key}")) for key, label, _ in ask.answers
            ]
            picture = self.illustrate(ask.shows) if ask.shows else None
            self.app.push(_SeatQuestion(self.app, ask.title, ask.text, answers, picture, self.seat))

    def deal(self) -> None:
        self.do(self.host.deal)

    def hurry(self) -> None:
        self.delay.hurry(self.view.turn)
        self.sprites.hurry()
        self.announcer.clear_banner()
        self.shuffled_at = self.won_at = LONG_AGO
        if self.count:
            self.count.hurry()

    def touch(self) -> None:
        """A card has been chosen or picked up."""
        self.play_hand_sound("pick")
        self.announcer.clear_banner()

    def play_hand_sound(self, name: str) -> None:
        """Not behind the curtain, where the others would hear a meld being made, or a choice."""
        if not self.curtain.in_use:
            self.app.play_sound(name)

    def refuse(self, reason: Text) -> None:
        self.app.play_sound("refuse")
        self.announcer.warn(reason)


class _SeatQuestion(Question):
    def __init__(
        self,
        app: App,
        title: Text,
        text: Text,
        answers: list[Answer],
        picture: Illustration | None,
        seat: Seat[V],
    ) -> None:
        super().__init__(app, title, text, answers, picture)
        self._dismiss = partial(seat.press, "dismiss")

    def back(self) -> None:
        self._dismiss()
        super().back()
