"""The table that every game is played on: it shows a host's snapshots, and sends it what is pressed."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from pygame import FRect

from game.core.cards import Card
from game.core.errors import IllegalMove
from game.core.interface import Events, Move, V
from game.hosting.host import Host
from game.hosting.snapshot import Snapshot
from game.players.sitting import Help
from game.seat.question import Ask
from game.text.messages import Text
from scenes import theme
from scenes.controls.targets import Do, Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.paint.easing import LONG_AGO
from scenes.rules.book import Rulebook
from scenes.table.announcer import Announcer, Tone
from scenes.table.buttons import Assists, draw_bar, draw_onward
from scenes.table.close_up import CloseUp, CloseUpCards
from scenes.table.count import Count
from scenes.table.curtain import Curtain
from scenes.table.layout import Layout, table_layout
from scenes.table.move_delay import MoveDelay
from scenes.table.score_pad import Account, draw_pad
from scenes.table.seats import Seat, Seats
from scenes.table.sheets import Log, ScoreSheet
from scenes.table.sprites import Sprites
from scenes.table.table_mode import TableMode
from scenes.widgets.buttons import Entry, button
from scenes.widgets.question import Illustration, Question


class TableScene(Scene, Generic[V]):
    """A game's own table adds its cards and buttons. It sets up its state before calling `__init__`."""

    layout: Layout  # as last drawn
    hand_height = 138
    looks_after_deal = False  # for a game in which a person's turn may never show them their cards

    def __init__(self, app: App, host: Host[V], table_mode: TableMode) -> None:
        super().__init__(app)
        self.host, self.table_mode = host, table_mode
        self.sprites = Sprites()
        self.announcer = Announcer(app)
        self.curtain = Curtain(app, table_mode.own_seat, host.look, self.follow, self.announcer.advise)
        self.assists = Assists(host, table_mode, self.announcer, self.do)
        self.close_up = CloseUp()
        self.count: Count | None = None  # once a round is over
        self.snapshot = host.snapshot(None)
        self.pace = MoveDelay(app, theme.ROUND_END_PAUSE if self.view.round else theme.CUT_PAUSE)
        self.shuffled_at = self.won_at = LONG_AGO
        self._last_seating: Seats | None = None
        self._changes_seen, self._was_dealing = -1, False
        self.follow()

    # What a game's table provides.

    def settle(self, before: Snapshot[V]) -> None:
        """There is a new snapshot: work out whatever is too slow to work out in every frame."""

    def react(self, events: Events) -> float:
        """Sounds and banners for what has just happened. Returns the seconds to pause after it."""
        raise NotImplementedError

    def draw_game(self, ui: Ui, seating: Seats) -> dict[str, CloseUpCards]:
        """Returns whatever else can be pointed at for a close look, by the keys of its targets."""
        raise NotImplementedError

    def prompt(self, name: str) -> str:
        """What the player in turn, who is called `name`, can do."""
        raise NotImplementedError

    def headline(self) -> str:
        """How the round ended."""
        raise NotImplementedError

    def seat_of(self, seat: int, score: int) -> Seat:
        raise NotImplementedError

    @property
    def winner(self) -> int | None:
        """Who has gone out in this round."""
        raise NotImplementedError

    def dealing_prompt(self) -> str:
        return "" if self.announcer.has_banner else "Dealing…"

    def own_layout(self, layout: Layout) -> Layout:
        """For a game, or a moment in it, that needs the room shared out differently."""
        return layout

    @property
    def account(self) -> Account:
        """What the round's scores are made of, where the cards left on the table do not show it."""
        return {}

    def is_wild(self, card: Card) -> bool:
        return False

    def point_at(self, move: Move) -> None:
        """A hint has come: make its move the one that the next press would make."""

    def illustrate(self, move: Move) -> Illustration | None:
        return None

    def needs_curtain(self) -> bool:
        return True

    def shown_scores(self) -> tuple[int, ...]:
        """As far as the count has got."""
        return self.count.so_far(self.view)[0] if self.count else self.view.scores

    # Following the host.

    @property
    def view(self) -> V:
        return self.snapshot.view

    @property
    def my_turn(self) -> bool:
        return self.snapshot.my_turn

    @property
    def shared(self) -> bool:
        return self.snapshot.sitting.is_shared and self.table_mode.own_seat is None

    @property
    def all_on_phones(self) -> bool:
        """Then no hand is ever shown here, and the table has all the room."""
        return self.snapshot.sitting.phones is not None and not self.snapshot.sitting.at_screen

    @property
    def help(self) -> Help:
        return self.assists.help(self.snapshot)

    @property
    def round_table(self) -> tuple[int, ...]:
        """The seats that are not the near one. At a shared screen that is all, so that no place moves."""
        seat, seats = self.view.seat, self.view.seats
        if self.shared or seat is None:
            return tuple(range(seats))
        return tuple((seat + step) % seats for step in range(1, seats))

    @property
    def dealing(self) -> bool:
        return self.app.now < self.sprites.dealt_by

    @property
    def cleared(self) -> bool:
        """Whether the middle has made way for the score pad, which otherwise lies where a hand would."""
        return (
            self.count is not None
            and self.count.begun
            and (self.all_on_phones or self.view.seat is not None or bool(self.account))
        )

    @property
    def hand_is_bare(self) -> bool:
        """Whether the near seat has gone out, and left room for a ribbon."""
        return self.winner is not None and self.winner == self.view.seat

    def whose(self, name: str) -> str:
        """How a prompt addresses the person in turn."""
        return f"{name}’s" if self.shared else "Your"

    def follow(self) -> None:
        """Take a new snapshot, for whoever may be looking."""
        public = self.host.public
        if self.looks_after_deal and public.round > self.view.round and public.turn is not None:
            self.curtain.line_up((public.turn + 1 + step) % public.seats for step in range(public.seats))
        self.curtain.follow(self.host.sitting, public.turn)
        self.host.wait_for_look(self.curtain.looker)
        before, self.snapshot = self.snapshot, self.host.snapshot(self.curtain.viewer)
        self._changes_seen, advice = self.host.changes, self.snapshot.advice
        moved, looker_changed = self.snapshot.position != before.position, self.view.seat != before.view.seat
        if moved:
            self._show_move(before)
        if moved or looker_changed:
            self.curtain.unsettle()
            self.announcer.clear_remark()
        if looker_changed:
            self.focus = None
            if self.view.seat is None and self.curtain.peeking:
                self.app.play_sound("chime")
        if self.curtain.waiting_for is not None or (looker_changed and self.curtain.browsing):
            self.focus = "hide" if self.curtain.browsing else "lift"
        if self.view.turn is not None or not self.view.round:
            self.count = None
        elif self.count is None:
            self._begin_count(self.app.now + self.pace.wait if moved else LONG_AGO)
        self.settle(before)
        if news := self.snapshot.rule_news(before):
            self.announcer.advise(news)
        if advice and advice is not before.advice:
            self.announcer.advise(advice.reason)
            self.point_at(advice.move)
        self.app.refresh()

    def update(self, seconds: float) -> None:
        self.announcer.update()
        if not self.dealing:
            self.pace.wait -= seconds
        if self._was_dealing != self.dealing:
            self._was_dealing = self.dealing
            self.curtain.unsettle()
            self.app.refresh()
        self.host.update(self.pace.due)
        self._catch_up()
        if not self.dealing:
            self.assists.hint_unasked(self.snapshot)
        if self.count:
            self.count.update()
            self.host.count(seat for seat in range(self.view.seats) if not self.count.written(seat))
        elif self.view.turn is None and self.pace.due:
            self.deal()
        self.table_mode.update()

    def uncovered(self) -> None:
        self.curtain.unsettle()
        self.follow()

    def close(self) -> None:
        self.table_mode.close()
        self.host.close()

    def _catch_up(self) -> None:
        if self.host.changes != self._changes_seen:
            self.follow()

    def _begin_count(self, at: float) -> None:
        view = self.view
        first = view.left_of(view.dealer) if self.winner is None else self.winner
        order = [(first + step) % view.seats for step in range(view.seats)]
        self.count = Count(self.app, {seat: len(self.seat_of(seat, 0).left) for seat in order}, view.paid, at)
        self.focus = "next"

    def _show_move(self, before: Snapshot[V]) -> None:
        view, pause = self.view, theme.COMPUTER_PAUSE
        if view.round != before.view.round:
            self.shuffled_at = self.app.now
            self.sprites.clear(self.app.now + (theme.TRAVEL + theme.SHUFFLE) * self.app.pace, view.round == 1)
            self.app.play_sound("shuffle")
        if self.snapshot.moves_made > before.moves_made:
            pause = self.react(self.snapshot.since(before))
        self.pace.pause(pause, before, self.snapshot)

    # Acting.

    def do(self, action: Callable[[], object]) -> None:
        """Carry out a press, and show what came of it: a refusal, a question, or the table as it now is."""
        try:
            outcome = action()
        except IllegalMove as refusal:
            self.refuse(str(refusal))
            return
        self._catch_up()
        if isinstance(outcome, Ask):
            answers = [
                each._replace(then=each.then and partial(self.do, each.then)) for each in outcome.answers
            ]
            picture = self.illustrate(outcome.shows) if outcome.shows else None
            self.app.push(Question(self.app, outcome.title, outcome.text, answers, picture))

    def deal(self) -> None:
        self.do(self.host.deal)

    def _go_on(self) -> None:
        """From the end of a round: one press hurries the count, and one more deals."""
        if self.count and not self.count.done:
            self.hurry()
        elif self.table_mode.onward(self.view)[1]:
            self.table_mode.finish()
        else:
            self.deal()

    def hurry(self) -> None:
        self.pace.hurry(self.view.turn)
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
        self.announcer.object(reason)

    def back(self) -> None:
        if self.curtain.holds_up_play:
            self.curtain.offer(*self.curtain.queue * self.curtain.browsing)
        else:
            self.curtain.hide()
            self.table_mode.open_menu()

    def _open(self, screen: Callable[[App, Snapshot[V]], Scene]) -> None:
        """Show something that everyone may lean in to read, so the hand goes down first."""
        self.curtain.put_down()
        self.app.push(screen(self.app, self.snapshot))

    # Drawing.

    def draw(self, ui: Ui) -> None:
        self._catch_up()  # a dialog above may have changed who may look
        hand_height = 0 if self.all_on_phones else self.hand_height
        usual = table_layout(ui.area.width, ui.area.height, self.round_table, hand_height)
        self.layout = layout = self.own_layout(usual)
        waits = self.snapshot.waits_for_person and not self.dealing
        press = self.announcer.clear_banner if waits else self.hurry
        ui.add(Target("table", ui.area, press, focusable=False, repeats=True))
        if not self.view.round:  # so that Enter hurries the cut, and opens nothing
            ui.add(Target("wait", layout.prompt, self.hurry, default=True, ring=None))
        rules = partial(self._open, lambda app, shot: Rulebook(app, shot.view.rules, shot.sitting.title))
        ui.shortcut(("f1",), "Rules in pictures", rules)
        seating = self._seating()
        seating.draw_under(ui)
        log = Entry("log", "Log", partial(self._open, Log), "book", ("l",))
        menu = self.table_mode.way_out or Entry("menu", "Menu", self.back, "menu", ("m", "pad start"))
        draw_bar(
            ui,
            layout.bar,
            ui.word(self.table_mode.heading(self.view)),
            *self.assists.entries(self.snapshot),
            log,
            menu,
        )
        hurry = self.hurry if self.dealing else None
        self.curtain.draw(ui, layout.hand, self.snapshot, self.needs_curtain(), hurry)
        exhibits = seating.exhibits(ui, press)
        exhibits |= self.draw_game(ui, seating)
        if self.table_mode.keeps_score:
            self._draw_pad(ui)
        if self.all_on_phones:
            place = FRect(layout.buttons.topleft, (120, layout.buttons.height))
            button(ui, place, "Phones", self.table_mode.open_phones, key="phones", icon="phone")
        if self.count:
            seating.draw_coins(ui, self.count)
            label, review = str(self.table_mode.onward(self.view)[0]), self.table_mode.open_review
            label = label if self.count.done else "Skip the count"
            draw_onward(ui, layout.buttons, ui.word(label), self._go_on, partial(review, self.view.round - 1))
        tone: Tone = "result" if self.count else "urgent" if waits else "quiet"
        self.announcer.draw(ui, layout, self._prompt(), tone, self.hand_is_bare)
        self.table_mode.draw(ui)
        self.close_up.draw(ui, exhibits, self.is_wild)

    def _seating(self) -> Seats:
        """The same one for as long as nothing changes, since it remembers where its cards go."""
        view, scores, count = self.view, self.shown_scores(), self.count
        seating = Seats(
            snapshot=self.snapshot,
            layout=self.layout,
            lit=count.seat if count else view.turn,
            turned=tuple(count.turned(seat) if count else 0 for seat in range(view.seats)),
            seats=[self.seat_of(seat, scores[seat]) for seat in range(view.seats)],
            winner=self.winner,
            shouts=not (self.hand_is_bare and self.announcer.has_banner),
            won_at=self.won_at,
            is_wild=self.is_wild,
        )
        if self._last_seating is None or seating != self._last_seating:
            self._last_seating = seating
        return self._last_seating

    def _draw_pad(self, ui: Ui) -> None:
        count, open_sheet = self.count, partial(self._open, ScoreSheet)
        room = self.layout.open_pad if self.cleared else self.layout.hand.inflate(-80, 0)
        area = draw_pad(
            ui,
            self.layout.pad,
            room,
            self.snapshot,
            count,
            self.shown_scores(),
            self.account if count else {},
            self.headline() if count else "",
        )
        ui.add(Target("scores", area, self.hurry if count and not count.done else open_sheet, ring=4))
        ui.shortcut(("c",), "Scores", open_sheet, key="scores")

    def _prompt(self) -> str:
        view, names = self.view, self.snapshot.names
        if view.round == 0:
            return str(view.cut.tell(names))
        if view.turn is None:
            return "" if self.count and self.count.begun and self.table_mode.keeps_score else self.headline()
        if view.turn in self.snapshot.waiting.away and self.snapshot.waits_for_person:
            return f"Waiting for {names[view.turn]}’s phone"
        if self.curtain.browsing and view.seat is not None:
            return f"{names[view.seat]} is having a look. Hide the cards to go on"
        if self.curtain.queue and not self.dealing:
            return f"{names[self.curtain.queue[0]]} may have a look"
        return (
            self.dealing_prompt()
            if self.dealing
            else self.app.language.word(self.table_mode.prompt or self.prompt(names[view.turn]))
        )

    def draw_assists(self, ui: Ui, left: float, top: float, undo_first: Do | None = None) -> None:
        """Undo, Hint, and Hide or Look."""
        area = self.assists.draw(ui, left, top, self.snapshot, undo_first)
        if self.curtain.in_use and self.view.seat is not None:
            self.curtain.draw_hide(ui, area)
        elif self.curtain.in_use and not (self.dealing or self.count):
            self.curtain.draw_looks(ui, self._seating())
