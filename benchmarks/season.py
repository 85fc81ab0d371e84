"""The processor time that a long promotion's season pages take. Run `python benchmarks/season.py [EPISODES]`."""

import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from litestar.testing import TestClient

from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.engine.history.facts import Entry
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.journal import Folder
from kayfabe.web.http.config import Config
from kayfabe.web.server.app import create_app


def main(episodes: int) -> None:
    entries: list[Entry] = []
    rng = Random(1)
    table = league.found("Benchmark Wrestling", rng, on_entry=entries.append)
    for _ in range(6):
        league.sign_bot(table, rng)
    crew = Crew(rng, unattended=True)
    for _ in range(episodes):
        league.play_episode(table, crew)
    print(f"{episodes} Episodes, {len(entries):,} entries")

    with tempfile.TemporaryDirectory() as data:
        folder = Folder(Path(data))
        code = folder.create(entries)
        with folder.open(code) as journal:
            headers = {"authorization": f"Bearer {journal.issue(CREATIVE)}"}
        who = table.state.player_wrestlers()[0].id
        del entries[:]
        with TestClient(create_app(Config(data=Path(data)))) as client:

            def seconds(path: str) -> float:
                began = time.process_time()
                client.get(f"/r/{code}/season{path}", headers=headers).raise_for_status()
                return time.process_time() - began

            print(f"{'first page after opening':32}{seconds('') * 1000:8.0f} ms")
            for path in ("", f"/episode/{episodes}", "/titles", "/records", f"/wrestler/{who}", "/heat", "/audience"):
                print(f"{'/season' + path:32}{median(seconds(path) for _ in range(5)) * 1000:8.0f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
