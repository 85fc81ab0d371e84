"""Whether solo careers have variety, a climb and endings, and never stick.

    python benchmarks/careers.py [--careers 200] [--seed 1] [--jobs 2]

Odd seeds play the first edition, and even seeds the second. It exits with 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

from kayfabe.bots.league import Stuck
from kayfabe.engine.errors import Refused
from kayfabe.rules.stories import shapes
from kayfabe.simulation.careers import Figures, career

EPISODES = 10


def play(seed: int) -> Figures | str:
    try:
        return career(seed, EPISODES, "first" if seed % 2 else "second")
    except (Stuck, Refused) as problem:
        return f"Seed {seed}: {problem}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in (("careers", 200), ("seed", 1), ("jobs", 2)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        results = list(pool.map(play, range(options.seed, options.seed + options.careers)))
    stuck = [each for each in results if isinstance(each, str)]
    done = [each for each in results if isinstance(each, Figures)]
    used = Counter(shape for each in done for shape in each.shapes)
    solo = [key for key, shape in shapes().items() if shape.hero != "pair"]
    opponents, meetings = median(each.opponents for each in done), max(each.most_meetings for each in done)
    early = sum(each.first_night_title_match for each in done)
    shots, titles = mean(each.first_shot > 0 for each in done), mean(each.won_a_title for each in done)
    fewest, unused = min(each.all_stories for each in done), [key for key in solo if not used[key]]
    unclosed = sum(each.unclosed for each in done)
    targets = (
        (f"Different opponents, median: {opponents}", opponents >= 5),
        (f"Most Episodes against one opponent: {meetings}", meetings <= 4),
        (f"Title matches in Episode 1: {early}", not early),
        (f"A title shot: {shots:.0%}", shots > 0.5),
        (f"A title: {titles:.0%}", titles < 0.75),
        (f"Fewest stories finished: {fewest}", fewest >= 2),
        (f"Shapes used: {len(solo) - len(unused)} of {len(solo)} {' '.join(unused)}", not unused),
        (f"Stories dropped with no closing scene: {unclosed}", not unclosed),
        (f"Stuck: {len(stuck)} {' '.join(stuck)}", not stuck),
    )
    for text, met in targets:
        print("ok  " if met else "MISS", text)
    print("Careers by the player's own stories finished:", sorted(Counter(each.own_stories for each in done).items()))
    dropped, finished = sum(each.dropped for each in done), sum(each.own_stories for each in done)
    print(f"Their stories cut short: {dropped} of {dropped + finished}")
    print(f"Scenes from On Deck, a career: {mean(each.ideas for each in done):.1f}")
    print("Contracts cashed in:", sum(each.cash_ins for each in done))
    print("Careers by the Episode of the first shot:", sorted(Counter(each.first_shot for each in done).items()))
    print(f"Decisions a night: {mean(each.decisions for each in done) / EPISODES:.2f}")
    print(f"Their matches a night: {mean(each.matches for each in done) / EPISODES:.2f}")
    print("Careers that took a second wrestler:", sum(each.wrestlers > 1 for each in done))
    print("Uses of each shape:", dict(used.most_common()))
    return not all(met for _, met in targets)


if __name__ == "__main__":
    sys.exit(main())
