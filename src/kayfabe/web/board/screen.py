"""The promo board's screen. It says what this seat may do, and when to fetch the posts again."""

from kayfabe.engine.actions.league.board import author, editable
from kayfabe.engine.actions.prep import card
from kayfabe.engine.model.forms import Offer
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.screen import Screen
from kayfabe.web.table.buttons import Button, button_if


class PromoBoard(Part, frozen=True):
    creative: bool
    moderator: bool
    may_link_discord: bool
    player: str | None
    me: str | None
    version: str
    """It changes whenever any post does."""
    open_from: int
    """Posts with a lower id can only be read, or struck by a moderator."""
    editable: tuple[int, ...]
    muted: tuple[str, ...]
    """Only for a moderator."""
    booked: dict[str, int]
    """Only for Creative: the id of the plan that will air each post."""
    post: Offer | None
    mark: Button | None
    delete: Button | None
    strike: Button | None
    mute: Button | None
    air: Button | None


def promo_board(context: Context, before: PromoBoard | None) -> PromoBoard:
    state, seat = context.table.state, context.seat
    board = state.board
    return PromoBoard(
        creative=seat.is_creative,
        moderator=seat.runs_table,
        may_link_discord=seat.runs_table and not seat.guest,
        player=author(seat),
        me=None if seat.is_creative else context.me,
        # Undoing an airing takes the count back, and the next change would repeat it.
        version=f"{board.changes}.{board.showing[0]}",
        open_from=next(iter(board.posts), 0),
        editable=tuple(post.id for post in editable(state, seat) if not post.aired),
        muted=board.muted if seat.runs_table else (),
        booked={str(plan.post): plan.id for plan in card.unaired(state) if plan.post} if seat.is_creative else {},
        post=context.offer("post"),
        mark=button_if(context.offer("mark_post")),
        delete=button_if(context.offer("delete_post")),
        strike=button_if(context.offer("strike")),
        mute=button_if(context.offer("mute")),
        air=button_if(context.offer("air_post")),
    )


SCREEN = Screen("board", "Promo board", promo_board)
