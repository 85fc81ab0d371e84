from playwright.sync_api import expect

from tests.support.booth import tap
from tests.support.creatives import Circuit
from tests.support.ringside import assert_well_made, live
from tests.support.show import DUTCH, IVY


def test_a_player_books_a_night_and_the_regular_creative_plays_on_it(server, laptop, phone):
    night = Circuit()
    night.do("plan", "match", sides=[[IVY], [DUTCH]], notes="Mine alone")
    room = server.seed(night.entries)
    desk, hand = laptop(room.creative.link), live(phone(room.seat(night.ana.guest).link))
    desk.goto(room.url("desk"))
    dialog = desk.locator("dialog[open]")
    desk.get_by_role("tab", name="Calendar").click()
    desk.click("#show-2 [data-action=assign_night]")
    dialog.get_by_role("radio", name="Ana").check()
    tap(dialog.locator("[type=submit]"))
    expect(desk.locator("#show-2")).to_contain_text("Ana books it")

    hand.click("#to-creative")
    expect(hand.locator("#booker")).to_contain_text("You book Episode 2")
    expect(hand.locator("#people [aria-label^=Remove], #invitation-address")).to_have_count(0)
    assert_well_made(hand)
    hand.goto(room.url("desk"))
    expect(hand.locator("#card")).to_contain_text("A blank card")
    hand.get_by_role("button", name="Switch to Luna Voltage").click()
    expect(hand.locator("#to-creative")).to_be_visible()

    desk.click("#to-wrestler")
    dialog.get_by_label("Your name").fill("Flo")
    dialog.locator("[type=submit]").click()
    desk.click("#to-creative")
    expect(desk.locator("#booker")).to_contain_text("Ana books Episode 2")
    desk.get_by_role("button", name="Switch to Flo").click()
    expect(desk.locator("#to-creative")).to_be_visible()
    assert len(room.table().state.players) == 5
