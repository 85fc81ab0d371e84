"""Odds as a setting, the story behind each Heat, and the mic for someone who is out."""

from kayfabe import Seat
from kayfabe.engine.history.facts import Eliminated
from kayfabe.engine.history.fold import apply
from kayfabe.engine.table import Snapshot, Table
from tests.solo.test_hosted import found
from tests.support.ringside import Night


def shows_odds(client):
    return client.room.spectator.screen("watch")["show"]["promotion"]["shows_odds"]


def test_odds_start_off_only_where_a_person_is_creative(server):
    creative, _ = found(server, "rooms", name="Rust Belt")
    assert [shows_odds(each) for each in (creative, found(server, "hosted")[0], server.seed().creative)] == [
        False,
        True,
        True,
    ]
    creative.do("edit_settings", shows_odds=True)
    assert shows_odds(creative)


def test_a_heat_keeps_its_story_until_the_line_is_struck(server):
    night = Night(on_air=False)
    nino, jake = night.ids
    night.creative("go_to_step", "heat")
    night.do(nino, "ask_heat", question="Who unmasked me?", answerer=jake)
    for action in ("start_episode", "end_episode"):
        night.creative(action)
    assert not night.table.offers_of(Seat.of(nino), "take_back_answer")
    room = night.open(server)

    def stories():
        return room.spectator.screen("watch")["show"]["heat_stories"]

    assert stories() == {nino: [{"question": "Who unmasked me?", "answerer": jake}]}
    room.creative.ok("DELETE", f"/season/lines/{night.table.state.wrestlers[nino].asked_lines[0]}")
    assert stories() == {nino: []}


def test_an_eliminated_player_is_offered_the_mic_unless_a_person_has_it():
    night = Night(4)
    nino, jake, beast, bold = night.ids
    night.creative("start_now", "match", sides=[[who] for who in night.ids], stipulations=["regal_wrangle"])
    night.creative("ring_bell")
    for who in (beast, bold):
        night.creative("enter", who)
    state = night.table.state
    for who in (nino, jake):
        state = apply(state, Eliminated(who, beast))
    table = Table(snapshot=Snapshot(night.table.seq, state))

    def offered():
        return [who for who in night.ids if any(each.item == who for each in table.offers_of(Seat.of(who), "give_mic"))]

    assert offered() == [nino, jake]
    table.do(Seat.of(nino), "give_mic")
    assert (table.state.match.announcer, offered()) == (nino, [])
    table.do(Seat.of(nino), "give_mic", "creative")
    assert offered() == [nino, jake]


def test_the_announcers_last_line_leaves_the_screen_when_a_player_takes_the_mic(server):
    night = Night(3)
    nino, jake, beast = night.ids
    night.creative("start_now", "match", sides=[[nino], [jake]])
    room = night.open(server)
    for announcer, heard in ((beast, False), ("creative", True)):
        room.creative.do("give_mic", announcer)
        assert bool(room.spectator.screen("watch")["show"]["commentary"]) == heard
