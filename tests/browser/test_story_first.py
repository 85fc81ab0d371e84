"""The phone leads with the story, and those who are not wrestling are the crowd."""

from playwright.sync_api import expect

from tests.support.ringside import Night, assert_well_made, button, live, roll_wrestling


def test_a_newcomer_is_told_the_story_and_what_to_describe(server, phone):
    night = Night(on_air=False)
    nino, jake = night.ids
    night.creative("edit_settings", shows_odds=False)
    night.creative("go_to_step", "heat")
    night.do(jake, "ask_heat", question="Who cost me the <b>title</b>?", answerer=nino)
    night.do(nino, "done_asking")
    night.creative("start_episode")
    night.creative("start_now", "match", sides=[[nino], [jake]], control=nino)
    room = night.open(server)
    page = night.page(phone, nino)
    expect(page.locator("#heat-stories")).to_contain_text("Who cost me the <b>title</b>? You answered.")
    expect(page.locator("#sheet .heat-story")).to_contain_text("Who cost me")

    room.creative.do("ring_bell")
    expect(page.locator("#beacon")).to_be_visible()
    expect(page.locator("#moves .roll-on").first).to_contain_text("Holds and technique")
    expect(page.locator("#describe-first")).to_be_visible()
    expect(page.locator(".odds, #heat-stories, #crowd")).to_have_count(0)
    assert_well_made(page)
    roll_wrestling(page)
    expect(button(page, "accept").first).to_be_visible()
    expect(page.locator("#beacon")).to_have_count(0)
    button(page, "undo").click()
    page.get_by_role("button", name="Go ahead").click()
    expect(page.locator("#moves .roll-on").first).to_be_enabled()
    expect(page.locator("#describe-first")).to_have_count(0)


def test_a_spectators_chant_is_on_the_tv_which_says_once_that_it_may_sleep(server, phone, device):
    night = Night(3)
    night.creative("start_now", "match", sides=[[who] for who in night.ids[:2]])
    night.creative("ring_bell")
    room = night.open(server)
    tv, fan = live(device(1280, 720, room.url("tv"))), phone(room.invitation)
    expect(tv.locator("#toasts")).to_contain_text("will not keep the screen awake")
    tv.reload()
    assert live(tv).locator("#toasts").inner_text() == ""

    fan.get_by_role("link", name="Just watch").click()
    assert_well_made(live(fan))
    fan.get_by_role("button", name="Chant").click()
    fan.get_by_role("button", name="Let's go Niño Dorado!").click()
    expect(tv.locator(".crowd-sign")).to_have_text("Let's go Niño Dorado!")
    expect(tv.locator(".crowd-sign")).to_have_count(0)
