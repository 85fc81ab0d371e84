import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from kayfabe.engine.history.facts import Entry, EpisodeStarted, Noted
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table
from kayfabe.journal import Damaged, Folder, InUse, NotFound, TooNew, Unwritable, schema


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "données #1?")


@pytest.fixture
def code(folder):
    return folder.create(Table.new("獣神 Pro").entries, blobs={"face": b"\x00\xff"})


def add_player(journal, table, name, command_id=""):
    decision = table.decide(CREATIVE, Command("add_player", {"name": name}))
    if saved := journal.append(decision, CREATIVE, command_id):
        table.commit(decision)
    return saved


def tamper(folder, code, sql):
    with closing(sqlite3.connect(folder.open(code).path, isolation_level=None)) as db:
        return db.execute(sql).fetchall()


def test_a_promotion_comes_back_as_it_was(folder, code):
    with folder.open(code) as journal:
        add_player(journal, table := journal.table(), "Niño")
    with folder.open(folder.find("獣神 pro").code) as journal:
        assert journal.table().state == table.state
        assert [replace(entry, at=0) for entry in journal.entries(after=1)] == table.entries[1:]
        assert journal.blobs() == {"face": b"\x00\xff"}


def test_a_commit_waits_for_the_disk(folder, code):
    """No kill can show it, since the system still writes what a dead process handed over. A power cut would."""
    with folder.open(code) as journal:
        assert journal._read("PRAGMA synchronous") == [(2,)] and journal._read("PRAGMA fullfsync") == [(1,)]


def test_an_id_counts_once_for_its_seat_after_reopening(folder, code):
    with folder.open(code) as journal:
        assert add_player(journal, journal.table(), "Ana", "x")
    with folder.open(code) as journal:
        table = journal.table()
        assert not add_player(journal, table, "Ben", "x")
        decision = table.decide(CREATIVE, Command("add_player", {"name": "Cy"}))
        assert journal.append(decision, Seat("player", player="p"), "x")
        assert [player.name for player in journal.table().state.players.values()] == ["Ana", "Cy"]


def test_finding_names_the_choices(folder, code):
    assert folder.find().code == folder.find(code.lower()).code == code
    other = folder.create(Table.new("Other").entries)
    with pytest.raises(NotFound, match=f"{other}  Other"):
        folder.find()
    folder.delete(code)
    assert folder.codes() == [other]


def test_a_failed_creation_leaves_nothing(folder):
    with pytest.raises(Damaged):
        folder.create([*Table.new("Gap").entries, Entry(3, "note", "play", (Noted("Hi"),))])
    assert [path.name for path in folder.path.rglob("*")] == ["promotions"]


def test_opening_reads_one_episode_and_a_bad_snapshot_is_rebuilt(folder):
    episodes = [Entry(number + 1, "start", "play", (EpisodeStarted(number, 1, ()),)) for number in range(1, 301)]
    entries = [*Table.new("Long").entries, *episodes]
    code = folder.create(entries)
    for damage in ("SELECT 1", "UPDATE snapshot SET state = x'ff00'", "DELETE FROM snapshot"):
        tamper(folder, code, damage)
        with folder.open(code) as journal:
            table = journal.table()
        assert (table.state, table.entries) == (Table(entries).state, entries[-1:])
        assert tamper(folder, code, "SELECT seq FROM snapshot WHERE length(state) > 2") == [(300,)]


def test_a_full_disk_refuses_and_then_recovers(folder, code):
    with folder.open(code) as journal:
        table = journal.table()
        journal._read("PRAGMA max_page_count = 1")
        with pytest.raises(Unwritable, match="disk is full"):
            for number in range(99):
                add_player(journal, table, f"Player {number}")
        assert journal.table().state == table.state
        journal._read("PRAGMA max_page_count = 100000")
        assert add_player(journal, table, "Ana")
        assert journal.table().state == table.state


def test_a_read_only_connection_is_replaced(folder, code):
    with folder.open(code) as journal:
        table = journal.table()
        journal._read("PRAGMA query_only = ON")
        assert add_player(journal, table, "Ana")
        assert journal.table().state == table.state


def test_newer_data_is_refused_untouched(folder, code):
    tamper(folder, code, "PRAGMA user_version = 999")
    with folder.open(code) as journal:
        before = journal.path.read_bytes()
        with pytest.raises(TooNew):
            journal.table()
    assert journal.path.read_bytes() == before


def test_an_upgrade_is_backed_up_first(folder, code, monkeypatch):
    current = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE later (x)"])
    assert folder.find().name == "獣神 Pro"
    assert tamper(folder, code, "PRAGMA user_version") == [(current + 1,)]
    (backup,) = folder.backups(code)
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (current,)


def test_backups_are_pruned_and_restore_a_damaged_promotion(folder, code):
    with folder.open(code) as journal:
        table = journal.table()
        for episode in range(1, 13):
            add_player(journal, table, f"Player {episode}")
            journal.back_up(episode)
    assert [int(path.stem.rpartition("-")[2]) for path in folder.backups(code)] == list(range(3, 13))
    journal.path.write_bytes(b"scribble" * 999)
    assert "damaged" in folder.find().problem
    with pytest.raises(Damaged, match="Nothing was changed"):
        folder.restore(code, journal.path)
    folder.restore(code, folder.backups(code)[-1])
    with folder.open(code) as journal:
        assert journal.table().state == table.state


def test_one_server_a_folder(folder):
    with folder.serving(), pytest.raises(InUse), Folder(folder.path).serving():
        pass
