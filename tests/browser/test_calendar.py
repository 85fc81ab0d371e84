from playwright.sync_api import expect

from tests.support.league import League


def test_naming_a_show_drawing_a_tournament_and_announcing_its_final(server, laptop, phone):
    league = League(4)
    player = league.seat("d")
    for absent in ([], ["d"]):
        league.start(absent=absent)
        league.end()
    room = server.seed(league.entries)
    desk, hand = laptop(room.creative.link), phone(room.seat(player).link)
    desk.goto(room.url("desk"))
    dialog = desk.locator("dialog[open]")
    desk.get_by_role("button", name="Later").click()

    desk.click("[data-action=list_show][data-item=new]")
    for name, value in {"name": "Winter War", "date": "2031-04-26", "venue": "The Armoury"}.items():
        dialog.locator(f"[name={name}]").fill(value)
    dialog.get_by_text("The season finale").click()
    dialog.locator("[type=submit]").click()
    expect(hand.locator("#next-show")).to_contain_text("Saturday 26 April 2031 · The Armoury")

    desk.click("[data-action=save_tournament][data-item=new]")
    dialog.locator("[name=name]").fill("The Cup")
    for who in "abc":
        dialog.locator(f"[data-pick={who}]").click()
    dialog.locator("[type=submit]").click()
    desk.click("[data-tie='1'] [data-action=plan_next]")
    dialog.get_by_role("radio", name="Winner of B vs. C").check()
    dialog.get_by_role("button", name="Put it on the card").click()
    desk.get_by_role("button", name="1 segment").click()
    desk.click("[data-action=announce]")
    expect(hand.locator(".fixture-sides")).to_have_text("A vs Winner of B vs. C")

    desk.get_by_role("tab", name="Calendar").click()
    desk.click("[data-tie='3'] [data-action=rule_tie]")
    dialog.locator("[name=through][value='2']").check()
    dialog.locator("[type=submit]").click()
    expect(hand.locator(".fixture-sides")).to_have_text("A vs C")

    hand.get_by_role("button", name="I can't make it").click()
    expect(desk.locator("#turnout")).to_contain_text("Not expected · 1")
    hand.get_by_role("button", name="Since you were last here").click()
    expect(hand.locator("dialog[open] .happenings").last).to_contain_text("Episode 3")


def test_a_shows_name_is_not_squeezed_on_a_phones_desk(server, phone):
    room = server.seed(League(4).entries)
    room.creative.do("list_show", "new", name="Harbour Havoc")
    desk = phone(room.creative.link)
    desk.goto(room.url("desk"))
    title = desk.locator("#card-title")
    expect(title).to_contain_text("Harbour Havoc")
    lines = """(heading) => {
        const range = document.createRange();
        range.selectNodeContents(heading.firstChild);
        return range.getClientRects().length;
    }"""
    assert title.evaluate(lines) == 1
