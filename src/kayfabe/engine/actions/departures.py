"""What offers say about wrestlers who have gone, or are about to."""

from collections.abc import Collection, Iterable

from kayfabe.engine.model.forms import Choice
from kayfabe.engine.model.state import State
from kayfabe.text.lists import listed

WAYS = {"fired": "Fired", "retired": "Retired", "left": "Left the promotion"}


def still_named(state: State, ids: Iterable[str | None]) -> tuple[Choice, ...]:
    """Choices for those of `ids` who have gone. A form that names them must show them, and save with them."""
    named = (state.wrestlers[who] for who in ids if who in state.wrestlers)
    return tuple(Choice(each.id, each.name, WAYS[each.status]) for each in named if not each.active)


def vacancies(state: State, leaving: Collection[str]) -> str:
    """A sentence about the titles that their going would vacate, or nothing."""
    held = [title.name for title in state.titles.values() if any(who in leaving for who in title.holders)]
    titles = listed(name if name.lower().startswith("the ") else f"the {name}" for name in held)
    return f"That vacates {titles}." if held else ""
