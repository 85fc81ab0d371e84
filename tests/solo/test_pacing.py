"""The companion that plays the bots, in a room of its own with no server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from msgspec.structs import replace

from kayfabe.bots import league
from kayfabe.bots.crew import Act, Crew
from kayfabe.engine.actions.show.hosting import floor
from kayfabe.engine.errors import Stale
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.match import Result
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from kayfabe.journal import Folder, StorageError
from kayfabe.web.live.context import Context
from kayfabe.web.live.room import Presence, Room
from kayfabe.web.solo import pacing
from kayfabe.web.solo.cue import cue
from kayfabe.web.solo.tempo import LONGEST_WAIT, SHORTEST_CHANCE
from tests.bots import tables
from tests.support.nights import nights


class Stage:
    """A solo room whose companion is stepped by hand, on a clock that the test turns."""

    def __init__(self, room, host, clock):
        self.room, self.host, self.clock = room, host, clock
        self.runner = pacing._Runner(room)
        room.presence = Presence(frozenset({host.player})) if host.player else Presence(creative=True)

    async def wait(self, seconds):
        """Lets time pass, and gives how many public commands the bots sent."""
        before, end = len(self.room.table.log()), self.clock[0] + seconds
        while (delay := await self.runner._step()) is not None and self.clock[0] + delay <= end:
            self.clock[0] += delay
        self.clock[0] = end
        return len(self.room.table.log()) - before

    async def do(self, action, item=""):
        offer = next(each for each in self.room.table.offers_of(self.host, action) if item in ("", each.item))
        await self.room.submit(self.host, Command(offer.id))

    @property
    def cue(self):
        context = Context(self.room, None, {})
        context.seat, context.me = self.host, self.state.wrestler_of(self.host.player)
        return cue(context)

    @property
    def state(self):
        return self.room.table.state


def on_the_air(edition="first"):
    entries, rng = [], Random(5)
    table = league.found("Test Wrestling", rng, edition=edition, on_entry=entries.append)
    host = tables.seat_person(table, rng)
    table.do(CREATIVE, "make_wrestler", "technician", name="A", role="babyface")
    table.do(CREATIVE, "make_wrestler", "monster", name="B", role="heel")
    table.do(host, "start_episode")
    return table, entries, host


def a_promo():
    """The person is face to face with a bot, who is about to speak."""
    table, entries, host = on_the_air()
    who = [table.state.wrestler_of(host.player), "b"]
    table.do(CREATIVE, "start_now", "segment", kind="interview", who=who, label="The debut")
    table.do(CREATIVE, "say", line="Here comes trouble.")
    return entries, host


@pytest.fixture
def on_stage(tmp_path, monkeypatch):
    clock = [1000.0]
    monkeypatch.setattr(pacing, "time", type("Clock", (), {"monotonic": staticmethod(lambda: clock[0])}))
    monkeypatch.setattr(pacing, "fresh_rng", lambda: Random(1))

    def run(story, founded=None):
        entries, host = founded or a_promo()

        async def main():
            folder = Folder(tmp_path)
            with ThreadPoolExecutor(1) as disk:
                room = Room(code := folder.create(entries, founder=host), folder.open(code), disk)
                dice = Random(3)
                room.table.dice = lambda: (dice.randint(1, 6), dice.randint(1, 6))
                try:
                    await story(Stage(room, host, clock))
                finally:
                    await room.close()

        # Playwright, once started, keeps a loop running on the main thread.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, main()).result()

    return run


def test_bots_take_their_time_and_then_wait_for_the_person_for_ever(on_stage):
    async def story(stage):
        assert await stage.wait(4) == 0
        assert await stage.wait(3600) > 0
        assert stage.state.episode.segment.label == "The debut"
        assert await stage.wait(3600) == 0

    on_stage(story)


def test_bots_stop_unwatched_or_paused_and_resume_by_themselves(on_stage):
    async def story(stage):
        watching, stage.room.presence = stage.room.presence, Presence()
        assert await stage.wait(600) == 0
        stage.room.presence = watching
        await stage.do("pause_bots", "pause")
        assert await stage.wait(600) == 0
        await stage.do("pause_bots", "resume")
        assert await stage.wait(10) > 0

    on_stage(story)


def test_a_brisk_pace_still_leaves_time_to_react_and_a_hold_adds_more(on_stage):
    async def story(stage):
        await pacing.set_pace(stage.room, 0.5)
        assert await stage.wait(4.9) == 0
        pacing.pacing(stage.room).hold()
        assert await stage.wait(2) == 0
        assert await stage.wait(1) > 0

    on_stage(story)


def test_an_undone_move_is_not_made_again_at_once(on_stage):
    async def story(stage):
        await stage.wait(5)
        await stage.do("undo")
        assert pacing.mood(stage.room) == "undone"
        assert await stage.wait(pacing.AFTER_UNDO - 1) == 0
        assert await stage.wait(2) > 0

    on_stage(story)


def test_skip_hurries_to_the_next_segment_with_the_person_and_no_further(on_stage):
    async def story(stage):
        await stage.wait(600)
        await stage.do("carry_on")
        pacing.pacing(stage.room).skip()
        assert await stage.wait(0) > 0
        me, state = stage.state.wrestler_of(stage.host.player), stage.state
        assert not pacing.pacing(stage.room).skipping
        assert state.episode.segments > 1
        assert me in floor(state)

    on_stage(story)


def test_skip_does_not_take_away_a_friends_time_to_react(on_stage):
    async def story(stage):
        stage.room.presence = Presence(frozenset({stage.host.player, "a friend"}))
        pacing.pacing(stage.room).skip()
        assert await stage.wait(4) == 0

    on_stage(story)


def test_a_bot_plays_a_wrestler_that_a_human_creative_gave_it(on_stage):
    entries, rng = [], Random(4)
    table = Table.new("Rust Belt Wrestling", on_entry=entries.append)
    bots = [league.sign_bot(table, rng) for _ in range(2)]
    table.do(CREATIVE, "start_episode")
    table.do(CREATIVE, "start_now", "segment", kind="interview", who=bots)

    async def story(stage):
        await stage.wait(600)
        assert {line.who for line in stage.room.table.log() if line.event == "MoveMade"} >= set(bots)
        assert stage.state.episode.segment, "Ending it is Creative's business."

    on_stage(story, (entries, CREATIVE))


def test_a_bots_command_is_dropped_if_a_person_got_in_first(on_stage):
    async def story(stage):
        act, seq = Crew(Random(1)).next(stage.room.table), stage.room.table.seq
        await stage.do("pause_bots")
        with pytest.raises(Stale):
            await stage.room.submit(act.seat, act.command, after=seq)

    on_stage(story)


@pytest.mark.parametrize("fault", ["disk", "refusal"])
def test_trouble_is_retried_ever_more_slowly_and_then_forgotten(on_stage, monkeypatch, fault):
    def full(*args):
        raise StorageError("The disk is full.")

    async def until(condition):
        async with asyncio.timeout(30):
            while not condition():
                await asyncio.sleep(0.01)

    async def story(stage):
        now, seq, waits = pacing.pacing(stage.room), stage.room.table.seq, []
        now.pace = 0
        with monkeypatch.context() as broken:
            if fault == "disk":
                broken.setattr(stage.room.journal, "append", full)
            else:
                broken.setattr(Crew, "next", lambda *_: Act(CREATIVE, Command("ring_bell")))
            stage.room.start(stage.runner.run())
            for attempt in range(1, 8):
                stage.clock[0] = max(stage.clock[0], now.retry_at)
                now.wake.set()
                await until(lambda attempt=attempt: now.failures == attempt)
                waits.append(now.retry_at - stage.clock[0])
        assert waits == [2, 4, 8, 16, 32, 60, 60]
        assert (pacing.mood(stage.room), stage.room.table.seq) == ("trouble", seq)
        now.skip()
        await until(lambda: stage.room.table.seq > seq and not now.failures)

    on_stage(story)


@pytest.mark.parametrize(("edition", "people"), [("first", 1), ("second", 1), ("first", 3), ("second", 2)])
def test_nobody_waits_over_twenty_seconds(edition, people):
    for night in nights(seed=1, episodes=2, edition=edition, people=people):
        assert 0 < max(night.waits) <= LONGEST_WAIT
        assert all(seconds < 10 for seconds in night.highlights.values())
        assert all(seconds >= SHORTEST_CHANCE for seconds in night.chances.values())


def test_a_night_alone_lasts_ten_to_fifteen_minutes():
    assert [10 <= night.seconds / 60 <= 15 for night in nights(seed=0, episodes=4)] == [True] * 4


@pytest.mark.parametrize("partner", ["a", "npw"])
def test_a_person_on_the_apron_is_tagged_in_without_having_to_step_in(partner):
    table, _, host = on_the_air("first")
    table.dice = lambda: (4, 4)
    me, (x, y, z) = table.state.wrestler_of(host.player), (signed(table, name) for name in ("Xan", "Yul", "Zed"))
    table.do(CREATIVE, "start_now", "match", sides=[["a" if partner == "a" else x, me], [y, z]], winner=y, control=y)
    table.do(CREATIVE, "ring_bell")
    crew = Crew(Random(1))
    while act := crew.next(table):
        table.submit(act.seat, act.command)
    assert table.state.match.control == me and me in table.state.match.legal and not table.state.match.called


def test_someone_too_hurt_to_wrestle_is_told_to_spend_their_advance(on_stage):
    table, entries, host = on_the_air()
    me = table.state.wrestler_of(host.player)
    table.do(CREATIVE, "adjust", me, number="injuries", by=table.state.wrestlers[me].injury_boxes)

    async def story(stage):
        assert not stage.cue.must_heal
        await stage.room.submit(CREATIVE, Command(f"adjust:{me}", {"number": "advances", "by": 1}))
        assert stage.cue.must_heal

    on_stage(story, (entries, host))


def test_a_loser_is_not_asked_to_accept_a_fall_that_has_been_counted():
    """A match stays up after its last fall while a move that it triggered waits on a pick."""
    table = Table(a_match(mine=True)[0])
    table.do(CREATIVE, "ring_bell")
    table.do(CREATIVE, "reveal")
    state, match = table.state, table.state.match
    assert floor(state)
    assert not floor(replace(state, match=replace(match, over=Result(match.id, match.sides, ("b",), "pinfall"))))


def signed(table, name):
    table.do(CREATIVE, "add_npw", name=name, role="heel")
    return next(reversed(table.state.wrestlers))


def a_match(*, mine=False, edition="first"):
    """A table at which two bots, or the person and a bot, are about to make their entrances."""
    table, entries, host = on_the_air(edition)
    first = table.state.wrestler_of(host.player) if mine else "a"
    table.do(CREATIVE, "start_now", "match", sides=[[first], ["b"]], winner="b")
    return entries, host


@pytest.mark.parametrize("edition", ["first", "second"])
def test_a_bots_match_stops_once_for_a_run_in_and_then_shows_its_result(on_stage, edition):
    async def story(stage):
        await stage.wait(0)
        reel = stage.cue.highlights
        assert set(reel.run_in.targets) == {"a", "b"}
        assert reel.clips[-1].lines
        assert reel.clips[-1].result is None
        assert [each.id for each in stage.cue.lessons] == ["run_in"]
        assert await stage.wait(reel.run_in.seconds - 0.1) == 0
        await stage.wait(0.2)
        reel = stage.cue.highlights
        assert (reel.running, reel.run_in, stage.state.match) == (False, None, None)
        assert reel.clips[-1].result.verdict.winners == stage.state.result.winners

    on_stage(story, a_match(edition=edition))


def test_a_run_in_brings_back_the_stage(on_stage):
    async def story(stage):
        await stage.wait(3)
        await stage.room.submit(stage.host, Command(stage.cue.highlights.run_in.offer.id, {"target": "b"}))
        await stage.wait(0)
        assert stage.cue.highlights is None
        assert stage.state.roll.move == "run_in"

    on_stage(story, a_match())


def test_a_bots_match_can_be_watched_in_full_and_hurried_again(on_stage):
    async def story(stage):
        await stage.wait(0)
        pacing.watch(stage.room, 7, in_full=True)
        assert not stage.cue.highlights.in_full, "That segment is not the one on screen."
        pacing.watch(stage.room, 1, in_full=True)
        assert await stage.wait(10) > 0
        assert stage.cue.highlights.in_full
        pacing.watch(stage.room, 1, in_full=False)
        await stage.wait(5.1)
        assert stage.state.result

    on_stage(story, a_match())


def test_lessons_follow_the_persons_match(on_stage):
    async def story(stage):
        assert stage.cue.highlights is None
        assert stage.cue.lessons[0].id == "entrance"
        await stage.do("carry_on")
        while stage.cue.situation != "control":
            assert await stage.wait(6)
        assert [each.id for each in stage.cue.lessons][:2] == ["control", "sealed"]
        await stage.do("move", "wrestling")
        assert stage.cue.lessons[0].id == "results"

    on_stage(story, a_match(mine=True))
