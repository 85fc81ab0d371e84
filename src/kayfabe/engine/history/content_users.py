"""Keeping wrestlers' sheets true to the rulebook as content comes and goes."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from kayfabe.engine.history.changes import stored
from kayfabe.engine.history.facts import SheetChanged
from kayfabe.engine.model.content_changes import Holdings
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import State
from kayfabe.rules.book import Rulebook
from kayfabe.rules.vocabulary import FINISHER, HOUSE_FINISHER


def holdings(wrestler: Wrestler) -> Holdings:
    return Holdings(**{name: getattr(wrestler, name) for name in Holdings.__struct_fields__})


def surviving(held: Holdings, before: Rulebook, after: Rulebook) -> Holdings:
    """The holdings that outlive a content change.

    An id that only `after` has is dropped too: it named something that was deleted earlier.
    """

    def lasts(key: str | None) -> bool:
        return key in before.moves and key in after.moves

    advanced = after.roles.get(held.advanced_role or "") if held.advanced_role in before.roles else None
    finishes = lasts(held.finisher) and after.moves[held.finisher].kind == "finisher"
    return Holdings(
        gimmick=held.gimmick if held.gimmick in before.gimmicks and held.gimmick in after.gimmicks else "",
        role=_role(held.role, before, after),
        advanced_role=held.advanced_role if advanced and not advanced.side else None,
        icon_move=held.icon_move if held.icon_move == FINISHER or lasts(held.icon_move) else None,
        finisher=held.finisher if finishes else HOUSE_FINISHER,
        moves=tuple(filter(lasts, held.moves)),
    )


def _role(key: str, before: Rulebook, after: Rulebook) -> str:
    """The Role itself, or else its plain one, or else the first of its side."""
    was = before.roles.get(key)
    sided = [each for each, role in after.roles.items() if role.side]
    same_side = [each for each in sided if after.roles[each].side == (was.side if was else "face")]
    wanted = [key, was.plain] if was else []
    return next((each for each in (*wanted, *same_side, *sided) if each in sided), key)


def given_back(now: Holdings, before: Holdings, after: Holdings) -> Holdings:
    """Takes back one change to a sheet, and leaves what has changed since."""
    restored = {name: value for name, value in asdict(before).items() if getattr(now, name) == getattr(after, name)}
    kept = [key for key in before.moves if key in now.moves or key not in after.moves]
    newer = [key for key in now.moves if key not in before.moves and key not in after.moves]
    return replace(now, **{**restored, "moves": (*kept, *newer)})


def after_undo(before: State, after: State) -> Iterator[SheetChanged]:
    """Facts that remove deleted content from sheets, where undoing play, such as a turn, has put it back."""
    for who, wrestler in after.wrestlers.items():
        if who in before.wrestlers and (held := holdings(wrestler)) != holdings(before.wrestlers[who]):
            role = held.role if held.role in after.book.roles else before.wrestlers[who].role
            kept = asdict(surviving(replace(held, role=role), after.book, after.book))
            if changes := {name: value for name, value in kept.items() if value != getattr(held, name)}:
                yield SheetChanged(who, stored(Wrestler, changes))


def ids_in_use(state: State) -> set[str]:
    """The content that anything at the table names, whether or not it still exists. A new entry takes none of these."""
    named: list[str | None] = [*state.promotion.mythic, *(each.kind for each in state.lasting)]
    named += [each.move for each in state.owed]
    named += [state.episode.crowd, *(each.effect.what for each in state.timed)]
    for each in state.wrestlers.values():
        named += [each.gimmick, each.role, each.advanced_role, each.icon_move, each.finisher]
        named += [*each.moves, *each.locked, *each.uses, *each.season_uses]
    offices = (state.office, *state.other_offices.values())
    for plan in (plan for office in offices for plan in (*office.card, *office.shelved)):
        named += [*plan.stipulations, *plan.stakes, *(finish.method for finish in plan.finishes if finish)]
    named += [key for todo in state.office.todos for key in (todo.terms, todo.stakes)]
    if match := state.match:
        named += [*match.stipulations, *match.stakes, *match.rules.moves, match.format.method]
    return {key for key in named if key}
