"""Cashing in a contract. Its holder asks in secret, and Creative's consent starts the match.

The asking is stored as a sheet edit, since prep would not reach the holder's own phone. It changes only the office.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.angles import CashIn, Contract
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.match import Finish
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.roster import Title
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import contracts, staging
from kayfabe.engine.views.angles import the_title

_WINNERS = (Choice("holder", "The contract's holder"), Choice("champion", "The champion"))


def _contract(state: State, offer: Offer) -> Contract:
    return next(each for each in state.contracts if str(each.id) == offer.item)


def _file(play: Play, contract: Contract, request: CashIn | None) -> None:
    tonight = (each for each in play.state.office.cash_ins if each.episode == play.state.episode.number)
    play.set_office(cash_ins=(*(each for each in tonight if each.contract != contract.id), *filter(None, [request])))


def _titles(state: State, titles: list[Title], who: str) -> Field:
    def choice(title: Title) -> Choice:
        unfit = staging.why_not_fit(state, who, True) or staging.why_not_fit(state, title.holders[0], True)
        return Choice(title.id, title.name, f"Held by {state.names(title.holders)}", unfit)

    return fields.one_of("title", "For", tuple(map(choice, titles)))


def _why_no_title(titles: Field) -> str | None:
    if not titles.choices:
        return "No champion holds a title that it is good for."
    return None if titles.default else titles.choices[0].why_not


def _ask_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for contract in contracts.held(state):
        if not (who := contract.holder) or who != seat.wrestler:
            continue
        # A host who acts for the holder has no player in this seat, and must not learn that they have asked.
        item, asked = str(contract.id), contracts.request(state, contract) if seat.player else None
        if asked and not asked.refused:
            hint = "Creative has been asked, and picks the moment. Nobody else knows."
            yield Offer(f"ask_cash_in:{item}:back", "ask_cash_in", "Think again", item, who, hint)
            continue
        titles = _titles(state, contracts.targets(state, contract), who)
        hint = "Creative says not now. You keep it." if asked else "Only Creative is told, and must consent."
        why_not = _why_no_title(titles) if state.episode.on_air else "Cash in during a show."
        label = f"Cash in the {contract.called}"
        yield Offer(
            f"ask_cash_in:{item}", "ask_cash_in", label, item=item, by=who, hint=hint, fields=(titles,), why_not=why_not
        )


@action("ask_cash_in", "sheet", "wrestler", _ask_offers, "sheet", lasts="episode")
def _ask(play: Play, offer: Offer, args: Args) -> None:
    contract = _contract(play.state, offer)
    asked = CashIn(contract.id, offer.by or "", args["title"], play.state.episode.number) if args else None
    _file(play, contract, asked)


def _refuse_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for contract in contracts.held(state):
        if (asked := contracts.request(state, contract)) and not asked.refused:
            yield Offer(f"refuse_cash_in:{contract.id}", "refuse_cash_in", "Not now", str(contract.id))


@action("refuse_cash_in", "show", "creative", _refuse_offers, "sheet", lasts="episode")
def _refuse(play: Play, offer: Offer, args: Args) -> None:
    contract = _contract(play.state, offer)
    asked = contracts.request(play.state, contract)
    _file(play, contract, asked and replace(asked, refused=True))


def _why_not_join(state: State, who: str, titles: list[Title]) -> str | None:
    """Why the holder cannot cash in by making the running title match a three-way, or None if they can."""
    match = state.match
    assert match is not None
    if all(title.id != match.title for title in titles) or match.side_of(who) or who in staging.surprises(state):
        return "Wait for this match to end."
    return fields.busy(state) or staging.why_not_fit(state, who, True)


def _consent_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for contract in contracts.held(state) if state.episode.on_air else ():
        who, titles = contract.holder or "", contracts.targets(state, contract)
        asked = found if (found := contracts.request(state, contract)) and not found.refused else None
        titles = [title for title in titles if asked and title.id == asked.title] or titles
        form: tuple[Field, ...] = ()
        if state.match:
            why_not = _why_not_join(state, who, titles)
            hint = f"{state.name(who)} joins this match, on a side of their own. Its booking stays as it is."
        else:
            sealed = "Sealed until you reveal it. Leave it empty for an unbooked match."
            form = (_titles(state, titles, who), fields.maybe("winner", "Winner", _WINNERS, hint=sealed))
            why_not = fields.why_not_move_on(state) or _why_no_title(form[0])
            prize = the_title(state, titles[0].id) if len(titles) == 1 else "a title"
            hint = f"{state.name(who)} gets a match for {prize}, at once."
        item, label = str(contract.id), f"Cash in {state.name(who)}'s {contract.called}"
        yield Offer(
            f"cash_in:{item}",
            "cash_in",
            label,
            item=item,
            hint=hint,
            fields=form,
            why_not=why_not,
            secret=asked is not None,
        )


@action("cash_in", "show", "creative", _consent_offers)
def _cash_in(play: Play, offer: Offer, args: Args) -> None:
    state, contract = play.state, _contract(play.state, offer)
    who, title = contract.holder or "", state.titles[(state.match and state.match.title) or args["title"]]
    champion = title.holders[0]
    play.emit(f.CashedIn(contract.id, who, contract.name, title.id, champion, joins=state.match is not None))
    play.label = f"{state.name(who)}'s cash-in"
    if state.match:
        staging.add(play, who)
        return
    plan = Plan(0, state.episode.number, "match", sides=((who,), (champion,)), control=who)
    plan = replace(plan, stakes=("championship",), title=title.id)
    if winner := {"holder": who, "champion": champion}.get(args["winner"]):
        plan = replace(plan, finishes=(Finish(winner, staging.rules_for(state, plan).format.method),))
    staging.start(play, plan)
    # There is no time for entrances.
    play.set_match(arrived=play.match.wrestlers)


def _void_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for contract in contracts.held(state):
        warning = f"Tear up {state.name(contract.holder)}'s {contract.called}?"
        yield Offer(f"void_contract:{contract.id}", "void_contract", "Tear it up", str(contract.id), warning=warning)


@action("void_contract", "desk", "creative", _void_offers, "sheet")
def _void(play: Play, offer: Offer, args: Args) -> None:
    contract = _contract(play.state, offer)
    play.emit(f.ContractVoided(contract.id, contract.holder or "", contract.name))
