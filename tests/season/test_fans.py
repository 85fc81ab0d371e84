"""The season's pages in public, and following a show that is on the air."""

import io
import json
import re

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.season.story import BELT, REX, VICKY, Story


@pytest.fixture
def room(server):
    story = Story()
    story.start()
    story.match(REX, VICKY, winner=VICKY, title=BELT)
    return server.seed(story.entries)


def publish(room):
    return "/fans/" + room.creative.ok("PUT", "/season/public")["url"].rpartition("/")[2]


def test_a_revoked_address_is_gone_for_good(server, room):
    assert "/fans/" not in room.creative.get("season").text
    home = publish(room)
    assert publish(room) == home and home in room.creative.get("season").text
    assert "/fans/" not in room.join("Ana").get("season").text
    assert "Vicky Voltage" in server.http.get(home).text
    room.creative.ok("DELETE", "/season/public")
    assert publish(room) != home
    assert {server.http.get(path).status_code for path in (home, f"{home}/episode/1", "/fans/*")} == {404}


def test_a_deleted_promotion_leaves_no_address(server, room):
    key = publish(room).rpartition("/")[2]
    server.folder.delete(room.code)
    assert server.folder.fans.code_of(key) is None


def test_an_uploaded_portrait_is_public_without_the_code_and_is_on_the_poster(server, room):
    Image.new("RGB", (64, 64), "#00ff00").save(photo := io.BytesIO(), "PNG")
    address = f"/api/rooms/{room.code}/wrestlers/{VICKY}/portrait"
    server.http.post(address, files={"file": photo.getvalue()}, headers=room.creative.headers).raise_for_status()
    page = server.http.get(f"{publish(room)}/wrestler/{VICKY}").text
    assert room.code not in page
    assert server.http.get(re.findall(r'src="(/fans/[^"]*)"', page)[0]).headers["content-type"] == "image/webp"
    poster = Image.open(io.BytesIO(room.creative.get("season/episode/1/results.png").content))
    red, green, _ = poster.getpixel((800, 600))
    assert red < 10 and green > 245


def test_a_fan_hears_of_play_and_not_of_prep_until_the_address_is_revoked(server, room):
    with connect(f"ws://127.0.0.1:{server.port}{publish(room)}/changes", proxy=None) as socket:
        room.creative.do("add_idea", REX, text="A secret")
        room.creative.do("say", line="Good night")
        room.creative.ok("DELETE", "/season/public")
        heard = []
        with pytest.raises(ConnectionClosed):
            while True:
                heard.append(json.loads(socket.recv(30)))
    assert [frame for frame in heard if "beat" not in frame] == [{"listening": True}, {"changed": True}, {"go": "/"}]
