"""What Creative does to the story: soft and hard moves, plain rolls, and closing feuds."""

from collections.abc import Iterator

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import Play, lasting, move_start, numbers

PLAIN_ROLL = "plain_roll"


def _default_target(state: State) -> str | None:
    """The default target: whoever is owed a Hard Move, or else whoever rolled last."""
    owed = next((todo.who for todo in state.office.todos if todo.kind == "hard_move"), None)
    return owed or (state.roll.who if state.roll else None)


def _move_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    players = fields.people(state, (each.id for each in state.player_wrestlers()))
    for key, move in state.book.creative_moves.items():
        if only not in ("", key) or not players:
            continue
        form: list[Field] = [fields.one_of("who", "Against" if move.hard else "For", players, _default_target(state))]
        if any(effect.effect in ("heat", "heat_both", "give") or effect.who == "target" for effect in move.do):
            hint = "By default, whoever they have most Heat with."
            form.append(fields.maybe("other", "With", fields.known(state), hint=hint))
        why_not = fields.busy(state) if move.do else None
        yield Offer(
            f"creative_move:{key}",
            "creative_move",
            move.name,
            item=key,
            hint=move.text,
            fields=(*form, fields.LINE),
            why_not=why_not,
        )


@action("creative_move", "desk", "creative", _move_offers, "prep", _move_offers, lasts="segment")
def _creative_move(play: Play, offer: Offer, args: Args) -> None:
    move, wrestler = play.book.creative_moves[offer.item], play.wrestler(args["who"])
    settles = ("hard_move", "npw_injury") if move.hard else ("story",)
    owed = (todo for todo in play.state.office.todos if todo.kind in settles)
    if todo := next(
        (todo for todo in owed if wrestler.id == (todo.against if todo.kind == "npw_injury" else todo.who)), None
    ):
        play.emit(f.TodoDone(todo.id))
    if move.hard and (roll := play.state.roll) and roll.who == wrestler.id:
        play.set_office(answered=roll.id)
    # The table never hears a move's name, only what comes of it.
    if args["line"]:
        play.kind = "sheet"
        play.say(None, args["line"])
    if move.do:
        play.kind, play.label = "play", f"Creative's move on {wrestler.name}"
        other = args.get("other") or max(wrestler.heat, key=wrestler.heat.__getitem__, default=None)
        play.note(f"Things take a turn for {wrestler.name}.", wrestler.id)
        play.push_effects(Cast(wrestler.id, name=move.name, target=other), move.do)


def _roll_offers(state: State, seat: Seat) -> Iterator[Offer]:
    here = fields.people(state, (each.id for each in state.player_wrestlers() if each.present))
    if state.episode.phase == "live" and here and state.book.moves[PLAIN_ROLL].roll:
        stats = tuple(Choice(basis, state.book.labels[basis]) for basis in state.book.moves[PLAIN_ROLL].roll)
        form = (fields.one_of("who", "Who", here), fields.one_of("stat", "On", stats), fields.line("about", "What for"))
        yield Offer("call_roll", "call_roll", "Call for a roll", fields=form)


@action("call_roll", "desk", "creative", _roll_offers, lasts="segment")
def _call_roll(play: Play, offer: Offer, args: Args) -> None:
    move_start.forgive(play, args["who"], PLAIN_ROLL)
    move_start.owe(play, args["who"], PLAIN_ROLL, lapses=True, stat=args["stat"])
    play.announce(f"Creative calls on {play.state.name(args['who'])} to roll.")
    play.say(None, args["about"])
    play.label = "the call for a roll"


def _feud_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if len(known := fields.known(state)) > 1:
        form = (fields.one_of("who", "Between", known), fields.one_of("other", "And", known, known[1].id))
        earns = "feud" in state.book.edition.earned
        hint = "Each earns an Advance, and their Heat goes to 1." if earns else "Their Heat goes to 1."
        yield Offer("end_feud", "end_feud", "End a feud", hint=hint, fields=form, why_not=fields.busy(state))


@action("end_feud", "desk", "creative", _feud_offers, lasts="episode")
def _end_feud(play: Play, offer: Offer, args: Args) -> None:
    pair = (args["who"], args["other"])
    if pair[0] == pair[1]:
        raise Illegal("A feud takes two different wrestlers.")
    play.emit(f.FeudEnded(*pair))
    for who, other in (pair, pair[::-1]):
        numbers.set_heat(play, who, other, 1)
        numbers.earn(play, who, "feud", "ending a feud")
    lasting.end(play, "feud_end", lambda each: {each.who, each.other} == set(pair))
    play.label = "the end of the feud"
