from playwright.sync_api import expect

from tests.support.board import Club
from tests.support.ringside import assert_well_made, button, live

PROMO = "You took my belt with a fistful of tights.\n\nOn Saturday I take it back."


def test_a_promo_is_posted_answered_and_aired(server, laptop, phone):
    club = Club()
    room = server.seed(club.entries)
    hand, booth = live(phone(room.seat(club.seat("a").player).link)), live(laptop(room.creative.link))
    for page in (hand, booth):
        page.get_by_role("link", name="Promos").click()
    hand.get_by_label("Your post").fill(PROMO)
    expect(hand.locator(".post-count")).to_contain_text(f"{len(PROMO)} of 2,000")
    hand.select_option("[name=aimed_at]", "b")
    hand.wait_for_function("Object.values(localStorage).some((each) => each.includes('Saturday'))")
    live(hand.reload() and hand)
    expect(hand.get_by_label("Your post")).to_have_value(PROMO)
    hand.select_option("[name=aimed_at]", "b")
    hand.get_by_role("button", name="Post", exact=True).click()
    expect(hand.get_by_label("Your post")).to_have_value("")

    booth.get_by_role("button", name="Air next show").click()
    booth.get_by_role("button", name="Reply").click()
    booth.locator("dialog textarea").fill("<b>Granted.</b>")
    booth.locator("dialog [type=submit]").click()
    expect(booth.get_by_text("On the card", exact=True)).to_be_visible()
    expect(hand.locator(".replies")).to_contain_text("<b>Granted.</b>")
    assert_well_made(hand)

    room.creative.do("start_episode")
    room.creative.do("start")
    expect(hand.get_by_text("Aired on Episode 2")).to_be_visible()
    hand.get_by_role("link", name="Play").click()
    expect(hand.locator(".stage-promo")).to_contain_text("On Saturday I take it back.")
    expect(button(hand, "move", "cut_a_promo").or_(hand.locator("form[data-item=cut_a_promo]")).first).to_be_visible()
