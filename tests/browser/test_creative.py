"""Creative's booth: a night on one screen, and the tools for bending it."""

from playwright.sync_api import expect

from tests.support.booth import answer_prompts, finish_match, hold, look, move, next_step, tap, wrestle
from tests.support.ringside import Night, assert_well_made, catch_up, in_reach, live


def test_one_screen_runs_a_whole_night_from_the_quick_start(server, laptop):
    room = server.seed()
    page = live(laptop(room.creative.link))

    def page_of(who):
        return page

    assert_well_made(page)
    tap(page.get_by_label("Quick start for 2 players"))
    card = look(room).card
    tap(next_step(page, "start_episode"))
    for plan in card:
        answer_prompts(room, page_of)
        tap(next_step(page, "start"))
        answer_prompts(room, page_of)
        if plan.kind == "match":
            tap(next_step(page, "ring_bell"))
            answer_prompts(room, page_of)
            wrestle(room, page_of)
            finish_match(room, page_of)
    assert look(room).office.aired == tuple(plan.id for plan in card)
    next_step(page, "end_episode").click()
    tap(page.locator("dialog[open]").get_by_role("button", name="End the Episode"))
    answer_prompts(room, page_of)
    expect(page.locator("#director")).to_contain_text("Read the recap")


def test_the_screen_follows_whoever_has_no_phone(server, laptop, phone):
    night = Night(players=3)
    face, heel, _ = night.ids
    night.creative("start_now", "match", sides=[[face], [heel]], winner=heel)
    night.creative("ring_bell")
    room = night.open(server)
    page = live(laptop(room.creative.link))
    played = page.locator("#cast [aria-pressed=true]")
    expect(played).to_have_attribute("data-who", face)

    page.locator(f"#cast [data-who={heel}]").click()
    move(page, "interrupt")
    assert look(room).show.match.control == heel
    expect(page.locator("#director [data-action=undo]")).to_contain_text("Interrupt")
    tap(page.locator(f"[data-action=give_control][data-item={face}]"))
    expect(played).to_have_attribute("data-who", face)
    assert_well_made(page)

    night.page(phone, face)
    expect(played).to_have_count(0)
    expect(page.locator("#moves [data-action=move]")).to_have_count(0)
    night.seat(face).do("move", "wrestling")
    page.get_by_role("button", name="Answer for Niño Dorado").click()
    answer_prompts(room, lambda who: page)
    expect(page.locator(f"#cast [data-who={face}]")).to_have_attribute("aria-pressed", "false")


def test_each_todo_opens_what_settles_it(server, laptop):
    night = Night(players=2, dice=((4, 4), (1, 1)))
    face, heel = night.ids
    night.creative("start_now", "segment", who=[face, heel])
    night.do(face, "move", "cut_a_promo", target=heel)
    night.do(face, "accept")
    night.do(face, "pick", "book_match")
    night.do(heel, "move", "cut_a_promo")
    night.do(heel, "accept")
    room = night.open(server)
    page = live(laptop(room.creative.link))
    dialog = page.locator("dialog[open]")
    owed, _ = (before := look(room)).office.todos

    page.locator("[data-todo=book_match]").get_by_role("button", name="Book it").click()
    tap(dialog.get_by_role("button", name="Put it on the card"))
    (plan,) = look(room).card
    assert (plan.sides, plan.settles) == (((face,), (heel,)), (owed.id,))
    expect(page.locator("[data-todo=book_match]")).to_contain_text("On the card")

    page.locator("[data-todo=hard_move]").get_by_role("button", name="Hard Move").click()
    tap(dialog.locator("[data-item=crowd_turns]"))
    assert look(room).roster[heel].audience == before.roster[heel].audience - 1
    expect(page.locator("[data-todo=hard_move]")).to_have_count(0)
    tap(page.locator("[data-todo=book_match] [data-action=dismiss]"))
    assert not look(room).office.todos


def test_a_phone_corrects_numbers_and_keeps_secrets_masked(server, phone):
    night = Night(players=2, npws=2)
    face, heel = night.ids
    night.creative("add_npw", name="The Masked Marvel", hidden=True)
    order = [night.npws[1], heel, "the_masked_marvel", face]
    night.creative("plan", "match", sides=[[who] for who in order], stipulations=["regal_wrangle"], winner=face)
    night.creative("add_idea", face, text="Her brother turns up")
    night.creative("say", line="A line to regret")
    room = night.open(server)
    page = live(phone(room.creative.link))
    dialog = page.locator("dialog[open]")

    for tab in ("Show", "Log", "Playbook", "Roster", "Card"):
        page.get_by_role("tab", name=tab).click()
        assert "marvel" not in page.locator("main").inner_text().lower()
        assert_well_made(page)
    expect(page.locator(".slot-billing")).to_contain_text("A surprise, Jake")
    assert "Order of entry: Velvet Viper Voss, Jake" in hold(page, page.locator(".slot .secret"))

    page.get_by_role("tab", name="Roster").click()
    tap(page.get_by_label("Raise Niño Dorado: Momentum"))
    page.locator(f"#roster-{face} .roster-name").click()
    for _ in range(2):
        tap(dialog.locator(f'[data-dial="heat:{heel}"] button').last)
    me = look(room).roster[face]
    assert (me.momentum, me.heat[heel]) == (2, 3)
    assert_well_made(page)
    tap(dialog.locator("[data-action=leave]"))
    page.locator("#absent summary").click()
    tap(page.locator("#absent [data-action=arrive]"))
    assert look(room).roster[face].present

    page.get_by_role("tab", name="Playbook").click()
    page.get_by_role("button", name="On Deck").click()
    assert "Her brother turns up" in hold(page, dialog.locator(".secret"))
    tap(dialog.get_by_role("button", name="Bring it in"))
    assert not look(room).office.on_deck

    page.get_by_role("tab", name="Log").click()
    page.get_by_role("button", name="Strike a typed line").click()
    dialog.get_by_role("button", name="Strike", exact=True).click()
    page.get_by_role("button", name="Go ahead").click()
    expect(page.locator(".booth-lines")).not_to_contain_text("A line to regret")


def test_a_phone_has_the_match_controls_in_reach_and_covers_the_rebooking(server, phone):
    night = Night(players=2, npws=1)
    face, _ = night.ids
    night.creative("start_now", "match", sides=[face, *night.npws], winner=face)
    night.creative("ring_bell")
    page = live(phone(night.open(server).creative.link))
    assert page.locator(".topbar").bounding_box()["height"] < 50
    controls = page.locator(
        ".topbar :is(a, button):visible, .next-step, #ring :is(.ring-finish button, [data-action=give_control])"
    )
    assert [in_reach(each) for each in controls.all()] == [True] * 13
    assert_well_made(page)

    page.get_by_role("button", name="Rebook").click()
    dialog = page.locator("dialog[open]")
    expect(dialog.get_by_role("button", name="Show it")).to_be_visible()
    assert "dorado" not in dialog.inner_text().lower()
    dialog.get_by_role("button", name="Show it").click()
    expect(dialog.locator(f"[name=winner][value={face}]")).to_be_checked()
    expect(dialog.locator("[data-field=winner]")).to_be_visible()

    page.keyboard.press("Escape")
    night.room.creative.do("reveal")
    expect(page.locator("#ring .secret")).to_have_count(0)
    page.get_by_role("button", name="Rebook").click()
    expect(dialog.locator("[data-field=winner]")).to_be_visible()


# The page's own timers fire in order, however slow the machine is.
CLICK_AGAIN_SLOWLY = """() => {
    window.clickedAgain = new Promise((done) => new MutationObserver((_, observer) => {
        const step = document.querySelector(".next-step[data-action=reveal]");
        if (!step) return;
        observer.disconnect();
        setTimeout(() => done(step.click()), 600);
    }).observe(document.body, {subtree: true, childList: true, attributes: true}));
}"""


def test_a_slow_double_click_on_the_bell_does_not_reveal_the_finish(server, laptop):
    night = Night()
    night.creative("start_now", "match", sides=[[who] for who in night.ids], winner=night.ids[0])
    room = night.open(server)
    page = live(laptop(room.creative.link))
    page.evaluate(CLICK_AGAIN_SLOWLY)
    next_step(page, "ring_bell").click()
    page.evaluate("window.clickedAgain")
    assert catch_up(page) and not look(room).show.match.called
    tap(next_step(page, "reveal"))
    assert look(room).show.match.called
