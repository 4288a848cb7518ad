"""A seat at a chip game. A forced move takes one press, and a choice two."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from game.chips import captions
from game.chips.events import Stopped, WonBoodle
from game.chips.legality import check
from game.chips.moves import PAY, Play
from game.chips.view import ChipView
from game.core.advice import Advice
from game.core.cards import ACE, Card, Cards, label_cards, write_cards
from game.core.errors import IllegalMove
from game.core.interface import Move
from game.hosting.host import MOVED_ON
from game.hosting.snapshot import Snapshot
from game.players.sitting import Help
from game.seat.actions import Actions
from game.seat.chips import order
from game.seat.description import Button, Look, Mark, Pile, ShownCard, shown
from game.seat.question import Answer, Ask
from game.seat.seat import Contents, Drop, Seat
from game.text.messages import Text, context_msg, msg, sentences
from game.text.numbers import chips

_LATEST_SHOWN = 5


class ChipSeat(Seat[ChipView]):
    how_to_play = msg("Flick a card up at the table to play it, or tap it twice.")
    help_levels: ClassVar[Mapping[Help, Text]] = {
        "all": msg("Cards that you can play are marked. After the first hint, hints come unasked."),
        "some": msg("Cards that you can play are marked, and Hint is there when you ask."),
        "none": msg("As with real cards. A move that breaks a rule is still refused."),
    }

    turn: ChipView | None = None  # of whoever may move here: this seat, or one whose move is in the open
    selected: Card | None = None
    _is_suggested = False  # a hint made the selection
    _auto_on_phone = False
    _taken_back: int | None = None  # the position in which Auto must not make that move again
    _notes: Mapping[int, Text] = {}

    def settle(self, before: Snapshot[ChipView]) -> None:
        snapshot = self.snapshot
        if snapshot.waiting.holds_up_play:
            self.turn = None
        elif snapshot.my_turn:
            self.turn = self.view
        else:
            self.turn = None if self.mode.on_phone else snapshot.offer
        self._notes = captions.seat_notes(self.view)
        if snapshot.position != before.position or self.turn is None:
            self.selected, self._is_suggested = None, False
        if snapshot.moves_made < before.moves_made:
            self._taken_back = snapshot.position
        is_asked_for = snapshot.advice is not before.advice and self.help != "all"
        if is_asked_for and self.turn and not self.turn.forced and (card := self._hinted):
            self.selected, self._is_suggested = card, True

    @property
    def advice(self) -> Advice | None:
        """It gives way to the prompt, once another card has been chosen."""
        return self.snapshot.advice if self.selected is None or self._is_suggested else None

    @property
    def chosen(self) -> Card | None:
        """The card that Play would play."""
        forced = self.turn and self.turn.forced
        return forced.card if isinstance(forced, Play) else self.selected

    @property
    def auto(self) -> bool:
        return self._auto_on_phone if self.mode.on_phone else self.data.settings.auto_forced

    def move_unasked(self) -> None:
        """Among people, only a move that is in the open: haste would tell that there was no choice."""
        turn, is_wanted = self.turn, self.auto and self.mode.allows_auto
        if not (is_wanted and turn and turn.forced) or self.snapshot.position == self._taken_back:
            return
        if turn.in_the_open() or not self._keeps_secrets:
            self.do(partial(self.move, turn.forced))

    def move(self, move: Move) -> None:
        if self.turn is None or self.turn.seat is None:
            raise IllegalMove(self.why_not_my_turn)
        self.host.move(self.turn.seat, move, self.snapshot.position)

    def contents(self, actions: Actions) -> Contents:
        view, held = self.view, self._held
        groups = order.in_groups(tuple(card for card in self._order if card in held))
        hand = [Pile("", [self._own_card(actions, card) for card in cards]) for cards in groups]
        if view.turn is None:
            return Contents("", self._boodle() + self._rows(actions), hand, self.undo_and_hint(actions))
        needed = msg("Needed: {cards}", cards=label_cards(view.wanted)) if view.wanted else ""
        places = (self._boodle() or [self._pot(actions)]) + self._rows(actions)
        tools = [self._auto(actions), *self.undo_and_hint(actions)]
        if self.mode.on_phone:
            is_sorted = tuple(card for group in groups for card in group) == view.in_order(held)
            sort = Button("sort", msg("Sort"), msg("Your cards are in order already.") if is_sorted else "")
            tools.insert(0, actions.button(sort, partial(self._keep_order, ())))
        return Contents(needed, places, hand, tools, self._buttons(actions))

    def turn_prompt(self) -> Text:
        view = self.view
        assert view.turn is not None
        name = self.snapshot.names[view.turn]
        if self.turn is None:
            return captions.others_turn(view, name)
        task = self.turn.prompt
        if self.selected:
            task = msg("Choose the {card} again to play it", card=self.selected.label)
        return sentences(msg("{name}’s turn.", name=name) if self.is_shared else msg("Your turn."), task)

    def headline(self) -> Text:
        view = self.view
        assert view.out is not None  # a hand ends in no other way
        name, won = self.snapshot.names[view.out], chips(captions.takings(view.history, view.out))
        if view.has_pot:
            return msg("{name} is out first, and takes {chips}", name=name, chips=won)
        return msg("{name} is out first, and is paid {chips}", name=name, chips=won)

    def note_on(self, seat: int) -> Text:
        return "" if self.view.turn is None else self._notes.get(seat, "")

    def land(self, drop: Drop, position: int) -> Ask | None:
        if not drop.key.startswith("card "):
            raise IllegalMove(msg("Cards and chips on the table stay where they are."))
        held = {card_key(card): card for card in self._held}
        if (card := held.get(drop.key)) is None:
            raise IllegalMove(MOVED_ON)
        if drop.onto == "new" or drop.onto.startswith("card "):
            self._keep_order(order.moved(self._order, card, held.get(drop.onto), drop.right))
            return None
        self.check_move(position)
        move, turn = Play(card), self.turn
        if drop.onto == "table" and turn and turn.reveals(move) and not turn.forced:  # a flick may be a slip
            check(turn, move)
            answers = [
                Answer("wait", msg("Not yet")),
                Answer("lead", msg("Lead it"), partial(self.move, move)),
            ]
            return Ask(msg("Lead the {card}?", card=card.label), msg("A lead cannot be taken back."), answers)
        self.move(move)
        return None

    @property
    def _held(self) -> Cards:
        if self.view.out is not None and self.number is not None:
            return self.view.left[self.number]
        return (self.turn or self.view).hand

    @property
    def _order(self) -> Cards:
        return order.held_order(self.snapshot.layout, self.view, self._held)

    def _keep_order(self, cards: Cards) -> None:
        if self.number is not None:
            self.host.keep_layout(self.number, (write_cards(cards),) if cards else ())

    @property
    def _keeps_secrets(self) -> bool:
        sitting = self.snapshot.sitting
        return sitting.has_several_people and not sitting.plays_open and self.mode.own_seat is None

    @property
    def _hinted(self) -> Card | None:
        advice = self.snapshot.advice
        return advice.move.card if advice and isinstance(advice.move, Play) else None

    def _again_to_play(self, card: Card) -> Text:
        """For a card that one press would play, unless that press is the second on it."""
        is_second = card == self.selected and not self._is_suggested
        return (
            msg("Tap again to play the {card}", card=card.label)
            if card == self.chosen and not is_second
            else ""
        )

    def _own_card(self, actions: Actions, card: Card) -> ShownCard:
        turn, helps = self.turn, self.help != "none"
        key = actions.offer(
            card_key(card), partial(self._press_card, card), moves=True, again=self._again_to_play(card)
        )
        playable = turn.playable if turn and helps else ()
        # When any card will do, marking them all would say nothing. A selected card stands alone.
        stands_out = turn is not None and (turn.forced is not None or len(playable) < len(turn.hand))
        marks: dict[Mark, bool] = {
            "hinted": card == self._hinted,
            "selected": card == self.selected,
            "playable": card in playable and stands_out and self.selected is None,
        }
        mark: Mark = next((mark for mark, applies in marks.items() if applies), "")
        return shown(card, key, mark, dim=len(playable) > 1 and card not in playable)

    def _press_card(self, card: Card) -> None:
        if self.turn and card in self.turn.playable and card != self.chosen:
            self.selected, self._is_suggested = card, False
        else:
            self.move(Play(card))

    def _press_play(self) -> None:
        """The forced move, the card that a keyboard or gamepad is on, or the selected one."""
        if (turn := self.turn) is None:
            raise IllegalMove(self.why_not_my_turn)
        card = next((card for card in turn.hand if card_key(card) == self.pointed_at), self.selected)
        if not (move := turn.forced or (card and Play(card))):
            raise IllegalMove(msg("Choose a card to play first."))
        self.move(move)

    def _look(self, is_due: bool) -> Look:
        if not is_due or self.help == "none":
            return ""
        return "hinted" if self.advice else "inviting"

    def _pot(self, actions: Actions) -> Pile:
        pays = self.turn is not None and self.turn.forced == PAY
        key = actions.offer("pot", partial(self.move, PAY), moves=True, again=_AGAIN_TO_PAY if pays else "")
        return Pile(msg("Pot"), [], key, chips(self.view.pot), self._look(pays))

    def _boodle(self) -> list[Pile]:
        view = self.view
        takers = {event.source: event.target for event in view.history if isinstance(event, WonBoodle)}
        piles = []
        for stake in view.boodle:
            label: Text = chips(stake.chips)
            if isinstance(taker := takers.get(stake.card), int):
                won = msg("{name} won", name=self.snapshot.names[taker])
                label = context_msg("under a boodle card", "Won") if self.mode.on_phone else won
            piles.append(Pile(label, [shown(stake.card, dim=stake.card in takers)]))
        return piles

    def _rows(self, actions: Actions) -> list[Pile]:
        """The run in play, or where all four suits are, each one's ends."""
        view, turn, chosen = self.view, self.turn, self.chosen
        if turn and not turn.playable:
            key = actions.refuse("row", _NOTHING_FITS)
        else:
            key = actions.offer(
                "row", self._press_play, moves=True, again=self._again_to_play(chosen) if chosen else ""
            )
        look = self._look(bool(turn and turn.playable))
        if not view.played:
            return [Pile(msg("Play here"), [], key, look=look)]
        if view.one_suit_at_a_time:
            run = view.played[-_LATEST_SHOWN:] if view.has_pot else view.run_in_play[-_LATEST_SHOWN:]
            cards = [shown(card) for card in run if card.suit == run[-1].suit]
            return [Pile(msg("Last played"), cards, key, self._stop(), look, label_is_optional=True)]
        piles = []
        for low, *above in (view.in_order(row.played) for row in view.rows if row.played):
            label = msg("{low} to {high}", low=low.label, high=above[-1].label) if above else low.label
            piles.append(
                Pile(
                    label,
                    [*map(shown, (low, *above[-1:]))],
                    key,
                    look=look,
                    label_is_optional=True,
                    spoken=label,
                )
            )
        return piles

    def _stop(self) -> Text:
        view = self.view
        stop = next(
            (each for each in view.history if isinstance(each, Stopped) and each.card == view.played[-1]),
            None,
        )
        if stop is None:
            return ""
        if stop.missing:
            return msg("Stop: nobody has the {card}", card=stop.missing.label)
        return msg("Stop: the ace ends it") if stop.card.rank == ACE else msg("Stop: the next card is down")

    def _auto(self, actions: Actions) -> Button:
        def switch() -> None:
            if self.mode.on_phone:
                self._auto_on_phone = not self.auto
            else:
                self.data.change_settings(auto_forced=not self.auto)

        only_pays = self._keeps_secrets and not self.view.one_suit_at_a_time
        return actions.button(
            Button("auto", msg("Auto-pay") if only_pays else msg("Auto"), on=self.auto), switch
        )

    def _buttons(self, actions: Actions) -> list[Button]:
        turn, chosen = self.turn, self.chosen
        no_play = no_pay = "" if turn else self.why_not_my_turn
        if turn and not turn.playable:
            no_play = _NOTHING_FITS
        elif turn:
            no_pay = _why_not_pay(turn)
        label = context_msg("button", "Play the {card}", card=chosen.label) if chosen else msg("Play")
        again = self._again_to_play(chosen) if chosen else ""
        play = actions.button(
            Button("play", label, no_play, main=chosen is not None), self._press_play, moves=True, again=again
        )
        if not self.view.has_pot:
            return [play]
        pay = Button("pay", msg("Pay 1"), no_pay, main=not no_pay)
        return [actions.button(pay, partial(self.move, PAY), again=_AGAIN_TO_PAY), play]


_AGAIN_TO_PAY, _NOTHING_FITS = msg("Tap again to pay"), msg("You hold no card that can be played.")


def card_key(card: Card) -> str:
    return f"card {card}"


def _why_not_pay(view: ChipView) -> Text:
    try:
        check(view, PAY)
    except IllegalMove as refusal:
        return refusal.message
    return ""
