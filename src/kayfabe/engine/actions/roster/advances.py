"""Spending an Advance. Whatever it buys, it can also erase one injury."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import departures, fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.actions.roster import signing
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.roster import Team, Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import Play, casting, move_start, numbers
from kayfabe.engine.resolve import forecast
from kayfabe.engine.show import careers
from kayfabe.rules.book import Rulebook
from kayfabe.rules.schema import AdvanceBox
from kayfabe.rules.vocabulary import HIGHEST_STAT, STATS
from kayfabe.text.slugs import short_slug

_NEW_GIMMICK = "gimmick_"
_UNWRITTEN = "Work it out with Creative, who adds it as a Custom Move first."


def boxes(book: Rulebook, me: Wrestler) -> dict[str, AdvanceBox]:
    """The edition's Advance boxes, as the wrestler's Gimmick amends them."""
    gimmick = book.gimmicks.get(me.gimmick)
    merged = book.edition.advances | (gimmick.advances if gimmick else {})
    return {key: box for key, box in merged.items() if box.times}


def _offers(state: State, seat: Seat) -> Iterator[Offer]:
    me = state.wrestlers[seat.wrestler or ""]
    for key, box in boxes(state.book, me).items() if me.advances and me.active else ():
        if box.buys != "gimmick" or _why_closed(state, me, key, box):
            yield _offer(state, me, key, box, _form(state, me, box))
            continue
        for other, gimmick in state.open_gimmicks.items():
            if other != me.gimmick:
                become = replace(box, name=f"Become {gimmick.name}", text=f"{gimmick.text} {box.text}".strip())
                offer = _offer(state, me, key, become, signing.optional_moves_field(state, gimmick))
                item = f"{_NEW_GIMMICK}{other}"
                yield replace(offer, id=f"advance:{item}:{me.advances_spent}", item=item)


def _why_closed(state: State, me: Wrestler, key: str, box: AdvanceBox) -> str | None:
    if not box.unlimited and me.boxes.get(key, 0) >= box.times:
        return "You have ticked this box already."
    if box.big and me.advances_spent + 1 < state.settings.big_advance:
        return f"This opens with Advance number {state.settings.big_advance}. You have spent {me.advances_spent}."
    return None


def _offer(state: State, me: Wrestler, key: str, box: AdvanceBox, form: tuple[Field, ...]) -> Offer:
    why_not = fields.busy(state)
    if any(field.kind == "choice" and field.default is None for field in form):
        why_not = _UNWRITTEN if box.buys == "custom" else "There is nothing left to choose."
    if not box.buys and not (ahead := forecast.rehearse(state, Cast(me.id), box.do, me.id)).happenings:
        why_not = why_not or next((each.reason for each in ahead.idle), None)
    if box.big and state.match and state.match.side_of(me.id):
        why_not = "Finish your match first."
    if me.injuries and state.book.edition.healing_optional:
        form = (fields.flag("heal", "Also erase an injury", True), *form)
    warning = {
        "retire": f"Retire {me.name} for good? {departures.vacancies(state, (me.id,))}".strip(),
        "wrestler": f"Hand {me.name} over to Creative, and make someone new?",
    }.get(box.buys, "")
    why_not = _why_closed(state, me, key, box) or why_not
    offer_id = f"advance:{key}:{me.advances_spent}"
    return Offer(
        offer_id, "advance", box.name, item=key, by=me.id, hint=box.text, fields=form, why_not=why_not, warning=warning
    )


def _form(state: State, me: Wrestler, box: AdvanceBox) -> tuple[Field, ...]:
    book = state.book
    match box.buys:
        case "stat":
            raisable = (stat for stat in STATS if getattr(me, stat) < HIGHEST_STAT)
            stats = tuple(Choice(stat, book.labels[stat], f"now {getattr(me, stat):+}") for stat in raisable)
            return (fields.one_of("stat", "Stat", stats),)
        case "move":
            return (_move_field(state, me, _gimmick_moves(state, me)),)
        case "custom":
            custom = (key for key, move in book.moves.items() if move.kind == "custom" and key not in me.moves)
            return (_move_field(state, me, fields.to_learn(book, custom)),)
        case "manager":
            return (fields.name_field("Their name"),)
        case "team":
            partners = fields.people(state, casting.members(state, me.id, "anyone"))
            return fields.name_field("Team name"), fields.one_of("partner", "Partner", partners)
        case "role":
            return (fields.one_of("role", "Role", fields.named(book.roles, casting.open_roles(state, me.id))),)
    return ()


def _move_field(state: State, me: Wrestler, choices: tuple[Choice, ...]) -> Field:
    marked = tuple(replace(each, why_not=careers.why_not_learn(state, me.id, each.id)) for each in choices)
    return fields.one_of("move", "Move", marked)


def _gimmick_moves(state: State, me: Wrestler) -> tuple[Choice, ...]:
    """The Gimmick moves that they could learn, their own Gimmick's first."""
    book = state.book
    gimmicks = filter(None, (book.gimmicks.get(me.gimmick), *state.open_gimmicks.values()))
    owners = {key: each.name for each in gimmicks for key in (*each.moves, *each.optional) if key not in me.moves}
    return tuple(
        Choice(each.id, f"{each.label} ({owners[each.id]})", each.hint) for each in fields.to_learn(book, owners)
    )


@action("advance", "sheet", "wrestler", _offers)
def _advance(play: Play, offer: Offer, args: Args) -> None:
    me, book = play.wrestler(offer.by or ""), play.book
    numbers.shift(play, me.id, "advances", -1)
    play.set_sheet(me.id, advances_spent=me.advances_spent + 1)
    held = boxes(book, me)
    key = offer.item if offer.item in held else next(key for key, box in held.items() if box.buys == "gimmick")
    if not (box := held[key]).unlimited:
        play.set_sheet(me.id, boxes={**me.boxes, key: me.boxes.get(key, 0) + 1})
    if args.get("heal", True):
        numbers.shift(play, me.id, "injuries", -1)
    play.push_effects(Cast(me.id, name=box.name), box.do)
    play.label = f"{me.name}'s Advance"
    match box.buys:
        case "stat":
            numbers.shift_stat(play, me.id, args["stat"], 1)
        case "move" | "custom":
            play.set_sheet(me.id, moves=(*me.moves, args["move"]))
            play.note(f"{me.name} learns {book.moves[args['move']].name}.", me.id)
            careers.learnt(play, me.id, (args["move"],))
        case "manager":
            play.set_sheet(me.id, manager=args["name"])
            play.note(f"{me.name} is now managed by {args['name']}.", me.id)
        case "team":
            team = Team(short_slug(args["name"], play.state.teams, "team"), args["name"], (me.id, args["partner"]))
            play.emit(f.TeamSaved(team.id, team))
            play.note(f"{play.state.names(team.members)} form {team.name}.", me.id)
        case "role":
            careers.take_role(play, me.id, args["role"])
        case "retire":
            careers.depart(play, me.id, "retired")
        case "wrestler":
            numbers.leave_top_spot(play, me.id)
            careers.drop_mic(play, me.id)
            move_start.forgive(play, me.id)
            play.set_sheet(me.id, npw=True, player=None, bot=False, momentum=0, advances=0, present=False, claims=())
            play.note(f"{me.name} stays on the roster as an NPW.", me.id)
        case "gimmick":
            _change_gimmick(play, me, offer.item.removeprefix(_NEW_GIMMICK), args.get("moves", ()))


def _change_gimmick(play: Play, me: Wrestler, key: str, chosen: tuple[str, ...]) -> None:
    """Changes their Gimmick. They keep their stats, and moves learnt from elsewhere."""
    old, new = play.book.gimmicks.get(me.gimmick), play.book.gimmicks[key]
    for move in chosen:
        if reason := careers.why_not_learn(play.state, me.id, move):
            raise Illegal(f"You cannot take {play.book.moves[move].name}. {reason}")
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
    careers.learnt(play, me.id, (key for key in (*new.moves, *chosen) if key not in me.moves))
