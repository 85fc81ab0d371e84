"""Playing many seasons, in one process or on every core."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor

from kayfabe.bots.stories.founding import SEASON
from kayfabe.rules.book import rulebook
from kayfabe.rules.schema import Pack
from kayfabe.rules.vocabulary import FIRST, EditionId
from kayfabe.simulation.figures import Ledger, Report
from kayfabe.simulation.season import Booking, Counts, play

USUAL_PLAYERS, MOST_PLAYERS = 5, 8


def simulate(
    episodes: int,
    seed: int,
    *,
    players: int = USUAL_PLAYERS,
    packs: Sequence[Pack] = (),
    edition: EditionId = FIRST,
    jobs: int = 1,
    progress: Callable[[int], object] = lambda episodes: None,
) -> Report:
    """Plays seasons of ten Episodes. Every season has one of the packs' Gimmicks, and `jobs` changes no figure."""
    featured = tuple(dict.fromkeys(key for pack in packs for key in pack.gimmicks))
    starts = range(0, episodes, SEASON)
    bookings = (
        Booking(
            seed=seed,
            number=number,
            episodes=min(SEASON, episodes - start),
            players=players,
            packs=tuple(packs),
            featured=featured,
            edition=edition,
        )
        for number, start in enumerate(starts)
    )
    ledger, jobs = Ledger(rulebook(tuple(packs), edition)), min(jobs, len(starts))
    for season in _in_parallel(bookings, jobs) if jobs > 1 else map(play, bookings):
        ledger.add(season)
        progress(season.totals["episodes"])
    return ledger.report(seed, players)


def _in_parallel(bookings: Iterable[Booking], jobs: int) -> Iterator[Counts]:
    """Each season's counts, in order, with only a few in hand at once. Ctrl-C is left to the parent."""
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, spawn, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    playing: deque[Future[Counts]] = deque()
    try:
        for booking in bookings:
            playing.append(pool.submit(play, booking))
            if len(playing) > 3 * jobs:
                yield playing.popleft().result()
        while playing:
            yield playing.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
