"""The report as one HTML file that needs nothing else."""

from importlib.resources import files
from math import ceil

from jinja2 import Environment, StrictUndefined

from kayfabe.rules.book import Rulebook
from kayfabe.simulation import figures

_CHARTS = {
    "audience": ("Audience", "At the end of an Episode, from 0 to 4."),
    "audience_gained": ("Audience gained", "Points won in an Episode, before any are lost or reset."),
    "momentum_gained": ("Momentum gained", "In an Episode, starting Momentum aside."),
    "momentum_spent": ("Momentum spent", "Spent, paid or given away in an Episode."),
    "advances": ("Advances", "Earned in an Episode."),
    "injuries": ("Injuries", "Taken in an Episode."),
    "firings": ("Firings", "The share of Episodes that end with the sack."),
    "hit_rate": ("Full hits", "Rolls on a stat that reach 10 before any spending, in Episodes 1 to 3."),
    "win_rate": ("Matches won", "Creative books most of these, so it says little about strength."),
}
_STEPS = (0.02, 0.04, 0.08, 0.2, 0.4, 0.8, 1, 2, 4, 6, 8, 12, 16, 20)


def _scale(report: figures.Report, measure: str) -> float:
    """A round number for the end of the axis."""
    estimates = [getattr(each, measure) for each in report.gimmicks.values()]
    most = max((each.high or each.mean for each in estimates), default=0)
    return 4 if measure == "audience" else next((step for step in _STEPS if step >= most), 20 * ceil(most / 20))


def page(report: figures.Report, book: Rulebook) -> str:
    source = (files("kayfabe.simulation") / "report.html").read_text(encoding="utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(source).render(
        report=report,
        book=book,
        ranked=sorted(report.gimmicks.items(), key=lambda pair: -pair[1].audience.mean),
        charts=_CHARTS,
        scales={measure: _scale(report, measure) for measure in _CHARTS},
        medians={measure: figures.field_median(report.gimmicks, measure) for measure in _CHARTS},
        flagged={(flag.gimmick, flag.measure) for flag in report.flags},
        option_texts={key: figures.option_texts(book, key) for key in book.moves},
        limits=figures,
    )
