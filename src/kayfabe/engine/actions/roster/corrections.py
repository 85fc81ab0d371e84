"""Corrections: Creative can change any number and cancel any prompt. Each is logged."""

from collections.abc import Iterator
from typing import get_args

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Apply, Bidding, Cast, Do, Happening, Resolve, Step, Timed
from kayfabe.engine.play import Play, casting, conditions, durations, lasting, move_start, numbers
from kayfabe.engine.resolve import option_words
from kayfabe.engine.show import ring
from kayfabe.rules import describe
from kayfabe.rules.schema import Cost, Effect, Move

_NUMBERS = {"momentum": "Momentum", "audience": "Audience", "injuries": "Injuries", "advances": "Advances"}


def keep_quiet_if_hidden(play: Play, who: str, told: str) -> None:
    """Logs an edit, unless it is of an NPW whom nobody knows about yet."""
    if play.wrestler(who).hidden:
        play.kind = "prep"
    else:
        play.correct(told)


def each_wrestler(state: State, only: str) -> list[Wrestler]:
    return [each for each in state.wrestlers.values() if only in ("", each.id)]


def _adjust_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for each in each_wrestler(state, only):
        choices = [Choice(key, label) for key, label in _NUMBERS.items()]
        choices.append(Choice("next_roll", "Bonus to the next roll"))
        in_match = state.match.rules.counters if state.match and state.match.side_of(each.id) else {}
        choices += [
            Choice(f"counter:{key}", conditions.counter_label(state, key)) for key in {**each.counters, **in_match}
        ]
        others = () if each.npw and not state.settings.npws_keep_numbers else fields.known(state)
        choices += [Choice(f"heat:{other.id}", f"Heat with {other.label}") for other in others if other.id != each.id]
        form = (fields.one_of("number", "Number", tuple(choices)), fields.number("by", "Change by", 1, -20, 20))
        yield Offer(f"adjust:{each.id}", "adjust", f"Change a number for {each.name}", each.id, fields=form)


@action("adjust", "desk", "creative", _adjust_offers, "sheet", _adjust_offers)
def _adjust(play: Play, offer: Offer, args: Args) -> None:
    who, by = offer.item, args["by"]
    number, _, which = args["number"].partition(":")
    keep_quiet_if_hidden(play, who, f"Creative corrects {play.state.name(who)}'s sheet.")
    if number in get_args(f.Number):
        numbers.shift(play, who, number, by)
    elif number == "heat":
        numbers.shift_heat(play, who, which, by)
    elif number == "counter":
        numbers.set_counter(play, who, which, conditions.counter(play.state, who, which) + by)
    else:
        play.set_sheet(who, next_roll=play.wrestler(who).next_roll + by)


def _match_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (match := state.match) or not match.bell:
        return
    form: list[Field] = []
    if match.timer is not None:
        form.append(fields.number("timer", "Timer", match.timer, 0, 20))
    if match.price is not None:
        form.append(fields.number("price", "Price of the Bad Shit", match.price, 1, 20))
    if match.king:
        form.append(fields.one_of("king", "King", fields.people(state, match.in_ring), match.king))
    form.append(fields.some_of("put_over", "Already put over", fields.people(state, match.wrestlers), match.put_over))
    yield Offer(
        "correct_match",
        "correct_match",
        "Correct the match",
        fields=tuple(form),
        why_not=fields.busy(state),
        edits=True,
    )


@action("correct_match", "desk", "creative", _match_offers, lasts="segment")
def _correct_match(play: Play, offer: Offer, args: Args) -> None:
    play.correct("Creative corrects the match.")
    if king := args.pop("king", None):
        ring.crown(play, king)
    play.set_match(**args)
    play.moved = True
    play.label = "the correction to the match"


def _cancel_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (step := state.prompt) and not isinstance(step, Do | Resolve | Apply):
        warning = "Throw out the rest of this move? What has already happened stays."
        yield Offer(f"cancel:{step.id}", "cancel", "Cancel the move", warning=warning)


def _ends_the_match_first(state: State, step: Step) -> bool:
    """Whether the step's move calls the result before its dice. The fall is only awarded when that move is over."""
    move = None if isinstance(step, Bidding) else state.book.moves.get(step.cast.move)
    return move is not None and any(effect.effect in ("end_match", "fall") for effect in move.before)


@action("cancel", "prompt", "creative", _cancel_offers)
def _cancel(play: Play, offer: Offer, args: Args) -> None:
    if play.state.match and play.match.decided and any(_ends_the_match_first(play.state, step) for step in play.stack):
        play.set_match(decided=None, conclusive=False)
    play.stack.clear()
    play.emit(f.Cancelled())
    play.label = "the cancellation"


def _waive_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for each in state.owed:
        if move := state.book.moves.get(each.move):
            label = f"Waive {state.whose(each.who, move.name)}"
            kept = describe.effects(state.book, _effects_if_waived(move))
            hint = kept and f"Only the roll is skipped. The move still says: {kept}"
            yield Offer(
                f"waive:{each.who}:{each.move}", "waive", label, each.move, each.who, hint, why_not=fields.busy(state)
            )


def _effects_if_waived(move: Move) -> tuple[Effect, ...]:
    """The effects that still apply if the roll is waived: those before the dice, unless the move has a cost."""
    return move.before if move.trigger and move.cost == Cost() else ()


@action("waive", "show", "creative", _waive_offers)
def _waive(play: Play, offer: Offer, args: Args) -> None:
    assert offer.by is not None
    move = play.book.moves[offer.item]
    owed = next(each for each in play.state.owed if (each.who, each.move) == (offer.by, offer.item))
    move_start.forgive(play, offer.by, offer.item)
    play.correct(f"Creative waives {play.state.whose(offer.by, move.name)}.")
    play.fired = tuple(dict.fromkeys((*play.fired, *owed.fired)))
    play.push_effects(Cast(owed.who, owed.move, move.name, next(iter(owed.targets), None)), _effects_if_waived(move))
    play.label = "the waiver"


def timed_words(state: State, timed: Timed) -> str:
    other = casting.one(state, timed.cast, timed.effect.other)
    return describe.sentences(option_words.clauses(state, [Happening(timed.effect, timed.who, other)], brief=False))


def _timed_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for place, each in enumerate(state.timed):
        text = timed_words(state, each)
        offer_id = f"end_timed:{place}:{each.who}.{each.effect.effect}.{len(state.timed)}"
        yield Offer(offer_id, "end_timed", "End it", str(place), hint=text, warning=f"End this now? {text}")


@action("end_timed", "desk", "creative", _timed_offers)
def _end_timed(play: Play, offer: Offer, args: Args) -> None:
    ended = play.state.timed[int(offer.item)]
    durations.drop(play, lambda each: each is ended)
    play.correct(f"Creative ends an effect: {offer.hint}")
    play.label = "the end of an effect"


def _lasting_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for each in state.lasting:
        text = lasting.describe(state.book, each, state.name)
        yield Offer(
            f"end_lasting:{each.id}", "end_lasting", "End it", str(each.id), hint=text, warning=f"End this now? {text}."
        )


@action("end_lasting", "desk", "creative", _lasting_offers, "sheet")
def _end_lasting(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.LastingEnded(next(each for each in play.state.lasting if str(each.id) == offer.item)))
    play.correct(f"Creative ends a lasting result: {offer.hint}.")
