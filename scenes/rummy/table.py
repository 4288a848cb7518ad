"""The rummy table: puts the hand, the middle and the seats together, and follows the match."""

from functools import lru_cache
from typing import cast

from pygame import FRect

from game.ai.rummy.arrange import arrange
from game.cards import Card, Cards
from game.interface import Events, Move, View
from game.phrases import points
from game.rummy.events import Called, Dealt, Discarded, Drew, Melded, NobodyCalled, Reshuffled, Scored, Took
from game.rummy.moves import Call, Draw, LayDown, Take
from game.rummy.view import RummyView
from scenes import theme
from scenes.app import App
from scenes.rummy import words
from scenes.rummy.arranging import Arranging
from scenes.rummy.buttons import draw_buttons
from scenes.rummy.dragging import CardDrag
from scenes.rummy.exhibit import draw_shown
from scenes.rummy.hand import Numbers
from scenes.rummy.hand_view import HandView, card_to_throw
from scenes.rummy.hands import Hands
from scenes.rummy.middle import Middle
from scenes.rummy.notices import draw_loose, draw_seat_notes, draw_wilds
from scenes.rummy.turn import Turn
from scenes.scene import Scene
from scenes.table.layout import Layout
from scenes.table.play import Play
from scenes.table.scene import TableScene
from scenes.table.seats import face_up
from scenes.table.slots import Slot
from scenes.table.summary import RoundSummary
from scenes.ui import Ui

_arranged = lru_cache(maxsize=16)(arrange)
_TARGETS: dict[type[Move], str] = {Draw: "stock", Take: "pile", Call: "Pay Me!", LayDown: "Lay down my best"}
_SOUNDS = {
    Drew: "slide",
    Took: "slide",
    Discarded: "place",
    Melded: "meld",
    Reshuffled: "shuffle",
    Called: "call",
}


class Table(TableScene):
    view: RummyView
    layout: Layout
    may_change_rules = True

    def __init__(self, app: App, play: Play) -> None:
        self.cards: Arranging | None = None  # the hand that is showing
        self.turn: Turn | None = None  # set while its player is to move
        self.drag: CardDrag | None = None
        self.middle = Middle(self)
        self.hands = Hands(app, play)
        self._seat_notes: list[str] = []
        super().__init__(app, play)

    @property
    def arranges_itself(self) -> bool:
        return self.app.settings.arranges(self.privacy.hot_seat)

    def invites(self, draw: Move) -> bool:
        """Whether a pile that can be drawn from glows."""
        return self.my_turn

    def attempt(self, move: Move) -> bool:
        cards, moves_made = self.cards, self.play.match.moves_made
        hand = cards.hand if cards else None
        made = super().attempt(move)
        if made and hand:
            self.hands.remember(moves_made, hand)
        if made and not self.my_turn and self.privacy.waiting_for is None:
            self.focus = None  # back to the stock, ready for the next turn
        return made

    def settle(self) -> None:
        view, before = self.view, self.cards
        self._seat_notes = [words.taken_note(view, seat) for seat in range(view.seats)]
        self.cards = None
        if view.seat is not None and view.hand:
            self.cards = self.hands.of(view.seat, view, self.arranges_itself)
        self.turn = Turn(self, self.cards) if self.cards and self.my_turn else None
        if self.drag and (self.cards is not before or self.drag.hand.cards != self.drag.cards.hand.cards):
            self.app.controls.pointer.cancel()

    def react(self, events: Events) -> float:
        pause, view, names = theme.COMPUTER_PAUSE, cast(RummyView, self.play.public), self.play.names
        for event in events:
            if sound := _SOUNDS.get(type(event)):
                self.app.play_sound(sound)
            match event:
                case Dealt():
                    self.hands, self.middle.melds.page = Hands(self.app, self.play), 0
                    detail = f"{view.hand_size} cards each. {words.wilds_sentence(view)}."
                    self.announcer.proclaim(f"Round {view.round}", detail, theme.ROUND_BANNER_TIME)
                    # The banner stands where the hand is dealt.
                    self.sprites.hold_deal(self.app.now + theme.ROUND_BANNER_TIME * self.app.motion)
                case Called(seat):
                    self.announcer.proclaim(
                        "Pay Me!", f"{names[seat]} is out. Everyone else has one last turn.", burst=True
                    )
                    pause = theme.BANNER_TIME
                case NobodyCalled():
                    self.announcer.proclaim("No call", event.tell(names))
                case Reshuffled():
                    self.shuffled_at = self.app.now
                case Took() | Scored():
                    pause = max(pause, theme.COMPUTER_PAUSE + theme.SHOW_TAKEN / 2)
        return pause

    def prompt(self, name: str) -> str:
        view, turn = self.view, self.turn
        if turn is None:
            waiting = self.privacy.waiting_for is not None
            return f"{name}’s turn" if waiting else words.others_prompt(view, name)
        can_finish = bool(turn.best) if view.is_last_turn else turn.can_call and self.app.settings.call_glow
        return words.own_prompt(view, self.whose(name), can_finish)

    def point_at(self, move: Move) -> None:
        if self.cards and (card := card_to_throw(move)):
            self.focus = f"card {self.cards.single_out(card)}"
        self.focus = _TARGETS.get(type(move), self.focus)

    def score_label(self, score: int) -> str:
        return points(score)

    def summary(self) -> Scene:
        view = self.view

        def draw_hand(ui: Ui, seat: int, area: FRect) -> None:
            if shown := view.shown[seat]:
                draw_shown(ui, area, shown, view.round_rules)

        return RoundSummary(self, words.headline(view, self.play.names), view.caller, draw_hand)

    def is_wild(self, card: Card) -> bool:
        return self.view.round_rules.is_wild(card)

    def open_groups(self, view: View) -> list[Cards]:
        return _arranged(view.hand, self.view.round_rules)

    def back(self) -> None:
        if self.cards and self.cards.selected:
            self.cards.selected.clear()
        else:
            super().back()

    def pointed_at(self) -> Numbers:
        """The selected cards or, with none, the one that the keyboard or gamepad is on."""
        if not self.cards:
            return ()
        if self.cards.selected or self.app.controls.device == "mouse":
            return self.cards.chosen
        held = self.cards.hand.in_order(self.cards.hand.cards)
        return tuple(number for number in held if self.focus == f"card {number}")

    def group_chosen(self) -> None:
        if self.cards and self.cards.selected:
            self.cards.change(self.cards.hand.moved(self.cards.chosen, None))
        else:
            self.refuse("Choose some cards first, or drag one here.")

    def nudge(self, step: int) -> None:
        if self.cards and len(numbers := self.pointed_at()) == 1:
            self.cards.change(self.cards.hand.nudged(numbers[0], step))
            self.focus = f"card {numbers[0]}"

    def draw_game(self, ui: Ui, layout: Layout) -> None:
        view, self.layout = self.view, layout
        if view.round:
            draw_wilds(ui, layout.bar, view)
        slots = [slot for seat in layout.seats for slot in self._seat_slots(layout, seat)]
        slots += self.middle.draw(ui, layout.middle)
        if self.cards:
            # What is written about the hand waits for its cards to be dealt.
            with ui.faded(ui.progress(self.sprites.dealt_by, theme.QUICK)):
                slots += HandView(ui, self, self.cards).draw()
                draw_loose(ui, layout, self.cards.hand)
        elif view.seat is not None:
            slots += self._own_slots(layout, view.seat)
        if view.round:
            draw_buttons(ui, self, layout.buttons)
        self.sprites.draw(ui, slots, self.middle.stock)
        draw_seat_notes(ui, layout, view, self._seat_notes)

    def _laid_groups(self, seat: int) -> list[Cards] | None:
        """What stays in front of a seat that has laid down: melds that take no lay-offs, then loose cards."""
        shown = self.view.shown[seat]
        if shown is None:
            return None
        melds = () if self.view.lays_in_middle(seat) else shown.melds
        return [*(meld.cards for meld in melds), tuple(sorted(shown.left))]

    def _seat_slots(self, layout: Layout, seat: int) -> list[Slot]:
        groups = self._laid_groups(seat)
        if groups is None:
            return self.seat_slots(layout, seat)
        return face_up(seat, groups, layout.seats[seat].cards, self.is_wild, dim_last=True)

    def _own_slots(self, layout: Layout, seat: int) -> list[Slot]:
        if seat in layout.seats:
            return []
        area = layout.hand.inflate(0, -60).move(0, -24)
        if not self.view.round:
            return self.cut_slots(seat, area)
        return face_up(seat, self._laid_groups(seat) or [], area, self.is_wild, dim_last=True)
