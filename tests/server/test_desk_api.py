import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from kayfabe.engine.model.seats import CREATIVE, Seat
from tests.support import ringside
from tests.support.promotions import big_promotion
from tests.support.show import Night


@pytest.fixture
def room(server):
    return server.seed(big_promotion(4, 0)[1])


def card(room):
    return room.table().state.office.card


def test_book_it_drafts_a_card_that_no_player_hears_of(room):
    socket = room.join("Sam").watch()
    room.creative.ok("POST", "/npws", hidden=True)
    socket.drain()
    answer = room.creative.ok("POST", "/book-it", seed=1)
    assert answer == {"segments": len(card(room)), "new_npws": []}
    assert len(card(room)) == 6
    assert socket.drain() == []


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({}, "Everyone is booked already"),
        ({"replace": True, "present": []}, "at least one player's wrestler"),
        ({"replace": True, "present": ["nobody"]}, "no wrestler with the id “nobody”"),
        ({"replace": True, "episode": 7}, "Only Episodes 1 and 2"),
    ],
)
def test_a_draft_that_cannot_be_made_says_why_and_keeps_the_card(room, body, reason):
    room.creative.ok("POST", "/book-it")
    before = card(room)
    assert reason in room.creative.call("POST", "/book-it", **body).json()["reason"]
    assert card(room) == before


def test_the_check_explains_a_conflict_and_counts_falls_without_saving(room):
    one, other = list(room.table().state.wrestlers)[:2]

    def check(*stipulations):
        args = {"sides": [[one], [other]], "stipulations": stipulations}
        return room.creative.ok("POST", "/booking-check", offer="plan:match", args=args)

    assert check("two_of_three") == {"problem": None, "warnings": ["No winner is booked yet."], "falls": 3}
    assert check("straight")["falls"] == 0
    assert "Straight and Spotfest cannot be combined" in check("straight", "spotfest")["problem"]
    assert card(room) == ()


def test_the_desk_is_creatives_alone(room):
    player = room.join("Sam")
    for path in ("/book-it", "/npws"):
        assert player.call("POST", path).status_code == 403
    assert player.call("POST", "/booking-check", offer="plan:match").status_code == 403
    assert player.call("DELETE", "/promotion", name="Rust Belt Wrestling").status_code == 403
    assert {player.get(page).status_code for page in ("desk", "data/booking/plan?item=match")} == {403}


def test_deleting_the_promotion_takes_its_name(room, server):
    assert "Nothing was deleted" in room.creative.call("DELETE", "/promotion", name="Rust").json()["reason"]
    assert server.folder.has(room.code)
    assert room.creative.ok("DELETE", "/promotion", name=" rust belt wrestling") == {"go": "/"}
    assert not server.folder.has(room.code)


def test_a_host_can_delete_it_too(server):
    table, entries = big_promotion(1, 0)
    table.do(CREATIVE, "add_player", name="Sam")
    host = Seat("player", player=next(iter(table.state.players)), host=True)
    room = server.seed(entries, founder=host)
    room.seat(host).ok("DELETE", "/promotion", name="Rust Belt Wrestling")
    assert not server.folder.has(room.code)


def test_two_drafts_at_once_do_not_book_everyone_twice(server):
    room = server.seed(Night().table)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: room.creative.call("POST", "/book-it", seed=1), range(4)))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


def test_an_owed_match_outlasts_the_opponent_but_not_the_wrestler_it_is_owed_to(server):
    night = ringside.Night()
    face, heel = night.ids
    night.creative("start_now", "segment", who=[face, heel])
    night.do(face, "move", "cut_a_promo", target=heel)
    night.do(face, "accept")
    night.do(face, "pick", "book_match")
    room = night.open(server)
    (owed,) = room.table().state.office.todos
    assert (owed.who, owed.against) == (face, heel)

    room.creative.do("release", heel, status="fired")
    (todo,) = room.creative.screen("creative")["screen"]["todos"]["urgent"]
    assert todo["remedy"]["args"]["sides"] == [[face]]
    (debt,) = room.creative.screen("desk")["screen"]["reminders"]["debts"]
    assert debt["args"]["sides"] == [[face]]
    room.creative.do("release", face, status="fired")
    assert room.table().state.office.todos == ()
    room.creative.do("undo")
    assert room.table().state.office.todos == (owed,)


@pytest.mark.parametrize("stipulations", [[], ["regal_wrangle"]])
def test_the_card_seals_an_order_of_entry_only_if_there_is_one(room, stipulations):
    room.creative.do("plan", "match", sides=list(room.table().state.wrestlers), stipulations=stipulations)
    (row,) = room.creative.screen("desk")["screen"]["card"]["rows"].values()
    assert row["staggered"] == bool(stipulations)


def test_the_booking_form_is_sealed_once_it_holds_a_finish(room):
    one, other = list(room.table().state.wrestlers)[:2]
    room.creative.do("plan", "match", sides=[one, other], stipulations=["two_of_three"])
    address = f"data/booking/edit_plan?item={card(room)[0].id}"
    form = room.creative.get(address).json()
    assert (form["sealed"], form["falls"], form["offer"]["edits"]) == (False, 3, True)
    room.creative.do("edit_plan", winner=one)
    assert room.creative.get(address).json()["sealed"]
    room.creative.do("drop_plan")
    assert room.creative.get(address).status_code == 409
    assert room.creative.get("data/booking/add_npw").status_code == 404


def test_the_desk_shows_who_is_at_the_door(room):
    sam, desk = room.join("Sam"), room.creative.watch("desk")
    assert desk.until("snapshot")["snapshot"]["screen"]["claims"] == []
    room.spectator.ok("POST", "/claims", player=sam.player)
    assert "/screen/claims" in json.dumps(desk.drain())
    (claim,) = room.creative.screen("desk")["screen"]["claims"]
    assert claim["member"]["name"] == "Sam"


def test_one_number_changed_among_300_wrestlers_sends_the_desk_under_5_kb(server):
    table, entries = big_promotion(20, 0)
    players = list(table.state.wrestlers)
    for number in range(280):
        table.do(CREATIVE, "add_npw", name=f"Local Talent {number}")
    for at in range(0, 20, 2):
        table.do(CREATIVE, "save_storyline", "new", name=f"Feud {at}", who=players[at : at + 2])
        table.do(CREATIVE, "plan", "match", sides=players[at : at + 2], winner=players[at])
    room = server.seed(entries)
    desk = room.creative.watch("desk")
    assert len(desk.until("snapshot")["snapshot"]["show"]["people"]) == 300
    # This also lifts the last storyline to the top.
    offer = table.offers_of(CREATIVE, "adjust", item=players[-1])[0]
    room.creative.ok("POST", "/commands", offer=offer.id, args={"number": "audience", "by": 2})
    sent = json.dumps(desk.drain(), separators=(",", ":"))
    assert f"/show/people/{players[-1]}/audience" in sent
    assert len(sent) < 5000
