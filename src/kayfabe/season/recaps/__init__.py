"""An Episode as a news report."""

from itertools import combinations, product

from msgspec import Struct

from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import TOP
from kayfabe.season import angles
from kayfabe.season.history import Beat, History, Night, Segment
from kayfabe.season.lineage import Titles
from kayfabe.season.programme import progress
from kayfabe.season.recaps import headlines, markdown
from kayfabe.season.recaps.background import STREAK
from kayfabe.season.recaps.telling import Block, Teller, tell_news
from kayfabe.season.recaps.wording import Writer
from kayfabe.season.records import standings
from kayfabe.text.lists import listed
from kayfabe.text.plurals import spelled

_FEUD = 3
"""Heat, both ways together."""
_HEADINGS = {"interview": "A word with {}", "vignette": "On tape: {}", "action": "Meanwhile, with {}"}


class Recap(Struct):
    """`edited` says that the words are Creative's, and so no longer follow the results."""

    episode: int
    headline: str
    markdown: str
    edited: bool


def recap(history: History, episode: int | None = None, titles: Titles | None = None) -> Recap:
    """The latest Episode's, without a number. Raises `Missing`."""
    night, titles = history.night(episode), titles or Titles(history)
    text = history.transcript.recap(night.number)
    return Recap(
        night.number,
        headline(history, titles, night),
        f"{text}\n" if text else written(history, titles, night),
        edited=bool(text),
    )


def headline(history: History, titles: Titles, night: Night) -> str:
    edited = history.transcript.recap(night.number)
    return markdown.first_headline(edited) or headlines.headline(history, titles, night)


def written(history: History, titles: Titles, night: Night) -> str:
    """The recap that Kayfabe writes, whether or not Creative has replaced it."""
    return markdown.write(_blocks(history, titles, night))


def dateline(history: History, night: Night) -> str:
    listing = history.show.league.listing(night.number)
    parts = [history.show.promotion.name, f"Season {night.season}", f"Episode {night.number}"]
    return " · ".join(
        filter(None, [*parts, listing.name, listing.rank, listing.dateline, "On the air now" * night.on_air])
    )


def _blocks(history: History, titles: Titles, night: Night) -> list[Block]:
    writer = Writer(history, night.number)
    blocks = [
        Block("headline", headlines.headline(history, titles, night)),
        Block("dateline", dateline(history, night)),
        Block("paragraph", headlines.lede(writer, titles, night)),
    ]
    if night.number > 1:
        blocks += _news(writer, titles, "Since the last show", history.night(night.number - 1).afterwards)
    for parts in _sections(history, night):
        writer.new_section()
        main = next(part for part, aside in parts if not aside)
        tellers = [Teller(writer, titles, night, part, aside) for part, aside in parts]
        opening = next(teller for teller, (part, _) in zip(tellers, parts, strict=True) if part is main).opening()
        if story := [*opening, *(block for teller in tellers for block in teller.tell())]:
            blocks += [Block("heading", _heading(history, titles, main)), *story]
    for tournament in history.show.league.tournaments.values():
        if told := progress(history.show, tournament, night.number):
            blocks += [Block("heading", tournament.name), Block("paragraph", " ".join(told))]
    blocks += _news(writer, titles, "Around the promotion", headlines.fresh(history, night, night.news))
    if summary := _where_things_stand(history, titles, night):
        blocks += [Block("heading", "Where things stand"), *summary]
    return blocks


def _news(writer: Writer, titles: Titles, heading: str, beats: list[Beat]) -> list[Block]:
    told = {
        _topic(beat): beat
        for beat in beats
        if beat.kind != "want"  # What a wrestler wants is the player's business, and is on their career page.
        and (beat in titles.news if beat.kind in ("award", "vacancy") else writer.history.stands(beat))
    }
    writer.new_section()
    text = " ".join(filter(None, (tell_news(writer, beat) for beat in told.values())))
    return [Block("heading", heading), Block("paragraph", text)] if text else []


def _topic(beat: Beat) -> object:
    """Of several pieces of news on one topic, only the last is told."""
    if beat.kind == "feud_end":
        return frozenset((beat.who, beat.other))
    return beat.kind if beat.kind in ("top_spot", "growth") else beat


def _sections(history: History, night: Night) -> list[list[tuple[Segment, str]]]:
    """The segments under each heading. Bots' small talk around a match joins it, with the words that lead into it."""
    sections: list[list[tuple[Segment, str]]] = []
    build_up: list[tuple[Segment, str]] = []
    segments = night.segments
    for before, segment, after in zip([None, *segments], segments, [*segments[1:], None], strict=False):
        minor = segment.automated and not segment.bout and not segment.debuts and not any(map(_is_big, segment.beats))
        minor = minor and not history.account(segment)
        if (
            minor
            and before
            and before.bout
            and before.bout.played
            and _about(segment, before)
            and not _builds(segment, after)
        ):
            sections[-1].append((segment, "lead.fallout"))
        elif minor and _builds(segment, after) and after and (night.on_air or after.bout is not night.main_event):
            build_up = [(segment, "lead.build_up")]
        else:
            sections.append([*build_up, (segment, "")])
            build_up = []
    return sections


def _is_big(beat: Beat) -> bool:
    return beat.tier == "mythic" or beat.kind in ("turn", "joined", *angles.KINDS) or beat.key == "break_kayfabe"


def _about(talk: Segment, match: Segment | None) -> bool:
    return bool(match and match.bout and set(talk.who) & set(match.bout.wrestlers))


def _builds(talk: Segment, match: Segment | None) -> bool:
    return talk.kind == "interview" and _about(talk, match)


def _heading(history: History, titles: Titles, segment: Segment) -> str:
    if bout := segment.bout:
        terms = [history.title_name(bout.title)] * bool(bout.title and bout.id not in titles.void) + list(bout.terms)
        billing = (
            history.billing(bout) if len(bout.sides) <= 4 else f"{spelled(len(bout.sides)).capitalize()}-way match"
        )
        if segment.label:
            label = segment.label.replace(": ", " · ")
            return f"{label}: {billing}" + (f" ({' · '.join(terms)})" if terms else "")
        return f"{' · '.join(terms)}: {billing}" if terms else billing
    if segment.kind == "opening":
        return "Top of the show"
    if segment.label or not segment.who:
        return segment.label or "Away from the ring"
    return _HEADINGS[segment.kind].format(listed(map(history.name, segment.who)))


def _where_things_stand(history: History, titles: Titles, night: Night) -> list[Block]:
    items = []
    for lineage, reign in titles.champions(night.number):
        kept = reign.defences - sum(each.episode > night.number for each in reign.defended)
        since = (
            "new tonight"
            if reign.first_episode == night.number
            else f"since {reign.began.replace('Day one', 'day one').replace('After Episode', 'after Episode')}"
        )
        defences = f", with {spelled(kept)} defence{'s' * (kept > 1)}" if kept > 0 else ""
        items.append(Block("item", f"{reign.names}, {since}{defences}.", lineage.name))
    seen = {
        who for segment in night.segments for who in (*segment.who, *(segment.bout.wrestlers if segment.bout else ()))
    }
    seen.update(beat.who for beat in night.beats() if beat.who and beat.kind == "move")
    active = {who: each for who, each in night.roster.items() if each.active and who in seen}
    if feud := _feud(night, active):
        items.append(Block("item", f"{listed(map(history.name, feud))}.", "The feud to watch"))
    if top := [who for who, each in night.roster.items() if each.active and each.top_spot]:
        items.append(Block("item", f"{listed(map(history.name, top))}.", "In the Top Spot"))
    if stars := [who for who, each in active.items() if each.audience >= TOP and not (each.npw or each.top_spot)]:
        items.append(Block("item", f"{listed(map(history.name, stars))}.", "Hottest with the fans"))
    tonight = {who for bout in night.bouts for who in bout.wrestlers}
    runs = [each for each in standings(history, until=night.number) if each.id in tonight and each.id in active]
    if runs and (best := max(runs, key=lambda each: each.streak)).streak >= STREAK:
        items.append(Block("item", f"{best.name}, with {spelled(best.streak)} wins in a row.", "On a roll"))
    if runs and (worst := min(runs, key=lambda each: each.streak)).streak <= -STREAK:
        items.append(
            Block("item", f"{worst.name}, after {spelled(-worst.streak)} straight losses.", "In need of a win")
        )
    if hurt := [who for who, each in active.items() if each.injuries]:
        items.append(Block("item", f"{listed(map(history.name, hurt))}.", "Nursing injuries"))
    return items


def _feud(night: Night, seen: dict[str, Wrestler]) -> tuple[str, ...]:
    """The hottest pair who crossed paths tonight, and have not just called it over."""
    crossed = {frozenset((beat.who, beat.other)) for beat in night.beats()}
    for bout in (bout for bout in night.bouts if len(bout.sides) == 2):
        crossed.update(map(frozenset, product(*bout.sides)))
    crossed -= {frozenset((beat.who, beat.other)) for beat in night.beats() if beat.kind == "feud_end"}
    heat = {
        (who, other): seen[who].heat.get(other, 0) + seen[other].heat.get(who, 0)
        for who, other in combinations(seen, 2)
        if frozenset((who, other)) in crossed
    }
    return max((pair for pair in heat if heat[pair] >= _FEUD), key=heat.__getitem__, default=())
