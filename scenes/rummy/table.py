"""The rummy table: puts the hand, the middle and the seats together, and follows the match."""

from functools import partial
from typing import cast

from pygame import FRect

from game.ai.rummy.arrange import arrange
from game.cards import JOKER, Card, Cards, rank_label
from game.interface import Events, Move, View
from game.rummy.events import Called, Dealt, Discarded, Drew, Melded, NobodyCalled, Reshuffled, Scored, Took
from game.rummy.melds import Meld
from game.rummy.view import RummyView
from scenes import theme
from scenes.app import App
from scenes.controls.targets import Target
from scenes.rummy import words
from scenes.rummy.arranging import Arranging
from scenes.rummy.buttons import draw_buttons
from scenes.rummy.dragging import CardDrag
from scenes.rummy.exhibit import draw_shown
from scenes.rummy.hand import Hand, Numbers
from scenes.rummy.hand_view import HandView
from scenes.rummy.middle import Middle
from scenes.rummy.turn import Turn, points
from scenes.scene import Scene
from scenes.table.layout import Layout
from scenes.table.play import Play
from scenes.table.scene import TableScene
from scenes.table.seats import draw_note, face_up
from scenes.table.sprites import Slot
from scenes.table.summary import RoundSummary
from scenes.ui import Ui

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
        self.just_melded: dict[Meld, float] = {}  # when each of the latest melds was made
        self._hands: dict[int, Arranging] = {}
        self._before_move: dict[int, Hand] = {}  # by the number of moves made, for Undo
        self._leaving: Hand | None = None
        self._notes: list[str] = []
        self._fitting: dict[int, Cards] = {}
        super().__init__(app, play)

    @property
    def arranges_itself(self) -> bool:
        """Always in hot-seat, where nobody can arrange while waiting."""
        return self.app.settings.auto_arrange or self.privacy.hot_seat

    def attempt(self, move: Move) -> bool:
        cards, moves_made = self.cards, self.play.match.moves_made
        hand = cards.hand if cards else None
        made = super().attempt(move)
        if made and hand:
            self._before_move[moves_made] = hand
        return made

    def attempt_with(self, move: Move, after: Hand) -> None:
        """A move that takes a card out of the hand. Of two twins, only `after` can say which."""
        cards = self.cards
        self._leaving = after
        if self.attempt(move) and cards and self.cards is not cards:
            cards.follow(cast(RummyView, self.play.match.view(cards.view.seat)), after)
        self._leaving = None

    def settle(self) -> None:
        view, seat = self.view, self.view.seat
        before, self.cards, self.turn = self.cards, None, None
        self._notes = [words.taken_note(view, each) for each in range(view.seats)]
        self._fitting, moves_made = {}, self.play.match.moves_made
        self._before_move = {made: hand for made, hand in self._before_move.items() if made <= moves_made}
        if seat is not None and view.hand:
            self.cards = self._hand_of(seat)
            undone = self._before_move.pop(moves_made, None)
            self.cards.follow(view, self._leaving or undone)
            self.turn = Turn(self, self.cards) if self.my_turn else None
        if self.drag and (self.cards is not before or self.drag.hand.cards != self.drag.cards.hand.cards):
            self.app.controls.pointer.cancel()
        if self.turn and not view.has_drawn and before is not None and not before.selected:
            self.focus = "stock"

    def react(self, events: Events) -> float:
        pause, view, names = theme.COMPUTER_PAUSE, cast(RummyView, self.play.public), self.play.names
        for event in events:
            if sound := _SOUNDS.get(type(event)):
                self.app.play_sound(sound)
            match event:
                case Dealt():
                    self._hands, self._before_move, self.middle.page = {}, {}, 0
                    detail = f"{view.hand_size} cards each. {words.wilds_sentence(view)}."
                    self.announcer.proclaim(f"Round {view.round}", detail, theme.BANNER_TIME * 0.8)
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

    def prompt(self) -> str:
        view, turn = self.view, self.turn
        name = self.play.names[view.turn or 0]
        if turn is None:
            waiting = self.privacy.waiting_for is not None
            return f"{name}’s turn" if waiting else words.others_prompt(view, name)
        can_finish = bool(turn.best) if view.is_last_turn else turn.can_call and self.app.settings.call_glow
        return words.own_prompt(view, f"{name}’s" if self.privacy.hot_seat else "Your", can_finish)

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
        cards = self._hands.get(view.seat or 0)
        if cards and sorted(cards.hand.cards.values()) == sorted(view.hand) and not cards.hand.staged:
            return [cards.hand.faces(group) for group in cards.hand.shape]
        return super().open_groups(view)

    def back(self) -> None:
        if self.cards and self.cards.selected:
            self.cards.selected.clear()
        else:
            super().back()

    def pointed_at(self) -> Numbers:
        """The selected cards or, with none, the one that the keyboard or gamepad is on."""
        if not self.cards or self.cards.selected or self.app.controls.device == "mouse":
            return self.cards.chosen if self.cards else ()
        return tuple(
            number
            for number in self.cards.hand.in_order(self.cards.hand.cards)
            if self.focus == f"card {number}"
        )

    def group_chosen(self) -> None:
        if self.cards and self.cards.selected:
            self.cards.change(self.cards.hand.moved(self.cards.chosen, None))
        else:
            self.refuse("Choose some cards first, or drag one here.")

    def nudge(self, step: int) -> None:
        if self.cards and len(numbers := self.pointed_at()) == 1:
            self.cards.change(self.cards.hand.nudged(numbers[0], step))
            self.focus = f"card {numbers[0]}"

    def fitting_cards(self, onto: int) -> Cards:
        """The loose cards that could each be laid off on a meld."""
        if onto not in self._fitting and (cards := self.cards):
            loose = [number for group in cards.hand.groups if not group.meld for number in group.numbers]
            self._fitting[onto] = tuple(
                dict.fromkeys(cards.hand.faces(n for n in loose if cards.ways_onto(onto, (n,))))
            )
        return self._fitting.get(onto, ())

    def draw_game(self, ui: Ui, layout: Layout) -> None:
        view, self.layout = self.view, layout
        if view.round:
            self._draw_wilds(ui, layout.bar)
        slots = [slot for seat in layout.seats for slot in self._seat_slots(layout, seat)]
        slots += self.middle.draw(ui, layout.middle)
        if self.cards:
            slots += HandView(ui, self, self.cards).draw()
            self._draw_loose(ui, layout, self.cards.hand)
        elif view.seat is not None:
            slots += self._own_slots(layout, view.seat)
        if view.round:
            draw_buttons(ui, self, layout.buttons)
        self.sprites.draw(ui, slots, self.middle.stock)
        for seat, place in layout.seats.items():
            shown = view.shown[seat]
            note = (
                self._notes[seat]
                if shown is None
                else "Pay Me!"
                if seat == view.caller
                else points(shown.points)
            )
            if note and seat != view.seat:
                at = (
                    place.cards.centerx,
                    place.cards.top + 14 if seat == view.caller else place.cards.bottom - 8,
                )
                draw_note(ui, at, note, place.cards.width, theme.GOLD if shown else theme.CREAM)

    def _hand_of(self, seat: int) -> Arranging:
        if seat not in self._hands:
            view = self.view
            saved = Hand.read(self.play.hand_order(seat), view.hand, view.round_rules)
            hand = saved or Hand(view.round_rules).holding(view.hand, view.round_rules)
            self._hands[seat] = cards = Arranging(view, hand, partial(self._hand_changed, seat))
            if self.arranges_itself and not saved:
                cards.hand = hand.regrouped(arrange(view.hand, view.round_rules))
            self._hand_changed(seat, cards.hand, cards.hand)
        return self._hands[seat]

    def _hand_changed(self, seat: int, before: Hand, after: Hand) -> None:
        self._fitting = {}
        self.play.keep_hand_order(seat, after.written())
        if before is not after:
            made = set(after.melds) - set(before.melds)
            self.just_melded = dict.fromkeys(made, self.app.now)
            self.app.play_sound("meld" if made or len(after.staged) > len(before.staged) else "place")

    def _laid_groups(self, seat: int) -> list[Cards] | None:
        """What stays in front of a seat that has laid down: melds that take no lay-offs, then loose cards."""
        shown = self.view.shown[seat]
        if shown is None:
            return None
        in_middle = seat == self.view.caller or (self.view.is_last_turn and self.view.rules.lay_offs == "any")
        return [*([] if in_middle else [meld.cards for meld in shown.melds]), tuple(sorted(shown.left))]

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

    def _draw_wilds(self, ui: Ui, bar: FRect) -> None:
        x = ui.text("Wild", (bar.left + 208, bar.centery), theme.LABEL.tinted(theme.PALE_GOLD)).right + 8
        for rank in self.view.round_rules.wild_ranks:
            label, style = (
                JOKER.label if rank == JOKER.rank else rank_label(rank),
                theme.Style("bold", 16, theme.INK),
            )
            token = FRect(x, bar.top + 3, max(24, ui.text_width(label, style) + 12), bar.height - 6)
            ui.box(token, theme.CREAM, 5, theme.GOLD, 2)
            ui.text(label, token.center, style, "centre")
            x = token.right + 5
        ui.add(
            Target("wilds", FRect(bar.left + 208, bar.top, x - bar.left - 213, bar.height), focusable=False)
        )

    def _draw_loose(self, ui: Ui, layout: Layout, hand: Hand) -> None:
        cost = hand.rules.cost(hand.loose)
        text, colour = (f"Loose: {points(cost)}", theme.CREAM) if cost else ("Nothing loose", theme.GOOD)
        ui.text(
            text, (layout.hand.right - 6, layout.prompt.centery), theme.STRONG.tinted(colour), "right", 160
        )
