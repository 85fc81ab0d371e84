"""A whole Episode, from founding the promotion to the recap, with nothing but clicks."""

import re

from playwright.sync_api import expect

from tests.support.booth import answer_prompts, finish_match, hold, look, move, next_step, tap, wrestle
from tests.support.ringside import live
from tests.support.server import Room

PLAYERS = (
    ("Ana", "high_flyer", "Niño Dorado"),
    ("Bo", "anti_hero", 'Jake "The Kiln" O\'Dwyer'),
    ("Cy", "monster", "獣神 <b>🔥"),
)


def found(server, page):
    page.goto(server.url)
    page.get_by_label("Promotion name").fill("Harbour City Pro")
    page.get_by_role("button", name="Found it").click()
    page.wait_for_url("**/creative")
    return Room(server, live(page).locator(".room-code").inner_text())


def join(page, name, gimmick, ring_name):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Take a seat").click()
    page.wait_for_url("**/play")
    live(page).locator(f"button[data-action=make_wrestler][data-item={gimmick}]").click()
    dialog = page.locator("dialog[open]")
    dialog.get_by_label("Ring name").fill(ring_name)
    dialog.get_by_label("Ring name").press("Enter")
    expect(dialog).to_have_count(0)
    return page


def first_night(creative, phones):
    expect(creative.locator("#balance")).to_contain_text(re.compile(r"2 faces.*1 heel"))
    for _ in ("introductions", "heat"):
        tap(next_step(creative, "go_to_step"))
    for left in (2, 1):
        for page in phones:
            expect(page.locator("#backstage")).to_contain_text(f"{left} to go")
            tap(page.locator("form[data-action=ask_heat] button[data-args]").nth(left - 1))
    expect(creative.locator("#progress .chip", has_text="Done")).to_have_count(3)
    tap(next_step(creative, "go_to_step"))
    phones[0].get_by_label("Your highlight").fill("I dived off the balcony.")
    tap(phones[0].get_by_role("button", name="Save my highlight"))
    expect(creative.locator("#progress")).to_contain_text("I dived off the balcony.")
    tap(next_step(creative, "go_to_step"))


def book(creative, face, heel):
    dialog = creative.locator("dialog[open]")
    creative.locator("#card [data-action=plan][data-item=segment]").click()
    dialog.locator(f"[data-pick={face}]").click()
    tap(dialog.get_by_role("button", name="Put it on the card"))
    creative.locator("#card [data-action=plan][data-item=match]").click()
    for who in (face, heel):
        dialog.locator(f"[data-pick={who}]").click()
    dialog.locator(f"[name=winner][value={heel}]").check()
    tap(dialog.get_by_role("button", name="Put it on the card"))
    expect(creative.locator(".slot")).to_have_count(2)


def test_creative_and_three_phones_play_a_whole_episode(start_server, laptop, phone, console):
    server, creative = start_server(), laptop()
    room = found(server, creative)
    invitation = creative.locator("#invitation a").get_attribute("href")
    assert invitation == f"{server.url}/r/{room.code}"
    phones = [join(phone(invitation), *player) for player in PLAYERS]
    assert not any(page.evaluate("isSecureContext") for page in (creative, *phones))
    face, heel, announcer = ids = list(look(room).roster)
    page_of = (dict(zip(ids, phones, strict=True)) | {None: creative}).get

    first_night(creative, phones)
    assert look(room).roster[face].heat == {heel: 2, announcer: 1}
    book(creative, face, heel)
    tap(next_step(creative, "start_episode"))
    answer_prompts(room, page_of)

    tap(next_step(creative, "start"))
    move(phones[0], "cut_a_promo")
    dice = phones[0].locator("#stage .dice").get_attribute("aria-label")
    phones[0].reload()
    expect(live(phones[0]).locator("#stage .dice")).to_have_attribute("aria-label", dice)
    answer_prompts(room, page_of)

    tap(next_step(creative, "start"))
    answer_prompts(room, page_of)
    assert hold(creative, creative.locator("#ring .secret")) == f"{PLAYERS[1][2]} wins by pinfall"
    tap(creative.locator(f"[data-action=give_mic][data-item={announcer}]"))
    tap(next_step(creative, "ring_bell"))
    answer_prompts(room, page_of)
    move(page_of(look(room).show.match.control), "wrestling")
    before = look(room)

    console.allow_outage()
    server.kill()
    for page in (creative, *phones):
        expect(page.locator("body")).to_have_attribute("data-connection", "lost")
    server.start()
    for page in (creative, *phones):
        live(page)
    assert look(room) == before and before.show.waiting.kind == "roll"
    answer_prompts(room, page_of)
    wrestle(room, page_of)
    finish_match(room, page_of)

    winner = look(room).roster[look(room).show.result.winners[0]].name
    for page in (creative, *phones):
        expect(page.locator("#stage .banner-headline")).to_have_text(winner)
    next_step(creative, "end_episode").click()
    tap(creative.locator("dialog[open]").get_by_role("button", name="End the Episode"))
    answer_prompts(room, page_of)
    assert look(room).show.episode.phase == "between"
    expect(creative.get_by_role("link", name="Read the recap")).to_have_attribute(
        "href", f"/r/{room.code}/season/episode/1"
    )
