"""Changing a wrestler's numbers within their limits, and what follows from that."""

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.state import TOP, State
from kayfabe.engine.model.steps import Cast, Resolve
from kayfabe.engine.play import Play, conditions, repertoire
from kayfabe.rules.schema import Earning
from kayfabe.rules.vocabulary import HIGHEST_BASE, HIGHEST_STAT, LOWEST_STAT, Gain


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
    """Changes a number without firing triggers. Returns how far it really moved."""
    was: int = getattr(play.wrestler(who), number)
    to = _within(was, amount, ceiling(play, who, number))
    if to < was and number == "audience":
        leave_top_spot(play, who)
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


def shift_stat(play: Play, who: str, stat: str, amount: int) -> None:
    was = getattr(play.wrestler(who), stat)
    if by := max(min(was + amount, HIGHEST_STAT), LOWEST_STAT) - was:
        play.emit(f.SheetChanged(who, {stat: was + by}))
        play.note(f"{play.state.name(who)} {'gains' if by > 0 else 'takes'} {by:+} {play.book.labels[stat]}.", who)


def earn(play: Play, who: str, earning: Earning, why: str) -> None:
    """Gives an Advance, if the edition gives one for this."""
    if earning in play.book.edition.earned:
        shift(play, who, "advances", 1, why)


def audience(play: Play, cast: Cast, who: str, amount: int) -> None:
    if not let_through(play, cast, who, "audience" if amount > 0 else "audience_loss"):
        return
    if amount < 0 and play.wrestler(who).top_spot:
        leave_top_spot(play, who)
        amount += 1
    moved = shift(play, who, "audience", amount)
    wrestler, edition = play.wrestler(who), play.book.edition
    if wrestler.npw:
        return
    rose = wrestler.audience - moved < TOP <= wrestler.audience
    if edition.top_spot == "at_top" and rose:
        play.risen += (who,)
    elif edition.top_spot == "above_top" and amount > moved >= 0:
        _take_top_spot(play, cast, who)
    if moved > 0 or play.wrestler(who).top_spot > wrestler.top_spot:
        play.set_sheet(who, gained_audience=True)
    end: Earning | None = "top" if rose else "bottom" if moved and not wrestler.audience else None
    if end and end in edition.earned and not wrestler.peaked:
        play.set_sheet(who, peaked=True)
        earn(play, who, end, f"reaching {TOP} Audience" if rose else "sinking to 0 Audience")


def _take_top_spot(play: Play, cast: Cast, who: str) -> None:
    if not play.wrestler(who).top_spot and let_through(play, cast, who, "top_spot"):
        play.emit(f.TopSpotChanged(who, True))
        play.risen += (who,)
        earn(play, who, "top_spot", "taking the Top Spot")


def leave_top_spot(play: Play, who: str) -> None:
    if play.wrestler(who).top_spot:
        play.emit(f.TopSpotChanged(who, False))


def top_spot(play: Play) -> None:
    """Those who reached the Top Spot in this move knock down anyone who was there already."""
    state = play.state
    if not state.settings.top_spot or not any(state.holds_top_spot(who) for who in play.risen):
        return
    for wrestler in state.player_wrestlers():
        who = wrestler.id
        if who in play.risen or not state.holds_top_spot(who):
            continue
        if not let_through(play, Cast(who), who, "top_spot_loss"):
            play.risen += (who,)
        elif wrestler.top_spot:
            leave_top_spot(play, who)
            shift(play, who, "audience", wrestler.base - wrestler.audience)
        else:
            play.note(f"{wrestler.name} loses the Top Spot.", who)
            shift(play, who, "audience", TOP - 1 - wrestler.audience)


def let_through(play: Play, cast: Cast, who: str, gain: Gain, other: str | None = None) -> bool:
    """Whether a gain is allowed. If a patch converts it, this pushes the replacement and returns False."""
    if (barred := in_the_way(play.state, cast, who, gain, other)) is None:
        return True
    (source, patch), theirs = barred
    if source:
        play.emit(f.MoveMade(who, source, play.book.moves[source].name, passive=True))
        repertoire.count_use(play, who, source)
    if patch.result:
        play.push(Resolve(theirs, patch.result))
    play.push_effects(theirs, patch.into)
    return False


def in_the_way(
    state: State, cast: Cast, who: str, gain: Gain, other: str | None = None
) -> tuple[repertoire.StandingRule, Cast] | None:
    """The patch that blocks or converts a gain, with the cast from that patch's point of view."""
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
