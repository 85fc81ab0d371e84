"""The form for a segment, which planning, editing and starting one on the spot all share."""

from functools import lru_cache

from msgspec.structs import replace

from kayfabe.engine.actions import departures, fields
from kayfabe.engine.actions.prep import places
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.forms import Args, Choice, Field
from kayfabe.engine.model.match import NO_CONTEST, Finish
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.state import State
from kayfabe.engine.show import staging
from kayfabe.rules.book import Rulebook

_KINDS = (Choice("interview", "Interview"), Choice("vignette", "Vignette"), Choice("action", "Other action"))
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_USUAL = "By default a pinfall, or whatever the stakes call for."


def blank(state: State, item: str) -> Plan:
    return Plan(0, state.episode.upcoming, "match" if item == "match" else "interview")


def form(state: State, plan: Plan) -> tuple[Field, ...]:
    roster = fields.roster(state) + departures.still_named(state, plan.cast)
    held = places.choices(state, plan)
    roster, plan = held + roster, places.spelled_out(plan)
    label = fields.line("label", "Billed as", plan.label, hint="Everyone sees this once it starts.")
    owed = tuple(
        Choice(str(todo.id), f"{state.name(todo.who)}: {todo.text}" if todo.who else todo.text)
        for todo in state.office.todos
    )
    settles = fields.some_of("settles", "Settles", owed, map(str, plan.settles), hint="Done once this starts.")
    if plan.kind != "match":
        kind = fields.one_of("kind", "Kind", _KINDS, plan.kind)
        return (kind, fields.some_of("who", "Who is in it", roster, plan.who), label, settles)
    players = fields.people(state, (each.id for each in state.player_wrestlers()))
    return (
        Field("sides", "sides", "Sides", held if plan.tournament else roster, plan.sides, required=True, low=2),
        *_finishes(state, plan, roster),
        *terms(state, plan),
        fields.maybe("control", "Starts with control", roster, plan.control, "By default, the first face."),
        fields.maybe("announcer", "Announcer", players, plan.announcer, "By default, Creative."),
        label,
        settles,
    )


def terms(state: State, plan: Plan) -> tuple[Field, ...]:
    stipulations, stakes, _ = _content(state.book)
    titles = fields.named(state.titles, (key for key, title in state.titles.items() if not title.retired))
    return (
        fields.some_of("stipulations", "Stipulations", stipulations, plan.stipulations),
        fields.some_of("stakes", "Stakes", stakes, plan.stakes),
        fields.maybe("title", "Title at stake", titles, plan.title),
    )


@lru_cache(maxsize=64)
def _content(book: Rulebook) -> tuple[tuple[Choice, ...], tuple[Choice, ...], tuple[Choice, ...]]:
    stipulations = (
        Choice(key, each.name, f"{each.text} {each.advice}".strip()) for key, each in book.stipulations.items()
    )
    stakes = fields.named(book.stakes, (key for key in book.stakes if key != "championship"))
    return tuple(stipulations), stakes, fields.named(book.methods, (k for k, m in book.methods.items() if m.ordinary))


def _suffix(fall: int) -> str:
    return f"_{fall + 1}" if fall else ""


def _finishes(state: State, plan: Plan, roster: tuple[Choice, ...]) -> list[Field]:
    found, methods = [], _content(state.book)[2]
    falls = {key: each.format.falls for key, each in state.book.stipulations.items()}
    # With more than two sides, each can take a fall before anyone has won.
    longest = (max((falls.get(key, 1) for key in plan.stipulations), default=1) - 1) * len(plan.sides) + 1
    usual = _usual_method(state, plan) if plan.finishes else None
    for fall in range(max(2 * max(falls.values()) - 1, min(longest, len(_ORDINALS)))):
        finish = plan.finishes[fall] if fall < len(plan.finishes) else None
        # The usual method is left empty, so that it follows a change of stakes.
        method = finish.method if finish and finish.method != usual else None
        of = f" of the {_ORDINALS[fall]} fall" if fall else ""
        hint = "" if fall else "Sealed until you reveal it. Leave it empty for an unbooked match."
        found += [
            fields.maybe(f"winner{_suffix(fall)}", f"Winner{of}", roster, finish.winner if finish else None, hint),
            fields.maybe(f"method{_suffix(fall)}", f"Method{of}", methods, method, _USUAL),
        ]
    return found


def _usual_method(state: State, plan: Plan) -> str:
    """How the plan's match is usually won. Its stipulations or stakes may have been deleted since."""
    stipulations = tuple(key for key in plan.stipulations if key in state.book.stipulations)
    stakes = tuple(key for key in plan.stakes if key in state.book.stakes)
    return staging.rules_for(state, replace(plan, stipulations=stipulations, stakes=stakes)).format.method


def with_terms(plan: Plan, args: Args) -> Plan:
    stakes = ("championship", *args["stakes"]) if args["title"] else args["stakes"]
    return replace(plan, stipulations=args["stipulations"], stakes=stakes, title=args["title"])


def read(state: State, plan: Plan, args: Args) -> Plan:
    """The plan as the form now has it. A match that cannot be booked is refused."""
    was, plan = plan, replace(plan, label=args["label"], settles=tuple(map(int, args["settles"])))
    if plan.kind != "match":
        return replace(plan, kind=args["kind"], who=args["who"])
    plan = replace(with_terms(plan, args), sides=args["sides"], control=args["control"], announcer=args["announcer"])
    held = replace(was, places=tuple(each for each in was.places if places.key(each) in plan.cast))
    plan, usual = replace(plan, control=places.key_for(held, plan.control)), _usual_method(state, plan)
    finishes: list[Finish | None] = []
    while f"winner{_suffix(len(finishes))}" in args:
        winner, method = args[f"winner{_suffix(len(finishes))}"], args[f"method{_suffix(len(finishes))}"]
        first = next((side[0] for side in plan.sides if winner in side), places.key_for(held, winner))
        booked = Finish(first, method or usual) if first else None
        finishes.append(Finish(None, NO_CONTEST) if method == NO_CONTEST else booked)
    while finishes and finishes[-1] is None:
        finishes.pop()
    plan = replace(plan, finishes=tuple(finishes))
    if reason := staging.why_not_bookable(state, plan):
        raise Illegal(reason)
    return places.read(state, was, plan) if was.places else plan
