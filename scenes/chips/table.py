"""The chip table: puts the rows, the chips and the hand together, and follows the match."""

from functools import partial
from typing import cast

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
from game.chips.moves import Play as PlayCard
from game.chips.view import ChipView
from game.interface import Events, Move, View
from game.match import Match
from scenes import theme
from scenes.app import App
from scenes.chips import controls, words
from scenes.chips.flights import Flights
from scenes.chips.hand import draw_hand
from scenes.chips.introduction import Introduction
from scenes.chips.layout import ChipLayout, chip_layout
from scenes.chips.middle import Middle, card_slots, draw_places, middle_of
from scenes.chips.news import draw_news
from scenes.chips.stacks import draw_pile
from scenes.chips.summary import draw_account
from scenes.chips.turn import CardDrag, Turn, card_key
from scenes.paint.canvas import Point
from scenes.scene import Scene
from scenes.table.layout import Layout
from scenes.table.play import Play
from scenes.table.scene import TableScene
from scenes.table.seats import draw_note
from scenes.table.slots import Slot
from scenes.table.stock import draw_stock
from scenes.table.summary import RoundSummary
from scenes.ui import Ui

# How long each thing is left to be seen, in computer players' usual pauses.
_PAUSES = {Paid: 0.7, Played: 0.85, Stopped: 1.6, LeadPassed: 2.4, WonBoodle: 2, Dealt: 2, WentOut: 3.6}
_DEALING = theme.TRAVEL + theme.SHUFFLE + theme.DEAL


class Table(TableScene):
    view: ChipView
    places: ChipLayout
    middle: Middle

    def __init__(self, app: App, play: Play) -> None:
        self.drag: CardDrag | None = None
        self.turn = Turn(self, None, app.now)
        self.flights = Flights(app)
        self._news: tuple[str, ...] = ()
        self._notes: dict[int, str] = {}
        self._taken_back: Match | None = None  # Auto must not make that move again at once
        super().__init__(app, play)

    @property
    def hinted(self) -> Card | None:
        advice = self.assists.advice
        return advice.move.card if advice and isinstance(advice.move, PlayCard) else None

    def needs_curtain(self) -> bool:
        mover = self._person_in_turn()
        return mover is not None and mover.needs_curtain

    def settle(self) -> None:
        mover, had_turn = self._person_in_turn(), self.turn.view is not None
        self.turn = Turn(self, mover if self.my_turn or not self.needs_curtain() else None, self.app.now)
        if self.turn.view or had_turn or self.privacy.waiting_for is not None:
            self.focus = self.turn.first_key
        self._news, self._notes = words.news(self.view, self.play.names), words.seat_notes(self.view)
        if self.drag and self.drag.card not in self.view.hand:
            self.app.controls.pointer.cancel()

    def go_to(self, match: Match) -> None:
        if match.moves_made < self.play.match.moves_made:
            self._taken_back = match
            self.flights.clear()
        super().go_to(match)

    def react(self, events: Events) -> float:
        names, dealt = self.play.names, False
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
        if self.turn.forced and self.moves_itself():
            self.attempt(self.turn.forced)

    def back(self) -> None:
        if self.turn.selected:
            self.turn.selected = None
        else:
            super().back()

    def prompt(self, name: str) -> str:
        if self.turn.view is None:
            return words.others_prompt(self.view, name)
        who = self.whose(name)
        if self.turn.selected:
            return f"{who} turn: choose the {self.turn.selected.label} again, or its row, to play it"
        return words.prompt(self.turn.view, who)

    def point_at(self, move: Move) -> None:
        if isinstance(move, PlayCard):
            self.focus = card_key(move.card)

    def score_label(self, score: int) -> str:
        return words.pile_label(score)

    def shown_scores(self) -> tuple[int, ...]:
        return self.flights.shown(self.view).piles

    def summary(self) -> Scene:
        view = self.view
        assert view.out is not None  # a hand ends in no other way
        headline = f"{self.play.names[view.out]} went out first"
        return RoundSummary(self, headline, view.out, partial(draw_account, view=view))

    def open_groups(self, view: View) -> list[Cards]:
        return [self.view.in_order(view.hand)]

    def lay_out(self, window: FRect) -> Layout:
        self.places = chip_layout(window.width, window.height, self.privacy.across, self.privacy.open_hands)
        self.middle = middle_of(self.places.table.middle, self.view)
        return self.places.table

    def draw_game(self, ui: Ui, layout: Layout) -> None:
        view, middle, shown = self.view, self.middle, self.flights.shown(self.view)
        controls.draw_bar(ui, self, layout.bar)
        draw_places(ui, middle, shown)
        draw_news(ui, middle.left, self._news)
        for seat, pile in enumerate(shown.piles):
            draw_pile(ui, self.places.pile(seat), pile, view.rules.chips)
        slots = [slot for seat in layout.seats for slot in self._seat_slots(layout, seat)]
        if view.round:
            controls.draw_rows(ui, self)
            if view.has_pot:
                controls.draw_pot(ui, self)
            slots += card_slots(middle, view) + draw_hand(ui, self, layout.hand)
            controls.draw_buttons(ui, self, layout)
        elif view.seat is not None and view.seat not in layout.seats:
            slots += self.cut_slots(view.seat, layout.hand)
        if not view.round or self.app.now < self.shuffled_at + _DEALING * self.app.motion:
            draw_stock(ui, middle.stock, len(DECK), self.shuffled_at)
        self.sprites.draw(ui, slots, middle.stock)
        if view.round and self.app.now >= self.sprites.dealt_by and not self.privacy.open_hands:
            self._draw_seat_notes(ui, layout)
        self.flights.draw(ui, self._place_of)

    def _is_new_here(self) -> bool:
        """Whether people are about to be dealt a game that has never introduced itself."""
        if self.view.round or not (self.play.save and self.play.sitting.people):
            return False
        return game_of(self.view.rules).name not in self.app.settings.seen

    def _person_in_turn(self) -> ChipView | None:
        turn = self.view.turn
        return cast(ChipView, self.play.match.view(turn)) if turn in self.play.sitting.people else None

    def moves_itself(self) -> bool:
        """Never from behind a curtain, where a quick move would tell that there was no choice."""
        privacy = self.privacy
        return (
            self.app.settings.auto_forced
            and self.pacer.due
            and self.play.match is not self._taken_back
            and not self.drag
            and not (privacy.hot_seat and not privacy.open_hands and self.needs_curtain())
        )

    def _seat_slots(self, layout: Layout, seat: int) -> list[Slot]:
        slots = self.seat_slots(layout, seat)
        if self.view.round and self.privacy.open_hands:
            return [slot._replace(large_index=True) for slot in slots]
        on_offer = seat == self.view.turn and self.view.seat is None and self.turn.playable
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
