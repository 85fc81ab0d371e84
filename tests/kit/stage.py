"""The player's screen in a browser, with a mock of the server and its socket. Any offer can be put on it."""

import json
from itertools import count
from urllib.parse import urlsplit

from kayfabe import Seat
from kayfabe.web.http.templating import STATIC, render
from kayfabe.web.play.screen import SCREEN
from kayfabe.web.table.buttons import button
from tests.kit import samples
from tests.support.ringside import Night
from tests.support.screens import Browser, as_json, room_for

ORIGIN = "http://kit.test"
POLICY = "default-src 'self'"


class Stage:
    def __init__(self, page, folder):
        night = Night(1, on_air=False)
        self.state = Browser(room_for(night.table, night.entries, folder), SCREEN, Seat.of(night.ids[0])).state
        self.state["screen"]["options"]["backstage"]["guide"] = None
        self.state["screen"]["options"]["say"] = None
        self.page, self.sockets, self.received, self.errors = page, [], [], []
        self.frames = count()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.route("**/*", self._serve)
        page.route_web_socket("**/live*", self.accept)

    def _serve(self, route):
        path = urlsplit(route.request.url).path
        if path.startswith("/static/"):
            route.fulfill(path=STATIC / path.removeprefix("/static/"))
        elif path == "/r/SLAM/data/offer/move":
            route.fulfill(json=as_json(samples.WRESTLE))
        else:
            shell = {"screen": SCREEN, "room_code": "SLAM", "promotion_name": "Kit", "version": "1", "odds": "[]"}
            body = render("table/shell.html", **shell)
            route.fulfill(body=body, content_type="text/html", headers={"Content-Security-Policy": POLICY})

    def accept(self, socket):
        self.sockets.append(socket)
        socket.on_message(self._hear)
        self.say(snapshot=self.state, script="1")

    def _hear(self, message):
        if "params" not in (sent := json.loads(message)):
            self.received.append(sent)

    def _change(self, offers, opener=None, turn=None, lines=()):
        self.state["show"]["log"] = as_json(lines)
        self.state["screen"]["turn"] = turn
        backstage = self.state["screen"]["options"]["backstage"]
        backstage["errands"], backstage["career"] = as_json(offers), as_json([button(opener)] if opener else [])

    def open(self, *offers, **more):
        """Each offer is drawn as a form, or as a button if it has no fields. An `opener` is on the Sheet tab."""
        self._change(offers, **more)
        self.page.goto(f"{ORIGIN}/r/SLAM/play")
        self.page.wait_for_selector("[data-connection=live]")

    def say(self, **frame):
        self.sockets[-1].send(json.dumps(frame))

    def push(self, *offers, **more):
        """As `open`, by a patch. It waits until the browser has had the frame."""
        self._change(offers, **more)
        notice = f"Frame {next(self.frames)}."
        patch = [{"op": "replace", "path": f"/{name}", "value": part} for name, part in self.state.items()]
        self.say(patch=patch, notice=notice)
        self.page.get_by_text(notice).last.wait_for()

    def next_message(self):
        for _ in range(750):
            if self.received:
                return self.received.pop(0)
            self.page.wait_for_timeout(20)
        raise AssertionError("The page sent nothing.")
