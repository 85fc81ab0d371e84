"""A damaged file closes one room at most, and never spoils its backups."""

import pytest
from msgspec import ValidationError
from msgspec.structs import replace

from kayfabe.engine.history.facts import Noted
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from kayfabe.journal import Damaged, Folder, InUse, schema
from tests.support.faults import kayfabe, tamper
from tests.support.show import BRICK, LUNA, Night

NIGHT = Night().match(LUNA, BRICK, winner=LUNA)
LAST = "WHERE seq = (SELECT max(seq) FROM entries)"


def sql(statement):
    return lambda file: tamper(file, statement)


def scribble(file):
    data = file.read_bytes()
    file.write_bytes(data[:4096] + b"\x55" * (len(data) - 4096))


FATAL = {
    "garbage": lambda file: file.write_bytes(b"scribble" * 999),
    "empty": lambda file: file.write_bytes(b""),
    "pages overwritten": scribble,
}
PARTIAL = {
    "truncated": lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2]),
    "entry cut short": sql(f"UPDATE entries SET entry = substr(entry, 1, 30) {LAST}"),
    "entry of an unknown kind": sql(f"UPDATE entries SET entry = replace(entry, '\"play\"', '\"plby\"') {LAST}"),
    "entry missing": sql("DELETE FROM entries WHERE seq = (SELECT max(seq) - 1 FROM entries)"),
    "text that is not UTF-8": sql("UPDATE room SET value = CAST(x'ff' AS TEXT)"),
}
HARMLESS = {
    "garbage": "state = x'ff00'",
    "emptied": "state = CAST('{}' AS BLOB)",
    "one letter": "state = CAST(replace(state, 'Luna', 'Lena') AS BLOB)",
    "misnumbered": "seq = seq - 1",
}


@pytest.fixture
def saved(tmp_path):
    folder = Folder(tmp_path)
    return folder, folder.create(NIGHT.entries)


@pytest.mark.parametrize("damage", FATAL)
def test_a_damaged_promotion_says_so_and_leaves_the_rest_alone(server, damage):
    damaged, sound = server.seed(NIGHT.entries), server.seed()
    FATAL[damage](file := server.folder.open(damaged.code).path)
    before = file.read_bytes()
    try:
        response = damaged.creative.call("GET", "/view")
        assert response.status_code == 503 and "kayfabe restore" in response.json()["reason"]
        assert "kayfabe restore" in server.http.get(f"/r/{damaged.code}", headers={"accept": "text/html"}).text
        assert "kayfabe restore" in damaged.spectator.watch("tv").next()["notice"]
        cookies = "; ".join(f"kayfabe_{room.code}={room.creative.token}" for room in (damaged, sound))
        assert sound.code in server.http.get("/", headers={"cookie": cookies}).text
        assert sound.join("Ana").view()
        assert file.read_bytes() == before
    finally:
        server.folder.delete(damaged.code)


@pytest.mark.parametrize("damage", FATAL | PARTIAL)
def test_a_damaged_promotion_that_has_a_backup_is_repaired_when_it_is_opened(server, damage):
    room = server.seed(NIGHT.entries)
    assert room.creative.token
    with server.folder.open(room.code) as journal:
        journal.back_up()
    (FATAL | PARTIAL)[damage](journal.path)
    assert room.creative.view() and room.table().state == NIGHT.state


def test_a_newer_promotion_is_refused_untouched(server):
    room = server.seed()
    tamper(file := server.folder.open(room.code).path, "PRAGMA user_version = 999")
    before = file.read_bytes()
    assert "newer Kayfabe" in room.spectator.call("POST", "/players", name="Ana").json()["reason"]
    assert "newer Kayfabe" in kayfabe("link", room.code, "--data", server.data).output
    assert file.read_bytes() == before


@pytest.mark.parametrize("damage", HARMLESS)
def test_a_damaged_snapshot_loses_nothing(saved, damage):
    folder, code = saved
    tamper(folder.open(code).path, f"UPDATE snapshot SET {HARMLESS[damage]}")
    with folder.open(code) as journal:
        assert journal.table().state == NIGHT.state


def test_damage_that_play_never_reads_is_kept_out_of_the_backups(saved):
    folder, code = saved
    with folder.open(code) as journal:
        good = journal.back_up(1)
        tamper(journal.path, "UPDATE entries SET entry = x'00' WHERE seq = 2")
        assert journal.table().state == NIGHT.state
        with pytest.raises(Damaged):
            journal.back_up(1)
    assert list(good.parent.iterdir()) == [good]


def test_ending_one_episode_again_and_again_keeps_the_others_backups(saved):
    folder, code = saved
    with folder.open(code) as journal:
        made = [journal.back_up(episode) for episode in (1, *[11] * 12)]
    assert folder.backups(code) == [made[0], made[-1]]


def test_restore_passes_over_a_damaged_backup_and_needs_no_file_to_replace(saved):
    folder, code = saved
    with folder.open(code) as journal:
        good, bad = journal.back_up(1), journal.back_up(2)
    PARTIAL["truncated"](bad)
    journal.path.unlink()
    assert kayfabe("restore", code, "--backup", bad, "--data", folder.path).exit_code == 2
    said = kayfabe("restore", code, "--data", folder.path).output
    assert f"{bad.name} is damaged" in said and f"Restored room {code} from {good.name}" in said
    with folder.open(code) as journal:
        assert journal.table().state == NIGHT.state


def test_a_failed_upgrade_changes_nothing(saved, monkeypatch):
    folder, code = saved
    with monkeypatch.context() as later:
        later.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DELETE FROM entries; SELECT * FROM nowhere"])
        assert folder.find().problem and folder.find().problem
    assert len(folder.backups(code)) == 1
    with folder.open(code) as journal:
        assert Table(journal.entries()).state == NIGHT.state


def test_an_entry_that_could_not_be_read_back_is_never_written(saved):
    folder, code = saved
    with folder.open(code) as journal:
        decision = journal.table().decide(CREATIVE, Command("add_player", {"name": "Eve"}))
        with pytest.raises(ValidationError):
            journal.append(decision._replace(entry=replace(decision.entry, facts=(Noted(7),))), CREATIVE)
        assert Table(journal.entries()).state == NIGHT.state


def test_a_second_writer_that_got_past_the_lock_overwrites_nothing(saved):
    folder, code = saved
    first, second = (Table(NIGHT.entries).decide(CREATIVE, Command("add_player", {"name": name})) for name in "XY")
    with folder.open(code) as one, folder.open(code) as other:
        one.append(first, CREATIVE)
        for _ in range(2):
            with pytest.raises(InUse):
                other.append(second, CREATIVE)
        assert other.entries()[-1].facts == first.entry.facts
