"""The promotion sheet, the table's settings, titles and teams."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import departures, fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.history.league import without_title
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.roster import Team, Title
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import TOP, Settings, State
from kayfabe.engine.play import Play
from kayfabe.rules.handbook import Entry, handbook
from kayfabe.text.slugs import short_slug


def _listed(entries: tuple[Entry, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(entry.name, entry.name, entry.text) for entry in entries)


def _sheet_offers(state: State, seat: Seat) -> Iterator[Offer]:
    promotion, book = state.promotion, state.book
    form = (
        Field("name", "text", "Name", default=promotion.name, required=True, high=80),
        fields.note("description", "Description", promotion.description),
        Field("tags", "texts", "Tags", _listed(handbook().tags), promotion.tags),
        Field("troubles", "texts", "Troubles", _listed(handbook().troubles), promotion.troubles),
        fields.some_of("mythic", "Mythic boxes ticked", fields.named(book.moves, book.mythic_boxes), promotion.mythic),
    )
    yield Offer("edit_promotion", "edit_promotion", "Edit the promotion", fields=form, edits=True)


@action("edit_promotion", "desk", "table", _sheet_offers, "sheet")
def _edit_promotion(play: Play, offer: Offer, args: Args) -> None:
    args["mythic"] = tuple(sorted(args["mythic"]))
    changes = {name: value for name, value in args.items() if value != getattr(play.state.promotion, name)}
    play.set_promotion(**changes)
    if "mythic" in changes:
        play.correct("Creative corrects the Mythic boxes.")
    for todo in play.state.office.todos:
        if todo.kind == "promotion_sheet":
            play.emit(f.TodoDone(todo.id))


_ANNOUNCERS = (Choice("always", "Always"), Choice("no_mic", "Unless a player has the mic"), Choice("never", "Never"))


def _settings_offers(state: State, seat: Seat) -> Iterator[Offer]:
    now = state.settings
    form = (
        fields.flag(
            "physical_dice", "We roll our own dice", now.physical_dice, "Typed-in rolls are marked in the log."
        ),
        fields.flag(
            "shows_odds", "Show the odds on each roll", now.shows_odds, "Without them, the story picks the stat."
        ),
        fields.flag(
            "reactions", "Cheers, boos and chants", now.reactions, "From anyone watching. They change no number."
        ),
        Field("announcers", "choice", "Kayfabe's announcers speak", _ANNOUNCERS, now.announcers, required=True),
        fields.number("momentum_cap", "Most Momentum", now.momentum_cap or 0, 0, 20, "0 means no cap."),
        fields.flag("two_for_one", "Spending is 2 Momentum for +1", now.two_for_one),
        fields.flag("cool_toward_absent", "Heat cools toward absent wrestlers", now.cool_toward_absent),
        fields.flag("top_spot", "Only one wrestler holds the Top Spot", now.top_spot),
        fields.flag("mythic_moments", "Mythic Moments", now.mythic_moments),
        fields.flag("crowds", "Each Episode can have a crowd with its own rules", now.crowds),
        fields.flag("npws_keep_numbers", "NPWs keep Momentum and Heat", now.npws_keep_numbers),
        fields.flag(
            "hide_house_gimmicks", "Hide the house Gimmicks", now.hide_house_gimmicks, "Once you have some of your own."
        ),
        fields.number("audience_cap", "Most Audience", now.audience_cap, TOP, 10),
        fields.number("heat_cap", "Most Heat", now.heat_cap, TOP, 10),
        fields.number("big_advance", "Advance that opens Roles, Gimmicks and retirement", now.big_advance, 1, 20),
        *(
            fields.number(f"start_{audience}", f"Starting Momentum at {audience} Audience", momentum, 0, 10)
            for audience, momentum in enumerate(now.starting_momentum)
        ),
    )
    yield Offer("edit_settings", "edit_settings", "Table settings", fields=form, edits=True)


@action("edit_settings", "desk", "table", _settings_offers, "sheet")
def _edit_settings(play: Play, offer: Offer, args: Args) -> None:
    args["starting_momentum"] = tuple(args.pop(name) for name in list(args) if name.startswith("start_"))
    args["momentum_cap"] = args["momentum_cap"] or None
    if (settings := Settings(**args)) != play.state.settings:
        play.set_promotion(settings=settings)
        play.announce("The table settings have changed.")


def _title_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for title in (Title("", ""), *state.titles.values()):
        item = title.id or "_new"
        if only in ("", item):
            form: tuple[Field, ...] = (
                fields.name_field("Name", title.name or None),
                fields.flag("tag", "A tag team title", title.tag, "" if title.id else "Two holders make it one."),
                fields.some_of("holders", "Held by", fields.known(state), title.holders),
            )
            if title.id:
                hint = "Any match that is booked for it stays on its card, with no title at stake."
                form += (fields.flag("retired", "Retired", title.retired, hint),)
            label = f"Edit the {title.name}" if title.id else "Add a title"
            yield Offer(f"save_title:{item}", "save_title", label, item, fields=form, edits=bool(title.id))


@action("save_title", "desk", "creative", _title_offers, "sheet", _title_offers)
def _save_title(play: Play, offer: Offer, args: Args) -> None:
    titles, retired = play.state.titles, args.get("retired", False)
    key = offer.item if offer.item in titles else short_slug(args["name"], titles, "title")
    if retired and play.state.match and play.match.title == key:
        raise Illegal("That title is at stake right now. Retire it once the match is over.")
    holders = () if retired else args["holders"]
    if key in titles and len(holders) > 1 and not args["tag"]:
        raise Illegal("A singles title has one holder. Untick the others, or make it a tag team title.")
    play.emit(f.TitleSaved(key, args["name"], args["tag"] or len(holders) > 1, retired))
    if set(holders) != set(play.state.titles[key].holders):
        play.emit(f.TitleWon(key, holders))
    if retired:
        play.emit(f.TitleUnbooked(key))
        for told in play.state.league.announcements:
            if told.title == key:
                play.emit(f.MatchAnnounced(replace(told, title=None, stakes=without_title(told.stakes))))


def _team_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for team in (Team("", "", ()), *state.teams.values()):
        item = team.id or "_new"
        if only in ("", item):
            people = fields.known(state) + departures.still_named(state, team.members)
            form = (
                fields.name_field("Name", team.name or None),
                fields.some_of("members", "Members", people, team.members, least=2),
                fields.flag("stable", "A stable, not a tag team", team.stable),
            )
            label = f"Edit {team.name}" if team.id else "Add a team or stable"
            yield Offer(f"save_team:{item}", "save_team", label, item, fields=form, edits=bool(team.id))


@action("save_team", "desk", "creative", _team_offers, "sheet", _team_offers)
def _save_team(play: Play, offer: Offer, args: Args) -> None:
    teams = play.state.teams
    key = offer.item if offer.item in teams else short_slug(args["name"], teams, "team")
    play.emit(f.TeamSaved(key, Team(key, **args)))


def _disband_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for team in state.teams.values():
        yield Offer(f"disband:{team.id}", "disband", "Disband", team.id, warning=f"Disband {team.name}?")


@action("disband", "desk", "creative", _disband_offers, "sheet")
def _disband(play: Play, offer: Offer, args: Args) -> None:
    play.note(f"{play.state.teams[offer.item].name} are no more.")
    play.emit(f.TeamSaved(offer.item, None))
