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
