"""Playing with no game master, from the front page."""

import json
import re
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from tests.support.booth import tap
from tests.support.ringside import catch_up, in_reach, live

MINE = ("segment", "entrance", "control", "losing")
ANSWERS = "#prompt button:enabled:not([data-action=move], [data-fetch], .roll-on, .ideas)"


def begin(page, *, pace=0):
    solo = page.get_by_role("link", name="Play solo")
    assert in_reach(solo)
    solo.click()
    page.get_by_label("Ring name").fill("Juniper <b>Riot</b>")
    page.get_by_label("Pronouns").select_option("she/her")
    page.get_by_role("radio", name="The High Flyer").check()
    page.get_by_role("button", name="Hit my music").click()
    code = live(page).locator("body").get_attribute("data-room")
    script = "([url, body]) => fetch(url, {method: 'PUT', body, headers: {'Content-Type': 'application/json'}})"
    page.evaluate(script, [f"/api/rooms/{code}/bots/pace", json.dumps({"pace": pace})])
    tap(page.locator("#scene .alternative").first)
    return code


def next_tap(page, moved):
    """What a newcomer would tap: one move each time the cue is theirs, and otherwise the first thing asked."""
    situation = page.locator("#cue").get_attribute("data-situation")
    if page.locator("dialog[open]").count():
        return page.locator("dialog[open] :is(.btn.primary, .btn.danger, .roll-on):enabled")
    if situation == "deciding":
        return page.locator("#scene .alternative:enabled").last
    if situation == "prompt":
        return page.locator(ANSWERS)
    if situation in ("owed", "finisher"):
        return page.locator("#moves > div").first.locator("button:enabled:is([data-action=move], .roll-on, .action)")
    if situation not in MINE:
        return None
    moment = page.locator("#cue [data-action=carry_on]").get_attribute("data-offer", timeout=2000)
    wrestle = page.locator("#moves [data-item=wrestling] .roll-on:enabled")
    if situation == "control" and len(moved) < 2 and moment not in moved and wrestle.count():
        moved.add(moment)
        return wrestle
    return page.locator("#cue [data-action=carry_on]")


def play_to_the_end(page):
    moved, deadline = set(), time.monotonic() + 240
    while catch_up(page).locator("#cue").get_attribute("data-situation") not in ("between", "unsigned"):
        assert time.monotonic() < deadline, page.locator("#pane-play-ring").inner_text()
        try:
            if (control := next_tap(page, moved)) is not None:
                control.first.click(timeout=2000)
        except Error:
            pass  # The bots moved on between the look and the tap.
        page.wait_for_timeout(50)


def test_a_solo_episode_on_a_phone_from_the_front_page_to_its_recap(server, phone):
    page = phone(server.url)
    code = begin(page)
    # A rival may challenge her at any moment, and on a phone a prompt takes the place of the cue and commentary.
    asked = page.locator(ANSWERS).first
    page.add_locator_handler(asked, tap, no_wait_after=True)
    expect(page.locator("#stage")).to_contain_text("Juniper <b>Riot</b>")
    expect(page.locator("#cue")).to_contain_text("You're on")
    expect(page.locator("#moves")).to_contain_text("Cut a Promo")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert [each["id"] for each in Axe().run(page).response["violations"]] == []
    with page.expect_request("**/bots/hold"):
        page.get_by_placeholder("Say a line").fill("Give me a second")
    page.get_by_placeholder("Say a line").fill("")

    tap(page.locator("#cue [data-action=carry_on]"))  # A scene's card takes the place of the commentary.
    expect(page.locator("#cue")).to_have_attribute("data-situation", "entrance")
    page.get_by_role("button", name="All of tonight's commentary").click()
    expect(page.get_by_role("dialog")).to_contain_text("Juniper <b>Riot</b>")
    page.keyboard.press("Escape")

    page.remove_locator_handler(asked)
    play_to_the_end(page)
    page.get_by_role("link", name="Episode 1 recap").click()
    expect(page).to_have_url(re.compile(f"/r/{code}/season/episode/1$"))
    expect(page.get_by_role("main")).to_contain_text("Juniper <b>Riot</b>")

    page.goto(server.url)
    page.get_by_role("link", name=re.compile(code)).click()
    if live(page).locator("#cue").get_attribute("data-situation") == "unsigned":  # The dice got her fired.
        page.get_by_role("button", name="Surprise me").click()
    page.get_by_role("button", name="Start Episode 2").click()
    expect(page.locator("#cue")).not_to_have_attribute("data-situation", "between")


def test_a_tip_is_shown_once_and_can_be_switched_off_and_on(server, phone):
    page = phone(server.url)
    begin(page, pace=5)
    tip = page.locator("[data-lesson=describe]")
    expect(tip).to_contain_text("Say it, then roll")
    page.wait_for_function("() => localStorage['kayfabe:taught'] === 'describe'")
    page.reload()
    expect(live(page).locator("#cue")).to_be_visible()
    expect(tip).to_have_count(0)

    page.get_by_role("tab", name="Sheet").click()
    page.get_by_role("button", name="Start again").click()
    page.get_by_role("tab", name="Ring").click()
    tip.get_by_role("button", name="Tips off").click()
    expect(page.locator("#lesson")).to_have_count(0)
    page.get_by_role("tab", name="Sheet").click()
    page.get_by_role("button", name="Turn tips on").click()
    expect(page.get_by_role("button", name="Turn tips off")).to_be_visible()


def test_everyone_wrestles_and_the_host_answers_for_a_friend(server, phone, console):
    host = phone(server.url)
    host.get_by_role("button", name="Everyone wrestles").click()
    host.get_by_role("dialog").get_by_label("Your name").fill("Ana")
    host.get_by_role("button", name="Open the doors").click()
    code = host.locator("[data-room-code]").inner_text()
    friend = server.http.post(f"/api/rooms/{code}/players", json={"name": "Ben"}).json()
    headers = {"authorization": f"Bearer {friend['token']}"}
    name = server.http.post(f"/api/rooms/{code}/surprise-me", headers=headers).json()["name"]
    expect(host.locator("#door")).to_contain_text("Ana, Ben")

    host.get_by_role("button", name="Surprise me").click()
    host.locator("#cue").get_by_role("button", name="Next: Introductions").click()
    host.locator("#cue").get_by_role("button", name="Next: Heat").click()
    host.locator("#host > summary").click()
    host.get_by_role("button", name="Brisk").click()
    expect(host.get_by_role("button", name="Brisk")).to_have_attribute("aria-pressed", "true")
    host.locator("#host").get_by_role("button", name="Answer for them").click()
    host.get_by_role("button", name=f"Stop answering for {name}").click()
    host.locator("#host").get_by_role("button", name="Answer for them").click()
    expect(host).to_have_url(re.compile("for="))
    host.locator("[id^=host-]", has_text=name).get_by_role("button", name="Give to a bot").click()
    expect(host).not_to_have_url(re.compile("for="))

    console.allow("status of 404.*/bots/hold")  # The open dialog's last request can arrive after the deletion.
    host.get_by_role("button", name="Delete the promotion").click()
    host.get_by_label("Type its name to confirm").fill(server.http.get(f"/api/rooms/{code}").json()["name"])
    host.get_by_role("button", name="Delete it for good").click()
    expect(host).to_have_url(f"{server.url}/")
