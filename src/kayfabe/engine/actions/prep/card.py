"""Writing the card. All of it is secret prep."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.prep import places, plan_form
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.history.places import decided_at
from kayfabe.engine.model.bracket import FINAL, Bracket
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.office import REMEMBERED, Place, Plan, past_matches
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play

LONGEST_CARD = 60
MOST_PLANS = 240
"""The limit across all the cards to come."""
_FULL = f"A card holds at most {LONGEST_CARD} segments, and all the cards to come {MOST_PLANS}."


def unaired(state: State) -> list[Plan]:
    """Tonight's plans that have not started, and those for later Episodes."""
    tonight = state.episode.upcoming
    return [plan for plan in state.office.card if plan.episode >= tonight and plan.id not in state.office.aired]


def plan_of(state: State, offer: Offer) -> Plan:
    return next(plan for plan in state.office.card if str(plan.id) == offer.item)


def nights(state: State) -> list[int]:
    """The Episodes that can be booked: tonight's, the next, and any up to the last that has been planned or listed."""
    tonight, planned = state.episode.upcoming, (plan.episode for plan in state.office.card)
    after_guests = (episode + 1 for episode in state.league.creatives)
    return list(range(tonight, max((tonight + 1, *state.league.listings, *planned, *after_guests)) + 1))


def own_nights(state: State) -> list[int]:
    """Those of `nights` that the Creative whose state this is books."""
    return [episode for episode in nights(state) if state.league.creative_of(episode) == state.creative]


def night_choices(state: State, episodes: list[int] | None = None) -> tuple[Choice, ...]:
    listings = map(state.league.listing, episodes or own_nights(state))
    return tuple(Choice(str(x.episode), f"Episode {x.episode}{x.name and ': '}{x.name}") for x in listings)


def room(waiting: list[Plan], episode: int) -> int:
    """How many more segments an Episode can take, given the plans that have not aired."""
    return min(LONGEST_CARD - sum(plan.episode == episode for plan in waiting), MOST_PLANS - len(waiting))


def _form(state: State, plan: Plan) -> tuple[Field, ...]:
    return (
        *plan_form.form(state, plan),
        fields.one_of("episode", "For", night_choices(state), str(plan.episode)),
        fields.note("notes", "Private notes", plan.notes),
        fields.note("reason", "Why it is booked", plan.reason),
    )


def _read(state: State, plan: Plan, args: Args) -> Plan:
    return replace(
        plan_form.read(state, plan, args), episode=int(args["episode"]), notes=args["notes"], reason=args["reason"]
    )


def _save(play: Play, card: list[Plan]) -> None:
    # The latest Episode's plans are kept, since undo can put it back on the air.
    number = play.state.episode.number
    if cleared := past_matches(plan for plan in card if plan.episode < number):
        past = (*play.state.office.past, *cleared)
        play.set_office(past=tuple(each for each in past if each.episode >= number - REMEMBERED))
    play.set_office(card=tuple(plan for plan in card if plan.episode >= number))


def drop(play: Play, plans: list[Plan]) -> None:
    """Deletes plans, and withdraws their announcements."""
    announced = {plan.announcement for plan in plans}
    for each in play.state.league.announcements:
        if each.id in announced:
            play.kind = "sheet"
            play.emit(f.AnnouncementWithdrawn(each.id))
    _save(play, [plan for plan in play.state.office.card if plan not in plans])


def add(play: Play, plan: Plan, before: Plan | None = None) -> None:
    if room(unaired(play.state), plan.episode) <= 0:
        raise Illegal(_FULL)
    plans = list(play.state.office.card)
    plans.insert(plans.index(before) if before else len(plans), replace(plan, id=play.secret_id()))
    _save(play, plans)


def _why_full(state: State) -> str | None:
    waiting = unaired(state)
    full = len(waiting) >= LONGEST_CARD and all(room(waiting, episode) <= 0 for episode in own_nights(state))
    return _FULL if full else None


def _plan_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    why_not = _why_full(state)
    for item, label in (("match", "Book a match"), ("segment", "Plan a segment")):
        if only in ("", item):
            yield Offer(
                f"plan:{item}", "plan", label, item, fields=_form(state, plan_form.blank(state, item)), why_not=why_not
            )


@action("plan", "desk", "creative", _plan_offers, "prep", _plan_offers)
def _plan(play: Play, offer: Offer, args: Args) -> None:
    add(play, _read(play.state, plan_form.blank(play.state, offer.item), args))


def _follow_ups(state: State, only: str) -> Iterator[tuple[str, str, Plan]]:
    """Each match that could be booked from another's result: its item, its label, and the plan that it starts as."""
    waiting, blank = [plan for plan in unaired(state) if not plan.skipped], plan_form.blank(state, "match")
    planned = {(plan.tournament, plan.tie) for plan in waiting}
    live = state.match.id if state.match else 0
    playing = {each.plan for each in state.office.results if each.match == live}
    planned |= {(plan.tournament, plan.tie) for plan in state.office.card if plan.id in playing}
    for plan in state.office.card:
        if plan.kind == "match" and plan.episode >= state.episode.upcoming and only in ("", str(plan.id)):
            yield str(plan.id), "Book the winner", replace(blank, episode=plan.episode, places=(Place(plan.id),))
    for key, tournament in state.league.tournaments.items():
        bracket = Bracket(tournament)
        for tie in bracket.in_order():
            if not tie.settled and (key, tie.number) not in planned and only in ("", item := f"{key}-{tie.number}"):
                yield item, "Book it", places.for_tie(state, tournament, tie.number)
        to_come = bracket.shot_owed or not bracket.finished
        if only == (item := f"{key}-winner") or (to_come and not only):
            title = state.titles.get(tournament.title or "") if to_come and tournament.prize == "shot" else None
            shot = replace(blank, sides=(title.holders,), title=title.id) if title and title.holders else blank
            place = Place(tournament=key, tie=FINAL)
            night = max(decided_at(state.office, state.league, place) if not bracket.finished else 0, blank.episode)
            if title and (big := state.league.next_big_show(night)):
                night = big.episode
            yield item, "Book the winner", replace(shot, episode=night, places=(place,))


def _follow_up_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    why_not = _why_full(state)
    for item, label, plan in _follow_ups(state, only):
        yield Offer(f"plan_next:{item}", "plan_next", label, item, fields=_form(state, plan), why_not=why_not)


def follow_up(state: State, item: str) -> Plan:
    """The plan that a `plan_next` offer starts from."""
    return next(plan for _, _, plan in _follow_ups(state, item))


@action("plan_next", "desk", "creative", _follow_up_offers, "prep", _follow_up_offers)
def _plan_next(play: Play, offer: Offer, args: Args) -> None:
    add(play, _read(play.state, follow_up(play.state, offer.item), args))


def _edit_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for plan in unaired(state):
        if only in ("", str(plan.id)):
            label = "Edit the match" if plan.kind == "match" else "Edit the segment"
            yield Offer(f"edit_plan:{plan.id}", "edit_plan", label, str(plan.id), fields=_form(state, plan), edits=True)


@action("edit_plan", "desk", "creative", _edit_offers, "prep", _edit_offers)
def _edit_plan(play: Play, offer: Offer, args: Args) -> None:
    edited = _read(play.state, plan_of(play.state, offer), args)
    _save(play, [edited if plan.id == edited.id else plan for plan in play.state.office.card])


def _move_offers(state: State, seat: Seat) -> Iterator[Offer]:
    plans = unaired(state)
    for plan in plans:
        night = [each for each in plans if each.episode == plan.episode]
        form = (fields.number("to", "Place among those still to come", night.index(plan) + 1, 1, len(night)),)
        yield Offer(f"move_plan:{plan.id}", "move_plan", "Move", str(plan.id), fields=form)


@action("move_plan", "desk", "creative", _move_offers, "prep")
def _move_plan(play: Play, offer: Offer, args: Args) -> None:
    moved = plan_of(play.state, offer)
    night = [plan for plan in unaired(play.state) if plan.episode == moved.episode and plan != moved]
    night.insert(args["to"] - 1, moved)
    _save(play, [*(plan for plan in play.state.office.card if plan not in night), *night])


def _skip_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for plan in unaired(state):
        # The ids differ, so that a second tap does not reverse the first.
        suffix, label = (":back", "Put back") if plan.skipped else ("", "Skip")
        yield Offer(f"skip_plan:{plan.id}{suffix}", "skip_plan", label, str(plan.id))


@action("skip_plan", "desk", "creative", _skip_offers, "prep")
def _skip_plan(play: Play, offer: Offer, args: Args) -> None:
    card, chosen = play.state.office.card, plan_of(play.state, offer)
    _save(play, [replace(plan, skipped=not plan.skipped) if plan is chosen else plan for plan in card])


def _drop_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for plan in unaired(state):
        yield Offer(
            f"drop_plan:{plan.id}", "drop_plan", "Delete", str(plan.id), warning="Delete this segment for good?"
        )


@action("drop_plan", "desk", "creative", _drop_offers, "prep")
def _drop_plan(play: Play, offer: Offer, args: Args) -> None:
    drop(play, [plan_of(play.state, offer)])
