"""A decision, a promo that asks and the ladder, on a phone."""

from random import Random

from playwright.sync_api import expect

from kayfabe.bots import hosted
from tests.support.booth import tap
from tests.support.ringside import button, live


def test_a_player_decides_sees_their_goal_and_can_ask_for_more(server, phone):
    entries, host = hosted.solo(Random(2), "Ana", gimmick="veteran")
    page = live(phone(server.seed(entries, founder=host).creative.link))
    expect(page.locator("#ladder summary")).to_contain_text("points to go")
    expect(page.locator("#scene .alternative").first).to_contain_text("ranking point")
    tap(page.locator("#scene .alternative").last)
    expect(page.locator("#cue")).to_have_attribute("data-situation", "segment")
    page.click("#intents summary")
    button(page, "intent", within="#intents").first.click()
    expect(page.locator("dialog[open]")).to_contain_text("No. ")
