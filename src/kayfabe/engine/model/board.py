"""The promo board, as far as the rules need it. The whole of it is read from the journal, by `season/board.py`."""

from kayfabe.engine.model.record import Record

LONGEST_POST = 2000
MOST_REPLIES = 100
OPEN_POSTS = 200
"""Only this many of the latest posts are in the state, so that a long board slows nothing."""


class Post(Record, frozen=True):
    """A post on the board. Its id is also that of a typed line, so striking that line removes it."""

    id: int
    text: str
    """Empty once it has been removed."""
    who: str | None = None
    """The wrestler who is speaking, if any."""
    player: str | None = None
    """Who wrote it. None is Creative."""
    aimed_at: str | None = None
    out_of_character: bool = False
    thread: int = 0
    """For a reply, the post that began its thread."""
    place: int = 0
    """Which reply it is, from 1."""
    edited: bool = False
    aired: int = 0
    """The Episode that showed it."""

    @property
    def can_air(self) -> bool:
        return bool(self.text and self.who and not self.out_of_character and not self.aired)


class Board(Record, frozen=True):
    posts: dict[int, Post] = {}
    """Those that can still be answered, edited and aired, oldest first."""
    muted: tuple[str, ...] = ()
    """Players who may not post."""
    changes: int = 0
    """Rises with each change to any post, so that a screen knows when to read the board again."""
    showing: tuple[int, int] = (0, 0)
    """The latest post to air, and the number of its segment."""
