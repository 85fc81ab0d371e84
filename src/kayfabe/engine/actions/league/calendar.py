"""The calendar: naming shows, announcing matches, and saving a title or a meeting for a night to come."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.prep import card
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.league import Announcement, Listing
from kayfabe.engine.model.match import Sides
from kayfabe.engine.model.office import Hold, Place, Plan
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play

FURTHEST_AHEAD = 104
"""In Episodes: two years of weekly shows."""
MOST_HOLDS = 100


def _listing_form(listing: Listing) -> tuple[Field, ...]:
    return (
        Field("name", "text", "Name", default=listing.name, high=fields.LONGEST_NAME),
        Field("date", "date", "Date", default=listing.date),
        Field("venue", "text", "Venue", default=listing.venue, high=fields.LONGEST_NAME),
        fields.flag("big", "A big show", listing.big, "Drafts build toward it, and save their blow-offs for it."),
        fields.flag("finale", "The season finale", listing.finale, "A big show. The next Episode begins a new season."),
    )


def _may_move(state: State, seat: Seat, episode: int) -> bool:
    """A guest moves shows only among their own nights. An automated Creative's stories are timed to its shows."""
    is_theirs = seat.guest in (None, state.league.creative_of(episode))
    return episode > state.episode.number and is_theirs and not state.promotion.auto_creative


def _listing_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    tonight, league = state.episode.upcoming, state.league
    last = tonight + FURTHEST_AHEAD
    if only in ("", "new"):
        free = max((tonight - 1, *league.listings)) + 1
        form = (fields.number("episode", "Episode", min(free, last), 1, last), *_listing_form(Listing(0)))
        yield Offer("list_show:new", "list_show", "Add a show", "new", fields=form)
    for episode in sorted({*card.nights(state), *league.listings}):
        if only in ("", str(episode)):
            listing = league.listing(episode)
            form = _listing_form(listing)
            if _may_move(state, seat, episode):
                hint = "Change it to move the show, with its card. Any show on that Episode takes this one's place."
                low, high = state.episode.number + 1, max(last, episode)
                form += (replace(fields.number("episode", "Episode", episode, low, high), hint=hint),)
            yield Offer(
                f"list_show:{episode}", "list_show", f"Edit {listing.title}", str(episode), fields=form, edits=True
            )


@action("list_show", "desk", "creative", _listing_offers, "sheet", _listing_offers)
def _list_show(play: Play, offer: Offer, args: Args) -> None:
    to = args.pop("episode", None)
    episode = to if offer.item == "new" else int(offer.item)
    listing = Listing(episode, **args | {"big": args["big"] or args["finale"]})
    if offer.item == "new" and episode in play.state.league.listings:
        raise Illegal(f"Episode {episode} is on the calendar already. Edit it there, or choose another number.")
    if offer.item == "new" and listing == Listing(episode):
        raise Illegal("Give the show a name, a date or a venue, or make it a big show.")
    play.emit(f.ShowListed(listing))
    if to not in (None, episode):
        if not _may_move(play.state, play.seat, to):
            raise Illegal(f"Episode {to} is not yours to book. Ask the regular Creative to move the show.")
        play.emit(f.ShowMoved(episode, to))
        play.announce(f"{listing.title} moves to Episode {to}.")


def announcement(state: State, plan: Plan) -> Announcement:
    """What announcing the plan would tell everyone. Sides are sorted, since their order can be the order of entry."""
    said = Announcement(
        plan.announcement,
        plan.episode,
        stipulations=plan.stipulations,
        stakes=plan.stakes,
        title=plan.title,
        label=plan.label,
    )
    if plan.tournament:
        return replace(said, tournament=plan.tournament, tie=plan.tie)
    known = (tuple(sorted(who for who in side if not state.wrestlers[who].surprise)) for side in plan.sides)
    sides = sorted((not side, side, len(whole) - len(side)) for side, whole in zip(known, plan.sides, strict=True))
    return replace(
        said,
        sides=tuple(side for _, side, _ in sides),
        surprises=tuple(unknown for _, _, unknown in sides),
        winners_of=tuple(_announced_sides(state, place) for place in plan.awaiting if place.plan),
        winners_of_ties=tuple((place.tournament, place.tie) for place in plan.awaiting if not place.plan),
    )


def _announced_sides(state: State, place: Place) -> Sides:
    source = next((plan.announcement for plan in state.office.card if plan.id == place.plan), 0)
    told = (each for each in state.league.announcements if each.id == source)
    whole = (each for each in told if not (any(each.surprises) or each.winners_of or each.winners_of_ties))
    return next((each.sides for each in whole), ())


def _announce_offers(state: State, seat: Seat) -> Iterator[Offer]:
    told = {each.id: each for each in state.league.announcements}
    hint = "Everyone sees who is in it and what is at stake. The finish stays sealed, and a surprise is not named."
    for plan in card.unaired(state):
        if plan.kind == "match" and told.get(plan.announcement) != announcement(state, plan):
            label = "Announce the change" if plan.announcement in told else "Announce"
            yield Offer(f"announce:{plan.id}", "announce", label, str(plan.id), hint=hint)


@action("announce", "desk", "creative", _announce_offers, "sheet")
def _announce(play: Play, offer: Offer, args: Args) -> None:
    plan = card.plan_of(play.state, offer)
    plan = replace(plan, announcement=plan.announcement or play.next_id())
    for who in plan.cast:
        if not play.wrestler(who).surprise:
            play.set_sheet(who, hidden=False)
    play.set_office(card=tuple(plan if each.id == plan.id else each for each in play.state.office.card))
    play.emit(f.MatchAnnounced(announcement(play.state, plan)))


def _withdraw_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for each in state.league.announcements:
        if state.league.creative_of(each.episode) == state.creative:
            yield Offer(f"withdraw_announcement:{each.id}", "withdraw_announcement", "Withdraw", str(each.id))


@action("withdraw_announcement", "desk", "creative", _withdraw_offers, "sheet")
def _withdraw(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.AnnouncementWithdrawn(int(offer.item)))


def _hold_offers(state: State, seat: Seat) -> Iterator[Offer]:
    tonight = state.episode.upcoming
    big = state.league.next_big_show(tonight + 1)
    until = fields.one_of("episode", "Until", card.night_choices(state), str(big.episode if big else tonight + 1))
    full = len(state.office.holds_from(tonight)) >= MOST_HOLDS
    why_not = f"At most {MOST_HOLDS} things can be saved for later. Release one first." if full else None
    share = "Their calendars show it, and their drafts keep to it. Otherwise only you know."
    terms = (until, fields.flag("shared", "Tell any other Creatives", False, share)) if state.players else (until,)
    titles = fields.named(state.titles, (key for key, title in state.titles.items() if not title.retired))
    if titles:
        hint = "No draft puts it at stake before that night, and that night's does. Players are not told."
        form = (fields.one_of("title", "Title", titles), *terms)
        yield Offer("hold:title", "hold", "Reserve a title", "title", hint=hint, fields=form, why_not=why_not)
    hint = "No draft puts them in one match before that night, and that night's has them meet. Players are not told."
    form = (Field("who", "choices", "Who", fields.roster(state), (), low=2, high=2), *terms)
    yield Offer("hold:apart", "hold", "Keep two apart", "apart", hint=hint, fields=form, why_not=why_not)


@action("hold", "desk", "creative", _hold_offers, "prep")
def _hold(play: Play, offer: Offer, args: Args) -> None:
    who, shared = tuple(sorted(args.get("who", ()))), args.get("shared", False)
    if shared and (unseen := [each for each in who if play.wrestler(each).hidden]):
        raise Illegal(f"Nobody else knows of {play.state.name(unseen[0])} yet, so the other Creatives cannot be told.")
    hold = Hold(play.secret_id(), int(args["episode"]), args.get("title"), who, shared)
    live = play.state.office.holds_from(play.state.episode.number)
    play.set_office(holds=(*(each for each in live if (each.title, each.who) != (hold.title, hold.who)), hold))


def _release_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for each in state.office.holds_from(state.episode.upcoming):
        yield Offer(f"release_hold:{each.id}", "release_hold", "Release", str(each.id))


@action("release_hold", "desk", "creative", _release_offers, "prep")
def _release_hold(play: Play, offer: Offer, args: Args) -> None:
    play.set_office(holds=tuple(each for each in play.state.office.holds if str(each.id) != offer.item))
