"""Spending an Advance. Whatever it buys, it also erases one injury."""

from collections.abc import Iterator

from kayfabe.engine.actions import departures, fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.actions.roster import signing
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.roster import Team, Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play, casting, numbers
from kayfabe.engine.show import careers
from kayfabe.rules.vocabulary import HIGHEST_STAT, STATS

_NEW_GIMMICK = "gimmick_"


def _offers(state: State, seat: Seat) -> Iterator[Offer]:
    me, book = state.wrestlers[seat.wrestler or ""], state.book
    if not me.advances or not me.active:
        return

    def offer(item: str, label: str, *form: Field, hint: str = "", none: str = "", big: bool = False) -> Offer:
        why_not = fields.busy(state)
        if any(field.kind == "choice" and field.default is None for field in form):
            why_not = none or "There is nothing left to choose."
        if big and me.advances_spent + 1 < state.settings.big_advance:
            why_not = (
                f"This opens with Advance number {state.settings.big_advance}. You have spent {me.advances_spent}."
            )
        elif big and state.match and state.match.side_of(me.id):
            why_not = "Finish your match first."
        warning = (
            f"Retire {me.name} for good? {departures.vacancies(state, (me.id,))}".strip() if item == "retire" else ""
        )
        return Offer(
            f"advance:{item}:{me.advances_spent}", "advance", label, item, me.id, hint, form, why_not, False, warning
        )

    stats = (
        Choice(stat, book.labels[stat], f"now {getattr(me, stat):+}")
        for stat in STATS
        if getattr(me, stat) < HIGHEST_STAT
    )
    yield offer("stat", "+1 to a stat", fields.one_of("stat", "Stat", tuple(stats)))
    yield offer(
        "move", "Learn a move", fields.one_of("move", "Move", _gimmick_moves(state, me)), hint="From any Gimmick."
    )
    custom = fields.named(
        book.moves, (key for key, move in book.moves.items() if move.kind == "custom" and key not in me.moves)
    )
    unwritten = "Work it out with Creative, who adds it as a Custom Move first."
    yield offer("custom", "Take a Custom Move", fields.one_of("move", "Move", custom), none=unwritten)
    yield offer("manager", "Gain a manager", fields.name_field("Their name"))
    partners = fields.people(state, casting.members(state, me.id, "anyone"))
    yield offer(
        "team", "Form a tag team", fields.name_field("Team name"), fields.one_of("partner", "Partner", partners)
    )
    roles = fields.one_of("role", "Role", fields.named(book.roles, casting.open_roles(state, me.id)))
    yield offer("role", "Take an Advanced or lucha Role", roles, hint="You miss the next Episode.", big=True)
    yield offer("retire", "Retire", big=True)
    if me.advances_spent + 1 < state.settings.big_advance:
        yield offer("gimmick", "Take a new Gimmick", big=True)
        return
    for key, gimmick in book.gimmicks.items():
        if key != me.gimmick:
            form = signing.optional_moves_field(state, gimmick)
            yield offer(f"{_NEW_GIMMICK}{key}", f"Become {gimmick.name}", *form, hint=gimmick.text, big=True)


def _gimmick_moves(state: State, me: Wrestler) -> tuple[Choice, ...]:
    """Their own Gimmick's first."""
    book = state.book
    gimmicks = sorted(book.gimmicks.items(), key=lambda pair: pair[0] != me.gimmick)
    owners = {key: each.name for _, each in gimmicks for key in (*each.moves, *each.optional) if key not in me.moves}
    return tuple(
        Choice(each.id, f"{each.label} ({owners[each.id]})", each.hint) for each in fields.named(book.moves, owners)
    )


@action("advance", "sheet", "wrestler", _offers)
def _advance(play: Play, offer: Offer, args: Args) -> None:
    me, book = play.wrestler(offer.by or ""), play.book
    numbers.shift(play, me.id, "advances", -1)
    play.set_sheet(me.id, advances_spent=me.advances_spent + 1)
    numbers.shift(play, me.id, "injuries", -1)
    play.label = f"{me.name}'s Advance"
    match offer.item:
        case "stat":
            play.set_sheet(me.id, **{args["stat"]: getattr(me, args["stat"]) + 1})
            play.note(f"{me.name} gains +1 {book.labels[args['stat']]}.", me.id)
        case "move" | "custom":
            play.set_sheet(me.id, moves=(*me.moves, args["move"]))
            play.note(f"{me.name} learns {book.moves[args['move']].name}.", me.id)
        case "manager":
            play.set_sheet(me.id, manager=args["name"])
            play.note(f"{me.name} is now managed by {args['name']}.", me.id)
        case "team":
            team = Team(careers.slug(args["name"], play.state.teams, "team"), args["name"], (me.id, args["partner"]))
            play.emit(f.TeamSaved(team.id, team))
            play.note(f"{play.state.names(team.members)} form {team.name}.", me.id)
        case "role":
            careers.take_role(play, me.id, args["role"])
            play.set_sheet(me.id, away=max(me.away, 1))
        case "retire":
            careers.depart(play, me.id, "retired")
        case _:
            _change_gimmick(play, me, offer.item.removeprefix(_NEW_GIMMICK), args.get("moves", ()))


def _change_gimmick(play: Play, me: Wrestler, key: str, chosen: tuple[str, ...]) -> None:
    """Stats, and moves learnt from elsewhere, come along."""
    old, new = play.book.gimmicks.get(me.gimmick), play.book.gimmicks[key]
    kept = (move for move in me.moves if not old or move not in (*old.moves, *old.optional))
    play.set_sheet(
        me.id,
        gimmick=key,
        moves=tuple(dict.fromkeys((*new.moves, *chosen, *kept))),
        finisher=new.finisher,
        base=max(new.base, me.base),
        injury_boxes=new.injury_boxes,
        injuries=min(play.wrestler(me.id).injuries, new.injury_boxes),
        counters={},
    )
    play.note(f"{me.name} is repackaged as {new.name}.", me.id)
