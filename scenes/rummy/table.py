"""The rummy table: puts the hand, the middle and the seats together, and follows the match."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import FRect

from game.cards import Card, Cards
from game.hands.arranging import Arranging
from game.hands.layout import Numbers
from game.hands.lifted import Lifted
from game.hands.rummy_turn import RummyTurn
from game.host import Host, Snapshot
from game.interface import Events, Move
from game.phrases import points
from game.rummy.arrange import arrange
from game.rummy.events import Called, Dealt, Discarded, Drew, Melded, NobodyCalled, Reshuffled, Scored, Took
from game.rummy.melds import Meld
from game.rummy.moves import Call, Draw, LayDown, Take
from game.rummy.view import RummyView
from scenes import theme
from scenes.app import App
from scenes.paint.canvas import Point
from scenes.rummy import words
from scenes.rummy.buttons import draw_arranging, draw_buttons
from scenes.rummy.dragging import CardDrag
from scenes.rummy.exhibit import draw_shown, preview
from scenes.rummy.frame import Frame
from scenes.rummy.hand_view import HandView, card_to_throw
from scenes.rummy.middle import Middle
from scenes.rummy.notices import draw_loose, draw_seat_notes, draw_wilds
from scenes.table.curtain import LOOK_FIRST
from scenes.table.layout import Layout
from scenes.table.occasion import Occasion
from scenes.table.scene import TableScene
from scenes.table.seats import face_up
from scenes.table.slots import Slot
from scenes.table.summary import Recap
from scenes.ui import Ui
from scenes.widgets.question import Illustration

_arranged = lru_cache(maxsize=16)(arrange)
_TARGETS: dict[type[Move], str] = {Draw: "stock", Take: "pile", Call: "call", LayDown: "best"}
_SOUNDS = {
    Drew: "slide",
    Took: "slide",
    Discarded: "place",
    Melded: "meld",
    Reshuffled: "shuffle",
    Called: "call",
}


class RummyTable(TableScene[RummyView]):
    layout: Layout

    def __init__(self, app: App, host: Host[RummyView], occasion: Occasion) -> None:
        self.cards: Arranging | None = None  # the hand that is showing
        self.turn: RummyTurn | None = None  # set while its player is to move
        self.middle = Middle()
        self._drag: CardDrag | None = None
        self._hands: dict[int, Arranging] = {}  # for this round
        self._just_melded: dict[Meld, float] = {}
        self._seat_notes: list[str] = []
        super().__init__(app, host, occasion)

    @property
    def drag(self) -> CardDrag | None:
        return self._drag if self._drag and self._drag.is_held else None

    def settle(self, before: Snapshot[RummyView]) -> None:
        view, cards, had_drawn = self.view, self.cards, before.view.has_drawn
        self._seat_notes = [words.taken_note(view, seat) for seat in range(view.seats)]
        self.cards = self._hand_of(view.seat) if view.seat is not None and view.hand else None
        self.turn = RummyTurn(self.cards) if self.cards and self.my_turn else None
        if self.drag and (self.cards is not cards or (cards and self.drag.hand.cards != cards.hand.cards)):
            self.app.pointer.cancel()
        if self.turn and view.has_drawn and not had_drawn and self.snapshot.moves_made > before.moves_made:
            self.focus = f"card {self.turn.cards.newest}"
        elif before.my_turn and not self.my_turn and self.curtain.waiting_for is None:
            self.focus = None  # back to the stock, ready for the next turn

    def do(self, action: Callable[[], object]) -> None:
        cards, hand = self.cards, self.cards.hand if self.cards else None
        if cards:
            cards.arranges = self._arranges
        super().do(action)
        if cards and hand and cards is self.cards and cards.hand != hand:
            made = set(cards.hand.melds) - set(hand.melds)
            self._just_melded = dict.fromkeys(made, self.app.now)
            if made or cards.hand.cards == hand.cards:  # a move has a sound of its own
                self.app.play_sound("meld" if made or len(cards.hand.staged) > len(hand.staged) else "place")

    @property
    def _arranges(self) -> bool:
        arranges = self.occasion.arranges
        return self.app.settings.arranges(self.shared) if arranges is None else arranges

    def _hand_of(self, seat: int) -> Arranging:
        if seat not in self._hands:
            self._hands[seat] = Arranging(self.host, seat, self._arranges)
        self._hands[seat].follow()
        return self._hands[seat]

    def react(self, events: Events) -> float:
        pause, view, names = theme.COMPUTER_PAUSE, self.view, self.snapshot.names
        for event in events:
            if sound := _SOUNDS.get(type(event)):
                self.app.play_sound(sound)
            match event:
                case Dealt():
                    self._hands, self.middle.melds.page = {}, 0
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
            waiting = self.curtain.waiting_for is not None
            return f"{name}’s turn" if waiting else words.others_prompt(view, name)
        can_finish = bool(turn.best) if view.is_last_turn else turn.can_call and self.app.settings.call_glow
        return words.own_prompt(view, self.whose(name), can_finish)

    def point_at(self, move: Move) -> None:
        if self.cards and (card := card_to_throw(move)):
            self.focus = f"card {self.cards.single_out(card)}"
        self.focus = _TARGETS.get(type(move), self.focus)

    def score_label(self, score: int) -> str:
        return points(score)

    def recap(self) -> Recap:
        view = self.view

        def draw_hand(ui: Ui, seat: int, area: FRect) -> None:
            if shown := view.shown[seat]:
                draw_shown(ui, area, shown, view.round_rules)

        return Recap(words.headline(view, self.snapshot.names), view.caller, draw_hand)

    def illustrate(self, move: Move) -> Illustration | None:
        return preview(self.view, move) if isinstance(move, Call | LayDown) else None

    def is_wild(self, card: Card) -> bool:
        return self.view.round_rules.is_wild(card)

    def open_groups(self, hand: Cards) -> list[Cards]:
        return _arranged(hand, self.view.round_rules)

    def back(self) -> None:
        if self.cards and self.cards.selected:
            self.cards.selected.clear()
        else:
            super().back()

    def pointed_at(self) -> Numbers:
        """The selected cards or, with none, the one that the keyboard or gamepad is on."""
        if not self.cards:
            return ()
        if self.cards.selected or self.app.device == "mouse":
            return self.cards.chosen
        held = self.cards.hand.in_order(self.cards.hand.cards)
        return tuple(number for number in held if self.focus == f"card {number}")

    def _nudge(self, step: int) -> None:
        if self.cards and len(numbers := self.pointed_at()) == 1:
            self.do(partial(self.cards.change, self.cards.hand.nudged(numbers[0], step)))
            self.focus = f"card {numbers[0]}"

    def _select(self, number: int) -> None:
        assert self.cards
        self.touch()
        self.cards.toggle(number)

    def _pick_up(self, lifted: Lifted, grip: Point) -> CardDrag:
        self.touch()
        self._drag = CardDrag(lifted, grip, self.layout.hand, self.middle.places, self.do)
        return self._drag

    def _press_pile(self, move: Draw | Take, deliberate: bool) -> None:
        if self.curtain.waiting_for is not None:
            self.refuse(LOOK_FIRST)
        elif self.turn is None or (self.hurrying and not deliberate):
            self.hurry()
        else:
            self.do(partial(self.turn.press_pile, move))

    def _frame(self, ui: Ui) -> Frame:
        return Frame(
            snapshot=self.snapshot,
            layout=self.layout,
            cards=self.cards,
            turn=self.turn,
            drag=self.drag,
            pointed_at=self.pointed_at(),
            just_melded=self._just_melded,
            remark=self.announcer.remark_area(ui, self.layout),
            dealing=self.view.round == 0 or self.app.now < self.sprites.dealt_by,
            shuffled_at=self.shuffled_at,
            hurrying=self.hurrying,
            curtained=self.curtain.waiting_for is not None,
            invites=lambda move: self.my_turn and self.occasion.invites(move),
            do=self.do,
            select=self._select,
            press_pile=self._press_pile,
            pick_up=self._pick_up,
        )

    def draw_game(self, ui: Ui, layout: Layout) -> None:
        view, cards, self.layout = self.view, self.cards, layout
        frame = self._frame(ui)
        if view.round:
            draw_wilds(ui, layout.bar, view)
        slots = [slot for seat in layout.seats for slot in self._seat_slots(layout, seat)]
        slots += self.middle.draw(ui, frame)
        if cards:
            # What is written about the hand waits for its cards to be dealt.
            with ui.faded(ui.progress(self.sprites.dealt_by, theme.QUICK)):
                slots += HandView(ui, frame, cards).draw()
                draw_loose(ui, layout, cards.hand)
            ui.shortcut(("shift+left", "pad lb"), "Move the card left", partial(self._nudge, -1))
            ui.shortcut(("shift+right", "pad rb"), "Move the card right", partial(self._nudge, 1))
        elif view.seat is not None:
            slots += self._own_slots(layout, view.seat)
        if view.round:
            left = draw_arranging(ui, frame, layout.buttons)
            self.draw_assists(ui, left, layout.buttons.top, cards.undo if cards and cards.can_undo else None)
            draw_buttons(ui, frame, layout.buttons)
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
