"""What offers say about wrestlers who have gone, or are about to."""

from collections.abc import Collection, Iterable

from kayfabe.engine.model.bracket import Bracket
from kayfabe.engine.model.forms import Choice
from kayfabe.engine.model.state import State
from kayfabe.text.lists import listed

WAYS = {"fired": "Fired", "retired": "Retired", "left": "Left the promotion"}


def still_named(state: State, ids: Iterable[str | None]) -> tuple[Choice, ...]:
    """Choices for those of `ids` who have gone. A form that names them must show them, and save with them."""
    named = (state.wrestlers[who] for who in ids if who in state.wrestlers)
    return tuple(Choice(each.id, each.name, WAYS[each.status]) for each in named if not each.active)


def vacancies(state: State, leaving: Collection[str]) -> str:
    """What their going would leave empty: titles, contracts, brackets and announced matches. All of it is public."""
    gone = set(leaving)
    contracts = any(each.holder in gone for each in state.contracts)
    cups = [
        bracket.tournament.name
        for bracket in map(Bracket, state.league.tournaments.values())
        if any(gone.intersection(bracket.entrants[seed]) for seed in bracket.alive())
    ]
    nights = {each.episode for each in state.league.announcements if gone.intersection(sum(each.sides, ()))}
    shows = [state.league.listing(each).title for each in sorted(nights)]
    sentences = (
        _titles_vacated(state, gone),
        "A title contract goes unused." if contracts else "",
        f"Their place in {listed(cups)} will need a substitute, or be forfeited." if cups else "",
        f"Their announced match comes off {listed(shows)}." if shows else "",
    )
    return " ".join(filter(None, sentences))


def _titles_vacated(state: State, leaving: Collection[str]) -> str:
    held = [title.name for title in state.titles.values() if any(who in leaving for who in title.holders)]
    titles = listed(name if name.lower().startswith("the ") else f"the {name}" for name in held)
    return f"That vacates {titles}." if held else ""
