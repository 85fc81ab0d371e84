"""Creative's offers mark whatever a client should cover, and a surprise stays one when it is substituted."""

import msgspec
import pytest
from msgspec.structs import replace

from kayfabe import CREATIVE, SPECTATOR, Seat
from kayfabe.engine.model.match import Finish
from tests.support.scenes import scene

GUEST = "mystery_guest"


def wrangle(*late, **terms):
    table = scene("{ava: {}, bo: {}, cy: {}, rex: {npw: true}}")
    table.do(CREATIVE, "add_npw", name="Mystery Guest", hidden=True)
    table.do(CREATIVE, "start_now", "match", sides=["ava", "bo", *late], stipulations=["regal_wrangle"], **terms)
    table.do(CREATIVE, "ring_bell")
    return table


def known(table):
    seen = [[table.view(seat), table.offers(seat)] for seat in (SPECTATOR, Seat.of("ava"))]
    return b"ystery" in msgspec.json.encode([seen, table.log()])


def uncovered(offer):
    """The words that a client would show of an offer, after covering all that is marked."""
    if offer.secret:
        return ""
    shown = [choice for field in offer.fields for choice in field.choices if not choice.secret]
    return repr(replace(offer, fields=())) + repr([field.default for field in offer.fields]) + repr(shown)


@pytest.mark.parametrize("moment", ["in the wings", "yet to enter", "between matches"])
def test_no_offer_shows_a_secret_without_marking_it(moment):
    table = wrangle("cy", GUEST, winner=GUEST) if moment == "yet to enter" else wrangle("cy")
    for who in ("ava", GUEST):
        table.do(CREATIVE, "add_idea", who, text="A mystery letter")
    table.do(CREATIVE, "save_notes", "ava", notes="A mystery illness")
    table.do(CREATIVE, "save_storyline", "new", name="The feud", who=["ava"], notes="A mystery backer")
    table.do(CREATIVE, "plan", "match", sides=["ava", GUEST])
    table.do(CREATIVE, "plan", "segment", who=["ava"], notes="A mystery caller")
    if moment == "between matches":
        table.do(CREATIVE, "declare", winner="ava")
    assert [offer.id for offer in table.offers(CREATIVE) if "ystery" in uncovered(offer)] == []
    assert not table.offers_of(CREATIVE, "edit_wrestler", item="ava")[0].secret


def test_a_form_that_holds_the_sealed_finish_is_marked_until_the_reveal():
    table = wrangle("cy", winner="ava")
    assert table.offers_of(CREATIVE, "rebook")[0].secret
    table.do(CREATIVE, "reveal")
    assert not table.offers_of(CREATIVE, "rebook")[0].secret


def test_a_surprise_takes_a_waiting_entrants_place_and_booking_unseen():
    table = wrangle("cy", "rex", winner="cy")
    table.do(CREATIVE, "substitute", out="cy", substitute=GUEST)
    assert (known(table), table.state.match.to_come) == (False, 2)
    assert table.state.booked == Finish(GUEST, "elimination")
    assert [offer.item for offer in table.offers_of(CREATIVE, "enter")] == [GUEST, "rex"]
    table.do(CREATIVE, "enter", GUEST)
    assert known(table) and table.state.match.has_in_ring(GUEST)


def test_a_revealed_win_that_passes_to_a_surprise_is_sealed_again():
    table = wrangle("cy", winner="cy")
    table.do(CREATIVE, "reveal")
    table.do(CREATIVE, "substitute", out="cy", substitute=GUEST)
    assert (known(table), table.state.match.finish, table.state.booked.winner) == (False, None, GUEST)


def test_any_substitute_keeps_the_place_in_the_order():
    table = wrangle("cy", GUEST)
    table.do(CREATIVE, "substitute", out="cy", substitute="rex")
    assert [offer.item for offer in table.offers_of(CREATIVE, "enter")] == ["rex", GUEST]


def test_a_surprise_who_replaces_someone_in_the_ring_is_seen():
    table = wrangle("cy")
    table.do(CREATIVE, "substitute", out="bo", substitute=GUEST)
    assert known(table) and table.state.match.in_ring == ("ava", GUEST)


def test_a_short_name_is_not_found_inside_other_words():
    table = scene("{ava: {}}")
    table.do(CREATIVE, "add_npw", name="Ed", hidden=True)
    assert {offer.item: offer.secret for offer in table.offers_of(CREATIVE, "edit_wrestler")} == {
        "ava": False,
        "ed": True,
    }
