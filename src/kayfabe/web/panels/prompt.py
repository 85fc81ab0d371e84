"""What the table is waiting for: the line that says so, and the buttons that answer it."""

from typing import cast

from msgspec.structs import replace

from kayfabe.engine.actions.show.creative_moves import PLAIN_ROLL
from kayfabe.engine.actions.show.hosting import floor
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Weigh
from kayfabe.engine.resolve import previews
from kayfabe.engine.resolve.rolling import in_force
from kayfabe.rules import describe
from kayfabe.rules.vocabulary import Tier
from kayfabe.web.panels import Context, Inputs, Panel
from kayfabe.web.panels.moves import button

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

_YOURS = {
    "control": "You have control",
    "throw": "Roll your dice",
    "roll": "Your roll: take it, or spend",
    "pick": "Your pick",
    "stroke": "Your bid",
    "consent": "Will you wrestle this match?",
    "finisher": "Hit your finisher!",
    **ALARMS,
}


def turn(context: Context) -> Inputs:
    waiting = context.show.waiting
    mine = context.me in waiting.who and bool(waiting.kind)
    moves = context.table.state.book.moves
    owed = [each.move for each in context.show.owed if each.who == context.me and each.move in moves]
    to_roll = f"Your roll: {' and '.join(moves[key].name for key in owed)}"
    if owed and not waiting.pressing:  # It holds nothing up, so the table is not waiting for it.
        return {
            "text": "Creative calls on you to roll" if PLAIN_ROLL in owed else to_roll,
            "mine": True,
            "key": "called",
        }
    if not mine and waiting.kind in ("", "finisher") and context.me in floor(context.table.state):
        # The bots that the table seems to be waiting for are themselves waiting for this player.
        match = context.show.match
        text = "Your call on the finish" if match and match.called else "You're on"
        return {"text": text, "mine": True, "key": "floor"}
    text = _YOURS.get(waiting.kind, waiting.text) if mine else waiting.text
    if mine and waiting.move:
        text = f"{text} for {waiting.move}"
    elif mine and waiting.kind == "owed":
        text = to_roll
    return {"text": text, "mine": mine, "key": f"{waiting.kind} {waiting.prompt}" if mine else ""}


def _offers(context: Context, act_for: str | None) -> list[Offer]:
    waiting = context.show.waiting
    asked = (*waiting.who, *(each.who for each in context.show.episode.questions))
    if not (context.seat.runs_table or waiting.creative or context.me in asked or waiting.kind in _OPEN_TO_OTHERS):
        return []
    found = context.offers("prompt", act_for=act_for)
    if waiting.kind in ALARMS:
        found += [offer for offer in context.offers("moves", act_for=act_for) if offer.enabled or offer.urgent]
    if act_for is None and not context.seat.is_creative:
        return [offer for offer in found if offer.action != "put_over"]  # It is in the dock.
    return found


def _results(state: State, offers: list[Offer]) -> tuple[describe.CardTier, ...]:
    """What each result within reach would do, so that the roller knows what a spend buys."""
    step, spend = state.prompt, next((each.field("spend") for each in offers if each.action == "accept"), None)
    if spend is None or not isinstance(step, Weigh):
        return ()
    found = []
    for choice in (each for each in spend.choices if each.why_not is None):
        tier, roller = cast(Tier, choice.hint), state.wrestlers[step.cast.me]
        spent = replace(roller, momentum=roller.momentum - int(choice.id))
        after = replace(state, wrestlers={**state.wrestlers, roller.id: spent})
        found.append(previews.result(after, step.cast, tier, in_force(after, step.cast, step.results, tier)[0]))
    return tuple(found)


def prompt(context: Context) -> Inputs:
    show, act_for, creative = context.show, context.act_for, context.seat.is_creative
    waiting = show.waiting
    alarm = ALARMS.get(waiting.kind, "")
    # Creative's own offers answer every prompt. Only reacting in a window takes the wrestler's own.
    if creative and not (alarm and act_for in waiting.who):
        act_for = None
    offers = _offers(context, act_for)
    inputs: Inputs = {"offers": tuple(offers), "resolving": waiting.prompt is not None}
    if not offers:
        return inputs
    own = not creative and act_for in (None, context.me)
    owner = show.wrestlers.get(act_for or (context.me if own else next(iter(waiting.who), None)) or "")
    return inputs | {
        "act_for": act_for,
        "own": own,
        "moves": tuple((each, button(context.table.state.book, each)) for each in offers if each.action == "move"),
        "waiting": waiting,
        "results": _results(context.table.state, offers) if own else (),
        "alarm": alarm if any(offer.action == "pass" for offer in offers) else "",
        "cause": next((line.text for line in reversed(context.log) if line.tone != "said"), "") if alarm else "",
        "momentum": owner.momentum if owner else None,
        "names": {
            who: show.wrestlers[who].name for who in (*waiting.who, *(o.by for o in offers)) if who in show.wrestlers
        },
    }


TURN = Panel("turn", "table/turn.html", turn, recurs=True)
PROMPT = Panel("prompt", "table/prompt.html", prompt, recurs=True)
