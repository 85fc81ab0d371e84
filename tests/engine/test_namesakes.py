"""A player who chooses a surprise NPW's name gets it, and learns nothing."""

import msgspec
import pytest

from kayfabe import CREATIVE, Seat, Table
from kayfabe.engine.history import facts as f
from kayfabe.transfer.roster_writing import roster_csv

NAME = "Mystery Guest"


@pytest.fixture
def table():
    table = Table.new("Rust Belt Wrestling")
    table.do(CREATIVE, "add_npw", name=NAME, hidden=True)
    table.do(CREATIVE, "add_player", name="Ana")
    return table


def ana(table):
    return Seat("player", player=next(iter(table.state.players)))


def names(table):
    return [(each.name, each.hidden) for each in table.state.wrestlers.values()]


@pytest.mark.parametrize("renames", [False, True])
def test_the_surprise_gives_way_in_secret(table, renames):
    table.do(ana(table), "make_wrestler", "monster", name="Brick" if renames else "mystery guest")
    if renames:
        table.do(ana(table), "edit_profile", name="mystery guest")
    assert names(table) == [("Mystery Guest 2", True), ("mystery guest", False)]
    (todo,) = table.state.office.todos
    assert "surprise" in todo.text and "ystery" not in todo.text
    seen = msgspec.json.encode([table.view(ana(table)), table.offers(ana(table)), table.log()])
    assert b"Guest" not in seen and b"surprise" not in seen


def test_a_roster_that_already_holds_namesakes_exports_under_different_names(table):
    twin = msgspec.structs.replace(table.state.wrestlers["mystery_guest"], id="twin", hidden=False)
    table = Table([*table.entries, f.Entry(table.seq + 1, "add_npw", "sheet", (f.Signed(twin),))])
    rows = roster_csv(table.state).decode("utf-8-sig").splitlines()[1:]
    assert [row.split(",")[0].strip('"') for row in rows] == ["Mystery Guest 2", NAME]


def test_the_player_s_id_has_no_number_to_tell_of_a_namesake(table):
    table.do(ana(table), "make_wrestler", "monster", name=NAME)
    assert list(table.state.wrestlers) == ["mystery_guest", "mystery_guest_monster"]
