"""A hall behind one address, and a large audience, with the limits at their defaults."""

import itertools

import pytest

from kayfabe.web.http import throttle
from kayfabe.web.http.config import Config
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.rooms import Rooms
from tests.support.server import Client, Room


def test_a_hall_of_100_behind_one_address_mistypes_joins_and_comes_back(start_server):
    server = start_server(lifted=())
    tables = [server.http.post("/api/rooms", json={"name": f"Table {number}"}) for number in range(25)]
    rooms = [Room(server, each.raise_for_status().json()["code"]) for each in tables]
    for letters in itertools.islice(itertools.product("BCDF", repeat=5), 40):
        assert server.http.get(f"/r/{''.join(letters)}").status_code in (404, 200)
    for room, name in itertools.product(rooms, "ABCD"):
        assert server.http.get(f"/r/{room.code}").is_success
        room.spectator.ok("POST", "/claims", player=room.join(name).player)


def test_a_whole_roster_can_wait_at_the_door_and_be_admitted_at_once(server):
    room = server.seed()
    players = [room.join(f"Player {number}").player for number in range(31)]
    *waiting, late = players
    devices = [Client(room, room.spectator.ok("POST", "/claims", player=each)["token"]) for each in waiting]
    seen = [claim["id"] for claim in room.creative.ok("GET")["claims"]]
    unseen = Client(room, room.spectator.ok("POST", "/claims", player=late)["token"])
    devices.pop().ok("DELETE", "/session")  # One gives up.
    for _ in range(2):
        room.creative.ok("POST", "/admissions", claims=seen)
    assert {each.ok("GET")["role"] for each in devices} == {"player"}
    assert unseen.ok("GET")["role"] == "claimant"


def test_200_spectators_watch_one_show(server):
    room = server.seed()
    sockets = [room.spectator.watch() for _ in range(200)]
    room.join("Ana")
    for socket in sockets:
        while not socket.until("view")["view"]["show"].get("players"):
            pass


def test_a_full_house_keeps_out_nobody_who_has_a_seat_or_is_asking_for_one(start_server):
    room = start_server("--limit=spectators=2").seed()
    claimant = Client(room, room.spectator.ok("POST", "/claims", player=room.join("Ana").player)["token"])
    for _ in range(2):
        assert "notice" not in room.spectator.watch("tv").next()
    assert "as many spectators" in room.spectator.watch("tv").next()["notice"]
    assert "notice" not in room.creative.watch("tv").next()
    assert "notice" not in claimant.watch("waiting").next()


def test_a_days_guessing_tries_a_quarter_of_a_percent_of_the_codes(monkeypatch, tmp_path):
    now = [0.0]
    monkeypatch.setattr(throttle, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    guesses, tried = Rooms(Config(tmp_path)).guesses, 0
    while now[0] < 24 * 3600:
        try:
            guesses.spend("guesser")
            tried += 1
        except Denied as refusal:
            now[0] += refusal.wait
    assert tried / 20**5 == pytest.approx(0.0023, abs=0.0002)
