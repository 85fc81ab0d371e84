"""The buttons that answer what the table is waiting for."""

from typing import cast

from msgspec.structs import replace

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Weigh
from kayfabe.engine.play import repertoire
from kayfabe.engine.resolve import previews
from kayfabe.engine.resolve.rolling import in_force
from kayfabe.rules import describe
from kayfabe.rules.vocabulary import Tier
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.moves import MoveButton, move_button

ALARMS = {
    "kick_out": "Kick out!",
    "false_finish": "Break it up!",
    "stay_in": "Hang on!",
    "bad_shit": "The Bad Shit!",
    "answer": "Your answer?",
}
"""The windows, in which doing nothing costs the most."""
_OPEN_TO_OTHERS = (*ALARMS, "owed")
"""At any other time, only those whom the table is waiting for can have an answer to give."""


class Reaction(Part, frozen=True):
    """A move that answers a window."""

    offer: Offer
    button: MoveButton


class Prompt(Part, frozen=True):
    offers: tuple[Offer, ...]
    reactions: tuple[Reaction, ...]
    bends: tuple[MoveButton, ...]
    """Moves that can change the open roll, whoever's it is."""
    own: bool
    """Whether it is for the seat's own wrestler."""
    act_for: str | None
    alarm: str
    """A window's heading, for someone who must react or pass."""
    pass_first: bool
    """In this window, passing is the usual answer."""
    cause: str
    """What opened that window."""
    results: tuple[describe.CardTier, ...]
    """What each result within reach would do, so that the roller knows what a spend buys."""


def prompt(context: Context, act_for: str | None) -> Prompt | None:
    """None if the seat has no answer to give."""
    waiting, state, creative = context.show.waiting, context.table.state, context.seat.is_creative
    alarm = ALARMS.get(waiting.kind, "")
    bends = _bends(context, act_for)
    # Creative's own offers answer every prompt. Only reacting in a window takes the wrestler's own.
    if creative and not (alarm and act_for in waiting.who):
        act_for = None
    if not (offers := _offers(context, act_for)) and not bends:
        return None
    own = not creative and act_for in (None, context.me)
    if waiting.kind == "answer":  # Refusing a partner is the rare answer, so it is never the gold button.
        offers = [replace(offer, urgent=False) if offer.action == "move" else offer for offer in offers]
    if waiting.kind == "pick" and state.roll and not state.roll.settled:  # Only what changes that roll is of use.
        offers = [offer for offer in offers if offer.enabled]
    return Prompt(
        offers=tuple(offer for offer in offers if offer.action != "move"),
        reactions=tuple(Reaction(offer, move_button(state, offer)) for offer in offers if offer.action == "move"),
        bends=bends,
        own=own,
        act_for=act_for,
        alarm=alarm if any(offer.action == "pass" for offer in offers) else "",
        pass_first=waiting.kind == "answer",
        cause=next((line.text for line in reversed(context.log) if line.tone != "said"), "") if alarm else "",
        results=_results(state, offers) if own else (),
    )


def _offers(context: Context, act_for: str | None) -> list[Offer]:
    waiting, seat = context.show.waiting, context.seat
    asked = (*waiting.who, *(each.who for each in context.show.episode.questions))
    if not (seat.runs_table or waiting.creative or context.me in asked or waiting.kind in _OPEN_TO_OTHERS):
        return []
    found = context.offers("prompt", act_for=act_for)
    if waiting.kind in ALARMS:
        found += [offer for offer in context.offers("moves", act_for=act_for) if offer.enabled or offer.urgent]
    if act_for is None and not seat.is_creative:
        return [offer for offer in found if offer.action != "put_over"]  # The dock has that button.
    return found


def _bends(context: Context, act_for: str | None) -> tuple[MoveButton, ...]:
    state, changing_rolls = context.table.state, context.book.changing_rolls
    if context.show.waiting.kind != "roll" or not changing_rolls:
        return ()
    wrestler = state.wrestlers.get(act_for or context.me or "")
    held = [key for key in repertoire.held(state, wrestler) if key in changing_rolls] if wrestler else []
    if not held:
        return ()
    # A Role move may be open only for the option that another move adds to it, so that one says what it is for.
    added = context.book.moves[held[0]].when
    offers = (each for each in context.offers("moves", act_for=act_for) if each.enabled)
    return tuple(
        move_button(state, each)
        if each.item in held
        else replace(move_button(state, replace(each, hint=added)), aim="")
        for each in offers
    )


def _results(state: State, offers: list[Offer]) -> tuple[describe.CardTier, ...]:
    step, spend = state.prompt, next((each.field("spend") for each in offers if each.action == "accept"), None)
    if spend is None or not isinstance(step, Weigh):
        return ()
    found, roller = [], state.wrestlers[step.cast.me]
    prices = {cast(Tier, each.hint): int(each.id) for each in spend.choices if each.why_not is None}
    if any(each.action == "mythic" and each.enabled for each in offers):
        prices["mythic"] = roller.momentum
    for tier, price in prices.items():
        spent = replace(roller, momentum=roller.momentum - price)
        after = replace(state, wrestlers={**state.wrestlers, roller.id: spent})
        found.append(previews.result(after, step.cast, tier, in_force(after, step.cast, step.results, tier)[0]))
    return tuple(found)
