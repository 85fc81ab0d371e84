"""A second-edition promotion through everything that reads one: screens, the reference, paper, files and recaps."""

from random import Random

from playwright.sync_api import expect

from kayfabe import CREATIVE, Table
from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.transfer.roster_reading import read_roster
from kayfabe.transfer.roster_writing import roster_csv


def played(episodes=2):
    rng, entries = Random(2), []
    table = league.found("Second Wind", rng, edition="second", on_entry=entries.append)
    for _ in range(4):
        league.sign_bot(table, rng)
    crew = Crew(rng, unattended=True)
    for _ in range(episodes):
        league.play_episode(table, crew)
    return table, entries


def test_a_season_reads_prints_and_moves_house(server):
    table, entries = played()
    room, star = server.seed(entries), table.state.player_wrestlers()[0]
    rules = room.creative.get("rules").text
    assert "have not been checked against the book" in rules and "Play Politics" in rules
    assert "Stroke" not in rules and "Feat of Strength" not in rules
    sheet = room.creative.get(f"print/sheet/{star.id}").text
    assert "Top Spot" in sheet and "Advance trigger" in sheet and "Body" in sheet
    for page in ("print/moves", "season/episode/1", "season/episode/2", f"season/wrestler/{star.id}", "content"):
        assert room.creative.get(page).status_code == 200, page
    seated = server.http.post("/api/imports", content=room.creative.call("GET", "/export").content).json()
    view = server.http.get(f"/api/rooms/{seated['code']}/view", headers={"authorization": f"Bearer {seated['token']}"})
    assert view.json() == room.creative.view()


def test_a_roster_has_body_and_wants_only_in_the_second_edition():
    table = Table.new("Second Wind", edition="second")
    table.do(CREATIVE, "make_wrestler", "monster", name="Ava", adjust="power", adjust_2="look", want="Smash")
    saved = roster_csv(table.state)
    assert b'"Body"' in saved and b'"Want"' in saved and b"Want" not in roster_csv(Table.new("First").state)
    [again] = read_roster(saved, Table.new("Another", edition="second").state).recruits.values()
    assert (again.power, again.want) == (3, "Smash")


def test_every_way_of_founding_takes_an_edition(server):
    for path, body in (("rooms", {"name": "Two"}), ("solo", {}), ("hosted", {})):
        seated = server.http.post(f"/api/{path}", json={**body, "edition": "second"}).json()
        rules = server.http.get(
            f"/api/rooms/{seated['code']}/rules", headers={"authorization": f"Bearer {seated['token']}"}
        )
        assert "Athletic Feat" in rules.text
    assert server.http.post("/api/rooms", json={"name": "Three", "edition": "third"}).status_code == 400
    assert "Athletic Feat" in server.http.get("/rules?edition=second").text


def test_the_front_page_asks_which_book(server, phone):
    page = phone(str(server.http.base_url))
    form = page.locator("form[data-api='/api/rooms']")
    form.get_by_label("Promotion name").fill("Second Wind")
    form.get_by_role("radio", name="Second edition").check()
    form.get_by_role("button", name="Found it").click()
    page.wait_for_url("**/r/**")
    page.goto(page.url.split("/r/")[0] + "/r/" + page.url.split("/r/")[1].split("/")[0] + "/rules")
    expect(page.locator("#source")).to_contain_text("Second edition")
