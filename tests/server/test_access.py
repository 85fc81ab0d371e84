"""Every route, socket and action, from every kind of seat. List a new one in tests/support/access.py."""

import json
import re
import warnings
from contextlib import suppress
from urllib.parse import quote

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from kayfabe.engine.actions.registry import ACTIONS
from kayfabe.engine.errors import Refused
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE, SPECTATOR
from kayfabe.web.http.config import Config
from kayfabe.web.server import site
from kayfabe.web.server.app import create_app
from tests.support import access
from tests.support.house import House, spelled
from tests.support.random_play import RandomPlay, sample
from tests.support.server import Server
from tests.support.show import LUNA, Night

HOST_KEY = "open sésame"


@pytest.fixture(scope="module")
def _keyed_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("keyed"), "--host-key", HOST_KEY).start()
    yield server
    server.kill()


@pytest.fixture
def house(_keyed_server):
    yield (house := House(_keyed_server))
    _keyed_server.check()
    stored = b"".join(file.read_bytes() for file in _keyed_server.data.parent.rglob("*") if file.is_file())
    assert not [secret for secret in (HOST_KEY, *house.tokens.values()) if secret and secret.encode() in stored]


def test_the_table_lists_every_route_and_action(tmp_path):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        routes = create_app(Config(tmp_path))._app.routes
    found = set()
    for route in routes:
        screens = route.path_format.startswith("/r/{code}/{name}")
        paths = [route.path_format.replace("{name}", each.name) for each in site.SCREENS] if screens else []
        methods = set(getattr(route, "methods", None) or ["WS"]) - {"OPTIONS"}
        found |= {(method, path) for method in methods for path in paths or [route.path_format]}
    assert found == set(map(spelled, access.ROUTES))
    assert {*ACTIONS, "undo"} == set(access.ACTIONS)


@pytest.mark.parametrize("carrier", ["bearer", "cookie"])
def test_every_route_from_every_seat(house, carrier):
    assert set(house.tokens) == access.ANYONE
    before = house.on_disk()
    refusals = [(route, who) for route, seats in access.ROUTES.items() for who in access.ANYONE - seats]
    assert [(route, who) for route, who in refusals if house.admits(who, carrier, route)] == []
    assert house.on_disk() == before

    # A bearer token that opens nothing is refused outright; a stale cookie only makes a spectator.
    seats = [who for who in house.tokens if carrier == "cookie" or who not in access.STRANGERS]
    welcome = [(route, who) for route, allowed in access.ROUTES.items() for who in seats if who in allowed]
    assert [(route, who) for route, who in welcome if not house.admits(who, carrier, route)] == []


def test_a_stranger_sees_what_a_spectator_sees(house):
    for path in ("/api/rooms/{code}", "/api/rooms/{code}/view", "/r/{code}/tv", "/api/rooms/{code}/commentary"):
        seen = {
            house.server.http.get(house.address(path), headers=house.headers(who, "cookie")).text
            for who in ("nobody", *access.STRANGERS)
        }
        assert len(seen) == 1, path


def test_no_write_or_socket_is_taken_from_another_site(house):
    before = house.on_disk()
    for origin in ("http://elsewhere.test", "http://127.0.0.1:1", "null"):
        headers = {**house.headers("creative", "cookie"), "origin": origin}
        for method, path in map(spelled, access.ROUTES):
            if method == "WS":
                with pytest.raises(InvalidStatus, match="403"), house.socket(path, headers):
                    pass
            elif method != "GET":
                response = house.server.http.request(method, house.address(path), headers=headers)
                assert response.status_code == 403 and "another site" in response.json()["reason"]
    assert house.on_disk() == before


def test_every_way_to_found_a_promotion_takes_the_host_key(house):
    http, export = house.server.http, house.room.creative.call("GET", "/export").content
    for route in (route for route, who in access.ROUTES.items() if who is access.HOST_KEY):
        method, path = spelled(route)
        required = house.body(method, path).get("json")
        for key, status in (("open sesame", 403), (HOST_KEY, 201)):
            if required is None:
                response = http.post(path, content=export, headers={"x-host-key": quote(key)})
            else:
                response = http.post(path, json=required | {"host_key": key})
            assert response.status_code == status, (route, response.text)


@pytest.mark.parametrize("way", ["request", "socket"])
def test_every_action_from_every_seat(house, way):
    """The offers do not exist, so a seat that may use the action hears only that it cannot be done now."""
    before = house.on_disk()
    for who in house.tokens:
        headers = house.headers(who, "cookie")
        with house.socket("/r/{code}/tv/live" if who not in access.SEATED else "/api/rooms/{code}/live", headers) as ws:
            for action, seats in access.ACTIONS.items():
                command = {"offer": f"{action}:none"}
                if way == "request":
                    url = house.address("/api/rooms/{code}/commands")
                    response = house.server.http.post(url, json=command, headers=headers)
                    assert response.is_client_error
                    wrong_seat = response.status_code in (401, 403)
                else:
                    ws.send(json.dumps(command))
                    while "reason" not in (frame := json.loads(ws.recv(30))):
                        assert "ack" not in frame
                    wrong_seat = bool(re.search("Only Creative|no seat|wrestler's player", frame["reason"]))
                assert wrong_seat != (who in seats) or (action == "undo" and who in seats), (action, who)
    assert house.on_disk() == before


def test_nobody_can_answer_another_seats_offer():
    """Real offers with fitting answers, at moments all through random play."""
    play, tried = RandomPlay(3, players=3), set()
    step = play.step

    def try_everyone(*args):
        table, players = play.table, play.seats()[1:]
        offered = {seat: table.offers(seat) for seat in (CREATIVE, SPECTATOR, *players)}
        assert not offered[SPECTATOR]
        for seat in (SPECTATOR, *players):
            own = {offer.id for offer in offered[seat]}
            assert {offer.by for offer in offered[seat]} <= {None, seat.wrestler}
            for owner, offers in offered.items():
                for offer in (each for each in offers if each.enabled and owner != seat):
                    if (offer.action, offer.item, seat, owner) not in tried:
                        tried.add((offer.action, offer.item, seat, owner))
                        ways = {None} if offer.id not in own else set()
                        for act_for in ways | ({owner.wrestler} - {None}):
                            with pytest.raises(Refused):
                                table.decide(seat, Command(offer.id, sample(play.rng, offer), act_for))
        step(*args)

    play.step = try_everyone
    play.episode(matches=2)
    assert {"move", "accept", "pick", "reveal", "adjust", "undo", "turn"} <= {action for action, *_ in tried}


def test_a_revoked_seat_stops_at_once(house):
    room, player = house.room, Night().seat(LUNA).player
    for revoke in (
        lambda: room.creative.ok("DELETE", f"/players/{player}/devices"),
        lambda: room.seat(player).ok("DELETE", "/links"),
    ):
        luna = room.seat(player)
        phone, say = luna.watch("play"), luna.offer("say")["id"]
        phone.drain()
        revoke()
        before = room.table().seq
        with suppress(ConnectionClosed):
            phone.send(id="after", offer=say, args={"line": "Still here"})
        room.creative.do("say", line="Not for them")
        while "go" not in (frame := phone.next()):
            assert "ack" not in frame and "Not for them" not in str(frame)
        assert luna.call("GET").status_code == 401 and room.table().seq == before + 1
