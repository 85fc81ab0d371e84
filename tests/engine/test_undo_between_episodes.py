"""An Episode that was started by mistake can be taken back, and then the end of the one before."""

import pytest

from kayfabe import CREATIVE, Illegal, Table
from kayfabe.season.chronicle import Chronicle
from tests.support.ringside import Night


def undo(table, label):
    assert [offer.label for offer in table.offers_of(CREATIVE, "undo")] == [f"Undo {label}"]
    table.do(CREATIVE, "undo")


def second_episode():
    """Its first wrestler will be fired at the end."""
    night = Night()
    night.creative("end_episode")
    night.creative("start_episode")
    night.give(night.ids[0], "audience", -4)
    night.creative("say", line="Goodnight.")
    return night


def test_the_previous_episode_goes_back_on_the_air():
    night = second_episode()
    table, chronicle = night.table, Chronicle()
    wrestlers, episode = table.state.wrestlers, table.state.episode
    for _ in range(2):
        night.creative("end_episode")
        night.creative("start_episode")
        read = len(night.entries)
        assert len(chronicle.extend(night.entries[read - 2 if _ else 0 :]).nights) == 3
        undo(table, "the start of Episode 3")
        undo(table, "the end of Episode 2")
        assert (table.state.wrestlers, table.state.episode) == (wrestlers, episode)
        assert any("Goodnight." in line.text for line in table.log())
        reopened = Table(night.entries)
        assert (reopened.state, reopened.log()) == (table.state, table.log())
        assert [each.on_air for each in chronicle.extend(night.entries[read:]).nights] == [False, True]


def test_undo_stops_at_the_start_of_the_previous_episode_however_the_table_was_opened():
    night = second_episode()
    night.creative("end_episode")
    night.creative("start_episode")
    for table in (Table(night.entries), night.table):
        for label in ("the start of Episode 3", "the end of Episode 2", "the start of Episode 2"):
            undo(table, label)
        with pytest.raises(Illegal, match="nothing to undo"):
            table.do(CREATIVE, "undo")
    assert not Table(night.entries).offers_of(CREATIVE, "undo")


def test_it_is_saved_and_exported(server):
    night = second_episode()
    night.creative("end_episode")
    room = night.open(server)
    for action in ("start_episode", "undo", "undo"):
        offer = next(each for each in room.creative.view()["offers"] if each["action"] == action)
        room.creative.ok("POST", "/commands", offer=offer["id"])
    state = room.table().state
    assert (state.episode.number, state.episode.phase, state.wrestlers[night.ids[0]].status) == (2, "live", "active")
    assert room.creative.get("season/episode/2").status_code == 200
    copy = server.http.post("/api/imports", content=room.creative.call("GET", "/export").content)
    with server.folder.open(copy.json()["code"]) as journal:
        assert journal.table().state == state


def test_it_goes_back_although_the_server_has_opened_the_table_since_the_start(server):
    night = second_episode()
    night.creative("end_episode")
    night.creative("start_episode")
    room = night.open(server)
    for label in ("the start of Episode 3", "the end of Episode 2"):
        assert room.creative.offer("undo")["label"] == f"Undo {label}"
        room.creative.do("undo")
    assert (room.table().state.episode.number, room.table().state.episode.phase) == (2, "live")
