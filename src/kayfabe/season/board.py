"""Every post that the promo board has had, read from the journal."""

import threading
from itertools import islice
from typing import NamedTuple, get_args

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.board import PostChange, changed, subject
from kayfabe.engine.model.board import Post
from kayfabe.journal import Journal
from kayfabe.season.reading import Dated, Sieve


class Pinned(NamedTuple):
    """A post, and when it went up."""

    post: Post
    seq: int
    at: int


class Archive:
    """The board's posts, read from the journal. Any thread may call it, and each call reads only the new entries."""

    def __init__(self) -> None:
        self._sieve = Sieve(f.Posted, *get_args(PostChange))
        self._lock = threading.Lock()
        self._begin()

    def _begin(self) -> None:
        self._facts = self._sieve.facts
        self._folded = 0
        self._posts: dict[int, Pinned] = {}
        self._threads: dict[int, list[int]] = {}
        """The one with the latest post is last."""

    def posts(self, journal: Journal, seq: int) -> dict[int, Pinned]:
        """Every post by id, oldest first, removed ones included."""
        with self._lock:
            self._catch_up(journal, seq)
            return dict(self._posts)

    def threads(self, journal: Journal, seq: int, *, before: int, most: int) -> list[list[Pinned]]:
        """Those whose latest post is older than `before`, if that is not 0, latest first. Empty ones are left out."""
        with self._lock:
            self._catch_up(journal, seq)
            older = (ids for ids in reversed(self._threads.values()) if not before or ids[-1] < before)
            threads = ([self._posts[key] for key in ids] for ids in older)
            return list(islice((thread for thread in threads if any(each.post.text for each in thread)), most))

    def _catch_up(self, journal: Journal, seq: int) -> None:
        self._sieve.catch_up(journal, seq)
        if self._facts is not self._sieve.facts:
            self._begin()
        for each in self._facts[self._folded :]:
            self._fold(each)
        self._folded = len(self._facts)

    def _fold(self, dated: Dated) -> None:
        if isinstance(fact := dated.fact, f.Posted):
            post = fact.post
            self._posts[post.id] = Pinned(post, dated.seq, dated.at)
            thread = post.thread or post.id
            self._threads[thread] = [*self._threads.pop(thread, ()), post.id]
        elif isinstance(fact, PostChange) and (was := self._posts.get(subject(fact))):
            self._posts[was.post.id] = was._replace(post=changed(was.post, fact))
