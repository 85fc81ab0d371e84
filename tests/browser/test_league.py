"""A short season. Each league feature is used on a screen, and the API does the ordinary wrestling between them."""

import re

from playwright.sync_api import expect

from tests.support.booth import tap
from tests.support.ringside import live
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night

COMET = "kid_comet"
PROMO = "Polish that crown, Brick. I am coming for it."


def after_a_first_night():
    night = Night()
    night.do("save_team", "_new", name="The Sparks", members=[LUNA, IVY])
    for who in (LUNA, IVY):
        night.do("set_appearance", who, traits={"mask": "flame"})
    night.match(DUTCH, "mama_thunder").do("declare", winner=DUTCH, method="pinfall")
    night.settle()
    night.do("angle", "contract", who=DUTCH, name="Golden Ticket")
    night.do("end_episode")
    night.settle()
    night.do(
        "save_tournament",
        "new",
        name="The Cup",
        entrants=[[LUNA], [IVY], [COMET], [DUTCH]],
        title="iron_crown",
        prize="shot",
    )
    night.play(BRICK, "rsvp", "no")
    return night


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


def test_a_season_with_a_story(server, laptop, phone):
    night = after_a_first_night()
    room, (cup,) = server.seed(night.entries), night.state.league.tournaments
    api, booth = room.creative, laptop(room.creative.link)
    luna, dutch = (live(phone(room.seat(night.seat(who)).link)) for who in (LUNA, DUTCH))
    dialog = booth.locator("dialog[open]")

    def submit():
        tap(dialog.locator("[type=submit]"))

    def choose(field, value):
        box = dialog.locator(f"[data-field={field}]")
        if box.locator("select, input").first.evaluate("each => each.matches('select')"):
            box.locator("select").select_option(value)
        else:
            box.locator(f"[value='{value}']").check()

    def angle(name, **choices):
        booth.get_by_role("button", name="Angle", exact=True).click()
        dialog.get_by_role("button", name=name).click()
        for field, value in choices.items():
            choose(field, value)
        submit()

    def settle():
        while room.table().state.prompt:
            offers = (each for each in api.view()["offers"] if not each.get("why_not"))
            offer = next(each for each in offers if each["action"] in ("accept", "pick", "pass", "name_helper"))
            api.ok("POST", "/commands", offer=offer["id"])

    def win(who):
        api.do("ring_bell")
        api.do("declare", winner=who, method="pinfall")
        settle()

    def go_on_air():
        booth.click("[data-action=start_episode]")
        submit()
        return {each.id for each in room.table().state.player_wrestlers() if each.present}

    # Between nights: a finale is named, Dutch drops out of the tournament, and Luna calls out the champion.
    tap(dutch.get_by_role("button", name="I can't make it"))
    luna.get_by_role("link", name="Promos").click()
    luna.get_by_label("Your post").fill(PROMO)
    luna.select_option("[name=aimed_at]", BRICK)
    luna.get_by_role("button", name="Post", exact=True).click()
    booth.goto(room.url("desk"))
    booth.get_by_role("tab", name="Calendar").click()
    booth.click("#show-3 [data-action=list_show]")
    dialog.locator("[name=name]").fill("Winter War")
    dialog.get_by_text("The season finale").click()
    submit()
    booth.click("[data-tie='2'] [data-action=rule_tie]")
    choose("through", "0")
    submit()
    booth.click("[data-tie='3'] [data-action=plan_next]")
    tap(dialog.get_by_role("button", name="Put it on the card"))
    booth.get_by_role("link", name="Promos").click()
    tap(booth.get_by_role("button", name="Air next show"))

    booth.goto(room.url("creative"))
    assert go_on_air() == {LUNA, IVY}
    tap(booth.locator(".next-step[data-action=start]"))
    luna.get_by_role("link", name="Play").click()
    expect(luna.locator(".stage-promo")).to_contain_text(PROMO)
    room.seat(night.seat(LUNA)).do("move", "cut_a_promo")
    settle()
    tap(booth.locator(".next-step[data-action=start]"))
    win(IVY)
    angle("A betrayal", who=IVY)
    api.do("end_episode")
    settle()

    api.do("plan_next", f"{cup}-1", stakes=["mask"])
    api.do("plan_next", f"{cup}-winner")
    assert go_on_air() == {LUNA, IVY, BRICK, DUTCH}
    tap(booth.locator(".next-step[data-action=start]"))
    angle("Someone at ringside", who=COMET, job="referee")
    state = room.table().state
    assert (state.match.wrestlers, [each.job for each in state.episode.segment.ringside]) == ((LUNA, IVY), ["referee"])
    masked = api.screen("creative")["show"]["people"][IVY]
    win(LUNA)
    tap(booth.locator("[data-action=settle_stakes]:visible").first)
    assert api.screen("creative")["show"]["people"][IVY]["drawing"] != masked["drawing"]
    tap(booth.locator(".next-step[data-action=start]"))
    win(LUNA)
    dutch.click("[data-action=ask_cash_in]")
    tap(dutch.locator("dialog[open] [type=submit]"))
    booth.click("#angles [data-action=cash_in]")
    dialog.get_by_role("button", name="Show it").click()
    submit()
    win(DUTCH)
    api.do("end_episode")
    settle()

    luna.goto(room.url("season/calendar"))
    expect(luna.locator(".tie-side.won")).to_contain_text(["Luna Voltage", "Ivy Sterling", "Luna Voltage"])
    expect(luna.locator(".draw-champion")).to_have_text("Luna Voltage")
    luna.goto(room.url("season/titles"))
    expect(luna.locator(".reign h3")).to_have_text(["Dutch Ransom", "Luna Voltage", "Brick Malone"])
    expect(luna.locator(".reign.current")).to_contain_text("cashing in the Golden Ticket")
    second, finale = (api.get(f"season/episode/{number}/recap.md").text for number in (2, 3))
    assert second.startswith("# Ivy Sterling betrays Luna Voltage")
    assert in_order(second, PROMO, "**Winner:** Ivy Sterling", "end of The Sparks", "at the expense of Dutch Ransom")
    assert finale.startswith("# Dutch Ransom cashes in on Luna Voltage for the Iron Crown")
    assert in_order(
        finale,
        "Winter War · Season finale",
        "## The Cup final: Luna Voltage vs. Ivy Sterling (Mask against Mask)",
        "Kid Comet",
        "**Winner:** Luna Voltage",
        "mask",
        "earned this shot by winning the Cup",
        "**Winner:** Luna Voltage by pinfall, to win the Iron Crown",
        "cashed in the Golden Ticket",
        "**Winner:** Dutch Ransom by pinfall, to win the Iron Crown",
        "beat Ivy Sterling in the final, and earned a shot at the Iron Crown",
    )
    assert not re.search("debut|first look|first appearance", finale), "The champion is no newcomer."
