"""Everything that could be in the channel, worked out from the public history alone."""

import hashlib
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.league import Announcement
from kayfabe.season import History, Titles
from kayfabe.season.board import Pinned
from kayfabe.season.reading import Dated
from kayfabe.web.discord import messages
from kayfabe.web.discord.ledger import Kind
from kayfabe.web.discord.webhook import Message

_CORRECTIONS = (f.LineStruck, f.ResultAmended, f.ReignSaved, f.RecapEdited)
FACTS = (
    *_CORRECTIONS, f.Posted, f.PostEdited, f.PostMarked, f.MatchAnnounced, f.AnnouncementWithdrawn, f.ShowListed,
    f.BracketChanged, f.EpisodeStarted, f.EpisodeEnded, f.TitleWon, f.FallWon, f.MatchEnded, f.Departed, f.ShowMoved,
)  # fmt: skip
"""While the show is on the air, only these, and undoing them, can change the news."""
_NOW = sys.maxsize


class Item(NamedTuple):
    """One message's worth of news. Most are never sent or looked at again, so they are worded only when asked."""

    key: str
    kind: Kind
    seq: int
    """The entry at which it happened."""
    message: Callable[[], Message]
    basis: Callable[[], object] | None = None
    """What must change for the message to be edited, if that is not the message itself."""
    fresh_until: int = 0
    """If later than `seq`, the entry at which it stops being news."""
    touched: int = _NOW
    """The latest entry that could have changed it."""

    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode((self.basis or self.message)())).hexdigest()[:16]


def items(
    history: History, titles: Titles, facts: Sequence[Dated], posts: Mapping[int, Pinned], uploads: messages.Uploads
) -> list[Item]:
    """Every item of news, oldest first. `facts` are those of `FACTS` that have not been undone."""
    found = (
        *_cards(history, facts),
        *_promos(history, posts),
        *_titles(history, titles, facts),
        *_recaps(history, titles, facts, uploads),
    )
    return sorted(found, key=lambda item: item.seq)


def _cards(history: History, facts: Sequence[Dated]) -> Iterator[Item]:
    """An item for each announced card.

    It reads the facts, since the state forgets an announcement once it has aired.
    """
    announced: dict[int, Announcement] = {}
    first: dict[int, int] = {}
    started: dict[int, int] = {}
    for seq, _, fact in facts:
        if isinstance(fact, f.MatchAnnounced):
            announced[fact.announcement.id] = fact.announcement
            first.setdefault(fact.announcement.episode, seq)
        elif isinstance(fact, f.AnnouncementWithdrawn):
            announced.pop(fact.id, None)
        elif isinstance(fact, f.ShowMoved):
            announced = {key: replace(each, episode=fact.number(each.episode)) for key, each in announced.items()}
            first = {fact.episode: seq, fact.to: seq} | first
        elif isinstance(fact, f.EpisodeStarted):
            started[fact.number] = seq
    cards = defaultdict(list)
    for each in announced.values():
        cards[each.episode].append(each)
    for episode, matches in cards.items():
        message = partial(messages.card, history, episode, matches)
        yield Item(f"card:{episode}", "cards", first[episode], message, fresh_until=started.get(episode, _NOW))


def _promos(history: History, posts: Mapping[int, Pinned]) -> Iterator[Item]:
    for post, seq, _ in posts.values():
        if post.text and not post.out_of_character:
            opener = posts[post.thread].post if post.thread in posts else None
            # A turn or a new ring name does not rewrite every old promo.
            basis = partial(tuple, (post.text, post.aimed_at))
            yield Item(f"promo:{post.id}", "promos", seq, partial(messages.promo, history, post, opener), basis)


def _titles(history: History, titles: Titles, facts: Sequence[Dated]) -> Iterator[Item]:
    won: dict[str, int] = {}
    awarded: dict[tuple[str, int | None, bool], int] = {}
    episode = 0
    for seq, _, fact in facts:
        if isinstance(fact, f.EpisodeStarted):
            episode = fact.number
        elif isinstance(fact, f.ResultAmended) or (isinstance(fact, f.TitleWon) and fact.match):
            won[f"match-{fact.match}"] = seq
        elif isinstance(fact, f.TitleWon):
            awarded[fact.title, episode, bool(fact.holders)] = seq
    for lineage in titles.lineages.values():
        for reign in (each for each in lineage.reigns if each.first_episode is not None):
            key = f"title:{lineage.id}:{reign.key}"
            seq = won.get(reign.key) or awarded.get((lineage.id, reign.first_episode, True), 0)
            yield Item(key, "titles", seq, partial(messages.new_champion, lineage, reign))
            if reign.vacated and (seq := awarded.get((lineage.id, reign.last_episode, False), 0)):
                yield Item(f"{key}:vacated", "titles", seq, partial(messages.vacancy, lineage, reign))


def _recaps(history: History, titles: Titles, facts: Sequence[Dated], uploads: messages.Uploads) -> Iterator[Item]:
    corrected = max((each.seq for each in facts if isinstance(each.fact, _CORRECTIONS)), default=0)
    for seq, _, fact in facts:
        if isinstance(fact, f.EpisodeEnded) and fact.number <= len(history.nights):
            touched = _NOW if fact.number >= len(history.nights) - 1 else corrected
            message = partial(messages.recap, history, titles, fact.number, uploads)
            words = partial(messages.recap_words, history, titles, fact.number)
            yield Item(f"recap:{fact.number}", "recaps", seq, message, words, touched=touched)
