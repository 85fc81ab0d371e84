"""How each kind of news reads in Discord. Typed text stays text."""

from collections.abc import Callable, Sequence

from kayfabe.engine.model.board import Post
from kayfabe.engine.model.league import Announcement
from kayfabe.season import History, Titles, programme
from kayfabe.season.lineage import Lineage, Reign
from kayfabe.season.recaps.markdown import escape
from kayfabe.season.recaps.short import short_recap
from kayfabe.text.phrases import capitalised
from kayfabe.web.discord.webhook import Message
from kayfabe.web.poster import bills

Uploads = Callable[[str], bytes | None]

_LONGEST_HEADING = 256
_LONGEST_DESCRIPTION = 4096
"""Even with the three headings, this is within Discord's limit of 6,000 for a message's embeds."""
_GOLD, _RED, _BLUE = 0xFFC83D, 0xD3172F, 0x55C5FF


def clipped(text: str, most: int) -> str:
    """The text cut to fit. An emoji counts twice, as it may for Discord."""
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * most else units[: 2 * most - 2].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def _embed(colour: int, author: str, title: str, description: str, footer: str) -> Message:
    """Discord reads Markdown in the title and the description only."""
    embed = {
        "color": colour,
        "author": author and {"name": clipped(author, _LONGEST_HEADING)},
        "title": clipped(escape(title), _LONGEST_HEADING),
        "description": clipped(description, _LONGEST_DESCRIPTION),
        "footer": footer and {"text": clipped(footer, _LONGEST_HEADING)},
    }
    return Message(embeds=({name: value for name, value in embed.items() if value},))


def mic_check(promotion: str) -> Message:
    return _embed(_GOLD, promotion, "Mic check", "Kayfabe can post in this channel.", "")


def promo(history: History, post: Post, opener: Post | None) -> Message:
    """The message for a post on the board. `opener` is the post that began its thread."""
    speaker = history.show.wrestlers.get(post.who or "")
    role = history.book.roles.get(speaker.role) if speaker else None
    colour = _GOLD if role is None else _BLUE if role.side == "face" else _RED
    rival = f"Calling out {history.name(post.aimed_at)}" if post.aimed_at else ""
    where = f"In {history.name(opener.who)}'s thread" if opener and opener.who else "On the promo board"
    return _embed(colour, history.name(post.who), rival, "\n".join(map(escape, post.text.split("\n"))), where)


def card(history: History, episode: int, announced: Sequence[Announcement]) -> Message:
    listing = history.show.league.listing(episode)
    matches = [escape(" · ".join(filter(None, (listing.rank, listing.dateline))))]
    for each in (programme.fixture(history.show, history.book, each) for each in announced):
        if each.corners:
            sides = " vs. ".join(f"**{escape(corner.words)}**" for corner in each.corners)
            terms = escape(" · ".join(filter(None, (each.label, each.title, *each.terms))))
            matches.append(f"{sides}\n{terms}".strip())
    return _embed(_RED, history.show.promotion.name, f"The card for {listing.title}", "\n\n".join(matches).strip(), "")


def new_champion(lineage: Lineage, reign: Reign) -> Message:
    heading = f"New champion{'s' * (len(reign.holders) > 1)}: {reign.names}"
    return _embed(_GOLD, lineage.name, heading, escape(f"{reign.how}."), reign.began)


def vacancy(lineage: Lineage, reign: Reign) -> Message:
    when = capitalised(reign.ended)
    return _embed(_GOLD, lineage.name, "Declared vacant", escape(f"Last held by {reign.names}."), when)


def recap(history: History, titles: Titles, episode: int, uploads: Uploads) -> Message:
    from kayfabe.web.poster.painting import paint  # Imported here, since most servers never need Pillow.

    bill = bills.results(history, titles, episode)
    return Message(short_recap(history, episode, titles), poster=paint(bill, uploads) if bill.matches else b"")


def recap_words(history: History, titles: Titles, episode: int) -> object:
    """All that the recap and its poster say. It is much quicker than painting, and a new portrait changes nothing."""
    matches = bills.results(history, titles, episode).matches
    results = [(each.terms, each.result, [(corner.name, corner.won) for corner in each.corners]) for each in matches]
    return short_recap(history, episode, titles), results
