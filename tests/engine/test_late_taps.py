"""A tap that arrives after the show has moved on is stale. One that is only a little late counts."""

import pytest

from kayfabe import CREATIVE, Command, Refused, Seat, Stale
from tests.support.scenes import scene

AVA, CY = Seat.of("ava"), Seat.of("cy")
CAST = "{ava: {momentum: 2}, bo: {role: heel}, cy: {}, di: {}}"


def start_match(table, **terms):
    table.do(CREATIVE, "start_now", "match", sides=["ava", "bo"], winner="bo", announcer="cy", **terms)
    table.do(CREATIVE, "ring_bell", control="ava")


def tap(table, seat, action, item="", **args):
    """Gives a function that delivers a command made now."""
    offer = table.offers_of(seat, action, item=item)[0]
    assert offer.enabled
    return lambda: table.submit(seat, Command(offer.id, args))


def refused(table, deliver):
    state = table.state
    with pytest.raises(Stale):
        deliver()
    assert table.state == state


IN_A_MATCH = [
    (AVA, "move", "wrestling", {}),
    (AVA, "ask_for_finish", "", {}),
    (AVA, "say", "", {"line": "Get up!"}),
    (AVA, "turn", "", {}),
    (CY, "give_mic", "", {}),
    (CREATIVE, "give_control", "bo", {}),
    (CREATIVE, "add_to_segment", "", {"who": "di"}),
    (CREATIVE, "substitute", "", {"out": "bo", "substitute": "di"}),
    (CREATIVE, "correct_match", "", {"put_over": ["ava"]}),
    (CREATIVE, "call_roll", "", {}),
    (CREATIVE, "stroke", "", {}),
    (CREATIVE, "creative_move", "", {}),
]


@pytest.mark.parametrize(("seat", "action", "item", "args"), IN_A_MATCH)
def test_a_tap_in_one_match_is_not_played_in_the_next(seat, action, item, args):
    table = scene(CAST, dice=[(4, 4)])
    start_match(table)
    deliver = tap(table, seat, action, item, **args)
    table.do(CREATIVE, "declare", winner="bo")
    refused(table, deliver)
    start_match(table)
    refused(table, deliver)


@pytest.mark.parametrize(("seat", "action", "item", "args"), IN_A_MATCH)
def test_it_counts_in_its_own_match_whatever_else_has_happened(seat, action, item, args):
    table = scene(CAST, dice=[(4, 4)])
    start_match(table)
    deliver = tap(table, seat, action, item, **args)
    table.do(CREATIVE, "give_control", "bo")
    table.do(CREATIVE, "give_control", "ava")
    table.do(CREATIVE, "say", line="What a match.")
    assert deliver().action == action


@pytest.mark.parametrize("undone", [False, True])
def test_a_promo_is_not_cut_in_another_segment(undone):
    table = scene(CAST, dice=[(4, 4)])
    table.do(CREATIVE, "start_now", "segment", who=["ava"])
    promo, end = tap(table, AVA, "move", "cut_a_promo"), tap(table, CREATIVE, "end_segment")
    table.do(CREATIVE, "undo" if undone else "end_segment")
    table.do(CREATIVE, "start_now", "segment", who=["bo", "ava"])
    refused(table, promo)
    refused(table, end)


def test_a_double_tap_starts_one_segment_and_skips_a_plan_once():
    table = scene(CAST)
    table.do(CREATIVE, "plan", "segment", who=["bo"])
    for deliver in (tap(table, CREATIVE, "start_now", "segment", who=["ava"]), tap(table, CREATIVE, "skip_plan")):
        deliver()
        with pytest.raises(Refused):
            deliver()
    assert (table.state.episode.segments, table.state.office.card[0].skipped) == (1, True)


def test_leaving_last_week_does_not_leave_tonight_but_outlasts_a_segment():
    table = scene(CAST)
    leave, other = tap(table, AVA, "leave"), tap(table, CY, "leave")
    start_match(table)
    other()
    table.do(CREATIVE, "declare", winner="bo")
    table.do(CREATIVE, "end_episode")
    table.do(CREATIVE, "start_episode")
    refused(table, leave)
