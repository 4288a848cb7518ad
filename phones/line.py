"""One phone's line to the table. It lasts for as long as the phone keeps asking for news."""

import secrets
import threading
import time

from phones.messages import REFUSED

BEAT = 1.0  # seconds before a phone is told that there is no news, so that it can tell a dead line
SILENCE = 3.0  # seconds without being asked, after which the phone is away
MOST_A_SECOND, MOST_AT_ONCE = 20, 60  # messages


class Line:
    """The game's thread may send and close, and never waits for the phone."""

    def __init__(self, address: str, language: str) -> None:
        self.language = language  # the phone's own
        self.address, self.key = address, secrets.token_urlsafe(16)
        self.closed: int | None = None  # the status that says why
        self._changed = threading.Condition()
        self._waiting: bytes | None = None
        self._asking = False
        self._asked_at = self._spoke_at = time.monotonic()
        self._allowance = float(MOST_AT_ONCE)

    def send(self, message: bytes) -> None:
        """In place of any that the phone has yet to be sent, since each is whole."""
        with self._changed:
            self._waiting = message
            self._changed.notify_all()

    def close(self, code: int) -> None:
        with self._changed:
            self.closed = self.closed or code
            self._changed.notify_all()

    def news(self) -> bytes | None:
        """Waits a beat at most. Asking twice at once closes the line, so that it holds only one thread."""
        with self._changed:
            if self._asking:
                self.close(REFUSED)
            self._asking = True
            self._changed.wait_for(lambda: self._waiting or self.closed, BEAT)
            message, self._waiting = self._waiting, None
            self._asking, self._asked_at = False, time.monotonic()
            return message

    def may_speak(self) -> bool:
        """Counts one message against the limit."""
        with self._changed:
            now = time.monotonic()
            self._allowance = min(MOST_AT_ONCE, self._allowance + (now - self._spoke_at) * MOST_A_SECOND) - 1
            self._spoke_at = now
            return self._allowance >= 0

    @property
    def is_silent(self) -> bool:
        with self._changed:
            return not self._asking and time.monotonic() - self._asked_at > SILENCE
