"""What the room has just seen happen, for motion and sound. Only the facts named here make an event."""

from collections.abc import Callable
from typing import Any, Literal

from kayfabe.engine.history import facts as f
from kayfabe.engine.model import angles
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Roll, WindowKind
from kayfabe.engine.show import entrances
from kayfabe.rules.vocabulary import SegmentKind, Tier
from kayfabe.text.phrases import capitalised
from kayfabe.web.live.part import Part


class _Event(Part, frozen=True, tag_field="event"):
    pass


class OnAir(_Event, frozen=True, tag="on_air"):
    pass


class OffAir(_Event, frozen=True, tag="off_air"):
    pass


class NewSegment(_Event, frozen=True, tag="segment"):
    kind: SegmentKind


class Entrance(_Event, frozen=True, tag="entrance"):
    """An entrance begins. With no `who`, the last has ended."""

    who: str | None


class Bell(_Event, frozen=True, tag="bell"):
    pass


class _Roll(_Event, frozen=True):
    """A roll with all that the TV shows of it, since one command can replace the latest roll or end the match."""

    id: int
    who: str
    move: str
    name: str
    manoeuvre: str
    dice: tuple[int, int]
    total: int
    tier: Tier


class Dice(_Roll, frozen=True, tag="dice"):
    """The dice are down, and the roller may yet spend."""


class Outcome(_Roll, frozen=True, tag="outcome"):
    pass


class Control(_Event, frozen=True, tag="control"):
    who: str


class Interrupt(_Event, frozen=True, tag="interrupt"):
    who: str


class RunIn(_Event, frozen=True, tag="run_in"):
    who: str


class Tag(_Event, frozen=True, tag="tag"):
    who: str


class Entrant(_Event, frozen=True, tag="entrant"):
    """Someone joins a match after its bell."""

    who: str


class Elimination(_Event, frozen=True, tag="elimination"):
    who: str
    by: str | None


class Threat(_Event, frozen=True, tag="threat"):
    kind: WindowKind
    by: str


class Escape(_Event, frozen=True, tag="escape"):
    kind: WindowKind
    who: str


class Reveal(_Event, frozen=True, tag="reveal"):
    """A finish is made public: as it was booked, or by a `swerve`."""

    winner: str | None
    swerve: bool


class Fall(_Event, frozen=True, tag="fall"):
    winner: str | None
    method: str
    last: bool


class TitleChange(_Event, frozen=True, tag="title_change"):
    title: str
    holders: tuple[str, ...]


class TopSpot(_Event, frozen=True, tag="top_spot"):
    who: str


class Turn(_Event, frozen=True, tag="turn"):
    who: str
    on: str | None


class Ringside(_Event, frozen=True, tag="ringside"):
    who: str
    job: str
    corner: str | None


class TeamChange(_Event, frozen=True, tag="team_change"):
    """`team` is its name, here and in a betrayal, since it may be over."""

    who: str
    team: str
    joins: bool


class Betrayal(_Event, frozen=True, tag="betrayal"):
    who: str
    team: str
    betrayed: tuple[str, ...]


class NewContract(_Event, frozen=True, tag="contract"):
    who: str
    name: str


class CashIn(_Event, frozen=True, tag="cash_in"):
    who: str
    champion: str
    title: str


class Forfeit(_Event, frozen=True, tag="forfeit"):
    who: str
    what: angles.Forfeit
    by: str | None


Noise = Literal["cheer", "boo", "lets_go", "awesome", "fight_forever", "one_more_time", "sold_out", "deserve_it"]


class Reaction(_Event, frozen=True, tag="reaction"):
    """From someone who is watching, and not from a fact. All but a cheer and a boo are chants."""

    noise: Noise
    who: str | None
    """Whom `lets_go` is for."""


Event = (
    OnAir | OffAir | NewSegment | Entrance | Bell | Dice | Outcome | Control | Interrupt | RunIn | Tag | Entrant
    | Elimination | Threat | Escape | Reveal | Fall | TitleChange | TopSpot | Turn | Reaction
    | Ringside | TeamChange | Betrayal | NewContract | CashIn | Forfeit
)  # fmt: skip


def events_of(entry: f.Entry, state: State) -> tuple[Event, ...]:
    """The events of an entry, given the `state` that it led to. Prep and corrections make none."""
    if entry.kind != "play":
        return ()
    events = tuple(filter(None, map(_event, entry.facts)))
    if state.match and not state.match.bell and any(map(_moves_entrances_on, entry.facts)):
        return (*events, Entrance(entrances.on_the_ramp(state)))
    return events


def _moves_entrances_on(fact: f.Fact) -> bool:
    changed = fact.changes.keys() if isinstance(fact, f.MatchChanged) else ()
    return isinstance(fact, f.SegmentStarted) or "arrived" in changed or "sides" in changed


def _event(fact: f.Fact) -> Event | None:
    make = _EVENTS.get(type(fact))
    return make(fact) if make else None


def _roll(kind: type[Dice | Outcome], roll: Roll) -> Event:
    return kind(**{name: getattr(roll, name) for name in kind.__struct_fields__})


def _move(fact: f.MoveMade) -> Event | None:
    kind = _MOVES.get(fact.move)
    return kind(fact.who) if kind and not fact.passive else None


def _team_left(fact: f.TeamLeft) -> Event:
    return Betrayal(fact.who, fact.name, fact.betrayed) if fact.betrayed else TeamChange(fact.who, fact.name, False)


def _contract(contract: angles.Contract) -> Event | None:
    return NewContract(contract.holder, capitalised(contract.called)) if contract.holder else None


_MOVES: dict[str, Callable[[str], Event]] = {"interrupt": Interrupt, "run_in": RunIn}
_EVENTS: dict[type, Callable[[Any], Event | None]] = {
    f.EpisodeStarted: lambda fact: OnAir(),
    f.EpisodeEnded: lambda fact: OffAir(),
    f.SegmentStarted: lambda fact: NewSegment(fact.segment.kind),
    f.BellRang: lambda fact: Bell(),
    f.MoveMade: _move,
    f.Rolled: lambda fact: _roll(Dice, fact.roll),
    f.RollSettled: lambda fact: _roll(Outcome, fact.roll),
    f.ControlTaken: lambda fact: Control(fact.who),
    f.Tagged: lambda fact: Tag(fact.legal),
    f.Entered: lambda fact: Entrant(fact.who),
    f.Eliminated: lambda fact: Elimination(fact.who, fact.by),
    f.Threatened: lambda fact: Threat(fact.kind, fact.by),
    f.Escaped: lambda fact: Escape(fact.kind, fact.who),
    f.Revealed: lambda fact: Reveal(fact.finish.winner, swerve=False),
    f.Overridden: lambda fact: Reveal(fact.finish.winner, swerve=True),
    f.FallWon: lambda fact: Fall(fact.finish.winner, fact.finish.method, fact.last),
    f.TitleWon: lambda fact: TitleChange(fact.title, fact.holders),
    f.TopSpotChanged: lambda fact: TopSpot(fact.who) if fact.held else None,
    f.Turned: lambda fact: Turn(fact.who, fact.on),
    f.CameToRingside: lambda fact: Ringside(fact.ringsider.who, angles.JOBS[fact.ringsider.job], fact.ringsider.corner),
    f.TeamJoined: lambda fact: TeamChange(fact.who, fact.name, joins=True),
    f.TeamLeft: _team_left,
    f.ContractWon: lambda fact: _contract(fact.contract),
    f.CashedIn: lambda fact: CashIn(fact.who, fact.champion, fact.title),
    f.Forfeited: lambda fact: Forfeit(fact.who, fact.what, fact.by),
}
