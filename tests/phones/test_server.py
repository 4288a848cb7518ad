"""The server's guards, over real sockets on loopback."""

import gzip
import json
import socket
import time
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.catalog import new_match
from game.rummy.rules import RummyRules
from phones import server as limits
from phones.files import page_files
from phones.messages import REFUSED, WRONG_KEY
from phones.server import CannotListen, Server
from tests.phones.rooms import room_for

LOOPBACK = "127.0.0.1"


@pytest.fixture
def room(home):
    room = room_for(home, new_match(RummyRules(), 2, 5), "Nan", "Jo")
    room.server = Server(LOOPBACK, 0, page_files("classic", ""))
    yield room
    room.close()


def dial(room, origin=None, **options):
    host = room.server.host
    return connect(f"ws://{host}/table", origin=origin or f"http://{host}", proxy=None, **options)


def hear(room, line):
    for _ in range(3000):
        room.update()
        try:
            if (message := json.loads(line.recv(0.002)))["type"] != "beat":
                return message
        except TimeoutError:
            pass
    raise AssertionError("Nothing came.")


def sit(room, line, name):
    line.send(json.dumps({"do": "hello", "table": room.server.table_key}))
    hear(room, line)
    line.send(json.dumps({"do": "sit", "name": name}))
    return hear(room, line)


def closing_code(room, line):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            hear(room, line)
    return closed.value.rcvd.code


def get(room, path, **headers):
    connection = HTTPConnection(room.server.host)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.read()


def test_the_whole_first_load_is_under_a_megabyte_and_nothing_else_is_served(room):
    bodies = [get(room, path, **{"Accept-Encoding": "gzip"})[1] for path in page_files("classic", "")]
    assert sum(map(len, bodies)) < 1_000_000
    assert all(gzip.decompress(body) for body in bodies)
    assert {get(room, path)[0] for path in ("/../room.py", "/messages.d.ts", "//")} == {404}


def test_a_wrong_host_origin_or_key_is_refused(room):
    assert get(room, "/", Host="rebound.example")[0] == 403
    assert not room.server.visited
    with pytest.raises(InvalidStatus, match="403"):
        dial(room, origin="http://elsewhere.example")
    with dial(room) as line:
        line.send('{"do": "hello", "table": "a guess"}')
        assert closing_code(room, line) == WRONG_KEY


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["not JSON"], REFUSED),
        ([b"\xff\xfe"], REFUSED),
        (["[" * 1000], REFUSED),
        (['{"do": "press", "number": 1, "position": 0, "key": "next", "seat": 0}'], REFUSED),
        (['{"do": "press", "number": -1, "position": 0, "key": "next"}'], REFUSED),
        (['{"do": "hello"}'], REFUSED),
        (["x" * (limits.LARGEST_MESSAGE + 1)], 1009),
        (['{"do": "press", "number": 1, "position": 0, "key": "sort"}'] * 2 * limits.MOST_AT_ONCE, REFUSED),
    ],
    ids=[
        "malformed",
        "binary",
        "nested",
        "another seat",
        "negative",
        "second key",
        "oversized",
        "too frequent",
    ],
)
def test_a_bad_message_ends_that_connection_and_the_match_goes_on(room, messages, code):
    with dial(room) as nan, dial(room) as jo:
        sit(room, nan, "Nan")
        sit(room, jo, "Jo")
        with pytest.raises(ConnectionClosed):
            for message in messages:
                jo.send(message)
            while True:
                hear(room, jo)
        assert jo.close_code == code
        room.host.deal()
        while not (picture := hear(room, nan))["hand"] or picture["people"][1]["note"] != "Away":
            pass
        assert picture["title"] == "Round 1 of 11"


def test_connections_are_limited(room):
    with ExitStack() as lines:
        for _ in range(limits.MOST_FROM_ONE_ADDRESS):
            line = lines.enter_context(dial(room))
            line.send(json.dumps({"do": "hello", "table": room.server.table_key}))
            hear(room, line)
        with pytest.raises(InvalidStatus, match="503"):
            dial(room)


def test_a_phone_that_stops_reading_holds_up_nobody(room):
    with dial(room, max_queue=1, max_size=None, close_timeout=0) as deaf, dial(room) as jo:
        sit(room, deaf, "Nan")
        (line,) = room._visitors
        for _ in range(60):  # far more than the system will buffer
            line.send(b'"' + b"x" * 500_000 + b'"')
            time.sleep(0.002)
        assert sit(room, jo, "Jo")["seat"] == 1


def test_a_port_that_is_taken_is_named_or_passed_over_and_closing_frees_it(monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CannotListen, match=f"Port {port} is taken"):
            Server(LOOPBACK, port, {})
        monkeypatch.setattr(limits, "PORTS", [port, 0])
        server = Server(LOOPBACK, None, {})
    server.close()
    socket.create_server((LOOPBACK, int(server.host.partition(":")[2]))).close()
