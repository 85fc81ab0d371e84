"""A form that edits something may be saved long after it was opened."""

import pytest

from kayfabe import CREATIVE, Command, Illegal, Malformed, Seat, Stale
from tests.support.scenes import scene

AVA = Seat.of("ava")


@pytest.fixture
def table():
    table = scene("{ava: {advances: 1, look: 0}, bo: {role: heel}, cy: {}}")
    table.do(CREATIVE, "edit_promotion", name="Rust Belt")
    table.do(CREATIVE, "save_title", "_new", name="World", holders=["ava"])
    table.do(CREATIVE, "save_team", "_new", name="Pals", members=["ava", "cy"])
    table.do(CREATIVE, "save_storyline", "new", name="Grudge", who=["ava", "bo"])
    table.do(CREATIVE, "plan", "match", sides=["ava", "bo"], winner="ava")
    return table


def open_form(table, action, item="", seat=CREATIVE):
    """Gives a function that saves the form as it was then, with some fields changed."""
    offer = next(offer for offer in table.offers_of(seat, action) if item in ("", offer.item))
    shown = {field.name: field.default for field in offer.fields}
    assert offer.edits
    return lambda **typed: table.submit(seat, Command(offer.id, shown | typed, shown=shown))


def values(table, action, item="", seat=CREATIVE):
    offer = next(offer for offer in table.offers_of(seat, action) if item in ("", offer.item))
    return {field.name: field.default for field in offer.fields}


def test_a_new_home_town_keeps_an_advance_that_was_spent_meanwhile(table):
    save = open_form(table, "edit_wrestler", "ava")
    table.do(AVA, "advance", "stat", stat="look")
    save(home_town="Erie")
    ava = table.state.wrestlers["ava"]
    assert (ava.home_town, ava.look, ava.advances_spent) == ("Erie", 1, 1)


def test_renaming_a_title_keeps_a_title_change(table):
    save = open_form(table, "save_title", "world")
    table.do(CREATIVE, "start_now", "match", sides=["ava", "bo"], title="world")
    table.do(CREATIVE, "declare", winner="bo")
    save(name="Big Gold")
    assert (table.state.titles["world"].name, table.state.titles["world"].holders) == ("Big Gold", ("bo",))


FORMS = [
    (CREATIVE, "edit_wrestler", "ava", {"power": 2}, {"entrance": "Fog"}, {"power": 3}, "Power is now 2"),
    (AVA, "edit_profile", "", {"home_town": "Erie"}, {"entrance": "Fog"}, {"home_town": "Troy"}, "“Erie”"),
    (CREATIVE, "save_title", "world", {"holders": ("bo",)}, {"name": "Gold"}, {"holders": []}, "Held by is now bo"),
    (CREATIVE, "save_team", "pals", {"name": "Chums"}, {"stable": True}, {"name": "Mates"}, "Name is now “Chums”"),
    (CREATIVE, "edit_promotion", "", {"tags": ("Gritty",)}, {"name": "RBW"}, {"tags": ["Glam"]}, "Tags is now Gritty"),
    (CREATIVE, "edit_settings", "", {"heat_cap": 6}, {"two_for_one": True}, {"heat_cap": 5}, "Most Heat is now 6"),
    (CREATIVE, "edit_plan", "2", {"winner": None}, {"label": "Opener"}, {"winner": "bo"}, "Winner is now empty"),
    (CREATIVE, "save_storyline", "1", {"notes": "Slow"}, {"name": "Feud"}, {"notes": "Fast"}, "“Slow”"),
    (CREATIVE, "save_notes", "ava", {"notes": "Push"}, {}, {"notes": "Bury"}, "Private notes is now “Push”"),
]


@pytest.mark.parametrize(("seat", "action", "item", "theirs", "mine", "clash", "told"), FORMS)
def test_two_edits_merge_unless_they_change_one_field(table, seat, action, item, theirs, mine, clash, told):
    save, before = open_form(table, action, item, seat), values(table, action, item, seat)
    table.do(seat, action, item, **theirs)
    state = table.state
    with pytest.raises(Stale, match=told) as refusal:
        save(**mine, **clash)
    assert table.state == state
    assert refusal.value.present == theirs
    save(**mine)
    assert values(table, action, item, seat) == before | theirs | mine
    save(**theirs)  # Making the same change is no clash.


def test_a_list_in_another_order_and_an_empty_box_are_not_changes(table):
    shown = {"members": ["cy", "ava"], "name": "Pals"}
    table.submit(CREATIVE, Command("save_team:pals", {"members": ["ava", "bo"], "name": "Pals"}, shown=shown))
    table.submit(CREATIVE, Command("edit_wrestler:ava", {"client": "bo"}, shown={"client": ""}))
    assert (table.state.teams["pals"].members, table.state.wrestlers["ava"].client) == (("ava", "bo"), "bo")


def test_a_command_that_does_not_say_what_was_shown_overwrites(table):
    table.do(AVA, "advance", "stat", stat="look")
    table.submit(CREATIVE, Command("edit_wrestler:ava", {"look": 0}))
    assert table.state.wrestlers["ava"].look == 0


@pytest.mark.parametrize("odd", [[[1], {}], {"a": 1}, 1.5, [None], "x"])
def test_odd_values_are_refused_in_words(table, odd):
    with pytest.raises((Illegal, Malformed, Stale)):
        table.submit(CREATIVE, Command("save_team:pals", {"members": odd}, shown={"members": ["ava", "cy"]}))
    with pytest.raises(Stale):
        table.submit(CREATIVE, Command("save_team:pals", {"members": ["ava", "bo"]}, shown={"members": odd}))
