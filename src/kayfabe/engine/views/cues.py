"""Whom the table is waiting for, and what Creative ought to notice."""

from typing import Literal

from msgspec.structs import replace

from kayfabe.engine.model.match import Match
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Bidding, BookResult, EarlyReveal, NameHelper, Pick, Step, Throw, Weigh, Window
from kayfabe.engine.show import entrances, episodes, finishes
from kayfabe.text.lists import listed


class Waiting(Record, frozen=True):
    """`who` lists players' wrestlers. It is `pressing` when nothing else can happen until they answer."""

    text: str
    who: tuple[str, ...] = ()
    creative: bool = False
    pressing: bool = False
    kind: str = ""
    """The kind of prompt or window, or `owed`, `consent`, `finisher` or `control`."""
    prompt: int | None = None
    move: str = ""
    """For a pick, the name of its move."""
    bids: dict[str, int] = {}
    """In a Stroke scene, each wrestler's total so far."""


class Cue(Record, frozen=True):
    kind: Literal["finish", "entrant", "hard_move", "off_screen", "sack", "claim"]
    text: str
    who: str | None = None
    urged: bool = True


_WINDOWS = {
    "kick_out": "to kick out, or stay down",
    "false_finish": "to Interrupt, or let the finisher win",
    "stay_in": "to hang on, or go out",
    "bad_shit": "to avoid the Bad Shit, or go in",
    "answer": "to go along with it, or refuse",
}


def owners(step: Step) -> tuple[str | None, ...]:
    """The wrestlers who can answer the prompt. None is Creative."""
    match step:
        case Pick() | NameHelper():
            return (step.chooser,)
        case Window():
            return step.open_to
        case Bidding():
            return (step.turn,)
        case EarlyReveal():
            return (None,)
    return (step.cast.me,)


def waiting(state: State) -> Waiting:
    if step := state.prompt:
        return _for_prompt(state, step)
    if owing := episodes.holding_up(state):
        moves = dict.fromkeys(state.book.moves[each.move].name for each in state.owed if each.move in state.book.moves)
        rolled = all(state.book.moves[each.move].roll for each in state.owed if each.move in state.book.moves)
        return _waiting_on(state, tuple(owing), f"to {'roll' if rolled else 'make the move'} {listed(moves)}", "owed")
    if state.match:
        return _in_match(state, state.match)
    if segment := state.episode.segment:
        players = tuple(who for who in segment.who if not state.wrestlers[who].npw)
        return Waiting(f"On screen: {state.names(segment.who) or 'Creative'}", players, True)
    if state.episode.phase == "first_night":
        return Waiting("Getting ready for the first show", creative=True)
    if state.episode.on_air:
        return Waiting("Creative is setting up the next segment", creative=True)
    if state.promotion.auto_creative and len(state.players) == 1:
        return Waiting(f"Episode {state.episode.upcoming} starts when you are ready", creative=True)
    starter = "the host" if state.promotion.auto_creative else "Creative"
    return Waiting(f"Waiting for {starter} to start Episode {state.episode.upcoming}", creative=True)


def _waiting_on(
    state: State, whose: tuple[str | None, ...], what: str, kind: str, prompt: int | None = None
) -> Waiting:
    """A `Waiting` for these wrestlers. Creative stands in for NPWs, and for anyone who has left."""
    here = tuple(who for who in whose if who and not state.wrestlers[who].npw and state.wrestlers[who].present)
    names = [state.name(who) if who in here or not who else f"Creative (for {state.name(who)})" for who in whose]
    return Waiting(f"Waiting for {listed(names)} {what}", here, len(here) < len(whose), True, kind, prompt)


def _for_prompt(state: State, step: Step) -> Waiting:
    whose = owners(step)
    match step:
        case Throw():
            return _waiting_on(state, whose, "to roll their dice", "throw", step.id)
        case Weigh():
            return _waiting_on(state, whose, "to spend, or take the roll", "roll", step.id)
        case Pick() | NameHelper():
            return replace(
                _waiting_on(state, whose, f"to pick for {step.cast.name}", "pick", step.id), move=step.cast.name
            )
        case BookResult():
            return _waiting_on(state, whose, "to book the result", "pick", step.id)
        case Window():
            return _waiting_on(state, whose, _WINDOWS[step.kind], step.kind, step.id)
        case EarlyReveal():
            return _waiting_on(state, whose, "to make a call", "early_reveal", step.id)
        case Bidding():
            need = f" (it takes {step.need})" if step.need else ""
            on = _waiting_on(
                state, whose, f"to bid Stroke{need}" if step.turn else "to settle a tie in Stroke", "stroke"
            )
            return replace(on, prompt=step.id, bids=stroke_totals(state, step))
    raise AssertionError("Only a prompt is left on the stack.")


def stroke_totals(state: State, step: Bidding) -> dict[str, int]:
    return {who: state.wrestlers[who].audience + spent // 2 for who, spent in step.bids.items()}


def _in_match(state: State, match: Match) -> Waiting:
    if match.unsigned:
        return _waiting_on(state, match.unsigned, "to agree to the match", "consent")
    if not match.bell:
        players = tuple(who for who in match.in_ring if not state.wrestlers[who].npw)
        walker = entrances.on_the_ramp(state)
        text = f"{state.name(walker)} is on the way to the ring" if walker else "Waiting for Creative to ring the bell"
        return Waiting(text, players, True)
    if (match.called or match.earned) and finishes.mode(match) != "open":
        due = tuple(who for who in match.in_ring if not state.wrestlers[who].npw)
        if due := tuple(who for who in due if finishes.why_no_finisher(state, who) is None):
            return _waiting_on(state, due, "to hit the finisher", "finisher")
        if match.called:
            return Waiting("Waiting for Creative to confirm the finish", creative=True)
    if match.stopped:
        return Waiting("Waiting for Creative to call the finish", creative=True)
    if _needs_entrant(match) or match.control is None:
        return Waiting("Waiting for Creative to send someone in", creative=True)
    holder = state.wrestlers[match.control]
    if holder.npw or not holder.present:
        return Waiting(f"{holder.name} has control, and Creative narrates", creative=True, kind="control")
    return Waiting(f"{holder.name} has control", (holder.id,), kind="control")


def _needs_entrant(match: Match) -> bool:
    return bool(match.to_come) and len(match.in_ring) < 2


def cues(state: State) -> tuple[Cue, ...]:
    claims = [
        Cue("claim", f"{each.name} claims an Advance.", each.id) for each in state.wrestlers.values() if each.claims
    ]
    if not state.episode.on_air:
        return tuple(claims)
    found = (_match_cues(state, state.match) if state.match and state.match.bell else []) + claims
    if (roll := state.roll) and roll.settled and roll.tier == "botch" and roll.id != state.office.answered:
        when = "Only add a Hard Move if the moment is perfect" if state.match else "This is the time for a Hard Move"
        found.append(Cue("hard_move", f"{state.name(roll.who)} botched. {when}.", roll.who, not state.match))
    here = [each for each in state.player_wrestlers() if each.present]
    if here and state.episode.segments - (idle := min(here, key=lambda each: each.last_seen)).last_seen >= 2:
        since = f"for {state.episode.segments - idle.last_seen} segments" if idle.last_seen else "all night"
        found.append(Cue("off_screen", f"{idle.name} has been off screen {since}.", idle.id, False))
    if at_risk := [each.id for each in here if episodes.faces_the_sack(state, each.id)]:
        text = f"Facing the sack at 0 Audience: {state.names(at_risk)}."
        found.append(Cue("sack", text, at_risk[0], False))
    return tuple(found)


def _match_cues(state: State, match: Match) -> list[Cue]:
    found = []
    if _needs_entrant(match):
        found.append(Cue("entrant", "Send in the next entrant."))
    if match.called:
        return found
    ring = [state.wrestlers[who] for who in match.in_ring]
    found += [
        Cue("finish", f"{each.name} is too hurt to go on. Call the finish.", each.id) for each in ring if each.too_hurt
    ]
    found += [Cue("finish", f"{state.name(who)} is asking for the finish.", who) for who in match.asked_for_finish]
    players = [each for each in ring if not each.npw]
    if players and not any(each.momentum for each in players):
        found.append(Cue("finish", "Every player in the match is out of Momentum.", urged=False))
    return found
