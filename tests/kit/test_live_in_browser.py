"""What the page promises while the table changes under it."""

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.kit.samples import ACCEPT, BOOK, LINES, WRESTLE
from tests.support.ringside import answered

INSTEAD = replace(BOOK, fields=())
BUTTON = "#backstage button"
SAY = replace(WRESTLE, fields=WRESTLE.fields[:1])


def test_typing_keeps_its_text_focus_and_caret_and_answers_the_newest_offer(stage):
    page = stage.page
    stage.open(SAY)
    page.get_by_label("Say something").fill("Look me")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    stage.push(ACCEPT, replace(SAY, id="newer"))
    page.keyboard.type("at ")
    stage.push()
    stage.push(replace(SAY, id="newest"))
    page.get_by_label("Say something").press("Enter")
    command = stage.next_message()
    assert (command["offer"], command["args"]["line"]) == ("newest", "Look at me")


def test_a_saved_field_follows_the_server_again(stage):
    def with_notes(text):
        return replace(BOOK, fields=(replace(BOOK.field("notes"), default=text),))

    stage.open(with_notes("old"))
    stage.page.fill("textarea", "mine ")
    stage.page.click(BUTTON)
    stage.push(with_notes("mine"))
    stage.say(ack=stage.next_message()["id"])
    expect(stage.page.locator("textarea")).to_have_value("mine")
    stage.push(with_notes("theirs"))
    expect(stage.page.locator("textarea")).to_have_value("theirs")


def test_nothing_changes_under_a_thumb(stage):
    stage.open(ACCEPT)
    stage.page.hover(BUTTON)
    stage.page.mouse.down()
    stage.push(INSTEAD)
    stage.page.mouse.up()
    assert stage.next_message()["offer"] == "accept:7"
    expect(stage.page.get_by_text("Book the match")).to_be_visible()


def test_a_button_that_has_just_arrived_ignores_a_tap(stage):
    page = stage.page
    page.clock.install(time=0)
    stage.open(ACCEPT)
    page.hover(BUTTON)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    stage.push(INSTEAD)
    page.mouse.down()
    page.mouse.up()
    assert page.locator("[aria-busy]").count() == 0
    page.clock.resume()
    page.click(BUTTON)
    assert stage.next_message()["offer"] == "book"


def test_silence_shows_then_mends_and_a_double_tap_is_resent_as_one_command(stage):
    page = stage.page
    page.clock.install()
    stage.open(ACCEPT)
    page.dblclick("[data-offer]")
    command = stage.next_message()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 7)
    expect(page.locator("#connection")).to_contain_text("Reconnecting")
    page.clock.resume()
    assert stage.next_message() == command
    expect(page.locator("#connection")).to_be_empty()
    assert stage.received == []


def test_tabs_and_folds_stay_as_they_were_left(stage):
    page = stage.page
    stage.open()
    page.get_by_role("tab", name="Ring").press("ArrowRight")
    page.get_by_text("Use another device").click()
    stage.push(ACCEPT)
    expect(page.get_by_text("Show a link to my seat")).to_be_visible()


def test_news_is_announced_once_and_what_was_missed_is_marked(stage):
    page, lines = stage.page, [line for line in LINES if line.tone != "roll"]
    stage.open(lines=lines[:1])
    stage.push(lines=lines[:2])
    stage.push(lines=lines[:3], turn={"text": "Pick one", "key": "pick"})
    expect(page.locator("#announcer p")).to_have_text([lines[2].text, "Pick one"])
    assert "Your turn" in page.title()
    expect(page.locator("[data-missed]")).to_have_count(0)

    stage.open(lines=lines[:5])
    expect(page.locator("[data-missed]")).to_have_text([lines[4].text, lines[3].text])
    assert page.title() == "Kit"
    for _ in ("to the log", "caught up"):
        page.get_by_role("button", name="You missed 2").click()
    expect(page.locator("[data-missed]")).to_have_count(0)


def test_a_page_that_is_sent_away_twice_leaves_once(stage):
    page = stage.page
    page.clock.set_fixed_time(0)
    stage.open()
    page.route("**/links", lambda route: route.fulfill(json={"go": "/away"}))
    page.get_by_role("tab", name="Sheet").click()
    page.get_by_text("Use another device").click()
    page.evaluate("window.trips = 0; void (navigation.onnavigate = (trip) => { trips += 1; trip.preventDefault(); })")
    stage.say(go="/away")
    with answered(page):
        page.get_by_role("button", name="Sign out my other devices").click()
    assert page.evaluate("trips") == 1


def test_a_page_from_before_an_upgrade_reloads_itself(stage):
    stage.open()
    with stage.page.expect_navigation():
        stage.say(snapshot={"shape": "new"}, script="2")
    expect(stage.page.locator("#stage")).to_be_visible()


def test_a_proxy_that_blocks_sockets_is_named(stage):
    page = stage.page
    stage.open()
    # A socket that closes without having opened, as one does when a proxy answers its upgrade with an error.
    page.evaluate(
        "void (window.WebSocket = class { constructor() { setTimeout(() => this.onclose?.()); } close() {} })"
    )
    stage.sockets[-1].close()
    expect(page.locator("#connection")).to_contain_text("blocking WebSockets")
