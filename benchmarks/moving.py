"""Exports and imports long promotions, and checks that they arrive whole.

Run `python benchmarks/moving.py [EPISODES...]`, on Linux or macOS. Each step is a process of its own, and its peak
resident memory is as the system reports it.
"""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.engine.history.facts import Entry, EpisodeEnded
from kayfabe.journal import Folder


def played(episodes: int) -> Iterator[Entry]:
    entries: list[Entry] = []
    rng = Random(1)
    table, crew = league.found("Long Wrestling", rng, on_entry=entries.append), Crew(rng, unattended=True)
    for _ in range(7):
        league.sign_bot(table, rng)
    for _ in range(episodes):
        league.play_episode(table, crew)
        yield from entries
        entries.clear()


def measure(*words: object) -> None:
    began, command = time.monotonic(), [sys.executable, "-m", "kayfabe", *map(str, words)]
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawn(sys.executable, command, os.environ, file_actions=quiet), 0)
    assert status == 0, f"{words[0]} failed"
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 10**6
    cpu = usage.ru_utime + usage.ru_stime
    print(f"{words[0]:8}{megabytes:6.0f} MB{cpu:6.0f} s of processor time, in {time.monotonic() - began:.0f} s")


def found(folder: Folder, sizes: list[int]) -> list[str]:
    """A promotion of each size, in Episodes. The shorter ones are the beginning of the longest."""
    with folder.open(longest := folder.create(played(sizes[-1]))) as journal:
        ends = {fact.number: each.seq for each in journal.stream() for fact in each.facts if type(fact) is EpisodeEnded}
        return [*(folder.create(journal.stream(ends[size])) for size in sizes[:-1]), longest]


def compare(old: Folder, code: str, new: Folder) -> int:
    """Gives the number of entries."""
    with old.open(code) as before, new.open(new.find().code) as after:
        assert all(one == other for one, other in zip(before.stream(), after.stream(), strict=True))
        table = after.table()
        assert table.state == before.table().state
    return table.seq


def main(sizes: list[int]) -> None:
    # This process stays small, since a child's peak starts at its parent's.
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(1) as worker:
        old = Folder(Path(scratch, "old"))
        for size, code in zip(sizes, worker.submit(found, old, sizes).result(), strict=True):
            new, file = Folder(Path(scratch, code)), Path(scratch, f"{code}.kayfabe")
            measure("export", code, "--data", old.path, "-o", file)
            measure("import", file, "--data", new.path)
            entries = worker.submit(compare, old, code, new).result()
            bulk = ", ".join(f"{each.stat().st_size / 10**6:.0f} MB" for each in (old.open(code).path, file))
            print(f"{size} Episodes and {entries:,} entries arrived whole. Database and export: {bulk}")


if __name__ == "__main__":
    main(sorted(map(int, sys.argv[1:])) or [300, 1000])
