"""Playing an angle out, and what stops one."""

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.angles import Angle, Contract, Forfeit, Ringsider
from kayfabe.engine.model.office import Plan, Todo
from kayfabe.engine.model.roster import Team
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play, move_start, numbers
from kayfabe.engine.play.appearances import appearance_of
from kayfabe.engine.show import careers, ring

FORFEITS: dict[str, Forfeit] = {"unmask": "mask", "shave": "hair"}
"""By the kind of angle."""


def ringsiders(state: State) -> tuple[Ringsider, ...]:
    """Those with a job at ringside, without anyone who has since joined the match or left the building."""
    if not (match := state.match) or not (segment := state.episode.segment):
        return ()
    return tuple(
        each if each.corner is None or match.side_of(each.corner) else replace(each, corner=None)
        for each in segment.ringside
        if state.wrestlers[each.who].available and not match.side_of(each.who)
    )


def teams_of(state: State, who: str) -> list[Team]:
    return [team for team in state.teams.values() if who in team.members]


def turns_to(state: State, who: str) -> str | None:
    """The Role on the other side from theirs."""
    role = state.book.roles.get(state.wrestlers[who].role)
    return role.turns_to if role and role.turns_to in state.book.roles else None


def pending(state: State) -> list[Angle]:
    """The angles that were planned for segments which have started tonight, and have yet to happen."""
    office = state.office
    aired = (plan for plan in office.card if plan.id in office.aired) if state.episode.on_air else ()
    return [angle for plan in aired for angle in plan.angles if angle.id not in office.sprung]


def why_never(state: State, angle: Angle) -> str | None:
    """What is wrong with an angle, whoever turns up and whatever is on screen."""
    name, team = state.name(angle.who), state.teams.get(angle.team or "")
    if angle.other == angle.who:
        return f"That names {name} twice. Choose someone else."
    if angle.kind in ("join", "leave", "betray"):
        if team is None:
            return "That team has split up."
        if (angle.kind == "join") == (angle.who in team.members):
            return f"{name} is {'already' if angle.kind == 'join' else 'not'} in {team.name}."
        if angle.kind == "betray" and angle.other and angle.other not in team.members:
            return f"{state.name(angle.other)} is not in {team.name}."
    if (angle.kind == "turn" or angle.turns) and not turns_to(state, angle.who):
        return f"{name}'s Role has no other side to turn to."
    if angle.kind in FORFEITS and state.wrestlers[angle.who].has_lost(FORFEITS[angle.kind]):
        return f"{name} has already {'been unmasked' if angle.kind == 'unmask' else 'been shaved'}."
    if angle.title and ((title := state.titles.get(angle.title)) is None or title.retired):
        return "Its title has been retired."
    return None


def why_not_at_ringside(state: State, angle: Angle, cast: tuple[str, ...]) -> str | None:
    """Why the angle's wrestler cannot be at ringside for a match between `cast`, or None."""
    if angle.who in cast:
        return f"{state.name(angle.who)} is in the match."
    if angle.other and angle.other not in cast:
        return f"{state.name(angle.other)} is not in the match."
    if angle.other and angle.job in ("referee", "commentator"):
        return "Only a manager or an enforcer is in someone's corner."
    return "Say whose corner the manager is in." if angle.job == "manager" and not angle.other else None


def why_not_now(state: State, angle: Angle) -> str | None:
    for wrestler in (state.wrestlers[who] for who in (angle.who, angle.other) if who):
        if not wrestler.active:
            return f"{wrestler.name} is not with the promotion."
        if wrestler.id == angle.who and not wrestler.available:
            return f"{wrestler.name} is not here tonight."
        if state.match and wrestler.id in state.office.surprises:
            return f"{wrestler.name} has yet to enter the match."
    if angle.kind != "ringside":
        return why_never(state, angle)
    return why_not_at_ringside(state, angle, state.match.wrestlers) if state.match else "No match is running."


def happen(play: Play, angle: Angle) -> None:
    """Plays the angle. The caller must have checked `why_not_now`."""
    if angle.id:
        waiting = {each.id for plan in play.state.office.card for each in plan.angles}
        play.set_office(sprung=(*(each for each in play.state.office.sprung if each in waiting), angle.id))
    for who in filter(None, (angle.who, angle.other)):
        play.set_sheet(who, hidden=False)
    move_start.meet(play, (angle.who, angle.other))
    match angle.kind:
        case "ringside":
            _take_up_job(play, Ringsider(angle.who, angle.job or "enforcer", angle.other))
        case "turn":
            turn(play, angle.who, angle.other)
        case "join":
            team = play.state.teams[angle.team or ""]
            play.emit(f.TeamJoined(angle.who, team.id, team.name))
        case "leave" | "betray":
            _leave(play, angle)
        case "contract":
            play.emit(f.ContractWon(Contract(play.next_id(), angle.who, angle.name, angle.title)))
        case "unmask" | "shave":
            play.emit(f.Forfeited(angle.who, FORFEITS[angle.kind], angle.other))
    play.set_sheet(angle.who, last_seen=play.state.episode.segments)


def bring_out_ringsiders(play: Play, plan: Plan) -> None:
    """Brings out those booked for ringside as a match starts. The angle of one who cannot come stays pending."""
    for angle in plan.angles:
        if angle.kind == "ringside" and not why_not_now(play.state, angle):
            happen(play, angle)


def turn(play: Play, who: str, on: str | None) -> None:
    play.emit(f.Turned(who, turns_to(play.state, who) or "", on))
    for other in _heat_from_turn(play, who, on):
        numbers.shift_heat(play, who, other, 1)


def _heat_from_turn(play: Play, who: str, on: str | None) -> list[str]:
    whole_side = play.book.edition.turn_heat == "other_side"
    return careers.across_the_aisle(play, who) if whole_side else list(filter(None, [on]))


def _leave(play: Play, angle: Angle) -> None:
    who, team = angle.who, play.state.teams[angle.team or ""]
    rest = tuple(each for each in team.members if each != who and play.wrestler(each).active)
    betrayed = () if angle.kind == "leave" else (angle.other,) if angle.other else rest
    play.emit(f.TeamLeft(who, team.id, team.name, betrayed, ended=len(rest) < 2))
    paid: list[str] = []
    if angle.turns:
        turn(play, who, on := betrayed[0] if len(betrayed) == 1 else None)
        paid = _heat_from_turn(play, who, on)
    move_start.meet(play, (who, *betrayed))
    for other in betrayed:
        numbers.shift_heat(play, other, who, 1)
        if other not in paid:
            numbers.shift_heat(play, who, other, 1)
    if (match := play.state.match) and match.has_in_ring(who) and set(betrayed) & set(match.partners(who)):
        ring.walk_out(play, who)


def _take_up_job(play: Play, new: Ringsider) -> None:
    for old in ringsiders(play.state):
        if old.who == new.who:
            careers.drop_mic(play, old.who)
        elif old.job == new.job == "referee":
            send_back(play, old.who)
    play.emit(f.CameToRingside(new))
    if new.job != "commentator":
        careers.drop_mic(play, new.who)
    elif not play.wrestler(new.who).npw:
        play.set_match(announcer=new.who)
    move_start.meet(play, (new.who, *play.match.in_ring))
    move_start.appear(play, (new.who,))


def send_back(play: Play, who: str) -> None:
    play.emit(f.LeftRingside(who))
    careers.drop_mic(play, who)


def collect_wager(play: Play, todo: Todo) -> None:
    """Takes the masks or the hair that a match's losers owe."""
    if not ((stakes := play.book.stakes.get(todo.stakes or "")) and (wager := stakes.forfeit)):
        return
    for loser in map(play.wrestler, todo.losers):
        either: Forfeit = "hair" if appearance_of(loser).mask == "none" else "mask"
        what = either if wager == "mask_or_hair" else wager
        if not loser.has_lost(what):
            play.emit(f.Forfeited(loser.id, what, todo.who, todo.match))
