"""Tries any route from any kind of seat."""

import json
import re
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from kayfabe.engine.model.seats import Seat
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night

PREFIXES = {"~": "/api/rooms/{code}", "@": "/r/{code}", "^": "/fans/{fan_key}"}
# Enough to get as far as the question of who is asking. Any other parameter is 1.
PARAMETERS = {"wrestler": LUNA, "who": LUNA, "action": "say"}


def spelled(route):
    method, path = route.split()
    return method, PREFIXES.get(path[0], path[0]) + path[1:]


def least(schema, document):
    """The smallest value that fits a JSON schema."""
    if "$ref" in schema:
        return least(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]], document)
    if choices := schema.get("oneOf"):
        return least(choices[0], document)
    if schema.get("type") == "object":
        found = {name: least(schema["properties"][name], document) for name in schema.get("required", ())}
        return found | {"name": "Named"} if "name" in found else found
    simple = {"string": "", "integer": 1, "number": 1, "boolean": False, "array": []}
    return schema["enum"][0] if "enum" in schema else simple.get(schema.get("type"))


class House:
    """A room with one of every kind of seat."""

    def __init__(self, server):
        self.server, night = server, Night().match(LUNA, BRICK, winner=LUNA)
        self.room, other = room, other = server.seed(night.entries), server.seed(night.entries)
        revoked, removed = room.seat(night.seat(DUTCH)), room.join("Gone")
        room.creative.ok("DELETE", f"/players/{revoked.player}/devices")
        room.creative.ok("DELETE", f"/players/{removed.player}")
        claim = room.spectator.ok("POST", "/claims", player=revoked.player)
        self.tokens = {
            "nobody": None,
            "claimant": claim["token"],
            "revoked": revoked.token,
            "removed": removed.token,
            "another promotion's player": other.seat(night.seat(LUNA)).token,
            "another promotion's Creative": other.creative.token,
            "another player": room.seat(night.seat(BRICK)).token,
            "player": room.seat(night.seat(LUNA)).token,
            "host": room.seat(Seat("player", player=night.seat(IVY).player, host=True)).token,
            "creative": room.creative.token,
        }
        self.other, self.fan_key = other, server.folder.fans.issue(other.code)
        self.document = server.http.get("/openapi.json").json()

    def headers(self, who, carrier):
        if not (token := self.tokens[who]):
            return {}
        if carrier == "bearer":
            return {"authorization": f"Bearer {token}"}
        return {"cookie": f"kayfabe_{self.room.code}={token}; kayfabe_{self.other.code}={token}"}

    def address(self, path):
        values = {"code": self.room.code, "fan_key": self.fan_key, **PARAMETERS}
        return re.sub(r"{(\w+)}", lambda found: values.get(found[1], "1"), path)

    def body(self, method, path):
        content = self.document["paths"].get(path, {}).get(method.lower(), {}).get("requestBody", {}).get("content", {})
        if "application/json" in content:
            return {"json": least(content["application/json"]["schema"], self.document)}
        return {"files": {"file": ("face.png", b"x")}} if "multipart/form-data" in content else {}

    def socket(self, path, headers):
        url = f"ws://127.0.0.1:{self.server.port}{self.address(path)}"
        return connect(url, additional_headers=headers, proxy=None, max_size=None, close_timeout=1)

    def admits(self, who, carrier, route):
        (method, path), headers = spelled(route), self.headers(who, carrier)
        if method == "WS":
            with self.socket(path, headers) as socket:
                with suppress(ConnectionClosed):
                    socket.send("{}")
                frame = json.loads(socket.recv(30))
            return not frame.keys() & {"go", "notice"}
        url = self.address(path) + ("?section=moves" if "/content/" in path else "")
        response = self.server.http.request(method, url, headers=headers, **self.body(method, path))
        assert response.status_code < 500 and response.status_code != 429, (route, who, response.text)
        if route == "DELETE ~/links" and response.is_success:
            self.tokens[who] = response.json()["token"]
        if response.status_code in (401, 403):
            assert set(response.json()) == {"reason"}
            return False
        return True

    def on_disk(self):
        with self.server.folder.open(self.room.code) as journal:
            return journal.entries(), journal.all_keys(), journal.blobs(), self.server.folder.codes()
