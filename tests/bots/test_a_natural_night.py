"""What bots say, and the shape of the shows that they put on."""

from collections import Counter
from random import Random

import pytest

from kayfabe.bots import league, lines
from kayfabe.bots.bot_view import BotView, signature
from kayfabe.bots.crew import Crew
from kayfabe.bots.tally import Tally
from kayfabe.engine.history.facts import MoveMade, Picked, Rolled, Tagged
from kayfabe.rules.book import house_rules
from kayfabe.season import history_of, recap
from tests.bots.tables import bot_match, change, run


@pytest.fixture(scope="module")
def history():
    rng, journal = Random(2), []
    table = league.found("Test Wrestling", rng, on_entry=journal.append)
    for _ in range(6):
        league.sign_bot(table, rng)
    crew = Crew(rng, unattended=True)
    while table.state.episode.number < 5 or table.state.episode.on_air:
        if table.state.episode.segment and table.seq % 40 == 0:
            crew = Crew(rng, unattended=True)  # As after a restart.
        act = crew.next(table)
        table.submit(act.seat, act.command)
    return history_of(journal)


def test_no_line_is_said_twice_in_a_night_even_across_restarts(history):
    known = [signature(line) for each in lines.script().values() for line in each]
    said = Counter((line.episode, mark) for line in history.lines.values() for mark in known if mark in line.text)
    assert len(said) > 100 and max(said.values()) == 1


def test_a_night_is_short_and_ends_with_its_one_main_event(history):
    for night in history.nights:
        billed = [segment.label == "Main event" for segment in night.segments if segment.bout]
        assert billed == [False] * (len(billed) - 1) + [True] and len(billed) <= 4
        headings = [line for line in recap(history, night.number).markdown.splitlines() if line.startswith("## ")]
        assert len(set(headings)) == len(headings) <= len(night.segments)


def test_every_line_can_be_told_from_every_other_and_every_gimmick_has_its_own():
    every = [line for each in lines.script().values() for line in each]
    assert [line for line in every if sum(signature(line) in other for other in every) != 1] == []
    assert {f"gimmick.{key}" for key in house_rules().gimmicks} <= lines.script().keys()


def test_a_bot_who_has_run_out_of_lines_keeps_quiet():
    table, tally = bot_match(), Tally()
    tally.heard = "\n".join(lines.script()["cheap_heat.face"])
    view = BotView(table, tally, Random(0))
    spoken = [lines.for_move(view, table.state.wrestlers[who], "cheap_heat", None) for who in "ab"]
    assert spoken[0] == "" and spoken[1] in lines.script()["cheap_heat.heel"]


def test_whoever_storms_out_to_a_match_was_not_in_it():
    named = set()
    for seed in range(25):
        table = bot_match(("technician", "monster", "veteran"), seed=seed)
        change(table, "a", momentum=4, heat={"b": 1})
        table.loaded = [(6, 6)]
        run(table, Crew(Random(seed)), until=lambda table=table: not table.loaded and not table.state.prompt)
        facts = (fact for entry in table.entries for fact in entry.facts)
        named |= {fact.named for fact in facts if isinstance(fact, Picked) and fact.option == "upstage"}
    assert named == {"c"}


def test_a_team_does_not_tag_straight_back():
    stints = []
    for seed in range(40):
        gimmicks = ("technician", "monster", "high_flyer", "hardcore")
        table = bot_match(gimmicks, auto=True, seed=seed, sides=[["a", "c"], ["b", "d"]])
        run(table, Crew(Random(seed)), until=lambda table=table: not table.state.match)
        beats, came_in, move = 0, {}, None
        for fact in (fact for entry in table.entries for fact in entry.facts):
            beats += isinstance(fact, Rolled)
            move = fact.move if isinstance(fact, MoveMade) and not fact.passive else move
            if isinstance(fact, Tagged):
                stints += [beats - came_in[fact.out]] if fact.out in came_in and move != "tag_turn" else []
                came_in[fact.legal] = beats
    assert len(stints) > 5 and min(stints) >= 3
