"""A seat's link in a browser that has another, and two seats on one phone."""

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.ringside import Night
from tests.support.server import Socket


class Phone:
    def __init__(self, room):
        self.room = room
        self.http = httpx.Client(base_url=f"{room.server.http.base_url}/api/rooms/{room.code}", trust_env=False)

    def post(self, path, **body):
        return self.http.post(path, json=body)

    @property
    def name(self):
        me = self.http.get("view").json()["view"].get("me")
        return me and self.room.table().state.wrestlers[me].name

    def screen(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        url = f"ws://127.0.0.1:{self.room.server.port}/r/{self.room.code}/play/live"
        socket = self.room.server.sockets.enter_context(
            connect(url, additional_headers={"cookie": cookies}, proxy=None)
        )
        return Socket(socket).until("snapshot")["snapshot"]["screen"]


@pytest.fixture
def night(server):
    night = Night(3, cast=(("Ava", "monster", "heel"), ("Bo", "jobber", "babyface"), ("Cy", "veteran", "heel")))
    night.creative("start_now", "match", sides=[["ava"], ["bo"]])
    night.creative("ring_bell", control="ava")
    night.open(server)
    return night


@pytest.fixture
def shared(night):
    phone = Phone(night.room)
    with phone.http:
        phone.post("session", token=night.seat("ava").token)
        yield phone


def test_a_link_says_whose_seat_it_would_replace(night, shared):
    def preview(client):
        return shared.post("session/preview", token=client.token).json()

    assert preview(night.seat("ava"))["replaces"] is None
    assert preview(night.seat("bo")) == {"opens": "Player 2", "replaces": "Player 1", "can_keep_both": True}
    assert preview(night.room.creative) == {"opens": "Creative", "replaces": "Player 1", "can_keep_both": False}
    assert shared.name == "Ava"
    shared.post("session", token=night.seat("bo").token)
    assert (shared.name, shared.screen()["second"]) == ("Bo", None)


def test_two_seats_are_both_connected_and_the_hidden_one_is_called(night, shared):
    shared.post("session", token=night.seat("bo").token, keep_both=True)
    second = shared.screen()["second"]
    assert (shared.name, second["name"], second["turn"]["text"]) == ("Bo", "Player 1", "You have control")
    assert [each["connected"] for each in night.room.creative.ok("GET")["players"]] == [True, True, False]
    assert not shared.post("session/preview", token=night.seat("cy").token).json()["can_keep_both"]
    shared.post("session/swap")
    assert (shared.name, shared.screen()["second"]) == ("Ava", {"name": "Player 2", "turn": None})
    shared.http.delete("session/second")
    assert (shared.name, shared.screen()["second"]) == ("Ava", None)


def test_a_newcomer_joins_on_a_friends_phone_and_can_be_removed(night, shared):
    assert shared.post("session/swap").json() == {"go": f"/r/{night.room.code}"}
    newcomer = shared.post("players", name="Dee").json()["player"]
    shared.post("session/swap")
    assert shared.screen()["second"]["name"] == "Dee"
    night.room.creative.ok("DELETE", f"/players/{newcomer}")
    assert (shared.name, shared.screen()["second"]) == ("Ava", None)


def test_creatives_seat_is_never_shared(night, shared):
    assert shared.post("session", token=night.room.creative.token, keep_both=True).status_code == 409
    assert shared.name == "Ava"
    shared.post("session", token=night.room.creative.token)
    assert shared.post("session/swap").status_code == 403
