"""What makes a drafted card read like a wrestling show."""

from collections import Counter

import pytest
from msgspec.structs import replace

from kayfabe import Seat
from kayfabe.booking.bindings import booked_winners
from kayfabe.engine.model.seats import CREATIVE
from tests.booking.test_drafting import BOOK, between, matches
from tests.support.promotions import cast, change, draft, owe


def feud(episode=1):
    table = cast(*"fh")
    change(table, "a", heat={"b": 4})
    table.state = replace(table.state, episode=replace(table.state.episode, number=episode - 1))
    return table


def half_made():
    table = cast(*"fhfhfh")
    table.do(CREATIVE, "plan", "segment", who=["a", "b"], label="Contract signing")
    table.do(CREATIVE, "plan", "match", sides=[["a"], ["b"]], label="Main event")
    table.do(CREATIVE, "plan", "segment", who=["a"], label="Last word")
    return table


def test_filling_a_card_leaves_the_main_event_and_its_talk_at_the_end():
    for seed in range(6):
        table = half_made()
        assert matches(draft(table, seed))
        labels = [plan.label for plan in table.state.office.card]
        assert labels[-3:] == ["Contract signing", "Main event", "Last word"] and labels.count("Main event") == 1


def test_a_main_event_that_is_owed_takes_over_the_billing():
    table = half_made()
    owe(table, "In any words", "c", "d", terms="main_event")
    draft(table)
    card = matches(table.state.office.card)
    assert [plan for plan in card if plan.label == "Main event"] == card[-1:] and between(card[-1]) == ["c", "d"]


def test_the_fallout_has_both_sides_whoever_is_booked_to_win():
    casts = {}
    for seed in range(30):
        table = cast("f")
        table.do(CREATIVE, "add_npw", name="N", role="heel")
        owe(table, "Book it", "a", "n", terms="main_event")
        *_, match, fallout = draft(table, seed)
        casts.setdefault(booked_winners(BOOK, match), set()).add(fallout.who)
    assert casts == {("a",): {("a", "n")}, ("n",): {("a", "n")}}


@pytest.mark.parametrize(("defeats", "upsets"), [(0, range(1)), (2, range(1, 15))])
def test_a_jobber_is_booked_to_lose_but_for_a_rare_upset_after_some_defeats(defeats, upsets):
    wins = 0
    for seed in range(60):
        table = cast(*"hf")
        change(table, "a", moves=BOOK.gimmicks["jobber"].moves, counters={"dues": defeats})
        wins += booked_winners(BOOK, matches(draft(table, seed))[-1]) == ("a",)
    assert wins in upsets


def test_even_a_blow_off_seldom_has_stakes_and_they_vary():
    stakes = Counter(key for seed in range(120) for plan in draft(feud(), seed) for key in plan.stakes)
    assert stakes.total() < 40 and len(stakes) >= 4 and stakes["hair"] < stakes.total() / 2


@pytest.mark.parametrize(("episode", "allowed"), [(1, False), (5, True)])
def test_a_death_match_waits_for_a_feud_with_some_history(episode, allowed):
    cards = (draft(feud(episode), seed) for seed in range(40))
    assert any("death_match" in plan.stipulations for card in cards for plan in card) == allowed


def test_owed_stipulations_go_one_to_a_match_and_the_rest_stay_owed():
    table = feud()
    for _ in range(4):
        owe(table, "Add one", "a", kind="stipulation")
    named = owe(table, "In any words", "b", kind="stipulation", terms="hardcore")
    card = matches(draft(table))
    assert [len(plan.stipulations) for plan in card] == [len(plan.settles) for plan in card] == [1, 1]
    assert (card[0].stipulations, card[0].settles) == (("hardcore",), (named,))


@pytest.mark.parametrize(
    ("what", "owed"),
    [("team_match", ("book_match", "team_match")), ("spotfest", ("stipulation", "spotfest")), ("story", ("story", ""))],
)
def test_a_move_says_what_is_owed_whatever_its_words(what, owed):
    table = cast(*"fh")
    move = {"name": "Ask", "when": "You ask.", "result": {"do": [{"effect": "todo", "what": what, "text": "Hola"}]}}
    table.do(CREATIVE, "save_pack", pack={"id": "ours", "name": "Ours", "format": 1, "moves": {"ask": move}})
    change(table, "a", moves=("ask",))
    table.do(CREATIVE, "start_episode")
    table.do(CREATIVE, "start_now", "segment", who=["a"])
    table.do(Seat.of("a"), "move", "ask")
    assert [(todo.kind, todo.terms) for todo in table.state.office.todos] == [owed]


def after_two_quiet_weeks(**terms):
    """A met B in Episode 1, whose card has since been cleared away, and Episode 4 is next."""
    table = cast(*"fhh")
    table.do(CREATIVE, "plan", "match", sides=["a", "b"], **terms)
    for _ in range(3):
        table.do(CREATIVE, "start_episode")
        table.do(CREATIVE, "plan", "segment", who=["c"])
        table.do(CREATIVE, "end_episode")
    assert not matches(table.state.office.card)
    return table


def test_a_draft_avoids_a_match_from_three_weeks_ago():
    cards = (matches(draft(after_two_quiet_weeks(), seed)) for seed in range(20))
    assert {frozenset(plan.cast) for card in cards for plan in card if len(plan.cast) == 2} == {frozenset("ac")}


def test_a_draft_rests_a_stipulation_from_three_weeks_ago():
    used = set()
    for seed in range(30):
        table = after_two_quiet_weeks(stipulations=["hardcore"])
        owe(table, "Add one", "a", kind="stipulation")
        used |= {key for plan in draft(table, seed) for key in plan.stipulations}
    assert len(used) > 3 and "hardcore" not in used
