"""One live page in a browser, with a mock of the server and its socket."""

import json
from importlib.resources import files
from itertools import count
from pathlib import Path
from urllib.parse import unquote, urlsplit

from jinja2 import FileSystemLoader, StrictUndefined

from kayfabe.web.http.offer_forms import GLOBALS
from kayfabe.web.http.quick_jinja import Environment
from tests.kit import samples

WEB = Path(str(files("kayfabe.web")))
ORIGIN = "http://kit.test"
POLICY = "default-src 'self'"
IMPORTS = "".join(f'{{% import "kit/{name}.html" as {name} %}}' for name in ("ui", "game", "offers"))
PAGE = '{% extends "live.html" %}{% block content %}<main class="page">{{ panel | safe }}</main>{% endblock %}'

templates = Environment(
    loader=FileSystemLoader([WEB / "templates", Path(__file__).parent]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals |= GLOBALS | {name: value for name, value in vars(samples).items() if name.isupper()}
templates.globals |= {"static": "/static/{}".format, "room_code": "SLAM", "live_url": "/r/SLAM/play/live"}


def render(source, **context):
    return templates.from_string(IMPORTS + source).render(context)


class Stage:
    def __init__(self, page):
        self.page, self.sockets, self.received, self.errors, self.bytes = page, [], [], [], 0
        self.html = self.panel = ""
        self.frames = count()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.route("**/*", self._serve)
        page.route_web_socket("**/live*", self._accept)

    def _serve(self, route):
        path = urlsplit(route.request.url).path
        if path.startswith("/static/"):
            self.bytes += (WEB / path[1:]).stat().st_size
            route.fulfill(path=WEB / path[1:])
        elif path.startswith("/api/"):
            self.received.append(route.request.post_data_json)
            route.fulfill(json={})
        else:
            offer = {each.id: each for each in (samples.BOOK, samples.WRESTLE)}.get(unquote(path.split("/")[-1]))
            body = templates.get_template("kit/dialog.html").render(offer=offer, act_for=None) if offer else self.html
            route.fulfill(body=body, content_type="text/html", headers={"Content-Security-Policy": POLICY})

    def _accept(self, socket):
        self.sockets.append(socket)
        socket.on_message(lambda message: self.received.append(json.loads(message)))
        self.say(panels={"panel": self.panel} if self.panel else {})

    def _draw(self, source, context):
        self.panel = f'<div id="panel" class="stack">{render(source, **context)}</div>'
        self.html = templates.from_string(PAGE).render(panel=self.panel)

    def _visit(self):
        self.page.goto(f"{ORIGIN}/r/SLAM/play")
        self.page.wait_for_selector("[data-connection=live]")

    def open(self, source, **context):
        self._draw(source, context)
        self._visit()

    def open_gallery(self):
        self.html = templates.get_template("gallery.html").render()
        self._visit()

    def say(self, **frame):
        self.sockets[-1].send(json.dumps(frame))

    def push(self, source, **context):
        """Send a new panel, and wait until the browser has had the frame."""
        self._draw(source, context)
        notice = f"Frame {next(self.frames)}."
        self.say(panels={"panel": self.panel}, notice=notice)
        self.page.get_by_text(notice).last.wait_for()

    def next_message(self):
        for _ in range(750):
            if self.received:
                return self.received.pop(0)
            self.page.wait_for_timeout(20)
        raise AssertionError("The page sent nothing.")
