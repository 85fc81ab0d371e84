"""The promo board. An offer takes a post's number, as `strike` does, so that offers do not multiply with posts."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.prep import card
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal, WrongSeat
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.board import LONGEST_POST, MOST_REPLIES, OPEN_POSTS, Post
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show.promos import board_is_open

EDITABLE = 10
"""How many of a person's latest posts they can edit."""
_OFFICE = "-"
_POST = Field("post", "number", "Post", required=True, low=1, high=2**31)
_OUT_OF_CHARACTER = fields.flag("out_of_character", "Out of character")


def _may_write(state: State, seat: Seat) -> bool:
    """Whether the seat may write posts. Acting for a wrestler is not enough: nobody posts in another's name."""
    return board_is_open(state) and (seat.is_creative or seat.player in state.players)


def author(seat: Seat) -> str | None:
    return None if seat.is_creative else seat.player


def _why_muted(state: State, seat: Seat) -> str | None:
    return "You have been muted on the board." if author(seat) in state.board.muted else None


def _text(default: str | None = None) -> Field:
    return Field("text", "long_text", "Your post", default=default, required=True, high=LONGEST_POST)


def _aim(state: State, me: str | None, default: str | None = None) -> Field:
    others = (
        each.id
        for each in state.wrestlers.values()
        if (each.active or each.id == default) and not each.hidden and each.id != me
    )
    return fields.maybe("aimed_at", "Calling out", fields.people(state, others), default)


def _open_post(state: State, number: int) -> Post:
    if (post := state.board.posts.get(number)) is None:
        raise Illegal(f"That post is not among the board's latest {OPEN_POSTS}, so it can only be read.")
    if not post.text:
        raise Illegal("That post has been removed.")
    return post


def _post_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not _may_write(state, seat):
        return
    form = [_text(), _aim(state, seat.wrestler), _OUT_OF_CHARACTER]
    if seat.is_creative:
        unplayed = (x.id for x in state.wrestlers.values() if x.active and not x.hidden and (x.bot or not x.player))
        form.insert(0, fields.one_of("who", "Post as", (Choice(_OFFICE, "Creative"), *fields.people(state, unplayed))))
    form.append(replace(_POST, name="reply_to", label="In reply to", required=False))
    yield Offer("post", "post", "Post", fields=tuple(form), why_not=_why_muted(state, seat))


@action("post", "desk", "anyone", _post_offers, "sheet")
def _post(play: Play, offer: Offer, args: Args) -> None:
    who = args.get("who", play.seat.wrestler)
    _check_aim(who, args["aimed_at"])
    thread = place = 0
    if args["reply_to"]:
        parent = _open_post(play.state, args["reply_to"])
        thread = parent.thread or parent.id
        place = 1 + max((each.place for each in play.state.board.posts.values() if each.thread == thread), default=0)
        if place > MOST_REPLIES:
            raise Illegal(f"A thread holds {MOST_REPLIES} replies. Start a new one.")
    post = Post(
        id=play.next_id(),
        text=args["text"],
        who=None if who == _OFFICE else who,
        player=author(play.seat),
        aimed_at=args["aimed_at"],
        # A player with no wrestler has no character to be in.
        out_of_character=args["out_of_character"] or who is None,
        thread=thread,
        place=place,
    )
    play.emit(f.Posted(post))


def _check_aim(who: str | None, aimed_at: str | None) -> None:
    if who and who == aimed_at:
        raise Illegal("A wrestler cannot call themselves out.")


def editable(state: State, seat: Seat) -> list[Post]:
    if not _may_write(state, seat) or _why_muted(state, seat):
        return []
    me = author(seat)
    return [post for post in state.board.posts.values() if post.player == me and post.text][-EDITABLE:]


def _edit_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for post in editable(state, seat):
        if only in ("", item := str(post.id)):
            form = (_text(post.text), _aim(state, post.who, post.aimed_at))
            why_not = "It has aired, so its words stand." if post.aired else None
            yield Offer(f"edit_post:{item}", "edit_post", "Edit", item, fields=form, why_not=why_not, edits=True)


@action("edit_post", "desk", "anyone", _edit_offers, "sheet", _edit_offers)
def _edit_post(play: Play, offer: Offer, args: Args) -> None:
    post = play.state.board.posts[int(offer.item)]
    if (args["text"], args["aimed_at"]) != (post.text, post.aimed_at):
        play.emit(f.PostEdited(post.id, args["text"], args["aimed_at"]))


def _own_or_moderated(play: Play, number: int) -> Post:
    post = _open_post(play.state, number)
    if not play.seat.runs_table and post.player != play.seat.player:
        raise WrongSeat("That is someone else's post.")
    return post


def _mark_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.board.posts and _may_write(state, seat):
        form = (_POST, replace(_OUT_OF_CHARACTER, default=True))
        yield Offer("mark_post", "mark_post", "Mark a post", fields=form, why_not=_why_muted(state, seat))


@action("mark_post", "desk", "anyone", _mark_offers, "sheet")
def _mark_post(play: Play, offer: Offer, args: Args) -> None:
    post = _own_or_moderated(play, args["post"])
    if post.aired:
        raise Illegal("It has aired, so it is part of the story.")
    if post.player and not post.who and not args["out_of_character"]:
        raise Illegal("Its writer had no wrestler to speak as.")
    play.emit(f.PostMarked(post.id, args["out_of_character"]))


def _delete_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.board.posts and _may_write(state, seat):
        warning = "Remove this post from the board, the recaps, Discord and every export? It cannot be brought back."
        yield Offer("delete_post", "delete_post", "Remove", fields=(_POST,), warning=warning)


@action("delete_post", "desk", "anyone", _delete_offers, "sheet")
def _delete_post(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.LineStruck(_own_or_moderated(play, args["post"]).id))


def _mute_offers(state: State, seat: Seat) -> Iterator[Offer]:
    others = fields.named(state.players, (key for key in state.players if key != author(seat)))
    if state.board.posts and others:
        form = (fields.one_of("player", "Player", others), fields.flag("muted", "Muted", True))
        yield Offer("mute", "mute", "Mute a player on the board", fields=form)


@action("mute", "desk", "table", _mute_offers, "sheet")
def _mute(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.PlayerMuted(args["player"], args["muted"]))


def _air_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if any(post.can_air for post in state.board.posts.values()):
        yield Offer("air_post", "air_post", "Put a post on the card", fields=(_POST,))


@action("air_post", "desk", "creative", _air_offers, "prep")
def _air_post(play: Play, offer: Offer, args: Args) -> None:
    state = play.state
    post = _open_post(state, args["post"])
    if post.aired:
        raise Illegal(f"That aired on Episode {post.aired}.")
    if not post.can_air:
        raise Illegal("Only a post that a wrestler made in character can air.")
    if not ((speaker := state.wrestlers.get(post.who or "")) and speaker.active):
        raise Illegal(f"{state.name(post.who)} is no longer with the promotion.")
    if any(plan.post == post.id for plan in card.unaired(state)):
        raise Illegal("That is already on the card.")
    night = card.own_nights(state)[0]
    matches = (plan for plan in card.unaired(state) if plan.episode == night and plan.kind == "match")
    promo = Plan(0, night, "interview", "From the promo board", (speaker.id,), post=post.id)
    card.add(play, promo, before=next(matches, None))
