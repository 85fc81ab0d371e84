"""How long a night with an automated Creative takes, and how long its people wait, on a simulated clock.

    python -m benchmarks.pace [--careers 10] [--episodes 5]

`tests/support/nights.py` plays the nights, and states how long a person takes over each decision.
"""

import argparse
import sys
from statistics import median, quantiles

from kayfabe.web.solo.tempo import LONGEST_WAIT
from tests.support.nights import Night, nights


def row(name: str, played: list[Night]) -> str:
    minutes = [night.seconds / 60 for night in played]
    low, *_, high = quantiles(minutes, n=10, method="inclusive")
    clips = [seconds for night in played for seconds in night.highlights.values()] or [0]
    matches = sum(len(night.bots_matches) for night in played)
    chances = sum(len(night.bots_matches & night.chances.keys()) for night in played)
    cells = (
        name,
        f"{median(minutes):.1f} ({low:.1f} to {high:.1f})",
        f"{sum(10 <= each <= 15 for each in minutes)} of {len(played)}",
        f"{max(max(night.waits) for night in played):.1f}",
        f"{median(clips):.1f}",
        f"{chances} of {matches}",
    )
    return f"| {' | '.join(cells)} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=10)
    parser.add_argument("--episodes", type=int, default=5)
    options = parser.parse_args()
    print(
        "| Table | Minutes: median (10% to 90%) | Nights of 10 to 15 | Longest wait, s "
        "| Bots' segment, median s | Bots' matches open to a Run-In |"
    )
    print("|---" * 6 + "|")
    longest = 0.0
    for people, table in ((1, "Solo"), (3, "Three people")):
        for edition in ("first", "second"):
            careers = (nights(seed, options.episodes, edition, people) for seed in range(options.careers))
            played = [night for career in careers for night in career]
            longest = max(longest, *(max(night.waits) for night in played))
            print(row(f"{table}, {edition} edition", played), flush=True)
    return int(longest > LONGEST_WAIT)


if __name__ == "__main__":
    sys.exit(main())
