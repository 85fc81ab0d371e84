"""Changing a wrestler's numbers within their limits, and what follows from that."""

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.state import TOP, State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import Play, conditions, repertoire
from kayfabe.rules.vocabulary import HIGHEST_BASE, Gain


def ceiling(play: Play, who: str, number: f.Number) -> int | None:
    settings = play.state.settings
    match number:
        case "momentum":
            return settings.momentum_cap if _holds_numbers(play, who) else 0
        case "audience":
            return settings.audience_cap
        case "base":
            return HIGHEST_BASE
        case "injuries":
            return play.wrestler(who).injury_boxes
        case "advances":
            return 0 if play.wrestler(who).npw else None


def shift(play: Play, who: str, number: f.Number, amount: int, why: str = "") -> int:
    """Moves a number and sets nothing off. Gives how far it really moved."""
    was: int = getattr(play.wrestler(who), number)
    to = _within(was, amount, ceiling(play, who, number))
    if to != was:
        play.emit(f.NumberChanged(who, number, to - was, to, why))
    return to - was


def shift_heat(play: Play, who: str, toward: str, amount: int) -> None:
    was = play.wrestler(who).heat.get(toward, 0)
    to = _within(was, amount, play.state.settings.heat_cap if _holds_numbers(play, who) else 0)
    if to != was and who != toward:
        play.emit(f.HeatChanged(who, toward, to - was, to))


def set_heat(play: Play, who: str, toward: str, to: int) -> None:
    shift_heat(play, who, toward, to - play.wrestler(who).heat.get(toward, 0))


def set_counter(play: Play, who: str, name: str, to: int) -> None:
    state = play.state
    if max(to, 0) != conditions.counter(state, who, name):
        in_match = state.match is not None and name in state.match.rules.counters
        play.emit(f.Counted(who, name, conditions.counter_label(state, name), max(to, 0), in_match))


def momentum(play: Play, cast: Cast, who: str, amount: int) -> None:
    if amount < 0 or let_through(play, cast, who, "momentum"):
        shift(play, who, "momentum", amount)


def heat(play: Play, cast: Cast, who: str, toward: str, amount: int) -> None:
    if amount < 0 or let_through(play, cast, who, "heat", toward):
        shift_heat(play, who, toward, amount)


def audience(play: Play, cast: Cast, who: str, amount: int) -> None:
    if amount > 0 and not let_through(play, cast, who, "audience"):
        return
    moved = shift(play, who, "audience", amount)
    wrestler = play.wrestler(who)
    if not moved or wrestler.npw:
        return
    rose = wrestler.audience - moved < TOP <= wrestler.audience
    if rose:
        play.risen += (who,)
    if (rose or wrestler.audience == 0) and not wrestler.peaked:
        play.set_sheet(who, peaked=True)
        shift(play, who, "advances", 1, f"reaching {TOP} Audience" if rose else "sinking to 0 Audience")


def top_spot(play: Play) -> None:
    """Those who reached the top in this move knock down anyone who was there already."""
    if not play.state.settings.top_spot or not any(play.wrestler(who).audience >= TOP for who in play.risen):
        return
    for wrestler in play.state.player_wrestlers():
        if wrestler.audience >= TOP and wrestler.id not in play.risen:
            play.note(f"{wrestler.name} loses the Top Spot.", wrestler.id)
            shift(play, wrestler.id, "audience", TOP - 1 - wrestler.audience)


def let_through(play: Play, cast: Cast, who: str, gain: Gain, other: str | None = None) -> bool:
    """Whether a gain happens. One that a patch converts puts its replacement on the stack."""
    if (barred := in_the_way(play.state, cast, who, gain, other)) is None:
        return True
    (source, patch), theirs = barred
    if source:
        play.emit(f.MoveMade(who, source, play.book.moves[source].name, passive=True))
        repertoire.count_use(play, who, source)
    play.push_effects(theirs, patch.into)
    return False


def in_the_way(
    state: State, cast: Cast, who: str, gain: Gain, other: str | None = None
) -> tuple[repertoire.StandingRule, Cast] | None:
    """The patch that blocks or converts a gain, and who is who to that patch."""
    wrestler = state.wrestlers[who]
    for standing in repertoire.standing_rules(state, wrestler):
        patch = standing.patch
        if patch.gain != gain or patch.patch not in ("block", "convert"):
            continue
        if patch.patch == "convert" and cast.converted:
            continue
        if patch.move and not (cast.me == who and repertoire.bears_on(patch, wrestler, cast.move)):
            continue
        theirs = cast if cast.me == who else Cast(who, target=cast.me)
        theirs = replace(theirs, target=other or theirs.target, converted=True)
        if conditions.hold(state, theirs, patch.when):
            return standing, theirs
    return None


def _holds_numbers(play: Play, who: str) -> bool:
    return not play.wrestler(who).npw or play.state.settings.npws_keep_numbers


def _within(was: int, amount: int, most: int | None) -> int:
    # A number above a cap that was lowered later is left where it is.
    to = max(was + amount, 0)
    return to if most is None or amount < 0 else min(to, max(most, was))
