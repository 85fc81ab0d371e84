"""The turns in a story that outlast their segment: betrayals, ringside jobs, contracts, and lost masks and hair."""

from typing import Literal

from kayfabe.engine.model.record import Record

AngleKind = Literal["ringside", "turn", "betray", "join", "leave", "contract", "unmask", "shave"]
Job = Literal["referee", "manager", "enforcer", "commentator"]
Forfeit = Literal["mask", "hair"]

JOBS: dict[Job, str] = {
    "referee": "Guest referee",
    "manager": "Manager",
    "enforcer": "Enforcer",
    "commentator": "Guest commentator",
}


class Angle(Record, frozen=True):
    """Something that is to happen to `who`. One that is planned is a secret, and has an `id`."""

    kind: AngleKind
    who: str
    other: str | None = None
    """Who is turned on, is seconded from ringside, or takes the mask or the hair."""
    team: str | None = None
    job: Job | None = None
    turns: bool = False
    """Whether a traitor changes Role too."""
    name: str = ""
    """The name of the contract, if the angle awards one."""
    title: str | None = None
    id: int = 0
    notes: str = ""


class Ringsider(Record, frozen=True):
    """Someone who has a job at a match, and is not in it."""

    who: str
    job: Job
    corner: str | None = None
    """The wrestler whom they are there for."""


class Contract(Record, frozen=True):
    """The right to one title match, at a moment of the holder's choosing."""

    id: int
    holder: str | None
    """None if the match that it was at stake in has no winner on record."""
    name: str = ""
    title: str | None = None
    """The title that it is good for. None means any singles title."""
    match: int = 0
    """The match that it was won in."""

    @property
    def called(self) -> str:
        return contract_called(self.name)


def contract_called(name: str) -> str:
    """A contract's name as it reads after "the"."""
    return (name[4:] if name.lower().startswith("the ") else name) or "title contract"


class CashIn(Record, frozen=True):
    """A holder's wish to cash in, which only they and Creative know of. It lapses with its Episode."""

    contract: int
    who: str
    title: str
    episode: int
    refused: bool = False


class Loss(Record, frozen=True):
    """A mask or a head of hair that has been lost."""

    match: int = 0
    """The match that it was wagered on."""
    stands: bool = True
    """False while that match's amended result says that they did not lose."""
    portrait: str = ""
    """The uploaded portrait that they had at the time."""
