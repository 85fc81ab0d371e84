"""The form for each kind of angle, which playing one and planning one share."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.angles import JOBS, Angle, AngleKind
from kayfabe.engine.model.forms import Args, Choice, Field
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import State
from kayfabe.engine.play import casting
from kayfabe.engine.play.appearances import appearance_of
from kayfabe.engine.show import angles, contracts


class Words(NamedTuple):
    label: str
    hint: str


_PORTRAIT = "Their drawn portrait changes. An uploaded picture stays until they replace it."
KINDS: dict[AngleKind, Words] = {
    "ringside": Words("Someone at ringside", "They are on screen, and are not in the match."),
    "turn": Words("A turn", "They change sides, and gain the Heat that a turn gives."),
    "betray": Words("A betrayal", "They leave the team, and gain +1 Heat each way with whoever they betray."),
    "join": Words("Join a team", "They are added to a team or stable."),
    "leave": Words("Leave a team", "They part on good terms. A team with one member left is over."),
    "contract": Words("Award a contract", "Its holder can cash it in once for a title match, if you consent."),
    "unmask": Words("An unmasking", _PORTRAIT),
    "shave": Words("A head shaved", _PORTRAIT),
}
_JOB_HINTS = {"commentator": "A player takes the mic.", "manager": "Say whose corner they are in."}
_JOBS = tuple(Choice(job, label, _JOB_HINTS.get(job, "")) for job, label in JOBS.items())


def candidates(state: State, kind: AngleKind, pool: Iterable[Wrestler]) -> list[str]:
    """The wrestlers in `pool` to whom this kind of angle could happen, the likeliest first."""
    near = casting.on_screen(state) or (sum(state.result.sides, ()) if state.result else ())
    pool = sorted(pool, key=lambda each: (each.id in near) == (kind == "ringside"))
    match kind:
        case "turn":
            pool = [each for each in pool if angles.turns_to(state, each.id)]
        case "join":
            pool = [each for each in pool if len(angles.teams_of(state, each.id)) < len(state.teams)]
        case "leave" | "betray":
            pool = [each for each in pool if angles.teams_of(state, each.id)]
        case "unmask":
            pool = [each for each in pool if not each.has_lost("mask")]
            pool.sort(key=lambda each: appearance_of(each).mask == "none")
        case "shave":
            pool = [each for each in pool if not each.has_lost("hair")]
    return [each.id for each in pool]


def why_nobody(kind: AngleKind) -> str:
    if kind == "join":
        return "There is no team to join. Add one at the desk."
    return "Nobody here is in a team or stable." if kind in ("leave", "betray") else "There is nobody for that."


def details(state: State, kind: AngleKind, who: list[str], others: tuple[Choice, ...]) -> tuple[Field, ...]:
    """The form's other fields, for an angle that happens to one of `who`."""
    match kind:
        case "ringside":
            corner = fields.maybe("other", "In the corner of", others, hint="For a manager or an enforcer.")
            return fields.one_of("job", "As", _JOBS), corner
        case "turn":
            return (fields.maybe("other", "On whom?", others),)
        case "join":
            return (fields.one_of("team", "Joins", fields.named(state.teams)),)
        case "leave":
            return _which_team(state, who)
        case "betray":
            mates = {mate for each in who for team in angles.teams_of(state, each) for mate in team.members}
            victims = tuple(each for each in others if each.id in mates and [each.id] != who)
            victim = fields.maybe("other", "On whom?", victims, hint="Choose nobody to betray the whole team.")
            turns = fields.flag("turns", "It is a turn too", hint="A face becomes a heel, or a heel a face.")
            return (*_which_team(state, who), victim, turns)
        case "contract":
            titles = fields.named(state.titles, (title.id for title in contracts.singles_titles(state)))
            name = Field("name", "text", "Called", default="", high=fields.LONGEST_NAME, hint="Optional.")
            return name, fields.maybe("title", "Good for", titles, hint="Choose none for any singles title.")
        case "unmask" | "shave":
            return (fields.maybe("other", "By", others),)


def _which_team(state: State, who: list[str]) -> tuple[Field, ...]:
    """A field for choosing the team, or none if there is no doubt which."""
    theirs = [angles.teams_of(state, each) for each in who]
    if all(len(teams) < 2 for teams in theirs):
        return ()
    choices = fields.named(state.teams, dict.fromkeys(team.id for teams in theirs for team in teams))
    return (fields.maybe("team", "Which team", choices, hint="For someone who is in more than one."),)


def form(state: State, kind: AngleKind, who: list[str], others: tuple[Choice, ...]) -> tuple[Field, ...]:
    """The angle's fields. No wrestler is chosen by default, so that a stray tap plays nothing."""
    return (Field("who", "choice", "Who", fields.people(state, who), required=True), *details(state, kind, who, others))


def read(state: State, kind: AngleKind, args: Args) -> Angle:
    angle = Angle(kind, **args)
    if kind not in ("leave", "betray") or angle.team:
        return angle
    theirs = angles.teams_of(state, angle.who)
    shared = [team for team in theirs if angle.other in team.members]
    if len(shared or theirs) > 1:
        raise Illegal(f"{state.name(angle.who)} is in more than one team. Say which.")
    return replace(angle, team=(shared or theirs)[0].id)
