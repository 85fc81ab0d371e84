"""Editing a wrestler's sheet, and the changes of Role that a player declares."""

import re
from collections.abc import Iterator

from kayfabe.engine.actions import departures, fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.actions.roster import corrections, signing
from kayfabe.engine.errors import Malformed
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import TOP, State
from kayfabe.engine.play import Play, casting, numbers, repertoire
from kayfabe.engine.show import angles, careers, staging
from kayfabe.rules.vocabulary import CHOSEN, FINISHER, HIGHEST_BASE, HIGHEST_STAT, LOWEST_STAT, STATS

_STATUSES = tuple(Choice(status, label) for status, label in departures.WAYS.items())

MOST_INJURY_BOXES = 8


def _mine(state: State, seat: Seat) -> list[Wrestler]:
    me = state.wrestlers[seat.wrestler or ""]
    return [me] if me.active else []


def _profile_form(state: State, me: Wrestler) -> tuple[Field, ...]:
    profile = signing.profile_fields(state.book.gimmicks.get(me.gimmick), me)
    return (fields.name_field("Ring name", me.name), *profile, *signing.background_fields(me))


def _profile_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for me in _mine(state, seat):
        form = _profile_form(state, me)
        if not me.introduced and not me.played:
            form += (signing.role_field(state, me.role),)
        yield Offer("edit_profile", "edit_profile", "Edit my wrestler", by=me.id, fields=form, edits=True)


@action("edit_profile", "sheet", "wrestler", _profile_offers, "sheet")
def _edit_profile(play: Play, offer: Offer, args: Args) -> None:
    me = play.wrestler(offer.by or "")
    signing.check_name_is_free(play.state, args["name"], own=me.name)
    signing.rename_hidden_namesakes(play, args["name"])
    play.set_sheet(me.id, **args)
    if args["name"] != me.name:
        play.announce(f"{me.name} is now known as {args['name']}.")


def _rolled_moves(state: State, me: Wrestler) -> tuple[Choice, ...]:
    book = state.book
    keys = (key for key in (*book.basic, *repertoire.own_moves(book, me)) if key in book.moves and book.moves[key].roll)
    return (*fields.named(book.moves, dict.fromkeys(keys)), Choice(FINISHER, repertoire.move_name(book, me, FINISHER)))


def _edit_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    book = state.book
    learnable = fields.named(
        book.moves, (key for key, move in book.moves.items() if move.kind in ("gimmick", "custom"))
    )
    learnable_ids = {choice.id for choice in learnable}
    finishers = fields.finishers(state)
    advanced = fields.named(book.roles, (key for key, role in book.roles.items() if not role.side))
    for me in corrections.each_wrestler(state, only):
        form = [
            *_profile_form(state, me),
            signing.role_field(state, me.role),
            fields.maybe("gimmick", "Gimmick", fields.named(book.gimmicks), me.gimmick),
            fields.number("injury_boxes", "Injury boxes", me.injury_boxes, 1, MOST_INJURY_BOXES),
        ]
        if not me.npw:
            others = tuple(choice for choice in fields.known(state) if choice.id != me.id)
            others += departures.still_named(state, (me.client,))
            # A pack's Gimmick may come with moves of other kinds, which saving the sheet must not drop.
            own = fields.named(book.moves, (key for key in me.moves if key not in learnable_ids))
            form += [
                *(
                    fields.number(stat, book.labels[stat], getattr(me, stat), LOWEST_STAT, HIGHEST_STAT)
                    for stat in STATS
                ),
                fields.number("base", "Base Audience", me.base, 0, HIGHEST_BASE),
                fields.maybe("advanced_role", "Advanced Role", advanced, me.advanced_role),
                fields.maybe("icon_move", "An Icon's move", _rolled_moves(state, me), me.icon_move),
                fields.one_of("finisher", "Finisher", finishers, me.finisher),
                fields.some_of("moves", "Moves", learnable + own, me.moves),
                fields.some_of("locked", "Locked tonight", fields.named(book.moves, me.locked), me.locked),
                fields.maybe("client", "Client", others, me.client),
                fields.line("manager", "Manager", me.manager),
                fields.number("away", "Episodes to miss", me.away, 0, 20),
                fields.number("advances_spent", "Advances spent", me.advances_spent, 0, 99),
            ]
            if "want" in book.edition.earned:
                form.append(fields.line("want", "Want", me.want))
            if book.edition.top_spot == "above_top":
                form.append(fields.flag("top_spot", "Holds the Top Spot", me.top_spot))
        yield Offer(f"edit_wrestler:{me.id}", "edit_wrestler", f"Edit {me.name}", me.id, fields=tuple(form), edits=True)


@action("edit_wrestler", "desk", "creative", _edit_offers, "sheet", _edit_offers)
def _edit_wrestler(play: Play, offer: Offer, args: Args) -> None:
    me = play.wrestler(offer.item)
    signing.check_name_is_free(play.state, args["name"], own=me.name, hidden_too=True)
    args["gimmick"] = args["gimmick"] or ""
    labels = [field.label for field in offer.fields if args[field.name] != getattr(me, field.name)]
    if labels:
        corrections.keep_quiet_if_hidden(play, me.id, f"Creative edits {me.name}'s sheet: {', '.join(labels)}.")
    if (top_spot := args.pop("top_spot", me.top_spot)) != me.top_spot:
        numbers.shift(play, me.id, "audience", top_spot * max(TOP - me.audience, 0))
        play.emit(f.TopSpotChanged(me.id, top_spot))
    play.set_sheet(me.id, **args, injuries=min(me.injuries, args["injury_boxes"]))


def _portrait_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    form = (Field("portrait", "text", "Stored picture", high=64),)
    for me in corrections.each_wrestler(state, only):
        if seat.is_creative or me.id == seat.wrestler:
            yield Offer(f"set_portrait:{me.id}", "set_portrait", "Set the portrait", me.id, fields=form)


@action("set_portrait", "desk", "anyone", _portrait_offers, "sheet", _portrait_offers)
def _set_portrait(play: Play, offer: Offer, args: Args) -> None:
    if not re.fullmatch("[0-9a-f]*", args["portrait"]):
        raise Malformed("That is not the id of a stored picture.")
    if play.wrestler(offer.item).hidden:
        play.kind = "prep"
    play.set_sheet(offer.item, portrait=args["portrait"])


def _release_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for me in corrections.each_wrestler(state, only):
        if me.active:
            form = (fields.one_of("status", "How", _STATUSES, "left"),)
            why_not = "They have yet to enter this match." if me.id in staging.surprises(state) else fields.busy(state)
            label, vacated = f"Let {me.name} go", departures.vacancies(state, (me.id,))
            warning = vacated and f"{label}? {vacated}"
            yield Offer(f"release:{me.id}", "release", label, me.id, fields=form, why_not=why_not, warning=warning)


@action("release", "desk", "creative", _release_offers, one=_release_offers, lasts="episode")
def _release(play: Play, offer: Offer, args: Args) -> None:
    if play.wrestler(offer.item).hidden:
        play.kind = "prep"
        play.set_sheet(offer.item, status=args["status"])
    else:
        careers.depart(play, offer.item, args["status"])
        play.moved = True
        play.label = f"{play.state.name(offer.item)}'s departure"


def _rehire_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for me in state.wrestlers.values():
        if not me.active:
            taken = signing.why_name_taken(state, me.name, hidden_too=True)
            why_not = f"{taken} Rename one of them first." if taken else signing.why_no_room(state)
            yield Offer(f"rehire:{me.id}", "rehire", f"Bring {me.name} back", me.id, why_not=why_not)


@action("rehire", "desk", "creative", _rehire_offers, "sheet", lasts="episode")
def _rehire(play: Play, offer: Offer, args: Args) -> None:
    me = play.wrestler(offer.item)
    moved_on = play.state.wrestler_of(me.player) != me.id or me.player not in play.state.players
    corrections.keep_quiet_if_hidden(play, me.id, f"{me.name} is back on the roster.")
    play.set_sheet(me.id, status="active", audience=max(me.audience, me.base), player=None if moved_on else me.player)


def _turn_offers(state: State, seat: Seat) -> Iterator[Offer]:
    roles = state.book.roles
    for me in _mine(state, seat):
        if (role := roles.get(me.role)) and (other := roles.get(role.turns_to)):
            hint = "You gain +1 Heat with every player who is now on the other side."
            others = fields.people(state, casting.members(state, me.id, "anyone"))
            form: tuple[Field, ...] = (fields.maybe("target", "On whom?", others, hint="Optional."),)
            if state.book.edition.turn_heat == "one":
                hint = "You gain +1 Heat with the one whom you turn on, or leave behind."
                form = (fields.one_of("target", "On whom?", others, hint="Or whom you leave behind."),)
            why_not = fields.busy(state) or (
                None if state.episode.on_air and me.present else "Turn when you are on the show."
            )
            yield Offer(
                f"turn:{role.turns_to}",
                "turn",
                f"Turn {other.name}",
                item=role.turns_to,
                by=me.id,
                hint=hint,
                fields=form if others else (),
                why_not=why_not,
                warning=f"Turn {other.name}? {hint}",
            )


@action("turn", "sheet", "wrestler", _turn_offers, lasts="segment")
def _turn(play: Play, offer: Offer, args: Args) -> None:
    assert offer.by is not None
    angles.turn(play, offer.by, args.get("target"))
    play.label = f"{play.state.name(offer.by)}'s turn"


def _abandon_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for me in _mine(state, seat):
        if (role := state.book.roles.get(me.role)) and role.plain in state.book.roles:
            warning = f"Give up being a {role.name}? Taking it up again costs an Advance."
            yield Offer("abandon_lucha", "abandon_lucha", "Give up lucha libre", role.plain, me.id, warning=warning)


@action("abandon_lucha", "sheet", "wrestler", _abandon_offers)
def _abandon_lucha(play: Play, offer: Offer, args: Args) -> None:
    careers.take_role(play, offer.by or "", offer.item)
    play.label = f"{play.state.name(offer.by)}'s change of Role"


def _icon_offers(state: State, seat: Seat) -> Iterator[Offer]:
    book = state.book
    for me in _mine(state, seat):
        standing = (book.moves[key].standing for key in repertoire.own_moves(book, me) if key in book.standing)
        if me.icon_move is None and any(patch.move == CHOSEN for patches in standing for patch in patches):
            form = (fields.one_of("move", "Your famous move", _rolled_moves(state, me)),)
            yield Offer(
                "choose_icon_move", "choose_icon_move", "Choose your iconic move", by=me.id, fields=form, urgent=True
            )


@action("choose_icon_move", "sheet", "wrestler", _icon_offers)
def _choose_icon_move(play: Play, offer: Offer, args: Args) -> None:
    me = play.wrestler(offer.by or "")
    play.set_sheet(me.id, icon_move=args["move"])
    play.note(f"{me.name}'s iconic move is {repertoire.move_name(play.book, me, args['move'])}.", me.id)
    play.label = f"{me.name}'s iconic move"
