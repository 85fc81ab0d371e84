"""Damage is noticed, mended from whatever is sound, and otherwise costs only what it touched."""

import shutil
from random import Random

import msgspec
import pytest

from kayfabe.engine.history.facts import Entry, EpisodeEnded, EpisodeStarted, Said, Signed
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table
from kayfabe.journal import Damaged, Folder, TooNew, checksums
from kayfabe.season import Titles, history_of
from kayfabe.transfer.promotions import export_promotion, read_export
from tests.support.faults import kayfabe, tamper
from tests.transfer.samples import PORTRAIT, played_promotion

PLAYED, BLOBS = played_promotion(episodes=3)
ENTRIES = msgspec.json.decode(msgspec.json.encode(PLAYED), type=list[Entry])


def seqs(kind):
    undone = {seq for entry in ENTRIES for seq in entry.retracts}
    return [each.seq for each in ENTRIES if each.seq not in undone and any(type(fact) is kind for fact in each.facts)]


class Saved:
    def __init__(self, path):
        self.folder = Folder(path)
        self.code = self.folder.create(ENTRIES, blobs=BLOBS)
        with self.open() as journal:
            self.file, self.token = journal.path, journal.issue(CREATIVE)
            journal.save_setting("locked", "yes")
        self.before = self.contents()

    def open(self):
        return self.folder.open(self.code)

    def contents(self):
        with self.open() as journal:
            return journal.entries(), journal.blobs(), journal.all_keys(), journal.setting("locked")

    def back_up(self, until=None):
        """With `until`, as one that was made just after that entry."""
        with self.open() as journal:
            backup = journal.back_up(until)
        if until:
            tamper(backup, f"DELETE FROM entries WHERE seq > {until}")
            tamper(backup, "DELETE FROM room WHERE name = 'last'")
            tamper(backup, "DELETE FROM snapshot")
        return backup

    def spoil(self, seq, file=None):
        tamper(file or self.file, f"UPDATE entries SET entry = x'00' WHERE seq = {seq}")

    def add_player(self, name):
        with self.open() as journal:
            journal.append(journal.table().decide(CREATIVE, Command("add_player", {"name": name})), CREATIVE)

    def restore(self, *options):
        result = kayfabe("restore", self.code, "--data", self.folder.path, *options)
        assert result.exit_code == 0, result.output
        return result.output


@pytest.fixture
def saved(tmp_path):
    return Saved(tmp_path)


SILENT = {
    "a word of an entry": "UPDATE entries SET entry = CAST(replace(entry, 'Baron', 'Karen') AS BLOB)",
    "the last entry gone": "DELETE FROM entries WHERE seq = (SELECT max(seq) FROM entries)",
    "two entries swapped": "UPDATE entries SET entry = (SELECT entry FROM entries WHERE seq = 4) WHERE seq = 3",
    "a portrait": "UPDATE blobs SET data = x'00'",
    "a key's seat": "UPDATE keys SET kind = 'player', player = 'p1'",
    "a setting's value": "UPDATE room SET value = '' WHERE name = 'locked'",
    "a setting's name": "UPDATE room SET name = 'lacking' WHERE name = 'locked'",
}


@pytest.mark.parametrize("damage", SILENT)
def test_a_change_that_still_parses_is_noticed_and_mended_from_a_backup(saved, damage):
    saved.back_up()
    tamper(saved.file, SILENT[damage])
    with pytest.raises(Damaged):
        saved.contents()
    with pytest.raises(Damaged):
        saved.back_up()
    assert "Nothing was lost" in saved.restore()
    assert saved.contents() == saved.before


def test_any_one_flipped_bit_of_a_row_is_corrected():
    row = checksums.sealed("face", data := b"some bytes")
    for bit in range(len(data) * 8):
        flipped = (int.from_bytes(data) ^ 1 << bit).to_bytes(len(data))
        assert checksums.corrected(("face", flipped, row[-1])) == row
    assert checksums.corrected(("face", data, row[-1] ^ 4)) == row
    assert checksums.corrected(("face", b"same bites", row[-1])) is None


def test_a_flipped_bit_anywhere_in_the_file_loses_nothing_that_is_backed_up(saved):
    saved.back_up()
    sound, rng = saved.file.read_bytes(), Random(1)
    for _ in range(12):
        data = bytearray(sound)
        data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        saved.file.write_bytes(data)
        try:
            assert saved.contents() == saved.before
        except (Damaged, TooNew):
            saved.restore()
            assert saved.contents() == saved.before


def test_restore_keeps_the_sound_episodes_since_the_backup_and_can_be_run_twice(saved):
    saved.back_up(until=seqs(EpisodeEnded)[0])
    saved.spoil(5)
    assert "One action was recovered. Nothing was lost." in saved.restore()
    assert saved.contents() == saved.before
    saved.restore()
    assert saved.contents() == saved.before


def test_each_entry_comes_from_whichever_backup_has_it(saved):
    older, newer = saved.back_up(until=20), saved.back_up(until=30)
    for seq, file in ((5, saved.file), (6, saved.file), (5, older), (6, newer)):
        saved.spoil(seq, file)
    saved.restore()
    assert saved.contents() == saved.before


@pytest.mark.parametrize("damage", ["an entry", "the whole file"])
def test_play_that_was_gone_back_on_is_never_taken_from_its_backup(saved, damage):
    earlier = saved.back_up(until=len(ENTRIES))
    saved.add_player("Abandoned")
    saved.back_up()
    saved.restore("--backup", earlier)
    saved.add_player("Kept")
    if damage == "an entry":
        saved.spoil(len(ENTRIES) + 1)
    else:
        saved.file.write_bytes(b"scribble" * 999)
    assert "lost" in saved.restore().replace("Nothing was lost", "")
    assert "Abandoned" not in str(saved.contents())


def test_with_no_backup_only_the_damaged_entry_is_lost_and_it_is_placed(saved):
    seq = seqs(EpisodeStarted)[1] + 3
    saved.spoil(seq)
    assert "One action was lost in Episode 2, after “" in saved.restore()
    entries, *rest = saved.contents()
    assert [each.seq for each, was in zip(entries, ENTRIES, strict=True) if each != was] == [seq]
    assert tuple(rest) == saved.before[1:]
    with saved.open() as journal:
        assert journal.repairs()[-1].gaps[0].first == seq
        assert read_export(export_promotion(journal)).state.wrestlers == Table(ENTRIES).state.wrestlers
    assert saved.back_up()


@pytest.mark.parametrize("seq", sorted({1, *seqs(Signed), *seqs(EpisodeStarted), *seqs(EpisodeEnded)}))
def test_losing_an_entry_that_others_depend_on_leaves_the_roster_and_the_season(saved, seq):
    saved.spoil(seq)
    repair = saved.folder.repair(saved.code)
    assert [(gap.first, gap.last) for gap in repair.gaps] == [(seq, seq)]
    with saved.open() as journal:
        state, history, was = journal.table().state, history_of(journal.entries()), Table(ENTRIES).state
    assert (state.promotion.name, set(state.wrestlers)) == (was.promotion.name, set(was.wrestlers))
    assert [night.number for night in history.nights] == [1, 2, 3, 4] and Titles(history)


def test_a_lost_signing_with_no_snapshot_costs_that_sheet_and_not_the_matches(saved):
    saved.spoil(seq := max(seqs(Signed)[:2]))
    tamper(saved.file, "DELETE FROM snapshot")
    assert [(gap.first, gap.last) for gap in saved.folder.repair(saved.code).gaps] == [(seq, seq)]
    with saved.open() as journal:
        assert read_export(export_promotion(journal)).state.match.sides == Table(ENTRIES).state.match.sides


def test_a_revoked_key_does_not_come_back_with_a_repair(saved):
    with saved.open() as journal:
        revoked = journal.issue(seat := Seat("player", player="p1"))
        journal.back_up()
        journal.revoke_seat(seat)
    tamper(saved.file, "UPDATE keys SET kind = 'nonsense'")
    saved.restore()
    with saved.open() as journal:
        assert journal.key(revoked) is None and journal.key(saved.token).seat == CREATIVE


def test_a_lost_portrait_and_a_lost_link_are_named(saved):
    tamper(saved.file, "UPDATE blobs SET data = x'00'")
    tamper(saved.file, "UPDATE keys SET kind = 'nonsense'")
    said = saved.restore()
    assert "One upload was lost" in said and "One link was lost" in said
    assert saved.contents()[:3] == (ENTRIES, {}, [])


def test_a_file_cut_short_keeps_what_is_left_and_says_where_it_stops(saved):
    with saved.file.open("r+b") as file:
        file.truncate(saved.file.stat().st_size // 2)
    assert "lost" in saved.restore().replace("Nothing was lost", "")
    with saved.open() as journal:
        assert journal.entries(most=len(ENTRIES) // 4) == ENTRIES[: len(ENTRIES) // 4]


def test_a_damaged_promotion_is_exported_from_a_repaired_copy(saved, tmp_path):
    saved.back_up()
    saved.spoil(seqs(Said)[0])
    before = shutil.copyfile(saved.file, tmp_path / "before").read_bytes()
    result = kayfabe("export", "--data", saved.folder.path, "-o", file := tmp_path / "ours.kayfabe")
    assert result.exit_code == 0 and "repaired copy. Nothing is missing" in result.stderr
    found = read_export(file.read_bytes())
    assert found.length == len(ENTRIES) and PORTRAIT in found.blobs and saved.file.read_bytes() == before
