import pytest

from kayfabe import CREATIVE, Command, Seat, Stale, WrongSeat
from tests.support.scenes import scene

AVA, BO, CY = Seat.of("ava"), Seat.of("bo"), Seat.of("cy")
MATCH = "{do: start_match, sides: [ava, bo], winner: bo, announcer: cy}"


def ring(*dice):
    return scene("{ava: {momentum: 1}, bo: {role: heel, momentum: 1}, cy: {}}", MATCH, dice=dice)


def test_undo_reopens_the_same_roll_and_a_late_put_over_lands():
    table = ring((4, 4))
    table.do(AVA, "move", "wrestling")
    table.do(AVA, "accept")
    table.do(AVA, "pick", "give")
    (undo,) = table.offers_of(CREATIVE, "undo")
    assert undo.label == "Undo the result of ava's Wrestling"
    table.do(CREATIVE, "undo")
    assert (table.state.roll.dice, table.state.roll.settled, table.state.match.control) == ((4, 4), False, "ava")
    table.do(CY, "put_over")
    table.do(AVA, "accept")
    table.do(AVA, "pick", "momentum")
    assert table.state.wrestlers["ava"].momentum == 3
    assert not any("Hand over" in line.text for line in table.log())


def test_taking_back_the_move_itself_keeps_its_dice_for_that_move():
    table = ring((1, 2), (6, 6))
    table.do(AVA, "move", "wrestling")
    table.do(AVA, "undo")
    assert table.state.prompt is None
    table.do(AVA, "move", "wrestling")
    assert table.state.roll.dice == (1, 2)


def test_undo_skips_prep_and_sheet_edits():
    table = ring()
    table.do(BO, "move", "interrupt")
    table.do(CREATIVE, "rebook", winner="ava")
    table.do(CREATIVE, "adjust", "bo", number="audience", by=1)
    table.do(CREATIVE, "save_notes", "ava", notes="Push her")
    table.do(BO, "undo")
    state = table.state
    assert (state.match.control, state.wrestlers["bo"].momentum) == ("ava", 1)
    assert (state.booked.winner, state.wrestlers["bo"].audience, state.office.notes) == ("ava", 3, {"ava": "Push her"})


def test_a_correction_to_a_number_stays_a_change_of_that_size():
    table = ring()
    table.do(BO, "move", "interrupt")
    table.do(CREATIVE, "adjust", "bo", number="momentum", by=2)
    table.do(CREATIVE, "undo")
    assert table.state.wrestlers["bo"].momentum == 3


def test_a_player_cannot_undo_once_someone_else_has_acted():
    table = ring()
    table.do(AVA, "move", "cheap_heat")
    table.do(BO, "move", "interrupt")
    with pytest.raises(WrongSeat, match="only your own move"):
        table.submit(AVA, Command("undo"))


def test_undoing_a_reveal_warns_and_seals_it_again():
    table = ring()
    table.do(CREATIVE, "reveal")
    assert "Everyone has seen" in table.offers_of(CREATIVE, "undo")[0].warning
    table.do(CREATIVE, "undo")
    assert table.view(AVA).show.match.finish is None


def test_a_double_tap_undoes_once_and_an_undone_prompt_cannot_be_answered():
    table = ring((4, 4))
    table.do(AVA, "move", "wrestling")
    table.do(AVA, "accept")
    pick, undo = table.offers_of(AVA, "pick")[0], table.offers_of(CREATIVE, "undo")[0]
    table.submit(CREATIVE, Command(undo.id))
    table.do(AVA, "accept")
    for seat, offer in ((CREATIVE, undo), (AVA, pick)):
        with pytest.raises(Stale):
            table.submit(seat, Command(offer.id))


def test_a_rebooking_of_an_undone_match_does_not_reach_the_one_before():
    table = ring()
    table.do(CREATIVE, "declare", winner="ava")
    table.do(CREATIVE, "start_now", "match", sides=["ava", "cy"], winner="ava")
    table.do(CREATIVE, "rebook", winner="cy")
    table.do(CREATIVE, "undo")
    table.do(CREATIVE, "undo")
    assert table.state.booked.winner == "bo"


def test_undo_brings_back_a_fired_wrestler_even_from_the_next_episode():
    table = scene("{ava: {audience: 0}, bo: {}}", "{do: end_episode}")
    table.do(CREATIVE, "undo")
    assert table.state.wrestlers["ava"].active
    table.do(CREATIVE, "end_episode")
    table.do(CREATIVE, "start_episode")
    table.do(CREATIVE, "undo")
    table.do(CREATIVE, "undo")
    assert table.state.wrestlers["ava"].active


def test_undoing_a_firing_never_leaves_a_player_with_two_wrestlers():
    table = scene("{ava: {audience: 0}, bo: {audience: 0}}")
    for name, who in (("Pat", "ava"), ("Sam", "bo")):
        table.do(CREATIVE, "add_player", name=name)
        table.do(CREATIVE, "assign_wrestler", wrestler=who, player=list(table.state.players)[-1])
    pat, sam = table.state.players
    table.do(CREATIVE, "end_episode")
    table.do(Seat("player", pat), "make_wrestler", "jobber", name="Newt")
    table.do(CREATIVE, "undo")
    assert {each.id: each.player for each in table.state.player_wrestlers()} == {"ava": None, "bo": sam, "newt": pat}


def test_a_player_cannot_shed_bad_dice_by_undoing_the_roll_before_too():
    table = ring((6, 6), (1, 1))
    table.do(AVA, "move", "work_the_audience")
    table.do(AVA, "accept")
    table.do(AVA, "move", "wrestling")
    table.do(AVA, "undo")
    table.do(AVA, "undo")
    table.do(AVA, "undo")
    table.do(AVA, "move", "wrestling")
    assert table.state.roll.dice == (1, 1)


@pytest.mark.parametrize("crowned", [False, True])
def test_undo_hides_a_surprise_again_unless_a_public_edit_names_them(crowned):
    table = scene("{ava: {}}")
    table.do(CREATIVE, "add_npw", name="Ghost", hidden=True)
    table.do(CREATIVE, "start_now", "segment", who=["ghost"])
    table.do(CREATIVE, "save_title", "_new", name="World", holders=["ghost" if crowned else "ava"])
    table.do(CREATIVE, "undo")
    assert ("ghost" in table.view(AVA).show.wrestlers) == crowned
