"""Playwright on one Chromium a session.

`phone(url)` and `laptop(url)` each give a page with its own cookies. Any console error or uncaught exception fails
the test, unless `console.allow(PATTERN)` expected it. A lost connection is expected only in that way too:
call `console.allow_outage()` before restarting a server.
"""

import os
import re
import shutil

import pytest

from kayfabe.engine import chance
from tests.support.server import NAME

FLAGS = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP *.{NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
LAG = """(most) => {
    const { setTimeout } = window; // The real one, since a test may stop the page's clock.
    const wait = () => new Promise((resolve) => setTimeout(resolve, most * (0.5 + Math.random() / 2)));
    // A socket's closing queues behind its frames, as it would on a slow network.
    for (const name of ["onmessage", "onclose"]) {
        const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, name);
        Object.defineProperty(WebSocket.prototype, name, {
            set(hear) {
                const late = (event) => {
                    this.line = Promise.all([this.line, wait()]).then(() => this[name] === late && hear(event));
                };
                set.call(this, hear && late);
            },
        });
    }
    const prompt = fetch;
    window.fetch = (...request) => wait().then(() => prompt(...request));
}"""

HEAR_OUT = """() => {
    const { setTimeout, setInterval, clearInterval } = window;
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    const textOf = (data) => (typeof data === "string" ? data : new TextDecoder().decode(data));
    let [socket, heard, asked] = [];
    Object.defineProperty(WebSocket.prototype, "onmessage", {
        set(hear) {
            if (hear) socket = this;
            function sort(frame) {
                const text = textOf(frame.data);
                if (text.startsWith('{"refused":"hear-out"')) return heard();
                hear(frame);
                window.accepted ||= text.startsWith('{"ack":');
            }
            set.call(this, hear && sort);
        },
    });
    // An empty command is refused, and the refusal queues behind every other frame.
    window.hearOut = () => new Promise((resolve, reject) => {
        function ask() {
            if (socket === asked || socket?.readyState !== WebSocket.OPEN) return;
            (asked = socket).send('{"id": "hear-out"}');
        }
        const timer = setInterval(ask, 20);
        heard = () => resolve(clearInterval(timer));
        setTimeout(() => reject(new Error("The server did not answer.")), 15000);
        asked = null;
        ask();
    });
}"""


def pytest_addoption(parser):
    parser.addoption("--lag", type=int, default=0, help="Put half of the pages up to this many ms behind.")
    parser.addoption("--other-browsers", action="store_true", help="Also play a match in WebKit and in Firefox.")


def chromium_path():
    """None means Playwright's own. The headless shell opens a page in half the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("KAYFABE_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


class Console:
    def __init__(self):
        self.errors = []
        self._allowed = []

    def allow(self, pattern):
        """A refused API call is logged by the browser as `status of 409`, for example."""
        self._allowed.append(pattern)

    def allow_outage(self):
        self.allow(r"WebSocket connection to .* failed|net::ERR_(CONNECTION|EMPTY_RESPONSE|INTERNET_DISCONNECTED)")

    def follow(self, page):
        page.on("pageerror", lambda error: self.errors.append(f"{page.url}: {error}"))
        page.on("console", lambda line: line.type == "error" and self.errors.append(f"{line.text} {line.location}"))

    def unexpected(self):
        return [error for error in self.errors if not any(re.search(pattern, error) for pattern in self._allowed)]


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def console():
    seen = Console()
    yield seen
    assert not seen.unexpected()


@pytest.fixture
def device(chromium, console, pytestconfig):
    """`device(width, height, url)`, for other sizes. Further options go to Playwright's `new_context`."""
    contexts = []

    def open_page(width, height, url=None, **options):
        options = {"reduced_motion": "reduce", **options}
        contexts.append(context := chromium.new_context(viewport={"width": width, "height": height}, **options))
        context.set_default_timeout(15_000)
        context.on("page", console.follow)
        if (lag := pytestconfig.getoption("lag")) and chance.source.random() < 0.5:
            context.add_init_script(f"({LAG})({lag})")
        context.add_init_script(f"({HEAR_OUT})()")
        page = context.new_page()
        if url:
            page.goto(url)
            if "/key#" in url:
                page.wait_for_url(lambda now: "/key" not in now)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def phone(device):
    return lambda url=None, **options: device(360, 740, url, **{"has_touch": True, "is_mobile": True, **options})


@pytest.fixture
def laptop(device):
    return lambda url=None, **options: device(1366, 800, url, **options)
