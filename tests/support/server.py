"""A real server in its own process, and clients for its API.

    def test_something(server, phone):
        room = server.seed(table)                   # or server.seed(), for a new promotion
        ana = room.join("Ana", wrestler="rex")      # or room.seat(PLAYER_ID), for a player in the table
        ana.do("cut_a_promo", target="vic")
        page = phone(ana.link)                      # room.creative.link, room.invitation, room.url("tv")
        server.restart()                            # kill -9; the same port and data

`server` is shared by the session. `start_server(*options)` gives a test one of its own.
Its luck is the current test's seed. A traceback in its output fails the test.
"""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.web.http.config import Limits
from tests.support.cloudflared import Cloudflared
from tests.support.seeded import LOOP, SLOW_DISK

ROOT = Path(__file__).parents[2]
NAME = "kayfabe.test"
"""Chromium maps it to loopback. Unlike localhost, it is not a secure context, as on a real LAN."""
RATES = ("promotions", *(name for name in asdict(Limits()) if name.endswith(("_per_hour", "_per_minute"))))


class Server:
    def __init__(self, folder, *options, lifted=RATES):
        """The `lifted` limits are too high to meet."""
        from kayfabe.journal import Folder

        self.data = folder / "data"
        self.folder = Folder(self.data)
        self.options = (*(f"--limit={name}=1000000" for name in lifted), *options)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://{NAME}:{self.port}"
        """For browsers. `http` is a client with no seat."""
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False, timeout=30)
        self.http.cookies.jar.set_cookie = lambda cookie: None
        self.process = None
        self.sockets = ExitStack()
        self._log = folder / "server.log"
        self._checked = 0

    def start(self):
        if self.process and self.process.poll() is None:
            return self
        command = [sys.executable, "-m", "tests.support.seeded", "serve", "--no-open", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--data", str(self.data)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen([*command, *self.options], stdout=log, stderr=log, cwd=ROOT)
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.http.get("/healthz").raise_for_status()
                return self
            except httpx.TransportError:
                time.sleep(0.05)
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.output}")

    def kill(self):
        """As kill -9."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    @property
    def owner_link(self):
        """What the server would open in a browser."""
        return self.folder.owner_link()

    @property
    def output(self):
        return self._log.read_text("utf-8", "replace")

    def check(self):
        self.sockets.close()
        fresh, self._checked = self.output[self._checked :], len(self.output)
        assert "Traceback" not in fresh, fresh

    def seed(self, table=None, *, founder=CREATIVE, blobs=None):
        """Adds a promotion from a Table, or from a list of entries.

        A Table forgets its entries when an Episode starts, so for one on the air pass those that `on_entry` collected.
        """
        from kayfabe.engine.table import Table

        entries = table if isinstance(table, list) else (table or Table.new("Rust Belt Wrestling")).entries
        return Room(self, self.folder.create(entries, founder=founder, blobs=blobs or {}), founder)


class Room:
    def __init__(self, server, code, founder=CREATIVE):
        self.server = server
        self.code = code
        self.invitation = f"{server.url}/r/{code}"
        self.creative = self.seat(founder)
        """The host, if the founder is one."""
        self.spectator = Client(self, None)

    def url(self, screen):
        return f"{self.invitation}/{screen}"

    def seat(self, seat):
        """A client for a Seat, or for a player's id."""
        seat = Seat("player", player=seat) if isinstance(seat, str) else seat
        with self.server.folder.open(self.code) as journal:
            return Client(self, journal.issue(seat), seat.player)

    def join(self, name, wrestler=None):
        answer = self.spectator.ok("POST", "/players", name=name)
        if wrestler:
            self.creative.do("assign_wrestler", wrestler=wrestler, player=answer["player"])
        return Client(self, answer["token"], answer["player"])

    def table(self):
        """A copy of the promotion as it is on the disk."""
        with self.server.folder.open(self.code) as journal:
            return journal.table()


class Client:
    """One seat's use of the API. Paths are under /api/rooms/CODE."""

    def __init__(self, room, token, player=None):
        self.room = room
        self.token = token
        self.player = player
        self.link = f"{room.invitation}/key#{token}"
        self.headers = {"authorization": f"Bearer {token}"} if token else {}

    def call(self, method, path="", /, **body):
        url = f"/api/rooms/{self.room.code}{path}"
        return self.room.server.http.request(method, url, json=body or None, headers=self.headers)

    def ok(self, method, path="", /, **body):
        response = self.call(method, path, **body)
        assert response.is_success, response.text
        return response.json()

    def get(self, page):
        """The response for /r/CODE/PAGE."""
        return self.room.server.http.get(f"/r/{self.room.code}/{page}", headers=self.headers)

    def view(self):
        return self.ok("GET", "/view")

    def screen(self, name, query=""):
        """What a live screen would show now: `show`, and its own `screen`."""
        socket = self.watch(name, query)
        snapshot = socket.until("snapshot")["snapshot"]
        socket.connection.close()
        return snapshot

    def offer(self, action, item=""):
        offers = self.view()["offers"]
        found = [each for each in offers if each["action"] == action and item in ("", each.get("item"))]
        assert found, f"No {action} {item} among {[each['id'] for each in offers]}"
        return found[0]

    def do(self, action, item="", /, **args):
        return self.ok("POST", "/commands", offer=self.offer(action, item)["id"], args=args)

    def watch(self, screen=None, query="", **options):
        """A socket: a screen's, or the API's. It is closed when the test ends."""
        server = self.room.server
        path = f"/r/{self.room.code}/{screen}/live" if screen else f"/api/rooms/{self.room.code}/live"
        url = f"ws://127.0.0.1:{server.port}{path}{query}"
        options = {"proxy": None, "max_size": None, "max_queue": None, "close_timeout": 1, **options}
        return Socket(server.sockets.enter_context(connect(url, additional_headers=self.headers, **options)))


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self):
        """The next frame that is not a beat."""
        deadline = time.monotonic() + 20
        while "beat" in (frame := json.loads(self.connection.recv(deadline - time.monotonic()))):
            pass
        return frame

    def until(self, *kinds):
        while not (frame := self.next()).keys() & set(kinds):
            pass
        return frame

    def drain(self):
        """Every frame that has been sent to it so far, found by waiting for the answer to a malformed command."""
        self.send(id="drain")
        return list(iter(lambda: None if (frame := self.next()).get("refused") == "drain" else frame, None))


def pytest_addoption(parser):
    parser.addoption("--slow-disk", type=int, default=0, help="Servers take this many more ms to save a command.")
    parser.addoption("--plain-loop", action="store_true", help="Servers use asyncio's own loop, as without uvloop.")


@pytest.fixture(scope="session", autouse=True)
def _server_settings(pytestconfig):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(SLOW_DISK, str(pytestconfig.getoption("slow_disk")))
        patch.setenv(LOOP, "asyncio" if pytestconfig.getoption("plain_loop") else "")
        yield


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    shared = Server(tmp_path_factory.mktemp("server")).start()
    yield shared
    shared.kill()


@pytest.fixture
def server(_shared_server):
    yield _shared_server.start()
    _shared_server.check()


@pytest.fixture
def cloudflared(tmp_path_factory, monkeypatch):
    """Servers started after this find the stand-in, and never a real cloudflared."""
    if sys.platform == "win32":
        pytest.skip("The stand-in is a shell script.")
    stand_in = Cloudflared(tmp_path_factory.mktemp("cloudflared"))
    monkeypatch.setenv("PATH", str(stand_in.folder), prepend=os.pathsep)
    return stand_in


@pytest.fixture
def start_server(tmp_path_factory):
    started = []

    def start(*options, **settings):
        started.append(Server(tmp_path_factory.mktemp("server"), *options, **settings).start())
        return started[-1]

    yield start
    for each in started:
        each.kill()
    for each in started:
        each.check()
