"""How long 1,000 simulated Episodes take, whether memory stays flat, and whether they use all of the content.

    python benchmarks/simulation.py [--jobs 2] [--seed 1] [--rules second]

Each run is the real command in a process of its own. Peak memory comes from `os.wait4`, so this needs Linux or macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from typing import Any, NamedTuple

MOST_SECONDS, MOST_GROWTH, MOST_SPREAD = 120, 1.25, 0.75
MYTHIC_ONLY = {"second": {"highlight_reel"}}
"""Moves that only a Mythic Moment brings, in an edition that starts with those off."""


class Run(NamedTuple):
    figures: dict[str, Any]
    seconds: float
    cpu: float
    megabytes: float
    """The peak of the largest process, workers included."""


def run(episodes: int, seed: int, jobs: int, rules: str) -> Run:
    options = f"simulate --episodes {episodes} --seed {seed} --jobs {jobs} --rules {rules} --json"
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "kayfabe", *options.split()], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(json.loads(output), time.perf_counter() - began, used.ru_utime + used.ru_stime, megabytes)


def table(figures: dict[str, Any]) -> str:
    """The Gimmicks' figures, as they stand in docs/simulation.md."""
    rows = [
        "| Gimmick | Audience | 95% interval | Momentum gained | Advances | Injuries |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    for each in sorted(figures["gimmicks"].values(), key=lambda each: -each["audience"]["mean"]):
        audience = "{mean:.2f} | {low:.2f} to {high:.2f}".format(**each["audience"])
        others = " | ".join(f"{each[key]['mean']:.2f}" for key in ("momentum_gained", "advances", "injuries"))
        rows.append(f"| {each['name']} | {audience} | {others} |")
    return "\n".join(rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", choices=("first", "second"), default="first")
    args = parser.parse_args()
    small, large = (run(episodes, args.seed, args.jobs, args.rules) for episodes in (100, 1000))
    for each in (small, large):
        print(
            f"{each.figures['episodes']:>5} Episodes, {each.figures['commands']:>7,} commands: "
            f"{each.seconds:5.1f} s, {each.cpu:5.1f} s of CPU, {each.megabytes:.0f} MB at peak"
        )
    figures = large.figures
    print(table(figures))
    unused = [key for key, move in figures["moves"].items() if not move["uses"]]
    unused = [key for key in unused if key not in MYTHIC_ONLY.get(args.rules, ())]
    unused += [key for key, matches in figures["stipulations"].items() if not matches]
    rarest = sorted((move["uses"], key) for key, move in figures["moves"].items())[:5]
    print(f"{figures['matches']:,} matches. Rarest moves:", ", ".join(f"{key} ({uses})" for uses, key in rarest))
    checks = {
        f"under {MOST_SECONDS} s": large.seconds < MOST_SECONDS,
        "memory is flat": large.megabytes <= MOST_GROWTH * small.megabytes,
        f"none stuck ({figures['stuck']})": not figures["stuck"],
        f"no corrections, cancels or undo ({figures['last_resorts']})": not figures["last_resorts"],
        f"every move and stipulation used ({', '.join(unused) or 'all'})": not unused,
        f"Audience spread at most {MOST_SPREAD} ({figures['audience_spread']})": figures["audience_spread"]
        <= MOST_SPREAD,
    }
    for check, passed in checks.items():
        print("ok  " if passed else "FAIL", check)
    return not all(checks.values())


if __name__ == "__main__":
    sys.exit(main())
