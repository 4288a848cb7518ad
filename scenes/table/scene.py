"""The table that every game is played on: it shows a host's snapshots, and sends it what is pressed."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from pygame import FRect

from game.asking import Answer, Ask
from game.cards import Card, Cards
from game.errors import IllegalMove
from game.host import NO_HINT_NOW, Host, Snapshot
from game.interface import Events, Move, V
from scenes import theme
from scenes.app import App, Scene
from scenes.controls.targets import Do, Target
from scenes.motion import LONG_AGO
from scenes.rules.book import Rulebook
from scenes.table.announcer import Announcer
from scenes.table.bar import Entry, draw_bar, draw_undo
from scenes.table.curtain import LIFT_KEYS, Curtain, curtain_area, draw_curtain
from scenes.table.layout import Layout, table_layout
from scenes.table.log import Log
from scenes.table.occasion import Occasion
from scenes.table.score_sheet import ScoreSheet
from scenes.table.seats import draw_plaque, face_up, fan_of_backs
from scenes.table.slots import Slot
from scenes.table.sprites import Sprites
from scenes.table.summary import Recap, RoundSummary
from scenes.ui import Ui
from scenes.widgets.buttons import button
from scenes.widgets.question import Illustration, Question


class TableScene(Scene, Generic[V]):
    """A game's own table adds its cards and buttons. It sets up its state before calling `__init__`."""

    def __init__(self, app: App, host: Host[V], occasion: Occasion) -> None:
        super().__init__(app)
        self.host, self.occasion = host, occasion
        self.curtain = Curtain(app, occasion.own_seat)
        self.sprites = Sprites()
        self.announcer = Announcer(app)
        self.snapshot = host.snapshot(None)
        self.shuffled_at = self._hurried_at = LONG_AGO
        self._hurried_seat: int | None = None
        self._wait = (theme.CUT_PAUSE if self.view.round == 0 else theme.ROUND_END_PAUSE) * app.pace
        self._changes_seen = -1
        self.follow()

    # What a game's table provides.

    def settle(self, before: Snapshot[V]) -> None:
        """There is a new snapshot: work out whatever is too slow to work out in every frame."""

    def react(self, events: Events) -> float:
        """Sounds and banners for what has just happened. Returns the seconds to pause after it."""
        raise NotImplementedError

    def draw_game(self, ui: Ui, layout: Layout) -> None:
        raise NotImplementedError

    def prompt(self, name: str) -> str:
        """What the player in turn, who is called `name`, can do."""
        raise NotImplementedError

    def score_label(self, score: int) -> str:
        raise NotImplementedError

    def recap(self) -> Recap:
        raise NotImplementedError

    def point_at(self, move: Move) -> None:
        """A hint has come: make its move the one that the next press would make."""

    def illustrate(self, move: Move) -> Illustration | None:
        return None

    def needs_curtain(self) -> bool:
        return True

    def lay_out(self, window: FRect) -> Layout:
        return table_layout(window.width, window.height, self.across)

    def shown_scores(self) -> tuple[int, ...]:
        """What the plaques say, which may wait for something that is still on its way."""
        return self.view.scores

    # Following the host.

    @property
    def view(self) -> V:
        return self.snapshot.view

    @property
    def my_turn(self) -> bool:
        return self.snapshot.my_turn

    @property
    def shared(self) -> bool:
        return self.snapshot.sitting.hot_seat and self.occasion.own_seat is None

    @property
    def across(self) -> tuple[int, ...]:
        """The seats along the top. At a shared screen that is all of them, so that nobody's place moves."""
        seat, seats = self.view.seat, self.view.seats
        if self.shared or seat is None:
            return tuple(range(seats))
        return tuple((seat + step) % seats for step in range(1, seats))

    @property
    def due(self) -> bool:
        """Whether the last move has been left long enough to be followed."""
        return self._wait <= 0

    @property
    def hurrying(self) -> bool:
        """Whether the player was hurrying a moment ago, and so a click may not be meant as a move."""
        return self.app.now - self._hurried_at < theme.AFTER_HURRY

    def whose(self, name: str) -> str:
        """How a prompt addresses the person in turn."""
        return f"{name}’s" if self.shared else "Your"

    def follow(self) -> None:
        """Take a new snapshot, for whoever may be looking."""
        self.curtain.follow(self.host.sitting, self.host.public.turn)
        before, self.snapshot = self.snapshot, self.host.snapshot(self.curtain.viewer)
        self._changes_seen, advice = self.host.changes, self.snapshot.advice
        moved, looker_changed = self.snapshot.position != before.position, self.view.seat != before.view.seat
        if moved:
            self._pace(before)
        if moved or looker_changed:
            self.curtain.unsettle()
            self.announcer.clear_remark()
        if looker_changed:
            self.focus = None
            if self.view.seat is None and self.curtain.peeking:
                self.app.play_sound("chime")
        if self.curtain.waiting_for is not None:
            self.focus = "lift"
        self.settle(before)
        if advice and advice is not before.advice:
            self.announcer.advise(advice.reason)
            self.point_at(advice.move)
        self.app.refresh()

    def update(self, seconds: float) -> None:
        self.announcer.update()
        if self.announcer.has_banner:
            self.curtain.unsettle()
        if self.app.now >= self.sprites.dealt_by:
            self._wait -= seconds
        self.host.update(self.due)
        self._catch_up()
        if self.view.turn is None and self.due:
            if self.view.round:
                self.app.push(RoundSummary(self.app, self.snapshot, self.recap(), self.occasion, self.deal))
            else:
                self.deal()
        self.occasion.update()

    def uncovered(self) -> None:
        self.curtain.unsettle()
        self.follow()

    def close(self) -> None:
        self.host.close()

    def _catch_up(self) -> None:
        if self.host.changes != self._changes_seen:
            self.follow()

    def _pace(self, before: Snapshot[V]) -> None:
        """Wait before the next move, unless it is the rest of a turn that was hurried."""
        view, pause = self.view, theme.COMPUTER_PAUSE
        if view.round != before.view.round:
            self.shuffled_at = self.app.now
            self.sprites.clear(self.app.now + (theme.TRAVEL + theme.SHUFFLE) * self.app.pace, view.round == 1)
            self.app.play_sound("shuffle")
        if self.snapshot.moves_made > before.moves_made:
            pause = self.react(self.snapshot.since(before))
        slip = self.shared and view.turn != before.view.turn and self.snapshot.undo  # time to take it back
        if view.turn is None or view.turn != self._hurried_seat:
            pause = max(pause, theme.ROUND_END_PAUSE) if slip or view.turn is None else pause
            self._hurried_seat, self._wait = None, pause * self.app.pace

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
        self.shown_at = LONG_AGO if self.view.round else self.shown_at  # the shuffle is its entrance
        self.do(self.host.deal)

    def hurry(self) -> None:
        self._wait, self._hurried_seat, self._hurried_at = 0, self.view.turn, self.app.now
        self.sprites.hurry()
        self.announcer.clear_banner()
        self.shuffled_at = LONG_AGO

    def touch(self) -> None:
        """A card has been chosen or picked up."""
        self.app.play_sound("pick")
        self.announcer.clear_banner()

    def refuse(self, reason: str) -> None:
        self.app.play_sound("refuse")
        self.announcer.object(reason)

    def back(self) -> None:
        self._hide_hand()
        self.occasion.open_menu()

    def _open(self, screen: Callable[[App, Snapshot[V]], Scene]) -> None:
        """Show something that everyone may lean in to read, so the hand goes down first."""
        self._hide_hand()
        self.app.push(screen(self.app, self.snapshot))

    def _undo(self) -> Ask | None:
        undo = self.snapshot.undo
        assert undo
        take_back = partial(self.host.undo, undo.seat, self.snapshot.position)
        if undo.is_free or "take-back" in self.snapshot.sitting.assists:
            take_back()
            return None
        text = "You have seen cards since that turn began, so History will count this match as assisted."
        return Ask(
            "Take back your turn?",
            text,
            [Answer("stay", "Play on"), Answer("undo", "Take it back", take_back)],
        )

    def _hint(self) -> None:
        if self.occasion.hint:
            self.announcer.advise(self.occasion.hint)
        elif self.view.seat is not None:
            self.host.ask_for_hint(self.view.seat, self.snapshot.position)

    def _press_curtain(self) -> None:
        if reason := self.curtain.why_not_pressed():
            self.announcer.advise(reason)
        else:
            self._lift()

    def _lift(self) -> None:
        if self.announcer.has_banner:
            self.announcer.clear_banner()
        elif (seat := self.curtain.lift()) is not None:
            self.host.look(seat)
            self.follow()

    def _hide_hand(self) -> None:
        self.curtain.lower()
        self.follow()

    def _stop_peeking(self) -> None:
        if self.curtain.held_up:
            self._hide_hand()

    # Drawing.

    def draw(self, ui: Ui) -> None:
        self._catch_up()  # a dialog above may have changed who may look
        layout, waits = self.lay_out(ui.area), self.snapshot.waits_for_person
        ui.add(
            Target(
                "table",
                ui.area,
                self.announcer.clear_banner if waits else self.hurry,
                focusable=False,
                repeats=True,
            )
        )
        rules = partial(self._open, lambda app, shot: Rulebook(app, shot.view.rules, shot.sitting.title))
        ui.shortcut(("f1",), "Rules in pictures", rules)
        self._draw_top(ui, layout.bar)
        self._draw_plaques(ui, layout)
        self.announcer.draw_prompt(ui, layout, self._prompt(), waits)
        self._draw_curtain(ui, layout)
        self.draw_game(ui, layout)
        self.announcer.draw_over(ui, layout)
        self.occasion.draw(ui)

    def seat_slots(self, layout: Layout, seat: int) -> list[Slot]:
        """The cards in front of a seat across the table: its cut, or its hand unless that is below."""
        view, area = self.view, layout.seats[seat].cards
        if view.round == 0:
            return self.cut_slots(seat, area)
        if seat == view.seat:
            return []
        if self.snapshot.open_hands:
            slots = face_up(seat, self.open_groups(self.snapshot.open_hands[seat]), area, self.is_wild)
            return [slot._replace(private=True) for slot in slots]  # the table may stop playing open
        order = (seat - view.dealer - 1) % view.seats / view.seats
        return list(fan_of_backs(seat, view.counts[seat], area, order))

    def cut_slots(self, seat: int, area: FRect) -> list[Slot]:
        draws = [(number, card) for number, (by, card) in enumerate(self.view.cut.draws) if by == seat]
        slots = face_up(seat, [tuple(card for _, card in draws)], area, lambda _: False)
        slots = [slot._replace(order=number) for slot, (number, _) in zip(slots, draws, strict=True)]
        return [*slots[:-1], slots[-1]._replace(outline=theme.GOLD if seat == self.view.dealer else None)]

    def open_groups(self, hand: Cards) -> list[Cards]:
        """How a hand is laid out when it is played open."""
        return [tuple(sorted(hand))]

    def is_wild(self, card: Card) -> bool:
        return False

    def draw_assists(self, ui: Ui, left: float, top: float, undo_first: Do | None = None) -> None:
        """Undo, Hint and Hide, in a row. `undo_first` takes back something that is not a move."""
        undo = undo_first or (self._undo if self.snapshot.undo else None)
        area = draw_undo(ui, left, top, undo and partial(self.do, undo))
        if self.app.settings.hints and (self.snapshot.allows_changes or self.occasion.hint is not None):
            area, refusal = area.move(area.width + 6, 0), None if self.my_turn else NO_HINT_NOW
            button(
                ui,
                area,
                "Hint",
                partial(self.do, self._hint),
                key="hint",
                icon="bulb",
                keys=("h",),
                refusal=refusal,
            )
        if self.curtain.in_use and self.view.seat is not None:
            button(
                ui,
                area.move(area.width + 6, 0),
                "Hide",
                self._hide_hand,
                key="hide",
                icon="eye",
                keys=("b", "pad ls"),
            )

    def _draw_top(self, ui: Ui, bar: FRect) -> None:
        scores = Entry("scores", "Scores", "chart", ("c",), partial(self._open, ScoreSheet))
        log = Entry("log", "Log", "book", ("l",), partial(self._open, Log))
        menu, way_out = Entry("menu", "Menu", "menu", ("m", "pad start"), self.back), self.occasion.way_out
        draw_bar(
            ui, bar, self.occasion.heading(self.view), *((log, way_out) if way_out else (scores, log, menu))
        )

    def _prompt(self) -> str:
        view, names = self.view, self.snapshot.names
        if view.round == 0:
            return view.cut.tell(names)
        if view.turn is None:
            return f"The {view.rules.round_word} is over"
        return self.occasion.prompt or self.prompt(names[view.turn])

    def _draw_plaques(self, ui: Ui, layout: Layout) -> None:
        view, scores = self.view, self.shown_scores()
        places = {seat: place.plaque for seat, place in layout.seats.items()}
        for seat, area in [*places.items(), *([] if view.seat is None else [(view.seat, layout.own_plaque)])]:
            # In hot-seat the plaque by the hand only says whose it is.
            first = area is places.get(seat, area)
            in_turn, dealer = first and seat == view.turn, first and seat == view.dealer
            draw_plaque(
                ui, area, self.snapshot.sitting.players[seat], self.score_label(scores[seat]), in_turn, dealer
            )

    def _draw_curtain(self, ui: Ui, layout: Layout) -> None:
        view, curtain, people = self.view, self.curtain, self.snapshot.sitting.people
        turn, waiting = view.turn, curtain.waiting_for is not None
        showing = view.seat is not None or not curtain.in_use
        if showing or turn is None or not people or not self.needs_curtain():
            return
        seat = min(people, key=lambda person: (person - turn) % view.seats)
        # Under a banner there is no button, so a press there only clears the banner.
        offered = waiting and not self.announcer.has_banner
        area, lift = curtain_area(layout.front), self._press_curtain if offered else None
        draw_curtain(ui, area, view, self.snapshot.sitting.players, seat, curtain.peeking, lift)
        if waiting:
            label = "Peek (tap, or hold)" if curtain.peeking else "Show my cards"
            ui.shortcut(LIFT_KEYS, label, self._lift, self._stop_peeking)
        if waiting and not offered:
            ui.add(Target("lift", area, self.announcer.clear_banner, default=True, enabled=False, ring=None))
