"""Leaving guest Creatives' secrets out of the export that the regular Creative downloads."""

from collections.abc import Callable

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.model.state import State
from kayfabe.engine.views.creatives import booker, books_tonight, seen_by


def why_wait(state: State) -> str | None:
    """Why there can be no export now, or None. A guest's running match cannot be stored without its finish."""
    if state.episode.on_air and not books_tonight(state, CREATIVE):
        name = booker(state, state.episode.number)
        return f"The file would hold {name}'s sealed finishes. Download it once the Episode is over."
    return None


def withholding(state: State) -> Callable[[f.Entry], f.Entry]:
    """Takes out of an entry the guests' offices, and the NPWs whom only they know of in `state`."""
    unknown = state.wrestlers.keys() - seen_by(state, CREATIVE).wrestlers.keys()

    def is_secret(fact: f.Fact) -> bool:
        if isinstance(fact, f.OfficeChanged):
            return bool(fact.creative)
        return (fact.wrestler.id if isinstance(fact, f.Signed) else getattr(fact, "who", None)) in unknown

    def told(fact: f.Fact) -> f.Fact:
        if not isinstance(fact, f.ContentChanged):
            return fact
        sheets = {who: each for who, each in fact.change.sheets.items() if who not in unknown}
        return replace(fact, change=replace(fact.change, sheets=sheets))

    return lambda entry: replace(entry, facts=tuple(told(fact) for fact in entry.facts if not is_secret(fact)))
