"""Signing a whole roster at once: every wrestler, or none."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

import msgspec
from msgspec.structs import asdict, replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.actions.roster import imported_honours, seating, signing
from kayfabe.engine.actions.roster.sheets import MOST_INJURY_BOXES
from kayfabe.engine.actions.validation import clean_line, read_args
from kayfabe.engine.errors import Illegal, Malformed, Refused
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.appearance import decoded
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.roster import Wrestler, name_key
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import careers, staging
from kayfabe.rules.book import Rulebook
from kayfabe.rules.vocabulary import FINISHER, HIGHEST_BASE, HIGHEST_STAT, LOWEST_STAT, STATS
from kayfabe.text.plurals import counted

Existing = Literal["keep", "update"]
"""What becomes of a wrestler whose name is already on the roster."""
FROM_GIMMICK = ("base", "injury_boxes", "finisher")
"""A row need state these only where an Advance or an edit has changed them."""
MOST_HONOURS = 10
"""The most teams, stables or titles in one row."""


class Recruit(Record, frozen=True, forbid_unknown_fields=True):
    """A row of a roster. What it leaves out comes from the Gimmick, or in an update stays as it is."""

    name: str
    npw: bool = False
    player: str = ""
    """A name. Someone who is not at the table yet is added, and can then claim their seat."""
    gimmick: str | None = None
    role: str | None = None
    advanced_role: str | None = None
    look: int | None = None
    power: int | None = None
    real: int | None = None
    work: int | None = None
    audience: int | None = None
    moves: tuple[str, ...] = ()
    finisher_name: str = ""
    pronouns: str = ""
    home_town: str = ""
    entrance: str = ""
    look_text: str = ""
    hidden: bool | None = None
    notes: str = ""
    base: int | None = None
    injury_boxes: int | None = None
    finisher: str | None = None
    """The move that it is rolled as."""
    icon_move: str | None = None
    real_name: str = ""
    signature_moves: str = ""
    teams: tuple[str, ...] = ()
    """Names, as are `stables` and `titles`. One that the promotion lacks is made."""
    stables: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    want: str = ""
    portrait_code: str = ""
    """An `Appearance`, as its code."""


def recruit_form(state: State) -> Offer:
    """A form that gives the allowed values for each field of a `Recruit`."""
    book = state.book
    advanced = (key for key, role in book.roles.items() if not role.side)
    # A pack's Gimmick may come with moves of other kinds.
    given = {key for each in book.gimmicks.values() for key in (*each.moves, *each.optional)}
    learnable = (key for key, move in book.moves.items() if move.kind in ("gimmick", "custom") or key in given)
    rolled = (key for key, move in book.moves.items() if move.roll and move.kind != "finisher")
    form = (
        fields.name_field("The name"),
        fields.flag("npw", "NPW"),
        Field("player", "text", "The player's name", high=fields.LONGEST_NAME),
        fields.maybe("gimmick", "Gimmick", fields.named(book.gimmicks)),
        fields.maybe("role", "Role", signing.role_field(state).choices),
        fields.maybe("advanced_role", "Advanced Role", fields.named(book.roles, advanced)),
        *(Field(stat, "number", book.labels[stat], low=LOWEST_STAT, high=HIGHEST_STAT) for stat in STATS),
        Field("audience", "number", "Audience", high=state.settings.audience_cap),
        fields.some_of("moves", "Moves", fields.named(book.moves, learnable)),
        *signing.profile_fields(None, Wrestler("", "")),
        fields.flag("hidden", "Surprise"),
        fields.note("notes", "The note"),
        Field("base", "number", "Base Audience", high=HIGHEST_BASE),
        Field("injury_boxes", "number", "Injury boxes", low=1, high=MOST_INJURY_BOXES),
        fields.maybe("finisher", "Finisher's rules", fields.finishers(state)),
        fields.maybe("icon_move", "Icon's move", (*fields.named(book.moves, rolled), Choice(FINISHER, "Finisher"))),
        *signing.background_fields(Wrestler("", "")),
        Field("teams", "texts", "Team"),
        Field("stables", "texts", "Stable"),
        Field("titles", "texts", "Belts"),
        fields.line("want", "Want"),
        fields.line("portrait_code", "Portrait code"),
    )
    return Offer("recruit", "recruit", "A wrestler", fields=form)


def checked_names(field: Field, names: Sequence[str]) -> tuple[str, ...]:
    """The names of teams or titles, tidied. Raises `Refused`."""
    if len(names) > MOST_HONOURS:
        raise Malformed(f"{field.label} lists {len(names)} names, and the most is {MOST_HONOURS}.")
    return tuple(clean_line(field.label, name, fields.LONGEST_NAME) for name in names)


def check_portrait_code(code: str) -> None:
    if code and not decoded(code):
        raise Malformed("That portrait code is not one that Kayfabe wrote.")


def checked(form: Offer, recruit: Recruit) -> Recruit:
    """The recruit with its text tidied. Raises `Refused` if a value does not fit the form."""
    args = read_args(form, asdict(recruit))
    args |= {field.name: checked_names(field, args[field.name]) for field in form.fields if field.kind == "texts"}
    recruit = replace(Recruit(**args), hidden=recruit.hidden)  # A form reads a flag that is left out as no.
    check_portrait_code(recruit.portrait_code)
    if recruit.npw and recruit.player:
        raise Illegal(f"An NPW has no player, but this one has {recruit.player}. Clear one or the other.")
    if recruit.hidden and not recruit.npw:
        raise Illegal("Only an NPW can be a surprise.")
    return recruit


def new_sheet(book: Rulebook, recruit: Recruit) -> Wrestler:
    """The recruit as a new wrestler, with no id or player yet."""
    if recruit.npw:
        base = max(min(recruit.audience or 1, HIGHEST_BASE), 1)
        return replace(Wrestler("", recruit.name, npw=True, hidden=bool(recruit.hidden), base=base), **_stated(recruit))
    sheet = Wrestler("", recruit.name, momentum=1, debuted=False, introduced=False)
    if gimmick := book.gimmicks.get(recruit.gimmick or ""):
        sheet = replace(
            sheet,
            finisher=gimmick.finisher,
            moves=(*gimmick.moves, *gimmick.optional[: gimmick.choose]),
            audience=gimmick.base,
            base=gimmick.base,
            injury_boxes=gimmick.injury_boxes,
            **asdict(gimmick.stats),
        )
    return replace(sheet, **_stated(recruit))


def why_not_hide(state: State, wrestler: Wrestler) -> str | None:
    """Why a wrestler whom the players know of cannot become a surprise."""
    if not wrestler.npw:
        return "they are not an NPW"
    if any(imported_honours.claims_of(state, wrestler.id)):
        return "they hold a title or are in a team"
    tied = {who for each in state.lasting for who in (each.who, each.other)}
    tied.update(who for each in state.wrestlers.values() for who in (each.client, *each.heat))
    if wrestler.id in tied or wrestler.heat or wrestler.player:
        return "a player's sheet names them"
    if wrestler.first_episode < state.episode.upcoming:  # Hiding them would take their name out of the history.
        return "an Episode has aired since they were signed"
    on_screen = wrestler.last_seen or wrestler.appeared or (state.match and state.match.side_of(wrestler.id))
    return "they are in this Episode" if on_screen else None


def updated_sheet(state: State, wrestler: Wrestler, recruit: Recruit) -> Wrestler:
    book = state.book
    # Someone who is waiting to enter the running match is revealed by their entrance.
    if recruit.hidden is False and wrestler.id not in staging.surprises(state):
        wrestler = replace(wrestler, hidden=False)
    elif recruit.hidden and not why_not_hide(state, wrestler):
        wrestler = replace(wrestler, hidden=True)
    if not wrestler.npw and recruit.gimmick not in (None, wrestler.gimmick):
        fresh = new_sheet(book, replace(recruit, npw=False))
        wrestler = replace(wrestler, moves=fresh.moves, finisher=fresh.finisher, injury_boxes=fresh.injury_boxes)
    sheet = replace(wrestler, **_stated(recruit))
    return replace(sheet, injury_boxes=max(sheet.injury_boxes, sheet.injuries))


def namesake(state: State, name: str) -> Wrestler | None:
    wanted = name_key(name)
    return next((each for each in state.wrestlers.values() if each.active and name_key(each.name) == wanted), None)


def player_called(state: State, name: str) -> str | None:
    return next((each.id for each in state.players.values() if name_key(each.name) == name_key(name)), None)


def playing(state: State, player: str | None) -> Wrestler | None:
    wrestler = state.wrestlers.get(state.wrestler_of(player) or "")
    return wrestler if wrestler and wrestler.active else None


def why_no_room(state: State, recruits: Sequence[Recruit]) -> str | None:
    new = [each for each in recruits if not namesake(state, each.name)]
    if (total := signing.headcount(state) + len(new)) > signing.LARGEST_ROSTER:
        return f"That would make {total} wrestlers, and a promotion holds at most {signing.LARGEST_ROSTER}."
    names = {name_key(each.player) for each in recruits if each.player and not player_called(state, each.player)}
    if (total := len(state.players) + len(names)) > seating.MOST_PLAYERS:
        return f"That would make {total} players, and a table seats at most {seating.MOST_PLAYERS}."
    return None


def _stated(recruit: Recruit) -> dict[str, Any]:
    names = (
        "gimmick",
        "role",
        "advanced_role",
        *STATS,
        "audience",
        "moves",
        *signing.PROFILE,
        *FROM_GIMMICK,
        "icon_move",
        "real_name",
        "signature_moves",
        "want",
    )
    values = {name: getattr(recruit, name) for name in names} | {"appearance": decoded(recruit.portrait_code)}
    return {name: value for name, value in values.items() if value not in (None, "", ())}


def _offers(state: State, seat: Seat) -> Iterator[Offer]:
    ways = (Choice("keep", "Leave them as they are"), Choice("update", "Update them"))
    form = (
        Field("wrestlers", "data", "Wrestlers", required=True),
        fields.one_of("existing", "Names already on the roster", ways),
    )
    yield Offer("import_roster", "import_roster", "Import a roster", fields=form)


@action("import_roster", "desk", "creative", _offers, "sheet")
def _import_roster(play: Play, offer: Offer, args: Args) -> None:
    before = play.state
    sign_all(play, _recruits(before, args["wrestlers"]), args["existing"])
    # Notes and surprises are secret, so a file that changes nothing else sends the players no update.
    touched = {
        fact.wrestler.id if isinstance(fact, f.Signed) else fact.who
        for fact in play.facts
        if isinstance(fact, f.Signed | f.SheetChanged)
    }
    newly_hidden = any(play.wrestler(who).hidden and not each.hidden for who, each in before.wrestlers.items())
    if seen := sum(not play.wrestler(who).hidden for who in touched):
        play.announce(f"Creative imports {counted(seen, 'wrestler')}.")
    elif not newly_hidden and (before.teams, before.titles) == (play.state.teams, play.state.titles):
        play.kind = "prep"


def sign_all(play: Play, recruits: Sequence[Recruit], existing: Existing) -> list[str]:
    """Signs or updates each of them. Returns a sentence for each team or title that had to be left out."""
    notes = dict(play.state.office.notes)
    claims = {}
    for recruit in recruits:
        if (known := namesake(play.state, recruit.name)) is None:
            sheet = new_sheet(play.book, recruit)
            who = careers.sign(play, replace(sheet, first_episode=play.state.episode.upcoming))
        elif existing == "update":
            play.set_sheet(who := known.id, **asdict(updated_sheet(play.state, known, recruit)))
        else:
            continue
        _seat(play, who, recruit.player)
        claims[who] = imported_honours.Claims(recruit.teams, recruit.stables, recruit.titles)
        if recruit.notes:
            notes[who] = recruit.notes
    if notes != play.state.office.notes:
        play.set_office(notes=notes)
    return imported_honours.grant(play, claims, update=existing == "update")


def _seat(play: Play, who: str, name: str) -> None:
    """Gives the wrestler to the named player, unless either of them is already taken."""
    wrestler, player = play.wrestler(who), player_called(play.state, name)
    if name and not (wrestler.npw or wrestler.player or playing(play.state, player)):
        play.set_sheet(who, player=player or seating.add_player(play, name), bot=False)


def _recruits(state: State, given: object) -> list[Recruit]:
    if not isinstance(given, list | tuple) or not 0 < len(given) <= signing.LARGEST_ROSTER:
        raise Malformed(f"A roster is a list of 1 to {signing.LARGEST_ROSTER} wrestlers.")
    form = recruit_form(state)
    recruits: dict[str, Recruit] = {}
    for number, each in enumerate(given, 1):
        try:
            recruit = checked(form, msgspec.convert(each, Recruit))
        except (Refused, msgspec.ValidationError, UnicodeError) as problem:
            raise Malformed(f"Wrestler {number}: {problem}") from None
        if recruits.setdefault(name_key(recruit.name), recruit) is not recruit:
            raise Illegal(f"{recruit.name} is listed twice.")
    if why_not := why_no_room(state, list(recruits.values())):
        raise Illegal(why_not)
    return list(recruits.values())
