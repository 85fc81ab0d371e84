"""Naming the stipulation or the opponent with a pick, and finding it in Creative's booking form."""

from playwright.sync_api import expect

from tests.support.ringside import Night, assert_well_made, catch_up, live


def test_a_stipulation_named_on_a_phone_is_ticked_in_the_booking_form(server, phone, laptop):
    night = Night(3)
    nino = night.ids[0]
    night.do(nino, "move", "cut_a_promo")
    night.do(nino, "accept")
    room = night.open(server)
    page = night.page(phone, nino)
    expect(page.get_by_label("Against whom")).to_be_visible()
    page.get_by_label("Which stipulation").select_option("two_of_three")
    assert_well_made(page)
    page.get_by_role("button", name="Name your terms").click()

    booth = live(laptop(room.creative.link))
    expect(booth.locator("[data-todo=stipulation]")).to_contain_text("Two out of Three Falls")
    catch_up(booth).get_by_role("button", name="Book a match with it").click()
    expect(booth.locator("dialog[open] input[value=two_of_three]")).to_be_checked()


def test_a_champion_names_the_stipulation_as_they_take_the_roll(server, phone):
    night = Night(dice=((6, 5),))
    nino, jake = night.ids
    night.creative("save_title", "_new", name="Belt", holders=[nino])
    night.creative("start_now", "match", sides=[[nino], [jake]], title="belt")
    night.do(nino, "move", "champions_advantage")
    room = night.open(server)
    page = night.page(phone, nino)
    page.get_by_label("Which stipulation").select_option("hardcore")
    page.get_by_role("button", name="Take a full hit").click()
    expect(page.get_by_label("Which stipulation")).to_have_count(0)
    assert [todo.terms for todo in room.table().state.office.todos] == ["hardcore"]
