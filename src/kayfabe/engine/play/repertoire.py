"""The moves that a wrestler has, how often they have used them, and the patches that apply to them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import Play, casting, conditions
from kayfabe.rules.book import Rulebook
from kayfabe.rules.labels import DURATIONS
from kayfabe.rules.schema import Move, Patch
from kayfabe.rules.vocabulary import CHOSEN, FINISHER, HOUSE_FINISHER, STATS, Basis, PatchKind


class StandingRule(NamedTuple):
    """A patch in force, and the wrestler's move that it comes from. A stipulation's has no source."""

    source: str
    patch: Patch


def own_moves(book: Rulebook, wrestler: Wrestler) -> tuple[str, ...]:
    """The moves that come with this wrestler's Roles, Gimmick and injuries."""
    moves = wrestler.moves
    if wrestler.advanced_role and (advanced := book.roles.get(wrestler.advanced_role)):
        moves = advanced.moves + moves
    if role := book.roles.get(wrestler.role):
        moves = role.moves + moves
    if wrestler.injuries and (gimmick := book.gimmicks.get(wrestler.gimmick)):
        moves += (gimmick.injured,)
    if book.granting:
        moves += tuple(granted for key in moves if key in book.granting for granted in book.moves[key].grants)
    return moves


def extra_moves(state: State, wrestler: Wrestler) -> tuple[str, ...]:
    """All their moves but the basic ones. An id may name a move that has since been deleted."""
    book = state.book
    moves = () if wrestler.npw else own_moves(book, wrestler)
    for lasting in state.lasting:
        if lasting.who == wrestler.id and lasting.kind in book.lasting:
            moves += book.lasting[lasting.kind].moves
    if state.match and state.match.rules.moves and state.match.side_of(wrestler.id):
        moves += state.match.rules.moves
    if not wrestler.npw and (crowd := state.crowd):
        moves += crowd.moves
    return moves


def held(state: State, wrestler: Wrestler) -> tuple[str, ...]:
    extra = extra_moves(state, wrestler)
    return extra if wrestler.npw else state.book.basic + extra


def move_of(book: Rulebook, wrestler: Wrestler, key: str) -> Move:
    if key != FINISHER:
        return book.moves[key]
    return book.moves.get(wrestler.finisher) or book.moves[HOUSE_FINISHER]


def move_name(book: Rulebook, wrestler: Wrestler, key: str) -> str:
    return (key == FINISHER and wrestler.finisher_name) or move_of(book, wrestler, key).name


def standing_rules(state: State, wrestler: Wrestler) -> list[StandingRule]:
    """The patches in force: the wrestler's own, then others', the crowd's and the match's. Later ones override."""
    found = _written(state, wrestler)
    if state.book.patching_others:
        found = [each for each in found if each.patch.whom == "me"]
        found += [StandingRule("", patch) for _, patch in _from_others(state, wrestler.id)]
    for each in state.timed:
        if each.who == wrestler.id and each.running and (effect := each.effect).effect == "stat":
            found.append(StandingRule("", Patch(patch="bonus", stat=effect.stat, amount=effect.amount)))
    if not wrestler.npw and (crowd := state.crowd):
        found += [StandingRule("", patch) for patch in crowd.patches]
    if (match := state.match) and match.rules.patches:
        # A match that forbids a move forbids it to ringsiders too.
        inside = match.has_in_ring(wrestler.id)
        found += [StandingRule("", patch) for patch in match.rules.patches if inside or patch.patch == "forbid"]
    return found


def _written(state: State, wrestler: Wrestler) -> list[StandingRule]:
    book, found = state.book, []
    for key in held(state, wrestler):
        if key in book.standing:
            move = book.moves[key]
            if key in book.declared or move.trigger:
                found += [StandingRule("", patch) for patch in move.standing]
            elif not spent(state, wrestler, key, move) and conditions.hold(state, Cast(wrestler.id), move.needs):
                found += [StandingRule(key, patch) for patch in move.standing]
    return found


def _from_others(state: State, who: str) -> Iterator[tuple[Wrestler, Patch]]:
    """The patches by which other wrestlers change this one's rules."""
    for other in state.player_wrestlers():
        if other.present and other.id != who and not state.book.patching_others.isdisjoint(held(state, other)):
            for _, patch in _written(state, other):
                if patch.whom != "me" and who in casting.resolve(state, Cast(other.id), patch.whom):
                    yield other, patch


def lenders(state: State, cast: Cast, stat: Basis) -> Iterator[str]:
    """Whose stat may be rolled in place of the roller's own."""
    for each in state.timed if stat in STATS else ():
        if each.who == cast.me and each.running and each.effect.effect == "lend":
            yield from casting.resolve(state, each.cast, each.effect.other)
    for other, patch in _from_others(state, cast.me) if state.book.patching_others else ():
        lends = patch.patch == "lend_stat" and patch.stat == stat
        if lends and bears_on(patch, state.wrestlers[cast.me], cast.move) and conditions.hold(state, cast, patch.when):
            yield other.id


def applying(state: State, cast: Cast, patches: Iterable[StandingRule], kind: PatchKind) -> list[StandingRule]:
    """The patches of one kind that apply to this move now."""
    wrestler = state.wrestlers[cast.me]
    return [
        each
        for each in patches
        if each.patch.patch == kind
        and bears_on(each.patch, wrestler, cast.move)
        and conditions.hold(state, cast, each.patch.when)
    ]


def lock_on(state: State, wrestler: Wrestler, key: str) -> str | None:
    """How long a move is locked for, if it is."""
    if key in wrestler.locked:
        return "for the rest of the Episode"
    for each in state.timed:
        if each.running and (each.who, each.effect.effect, each.effect.what) == (wrestler.id, "lock", key):
            return DURATIONS[each.effect.until or "episode"].replace("they", "you").replace("their", "your")
    return None


def why_barred(state: State, wrestler: Wrestler, key: str, patches: list[StandingRule]) -> str | None:
    """Why a move is forbidden or locked."""
    cast = Cast(wrestler.id, key)
    if patches and (forbidding := applying(state, cast, patches, "forbid")):
        return f"{source_name(state, wrestler, forbidding[0].patch)} rules it out."
    if (lock := lock_on(state, wrestler, key)) and not applying(state, cast, patches, "ignore_lock"):
        return f"It is locked {lock}."
    return None


def source_name(state: State, wrestler: Wrestler, patch: Patch) -> str:
    """The name of the move, stipulation or crowd that a patch in force comes from."""
    book = state.book
    if (crowd := state.crowd) and any(each is patch for each in crowd.patches):
        return crowd.name
    moves = (book.moves[key] for key in (*held(state, wrestler), *book.patching_others) if key in book.standing)
    terms = (book.stipulations.get(key) for key in (state.match.stipulations if state.match else ()))
    own = (move.name for move in moves if any(each is patch for each in move.standing))
    timed = (each.cast.name for each in state.timed if (each.who, each.effect.stat) == (wrestler.id, patch.stat))
    stipulated = (each.name for each in terms if each and patch in each.patches)
    return next(own, "") or next(stipulated, "") or (patch.stat and next(timed, "")) or "This match"


def bears_on(patch: Patch, wrestler: Wrestler, move: str) -> bool:
    named = wrestler.icon_move if patch.move == CHOSEN else patch.move
    return named in ("", move) or (move == FINISHER and named == wrestler.finisher)


def spent(state: State, wrestler: Wrestler, key: str, move: Move) -> bool:
    """Whether the move has reached its limit."""
    return move.limit is not None and _uses(state, wrestler, move).get(key, 0) >= move.limit.times


def count_use(play: Play, who: str, key: str) -> None:
    wrestler = play.wrestler(who)
    if not key or (limit := (move := move_of(play.book, wrestler, key)).limit) is None:
        return
    uses = _uses(play.state, wrestler, move)
    uses = {**uses, key: uses.get(key, 0) + 1}
    if limit.per == "season":
        play.set_sheet(who, season_uses=uses)
    elif limit.per == "match" and play.state.match:
        play.set_match(uses={**play.match.uses, who: uses})
    else:
        play.set_sheet(who, uses=uses)


def _uses(state: State, wrestler: Wrestler, move: Move) -> dict[str, int]:
    # Made outside a match, a once-a-match move counts by the Episode, so that it is never unlimited.
    per = move.limit.per if move.limit else "episode"
    if per == "match" and state.match:
        return state.match.uses.get(wrestler.id, {})
    return wrestler.season_uses if per == "season" else wrestler.uses
