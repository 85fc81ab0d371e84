"""Angles, from Creative's booth and a phone to the TV."""

from playwright.sync_api import expect

from tests.support.booth import tap
from tests.support.ringside import assert_well_made, live
from tests.support.show import BRICK, IVY, LUNA, Night


def test_a_planned_betrayal_an_unmasking_and_a_cash_in(server, laptop, phone, device):
    night = Night()
    night.do("save_team", "_new", name="The Sparks", members=[LUNA, IVY])
    night.do("set_appearance", IVY, traits={"mask": "flame"})
    night.do("plan", "segment", who=[LUNA, IVY])
    night.do("start_episode")
    night.do("angle", "contract", who=LUNA, name="Golden Ticket")
    room = server.seed(night.entries)
    booth, hand = live(laptop(room.creative.link)), live(phone(room.seat(night.seat(LUNA)).link))
    tv, dialog = live(device(1280, 720, room.url("tv"))), booth.locator("dialog[open]")

    def choose(field, who):
        dialog.locator(f"[data-field={field}] select").select_option(who)

    booth.goto(room.url("desk"))
    booth.click("[data-action=plan_angle]")
    dialog.get_by_role("button", name="A betrayal").click()
    dialog.get_by_role("radio", name="Luna Voltage").first.check()
    tap(dialog.get_by_role("button", name="Plan it"))
    booth.goto(room.url("creative"))
    tap(live(booth).locator(".next-step[data-action=start]"))
    expect(booth.locator("#angles")).not_to_contain_text("betrays", use_inner_text=True)
    tap(booth.locator("[data-action=spring_angle]"))
    expect(tv.locator("#stinger")).to_contain_text("Betrayal!")

    booth.get_by_role("button", name="Angle", exact=True).click()
    dialog.get_by_role("button", name="An unmasking").click()
    choose("who", IVY)
    tap(dialog.locator("[type=submit]"))
    faces = tv.locator(".tv-unveiling img")
    expect(faces).to_have_count(2)
    assert faces.first.get_attribute("src") != faces.last.get_attribute("src")

    hand.click("[data-action=ask_cash_in]")
    assert_well_made(hand)
    tap(hand.locator("dialog[open] [type=submit]"))
    expect(hand.locator("[data-action=ask_cash_in]")).to_contain_text("Think again")
    booth.locator("#angles [data-action=cash_in]").click()
    dialog.get_by_role("button", name="Show it").click()
    tap(dialog.locator("[type=submit]"))
    expect(tv.locator("#stinger")).to_contain_text("Cash-in!")
    assert room.table().state.match.sides == ((LUNA,), (BRICK,))


def test_the_ladder_match_is_one_tap_from_the_booking_form(server, laptop):
    room = server.seed(Night().entries)
    desk = live(laptop(room.creative.link))
    desk.goto(room.url("desk"))
    desk.locator("[data-action=plan][data-item=match]").first.click()
    desk.locator("dialog[open] summary", has_text="Stipulations").click()
    desk.click("[data-ladder]")
    expect(desk.locator("[name=stipulations][value=ladder]")).to_be_checked()
    assert "steeplejack" not in room.table().state.book.gimmicks
