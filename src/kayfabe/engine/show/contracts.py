"""Who holds a contract, and what it can be cashed in for."""

from kayfabe.engine.model.angles import CashIn, Contract
from kayfabe.engine.model.roster import Title
from kayfabe.engine.model.state import State


def held(state: State) -> tuple[Contract, ...]:
    """The contracts whose holders are still with the promotion."""
    return tuple(each for each in state.contracts if each.holder and state.wrestlers[each.holder].active)


def singles_titles(state: State) -> list[Title]:
    return [title for title in state.titles.values() if not title.tag and not title.retired]


def targets(state: State, contract: Contract) -> list[Title]:
    """The titles that it is good for, and that someone else holds."""
    titles = (title for title in singles_titles(state) if contract.title in (None, title.id))
    return [title for title in titles if title.holders and contract.holder not in title.holders]


def request(state: State, contract: Contract) -> CashIn | None:
    """The holder's request to cash the contract in tonight, if any."""
    wanted = (contract.id, contract.holder, state.episode.number)
    found = (each for each in state.office.cash_ins if (each.contract, each.who, each.episode) == wanted)
    return next(found, None) if state.episode.on_air else None
