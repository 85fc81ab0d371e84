"""Adding seasons up into figures, with confidence intervals and flags."""

from collections import defaultdict
from math import sqrt
from statistics import median

from msgspec import Struct

from kayfabe.rules import describe
from kayfabe.rules.book import Rulebook
from kayfabe.simulation.season import Counts, is_standing_only

SUPPORTING = ("jobber", "manager")
"""Gimmicks that are meant to draw less than the rest."""
MEASURES = {
    "audience": "Audience",
    "audience_gained": "Audience gained",
    "momentum_gained": "Momentum gained",
    "momentum_spent": "Momentum spent",
    "advances": "Advances",
    "injuries": "Injuries",
    "firings": "Firings",
}
"""Each is a mean for one wrestler in one Episode."""
_SHARES = {"hit_rate": ("full_hits", "rolls"), "win_rate": ("wins", "matches")}
AUDIENCE_GAP, GAIN_RATIO, HIT_GAP, FIRING_RATE = 0.4, 1.5, 0.15, 0.03
_MOST_PROBLEMS = 20
_T_95 = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)


class Estimate(Struct, frozen=True):
    """A mean and its 95% confidence interval, which takes at least two seasons."""

    mean: float
    low: float | None = None
    high: float | None = None


class MoveUse(Struct, frozen=True):
    """For a `standing` move, which is never made, `uses` counts the Episodes in which it was held."""

    name: str
    uses: int
    options: dict[str, int]
    standing: bool


class Flag(Struct, frozen=True):
    gimmick: str
    measure: str
    direction: str
    """`high` or `low`."""
    text: str


class GimmickFigures(Struct, frozen=True):
    name: str
    seasons: int
    episodes: int
    audience: Estimate
    audience_gained: Estimate
    momentum_gained: Estimate
    momentum_spent: Estimate
    advances: Estimate
    injuries: Estimate
    firings: Estimate
    hit_rate: Estimate
    """The share of a season's early rolls on a stat that are a full hit before any spending."""
    win_rate: Estimate
    moves: dict[str, MoveUse]


class Report(Struct, frozen=True):
    episodes: int
    matches: int
    commands: int
    stuck: int
    last_resorts: int
    """Corrections, cancels, undo and the like."""
    seed: int
    players: int
    seasons: int
    growths: int
    audience_spread: float
    """Between the highest and lowest mean Audience, supporting Gimmicks aside."""
    flags: list[Flag]
    gimmicks: dict[str, GimmickFigures]
    moves: dict[str, MoveUse]
    stipulations: dict[str, int]
    stakes: dict[str, int]
    problems: list[str]


class Ratio:
    """A mean over Episodes, with the season as the unit of chance: one Episode's Audience is the next one's start."""

    def __init__(self) -> None:
        self.seasons = self._x = self._n = self._xx = self._xn = self._nn = 0

    def add(self, total: int, count: int) -> None:
        if count:
            self.seasons += 1
            self._x += total
            self._n += count
            self._xx += total * total
            self._xn += total * count
            self._nn += count * count

    def estimate(self, most: float | None = None) -> Estimate:
        if not self._n:
            return Estimate(0.0)
        mean, seasons = self._x / self._n, self.seasons
        if seasons < 2:
            return Estimate(round(mean, 4))
        scatter = max(self._xx - 2 * mean * self._xn + mean * mean * self._nn, 0)
        margin = _t_95(seasons - 1) * sqrt(scatter * seasons / (seasons - 1)) / self._n
        high = mean + margin if most is None else min(mean + margin, most)
        return Estimate(round(mean, 4), round(max(mean - margin, 0.0), 4), round(high, 4))


def _t_95(freedom: int) -> float:
    """Student's t: from the table, and beyond it from the Cornish-Fisher series."""
    return _T_95[freedom - 1] if freedom <= len(_T_95) else 1.96 + 2.3724 / freedom + 2.8227 / freedom**2


class Ledger:
    """Running sums, whose size does not grow with the number of seasons."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._all = Counts()
        self._ratios: defaultdict[tuple[str, str], Ratio] = defaultdict(Ratio)

    def add(self, season: Counts) -> None:
        for name in ("totals", "measures", "moves", "options", "stipulations", "stakes"):
            getattr(self._all, name).update(getattr(season, name))
        self._all.totals["seasons"] += 1
        self._all.problems = [*self._all.problems, *season.problems][:_MOST_PROBLEMS]
        for key in self._book.gimmicks:
            for measure in MEASURES:
                self._ratios[key, measure].add(season.measures[key, measure], season.measures[key, "episodes"])
            for share, (some, out_of) in _SHARES.items():
                self._ratios[key, share].add(season.measures[key, some], season.measures[key, out_of])

    def report(self, seed: int, players: int) -> Report:
        book, counts, totals = self._book, self._all, self._all.totals
        gimmicks = {key: self._gimmick(key) for key in book.gimmicks if counts.measures[key, "episodes"]}
        leads = [each.audience.mean for key, each in gimmicks.items() if key not in SUPPORTING] or [0.0]
        return Report(
            episodes=totals["episodes"],
            matches=totals["matches"],
            commands=totals["commands"],
            stuck=totals["stuck"],
            last_resorts=totals["last_resorts"],
            seed=seed,
            players=players,
            seasons=totals["seasons"],
            growths=totals["growths"],
            audience_spread=round(max(leads) - min(leads), 4),
            flags=[flag for key in gimmicks for flag in _flags(key, gimmicks)],
            gimmicks=gimmicks,
            moves=self._uses(None),
            stipulations={key: counts.stipulations[key] for key in book.stipulations},
            stakes={key: counts.stakes[key] for key in book.stakes},
            problems=counts.problems,
        )

    def _gimmick(self, key: str) -> GimmickFigures:
        gimmick = self._book.gimmicks[key]
        own = (gimmick.finisher, *gimmick.moves, *gimmick.optional, gimmick.injured)
        uses = self._uses(key)
        return GimmickFigures(
            name=gimmick.name,
            seasons=self._ratios[key, "audience"].seasons,
            episodes=self._all.measures[key, "episodes"],
            hit_rate=self._ratios[key, "hit_rate"].estimate(1.0),
            win_rate=self._ratios[key, "win_rate"].estimate(1.0),
            moves={move: uses[move] for move in (*own, *uses) if move in uses and (move in own or uses[move].uses)},
            **{name: self._ratios[key, name].estimate(4.0 if name == "audience" else None) for name in MEASURES},
        )

    def _uses(self, gimmick: str | None) -> dict[str, MoveUse]:
        """Every move, as one Gimmick used it or as everyone did."""
        uses = dict.fromkeys(self._book.moves, 0)
        options = {key: dict.fromkeys(option_texts(self._book, key), 0) for key in uses}
        for (who, key), count in self._all.moves.items():
            if gimmick in (None, who):
                uses[key] += count
        for (who, key, option), count in sorted(self._all.options.items()):
            if gimmick in (None, who):
                options[key][option] = options[key].get(option, 0) + count
        return {
            key: MoveUse(move.name, uses[key], options[key], is_standing_only(self._book, key))
            for key, move in self._book.moves.items()
        }


def option_texts(book: Rulebook, key: str) -> dict[str, str]:
    """A move's own options, by id."""
    move = book.moves[key]
    outcomes = filter(None, (move.result, move.full, move.partial, move.botch, move.mythic))
    return {name: describe.option(book, each) for outcome in outcomes for name, each in outcome.options.items()}


def field_median(gimmicks: dict[str, GimmickFigures], measure: str, but: str = "") -> float | None:
    others = [getattr(each, measure).mean for key, each in gimmicks.items() if key != but and key not in SUPPORTING]
    return float(median(others)) if others else None


def _flags(key: str, gimmicks: dict[str, GimmickFigures]) -> list[Flag]:
    """A flag needs a gap that matters, and an interval that keeps clear of the other Gimmicks' median."""
    figures, flags = gimmicks[key], []
    for measure in ("audience", "audience_gained", "momentum_gained", "advances", "hit_rate", "firings"):
        found: Estimate = getattr(figures, measure)
        usual = field_median(gimmicks, measure, key)
        if usual is None or found.low is None or found.high is None:
            continue
        ceiling, floor = {
            "audience": (usual + AUDIENCE_GAP, usual - AUDIENCE_GAP),
            "hit_rate": (usual + HIT_GAP, usual - HIT_GAP),
            "firings": (usual + FIRING_RATE, -1.0),
        }.get(measure, (usual * GAIN_RATIO, usual / GAIN_RATIO))
        high = found.mean > ceiling and found.low > usual
        if high or (found.mean < floor and found.high < usual and key not in SUPPORTING):
            if measure == "hit_rate":
                gap = f"full hits: {found.mean:.0%} of early rolls, against {usual:.0%}"
            else:
                gap = f"{MEASURES[measure]}: {found.mean:.2f} an Episode, against {usual:.2f}"
            text = f"{figures.name} is well {'above' if high else 'below'} the others in {gap}."
            flags.append(Flag(key, measure, "high" if high else "low", text))
    return flags
