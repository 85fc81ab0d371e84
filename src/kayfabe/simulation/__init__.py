"""Seasons played by bots on the real engine, and what they say about each Gimmick."""

from kayfabe.simulation.figures import Estimate, Flag, GimmickFigures, Report
from kayfabe.simulation.running import MOST_PLAYERS, USUAL_PLAYERS, simulate
from kayfabe.simulation.short import ShortRun, short_run

__all__ = [
    "MOST_PLAYERS",
    "USUAL_PLAYERS",
    "Estimate",
    "Flag",
    "GimmickFigures",
    "Report",
    "ShortRun",
    "short_run",
    "simulate",
]
