"""A match in WebKit and in Firefox. It needs `--other-browsers`, and the programs that CONTRIBUTING.md lists."""

import shutil

import pytest

from tests.support.ringside import Night

ANSWER = "#prompt :is([data-action=accept], [data-action=pass], button[data-action=pick]):enabled, #prompt form .btn"
HEAR_ERRORS = "window.errors = []; for (const type of ['error', 'unhandledrejection']) addEventListener(type, (each) => errors.push(String(each.message ?? each.reason)))"  # noqa: E501


@pytest.fixture(params=["webkit", "firefox"])
def driver(request):
    if not request.config.getoption("other_browsers"):
        pytest.skip("needs --other-browsers")
    from selenium import webdriver

    if request.param == "webkit":
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        opened = webdriver.WebKitGTK(options=options, service=service)
    else:
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox") or shutil.which("firefox-esr")
        options.add_argument("--headless")
        opened = webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))
    yield opened
    opened.quit()


class Window:
    def __init__(self, driver, url, size):
        driver.switch_to.new_window("window")
        driver.set_window_size(*size)
        driver.get(url)
        self.driver, self.handle = driver, driver.current_window_handle
        self.until(lambda: self.find("body[data-connection=live]"))
        driver.execute_script(HEAR_ERRORS)

    def until(self, holds):
        from selenium.common import WebDriverException
        from selenium.webdriver.support.wait import WebDriverWait

        self.driver.switch_to.window(self.handle)
        return WebDriverWait(self.driver, 30, 0.1, [WebDriverException]).until(lambda _: holds())

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def tap(self, selector, room):
        """Until the table moves on, since a button that has only just arrived ignores a tap."""
        before = room.table().seq
        self.until(lambda: room.table().seq > before or self.find(selector).click())

    def shows(self, selector, text):
        self.until(lambda: text.casefold() in self.find(selector).text.casefold())


def test_a_match_from_the_bell_to_the_winner(server, driver, tmp_path):
    night = Night(1, 1)
    (nino,), (npw,) = night.ids, night.npws
    night.creative("start_now", "match", sides=[[nino], [npw]], winner=nino, control=nino)
    room = night.open(server)
    # Two names for this computer keep the two seats' cookies apart.
    here, there = (f"http://{host}:{server.port}/r/{room.code}" for host in ("127.0.0.1", "localhost"))
    booth = Window(driver, f"{here}/key#{room.creative.token}", (1366, 900))
    phone = Window(driver, f"{there}/key#{night.seat(nino).token}", (480, 900))
    tv = Window(driver, f"{here}/tv", (1280, 800))

    def answer():
        while (waiting := room.spectator.view()["view"]["show"]["waiting"]).get("prompt"):
            (phone if waiting.get("who") else booth).tap(ANSWER, room)

    booth.tap("#director [data-action=ring_bell]", room)
    phone.tap("#moves [data-item=wrestling] .roll-on:enabled", room)
    phone.shows("#stage .roll-result", "Wrestling")
    answer()
    booth.tap("#director [data-action=reveal]", room)
    phone.tap("#moves button[data-item=finishing_move]:enabled", room)
    answer()
    assert room.table().state.result.winners == (nino,)
    for name, window in (("phone", phone), ("booth", booth), ("tv", tv)):
        window.shows("main", "Your winner")
        driver.save_screenshot(tmp_path / f"{name}.png")
        assert driver.execute_script("return errors") == []
