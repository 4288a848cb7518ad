"""The table that every game is played on. A game's own table adds its cards and its buttons."""

from pygame import FRect

from game.cards import Card, Cards
from game.errors import IllegalMove
from game.interface import DEAL, NOT_YOUR_TURN, Events, Move, View
from game.match import Match
from scenes import theme
from scenes.app import App
from scenes.controls.targets import Do, Target
from scenes.motion import LONG_AGO
from scenes.rules.book import Rulebook
from scenes.scene import Scene
from scenes.table.announcer import Announcer
from scenes.table.assists import Assists
from scenes.table.bar import Entry, draw_bar, draw_undo
from scenes.table.curtain import LIFT_KEYS, curtain_area, draw_curtain
from scenes.table.layout import Layout, table_layout
from scenes.table.log import Log
from scenes.table.pacing import Pacer
from scenes.table.pause import Pause
from scenes.table.play import Play
from scenes.table.privacy import Privacy
from scenes.table.score_sheet import ScoreSheet
from scenes.table.seats import draw_plaque, face_up, fan_of_backs
from scenes.table.slots import Slot
from scenes.table.sprites import Sprites
from scenes.ui import Ui
from scenes.widgets.buttons import button
from scenes.widgets.focus import cap_text
from scenes.words import round_title


class TableScene(Scene):
    """Draws from `view` alone, which is the view of whoever may be looking, or else an onlooker's.

    A subclass sets up its own state before calling `__init__`, which ends by calling `settle`.
    """

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.play = play
        self.privacy = Privacy(play)
        self.sprites = Sprites()
        self.announcer = Announcer(app)
        self.pacer = Pacer(app)
        self.assists = Assists(self)
        self.view: View = play.public
        self.shuffled_at = LONG_AGO
        self._match = play.match
        self._curtain_since = app.now
        self._peek_since = 0.0
        self._can_undo = False
        self.pacer.pause(theme.CUT_PAUSE if self.view.round == 0 else theme.ROUND_END_PAUSE, None)
        self._follow()

    # What a game's table provides.

    def settle(self) -> None:
        """`view` has changed: work out whatever is too slow to work out in every frame."""

    def react(self, events: Events) -> float:
        """Sounds and banners for a move's public events. Returns the seconds to pause before the next."""
        raise NotImplementedError

    def draw_game(self, ui: Ui, layout: Layout) -> None:
        raise NotImplementedError

    def prompt(self, name: str) -> str:
        """What the player in turn, who is called `name`, can do."""
        raise NotImplementedError

    def score_label(self, score: int) -> str:
        raise NotImplementedError

    def summary(self) -> Scene:
        raise NotImplementedError

    def point_at(self, move: Move) -> None:
        """A hint has come: make its move the one that the next press would make."""

    def needs_curtain(self) -> bool:
        """Whether the curtain stands now. A move that is forced can be made without one."""
        return True

    def lay_out(self, window: FRect) -> Layout:
        return table_layout(window.width, window.height, self.privacy.across)

    def shown_scores(self) -> tuple[int, ...]:
        """What the plaques say, which may wait for something that is still on its way."""
        return self.view.scores

    # Playing.

    @property
    def my_turn(self) -> bool:
        """Whether the person looking at their hand is the one to move."""
        return self.view.seat == self.view.turn and self.view.turn in self.play.sitting.people

    def whose(self, name: str) -> str:
        """How a prompt addresses the person in turn."""
        return f"{name}’s" if self.privacy.hot_seat else "Your"

    def attempt(self, move: Move) -> bool:
        """Make a person's move, or say why not."""
        try:
            if self.view.turn not in self.play.sitting.people:
                raise IllegalMove(NOT_YOUR_TURN)
            match = self.play.match.play(move)
        except IllegalMove as refusal:
            self.refuse(str(refusal))
            return False
        self.go_to(match)
        return True

    def go_to(self, match: Match) -> None:
        """Go on, or back, to another moment of the match."""
        before = self.play.match
        self.play.go_to(match)
        public, earlier = match.public, before.public
        pause = theme.COMPUTER_PAUSE
        if match.previous is before:
            seen = len(earlier.history) if public.round == earlier.round else 0
            pause = self.react(public.history[seen:])
        if self.privacy.hot_seat and earlier.turn != public.turn and self.assists.can_undo:
            pause = max(pause, theme.ROUND_END_PAUSE)  # time to take a slip back
        self.pacer.pause(pause if public.turn is not None else max(pause, theme.ROUND_END_PAUSE), public.turn)
        self.announcer.clear_remark()
        self._follow()

    def deal(self) -> None:
        self.shuffled_at = self.app.now
        shuffled_by = self.app.now + (theme.TRAVEL + theme.SHUFFLE) * self.app.pace
        self.sprites.clear(shuffled_by, gather=self.view.round == 0)
        self.app.play_sound("shuffle")
        self.go_to(self.next_deal())

    def next_deal(self) -> Match:
        return self.play.match.play(DEAL)

    def hurry(self) -> None:
        self.pacer.hurry(self.view.turn)
        self.sprites.hurry()
        self.announcer.clear_banner()
        self.shuffled_at = LONG_AGO

    def refuse(self, reason: str) -> None:
        self.app.play_sound("refuse")
        self.announcer.object(reason)

    def update(self, seconds: float) -> None:
        self.announcer.update()
        if self.announcer.has_banner:
            self._curtain_since = self.app.now
        self.assists.update()
        if self.app.now >= self.sprites.dealt_by:
            self.pacer.update(seconds)
        turn = self.view.turn
        if turn is not None:
            level = self.play.players[turn].bot
            if level and (move := self.computer_move(level)):
                self.go_to(self.play.match.play(move))
        elif self.pacer.due and self.view.round == 0:
            self.deal()
        elif self.pacer.due:
            self.app.push(self.summary())

    def computer_move(self, level: str) -> Move | None:
        return self.pacer.computer_move(self.play.match, level)

    def back(self) -> None:
        self.open(self.menu())

    def heading(self) -> str:
        return round_title(self.view) if self.view.round else "Cutting for the deal"

    def menu(self) -> Scene:
        return Pause(self.app, self.play)

    def rulebook(self) -> Scene:
        return Rulebook(self.app, self.view.rules, self.play.sitting.title)

    def open(self, scene: Scene) -> None:
        """Show something that everyone may lean in to read, so in hot-seat the hand goes down first."""
        self._hide_hand()
        self.app.push(scene)

    def uncovered(self) -> None:
        self._curtain_since = self.app.now
        self._follow()

    def close(self) -> None:
        self.play.close()

    def _follow(self) -> None:
        """Catch up with the match, and with who may see what."""
        self.privacy.follow()
        before, viewer = self.view, self.privacy.viewer
        self.view = self.play.match.view(viewer)
        if self._match is not self.play.match or viewer != before.seat:
            self._match, self._curtain_since = self.play.match, self.app.now
            self.assists.forget()
        if viewer != before.seat:
            self.focus = None
            self.announcer.clear_remark()
            if viewer is None and self.privacy.peeking:
                self.app.play_sound("chime")
        if self.privacy.waiting_for is not None:
            self.focus = "lift"
        self._can_undo = self.assists.can_undo
        self.settle()
        self.app.refresh()

    def _press_curtain(self) -> None:
        """Only a click that was aimed at the button counts, and never the key that presses any other."""
        controls = self.app.controls
        if controls.device != "mouse":
            self.announcer.advise(
                f"Press {cap_text(LIFT_KEYS[controls.device == 'gamepad'])} to see your cards."
            )
        elif controls.pointer.repeating:
            self.announcer.advise("To see your cards, wait a moment and click once, or press V.")
        else:
            self._lift()

    def _lift(self) -> None:
        settled = self.app.now - self._curtain_since >= theme.CURTAIN_SETTLE
        if settled and not self.announcer.has_banner:
            self._peek_since = self.app.now
            self.privacy.lift()
            self._follow()
        self.announcer.clear_banner()

    def _hide_hand(self) -> None:
        self.privacy.lower()
        self._follow()

    def _stop_peeking(self) -> None:
        """A tap leaves the hand up; a key that was held takes it down again."""
        if self.privacy.peeking and self.app.now - self._peek_since > theme.HOLD:
            self._hide_hand()

    # Drawing.

    def draw(self, ui: Ui) -> None:
        if self.privacy.viewer != self.view.seat:
            self._follow()  # a dialog above has changed who may look
        layout = self.lay_out(ui.area)
        idle = self.announcer.clear_banner if self.view.turn in self.play.sitting.people else self.hurry
        ui.add(Target("table", ui.area, idle, focusable=False, repeats=True))
        ui.shortcut(("f1",), "Rules in pictures", lambda: self.open(self.rulebook()))
        self.draw_top(ui, layout.bar)
        self._draw_plaques(ui, layout)
        self.announcer.draw_prompt(ui, layout, self._prompt(), self.view.turn in self.play.sitting.people)
        self._draw_curtain(ui, layout)
        self.draw_game(ui, layout)
        self.announcer.draw_over(ui, layout)

    def seat_slots(self, layout: Layout, seat: int) -> list[Slot]:
        """The cards in front of a seat across the table: its cut, or its hand unless that is below."""
        view, area = self.view, layout.seats[seat].cards
        if view.round == 0:
            return self.cut_slots(seat, area)
        if seat == view.seat:
            return []
        if self.privacy.open_hands:
            slots = face_up(seat, self.open_groups(self.play.match.view(seat)), area, self.is_wild)
            return [slot._replace(private=True) for slot in slots]  # the table may stop playing open
        order = (seat - view.dealer - 1) % view.seats / view.seats
        return list(fan_of_backs(seat, view.counts[seat], area, order))

    def cut_slots(self, seat: int, area: FRect) -> list[Slot]:
        draws = [(number, card) for number, (by, card) in enumerate(self.view.cut.draws) if by == seat]
        slots = face_up(seat, [tuple(card for _, card in draws)], area, lambda _: False)
        slots = [slot._replace(order=number) for slot, (number, _) in zip(slots, draws, strict=True)]
        return [*slots[:-1], slots[-1]._replace(outline=theme.GOLD if seat == self.view.dealer else None)]

    def open_groups(self, view: View) -> list[Cards]:
        """How a hand is laid out when it is played open."""
        return [tuple(sorted(view.hand))]

    def is_wild(self, card: Card) -> bool:
        return False

    def draw_assists(self, ui: Ui, left: float, top: float, undo_first: Do | None = None) -> None:
        """Undo, Hint and Hide, in a row. `undo_first` takes back something that is not a move."""
        undo = self.assists.undo if self._can_undo else None
        area = draw_undo(ui, left, top, undo_first or undo)
        if self.app.settings.hints:
            area = area.move(area.width + 6, 0)
            refusal = None if self.my_turn else "A hint comes on your own turn, with your hand showing."
            button(ui, area, "Hint", self.assists.hint, icon="bulb", keys=("h",), refusal=refusal)
        if self.privacy.hot_seat and not self.privacy.open_hands and self.view.seat is not None:
            area = area.move(area.width + 6, 0)
            button(ui, area, "Hide", self._hide_hand, icon="eye", keys=("b", "pad ls"))

    def draw_top(self, ui: Ui, bar: FRect) -> None:
        scores = Entry("Scores", "chart", ("c",), lambda: self.open(ScoreSheet(self.app, self.play)))
        menu = Entry("Menu", "menu", ("m", "pad start"), self.back)
        draw_bar(ui, bar, self.heading(), scores, self.log_entry(), menu)

    def log_entry(self) -> Entry:
        return Entry("Log", "book", ("l",), lambda: self.open(Log(self.app, self.play)))

    def _prompt(self) -> str:
        view, names = self.view, self.play.names
        if view.round == 0:
            return view.cut.tell(names)
        if view.turn is None:
            return f"The {view.rules.round_word} is over"
        return self.prompt(names[view.turn])

    def _draw_plaques(self, ui: Ui, layout: Layout) -> None:
        view, scores = self.view, self.shown_scores()
        places = {seat: place.plaque for seat, place in layout.seats.items()}
        for seat, area in [*places.items(), *([] if view.seat is None else [(view.seat, layout.own_plaque)])]:
            # In hot-seat the plaque by the hand only says whose it is.
            first = area is places.get(seat, area)
            in_turn, dealer = first and seat == view.turn, first and seat == view.dealer
            draw_plaque(ui, area, self.play.players[seat], self.score_label(scores[seat]), in_turn, dealer)

    def _draw_curtain(self, ui: Ui, layout: Layout) -> None:
        view, privacy, people = self.view, self.privacy, self.play.sitting.people
        turn, waiting = view.turn, privacy.waiting_for is not None
        showing = view.seat is not None or privacy.open_hands
        if showing or turn is None or not people or not self.needs_curtain():
            return
        seat = min(people, key=lambda person: (person - turn) % view.seats)
        # Under a banner there is no button, so a press there only clears the banner.
        offered = waiting and not self.announcer.has_banner
        area, lift = curtain_area(layout.front), self._press_curtain if offered else None
        draw_curtain(ui, area, view, self.play.players, seat, privacy.peeking, lift)
        if waiting:
            label = "Peek (tap, or hold)" if privacy.peeking else "Show my cards"
            ui.shortcut(LIFT_KEYS, label, self._lift, self._stop_peeking)
        if waiting and not offered:
            ui.add(Target("lift", area, self.announcer.clear_banner, default=True, enabled=False, ring=None))
