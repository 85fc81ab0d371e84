"""Illegal, stale and malformed commands, and moves that are interrupted by a restart or an edit."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kayfabe import CREATIVE, SPECTATOR, Command, Illegal, Malformed, Refused, Seat, Stale, Table, WrongSeat
from kayfabe.engine.actions.registry import action
from kayfabe.engine.chance import system_dice
from kayfabe.engine.history.facts import Entry
from kayfabe.engine.table import Snapshot
from tests.support.scenes import scene

AVA, BO, CY = Seat.of("ava"), Seat.of("bo"), Seat.of("cy")
CAST = "{ava: {momentum: 1}, bo: {role: heel, momentum: 1}, cy: {momentum: 1}}"


def picking():
    table = scene(CAST, "{do: start_match, sides: [ava, bo], winner: bo}", dice=[(4, 4)])
    table.do(AVA, "move", "wrestling")
    table.do(AVA, "accept")
    return table, table.offers_of(AVA, "pick")[0].id


@pytest.mark.parametrize(
    ("seat", "command", "kind", "reason"),
    [
        (BO, lambda pick: Command(pick), WrongSeat, "Waiting for ava to pick"),
        (SPECTATOR, lambda pick: Command(pick), WrongSeat, "You are watching"),
        (BO, lambda pick: Command(pick, act_for="ava"), WrongSeat, "Only Creative"),
        (AVA, lambda pick: Command("reveal"), WrongSeat, "Only Creative"),
        (AVA, lambda pick: Command("pick:1:keep"), Stale, "has passed"),
        (AVA, lambda pick: Command("move:cheap_heat:ava"), Illegal, "in progress"),
        (AVA, lambda pick: Command("move:cheap_heat:bo"), Illegal, "another wrestler's"),
        (AVA, lambda pick: Command("piledriver"), Malformed, "no such command"),
        (AVA, lambda pick: Command(pick, {"spend": 1}), Malformed, "does not ask for “spend”"),
        (AVA, lambda pick: Command(pick, {"line": "x" * 300}), Malformed, "too long"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(seat, command, kind, reason):
    table, pick = picking()
    before, seq = table.state, table.seq
    with pytest.raises(kind, match=reason):
        table.submit(seat, command(pick))
    assert (table.state, table.seq) == (before, seq)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()) | st.sampled_from(["ava", "bo"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.data())
def test_junk_in_any_field_is_refused_or_storable(data):
    table = scene(CAST)
    offer = data.draw(st.sampled_from([each for each in table.offers(CREATIVE) if each.fields]))
    args = data.draw(st.dictionaries(st.sampled_from([field.name for field in offer.fields]), JUNK, max_size=3))
    try:
        entry = table.submit(CREATIVE, Command(offer.id, args))
    except Refused as refusal:
        assert str(refusal).encode()
    else:
        stored = msgspec.json.decode(msgspec.json.encode(entry), type=Entry)
        assert Table([stored], snapshot=table.snapshot).state == table.state


def test_an_unrelated_action_does_not_spoil_an_answer():
    table, pick = picking()
    table.do(CY, "say", line="Come on!")
    table.do(CREATIVE, "give_mic", "cy")
    table.submit(AVA, Command(pick))
    assert table.state.prompt is None


def test_two_interrupts_at_once_charge_one_player():
    table = scene(CAST, "{do: start_match, sides: [ava, bo, cy], winner: bo}")
    first, second = (next(o for o in table.offers(seat, "moves") if o.item == "interrupt") for seat in (BO, CY))
    table.submit(BO, Command(first.id))
    with pytest.raises(Stale, match="not charged"):
        table.submit(CY, Command(second.id))
    assert [table.state.wrestlers[who].momentum for who in ("bo", "cy")] == [0, 1]


def test_three_stipulations_and_a_run_in_survive_a_restart_in_the_middle_of_a_prompt():
    table = scene(
        CAST,
        "{do: start_match, sides: [ava, bo], stipulations: [mountevans, straight, two_of_three]}",
        "{do: wrestling, by: ava, dice: [5, 5], pick: [go_for_victory]}",
        dice=[(3, 3)],
    )
    table.do(CY, "move", "run_in", target="bo")
    table.do(CY, "accept")
    stored = msgspec.json.encode(table.entries)
    reopened = Table(msgspec.json.decode(stored, type=list[Entry]), snapshot=Snapshot(0, table.snapshot.state))
    assert reopened.offers(BO) == table.offers(BO)
    reopened.do(BO, "pick", "later_match")
    assert reopened.view(BO).show.waiting.kind == "kick_out"
    reopened.do(BO, "pass")
    assert reopened.state.match.falls_won("ava") == 1


def test_someone_who_leaves_passes_their_prompts_and_the_mic_to_creative():
    table, _ = picking()
    table.do(CREATIVE, "give_mic", "cy")
    table.do(AVA, "leave")
    table.do(CY, "leave")
    show = table.view(CREATIVE).show
    assert (show.waiting.who, show.waiting.creative, show.match.announcer) == ((), True, None)


def test_typed_dice_are_marked_in_the_log():
    table = scene(CAST, "{do: cut_a_promo, by: ava, dice: [1, 2]}", top="settings: {physical_dice: true}")
    assert any("rolls 1 and 2 on their own dice" in line.text for line in table.log())


def test_the_system_dice_show_every_face():
    assert {die for _ in range(300) for die in system_dice()} == {1, 2, 3, 4, 5, 6}


def test_a_result_written_to_the_roller_says_whom_it_means():
    table = scene(CAST, "{do: start_match, sides: [ava, bo]}", "{do: work_real_stiff, by: ava, dice: [1, 1]}")
    assert "To ava: You come off worse." in [line.text for line in table.log()]


def test_the_cooling_list_leaves_out_whoever_has_left():
    table = scene("{ava: {heat: {bo: 2, cy: 2}}, bo: {}, cy: {}}")
    table.do(CREATIVE, "release", "cy")
    (offer,) = table.offers_of(CREATIVE, "end_episode")
    assert [choice.id for choice in offer.field("cooling").choices] == ["ava>bo"]
    table.do(CREATIVE, "end_episode")
    assert table.state.wrestlers["ava"].heat == {"bo": 1, "cy": 1}


def test_two_actions_cannot_have_one_name():
    with pytest.raises(ValueError, match="already an action called 'say'"):
        action("say", "show", "anyone", lambda state, seat: ())(print)
