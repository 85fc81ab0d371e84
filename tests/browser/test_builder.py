"""Building a portrait on a phone."""

from playwright.sync_api import expect

from tests.support.ringside import Night, assert_well_made


def test_a_player_shuffles_builds_and_saves_a_look(server, phone):
    night = Night(2)
    room, me = night.open(server), night.ids[0]
    page = night.page(phone, me)
    page.click("[data-tab=sheet]")
    page.get_by_role("button", name="Change the look").click()
    mirror = page.locator(".builder-mirror > img")
    before = mirror.get_attribute("src")
    page.get_by_role("button", name="Shuffle").click()
    expect(mirror).not_to_have_attribute("src", before)
    page.get_by_role("button", name="Step back").click()
    expect(mirror).to_have_attribute("src", before)

    page.get_by_role("button", name="Mask", exact=True).click()
    page.get_by_role("radio", name="Wings").check()
    assert_well_made(page)
    chosen = mirror.get_attribute("src")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(f".plate img[src='{chosen}']:visible").first).to_have_js_property("naturalWidth", 208)
    assert room.table().state.wrestlers[me].appearance.mask == "wings"
