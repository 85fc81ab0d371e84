"""What every screen shows of the angles in force: who is at ringside, and who holds a contract."""

from kayfabe.engine.model.angles import JOBS
from kayfabe.engine.views import Show
from kayfabe.text.phrases import capitalised
from kayfabe.web.live.part import Part


class AtRingside(Part, frozen=True):
    who: str
    job: str
    """Such as "Guest referee", or "Ava's manager"."""


class HeldContract(Part, frozen=True):
    id: int
    holder: str
    name: str
    title: str | None


def at_ringside(show: Show) -> tuple[AtRingside, ...]:
    return tuple(
        AtRingside(x.who, f"{show.wrestlers[x.corner].name}'s {x.job}" if x.corner else JOBS[x.job])
        for x in show.ringside
    )


def held_contracts(show: Show) -> tuple[HeldContract, ...]:
    return tuple(HeldContract(x.id, x.holder, capitalised(x.called), x.title) for x in show.contracts if x.holder)
