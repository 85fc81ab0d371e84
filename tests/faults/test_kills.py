"""`kill -9` at random moments under load. The whole proof is `pytest tests/faults/test_kills.py --kills 200 -s`."""

import itertools
import json
import random
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from tests.support.random_play import sample
from tests.support.show import BRICK, LUNA, Night

LOST = (OSError, WebSocketException, httpx.TransportError)


class Phone:
    """Sends commands as fast as they are answered, and after a lost connection sends its latest again."""

    def __init__(self, client, name):
        self.client, self.name = client, name
        self.ids = (f"{name}-{number}" for number in itertools.count())
        self.acknowledged = []
        self.unanswered = None
        self.cut_off = 0
        self.busy = threading.Event()

    def run(self, stop):
        while self.unanswered or not stop.is_set():
            try:
                self.session(stop)
            except LOST:
                self.cut_off += self.busy.is_set() and self.unanswered is not None
                self.busy.clear()
                time.sleep(0.1)

    def play(self, send, stop):
        if self.acknowledged:
            assert send(self.acknowledged[-1]), "A command that had counted was refused when it was sent again."
        while self.unanswered or not stop.is_set():
            self.unanswered = self.unanswered or {"id": next(self.ids), **self.choose()}
            if send(self.unanswered):
                self.acknowledged.append(self.unanswered)
                self.busy.set()
            self.unanswered = None


class Talker(Phone):
    """A line is legal any number of times, so only its id keeps it from counting twice."""

    def choose(self):
        return {"offer": self.offer, "args": {"line": f"Line {len(self.acknowledged)}"}}

    def session(self, stop):
        room = self.client.room
        self.offer = self.client.offer("say")["id"]
        url = f"ws://127.0.0.1:{room.server.port}/r/{room.code}/play/live"
        with connect(url, additional_headers=self.client.headers, proxy=None, max_size=None, close_timeout=1) as socket:

            def send(command):
                socket.send(json.dumps(command))
                while not (frame := json.loads(socket.recv(60))).keys() & {"ack", "refused"}:
                    pass
                assert frame == {"ack": command["id"]}
                return True

            self.play(send, stop)


class Booker(Phone):
    """Plays short Episodes over HTTP, so that kills also land on rolls, prompts, snapshots and backups."""

    def choose(self):
        show, offers = self.look()
        match, waiting = show.get("match"), show["waiting"]
        wanted = ["dice", "accept", "pick", "pass", "name_helper", "start_episode", "ring_bell", "finish"]
        pressing = [each for action in wanted for each in offers if each.action == action]
        if not pressing and (waiting.get("pressing") or (match and self.rng.random() < 0.5)):
            for who in waiting.get("who", ()):
                for offer in self.look(who)[1]:
                    if offer.urgent if waiting.get("pressing") else offer.item == "wrestling":
                        return {"offer": offer.id, "args": sample(self.rng, offer), "act_for": who}
        if not pressing and not match and self.rng.random() < 0.6:
            one, other = self.rng.sample(sorted(show["wrestlers"]), 2)
            return {"offer": "start_now:match", "args": {"sides": [[one], [other]], "winner": one}}
        ending = [each for each in offers if each.action in ("reveal", "end_episode")]
        last_resorts = [each for each in offers if each.action in ("declare", "cancel", "waive", "say")]
        offer = (pressing or ending or [self.rng.choice(last_resorts)])[0]
        return {"offer": offer.id, "args": sample(self.rng, offer)}

    def look(self, who=""):
        picture = self.client.ok("GET", f"/view?for={who}")
        return picture["view"]["show"], [
            each for each in msgspec.convert(picture["offers"], list[Offer]) if each.enabled
        ]

    def session(self, stop):
        self.rng = random.Random(len(self.acknowledged))

        def send(command):
            response = self.client.call("POST", "/commands", **command)
            assert response.status_code in (200, 400, 409), response.text
            return response.is_success

        self.play(send, stop)


def test_no_acknowledged_command_is_lost_or_repeated(start_server, request):
    server, rng, stop = start_server(), random.Random(9), threading.Event()
    night = Night()
    show = server.seed(night.entries)
    night.match(LUNA, BRICK, winner=LUNA)
    rooms = [show, server.seed(night.entries), server.seed(night.entries)]
    phones = [Booker(show.creative, "booker")]
    phones += [Talker(room.seat(night.seat(who)), who) for room in rooms[1:] for who in (LUNA, BRICK)]

    def wait_for_load():
        deadline = time.monotonic() + 120
        while not all(phone.busy.is_set() for phone in phones):
            assert not [job.result() for job in jobs if job.done()] and time.monotonic() < deadline
            time.sleep(0.01)

    with ThreadPoolExecutor(len(phones)) as pool:
        jobs = [pool.submit(phone.run, stop) for phone in phones]
        try:
            for _ in range(kills := request.config.getoption("--kills", 3)):
                wait_for_load()
                time.sleep(rng.uniform(0, 0.4))
                server.restart()
            wait_for_load()
        finally:
            stop.set()
        for job in jobs:
            job.result()

    for room in rooms:
        with server.folder.open(room.code) as journal:
            entries = journal.entries()
            assert journal.table().state == Table(entries).state
        for phone in (each for each in phones if each.client.room is room):
            saved = [entry.command for entry in entries if entry.command.startswith(phone.name)]
            assert saved == [command["id"] for command in phone.acknowledged]
        assert room.creative.view()["view"] == json.loads(msgspec.json.encode(Table(entries).view(CREATIVE)))
    for file in server.data.rglob("*.sqlite3"):
        with closing(sqlite3.connect(file)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    cut_off = sum(phone.cut_off for phone in phones)
    assert cut_off >= kills, "The kills did not land on commands in flight."
    total, episodes = sum(len(phone.acknowledged) for phone in phones), show.table().state.episode.number
    assert episodes > len(phones[0].acknowledged) // 50, "The show got stuck, so no kill met an Episode's end."
    print(f"\n{kills} kills, {total} commands acknowledged, {cut_off} cut off and sent again, {episodes} Episodes.")
