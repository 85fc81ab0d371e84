"""From a book's text to a wrestler on the roster."""

from playwright.sync_api import expect

from kayfabe import Table
from tests.browser.test_editor import add_effect, assert_usable
from tests.content.test_pasting import SHEET


def test_a_pasted_gimmick_is_corrected_saved_and_taken_by_a_player(server, laptop, phone, console):
    console.allow("status of 400.*/content/paste")
    room = server.seed(Table.new("Test Wrestling", edition="second"))
    page = laptop(room.creative.link)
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
    player = phone(room.join("Ana").link)
    expect(player.locator("#signing .gimmick h3")).to_have_text(["The Lighthouse Keeper"])
    player.get_by_role("button", name="Play this").click()
    player.get_by_role("textbox", name="Ring name").fill("Beacon")
    player.get_by_role("button", name="Join the roster").click()
    expect(player.locator("#signing")).to_have_count(0)
    assert "foghorn" in room.table().state.wrestlers["beacon"].moves
