"""From a book's text to the Top Spot."""

from playwright.sync_api import expect

from tests.browser.test_editor import add_effect, assert_usable
from tests.content.test_pasting import SHEET
from tests.support.booth import tap
from tests.support.ringside import live
from tests.support.server import Room


def test_a_pasted_gimmick_is_corrected_saved_and_played(server, laptop, phone, console):
    console.allow("status of 400.*/content/paste")
    page = laptop(server.url)
    page.get_by_label("Promotion name").fill("Harbour City Pro")
    page.locator("[name=edition][value=second]").first.check()
    page.get_by_role("button", name="Found it").click()
    page.wait_for_url("**/creative")
    room = Room(server, live(page).locator("body").get_attribute("data-room"))
    page.goto(room.url("content"))
    page.get_by_role("link", name="Paste from your book").click()
    page.fill("#text", "Dear diary")
    page.get_by_role("button", name="Draft it").click()
    expect(page.get_by_role("alert")).to_contain_text("no move was found")

    page.fill("#text", SHEET.replace("Forty years", "🌊🌊 Forty years"))
    page.get_by_role("button", name="Draft it").click()
    expect(page.locator("#source mark")).to_contain_text(["A gull steals your hat"])
    page.locator("[data-doubt]", has_text="A gull").get_by_role("button", name="Correct this").click()
    option = page.locator(".choice", has=page.locator(":focus"))
    expect(option).to_contain_text("No effect was found")
    add_effect(option, "Gain or lose Audience")
    page.reload()
    expect(page.locator("#source mark", has_text="A gull")).to_have_count(0)
    page.get_by_role("button", name="Done: back to the draft").click()
    expect(page.get_by_role("button", name="Edit Storm Warning")).to_be_focused()
    assert_usable(page)
    assert room.table().state.packs == ()
    page.get_by_role("button", name="Accept and save").click()
    expect(page.locator("#toasts")).to_contain_text("The Lighthouse Keeper is saved.")
    gull = list(room.table().state.book.moves["storm_warning"].outcome("partial").options.values())[-1]
    assert [each.effect for each in gull.do] == ["audience"]

    page.get_by_role("button", name="Hide the house Gimmicks").click()
    expect(page.get_by_role("button", name="Offer the house Gimmicks")).to_be_visible()
    ana = room.join("Ana")
    player = phone(ana.link)
    expect(player.locator("#signing .gimmick h3")).to_have_text(["The Lighthouse Keeper"])
    player.get_by_role("button", name="Play this").click()
    player.get_by_role("textbox", name="Ring name").fill("Beacon")
    player.get_by_role("button", name="Join the roster").click()
    expect(player.locator("#signing")).to_have_count(0)

    creative = room.creative
    creative.do("add_npw", name="Vic")
    creative.do("edit_settings", physical_dice=True)
    creative.do("start_episode")
    creative.do("start_now", "match", sides=[["beacon"], ["vic"]], control="beacon")
    creative.do("ring_bell")
    for number in ("audience", "momentum"):
        creative.do("adjust", "beacon", number=number, by=2)
    tap(player.locator("[data-action=move][data-item=storm_warning]"))
    ana.do("dice", "typed", first=3, second=3)
    tap(player.get_by_role("button", name="Take a partial hit"))
    tap(player.get_by_role("button", name="A gull steals your hat"))
    assert room.table().state.holds_top_spot("beacon")

    creative.do("declare", winner="beacon")
    expect(player.locator("#dock")).to_contain_text("Top Spot")
    want = player.locator("#backstage [data-goal=want]")
    expect(want).to_contain_text("Some Company!")
    tap(want.get_by_role("button", name="I met my Want"))
    expect(want).to_contain_text("Creative has yet to answer")
    before = room.table().state.wrestlers["beacon"].advances
    page.goto(room.url("creative"))
    tap(live(page).get_by_role("button", name="Give the Advance"))
    expect(want.get_by_role("button", name="Choose a Want")).to_be_visible()
    assert room.table().state.wrestlers["beacon"].advances == before + 1
