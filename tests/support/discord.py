"""A stand-in for Discord's webhooks, on loopback. It refuses what Discord's docs say that Discord refuses."""

import json
import re
import threading
import time
from collections import deque
from contextlib import contextmanager, suppress
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import urlsplit

import pytest

from tests.support.seeded import DISCORD
from tests.support.server import Server

TOKEN = "ZqxwebhookZqx-" + "t" * 54


def eventually(check):
    deadline = time.monotonic() + 30
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


def _units(text):
    return len(text.encode("utf-16-le")) // 2


def _is_valid(message):
    embeds = message.get("embeds", [])
    bodies = [each.get("description", "") for each in embeds]
    headings = [text for x in embeds for text in (x.get("title", ""), x.get("author", {}).get("name", ""))]
    footers = [each.get("footer", {}).get("text", "") for each in embeds]
    return (
        bool(message.get("content") or embeds)
        and _units(message.get("content", "")) <= 2000
        and all(_units(text) <= 4096 for text in bodies)
        and all(_units(text) <= 256 for text in headings)
        and _units("".join(bodies + headings + footers)) <= 6000
        and message.get("allowed_mentions") == {"parse": []}
    )


class Channel:
    """`faults` are the answers to the next requests: a status with a body and headers, or None to hang up."""

    def __init__(self, number):
        self.id = str(10**17 + number)
        self.address = f"https://discord.com/api/webhooks/{self.id}/{TOKEN}"
        self.messages = {}
        self.requests = []
        """The method, time and body of each."""
        self.faults = deque()
        self.outage = False
        self.answering = threading.Event()
        self.answering.set()
        self._ids = count(1)

    @property
    def texts(self):
        return [json.dumps({**each, "poster": None}, ensure_ascii=False) for each in list(self.messages.values())]

    def holds(self, *wanted):
        """Waits until it has just one message for each of these, in order."""

        def matches():
            texts = self.texts
            return len(texts) == len(wanted) and all(words in text for words, text in zip(wanted, texts, strict=True))

        with suppress(AssertionError):
            eventually(matches)
        assert matches(), self.texts

    def answer(self, method, message_id, query, message):
        self.requests.append((method, time.monotonic(), message))
        self.answering.wait(60)
        if self.outage:
            return None
        if self.faults:
            return self.faults.popleft()
        if message_id and message_id not in self.messages:
            return 404, {"code": 10008}, {}
        if method == "DELETE":
            del self.messages[message_id]
            return 204, None, {}
        if not _is_valid(message):
            return 400, {"code": 50035}, {}
        self.messages[key := message_id or str(next(self._ids))] = message
        return (200, {"id": key}, {}) if message_id or "wait=true" in query else (204, None, {})


class _Handler(BaseHTTPRequestHandler):
    def _message(self):
        body, kind = self.rfile.read(int(self.headers.get("content-length", 0))), self.headers.get("content-type", "")
        if not kind.startswith("multipart/"):
            return json.loads(body or "{}")
        form = message_from_bytes(f"content-type: {kind}\r\n\r\n".encode() + body).get_payload()
        parts = {each.get_param("name", header="content-disposition"): each.get_payload(decode=True) for each in form}
        return json.loads(parts["payload_json"]) | {"poster": parts["files[0]"]}

    def _answer(self):
        url = urlsplit(self.path)
        if (found := re.fullmatch(rf"/api/v10/webhooks/(\d+)/{TOKEN}(?:/messages/(\d+))?", url.path)) is None:
            self.server.strays.append(self.path)
            return self.send_error(404)
        if answer := self.server.channels[found[1]].answer(self.command, found[2], url.query, self._message()):
            status, body, headers = answer
            with suppress(OSError):
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(json.dumps(body).encode() if body else b"")
        return None

    do_POST = do_PATCH = do_DELETE = do_GET = _answer

    def log_message(self, *_):
        pass


class Discord(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.channels = {}
        self.strays = []

    def channel(self):
        made = Channel(len(self.channels))
        self.channels[made.id] = made
        return made


@contextmanager
def with_stand_in(folder):
    """A stand-in, and a server that posts to it."""
    with Discord() as discord, pytest.MonkeyPatch.context() as patch:
        threading.Thread(target=discord.serve_forever, args=(0.05,), daemon=True).start()
        patch.setenv(DISCORD, discord.origin)
        server = Server(folder).start()
        try:
            yield discord, server
        finally:
            server.kill()
            discord.shutdown()
    server.check()
    assert TOKEN not in server.output and not discord.strays
