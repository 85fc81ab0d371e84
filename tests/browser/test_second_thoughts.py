"""Taking back a quick start, a draft and a Heat answer, and looking ahead on the first night."""

from playwright.sync_api import expect

from tests.support.booth import tap
from tests.support.promotions import big_promotion
from tests.support.ringside import assert_well_made, button, live


def test_a_quick_start_is_undone_with_one_tap(server, laptop):
    room = server.seed()
    page = live(laptop(room.creative.link))
    tap(page.get_by_label("Quick start for 3 players"))
    expect(page.locator("#progress > li")).to_have_count(3)
    tap(page.get_by_role("button", name="Undo the quick start"))
    expect(page.locator("#quick-start")).to_be_visible()
    assert not room.table().state.wrestlers


def test_the_desk_remembers_who_is_absent_and_undoes_a_draft(server, laptop):
    table, entries = big_promotion(4, 0)
    absent = next(iter(table.state.wrestlers))
    room = server.seed(entries)
    page = laptop(room.creative.link)
    page.goto(room.url("desk"))
    live(page).click("[data-open=book-it]")
    page.uncheck(f"[name=present][value={absent}]")
    tap(page.get_by_role("button", name="Draft the card"))
    expect(page.locator("#running-order > li").first).to_be_visible()
    expect(page.locator("#running-order .masked")).to_have_count(0)

    page.reload()
    live(page).click("[data-open=book-it]")
    expect(page.locator(f"[name=present][value={absent}]")).not_to_be_checked()
    page.keyboard.press("Escape")
    assert_well_made(page)
    tap(button(page, "undo_draft"))
    expect(page.locator("#running-order > li")).to_have_count(0)
    assert room.table().state.wrestlers == table.state.wrestlers
