"""Saying what a Public Warning was for, on a phone that the table is not waiting for."""

from playwright.sync_api import expect

from tests.support.ringside import Night, assert_well_made


def test_a_tricked_wrestler_says_what_the_warning_was_for(server, phone):
    night = Night(dice=((5, 5),))
    nino, jake = night.ids
    night.creative("start_now", "match", sides=[[nino], [jake]], stipulations=["mountevans"])
    night.creative("ring_bell", control=nino)
    night.do(nino, "move", "wrestling", stat="work")
    night.do(nino, "accept")
    night.do(nino, "pick", "trick")
    room = night.open(server)
    page = night.page(phone, jake)
    question = page.get_by_label("What was the Public Warning for?")
    question.fill("A closed fist")
    assert_well_made(page)
    page.get_by_role("button", name="Answer", exact=True).click()
    expect(question).to_have_count(0)
    assert "A closed fist" in room.table().log()[-1].text


def test_a_third_warning_is_confirmed_first(server, phone):
    night = Night(dice=((5, 5),))
    nino, jake = night.ids
    night.creative("start_now", "match", sides=[[nino], [jake]], stipulations=["mountevans"])
    night.creative("ring_bell", control=nino)
    night.give(jake, "counter:warning", 2)
    room = night.open(server)
    page = night.page(phone, jake)
    page.locator("#dock button", has_text="Public Warnings +1").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("This sets off Third Public Warning.")
    page.get_by_role("button", name="Never mind").click()
    assert room.table().state.match.counters[jake]["warning"] == 2
