"""New wrestlers: a player's, made from a Gimmick, and Creative's NPWs."""

from collections.abc import Container, Iterator

from msgspec.structs import asdict

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.roster import Wrestler, name_key
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import careers
from kayfabe.rules.schema import Gimmick
from kayfabe.rules.vocabulary import HIGHEST_BASE
from kayfabe.text.lists import listed

LARGEST_ROSTER = 300
PROFILE = ("pronouns", "home_town", "entrance", "look_text", "finisher_name")
_PRONOUNS = ("she/her", "he/him", "they/them")


def headcount(state: State) -> int:
    """How many wrestlers the promotion has, not counting those who have gone."""
    return sum(each.active for each in state.wrestlers.values())


def why_no_room(state: State) -> str | None:
    return f"A promotion holds at most {LARGEST_ROSTER} wrestlers." if headcount(state) >= LARGEST_ROSTER else None


def why_name_taken(state: State, name: str, *, hidden_too: bool = False) -> str | None:
    """Why the name cannot be used, or None.

    A surprise NPW counts only if Creative is asking, or the refusal would reveal them.
    """
    wanted = name_key(name)
    for each in state.wrestlers.values():
        if each.active and (hidden_too or not each.hidden) and name_key(each.name) == wanted:
            return f"There is already a wrestler called {each.name}."
    return None


def check_name_is_free(state: State, name: str, *, own: str = "", hidden_too: bool = False) -> None:
    """Refuses a name that is taken. A wrestler may keep their `own`, even if a surprise NPW shares it."""
    if name_key(name) != name_key(own) and (taken := why_name_taken(state, name, hidden_too=hidden_too)):
        raise Illegal(taken)


def numbered_name(name: str, taken: Container[str]) -> str:
    """The name with the lowest number that makes it free. `taken` holds name keys."""
    names = (f"{name[: fields.LONGEST_NAME - len(f' {n}')].rstrip()} {n}" for n in range(2, LARGEST_ROSTER + 3))
    return next(each for each in names if name_key(each) not in taken)


def rename_hidden_namesakes(play: Play, name: str) -> None:
    """A surprise NPW gives up a name that is now public. Creative is told, unless there are several."""
    for each in play.state.wrestlers.values():
        if each.hidden and name_key(each.name) == name_key(name):
            taken = {name_key(other.name) for other in play.state.wrestlers.values()}
            play.set_sheet(each.id, name=numbered_name(each.name, taken))
            if not (play.state.promotion.auto_creative or play.state.other_offices):
                play.add_todo("story", "Rename a surprise NPW: a player chose the same name, so theirs has a number")


def role_field(state: State, default: str | None = None) -> Field:
    roles = state.book.roles
    return fields.one_of("role", "Role", fields.named(roles, (key for key in roles if roles[key].side)), default)


def profile_fields(gimmick: Gimmick | None, wrestler: Wrestler) -> tuple[Field, ...]:
    return (
        fields.line("pronouns", "Pronouns", wrestler.pronouns, _PRONOUNS),
        fields.line("home_town", "Hailing from", wrestler.home_town, gimmick.home_towns if gimmick else ()),
        fields.line("entrance", "Entrance", wrestler.entrance, gimmick.entrances if gimmick else ()),
        fields.line("look_text", "Ring gear and look", wrestler.look_text),
        fields.line(
            "finisher_name", "Finisher's name", wrestler.finisher_name, gimmick.finisher_names if gimmick else ()
        ),
    )


def background_fields(wrestler: Wrestler) -> tuple[Field, ...]:
    """Sheet text that a roster may bring, and that making a wrestler does not ask for."""
    return (
        fields.line("real_name", "Real name", wrestler.real_name),
        Field("signature_moves", "text", "Signature moves", default=wrestler.signature_moves, high=fields.LONGEST_NOTE),
    )


def optional_moves_field(state: State, gimmick: Gimmick) -> tuple[Field, ...]:
    choices = fields.to_learn(state.book, gimmick.optional)
    if not (count := min(gimmick.choose, len(choices))):
        return ()
    moves = state.book.moves
    open_to_all = sorted(choices, key=lambda each: moves[each.id].unique or bool(moves[each.id].requires))
    default = tuple(choice.id for choice in open_to_all[:count])
    restricted = [each.label for each in choices if moves[each.id].unique or moves[each.id].requires]
    hint = f"Not everyone can take {listed(restricted, 'or')}." if restricted else ""
    return (Field("moves", "choices", "Gimmick moves", choices, default, low=count, high=count, hint=hint),)


def _adjust_name(place: int) -> str:
    return f"adjust_{place + 1}" if place else "adjust"


def _adjust_fields(state: State, gimmick: Gimmick) -> Iterator[Field]:
    stats, ways = asdict(gimmick.stats), gimmick.ways_to_adjust()
    for place, change in enumerate(gimmick.changes if ways else ()):
        choices = tuple(
            Choice(stat, state.book.labels[stat], f"{stats[stat]:+} to {stats[stat] + change.amount:+}")
            for stat in change.stats
            if any(way[place] == stat for way in ways)
        )
        label = f"Add {change.amount} to" if change.amount > 0 else f"Take {-change.amount} from"
        yield fields.one_of(_adjust_name(place), label, choices, ways[0][place], "A different stat." if place else "")


def _adjusted(gimmick: Gimmick, args: Args) -> Args:
    chosen = [
        (args[name], each.amount) for at, each in enumerate(gimmick.changes) if (name := _adjust_name(at)) in args
    ]
    if len(amounts := dict(chosen)) < len(chosen):
        raise Illegal("Each adjustment goes to a different stat.")
    return {stat: value + amounts.get(stat, 0) for stat, value in asdict(gimmick.stats).items()}


def want_field(state: State, gimmick: Gimmick | None, want: str | None = None) -> tuple[Field, ...]:
    """The field for a Want: one from the Gimmick's list, or a write-in. Its default is `want`, or the first."""
    if "want" not in state.book.edition.earned:
        return ()
    wants = gimmick.wants if gimmick else ()
    default = next(iter(wants), "") if want is None else want
    return (fields.line("want", "Want", default, wants, "Meet it in a match, and you earn an Advance."),)


def needs_wrestler(state: State, seat: Seat) -> bool:
    return seat.player in state.players and not (seat.wrestler and state.wrestlers[seat.wrestler].active)


def _make_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    if not seat.is_creative and not needs_wrestler(state, seat):
        return
    gimmicks, players = state.open_gimmicks, state.player_wrestlers()
    taken = {each.gimmick: each.name for each in players}
    one_of_each = state.episode.phase == "first_night" and bool(gimmicks.keys() - taken.keys())
    faces = sum(state.is_face(each.id) for each in players)
    for key, gimmick in gimmicks.items():
        if only not in ("", key):
            continue
        form = (
            fields.name_field("Ring name", examples=gimmick.names),
            role_field(state, "heel" if faces * 2 > len(players) else "babyface"),
            *_adjust_fields(state, gimmick),
            *optional_moves_field(state, gimmick),
            *want_field(state, gimmick),
            *profile_fields(gimmick, Wrestler("", "")),
        )
        why_not = f"{taken[key]} has this Gimmick." if one_of_each and key in taken else why_no_room(state)
        yield Offer(
            f"make_wrestler:{key}",
            "make_wrestler",
            gimmick.name,
            item=key,
            hint=gimmick.text,
            fields=form,
            why_not=why_not,
        )


@action("make_wrestler", "sheet", "anyone", _make_offers, "sheet", _make_offers)
def _make_wrestler(play: Play, offer: Offer, args: Args) -> None:
    gimmick = play.book.gimmicks[offer.item]
    check_name_is_free(play.state, args["name"])
    rename_hidden_namesakes(play, args["name"])
    wrestler = Wrestler(
        "",
        args["name"],
        player=play.seat.player,
        gimmick=offer.item,
        role=args["role"],
        finisher=gimmick.finisher,
        moves=(*gimmick.moves, *args.get("moves", ())),
        audience=gimmick.base,
        base=gimmick.base,
        momentum=1,
        injury_boxes=gimmick.injury_boxes,
        debuted=False,
        introduced=False,
        want=args.get("want", ""),
        **_adjusted(gimmick, args),
        **{name: args[name] for name in PROFILE},
    )
    who = careers.sign(play, wrestler)
    for key in args.get("moves", ()):
        if reason := careers.why_not_learn(play.state, who, key):
            raise Illegal(f"You cannot take {play.book.moves[key].name}. {reason}")
    careers.learnt(play, who, wrestler.moves)
    play.set_sheet(who, audience=play.wrestler(who).base)


def _npw_offers(state: State, seat: Seat) -> Iterator[Offer]:
    form = (
        fields.name_field("Ring name"),
        role_field(state, "heel"),
        fields.number("audience", "Audience", 1, 0, state.settings.audience_cap),
        fields.maybe("gimmick", "Gimmick", fields.named(state.book.gimmicks), hint="For flavour. NPWs make no moves."),
        fields.flag("hidden", "A surprise", hint="Players see nothing of them until they first appear."),
        *profile_fields(None, Wrestler("", "")),
    )
    yield Offer("add_npw", "add_npw", "Add an NPW", fields=form, why_not=why_no_room(state))


@action("add_npw", "desk", "creative", _npw_offers, "sheet")
def _add_npw(play: Play, offer: Offer, args: Args) -> None:
    check_name_is_free(play.state, args["name"], hidden_too=True)
    if args["hidden"]:
        play.kind = "prep"
    base = max(min(args["audience"], HIGHEST_BASE), 1)
    sheet = {**args, "gimmick": args["gimmick"] or "", "first_episode": play.state.episode.upcoming}
    careers.sign(play, Wrestler("", npw=True, base=base, **sheet))
