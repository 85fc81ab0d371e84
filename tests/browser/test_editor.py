"""The content editors, as Creative uses them."""

import json
import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from kayfabe import CREATIVE, Table
from kayfabe.rules import editing
from kayfabe.rules.book import Rulebook, house_rules
from kayfabe.rules.checking import read_pack
from kayfabe.rules.schema import Cost, Effect, Limit

LADDER = Path(__file__).parents[2] / "examples/packs/ladder-match.yaml"
ROUND_TRIP = Path(__file__).with_name("editor_round_trip.js")
TARGETS = "main :is(a, button, select, textarea, summary, input:not([role=switch])):visible"
TOO_SMALL = "all => all.filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML)"


def assert_usable(page):
    found = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.locator(TARGETS).evaluate_all(TOO_SMALL) == []


def form(page, role, name):
    return page.locator("#form").get_by_role(role, name=name, exact=True)


def add_effect(within, label):
    within.get_by_role("combobox", name="Effect", exact=True).last.select_option(label=label)


def test_a_gimmick_built_in_the_editor_is_played_in_a_match(server, laptop, phone):
    room = server.seed()
    page = laptop(room.creative.link)
    page.goto(room.url("content"))
    page.get_by_role("link", name="New Gimmick").click()
    form(page, "textbox", "Name").fill("The Lighthouse Keeper")
    form(page, "combobox", "Power").select_option("2")

    form(page, "group", "Everyone with it has").get_by_role("button", name="Write a move").click()
    page.keyboard.type("Foghorn")
    form(page, "checkbox", "Look").click()
    form(page, "checkbox", "Power").click()
    full, partial = form(page, "group", "10+"), form(page, "group", "7–9")
    add_effect(full, "Gain or lose Momentum")
    full.get_by_label("How much").select_option("3")
    for text, effect in (("Deafen them", "Change Heat one way"), ("Catch your breath", "Add to the next roll")):
        partial.get_by_role("button", name="+ Option").click()
        page.keyboard.type(text)
        add_effect(partial, effect)

    # Heat needs a target. The draft survives the refusal, and a reload.
    expect(partial).to_contain_text("This needs a target")
    page.click("#save")
    expect(page.locator("#refusal")).to_contain_text("Foghorn › 7–9 › option 1 › effect 1")
    page.reload()
    expect(page.locator("#restored")).to_be_visible()
    form(page, "combobox", "Aimed at").select_option(label="an opponent")
    expect(page.locator("#standing")).to_have_text("Ready to save")
    expect(page.locator("[data-card]:visible")).to_contain_text(re.compile(r"Roll \+Power.*gain 3 Momentum", re.S))

    page.select_option("#trial-dice", "7")
    page.click("#trial-roll")
    expect(page.locator("#trial-result")).to_contain_text("Partial hit")
    page.locator("#trial-result").get_by_role("button", name="Deafen them").click()
    expect(page.locator(".trial-lines")).to_contain_text("Heat")
    assert_usable(page)

    page.get_by_role("button", name="Done: back to The Lighthouse Keeper").click()
    page.get_by_role("button", name="Write a finisher").click()
    page.keyboard.type("Lights Out")
    page.click("#save")
    expect(page.locator("[data-entry='gimmicks.the_lighthouse_keeper']")).to_be_visible()
    assert room.table().state.book.gimmicks["the_lighthouse_keeper"].finisher == "lights_out"

    ana = room.join("Ana")
    ana.do("make_wrestler", "the_lighthouse_keeper", name="Beacon", adjust="look")
    room.creative.do("add_npw", name="Vic")
    room.creative.do("edit_settings", physical_dice=True)
    room.creative.do("start_episode")
    room.creative.do("start_now", "match", sides=[["beacon"], ["vic"]], control="beacon")
    room.creative.do("ring_bell")
    before = room.table().state.wrestlers["beacon"].momentum
    player = phone(ana.link)
    player.locator("[data-action=move][data-item=foghorn]").click()
    expect(player.locator("[data-action=dice]").first).to_be_visible()
    ana.do("dice", "typed", first=4, second=4)
    player.get_by_role("button", name="Take a full hit").click()
    expect(player.locator("[data-action=accept]")).to_have_count(0)
    state = room.table().state
    assert (state.roll.name, state.roll.total, state.wrestlers["beacon"].momentum) == ("Foghorn", 10, before + 3)


def with_every_field(section):
    """A few entries that between them use every kind of rule, and every field of it, that any built-in does."""
    books = [house_rules("second"), Rulebook([read_pack(LADDER.read_bytes())])]
    held = {
        f"{key}_{number}": editing.plain(entry)
        for number, book in enumerate(books)
        for key, entry in editing.entries(book, section).items()
    }
    unused, found = {key: set(words_in(data)) for key, data in held.items()}, {}
    while unused[key := max(unused, key=lambda key: len(unused[key]))]:
        found[key] = held[key]
        unused = {other: words - unused[key] for other, words in unused.items()}
    return found


def words_in(data, within=""):
    if isinstance(data, list):
        for each in data:
            yield from words_in(each, within)
    elif isinstance(data, dict):
        kind = data.get("effect") or data.get("patch") or ""
        for key, each in data.items():
            yield kind, "" if within in ("options", "counters", "advances") else key
            yield from words_in(each, key)
    elif within in ("needs", "when", "requires") and ":" in data[:24]:
        yield data.partition(":")[0]


def test_the_forms_show_all_of_the_built_ins_and_give_them_back_unchanged(server, laptop):
    room = server.seed()
    page = laptop(room.creative.link)
    content = {section: with_every_field(section) for section in editing.SECTIONS}
    entries = [[section, key, data] for section in content for key, data in content[section].items()]
    draft = editing.plain(editing.Draft(*entries[0][:2], content, pasted=True))
    pasted = {"draft": draft, "roots": [each[:2] for each in entries], "sources": {}, "doubts": [], "summary": ""}
    kept = json.dumps({"text": "", "pasted": pasted})
    page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [f"kayfabe:paste:{room.code}", kept])
    page.goto(room.url("content/paste"))
    result = page.evaluate(ROUND_TRIP.read_text("utf-8"), entries)
    assert result["undrawn"] == []
    assert editing.laid_out(result["saved"]) == editing.laid_out(content)


def test_a_stipulation_with_a_counter_and_a_move_is_written_on_a_phone(server, phone):
    room = server.seed()
    page = phone(room.creative.link)
    page.goto(room.url("content/edit?section=stipulations"))
    form(page, "textbox", "Name").fill("Tables Match")
    page.get_by_text("Counters", exact=True).click()
    page.get_by_role("button", name="+ Counter").click()
    page.keyboard.type("Tables set")
    form(page, "textbox", "Shown as").fill("Tables set up")
    form(page, "combobox", "Standing rule").select_option(label="Turn a gain into something else")
    form(page, "combobox", "Which gain").select_option("heat")
    form(page, "combobox", "Effect").press("ArrowDown")  # It opens the list, and adds nothing yet.
    page.keyboard.press("Escape")
    form(page, "combobox", "Effect").select_option(index=0)  # A long list begins with its search.
    page.get_by_role("searchbox").fill("counter change")
    page.keyboard.press("Enter")
    page.get_by_label("Which counter").fill("tables set")
    page.get_by_label("Add a condition to this effect").select_option("not momentum")

    page.get_by_role("button", name="Write a move").click()
    page.keyboard.type("Through the Table")
    form(page, "checkbox", "Look").click()
    add_effect(form(page, "group", "Result"), "Win the match at once")
    page.get_by_text("Costs and limits").click()
    form(page, "combobox", "Limit").select_option("match")
    page.get_by_role("button", name="+ Counter to spend").click()
    page.keyboard.type("tables set")
    expect(page.locator("#standing")).to_have_text("Ready to save")
    assert_usable(page)
    page.click("#save")
    expect(page.locator("[data-entry='stipulations.tables_match']")).to_be_visible()

    book = room.table().state.book
    tables, move = book.stipulations["tables_match"], book.moves["through_the_table"]
    assert (tables.counters, tables.moves) == ({"tables_set": "Tables set up"}, ("through_the_table",))
    assert tables.patches[0].into == (Effect("counter", what="tables_set", when=("not momentum:2",)),)
    assert (move.cost, move.limit) == (Cost(counters={"tables_set": 1}), Limit("match"))
    assert move.result.do == (Effect("end_match"),)


def test_a_copied_gimmick_gets_its_own_copy_of_a_move_that_is_edited(server, laptop):
    room = server.seed()
    page = laptop(room.creative.link)
    page.goto(room.url("content"))
    page.get_by_role("link", name="Copy The Hardcore").click()
    page.get_by_role("button", name="Edit a copy of Pain Is Fuel").click()
    expect(form(page, "textbox", "Name")).to_have_value("Pain Is Fuel (copy)")
    form(page, "textbox", "Name").fill("Walk It Off")
    page.click("#save")
    expect(page.locator("[data-entry='gimmicks.the_hardcore_copy']")).to_be_visible()
    [pack] = room.table().state.packs
    assert list(pack.moves) == ["walk_it_off"] and pack.gimmicks["the_hardcore_copy"].moves[0] == "walk_it_off"


def test_a_custom_move_is_added_in_the_middle_of_a_show(server, laptop):
    journal = []
    table = Table.new("Test Wrestling", on_entry=journal.append)
    table.do(CREATIVE, "make_wrestler", "monster", name="Rex")
    table.do(CREATIVE, "make_wrestler", "technician", name="Vic")
    table.do(CREATIVE, "start_episode")
    room = server.seed(journal)
    page = laptop(room.creative.link)
    page.get_by_role("button", name="Custom Move").click()
    dialog = page.locator("dialog[open]")
    dialog.get_by_label("Name", exact=True).fill("Eat the Turnbuckle")
    dialog.get_by_label("+Real").check()
    dialog.locator("[name=full]").fill("The crowd gasps.")
    dialog.get_by_role("button", name="Add the move").click()
    expect(dialog).to_contain_text("Say what happens on a 10+ and on a 7–9.")
    dialog.locator("[name=partial]").fill("It tastes awful.")
    dialog.get_by_text("Add numbers").first.click()
    dialog.locator("[name=full_momentum]").fill("2")
    dialog.get_by_label("Rex").check()
    dialog.get_by_role("button", name="Add the move").click()
    expect(dialog).to_have_count(0)
    state = room.table().state
    move = state.book.moves["eat_the_turnbuckle"]
    assert (move.roll, move.full.do, move.botch) == (("real",), (Effect("momentum", amount=2),), None)
    assert [who for who, each in state.wrestlers.items() if "eat_the_turnbuckle" in each.moves] == ["rex"]


def test_packs_are_imported_exported_and_deleted(server, phone):
    room = server.seed()
    page = phone(room.creative.link)
    page.goto(room.url("content"))
    page.get_by_role("tab", name="Packs").click()
    broken = LADDER.read_bytes().replace(b"effect: momentum}", b"effect: momentun}")
    page.set_input_files("[type=file]", {"name": "pack.yaml", "mimeType": "text/yaml", "buffer": broken})
    expect(page.locator("#import-preview")).to_contain_text(re.compile(r"Line \d+.*did you mean momentum\?"))
    expect(page.locator("#import-go")).to_be_hidden()
    page.set_input_files("[type=file]", LADDER)
    expect(page.locator("#import-preview")).to_contain_text("Real to Nerve")
    assert room.table().state.packs == ()
    page.click("#import-go")

    pack = page.locator("[data-pack=ladder_match]")
    with page.expect_download() as download:
        pack.get_by_role("link", name="Export YAML").click()
    assert read_pack(Path(download.value.path()).read_bytes()) == read_pack(LADDER.read_bytes())
    assert_usable(page)
    pack.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Go ahead").click()
    page.get_by_role("button", name="Add the ladder match").click()
    expect(pack).to_be_visible()

    page.get_by_role("tab", name="More").click()
    page.get_by_label("Look").fill("Swagger")
    page.get_by_role("button", name="Save the names").click()
    expect(page.locator("#toasts")).to_contain_text("The stats are renamed.")
    book = room.table().state.book
    assert "ladder" in book.stipulations and (book.labels["look"], book.labels["real"]) == ("Swagger", "Real")
