"""The server's guards, over real sockets on loopback."""

import errno
import gzip
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest

from game.catalog import new_match
from game.rummy.rules import RummyRules
from phones import connections, line
from phones import server as limits
from phones.files import page_files
from phones.messages import NO_LINE, OPENED_ELSEWHERE, REFUSED, WRONG_KEY
from phones.server import CannotListen, Server
from tests.phones.rooms import room_for
from tools.phone_client import Client, Refused
from tools.phone_player import numbered

LOOPBACK = "127.0.0.1"
SORT = b'{"do": "press", "number": 1, "position": 0, "key": "sort"}'


@pytest.fixture
def room(home):
    """Kept going by a thread, as the game's frames would."""
    room, over = room_for(home, new_match(RummyRules(), 2, 5), "Nan", "Jo"), threading.Event()
    room.server = Server(LOOPBACK, 0, page_files("classic", ""))

    def frames():
        while not over.wait(0.002):
            room.update()

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(frames)
        yield room
        over.set()
        running.result()
    room.close()


@pytest.fixture
def opened():
    """Closes what it is given, when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def sit(room, opened):
    return lambda name: seated(opened(Client(room.server.host)), room.server.table_key, name)


def seated(phone, key, name):
    phone.hello(key)
    phone.say(do="sit", name=name)
    return phone, until(phone, lambda shown: shown["type"] == "table")


def until(phone, holds):
    while not holds(shown := phone.hear()):
        pass
    return shown


def refusal(attempt, *arguments):
    with pytest.raises(Refused) as refused:
        attempt(*arguments)
    return refused.value.status


def get(host, path, **headers):
    with closing(HTTPConnection(host, timeout=30)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def dial(host):
    return socket.create_connection((LOOPBACK, int(host.partition(":")[2])), timeout=30)


def is_closed(connection):
    connection.setblocking(False)
    try:
        return connection.recv(1) == b""
    except OSError as error:
        return not isinstance(error, BlockingIOError)


def test_the_whole_first_load_is_under_a_megabyte_and_nothing_else_is_served(room):
    host = room.server.host
    bodies = [get(host, path, **{"Accept-Encoding": "gzip"})[1] for path in page_files("classic", "")]
    assert sum(map(len, bodies)) < 1_000_000
    assert all(gzip.decompress(body) for body in bodies)
    assert {get(host, path)[0] for path in ("/../room.py", "/messages.d.ts", "/news")} == {404}


def test_a_wrong_host_origin_or_key_is_refused(room, opened, sit):
    assert get(room.server.host, "/", Host="rebound.example")[0] == 403
    assert not room.server.visited
    stranger = opened(Client(room.server.host))
    assert refusal(stranger.hello, "a guess") == WRONG_KEY
    stranger.headers["Line-Key"] = "a guess"
    assert refusal(stranger.news) == refusal(stranger.say_bytes, SORT) == NO_LINE
    nan, _ = sit("Nan")
    nan.headers["Origin"] = "http://elsewhere.example"
    assert refusal(nan.news) == refusal(nan.say_bytes, SORT) == 403
    assert refusal(nan.hello, room.server.table_key) == 403


@pytest.mark.parametrize(
    "messages",
    [
        pytest.param([b"not JSON"], id="malformed"),
        pytest.param([b"\xff\xfe"], id="binary"),
        pytest.param([b"[" * 1000], id="nested"),
        pytest.param([SORT.replace(b"}", b', "seat": 0}')], id="another seat"),
        pytest.param([SORT.replace(b"1", b"-1")], id="negative"),
        pytest.param([b'{"do": "hello"}'], id="second key"),
        pytest.param([SORT] * 10 * line.MOST_AT_ONCE, id="too frequent"),
    ],
)
def test_a_bad_message_ends_that_line_and_the_match_goes_on(sit, messages):
    (nan, _), (jo, _) = sit("Nan"), sit("Jo")
    assert refusal(lambda: [jo.say_bytes(each) for each in messages]) == REFUSED
    assert refusal(jo.news) == NO_LINE
    shown = until(nan, lambda shown: shown["people"][1]["note"] == "Away")
    nan.say(**numbered({"do": "press", "key": "help"}, shown))
    assert until(nan, lambda shown: shown["done"])["question"]


def test_a_message_may_be_as_long_as_the_limit_and_no_longer(sit):
    nan, _ = sit("Nan")
    nan.say_bytes(SORT.ljust(limits.LARGEST_MESSAGE))
    assert nan.hear()["done"] == 1
    assert refusal(nan.say_bytes, SORT.ljust(limits.LARGEST_MESSAGE + 1)) == 413


def test_lines_are_limited(room, opened, monkeypatch):
    monkeypatch.setattr(line, "SILENCE", 60)
    for _ in range(limits.MOST_FROM_ONE_ADDRESS):
        opened(Client(room.server.host)).hello(room.server.table_key)
    assert refusal(opened(Client(room.server.host)).hello, room.server.table_key) == 503


def test_a_phone_that_is_slow_to_ask_gets_only_the_latest_and_then_beats(room, sit, monkeypatch):
    monkeypatch.setattr(line, "BEAT", 0.05)
    nan, _ = sit("Nan")
    (nans,) = room._visitors
    for number in range(5):
        nans.send(b'{"type": "table", "done": %d}' % number)
    assert [nan.news(), nan.news()] == [{"type": "table", "done": 4}, {"type": "beat"}]


def test_a_phone_that_stops_asking_is_away_and_comes_back_by_its_seats_key(sit, monkeypatch):
    (nan, _), (jo, shown) = sit("Nan"), sit("Jo")
    monkeypatch.setattr(line, "SILENCE", 1)
    until(nan, lambda shown: shown["people"][1]["note"] == "Away")
    assert refusal(jo.news) == NO_LINE
    assert jo.hello(seat=shown["seat_key"])["seat"] == 1


def test_a_phone_that_hangs_up_is_away_without_waiting_for_its_silence(room, sit, monkeypatch):
    monkeypatch.setattr(line, "SILENCE", 600)
    (nan, _), (jo, _) = sit("Nan"), sit("Jo")
    with closing(HTTPConnection(room.server.host)) as waiting:
        waiting.request("POST", "/news", headers=jo.headers)
        while not room.server._lines[jo.headers["Line-Key"]]._asking:
            time.sleep(0.001)
    assert until(nan, lambda shown: shown["people"][1]["note"] == "Away")


def test_a_tab_is_told_that_its_seat_was_opened_in_another(room, sit, opened):
    nan, shown = sit("Nan")
    opened(Client(room.server.host)).hello(seat=shown["seat_key"])
    assert refusal(nan.say_bytes, SORT) == refusal(nan.news) == OPENED_ELSEWHERE


def test_connections_that_never_read_hold_up_nobody(room, sit, opened):
    for _ in range(limits.MOST_LINES * 2):
        request = f"GET /sans.ttf HTTP/1.1\r\nHost: {room.server.host}\r\n\r\n"
        opened(dial(room.server.host)).sendall(request.encode() * 100)
    assert sit("Jo")[1]["seat"] == 1


@pytest.mark.parametrize("dribble", [b"", b"a"])
def test_a_connection_that_sends_no_whole_request_is_closed(room, opened, monkeypatch, dribble):
    monkeypatch.setattr(connections, "PATIENCE", 0.3)
    slow = opened(dial(room.server.host))
    for _ in range(200):
        with suppress(OSError):
            slow.send(dribble)
        if is_closed(slow):
            return
        time.sleep(0.05)
    pytest.fail("It is still open.")


def test_a_failed_accept_does_not_stop_it_listening(room, monkeypatch):
    accept = socket.socket.accept
    failures = [OSError(errno.EMFILE, "Too many open files"), ConnectionResetError()]

    def failing(listener):
        if failures:
            raise failures.pop()
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", failing)
    assert (get(room.server.host, "/")[0], failures) == (200, [])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit on open files")
@pytest.mark.parametrize("opening", [b"", b"POST /hello HTTP/1.1\r\nX-Slow: "], ids=["idle", "dribbling"])
def test_with_256_files_allowed_hundreds_of_idle_connections_shut_nobody_out(tmp_path, opened, opening):
    import resource

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096) if most > 0 else 4096, most))
    script = f"""
import os, resource, payme.main, phones.connections, phones.line
os.environ.update(PAYME_HOME={str(tmp_path)!r}, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
phones.connections.PATIENCE = phones.line.SILENCE = 600  # so that only making room can let a phone in
payme.main.main(["--seats", "human,human", "--phones", "127.0.0.1:0"])
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as game:
        try:
            host, _, key = game.stdout.readline().strip().removeprefix("http://").partition("/#")
            assert host.startswith(LOOPBACK)
            nan, shown = seated(opened(Client(host)), key, "Nan")
            idle = [opened(dial(host)) for _ in range(400)]
            for connection in idle:
                with suppress(OSError):
                    connection.send(opening)
            assert get(host, "/art.json")[0] == 200
            assert seated(opened(Client(host)), key, "Jo")[1]["seat"] == 1
            assert sum(not is_closed(each) for each in idle) <= connections.MOST_CONNECTIONS
            nan.say(**numbered({"do": "press", "key": "help"}, shown))
            assert until(nan, lambda shown: shown["done"])["question"]
            assert game.poll() is None
        finally:
            game.terminate()


def test_a_port_that_is_taken_is_named_or_passed_over_and_closing_frees_it(monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CannotListen, match=f"Port {port} is taken"):
            Server(LOOPBACK, port, {})
        monkeypatch.setattr(limits, "PORTS", [port, 0])
        server = Server(LOOPBACK, None, {})
    server.close()
    server.close()
    socket.create_server((LOOPBACK, server.port)).close()
