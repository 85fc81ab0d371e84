import io

from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from kayfabe.engine.history.facts import Entry, LastingBegan
from kayfabe.engine.model.match import Finish
from kayfabe.engine.model.roster import Lasting
from tests.support.booth import hold, tap
from tests.support.promotions import big_promotion
from tests.support.ringside import Night


def open_desk(device, room):
    page = device(room.creative.link)
    page.goto(room.url("desk"))
    page.wait_for_selector("body[data-connection=live]")
    return page


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]


def test_booking_by_hand_then_for_me_and_reordering(server, laptop):
    table, entries = big_promotion(4, 2)
    a, b, c, d = list(table.state.wrestlers.values())[:4]
    entries.append(Entry(len(entries) + 1, "move", "sheet", (LastingBegan(Lasting(99, "win_next", a.id)),)))
    room = server.seed(entries)
    page = open_desk(laptop, room)
    rows, dialog = page.locator("#running-order > li"), page.locator("dialog[open]")

    def card():
        return room.table().state.office.card

    page.click(".card-tools [data-item=match]")
    for each in (a, b):
        page.click(f"[data-pick={each.id}]")
    expect(dialog.locator("[data-field=winner] .option:visible")).to_have_text([a.name, b.name, "Not booked"])
    page.check(f"[name=winner][value={b.id}]")
    expect(dialog.locator("[data-verdict]")).to_contain_text("was promised a win")
    dialog.locator("summary", has_text="Stipulations").click()
    for key in ("straight", "spotfest"):
        page.check(f"[name=stipulations][value={key}]")
    expect(dialog.locator("[data-verdict]")).to_contain_text("cannot be combined")
    expect(dialog.locator("[data-field=winner]")).to_be_hidden()
    for key in ("straight", "spotfest"):
        page.uncheck(f"[name=stipulations][value={key}]")
    page.check("[name=stipulations][value=two_of_three]")
    for name in ("winner_2", "winner_3"):
        page.check(f"[name={name}][value={a.id}]")
    page.select_option("[name=method_3]", "submission")
    expect(dialog.locator("[data-verdict]")).to_be_empty()
    assert not serious_faults(page)
    dialog.get_by_role("button", name="Put it on the card").click()
    expect(rows).to_have_count(1)
    assert card()[0].finishes == (Finish(b.id, "pinfall"), Finish(a.id, "pinfall"), Finish(a.id, "submission"))

    booked = card()
    rows.get_by_role("button", name="Edit").click()
    expect(dialog).to_contain_text("This form shows secrets")
    assert a.name.lower() not in dialog.inner_text().lower()
    dialog.get_by_role("button", name="Show it").click()
    expect(dialog.locator(f"[name=winner_3][value={a.id}]")).to_be_visible()
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_have_count(0)
    assert card() == booked

    expect(page.get_by_text("to win by submission")).to_be_hidden()
    page.check("#unmask")
    expect(page.get_by_text("to win by submission")).to_be_visible()
    page.uncheck("#unmask")

    page.get_by_role("button", name="Book it for me").click()
    tap(page.get_by_role("button", name="Fill the rest"))
    expect(rows).to_have_count(4)
    assert set(card()[2].cast) == {c.id, d.id}
    first, second, third, fourth = (plan.id for plan in card())

    page.focus(f"#grip-{first}")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(rows.nth(2)).to_have_id(f"plan-{first}")
    expect(page.locator(f"#grip-{first}")).to_be_focused()

    page.hover(f"#grip-{fourth}")
    page.mouse.down()
    top = rows.first.bounding_box()
    page.mouse.move(top["x"] + 20, top["y"] + 5, steps=8)
    expect(rows.first).to_have_id(f"plan-{fourth}")
    page.mouse.up()
    expect(page.locator("#announcer")).to_have_text("Moved to 1 of 4.")
    assert [plan.id for plan in card()] == [fourth, second, third, first]
    expect(dialog).to_have_count(0)

    page.get_by_role("button", name="Next week").click()
    expect(rows).to_have_count(0)


def test_a_roster_of_thirty_on_a_phone(server, phone, console, tmp_path):
    room = server.seed(big_promotion(20, 10)[1])
    room.creative.ok("POST", "/book-it", present=list(room.table().state.wrestlers)[:6])
    room.creative.do("add_npw", name="<i>Zed</i>")
    page = open_desk(phone, room)
    page.click(".card-tools [data-item=match]")
    page.locator("[data-pick]").first.click()
    page.get_by_role("button", name="Partner for side 1").click()
    page.fill("[data-find]", "zed")
    page.keyboard.press("Enter")
    expect(page.locator(".built-side")).to_have_count(1)
    expect(page.locator(".built-side")).to_contain_text("<i>Zed</i>")
    page.keyboard.press("Escape")
    for tab in ("card", "stories", "titles", "promotion", "roster"):
        page.click(f"[data-tab={tab}]")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.evaluate("document.querySelectorAll('[data-inactive]').forEach(tab => tab.removeAttribute('data-inactive'))")
    assert not serious_faults(page)

    page.fill("#roster-find", "<I>zed")
    expect(page.locator(".entry .plate-name")).to_have_text(["<i>Zed</i>"])
    page.click(".entry summary")
    console.allow("status of 4(00|13)")
    Image.new("RGB", (80, 80), "red").save(picture := io.BytesIO(), "PNG")
    for content, reason in ((b"junk", "not a picture"), (bytes(16 * 2**20), "over 15 MB"), (picture.getvalue(), "")):
        (file := tmp_path / f"{len(content)}.png").write_bytes(content)
        page.set_input_files(".entry [type=file]", file)
        expect(page.locator(".entry .form-error")).to_contain_text(reason)
    expect(page.locator(".entry .plate img")).to_have_js_property("naturalWidth", 80)

    page.get_by_role("button", name="Surprise NPW").click()
    expect(page.locator("#toasts")).to_contain_text("A surprise has signed")
    assert list(room.table().state.wrestlers.values())[-1].hidden

    page.click("[data-tab=promotion]")
    page.get_by_role("button", name="Delete the promotion").click()
    page.get_by_label("Type its name").fill("Rust Belt Wrestling")
    page.get_by_role("button", name="Delete it for good").click()
    page.wait_for_url(lambda url: "/r/" not in url)


def test_a_surprise_is_masked_until_asked_for(server, laptop):
    night = Night(players=2)
    face, _ = night.ids
    night.creative("add_npw", name="The Marvel", hidden=True)
    night.creative("plan", "match", sides=[face, "the_marvel"])
    night.creative("plan", "segment", who=["the_marvel"])
    night.creative("save_storyline", "new", name="A stranger", who=[face, "the_marvel"])
    night.creative("add_idea", "the_marvel", text="Lights out")
    night.creative("save_notes", face, notes="Turns at the next show")
    page = open_desk(laptop, night.open(server))
    dialog = page.locator("dialog[open]")

    def named(part):
        return "marvel" in part.inner_text().lower()

    for tab in ("roster", "stories", "card"):
        page.click(f"[data-tab={tab}]")
        assert not named(page.locator("main"))
        page.check("#unmask")
        assert named(page.locator("main"))
        page.uncheck("#unmask")
    assert "The surprise: The Marvel" in hold(page, page.locator(".plan .secret").last)

    page.locator(".plan").last.get_by_role("button", name="Edit").click()
    expect(dialog.get_by_role("button", name="Show it")).to_be_visible()
    page.keyboard.press("Escape")
    page.click(".card-tools [data-item=match]")
    expect(dialog.locator(f"[data-pick={face}]")).to_be_visible()
    assert not named(dialog)
    dialog.get_by_text("Surprises (1)").click()
    dialog.locator("[data-pick=the_marvel]").click()
    expect(dialog.locator(".built-side")).to_contain_text("The Marvel")
    page.keyboard.press("Escape")

    page.click("[data-tab=roster]")
    page.click("#wrestler-the_marvel summary")
    assert named(page.locator("#wrestler-the_marvel summary"))
    page.click(f"#wrestler-{face} summary")
    page.locator(f"#wrestler-{face} [data-action=save_notes]").click()
    expect(dialog.locator("textarea")).to_have_count(1)
    expect(dialog.locator("textarea")).to_be_hidden()
    dialog.get_by_role("button", name="Show it").click()
    expect(dialog.locator("textarea")).to_be_visible()
