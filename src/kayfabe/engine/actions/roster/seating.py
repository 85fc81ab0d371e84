"""Players, and which wrestler each one plays. The server decides how a device gets a seat."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.actions.roster import signing
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.roster import Player, Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import staging
from kayfabe.rules.vocabulary import STATS

MOST_PLAYERS = 60


def _add_offers(state: State, seat: Seat) -> Iterator[Offer]:
    why_not = f"The table is full, at {MOST_PLAYERS} players." if len(state.players) >= MOST_PLAYERS else None
    yield Offer("add_player", "add_player", "Add a player", fields=(fields.name_field("Your name"),), why_not=why_not)


def add_player(play: Play, name: str) -> str:
    # Numbered, so that a removed player's id never passes to someone new.
    player = Player(f"p{play.next_id()}", name)
    play.emit(f.PlayerSaved(player.id, player))
    return player.id


@action("add_player", "desk", "table", _add_offers, "sheet")
def _add_player(play: Play, offer: Offer, args: Args) -> None:
    add_player(play, args["name"])
    play.announce(f"{args['name']} joins the table.")


def _remove_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if others := fields.named(state.players, (key for key in state.players if key != seat.player)):
        yield Offer(
            "remove_player", "remove_player", "Remove a player", fields=(fields.one_of("player", "Who", others),)
        )


@action("remove_player", "desk", "table", _remove_offers, "sheet")
def _remove_player(play: Play, offer: Offer, args: Args) -> None:
    play.announce(f"{play.state.players[args['player']].name} leaves the table.")
    for each in play.state.player_wrestlers():
        if each.player == args["player"]:
            play.set_sheet(each.id, player=None)
    for episode, guest in play.state.league.creatives.items():
        if guest == args["player"]:
            play.emit(f.NightAssigned(episode))
    play.emit(f.PlayerSaved(args["player"], None))


def as_played(state: State, wrestler: Wrestler) -> Wrestler:
    """The sheet that a player would get. An NPW with no moves of their own takes their Gimmick's, and its stats."""
    if not wrestler.npw or wrestler.moves or not (gimmick := state.book.gimmicks.get(wrestler.gimmick)):
        return wrestler
    return replace(wrestler, moves=gimmick.moves, finisher=gimmick.finisher, **asdict(gimmick.stats))


def _hand_over(play: Play, who: str, player: str) -> None:
    state, wrestler = play.state, play.wrestler(who)
    theirs = [each for each in state.player_wrestlers() if each.player == player]
    stand_in = (wrestler.npw or wrestler.stand_in) and state.episode.on_air and any(w.sitting_out for w in theirs)
    for each in theirs:
        if not (stand_in and each.sitting_out):
            play.set_sheet(each.id, player=None)
    play.set_sheet(who, player=player, bot=False, stand_in=stand_in)
    if wrestler.npw:
        on_air, audience = state.episode.on_air, max(wrestler.audience, 1)
        play.set_sheet(who, npw=False, hidden=False, audience=audience, momentum=1)
        play.set_sheet(who, present=on_air, played=on_air, debuted=on_air)
        if (sheet := as_played(state, wrestler)) is not wrestler:
            stats = {stat: getattr(sheet, stat) for stat in STATS}
            play.set_sheet(who, moves=sheet.moves, finisher=sheet.finisher, **stats)
    play.announce(f"{state.players[player].name} now plays {wrestler.name}.")


def _assign_offers(state: State, seat: Seat) -> Iterator[Offer]:
    wrestlers = fields.roster(state) if seat.is_creative else fields.known(state)
    wrestlers = tuple(each for each in wrestlers if each.id not in staging.surprises(state))
    if wrestlers and state.players:
        form = (
            fields.one_of("wrestler", "Wrestler", wrestlers),
            fields.one_of("player", "Player", fields.named(state.players)),
        )
        yield Offer("assign_wrestler", "assign_wrestler", "Give a wrestler to a player", fields=form)


@action("assign_wrestler", "desk", "table", _assign_offers, "sheet")
def _assign_wrestler(play: Play, offer: Offer, args: Args) -> None:
    _hand_over(play, args["wrestler"], args["player"])


def _take_offers(state: State, seat: Seat) -> Iterator[Offer]:
    own = state.wrestlers.get(seat.wrestler or "")
    benched = seat.player is not None and own is not None and own.active and own.sitting_out and state.episode.on_air
    if not benched and not signing.needs_wrestler(state, seat):
        return
    wrestling = state.match.wrestlers if state.match else ()
    for each in state.wrestlers.values():
        # An NPW is open only to someone whose own wrestler is gone, or is sitting tonight out.
        free = own is not None and each.id not in wrestling if each.npw else each.player is None and not benched
        if free and each.active and not each.hidden:
            hint = ("Just for tonight." if benched else "An NPW until now.") if each.npw else "Ready to wrestle."
            yield Offer(f"take_wrestler:{each.id}", "take_wrestler", f"Play {each.name}", each.id, hint=hint)


@action("take_wrestler", "sheet", "anyone", _take_offers, "sheet")
def _take_wrestler(play: Play, offer: Offer, args: Args) -> None:
    assert play.seat.player is not None
    _hand_over(play, offer.item, play.seat.player)


def _bot_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for each in state.player_wrestlers():
        label = "Take back from the bot" if each.bot else "Give to a bot"
        yield Offer(f"set_bot:{each.id}:{'off' if each.bot else 'on'}", "set_bot", label, each.id)


@action("set_bot", "desk", "table", _bot_offers, "sheet")
def _set_bot(play: Play, offer: Offer, args: Args) -> None:
    wrestler = play.wrestler(offer.item)
    play.set_sheet(wrestler.id, bot=not wrestler.bot)
    play.announce(f"A bot {'no longer plays' if wrestler.bot else 'now plays'} {wrestler.name}.")


def _take_over_offers(state: State, seat: Seat) -> Iterator[Offer]:
    me = state.wrestlers[seat.wrestler or ""]
    if seat.player and me.bot and me.active:
        yield Offer("take_over", "take_over", "Take over from the bot", by=me.id, hint=f"A bot is playing {me.name}.")


@action("take_over", "sheet", "wrestler", _take_over_offers, "sheet")
def _take_over(play: Play, offer: Offer, args: Args) -> None:
    me = play.wrestler(offer.by or "")
    play.set_sheet(me.id, bot=False)
    play.announce(f"A bot no longer plays {me.name}.")
