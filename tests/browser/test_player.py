"""The player's screen, away from any one kind of match."""

import re

from playwright.sync_api import expect

from tests.support.ringside import (
    CAST,
    Night,
    assert_well_made,
    button,
    catch_up,
    hear_out,
    in_reach,
    live,
    roll_wrestling,
)


def singles(night, **terms):
    nino, jake, *others = night.ids
    announcer = {"announcer": others[0]} if others else {}
    night.creative("start_now", "match", sides=[[nino], [jake]], winner=nino, **announcer, **terms)
    night.creative("ring_bell")


def places(page):
    return page.evaluate(
        "[...document.querySelectorAll('#moves button, #dock button')].map((each) => each.getBoundingClientRect().y)"
    )


def test_a_first_night(server, phone):
    night = Night(1, on_air=False)
    ana, bo = night.add_player("Ana"), night.add_player("Bo")
    room = night.open(server)
    page, other = night.page(phone, ana), night.page(phone, bo)
    assert_well_made(page)
    expect(page.locator("#gimmick-high_flyer")).to_contain_text("Niño Dorado has this Gimmick.")
    page.get_by_role("button", name="Read moves of The Monster").click()
    expect(page.locator("dialog[open]")).to_contain_text("When you are injured")
    page.keyboard.press("Escape")

    button(page, "make_wrestler", "monster").click()
    page.get_by_label("Ring name").fill("<b>獣神</b> 🔥")
    other.get_by_role("button", name="Surprise me").click()
    expect(other.locator("#backstage")).to_contain_text("You are on the roster")
    if room.table().state.player_wrestlers()[-1].gimmick == "monster":
        room.creative.ok(
            "POST", "/commands", offer=f"edit_wrestler:{room.seat(bo).view()['view']['me']}", args={"gimmick": "jobber"}
        )
    page.locator("dialog[open] form > button.primary").click()
    expect(page.locator("#backstage .plate-name")).to_have_text("<b>獣神</b> 🔥")

    room.creative.do("go_to_step", "heat")
    page.get_by_label("Ask aloud").fill("Who unmasked me?")
    assert_well_made(page)
    page.locator("#backstage").get_by_role("button", name="Niño Dorado").click()
    expect(page.locator("#backstage")).to_contain_text("1 to go")
    expect(other.locator("#ticker")).to_contain_text("+1 Heat with Niño Dorado")

    room.creative.do("go_to_step", "last_week")
    page.get_by_label("Your highlight").fill("I ate the turnbuckle.")
    page.get_by_role("button", name="Save my highlight").click()
    expect(other.locator("#backstage")).to_contain_text("Last week: I ate the turnbuckle.")


def test_a_roll_from_the_manoeuvre_to_the_undo(server, phone):
    night = Night(3)
    nino, jake, beast = night.ids
    night.creative("edit_settings", physical_dice=True)
    night.give(nino, "momentum", 2)
    singles(night)
    room = night.open(server)
    page, rival, announcer = (night.page(phone, who) for who in night.ids)
    rival.get_by_label("Say something").fill("Half a thought")
    before = places(rival), places(announcer)

    page.get_by_role("button", name="Manoeuvres").click()
    page.get_by_role("button", name="Frog splash").click()
    expect(page.get_by_label("Manoeuvre", exact=True)).to_have_value("Frog splash")
    expect(page.locator("[data-usual] > :first-child")).to_have_text(["Work", "Heat"])
    roll_wrestling(page)
    page.get_by_role("radiogroup", name="First die").get_by_label("1").check()
    page.get_by_role("radiogroup", name="Second die").get_by_label("3").check()
    page.get_by_role("button", name="Enter my dice").click()

    expect(rival.locator("#stage .roll-tier")).to_have_text("Botch")
    expect(rival.locator("#announcer")).to_contain_text("Niño Dorado rolls 5 on Wrestling: Botch.")
    expect(button(announcer, "put_over")).to_be_enabled()
    expect(button(rival, "move", "work_the_audience")).to_be_disabled()
    assert (places(rival)[:-2], places(announcer)) == (before[0][:-2], before[1])
    expect(rival.get_by_label("Say something")).to_have_value("Half a thought")
    expect(page.locator("#prompt")).to_contain_text("獣神 🔥 can put you over.")
    expect(page.locator("#prompt")).to_contain_text("A full hit would take 5 Momentum, and you have 3.")
    assert "🔔" in page.title() and "🔔" not in rival.title()
    assert_well_made(page)

    button(announcer, "put_over").click()
    page.get_by_role("button", name="Spend 2 for a full hit").click()
    expect(page.locator("#turn")).to_have_text("Your pick for Wrestling")
    button(page, "pick", "momentum").click()
    expect(button(rival, "move", "work_the_audience")).to_be_enabled()
    expect(rival.locator("#pane-play-log")).to_contain_text("Frog splash")
    assert room.table().state.wrestlers[nino].momentum == 3

    button(catch_up(page), "undo").click()
    page.get_by_role("button", name="Go ahead").click()
    expect(page.get_by_role("button", name="Spend 2 for a full hit")).to_be_visible()

    # The Announcer's phone sleeps through the next few lines.
    address = catch_up(announcer).url
    announcer.goto("about:blank")
    night.seat(jake).do("say", line="You missed me.")
    announcer.goto(address)
    live(announcer).get_by_role("button", name="You missed 1").click()
    expect(announcer.locator("[data-missed]")).to_contain_text("You missed me.")
    assert beast == room.table().state.match.announcer


def test_a_swerve_names_its_winner(server, phone):
    night = Night()
    jake = night.ids[1]
    night.creative("edit_settings", physical_dice=True)
    singles(night)
    night.open(server)
    page = night.page(phone, jake)
    page.get_by_text("Not right now").click()
    expect(page.locator("[data-unavailable=wrestling]")).to_contain_text("You do not have control.")
    button(page, "move", "break_kayfabe").click()
    dialog = page.locator("dialog[open]")
    dialog.locator("[data-field=winner]").get_by_label("Jake").check()
    dialog.locator("[name=line]").fill("This is all fixed!")
    assert_well_made(page)
    dialog.get_by_role("button", name="Roll it").click()
    for die in ("First die", "Second die"):
        page.get_by_role("radiogroup", name=die).get_by_label("5").check()
    page.get_by_role("button", name="Enter my dice").click()
    page.get_by_role("button", name="Take a full hit").click()
    expect(page.locator("[data-finish]")).to_contain_text('Booked: Jake "The Kiln" O\'Dwyer')
    expect(page.locator("#pane-play-log")).to_contain_text("This is all fixed!")


def test_a_career_from_an_advance_to_a_comeback(server, laptop):
    night = Night(2, 1)
    nino = night.ids[0]
    night.give(nino, "advances", 1)
    room = night.open(server)
    page = night.page(laptop, nino)
    assert_well_made(page)
    button(page, "advance", "move").click()
    page.locator("dialog[open]").get_by_label("Pain Is Fuel").check()
    expect(page.locator("dialog[open] .option-detail")).to_contain_text("Momentum")
    page.keyboard.press("Escape")
    button(page, "advance", "stat").click()
    page.locator("dialog[open]").get_by_label("Power").check()
    page.locator("dialog[open] form > button.primary").click()
    expect(page.locator("#sheet .stats")).to_contain_text(re.compile(r"Power\s*−1"))

    button(page, "turn").click()
    page.locator("dialog[open] form > button.primary").click()
    page.get_by_role("button", name="Go ahead").click()
    expect(page.locator("#sheet .plate-role")).to_have_text("Heel")

    room.creative.do("release", nino, status="fired")
    expect(page.locator("#signing .banner")).to_contain_text("Fired")
    button(page, "take_wrestler", night.npws[0]).click()
    expect(page.locator("#sheet .plate-name")).to_have_text("Brick Mortenson")

    room.creative.do("end_episode")
    expect(page.get_by_role("link", name="Episode 1 recap")).to_have_attribute(
        "href", f"/r/{room.code}/season/episode/1"
    )


CUT_CALLS = """(box) => {
    const edge = box.getBoundingClientRect();
    const places = [...box.children].map((each) => each.getBoundingClientRect());
    const seen = places.filter((at) => at.height && at.left < edge.right - 1);
    return seen.map((at) => at.top < edge.top - 1 || at.bottom > edge.bottom + 1);
}"""


def test_the_commentary_is_never_cut_through_a_line(server, phone):
    night = Night()
    night.creative("save_title", "_new", name="Heavyweight Championship of the Seven Seas", holders=night.ids[1:])
    night.creative("start_now", "match", sides=[[who] for who in night.ids], title=next(iter(night.table.state.titles)))
    night.open(server)
    cut = night.page(phone, night.ids[0]).locator("#commentary .calls").evaluate(CUT_CALLS)
    assert cut and not any(cut)


def test_lines_that_come_under_a_finger_land_in_order(server, phone):
    night = Night()
    night.do(night.ids[0], "say", line="Line 0")
    room = night.open(server)
    page, other = night.page(phone, night.ids[0]), night.seat(night.ids[1])
    said = page.locator("#log .tone-said")

    def lift():
        hear_out(page).locator("#turn").dispatch_event("pointerup")

    page.locator("#turn").dispatch_event("pointerdown", {"button": 0})
    for number in (1, 2):
        other.do("say", line=f"Line {number}")
    lift()
    expect(said).to_have_text([re.compile(f"Line {number}") for number in (2, 1, 0)])

    page.locator("#turn").dispatch_event("pointerdown", {"button": 0})
    other.do("say", line="Line 3")
    room.creative.do("strike", line=next(line.said for line in night.table.log() if line.said))
    other.do("say", line="Line 4")
    lift()
    expect(said).to_have_text([re.compile(f"Line {number}") for number in (4, 3, 2, 1)])


def test_a_long_list_of_results_does_not_scroll_the_roll_away(server, phone):
    night = Night(2, 8, dice=[(1, 2)])
    nino = night.ids[0]
    sides = [[who] for who in night.ids + night.npws]
    night.creative("start_now", "match", sides=sides, stipulations=["regal_wrangle"], control=nino)
    night.creative("ring_bell")
    night.give(nino, "momentum", 7)
    night.do(nino, "move", "wrestling", stat="work")
    night.open(server)
    page = night.page(phone, nino)
    expect(page.locator("#prompt .tier")).to_have_count(3)
    assert in_reach(page.locator("#stage .roll-result")) and in_reach(button(page, "accept").last)


CUT = """(root) => [...root.querySelectorAll(".tile-place, [data-finish], .dock-thumb .btn, .dock-thumb .btn-note")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2)
    .map((each) => each.textContent)"""
LABEL_LINES = """(labels) => labels.map(({ firstChild }) => {
    const words = document.createRange();
    words.selectNode(firstChild);
    return words.getClientRects().length;
})"""


def test_at_360_px_no_word_is_cut_and_heat_follows_the_opponent(server, phone):
    night = Night(4, cast=(*CAST[:2], ("Rusty Nails", "wasted", "heel"), CAST[3]))
    nino, jake, beast, bold = night.ids
    night.creative("edit_wrestler", beast, moves=["burn_the_candle"])
    night.give(beast, "injuries", 1)
    night.creative("adjust", beast, number=f"heat:{bold}", by=2)
    sides = [[nino, bold], [jake, beast]]
    night.creative("start_now", "match", sides=sides, winner=jake, stipulations=["mountevans"])
    night.creative("ring_bell", control=jake)
    night.creative("give_control", beast)
    room = night.open(server)
    page = night.page(phone, beast)
    heat, held = (
        page.locator("#moves .roll-on", has_text="Heat").locator(".bonus"),
        room.table().state.wrestlers[beast].heat,
    )
    for who in (nino, bold):
        page.locator("#moves [data-item=wrestling] select").select_option(who)
        expect(heat).to_have_text(f"+{held.get(who, 0)}")
    assert page.locator("main").evaluate(CUT) == []

    room.creative.do("give_control", nino)
    expect(page.locator(".dock-thumb .btn")).to_have_count(3)
    assert page.locator(".dock-thumb .btn-text").evaluate_all(LABEL_LINES) == [1, 1, 1]
    assert page.locator("main").evaluate(CUT) == []
    room.creative.do("reveal")
    expect(page.locator("[data-finish]")).to_contain_text("Booked: Jake")
    assert page.locator("main").evaluate(CUT) == []


def test_a_friends_link_asks_first_and_one_phone_can_keep_both_seats(server, phone):
    night = Night()
    nino, jake = night.ids
    singles(night, control=nino)
    night.open(server)
    page = night.page(phone, nino)
    page.goto(night.seat(jake).link)
    expect(page.get_by_role("link", name="Stay as Player 1")).to_be_visible()
    page.get_by_role("button", name="Keep both").click()
    page.get_by_role("button", name="Switch to Player 1, who is wanted").click()
    expect(page.locator("#turn")).to_have_text("You have control")
    expect(page.locator("#switch-seat")).to_have_text("Player 2")
