"""A season is played from Creative's screen, and its history is read and corrected."""

from collections import Counter

from playwright.sync_api import expect

from tests.season.story import BELT, BRUNO, FULL, JUNO, REX, VICKY, Story
from tests.support.booth import answer_prompts, finish_match, look, next_step, tap
from tests.support.ringside import assert_well_made, live

GUS = "gravedigger_gus"


def test_three_episodes_write_their_own_history(server, laptop, phone):
    story = Story()
    story.do("add_npw", name="Gravedigger Gus", finisher_name="Last Rites", pronouns="he/him")
    for who in (REX, VICKY, JUNO, BRUNO):
        story.do("adjust", who, number="audience", by=3 - story.table.state.wrestlers[who].audience)
    room = server.seed(story.entries)
    booth, reader = live(laptop(room.creative.link)), phone(room.join("Ana").link)
    dialog, played = booth.locator("dialog[open]"), []

    def page_of(who):
        return booth

    def start(*card, absent):
        for one, other, terms in card:
            room.creative.do("plan", "match", sides=[[one], [other]], winner=one, **terms)
        if look(room).show.episode.number:
            next_step(booth, "start_episode").click()
        else:
            booth.get_by_role("button", name="Someone is missing tonight").click()
        dialog.locator("label", has_text=look(room).roster[absent].name).click()
        tap(dialog.get_by_role("button", name="Start Episode"))
        assert not look(room).roster[absent].present

    def wrestle():
        for step in ("start", "ring_bell"):
            answer_prompts(room, page_of)
            tap(next_step(booth, step))
        answer_prompts(room, page_of)
        finish_match(room, page_of)
        played.append(look(room).show.result)

    def end():
        answer_prompts(room, page_of)
        next_step(booth, "end_episode").click()
        tap(dialog.get_by_role("button", name="End the Episode"))
        answer_prompts(room, page_of)

    def lineage():
        reader.goto(room.url("season/titles"))
        return reader.locator(".reign h3")

    start((VICKY, JUNO, {}), (REX, GUS, {"title": BELT, "method": "dq"}), absent=BRUNO)
    wrestle()
    wrestle()
    end()

    start((GUS, REX, {"title": BELT}), absent=JUNO)
    wrestle()
    expect(lineage()).to_have_text(["Gravedigger Gus", "Rex Tanner"])
    played.pop()
    while not (match := look(room).show.match) or match.over:
        tap(booth.locator("[data-action=undo]"))
    expect(lineage()).to_have_text(["Rex Tanner"])
    room.creative.do("declare", winner=REX, method="submission")
    answer_prompts(room, page_of)
    played.append(look(room).show.result)
    end()

    start((BRUNO, JUNO, {"method": "count_out"}), (GUS, REX, {"title": BELT}), absent=VICKY)
    wrestle()
    wrestle()
    end()

    expect(lineage()).to_have_text(["Gravedigger Gus", "Rex Tanner"])
    expect(reader.locator(".reign").last).to_contain_text("Day one to Episode 3")
    expect(reader.locator(".reign summary")).to_have_text("2 defences")

    reader.get_by_role("link", name="Records").click()
    wins, losses = (Counter(who for each in played for who in getattr(each, end)) for end in ("winners", "losers"))
    assert (wins[REX], losses[REX], wins[GUS], losses[GUS]) == (2, 1, 1, 2)
    for who, wrestler in look(room).roster.items():
        row = reader.locator(".standings tr", has_text=wrestler.name)
        expect(row.locator("td:visible")).to_have_text([str(wins[who]), str(losses[who]), "0"])

    reader.goto(room.url("season/episode/2"))
    expect(reader.locator(".recap")).to_contain_text("Winner: Rex Tanner by submission, to retain the Harbour Title")
    expect(reader.locator(".recap")).not_to_contain_text("Last Rites")

    booth.get_by_role("link", name="Read the recap").click()
    expect(booth.locator("h1")).to_contain_text("Gravedigger Gus")
    expect(booth.locator(".recap h2")).to_contain_text(
        ["Bruno Kessler vs. Juno Starling", "Harbour Title: Gravedigger Gus vs. Rex Tanner", "Where things stand"]
    )
    for words in ("Bruno Kessler by count-out", "Gravedigger Gus by pinfall, to win the Harbour Title"):
        expect(booth.locator(".recap")).to_contain_text(words)
    expect(booth.locator(".recap")).not_to_contain_text("Last Rites")  # Nobody at the table said that he hit it.


def test_creative_corrects_the_history_from_a_phone(server, phone, console):
    story = Story()
    story.start()
    story.do("start_now", "segment", who=[REX])
    story.move(REX, "cut_a_promo", FULL, "heat", target=VICKY, line="A line to regret")
    story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.end()
    room = server.seed(story.entries)
    page = phone(room.creative.link)
    dialog, recap = page.locator("dialog[open]"), page.locator(".recap")

    page.goto(room.url("season"))
    assert_well_made(page)
    page.locator("a.episode").click()
    page.get_by_role("button", name="Amend the result of").click()
    dialog.locator("label", has_text="Rex Tanner").click()
    dialog.get_by_role("button", name="Amend the result").click()
    expect(recap).to_contain_text("Rex Tanner by pinfall, to retain the Harbour Title (result amended)")

    page.get_by_role("link", name="Edit the recap").click()
    box = page.get_by_label("The recap, in Markdown")
    box.fill(box.input_value() + "\n<b>Our</b> own words.")
    page.get_by_role("button", name="Save the recap").click()
    expect(recap).to_contain_text("<b>Our</b> own words.")
    page.get_by_text("Strike a typed line").click()
    assert_well_made(page)
    page.get_by_role("button", name="Strike").click()
    dialog.get_by_role("button", name="Go ahead").click()
    expect(page.locator("main")).not_to_contain_text("regret")
    page.get_by_role("link", name="Edit the recap").click()
    page.get_by_role("button", name="Go back to the written one").click()
    dialog.get_by_role("button", name="Go ahead").click()
    expect(recap).not_to_contain_text("own words")

    page.get_by_role("link", name="Titles").click()
    page.get_by_role("button", name="Add an earlier reign").click()
    console.allow("status of 400")
    dialog.get_by_label("Held by").fill(" ")
    dialog.get_by_role("button", name="Save the reign").click()
    expect(dialog.get_by_role("alert")).to_have_text("Say who held the title.")
    dialog.get_by_label("Held by").fill("Boxcar Bill")
    dialog.get_by_role("button", name="Save the reign").click()
    expect(page.locator(".reign h3")).to_have_text(["Rex Tanner", "Boxcar Bill"])
    assert_well_made(page)

    page.get_by_role("link", name="Heat", exact=True).click()
    assert_well_made(page)
    page.locator(f".column .node[data-who={REX}]").click()
    expect(page.locator(f".ladder .arrow[data-from={REX}][data-to={VICKY}] text")).to_have_text(
        str(story.table.state.wrestlers[REX].heat[VICKY])
    )
    for path in (f"wrestler/{REX}", "records", "audience"):
        page.goto(room.url(f"season/{path}"))
        assert_well_made(page)


def test_a_line_from_a_phone_reaches_open_pages_in_place(server, laptop, phone):
    story = Story()
    story.start()
    story.do("say", line="Welcome to the show.")
    for _ in range(3):
        story.match(JUNO, BRUNO, winner=JUNO)
    story.match(REX, VICKY, winner=VICKY, title=BELT)
    room = server.seed(story.entries)
    player, creative = live(phone(room.join("Ana", VICKY).link)), live(laptop(room.creative.link))
    creative.goto(room.url("season"))
    creative.get_by_role("button", name="Make them public").click()
    address = creative.locator(".public-address").inner_text()
    fan = phone(f"{room.url('').partition('/r/')[0]}/fans/{address.rpartition('/')[2]}/episode/1")
    fan.evaluate("scrollTo(0, 150)")
    creative.goto(room.url("season/episode/1"))
    creative.get_by_text("Strike a typed line").click()

    player.get_by_text("What happened?").click()
    player.get_by_label("What happened?").fill("A wrench, in the boot.")
    player.locator("#account").get_by_role("button", name="Save").click()
    expect(player.locator("#account summary")).to_contain_text("A wrench, in the boot.")
    expect(fan.locator("article")).to_contain_text("A wrench, in the boot.")
    assert fan.evaluate("scrollY") == 150
    expect(creative.locator("#lines").get_by_text("A wrench, in the boot.")).to_be_visible()
