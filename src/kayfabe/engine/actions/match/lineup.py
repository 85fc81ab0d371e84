"""Changing a segment that has already started."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.prep import plan_form
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Choice, Offer
from kayfabe.engine.model.match import Finish, Match
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import finishes, staging


def _who_could_join(state: State) -> tuple[Choice, ...]:
    """Who could join the segment. Anyone with a caution comes last, so as not to be the default."""
    cast = (*state.episode.segment.who, *staging.surprises(state)) if state.episode.segment else ()
    wrestling = state.match is not None
    free = [
        each.id
        for each in state.wrestlers.values()
        if each.available and each.id not in cast and not (wrestling and each.too_hurt)
    ]
    choices = (replace(each, hint=staging.caution(state, (each.id,))) for each in fields.people(state, free))
    return tuple(sorted(choices, key=lambda each: bool(each.hint)))


def _add_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not state.episode.segment:
        return
    wings = _who_could_join(state)
    form = [fields.one_of("who", "Who", wings)]
    if (match := state.match) and match.format.teams:
        teams = fields.people(state, (who for who in match.legal if who not in match.out))
        form.append(fields.maybe("partner", "On the side of", teams, hint="None gives them a side of their own."))
    why_not = fields.busy(state) or (None if wings else "Nobody else can join it.")
    hint = "They wrestle. A guest referee or a manager is someone at ringside." if match else ""
    yield Offer("add_to_segment", "add_to_segment", "Add someone", hint=hint, fields=tuple(form), why_not=why_not)


@action("add_to_segment", "show", "creative", _add_offers)
def _add(play: Play, offer: Offer, args: Args) -> None:
    name = play.state.name(args["who"])
    play.emit(f.Joined(args["who"]))
    staging.add(play, args["who"], args.get("partner"))
    play.label = f"adding {name}"


def _substitute_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if match := state.match:
        form = (
            fields.one_of("out", "Take out", fields.people(state, finishes.contenders(match))),
            fields.maybe("substitute", "Send instead", _who_could_join(state)),
        )
        yield Offer("substitute", "substitute", "Substitute or withdraw", fields=form, why_not=fields.busy(state))


@action("substitute", "show", "creative", _substitute_offers)
def _substitute(play: Play, offer: Offer, args: Args) -> None:
    out, substitute, name = args["out"], args["substitute"], play.state.name
    if staging.stays_secret(play.state, out, substitute):
        play.note(f"A surprise entrant replaces {name(out)}.")
    else:
        play.note(f"{name(substitute)} replaces {name(out)}." if substitute else f"{name(out)} is out of the match.")
    staging.swap(play, out, substitute)
    for todo in play.state.office.todos:
        if todo.kind == "substitute" and todo.who == out:
            play.emit(f.TodoDone(todo.id))
    play.moved = True
    play.label = "the substitution"


def _call_off_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if match := state.match:
        warning = "Call it off? It will have no result."
        yield Offer(
            f"call_off:{match.id}", "call_off", "Call off the match", why_not=fields.busy(state), warning=warning
        )


@action("call_off", "show", "creative", _call_off_offers)
def _call_off(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.MatchCalledOff())
    play.label = "calling off the match"


def _as_planned(state: State, match: Match) -> Plan:
    order = state.office.entry_order
    everyone = (*match.sides, *((who,) for who in staging.surprises(state)))
    sides = tuple(sorted(everyone, key=lambda side: order.index(side[0]) if side[0] in order else len(order)))
    plan = Plan(0, state.episode.number, "match", sides=sides, announcer=match.announcer)
    return replace(plan, stipulations=match.stipulations, stakes=match.stakes, title=match.title)


def _terms_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (match := state.match) and not match.bell:
        form = plan_form.terms(state, _as_planned(state, match))
        yield Offer(
            f"change_terms:{match.id}",
            "change_terms",
            "Change the stipulations",
            fields=form,
            why_not=fields.busy(state),
            edits=True,
        )


@action("change_terms", "show", "creative", _terms_offers)
def _change_terms(play: Play, offer: Offer, args: Args) -> None:
    state, match = play.state, play.match
    plan = plan_form.with_terms(_as_planned(state, match), args)
    if reason := staging.why_not_start(state, plan):
        raise Illegal(reason)
    rebuilt = staging.build_match(state, plan, match.id)
    unsigned = match.unsigned if match.format.consent and rebuilt.format.consent else rebuilt.unsigned

    def rebooked(finish: Finish | None) -> Finish | None:
        """The finish under the new terms. If it had the old terms' usual method, it takes the new ones'."""
        if finish and finish.winner and finish.method == match.format.method:
            return replace(finish, method=rebuilt.format.method)
        return finish

    kept = {name: getattr(match, name) for name in ("method", "uses", "put_over", "opener", "arrived")}
    staging.restage(play, plan, replace(rebuilt, unsigned=unsigned, finish=rebooked(match.finish), **kept))
    play.emit(f.Sealed(match.id, tuple(map(rebooked, state.office.finishes)) if rebuilt.format.bookable else ()))
    play.label = "the change of stipulations"
