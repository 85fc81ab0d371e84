"""The matches that a card must have: blood feuds, matches that Creative owes, and one for each storyline."""

from itertools import combinations

from kayfabe.booking import storylines
from kayfabe.booking.bindings import to_come
from kayfabe.booking.night import Bout, Night
from kayfabe.engine.model.office import Todo
from kayfabe.engine.model.state import TOP

STORYLINE, MAIN_EVENT = 100, 10_000
"""Billings for `Bout`: the higher, the later on the card."""
MOST_MATCHES = 2
"""For one wrestler in a night."""


def open_todos(night: Night, kind: str) -> list[Todo]:
    """The to-dos of this kind that nothing on a card settles yet."""
    settled = {todo for plan in to_come(night.view) for todo in plan.settles}
    return [todo for todo in night.view.office.todos if todo.kind == kind and todo.id not in settled]


def blood_feuds(night: Night) -> None:
    for who, rivals in night.bindings.rivals.items():
        for other in rivals:
            pair = [[who], [other]]
            fit = night.can_wrestle(who) and night.can_wrestle(other) and night.allowed(pair)
            if fit and who in night.players and not night.load(who):
                reason = f"{night.names((who, other))} can face nobody else until their feud ends."
                night.add(pair, reason, STORYLINE, "Blood feud")


def owed_matches(night: Night) -> None:
    for todo in open_todos(night, "book_match"):
        if todo.who and (bout := _owed(night, todo, todo.who)):
            bout.settles.append(todo.id)
            bout.reasons.append(f"Owed to {night.names([todo.who])}: “{todo.text}”.")
            if todo.against is None and todo.terms != "coldest_match":
                bout.reasons.append("Change it if they named another opponent.")
            if todo.terms == "main_event":
                bout.billing = MAIN_EVENT


def _owed(night: Night, todo: Todo, who: str) -> Bout | None:
    other, coldest = todo.against, todo.terms == "coldest_match"
    if todo.terms == "client_match":
        who = night.view.roster[who].client or who
    if other and (other == who or not night.view.roster[other].active or coldest):
        other = None
    if not night.can_wrestle(who) or (other and not night.can_wrestle(other)):
        return None
    if other and todo.terms == "team_match":
        sides = [[who, other], [night.foil(who)] * 2]
    elif other:
        if drafted := next((each for each in night.bouts if sorted(each.sides) == sorted([[who], [other]])), None):
            return drafted
        sides = [[who], [other]]
    elif todo.terms == "punishing_match":
        sides = [[who], [night.foil(who)] * 2]
    else:
        sides = [[who], [_opponent(night, who, coldest=coldest)]]
    busy = any(each in bout.cast for bout in night.bouts for each in (who, other))
    if busy or not night.allowed(sides):
        return None
    night.bouts.append(bout := Bout(sides, [], STORYLINE / 2))
    return bout


def _opponent(night: Night, who: str, *, coldest: bool) -> str:
    heat = night.view.roster[who].heat
    others = [other for other in night.players if other != who and night.can_wrestle(other)]
    others = [other for other in others if night.bindings.may_face(who, other)]
    night.rng.shuffle(others)
    if coldest:
        lowest = min((heat.get(other, 0) for other in others), default=0)
        others = [other for other in others if heat.get(other, 0) == lowest]
    free = [other for other in others if not night.load(other)]
    return max(free, key=lambda other: heat.get(other, 0), default=night.foil(who))


def storyline_matches(night: Night) -> None:
    for place, (storyline, audience) in enumerate(storylines.ranked(night.view)):
        members = [who for who in storyline.who if night.can_wrestle(who)]
        if not set(members) & set(night.players) or any(_tells(plan.cast, members) for plan in night.matches):
            continue
        bout = next((each for each in night.bouts if _tells(each.cast, members)), None)
        if bout is None and (sides := _sides(night, members)):
            night.bouts.append(bout := Bout(sides, []))
        if bout:
            rank = "the top storyline" if place == 0 else f"storyline number {place + 1}"
            bout.reasons.append(f"“{storyline.name}” is {rank}, with {audience} Audience.")
            bout.billing = max(bout.billing, STORYLINE + audience + 1 / (place + 2))


def _tells(cast: tuple[str, ...] | list[str], members: list[str]) -> bool:
    return len(set(cast) & set(members)) >= min(2, len(members))


def _sides(night: Night, members: list[str]) -> list[list[str]] | None:
    """The sides for a storyline's match, faces against heels if it has both. None if no match can be made."""
    members = [who for who in members if night.is_open(who) and night.load(who) < MOST_MATCHES]
    night.rng.shuffle(members)
    members.sort(key=lambda who: (who not in night.players, night.load(who)))
    if not members or members[0] not in night.players:
        return None
    faces = [who for who in members if night.is_face(who)][:4]
    heels = [who for who in members if not night.is_face(who)][:4]
    choices = []
    if faces and heels and len(members) > 2:
        size = max(len(faces), len(heels))
        choices.append([side + [night.ally(side[0])] * (size - len(side)) for side in (faces, heels)])
    if 2 < len(members) <= 4:
        choices.append([[who] for who in members])
    if len(members) == 2 and night.met_last_week(*members) and night.heat(*members) < TOP:
        # The same match every week would wear the feud out before its blow-off.
        choices.append([[who, night.ally(who)] for who in members])
    night.rng.shuffle(choices)
    choices += [[[one], [other]] for one, other in combinations(members, 2) if one in night.players]
    return next(filter(night.allowed, choices), [[members[0]], [night.foil(members[0])]])
