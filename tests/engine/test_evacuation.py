"""Someone who leaves a Death Match in an ambulance is not put in another match without a warning."""

import pytest

from kayfabe import CREATIVE, Seat
from kayfabe.booking import bindings
from tests.support.scenes import scene


@pytest.fixture
def table():
    table = scene("{ava: {momentum: 0}, bo: {}, rex: {npw: true}}", dice=[(1, 1)])
    table.do(CREATIVE, "start_now", "match", sides=["ava", "rex"], stipulations=["death_match"])
    table.do(CREATIVE, "declare", winner="rex")
    table.do(Seat.of("ava"), "move", "aftermath")
    if table.offers_of(CREATIVE, "accept"):
        table.do(CREATIVE, "accept")
    assert table.state.wrestlers["ava"].away == 1
    return table


def test_starting_their_next_match_asks_first_and_is_allowed(table):
    table.do(CREATIVE, "plan", "match", sides=["ava", "bo"])
    (start,) = table.offers_of(CREATIVE, "start")
    assert "ava has been taken out of the building" in start.warning
    table.do(CREATIVE, "start")
    assert table.state.match.wrestlers == ("ava", "bo")


@pytest.mark.parametrize(("item", "cast"), [("match", {"sides": ["ava", "bo"]}), ("segment", {"who": ["ava"]})])
def test_the_card_warns(table, item, cast):
    table.do(CREATIVE, "plan", item, **cast)
    view = table.view(CREATIVE)
    assert bindings.warnings(view, table.state.book, view.card[-1]) == ["ava has been taken out of the building."]


@pytest.mark.parametrize(("action", "field"), [("add_to_segment", "who"), ("substitute", "substitute")])
def test_they_are_marked_among_those_who_could_join_a_match(table, action, field):
    table.do(CREATIVE, "add_npw", name="Sal")
    table.do(CREATIVE, "start_now", "match", sides=["bo", "rex"])
    who = table.offers_of(CREATIVE, action)[0].field(field)
    assert {choice.id: bool(choice.hint) for choice in who.choices} == {"ava": True, "sal": False}
    assert who.default != "ava"


def test_an_episode_off_for_another_reason_leaves_tonight_alone():
    table = scene("{ava: {}, bo: {}}")
    table.do(CREATIVE, "edit_wrestler", "ava", away=1)
    table.do(CREATIVE, "plan", "match", sides=["ava", "bo"])
    assert not table.offers_of(CREATIVE, "start")[0].warning
