"""Taking back a quick start, a draft and a Heat answer, looking ahead on the first night, and skipping a segment."""

from random import Random

from playwright.sync_api import expect

from kayfabe import CREATIVE, Table
from kayfabe.bots import hosted
from tests.support.booth import tap
from tests.support.promotions import big_promotion
from tests.support.ringside import Night, assert_well_made, button, live


def test_a_quick_start_is_undone_with_one_tap(server, laptop):
    room = server.seed()
    page = live(laptop(room.creative.link))
    tap(page.get_by_label("Quick start for 3 players"))
    expect(page.locator("#progress > li")).to_have_count(3)
    tap(page.get_by_role("button", name="Undo the quick start"))
    expect(page.locator("#quick-start")).to_be_visible()
    assert not room.table().state.wrestlers


def test_the_desk_remembers_who_is_absent_and_undoes_a_draft(server, laptop):
    table, entries = big_promotion(4, 0)
    absent = next(iter(table.state.wrestlers))
    room = server.seed(entries)
    page = laptop(room.creative.link)
    page.goto(room.url("desk"))
    live(page).click("[data-open=book-it]")
    page.uncheck(f"[name=present][value={absent}]")
    tap(page.get_by_role("button", name="Draft the card"))
    expect(page.locator("#running-order > li").first).to_be_visible()
    expect(page.locator("#running-order .masked")).to_have_count(0)

    page.reload()
    live(page).click("[data-open=book-it]")
    expect(page.locator(f"[name=present][value={absent}]")).not_to_be_checked()
    page.keyboard.press("Escape")
    assert_well_made(page)
    tap(button(page, "undo_draft"))
    expect(page.locator("#running-order > li")).to_have_count(0)
    assert room.table().state.wrestlers == table.state.wrestlers


def test_heat_questions_outlast_a_look_ahead_and_a_wrong_answer_is_taken_back(server, laptop, phone):
    night = Night(3, on_air=False)
    me, wrong, right = night.ids
    night.creative("go_to_step", "heat")
    room = night.open(server)
    creative, player = live(laptop(room.creative.link)), night.page(phone, me)
    for step in ("booking", "heat"):
        tap(creative.locator(f"[data-step-to={step}]"))
    expect(button(creative, "ask_heat")).to_have_count(3)

    def answer(who):
        tap(player.locator("form[data-action=ask_heat]").get_by_role("button", name=night.table.state.name(who)))

    answer(wrong)
    tap(button(creative, "done_asking", within=f"#progress-{right}"))
    expect(button(creative, "reopen_questions")).to_have_count(1)
    player.click("#answers summary")
    assert_well_made(player)
    assert_well_made(creative)
    tap(button(player, "take_back_answer"))
    answer(right)
    assert room.table().state.wrestlers[me].heat == {right: 1}
    creative.click(f"#answers-{me} summary")
    tap(button(creative, "take_back_answer"))
    assert room.table().state.wrestlers[me].heat == {}


def test_the_host_skips_the_next_segment(server, phone):
    entries, host = hosted.solo(Random(2), "Ana", gimmick="veteran")
    table = Table(entries, on_entry=entries.append)
    table.do(CREATIVE, "end_segment")
    table.do(host, "pause_bots")
    room = server.seed(entries, founder=host)
    page = live(phone(room.creative.link))
    page.click("#host > summary")
    button(page, "skip_segment", within="#host").click()
    tap(page.locator("dialog[open]").get_by_role("button", name="Go ahead"))
    expect(page.get_by_text("The host skips the next segment.").first).to_be_attached()
    assert [plan.skipped for plan in room.table().state.office.card[:3]] == [False, True, False]


def test_pressing_preview_after_choosing_a_roster_keeps_its_preview(server, laptop):
    room = server.seed()
    page = laptop(room.creative.link)
    page.goto(room.url("transfer"))
    page.get_by_label("A spreadsheet").set_input_files(
        {"name": "roster.csv", "mimeType": "text/csv", "buffer": b"Name\nMean Maxine\n"}
    )
    expect(page.locator("#roster-preview")).to_contain_text("Mean Maxine")
    with page.expect_response("**/transfer/preview*"):
        page.get_by_role("button", name="Preview").click()
    expect(page.locator("#roster-preview")).to_contain_text("Mean Maxine")
