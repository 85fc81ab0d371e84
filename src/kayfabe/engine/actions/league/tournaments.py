"""Drawing a tournament, and settling what its matches cannot: no-shows, draws and substitutes."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import departures, fields
from kayfabe.engine.actions.prep import card
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.bracket import FEWEST_ENTRANTS, MOST_ENTRANTS, Bracket, Tie, round_name
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.league import Reopened, Tournament
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import tournaments

MOST_UNDER_WAY = 8
_PRIZES = (
    Choice("title", "The title itself", "It must be vacant. The final is for it."),
    Choice("shot", "A shot at the champion", "A draft books it for the next big show."),
)
_IN_THE_RING = "That match is in the ring right now."


def _form(state: State, tournament: Tournament) -> tuple[Field, ...]:
    people = fields.known(state) + departures.still_named(state, sum(tournament.entrants, ()))
    titles = (key for key, title in state.titles.items() if not title.retired or key == tournament.title)
    hint = f"{FEWEST_ENTRANTS} to {MOST_ENTRANTS} wrestlers or teams. The first are the top seeds, and get any byes."
    entrants = Field("entrants", "sides", "Entrants", people, tournament.entrants, required=True, hint=hint)
    final = "A draft saves the final for that night. Otherwise it books each match as soon as it can."
    return (
        fields.name_field("Name", tournament.name or None),
        *(() if tournament.events else (entrants,)),
        fields.maybe("title", "Title", fields.named(state.titles, titles), tournament.title),
        fields.one_of("prize", "With a title, the winner gets", _PRIZES, tournament.prize),
        fields.maybe(
            "final", "The final is at", card.night_choices(state, card.nights(state)), str(tournament.final), final
        ),
    )


def _save_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    under_way = [each for each in state.league.tournaments.values() if not Bracket(each).finished]
    if only in ("", "new"):
        full = f"At most {MOST_UNDER_WAY} tournaments can be under way." if len(under_way) >= MOST_UNDER_WAY else None
        form = _form(state, Tournament(0, "", ()))
        yield Offer("save_tournament:new", "save_tournament", "Draw a tournament", "new", fields=form, why_not=full)
    for each in state.league.tournaments.values():
        if only in ("", item := str(each.id)):
            form = _form(state, each) if each in under_way else _form(state, each)[:1]
            yield Offer(
                f"save_tournament:{item}", "save_tournament", f"Edit {each.name}", item, fields=form, edits=True
            )


@action("save_tournament", "desk", "creative", _save_offers, "sheet", _save_offers)
def _save_tournament(play: Play, offer: Offer, args: Args) -> None:
    state = play.state
    was = Tournament(play.next_id(), "", ()) if offer.item == "new" else state.league.tournaments[int(offer.item)]
    saved = replace(was, name=args["name"], entrants=args.get("entrants", was.entrants), events=())
    if "title" in args:
        prize = args["prize"] if args["title"] else "honour"
        saved = replace(saved, title=args["title"], prize=prize, final=int(args["final"] or 0))
    if not FEWEST_ENTRANTS <= (count := len(saved.entrants)) <= MOST_ENTRANTS:
        raise Illegal(f"A tournament takes {FEWEST_ENTRANTS} to {MOST_ENTRANTS} entrants, and this has {count}.")
    if (saved.title, saved.prize, saved.entrants) != (was.title, was.prize, was.entrants):
        _check_prize(state, saved)
    play.emit(f.TournamentSaved(saved.id, saved))
    if offer.item == "new":
        play.note(f"The draw is made for {saved.name}.")


def _check_prize(state: State, tournament: Tournament) -> None:
    if (title := state.titles.get(tournament.title or "")) is None:
        return
    if any((len(side) > 1) != title.tag for side in tournament.entrants):
        raise Illegal(
            f"{title.name} is {'for teams' if title.tag else 'a singles title'}, and the entrants must suit it."
        )
    if tournament.prize == "title" and title.holders:
        raise Illegal(f"{title.name} is held by {state.names(title.holders)}. Vacate it, or offer a shot at it.")
    if entered := [who for side in tournament.entrants for who in side if who in title.holders]:
        raise Illegal(f"{state.name(entered[0])} holds {title.name}, and cannot enter for a shot at it.")


def _drop_offers(state: State, seat: Seat) -> Iterator[Offer]:
    live = tournaments.running(state)
    for each in state.league.tournaments.values():
        yield Offer(
            f"drop_tournament:{each.id}",
            "drop_tournament",
            "Delete",
            str(each.id),
            warning=f"Delete {each.name}? Its matches to come go, and so does its bracket, from past recaps too. "
            "Results stand.",
            why_not=_IN_THE_RING if live and live[0] is each else None,
        )


@action("drop_tournament", "desk", "creative", _drop_offers, "sheet")
def _drop_tournament(play: Play, offer: Offer, args: Args) -> None:
    card.drop(play, [plan for plan in card.unaired(play.state) if plan.tournament == int(offer.item)])
    for each in play.state.league.announcements:
        if each.tournament == int(offer.item):
            play.emit(f.AnnouncementWithdrawn(each.id))
    play.emit(f.TournamentSaved(int(offer.item), None))


def _ties(state: State) -> Iterator[tuple[str, Tournament, Tie]]:
    for each in state.league.tournaments.values():
        yield from ((f"{each.id}-{tie.number}", each, tie) for tie in Bracket(each).in_order())


def _tie_of(state: State, offer: Offer) -> tuple[Tournament, Tie]:
    return next((tournament, tie) for item, tournament, tie in _ties(state) if item == offer.item)


def _rule_offers(state: State, seat: Seat) -> Iterator[Offer]:
    live = tournaments.running(state)
    for item, tournament, tie in _ties(state):
        if not tie.open:
            continue
        pairs = list(zip(tie.seeds, tie.sides, strict=True))
        choices = (*(Choice(str(seed), state.names(side)) for seed, side in pairs), Choice("nobody", "Neither"))
        here = [str(seed) for seed, side in pairs if all(state.wrestlers[who].available for who in side)]
        yield Offer(
            f"rule_tie:{item}:{tie.seeds[0]}-{tie.seeds[1]}",
            "rule_tie",
            "Settle it without a match",
            item,
            hint="For a no-show or a draw. If neither goes through, their next opponent has a bye.",
            fields=(
                Field("through", "choice", "Who goes through", choices, here[0] if len(here) == 1 else None, True),
            ),
            why_not=_IN_THE_RING if live and (live[0].id, live[1].tie) == (tournament.id, tie.number) else None,
        )


@action("rule_tie", "desk", "creative", _rule_offers)
def _rule_tie(play: Play, offer: Offer, args: Args) -> None:
    tournament, tie = _tie_of(play.state, offer)
    tournaments.rule(play, tournament, tie, None if args["through"] == "nobody" else int(args["through"]))
    play.label = f"the ruling on the {round_name(tie.number).lower()}"


def _reopen_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for item, _, tie in _ties(state):
        if tie.status == "ruled":
            warning = "Take back the ruling? Any later result that depends on it stops counting."
            yield Offer(f"reopen_tie:{item}", "reopen_tie", "Take back the ruling", item, warning=warning)


@action("reopen_tie", "desk", "creative", _reopen_offers)
def _reopen_tie(play: Play, offer: Offer, args: Args) -> None:
    tournament, tie = _tie_of(play.state, offer)
    tournaments.record(play, tournament, Reopened(tie.number))
    play.label = f"reopening the {round_name(tie.number).lower()}"


def _substitute_offers(state: State, seat: Seat) -> Iterator[Offer]:
    live = tournaments.running(state)
    for bracket in map(Bracket, state.league.tournaments.values()):
        busy = live[1].seeds if live and live[0] is bracket.tournament else ()
        places = tuple(
            Choice(str(seed), state.names(bracket.entrants[seed]), why_not=_IN_THE_RING if seed in busy else None)
            for seed in bracket.alive()
        )
        if places:
            form = (
                fields.one_of("seed", "Take out", places),
                fields.some_of("side", "Send instead", fields.known(state), least=1, hint="For a team, all of it."),
            )
            item = str(bracket.tournament.id)
            yield Offer(f"replace_entrant:{item}", "replace_entrant", "Name a substitute", item, fields=form)


@action("replace_entrant", "desk", "creative", _substitute_offers)
def _replace_entrant(play: Play, offer: Offer, args: Args) -> None:
    tournament, seed, side = play.state.league.tournaments[int(offer.item)], int(args["seed"]), args["side"]
    was = Bracket(tournament).entrants[seed]
    if set(side) == set(was):
        raise Illegal("They hold that place already.")
    if len(side) != len(was):
        raise Illegal(f"That place is for {'one wrestler' if len(was) == 1 else f'a team of {len(was)}'}.")
    tournaments.substitute(play, tournament, seed, side)
    play.note(f"{tournament.name}: {play.state.names(side)} in, {play.state.names(was)} out.", side[0])
    play.label = "the substitution in the bracket"
