"""A remote group's two nights, through the stand-in for cloudflared, and what an iPhone gets wrong."""

import re

import pytest
from playwright.sync_api import expect

from tests.season.story import REX, VICKY, Story
from tests.support.faults import eventually
from tests.support.ringside import Night, assert_well_made, live, roll_wrestling
from tests.support.server import ROOT

REMOTE = {"ignore_https_errors": True}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile Safari/604.1"


def open_seats(server, page, room):
    """As whoever started the server, from the link that it opens."""
    page.goto(server.owner_link)
    page.get_by_role("article", name="Neon Harbour Pro").get_by_role("button", name="Open as Creative").click()
    page.wait_for_url("**/creative")
    page.goto(page.url.replace("/creative", "/seats"))
    expect(live(page).locator(".room-code")).to_have_text(room.code)
    return page


def shared_invitation(page):
    expect(page.locator("#sharing")).to_contain_text("Shared over the internet")
    return page.locator("#invitation a").get_attribute("href")


def come_back(invitation, phones, names, creative):
    for page, name in zip(phones, names, strict=True):
        page.goto(invitation)
        page.get_by_role("button", name=name).click()
    expect(creative.locator("#claims")).to_contain_text(f"{len(phones)} are at the door")
    creative.get_by_role("button", name="Let them all in").click()
    for page in phones:
        page.wait_for_url(f"{invitation}/play")
        live(page)


def test_a_shared_table_plays_restarts_at_a_new_address_and_everyone_is_back(
    cloudflared, start_server, laptop, phone, console
):
    console.allow_outage()
    server, night = start_server(), Night(2)
    nino, jake = night.ids
    night.creative("start_now", "match", sides=[[nino], [jake]], winner=jake)
    night.creative("ring_bell")
    room, names = night.open(server), ("Niño Dorado", "The Kiln")
    owner = open_seats(server, laptop(), room)
    owner.get_by_role("button", name="Invite remote friends").click()
    expect(owner.get_by_role("dialog")).to_contain_text("reachable from the internet, through Cloudflare")
    assert_well_made(owner)
    assert not cloudflared.runs()
    owner.get_by_role("button", name="Share over the internet").click()
    first = shared_invitation(owner)
    assert first == f"{cloudflared.address()}/r/{room.code}"
    owner.get_by_text("Use another device").click()
    owner.get_by_role("button", name="Show a link to my seat").click()
    saved_link = owner.get_by_label("The link to your seat", exact=True).input_value()

    phones = [phone(**REMOTE) for _ in names]
    come_back(first, phones, names, owner)
    if room.table().state.match.control is None:
        room.creative.do("give_control", nino)
    roller = phones[night.ids.index(room.table().state.match.control)]
    roll_wrestling(roller)
    eventually(lambda: room.table().state.roll)
    played = room.table().state

    server.kill()
    eventually(lambda: not cloudflared.is_running())
    server.options += ("--share",)
    server.start()
    second = shared_invitation(open_seats(server, owner, room))
    assert second.split(":")[1] != first.split(":")[1]
    come_back(second, phones, names, owner)
    for page, who in zip(phones, night.ids, strict=True):
        view = page.evaluate("(code) => fetch(`/api/rooms/${code}/view`).then((answer) => answer.json())", room.code)
        assert view["view"]["me"] == who
    assert room.table().state == played

    tablet = laptop(second, **REMOTE)
    tablet.get_by_text("I am Creative").click()
    tablet.get_by_label("A link to your seat").fill(saved_link)
    tablet.get_by_role("button", name="Open my seat").click()
    tablet.wait_for_url(f"{second}/creative")
    tablet.goto(f"{second}/seats")
    expect(live(tablet).locator("#invitation")).to_contain_text(second)
    expect(tablet.locator("#sharing")).to_have_count(0)

    owner.get_by_role("button", name="Stop sharing").click()
    owner.get_by_role("button", name="Go ahead").click()
    expect(owner.get_by_role("button", name="Invite remote friends")).to_be_visible()
    assert not cloudflared.is_running()


@pytest.mark.parametrize("founding", ["rooms", "hosted"])
def test_a_first_nights_invitation_can_be_shared_where_it_stands(founding, cloudflared, start_server, phone):
    server = start_server()
    server.http.post(f"/api/{founding}", json={"name": "Harbour Pro"} if founding == "rooms" else {}).raise_for_status()
    page = phone(server.owner_link)
    page.get_by_role("button", name="Open as Creative" if founding == "rooms" else "Open as the host").click()
    page.get_by_role("button", name="Invite remote friends").click()
    page.get_by_role("button", name="Share over the internet").click()
    expect(page.locator("#sharing")).to_contain_text("Shared over the internet")
    expect(page.locator(f"[data-copy^='{cloudflared.address()}/r/']")).to_be_visible()
    assert_well_made(page)


def test_the_owner_is_told_how_to_install_cloudflared_and_can_send_creative_a_link(
    start_server, laptop, phone, console, monkeypatch, tmp_path
):
    console.allow("status of 409")
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        server = start_server("--host-key=sesame")
    room = Night(1).open(server)
    owner = open_seats(server, laptop(), room)
    owner.get_by_role("button", name="Invite remote friends").click()
    owner.get_by_role("button", name="Share over the internet").click()
    expect(owner.locator("dialog pre")).to_contain_text(re.compile(r"(install|curl) .*cloudflared"))

    owner.goto(server.owner_link)
    owner.get_by_role("button", name="Send Creative a link").click()
    link = owner.get_by_label("The link to your seat", exact=True).input_value()
    assert_well_made(owner)
    expect(owner.get_by_label("Host key", exact=True)).to_have_count(0)
    friend = phone(link)
    assert friend.url.endswith("/creative")
    friend.goto(link.partition("/r/")[0])
    expect(friend.locator("#owned")).to_have_count(0)


def test_two_devices_that_ask_for_one_seat_are_not_waved_through(server, phone):
    room = server.seed()
    player = room.join("Ana").player
    for _ in range(2):
        room.spectator.ok("POST", "/claims", player=player)
    page = phone(room.creative.link)
    page.goto(room.url("seats"))
    live(page).get_by_role("button", name="Let them all in").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("More than one device would have Ana's seat")
    page.get_by_role("button", name="Never mind").click()
    page.get_by_text("Answer one at a time").click()
    assert_well_made(page)
    page.get_by_role("button", name="Turn away").last.click()
    expect(page.get_by_role("button", name="Let them all in")).to_have_count(0)
    assert len(room.creative.ok("GET")["claims"]) == 1


def test_an_iphone_is_sent_to_safari_and_gets_a_forgotten_seat_back_with_one_tap(server, phone):
    room = Night(2).open(server)
    assert "Control Centre" not in server.http.get(f"/r/{room.code}").text
    page = phone(room.invitation, user_agent=IPHONE)
    expect(page.locator("#scanner-note")).to_contain_text("Safari")
    expect(mine := page.get_by_role("button", name="Niño Dorado")).to_be_in_viewport()
    assert_well_made(page)
    mine.click()
    page.wait_for_url("**/waiting")


def test_no_picker_names_a_kind_of_file_that_an_iphone_would_grey_out():
    """It knows pictures by their media types, and has no type for a .yaml or .kayfabe file."""
    pages = [*(ROOT / "src").rglob("*.html"), *(ROOT / "client").rglob("*.tsx")]
    pickers = [page for page in pages if 'type="file"' in page.read_text("utf-8")]
    narrowed = [page for page in pickers if "accept=" in page.read_text("utf-8")]
    assert pickers and [page for page in narrowed if "image/" not in page.read_text("utf-8")] == []


def test_an_unsaved_recap_outlasts_a_page_that_closes_without_warning(server, phone):
    story = Story()
    story.start()
    story.match(REX, VICKY, winner=VICKY)
    story.end()
    room = server.seed(story.entries)
    context, editor = phone(room.creative.link).context, room.url("season/episode/1/edit")

    def open_editor():
        for page in context.pages:
            page.close(run_before_unload=False)
        (page := context.new_page()).goto(editor)
        return page, page.get_by_label("The recap, in Markdown")

    page, box = open_editor()
    written = box.input_value()
    box.fill("# Our own words")
    page, box = open_editor()
    expect(box).to_have_value("# Our own words")
    assert_well_made(page)
    page.get_by_role("button", name="Discard them").click()
    expect(box).to_have_value(written)

    page, box = open_editor()
    expect(box).to_have_value(written)
    box.fill("# Saved words")
    page.get_by_role("button", name="Save the recap").click()
    expect(page.locator(".recap")).to_contain_text("Saved words")
    room.creative.ok("DELETE", "/season/episodes/1/recap")
    page, box = open_editor()
    expect(box).to_have_value(written)
    expect(page.locator("#unsaved")).to_be_hidden()
