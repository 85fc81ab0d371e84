"""The rules reference and the printed pages, in a browser."""

import re

from playwright.sync_api import expect

from tests.browser.test_tv import serious
from tests.support.show import Night


def test_the_reference_narrows_as_you_type_and_its_links_work(server, phone):
    page = phone(f"{server.url}/rules")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    box, shown = page.get_by_label("Search the rules"), page.locator(".rule:visible h3")
    box.fill("promo")
    expect(shown.first).to_have_text("Cut a Promo")
    expect(page.locator("#move-hot_tag")).to_be_hidden()
    for typed, name in (("injuries", "Injury"), ("battle royal", "Regal Wrangle")):
        box.fill(typed)
        expect(page.locator("#best h3:visible", has_text=name).first).to_be_visible()
    box.fill("DQ")
    expect(page.locator(".rule:visible").first).to_contain_text("disqualification", ignore_case=True)
    box.fill("zzz")
    expect(page.locator("#found")).to_contain_text("Nothing mentions “zzz”")

    box.fill("tecnico")
    page.reload()
    expect(shown.first).to_have_text("Técnico")
    assert not serious(page)
    page.locator("#role-tecnico").get_by_role("link", name="Rudo").click()
    expect(page.locator("#role-rudo")).to_be_in_viewport()
    expect(page).to_have_url(f"{server.url}/rules#role-rudo")
    page.go_back()
    expect(box).to_have_value("tecnico")


def test_a_sheet_is_one_page_for_the_wordiest_gimmicks_with_all_their_moves(server, laptop):
    night = Night()
    night.do("start_episode")
    for key, gimmick in night.state.book.gimmicks.items():
        night.do("make_wrestler", key, name=key, entrance=gimmick.entrances[0], home_town=gimmick.home_towns[0])
        night.do("edit_wrestler", key, moves=[*gimmick.moves, *gimmick.optional])
    room = server.seed(night.entries)
    page = laptop(room.creative.link)
    for key in sorted(night.state.book.gimmicks, key=lambda key: len(room.creative.get(f"print/sheet/{key}").text))[
        -2:
    ]:
        page.goto(room.url(f"print/sheet/{key}"))
        page.evaluate("document.fonts.ready")
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1, key
    assert not serious(page)
