"""How long a slow phone takes to show the result of its player's tap. `docs/performance.md` has the method."""

import asyncio
import shutil
import tempfile
from pathlib import Path
from statistics import median

from load import promotions
from load.process import serving
from load.promotions import Promotion
from load.sockets import HOST, Sockets
from load.taps import Tap
from playwright.async_api import Page, async_playwright

from kayfabe.journal import Folder

SLOWDOWN = 4
TAPS = 30
PHONE = 1
"""The seat that the browser holds."""
_TIME_NEXT_TAP = """() => {
    window.took = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
        const watch = new MutationObserver(() => {
            watch.disconnect();
            // A message posted from an animation frame arrives once that frame has been painted.
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - timeStamp);
            requestAnimationFrame(() => port2.postMessage(0));
        });
        watch.observe(document.getElementById("log"), { childList: true });
    }, { once: true, capture: true }));
}"""


async def timed(page: Page, table: Sockets, tap: Tap) -> float | None:
    """Makes the tap in the browser, and gives its time. None if it has no button of its own there."""
    await page.wait_for_timeout(400)
    offer = f'[data-offer="{tap.offer}"]'
    button = page.locator(f"button{offer}:enabled:visible, form{offer} .roll-on:enabled:visible").first
    if not await button.count():
        return None
    await page.evaluate(_TIME_NEXT_TAP)
    await button.tap()
    took: float = await page.evaluate("window.took")
    await table.catch_up()
    return took


async def measure(port: int, promotion: Promotion) -> list[float]:
    table, times = Sockets(port, promotion, 1), list[float]()
    await table.open()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell"))
        page = await browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
        await page.goto(f"http://{HOST}:{port}/r/{promotion.code}/key#{promotion.tokens[PHONE]}")
        await page.wait_for_selector("#stage")
        await (await page.context.new_cdp_session(page)).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        while len(times) < TAPS:
            tap = table.people.next()
            if tap.seat == PHONE and (took := await timed(page, table, tap)) is not None:
                times.append(took)
            else:
                await table.play(tap)
        await browser.close()
    table.close()
    return sorted(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        promotion = promotions.new(Folder(Path(data)), 1)
        # Fewer players take turns, so that the browser is often called on.
        promotion = promotion._replace(wrestlers=promotion.wrestlers[:5])
        with serving(Path(data), commands_per_minute=1_000_000) as server:
            times = asyncio.run(measure(server.port, promotion))
    print(f"{TAPS} taps, slowed {SLOWDOWN} times: median {median(times):.0f} ms, p90 {times[TAPS * 9 // 10]:.0f} ms")


if __name__ == "__main__":
    main()
