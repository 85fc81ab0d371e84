"""What a drawn offer sends."""

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.kit.samples import ACCEPT, BOOK, UNDO, WRESTLE
from tests.support.ringside import assert_well_made

DEFAULTS = {
    "sides": [["nino"]],
    "kind": "Match",
    "winner": None,
    "method": None,
    "rules": ["hardcore"],
    "minutes": 1,
    "title": False,
    "label": "",
    "notes": "Go long.",
    "tags": ["Gritty"],
    "extra": {"quote": '"</form>'},
}


def test_an_untouched_form_sends_its_defaults(stage):
    stage.open(BOOK)
    assert_well_made(stage.page)
    stage.page.get_by_role("button", name="Book the match").click()
    command = stage.next_message()
    assert (command["offer"], command["args"]) == ("book", DEFAULTS)


def test_every_kind_of_field_is_sent_as_entered_even_after_an_update(stage):
    page = stage.page
    stage.open(BOOK)
    page.click("[data-pick=vex]")
    page.get_by_label("Partner for side 1").click()
    page.click("[data-pick=bold]")
    page.get_by_label("Move <b>Bold</b> up").click()
    page.get_by_label("Move side 2 up").press("Enter")
    page.check("[name=winner][value=vex]")
    page.select_option("[name=method]", "Method 3")
    page.uncheck("[value=hardcore]")
    page.check("[value=falls]")
    page.get_by_label("Raise Minutes").click()
    page.get_by_label("The title is at stake").check()
    page.get_by_role("button", name="Opener").click()
    page.fill("[name=notes]", "One\nTwo")
    page.fill("[data-write-in]", "獣神")
    page.press("[data-write-in]", "Enter")
    page.fill("[data-write-in]", "Never added")
    stage.push(ACCEPT, BOOK)
    page.get_by_role("button", name="Book the match").click()
    command = stage.next_message()
    assert command["args"] == DEFAULTS | {
        "sides": [["vex"], ["bold", "nino"]],
        "winner": "vex",
        "method": "Method 3",
        "rules": ["falls"],
        "minutes": 2,
        "title": True,
        "label": "Opener",
        "notes": "One\nTwo",
        "tags": ["Gritty", "獣神", "Never added"],
    }

    stage.say(ack=command["id"])
    expect(page.locator("[name=notes]")).to_have_value("Go long.")
    page.get_by_role("button", name="Book the match").click()
    assert stage.next_message()["args"] == DEFAULTS


def test_a_form_that_edits_says_what_it_showed_when_the_change_began(stage):
    def with_notes(text):
        return replace(BOOK, edits=True, fields=(replace(BOOK.field("notes"), default=text),))

    stage.open(with_notes("old"))
    stage.page.fill("textarea", "mine")
    stage.push(with_notes("theirs"))
    stage.page.get_by_role("button", name="Book the match").click()
    command = stage.next_message()
    assert (command["args"], command["shown"]) == ({"notes": "mine"}, {"notes": "old"})
    stage.say(refused=command["id"], reason="Someone else changed it.", present={"notes": "theirs"})
    expect(stage.page.get_by_text("Someone else changed it.")).to_be_visible()
    stage.page.get_by_role("button", name="Book the match").click()
    assert stage.next_message()["shown"] == {"notes": "theirs"}


def test_a_dialog_keeps_its_input_when_refused_and_closes_when_accepted(stage):
    page = stage.page
    stage.open(opener=WRESTLE)
    page.get_by_role("tab", name="Sheet").click()
    page.get_by_role("button", name="Wrestling").click()
    page.get_by_label("Say something").fill("Watch")
    page.get_by_label("Say something").press("Enter")
    page.get_by_role("button", name="Power").click()
    command = stage.next_message()
    assert command["args"] == {"line": "Watch", "stat": "power"}

    stage.push()
    stage.say(refused=command["id"], reason="You do not have control.")
    expect(page.locator("dialog").get_by_role("alert")).to_have_text("You do not have control.")
    expect(page.get_by_label("Say something")).to_have_value("Watch")
    page.get_by_role("button", name="Work").click()
    stage.say(ack=stage.next_message()["id"])
    expect(page.locator("dialog")).to_have_count(0)


def test_a_warning_is_confirmed_first(stage):
    stage.open(UNDO, ACCEPT)
    for name in ("Undo", "Never mind", "Take the partial hit", "Undo", "Go ahead"):
        stage.page.get_by_role("button", name=name).click()
    assert stage.next_message()["offer"] == "accept:7"
    assert stage.next_message()["offer"] == "undo:4"
