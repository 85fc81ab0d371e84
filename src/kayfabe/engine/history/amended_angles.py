"""What an amended result does to the masks, hair and contracts that were at stake."""

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.angles import Contract, Loss
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import State


def following(state: State, fact: f.ResultAmended) -> State:
    """The state after an amended result. A loss is kept but marked, so that amending the result back restores it."""
    wrestlers = {who: _wrestler(each, fact) for who, each in state.wrestlers.items()}
    contracts = tuple(_contract(each, fact) for each in state.contracts)
    return replace(state, wrestlers=wrestlers, contracts=contracts)


def _wrestler(wrestler: Wrestler, fact: f.ResultAmended) -> Wrestler:
    lost = bool(fact.winners) and wrestler.id not in fact.winners

    def loss(was: Loss | None) -> Loss | None:
        return replace(was, stands=lost) if was and was.match == fact.match else was

    if not (wrestler.lost_mask or wrestler.lost_hair):
        return wrestler
    return replace(wrestler, lost_mask=loss(wrestler.lost_mask), lost_hair=loss(wrestler.lost_hair))


def _contract(contract: Contract, fact: f.ResultAmended) -> Contract:
    if contract.match != fact.match or contract.holder in fact.winners:
        return contract
    return replace(contract, holder=next(iter(fact.winners), None))
