"""The phones' server and its lines with no network: what is said and sent is the same, down to the bytes."""

import json
from queue import SimpleQueue
from typing import Any

from phones.messages import Message, read_message
from tools.phone_player import Json


class Switchboard:
    """Stands in for a `Server`, and listens nowhere."""

    table_key, address, link = "the table's key", "127.0.0.1", "http://127.0.0.1:8642/#key"
    visited = closed = False

    def __init__(self) -> None:
        self.heard = SimpleQueue[tuple["Handset", Message | None]]()

    def close(self) -> None:
        self.closed = True


class Handset:
    """Stands in for a `Line`, and for the phone at its other end."""

    def __init__(self, board: Switchboard, language: str = "en") -> None:
        self.board, self.language = board, language
        self.shown: Json = {}
        self.closed = False

    def send(self, message: bytes) -> None:
        self.shown = json.loads(message)

    def close(self, code: int = 0) -> None:
        if not self.closed:
            self.closed = True
            self.board.heard.put((self, None))

    def say(self, **message: Any) -> None:
        self.say_bytes(json.dumps(message).encode())

    def say_bytes(self, data: bytes) -> None:
        """Raises BadInput, where a server would hang up."""
        self.board.heard.put((self, read_message(data)))
