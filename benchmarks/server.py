"""Plays real matches on the server as shipped, and measures it. `docs/performance.md` has the method."""

import argparse
import asyncio
import gc
import json
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time
from typing import NamedTuple

from load import first_load, promotions, report
from load.process import Server, allow_many_files, pinned, serving
from load.promotions import Promotion
from load.report import Figures
from load.sockets import Socket, Sockets
from load.taps import buttons

from kayfabe.journal import Folder

IDLE_SECONDS = 5
LONGEST_RUN = 600


class Size(NamedTuple):
    tables: int = 200
    paced_seconds: int = 12
    flat_out_tables: int = 50
    flat_out_seconds: int = 4
    commands_before_rejoining: int = 2000
    episodes: int = 300
    timed_commands: int = 600


QUICK = Size(50, 4, 50, 4, 300, 10, 100)


async def opened(server: Server, promotion: Promotion, seed: int = 0) -> Sockets:
    table = Sockets(server.port, promotion, seed)
    await table.open()
    return table


async def play(table: Sockets, commands: int) -> None:
    for _ in range(commands):
        await table.play()


async def rejoining(server: Server, promotion: Promotion, commands: int) -> Figures:
    """All in one Episode, which is the worst case, since the play-by-play starts afresh with each."""
    table = await opened(server, promotion)

    async def join() -> float:
        """The mean of the eight seats."""
        again = [Socket(table, seat) for seat in range(len(table.seats))]
        sizes = [await table.join(each) for each in again]
        for each in again:
            each.transport.close()
        return sum(sizes) / len(sizes) / 1000

    room = f"{server.url}/r/{promotion.code}"
    before = await join()
    await play(table, commands)
    after = await join()
    table.close()
    fetched = first_load.bytes_fetched((room, f"{room}/play"), promotion.tokens[1]) + table.seats[1].first_bytes
    return {"join_kb": before, "rejoin_kb": after, "first_load_kb": fetched / 1000}


async def paced(server: Server, tables: list[Sockets], seconds: int) -> Figures:
    """A command a second at each table. One that is late is timed from when it was due."""
    rng, waits = Random(7), list[float]()
    began, cpu = perf_counter(), server.cpu_seconds()

    async def keep_time(table: Sockets, phase: float) -> None:
        for second in range(seconds):
            early = (due := began + phase + second) - perf_counter()
            await asyncio.sleep(early)
            sent_at, updated_at = await table.play()
            if second:
                waits.append(updated_at - (sent_at if early > 0 else due))

    await asyncio.gather(*(keep_time(table, rng.random()) for table in tables))
    waits.sort()
    return {
        "p50_ms": median(waits) * 1000,
        "p99_ms": waits[int(len(waits) * 0.99)] * 1000,
        "paced_server_cpu": (server.cpu_seconds() - cpu) / (perf_counter() - began),
        "busy_mb": server.megabytes(),
    }


async def flat_out(server: Server, tables: list[Sockets], seconds: int) -> Figures:
    began, cpu, own_cpu, sent = perf_counter(), server.cpu_seconds(), process_time(), sum(t.bytes for t in tables)

    async def hurry(table: Sockets) -> int:
        commands = 0
        while perf_counter() - began < seconds:
            await table.play()
            commands += 1
        return commands

    commands = sum(await asyncio.gather(*map(hurry, tables)))
    took, cpu = perf_counter() - began, server.cpu_seconds() - cpu
    return {
        "commands_a_second": commands / took,
        "server_cpu": cpu / took,
        "generator_cpu": (process_time() - own_cpu) / took,
        "cpu_ms_a_command": cpu / commands * 1000,
        "kb_a_seat": (sum(t.bytes for t in tables) - sent) / commands / len(tables[0].seats) / 1000,
    }


async def crowded(server: Server, crowd: list[Promotion], size: Size) -> Figures:
    tables = [await opened(server, promotion, seed) for seed, promotion in enumerate(crowd)]
    for at, table in enumerate(tables):
        await play(table, at % 25)  # So that they are at different points of their matches.
    gc.freeze()  # A pause of the generator's own must not count against the server.
    figures = await paced(server, tables, size.paced_seconds)
    figures |= await flat_out(server, tables[: size.flat_out_tables], size.flat_out_seconds)
    for table in tables:
        table.close()
    gone_by = perf_counter() + 4 * IDLE_SECONDS
    while server.open_promotions() and perf_counter() < gone_by:
        await asyncio.sleep(1)
    return figures | {"left_open": server.open_promotions(), "idle_mb": server.megabytes()}


async def old_and_new(server: Server, old: Promotion, new: Promotion, commands: int) -> Figures:
    """They take turns, so that both meet the same machine. Every fifth command is followed by Creative's undo."""
    began = perf_counter()
    tables = {"old": await opened(server, old)}
    figures = {"old_opens_ms": (perf_counter() - began) * 1000}
    tables["new"] = await opened(server, new)
    waits: dict[str, list[float]] = {}
    for count in range(1, commands + 1):
        for age, table in tables.items():
            sent_at, updated_at = await table.play()
            waits.setdefault(f"{age}_command_ms", []).append(updated_at - sent_at)
            if count % 5 == 0:
                sent_at, updated_at = await table.play(buttons(0, table.seats[0].state["screen"], "undo")[0])
                waits.setdefault(f"{age}_undo_ms", []).append(updated_at - sent_at)
    for table in tables.values():
        table.close()
    return figures | {name: median(each) * 1000 for name, each in waits.items()}


def measure(data: Path, size: Size) -> Figures:
    folder = Folder(data)
    print("Founding the promotions.", file=sys.stderr)
    long_night, new, *crowd = (promotions.new(folder, seed) for seed in range(size.tables + 2))
    old = promotions.old(folder, size.episodes)

    async def run(server: Server) -> Figures:
        async with asyncio.timeout(LONGEST_RUN):
            figures: Figures = {**size._asdict(), "start_mb": server.megabytes()}
            figures |= await rejoining(server, long_night, size.commands_before_rejoining)
            figures |= await old_and_new(server, old, new, size.timed_commands)
            return figures | await crowded(server, crowd, size)

    print("Playing.", file=sys.stderr)
    with serving(data, commands_per_minute=1_000_000, idle_seconds=IDLE_SECONDS) as server, pinned(1):
        return asyncio.run(run(server))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="PATH", help="the script that measures boardgame.io")
    parser.add_argument("--quick", action="store_true", help="fewer tables and commands, for development")
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")
    parser.add_argument("--disk", type=Path, metavar="FOLDER", help="where to save, if temporary files are in memory")
    options = parser.parse_args()
    allow_many_files()
    with tempfile.TemporaryDirectory(dir=options.disk) as data:
        ours = measure(Path(data), QUICK if options.quick else Size())
    peer: Figures = {}
    try:
        peer = report.run_peer(options.peer.resolve()) if options.peer else {}
    finally:
        print(json.dumps({"kayfabe": ours, "peer": peer}, indent=2) if options.json else report.table(ours, peer))


if __name__ == "__main__":
    main()
