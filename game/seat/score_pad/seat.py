"""A phone at a score pad, on which one person enters their own score."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from itertools import groupby
from typing import ClassVar

from msgspec.structs import replace

from game.core.cards import Card
from game.core.errors import GameError, IllegalMove
from game.hosting.host import MOVED_ON, Host
from game.players.sitting import Help
from game.score_pad.counting import at_face_value
from game.score_pad.view import PadView
from game.seat.actions import Actions, Do
from game.seat.description import Button, Description, Page, Pile
from game.seat.mode import SeatMode
from game.seat.question import Answer, Ask
from game.seat.rummy.piles import shown_card, shown_cards
from game.seat.score_pad import captions
from game.seat.score_pad.writing import Draft, Writer
from game.seat.seat import Contents, Drop, Seat
from game.storage.data_folder import DataFolder
from game.text.messages import Text, context_msg, msg, sentences
from game.text.numbers import figure, points, round_phrase

_KEYS = "123456789+0"


class PadSeat(Seat[PadView]):
    """Its keys name the round, and not the position, so that everyone can write at once."""

    how_to_play: ClassVar[Text] = msg("After each round, enter your own score here.")
    help_levels: ClassVar[Mapping[Help, Text]] = {}

    def __init__(self, host: Host[PadView], number: int | None, data: DataFolder, mode: SeatMode) -> None:
        self._drafts: defaultdict[int, Draft] = defaultdict(Draft)  # by round
        self._correcting: int | None = None
        self._typing = False
        self._own = number or 0
        super().__init__(host, number, data, mode)

    @property
    def _round(self) -> int:
        """The one being written."""
        return min(self._correcting or self.view.round, self.view.round)

    def contents(self, actions: Actions) -> Contents:
        pad, number = self.view, self._round
        row, draft = pad.rows[number - 1], self._drafts[number]
        subtitle = captions.round_in_brief(pad, self.snapshot.names) if number == pad.round else ""
        if pad.finished or not row.cells[self._own].plays:
            return Contents(subtitle, [])
        price, hand = at_face_value(row.rules).points, []
        for cost, cards in groupby(sorted(captions.one_of_each_rank(row.rules), key=price), price):
            keyed = [
                shown_card(card, row.rules, key=actions.offer(f"card {card}", partial(self._tap, card)))
                for card in cards
            ]
            hand.append(Pile(points(cost), keyed))
        left = [Pile(draft.text, shown_cards(tuple(draft.cards), row.rules))] if draft.cards else []
        tools = [
            actions.button(Button("type", msg("Type a number")), partial(setattr, self, "_typing", True)),
            actions.button(Button("undo", msg("Erase")), draft.erase),
        ]
        return Contents(subtitle, left, hand, [*tools, *self._other_round(actions)])

    def headline(self) -> Text:
        number = self._round
        row, draft = self.view.rows[number - 1], self._drafts[number]
        cell = row.cells[self._own]
        if not cell.plays:
            return msg("You are not playing this round.")
        if cell.is_written and not draft.text:
            if cell.called:
                return msg("You called in round {round}.", round=number)
            return msg(
                "You have {points} for round {round}.", points=points(row.score(self._own)), round=number
            )
        doubles = captions.DOUBLES if row.rules.multiplier > 1 else None
        return sentences(msg("Tap the cards that you had left."), doubles)

    def note_on(self, seat: int) -> Text:
        if not self.view.round:
            return ""
        row = self.view.rows[self._round - 1]
        if not row.cells[seat].plays:
            return msg("Not playing")
        if row.cells[seat].called:
            return context_msg("note on a player", "Called")
        return figure(row.points[seat], signed=True) if row.cells[seat].is_written else ""

    def land(self, drop: Drop, position: int) -> Ask | None:
        """A card that is dragged or flicked counts as tapped."""
        if drop.key.startswith("card "):
            self.action(drop.key, position).do()
        return None

    def do(self, action: Do) -> None:
        try:
            super().do(action)
        except GameError as refusal:
            self._typing = False  # the keypad would hide why
            raise IllegalMove(refusal.message) from None

    def _describe(self, actions: Actions) -> Description:
        table = replace(super()._describe(actions), help=None)
        if table.page:
            own = [each for each in table.page.buttons if each.key != "help"]
            table = replace(table, page=replace(table.page, buttons=own))
        actions.refuse("help", MOVED_ON)
        if not self.view.round:
            return table
        actions.refuse("next", MOVED_ON)
        cell = self.view.rows[self._round - 1].cells[self._own]
        buttons = self._buttons(actions) if cell.plays and not self.view.finished else []
        return replace(
            table,
            title=round_phrase("round", self._round, self.view.rounds),
            people=[
                each if seat in self.snapshot.waiting.away else replace(each, note=self.note_on(seat))
                for seat, each in enumerate(table.people)
            ],
            buttons=buttons,
            page=self._keypad(actions, buttons[-1]) if buttons and self._typing else table.page,
        )

    def _buttons(self, actions: Actions) -> list[Button]:
        number, draft = self._round, self._drafts[self._round]
        total = draft.total if draft.text else 0
        label = msg("Write it") if total is None else msg("Write {points}", points=points(total))
        write = Button(f"write {number}", label if draft.text else msg("Nothing left"), main=bool(draft.text))
        return [
            actions.button(Button(f"call {number}", msg("I called")), self._ask_about_call),
            actions.button(write, self._write if draft.text else self._ask_about_nothing),
        ]

    def _keypad(self, actions: Actions, write: Button) -> Page:
        draft = self._drafts[self._round]
        actions.offer("dismiss", partial(setattr, self, "_typing", False))
        keys = [actions.button(Button(f"key {each}", each), partial(draft.type, each)) for each in _KEYS]
        buttons = [*keys, Button("undo", msg("Erase")), write]
        return Page("type", draft.text or msg("Your score"), msg("A number, or a sum."), buttons)

    def _other_round(self, actions: Actions) -> list[Button]:
        pad = self.view
        if self._round < pad.round:
            label, other = msg("Back to round {round}", round=pad.round), None
        elif pad.round > 1 and self._own in pad.seats_in(pad.round - 1):
            label, other = msg("Correct round {round}", round=pad.round - 1), pad.round - 1
        else:
            return []
        return [actions.button(Button("other round", label), partial(setattr, self, "_correcting", other))]

    def _tap(self, card: Card) -> None:
        self._drafts[self._round].tap(card, self.view.rows[self._round - 1].rules)

    def _writer(self, number: int) -> Writer:
        def done() -> None:
            self._drafts[number].clear()
            self._correcting = None

        if number > self.view.round:
            raise IllegalMove(MOVED_ON)
        return Writer(self.host, number, self._own, done)

    def _write(self) -> Ask | None:
        self._typing = False
        return self._writer(self._round).score(self._drafts[self._round])

    # One tap would do for these two, and so would a stray one that was meant for the round before.

    def _ask_about_call(self) -> Ask:
        number = self._round
        return _confirm(
            msg("Did you call in round {round}?", round=number), lambda: self._writer(number).call()
        )

    def _ask_about_nothing(self) -> Ask:
        self._typing = False
        number, nothing = self._round, Draft()
        nothing.type("0")
        title = msg("No card left in round {round}?", round=number)
        return _confirm(title, lambda: self._writer(number).score(nothing))


def _confirm(title: Text, then: Do) -> Ask:
    answers = [Answer("no", context_msg("answer", "No")), Answer("yes", context_msg("answer", "Yes"), then)]
    return Ask(title, "", answers, outlasts_moves=True)
