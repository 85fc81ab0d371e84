"""Creative sees what depends on a result before amending it."""

from playwright.sync_api import expect

from tests.season.story import BELT, BRUNO, JUNO, REX, VICKY, Story
from tests.support.ringside import assert_well_made


def test_the_dialog_lists_the_effects_and_lists_them_again_if_play_changes_them(server, phone, console):
    story = Story()
    story.start()
    story.match(REX, VICKY, winner=VICKY, title=BELT, stakes=["hair"])
    story.do("settle_stakes")
    story.end()
    story.do("edit_recap", episode=1, text="Vicky did it.")
    story.start()
    story.match(VICKY, JUNO, winner=VICKY, title=BELT)
    room = server.seed(story.entries)
    page = phone(room.creative.link)
    dialog = page.locator("dialog[open]")
    confirm, effects = dialog.get_by_role("button", name="Amend the result"), dialog.locator(".effects")

    page.goto(room.url("season/episode/1"))
    page.get_by_role("button", name="Amend the result of").click()
    expect(dialog).to_contain_text("recap was edited by hand, so it does not")
    expect(confirm).to_be_disabled()
    dialog.locator("label", has_text="Rex Tanner").click()
    expect(effects).to_contain_text("Vicky Voltage vs. Juno Starling keeps its result")
    expect(effects).to_contain_text("goes from Vicky Voltage to Rex Tanner")
    expect(effects.get_by_role("listitem").first).to_be_in_viewport(ratio=1)
    assert_well_made(page)

    console.allow("status of 409")
    room.creative.do("save_title", BELT, holders=[BRUNO])
    confirm.click()
    expect(dialog.get_by_role("alert")).to_contain_text("Something has happened since")
    expect(effects).not_to_contain_text("goes from")
    confirm.click()
    expect(page.locator(".results")).to_contain_text("Rex Tanner beat Vicky Voltage")
