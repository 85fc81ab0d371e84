"""Going on and off the air, and who is there for it."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import departures, fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play, move_start
from kayfabe.engine.show import attendance, careers, episodes, introductions

_KEEP_HEAT = fields.flag(
    "keep_heat",
    "From now on, keep Heat toward absent players",
    hint="For a group whose cast changes. It is in the table settings too.",
)


def _start_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.episode.on_air:
        return
    number, wrestlers = state.episode.upcoming, state.player_wrestlers()
    everyone = fields.people(state, (each.id for each in wrestlers))
    form: tuple[Field, ...] = (
        fields.some_of("absent", "Not here tonight", everyone, attendance.absent(state, number)),
    )
    if state.episode.number:
        after_finale = state.league.listing(state.episode.number).finale
        form += (fields.flag("new_season", f"Begin season {state.episode.season + 1}", after_finale),)
    if state.settings.crowds:
        form += (_crowd_field(state, None),)
    why_not = fields.busy(state) or (None if wrestlers else "Nobody has a wrestler yet.")
    early = introductions.before_heat(state)
    hint = "Starting before the Heat step skips everyone's Heat questions." if early else ""
    label = f"Start {state.league.listing(number).title}"
    yield Offer(f"start_episode:{number}", "start_episode", label, hint=hint, fields=form, why_not=why_not, urgent=True)


@action("start_episode", "show", "table", _start_offers)
def _start_episode(play: Play, offer: Offer, args: Args) -> None:
    episodes.start(play, args["absent"], args.get("new_season", False), args.get("crowd") or "")
    play.label = f"the start of Episode {play.state.episode.number}"


def _crowd_field(state: State, default: str | None) -> Field:
    hint = "Its rules hold for the whole Episode."
    return fields.maybe("crowd", "Tonight's crowd", fields.named(state.book.crowds), default, hint)


def _crowd_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.episode.on_air and (state.settings.crowds or state.episode.crowd):
        form = (_crowd_field(state, state.episode.crowd),)
        yield Offer("set_crowd", "set_crowd", "Change the crowd", fields=form, why_not=fields.busy(state), edits=True)


@action("set_crowd", "desk", "creative", _crowd_offers, lasts="episode")
def _set_crowd(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.CrowdChanged(args["crowd"] or ""))
    play.label = "the change of crowd"


def _end_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.episode.phase not in ("opening", "live"):
        return
    offer_id = f"end_episode:{state.episode.number}"
    if why_not := fields.why_not_move_on(state):
        yield Offer(offer_id, "end_episode", "End the Episode", why_not=why_not)
        return
    pairs = tuple(
        Choice(f"{who}>{other}", f"{state.name(who)} → {state.name(other)}")
        for who, other in episodes.cooling(state)
        if state.wrestlers[other].active
    )
    cooling = fields.some_of(
        "cooling", "Heat that cools by 1", pairs, (pair.id for pair in pairs), hint="Untick a pair to spare it."
    )
    at_risk = [each.id for each in state.player_wrestlers() if episodes.faces_the_sack(state, each.id)]
    hint = f"At 0 Audience, and so facing the sack: {state.names(at_risk)}." if at_risk else ""
    hint = f"{hint} {departures.vacancies(state, at_risk)}".strip()
    form = (cooling, _KEEP_HEAT) if any(_toward_absentee(state, pair.id) for pair in pairs) else (cooling,)
    yield Offer(offer_id, "end_episode", "End the Episode", hint=hint, fields=form, edits=True)


def _toward_absentee(state: State, pair: str) -> bool:
    other = state.wrestlers[pair.partition(">")[2]]
    return not other.npw and not other.played


@action("end_episode", "show", "creative", _end_offers)
def _end_episode(play: Play, offer: Offer, args: Args) -> None:
    if play.state.episode.segment:
        play.emit(f.SegmentEnded())
    spared = tuple(pair.id for pair in offer.fields[0].choices if pair.id not in args["cooling"])
    if args.get("keep_heat"):
        play.set_promotion(settings=replace(play.state.settings, cool_toward_absent=False))
    play.set_episode(phase="closing", spared=spared)
    move_start.fire(play, "episode_end", (each.id for each in play.state.player_wrestlers() if each.played))
    play.label = f"the end of Episode {play.state.episode.number}"


def _attendance_offers(state: State, seat: Seat, arriving: bool) -> Iterator[Offer]:
    if state.episode.phase not in ("opening", "live"):
        return
    name = "arrive" if arriving else "leave"
    for each in (
        state.player_wrestlers() if seat.runs_table else [state.wrestlers[seat.wrestler]] if seat.wrestler else []
    ):
        if each.active and each.present != arriving:
            mine = each.id == seat.wrestler
            label = (
                ("I'm here" if mine else "Has arrived") if arriving else ("Leave for the night" if mine else "Has left")
            )
            why_not = f"{each.name} is missing this Episode." if each.sitting_out and not seat.is_creative else None
            yield Offer(
                f"{name}:{each.id}", name, label, each.id, why_not=why_not or (fields.busy(state) if arriving else None)
            )


@action("arrive", "sheet", "anyone", lambda state, seat: _attendance_offers(state, seat, True), lasts="episode")
def _arrive(play: Play, offer: Offer, args: Args) -> None:
    play.announce(f"{play.state.name(offer.item)} is in the building.")
    episodes.arrive(play, (offer.item,))
    play.label = f"{play.state.name(offer.item)}'s arrival"


@action("leave", "sheet", "anyone", lambda state, seat: _attendance_offers(state, seat, False), lasts="episode")
def _leave(play: Play, offer: Offer, args: Args) -> None:
    play.set_sheet(offer.item, present=False)
    play.announce(f"{play.state.name(offer.item)} leaves for the night.")
    careers.drop_mic(play, offer.item)
    play.label = f"{play.state.name(offer.item)}'s leaving"
