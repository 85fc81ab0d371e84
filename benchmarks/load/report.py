"""The figures, beside the peer's and the targets."""

import json
import subprocess
from pathlib import Path
from typing import Any

Figures = dict[str, float]
NOISE = 1.1
"""One median is "no slower" than another if it is within this factor."""


def run_peer(script: Path) -> Figures:
    """The script measures boardgame.io with its file store, and prints one line of JSON."""
    output = subprocess.run([script, "flat"], capture_output=True, encoding="utf-8", timeout=240, check=True).stdout
    try:
        found: dict[str, Any] = json.loads(output.splitlines()[-1])
        return {
            "commands_a_second": found["max"]["mps"],
            "p99_ms": found["t200"]["p99"],
            "busy_mb": found["t200"]["rss"],
            "join_kb": found["joinBytes"] / 1000,
            "rejoin_kb": found["rejoinBytes"] / 1000,
        }
    except (ValueError, LookupError):
        raise RuntimeError(f"The peer did not finish: {output}") from None


def table(ours: Figures, peer: Figures) -> str:
    """In Markdown. Without the peer's figures, the targets that depend on them are not judged."""
    rows = ["| Figure | Kayfabe | boardgame.io | Target | |", "|---|---|---|---|---|"]

    def row(label: str, shown: str, target: str, met: bool | None) -> None:
        theirs = shown.format_map(peer) if peer and shown[1:].partition(":")[0] in peer else ""
        verdict = "" if met is None else "met" if met else "miss"
        rows.append(f"| {label} | {shown.format_map(ours)} | {theirs} | {target} | {verdict} |")

    tables, episodes = ours["tables"], ours["episodes"]
    row(
        "Commands a second, one core",
        "{commands_a_second:.0f}",
        "1.5 times the peer's",
        ours["commands_a_second"] >= 1.5 * peer["commands_a_second"] if peer else None,
    )
    row(
        f"p99, {tables} tables at one command a second",
        "{p99_ms:.0f} ms",
        "below the peer's",
        ours["p99_ms"] < peer["p99_ms"] if peer else None,
    )
    row(
        f"Memory at {tables} tables",
        "{busy_mb:.0f} MB",
        "no more than 190 MB",
        ours["busy_mb"] <= 190,
    )
    row("Sent to a seat for a command", "{kb_a_seat:.2f} KB", "under 1.5 KB", ours["kb_a_seat"] < 1.5)
    row(
        f"Rejoining after {ours['commands_before_rejoining']:,} commands",
        "{rejoin_kb:.0f} KB, up from {join_kb:.0f}",
        "within 1.5 times",
        ours["rejoin_kb"] <= 1.5 * ours["join_kb"],
    )
    row(f"Opening a {episodes}-Episode promotion", "{old_opens_ms:.0f} ms", "under 1 s", ours["old_opens_ms"] < 1000)
    for kind in ("command", "undo"):
        row(
            f"Its median {kind}",
            f"{{old_{kind}_ms:.1f}} ms; a new one's, {{new_{kind}_ms:.1f}}",
            "no slower, to within 10%",
            ours[f"old_{kind}_ms"] <= NOISE * ours[f"new_{kind}_ms"],
        )
    row("Idle tables left in memory", "{left_open:.0f}; {idle_mb:.0f} MB resident", "none", not ours["left_open"])
    row("A phone's first load", "{first_load_kb:.0f} KB", "under 200 KB", ours["first_load_kb"] < 200)
    return "\n".join([*rows, "", _FOOTNOTE.format_map(ours)])


_FOOTNOTE = (
    "At one command a second: median {p50_ms:.1f} ms, server at {paced_server_cpu:.0%} of a core. "
    "Flat out: server at {server_cpu:.0%}, load generator at {generator_cpu:.0%}, "
    "{cpu_ms_a_command:.2f} ms of processor for each command. "
    "The server starts at {start_mb:.0f} MB."
)
