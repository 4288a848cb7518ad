"""The chip table: puts the rows, the chips and the hand together, and follows the match."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.cards import DECK, Card, Cards
from game.catalog import game_of
from game.chips.events import (
    SHORT_HAND,
    Dealt,
    LeadPassed,
    Paid,
    Played,
    Purse,
    Stopped,
    Transfer,
    WentOut,
    WonBoodle,
    chips,
)
from game.chips.moves import PAY, Play
from game.chips.view import ChipView
from game.hands.chip_turn import ChipTurn
from game.host import Host, Snapshot
from game.interface import Events, Move
from scenes import theme
from scenes.app import App
from scenes.chips import controls, words
from scenes.chips.flights import Flights
from scenes.chips.frame import CardDrag, Frame, card_key
from scenes.chips.hand import draw_hand
from scenes.chips.introduction import Introduction
from scenes.chips.layout import ChipLayout, chip_layout
from scenes.chips.middle import Middle, card_slots, draw_places, middle_of
from scenes.chips.news import draw_news
from scenes.chips.stacks import draw_pile
from scenes.chips.summary import draw_account
from scenes.paint.canvas import Point
from scenes.table.curtain import LOOK_FIRST
from scenes.table.layout import Layout
from scenes.table.occasion import Occasion
from scenes.table.scene import TableScene
from scenes.table.seats import draw_note
from scenes.table.slots import Slot
from scenes.table.stock import draw_stock
from scenes.table.summary import Recap
from scenes.ui import Ui

# How long each thing is left to be seen, in computer players' usual pauses.
_PAUSES = {Paid: 0.7, Played: 0.85, Stopped: 1.6, LeadPassed: 2.4, WonBoodle: 2, Dealt: 2, WentOut: 3.6}
_DEALING = theme.TRAVEL + theme.SHUFFLE + theme.DEAL


class ChipTable(TableScene[ChipView]):
    places: ChipLayout
    middle: Middle

    def __init__(self, app: App, host: Host[ChipView], occasion: Occasion) -> None:
        self.turn: ChipTurn | None = None
        self.flights = Flights(app)
        self._drag: CardDrag | None = None
        self._turn_since = app.now
        self._news: tuple[str, ...] = ()
        self._notes: dict[int, str] = {}
        self._taken_back: int | None = None  # the position in which Auto must not make that move again
        super().__init__(app, host, occasion)

    @property
    def drag(self) -> CardDrag | None:
        return self._drag if self._drag and self._drag.is_held else None

    @property
    def first_key(self) -> str:
        if self.turn is None:
            return "wait"
        if self.turn.playable:
            return card_key(self.turn.playable[0])
        return "pot" if self.my_turn else "chip"

    @property
    def ready(self) -> bool:
        """Whether a press now is meant as a move, and not as one more attempt to hurry the others."""
        if self.app.device != "mouse":
            return bool(self.turn and self.turn.forced) or not self.hurrying
        return not self.hurrying and self.app.now - self._turn_since >= theme.TOO_SOON

    def needs_curtain(self) -> bool:
        return self.snapshot.waits_for_person and self.snapshot.offer is None

    def settle(self, before: Snapshot[ChipView]) -> None:
        snapshot, had_turn = self.snapshot, self.turn is not None
        mover = self.view if self.my_turn else snapshot.offer
        self.turn = ChipTurn(self.host, mover, snapshot.position) if mover else None
        self._turn_since = self.app.now
        if self.turn or had_turn or self.curtain.waiting_for is not None:
            self.focus = self.first_key
        if snapshot.moves_made < before.moves_made:
            self._taken_back = snapshot.position
            self.flights.clear()
        self._news, self._notes = words.news(self.view, snapshot.names), words.seat_notes(self.view)
        if self.drag and self.drag.card not in self.view.hand:
            self.app.pointer.cancel()

    def react(self, events: Events) -> float:
        names, dealt = self.snapshot.names, False
        for event in events:
            match event:
                case Dealt():
                    dealt = True
                    self.flights.clear()
                    detail = " ".join(words.antes(events, names))
                    self.announcer.proclaim(f"Hand {event.round}", detail, _DEALING + theme.TRAVEL)
                case Played():
                    self.app.play_sound("place")
                case Stopped():
                    self.app.play_sound("flip")
                case WonBoodle():
                    self.app.play_sound("meld")
                case WentOut(seat):
                    self.app.play_sound("call")
                    detail = f"{names[seat]} takes {chips(words.takings(events, seat))}."
                    self.announcer.proclaim("Out!", detail, theme.BANNER_TIME * 1.3, burst=True)
        transfers = [event for event in events if isinstance(event, Transfer)]
        after_card = theme.TRAVEL * (dealt or isinstance(events[0], Played))
        self.flights.send([each for each in transfers if each.reason != SHORT_HAND], after_card)
        self.flights.send([each for each in transfers if each.reason == SHORT_HAND], _DEALING)
        return theme.COMPUTER_PAUSE * max(_PAUSES.get(type(event), 0) for event in events)

    def hurry(self) -> None:
        super().hurry()
        self.flights.clear()

    def update(self, seconds: float) -> None:
        if self._is_new_here():
            self.app.push(Introduction(self.app, game_of(self.view.rules), self.view))
            return
        self.flights.update()
        super().update(seconds)
        if self.turn and self.turn.forced and self._moves_itself():
            self.do(partial(self.turn.move, self.turn.forced))

    def back(self) -> None:
        if self.turn and self.turn.selected:
            self.turn.selected = None
        else:
            super().back()

    def prompt(self, name: str) -> str:
        if self.turn is None:
            return words.others_prompt(self.view, name)
        again = self.turn.selected and f"choose the {self.turn.selected.label} again, or its row, to play it"
        return f"{self.whose(name)} turn: {again or self.turn.view.prompt}"

    def point_at(self, move: Move) -> None:
        if isinstance(move, Play):
            self.focus = card_key(move.card)

    def score_label(self, score: int) -> str:
        return words.pile_label(score)

    def shown_scores(self) -> tuple[int, ...]:
        return self.flights.shown(self.view).piles

    def recap(self) -> Recap:
        view = self.view
        assert view.out is not None  # a hand ends in no other way
        headline = f"{self.snapshot.names[view.out]} went out first"
        return Recap(headline, view.out, partial(draw_account, view=view))

    def open_groups(self, hand: Cards) -> list[Cards]:
        return [self.view.in_order(hand)]

    def lay_out(self, window: FRect) -> Layout:
        self.places = chip_layout(window.width, window.height, self.across, self.snapshot.sitting.plays_open)
        self.middle = middle_of(self.places.table.middle, self.view)
        return self.places.table

    def draw_game(self, ui: Ui, layout: Layout) -> None:
        view, middle, shown = self.view, self.middle, self.flights.shown(self.view)
        frame = self._frame(layout)
        controls.draw_bar(ui, frame, layout.bar)
        draw_places(ui, middle, shown)
        draw_news(ui, middle.left, self._news)
        for seat, pile in enumerate(shown.piles):
            draw_pile(ui, self.places.pile(seat), pile, view.rules.chips)
        slots = [slot for seat in layout.seats for slot in self._seat_slots(layout, seat)]
        if view.round:
            controls.draw_rows(ui, frame)
            if view.has_pot:
                controls.draw_pot(ui, frame)
            slots += card_slots(middle, view) + draw_hand(ui, frame, layout.hand)
            self.draw_assists(ui, layout.buttons.left, layout.buttons.top)
            controls.draw_buttons(ui, frame, layout)
        elif view.seat is not None and view.seat not in layout.seats:
            slots += self.cut_slots(view.seat, layout.hand)
        if not view.round or self.app.now < self.shuffled_at + _DEALING * self.app.motion:
            draw_stock(ui, middle.stock, len(DECK), self.shuffled_at)
        self.sprites.draw(ui, slots, middle.stock)
        if view.round and self.app.now >= self.sprites.dealt_by and not self.snapshot.open_hands:
            self._draw_seat_notes(ui, layout)
        self.flights.draw(ui, self._place_of)

    def _is_new_here(self) -> bool:
        """Whether people are about to be dealt a game that has never introduced itself."""
        if self.view.round or not (self.occasion.introduces and self.snapshot.sitting.people):
            return False
        return game_of(self.view.rules).name not in self.app.settings.seen

    def _moves_itself(self) -> bool:
        """Never from behind a curtain, where a quick move would tell that there was no choice."""
        return (
            self.app.settings.auto_forced
            and self.occasion.allows_auto
            and self.due
            and self.snapshot.position != self._taken_back
            and not self.drag
            and not (self.curtain.in_use and self.needs_curtain())
        )

    def _press(self, action: Callable[[ChipTurn], object]) -> None:
        if self.turn and self.ready:
            turn, selected = self.turn, self.turn.selected
            self.do(partial(action, turn))
            if turn.selected != selected:
                self.touch()
                self.announcer.clear_remark()
        elif self.turn is None and self.curtain.waiting_for is not None:
            self.refuse(LOOK_FIRST)
        elif self.turn is None or self.hurrying:
            self.hurry()

    def _press_play(self) -> None:
        held = self.view.hand if self.app.device != "mouse" else ()
        self._press(lambda turn: turn.press_play(next((c for c in held if card_key(c) == self.focus), None)))

    def _pick_up(self, card: Card, centre: Point, at: Point) -> CardDrag:
        self.touch()
        grip = centre[0] - at[0], centre[1] - at[1]
        self._drag = CardDrag(
            card, grip, self.places.table.hand, self.middle.rows, lambda: self.turn, self.do
        )
        return self._drag

    def _frame(self, layout: Layout) -> Frame:
        return Frame(
            snapshot=self.snapshot,
            layout=layout,
            middle=self.middle,
            turn=self.turn,
            drag=self.drag,
            first_key=self.first_key,
            dealing=self.app.now < self.sprites.dealt_by,
            curtained=self.curtain.waiting_for is not None,
            press_card=lambda card: self._press(lambda turn: turn.press_card(card)),
            press_row=lambda suit: self._press(lambda turn: turn.press_row(suit)),
            press_pot=lambda: self._press(lambda turn: turn.move(PAY)),
            press_play=self._press_play,
            pick_up=self._pick_up,
            hurry=self.hurry,
            switch_auto=lambda on: self.app.change_settings(auto_forced=on),
        )

    def _seat_slots(self, layout: Layout, seat: int) -> list[Slot]:
        slots = self.seat_slots(layout, seat)
        if self.view.round and self.snapshot.open_hands:
            return [slot._replace(large_index=True) for slot in slots]
        on_offer = seat == self.view.turn and self.view.seat is None and self.turn and self.turn.playable
        return slots[:-1] if on_offer else slots

    def _draw_seat_notes(self, ui: Ui, layout: Layout) -> None:
        for seat, place in layout.seats.items():
            pile, count = self.places.pile(seat), self.view.counts[seat]
            if note := self._notes.get(seat):
                draw_note(
                    ui, (place.plaque.centerx, pile.bottom - 5), note, place.plaque.width, theme.PALE_GOLD
                )
            elif count and seat != self.view.seat:
                draw_note(ui, (place.cards.centerx, pile.bottom - 5), str(count), place.cards.width)

    def _place_of(self, purse: Purse) -> Point:
        if isinstance(purse, int):
            return self.places.pile(purse).center
        if isinstance(purse, Card):
            return self.middle.stake([stake.card for stake in self.view.boodle].index(purse))
        return self.middle.pot.center
