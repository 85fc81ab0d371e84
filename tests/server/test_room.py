"""What screens and companions are promised, tried without a network."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import jinja2
import pytest

from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from kayfabe.web import panels
from kayfabe.web.http.config import Config
from kayfabe.web.live import access
from kayfabe.web.live.rooms import Rooms
from kayfabe.web.live.watchers import ScreenWatcher
from kayfabe.web.panels import Panel, Screen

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


def test_a_panel_is_drawn_when_its_inputs_change_and_a_shared_one_once(in_a_room, monkeypatch):
    drawn = []

    def render(template, **inputs):
        drawn.append(template)
        return jinja2.Template(template).render(inputs)

    monkeypatch.setattr(panels, "render", render)
    count = Panel("count", "{{ n }} {{ kind }}", lambda c: {"n": len(c.show.players), "kind": c.seat.kind}, shared=True)
    screen = Screen("test", "", (count, Panel("own", "{{ kind }}", lambda c: {"kind": c.seat.kind})))

    async def story(room):
        key = (await access.issue(room, CREATIVE)).key
        watchers = [ScreenWatcher(screen, room, key, {}, ()) for _ in range(3)]
        for watcher in watchers:
            room.attach(watcher, 9)
            assert await watcher.next_frame() == b'{"panels":{"own":"creative","count":"0 spectator"}}'
        drawn.clear()
        await room.submit(CREATIVE, ANA)
        assert {await watcher.next_frame() for watcher in watchers} == {b'{"panels":{"count":"1 spectator"}}'}
        assert drawn == [count.template]

    in_a_room(story)


def test_a_shared_panel_that_could_not_be_drawn_is_tried_again(in_a_room, monkeypatch):
    monkeypatch.setattr(panels, "render", Mock(side_effect=[ValueError, "drawn"]))
    screen = Screen("test", "", (Panel("odd", "", lambda c: {"n": 1}, shared=True),))

    async def story(room):
        room.attach(watcher := ScreenWatcher(screen, room, None, {}, ()), 9)
        assert b"could not be drawn" in await watcher.next_frame()
        await room.submit(CREATIVE, ANA)
        assert await asyncio.wait_for(watcher.next_frame(), 5) == b'{"panels":{"odd":"drawn"}}'

    in_a_room(story)


def test_a_screen_that_could_not_be_drawn_misses_nothing_afterwards(in_a_room, monkeypatch):
    monkeypatch.setattr(panels, "render", lambda template, **inputs: jinja2.Template(template).render(inputs))
    count = Panel("count", "{{ n }}", lambda c: {"n": len(c.show.players)})
    screen = Screen("test", "", (count, Panel("odd", "{{ n }}", lambda c: {"n": 1 // (len(c.show.players) - 1)})))

    async def story(room):
        room.attach(watcher := ScreenWatcher(screen, room, None, {}, ()), 9)
        await watcher.next_frame()
        await room.submit(CREATIVE, ANA)
        assert b"could not be drawn" in await watcher.next_frame()
        await room.submit(CREATIVE, Command("add_player", {"name": "Ben"}))
        assert await watcher.next_frame() == b'{"panels":{"count":"2","odd":"1"}}'

    in_a_room(story)


def test_a_companion_wakes_when_a_person_is_watching(in_a_room):
    async def bot(room):
        changed = room.listen()
        while not room.watched:
            changed.clear()
            await changed.wait()
        await room.submit(CREATIVE, ANA)

    async def story(room):
        screen, changed = Screen("test", "", ()), room.listen()
        room.attach(ScreenWatcher(screen, room, None, {}, ()), 9)
        key = (await access.issue(room, CREATIVE)).key
        assert not room.table.state.players
        room.attach(ScreenWatcher(screen, room, key, {}, ()), 9)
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
