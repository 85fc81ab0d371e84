"""With an automated Creative, the night goes on when a friend or the host drops out, and they can come back."""

import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.solo.test_hosted import found
from tests.support.seeded import SLOW_DISK


@pytest.fixture
def table(server):
    host, _ = found(server, "hosted", player="Ana")
    friend = host.room.join("Ben")
    host.ok("PUT", "/bots/pace", pace=0)
    for each in (host, friend):
        each.ok("POST", "/surprise-me")
    return SimpleNamespace(host=host, friend=friend, ana=host.view()["view"]["me"], ben=friend.view()["view"]["me"])


def ways_on(player):
    return player.screen("play")["screen"]["cue"]["without_host"]


def test_the_host_stops_answering_for_a_friend_whom_a_bot_takes(table):
    def answering_for():
        return table.host.screen("play", f"?for={table.ben}")["screen"]["act_for"]

    table.host.do("pause_bots")
    table.host.do("start_episode")
    assert answering_for() == table.ben
    table.host.do("set_bot", table.ben)
    assert answering_for() is None
    assert table.host.screen("play", f"?for={table.ben}")["screen"]["options"]["moves"]["who"] == table.ana


def test_a_friend_who_returns_takes_over_from_the_bot(table):
    table.host.do("set_bot", table.ben)
    errands = table.friend.screen("play")["screen"]["options"]["backstage"]["errands"]
    assert "take_over" in [each["action"] for each in errands]
    table.friend.do("take_over")
    assert not table.host.room.table().state.wrestlers[table.ben].bot
    assert table.friend.call("POST", "/commands", offer="take_over").status_code == 409


def test_the_others_carry_on_only_while_the_host_is_away(table):
    (step,) = ways_on(table.friend)
    socket = table.host.watch("play")
    socket.until("snapshot")
    assert ways_on(table.friend) == []
    assert "the host is back" in table.friend.call("POST", "/bots/carry-on", offer=step["id"]).json()["reason"]


def test_the_others_can_start_the_show_and_do_nothing_more(table):
    for offer in ("edit_settings", "remove_player", f"set_bot:{table.ana}:on"):
        assert table.friend.call("POST", "/bots/carry-on", offer=offer).status_code == 409
    for _ in range(4):
        (offer,) = ways_on(table.friend)
        table.friend.ok("POST", "/bots/carry-on", offer=offer["id"])
    state = table.host.room.table().state
    assert offer["action"] == "start_episode" and state.episode.on_air
    assert (state.wrestlers[table.ana].present, state.wrestlers[table.ben].present) == (False, True)


def test_carrying_on_counts_once_even_while_another_command_is_being_saved(start_server, monkeypatch):
    monkeypatch.setenv(SLOW_DISK, "200")
    host, _ = found(start_server(), "hosted", player="Ana")
    friend = host.room.join("Ben")
    friend.ok("POST", "/surprise-me")
    (step,) = ways_on(friend)
    with ThreadPoolExecutor() as pool:
        joining = pool.submit(host.room.join, "Cy")
        time.sleep(0.05)
        taps = [pool.submit(friend.call, "POST", "/bots/carry-on", offer=step["id"]) for _ in range(2)]
    assert joining.result().player
    assert sorted(tap.result().status_code for tap in taps) == [200, 409]
    assert host.room.table().state.episode.step == step["item"]


def test_a_bot_can_be_asked_to_play_a_host_whose_phone_has_died(server):
    host, _ = found(server, "solo", player="Ana")
    friend = host.room.join("Ben")
    assert ways_on(friend) == []  # Someone with no wrestler has no say.
    friend.ok("POST", "/surprise-me")
    host.do("pause_bots")
    for action in ("pause_bots", "set_bot"):
        (offer,) = ways_on(friend)
        assert offer["action"] == action
        friend.ok("POST", "/bots/carry-on", offer=offer["id"])
    assert host.offer("take_over")
