"""Talks to a table over HTTP as the phones' page does. For tests, checks and benchmarks."""

import json
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Any

from tools.phone_player import Json

_PATIENCE = 30  # seconds


class Refused(Exception):
    def __init__(self, status: int) -> None:
        super().__init__(f"The table answered {status}.")
        self.status = status


class Client:
    """One thread may hear while another says. Raises Refused, or OSError if the table has gone."""

    def __init__(self, host: str) -> None:
        self.headers = {"Origin": f"http://{host}"}
        self._hearing = HTTPConnection(host, timeout=_PATIENCE)
        self._saying = HTTPConnection(host, timeout=_PATIENCE)

    def hello(self, table: str = "", seat: str = "") -> Json:
        """Returns the first thing that the table shows."""
        hello = json.dumps({"do": "hello", "table": table, "seat": seat}).encode()
        message: Json = json.loads(self._post(self._hearing, "/hello", hello))
        return self.hear() if message["type"] == "beat" else message

    def news(self) -> Json:
        message: Json = json.loads(self._post(self._hearing, "/news", b""))
        return message

    def hear(self) -> Json:
        """The next thing that the table shows."""
        for _ in range(_PATIENCE):
            if (message := self.news())["type"] != "beat":
                return message
        raise TimeoutError("The table showed nothing new.")

    def say(self, **message: Any) -> None:
        self.say_bytes(json.dumps(message).encode())

    def say_bytes(self, data: bytes) -> None:
        try:
            self._post(self._saying, "/say", data)
        except ConnectionError:  # the table closes a connection that has been idle
            self._saying.close()
            self._post(self._saying, "/say", data)

    def close(self) -> None:
        self._hearing.close()
        self._saying.close()

    def _post(self, connection: HTTPConnection, path: str, body: bytes) -> bytes:
        connection.request("POST", path, body, self.headers)
        response = connection.getresponse()
        content = response.read()
        if response.status != HTTPStatus.OK:
            raise Refused(response.status)
        if key := response.getheader("Line-Key"):
            self.headers["Line-Key"] = key
        return content
