"""The half of a table that draws: the seat's description, and everyone round the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.cards import Card
from game.core.interface import V
from game.hosting.host import Host
from game.hosting.snapshot import Snapshot
from game.seat.description import Description
from game.text.messages import Text, msg
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.help import HelpDialog
from scenes.rules.book import Rulebook
from scenes.table.announcer import Tone
from scenes.table.buttons import draw_bar, draw_onward, draw_undo_and_hint
from scenes.table.close_up import CloseUp, CloseUpCards
from scenes.table.follower import HostFollower
from scenes.table.layout import Layout, table_layout
from scenes.table.score_pad import Account, draw_pad
from scenes.table.seats import AtSeat, Seats
from scenes.table.sheets import Log, ScoreSheet
from scenes.table.table_mode import TableMode
from scenes.widgets.buttons import Entry, button


class TableScene(HostFollower[V]):
    """A game's own table adds its cards and buttons."""

    layout: Layout  # as last drawn
    description: Description  # as last drawn
    hand_height = 138

    def __init__(self, app: App, host: Host[V], mode: TableMode) -> None:
        self.close_up = CloseUp()
        self._last_seats: Seats | None = None
        super().__init__(app, host, mode)

    # What a game's table provides.

    def draw_game(self, ui: Ui, seats: Seats) -> dict[str, CloseUpCards]:
        """Returns whatever else can be pointed at for a close look, by the keys of its targets."""
        raise NotImplementedError

    def at_seat(self, seat: int, score: int) -> AtSeat:
        raise NotImplementedError

    def describe(self) -> Description:
        self.seat.pointed_at = None if self.app.device == "mouse" else self.focus
        return self.seat.describe()

    def dealing_prompt(self) -> Text:
        return "" if self.announcer.has_banner else msg("Dealing…")

    def own_layout(self, layout: Layout) -> Layout:
        """For a game, or a moment in it, that needs the room shared out differently."""
        return layout

    @property
    def account(self) -> Account:
        """What the round's scores are made of, where the cards left on the table do not show it."""
        return {}

    def is_wild(self, card: Card) -> bool:
        return False

    def needs_curtain(self) -> bool:
        return True

    def shown_scores(self) -> tuple[int, ...]:
        """As far as the count has got."""
        return self.count.so_far(self.view)[0] if self.count else self.view.scores

    # How the table is laid.

    @property
    def all_on_phones(self) -> bool:
        """Then no hand is ever shown here, and the table has all the room."""
        return self.snapshot.sitting.phones is not None and not self.snapshot.sitting.at_screen

    @property
    def round_table(self) -> tuple[int, ...]:
        """The seats that are not the near one. At a shared screen that is all, so that no place moves."""
        seat, seats = self.view.seat, self.view.seats
        if self.seat.is_shared or seat is None:
            return tuple(range(seats))
        return tuple((seat + step) % seats for step in range(1, seats))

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

    # The table's own buttons.

    def back(self) -> None:
        if self.curtain.holds_up_play:
            self.curtain.offer(*(self.curtain.queue if self.curtain.browsing else ()))
        else:
            self.curtain.hide()
            self.mode.open_menu()

    def _go_on(self) -> None:
        """From the end of a round: one press hurries the count, and one more deals."""
        if self.count and not self.count.done:
            self.hurry()
        elif self.mode.onward(self.view)[1]:
            self.mode.finish()
        else:
            self.deal()

    def _open(self, screen: Callable[[App, Snapshot[V]], Scene]) -> None:
        """Show something that everyone may lean in to read, so the hand goes down first."""
        self.curtain.put_down()
        self.app.push(screen(self.app, self.snapshot))

    # Drawing.

    def draw(self, ui: Ui) -> None:
        self.catch_up()  # a dialog above may have changed who may look
        self.description = self.describe()
        hand_height = 0 if self.all_on_phones else self.hand_height
        usual = table_layout(ui.area.width, ui.area.height, self.round_table, hand_height)
        self.layout = layout = self.own_layout(usual)
        waits = self.snapshot.waits_for_person and not self.dealing
        press = self.announcer.clear_banner if waits else self.hurry
        ui.add(Target("table", ui.area, press, focusable=False, repeats=True))
        if not self.view.round:  # so that Enter hurries the cut, and opens nothing
            ui.add(Target("wait", layout.prompt, self.hurry, default=True, ring=None))
        seats = self._seats_drawn()
        seats.draw_under(ui)
        self._draw_bar(ui)
        self.curtain.draw(
            ui, layout.hand, self.snapshot, self.needs_curtain(), self.hurry if self.dealing else None
        )
        close_ups = seats.close_ups(ui, press)
        close_ups |= self.draw_game(ui, seats)
        if self.mode.keeps_score:
            self._draw_pad(ui)
        if self.all_on_phones:
            place = FRect(layout.buttons.topleft, (120, layout.buttons.height))
            button(ui, place, msg("Phones"), self.mode.open_phones, key="phones", icon="phone")
        if self.count:
            seats.draw_coins(ui, self.count)
            label = self.mode.onward(self.view)[0] if self.count.done else msg("Skip the count")
            draw_onward(
                ui, layout.buttons, label, self._go_on, partial(self.mode.open_review, self.view.round - 1)
            )
        tone: Tone = "result" if self.count else "urgent" if waits else "quiet"
        self.announcer.draw(ui, layout, self._prompt(), self.description.advice, tone, self.hand_is_bare)
        self.mode.draw(ui)
        self.close_up.draw(ui, close_ups, self.is_wild)

    def draw_assists(self, ui: Ui, left: float, top: float) -> None:
        """Undo, Hint, and Hide or Look."""
        area = draw_undo_and_hint(ui, left, top, self.description, self.press)
        if self.curtain.in_use and self.view.seat is not None:
            self.curtain.draw_hide(ui, area)
        elif self.curtain.in_use and not (self.dealing or self.count):
            self.curtain.draw_looks(ui, self._seats_drawn())

    def _draw_bar(self, ui: Ui) -> None:
        sitting, entries = self.snapshot.sitting, []
        rules = partial(self._open, lambda app, shot: Rulebook(app, shot.view.rules, shot.sitting.title))
        ui.shortcut(("f1",), msg("Rules in pictures"), rules)
        if self.description.help:  # one screen serves everyone, so its dialog has a row for each person
            people = [sitting.players[seat] for seat in sitting.owners]
            choose = self.app.opens(HelpDialog, people, self.seat.help_levels)
            entries.append(Entry("help", msg("Help"), choose, "question", ("e",)))
        entries.append(Entry("log", msg("Log"), partial(self._open, Log), "book", ("l",)))
        entries.append(self.mode.way_out or Entry("menu", msg("Menu"), self.back, "menu", ("m", "pad start")))
        draw_bar(ui, self.layout.bar, self.mode.heading(self.view), *entries)

    def _seats_drawn(self) -> Seats:
        """The same one for as long as nothing changes, since it remembers where its cards go."""
        view, scores, count = self.view, self.shown_scores(), self.count
        seats = Seats(
            snapshot=self.snapshot,
            layout=self.layout,
            lit=count.seat if count else view.turn,
            turned=tuple(count.turned(seat) if count else 0 for seat in range(view.seats)),
            seats=[self.at_seat(seat, scores[seat]) for seat in range(view.seats)],
            winner=self.winner,
            shouts=not (self.hand_is_bare and self.announcer.has_banner),
            won_at=self.won_at,
            is_wild=self.is_wild,
        )
        if self._last_seats is None or seats != self._last_seats:
            self._last_seats = seats
        return self._last_seats

    def _draw_pad(self, ui: Ui) -> None:
        count, open_sheet = self.count, partial(self._open, ScoreSheet)
        room = self.layout.open_pad if self.cleared else self.layout.hand.inflate(-80, 0)
        account, headline = (self.account, self.seat.headline()) if count else ({}, "")
        area = draw_pad(
            ui, self.layout.pad, room, self.snapshot, count, self.shown_scores(), account, headline
        )
        ui.add(Target("scores", area, self.hurry if count and not count.done else open_sheet, ring=4))
        ui.shortcut(("c",), msg("Scores"), open_sheet, key="scores")

    def _prompt(self) -> Text:
        """The seat's own, unless the cut, the deal, the count or the curtain is what people are watching."""
        view, names = self.view, self.snapshot.names
        if view.round == 0:
            return view.cut.tell(names)
        if self.count and self.count.begun and self.mode.keeps_score:
            return ""
        if self.curtain.browsing and view.seat is not None:
            return msg("{name} is having a look. Hide the cards to go on", name=names[view.seat])
        if self.dealing and view.turn is not None:
            return self.dealing_prompt()
        if self.curtain.queue:
            return msg("{name} may have a look", name=names[self.curtain.queue[0]])
        return self.description.prompt
