"""The longest hold on the event loop at a table with the most packs. Run `python benchmarks/content.py`.

While each request runs, another thread asks for /healthz without a pause. The longest that it waits is the hold.
On a busy machine a wait also counts other programs, so the processor time used during one wait is given too: by the
loop's thread, and by the whole server, since a worker thread can hold the loop by keeping the interpreter's lock.
"""

import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from time import perf_counter

import httpx
from load.process import Server, pinned, serving
from msgspec.structs import replace
from websockets.sync.client import connect

from kayfabe import CREATIVE, Seat, Table
from kayfabe.engine.history.facts import Entry, PackSaved
from kayfabe.journal import Folder
from kayfabe.rules.book import house_rules
from kayfabe.rules.schema import Pack

PACKS, MOVES, RUNS = 40, 400, 3
TARGET_MS = 100


def crowded_table() -> Table:
    """Its moves are copies of the built-in Gimmick moves, and its first pack is the house rules."""
    models = [move for move in house_rules().moves.values() if move.kind == "gimmick"]
    packs = []
    for number in range(PACKS):
        moves = {
            f"move_{number}_{at}": replace(models[at % len(models)], name=f"Move {number}.{at}", kind="custom")
            for at in range(MOVES)
        }
        packs.append(Pack(f"pack_{number}" if number else "house_rules", f"Pack {number}", 1, moves=moves))
    table = Table.new("Benchmark Wrestling")
    table.do(CREATIVE, "add_player", name="Ana")
    table.do(CREATIVE, "make_wrestler", "monster", name="Rex")
    table.do(CREATIVE, "assign_wrestler", wrestler="rex", player=next(iter(table.state.players)))
    installed = Entry(table.seq + 1, "save_pack", "sheet", tuple(PackSaved(pack.id, pack) for pack in packs))
    return Table([*table.entries, installed])


def measure(server: Server, request: Callable[[], httpx.Response]) -> tuple[float, ...]:
    """In ms: the request, the longest wait, and the most processor time in one wait, of the loop and of the server."""
    waits, looped, used = [], [], []
    with httpx.Client(trust_env=False, timeout=300) as probe, ThreadPoolExecutor(1) as pool:
        probe.get(f"{server.url}/healthz")
        began, answer = perf_counter(), pool.submit(request)
        while not waits or not answer.done():
            loop, cpu, asked = server.loop_cpu_seconds(), server.cpu_seconds(), perf_counter()
            probe.get(f"{server.url}/healthz")
            waits.append(perf_counter() - asked)
            looped.append(server.loop_cpu_seconds() - loop)
            used.append(server.cpu_seconds() - cpu)
        answer.result().raise_for_status()
    return (perf_counter() - began) * 1000, *(max(each) * 1000 for each in (waits, looped, used))


def main() -> None:
    table = crowded_table()
    with tempfile.TemporaryDirectory() as data, ExitStack() as stack:
        folder = Folder(Path(data))
        code = folder.create(table.entries)
        seats = {"creative": CREATIVE, "play": Seat("player", player=next(iter(table.state.players)))}
        with folder.open(code) as journal:
            headers = {screen: {"authorization": f"Bearer {journal.issue(seat)}"} for screen, seat in seats.items()}
        server = stack.enter_context(serving(Path(data)))
        stack.enter_context(pinned(1))
        client = stack.enter_context(
            httpx.Client(base_url=server.url, headers=headers["creative"], trust_env=False, timeout=300)
        )
        for screen in seats:
            url = f"{server.url.replace('http', 'ws')}/r/{code}/{screen}/live"
            socket = connect(url, additional_headers=headers[screen], proxy=None, max_size=None, max_queue=None)
            stack.enter_context(socket).recv()
        numbers = iter(range(MOVES))

        def save(key: str) -> httpx.Response:
            move = {"name": f"Saved {next(numbers)}", "kind": "custom", "result": {"do": [{"effect": "momentum"}]}}
            draft = {"section": "moves", "key": key, "content": {"moves": {key: move}}}
            return client.post(f"/api/rooms/{code}/content", json=draft)

        pages = ("content", "content/edit?section=moves", "rules")
        requests = {
            "saving a new move": partial(save, "new__1"),
            "saving an edit": partial(save, "move_20_7"),
            **{f"/{path}": partial(client.get, f"/r/{code}/{path}") for path in pages},
            **{
                f"API /{path}": partial(client.get, f"/api/rooms/{code}/{path}")
                for path in ("content", "packs", "rules")
            },
        }
        print(
            f"{PACKS} packs of {MOVES} moves. The worst of {RUNS} runs, in ms. The target is a hold under {TARGET_MS}."
        )
        print(f"{'':30}{'request':>10}{'hold':>10}{'loop CPU':>10}{'all CPU':>10}")
        for name, request in requests.items():
            runs = [measure(server, request) for _ in range(RUNS)]
            print(f"{name:30}" + "".join(f"{max(figures):10.0f}" for figures in zip(*runs, strict=True)), flush=True)


if __name__ == "__main__":
    main()
