"""What screens and companions are promised, tried without a network."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from kayfabe.web.http.config import Config
from kayfabe.web.live import access
from kayfabe.web.live.context import Context
from kayfabe.web.live.followers import ScreenFollower
from kayfabe.web.live.part import Part
from kayfabe.web.live.rooms import Rooms
from kayfabe.web.live.screen import Screen

ANA = Command("add_player", {"name": "Ana"})


@pytest.fixture
def in_a_room(tmp_path):
    async def visit(story, companions):
        rooms = Rooms(Config(tmp_path), companions)
        try:
            await asyncio.wait_for(story(await rooms.found(Table.new("Test").entries, CREATIVE, {})), 20)
        finally:
            await rooms.close()

    def run(story, *companions):
        # Playwright may be running a loop in this thread.
        with ThreadPoolExecutor(1) as pool:
            pool.submit(asyncio.run, visit(story, companions)).result()

    return run


class Count(Part, frozen=True):
    players: int
    seat: str


def count(context, before=None):
    return Count(len(context.show.players), context.seat.kind)


def follow(room, key=None, *, own=count, public=count):
    follower = ScreenFollower(Screen("test", "", own), public, "v1", Context(room, key, {}))
    room.attach(follower, 9)
    return follower


async def hear(follower):
    return json.loads(await asyncio.wait_for(follower.next_frame(), 5))


def test_what_is_public_is_built_once_as_a_spectator_sees_it(in_a_room):
    public = Mock(side_effect=count)

    async def story(room):
        key = (await access.issue(room, CREATIVE)).key
        followers = [follow(room, key, public=public) for _ in range(3)]
        snapshot = {"show": {"players": 0, "seat": "spectator"}, "screen": {"players": 0, "seat": "creative"}}
        assert [await hear(each) for each in followers] == [{"snapshot": snapshot, "script": "v1"}] * 3
        public.reset_mock()
        await room.submit(CREATIVE, ANA)
        patch = [{"op": "replace", "path": f"/{part}/players", "value": 1} for part in snapshot]
        assert [await hear(each) for each in followers] == [{"patch": patch}] * 3
        assert public.call_count == 1

    in_a_room(story)


@pytest.mark.parametrize("part", ["own", "public"])
def test_a_screen_that_could_not_be_built_misses_nothing_afterwards(in_a_room, part):
    def fails_with_one_player(context, before=None):
        assert len(context.show.players) != 1
        return count(context)

    async def story(room):
        await hear(follower := follow(room, **{part: fails_with_one_player}))
        await room.submit(CREATIVE, ANA)
        assert "could not be drawn" in (await hear(follower))["notice"]
        await room.submit(CREATIVE, Command("add_player", {"name": "Ben"}))
        assert [each["value"] for each in (await hear(follower))["patch"]] == [2, 2]

    in_a_room(story)


def test_a_companion_wakes_when_a_person_is_watching(in_a_room):
    async def bot(room):
        changed = room.listen()
        while not room.watched:
            changed.clear()
            await changed.wait()
        await room.submit(CREATIVE, ANA)

    async def story(room):
        changed = room.listen()
        follow(room)
        key = (await access.issue(room, CREATIVE)).key
        assert not room.table.state.players
        follow(room, key)
        while not room.table.state.players:
            changed.clear()
            await changed.wait()

    in_a_room(story, bot)


def test_a_sender_who_hangs_up_leaves_the_table_level_with_the_disk(in_a_room):
    async def story(room):
        sending = asyncio.create_task(room.submit(CREATIVE, ANA))
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        sending.cancel()
        await room.submit(CREATIVE, Command("add_player", {"name": "Ben"}))
        assert room.journal.table().state == room.table.state
        assert len(room.table.state.players) == 2

    in_a_room(story)
