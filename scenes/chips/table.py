"""The chip table: puts the middle, the chips and the hand together, and follows the match."""

from msgspec.structs import replace
from pygame import FRect

from game.catalog import game_of
from game.catalog.titles import match_title
from game.chips import captions
from game.chips.events import (
    SHORT_HAND,
    ChipHolder,
    Dealt,
    LeadPassed,
    Paid,
    Played,
    Settled,
    Stopped,
    Transfer,
    WentOut,
    WonBoodle,
)
from game.chips.moves import Play
from game.chips.view import ChipView
from game.core.cards import DECK, Card
from game.core.interface import Events, Move
from game.hosting.host import Host
from game.hosting.snapshot import Snapshot
from game.seat.chips.seat import ChipSeat, card_key
from game.seat.description import Description
from game.seat.seat import Drop
from game.text.messages import Text, msg, plural_msg, sentences
from scenes import theme
from scenes.chips import controls
from scenes.chips.drag import ChipCardDrag
from scenes.chips.frame import Frame
from scenes.chips.hand import draw_hand
from scenes.chips.introduction import Introduction
from scenes.chips.layout import Places, beside_last_move, far_seats_in_a_row, places_in, sides_lowered
from scenes.chips.middle import (
    card_slots,
    close_ups,
    draw_dead_hand,
    draw_ghosts,
    draw_last_player,
    draw_stakes,
    draw_stops,
    stake_at,
)
from scenes.chips.reports import final_hand, last_move
from scenes.chips.stacks import Flights, draw_pile
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.canvas import Point
from scenes.table.close_up import CloseUpCards
from scenes.table.last_move import LastMove
from scenes.table.layout import Layout
from scenes.table.round_end import FinalHand, RoundEnd
from scenes.table.scene import TableScene
from scenes.table.seats import AtSeat, Seats
from scenes.table.slots import Slot
from scenes.table.stock import draw_stock
from scenes.table.table_mode import TableMode

# How long each thing is left to be seen, in computer players' usual pauses.
_PAUSES = {Paid: 0.7, Played: 0.85, Stopped: 1.6, LeadPassed: 2.4, WonBoodle: 2, Dealt: 2, WentOut: 2.8}
_AUTO_OFFERED = (4, 5)  # at which of a person’s forced moves
_PILE = 60  # the width that a seat's chips take
_DEALING = theme.TRAVEL + theme.SHUFFLE + theme.DEAL


class ChipTable(TableScene[ChipView]):
    seat: ChipSeat
    places: Places  # as last drawn
    hand_height = 112  # the middle is what matters here
    looks_after_deal = True

    def __init__(self, app: App, host: Host[ChipView], mode: TableMode) -> None:
        self.flights = Flights(app)
        self._turn_since = self._played_at = app.now
        self._placed: object = None  # what `places` was worked out for
        self._antes: Text = ""
        self._had_turn = False
        self._forced_turns: set[int] = set()  # by their positions
        super().__init__(app, host, mode)

    @property
    def turn(self) -> ChipView | None:
        """Of a person who may move here now."""
        return self.seat.turn

    @property
    def drag(self) -> ChipCardDrag | None:
        return drag if isinstance(drag := self.app.pointer.drag, ChipCardDrag) else None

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
        if self.dealing:
            return False
        if self.app.device != "mouse":
            return bool(self.turn and self.turn.forced) or not self.delay.hurrying
        return not self.delay.hurrying and self.app.now - self._turn_since >= theme.TOO_SOON

    @property
    def _may_offer_auto(self) -> bool:
        """To someone who is playing a match alone, and has never had the offer."""
        return self.mode.introduces and not self.seat.is_shared and "auto" not in self.app.settings.seen

    @property
    def _offers_auto(self) -> bool:
        is_forced = self.snapshot.position in self._forced_turns and not self.dealing
        return self._may_offer_auto and is_forced and len(self._forced_turns) in _AUTO_OFFERED

    def _stop_offering_auto(self) -> None:
        if self._may_offer_auto:
            self.app.mark_seen("auto")

    def describe(self) -> Description:
        description = super().describe()
        if description.advice or not self._offers_auto:
            return description
        offer = msg(
            "{prompt}. Tired of moves with no choice? Switch on Auto, below.", prompt=description.prompt
        )
        return replace(description, advice=offer)

    @property
    def uses_corners(self) -> bool:
        return bool(self.view.boodle)

    def needs_curtain(self) -> bool:
        return self.snapshot.waits_for_person and not self.snapshot.offer

    @property
    def _curtained(self) -> bool:
        return self.curtain.waiting_for is not None and not self.snapshot.turn_is_held_back

    def settle(self, before: Snapshot[ChipView]) -> None:
        snapshot = self.snapshot
        if snapshot.position == before.position and snapshot.waiting.reactions != before.waiting.reactions:
            return  # somebody's reaction must not move the focus
        self._turn_since = self.app.now
        involved = self.turn or self._had_turn or self.curtain.waiting_for is not None
        if involved and not (self.count or self.curtain.holds_up_play):
            self.focus = self.first_key
        self._had_turn = self.turn is not None
        if self.turn and self.turn.forced:
            self._forced_turns.add(snapshot.position)
        if self.seat.auto or len(self._forced_turns) > _AUTO_OFFERED[-1]:
            self._stop_offering_auto()
        if snapshot.moves_made < before.moves_made:
            self.flights.clear()
        if self.count and snapshot.moves_made > before.moves_made:
            for paid in (event for event in snapshot.since(before) if isinstance(event, Settled)):
                assert isinstance(paid.source, int)
                self.flights.send([paid], at=self.count.written_at(paid.source))
        if self.drag and self.drag.card not in self.view.hand:
            self.app.pointer.cancel()

    def react(self, events: Events) -> float:
        names, dealt = self.snapshot.names, False
        for event in events:
            match event:
                case Dealt():
                    dealt = True
                    self.flights.clear()
                    self._antes = sentences(*captions.antes(events, names))
                case Played():
                    self.app.play_sound("place")
                    self._played_at = self.app.now
                case Stopped():
                    self.app.play_sound("flip")
                case WonBoodle():
                    self.app.play_sound("meld")
                case WentOut():
                    self.app.play_sound("call")
                    self.announcer.cheer(
                        msg("Out!"), msg("{name} has no cards left.", name=names[event.seat])
                    )
                    self.won_at = self.app.now
        transfers = [
            event for event in events if isinstance(event, Transfer) and not isinstance(event, Settled)
        ]
        after_card = theme.TRAVEL if dealt or isinstance(events[0], Played) else 0
        now, motion = self.app.now, self.app.motion
        self.flights.send(
            [each for each in transfers if each.reason != SHORT_HAND], now + after_card * motion
        )
        self.flights.send([each for each in transfers if each.reason == SHORT_HAND], now + _DEALING * motion)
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
        if self.delay.due and not (self.dealing or self.drag):
            self.seat.move_unasked()
            self.catch_up()

    def back(self) -> None:
        if self.seat.selected:
            self.seat.selected = None
        else:
            super().back()

    def dealing_prompt(self) -> Text:
        return self._antes or super().dealing_prompt()

    def focus_on(self, move: Move) -> None:
        if isinstance(move, Play):
            self.focus = card_key(move.card)

    def shown_scores(self) -> tuple[int, ...]:
        return self.flights.shown(self.view).piles

    def cards_left(self, seat: int) -> int:
        return len(self.view.left[seat])

    @property
    def winner(self) -> int | None:
        return self.view.out

    def final_hand(self, seat: int) -> FinalHand:
        return final_hand(self.view, seat)

    def last_move(self) -> LastMove | None:
        return last_move(self.view)

    def at_seat(self, seat: int, score: int) -> AtSeat:
        view, hands, held = self.view, self.snapshot.open_hands, self.view.counts[seat]
        about: tuple[Text, ...] = (captions.pile_label(score),)
        if held and view.round:
            about += (plural_msg("{count} card", "{count} cards", held),)
        beside = 0 if self.layout.television else _PILE
        if view.out is not None:
            shout = msg("Out!") if seat == view.out else ""
            return AtSeat(about, 0, left=view.in_order(view.left[seat]), shout=shout, beside=beside)
        on_offer = (
            seat == view.turn and view.seat is None and self.turn and self.turn.playable and not self.dealing
        )
        open_hand = [view.in_order(hands[seat])] if hands and seat != view.seat and view.round else ()
        note = "" if self.dealing else self.seat.note_on(seat)
        return AtSeat(
            about, held - 1 if on_offer else held, note, open_hand, beside=0 if open_hand else beside
        )

    def own_layout(self, layout: Layout) -> Layout:
        view = self.view
        if layout.television:
            return beside_last_move(layout, view, self.is_television)
        if view.one_suit_at_a_time and view.has_pot:
            return layout
        if not self.snapshot.open_hands:
            layout = far_seats_in_a_row(layout)
        if not self.seat.is_shared:  # the curtain needs the whole width
            layout = sides_lowered(layout)
        return layout

    def draw_game(self, ui: Ui, seats: Seats) -> dict[str, CloseUpCards]:
        view, layout, shown = self.view, self.layout, self.flights.shown(self.view)
        if self._placed != (placed := (layout.middle, layout.aside, self.snapshot.position)):
            self._placed, self.places = placed, places_in(layout.middle, view, layout.aside)
        frame, places = self._frame(), self.places
        playing = view.turn is not None
        slots = seats.slots() + self._draw_middle(ui, shown)
        if playing:
            controls.draw_invitations(ui, frame)
            if view.has_pot:
                controls.draw_pot(ui, frame)
            slots += draw_hand(ui, frame, layout.hand)
        if not view.round or self.dealing:
            draw_stock(ui, places.stock, len(DECK), self.shuffled_at)

        def draw_labels() -> None:
            ui.wood(layout.button_bar)
            ledge = self._draw_buttons(ui, frame) if playing else layout.buttons
            seats.draw_over(ui, ledge)
            self._draw_piles(ui, seats, shown, ledge)
            draw_stops(ui, places)
            if playing:
                with ui.faded(ui.progress(self._played_at + theme.TRAVEL * self.app.motion, theme.QUICK)):
                    draw_last_player(ui, places, view, self.snapshot.sitting.players)

        self.sprites.draw(ui, slots, places.stock, draw_labels)
        self.flights.draw(ui, self._place_of)
        return close_ups(places, view)

    def draw_subtitle(self, ui: Ui, area: FRect) -> None:
        title, style = match_title(self.snapshot.sitting), theme.PRINTED.sized(18)
        if ui.text_width(title, style) <= area.width:
            ui.text(title, area.midleft, style)

    def draw_count(self, ui: Ui, end: RoundEnd) -> None:
        super().draw_count(ui, end)
        self.flights.draw(ui, lambda at: end.names[at].center if isinstance(at, int) else end.room.center)

    def _draw_buttons(self, ui: Ui, frame: Frame) -> FRect:
        """Returns the room that they leave on the ledge."""
        row, left = self.layout.buttons, self.draw_assists(ui)
        if self.is_television:
            return row
        left = controls.draw_auto(ui, frame, row.move_to(left=left), self._offers_auto)
        return FRect(left, row.top, controls.draw_buttons(ui, frame, self.layout) - left, row.height)

    def _draw_middle(self, ui: Ui, shown: ChipView) -> list[Slot]:
        view, layout = self.view, self.layout
        draw_stakes(ui, self.places, shown, self.snapshot.sitting.players)
        if view.turn is not None and not self.dealing:
            draw_ghosts(ui, self.places)
        corner = layout.corner.move_to(left=layout.bar.left)
        if layout.aside:
            corner = layout.corner.move_to(centery=layout.aside.centery).move(-6, 0)
        dead = draw_dead_hand(ui, corner, view.dead) if view.dead and view.round else []
        return dead + card_slots(self.places, view)

    def _draw_piles(self, ui: Ui, seats: Seats, shown: ChipView, ledge: FRect) -> None:
        for seat, pile in enumerate(shown.piles):
            area = self._pile(seat)
            has_room = seats.seats[seat].beside > 0 if seat in self.layout.seats else area.right < ledge.right
            if has_room:
                draw_pile(ui, area, pile, shown.rules.chips)

    def _is_new_here(self) -> bool:
        """Whether people are about to be dealt a game that has never introduced itself."""
        if self.view.round or not (self.mode.introduces and self.snapshot.sitting.people):
            return False
        return game_of(self.view.rules).name not in self.app.settings.seen

    def _press_move(self, key: str) -> None:
        if (self.turn and self.ready) or (self.turn is None and self._curtained):
            selected = self.seat.selected
            self.press(key)
            if self.seat.selected not in (selected, None):
                self.touch()
        elif self.turn is None or self.delay.hurrying or self.dealing:
            self.hurry()
            if self.turn and not (self.turn.forced or self.dealing):
                self.announcer.advise(
                    msg("You have a choice to make. Stop pressing for a moment, then choose.")
                )

    def _pick_up(self, card: Card, centre: Point, at: Point) -> ChipCardDrag | None:
        if self.dealing:
            return None
        self.touch()

        def play() -> object:
            return self.seat.land(Drop(card_key(card), "row"), self.snapshot.position)

        grip = centre[0] - at[0], centre[1] - at[1]
        return ChipCardDrag(card, grip, self.layout.hand, self.places.area, play, self.do)

    def _frame(self) -> Frame:
        return Frame(
            description=self.description,
            snapshot=self.snapshot,
            layout=self.layout,
            places=self.places,
            may_move=self.turn is not None,
            playable=self.turn.playable if self.turn else (),
            chosen=self.seat.chosen,
            drag=self.drag,
            first_key=self.first_key,
            dealing=self.dealing,
            curtained=self._curtained,
            press=self.press,
            press_move=self._press_move,
            pick_up=self._pick_up,
            hurry=self.hurry,
        )

    def _pile(self, seat: int) -> FRect:
        """At the left of a seat's cards, or for the near seat beside its name."""
        if seat in self.layout.seats:
            return FRect(self.layout.seats[seat].close_by.topleft, (_PILE - 4, 56))
        return FRect(self.layout.own_name.right + 12, self.layout.button_bar.top - 2, _PILE - 4, 56)

    def _place_of(self, holder: ChipHolder) -> Point:
        if isinstance(holder, int):
            return self._pile(holder).center
        if isinstance(holder, Card):
            return stake_at(self.places.boodle[[stake.card for stake in self.view.boodle].index(holder)])
        return self.places.pot.center
