"""The rummy table: puts the hand, the middle and the seats together, and follows the match."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.core.cards import Card, Cards
from game.core.errors import IllegalMove
from game.core.interface import Events, Move
from game.hosting.host import Host
from game.hosting.snapshot import Snapshot
from game.rummy import captions
from game.rummy.arrange import arrange, best_of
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
from game.rummy.rules import RoundRules
from game.rummy.view import RummyView
from game.seat.description import Description
from game.seat.rummy.arranging import Arranging
from game.seat.rummy.hand import Hand
from game.seat.rummy.seat import PILES, RummySeat
from game.seat.seat import Drop
from game.text.messages import Text, msg, plural_msg, sentences
from game.text.numbers import points
from scenes import theme
from scenes.controls.targets import Drag
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.canvas import Point
from scenes.paint.easing import clamp
from scenes.rummy.buttons import draw_buttons
from scenes.rummy.cloth import draw_footnote, draw_helpful_cards, draw_wilds
from scenes.rummy.drag import CardDrag, RefusedDrag
from scenes.rummy.frame import Frame
from scenes.rummy.hand_view import HandView
from scenes.rummy.laid_out_hand import preview
from scenes.rummy.layout import shared_out
from scenes.rummy.middle import Middle
from scenes.rummy.reports import final_hand, last_move
from scenes.table.close_up import CloseUpCards
from scenes.table.last_move import LastMove
from scenes.table.layout import Layout
from scenes.table.narration import Query, pile_names
from scenes.table.round_end import FinalHand
from scenes.table.scene import TableScene
from scenes.table.seats import AtSeat, Seats
from scenes.table.table_mode import TableMode
from scenes.widgets.question import Illustration

_LEAST_MELDS = 56
MOVE_TARGETS: dict[type[Move], str] = {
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


def _stand_ins(melds: Sequence[Meld], rules: RoundRules) -> list[Text]:
    return [label for meld in melds for label in captions.stand_in_labels(meld, rules)]


@lru_cache(maxsize=16)
def _laid_open(hand: Cards, rules: RoundRules) -> tuple[list[Cards], list[Text]]:
    return arrange(hand, rules), _stand_ins(best_of(hand, rules).melds, rules)


class RummyTable(TableScene[RummyView]):
    seat: RummySeat
    most_actions = 2

    def __init__(self, app: App, host: Host[RummyView], mode: TableMode) -> None:
        self.middle = Middle()
        self._just_melded: dict[Meld, float] = {}
        self._hand: Hand | None = None  # as last described
        super().__init__(app, host, mode)

    @property
    def cards(self) -> Arranging | None:
        """The hand that is showing."""
        return self.seat.cards

    @property
    def drag(self) -> CardDrag | None:
        return drag if isinstance(drag := self.app.pointer.drag, CardDrag) else None

    def settle(self, before: Snapshot[RummyView]) -> None:
        cards, drag = self.cards, self.drag
        if before.my_turn:
            self.close_up.put_off("pile")
        if drag and (drag.dragged.cards is not cards or drag.hand.cards != drag.dragged.cards.hand.cards):
            self.app.pointer.cancel()
        has_just_drawn = self.view.has_drawn and not before.view.has_drawn
        if cards and self.my_turn and has_just_drawn and self.snapshot.moves_made > before.moves_made:
            self.focus = f"card {cards.newest}"
        elif before.my_turn and not self.my_turn and self.curtain.waiting_for is None:
            self.focus = None  # back to the stock, ready for the next turn

    def describe(self) -> Description:
        """While cards are being dragged, the hand is shown as dropping them would leave it."""
        self.seat.preview = self.drag.preview if self.drag else None
        description = super().describe()
        self._hand, self.seat.preview = self.seat.preview or (self.cards.hand if self.cards else None), None
        return description

    def attempt(self, action: Callable[[], object]) -> None:
        cards, hand = self.cards, self.cards.hand if self.cards else None
        super().attempt(action)
        if cards and hand and cards is self.cards and cards.hand != hand:
            if cards.hand.cards == hand.cards:
                self.narration.read_hand(self.seat)
            made = set(cards.hand.melds) - set(hand.melds)
            self._just_melded = dict.fromkeys(made, self.app.now)
            if made or cards.hand.cards == hand.cards:  # a move has a sound of its own
                self.play_hand_sound("meld" if made or len(cards.hand.staged) > len(hand.staged) else "place")

    def react(self, events: Events) -> float:
        pause, view, names = theme.COMPUTER_PAUSE, self.view, self.snapshot.names
        for event in events:
            if sound := _SOUNDS.get(type(event)):
                self.app.play_sound(sound)
            match event:
                case Dealt():
                    self.middle.melds.page = 0
                    dealt = plural_msg("{count} card each.", "{count} cards each.", view.hand_size)
                    title = msg("Round {number}", number=view.round)
                    detail = sentences(dealt, captions.round_note(view))
                    self.announcer.proclaim(title, detail, theme.ROUND_BANNER_TIME)
                case Called():
                    self.announcer.cheer(
                        msg("Pay Me!"), msg("{name} is out. One last turn each.", name=names[event.seat])
                    )
                    pause, self.won_at = theme.BANNER_TIME, self.app.now
                case Showed():
                    pause = theme.BANNER_TIME
                case NobodyCalled():
                    self.announcer.proclaim(msg("No call"), event.tell(names))
                case Reshuffled():
                    self.shuffled_at = self.app.now
                case Took() | Scored():
                    pause = max(pause, theme.COMPUTER_PAUSE + theme.SHOW_TAKEN / 2)
        return pause

    def focus_on(self, move: Move) -> None:
        unasked = self.seat.help == "all"  # then a second press of the key that drew must not end the turn
        if unasked and self.cards and (card := card_to_throw(move)) and not isinstance(move, Call):
            self.focus = f"card {self.cards.number_of(card)}"
        else:
            self.focus = MOVE_TARGETS[type(move)]

    def cards_left(self, seat: int) -> int:
        shown = self.view.shown[seat]
        return len(shown.left) if shown else 0

    @property
    def winner(self) -> int | None:
        return self.view.caller

    def own_layout(self, layout: Layout) -> Layout:
        advice = self.seat.advice
        has_hint = self.seat.help == "all" or bool(advice and advice.outs and self._shows_outs)
        return shared_out(layout, self.view, self.is_television, has_hint)

    @property
    def _shows_outs(self) -> bool:
        """A puzzle's answer has no More to press."""
        return self.seat.shows_more or self.mode.help is not None

    def clear_of(self, layout: Layout, said: FRect) -> Layout:
        melds = layout.melds.move_to(
            height=clamp(said.top - 2 - layout.melds.top, _LEAST_MELDS, layout.melds.height)
        )
        return super().clear_of(layout, said)._replace(melds=melds)

    def at_seat(self, seat: int, score: int) -> AtSeat:
        view, hands, shown = self.view, self.snapshot.open_hands, self.view.shown[seat]
        about = (points(score),)
        if seat == view.caller:
            return AtSeat(about, 0, shout=msg("Pay Me!"))
        if shown is None:
            open_hand, tags = (
                _laid_open(hands[seat], view.round_rules) if hands and seat != view.seat else ([], [])
            )
            note = self.description.people[seat].note
            return AtSeat(about, view.counts[seat], note, open_hand, stand_ins=tags)
        melds = () if view.lays_in_middle(seat) else shown.melds
        tags = _stand_ins(melds, view.round_rules)
        note = "" if melds and not self.has_phones else msg("Done")
        cards, left = [meld.cards for meld in melds], tuple(sorted(shown.left))
        return AtSeat(about, 0, note, melds=cards, left=left, stand_ins=tags)

    def final_hand(self, seat: int) -> FinalHand:
        return final_hand(self.view, seat)

    def last_move(self) -> LastMove | None:
        return last_move(self.view)

    def draw_subtitle(self, ui: Ui, area: FRect) -> None:
        draw_wilds(ui, area, self.view)

    def queries(self) -> list[Query]:
        def piles() -> list[Text]:
            names = pile_names(each for each in self.places_aloud() if each.key in PILES)
            return [*names, self.description.subtitle]

        def melds() -> list[Text]:
            names = pile_names(each for each in self.places_aloud() if each.key not in PILES)
            return names or [msg("There are no melds on the table.")]

        return [
            Query("2", msg("Speak the piles"), piles),
            Query("3", msg("Speak the melds on the table"), melds),
        ]

    def illustrate(self, move: Move) -> Illustration | None:
        return preview(self.view, move) if isinstance(move, Call | LayDown) else None

    @property
    def middle_is_full(self) -> bool:
        return self.is_television or self.view.caller is not None or self.seat.shows_more

    def is_wild(self, card: Card) -> bool:
        return self.view.round_rules.is_wild(card)

    def back(self) -> None:
        if self.cards and self.cards.selected:
            self.cards.selected.clear()
        else:
            super().back()

    def _nudge(self, step: int) -> None:
        if self.cards and len(numbers := self.seat.chosen) == 1:
            self.do(partial(self.cards.put, numbers, self.cards.hand.nudged(numbers[0], step)))
            self.focus = f"card {numbers[0]}"

    def _press_card(self, key: str) -> None:
        self.touch()
        self.press(key)

    def _double_click(self, key: str) -> None:
        """It throws the card as a flick would. Out of turn it is two clicks."""
        if self.my_turn and self.view.has_drawn and self.cards:
            self.cards.selected.clear()
            self.attempt(partial(self.seat.drop, Drop(key, "table"), self.snapshot.position))
        else:
            self._press_card(key)

    def _pick_up(self, key: str, grip: Point) -> Drag:
        try:
            dragged = self.seat.pick_up(key)
        except IllegalMove as refusal:
            return RefusedDrag(partial(self.refuse, refusal.message))
        self.touch()
        return CardDrag(dragged, grip, self.layout.hand, self.middle.places, self.do, self.app)

    def _press_pile(self, key: str, deliberate: bool) -> None:
        is_curtained = self.curtain.waiting_for is not None
        if not is_curtained and (not self.my_turn or (self.delay.hurrying and not deliberate)):
            self.hurry()
            return
        if self.dealing and self.my_turn:
            self.sprites.hurry()
        self.press(key)

    def _frame(self) -> Frame:
        return Frame(
            description=self.description,
            snapshot=self.snapshot,
            layout=self.layout,
            hand=self._hand,
            selected=self.cards.chosen if self.cards else (),
            drag=self.drag,
            just_melded=self._just_melded,
            called_at=self.won_at,
            dealing=self.view.round == 0 or self.dealing,
            shuffled_at=self.shuffled_at,
            hurrying=self.delay.hurrying,
            helps=self.seat.help != "none",
            curtained=self.curtain.waiting_for is not None,
            press=self.press,
            press_card=self._press_card,
            double_click=self._double_click,
            press_pile=self._press_pile,
            pick_up=self._pick_up,
        )

    def _draw_buttons(self, ui: Ui, frame: Frame) -> FRect:
        """Returns the room that they leave on the ledge."""
        row = self.layout.buttons
        if self.view.turn is None:
            return row
        left = self.draw_assists(ui, "arrange", "sort")
        right = row.right if self.is_television else draw_buttons(ui, frame, row, left)
        return self.mode.draw_buttons(ui, FRect(left, row.top, right - left, row.height))

    def draw_game(self, ui: Ui, drawn: Seats) -> dict[str, CloseUpCards]:
        view, layout, frame, advice = self.view, self.layout, self._frame(), self.seat.advice
        if view.turn is not None and view.caller is None and not self.announcer.has_banner:
            if advice and advice.outs and self._shows_outs:
                draw_helpful_cards(ui, layout.melds, advice.outs, view.round_rules)
            else:
                draw_footnote(ui, layout.melds, view)
        slots = drawn.slots() + self.middle.draw(ui, frame)
        hand = HandView(ui, frame, frame.hand) if frame.hand else None
        if hand:
            slots += hand.slots()
            ui.shortcut(("shift+left", "pad lb"), msg("Move the card left"), partial(self._nudge, -1))
            ui.shortcut(("shift+right", "pad rb"), msg("Move the card right"), partial(self._nudge, 1))

        def draw_labels() -> None:
            ui.wood(layout.button_bar)
            own_name = self._draw_buttons(ui, frame)
            drawn.draw_over(ui, own_name)
            self.middle.melds.draw_labels(ui)
            if hand:  # what is written on the hand waits for its cards to be dealt
                with ui.faded(ui.progress(self.sprites.landed_by, theme.QUICK)):
                    hand.draw_labels()

        self.sprites.draw(ui, slots, self.middle.stock, draw_labels)
        return {} if self.count else self.middle.close_ups()
