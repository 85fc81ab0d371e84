"""Each limit holds, says why, and is in the manual. test_seats.py has those on promotions and wrong codes."""

import re
from dataclasses import asdict
from pathlib import Path

import httpx
import pytest

from kayfabe.web.http import address, throttle
from kayfabe.web.http.config import Limits
from kayfabe.web.http.errors import Denied
from tests.support.faults import kayfabe
from tests.support.server import Server

WAYS = ("hosted", "solo", "demo", "imports")
SMALL = {
    "foundings_per_hour": 2,
    "guesses_per_minute": 2,
    "joins_per_minute": 3,
    "commands_per_minute": 3,
    "sockets_per_seat": 2,
    "links_per_seat": 2,
    "message_bytes": 500,
}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = (f"--limit={name}={most}" for name, most in SMALL.items())
    server = Server(tmp_path_factory.mktemp("strict"), "--trust-proxy=127.0.0.1", *limits).start()
    yield server
    server.kill()
    server.check()


def coming_from(ip):
    return {"x-forwarded-for": ip}


def test_the_manual_lists_every_limit_with_its_default():
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
    listed = {name: int(number) for name, number in re.findall(r"^\| `(\w+)` \| (\d+) \|", manual, re.MULTILINE)}
    assert listed == asdict(Limits())


def test_foundings_are_counted_together_for_each_address(strict):
    def found(path, ip, **body):
        return strict.http.post(path, json=body, headers=coming_from(ip))

    assert found("/api/rooms", "192.0.2.1", name="One").is_success and found("/api/hosted", "192.0.2.1").is_success
    for refused in (found("/api/rooms", "192.0.2.1", name="3"), *(found(f"/api/{way}", "192.0.2.1") for way in WAYS)):
        assert refused.status_code == 429 and "new promotions" in refused.json()["reason"]
        assert 0 < int(refused.headers["retry-after"]) <= 1800
    assert found("/api/rooms", "192.0.2.2", name="Four").is_success


def test_a_scanned_invitation_gets_in_from_an_address_that_has_been_guessing(strict):
    room, other, hall = strict.seed(), strict.seed(), coming_from("192.0.2.77")
    room.creative.ok("PUT", "/address", address="https://show.test")
    link = room.creative.screen("seats")["screen"]["invitation"]["ticketed"].removeprefix("https://show.test")
    for _ in range(2):
        assert strict.http.get("/r/BBBBB", headers=hall).status_code == 404
    for wrong in (f"/r/{room.code}", link[:-1], link + "é", link.replace(room.code, other.code)):
        assert strict.http.get(wrong, headers=hall).status_code == 429
    with httpx.Client(base_url=strict.http.base_url, headers=hall, trust_env=False) as phone:
        assert phone.get(link).is_success and phone.get(f"/r/{room.code}/tv").is_success
        assert phone.post(f"/api/rooms/{room.code}/players", json={"name": "Ana"}).is_success
        assert phone.get(f"/r/{other.code}").status_code == 429


def test_a_guesser_cannot_tell_a_real_room_by_any_door(strict):
    room = strict.seed()
    for number in range(2):
        assert strict.http.get("/r/BBBBB", headers=coming_from(f"2001:db8::{number}")).status_code == 404
    for extra in ({}, {"authorization": "Bearer x"}, {"cookie": f"kayfabe_{room.code}=x; kayfabe_BBBBB=x"}):
        for path in ("/r/{}", "/r/{}/tv", "/api/rooms/{}/view", "/r/{}/season"):
            headers = coming_from("2001:db8::99") | extra
            real, unreal = (strict.http.get(path.format(code), headers=headers) for code in (room.code, "BBBBB"))
            assert real.status_code == unreal.status_code == 429 and real.text == unreal.text
    assert strict.http.get(f"/r/{room.code}", headers=coming_from("2001:db8:1::1")).is_success


def test_joins_and_links(strict):
    room = strict.seed()
    links = [
        strict.http.post(f"/api/rooms/{room.code}/links", headers=room.creative.headers | coming_from("192.0.2.3"))
        for _ in range(2)
    ]
    assert links[0].is_success and "too many links" in links[1].json()["reason"]
    joins = [
        strict.http.post(f"/api/rooms/{room.code}/players", json={"name": name}, headers=coming_from("192.0.2.4"))
        for name in "ABCD"
    ]
    assert [each.status_code for each in joins] == [201, 201, 201, 429]


def test_a_seats_commands_are_counted_across_its_sockets_and_requests(strict):
    room = strict.seed()
    sockets = [room.creative.watch("seats") for _ in range(2)]
    for name, socket in zip("AB", sockets, strict=True):
        socket.send(id=name, offer="add_player", args={"name": name})
        assert socket.until("ack", "refused") == {"ack": name}
    assert "too many screens" in room.creative.watch("seats").next()["notice"]
    room.creative.ok("PUT", "/lock")
    sockets[0].send(id="C", offer="add_player", args={"name": "C"})
    assert "too fast" in sockets[0].until("ack", "refused")["reason"]
    assert room.seat(next(iter(room.table().state.players))).call("POST", "/surprise-me").is_success


def test_a_body_with_no_stated_length_is_cut_off_too(strict):
    response = strict.http.post("/api/rooms", content=iter([b'{"name": "', b"x" * 600, b'"}']))
    assert response.status_code == 413 and "too large" in response.json()["reason"]


def test_an_allowance_comes_back(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(throttle, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    bucket = throttle.Throttle(2, 60, "Wait.")
    bucket.spend("ana"), bucket.spend("ana")
    with pytest.raises(Denied) as refused:
        bucket.spend("ana")
    now[0] += refused.value.wait
    bucket.spend("ana")
    assert refused.value.wait == 30


def test_an_ipv4_client_of_a_dual_stack_server_is_counted_alone():
    assert address.subscriber("::ffff:192.0.2.1") == "192.0.2.1"


@pytest.mark.parametrize(
    ("option", "advice"),
    [("--limit=rooms=3", "The limits are"), ("--limit=promotions=0", "from 1 up"), ("--trust-proxy=localhost", "IP")],
)
def test_a_bad_option_is_explained(option, advice, tmp_path):
    result = kayfabe("serve", "--no-open", "--host=127.0.0.1", "--port=0", "--data", tmp_path, option)
    assert result.exit_code == 2 and advice in result.output
