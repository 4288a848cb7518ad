"""Serves the page and carries messages, on a thread of its own. It knows nothing of cards or seats."""

import asyncio
import errno
import logging
import secrets
import socket
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from queue import SimpleQueue

from websockets import ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import ServerConnection, serve

from game.errors import BadInput, GameError
from phones.files import File, packed
from phones.messages import REFUSED, Hello, Message, read_message

PORTS = range(8642, 8650)  # the first that is free, so that a phone usually finds the table where it left it
LARGEST_MESSAGE = 1024  # bytes
MOST_A_SECOND, MOST_AT_ONCE = 20, 60  # messages
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 32, 16
_PATIENCE, _BEAT = 5, 3  # seconds
_HEADERS = {
    "Cache-Control": "no-cache",
    "Connection": "close",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_QUIET = logging.Logger("phones", logging.CRITICAL + 1)  # every sleeping phone would otherwise be an error


class CannotListen(GameError):
    pass


class Line:
    """One phone's connection. The game's thread may use it, and never waits for it."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection, self._loop = connection, asyncio.get_running_loop()
        self._waiting: bytes | None = None
        self._closing: int | None = None
        self._woken = asyncio.Event()

    def send(self, message: bytes) -> None:
        """In place of any that the phone has yet to be sent, since each is whole."""
        self._loop.call_soon_threadsafe(self._post, message, None)

    def close(self, code: int) -> None:
        self._loop.call_soon_threadsafe(self._post, None, code)

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while self._closing is None:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._woken.wait(), _BEAT)
                self._woken.clear()
                message, self._waiting = self._waiting, None
                # A page cannot see pings, so it needs something else to tell a dead line from a quiet one.
                await self._connection.send(message or b'{"type":"beat"}', text=True)
            await self._connection.close(self._closing)

    def _post(self, message: bytes | None, closing: int | None) -> None:
        self._waiting, self._closing = message, self._closing or closing
        self._woken.set()


class Server:
    def __init__(self, address: str, port: int | None, served: Mapping[str, File], name: str = "") -> None:
        """Listens at once, on that address alone. Phones know it by its `name`, if it has one.

        Raises CannotListen.
        """
        self.heard = SimpleQueue[tuple[Line, Message | None]]()  # None once a line has closed
        self.on_heard: Callable[[], None] = lambda: None  # called on the server's thread
        self.table_key = secrets.token_urlsafe(16)
        self.visited = False
        listener = _listening(address, PORTS if port is None else [port])
        self.address, self.host = address, f"{name or address}:{listener.getsockname()[1]}"
        self._served, self._open = served, Counter[str]()
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=[listener], name="phones", daemon=True)
        self._thread.start()

    @property
    def link(self) -> str:
        """The key is in the fragment, which a browser sends to nobody."""
        return f"http://{self.host}/#{self.table_key}"

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(0.3)  # the port is free by then, and a sleeping phone is not waited for

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        async with serve(
            self._talk,
            sock=listener,
            process_request=self._answer,
            max_size=LARGEST_MESSAGE,
            compression=None,
            server_header=None,
            open_timeout=_PATIENCE,
            ping_interval=_BEAT,
            ping_timeout=_PATIENCE,
            close_timeout=1,
            logger=_QUIET,
        ):
            await self._stop.wait()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket open."""
        headers, path = request.headers, request.path.partition("?")[0]
        if headers.get_all("Host") != [self.host]:
            return connection.respond(HTTPStatus.FORBIDDEN, "That is not this table's address.\n")
        self.visited = True
        if path == "/table":
            if headers.get_all("Origin") != [f"http://{self.host}"]:
                return connection.respond(HTTPStatus.FORBIDDEN, "Only the table's own page may join.\n")
            if (
                self._open.total() >= MOST_CONNECTIONS
                or self._open[_peer(connection)] >= MOST_FROM_ONE_ADDRESS
            ):
                return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "Too many are connected.\n")
            return None
        if path not in self._served:
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        return self._file(self._served[path], "gzip" in ",".join(headers.get_all("Accept-Encoding")))

    def _file(self, file: File, packs: bool) -> Response:
        body = packed(file.read()) if packs else file.read()
        own = f"default-src 'self' ws://{self.host}; img-src blob: data:; frame-ancestors 'none'"
        headers = _HEADERS | {"Content-Type": file.kind, "Content-Length": str(len(body))}
        headers |= {"Content-Security-Policy": own} | ({"Content-Encoding": "gzip"} if packs else {})
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    async def _talk(self, connection: ServerConnection) -> None:
        line, peer = Line(connection), _peer(connection)
        writing = asyncio.create_task(line.write())
        self._open[peer] += 1
        try:
            with suppress(ConnectionClosed):
                await connection.close(REFUSED, await self._listen(connection, line))
        finally:
            self._open[peer] -= 1
            writing.cancel()
            self.heard.put((line, None))
            self.on_heard()

    async def _listen(self, connection: ServerConnection, line: Line) -> str:
        """Returns why it will listen no longer."""
        allowance, then, greeted = float(MOST_AT_ONCE), time.monotonic(), False
        while True:
            try:
                data = await asyncio.wait_for(connection.recv(), None if greeted else _PATIENCE)
                message = read_message(data)
            except TimeoutError:
                return "No key was given."
            except BadInput as refusal:
                return str(refusal)
            now = time.monotonic()
            allowance, then = min(MOST_AT_ONCE, allowance + (now - then) * MOST_A_SECOND) - 1, now
            if allowance < 0:
                return "Too many messages."
            if isinstance(message, Hello) == greeted:
                return "The key comes first, and once."
            greeted = True
            self.heard.put((line, message))
            self.on_heard()


def _peer(connection: ServerConnection) -> str:
    return str((connection.remote_address or ("",))[0])


def _listening(address: str, ports: range | list[int]) -> socket.socket:
    for port in ports:
        try:
            return socket.create_server((address, port))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise CannotListen(f"{address} is not one of this computer’s addresses.") from None
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise CannotListen(f"The game cannot listen for phones: {error.strerror}.") from None
    which = f"Ports {ports[0]} to {ports[-1]} are" if ports[1:] else f"Port {ports[0]} is"
    raise CannotListen(f"{which} taken by another program, or not allowed.")
