"""Creative changes one thing, and what depends on it stays sound."""

import pytest

from kayfabe import CREATIVE, Illegal, Malformed
from kayfabe.engine.model.match import Finish
from kayfabe.rules.checking import MOST_PACKS
from tests.support.show import BRICK, IVY, LUNA, Night


@pytest.fixture
def night():
    return Night()


def save_pack(night, key="ours", **sections):
    night.do("save_pack", pack={"id": key, "name": "Ours", "format": 1, **sections})


def test_a_name_is_taken_however_it_is_spelt_and_by_a_surprise_too(night):
    night.do("add_npw", name="O'Neil")
    night.do("add_npw", name="Ghost", hidden=True)
    for name in ("o’neil", "GHOST"):
        with pytest.raises(Illegal, match="already a wrestler"):
            night.do("add_npw", name=name)
        with pytest.raises(Illegal, match="already a wrestler"):
            night.do("edit_wrestler", LUNA, name=name)


def test_a_player_who_shares_a_surprises_name_learns_nothing_and_both_can_be_edited(night):
    night.do("add_npw", name="Ghost", hidden=True)
    night.play(LUNA, "edit_profile", name="Ghost")
    night.do("edit_wrestler", "ghost", pronouns="it")
    night.match("ghost", BRICK)
    night.play(LUNA, "edit_profile", pronouns="she")
    assert [night.state.wrestlers[who].pronouns for who in ("ghost", LUNA)] == ["it", "she"]


def test_a_wrestler_whose_name_was_reused_is_renamed_before_coming_back(night):
    night.do("release", "kid_comet")
    night.do("add_npw", name="Kid Comet")
    with pytest.raises(Illegal, match="Rename one"):
        night.do("rehire", "kid_comet")
    night.do("edit_wrestler", "kid_comet", name="Old Comet")
    night.do("rehire", "kid_comet")
    assert night.state.wrestlers["kid_comet"].active


def test_saving_a_sheet_keeps_every_move_that_its_gimmick_came_with(night):
    special = {"name": "Special", "kind": "granted", "result": {"text": "It works."}}
    save_pack(night, moves={"special": special}, gimmicks={"oddity": {"name": "Oddity", "moves": ["special"]}})
    night.do("make_wrestler", "oddity", name="Odd")
    night.do("edit_wrestler", "odd", pronouns="they")
    assert night.state.wrestlers["odd"].moves == ("special",)


def stand_in(night):
    night.do("edit_wrestler", LUNA, away=1)
    night.do("start_episode")
    night.play(LUNA, "take_wrestler", "kid_comet")
    return night.state.wrestlers[LUNA].player


def test_a_second_stand_in_does_not_cost_a_player_their_own_wrestler(night):
    player = stand_in(night)
    night.do("assign_wrestler", wrestler="the_auditor", player=player)
    assert night.state.wrestler_of(player) == "the_auditor"
    night.do("end_episode")
    assert night.state.wrestler_of(player) == LUNA
    assert night.state.wrestlers["kid_comet"].npw and night.state.wrestlers["the_auditor"].npw


def test_a_stand_in_who_was_let_go_comes_back_as_an_npw(night):
    player = stand_in(night)
    night.do("release", "kid_comet")
    night.do("end_episode")
    night.do("rehire", "kid_comet")
    assert (night.state.wrestlers["kid_comet"].npw, night.state.wrestler_of(player)) == (True, LUNA)


def test_a_retired_title_cannot_be_won(night):
    night.do("plan", "match", sides=[[LUNA], [IVY]], title="iron_crown")
    night.match(LUNA, BRICK, title="iron_crown")
    with pytest.raises(Illegal, match="at stake right now"):
        night.do("save_title", "iron_crown", retired=True)
    night.do("call_off")
    night.do("save_title", "iron_crown", retired=True)
    night.do("start")
    assert night.state.match.title is None


STAKES_AND_METHODS = pytest.mark.parametrize(
    ("before", "booked", "after", "method"),
    [([], None, ["casket"], "casket"), (["casket"], None, [], "pinfall"), ([], "dq", ["casket"], "dq")],
)


@STAKES_AND_METHODS
def test_the_usual_method_follows_the_stakes_before_the_bell(night, before, booked, after, method):
    night.match(LUNA, BRICK, bell=False, winner=LUNA, method=booked, stakes=before)
    night.do("change_terms", stakes=after)
    assert night.state.booked == Finish(LUNA, method)


@STAKES_AND_METHODS
def test_the_usual_method_follows_the_stakes_on_the_card(night, before, booked, after, method):
    night.do("plan", "match", sides=[[LUNA], [BRICK]], winner=LUNA, method=booked, stakes=before)
    night.do("edit_plan", stakes=after)
    assert night.state.office.card[0].finishes == (Finish(LUNA, method),)


def test_house_rules_count_toward_the_limit_on_packs(night):
    for number in range(MOST_PACKS):
        save_pack(night, f"pack_{number}")
    with pytest.raises(Malformed, match="can hold 40 packs"):
        night.do("label_stats", real="Nerve")


def test_no_roll_is_called_for_once_a_pack_has_taken_the_dice_from_it(night):
    save_pack(night, moves={"plain_roll": {"name": "Plain", "kind": "granted", "result": {"text": "It works."}}})
    night.do("start_episode")
    assert night.table.offers_of(CREATIVE, "call_roll") == []


def test_the_log_counts_advances(night):
    night.do("adjust", LUNA, number="advances", by=2)
    assert night.table.log()[-1].text == "Luna Voltage earns 2 Advances."
