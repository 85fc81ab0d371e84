"""One intent is one entry in the journal, and a draft or a quick start is one undo."""

import pytest
from msgspec.structs import replace

from kayfabe import CREATIVE, SPECTATOR, Command, Refused, Seat
from kayfabe.booking.night import main_event
from kayfabe.engine.history.facts import Signed
from tests.bots.tables import hosted, run
from tests.support.promotions import big_promotion


@pytest.fixture
def room(server):
    return server.seed(big_promotion(3, 0)[1])


def card(room):
    return room.table().state.office.card


def cast(room):
    return {who for plan in card(room) for who in plan.cast}


@pytest.mark.parametrize(("path", "body"), [("/book-it", {}), ("/quick-start", {"players": 5}), ("/bots", {})])
def test_one_request_is_one_entry(room, path, body):
    before = room.table().seq
    room.creative.ok("POST", path, **body)
    assert room.table().seq == before + 1


def test_the_automated_creative_drafts_in_one_entry():
    table, _, crew = hosted(1)
    run(table, crew, until=lambda: table.state.office.card)
    assert main_event(table.state.office.card)


def test_no_player_hears_of_a_draft_that_signs_npws_or_of_its_undo(room):
    socket = room.join("Sam").watch()
    socket.drain()
    before = room.table()
    assert room.creative.ok("POST", "/book-it", seed=1)["new_npws"]
    assert room.table().view(SPECTATOR) == before.view(SPECTATOR)
    room.creative.do("undo_draft")
    after = room.table()
    assert socket.drain() == []
    assert (after.state.wrestlers, card(room), after.log()) == (before.state.wrestlers, (), before.log())
    assert after.offers_of(CREATIVE, "undo_draft") == []


def test_a_second_draft_uses_the_npws_that_the_first_signed(room):
    assert room.creative.ok("POST", "/book-it", seed=1)["new_npws"]
    assert room.creative.ok("POST", "/book-it", seed=1, replace=True)["new_npws"] == []


def test_undoing_a_draft_brings_back_the_card_it_replaced_and_keeps_what_was_booked_since(room):
    one, other, _ = room.table().state.wrestlers
    room.creative.do("plan", "match", sides=[[one], [other]], winner=one, notes="Mine")
    mine = card(room)
    room.creative.ok("POST", "/book-it", seed=1, replace=True)
    npw = next(each.id for each in room.table().state.wrestlers.values() if each.npw)
    room.creative.do("plan", "segment", who=[npw])
    room.creative.do("plan", "segment", who=[one], episode="2")
    since = card(room)[-2:]
    room.creative.do("undo_draft")
    assert set(card(room)) == {*mine, *since}
    assert npw in room.table().state.wrestlers


def test_a_draft_cannot_be_undone_late(room):
    room.creative.ok("POST", "/book-it", seed=1)
    (first,) = room.table().offers_of(CREATIVE, "undo_draft")
    room.creative.ok("POST", "/book-it", seed=2, replace=True)
    table = room.table()
    with pytest.raises(Refused):
        table.submit(CREATIVE, Command(first.id))
    table.do(CREATIVE, "start_episode")
    for offer in table.offers_of(CREATIVE, "waive"):
        table.submit(CREATIVE, Command(offer.id))
    assert table.offers_of(CREATIVE, "undo_draft")
    table.do(CREATIVE, "start", str(table.state.office.card[0].id))
    assert table.offers_of(CREATIVE, "undo_draft") == []


def test_replacing_the_card_remembers_who_is_absent(room):
    *present, absent = room.table().state.wrestlers
    room.creative.ok("POST", "/book-it", present=present)
    room.creative.ok("POST", "/book-it", replace=True)
    assert absent not in cast(room)
    room.creative.ok("POST", "/book-it", episode=2)
    assert absent in cast(room)


def test_someone_thought_absent_who_turns_up_is_booked(room):
    *present, late = room.table().state.wrestlers
    room.creative.ok("POST", "/book-it", present=present)
    room.creative.do("start_episode", absent=[])
    room.creative.ok("POST", "/book-it", replace=True)
    assert late in cast(room)


def test_one_undo_takes_back_a_quick_start_and_what_was_built_on_it(room):
    before = room.table().state
    room.creative.ok("POST", "/quick-start", players=5)
    table = room.table()
    made = [fact.wrestler.id for fact in table.entries[-1].facts if isinstance(fact, Signed)]
    table.do(CREATIVE, "add_player", name="Sam")
    sam = Seat("player", next(iter(table.state.players)))
    table.do(sam, "take_wrestler", made[0])
    table.do(CREATIVE, "save_team", "_new", name="The Firm", members=made[:2])
    table.do(CREATIVE, "drop_plan", str(table.state.office.card[0].id))
    assert table.offers_of(sam, "undo") == []
    (undo,) = table.offers_of(CREATIVE, "undo")
    assert undo.label == "Undo the quick start" and undo.warning
    table.submit(CREATIVE, Command(undo.id))
    assert replace(table.state, serial=before.serial, players={}) == before
    assert [line.text for line in table.log()][-2:] == ["Sam joins the table.", "Creative undoes the quick start."]
    assert table.offers_of(sam, "make_wrestler")
