"""Retakes the README's screenshots from the demo promotion: `python -m scripts.pictures`."""

import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from kayfabe.bots import demo
from kayfabe.engine.model.seats import CREATIVE
from tests.support.browser import FLAGS, chromium_path
from tests.support.seeded import SEED_FILE
from tests.support.server import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
LAPTOP, PHONE, GAP = (1366, 768), (360, 740), 32


def opened(browser: Browser, size: tuple[int, int], link: str, scale: float = 1) -> Page:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]}, device_scale_factor=scale, reduced_motion="reduce"
    )
    page.goto(link)
    page.wait_for_selector("body[data-connection=live]")
    return page


def picture(page: Page) -> Image.Image:
    page.wait_for_timeout(1500)  # For portraits, and for the socket's latest patch.
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def phone_picture(page: Page) -> Image.Image:
    page.wait_for_timeout(1000)
    page.locator("#turn").click()  # A touch puts out the frame that calls for attention.
    return picture(page)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    row = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    for place, each in enumerate(pictures):
        row.paste(each, (place * (width + GAP), 0))
    return row


def take(browser: Browser, room: Any) -> dict[str, Image.Image]:
    creative, state = room.creative, room.table().state
    laptop, pictures = opened(browser, LAPTOP, creative.link), {}
    for name, address in (("desk", "desk"), ("season", "season/episode/6")):
        laptop.goto(room.url(address))
        pictures[name] = picture(laptop)

    title = next(each for each in state.titles.values() if each.holders and not each.tag)
    fit = (each.id for each in state.player_wrestlers() if not each.too_hurt and not each.away)
    champion = title.holders[0]
    challenger = next(who for who in fit if who != champion)
    for each in state.player_wrestlers():
        creative.do("set_bot", each.id)
    player = room.join("Ana", challenger)
    creative.do("start_episode")
    while offers := [each for each in room.table().offers_of(CREATIVE, "waive") if each.enabled]:
        creative.do("waive", offers[0].item)
    creative.do("start_now", "match", sides=[[challenger], [champion]], title=title.id, winner=challenger)
    creative.do("ring_bell", control=challenger)
    creative.do("adjust", challenger, number="momentum", by=2)

    phone = opened(browser, PHONE, player.link, scale=4 / 3)
    phones = [phone_picture(phone)]
    player.do("move", "wrestling", stat="work", manoeuvre="Springboard cutter")
    phones.append(phone_picture(phone))
    phone.get_by_role("tab", name="Sheet").click()
    pictures["phones"] = side_by_side([*phones, picture(phone)])
    player.do("accept")
    laptop.goto(room.url("creative"))
    pictures["creative"] = picture(laptop)
    laptop.goto(room.url("tv"))
    return pictures | {"tv": picture(laptop)}


def main() -> None:
    with TemporaryDirectory() as data, sync_playwright() as playwright:
        os.environ[SEED_FILE] = str(seed := Path(data, "seed"))
        seed.write_text("pictures", "utf-8")
        server = Server(Path(data)).start()
        try:
            browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
            for name, image in take(browser, server.seed(demo.promotion())).items():
                image.save(IMAGES / f"{name}.webp", quality=88)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
