"""Old entries become current ones in one place, and new ones carry the time."""

import shutil
import time
from pathlib import Path

import pytest

from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from kayfabe.journal import Folder, TooNew, upgrading
from kayfabe.transfer.promotions import export_promotion, read_export
from tests.support.faults import kayfabe, tamper

RELEASE = Path(__file__).parents[1] / "releases" / "0.1.0"
CODE = "BCDFG"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "promotions").mkdir()
    shutil.copyfile(RELEASE / "promotion.sqlite3", tmp_path / "promotions" / f"{CODE}.sqlite3")
    return Folder(tmp_path)


def test_database_1_gains_checksums_loses_its_snapshot_and_keeps_every_byte_of_its_entries(folder):
    file, everything = folder.open(CODE).path, "SELECT seq, sender, command, entry FROM entries"
    before = tamper(file, everything)
    assert tamper(file, "SELECT seq FROM snapshot")
    with folder.open(CODE) as journal:
        journal.check()
        assert {entry.at for entry in journal.entries()} == {0}
    assert tamper(file, "PRAGMA user_version") == [(2,)] and tamper(file, everything) == before
    assert not tamper(file, "SELECT seq FROM snapshot")


@pytest.mark.parametrize("opened_since", [False, True])
def test_damage_from_before_the_upgrade_is_mended_from_a_backup_of_that_time(folder, opened_since):
    file, query = folder.open(CODE).path, "SELECT entry FROM entries"
    before = tamper(file, query)
    (backups := folder.path / "backups" / CODE).mkdir(parents=True)
    older = shutil.copyfile(file, backups / "20000101-000000-000000-episode-1.sqlite3")
    tamper(older, "DELETE FROM entries WHERE seq > 20")
    tamper(file, "UPDATE entries SET entry = x'00' WHERE seq = 5")
    if opened_since:
        assert folder.find().name
    assert "Nothing was lost" in kayfabe("restore", CODE, "--data", folder.path).output
    assert tamper(file, query) == before


def test_a_step_reaches_databases_and_exports_alike_and_runs_once(folder, monkeypatch):
    with folder.open(CODE) as journal:
        before = [entry.action for entry in journal.entries()]
        for number, mark in ((1, "1"), (2, "2")):
            monkeypatch.setitem(upgrading.STEPS, number, lambda old, mark=mark: old | {"action": old["action"] + mark})
        for module in ("kayfabe.journal.upgrading", "kayfabe.transfer.promotions"):
            monkeypatch.setattr(f"{module}.FORMAT", 3)
        stored, again = journal.entries(), read_export(export_promotion(journal)).entries
    for entries in (stored, again, read_export((RELEASE / "export.kayfabe").read_bytes()).entries):
        assert [entry.action for entry in entries] == [f"{action}12" for action in before]


def test_an_entry_of_a_later_format_is_refused_as_newer(tmp_path, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(upgrading, "FORMAT", upgrading.FORMAT + 1)
        later.setattr("kayfabe.journal.journal.Journal.table", lambda _: None)
        code = Folder(tmp_path).create(Table.new("Later").entries)
    with Folder(tmp_path).open(code) as journal, pytest.raises(TooNew):
        journal.entries()


def test_a_new_entry_has_the_time_an_old_one_none_and_an_export_keeps_both(folder):
    began = int(time.time())
    with folder.open(CODE) as journal:
        journal.append(journal.table().decide(CREATIVE, Command("add_player", {"name": "Eve"})), CREATIVE)
        *old, new = times = [entry.at for entry in journal.entries()]
        found = read_export(export_promotion(journal))
    assert not any(old) and began <= new <= time.time()
    with folder.open(folder.create(found.entries)) as journal:
        assert [entry.at for entry in journal.entries()] == times


def test_a_server_stamps_a_founding_and_leaves_an_import_as_it_was(server):
    founded = server.http.post("/api/rooms", json={"name": "New"})
    imported = server.http.post("/api/imports", content=(RELEASE / "export.kayfabe").read_bytes())
    for response, stamped in ((founded, True), (imported, False)):
        with server.folder.open(response.json()["code"]) as journal:
            assert bool(journal.entries()[0].at) == stamped
