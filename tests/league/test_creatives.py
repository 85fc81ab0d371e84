"""More than one Creative, in the engine."""

from random import Random

import msgspec
import pytest

from kayfabe.booking.drafting import draft
from kayfabe.engine.errors import Refused, WrongSeat
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.transfer.promotions import read_export
from tests.support.creatives import HIDDEN, MARKERS, Circuit, under_way
from tests.support.show import BRICK, DUTCH, IVY, LUNA
from tests.transfer.test_promotions import exported


@pytest.fixture
def night(tmp_path):
    """Whatever a test leaves must survive being stored."""
    night = Circuit()
    yield night
    assert read_export(exported(tmp_path / "league.db", night.entries)).state == night.state


def told(night, seat):
    return msgspec.json.encode((night.table.view(seat), night.table.offers(seat))).decode()


def finish(night, seat, winner):
    night.by(seat, "declare", winner=winner, method="pinfall")
    assert night.state.match is None


@pytest.mark.parametrize("author", ["founder", "ana"])
def test_nothing_that_another_creative_sees_or_is_refused_depends_on_a_secret(author):
    twins = marked, _ = under_way(author), under_way(author, marked=False)
    own = marked.ana if author == "ana" else CREATIVE
    assert [kind for kind, marker in MARKERS.items() if marker not in told(marked, own)] == []
    tries = [Command(offer.id) for offer in marked.table.offers(own)]
    tries += [Command("plan:match", {"sides": [[LUNA], [HIDDEN]]}), Command("ask_cash_in:1", act_for=IVY)]

    def outcome(night, seat, command):
        try:
            return night.table.decide(seat, command).entry.action
        except Refused as refusal:
            return str(refusal)

    for seat in {CREATIVE, marked.ben} - {own}:
        assert told(twins[0], seat) == told(twins[1], seat)
        assert "zqx" not in told(marked, seat).lower()
        for command in tries:
            assert outcome(twins[0], seat, command) == outcome(twins[1], seat, command)


def test_only_the_nights_creative_runs_it(night):
    night.give(2, night.ana)
    night.give(3, night.ben)
    match = night.plan(night.ana, IVY, DUTCH, winner=DUTCH)
    for other in (CREATIVE, night.ben):
        with pytest.raises(WrongSeat, match="Ana is Creative for Episode 2"):
            night.by(other, "start_episode")
    night.by(night.ana, "start_episode")
    night.by(night.ana, "start", match)
    night.by(night.ana, "ring_bell")
    assert night.table.view(night.ana).booked.winner == DUTCH
    for other in (CREATIVE, night.ben):
        assert night.table.view(other).booked is None
        assert not night.table.offers(other, "prompt", "moves", "show", "todo")
        assert not night.table.offers_of(other, "creative_move")
        night.plan(other, LUNA, BRICK)
    with pytest.raises(WrongSeat, match="Only the regular Creative"):
        night.by(night.ana, "assign_night", 4, player=night.ana.guest)
    assert [[plan.episode for plan in night.office(x).card] for x in (night.ana, night.ben, CREATIVE)] == [
        [2],
        [3],
        [4],
    ]


def test_a_night_ends_and_is_undone_with_everyones_later_prep_intact(night):
    night.give(2, night.ana)
    night.by(night.ana, "save_notes", IVY, notes="Ana's")
    night.by(night.ana, "start_episode")
    night.by(night.ana, "end_episode")
    with pytest.raises(WrongSeat, match="not the Creative of any show"):
        night.by(night.ana, "save_notes", IVY, notes="Late")
    night.do("save_notes", IVY, notes="The founder's")
    night.do("undo")
    assert (night.office(night.ana).notes, night.office(CREATIVE).notes) == ({IVY: "Ana's"}, {IVY: "The founder's"})
    assert not night.table.offers_of(CREATIVE, "undo")
    night.by(night.ana, "end_episode")
    night.do("start_episode")


def test_plans_wait_while_their_night_is_anothers_and_an_announced_match_passes_on_without_its_finish(night):
    night.scheme(CREATIVE)
    before = night.office(CREATIVE).card
    for _ in range(2):
        night.give(5, night.ana)
    assert {plan.episode for plan in night.office(CREATIVE).card} == {2}
    night.by(night.ana, "inherit_match")
    (plan,) = night.office(night.ana).card
    assert (plan.sides, plan.finishes, plan.notes) == (((BRICK,), (LUNA,)), (), "")
    assert not night.table.offers_of(night.ana, "inherit_match") + night.table.offers_of(night.ana, "announce")
    night.give(5, CREATIVE)
    assert night.office(CREATIVE).card == before


@pytest.mark.parametrize("removed", [False, True])
def test_taking_over_in_mid_match_brings_that_match_and_nothing_else(removed):
    night = under_way("ana")
    if removed:
        night.do("remove_player", player=night.ana.guest)
    else:
        night.give(2, CREATIVE)
    assert night.table.view(CREATIVE).booked.winner == BRICK
    assert [kind for kind, marker in MARKERS.items() if marker in told(night, CREATIVE)] == ["npw"]
    night.do("enter", HIDDEN)
    assert not night.state.wrestlers[HIDDEN].hidden
    assert removed or night.table.view(night.ana).booked is None
    while night.state.match:
        assert night.table.view(CREATIVE).booked.winner == BRICK
        night.do("undo")
    assert "zqx" not in told(night, CREATIVE).lower()


def test_what_is_owed_passes_to_whoever_books_next(night):
    night.give(3, night.ana)
    night.match(LUNA, BRICK, stakes=["mask"])
    finish(night, CREATIVE, LUNA)
    (owed,) = night.office(CREATIVE).todos
    night.do("keep", str(owed.id))
    assert not night.office(night.ana).todos
    night.do("end_episode")
    night.settle()
    assert ([todo.id for todo in night.office(night.ana).todos], night.office(CREATIVE).todos) == ([owed.id], ())


def test_two_creatives_can_sign_one_name_in_secret(night):
    night.give(2, night.ana)
    for seat in (CREATIVE, night.ana):
        night.by(seat, "add_npw", name="Mr Fog", hidden=True)
    (hers,) = night.office(night.ana).signed
    night.by(night.ana, "start_episode")
    night.by(night.ana, "start_now", "segment", who=[hers])
    assert [night.state.name(who) for who in (hers, "mr_fog")] == ["Mr Fog", "Mr Fog 2"]
    night.plan(CREATIVE, LUNA, hers)
    night.by(night.ana, "undo")
    assert hers in night.table.view(CREATIVE).roster, "Undo hid someone whom the founder has since booked."


def test_a_guests_draft_is_their_own_and_spares_what_another_has_announced(night):
    night.give(2, night.ana)
    night.do("announce", str(night.plan(CREATIVE, LUNA, BRICK, title="iron_crown", episode="6")))
    before = told(night, CREATIVE)
    for seed in range(4):
        night.table.submit(night.ana, draft(night.table, Random(seed), seat=night.ana))
        card = night.office(night.ana).card
        assert card and not any(plan.title or {*plan.sides} == {(LUNA,), (BRICK,)} for plan in card)
        assert told(night, CREATIVE) == before
        night.by(night.ana, "undo_draft")
    assert not any(each.hidden for each in night.state.wrestlers.values())


def test_one_creatives_result_fills_a_place_on_anothers_card(night):
    night.give(2, night.ana)
    night.do("save_tournament", "new", name="The Cup", entrants=[[LUNA], [IVY], [DUTCH]])
    (cup,) = night.state.league.tournaments
    night.do("plan_next", f"{cup}-1")
    night.by(night.ana, "plan_next", f"{cup}-3")
    night.by(night.ana, "start_episode")
    night.by(night.ana, "start")
    night.by(night.ana, "ring_bell")
    finish(night, night.ana, DUTCH)
    assert night.office(CREATIVE).card[0].sides == ((LUNA,), (DUTCH,))


def test_a_guest_can_undo_the_end_of_their_own_night_and_no_other(night):
    for episode in (2, 3):
        night.give(episode, night.ana)
    assert not night.table.offers_of(night.ana, "undo")
    with pytest.raises(WrongSeat, match="another Creative's"):
        night.table.submit(night.ana, Command(night.table.offers_of(CREATIVE, "undo")[0].id))
    for action in ("start_episode", "end_episode", "undo"):
        night.by(night.ana, action)
    assert night.state.episode.on_air


def test_a_shared_reservation_binds_every_creatives_draft(night):
    night.give(2, night.ana)
    night.do("hold", "title", title="iron_crown", shared=True)
    night.do("hold", "apart", who=[LUNA, BRICK], shared=True)
    assert len(night.office(night.ana).others_holds) == 2 and not night.table.offers_of(night.ana, "release_hold")
    for seed in range(4):
        night.table.submit(night.ana, draft(night.table, Random(seed), seat=night.ana))
        matches = [plan for plan in night.office(night.ana).card if plan.sides]
        assert matches and not any(plan.title or {LUNA, BRICK} <= {*plan.cast} for plan in matches)
        night.by(night.ana, "undo_draft")
    night.do("add_npw", name="Mr Fog", hidden=True)
    with pytest.raises(Refused, match="Nobody else knows of Mr Fog"):
        night.do("hold", "apart", who=[LUNA, "mr_fog"], shared=True)
    night.by(night.ana, "save_title", "iron_crown", retired=True)
    assert [each.title for each in night.office(CREATIVE).holds] == [None]


def test_a_moved_show_keeps_its_creative_and_a_guest_moves_only_their_own(night):
    night.give(3, night.ana)
    night.plan(night.ana, IVY, DUTCH)
    with pytest.raises(Refused, match="Episode 4 is not yours"):
        night.by(night.ana, "list_show", 3, episode=4)
    night.do("list_show", "3", episode=2)
    night.by(night.ana, "start_episode")
    night.by(night.ana, "start")
    assert night.state.match.sides == ((IVY,), (DUTCH,))
