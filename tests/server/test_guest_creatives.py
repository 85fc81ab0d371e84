"""More than one Creative, by every address and socket. As in `test_markers.py`, twins differ only in their secrets."""

import io
import itertools
import zipfile

import pytest
from litestar import Litestar

from kayfabe.engine.actions.registry import ACTIONS
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.transfer.promotions import read_export
from kayfabe.web.server import site
from tests.server.test_markers import anonymous, frames
from tests.support.creatives import HIDDEN, Circuit, under_way
from tests.support.server import Client
from tests.support.show import BRICK, LUNA

SCREENS = [screen.name for screen in site.SCREENS]
QUERY = f"?for={HIDDEN}&who={HIDDEN}&finishes=1&episode=5"
NOT_COMPARED = ("/wardrobe/", "/export")
"""One is random, and the other has a test of its own."""


def as_creative(room, seat):
    if not seat.guest:
        return room.creative
    return Client(room, room.seat(seat.guest).ok("POST", "/session/creative")["token"])


def addresses():
    values = {"code": ["{code}"], "name": [*SCREENS, "angles", "on_deck"], "action": sorted(ACTIONS)}
    for route in Litestar(site.ROUTES, openapi_config=None, logging_config=None).routes:
        if "GET" in route.methods and "code" in (names := route.path_parameters):
            for chosen in itertools.product(*(values.get(name, [HIDDEN, "2"]) for name in names)):
                address = route.path_format.format(**dict(zip(names, chosen, strict=True)))
                if "/booking/" not in address or "plan" in address:
                    yield from (address,) if "action" in names else (address, address + QUERY)


@pytest.mark.parametrize(("author", "reader"), [("ana", "founder"), ("founder", "ben")])
def test_no_address_or_socket_gives_a_secret_to_another_creative(server, author, reader):
    heard = []
    for marked in (True, False):
        night = under_way(author, marked)
        room = server.seed(night.entries)
        writer, other = (as_creative(room, getattr(night, name, CREATIVE)) for name in (author, reader))
        got = {}
        for address in addresses():
            response = server.http.get(address.replace("{code}", room.code), headers=other.headers)
            assert response.status_code < 500, address
            if not any(each in address for each in NOT_COMPARED):
                got[address] = f"{response.status_code} {response.text}"
        sockets = {name: other.watch(name, QUERY) for name in (None, "creative", "desk", "seats", "board")}
        got |= {f"socket {name}": repr(frames(socket)) for name, socket in sockets.items()}
        assert "could not be drawn" not in repr(got)
        writer.ok("POST", "/commands", offer=f"save_notes:{BRICK}", args={"notes": "Zqxlate"})
        assert not any(map(frames, sockets.values())), "Even the timing of prep is a secret."
        writer.do("give_control", BRICK)
        got |= {f"patch {name}": repr(frames(socket)) for name, socket in sockets.items()}
        other.ok("POST", "/book-it", episode=4 if reader == "ben" else 3, seed=1)
        got["card"] = repr([plan.get("reason") for plan in other.view()["view"]["office"]["card"]])
        heard.append({address: anonymous(text, other) for address, text in got.items()})
    for address, text in heard[0].items():
        assert "zqx" not in (text.replace(HIDDEN, "") if HIDDEN in address else text).lower(), address
        assert text == heard[1][address], address


def test_the_founders_export_holds_no_guests_secret(server):
    assert "Ana's sealed" in server.seed(under_way("ana").entries).creative.call("GET", "/export").text
    night = Circuit()
    for episode in (2, 5):
        night.give(episode, night.ana)
    night.scheme(night.ana)
    night.do("save_notes", LUNA, notes="Mine")
    file = server.seed(night.entries).creative.call("GET", "/export").content
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        assert not [name for name in archive.namelist() if b"zqx" in archive.read(name).lower()]
    state = read_export(file).state
    assert (state.league, state.other_offices[""].notes) == (night.state.league, {LUNA: "Mine"})


def test_a_guests_seat_lasts_while_they_book_a_night_and_never_becomes_the_founders(server):
    night = Circuit()
    room = server.seed(night.entries)
    player = room.seat(night.ana.guest)
    assert player.call("POST", "/session/creative").status_code == 403
    room.creative.do("assign_night", "2", player=player.player)
    room.creative.do("assign_night", "3", player=night.ben.guest)
    guest = Client(room, player.ok("POST", "/session/creative")["token"])
    assert (guest.ok("GET")["role"], player.ok("GET")["role"]) == ("guest", "player")
    assert Client(room, guest.ok("POST", "/links")["token"]).ok("GET")["role"] == "player"

    room.spectator.ok("POST", "/claims", player=night.ben.guest)
    (claim,) = guest.ok("GET")["claims"]
    assert [len(each.screen("desk")["screen"]["claims"]) for each in (guest, room.creative)] == [0, 1]
    refused = [guest.call("GET", path) for path in ("/export", "/roster")]
    refused += [guest.call("DELETE", f"/players/{night.ben.guest}"), guest.call("POST", f"/claims/{claim['id']}")]
    refused += [guest.call("DELETE", "/promotion", name="Rust Belt Wrestling"), guest.call("DELETE", "/discord")]
    assert {each.status_code for each in refused} == {403}

    desk = guest.watch("desk")
    desk.until("snapshot")
    room.creative.do("assign_night", "2", player="-")
    assert desk.until("go")
    assert guest.ok("GET")["role"] == "player"
    room.creative.do("assign_night", "2", player=player.player)
    guest.ok("DELETE", "/links")
    assert (player.call("GET").status_code, room.creative.ok("GET")["role"]) == (401, "creative")
