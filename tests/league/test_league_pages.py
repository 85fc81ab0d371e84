"""The calendar on the screens and the season's pages."""

import re

import pytest

from kayfabe.season import Titles, amending, history_of, looking_back, recap
from tests.support.league import League


@pytest.fixture(scope="module")
def year():
    """E misses two nights, in which B wins a tournament and the title at the finale."""
    league = League(5)
    league.returning = league.seat("e")
    league.do("save_title", "_new", name="Crown")
    league.do("list_show", "new", episode=4, name="Winter <War>", date="2031-04-26", venue="The Armoury", finale=True)
    league.tournament("a", "b", "c", "d", title="crown", prize="title", final="4")
    league.start()
    league.run(league.plan("b", "a"), "b")
    league.end()
    league.start(absent=["e"])
    league.semi = league.fight(2, "a")
    league.do("rule_tie", f"{league.cup}-3", through="1")
    league.end()
    league.start(absent=["e"])
    league.fight(1, "b")
    league.end()
    league.do("announce", league.plan("b", "e", title="crown").id)
    return league


def words(page):
    return " ".join(re.sub("<[^>]*>", " ", page.text).split())


def test_the_year_in_review_follows_the_record(year):
    history = history_of(year.entries)
    review = looking_back.review(history, Titles(history), 1)
    assert review.over and review.finale.show == "Winter <War>"
    awards = {each.name: (each.who, each.reason) for each in review.accolades}
    assert awards["Wrestler of the year"] == (("b",), "Won 2, lost 0")
    assert awards["Feud of the year"] == (("a", "b"), "Met twice")
    assert [each.text for each in review.title_changes] == ["B won the Crown"]
    assert [each.champion.words for each in review.draws] == ["B"]


def test_a_recap_says_where_and_when(year):
    written = recap(history_of(year.entries), 4).markdown
    assert all(part in written for part in ("Winter", "Saturday 26 April 2031", "The Armoury"))


def test_a_recap_agrees_with_the_bracket(year):
    history = history_of(year.entries)
    semis = "A reached the final with a win over D. B reached the final on a ruling, at the expense of C."
    assert semis in recap(history, 3).markdown
    assert "B beat A in the final" in recap(history, 4).markdown


def test_an_amendment_says_what_it_would_do_to_the_bracket(year):
    effects = amending.preview(history_of(year.entries), year.semi, "d", "pinfall").effects
    assert [each.text for each in effects if each.kind == "bracket"] == [
        "The Cup: the semi-final goes to D.",
        "The Cup: the final has to be settled again, so its result no longer counts.",
    ]


def test_the_pages_and_screens_show_it(server, year):
    room = server.seed(year.entries)
    player = room.seat(year.returning)
    assert "Season 1 in review" in words(player.get("season"))
    assert "The finale · Winter &lt;War&gt;" in words(player.get("season/review/1"))
    assert player.get("season/review/2").status_code == 404
    calendar = words(player.get("season/calendar"))
    assert "B vs E Crown" in calendar and "B goes through C Awarded" in calendar
    assert player.screen("play")["screen"]["options"]["diary"]["missed"] == 2
    missed = player.get("data/since/e").json()["news"]
    assert (missed["missed"], [each["text"] for each in missed["title_changes"]]) == (2, ["B won the Crown"])


def test_the_desk_books_a_tie_before_its_sides_are_known(server):
    league = League(4)
    league.do("list_show", "new", episode=6, name="Winter War", big=True)
    league.tournament("a", "b", "c", "d", final="6")
    creative, item = server.seed(league.entries).creative, f"{league.cup}-1"
    assert creative.get(f"data/booking/plan_next?item={item}").status_code == 200
    assert creative.ok("POST", "/booking-check", offer=f"plan_next:{item}")["problem"] is None
    creative.do("plan_next", item)
    assert "has been booked" in creative.ok("POST", "/booking-check", offer=f"plan_next:{item}")["problem"]
    assert creative.ok("POST", "/book-it", episode=5)["segments"]
    (row,) = creative.screen("desk", "?episode=6")["screen"]["card"]["rows"].values()
    assert row["awaiting"] == ["Winner of A vs. D", "Winner of B vs. C"]
