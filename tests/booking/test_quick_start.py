from random import Random

import pytest

from kayfabe.booking.quick_start import PLAYERS, quick_start
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table


def start_quickly(table, players, seed=1):
    table.submit(CREATIVE, quick_start(table, Random(seed), players))
    return table.state


@pytest.mark.parametrize("players", PLAYERS)
def test_it_leaves_a_show_ready_to_start(players):
    table = Table.new("Harbour City Pro")
    state = start_quickly(table, players, seed=players)
    roster = state.player_wrestlers()
    assert len({each.gimmick for each in roster}) == len(roster) == players
    assert sum(state.book.gimmicks[each.gimmick].beginner for each in roster) == min(players, 5)
    assert abs(2 * sum(state.is_face(each.id) for each in roster) - players) <= 1
    assert players == 1 or all(max(each.heat.values()) == 2 for each in roster)
    (title,) = state.titles.values()
    assert state.wrestlers[title.holders[0]].npw
    assert {each.id for each in roster} <= {who for plan in state.office.card for who in plan.cast}
    assert not any(plan.stipulations or set(plan.stakes) - {"championship"} for plan in state.office.card)
    assert table.offers_of(CREATIVE, "start_episode")[0].enabled


def test_it_keeps_a_wrestler_that_the_table_made():
    table = Table.new("Harbour City Pro")
    table.do(CREATIVE, "make_wrestler", "monster", name="Mount Doris")
    roster = start_quickly(table, 3).player_wrestlers()
    assert (len(roster), roster[0].name, roster[0].asked) == (3, "Mount Doris", ())


def test_the_api_refuses_a_bad_count_a_player_and_a_second_tap(server):
    room = server.seed()
    assert room.join("Ana").call("POST", "/quick-start", players=3).status_code == 403
    assert "1 to 8 players" in room.creative.call("POST", "/quick-start", players=9).json()["reason"]
    assert not room.table().state.wrestlers
    room.creative.ok("POST", "/quick-start", players=3)
    assert "already booked" in room.creative.call("POST", "/quick-start", players=4).json()["reason"]
    room.creative.ok("POST", "/surprise-me")
    assert len(room.table().state.player_wrestlers()) == 4
