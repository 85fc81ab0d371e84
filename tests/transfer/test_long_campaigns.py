"""Whatever play can write, import can read. benchmarks/moving.py does the same with 1,000 Episodes."""

import tracemalloc

import pytest

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import fold
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.office import Todo
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Decision, Table
from kayfabe.formats.problems import FileError
from kayfabe.journal import Folder, Full, limits
from kayfabe.transfer.promotions import export_promotion, read_export, write_export
from tests.transfer.samples import signed

LONG_PLAYED = {
    "line ids": [f.Numbered(10**6), f.SheetChanged("baron_ledger", {"asked_lines": (10**6,), "last_week_line": 10**6})],
    "Momentum": [f.NumberChanged("baron_ledger", "momentum", 20, 10**5)],
    "a counter": [f.Counted("baron_ledger", "wins", "Wins", 10**5)],
    "Episodes and segments": [f.EpisodeChanged({"number": 10**5, "season": 10**4, "segments": 10**5})],
    "to-dos": [f.TodoAdded(Todo(id=number, kind="book_match", text="Book it")) for number in range(2500)],
    "facts in one entry": [f.Noted("Heat cools.")] * 12_000,
}


def moved(path, entries, **options):
    with Folder(path).open(Folder(path).create(entries, **options)) as journal:
        return read_export(export_promotion(journal))


@pytest.mark.parametrize("kind", LONG_PLAYED)
def test_numbers_that_only_grow_are_imported(tmp_path, kind):
    table = signed()
    entries = [*table.entries, f.Entry(table.seq + 1, "edit", "sheet", tuple(LONG_PLAYED[kind]))]
    assert moved(tmp_path, entries).state == Table(entries).state


def test_a_promotion_whose_host_was_removed_goes_to_creative(tmp_path):
    assert moved(tmp_path, signed().entries, founder=Seat("player", player="gone", host=True)).founder == CREATIVE


def test_a_thousand_episodes_are_moved_without_being_held_in_memory(tmp_path):
    def thousand():
        yield from Table.new("Long").entries
        for number in range(1, 1001):
            yield f.Entry(4 * number - 2, "start_episode", "play", (f.EpisodeStarted(number, 1, ()),))
            yield from (f.Entry(4 * number + n, "note", "play", (f.Noted("word " * 4000),)) for n in (-1, 0))
            yield f.Entry(4 * number + 1, "end_episode", "play", (f.EpisodeEnded(number),))

    folder = Folder(tmp_path)
    with folder.open(folder.create(thousand())) as journal, (tmp_path / "long.kayfabe").open("w+b") as file:
        journal.table().offers(CREATIVE)  # Loads the built-in packs.
        tracemalloc.start()
        try:
            write_export(journal, file)
            code = folder.create(read_export(file).entries)
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
    assert peak < journal.path.stat().st_size / 2
    with folder.open(code) as journal:
        assert all(ours == theirs for ours, theirs in zip(journal.stream(), thousand(), strict=True))


@pytest.mark.parametrize(
    ("limit", "low", "cause"),
    [("JOURNAL_BYTES", 3000, "journal holds at most"), ("MOST_OF_A_KIND", 8, "holds at most 8 titles")],
)
def test_play_stops_at_the_limit_of_import(tmp_path, monkeypatch, limit, low, cause):
    monkeypatch.setattr(limits, limit, low)
    folder = Folder(tmp_path)
    with folder.open(folder.create(Table.new("Full").entries)) as journal:
        table = journal.table()
        with pytest.raises(Full, match=cause):
            for number in range(99):
                decision = table.decide(CREATIVE, Command("save_title:_new", {"name": f"Title {number}"}))
                journal.append(decision, CREATIVE)
                table.commit(decision)
        export = export_promotion(journal)
    assert read_export(export).state == table.state and len(table.state.titles) > 5
    monkeypatch.setattr(limits, limit, low // 2)
    with pytest.raises(FileError, match="holds at most"):
        read_export(export)


def test_a_roster_from_before_the_limit_plays_on_and_signs_nobody(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WRESTLERS", 1)
    folder = Folder(tmp_path)
    with folder.open(folder.create(signed().entries)) as journal:
        table = journal.table()
        assert len(table.state.wrestlers) > 1
        signing = f.Entry(table.seq + 1, "sign", "sheet", (f.Signed(Wrestler("al", "Al")),))
        with pytest.raises(Full, match="at most 1 wrestlers"):
            journal.append(Decision(signing, fold(table.state, [signing])), CREATIVE)
        assert journal.append(table.decide(CREATIVE, Command("add_player", {"name": "Eve"})), CREATIVE)
