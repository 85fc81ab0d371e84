"""Every screen on a 360 px phone, and a match with no pointer and no sight of the screen.

The play tabs, Creative's tabs, the kinds of match and the season pages get the same checks where they are played.
"""

import pytest
from playwright.sync_api import expect

from tests.support.booth import ANSWERS, look
from tests.support.ringside import Night, answered, catch_up, faults, in_reach, live


@pytest.fixture(scope="module")
def night():
    """One match aired, one to come, and something on every tab of the desk."""
    night = Night(3, 2)
    nino, jake, beast = night.ids
    night.creative("save_title", "_new", name="Harbour Heavyweight Title", holders=[jake])
    night.creative("save_team", "_new", name="The Firm", members=[jake, beast])
    night.creative("save_storyline", "new", name="The stolen mask", who=[nino, jake])
    night.creative("add_idea", nino, text="Her brother turns up")
    night.creative("start_now", "match", sides=[[nino], [jake]], winner=nino)
    night.creative("ring_bell")
    night.creative("declare", winner=nino)
    night.creative("plan", "match", sides=[[beast], [night.npws[0]]], winner=beast)
    return night


class Tour:
    """Gathers the faults of every stop, so that one run reports them all."""

    def __init__(self, page):
        self.page = page
        self.found = {}

    def check(self, stop):
        if found := faults(self.page):
            self.found[stop] = found

    def visit(self, *urls):
        for url in urls:
            self.page.goto(url, wait_until="networkidle" if "/edit?" in url else "load")
            self.check(url)

    def open(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name).first.click()
            expect(self.page.locator("dialog[open]")).to_be_visible()
            self.check(name)
            self.page.keyboard.press("Escape")
            expect(self.page.locator("dialog[open]")).to_have_count(0)

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self


def test_the_way_in(server, phone, console, night):
    console.allow("status of 404")
    room, tour = night.open(server), Tour(phone())
    tour.visit(*(server.url + path for path in ("/", "/solo", "/rules", "/tv", "/r/NOONE")))
    tour.visit(room.invitation, room.url("tv"))
    assert not tour.found


def test_the_desk(server, phone, night):
    room = night.open(server)
    tour = Tour(phone(room.creative.link))
    tour.visit(room.url("desk"))
    tour.open("Book it for me", "Edit", "Segment")
    tour.tab("Stories")
    expect(tour.page.locator(".idea .secret-hold")).to_be_visible()
    expect(tour.page.get_by_text("Her brother turns up")).to_be_hidden()
    for name in ("Stories", "Roster", "Titles", "Promotion"):
        tour.tab(name).check(name)
    assert not tour.found


def test_the_playbook(server, phone, night):
    tour = Tour(live(phone(night.open(server).creative.link)))
    tour.tab("Playbook").open("Hard Move", "On Deck", "Stroke", "Custom Move", "Advice", "Settings", "Go off the air")
    assert not tour.found


def test_the_back_office(server, phone, night):
    room = night.open(server)
    tour = Tour(phone(room.creative.link))
    editors = (f"content/edit?section={section}" for section in ("moves", "gimmicks", "stipulations"))
    paper = ("print/card", "print/moves", f"print/sheet/{night.ids[0]}")
    tour.visit(*map(room.url, ("seats", "content", *editors, "transfer", *paper)))
    assert not tour.found


LISTEN = """() => {
    const announcer = document.querySelector("#announcer[aria-live]");
    window.heard = [];
    new MutationObserver(() => heard.push(...[...announcer.children].map((line) => line.textContent)))
        .observe(announcer, { childList: true });
}"""
TOWARD = """(target) => {
    const place = document.activeElement.compareDocumentPosition(target);
    return place && (place & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab");
}"""


def press(control, most_tabs=60):
    """Tabs to a control and presses Enter. Focus must be somewhere once the page has changed."""
    page = catch_up(control.page)
    expect(control).to_be_enabled()
    expect(page.locator("[data-pausing]")).to_have_count(0)
    target = control.element_handle()
    for _ in range(most_tabs):
        if not (key := target.evaluate(TOWARD)):
            break
        page.keyboard.press(key)
    expect(control).to_be_focused()
    with answered(page):
        page.keyboard.press("Enter")
    expect(page.locator("main:focus, main :focus:not(:disabled)")).to_be_visible()


def test_a_match_by_keyboard_and_ear(server, laptop):
    night = Night(2)
    nino, jake = night.ids
    night.creative("plan", "match", sides=[[nino], [jake]], winner=nino, control=nino)
    room = night.open(server)
    creative = live(laptop(room.creative.link))
    pages = {who: night.page(laptop, who) for who in night.ids}
    for page in pages.values():
        page.evaluate(LISTEN)

    def answer_prompts():
        while (waiting := look(room).show.waiting).prompt is not None:
            page = pages.get(next(iter(waiting.who), None), creative)
            prompt = page.locator(f'[data-prompt="{waiting.kind} {waiting.prompt}"]')
            if page is not creative:
                expect(prompt).to_be_focused()
            answer = prompt.locator(ANSWERS).first
            press(answer.locator("xpath=descendant-or-self::button").first, 60 if page is creative else 4)

    for step in ("start", "ring_bell"):
        press(creative.locator(f"#director button[data-action={step}]").first)
    for _ in range(2):
        press(pages[look(room).show.match.control].locator("#moves form[data-item=wrestling] .roll-on").first)
        answer_prompts()
    press(creative.locator("#director [data-action=reveal]"))
    while (show := look(room).show).match:
        if show.waiting.kind in ("finisher", "owed"):
            press(pages[show.waiting.who[0]].locator("#moves button.urgent:enabled").first)
        else:
            press(creative.locator(".next-step[data-action=finish]"))
        answer_prompts()

    assert show.result
    roller, rival = (" ".join(page.evaluate("heard")) for page in pages.values())
    assert "Your roll" in roller
    assert "Niño Dorado rolls" in roller
    assert "Niño Dorado rolls" in rival


def test_a_form_that_was_overtaken_keeps_what_was_typed(server, phone):
    night = Night(1, on_air=False)
    ana = night.add_player("Ana")
    room = night.open(server)
    page = night.page(phone, ana)
    page.locator("[data-action=make_wrestler][data-item=monster]").click()
    page.get_by_label("Ring name").fill("La Tormenta")
    room.creative.do("make_wrestler", "monster", name="Quicker")
    page.get_by_role("button", name="Join the roster").click()
    expect(page.locator("dialog[open] .form-error")).to_contain_text("Quicker has this Gimmick")
    page.keyboard.press("Escape")
    page.locator("[data-action=make_wrestler][data-item=veteran]").click()
    expect(page.get_by_label("Ring name")).to_have_value("La Tormenta")


def test_before_the_bell_the_moves_are_in_view_and_a_called_roll_rings(server, phone):
    night = Night(2)
    nino, jake = night.ids
    night.creative("save_title", "_new", name="Harbour Title", holders=[jake])
    night.creative(
        "start_now", "match", sides=[[nino], [jake]], winner=nino, title=next(iter(night.table.state.titles))
    )
    room = night.open(server)
    page = night.page(phone, nino)
    assert in_reach(page.locator("#moves button").first)
    expect(page.locator(".tape-heading")).to_have_text("Singles match")
    page.get_by_text("Tale of the tape").click()
    expect(page.locator(".tape-rows")).to_be_visible()
    room.creative.do("call_roll", who=nino)
    expect(page.locator("#turn .mine")).to_have_text("Creative calls on you to roll")
