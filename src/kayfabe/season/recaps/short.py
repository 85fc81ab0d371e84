"""An Episode in one chat message."""

from kayfabe.season.history import Bout, History, Night
from kayfabe.season.lineage import Titles
from kayfabe.season.recaps import dateline, headline, headlines, markdown
from kayfabe.season.recaps.telling import Block
from kayfabe.season.recaps.wording import Writer
from kayfabe.season.records import match_result
from kayfabe.text.plurals import counted

LONGEST = 2000
"""Discord's limit on a message."""
_LONGEST_LEDE = 600


def short_recap(history: History, episode: int | None = None, titles: Titles | None = None) -> str:
    """The headline, lede and results as Markdown, in `LONGEST` characters or fewer. Raises `Missing`.

    An edited recap gives its own headline and first paragraph. If it is too long, the lesser matches go.
    """
    night, titles = history.night(episode), titles or Titles(history)
    lede = markdown.first_paragraph(history.transcript.recap(night.number))
    lede = lede or headlines.lede(Writer(history, night.number), titles, night)
    top = [
        Block("headline", _cut(headline(history, titles, night), 150)),
        Block("dateline", _cut(dateline(history, night), 200)),
        Block("paragraph", _cut(lede, _LONGEST_LEDE)),
    ]
    bouts = [bout for bout in night.bouts if bout.played]
    results = {bout.id: _result(history, titles, night, bout) for bout in bouts}
    least_first = sorted(bouts, key=lambda bout: (bout is night.main_event, bool(bout.title)))
    for dropped, bout in enumerate(least_first):
        rest = [Block("paragraph", f"Also on the card: {counted(dropped, 'match', 'matches')}.")] * bool(dropped)
        if _length(text := markdown.write([*top, *results.values(), *rest])) <= LONGEST:
            return text
        del results[bout.id]
    return markdown.write(top)


def _result(history: History, titles: Titles, night: Night, bout: Bout) -> Block:
    result, stake = match_result(history, titles, bout), titles.at_stake.get(bout.id)
    terms = history.terms(bout.id, result.title)
    if not terms and bout is night.main_event and len(night.bouts) > 1 and not night.on_air:
        terms = ["Main event"]
    text = f"{result.summary}."
    if stake and stake.what == "won":
        text += " New champions!" if len(stake.after) > 1 else " New champion!"
    elif stake and stake.what == "kept" and not set(stake.after) & set(result.winners):
        text += " No title change."
    account = next(history.account(each) for each in night.segments if each.bout is bout)
    return Block("item", f"{text} {account}".strip(), " · ".join(terms))


def _length(text: str) -> int:
    """The text's length as a browser counts it, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _cut(text: str, most: int) -> str:
    """At most `most` characters once it is escaped."""
    if _length(markdown.escape(text)) <= most:
        return text
    text = text[:most]
    while _length(markdown.escape(text)) >= most:
        text = text.rpartition(" ")[0] or text[:-1]
    return f"{text}…"
