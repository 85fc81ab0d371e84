"""Who a move's words refer to, and whom it may name."""

from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.rules.vocabulary import Group, Who


def client_of(state: State, me: str) -> str | None:
    client = state.wrestlers[me].client
    return client if client in state.wrestlers and state.wrestlers[client].active else None


def on_screen(state: State) -> tuple[str, ...]:
    if state.match:
        return state.match.in_ring
    segment = state.episode.segment
    return tuple([who for who in segment.who if who not in segment.out]) if segment else ()


def stablemates(state: State, me: str) -> tuple[str, ...]:
    members = (who for team in state.teams.values() if team.stable and me in team.members for who in team.members)
    return tuple(who for who in dict.fromkeys(members) if who != me and state.wrestlers[who].active)


def opponents(state: State, me: str) -> tuple[str, ...]:
    """Their opponents in the running match. For someone at ringside, their client's opponents."""
    if (match := state.match) is None:
        return ()
    if match.side_of(me):
        return match.opponents(me)
    client = client_of(state, me)
    return match.opponents(client) if client and match.has_in_ring(client) else ()


def rival(state: State, cast: Cast) -> str | None:
    if against := opponents(state, cast.me):
        return cast.target if cast.target in against else against[0]
    return cast.target


def one(state: State, cast: Cast, who: Who) -> str | None:
    found = resolve(state, cast, who)
    return found[0] if found else None


def resolve(state: State, cast: Cast, who: Who) -> tuple[str, ...]:
    """The wrestlers that an effect's `who` stands for. There may be none."""
    running = state.match
    match who:
        case "me":
            return (cast.me,)
        case "target" | "named" | "helper" | "winner" | "chooser":
            found: str | None = getattr(cast, who)
        case "rival":
            found = rival(state, cast)
        case "target_rival":
            found = next(iter(opponents(state, cast.target)), None) if cast.target else None
        case "stable":
            return (cast.me, *stablemates(state, cast.me))
        case "client":
            found = client_of(state, cast.me)
        case "legal":
            found = running.legal_for(cast.me) if running else None
        case "king":
            found = running.king if running else None
        case "partners":
            return running.partners(cast.me) if running else ()
        case "team":
            return (cast.me, *running.partners(cast.me)) if running else (cast.me,)
        case "opponents":
            return opponents(state, cast.me)
        case "everyone":
            return on_screen(state)
    return (found,) if found in state.wrestlers else ()


def members(state: State, me: str, group: Group) -> tuple[str, ...]:
    """Whom `me` may name, likeliest first."""
    running = state.match
    match group:
        case "anyone" | "not_in_match":
            roster = [key for key, each in state.wrestlers.items() if each.status == "active" and not each.hidden]
            barred = (me, *running.wrestlers) if running and group == "not_in_match" else (me,)
            everyone = dict.fromkeys((*opponents(state, me), *on_screen(state), *roster))
            return tuple([who for who in everyone if who not in barred])
        case "present":
            # Someone who turns up outside the segment on screen could be anywhere in the building.
            building = (each.id for each in state.wrestlers.values() if each.available and not each.hidden)
            here = on_screen(state) if running or me in on_screen(state) else building
            return tuple(who for who in here if who != me)
        case "stablemates":
            return stablemates(state, me)
        case "advanced_roles":
            return open_roles(state, me)
        case _ if running is None:
            return ()
        case "opponents" | "client_opponents":
            return opponents(state, me)
        case "challengers":
            return tuple(who for who in opponents(state, me) if who != running.king)
        case "partners":
            return running.partners(me)
        case "tag_partners":
            corner = () if me in running.walked else (who for who in running.partners(me) if who not in running.walked)
            return tuple(who for who in corner if me in running.legal or who in running.legal)
        case "in_ring":
            return tuple(dict.fromkeys((*opponents(state, me), *running.in_ring)))
        case "others_in_ring":
            return tuple(who for who in dict.fromkeys((*opponents(state, me), *running.in_ring)) if who != me)
        case _:
            return running.waiting


def open_roles(state: State, me: str) -> tuple[str, ...]:
    """The Advanced Roles that a wrestler could take, and the lucha Role of their side."""
    wrestler = state.wrestlers[me]
    return tuple(
        key
        for key, role in state.book.roles.items()
        if (role.side is None and key != wrestler.advanced_role) or role.plain == wrestler.role
    )
