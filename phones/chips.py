"""A chip game's hand on a phone."""

from itertools import groupby

from game.chips.moves import PAY, Play
from game.chips.prompts import others_prompt
from game.chips.view import ChipView
from game.core.cards import Card, Cards, label_cards
from game.core.errors import IllegalMove
from game.core.interface import NOT_YOUR_TURN
from game.hosting.host import MOVED_ON
from game.seat.chips.turn import ChipTurn
from game.seat.question import Ask
from game.text.numbers import chips
from phones.messages import Button, Drop, Face, Mark, Pile
from phones.phone import Contents, Phone

_LATEST_SHOWN = 5


class ChipPhone(Phone[ChipView]):
    how = "Flick a card up at the table to play it, or tap it twice."
    turn: ChipTurn | None = None
    _auto, _moves_seen = False, 0
    _taken_back: int | None = None  # the position in which Auto must not make that move again

    def settle(self) -> None:
        if self.snapshot.moves_made < self._moves_seen:
            self._taken_back = self.snapshot.position
        self._moves_seen = self.snapshot.moves_made
        self.turn = ChipTurn(self.host, self.view, self.snapshot.position) if self.snapshot.my_turn else None

    def play_unasked(self) -> None:
        """Only a move whose haste gives nothing away."""
        is_wanted = self._auto and self.snapshot.position != self._taken_back
        is_open = self.view.in_the_open() and not self.snapshot.waiting.holds_up_play
        if is_wanted and is_open and self.turn and self.turn.forced:
            self.turn.move(self.turn.forced)

    def contents(self) -> Contents:
        view = self.view
        held = view.in_order(view.hand if view.out is None else view.left[self.seat])
        hand = [Pile("", [*map(self._face, suit)]) for _, suit in groupby(held, lambda card: card.suit)]
        needed = f"Needed: {label_cards(view.wanted)}" * bool(view.wanted and view.turn is not None)
        auto = self.button("auto", f"Auto: {'on' if self._auto else 'off'}", self._switch_auto)
        tools = [auto, *self.undo_and_hint()] * (view.turn is not None)
        return Contents(needed, self._stakes() + self._rows(), self._prompt(), hand, tools, self._buttons())

    def drop(self, drop: Drop) -> Ask | None:
        card = next((card for card in self.view.hand if drop.key == f"card {card}"), None)
        if card is None:
            raise IllegalMove(MOVED_ON)
        if drop.onto == "new" or drop.onto.startswith("card "):
            return None
        self.check_move(drop)
        return self._my_turn().flick(card)

    def _my_turn(self) -> ChipTurn:
        if self.turn is None:
            raise IllegalMove(NOT_YOUR_TURN)
        return self.turn

    def _switch_auto(self) -> None:
        self._auto = not self._auto

    def _prompt(self) -> str:
        view, names = self.view, self.snapshot.names
        if view.turn is None:
            return "" if view.out is None else f"{names[view.out]} is out first"
        return f"Your turn. {view.prompt}" if self.turn else others_prompt(view, names[view.turn])

    def _face(self, card: Card) -> Face:
        key, advice = f"card {card}", self.snapshot.advice
        playable = self.turn is not None and card in self.turn.playable
        self.offer(key, lambda: self._my_turn().move(Play(card)), True, f"play the {card.label}" * playable)
        stands_out = playable and len(self.view.playable) < len(self.view.hand)
        hinted = advice is not None and advice.move == Play(card)
        mark: Mark = (
            "selected" if self.armed == key else "hinted" if hinted else "playable" if stands_out else ""
        )
        return Face(str(card), key, mark=mark)

    def _stakes(self) -> list[Pile]:
        boodle = [Pile(str(stake.chips), [Face(str(stake.card))]) for stake in self.view.boodle]
        return boodle or [Pile(f"Pot: {chips(self.view.pot)}", [])] * (self.view.turn is not None)

    def _rows(self) -> list[Pile]:
        """The suit in play, or where all four are, each one's ends."""
        view = self.view
        if view.one_suit_at_a_time:
            latest = [card for card in view.played[-_LATEST_SHOWN:] if card.suit == view.played[-1].suit]
            return [Pile("Last played", _faces(tuple(latest)), "row")] * bool(latest)
        ends = (view.in_order(row.played) for row in view.rows if row.played)
        return [
            Pile(
                f"{run[0].label} to {run[-1].label}" if run[1:] else run[0].label,
                _faces((run[0], *run[1:][-1:])),
                "row",
            )
            for run in ends
        ]

    def _buttons(self) -> list[Button]:
        if not self.view.has_pot:
            return []
        refusal = self.turn.why_not_pay() if self.turn else str(NOT_YOUR_TURN)
        return [
            self.button("pay", "Pay 1", lambda: self._my_turn().move(PAY), refusal, main=True, again="pay")
        ]


def _faces(cards: Cards) -> list[Face]:
    return [Face(str(card)) for card in cards]
