"""Whenever the bots stop, the person's cue names something that they can do."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from kayfabe.booking import surprise
from kayfabe.bots import hosted
from kayfabe.bots.crew import Crew
from kayfabe.engine.errors import Refused
from kayfabe.engine.history.facts import Entry, MatchChanged
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from kayfabe.rules import stories
from kayfabe.web.play.turn import turn
from kayfabe.web.solo.cue import situation_of
from tests.support.random_play import sample


def follow_the_cue(table, host, rng):
    """Does what the cue says, with a move or two on the way, and gives the cue."""
    view = table.view(host)
    floor = next(iter(table.offers_of(host, "carry_on")), None)
    options = table.offers_of(host, "decide")
    cue = situation_of(view.show, view.show.wrestlers.get(view.me), floor is not None, deciding=bool(options))
    moves = [each for each in table.offers(host, "moves") if each.enabled]
    if cue == "unsigned":
        table.submit(host, surprise.wrestler(table.offers_of(host, "make_wrestler"), view.show, rng))
    elif cue == "deciding":
        table.submit(host, Command(rng.choice([each for each in options if each.enabled]).id))
    elif cue == "between":
        table.do(host, "start_episode")
    elif cue in ("segment", "entrance", "control", "losing", "no_contest"):
        line = turn(SimpleNamespace(show=view.show, table=table, me=view.me, book=table.state.book))
        assert line and "Waiting" not in line.text, (cue, line)
        if not (rng.random() < 0.5 and attempt(table, host, rng, moves)):
            table.submit(host, Command(floor.id))
    else:
        assert cue in ("prompt", "owed", "finisher"), f"Stranded at {cue}: {view.show.waiting.text}"
        asked = table.offers(host, "prompt") if cue == "prompt" else moves
        assert attempt(table, host, rng, [each for each in asked if each.urgent and each.enabled]), view.show.waiting
    return cue


def attempt(table, host, rng, offers):
    for offer in rng.sample(offers, len(offers)) * 3:
        try:
            return table.submit(host, Command(offer.id, sample(rng, offer)))
        except Refused:
            continue
    return None


def career(seed, episodes, mishap=None, gimmick=""):
    rng = Random(seed)
    entries, host = hosted.solo(rng, "Ana", gimmick=gimmick)
    table = Table(entries, dice=lambda: (rng.randint(1, 6), rng.randint(1, 6)))
    if mishap:
        mishap(table, table.view(host).me)
    crew, cues = Crew(rng), Counter()
    for _ in range(1500 * episodes):
        if table.state.episode.number > episodes:
            return table, table.view(host).me, cues
        if act := crew.next(table):
            table.submit(act.seat, act.command)
        else:
            cues[follow_the_cue(table, host, rng)] += 1
    raise AssertionError("The show is going round in circles.")


@pytest.mark.parametrize("gimmick", ["", "manager", "hardcore", "jobber"])
def test_a_career_never_strands_its_player(gimmick):
    _, _, cues = career(gimmick, 3, gimmick=gimmick)
    assert cues["between"] == 3
    assert cues["segment"] >= 3


def test_a_roll_that_opens_the_show_comes_before_the_debut_whoever_owes_it():
    openings = Counter()
    for seed in range(24):
        rng = Random(seed)
        entries, host = hosted.solo(rng, "Ana", gimmick="wasted" if seed % 2 else "")
        table, crew = Table(entries, dice=lambda: (4, 4)), Crew(rng)
        openings[table.view(host).show.waiting.kind] += 1
        while not table.state.episode.segment:
            if act := crew.next(table):
                table.submit(act.seat, act.command)
            else:
                follow_the_cue(table, host, rng)
        assert table.state.episode.segment.label in [each.label for each in stories.of_pool("debut").values()]
    assert openings.keys() == {"", "owed"}


def test_a_player_who_is_let_go_comes_back_as_someone_new():
    def let_go(table, me):
        table.do(CREATIVE, "end_segment")
        table.do(CREATIVE, "release", me)

    table, me, cues = career(1, 2, let_go)
    assert cues["unsigned"] >= 1
    assert table.state.wrestlers[me].present


def test_a_player_who_is_too_hurt_to_wrestle_stays_in_the_show_and_earns_a_way_back():
    def hurt(table, me):
        table.do(CREATIVE, "adjust", me, number="injuries", by=table.state.wrestlers[me].injury_boxes)

    table, me, cues = career(2, 2, hurt, "technician")
    assert cues["segment"] >= 2
    assert table.state.wrestlers[me].advances or not table.state.wrestlers[me].too_hurt


def test_a_bot_who_has_earned_the_finish_does_not_wait_for_a_human_partner():
    rng = Random(2)
    entries, host = hosted.solo(rng, "Ana", gimmick="technician")
    table = Table(entries, dice=lambda: (6, 5))
    partner, *others = (each.id for each in table.state.wrestlers.values() if each.bot)
    table.do(CREATIVE, "end_segment")
    sides = [[partner, table.view(host).me], others]
    table.do(CREATIVE, "start_now", "match", sides=sides, stipulations=["straight"], control=partner)
    table.do(CREATIVE, "ring_bell")
    earned = Entry(table.seq + 1, "pick", "play", (MatchChanged({"earned": partner}),))
    table = Table([*table.entries, earned], snapshot=table.snapshot)
    act = Crew(rng).next(table)
    assert act.seat.wrestler == partner
    assert table.offer(act.seat, act.command.offer).item == "finishing_move"
