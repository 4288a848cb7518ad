"""One seat on a touch screen, where no move is made by a single tap."""

from typing import Any

from game.core.errors import IllegalMove
from game.seat.description import Description
from game.seat.seat import Drop, Seat
from game.text.messages import Text
from phones import messages
from phones.speech import SpokenLog, with_spoken_names


class Phone:
    def __init__(self, seat: Seat[Any]) -> None:
        self.seat = seat
        self.armed = ""  # the key that has had the first of its two taps
        self.again: Text = ""  # what the second will do
        self.refusal: Text = ""  # of the last act
        self.log = SpokenLog(seat.snapshot)
        self._situation: object = None  # when it changes, a first tap and a refusal are forgotten

    def describe(self) -> Description:
        self._follow()
        table = self.seat.describe()
        self.log.follow(self.seat, table, self.refusal or self.again)
        return with_spoken_names(table)

    def take(self, act: messages.Press | messages.Drop) -> None:
        self._follow()
        seat, armed = self.seat, self.armed
        self.armed = self.again = self.refusal = ""
        self.log.forget_remark()
        try:
            if isinstance(act, messages.Drop):
                seat.drop(Drop(act.key, act.onto, act.right), act.position)
            elif (action := seat.action(act.key, act.position)).again and act.key != armed:
                self.armed, self.again = act.key, action.again
            else:
                seat.do(action.do)
        except IllegalMove as refusal:
            seat.question, self.refusal = None, refusal.message

    def _follow(self) -> None:
        seat = self.seat
        seat.follow()
        seat.hint_unasked()
        if (situation := (seat.snapshot.position, seat.why_no_move)) != self._situation:
            self._situation = situation
            self.armed = self.again = self.refusal = ""
