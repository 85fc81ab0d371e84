"""Matches played to their finish by tapping, whatever the dice do."""

import re

from playwright.sync_api import expect

from tests.support.ringside import Night, assert_well_made, button, catch_up, in_reach, live, roll_wrestling

MOST_TAPS = 150


class Arena:
    """Creative's laptop and a phone for each player. It reads the public view only to learn whose turn it is."""

    def __init__(self, server, phone, laptop, night, **booking):
        night.creative("start_now", "match", **booking)
        self.room = night.open(server)
        self.phones = {who: night.page(phone, who) for who in night.ids}
        self.booth = live(laptop(self.room.creative.link))

    @property
    def show(self):
        return self.room.spectator.view()["view"]["show"]

    def tap(self, control):
        """Taps, and waits until the server has accepted it. A refusal fails the test."""
        page = catch_up(control.page)
        page.evaluate("window.accepted = false")
        control.click()
        page.wait_for_function("() => window.accepted")

    def creative(self, action):
        self.tap(button(self.booth, action, within="#director").first)

    def npw(self, who, move):
        control = catch_up(self.booth).locator(f"#npw-{who} [data-item={move}]")
        if control.get_attribute("aria-haspopup"):
            control.click()
            control = self.booth.locator("dialog[open] form button.primary")
        self.tap(control)

    def wrestle(self, who):
        self.tap(self.phones[who].locator("#moves form[data-item=wrestling] .roll-on").first)

    def settle(self, *preferred):
        """Answers prompts until there are none: the preferred picks, and never a spend or an escape."""
        while (waiting := self.show["waiting"]).get("prompt") or waiting.get("kind") == "owed":
            page = catch_up(self.phones[waiting["who"][0]] if waiting.get("who") else self.booth)
            if waiting["kind"] == "owed":
                self.tap(page.locator("#moves .primary[data-action=move]").first)
                continue
            prompt = page.locator(f'[data-prompt="{waiting["kind"]} {waiting["prompt"]}"]')
            expect(prompt).to_be_visible()
            picks = [f"button[data-item={item}]:enabled, form[data-item={item}] button:enabled" for item in preferred]
            fallbacks = ["[data-action=accept]", "[data-action=pass]", "button:enabled"]
            self.tap(next(found for each in picks + fallbacks if (found := prompt.locator(each)).count()).first)

    def finish(self):
        """Creative calls for the finish, and whoever is booked hits it."""
        if self.show.get("match"):
            self.creative("reveal")
            self.settle()
        if match := self.show.get("match"):
            waiting = self.show["waiting"]
            if waiting.get("kind") == "finisher":
                self.tap(button(self.phones[waiting["who"][0]], "move", "finishing_move"))
            else:
                assert match["called"]
                self.creative("finish")
        self.settle()

    def assert_won_by(self, *winners):
        show = self.show
        assert not show.get("match") and show["result"]["winners"] == list(winners)
        for page in self.phones.values():
            expect(page.locator("#stage .banner-headline")).to_have_text(
                " & ".join(show["wrestlers"][who]["name"] for who in winners)
            )


def tile(page, who):
    return page.locator(f'#stage [data-wrestler="{who}"]')


def test_a_tag_match(server, phone, laptop):
    night = Night(4)
    nino, jake, beast, bold = night.ids
    arena = Arena(server, phone, laptop, night, sides=[[nino, bold], [jake, beast]], winner=nino, control=nino)
    watcher = arena.phones[beast]
    expect(watcher.locator("#stage .plate-name")).to_have_text(
        ["Niño Dorado", "<b>Bold</b>", 'Jake "The Kiln" O\'Dwyer', "獣神 🔥"]
    )
    arena.creative("ring_bell")
    expect(tile(watcher, bold)).to_contain_text("Apron")
    expect(tile(watcher, jake)).to_contain_text("Legal")

    arena.tap(button(arena.phones[nino], "move", "tag"))
    expect(tile(watcher, nino)).to_contain_text("Apron")
    expect(tile(watcher, bold)).to_contain_text("Control")
    arena.tap(button(arena.phones[jake], "move", "interrupt", "#dock"))
    expect(arena.phones[jake].locator("#turn")).to_have_text("You have control")
    assert_well_made(arena.phones[jake])

    arena.wrestle(jake)
    expect(watcher.locator("#stage .roll-who")).to_contain_text("Wrestling")
    arena.settle()
    arena.finish()
    arena.assert_won_by(nino, bold)


def test_a_ten_entrant_wrangle(server, phone, laptop):
    night = Night(2, 8)
    nino = night.ids[0]
    sides = [[who] for who in night.ids + night.npws]
    arena = Arena(server, phone, laptop, night, sides=sides, stipulations=["regal_wrangle"], control=nino)
    page, gauge = arena.phones[nino], arena.phones[nino].locator("[data-gauge=entrants]")
    arena.creative("ring_bell")
    expect(gauge).to_have_text("2 in the ring 8 to come 0 out")
    for _ in night.npws:
        arena.creative("enter")
    expect(gauge).to_have_text("10 in the ring 0 to come 0 out")
    assert_well_made(page)
    assert in_reach(page.locator("#moves .roll-on").last)

    roll_wrestling(page)
    expect(button(page, "accept").first).to_be_visible()
    assert in_reach(page.locator("#stage .roll-result")) and in_reach(button(page, "accept").first)
    arena.settle("hang_on", "momentum")

    # Whatever the dice did, one NPW now clears the ring, and each player gets their chance to hang on.
    monster = next(who for who in night.npws if who not in arena.show["match"].get("out", ()))
    alarms = 0
    for _ in range(MOST_TAPS):
        if not arena.show.get("match"):
            break
        arena.npw(monster, "npw_eliminate")
        if (waiting := arena.show["waiting"]).get("kind") == "stay_in" and waiting.get("who"):
            expect(arena.phones[waiting["who"][0]].locator(".alarm h2")).to_have_text("Hang on!")
            alarms += 1
        arena.settle()
        if (match := arena.show.get("match")) and len(match["out"]) == 9:
            arena.finish()
    assert alarms
    arena.assert_won_by(monster)


def test_king_of_the_hill(server, phone, laptop):
    night = Night(3)
    nino = night.ids[0]
    sides = [[who] for who in night.ids]
    arena = Arena(server, phone, laptop, night, sides=sides, stipulations=["king_of_the_hill"], control=nino)
    gauge = arena.phones[night.ids[2]].locator("[data-gauge=hill]")
    arena.creative("ring_bell")
    expect(gauge).to_have_text(re.compile(r"King: Niño Dorado\s*Timer 10"))
    assert_well_made(arena.phones[nino])
    for _ in range(MOST_TAPS):
        if not (match := arena.show.get("match")):
            break
        expect(gauge).to_contain_text(f"Timer {match['timer']}")
        arena.wrestle(match["control"])
        arena.settle("eliminate", "eliminated", "take_hill")
    (winner,) = arena.show["result"]["winners"]
    arena.assert_won_by(winner)
    expect(gauge.page.locator("#stage .banner-detail")).to_have_text("as King of the Hill")


def test_a_death_match(server, phone, laptop):
    night = Night(2)
    nino, jake = night.ids
    arena = Arena(
        server, phone, laptop, night, sides=[[nino], [jake]], stipulations=["death_match"], winner=jake, control=nino
    )
    ours, theirs = arena.phones[nino], arena.phones[jake]
    for page in (ours, theirs):
        arena.tap(button(page, "consent", "agree"))
    arena.creative("ring_bell")
    expect(ours.locator("[data-gauge=price]")).to_contain_text("costs 1")

    theirs.get_by_role("tab", name="Sheet").click()
    arena.tap(button(ours, "move", "bad_shit"))
    expect(theirs.locator(".alarm h2")).to_have_text("The Bad Shit!")
    assert "🔔" in theirs.title()
    assert_well_made(theirs)
    arena.tap(theirs.get_by_role("button", name="stop short and take control"))
    arena.tap(button(theirs, "move", "bad_shit"))
    arena.tap(ours.get_by_role("button", name="stop short and take control"))
    expect(theirs.locator("[data-gauge=price]")).to_contain_text("costs 2")

    arena.tap(button(ours, "move", "bad_shit"))
    expect(button(theirs, "avoid")).to_contain_text("It costs 2 Momentum, and you have 1.")
    arena.tap(button(theirs, "pass"))
    expect(tile(ours, jake).locator(".injuries")).to_have_accessible_name("Injuries 1 of 3")
    arena.finish()
    arena.assert_won_by(jake)
    expect(ours.locator("#pane-play-log")).to_contain_text("Aftermath")
