"""Folding the promo board."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.board import OPEN_POSTS, Post
from kayfabe.engine.model.state import State

PostChange = f.PostEdited | f.PostMarked | f.PostAired | f.LineStruck


def subject(fact: PostChange) -> int:
    return fact.line if isinstance(fact, f.LineStruck) else fact.post


def changed(post: Post, fact: PostChange) -> Post:
    match fact:
        case f.PostEdited():
            return replace(post, text=fact.text, aimed_at=fact.aimed_at, edited=True) if post.text else post
        case f.PostMarked():
            return replace(post, out_of_character=fact.out_of_character)
        case f.PostAired():
            return replace(post, aired=fact.episode)
        case f.LineStruck():
            return replace(post, text="")


def _board(state: State, **changes: Any) -> State:
    return replace(state, board=replace(state.board, **changes))


def _posted(state: State, fact: f.Posted) -> State:
    latest = (*state.board.posts.values(), fact.post)[-OPEN_POSTS:]
    return _board(state, posts={post.id: post for post in latest}, changes=state.board.changes + 1)


def post_changed(state: State, fact: PostChange) -> State:
    """Applies a change to a post. Any strike counts as one, since it may name a post too old to be in the state."""
    if not (posts := state.board.posts):
        return state
    if post := posts.get(subject(fact)):
        posts = {**posts, post.id: changed(post, fact)}
    return _board(state, posts=posts, changes=state.board.changes + 1)


def _aired(state: State, fact: f.PostAired) -> State:
    return _board(post_changed(state, fact), showing=(fact.post, state.episode.segments))


def _muted(state: State, fact: f.PlayerMuted) -> State:
    others = tuple(player for player in state.board.muted if player != fact.player)
    return _board(state, muted=(*others, fact.player) if fact.muted else others)


CHANGES: dict[type, Callable[[State, Any], State]] = {
    f.Posted: _posted,
    f.PostEdited: post_changed,
    f.PostMarked: post_changed,
    f.PostAired: _aired,
    f.PlayerMuted: _muted,
}
