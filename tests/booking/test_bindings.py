import pytest

from kayfabe.booking import storylines
from kayfabe.booking.bindings import likely, warnings
from kayfabe.engine.model.seats import CREATIVE
from tests.support.promotions import bind, cast, change


@pytest.fixture
def table():
    return cast(*"fhfh")


def warned(table, item="match", now=False, **args):
    table.do(CREATIVE, "plan", item, **args)
    return warnings(table.view(CREATIVE), table.state.book, table.state.office.card[-1], now=now)


def test_a_blood_feud_binds_both_ways(table):
    bind(table, "blood_feud", "a", "b")
    assert warned(table, sides=["a", "b"]) == []
    assert warned(table, sides=["c", "b"]) == ["B may only face A until their feud ends."]
    assert warned(table, "segment", who=["a", "c"]) == []


def test_a_promised_win_is_for_the_next_match_only(table):
    bind(table, "win_next", "a")
    promise = ["A was promised a win in their next match."]
    assert warned(table, sides=["a", "b"], winner="b") == promise
    assert warned(table, sides=["a", "d"], winner="d") == []
    assert warned(table, now=True, sides=["a", "d"]) == promise
    assert warned(table, now=True, sides=[["c", "a"], ["d"]], winner="a") == []


def test_one_fall_of_three_does_not_keep_a_promise(table):
    bind(table, "win_next", "a")
    falls = {"sides": ["a", "b"], "stipulations": ["two_of_three"], "winner_2": "b", "now": True}
    assert warned(table, **falls, winner="a", winner_3="b")
    assert not warned(table, **falls, winner="a", winner_3="a")


def test_a_ducked_match_holds_tonight_but_not_next_week(table):
    table.do(CREATIVE, "start_episode")
    bind(table, "ducked", "b")
    assert warned(table, sides=["a", "b"]) == ["B has got out of wrestling tonight."]
    assert warned(table, sides=["a", "b"], episode="2") == []


def test_whoever_is_due_next_is_wanted_in_the_first_segment_only(table):
    bind(table, "appear_next", "c")
    assert warned(table, "segment", who=["a"]) == ["C must appear in the next segment."]
    assert warned(table, "segment", who=["a"]) == []


def test_it_names_whom_to_consult(table):
    bind(table, "upper_hand", "a", "b")
    bind(table, "creative_control", "c")
    assert warned(table, sides=["a", "d"]) == []
    assert warned(table, sides=["b", "d"]) == ["Ask first: A sets B's stipulations until the next reset."]
    assert warned(table, "segment", who=["b", "c"]) == ["Ask first: C runs their own booking until the next reset."]
    bind(table, "expose", "a")
    assert warned(table, "segment", who=["d"]) == ["Ask first: A books the rest of tonight's show."]


def test_injuries_absences_and_missed_episodes(table):
    table.do(CREATIVE, "start_episode", absent=["d"])
    change(table, "a", injuries=9)
    change(table, "b", away=1)
    assert warned(table, sides=["a", "b", "d"]) == ["D is not here tonight.", "A is too hurt to wrestle."]
    assert warned(table, "segment", who=["a", "b", "d"], episode="2") == ["B has to miss Episode 2."]


def test_a_title_needs_its_champion(table):
    table.do(CREATIVE, "save_title", "_new", name="Iron Belt", holders=["c"])
    assert warned(table, sides=["a", "b"], title="iron_belt") == ["The Iron Belt cannot be at stake without C."]


def test_storylines_rank_by_audience_and_show_who_and_what_they_miss(table):
    table.do(CREATIVE, "add_npw", name="Boss", audience=4)
    table.do(CREATIVE, "save_storyline", "new", name="Small", who=["a", "b"])
    table.do(CREATIVE, "save_storyline", "new", name="Big", who=["c", "boss"])
    change(table, "a", heat={"b": 4, "c": 1, "d": 3})
    view = table.view(CREATIVE)
    assert [(each.name, audience) for each, audience in storylines.ranked(view)] == [("Big", 5), ("Small", 2)]
    assert storylines.left_out(view) == ["d"]
    assert storylines.untold_feuds(view) == [("a", "d", 3)]


def test_on_a_big_roster_it_expects_those_on_the_card_or_else_last_times_table():
    table = cast(*"fh" * 6)
    table.do(CREATIVE, "start_episode", absent=list("defghijkl"))
    assert likely(table.view(CREATIVE), table.state.book, 2) == ["a", "b", "c"]
    table.do(CREATIVE, "plan", "match", sides=["k", "l"], episode="2")
    assert likely(table.view(CREATIVE), table.state.book, 2) == ["k", "l"]
