"""Putting a post from the board on the air."""

import re
import textwrap

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.board import Post
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play, move_start

PROMO = "cut_a_promo"
LONGEST_QUOTE = 280


def board_is_open(state: State) -> bool:
    """Whether the board takes posts, which it does from the end of the first Episode."""
    return state.episode.number > state.episode.on_air or bool(state.board.posts)


def quote(text: str) -> str:
    """As many of its opening sentences as fit in a typed line."""
    words = " ".join(text.split())
    if len(words) <= LONGEST_QUOTE:
        return words
    if whole := re.match(rf".{{40,{LONGEST_QUOTE - 2}}}[.!?…][”\"]?(?= )", words):
        return whole[0]
    return textwrap.wrap(words, LONGEST_QUOTE - 1)[0] + "…"


def air(play: Play, post_id: int) -> None:
    """Airs a post in the segment that has just started, unless it has been removed or has lost its speaker."""
    state = play.state
    post, segment = state.board.posts.get(post_id), state.episode.segment
    if not (post and post.can_air and post.who and segment and post.who in segment.who):
        return
    play.emit(f.PostAired(post.id, state.episode.number))
    # Under the post's id, so that striking either removes both.
    play.emit(f.Said(post.id, post.who, quote(post.text)))
    if PROMO in state.book.moves:
        rival = state.wrestlers.get(post.aimed_at or "")
        move_start.owe(play, post.who, PROMO, (rival.id,) if rival and rival.active else ())


def on_screen(state: State) -> Post | None:
    """The post that the running segment is showing."""
    post_id, number = state.board.showing
    post, segment = state.board.posts.get(post_id), state.episode.segment
    return post if post and segment and (post.aired, number) == (state.episode.number, segment.number) else None
