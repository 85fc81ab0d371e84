import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.show import BRICK, LUNA
from tests.support.tv_scenes import SCENES, reach

CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll(".tv, [data-fit]")]
  .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
  .map((box) => box.className)"""

TOO_NEW = """() => [...document.querySelectorAll(".tv *")].filter((each) => {
  const style = getComputedStyle(each);
  const gap = style.display.includes("flex") && each.childNodes.length > 1 && parseFloat(style.gap) > 0;
  return gap || [style.translate, style.rotate, style.scale].some((value) => value !== "none");
}).map((each) => each.getAttribute("class"))"""
"""What Chromium 76 would lay out differently, and Lightning CSS cannot rewrite."""


def tune(page, room, query=""):
    page.goto(room.url("tv") + query)
    page.wait_for_selector("body[data-connection=live]")
    page.evaluate("document.fonts.ready")


def serious(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]


def test_every_scene_says_what_it_should_and_fits_the_screen(server, device):
    page = device(1280, 720)
    for name, (_, words) in SCENES.items():
        tune(page, server.seed(reach(name).entries))
        for each in words:
            expect(page.locator("main")).to_contain_text(each, ignore_case=True, use_inner_text=True)
        page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        assert not page.evaluate(CUT_OFF), name
        assert not page.evaluate(TOO_NEW), name
        if name == "hill":
            assert "submission" not in page.content(), "An early reveal keeps the method back."


def test_a_tv_tunes_in_by_its_code_and_follows_the_match(server, device):
    night = reach("entrances")
    room = server.seed(night.entries)
    page = device(1920, 1080, f"{server.url}/tv")
    page.get_by_label("Room code").fill(room.code.lower())
    page.get_by_role("button", name="Tune in").click()
    page.wait_for_selector("body[data-connection=live]")
    spotlight = page.locator("#spotlight")
    expect(spotlight).to_contain_text("Tale of the tape")

    room.creative.do("ring_bell", control=BRICK)
    expect(page.locator(".in-control")).to_contain_text("Brick Malone")
    room.creative.do("rebook", winner=LUNA, method="count_out")
    room.creative.do("reveal")
    expect(spotlight).to_contain_text(re.compile(r"Booked to win\s+Luna Voltage\s+by count-out"))
    assert not serious(page)
    room.creative.do("finish")
    expect(spotlight).to_contain_text("Your winner")
    room.creative.do("undo")
    expect(spotlight).to_contain_text("Booked to win")

    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_tv_trails_the_table_without_spoilers_and_replays_nothing(server, device):
    night = reach("reveal")
    night.do("edit_settings", physical_dice=True)
    room = server.seed(night.entries)
    luna, page = room.seat(night.seat(LUNA)), device(1280, 720)
    page.clock.install(time=0)
    tune(page, room)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    tv = page.locator("main")

    def then(ms=0):
        page.clock.run_for(ms)
        return tv.get_attribute("data-beat"), " ".join(tv.inner_text().lower().split())

    luna.do("move", "finishing_move")
    luna.do("dice", "typed", first=5, second=6)
    luna.do("accept")
    luna.do("pick", "audience")
    page.evaluate("hearOut()")
    beat, words = then()
    assert beat == "dice" and "full hit" in words and "winner" not in words and "new champion" not in words
    assert then(1300)[0] == "fall"
    beat, words = then(3600)
    assert beat == "title_change" and "and new champion" in words

    room.creative.do("undo")
    expect(page.locator("#stinger")).to_have_count(0)
    room.creative.do("declare", winner=BRICK)
    expect(tv).to_have_attribute("data-beat", "fall")
    tune(page, room)
    beat, words = then()
    assert beat is None and "and still champion" in words


def test_a_tv_that_is_far_behind_catches_up(server, device):
    night = reach("entrances")
    night.do("ring_bell", control=LUNA)
    for who in (LUNA, BRICK):
        night.do("adjust", who, number="momentum", by=9)
    room = server.seed(night.entries)
    seats, page = [room.seat(night.seat(who)) for who in (BRICK, LUNA)], device(1280, 720)
    page.clock.install(time=0)
    tune(page, room)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    for seat in seats * 8:
        seat.do("move", "interrupt")
    shown = []
    for second in range(10):
        room.creative.do("say", line=f"Second {second}.")  # Silence would pass for a lost connection.
        page.evaluate("hearOut()")
        shown.append(page.locator("main").get_attribute("data-beat"))
        page.clock.run_for(1000)
    assert shown == ["interrupt"] * 9 + [None]


def test_the_overlay_is_transparent_and_invites_nobody(server, device):
    room = server.seed(reach("dice").entries)
    page = device(1920, 1080, f"{server.url}/tv/{room.code}?overlay=1")
    expect(page.locator("#spotlight")).to_contain_text("Partial hit")
    backdrops = "[document.documentElement, document.body].map((each) => getComputedStyle(each).background)"
    assert all(each.startswith("rgba(0, 0, 0, 0) none") for each in page.evaluate(backdrops))
    assert room.code not in page.inner_text("body")


def test_the_overlay_keeps_its_size_while_it_slides_in_and_takes_custom_css(server, device):
    room = server.seed(reach("interview").entries)
    page = device(1920, 1080, reduced_motion="no-preference")
    tune(page, room, "?overlay=1")
    room.creative.do("say", line="Tonight, somebody falls.")
    quote = page.locator("#spotlight").get_by_text("somebody falls")
    assert quote.evaluate("(each) => parseFloat(getComputedStyle(each).fontSize)") > 36
    page.add_style_tag(content=".tv-bug { display: none; }")  # As OBS does.
    expect(page.locator(".tv-bug")).to_be_hidden()


def test_a_mistyped_code_is_asked_for_again(server):
    response = server.http.get("/tv?code=AEIOU")
    assert response.status_code == 404
    assert "five letters, with no vowels" in response.text


def test_the_closing_credits_show_results_beside_champions(server, device):
    room, page = server.seed(reach("new_champion").entries), device(1280, 720)
    tune(page, room)
    room.creative.do("end_episode")
    boards = page.locator("#stinger section")
    expect(boards).to_have_count(2)
    results, champions = (each.bounding_box() for each in boards.all())
    assert results["x"] + results["width"] <= champions["x"]
