"""Slips and second thoughts at Creative's desk cost nothing that was not asked for."""

import pytest

from kayfabe import CREATIVE, Illegal, Seat
from tests.support.scenes import scene

AVA = Seat.of("ava")


def champion(*dice, ava="{}"):
    table = scene(f"{{ava: {ava}, bo: {{role: heel}}, cy: {{}}}}", dice=dice)
    table.do(CREATIVE, "save_title", "_new", name="World Title", holders=["ava"])
    return table


def offer(table, action, item="", seat=CREATIVE):
    return table.offers_of(seat, action, item=item)[0]


@pytest.mark.parametrize("accepted", [False, True])
def test_cancelling_champions_advantage_lets_the_match_go_on(accepted):
    table = champion((3, 3))
    table.do(CREATIVE, "start_now", "match", sides=["ava", "bo"], title="world_title", winner="bo")
    table.do(CREATIVE, "ring_bell")
    table.do(AVA, "move", "champions_advantage")
    if accepted:
        table.do(AVA, "accept")
    table.do(CREATIVE, "cancel")
    assert (table.state.result, table.state.match.decided, table.state.booked.winner) == (None, None, "bo")
    table.do(CREATIVE, "declare", winner="bo", method="pinfall")
    assert table.state.titles["world_title"].holders == ("bo",)


def test_waiving_over_skips_the_roll_and_keeps_its_momentum():
    table = scene("{ava: {audience: 4}, bo: {}}", "{do: end_episode}")
    table.do(CREATIVE, "start_episode")
    starting = table.state.wrestlers["ava"].momentum
    assert "Momentum" in offer(table, "waive").hint
    table.do(CREATIVE, "waive", "over")
    assert (table.state.wrestlers["ava"].momentum, table.state.episode.phase) == (starting + 2, "live")
    table.do(CREATIVE, "undo")
    assert table.state.wrestlers["ava"].momentum == starting


def test_a_second_holder_does_not_make_a_singles_title_a_tag_title():
    table = champion()
    with pytest.raises(Illegal, match="singles title"):
        table.do(CREATIVE, "save_title", "world_title", holders=["ava", "bo"])
    table.do(CREATIVE, "save_title", "world_title", holders=["ava", "bo"], tag=True)
    table.do(CREATIVE, "save_title", "_new", name="Duos", holders=["bo", "cy"])
    assert [title.tag for title in table.state.titles.values()] == [True, True]


def test_every_way_that_a_champion_can_go_says_that_the_title_is_vacated():
    table = champion(ava="{audience: 0, advances: 1}")
    table.do(CREATIVE, "edit_wrestler", "ava", advances_spent=3)
    assert "vacates the World Title" in offer(table, "release", "ava").warning
    assert "vacates the World Title" in offer(table, "advance", "retire", AVA).warning
    assert "vacates the World Title" in offer(table, "end_episode").hint
    assert not offer(table, "release", "bo").warning


@pytest.mark.parametrize(
    ("action", "item", "made", "name", "edit"),
    [
        ("plan", "match", {"sides": ["ava", "bo"], "winner": "bo", "control": "bo"}, "sides", {"label": "Opener"}),
        ("plan", "segment", {"who": ["ava", "bo"]}, "who", {"label": "Opener"}),
        ("save_storyline", "new", {"name": "Grudge", "who": ["ava", "bo"]}, "who", {"notes": "Slow"}),
        ("save_team", "_new", {"name": "Pals", "members": ["ava", "bo"]}, "members", {"stable": True}),
        ("edit_wrestler", "ava", {"client": "bo"}, "client", {"home_town": "Erie"}),
    ],
)
def test_a_form_still_names_someone_who_was_fired_and_can_be_saved(action, item, made, name, edit):
    table = champion()
    table.do(CREATIVE, action, item, **made)
    action = action.replace("plan", "edit_plan")
    item = next(each.item for each in table.offers_of(CREATIVE, action) if each.edits)
    before = {field.name: field.default for field in offer(table, action, item).fields}
    table.do(CREATIVE, "release", "bo", status="fired")
    assert ("bo", "Fired") in [(each.label, each.hint) for each in offer(table, action, item).field(name).choices]
    table.do(CREATIVE, action, item, **edit)
    assert {field.name: field.default for field in offer(table, action, item).fields} == before | edit


def test_someone_who_was_fired_cannot_be_booked_afresh_or_put_on_screen():
    table = champion()
    table.do(CREATIVE, "plan", "match", sides=["ava", "bo"])
    table.do(CREATIVE, "release", "bo")
    assert offer(table, "start").why_not == "bo is not with the promotion."
    with pytest.raises(Illegal, match="not on offer"):
        table.do(CREATIVE, "plan", "match", sides=["ava", "bo"])
    table.do(CREATIVE, "edit_plan", sides=["ava", "cy"])
    table.do(CREATIVE, "start")
