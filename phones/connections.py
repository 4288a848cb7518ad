"""The server's sockets. Waitress speaks HTTP, and this keeps idle connections from crowding phones out."""

import logging
import socket
import threading
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, cast
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer

MOST_CONNECTIONS = 96  # a browser opens up to six, and a Mac allows a program 256 files in all
PATIENCE = 5.0  # seconds in which to send a whole request
LARGEST_HEADERS = 16_384  # bytes
_TICK, _AFTER_FAILED_ACCEPT = 0.25, 0.02  # seconds
_LARGEST_REPLY = 16_000_000  # past this, waitress would open a temporary file

logging.getLogger("waitress").setLevel(logging.ERROR)


class _Connection(HTTPChannel):
    def __init__(self, server: "Connections", sock: socket.socket, peer: tuple[str, int]) -> None:
        super().__init__(server, sock, peer, server.adj, server.sockets)
        self.peer, self.answered_at = peer, time.monotonic()
        self.has_key = False

    def received(self, data: bytes) -> bool:
        taken = super().received(data)
        # No browser asks again before it is answered, and replies that are never read would pile up.
        if len(self.requests) > 2:
            self.handle_close()
        return taken

    def service(self) -> None:
        self.answered_at = float("inf")
        try:
            super().service()
        finally:
            self.answered_at = time.monotonic()

    @property
    def is_overdue(self) -> bool:
        """Bytes that dribble in buy no time, but a file may be slow to go out."""
        if self.total_outbufs_len:
            return time.time() - self.last_activity > PATIENCE
        return not self.requests and time.monotonic() - self.answered_at > PATIENCE


class Connections(TcpWSGIServer):
    """Waitress alone stops accepting at its limit. This closes the connection that is least use instead."""

    def __init__(
        self, listener: socket.socket, application: WSGIApplication, largest_body: int, threads: int
    ) -> None:
        self.sockets: dict[int, Any] = {}
        self._stopping, self._stop_lock = False, threading.Lock()
        super().__init__(
            application,
            self.sockets,
            _sock=listener,
            bind_socket=False,
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            sockets=[listener],
            threads=threads,
            ident="Pay Me",
            max_request_header_size=LARGEST_HEADERS,
            max_request_body_size=largest_body + 1,
            outbuf_overflow=_LARGEST_REPLY,
            channel_request_lookahead=1,  # so that it sees a phone hang up while it waits
            log_socket_errors=False,
        )

    def serve(self, tick: Callable[[], None]) -> None:
        """Until stopped. It calls `tick` several times a second."""
        while not self._stopping:
            wasyncore.loop(_TICK, map=self.sockets, count=1)
            self._close_idle()
            tick()
        wasyncore.dispatcher.close(self)
        for connection in self._open:
            connection.handle_close()

    def stop(self) -> None:
        with self._stop_lock:
            if not self._stopping:
                self._stopping = True
                self.pull_trigger()

    def release(self) -> None:
        """Once it has stopped. The trigger goes last, since the other threads write to it."""
        self.task_dispatcher.shutdown()
        with self._stop_lock:
            wasyncore.close_all(self.sockets)

    def favour(self, peer: tuple[str, int]) -> None:
        """That connection has shown a key, so others are closed before it."""
        for connection in self._open:
            if connection.peer == peer:
                connection.has_key = True

    def readable(self) -> bool:
        return True

    def set_reuse_addr(self) -> None:
        """On Windows it would let another program take the port."""

    def handle_accept(self) -> None:
        try:
            sock, peer = cast(socket.socket, self.socket).accept()
            self.set_socket_options(sock)
            _Connection(self, sock, peer)
        except OSError:
            time.sleep(_AFTER_FAILED_ACCEPT)  # the phone hung up, or there is no file to spare just now

    @property
    def _open(self) -> list[_Connection]:
        return [each for each in list(self.sockets.values()) if isinstance(each, _Connection)]

    def _close_idle(self) -> None:
        for connection in self._open:
            if connection.is_overdue:
                connection.handle_close()
        if len(connections := self._open) > MOST_CONNECTIONS:
            held = Counter(each.peer[0] for each in connections)
            min(
                connections,
                key=lambda each: (bool(each.requests), each.has_key, -held[each.peer[0]], each.answered_at),
            ).handle_close()
