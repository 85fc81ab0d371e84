"""Importing, undoing and saving late or twice, in the browser."""

from playwright.sync_api import expect

from tests.browser.test_editor import assert_usable, form
from tests.content.test_sharing_packs import as_file, crowded, move, pack


def choose(page, data):
    page.set_input_files("[type=file]", {"name": "pack.yaml", "mimeType": "text/yaml", "buffer": as_file(data)})


def test_a_friends_pack_is_kept_beside_ours_and_replacing_ours_can_be_undone(server, phone):
    room = server.seed()
    room.creative.do("save_pack", pack=pack("house_rules", "House rules", moves={"a": move("Ours"), "b": move("Mine")}))
    theirs = pack("house_rules", "House rules", moves={"a": move("Theirs")})
    page = phone(room.creative.link)
    page.goto(room.url("content"))
    page.get_by_role("tab", name="Packs").click()
    page.get_by_text("Rename House rules").click()
    page.get_by_label("Name", exact=True).fill("Rust Belt rules")
    page.get_by_role("button", name="Save the name", exact=True).click()
    expect(page.locator("[data-pack=house_rules] h3")).to_have_text("Rust Belt rules")

    choose(page, theirs)
    expect(page.get_by_role("radio", name="Keep both")).to_be_checked()
    expect(page.locator(".way .holdings:visible")).to_contain_text("Ours (Rust Belt rules), by Theirs")
    page.get_by_label("Call it").fill("Harbour rules")
    assert_usable(page)
    page.click("#import-go")
    expect(page.locator("[data-pack] h3")).to_have_text(["Rust Belt rules", "Harbour rules"])
    both = room.table().state.packs

    choose(page, theirs)
    page.get_by_role("radio", name="Replace Rust Belt rules").check()
    expect(page.locator(".way .holdings:visible")).to_contain_text("Mine")
    page.click("#import-go")
    expect(page.locator("[data-pack=house_rules]")).not_to_contain_text("Mine")
    page.get_by_role("button", name="Undo importing").click()
    expect(page.locator("[data-pack=house_rules]")).to_contain_text("Mine")
    assert room.table().state.packs == both


def test_a_gimmick_saved_late_keeps_newer_edits_and_asks_about_a_clash(server, laptop):
    room = server.seed()

    def write(*, when, text):
        gimmicks = {"brawler": {"name": "Brawler", "text": text, "moves": ["chair"]}}
        room.creative.do("save_pack", pack=pack("p", "P", moves={"chair": move("Chair", when=when)}, gimmicks=gimmicks))

    write(when="Older.", text="Older.")
    page = laptop(room.creative.link)
    page.goto(room.url("content/edit?section=gimmicks&key=brawler"))
    page.locator("[data-path='gimmicks.brawler.text']").fill("Mine.")
    page.get_by_role("button", name="Edit Chair").click()
    expect(form(page, "textbox", "Name")).to_have_value("Chair")
    write(when="Newer.", text="Newer.")
    page.click("#save")
    expect(page.get_by_role("alertdialog")).to_contain_text("Brawler was changed elsewhere")
    page.get_by_role("button", name="Never mind").click()
    expect(page.locator("#refusal")).to_contain_text("Not saved")
    assert room.table().state.book.gimmicks["brawler"].text == "Newer."
    page.click("#save")
    page.get_by_role("button", name="Go ahead").click()
    expect(page.locator("[data-entry='gimmicks.brawler']")).to_contain_text("Mine.")
    assert room.table().state.book.moves["chair"].when == "Newer."


def test_a_save_whose_answer_is_lost_can_be_changed_and_sent_again(server, laptop):
    room = server.seed()
    page = laptop(room.creative.link)
    page.goto(room.url("content/edit?section=moves&key=cheap_heat&copy=true"))
    page.evaluate("""() => {
      const real = fetch;
      window.fetch = async (url, options) => {
        const answer = await real(url, options);
        if (!url.endsWith("/content")) return answer;
        window.fetch = real;
        throw new TypeError("lost");
      };
    }""")
    page.click("#save")
    expect(page.locator("#refusal")).to_contain_text("can't be reached")
    form(page, "textbox", "Name").fill("Cheaper Heat")
    page.click("#save")
    expect(page.locator("#toasts")).to_contain_text("Cheaper Heat is saved.")
    assert [each.name for each in room.table().state.packs[0].moves.values()] == ["Cheaper Heat"]


def test_a_move_is_found_among_hundreds(server, phone):
    room = server.seed(crowded())
    page = phone(room.creative.link)
    page.goto(room.url("content"))
    page.get_by_role("tab", name="Moves").click()
    page.get_by_role("link", name="Next").first.click()
    expect(page.locator("[data-entry='moves.m_0_60']")).to_be_visible()
    page.get_by_label("Find among your Moves").fill("2.89")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Edit Move 2.89").click()
    page.click("#save")
    expect(page.locator("[data-entry='moves.m_2_89']")).to_be_in_viewport()

    page.goto(room.url("rules"))
    page.locator("#gimmick-g_2").get_by_role("link", name="Move 1.89").click()
    expect(page.locator("#move-m_1_89")).to_be_in_viewport()
    page.get_by_label("Search the rules").fill("2.89")
    page.keyboard.press("Enter")
    expect(page.locator(".rule:visible h3")).to_have_text(["Move 2.89"])
