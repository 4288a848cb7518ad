"""The rummy table: puts the hand, the middle and the seats together, and follows the match."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import FRect

from game.core.cards import Card, label_cards
from game.core.interface import Events, Move
from game.hosting.host import Host
from game.hosting.snapshot import Snapshot
from game.rummy import prompts
from game.rummy.arrange import arrange
from game.rummy.events import (
    Called,
    Dealt,
    Discarded,
    Drew,
    Melded,
    NobodyCalled,
    Reshuffled,
    Scored,
    Showed,
    Took,
)
from game.rummy.melds import Meld
from game.rummy.moves import Call, Discard, Draw, LayDown, Stand, Take, card_to_throw
from game.rummy.view import RummyView
from game.seat.rummy.arranging import Arranging
from game.seat.rummy.drag import DraggedCards
from game.seat.rummy.hand import Numbers
from game.seat.rummy.turn import RummyTurn
from game.text.phrases import figure, points
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.canvas import Point
from scenes.rummy.buttons import draw_arranging, draw_buttons
from scenes.rummy.cloth import draw_hopes, draw_legend, draw_wild_track
from scenes.rummy.drag import CardDrag
from scenes.rummy.frame import Frame
from scenes.rummy.hand_view import HandView
from scenes.rummy.laid_out_hand import preview
from scenes.rummy.middle import Middle
from scenes.rummy.table_melds import label_laid_hand
from scenes.table.close_up import CloseUpCards
from scenes.table.count import Count
from scenes.table.curtain import LOOK_FIRST
from scenes.table.layout import Layout
from scenes.table.scene import TableScene
from scenes.table.seats import ROOMY, Seat, Seats
from scenes.table.table_mode import TableMode
from scenes.widgets.question import Illustration

_arranged = lru_cache(maxsize=16)(arrange)
_FOR_THE_PAD = 46  # how much of the hand's height it takes, once the hand is laid down
_SHOUT = 66  # how much of the bare hand's room its "Pay Me!" takes
_TARGETS: dict[type[Move], str] = {
    Draw: "stock",
    Take: "pile",
    Call: "call",
    Discard: "discard",
    LayDown: "discard",
    Stand: "discard",
}
_SOUNDS = {
    Drew: "slide",
    Took: "slide",
    Discarded: "place",
    Melded: "meld",
    Reshuffled: "shuffle",
    Called: "call",
    Showed: "flip",
}


class RummyTable(TableScene[RummyView]):
    def __init__(self, app: App, host: Host[RummyView], table_mode: TableMode) -> None:
        self.cards: Arranging | None = None  # the hand that is showing
        self.turn: RummyTurn | None = None  # set while its player is to move
        self.middle = Middle()
        self._hands: dict[int, Arranging] = {}  # for this round
        self._just_melded: dict[Meld, float] = {}
        self._seat_notes = [""] * host.public.seats
        super().__init__(app, host, table_mode)

    @property
    def drag(self) -> CardDrag | None:
        return drag if isinstance(drag := self.app.pointer.drag, CardDrag) else None

    def settle(self, before: Snapshot[RummyView]) -> None:
        view, cards, had_drawn = self.view, self.cards, before.view.has_drawn
        self._seat_notes = [
            prompts.taken_note(view, seat) * (seat != view.seat) for seat in range(view.seats)
        ]
        if before.my_turn:
            self.close_up.put_off("pile")
        for seat in self.snapshot.sitting.on_phones:  # a phone may lay it out anew
            self._hands.pop(seat, None)
        self.cards = self._hand_of(view.seat) if view.seat is not None and view.hand else None
        self.turn = RummyTurn(self.cards) if self.cards and self.my_turn else None
        starts = (before.position, before.view.seat) != (self.snapshot.position, view.seat)
        if self.turn and self.turn.best and starts and view.phase == "show" and self.help == "all":
            self.turn.cards.lay_out(self.turn.best)
        if self.drag and (self.cards is not cards or (cards and self.drag.hand.cards != cards.hand.cards)):
            self.app.pointer.cancel()
        if self.turn and view.has_drawn and not had_drawn and self.snapshot.moves_made > before.moves_made:
            self.focus = f"card {self.turn.cards.newest}"
        elif before.my_turn and not self.my_turn and self.curtain.waiting_for is None:
            self.focus = None  # back to the stock, ready for the next turn

    def do(self, action: Callable[[], object]) -> None:
        cards, hand = self.cards, self.cards.hand if self.cards else None
        super().do(action)
        if cards and hand and cards is self.cards and cards.hand != hand:
            if self.snapshot.advice and not cards.advice:
                self.announcer.clear_remark()
            made = set(cards.hand.melds) - set(hand.melds)
            self._just_melded = dict.fromkeys(made, self.app.now)
            if made or cards.hand.cards == hand.cards:  # a move has a sound of its own
                self.play_hand_sound("meld" if made or len(cards.hand.staged) > len(hand.staged) else "place")

    def _hand_of(self, seat: int) -> Arranging:
        if seat not in self._hands:
            by_suit = self.snapshot.names[seat] in self.app.settings.sort_by_suit
            self._hands[seat] = Arranging(self.host, seat, self.help, by_suit)
        cards = self._hands[seat]
        cards.follow()
        cards.set_help(self.help)
        return cards

    def react(self, events: Events) -> float:
        pause, view, names = theme.COMPUTER_PAUSE, self.view, self.snapshot.names
        for event in events:
            if sound := _SOUNDS.get(type(event)):
                self.app.play_sound(sound)
            match event:
                case Dealt():
                    self._hands, self.middle.melds.page = {}, 0
                    detail = f"{view.hand_size} cards each. {prompts.wilds_sentence(view)}."
                    detail += " Scores count double." * view.counts_double(view.round)
                    self.announcer.proclaim(f"Round {view.round}", detail, theme.ROUND_BANNER_TIME)
                case Called():
                    self.announcer.cheer("Pay Me!", f"{names[event.seat]} is out. One last turn each.")
                    pause, self.won_at = theme.BANNER_TIME, self.app.now
                case Showed():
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
            return f"{name}’s {prompts.turn_name(view)}" if waiting else prompts.others_prompt(view, name)
        return turn.prompt(self.whose(name), self.app.settings.call_glow)

    def point_at(self, move: Move) -> None:
        unasked = self.help == "all"  # then a second press of the key that drew must not end the turn
        if unasked and self.cards and (card := card_to_throw(move)) and not isinstance(move, Call):
            self.focus = f"card {self.cards.number_of(card)}"
        else:
            self.focus = _TARGETS[type(move)]

    def headline(self) -> str:
        view = self.view
        told = prompts.headline(view, self.snapshot.names)
        if view.seat is not None and view.seat != view.caller:
            return f"{told}{'.' * (view.caller is None)} You score {view.sheet[-1][view.seat]}"
        return told

    @property
    def winner(self) -> int | None:
        return self.view.caller

    @property
    def _melds_go_home(self) -> bool:
        """For the count at a small table, the caller's melds leave the middle for the caller's seat."""
        view = self.view
        theirs = view.caller != view.seat and view.rules.lay_offs != "any"
        return self.cleared and theirs and view.seats <= ROOMY and len(self.round_table) < view.seats

    def own_layout(self, layout: Layout) -> Layout:
        if not self.cleared:
            return layout
        if self.all_on_phones:
            return layout._replace(open_pad=layout.piles)
        if not self._melds_go_home:
            return layout.lowered(_FOR_THE_PAD)
        seats = (self.seat_of(seat, 0) for seat in range(self.view.seats))
        return layout.opened_out([[len(cards) for cards in (*at.melds, at.left) if cards] for at in seats])

    def _melds_at(self, seat: int) -> tuple[Meld, ...]:
        view, shown = self.view, self.view.shown[seat]
        if view.lays_in_middle(seat):
            return view.middle_melds if self._melds_go_home else ()
        return shown.melds if shown else ()

    def seat_of(self, seat: int, score: int) -> Seat:
        view, hands, shown = self.view, self.snapshot.open_hands, self.view.shown[seat]
        about = (points(score),)
        melds = self._melds_at(seat)
        cards = [meld.cards for meld in melds]
        tags = [label for meld in melds for label in prompts.stand_in_labels(meld, view.round_rules)]
        if seat == view.caller:
            return Seat(about, 0, melds=cards, stand_ins=tags, tally="0" * bool(melds), shout="Pay Me!")
        if shown is None:
            open_hand = _arranged(hands[seat], view.round_rules) if hands and seat != view.seat else ()
            return Seat(about, view.counts[seat], self._seat_notes[seat], open_hand)
        left, tally, account = tuple(sorted(shown.left)), "", ""
        if self.count and self.count.written(seat):
            tally, account = figure(shown.points, signed=bool(left)), points(shown.points)
        elif self.count and (turned := self.count.turned(seat)):
            tally = figure(view.round_rules.cost(left[:turned]), signed=True)
        if tally:
            account += f", with {label_cards(shown.laid_off)} laid off" * bool(shown.laid_off and account)
        note = "" if melds or self.count else "Done"
        return Seat(about, 0, note, melds=cards, left=left, stand_ins=tags, tally=tally, account=account)

    def illustrate(self, move: Move) -> Illustration | None:
        return preview(self.view, move) if isinstance(move, Call | LayDown) else None

    def is_wild(self, card: Card) -> bool:
        return self.view.round_rules.is_wild(card)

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
            self.do(partial(self.cards.put, numbers, self.cards.hand.nudged(numbers[0], step)))
            self.focus = f"card {numbers[0]}"

    def _select(self, number: int) -> None:
        assert self.cards
        self.touch()
        self.cards.toggle(number)

    def _throw(self, number: int) -> None:
        """A double click. Out of turn it is two clicks."""
        if self.turn and self.view.has_drawn:
            self.do(partial(self.turn.discard, (number,), may_be_a_slip=True))
        else:
            self._select(number)

    def _sort(self) -> None:
        """The next hand will arrive sorted the same way."""
        if cards := self.cards:
            self.do(cards.sort)
            name = self.snapshot.names[cards.seat]
            self.app.change_settings(sort_by_suit=self.app.settings.sorting_with(name, cards.by_suit))

    def _pick_up(self, lifted: DraggedCards, grip: Point) -> CardDrag:
        self.touch()
        return CardDrag(lifted, grip, self.layout.hand, self.middle.places, self.do, self.app)

    def _press_pile(self, move: Draw | Take, deliberate: bool) -> None:
        if self.curtain.waiting_for is not None:
            self.refuse(LOOK_FIRST)
        elif self.turn is None or (self.pace.hurrying and not deliberate):
            self.hurry()
        else:
            if self.dealing:
                self.sprites.hurry()
            self.do(partial(self.turn.press_pile, move))

    def _melds_room(self) -> FRect:
        """For the count, the melds take whatever room the score pad and the near seat's cards leave."""
        layout = self.layout
        if not (self.count and self.count.begun):
            return layout.melds
        if self._melds_go_home:
            return FRect()
        if not self.cleared:
            return layout.middle.inflate(-70, -30)
        if self.hand_is_bare:
            return layout.melds.move_to(height=layout.hand.bottom - _SHOUT - layout.melds.top)
        return layout.melds

    def _frame(self) -> Frame:
        return Frame(
            snapshot=self.snapshot,
            layout=self.layout,
            cards=self.cards,
            turn=self.turn,
            drag=self.drag,
            pointed_at=self.pointed_at(),
            just_melded=self._just_melded,
            called_at=self.won_at,
            melds_room=self._melds_room(),
            dealing=self.view.round == 0 or self.dealing,
            shuffled_at=self.shuffled_at,
            hurrying=self.pace.hurrying,
            helps=self.help != "none",
            offers_help=self.table_mode.help != "none",
            curtained=self.curtain.waiting_for is not None,
            invites=lambda move: self.my_turn and self.table_mode.invites(move),
            do=self.do,
            select=self._select,
            throw=self._throw,
            sort=self._sort,
            press_pile=self._press_pile,
            pick_up=self._pick_up,
        )

    def _label_laid_hands(self, ui: Ui, seating: Seats, count: Count) -> None:
        landed = count.begins + (theme.TRAVEL + theme.LONGEST_STAGGER) * self.app.motion
        for seat, laid in enumerate(seating.seats):
            if laid.tally:
                with ui.faded(ui.progress(max(count.shown_at(seat), landed), theme.SLIDE)):
                    label_laid_hand(ui, seating, seat, self._melds_at(seat), self._melds_go_home)

    def draw_game(self, ui: Ui, seating: Seats) -> dict[str, CloseUpCards]:
        view, cards, layout, frame = self.view, self.cards, self.layout, self._frame()
        if view.round:
            draw_wild_track(ui, layout.bar, view)
        if view.turn is not None and view.caller is None and not self.announcer.has_banner:
            if frame.advice and frame.advice.outs:
                draw_hopes(ui, layout.melds, frame.advice.outs, view.round_rules)
            else:
                draw_legend(ui, layout.melds, view)
        if self._melds_go_home:
            seating.draw_places(ui)
        slots = seating.slots() + self.middle.draw(ui, frame, bool(self.count and self.count.begun))
        hand = HandView(ui, frame, cards) if cards else None
        if hand:
            slots += hand.slots()
            ui.shortcut(("shift+left", "pad lb"), "Move the card left", partial(self._nudge, -1))
            ui.shortcut(("shift+right", "pad rb"), "Move the card right", partial(self._nudge, 1))

        def draw_labels() -> None:
            seating.draw_over(ui)
            self.middle.melds.draw_labels(ui)
            if hand:  # what is written on the hand waits for its cards to be dealt
                with ui.faded(ui.progress(self.sprites.dealt_by, theme.QUICK)):
                    hand.draw_labels()
            if self.count:
                self._label_laid_hands(ui, seating, self.count)
            if self.all_on_phones:
                return
            if view.round:
                left = layout.buttons.left if self.count else draw_arranging(ui, frame, layout.buttons)
                undo = cards.undo if cards and cards.can_undo else None
                self.draw_assists(ui, left, layout.buttons.top, undo)
            if view.turn is not None:
                draw_buttons(ui, frame, layout.buttons)

        self.sprites.draw(ui, slots, self.middle.stock, draw_labels)
        return {} if self.count else self.middle.exhibits()
