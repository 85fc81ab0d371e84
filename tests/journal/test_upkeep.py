"""Checkpoints, backups and repairs while a room is open. Most of these tests drive the rounds, and the clock."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from anyio.from_thread import start_blocking_portal
from msgspec.json import encode

from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.journal import Folder, Journal
from kayfabe.web.http.config import Limits
from kayfabe.web.live.room import Room
from kayfabe.web.live.upkeep import BACKUP_SECONDS, ROUND_SECONDS, Upkeep
from tests.support.faults import eventually, tamper
from tests.support.show import BRICK, LUNA, Night
from tests.transfer.samples import played_promotion

PLAYED, _ = played_promotion(episodes=1)


class Tended:
    def __init__(self, folder, entries, disk, run):
        self.folder, self.run, self.now = folder, run, time.time()
        self.room = Room(code := folder.create(entries), folder.open(code), disk)
        self.upkeep = Upkeep(self.room, folder)

    def rounds(self, count=1, *, after=ROUND_SECONDS):
        for _ in range(count):
            self.now += after
            self.run(self.upkeep.do_round, self.now)

    def do(self, action, **args):
        self.run(self.room.submit, CREATIVE, Command(self.room.table.offers_of(CREATIVE, action)[0].id, args))

    def backups(self):
        return [file.stem.split("-", 3)[3] for file in self.folder.backups(self.room.code)]


@pytest.fixture
def tend(tmp_path):
    opened = []

    def tend(entries):
        opened.append(Tended(Folder(tmp_path), entries, disk, portal.call))
        return opened[-1]

    # The loop has a thread of its own, since Playwright may be running one in this.
    with ThreadPoolExecutor(1) as disk, start_blocking_portal() as portal:
        yield tend
    for each in opened:
        each.room.journal.close()


def test_two_rounds_after_a_table_goes_quiet_a_copy_of_its_one_file_is_whole(tend, tmp_path):
    table = tend(Night().entries[:1])
    token = table.room.journal.issue(CREATIVE)
    table.do("add_player", name="Ana")
    table.rounds(2)
    with Journal(shutil.copyfile(table.room.journal.path, tmp_path / "copy"), tmp_path) as copy:
        assert copy.key(token) and copy.table().state == table.room.table.state
    assert 2 * ROUND_SECONDS < 10


def test_a_first_night_is_backed_up_as_it_goes_and_only_when_something_has_happened(tend):
    table = tend(Night().entries[:1])
    for number in range(5):
        table.do("add_player", name=f"Player {number}")
        table.rounds()
        assert len(table.backups()) == min(number, 3)
        table.rounds(after=BACKUP_SECONDS)
    made = table.folder.backups(table.room.code)
    table.rounds(after=BACKUP_SECONDS)
    assert table.backups() == ["recent-4", "recent-5", "recent-6"] and table.folder.backups(table.room.code) == made
    assert Limits().idle_seconds > BACKUP_SECONDS + ROUND_SECONDS


def test_a_backup_that_a_kill_skipped_is_made_on_opening_and_only_once(tend):
    table = tend(PLAYED)
    table.rounds()
    made = table.folder.backups(table.room.code)
    table.upkeep = Upkeep(table.room, table.folder)
    table.rounds()
    assert table.backups() == ["episode-1"] and table.folder.backups(table.room.code) == made


def test_damage_that_play_never_reads_is_found_and_mended_and_backups_go_on(tend):
    table = tend(PLAYED)
    table.rounds()
    tamper(table.room.journal.path, "UPDATE entries SET entry = x'00' WHERE seq = 3")
    table.do("add_player", name="Eve")
    table.rounds(after=BACKUP_SECONDS)
    assert encode(table.room.journal.entries()[:-1]) == encode(PLAYED)
    assert table.backups()[-1] == f"recent-{len(PLAYED) + 1}"
    table.do("add_player", name="Flo")
    assert table.room.journal.table().state == table.room.table.state


def test_creative_alone_is_told_what_was_lost_and_can_look_it_up_later(server):
    room = server.seed(PLAYED)
    tamper(server.folder.open(room.code).path, "UPDATE entries SET entry = x'00' WHERE seq = 4")
    tv, booth = room.spectator.watch("tv"), room.creative.watch("seats")
    said = "One action was lost before the first Episode."
    assert said in booth.until("notice")["notice"]
    assert not any("notice" in frame for frame in tv.drain())
    assert said in room.creative.get("transfer").text
    assert room.creative.get("season").is_success and room.creative.call("GET", "/export").is_success


def test_a_running_server_merges_its_log_and_backs_up_by_itself(server):
    room = server.seed(Night().match(LUNA, BRICK, winner=LUNA).entries)
    room.join("Eve")
    journal = server.folder.open(room.code)
    eventually(lambda: journal.unmerged() is None and server.folder.backups(room.code))
