"""The editor's short simulation of one Gimmick.

The house Gimmicks differ among themselves, and so few seasons are noisy. So a Gimmick that stands out from the field
is blamed only if it also stands out from a control: the same seasons again, with a house Gimmick in its place.
"""

from collections.abc import Callable, Sequence
from math import hypot

from msgspec import Struct

from kayfabe.booking.supporting import is_supporting
from kayfabe.rules.book import rulebook
from kayfabe.rules.schema import PACK_FORMAT, Gimmick, Pack
from kayfabe.rules.vocabulary import FIRST, EditionId
from kayfabe.simulation.figures import MEASURES, Estimate, Flag, GimmickFigures, Ledger, Report, field_median
from kayfabe.simulation.season import Booking, play

SEASONS, EPISODES, PLAYERS = 8, 4, 4


class ShortRun(Struct, frozen=True):
    """A first look at one Gimmick."""

    episodes: int
    stuck: int
    gimmick: GimmickFigures | None
    """None if no Episode could be finished."""
    field: dict[str, float]
    """The other Gimmicks' median in each measure."""
    flags: list[Flag]
    verdict: str
    problems: list[str]


def short_run(packs: Sequence[Pack], gimmick_id: str, seed: int = 1, edition: EditionId = FIRST) -> ShortRun:
    """A few seconds of short seasons in this process, each with this Gimmick. An unknown one is a `KeyError`."""
    tried = tuple(packs)
    gimmick = rulebook(tried, edition).gimmicks[gimmick_id]
    report = _play(lambda season: tried, gimmick_id, seed, edition)
    flags = [flag for flag in report.flags if flag.gimmick == gimmick_id]
    if flags and (control := _control(gimmick_id, gimmick, seed, edition)):
        flags = [flag for flag in flags if _stands_out(flag, report.gimmicks[gimmick_id], control)]
    field = {measure: field_median(report.gimmicks, measure, gimmick_id) or 0.0 for measure in MEASURES}
    if report.stuck:
        verdict = f"The bots could not finish {report.stuck} of {report.episodes} Episodes."
    elif any(flag.direction == "high" and flag.measure != "firings" for flag in flags):
        verdict = f"{gimmick.name} looks too strong."
    elif flags:
        verdict = f"{gimmick.name} looks too weak."
    else:
        verdict = f"Nothing about {gimmick.name} stands out in a run this short."
    return ShortRun(
        episodes=report.episodes,
        stuck=report.stuck,
        gimmick=report.gimmicks.get(gimmick_id),
        field=field,
        flags=flags,
        verdict=verdict,
        problems=report.problems,
    )


def _play(packs_for: Callable[[int], tuple[Pack, ...]], gimmick_id: str, seed: int, edition: EditionId) -> Report:
    ledger = Ledger(rulebook(packs_for(0), edition))
    for season in range(SEASONS):
        ledger.add(
            play(
                Booking(
                    seed=seed,
                    number=season,
                    episodes=EPISODES,
                    players=PLAYERS,
                    packs=packs_for(season),
                    featured=(gimmick_id,),
                    edition=edition,
                )
            )
        )
    return ledger.report(seed, PLAYERS)


def _control(gimmick_id: str, gimmick: Gimmick, seed: int, edition: EditionId) -> GimmickFigures | None:
    """The figures of the Gimmick to compare with.

    It has the same id and seed, so that an unchanged copy and its original play the very same Episodes.
    """
    stand_ins = _stand_ins(gimmick_id, gimmick, edition)

    def packs_for(season: int) -> tuple[Pack, ...]:
        return (Pack("control", "Control", PACK_FORMAT, gimmicks={gimmick_id: stand_ins[season % len(stand_ins)]}),)

    return _play(packs_for, gimmick_id, seed, edition).gimmicks.get(gimmick_id)


def _stand_ins(gimmick_id: str, gimmick: Gimmick, edition: EditionId) -> list[Gimmick]:
    """The house Gimmick that it replaces or has most of the moves of, or else each of the leading ones."""
    house = rulebook((), edition)
    if gimmick_id in house.gimmicks:
        return [house.gimmicks[gimmick_id]]
    moves = _moves(gimmick)
    originals = [each for each in house.gimmicks.values() if 2 * len(_moves(each) & moves) > len(_moves(each))]
    return originals or [each for key, each in house.gimmicks.items() if not is_supporting(house, key)]


def _moves(gimmick: Gimmick) -> set[str]:
    return {gimmick.finisher, *gimmick.moves, *gimmick.optional}


def _stands_out(flag: Flag, tried: GimmickFigures, control: GimmickFigures) -> bool:
    """Whether it is beyond the control, the way that the flag says, by more than their two margins of error allow."""
    ours, theirs = getattr(tried, flag.measure), getattr(control, flag.measure)
    gap: float = ours.mean - theirs.mean if flag.direction == "high" else theirs.mean - ours.mean
    return gap > hypot(_margin(ours), _margin(theirs))


def _margin(estimate: Estimate) -> float:
    """The wider half of its interval, since the other may be cut off at the end of the scale."""
    if estimate.low is None or estimate.high is None:
        return 0.0
    return max(estimate.mean - estimate.low, estimate.high - estimate.mean)
