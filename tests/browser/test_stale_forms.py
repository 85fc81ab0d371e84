"""Forms left open, and taps made offline, while the table moves on."""

from playwright.sync_api import expect

from kayfabe.engine.model.match import Finish
from tests.support.ringside import Night, catch_up, live, roll_wrestling


def send(client, action, item="", **args):
    offer = next(
        each for each in client.view()["offers"] if each["action"] == action and item in ("", each.get("item"))
    )
    client.ok("POST", "/commands", offer=offer["id"], args=args)


def desk(device, room, tab):
    page = device(room.creative.link)
    page.goto(room.url("desk"))
    live(page).get_by_role("tab", name=tab).click()
    return page


def test_a_sheet_left_open_keeps_an_advance_and_shows_a_clash(server, laptop):
    night = Night()
    who = night.ids[0]
    night.give(who, "advances", 1)
    look = night.table.state.wrestlers[who].look
    room = night.open(server)
    page = desk(laptop, room, "Roster")
    page.click(f"#wrestler-{who} summary")
    page.locator(f"#wrestler-{who}").get_by_role("button", name="Edit sheet").click()
    dialog = page.locator("dialog[open]")
    dialog.locator("[name=home_town]").fill("Erie")
    send(night.seat(who), "advance", "stat", stat="look")
    send(night.seat(who), "edit_profile", home_town="Troy", entrance="Fog")

    save = dialog.locator("form > button.primary")
    save.click()
    expect(dialog.locator(".form-error")).to_contain_text("Hailing from is now “Troy”")
    expect(dialog.locator("[name=home_town]")).to_have_value("Erie")
    save.click()
    expect(dialog).to_have_count(0)
    sheet = room.table().state.wrestlers[who]
    assert (sheet.home_town, sheet.entrance, sheet.look, sheet.advances_spent) == ("Erie", "Fog", look + 1, 1)


def test_a_player_is_told_of_each_new_clash(server, phone):
    night = Night()
    who = night.ids[0]
    room = night.open(server)
    page = night.page(phone, who)
    page.get_by_role("tab", name="Sheet").click()
    page.click("button[data-action=edit_profile]")
    form = page.locator("dialog[open] form")
    form.locator("[name=home_town]").fill("Erie")
    for theirs in ("Troy", "Reno"):
        send(room.creative, "edit_wrestler", who, home_town=theirs)
        form.locator("> button.primary").click()
        expect(form.locator(".form-error")).to_contain_text(f"“{theirs}”")
    form.locator("> button.primary").click()
    expect(form).to_have_count(0)
    assert room.table().state.wrestlers[who].home_town == "Erie"


def test_a_match_that_names_someone_who_was_fired_is_shown_and_saved(server, laptop):
    night = Night(npws=1, on_air=False)
    who, gone = night.ids[0], night.npws[0]
    night.creative("plan", "match", sides=[who, gone], winner=gone)
    night.creative("release", gone, status="fired")
    room = night.open(server)
    page = desk(laptop, room, "Card")
    page.locator("#running-order").get_by_role("button", name="Edit").click()
    dialog = page.locator("dialog[open]")
    dialog.get_by_role("button", name="Show it").click()
    expect(dialog.locator(".built")).to_contain_text("Brick Mortenson")
    expect(dialog.locator(f"[data-pick={gone}]")).to_contain_text("Fired")
    send(room.creative, "edit_plan", label="Opener")
    page.check(f"[name=winner][value={who}]")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_have_count(0)
    (plan,) = room.table().state.office.card
    assert (plan.label, plan.finishes) == ("Opener", (Finish(who, "pinfall"),))


def test_a_move_tapped_offline_is_not_played_in_the_next_match(server, phone, console):
    console.allow_outage()
    night = Night(npws=1)
    who = night.ids[0]
    night.creative("start_now", "match", sides=night.ids)
    night.creative("ring_bell", control=who)
    room = night.open(server)
    page = catch_up(night.page(phone, who))
    page.context.set_offline(True)
    expect(page.locator("body")).to_have_attribute("data-connection", "lost")
    roll_wrestling(page)
    send(room.creative, "call_off")
    send(room.creative, "start_now", "match", sides=[who, night.npws[0]])
    send(room.creative, "ring_bell", control=who)
    page.context.set_offline(False)
    expect(page.get_by_text("the show has moved on")).to_be_visible()
    assert room.table().state.roll is None
