"""Serves the page and carries messages by long polling, on its own threads. It knows no cards or seats."""

import errno
import secrets
import socket
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from http import HTTPStatus
from queue import SimpleQueue
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

from game.core.errors import BadInput, GameError
from game.text.languages import first_known
from game.text.messages import msg
from phones.connections import Connections
from phones.files import File, packed
from phones.line import Line
from phones.messages import NO_LINE, REFUSED, Hello, Message, read_message

PORTS = range(8642, 8650)  # the first that is free, so that a phone usually finds the table where it left it
LARGEST_MESSAGE = 1024  # bytes
MOST_LINES, MOST_FROM_ONE_ADDRESS = 32, 16
_SPARE_THREADS = 4  # for files and messages, while every line waits for news
_CLOSING_PAUSE = 0.1  # seconds
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; img-src blob: data:; frame-ancestors 'none'",
    # With no-referrer, some browsers would hide the page's Origin from its own table.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class CannotListen(GameError):
    pass


class _Reply(NamedTuple):
    status: int
    body: bytes = b""
    headers: Mapping[str, str] = {}


class Server:
    def __init__(
        self, address: str, port: int | None, served: Mapping[str, File], name: str = "", table_key: str = ""
    ) -> None:
        """Listens at once, on that address alone. Phones know it by its `name`, if it has one.

        Raises CannotListen.
        """
        self.heard = SimpleQueue[tuple[Line, Message | None]]()  # None once a line has closed
        self.on_heard: Callable[[], None] = lambda: None  # called on the server's threads
        self.table_key = table_key or secrets.token_urlsafe(16)
        self.visited = False
        listener = _listening(address, PORTS if port is None else [port])
        self.address, self.port = address, int(listener.getsockname()[1])
        self.host = f"{name or address}:{self.port}"
        self._served, self._files_lock = served, threading.Lock()
        self._lines, self._lines_lock = dict[str, Line](), threading.Lock()
        self._connections = Connections(listener, self._answer, LARGEST_MESSAGE, MOST_LINES + _SPARE_THREADS)
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def link(self) -> str:
        """The key is in the fragment, which a browser sends to nobody."""
        return f"http://{self.host}/#{self.table_key}"

    def close(self) -> None:
        """Phones that are listening first get what they have been sent."""
        if self._lines:
            time.sleep(_CLOSING_PAUSE)
        self._connections.stop()
        self._thread.join(1)

    def _run(self) -> None:
        self._connections.serve(self._end_silent_lines)
        for line in list(self._lines.values()):
            line.close(NO_LINE)
        self._connections.release()

    def _answer(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        status, body, headers = self._reply(request)
        start(f"{status} {HTTPStatus(status).phrase}", list({**_HEADERS, **headers}.items()))
        return [body]

    def _reply(self, request: WSGIEnvironment) -> _Reply:
        method, path = request["REQUEST_METHOD"], request["PATH_INFO"]
        if request.get("HTTP_HOST") != self.host:
            return _refusal(HTTPStatus.FORBIDDEN, "That is not this table's address.")
        self.visited = True
        if path == "/":
            path = f"/{_language_of(request)}"
        if method == "GET" and path in self._served:
            return self._file(self._served[path], "gzip" in request.get("HTTP_ACCEPT_ENCODING", ""))
        if method != "POST" or path not in ("/hello", "/news", "/say"):
            return _refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
        if request.get("HTTP_ORIGIN") != f"http://{self.host}":
            return _refusal(HTTPStatus.FORBIDDEN, "Only the table's own page may join.")
        line = self._lines.get(request.get("HTTP_LINE_KEY", ""))
        try:
            if path == "/hello":
                return self._open_line(request)
            if line is None:
                return _refusal(NO_LINE, "The key comes first.")
            self._connections.favour((request["REMOTE_ADDR"], int(request["REMOTE_PORT"])))
            return self._news(line, request) if path == "/news" else self._take(line, request)
        except BadInput as refusal:
            if line:
                self._end(line, REFUSED)
            return _refusal(REFUSED, str(refusal))

    def _file(self, file: File, packs: bool) -> _Reply:
        with self._files_lock:  # so that the pictures are drawn once, however many phones ask together
            body = packed(file.read()) if packs else file.read()
        encoding = {"Content-Encoding": "gzip"} if packs else {}
        return _Reply(HTTPStatus.OK, body, {"Content-Type": file.kind, **encoding})

    def _open_line(self, request: WSGIEnvironment) -> _Reply:
        hello = read_message(request["wsgi.input"].read())
        line = Line(request["REMOTE_ADDR"], _language_of(request))
        if not isinstance(hello, Hello):
            raise BadInput("The key comes first.")
        with self._lines_lock:
            neighbours = sum(each.address == line.address for each in self._lines.values())
            if len(self._lines) >= MOST_LINES or neighbours >= MOST_FROM_ONE_ADDRESS:
                return _refusal(HTTPStatus.SERVICE_UNAVAILABLE, "Too many are connected.")
            self._lines[line.key] = line
        self._tell(line, hello)
        return self._news(line, request)

    def _news(self, line: Line, request: WSGIEnvironment) -> _Reply:
        message = line.news()
        if line.closed or request["waitress.client_disconnected"]():
            return _Reply(self._end(line, NO_LINE))
        headers = {"Cache-Control": "no-store", "Content-Type": "application/json", "Line-Key": line.key}
        return _Reply(HTTPStatus.OK, message or b'{"type":"beat"}', headers)

    def _take(self, line: Line, request: WSGIEnvironment) -> _Reply:
        """The reply is the same, and as quick, whatever the message comes to."""
        if line.closed:
            return _Reply(line.closed)
        if not line.may_speak():
            raise BadInput("Too many messages.")
        if isinstance(message := read_message(request["wsgi.input"].read()), Hello):
            raise BadInput("The key comes once.")
        self._tell(line, message)
        return _Reply(HTTPStatus.OK)

    def _end_silent_lines(self) -> None:
        for line in list(self._lines.values()):
            if line.is_silent:
                self._end(line, NO_LINE)

    def _end(self, line: Line, code: int) -> int:
        """Returns why it was closed, which is `code` unless it had been already."""
        line.close(code)
        with self._lines_lock:
            was_open = self._lines.pop(line.key, None)
        if was_open:
            self._tell(line, None)
        return line.closed or code

    def _tell(self, line: Line, message: Message | None) -> None:
        self.heard.put((line, message))
        self.on_heard()


def _language_of(request: WSGIEnvironment) -> str:
    return first_known(request.get("HTTP_ACCEPT_LANGUAGE", "").split(","))


def _refusal(status: int, why: str) -> _Reply:
    return _Reply(status, f"{why}\n".encode(), {"Content-Type": "text/plain; charset=utf-8"})


def _listening(address: str, ports: range | list[int]) -> socket.socket:
    for port in ports:
        try:
            return socket.create_server((address, port))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise CannotListen(
                    msg("{address} is not one of this computer’s addresses.", address=address)
                ) from None
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise CannotListen(
                    msg("The game cannot listen for phones: {cause}.", cause=error.strerror or "")
                ) from None
    if len(ports) == 1:
        raise CannotListen(msg("Port {port} is taken by another program, or not allowed.", port=ports[0]))
    raise CannotListen(
        msg(
            "Ports {first} to {last} are taken by other programs, or not allowed.",
            first=ports[0],
            last=ports[-1],
        )
    )
